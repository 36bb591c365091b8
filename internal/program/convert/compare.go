package convert

import (
	"slices"

	"github.com/polyloop/polyloop/affine"
	"github.com/polyloop/polyloop/internal/math/algebra"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/presburger"
)

// logic evaluates and, or and xor of truth values.
func (s arithmetic) logic(op ir.Op, x, y *value) *value {
	c, t := s.truthOf(x)
	d, u := s.truthOf(y)
	switch a := s.alg(); op {
	case ir.OpAnd:
		return boolean(a.And(c, d), t.and(u))
	case ir.OpOr:
		return boolean(a.Or(c, d), t.and(u))
	default:
		return boolean(a.Choose(c, d.Not(), d), t.and(u))
	}
}

func (s arithmetic) compare(op ir.Operation) *value {
	if x := s.testBits(op); x != nil {
		return x
	}
	x, y := s.operands.operand(op.Args[0]), s.operands.operand(op.Args[1])
	signed := op.Pred.IsSigned()
	if x.pointer {
		// Two pointers into one object are ordered as their offsets are.
		if base, ok := x.base.IsConstant(); ok && base.Sign() >= 0 && s.alg().Equal(x.base, y.base) {
			signed = true
		} else {
			x, y = s.address(x), s.address(y)
		}
	}
	if x.poly.IsAffine() != y.poly.IsAffine() {
		x, y = s.bound(x, op.Args[0]), s.bound(y, op.Args[1])
	}
	x, y = s.withoutCommonTerms(x, y, op.Pred, signed)
	if op.Pred == ir.EQ || op.Pred == ir.NE {
		c, t := s.same(x, y)
		if op.Pred == ir.NE {
			c = c.Not()
		}
		return boolean(c, t)
	}
	signed = signed || op.Flags.Has(ir.SameSign) && x.signed && y.signed
	f, t := s.read(x, signed)
	g, u := s.read(y, signed)
	a := s.alg()
	switch op.Pred {
	case ir.SLT, ir.ULT:
		return boolean(a.Less(f, g), t.and(u))
	case ir.SGT, ir.UGT:
		return boolean(a.Less(g, f), t.and(u))
	case ir.SGE, ir.UGE:
		return boolean(a.Less(f, g).Not(), t.and(u))
	}
	return boolean(a.Less(g, f).Not(), t.and(u))
}

// bound returns x, the value of an operand, as a parameter of its own if it is an invariant
// product that has no affine form in the others, as (w / 2) * (h / 2) has none.
func (s arithmetic) bound(x *value, of ir.Value) *value {
	if x.pointer || !s.invariant(x) || !of.Type().IsInt() || !slices.ContainsFunc(x.poly.Terms, func(t algebra.Term) bool {
		_, few := s.alg().Enumerate(t.By, mostQuotients)
		return !few
	}) || s.defines(of) && s.readsCounter(of.(*ir.Instr)) {
		return x
	}
	if leaf := s.operands.invariantLeaf(of); leaf != nil {
		return leaf.with(x.validity)
	}
	return x
}

// withoutCommonTerms cancels the products in a comparison such as
// n·i + j < n·i + n. The results are exact in the comparison's reading.
func (s arithmetic) withoutCommonTerms(x, y *value, p ir.Predicate, signed bool) (*value, *value) {
	if x.poly.IsAffine() || y.poly.IsAffine() || !s.alg().Difference(x.poly, y.poly).IsAffine() {
		return x, y
	}
	if p != ir.EQ && p != ir.NE {
		x, y = s.exact(x, signed), s.exact(y, signed)
	}
	d, zero := *x, *y
	d.poly, zero.poly = s.alg().Difference(x.poly, y.poly), algebra.Polynomial{}
	return &d, &zero
}

// testBits evaluates the tests that optimisers and Fortran's modulo make of a
// bit operation on two variables: its sign, and whether an or is zero.
func (s arithmetic) testBits(op ir.Operation) *value {
	bits, ok := ir.OperationOf(op.Args[0])
	c, isConstant := ir.AsInt64(op.Args[1])
	if !ok || !isConstant || bits.Op != ir.OpAnd && bits.Op != ir.OpOr && bits.Op != ir.OpXor || op.Args[0].Type() == ir.I1 {
		return nil
	}
	if _, masked := bits.Args[1].(*ir.Const); masked {
		return nil
	}
	var test func(x *value) (algebra.Condition, validity)
	switch {
	case op.Pred == ir.SLT && c == 0, op.Pred == ir.SGT && c == -1:
		test = func(x *value) (algebra.Condition, validity) {
			f, t := s.read(x, true)
			return s.alg().Less(f, affine.Func{}), t
		}
	case bits.Op == ir.OpOr && c == 0 && (op.Pred == ir.NE || op.Pred == ir.EQ):
		test = func(x *value) (algebra.Condition, validity) {
			c, t := s.same(x, constant(x.width, presburger.Int{}))
			return c.Not(), t
		}
	default:
		return nil
	}
	z := s.logic(bits.Op, boolean(test(s.operands.operand(bits.Args[0]))), boolean(test(s.operands.operand(bits.Args[1]))))
	if op.Pred == ir.SGT || op.Pred == ir.EQ {
		return boolean(z.truth.Not(), z.validity)
	}
	return z
}
