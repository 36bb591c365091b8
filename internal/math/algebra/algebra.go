// Package algebra computes with the functions of package affine, machine
// arithmetic included.
//
// The operations are methods of an [Algebra], which knows the domain on which the
// results matter and uses it to keep them in few pieces. On that domain every
// result is exact.
package algebra

import (
	"slices"

	"github.com/polyloop/polyloop/affine"
	"github.com/polyloop/polyloop/presburger"
)

// An Algebra does arithmetic on functions over one domain. What its results
// are outside that domain is unspecified.
type Algebra struct {
	e      *presburger.Engine
	domain presburger.Set
}

// On returns the algebra over domain.
func On(e *presburger.Engine, domain presburger.Set) Algebra { return Algebra{e, domain} }

// Domain returns the set on which results are exact.
func (a Algebra) Domain() presburger.Set { return a.domain }

// Within returns the algebra over the part of the domain that lies in s.
func (a Algebra) Within(s presburger.Set) Algebra { return Algebra{a.e, Both(a.e, a.domain, s)} }

// Both returns the intersection of s and t, at little cost where one is the universe.
func Both(e *presburger.Engine, s, t presburger.Set) presburger.Set {
	e.Spend(int64(2 + (s.NumConjuncts()+t.NumConjuncts())/2))
	switch {
	case t.IsObviouslyUniverse() || s.IsObviouslyEmpty():
		return s
	case s.IsObviouslyUniverse() || t.IsObviouslyEmpty():
		return t
	}
	return e.Intersect(s, t)
}

// Meets reports whether s has a point in the domain.
func (a Algebra) Meets(s presburger.Set) bool {
	return a.e.Meets(a.domain, s)
}

// Admits reports whether a point of the domain satisfies all the constraints.
func (a Algebra) Admits(cs ...presburger.Constraint) bool {
	return a.Meets(a.e.Where(a.universe(), cs...))
}

func (a Algebra) universe() presburger.Set { return presburger.NewSet(a.domain.Tuple()) }

func (a Algebra) nothing() presburger.Set { return presburger.EmptySet(a.domain.Tuple()) }

// Each replaces every piece of f by the function that op makes of its value,
// over the piece's own part of the domain.
func (a Algebra) Each(f affine.Func, op func(Algebra, presburger.Expr) affine.Func) affine.Func {
	if x, whole := f.Expr(); whole {
		return op(a, x)
	}
	var pieces []affine.Piece
	for _, p := range f.Pieces(a.domain.Tuple()) {
		part := a.Within(p.Where)
		if !a.e.IsEmpty(part.domain) {
			pieces = a.appendOn(pieces, p.Where, op(part, p.Value))
		}
	}
	return affine.Piecewise(pieces...)
}

// appendOn appends the pieces of f, cut down to where, that meet the domain. Where itself does.
func (a Algebra) appendOn(pieces []affine.Piece, where presburger.Set, f affine.Func) []affine.Piece {
	if x, whole := f.Expr(); whole {
		return append(pieces, affine.Piece{Where: where, Value: x})
	}
	for _, q := range f.Pieces(a.domain.Tuple()) {
		if part := Both(a.e, where, q.Where); a.Meets(part) {
			pieces = append(pieces, affine.Piece{Where: part, Value: q.Value})
		}
	}
	return pieces
}

// Add returns f + g.
func (a Algebra) Add(f, g affine.Func) affine.Func {
	if x, whole := f.Expr(); whole {
		return g.Plus(x)
	}
	if y, whole := g.Expr(); whole {
		return f.Plus(y)
	}
	var pieces []affine.Piece
	for _, p := range f.Pieces(a.domain.Tuple()) {
		if a.Meets(p.Where) {
			pieces = a.appendOn(pieces, p.Where, g.Plus(p.Value))
		}
	}
	return affine.Piecewise(pieces...)
}

// Sub returns f - g.
func (a Algebra) Sub(f, g affine.Func) affine.Func { return a.Add(f, g.Neg()) }

