package convert

import (
	"slices"

	"github.com/polyloop/polyloop/affine"
	"github.com/polyloop/polyloop/internal/math/algebra"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/presburger"
)

// divide evaluates both quotients and both remainders.
func (s arithmetic) divide(op ir.Operation) *value {
	signed, remainder := op.Op == ir.OpSDiv || op.Op == ir.OpSRem, op.Op == ir.OpSRem || op.Op == ir.OpURem
	x := s.operands.operand(op.Args[0])
	g, u := s.read(s.operands.operand(op.Args[1]), signed)
	if d, ok := g.IsConstant(); ok && !signed && remainder && d.Sign() > 0 && presburger.Pow2(x.width).Mod(d).IsZero() {
		x = s.flatten(x) // a power of two: wrapping does not change the remainder
		return number(x.width, s.alg().Mod(x.poly.Linear, d), false, x.and(u))
	}
	f, t := s.read(x, signed)
	t = t.and(u)
	a := s.alg()
	if algebra.IsStepwise(g) {
		if slices.ContainsFunc(g.Values(), func(d presburger.Expr) bool { return d.Constant().IsZero() }) {
			return s.datum(x.width, t.why, s.refuseZeroDivisor)
		}
		return number(x.width, a.Each(g, func(a algebra.Algebra, d presburger.Expr) affine.Func {
			if remainder {
				return a.Rem(f, d.Constant())
			}
			return a.Quo(f, d.Constant())
		}), signed, t)
	}
	if q, r, ok := a.QuoRem(f, g, mostQuotients); ok {
		if remainder {
			q = r
		}
		return number(x.width, q, signed, t)
	}
	z := s.operands.opaque(t.why, func() *Refusal { return s.refuseDivisor(op) })
	if name, ok := z.poly.Linear.Expr(); ok && z.why != nil && (t.why == nil || signed) && len(name.Params()) == 1 && s.data.Has(name.Params()[0]) {
		// The product that undoes the division has the divisor in the form of a stride.
		divisor := s.operands.operand(op.Args[1])
		if _, plain := a.Product(algebra.Polynomial{}, linear(g)); !plain && signed && divisor.signed {
			if p, u, ok := s.stride(divisor, op.Args[1]); ok && p.IsAffine() {
				g, t = p.Linear, t.and(u)
			}
		}
		s.data.byName[name.Params()[0]].division = &division{f, g, x.width, signed, remainder, t}
		if !remainder && signed && t.why == nil {
			s.boundQuotient(name, f, g)
		}
	}
	if remainder {
		return s.boundRemainder(z, f, g, signed).with(validity{invalid: t.invalid})
	}
	return z
}

// boundQuotient adds to q = f / g that it is below n, if f is not negative and below the product g·n.
func (s arithmetic) boundQuotient(q presburger.Expr, f, g affine.Func) {
	divisor, single := g.Expr()
	if !single {
		return
	}
	for _, p := range s.params.all {
		at := slices.IndexFunc(p.Operands, func(name string) bool { return divisor.Equal(presburger.Param(name)) })
		if p.Kind != Product || len(p.Operands) != 2 || at < 0 || s.params.byName[p.Operands[0]].width+s.params.byName[p.Operands[1]].width > 64 {
			continue
		}
		if a := s.alg(); !a.Meets(a.Negative(f).Union(a.Negative(f.Neg().Plus(presburger.Param(p.Name).Plus(-1))))) {
			below := s.universe().Where(presburger.GE(q, presburger.Expr{}), presburger.LT(q, presburger.Param(p.Operands[1-at])))
			s.data.relate(q, union([]presburger.Set{below, s.universe().Where(presburger.LT(divisor, presburger.Expr{})), s.e.Complement(s.instances())}))
			return
		}
	}
}

// boundRemainder adds to z = f % g what is known of it: it is less than g in
// magnitude, and not negative unless f is.
func (s arithmetic) boundRemainder(z *value, f, g affine.Func, signed bool) *value {
	a := s.alg()
	magnitude, nonNegative := a.Abs(g), a.Negative(f).IsObviouslyEmpty()
	if z.why == nil {
		return s.boundParameter(z, magnitude, nonNegative, signed)
	}
	r, _ := z.poly.Linear.Expr()
	free := algebra.On(s.e, s.universe())
	low := free.Less(magnitude.Neg(), z.poly.Linear).True
	if nonNegative {
		low = s.e.Where(s.universe(), presburger.GE(r, presburger.Expr{}))
	}
	// The bounds say nothing where the remainder is not computed, as g may be 0 there.
	elsewhere := s.e.Complement(s.instances())
	s.data.relate(r, s.both(low, free.Less(z.poly.Linear, magnitude).True).Union(elsewhere))
	z = number(z.width, z.poly.Linear, signed, z.validity)
	z.unsigned = z.unsigned || nonNegative
	return z
}

// boundParameter states the range of an invariant remainder z by clamping it,
// which changes no value that z can take. Later steps then see the range
// wherever z is defined, and nowhere else.
func (s arithmetic) boundParameter(z *value, magnitude affine.Func, nonNegative, signed bool) *value {
	r, t := s.read(z, signed)
	a := s.alg()
	top := magnitude.Plus(presburger.Const(-1))
	bottom := top.Neg()
	if nonNegative {
		bottom = affine.Func{}
	}
	return number(z.width, a.Max(a.Min(r, top), bottom), signed, t)
}
