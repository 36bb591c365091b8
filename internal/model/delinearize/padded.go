package delinearize

import (
	"slices"

	"github.com/polyloop/polyloop/affine"
	"github.com/polyloop/polyloop/internal/math/algebra"
	"github.com/polyloop/polyloop/internal/program/convert"
	"github.com/polyloop/polyloop/presburger"
)

// Where one stride is no multiple of the next, each division leaves a product:
//
//	y*pitch + x*channels + c  =  pitch·(y) + (x*channels + c)
//
// That remainder is no subscript, but it lies in the row if width·channels <= pitch.
// The access then touches some element of row y, which is enough to tell rows apart.

// mostFactorValues is how many values a factor may have for a product to be taken piece by piece.
const mostFactorValues = 3

// withProducts returns the row for a remainder that is not affine.
func (s variableSearch) withProducts(x access, outer, rest algebra.Polynomial, size presburger.Expr) row {
	if flattens(s.symbols, rest) {
		return row{} // a fixed product is more likely the start of another part of the array than a place in a row
	}
	a := x.Algebra()
	if !slices.ContainsFunc(rest.Terms, func(t algebra.Term) bool {
		_, few := a.Enumerate(t.By, mostFactorValues)
		return !few
	}) {
		inner, assumptions, ok := x.Flatten(rest)
		if !ok {
			return row{}
		}
		r := s.affineRow(x, outer, inner, size)
		if slices.ContainsFunc(r.assumptions, s.hasFloors) {
			return row{} // nobody could read the condition
		}
		r.assumptions = append(r.assumptions, assumptions...)
		return r
	}
	if s.outermost(outer.Funcs()) >= s.outermost(rest.Funcs()[1:]) {
		return row{} // the larger stride is taken to be that of the outer loop
	}
	outer.Linear, rest.Linear = takeRows(a, outer.Linear, rest.Linear, size)
	inner, assumptions, ok := x.Somewhere(rest, size)
	if !ok || !slices.ContainsFunc(assumptions, func(a convert.Assumption) bool { return s.judge.limitsLength(a, size) }) {
		return row{} // nothing but the length itself fills the row, which leaves no room for a product
	}
	return row{outer: outer, inner: inner, assumptions: assumptions, ok: true, vague: true}
}

func (s variableSearch) hasFloors(a convert.Assumption) bool {
	return slices.ContainsFunc(slices.Concat(s.e.Conjuncts(s.e.Gist(a.Violated, a.Running))...), func(c presburger.Constraint) bool {
		return slices.ContainsFunc(c.Expr.Terms(), func(t presburger.Term) bool { return t.Dividend != nil })
	})
}

// outermost returns the first dimension that one of the functions uses, or the number of dimensions.
func (s variableSearch) outermost(funcs []affine.Func) int {
	for dim := range s.symbols.Space().Dims {
		if slices.ContainsFunc(funcs, func(f affine.Func) bool { return f.Uses(dim) }) {
			return dim
		}
	}
	return len(s.symbols.Space().Dims)
}

// limitsLength reports whether rows of some length meet a, and shorter ones do not.
func (j judge) limitsLength(a convert.Assumption, size presburger.Expr) bool {
	running := algebra.AtLeast(j.e.Intersect(a.Running, j.symbols.Known()), size.Params(), leastOrdinarySize)
	atSomeLength := j.e.ProjectOutParams(j.e.Intersect(a.Violated, running), size.Params()...)
	return a.Purpose == convert.InRow && !j.e.IsSubset(j.e.Intersect(atSomeLength, running), a.Violated)
}
