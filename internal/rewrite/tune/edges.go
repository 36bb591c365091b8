package tune

import (
	"slices"

	"github.com/polyloop/polyloop/internal/math/coords"
	"github.com/polyloop/polyloop/internal/rewrite/emit"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// Where the edges of a loop end follows from the tests that a statement makes. With
// -1 <= d <= 1, the test x + d < w holds for all taps where x <= w - 2.

// interior returns expressions over the loops up to a depth. Where none is negative, all
// taps of st are made, and no subscript changes its form along the loop at that depth.
// If rows is set, none does so along the loop around that either.
func (t *tuner) interior(st *scop.Statement, depth int, rows bool) (bounds []presburger.Expr) {
	add := func(x presburger.Expr) {
		if x, ok := t.forAllTaps(st, x, depth); ok && !slices.ContainsFunc(bounds, x.Equal) {
			bounds = append(bounds, x)
		}
	}
	for _, x := range t.guards(st, depth) {
		add(x)
	}
	tests := t.tests(st)
	for d := depth; d >= 0 && (d == depth || rows && d == depth-1); d-- {
		for _, x := range t.usualSigns(st, tests, d, depth) {
			add(x)
		}
	}
	// What holds on the whole domain cuts nothing off.
	return slices.DeleteFunc(bounds, func(x presburger.Expr) bool {
		return t.e.IsEmpty(t.e.Where(st.Domain, presburger.LT(x, presburger.Expr{})))
	})
}

// usualSigns returns each test that the loop d settles away from its ends, or else its opposite, whichever holds there.
func (t *tuner) usualSigns(st *scop.Statement, tests []presburger.Expr, d, depth int) (usual []presburger.Expr) {
	if tests = slices.DeleteFunc(slices.Clone(tests), func(x presburger.Expr) bool { return !x.Uses(d) }); len(tests) == 0 {
		return nil
	}
	deep := t.awayFromEnds(st, d, depth)
	for _, x := range tests {
		holds, fails := t.e.Where(deep, presburger.Constraint{Expr: x}), t.e.Where(deep, presburger.LT(x, presburger.Expr{}))
		switch never, always := t.e.IsEmpty(holds), t.e.IsEmpty(fails); {
		case always && !never:
			usual = append(usual, x)
		case never && !always:
			usual = append(usual, x.Neg().Plus(-1))
		}
	}
	return usual
}

// guards returns the inequalities on which st runs a tap, or makes one of its reads.
func (t *tuner) guards(st *scop.Statement, depth int) (all []presburger.Expr) {
	add := func(s presburger.Set, matters func(presburger.Expr) bool) {
		if s.NumConjuncts() != 1 {
			return
		}
		for _, c := range t.e.Conjuncts(s)[0] {
			if !c.Equality && matters(c.Expr) {
				all = append(all, c.Expr)
			}
		}
	}
	add(st.Domain, func(x presburger.Expr) bool { return coords.UsesFrom(x, depth+1) })
	for _, a := range st.Accesses {
		if a.Exact && !a.Array.Scalar() && a.Relation.NumConjuncts() == 1 {
			// The two arms of a choice ask for opposites, of which the tests pick one.
			add(t.e.Gist(t.e.Domain(a.Relation), st.Domain), func(x presburger.Expr) bool { return !t.holdsOnlyAtEnds(st, x, depth) })
		}
	}
	return all
}

// holdsOnlyAtEnds reports whether x is negative away from the ends of a loop up to a depth.
func (t *tuner) holdsOnlyAtEnds(st *scop.Statement, x presburger.Expr, depth int) bool {
	for d := range depth + 1 {
		if x.Uses(d) && t.e.IsEmpty(t.e.Where(t.awayFromEnds(st, d, depth), presburger.Constraint{Expr: x})) {
			return true
		}
	}
	return false
}

// tests returns expressions on whose signs the subscripts of st or the paths through its code depend.
func (t *tuner) tests(st *scop.Statement) (all []presburger.Expr) {
	add := func(x presburger.Expr) {
		if !slices.ContainsFunc(all, x.Equal) && !slices.ContainsFunc(all, x.Neg().Plus(-1).Equal) {
			all = append(all, x)
		}
	}
	for _, a := range st.Accesses {
		if !a.Exact || a.Array.Scalar() || a.Relation.NumConjuncts() < 2 {
			continue
		}
		pieces, _ := t.e.Minima(a.Relation)
		for _, piece := range pieces {
			for _, c := range slices.Concat(t.e.Conjuncts(piece.Domain)...) {
				if add(c.Expr); c.Equality {
					add(c.Expr.Neg())
				}
			}
		}
	}
	for _, x := range emit.Comparisons(t.e, t.region, st) {
		add(x)
	}
	return all
}

// awayFromEnds returns the instances of st that are in no edge of the loop d, at the
// parameter values for which the loops within a depth have few taps.
func (t *tuner) awayFromEnds(st *scop.Statement, d, depth int) presburger.Set {
	deep := st.Domain
	for _, sign := range []int64{-1, 1} {
		moved := counters(st)
		moved[d] = moved[d].Plus(sign * widestEdge)
		deep = t.e.Intersect(deep, t.e.Preimage(st.Domain, st.Domain.Tuple(), moved))
		for _, tap := range counters(st)[depth+1:] {
			tap = tap.Scale(presburger.NewInt(sign))
			if b, _ := t.e.Bounds(st.Domain, tap); !b.HasMax {
				wide := t.e.ParamsOf(t.e.Where(st.Domain, presburger.GT(tap, presburger.Const(widestEdge/2))))
				deep = t.e.IntersectParams(deep, t.e.Complement(wide))
			}
		}
	}
	return deep
}

// forAllTaps returns an expression that is negative where x is for some iteration of the loops
// within a depth. It fails unless x is linear, and uses exactly one of the other loops.
func (t *tuner) forAllTaps(st *scop.Statement, x presburger.Expr, depth int) (presburger.Expr, bool) {
	var taps presburger.Expr
	var outer []int
	for _, term := range x.Terms() {
		switch {
		case term.Dividend != nil && coords.UsesFrom(*term.Dividend, 0):
			return x, false
		case term.Var > depth:
			taps = taps.Add(term.Atom().Scale(term.Coefficient))
		case term.Var >= 0:
			outer = append(outer, term.Var)
		}
	}
	if len(outer) != 1 {
		return x, false
	}
	if b, _ := t.e.Bounds(st.Domain, taps); b.HasMin {
		return x.Sub(taps).Add(presburger.ConstInt(b.Min)), true
	}
	// The least value of the taps is a function of the parameters.
	values := t.e.Apply(st.Domain, t.e.Graph(st.Domain.Tuple(), coords.Anonymous(1), taps))
	pieces, _ := t.e.Minima(values.AsMap(presburger.Tuple{}, values.Tuple()))
	if len(pieces) != 1 {
		return x, false
	}
	return x.Sub(taps).Add(pieces[0].Values[0]), true
}
