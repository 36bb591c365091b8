package tune

import (
	"slices"

	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// transposedRun is the extent of a transposition's tiles along the outer axes: long
// enough for the prefetcher to follow each row. It is a rule of thumb.
const transposedRun = 256

// transposes reports whether the innermost axis v walks down a column, and another along a row.
func (t *tuner) transposes(n *nest, v axis) bool {
	return t.moves(n, v, column) && slices.ContainsFunc(without(n.axes, v), func(a axis) bool { return t.moves(n, a, next) })
}

// transpositionExtent sizes the tiles of b[i][j] = a[j][i]. One line of the cache
// along the innermost axis v keeps few rows open, and those are read in long runs.
func (t *tuner) transpositionExtent(n *nest, v axis) func(axis) int64 {
	return func(a axis) int64 {
		if a.place == v.place {
			return max(t.doublesInLine(), t.Machine.Line/n.elementBytes())
		}
		return transposedRun
	}
}

// openPages is about the number of pages whose translations a core keeps, beside those of streams.
const openPages = 1024

// transposeInRegisters is for b[j][i] = a[i][j]. A block reads a few rows of a in long runs,
// and writes one whole cache line to each of its rows of b:
//
//	for each tile of j
//	  for each strip of 16 i, as lanes
//	    for each strip of 16 j
//	      b[j][i] = a[i][j], unrolled over the strip of j
func (t *tuner) transposeInRegisters(s *stream) []candidate {
	n, st := s.nest, s.nest.main[0]
	at := slices.IndexFunc(st.Accesses, func(a *scop.Access) bool { return a.Writes() && !a.Array.Scalar() && a.Subscripts != nil })
	if at < 0 || n.own != len(n.axes) {
		return nil
	}
	write := st.Accesses[at]
	for _, v := range n.axes {
		for _, u := range without(n.axes, v) {
			if t.step(n, st, write, v) != next || t.step(n, st, write, u) != column || !n.some(func(st *scop.Statement, a *scop.Access) bool {
				return t.step(n, st, a, v) == column && t.step(n, st, a, u) == next
			}) {
				continue
			}
			n, v = t.alignedTo(n, v, write)
			lanes := unrolling{v, max(2, t.Machine.Line/write.Array.ElementBytes)}
			rows := unrolling{u, min(lanes.size, t.Machine.VectorBytes/write.Array.ElementBytes, t.Machine.Registers*t.Machine.VectorBytes/t.Machine.Line/2)}
			rows.size = max(2, rows.size)
			tiles := t.tiles([]axis{u}, func(axis) int64 { return openPages })
			block := mark(scop.BypassMark, t.jamInLanes(n, nil, u.strips(rows.size), rows, lanes))
			return []candidate{{
				tree:    loops(slices.Concat(without(n.axes, u, v), tiles, []axis{v.strips(lanes.size)}), block),
				changes: []Change{{Kind: TransposedBlocks}},
			}}
		}
	}
	return nil
}

// alignedTo shifts an axis so that its strips start where the cache lines of a write do, if all its rows start alike.
func (t *tuner) alignedTo(n *nest, v axis, write *scop.Access) (*nest, axis) {
	st := n.main[0]
	gap, constant := write.Subscripts[len(write.Subscripts)-1].Sub(v.value[st]).IsConstant()
	if !constant || write.Array.RowDims > 0 {
		return n, v
	}
	shift, shifted := presburger.Param(write.Array.LineOffset()).Add(presburger.ConstInt(gap)), *n
	moved := v.apply(func(_ *scop.Statement, x presburger.Expr) presburger.Expr { return x.Add(shift) })
	shifted.axes = slices.Clone(n.axes)
	shifted.axes[v.place-len(n.outer)] = moved
	if shifted.inverse = t.inverseOf(&shifted); shifted.inverse == nil {
		return n, v
	}
	return &shifted, moved
}
