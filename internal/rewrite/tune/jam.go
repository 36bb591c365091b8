package tune

import (
	"slices"

	"github.com/polyloop/polyloop/internal/math/coords"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// Unroll-and-jam (Allen and Kennedy, "Optimizing Compilers for Modern Architectures",
// chapter 8), which several transformations use. With i unrolled by 2 and j innermost,
//
//	for (i = 0; i < n; i++)        for (s = 0; 2*s < n; s++)
//	  for (j = 0; j < m; j++)        if (2*s + 1 < n) for (j...) { S(2*s, j); S(2*s + 1, j); }
//	    S(i, j);                     else             for (j...) S(2*s, j);

// An unrolling is an axis of which size iterations stand side by side.
type unrolling struct {
	axis
	size int64
}

func stripsOf(unrolled []unrolling) []axis {
	strips := make([]axis, len(unrolled))
	for i, u := range unrolled {
		strips[i] = u.strips(u.size).withParallel(false)
	}
	return strips
}

// jam returns the code for one strip of each unrolled axis, with the given loop
// innermost and the strips unrolled within it. The iterations of that loop in
// which the domain cuts a strip run apart, before or after the others. If the
// loop is itself the strips of an unrolled axis, that unrolls it by a period.
func (t *tuner) jam(n *nest, loop axis, unrolled ...unrolling) *scop.Tree {
	return t.jamWithin(n, nil, loop, unrolled...)
}

// A cutting says where the strips of some unrolled axes are whole: in no iteration of
// the loop, or from some start to some end. Its sets are over the axes of the nest.
type cutting struct{ whole, started, going presburger.Set }

// cuttingOf finds the cutting of the instances that meet some constraints. It leaves out the
// bounds of the domain for which harmless, which may be nil, holds.
func (t *tuner) cuttingOf(n *nest, within []presburger.Constraint, loop axis, unrolled []unrolling, harmless func(presburger.Expr) bool) cutting {
	space := coords.Anonymous(len(n.outer) + len(n.axes))
	k := cutting{presburger.NewSet(space), presburger.NewSet(space), presburger.NewSet(space)}
	for _, st := range n.main {
		domain := t.e.Preimage(st.Domain, space, n.inverse[st])
		for _, a := range n.idle {
			domain = t.e.Eliminate(domain, a.place, 1)
		}
		for _, conjunct := range t.e.Conjuncts(t.e.Hull(domain)) {
			for _, c := range within {
				conjunct = append(conjunct, presburger.Constraint{Expr: c.Expr.Substitute(n.inverse[st]), Equality: c.Equality})
			}
			for _, c := range conjunct {
				x, cuts := worstCorner(c.Expr, unrolled)
				bound := presburger.Constraint{Expr: x}
				switch {
				case !cuts || harmless != nil && harmless(c.Expr):
				case c.Equality:
					k.whole = presburger.EmptySet(space)
				case c.Expr.Coefficient(loop.place).Sign() > 0:
					k.started = t.e.Where(k.started, bound)
				case x.Uses(loop.place):
					k.going = t.e.Where(k.going, bound)
				default:
					k.whole = t.e.Where(k.whole, bound)
				}
			}
		}
	}
	return k
}

// part lets through the main instances that meet some constraints, and whose axes lie in s.
func (t *tuner) part(n *nest, within []presburger.Constraint, s presburger.Set, body *scop.Tree) *scop.Tree {
	return filter(n.main, func(st *scop.Statement) presburger.Set {
		where := t.e.Where(t.e.Preimage(s, st.Domain.Tuple(), n.path(st)), within...)
		if t.e.IsEmpty(t.e.Intersect(where, st.Domain)) {
			return presburger.EmptySet(where.Tuple())
		}
		return where
	}, body)
}

func pointsOf(unrolled []unrolling) []axis {
	points := make([]axis, len(unrolled))
	for i, u := range unrolled {
		points[i] = u.withParallel(false)
	}
	return points
}

// sideBySide returns the unrolled code for whole strips.
func sideBySide(unrolled []unrolling, leaves ...*scop.Tree) []*scop.Tree {
	if len(unrolled) == 0 {
		return leaves
	}
	return []*scop.Tree{mark(scop.UnrollMark, mark(scop.TileMark, loops(pointsOf(unrolled), leaves...)))}
}

// jamWithin is jam for the instances of a lone main statement that meet some constraints.
func (t *tuner) jamWithin(n *nest, within []presburger.Constraint, loop axis, unrolled ...unrolling) *scop.Tree {
	k, leaves := t.cuttingOf(n, within, loop, unrolled, nil), only(n.below, n.main)
	edge := loops(slices.Concat(serial(loop), pointsOf(unrolled)), leaves...)
	var filters []*scop.Tree
	// A filter for each convex piece lets loop generation test it outside the loop.
	for _, cut := range t.e.Disjoint(t.e.Complement(k.whole)) {
		filters = append(filters, t.part(n, within, cut, edge))
	}
	begun := t.e.Intersect(k.whole, k.started)
	return sequence(append(filters,
		t.part(n, within, t.e.Subtract(k.whole, k.started), edge),
		t.part(n, within, t.e.Intersect(begun, k.going), loops([]axis{loop}, sideBySide(unrolled, leaves...)...)),
		t.part(n, within, t.e.Subtract(begun, k.going), edge))...)
}

// jamInLanes is jamWithin with the last unrolled axis as the lanes of vectors. A bound on
// that axis alone becomes a mask, and the rows of a strip that is cut run one by one.
func (t *tuner) jamInLanes(n *nest, within []presburger.Constraint, loop axis, unrolled ...unrolling) *scop.Tree {
	return t.jamSumsInLanes(n, within, loop, nil, unrolled)
}

// withSums returns jamInLanes with some more loops just within the first.
func (t *tuner) withSums(inner []axis) jammer {
	return func(n *nest, within []presburger.Constraint, loop axis, unrolled ...unrolling) *scop.Tree {
		return t.jamSumsInLanes(n, within, loop, inner, unrolled)
	}
}

func (t *tuner) jamSumsInLanes(n *nest, within []presburger.Constraint, loop axis, inner []axis, unrolled []unrolling) *scop.Tree {
	rows, v, leaves := unrolled[:len(unrolled)-1], unrolled[len(unrolled)-1].withParallel(true), only(n.below, n.main)
	k := t.cuttingOf(n, within, loop, unrolled, func(x presburger.Expr) bool {
		return !x.Uses(loop.place) && !slices.ContainsFunc(rows, func(u unrolling) bool { return x.Uses(u.place) })
	})
	inLanes := func(children ...*scop.Tree) *scop.Tree { return mark(scop.VectorMark, loops([]axis{v}, children...)) }
	sums, term, running := append(serial(loop), inner...), leaves, t.e.Intersect(k.started, k.going)
	if len(inner) > 0 {
		term = []*scop.Tree{loops(inner, leaves...)}
	}
	edge := loops(slices.Concat(serial(loop), pointsOf(rows)), inLanes(term...))
	filters := []*scop.Tree{
		t.part(n, within, t.e.Complement(k.started), edge),
		t.part(n, within, t.e.Intersect(running, k.whole), inLanes(loops(sums, sideBySide(rows, leaves...)...))),
	}
	for _, cut := range t.e.Disjoint(t.e.Complement(k.whole)) {
		filters = append(filters, t.part(n, within, t.e.Intersect(running, cut), loops(pointsOf(rows), inLanes(loops(sums, leaves...)))))
	}
	return sequence(append(filters, t.part(n, within, t.e.Subtract(k.started, k.going), edge))...)
}

// A jammer is [tuner.jamWithin] or [tuner.jamInLanes].
type jammer func(n *nest, within []presburger.Constraint, loop axis, unrolled ...unrolling) *scop.Tree

// jamRanges jams a lone main statement whose subscripts may wrap along the
// loop. Each range of the loop in which they do not gets its own code.
func (t *tuner) jamRanges(n *nest, jam jammer, loop axis, unrolled ...unrolling) *scop.Tree {
	st := n.main[0]
	ranges := t.ranges(n, st, loop)
	if len(ranges) < 2 {
		return jam(n, nil, loop, unrolled...)
	}
	var filters []*scop.Tree
	for _, r := range ranges {
		filters = append(filters, jam(n, t.e.Conjuncts(r)[0], loop, unrolled...).Children...)
	}
	return sequence(filters...)
}

// worstCorner returns the least value of x over a strip of each unrolled axis. It
// reports false if x depends on none of them, or only through a floor.
func worstCorner(x presburger.Expr, unrolled []unrolling) (presburger.Expr, bool) {
	depends := false
	for _, u := range unrolled {
		v, size := presburger.Var(u.place), presburger.NewInt(u.size)
		c := x.Coefficient(u.place)
		if x.Sub(v.Scale(c)).Uses(u.place) {
			return x, false
		}
		corner := v.FloorDiv(size).Scale(size)
		if c.Sign() < 0 {
			corner = corner.Plus(u.size - 1)
		}
		x, depends = x.Add(corner.Sub(v).Scale(c)), depends || !c.IsZero()
	}
	return x, depends
}

// apart returns a body for the tiles of n that runs pure in those that hold only
// main statements, and the band as it is in the others.
func (t *tuner) apart(n *nest, tiles []axis, pure *scop.Tree) *scop.Tree {
	if len(n.main) == len(n.all) {
		return pure
	}
	numbers := func(st *scop.Statement) []presburger.Expr {
		var values []presburger.Expr
		for _, a := range slices.Concat(n.outer, tiles) {
			values = append(values, a.value[st])
		}
		return values
	}
	space := coords.Anonymous(len(n.outer) + len(tiles))
	mixed := presburger.EmptySet(space)
	for _, st := range n.all {
		if !slices.Contains(n.main, st) {
			// Only the place of the statement counts, not where its loops end.
			mixed = mixed.Union(t.e.Range(presburger.Graph(st.Domain.Tuple(), space, numbers(st)...)))
		}
	}
	mixed = t.e.Coalesce(mixed)
	within := func(s presburger.Set) func(*scop.Statement) presburger.Set {
		return func(st *scop.Statement) presburger.Set {
			if !slices.Contains(n.main, st) {
				return st.All().Where
			}
			return t.e.Coalesce(t.e.Gist(t.e.Preimage(s, st.Domain.Tuple(), numbers(st)), st.Domain))
		}
	}
	return sequence(filter(n.all, within(mixed), loops(serial(n.axes...), n.below...)), filter(n.main, within(t.e.Complement(mixed)), pure))
}
