package tune

import (
	"slices"

	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// A statement that sums into one element along some axes, as a matrix product does,
// gets a block of those elements in registers while the sum runs (Goto and van de
// Geijn, "Anatomy of high-performance matrix multiplication", 2008). One that has its nest
// to itself takes the orders of product.go. Among other statements, the order is
//
//	for each tile of i, j and k
//	  for each strip of 12 j          b[k][strip] is packed into a panel
//	    for each strip of 3 i         c[strip][strip] is in registers
//	      for each k of the tile
//	        c[i][j] += a[i][k] * b[k][j], unrolled over both strips

// The sides of blocks that do not follow from the number of registers.
const (
	unsharedRows, unsharedVectors = 2, 4 // where they share none
	scalarRows, scalarColumns     = 3, 4 // where no axis has a stride of one
	mostLanes                     = 256  // of a loop that package emit makes vectors of
)

// The extents of tiles that do not follow from a cache's size. They are rules of thumb.
const (
	tileRowBytes  = 3072 // along the last side: a whole number of strips at each vector width
	unpackedRows  = 96   // along the other side, without a panel
	unpackedDepth = 128  // along the sum, without a panel
	laneSumDepth  = 1024 // along a reassociated sum, where each run ends with a sum across lanes
	mixedExtent   = 48   // along an axis that fixes the place of a statement with fewer loops
)

// blockVectors returns the number of vectors in a row of a block whose rows share an operand.
// Without a fused multiply-add there is no load that spreads a scalar, so rows cost more.
func (t *tuner) blockVectors() int64 {
	if !t.Machine.Fuses {
		return t.Machine.Registers * 3 / 16
	}
	return t.Machine.Registers / 8
}

// blockRows returns the number of rows that fit the registers beside the shared operands, a
// row's own operand and one result on its way.
func (t *tuner) blockRows(vectors, shared int64) int64 {
	return max(2, (t.Machine.Registers-2)/vectors-max(1, shared))
}

// totalOf returns the write of a lone main statement that is a reduction, or nil.
func totalOf(n *nest) *scop.Access {
	writes := slices.DeleteFunc(slices.Clone(n.main[0].Accesses), func(a *scop.Access) bool { return !a.Writes() })
	if n.inverse == nil || len(n.main) != 1 || len(writes) != 1 || writes[0].Reduction == "" || !writes[0].Exact {
		return nil
	}
	return writes[0]
}

// blockOverCounters blocks an outermost nest of one statement along the loops of the source.
func (t *tuner) blockOverCounters(n *nest) []candidate {
	if total := totalOf(n); total != nil && len(n.all) == 1 && len(n.outer) == 0 && !n.hasSourceAxes() {
		return t.accumulateInto(overCounters(n), total)
	}
	return nil
}

// hasSourceAxes reports whether the axes are the counters of the source, in some order.
func (n *nest) hasSourceAxes() bool {
	return !slices.ContainsFunc(n.path(n.main[0]), func(x presburger.Expr) bool { return len(x.Terms()) != 1 || x.Terms()[0].Dividend != nil })
}

// blockOverAxes blocks a nest along the scheduler's loops.
func (t *tuner) blockOverAxes(n *nest) []candidate {
	if total := totalOf(n); total != nil {
		return t.accumulateInto(n, total)
	}
	return nil
}

// overCounters returns the nest of one statement with its own counters as axes.
func overCounters(n *nest) *nest {
	st, own := n.main[0], *n
	own.axes, own.inverse = nil, map[*scop.Statement][]presburger.Expr{st: counters(st)}
	for d, x := range counters(st) {
		if d < len(st.Loops) && st.Loops[d].Down {
			x = x.Neg()
			own.inverse[st][d] = x
		}
		own.axes = append(own.axes, axis{value: map[*scop.Statement]presburger.Expr{st: x}, place: d, parallel: true})
	}
	return &own
}

// A block is the sums that stay in registers while one axis runs.
type block struct {
	sides []unrolling
	sum   axis
	// lanes is the length of the vectors along the last side, or 0 for scalars.
	lanes int64
	// packed says that the operands which the rows of the block share are copied
	// into a panel, once for all the strips of a tile.
	packed bool
}

func (b block) last() unrolling { return b.sides[len(b.sides)-1] }

func (b block) axes() []axis {
	var axes []axis
	for _, u := range b.sides {
		axes = append(axes, u.axis)
	}
	return axes
}

func (t *tuner) accumulateInto(given *nest, total *scop.Access) []candidate {
	n, st := new(*given), given.main[0] // a copy, which gets the idle axes
	var across, along []axis            // the axes that move the element, and those of the sum
	for _, a := range n.axes {
		switch {
		case !n.some(func(st *scop.Statement, access *scop.Access) bool { return t.step(n, st, access, a) != stays }):
			n.idle = append(n.idle, a)
		case t.step(n, st, total, a) == stays:
			along = append(along, a.withParallel(false))
		default:
			across = append(across, a)
		}
	}
	if len(across) == 0 || len(along) == 0 {
		return nil
	}
	b := t.registerBlock(n, total, across, along[len(along)-1])
	if b.sides == nil {
		return nil
	}
	if len(n.all) == 1 {
		return t.blocksOf(product{n, total, across, along}, b)
	}
	return []candidate{{tree: t.aroundOthers(n, b), changes: []Change{b.change(n)}}}
}

// blocks returns the code for a tile: the strips of the last side, within them
// those of the first, and then the sum.
func (t *tuner) blocks(n *nest, b block) *scop.Tree {
	strips := stripsOf(b.sides)
	var body *scop.Tree
	if b.lanes == 0 {
		body = t.reassociated(n, b.sum, t.jamRanges(n, t.jamWithin, b.sum, b.sides...))
	} else {
		body = t.jamRanges(n, t.jamInLanes, b.sum, b.sides...)
	}
	if body = loops(strips[:len(strips)-1], body); b.packed {
		body = mark(scop.PackMark, body)
	}
	return loops(strips[len(strips)-1:], body)
}

// aroundOthers tiles a band that also holds statements with fewer loops, as a
// factorisation does. The tiles that hold those get no block, so they must be few:
// tiles are short along the axes that fix the place of such a statement.
func (t *tuner) aroundOthers(n *nest, b block) *scop.Tree {
	short, long := int64(mixedExtent), t.productExtent(n, b)
	tiles := t.tiles(n.axes, func(a axis) int64 {
		if a.place == b.sum.place || slices.ContainsFunc(n.all, func(st *scop.Statement) bool {
			return st != n.main[0] && a.value[st].Equal(b.sum.value[st])
		}) {
			return short
		}
		return roundTo(long(a), short)
	})
	pure := loops(serial(without(n.axes, append(b.axes(), b.sum)...)...), t.blocks(n, b))
	return loops(tiles, t.apart(n, tiles, pure))
}

// productExtent sizes the tiles around a block. The operands of one strip of its
// last side stay in the first level of the cache, and those of a tile in the second.
func (t *tuner) productExtent(n *nest, b block) func(axis) int64 {
	bytes, last := n.elementBytes(), b.last()
	room := t.Machine.Caches[0].Bytes * 3 / 4 // the rest is for the other operand and the sums
	depth := room / (last.size * bytes * max(1, t.movingOperands(n, b)))
	switch {
	case b.lanes == 0 && t.splitsSum(n, b.sum):
		depth = laneSumDepth
	case !b.packed:
		depth = min(depth, unpackedDepth)
	}
	return func(a axis) int64 {
		switch {
		case a.place == b.sum.place:
			return max(1, depth)
		case a.place == last.place:
			return roundTo(tileRowBytes/bytes, last.size)
		case !b.packed:
			return unpackedRows
		}
		return roundTo(t.Machine.Caches[1].Bytes/(max(1, depth)*bytes), b.sides[0].size)
	}
}

func roundTo(n, unit int64) int64 { return max(unit, n/unit*unit) }

// movingOperands counts the reads that move both with the sum and along the last side of b.
func (t *tuner) movingOperands(n *nest, b block) (count int64) {
	st := n.main[0]
	for _, a := range st.Accesses {
		if t.step(n, st, a, b.sum) != stays && t.step(n, st, a, b.last().axis) != stays {
			count++
		}
	}
	return count
}

// registerBlock picks the axes and sizes of a block of sums, or none. Most
// registers hold sums, which hides the latency of the arithmetic.
func (t *tuner) registerBlock(n *nest, total *scop.Access, across []axis, sum axis) block {
	b, st := block{sum: sum, lanes: max(1, t.Machine.VectorBytes/n.elementBytes())}, n.main[0]
	for _, packing := range []bool{false, true} {
		for _, v := range across {
			others := without(across, v)
			// The sums are loaded once for many terms, so beside a panel they may have gaps.
			if how := t.step(n, st, total, v); how != next && (how != skips || !packing) {
				continue
			}
			if len(others) == 0 {
				if !t.moves(n, v, column) && !t.moves(n, v, skips) {
					b.sides = []unrolling{{v, min(mostLanes, t.Machine.InFlight()*b.lanes)}}
					return b
				}
				continue
			}
			u := others[len(others)-1]
			for _, other := range others {
				if t.sharesRows(n, other, v) {
					u = other
				}
			}
			shared := func(st *scop.Statement, a *scop.Access) bool {
				return t.step(n, st, a, u) == stays && t.step(n, st, a, v) != stays
			}
			packable := func(st *scop.Statement, a *scop.Access) bool {
				return shared(st, a) && a.Exact && t.step(n, st, a, sum) != stays
			}
			if n.some(func(st *scop.Statement, a *scop.Access) bool {
				return t.step(n, st, a, v) > next && !sameElement(a, total) && (!packing || !packable(st, a))
			}) {
				continue
			}
			if b.sides = []unrolling{{u, unsharedRows}, {v, unsharedVectors * b.lanes}}; n.some(shared) {
				b.sides[1].size = t.blockVectors() * b.lanes
				b.sides[0].size = t.blockRows(t.blockVectors(), t.movingOperands(n, b))
			}
			// A window that slides along one row is in the cache as it is.
			b.packed = packing || n.some(func(st *scop.Statement, a *scop.Access) bool {
				return packable(st, a) && t.step(n, st, a, sum) == column
			})
			return b
		}
	}
	switch b.lanes = 0; {
	case !total.Array.Float || t.moves(n, n.axes[len(n.axes)-1], skips):
		// LLVM vectorises a sum of integers as it is.
	case len(across) > 1:
		b.sides = []unrolling{{across[len(across)-2], scalarRows}, {across[len(across)-1], scalarColumns}}
	default:
		b.sides = []unrolling{{across[0], t.chains()}}
	}
	return b
}
