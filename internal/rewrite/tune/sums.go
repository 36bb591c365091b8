package tune

import (
	"slices"

	"github.com/polyloop/polyloop/scop"
)

// sumsExtent is that of the tiles around jammed sums: two strips. It is a rule of thumb.
const sumsExtent = 16

// jamSums is for a band around several loops of which some sum in order, as dot
// products do. A few iterations of the band run side by side in those loops:
//
//	for (j...) {                              for each strip of 8 j
//	  for (k...) r[j] += q[k] * a[j][k];        for (k...) r[j] += ..., unrolled over the strip
//	  for (k...) a[j][k] -= r[j] * q[k];        for each j of the strip
//	}                                             for (k...) a[j][k] -= ...
//
// The sums are scalars, or else the lanes of vectors, for which pieces of their rows are transposed.
func (t *tuner) jamSums(n *nest) []candidate {
	if n.perfect || len(n.axes) != n.own || n.below[0].Kind != scop.SequenceNode {
		return nil
	}
	at := slices.IndexFunc(n.axes, func(a axis) bool { return a.parallel })
	if at < 0 {
		at = len(n.axes) - 1
	}
	scalars, lanes := unrolling{n.axes[at], t.chains()}, unrolling{n.axes[at], 2 * t.Machine.VectorBytes / n.elementBytes()}
	return slices.Concat(
		t.aroundSums(n, lanes, func(sum *nest) *scop.Tree { return t.transposedSums(sum, sum.axes[0], lanes) }),
		t.aroundSums(n, scalars, func(sum *nest) *scop.Tree { return t.reassociated(sum, sum.axes[0], t.jam(sum, sum.axes[0], scalars)) }),
	)
}

// transposedSums returns the loop along some rows, with a sum for each row in the lanes of vectors.
func (t *tuner) transposedSums(n *nest, along axis, rows unrolling) *scop.Tree {
	piece := unrolling{along, t.Machine.VectorBytes / n.elementBytes()}
	return t.jamInLanes(n, nil, along.strips(piece.size), piece, rows)
}

// aroundSums returns the candidate in which jam gives the code of each ordered sum for a strip, if there is such a sum.
func (t *tuner) aroundSums(n *nest, u unrolling, jam func(*nest) *scop.Tree) []candidate {
	var filters []*scop.Tree
	jammed := false
	for _, f := range n.below[0].Children {
		body := loops(serial(u.axis), f.Children...)
		if inner := t.orderedSum(n, f); inner != nil {
			body, jammed = jam(inner), true
		}
		filters = append(filters, filter(statementsOf(f), nil, body))
	}
	if !jammed {
		return nil
	}
	others := without(n.axes, u.axis)
	tiles := t.tiles(slices.Concat(others, []axis{u.axis}), func(axis) int64 { return roundTo(sumsExtent, u.size) })
	strips := u.strips(u.size).withParallel(u.parallel && len(tiles) == 0)
	return []candidate{{
		tree:    loops(slices.Concat(tiles, []axis{strips}, serial(others...)), sequence(filters...)),
		changes: []Change{{Kind: JammedSums, Loop: n.loop(u.axis), Count: u.size}},
	}}
}

// sumsInLanes is jamSums where neighbouring iterations of the band touch neighbouring elements, as
// when the columns of a matrix are made orthogonal. They are the lanes of vectors in each inner loop.
func (t *tuner) sumsInLanes(n *nest) []candidate {
	if n.perfect || len(n.axes) != n.own || n.below[0].Kind != scop.SequenceNode {
		return nil
	}
	v := unrolling{n.axes[len(n.axes)-1], t.blockVectors() * t.Machine.VectorBytes / n.elementBytes()}
	var filters []*scop.Tree
	widened := false
	for _, f := range n.below[0].Children {
		body := loops(serial(v.axis), f.Children...)
		if inner := t.innerLoop(n, f); inner != nil && t.moves(inner, v.axis, next) && !t.moves(inner, v.axis, column) {
			body, widened = t.jamInLanes(inner, nil, inner.axes[0], v), true
		}
		filters = append(filters, filter(statementsOf(f), nil, body))
	}
	if !widened {
		return nil
	}
	others := without(n.axes, v.axis)
	tiles := t.tiles(n.axes, func(axis) int64 { return v.size })
	return []candidate{{
		tree:    loops(slices.Concat(tiles, stripsOf([]unrolling{v}), serial(others...)), sequence(filters...)),
		changes: []Change{{Kind: JammedSums, Loop: n.loop(v.axis), Count: v.size}},
	}}
}

// orderedSum returns the nest under a filter of n if that is one sequential loop
// with a floating-point reduction, or else nil.
func (t *tuner) orderedSum(n *nest, f *scop.Tree) *nest {
	inner := t.innerLoop(n, f)
	if inner == nil || inner.axes[0].parallel || !inner.some(func(_ *scop.Statement, a *scop.Access) bool { return a.Reduction != "" && a.Array.Float }) {
		return nil
	}
	return inner
}

// innerLoop returns the nest under a filter of n if that is one loop, or else nil.
func (t *tuner) innerLoop(n *nest, f *scop.Tree) *nest {
	if len(f.Children) != 1 || f.Children[0].Kind != scop.BandNode {
		return nil
	}
	inner, ok := nestAt(f.Children[0], slices.Concat(n.outer, n.axes), statementsOf(f))
	if !ok || !inner.perfect || len(inner.axes) != 1 || len(inner.main) != len(inner.all) {
		return nil
	}
	if inner.inverse = t.inverseOf(inner); inner.inverse == nil {
		return nil
	}
	return inner
}