// Restrict returns f without the pieces that the domain does not need: those
// outside it, and those on which another piece's expression has the same value.
func (a Algebra) Restrict(f affine.Func) affine.Func {
	if f.NumPieces() == 1 {
		return f
	}
	pieces := a.appendOn(nil, a.universe(), f)
	const mostToCompare = 4
	if len(pieces) > mostToCompare {
		return affine.Piecewise(pieces...)
	}
	for i := len(pieces) - 1; i >= 0; i-- {
		p := pieces[i]
		for j, q := range pieces {
			if j != i && a.zeroOn(p.Where, p.Value.Sub(q.Value)) {
				pieces[j].Where = q.Where.Union(p.Where)
				pieces = slices.Delete(pieces, i, i+1)
				break
			}
		}
	}
	return affine.Piecewise(pieces...)
}

// zeroOn reports whether x is 0 wherever the domain meets s, which it does.
func (a Algebra) zeroOn(s presburger.Set, x presburger.Expr) bool {
	if c, ok := x.IsConstant(); ok {
		return c.IsZero()
	}
	var zero presburger.Expr
	return !a.Meets(a.e.Where(s, presburger.LT(x, zero))) && !a.Meets(a.e.Where(s, presburger.GT(x, zero)))
}

// Simplify is [Algebra.Restrict], and also replaces each floor that the domain
// fixes by its value.
func (a Algebra) Simplify(f affine.Func) affine.Func {
	return a.Restrict(a.Each(f, func(a Algebra, x presburger.Expr) affine.Func { return affine.Of(a.fixFloors(x)) }))
}

func (a Algebra) fixFloors(x presburger.Expr) presburger.Expr {
	for _, t := range x.Terms() {
		if t.Dividend == nil {
			continue
		}
		floor := a.fixFloors(*t.Dividend).FloorDiv(t.Divisor)
		if c, ok := a.Value(affine.Of(floor)); ok {
			floor = presburger.ConstInt(c)
		}
		x = x.Add(floor.Sub(t.Atom()).Scale(t.Coefficient))
	}
	return x
}

// Value returns the value of f if it has just one on the domain.
func (a Algebra) Value(f affine.Func) (presburger.Int, bool) {
	if c, ok := f.IsConstant(); ok {
		return c, true
	}
	at, ok := a.e.Sample(a.domain)
	if !ok {
		return presburger.Int{}, true
	}
	params := make(map[string]presburger.Int)
	for _, name := range f.Params() {
		params[name] = at.Params[name]
	}
	c, _ := f.Eval(a.e, presburger.Point{Coordinates: at.Coordinates, Params: params})
	return c, a.Equal(f, affine.Constant(c))
}

// Bounds returns the least and the greatest value of f on the domain. On an
// empty domain both are 0.
func (a Algebra) Bounds(f affine.Func) presburger.Interval {
	if c, ok := f.IsConstant(); ok {
		return presburger.Interval{Min: c, Max: c, HasMin: true, HasMax: true}
	}
	all, first := presburger.Interval{HasMin: true, HasMax: true}, true
	for _, p := range f.Pieces(a.domain.Tuple()) {
		b, ok := a.e.Bounds(Both(a.e, a.domain, p.Where), p.Value)
		if !ok {
			continue
		}
		if first || b.Min.Cmp(all.Min) < 0 {
			all.Min = b.Min
		}
		if first || b.Max.Cmp(all.Max) > 0 {
			all.Max = b.Max
		}
		all.HasMin, all.HasMax, first = all.HasMin && b.HasMin, all.HasMax && b.HasMax, false
	}
	return all
}

// Enumerate returns f with a constant on each piece, if f stays within a range
// of at most the given number of values.
func (a Algebra) Enumerate(f affine.Func, most int64) (affine.Func, bool) {
	if IsStepwise(f) {
		return f, true
	}
	b := a.Bounds(f)
	span, small := b.Max.Sub(b.Min).Int64()
	if !b.HasMin || !b.HasMax || !small || span >= most {
		return f, false
	}
	var pieces []affine.Piece
	for k := range span + 1 {
		c := presburger.ConstInt(b.Min).Plus(k)
		if where := a.zeroes(f.Plus(c.Neg())); !where.IsObviouslyEmpty() {
			pieces = append(pieces, affine.Piece{Where: where, Value: c})
		}
	}
	return affine.Piecewise(pieces...), true
}

func varies(x presburger.Expr) bool {
	_, constant := x.IsConstant()
	return !constant
}
