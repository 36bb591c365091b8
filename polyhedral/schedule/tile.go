package schedule

import (
	"slices"

	"github.com/polyloop/polyloop/affine"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// What it costs the innermost loop to step an access in each way, or to carry a
// dependence, which keeps it from being vectorised. These only rank the members of
// a band: a dependence is worse than a gap, and better than a miss at each step.
const (
	costOfGap        = 1 // along a row, but not to the next element
	costOfColumn     = 4 // from row to row
	costOfDependence = 3
)

// A walk is how the accesses of a band move along one member.
type walk struct {
	cost int
	// stays says that some access does not move, so that its element is used again.
	stays bool
}

// arrange moves the parallel members outwards and, in a band with nothing inside
// it, the one with the least cost innermost. It reports whether tiles would bring
// an element back sooner.
func (c *scheduler) arrange(b *band) (reuse bool) {
	innermost := b.innermost()
	reuse = !innermost || b.count(isCoincident) < len(b.members) || readsNeighbours(b.nodes)
	rest := b.members
	var inner []*member
	if innermost && len(b.members) > 1 {
		best, bestCost, bestStride := 0, 0, 0
		for i := range b.members {
			w := c.walkAlong(b, i)
			cost := w.cost
			if c.carriesInnermost(b, i) {
				cost += costOfDependence
			}
			if reuse = reuse || w.stays; i == 0 || cost <= bestCost {
				best, bestCost, bestStride = i, cost, w.cost
			}
		}
		reuse = reuse || bestStride >= costOfColumn
		inner, rest = []*member{b.members[best]}, slices.Delete(slices.Clone(b.members), best, best+1)
	}
	b.members = slices.Concat(parallelFirst(rest), inner)
	return reuse
}

// innermost reports whether the band gives its nodes all the loops that they need.
func (b *band) innermost() bool {
	return !slices.ContainsFunc(b.nodes, func(n *node) bool { return len(nullSpace(b.rowsOf(n, -1), n.depth)) > 0 })
}

// sink returns a parallel member that makes a better innermost loop than any of
// those inside the band, or -1. It is left to the band inside, whose edges are left.
func (c *scheduler) sink(b *band, left []*edge) int {
	n := b.main()
	inside := nullSpace(b.rowsOf(n, -1), n.depth)
	if len(b.members) < 2 || len(inside) == 0 {
		return -1
	}
	price := func(direction []int64) (total int) {
		for _, a := range n.Accesses {
			cost, _ := stepCost(c.subscripts(a), direction)
			total += cost
		}
		return total
	}
	best, bestCost := -1, price(slices.MinFunc(inside, func(p, q []int64) int { return price(p) - price(q) }))
	if slices.ContainsFunc(left, func(d *edge) bool { return d.from == n && d.to == n }) {
		bestCost += costOfDependence
	}
	for i, m := range b.members {
		if directions := nullSpace(slices.Concat(b.rowsOf(n, i), inside), n.depth); m.coincident && len(directions) == 1 && price(directions[0]) < bestCost {
			best, bestCost = i, price(directions[0])
		}
	}
	return best
}

func parallelFirst(members []*member) []*member {
	return slices.Concat(
		slices.DeleteFunc(slices.Clone(members), func(m *member) bool { return !m.coincident }),
		slices.DeleteFunc(slices.Clone(members), isCoincident))
}

// readsNeighbours reports whether a statement reads one array in different rows.
func readsNeighbours(nodes []*node) bool {
	for _, n := range nodes {
		for i, a := range n.Accesses {
			if slices.ContainsFunc(n.Accesses[:i], func(b *scop.Access) bool {
				return a.Array == b.Array && len(a.Array.Sizes) > 0 && (a.Subscripts == nil || b.Subscripts == nil ||
					!slices.EqualFunc(a.Subscripts[:len(a.Array.Sizes)], b.Subscripts[:len(a.Array.Sizes)], presburger.Expr.Equal))
			}) {
				return true
			}
		}
	}
	return false
}

// walkAlong prices a step of one member while the others stand still.
func (c *scheduler) walkAlong(b *band, member int) walk {
	var w walk
	most := mostFree(b.nodes)
	for _, n := range b.nodes {
		directions := nullSpace(b.rowsOf(n, member), n.depth)
		if n.free() < most || len(directions) == 0 {
			continue
		}
		for _, a := range n.Accesses {
			if a.Array.Scalar() {
				continue
			}
			cost, moves := stepCost(c.subscripts(a), directions[0])
			if cost == costOfColumn && a.Writes() {
				cost++ // a line that is written must also be read, and later written back
			}
			w.cost, w.stays = w.cost+cost, w.stays || !moves
		}
	}
	return w
}

// subscripts returns those of an access, or of one of its pieces.
func (c *scheduler) subscripts(a *scop.Access) []presburger.Expr {
	if a.Subscripts != nil {
		return a.Subscripts
	}
	var widest []presburger.Expr
	if pieces, err := c.e.Minima(a.Relation); err == nil {
		for _, p := range pieces {
			if widest == nil || len(varying(p.Values)) > len(varying(widest)) {
				widest = p.Values
			}
		}
	}
	return widest
}

func stepCost(subscripts []presburger.Expr, direction []int64) (cost int, moves bool) {
	for i, x := range subscripts {
		var step int64
		if row, ok := coefficients(x, len(direction)); ok {
			step = dot(row, direction)
		} else {
			for d, entry := range direction {
				if entry != 0 && x.Uses(d) {
					step = 2 // not linear, so priced as a gap
				}
			}
		}
		const lineElements = 8 // doubles in a cache line of 64 bytes
		switch step = max(step, -step); {
		case step == 0:
		case i < len(subscripts)-1 || step > lineElements:
			return costOfColumn, true
		case step > 1:
			return costOfGap, true
		default:
			return 0, true
		}
	}
	return 0, false
}

// carriesInnermost reports whether a member would carry a dependence as the last of its band.
func (c *scheduler) carriesInnermost(b *band, at int) bool {
	m, others := b.members[at], slices.Delete(slices.Clone(b.members), at, at+1)
	return !m.coincident && slices.ContainsFunc(b.edges, func(d *edge) bool {
		rest := c.level(d, others)
		return rest != nil && c.carries(m, rest)
	})
}

// tile returns the nodes of the tree for a band, and the last of them. Tiles keep
// the order of the members, but for parallel ones, which go first. If none is
// parallel, the tiles run as a wavefront: with tiles numbered (a, b, ...), those on
// one diagonal a + b = d do not depend on each other.
// The member sunk, if any, gets a tile loop but no loop within the tile.
func (c *scheduler) tile(b *band, reuse bool, sunk int) (top, points *scop.Tree) {
	loops := func(members []*member, value func(*member, *node) presburger.Expr) *scop.Tree {
		t := &scop.Tree{Kind: scop.BandNode, Permutable: true}
		for _, m := range members {
			values := make(map[*scop.Statement]affine.Func, len(b.nodes))
			for _, n := range b.nodes {
				values[n.Statement] = affine.Of(value(m, n))
			}
			t.Members = append(t.Members, scop.Member{Value: values, Coincident: m.coincident})
		}
		return t
	}
	points = loops(b.members, func(m *member, n *node) presburger.Expr { return m.value(n, 0) })
	if sunk >= 0 {
		points.Members = slices.Delete(points.Members, sunk, sunk+1)
	}
	tiled := len(b.members) > 1 && c.TileSize > 1 && reuse
	wavefront := tiled && b.count(isCoincident) == 0
	c.bands = append(c.bands, b.describe(c.TileSize, tiled, wavefront, reuse || c.inTile))
	if !tiled {
		return points, points
	}
	number := func(m *member, n *node) presburger.Expr { return m.value(n, 0).FloorDiv(presburger.NewInt(c.TileSize)) }
	tiles := loops(parallelFirst(b.members), number)
	tiles.Children = []*scop.Tree{{Kind: scop.MarkNode, Mark: scop.TileMark, Children: []*scop.Tree{points}}}
	if !wavefront {
		return tiles, points
	}
	front := loops(b.members[:1], func(m *member, n *node) presburger.Expr { return number(m, n).Add(number(b.members[1], n)) })
	front.Children, tiles.Members = []*scop.Tree{tiles}, tiles.Members[1:]
	tiles.Members[0].Coincident = true
	return front, points
}
