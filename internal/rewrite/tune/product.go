package tune

import (
	"slices"

	"github.com/polyloop/polyloop/scop"
)

// A sum that has its nest to itself gets several blocks to choose from. In each, the strips of
// lanes lie within the strips of rows, so that the sums stream along their rows (Van Zee and van
// de Geijn, "BLIS: a framework for rapidly instantiating BLAS functionality", 2015):
//
//	for each tile of j and k          b[k][j] is packed, and stays in the second cache
//	  for each strip of 6 i           a[strip][k] stays in the first
//	    for each strip of 32 j        c[strip][strip] is in registers
//	      for each k of the tile
//	        c[i][j] += a[i][k] * b[k][j]

const (
	// streamedRows is the number of rows of an operand that prefetchers follow at once, beside the others.
	streamedRows = 16
	// windowRows share a sliding window: enough to halve the loads, and few enough to overlap in a small one.
	windowRows = 3
	// threadStrips is the width of a thread's tile of a product, in strips of lanes.
	threadStrips = 2
)

// A product is a sum along some axes into elements across the others.
type product struct {
	*nest
	total         *scop.Access
	across, along []axis
}

// A tiling is a block, with the loops of the sum that lie within b.sum and the extents of its tiles.
// An extent of 0 leaves an axis whole.
type tiling struct {
	block
	inner                []axis
	rows, columns, depth int64
}

// blocksOf returns the candidates for p, given its usual block.
func (t *tuner) blocksOf(p product, b block) []candidate {
	all := []candidate{t.tiled(p, t.tilingOf(p, b))}
	if b.lanes == 0 {
		return append(all, t.rowsAsLanes(p, b)...)
	}
	if len(b.sides) > 1 && !t.sharesRows(p.nest, b.sides[0].axis, b.last().axis) {
		all = append(all, t.slidingWindow(p, b)...)
	}
	if b.packed && !t.moves(p.nest, b.last().axis, column) {
		row := block{sides: []unrolling{{b.last().axis, min(mostLanes, t.Machine.InFlight()*b.lanes)}}, sum: b.sum, lanes: b.lanes}
		all = append(all, t.tiled(p, t.thin(p, b)), t.tiled(p, t.tilingOf(p, row)))
	}
	if len(b.sides) > 1 && b.packed && p.total.Array.Float { // with few columns, the rows are the only sums to run side by side
		column := block{sides: []unrolling{{b.sides[0].axis, t.chains()}}, sum: b.sum}
		all = slices.Concat(all, []candidate{t.tiled(p, t.tilingOf(p, column))}, t.rowsAsLanes(p, column))
	}
	return all
}

// rowsAsLanes is for dot products with the rows of a matrix. Each lane sums one row in its
// order, from blocks of the matrix that are transposed in registers.
func (t *tuner) rowsAsLanes(p product, b block) []candidate {
	rows, width := b.sides[0].axis, t.Machine.VectorBytes/p.elementBytes()
	if len(b.sides) > 1 || width < 2 || t.wraps(p.nest, b.sum) || !p.some(func(st *scop.Statement, a *scop.Access) bool {
		return t.step(p.nest, st, a, rows) == column && t.step(p.nest, st, a, b.sum) == next
	}) {
		return nil
	}
	b.sides = []unrolling{{rows, streamedRows}}
	terms, others := unrolling{b.sum, min(width, streamedRows)}, without(p.across, rows)
	around := slices.Concat([]axis{rows.strips(streamedRows)}, serial(others...), without(p.along, b.sum))
	return []candidate{{
		tree:    loops(around, t.jamInLanes(p.nest, nil, b.sum.strips(terms.size), terms, b.sides[0])),
		changes: []Change{{Kind: RowsAsLanes, Loop: p.loop(rows), Count: streamedRows}},
	}}
}

// sharesRows reports whether some operand moves along the lanes, and not with the rows.
func (t *tuner) sharesRows(n *nest, rows, lanes axis) bool {
	return n.some(func(st *scop.Statement, a *scop.Access) bool {
		return t.step(n, st, a, rows) == stays && t.step(n, st, a, lanes) != stays
	})
}

func (t *tuner) tilingOf(p product, b block) tiling {
	bytes, first, second := p.elementBytes(), t.Machine.Caches[0].Bytes, t.Machine.Caches[1].Bytes
	k, last := tiling{block: b}, b.last()
	switch {
	case b.lanes == 0:
		extent := t.productExtent(p.nest, b)
		k.rows, k.columns, k.depth = extent(b.sides[0].axis), extent(last.axis), extent(b.sum)
		if len(b.sides) == 1 && !t.splitsSum(p.nest, b.sum) { // each row is a stream of its own
			k.depth = 0
		}
	case b.packed:
		// The panel takes half of its cache, and a strip of the other operand a quarter.
		panel := second / 2 / bytes / max(1, t.movingOperands(p.nest, b))
		k.depth = first / 4 / bytes / b.sides[0].size
		if k.columns = roundTo(panel/k.depth, last.size); t.Parallel { // each thread packs its own columns
			k.columns = threadStrips * last.size
			k.depth = panel / k.columns
		}
	case t.walksColumns(p.nest, b):
		k.rows, k.columns, k.depth = unpackedRows, roundTo(first/2/bytes, last.size), streamedRows
	default:
		if k.columns = roundTo(tileRowBytes/bytes, last.size); t.Parallel {
			k.rows = unpackedRows
		}
		k.sum, k.inner = t.sumsWithin(p, b)
	}
	return k
}

