package tune

import (
	"slices"
	"sync"

	"github.com/polyloop/polyloop/scop"
)

// A stream is a perfect nest whose statements all have its loops, with the tiles and
// outer loops that suit it. The transformations that take one differ in the innermost loop.
type stream struct {
	nest *nest
	// grid is nil unless the nest is an explicit stencil. Only then may a statement have fewer loops.
	grid *grid
	// rest are the loops between the tiles and the innermost loop.
	tiles, rest []axis
	innermost   axis
	// changes are what the tiles and the order of the loops gain.
	changes []Change
	// split returns the change of splitting the innermost loop where subscripts wrap, or none.
	split func() []Change
}

// onStream makes a transformation of one that needs a stream. Explicit stencils have their own.
func onStream(offer func(*tuner, *stream) []candidate) transformation {
	return func(t *tuner, n *nest) []candidate {
		if s := n.stream(); s != nil && s.grid == nil {
			return offer(t, s)
		}
		return nil
	}
}

// streamOf returns nil if n is no stream.
func (t *tuner) streamOf(n *nest) *stream {
	g := t.gridOf(n)
	if g != nil {
		n = t.nestOn(g, n)
	}
	if n == nil || n.inverse == nil || g == nil && len(n.main) != len(n.all) || n.own != len(n.axes) && t.TileSize > 1 {
		return nil
	}
	last := len(n.axes) - 1
	v := n.axes[last]
	s := &stream{nest: n, grid: g, rest: n.axes[:last], innermost: v}
	switch {
	case n.own != len(n.axes) || last == 0:
	case g != nil || t.revisits(n):
		s.tiles, s.changes = t.timeTiles(s), []Change{{Kind: TimeTiles}}
	case t.transposes(n, v):
		s.tiles, s.changes = t.tiles(n.axes, t.transpositionExtent(n, v)), []Change{{Kind: TranspositionTiles}}
	case t.TileSize > 1:
		s.tiles = t.tiles(n.axes, everyAxis)
	}
	if len(s.tiles) > 0 {
		s.rest = serial(s.rest...)
	}
	if t.sourceWalksColumns(n) && !t.moves(n, v, column) || v.parallel && !n.loop(v).Uses(len(counters(n.main[0]))-1) {
		s.changes = append(s.changes, Change{Kind: Innermost, Loop: n.loop(v)})
	}
	s.split = sync.OnceValue(func() []Change {
		if !t.wraps(n, v) {
			return nil
		}
		return []Change{{Kind: SplitAtWrap, Loop: n.loop(v)}}
	})
	return s
}

// around returns the candidate with the given code for the innermost loop.
func (s *stream) around(innermost *scop.Tree, more ...Change) candidate {
	return candidate{tree: loops(slices.Concat(s.tiles, s.rest), innermost), changes: slices.Concat(s.changes, more)}
}

// scalarLoop leaves the innermost loop as it is.
func (t *tuner) scalarLoop(s *stream) []candidate {
	return []candidate{s.around(loops(serial(s.innermost), s.nest.below...))}
}
