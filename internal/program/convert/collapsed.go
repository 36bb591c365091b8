package convert

import (
	"slices"

	"github.com/polyloop/polyloop/affine"
	"github.com/polyloop/polyloop/internal/math/algebra"
	"github.com/polyloop/polyloop/presburger"
)

// Two loops that are collapsed into one take its counter apart, and the subscript puts it together:
//
//	o[(t / m) * m + t % m]
//
// The quotient and the remainder are data values, but this sum of them is t.

// A division is the origin of a data value.
type division struct {
	dividend, divisor affine.Func
	width             int
	signed, remainder bool
	validity
}

// rejoin returns x without data values if it has just one remainder and its quotient, and they cancel.
func (s arithmetic) rejoin(x *value) *value {
	if x.why == nil || x.truth != nil || x.poly.IsAffine() {
		return x
	}
	if base, one := x.base.IsConstant(); !one || base.Sign() < 0 {
		return x
	}
	names := s.dataIn(x.poly)
	if len(names) != 2 {
		return x
	}
	if d := s.data.byName[names[0]].division; d != nil && d.remainder {
		slices.Reverse(names)
	}
	a, q, r := s.alg(), s.data.byName[names[0]].division, s.data.byName[names[1]].division
	if q == nil || r == nil || q.remainder || !r.remainder || q.signed != r.signed || !a.Equal(q.dividend, r.dividend) || !a.Equal(q.divisor, r.divisor) {
		return x
	}
	// A wide data value is a signed reading. For any other, the identity holds only modulo 2^width.
	exact := q.signed && q.width > 16
	if q.width != r.width || !exact && x.width != q.width {
		return x
	}
	whole, ok := a.Product(linear(affine.Of(presburger.Param(names[0]))), linear(q.divisor))
	if !ok {
		return x
	}
	// dividend - divisor·quotient - remainder is 0, so any multiple of it may be added.
	zero := a.Difference(linear(q.dividend.Plus(presburger.Param(names[1]).Neg())), whole)
	multiple, ok := a.Product(zero, coefficientOf(a, x.poly, names[1]))
	y := *x
	if y.poly = a.Sum(x.poly, multiple); !ok || len(s.dataIn(y.poly)) > 0 {
		return x
	}
	y.signed, y.unsigned = y.signed && exact, y.unsigned && exact
	y.validity = validity{invalid: x.invalid}.and(q.validity).and(r.validity)
	return &y
}

// coefficientOf returns what p multiplies a name by.
func coefficientOf(a algebra.Algebra, p algebra.Polynomial, name string) algebra.Polynomial {
	c := linear(p.Linear.Map(func(x presburger.Expr) presburger.Expr { return presburger.ConstInt(algebra.ParamCoefficient(x, name)) }))
	for _, t := range p.Terms {
		if at := slices.Index(t.Factors, name); at >= 0 {
			c = a.AddTerm(c, slices.Delete(slices.Clone(t.Factors), at, at+1), t.By)
		}
	}
	return c
}

// dataIn returns the names of the data values that p mentions.
func (s arithmetic) dataIn(p algebra.Polynomial) []string {
	var names []string
	for _, f := range p.Funcs() {
		names = append(names, f.Params()...)
	}
	for _, t := range p.Terms {
		names = append(names, t.Factors...)
	}
	slices.Sort(names)
	return slices.DeleteFunc(slices.Compact(names), func(name string) bool { return !s.data.Has(name) })
}

// Where the subscripts keep them apart, as in a[t / m][t % m], they still tell t: equal
// quotients by m belong to equal multiples t - t % m.

// A Multiple is the product of a quotient, which is a data value, and its divisor.
type Multiple struct {
	Quotient       *Datum
	Divisor, Value presburger.Expr
}

// Multiples returns those that follow from the remainders among some data values, with the
// given number of outer counters.
func (ds *DataValues) Multiples(data []*Datum, depth int) (all []Multiple) {
	known := slices.Clone(data)
	for i := 0; i < len(known); i++ {
		q := known[i].division
		if q == nil || q.remainder {
			continue
		}
		dividend, whole := q.dividend.Expr()
		divisor, single := q.divisor.Expr()
		at := slices.IndexFunc(data, func(r *Datum) bool { return r.division != nil && r.division.completes(q) })
		if !whole || !single || at < 0 || ds.usesFrom(dividend, depth) || ds.usesFrom(divisor, 0) || slices.ContainsFunc(divisor.Params(), ds.Has) {
			continue
		}
		all = append(all, Multiple{known[i], divisor, dividend.Sub(presburger.Param(data[at].Name))})
		for _, name := range dividend.Params() {
			if d := ds.byName[name]; d != nil && !slices.Contains(known, d) {
				known = append(known, d)
			}
		}
	}
	return all
}

// completes reports whether r is the remainder of the signed division q, and valid only where that is.
func (r *division) completes(q *division) bool {
	same := func(f, g affine.Func) bool {
		x, singleF := f.Expr()
		y, singleG := g.Expr()
		return singleF && singleG && x.Equal(y)
	}
	return r.remainder && r.signed && q.signed && r.width == q.width && same(r.dividend, q.dividend) && same(r.divisor, q.divisor) &&
		!slices.ContainsFunc(q.invalid, func(d *invalidDomain) bool { return !slices.Contains(r.invalid, d) })
}

// usesFrom reports whether x uses a dimension from first on.
func (v space) usesFrom(x presburger.Expr, first int) bool {
	for dim := first; dim < len(v.tuple.Dims); dim++ {
		if x.Uses(dim) {
			return true
		}
	}
	return false
}

// OverDivisions returns a superset of s without data values, if all that it has are
// quotients and remainders. Otherwise it returns s.
func (ds *DataValues) OverDivisions(s presburger.Set) presburger.Set {
	if slices.ContainsFunc(s.Params(), func(name string) bool { return ds.Has(name) && ds.byName[name].division == nil }) {
		return s
	}
	return ds.ProjectOut(s)
}
