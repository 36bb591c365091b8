package tune

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// reshape gives a nest the first shape that suits it. It reports false if the
// bands within the nest's first are still to be visited.
func (t *tuner) reshape(n *nest) bool {
	if !n.perfect {
		if t.interleave(n) {
			return true
		}
		t.threads(n)
		return false
	}
	if t.invert(n) && (t.accumulate(n) || t.stream(n)) {
		return true
	}
	return t.plain(n)
}

// tiles returns the axes that number the tiles, of the given extents. An extent
// of 0 leaves an axis whole.
func (t *tuner) tiles(axes []axis, extent func(axis) int64) []axis {
	var tiles []axis
	for _, a := range axes {
		if size := extent(a); size > 0 && t.TileSize != 1 {
			tiles = append(tiles, a.strips(cmp.Or(t.TileSize, size)))
		}
	}
	if !t.Parallel || len(tiles) == 0 {
		return tiles
	}
	if at := slices.IndexFunc(tiles, func(a axis) bool { return a.parallel }); at >= 0 {
		return slices.Concat(tiles[at:at+1], serial(without(tiles, tiles[at])...))
	}
	if len(tiles) > 1 { // a wavefront
		second := tiles[1]
		tiles[0] = tiles[0].apply(func(st *scop.Statement, x presburger.Expr) presburger.Expr { return x.Add(second.value[st]) })
		tiles[1].parallel = true
	}
	return tiles
}

// threads notes the gain of a parallel loop that stays as it is.
func (t *tuner) threads(n *nest) bool {
	if !t.Parallel || !n.axes[0].parallel || len(counters(n.main[0])) <= len(n.outer)+1 || slices.Contains(t.gainers, n.main[0]) {
		return false
	}
	t.gains, t.gainers = append(t.gains, fmt.Sprintf("%s: threads in %s", n.main[0].Name, n.name(n.axes[0]))), append(t.gainers, n.main[0])
	return true
}

// plain tiles a band if that is asked for, and otherwise leaves it.
func (t *tuner) plain(n *nest) bool {
	t.threads(n)
	return t.TileSize > 1 && n.own > 1 &&
		t.propose(n, "", loops(t.tiles(n.axes[:n.own], func(axis) int64 { return 1 }), loops(serial(n.axes...), n.below...)))
}

// accumulate shapes a statement that sums into one element along some axes, as a
// matrix product does. A block of those elements stays in registers meanwhile.
func (t *tuner) accumulate(n *nest) bool {
	st := n.main[0]
	writes := slices.DeleteFunc(slices.Clone(st.Accesses), func(a *scop.Access) bool { return !a.Writes() })
	if len(n.main) != 1 || len(writes) != 1 || writes[0].Reduction == "" || !writes[0].Exact {
		return false
	}
	if len(n.all) == 1 && len(n.outer) == 0 {
		own := t.overCounters(n)
		if t.accumulateInto(own, writes[0]) {
			return true
		}
	}
	return t.accumulateInto(n, writes[0])
}

// overCounters returns the nest of one statement with its own counters as axes.
func (t *tuner) overCounters(n *nest) *nest {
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

func (t *tuner) accumulateInto(n *nest, total *scop.Access) bool {
	st := n.main[0]
	var across, along []axis // the axes that move the element, and those of the sum
	for _, a := range n.axes {
		switch {
		case !n.some(func(st *scop.Statement, access *scop.Access) bool { return t.step(n, st, access, a) != stays }):
			// It only numbers the blocks of a nest that is already tiled.
		case t.step(n, st, total, a) == stays:
			along = append(along, a.marked(false))
		default:
			across = append(across, a)
		}
	}
	if len(across) == 0 || len(along) == 0 {
		return false
	}
	sum := along[len(along)-1]
	block, vectors := t.registerBlock(n, total, across)
	if block == nil {
		return false
	}
	extent := func(a axis) int64 {
		switch {
		case len(n.all) > 1:
			return 48 // the tiles that hold other statements are slow, so they must be few
		case a.place == block[len(block)-1].place && vectors:
			return 1536 / n.elementBytes()
		case a.place == sum.place:
			return 128
		case slices.ContainsFunc(block, func(u unrolling) bool { return u.place == a.place }):
			return 96
		}
		return 0
	}
	strips := stripsOf(block)
	slices.Reverse(strips)
	var unrolled []axis
	for _, u := range block {
		unrolled = append(unrolled, u.axis)
	}
	body := t.jamRanges(n, sum, block...)
	var shape *scop.Tree
	if body = loops(strips, body); len(n.all) > 1 {
		tiles := t.tiles(n.axes, extent)
		shape = loops(tiles, t.apart(n, tiles, loops(serial(without(n.axes, append(unrolled, sum)...)...), body)))
	} else {
		shape = loops(slices.Concat(without(across, unrolled...), t.tiles(unrolled, extent), without(along, sum), t.tiles([]axis{sum}, extent)), body)
	}
	size := ""
	for _, u := range block {
		size += fmt.Sprintf(" x %d %s", u.size, n.name(u.axis))
	}
	return t.propose(n, fmt.Sprintf("cache tiles, and a block of%s in registers while %s runs", size[2:], n.name(sum)), shape)
}

// registerBlock picks the axes and sizes of a block of sums, and says whether its
// last axis fills vectors. Up to twelve of 16 registers hold sums, which hides the
// latency of the arithmetic and leaves the others for operands.
func (t *tuner) registerBlock(n *nest, total *scop.Access, across []axis) (block []unrolling, vectors bool) {
	lanes, st := max(1, t.vectorBytes/n.elementBytes()), n.main[0]
	at := slices.IndexFunc(across, func(a axis) bool {
		return t.step(n, st, total, a) == next && !t.moves(n, a, column) && !t.moves(n, a, skips)
	})
	if at < 0 {
		if !total.Array.Float || t.moves(n, n.axes[len(n.axes)-1], skips) {
			return nil, false // LLVM vectorises a sum of integers as it is
		}
		if last := len(across) - 1; last > 0 {
			return []unrolling{{across[last-1], 3}, {across[last], 4}}, false
		}
		return []unrolling{{across[0], 8}}, false
	}
	const mostUnrolled = 32
	v, others := across[at], without(across, across[at])
	if len(others) == 0 {
		return []unrolling{{v, min(mostUnrolled, 8*lanes)}}, true
	}
	u := others[len(others)-1]
	if n.some(func(st *scop.Statement, a *scop.Access) bool {
		return t.step(n, st, a, u) == stays && t.step(n, st, a, v) == next
	}) {
		return []unrolling{{u, 4}, {v, min(mostUnrolled, 3*lanes)}}, true
	}
	return []unrolling{{u, 2}, {v, min(mostUnrolled, 4*lanes)}}, true
}
