package tune

import (
	"slices"

	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// An innermost loop with a recurrence waits for each result in turn. Several rows
// side by side in that loop fill the wait:
//
//	for (i...)                      for each strip of 8 i
//	  for (j...)                      for (j...)
//	    a[i][j] += a[i][j - 1];         a[i][j] += a[i][j - 1], unrolled over the strip

// The sizes for particular nests. They are rules of thumb.
const (
	// Where an outer axis reuses an operand, two axes are unrolled, within tiles.
	reusingRows, reusedRows     = 2, 4
	reusingExtent, reusedExtent = 64, 8
	// rowsInTile is for a nest that has tiles already, since those have few rows.
	rowsInTile = 4
)

// chains returns how many ordered sums run side by side. Half as many will do
// once each fills a vector.
func (t *tuner) chains() int64 {
	if t.Reassociate {
		return t.Machine.InFlight() / 2
	}
	return t.Machine.InFlight()
}

// jamRecurrence runs several rows at once in an innermost loop that writes floats.
func (t *tuner) jamRecurrence(s *stream) []candidate {
	n, tiles, last := s.nest, s.tiles, len(s.rest)
	if last == 0 || n.own != len(n.axes) || t.moves(n, s.innermost, column) ||
		!n.some(func(_ *scop.Statement, a *scop.Access) bool {
			return a.Writes() && a.Array.Float
		}) {
		return nil
	}
	if len(tiles) == 0 {
		n = t.withAxis(n, t.fromZero(n, n.axes[last-1]))
	}
	row := n.axes[last-1].withParallel(s.rest[last-1].parallel)
	block := []unrolling{{row, t.chains()}}
	switch {
	case last > 1 && t.moves(n, s.rest[last-2], stays) && len(tiles) == 0:
		block = []unrolling{{s.rest[last-2], reusingRows}, {row, reusedRows}}
		tiles = t.tiles(n.axes[:last], func(a axis) int64 {
			if a.place == row.place {
				return reusedExtent
			}
			return reusingExtent
		})
	case len(tiles) > 0 && t.revisits(n):
		n = t.lagging(n, row)
		tiles = t.timeTiles(&stream{nest: n})
	case len(tiles) > 0:
		block = []unrolling{{row, rowsInTile}}
	case !n.axes[last-1].parallel && !t.splitsSum(n, s.innermost):
		n = t.lagging(n, row)
		tiles = t.wavefront(n)
	}
	outer := slices.Clone(s.rest[:last-len(block)])
	for _, u := range block {
		outer = append(outer, u.strips(u.size).withParallel(u.parallel && len(tiles) == 0))
	}
	v := n.axes[last]
	change := Change{Kind: JammedRecurrence, Loop: s.nest.loop(s.rest[last-1]), Count: block[len(block)-1].size, Along: n.loop(s.innermost)}
	around := func(body *scop.Tree) candidate {
		return candidate{tree: loops(slices.Concat(tiles, outer), body), changes: slices.Concat(s.changes, []Change{change})}
	}
	unrolled := around(t.reassociated(n, v, t.jam(n, v, block...)))
	if len(block) == 1 && row.parallel && t.recursAlong(n, v) && n.recursInScalars() {
		return []candidate{around(t.jamInLanes(n, nil, v, block...)), unrolled}
	}
	return []candidate{unrolled}
}

// recursAlong reports whether an axis is sequential, and writes along rows.
func (t *tuner) recursAlong(n *nest, v axis) bool {
	return !v.parallel && n.some(func(st *scop.Statement, a *scop.Access) bool {
		return a.Writes() && !a.Array.Scalar() && t.step(n, st, a, v) == next
	})
}

// recursInScalars reports whether the main statements read no array that they write. Their rows
// can then be the lanes of vectors, in which the state stays from one iteration to the next.
func (n *nest) recursInScalars() bool {
	return !n.some(func(_ *scop.Statement, a *scop.Access) bool {
		return !a.Array.Scalar() && !a.Writes() && n.some(func(_ *scop.Statement, b *scop.Access) bool { return b.Writes() && b.Array == a.Array })
	})
}

// lagging skews the innermost axis by row, so that a row is one step behind the
// one before it, and need not wait for it.
func (t *tuner) lagging(n *nest, row axis) *nest {
	return t.withAxis(n, n.axes[len(n.axes)-1].apply(func(st *scop.Statement, x presburger.Expr) presburger.Expr {
		return x.Add(row.value[st])
	}))
}

// withAxis returns n with a in the place of one of its axes, if those then still fix the counters.
func (t *tuner) withAxis(n *nest, a axis) *nest {
	changed := *n
	changed.axes = slices.Clone(n.axes)
	changed.axes[a.place-len(n.outer)] = a
	if changed.inverse = t.inverseOf(&changed); changed.inverse == nil {
		return n
	}
	return &changed
}

// wavefront returns tiles of a plane with a recurrence in both directions, for the sake of threads.
// Those on a diagonal run at once.
func (t *tuner) wavefront(n *nest) []axis {
	if !t.Parallel || len(n.axes) != 2 || n.gains {
		return nil
	}
	// Prefetchers follow a row for a page. A tile of several such rows outlasts the start of the threads by far.
	const page, strips = 4096, 4
	return t.tiles(n.axes, func(a axis) int64 {
		if a.place == n.axes[0].place {
			return strips * t.chains()
		}
		return max(1, page/n.elementBytes())
	})
}

// fromZero shifts an axis to start at 0, if it starts at a constant. Then only its last strip is cut.
func (t *tuner) fromZero(n *nest, a axis) axis {
	if bounds, _ := t.e.Bounds(n.main[0].Domain, n.loop(a)); bounds.HasMin && bounds.Min.Sign() > 0 {
		return a.plus(bounds.Min.Neg())
	}
	return a
}

func (a axis) plus(shift presburger.Int) axis {
	return a.apply(func(_ *scop.Statement, x presburger.Expr) presburger.Expr { return x.Add(presburger.ConstInt(shift)) })
}