// walksColumns reports whether the vectors of an operand come from another row for each term.
func (t *tuner) walksColumns(n *nest, b block) bool {
	return n.some(func(st *scop.Statement, a *scop.Access) bool {
		return t.step(n, st, a, b.last().axis) != stays && t.step(n, st, a, b.sum) == column
	})
}

// sumsWithin returns the most loops of the sum that can lie within a block: all those within the
// first have the same bounds and subscripts for each of its elements.
func (t *tuner) sumsWithin(p product, b block) (first axis, inner []axis) {
	at := len(p.along) - 1
	for at > 0 && t.isPlain(p, b, p.along[at]) {
		at--
	}
	return p.along[at], p.along[at+1:]
}

func (t *tuner) isPlain(p product, b block, sum axis) bool {
	k := t.cuttingOf(p.nest, nil, sum, b.sides, nil)
	return k.started.IsObviouslyUniverse() && k.going.IsObviouslyUniverse() && !t.wraps(p.nest, sum)
}

// thin returns a narrow block without a panel, for products with few terms or small sizes.
func (t *tuner) thin(p product, b block) tiling {
	vectors := (t.blockVectors() + 1) / 2
	b.packed, b.sides = false, []unrolling{
		{b.sides[0].axis, min(t.Machine.InFlight(), t.blockRows(vectors, t.movingOperands(p.nest, b)))}, {b.last().axis, vectors * b.lanes},
	}
	return t.tilingOf(p, b)
}

// slidingWindow is for a sum over neighbouring rows. Each row of the block runs as many terms
// ahead as makes all read the same row of the operand, and each sum keeps its order:
//
//	for (d = 0; d < r; d++)               for (u = y; u < y + r; u++)
//	  out[y][x] += in[y + d][x];            out[y][x] += in[u][x];
func (t *tuner) slidingWindow(p product, b block) []candidate {
	if len(p.outer) > 0 {
		return nil
	}
	rows, lanes := b.sides[0].axis, b.last().axis
	for at, sum := range p.along {
		for _, x := range t.subscripts(p.nest) {
			if !x.Uses(rows.place) || x.Uses(lanes.place) {
				continue
			}
			skewed := t.along(p.nest, sum, x)
			if skewed == nil || !t.sharesRows(skewed, rows, lanes) {
				continue
			}
			p.nest, p.along = skewed, slices.Clone(p.along)
			p.along[at] = skewed.axes[sum.place].withParallel(false)
			b.sides = []unrolling{{rows, windowRows}, {lanes, min(unsharedVectors, (t.Machine.Registers-2)/(windowRows+1)) * b.lanes}}
			k := tiling{block: b, columns: roundTo(tileRowBytes/p.elementBytes(), b.last().size)}
			if k.sum, k.inner = t.sumsWithin(p, b); t.Parallel {
				k.rows = unpackedRows
			}
			all := []candidate{t.tiled(p, k)}
			// A window that is too tall for the caches is a product like any other.
			if tall := t.registerBlock(skewed, p.total, p.across, p.along[len(p.along)-1]); tall.packed {
				all = append(all, t.tiled(p, t.tilingOf(p, tall)))
			}
			for i := range all {
				all[i].changes = append(all[i].changes, Change{Kind: SlidingWindow, Loop: p.loop(rows)})
			}
			return all
		}
	}
	return nil
}

// tiled returns the candidate of a tiling.
func (t *tuner) tiled(p product, k tiling) candidate {
	extent := func(a axis) int64 {
		switch a.place {
		case k.sum.place:
			return k.depth
		case k.last().place:
			return k.columns
		}
		return roundDown(k.rows, k.sides[0].size)
	}
	var body *scop.Tree
	if k.lanes == 0 {
		body = t.blocks(p.nest, k.block)
	} else if body = loops(stripsOf(k.sides), t.jamRanges(p.nest, t.withSums(k.inner), k.sum, k.sides...)); k.packed {
		body = mark(scop.PackMark, body)
	}
	outerSums := without(p.along, append(slices.Clone(k.inner), k.sum)...)
	around := slices.Concat(without(p.across, k.axes()...), t.tiles(k.axes(), extent), outerSums, t.tiles([]axis{k.sum}, extent))
	return candidate{tree: loops(around, body), changes: []Change{k.change(p.nest)}}
}

// roundDown is roundTo for an extent that may be 0.
func roundDown(n, unit int64) int64 {
	if n == 0 {
		return 0
	}
	return roundTo(n, unit)
}

func (b block) change(n *nest) Change {
	change := Change{Kind: RegisterBlock, Loop: n.loop(b.sum)}
	if b.packed {
		change.Kind = PackedRegisterBlock
	}
	for _, u := range b.sides {
		change.Block = append(change.Block, Side{n.loop(u.axis), u.size})
	}
	return change
}
