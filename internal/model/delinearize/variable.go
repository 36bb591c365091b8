package delinearize

import (
	"slices"

	"github.com/polyloop/polyloop/affine"
	"github.com/polyloop/polyloop/internal/math/algebra"
	"github.com/polyloop/polyloop/presburger"
)

// A variableSearch looks for rows whose length is linear in the parameters. It divides
// by each likely length, with and without an offset that all accesses share:
//
//	k + i*m + j   is  [i][k + j]  with rows that start at k, if 0 <= j < m
type variableSearch struct {
	fitter
	judge judge
	// products allows remainders that are not affine.
	products bool
}

// next returns the cheapest division, or nil if the subscripts are better left flat.
// The sizes are those of the dimensions found so far.
func (s variableSearch) next(accesses []access, sizes []presburger.Expr) *division {
	best := s.cheapest(accesses, sizes)
	// Only for an array that is written is a superset worth an assumption.
	if !slices.ContainsFunc(accesses, access.Writes) || best != nil && best.cost < lostCost || s.flat(accesses) {
		return best
	}
	s.products = true
	if d := s.cheapest(accesses, sizes); d != nil && d.cost < lostCost {
		return d
	}
	return best
}

// flat reports whether the accesses need no rows to be exact.
func (s variableSearch) flat(accesses []access) bool {
	return !slices.ContainsFunc(accesses, func(x access) bool { return !flattens(s.symbols, x.Offset) })
}

func (s variableSearch) cheapest(accesses []access, sizes []presburger.Expr) *division {
	var best *division
	flat := s.flat(accesses)
	for _, size := range likelyLengths(s.symbols, accesses, sizes) {
		d := s.divide(accesses, size, algebra.Polynomial{})
		if start := s.sharedOffset(accesses, size); d.cost > 0 && !isZero(start) {
			if shifted := s.divide(accesses, size, start); s.judge.crosses(shifted) && s.judge.assumesLess(shifted, d) {
				d = shifted
			}
		}
		if flat && !s.judge.credible(d) {
			continue
		}
		if d.cost < len(accesses)*lostCost && (best == nil || d.cost < best.cost) {
			best = d
		}
		if d.cost == 0 {
			break
		}
	}
	return best
}

func (s variableSearch) divide(accesses []access, size presburger.Expr, start algebra.Polynomial) *division {
	d := &division{size: size, start: start, rows: make([]row, len(accesses))}
	for i, x := range accesses {
		x.Offset = x.Algebra().Difference(x.Offset, start)
		d.rows[i] = s.row(x, size)
	}
	s.judge.price(d, accesses)
	return d
}

func (s variableSearch) row(x access, size presburger.Expr) row {
	a := x.Algebra()
	outer, rest := a.Divide(s.symbols.Contract(a, x.Offset, size), size)
	switch {
	case rest.IsAffine():
		return s.affineRow(x, outer, rest.Linear, size)
	case s.products:
		return s.withProducts(x, outer, rest, size)
	}
	return row{}
}

func (s variableSearch) affineRow(x access, outer algebra.Polynomial, inner affine.Func, size presburger.Expr) row {
	a := x.Algebra()
	if stray := outside(a, inner, presburger.Expr{}, size); !stray.IsObviouslyEmpty() && s.symbols.Typically(a, stray) {
		rows, rest := takeRows(a, outer.Linear, inner, size)
		taken := outer
		taken.Linear = rows
		// Of several pieces, one may hold a multiple of the length and still lie in the row, as the mirror image 2m - 2 - j does.
		if r := s.fit(x, taken, rest, size); r.ok || inner.NumPieces() < 2 {
			return r
		}
	}
	return s.fit(x, outer, inner, size)
}

// takeRows moves multiples of the length itself from a remainder to its quotient, as in i*m + 2*m + j.
func takeRows(a algebra.Algebra, outer, inner affine.Func, size presburger.Expr) (quotient, remainder affine.Func) {
	lead := size.Terms()[0]
	rows := func(e presburger.Expr) presburger.Expr {
		return algebra.Multiples(presburger.ConstInt(algebra.ParamCoefficient(e, lead.Param)), lead.Coefficient)
	}
	return a.Add(outer, inner.Map(rows)), inner.Map(func(e presburger.Expr) presburger.Expr { return e.Sub(size.Scale(rows(e).Constant())) })
}

// sharedOffset returns the terms in the parameters alone that all accesses have,
// without the multiples of size.
func (s variableSearch) sharedOffset(accesses []access, size presburger.Expr) algebra.Polynomial {
	a, first := s.symbols.OnEntry(), accesses[0].Offset
	var linear presburger.Expr
	for _, t := range first.Linear.Values()[0].Terms() {
		differs := func(e presburger.Expr) bool { return algebra.ParamCoefficient(e, t.Param).Cmp(t.Coefficient) != 0 }
		if t.Param != "" && !s.symbols.IsData(t.Param) && !slices.Contains(size.Params(), t.Param) &&
			!slices.ContainsFunc(accesses, func(x access) bool { return slices.ContainsFunc(x.Offset.Linear.Values(), differs) }) {
			linear = linear.Add(t.Atom().Scale(t.Coefficient))
		}
	}
	shared := algebra.Polynomial{Linear: affine.Of(linear)}
	for _, t := range first.Terms {
		if allShare(s.symbols, accesses, t) {
			shared = a.AddTerm(shared, t.Factors, t.By)
		}
	}
	_, rest := a.Divide(s.symbols.Contract(a, shared, size), size)
	return rest
}
