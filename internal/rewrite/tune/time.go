package tune

import (
	"cmp"
	"math"
	"slices"

	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// A stencil sweeps its arrays once in each step of time. The scheduler skews space by
// time, which makes the band permutable, and a tile then takes a piece of the arrays
// through several steps while it is in the cache (Wolf and Lam, "A data locality
// optimizing algorithm", 1991):
//
//	for (t...)
//	  for (i...)                                         band (t, t + i)
//	    u[(t+1) % 2][i] = u[t % 2][i-1] + u[t % 2][i+1];

// revisits reports whether the first axis runs over the same data again, as time
// does in a stencil: with the source's other counters fixed, no subscript grows with it.
func (t *tuner) revisits(n *nest) bool {
	return !n.axes[0].parallel && !n.some(func(st *scop.Statement, a *scop.Access) bool {
		terms := n.axes[0].value[st].Terms()
		return len(terms) != 1 || !a.Array.Scalar() && slices.ContainsFunc(t.element(a), func(x presburger.Expr) bool {
			_, periodic := periodOf(x, terms[0].Var)
			return x.Uses(terms[0].Var) && !periodic
		})
	})
}

// timeExtents returns the extents of a tile along time and each dimension of space, or 0 for none.
//
// A tile of a line stays in the first cache for all its steps. On a larger grid, rows are long,
// since short ones vectorise badly: those of a plane are cut so that the three around a point fit
// the first cache, and those of a volume stay whole. A tile has the same side s in the other d
// dimensions, and its steps move it by 3s. So it passes over (1 + 3d)·s^d rows, which leave a
// quarter of the second cache free.
func (t *tuner) timeExtents(n *nest) []int64 {
	const neighbouringRows = 3
	space, bytes := len(n.axes)-1, n.levels()*n.pointBytes()
	unit := t.Machine.InFlight() * max(1, t.Machine.VectorBytes/n.elementBytes()) // LLVM's unrolled loop leaves no remainder
	skew := int64(1)
	if c, ok := n.loop(n.axes[1]).Coefficient(n.loop(n.axes[0]).Terms()[0].Var).Abs().Int64(); ok {
		skew = max(skew, c)
	}
	if space == 1 {
		row := roundTo(t.Machine.Caches[0].Bytes/2/bytes, unit)
		return []int64{max(2, row/max(skew, t.doublesInLine())), row}
	}
	cut := roundTo(t.Machine.Caches[0].Bytes/neighbouringRows/bytes, unit)
	row, d := cut, space-1
	if space > 2 {
		row, cut = n.rowLength(cut/2), 0
	}
	rows := t.Machine.Caches[1].Bytes * 3 / 4 / (row * bytes)
	side := max(2, int64(math.Pow(float64(rows)/float64(1+3*d), 1/float64(d))))
	if side > t.chains()/2 { // whole strips of rows, should they run side by side
		side = roundTo(side+t.chains()/2, t.chains())
	}
	return slices.Concat([]int64{max(2, 3*side/skew)}, slices.Repeat([]int64{side}, d), []int64{cut})
}

// rowLength returns the length of the rows that the main statements write, or the guess if it is no constant.
func (n *nest) rowLength(guess int64) int64 {
	for _, a := range n.main[0].Accesses {
		if sizes := a.Array.Sizes; a.Writes() && len(sizes) > 0 {
			c, constant := sizes[len(sizes)-1].IsConstant()
			if length, small := c.Int64(); constant && small && length > 0 && length < 1<<32 {
				return length
			}
		}
	}
	return guess
}

// timeTiles returns the tiles of a stream whose first axis is time.
func (t *tuner) timeTiles(s *stream) []axis {
	n := s.nest
	extents := t.timeExtents(n)
	extent := func(a axis) int64 { return extents[a.place-len(n.outer)] }
	if !t.Parallel || s.grid == nil || t.TileSize == 1 {
		return t.tiles(n.axes, extent)
	}
	pieces := t.trapezoids(s.grid, n, cmp.Or(t.TileSize, extents[0]), cmp.Or(t.TileSize, extents[1]))
	return append(pieces, t.strips(n.axes[1:], extent)...)
}

// trapezoids returns tiles of which all in one phase can start at once (Bandishti, Pananilath and
// Bondhugula, "Tiling stencil computations to maximize parallelism", 2012). The first dimension is cut along
// two slopes that lean against each other. That gives pieces which shrink from step to step, and
// need no neighbour, and then those which grow between them. A piece is a whole number of tiles of the given side.
func (t *tuner) trapezoids(g *grid, n *nest, steps, side int64) []axis {
	step := g.time().Sub(g.time().FloorDiv(presburger.NewInt(steps)).Scale(presburger.NewInt(steps)))
	unit := t.skewUnit(g, n)
	rising, falling := g.slope(0, 1, unit), g.slope(0, -1, unit)
	loss := (rising.skew+falling.skew)*steps + slices.Max(rising.shifts) + slices.Max(falling.shifts)
	width := roundTo(loss+loss/2+side, side)
	piece, other := g.axis(rising, step).strips(width), g.axis(falling, step)
	phase := piece.apply(func(st *scop.Statement, x presburger.Expr) presburger.Expr {
		return x.Add(other.value[st].Plus(-1).FloorDiv(presburger.NewInt(width)))
	})
	return []axis{n.axes[0].strips(steps), phase, piece.withParallel(true)}
}

// levels returns the number of copies of the grid among which time chooses, as in u[t % 2][i].
func (n *nest) levels() int64 {
	st, most := n.main[0], int64(1)
	for _, a := range st.Accesses {
		for _, x := range a.Subscripts {
			period, _ := periodOf(x, n.loop(n.axes[0]).Terms()[0].Var)
			most = max(most, period)
		}
	}
	return most
}

// pointBytes returns the size of one element of each array that the main statements touch.
func (n *nest) pointBytes() int64 {
	seen, bytes := map[*scop.Array]bool{}, int64(0)
	for _, st := range n.main {
		for _, a := range st.Accesses {
			if !a.Array.Scalar() && !seen[a.Array] {
				seen[a.Array], bytes = true, bytes+a.Array.ElementBytes
			}
		}
	}
	return max(1, bytes)
}
