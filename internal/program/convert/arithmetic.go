package convert

import (
	"github.com/polyloop/polyloop/affine"
	"github.com/polyloop/polyloop/internal/math/algebra"
	"github.com/polyloop/polyloop/internal/program/effects"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/presburger"
)

// An operandSource is what arithmetic needs of the code around an operation.
type operandSource interface {
	// operand returns the value of x as the operation sees it.
	operand(x ir.Value) *value
	// opaque returns the operation's result where it has no affine form.
	opaque(why *Refusal, refuse func() *Refusal) *value
	// invariantLeaf returns x as a parameter of its own, or nil if it may change.
	invariantLeaf(x ir.Value) *value
}

// An arithmetic computes the result of one operation from its operands. It has no state.
// With i a counter, n a parameter and no wrapping:
//
//	2*i + n    is affine
//	i srem 4   is i mod 4 where i >= 0, and -(-i mod 4) elsewhere
//	i srem n   is i or i - n, if the block runs only for 0 <= i < 2n
//	n * i      is a polynomial
//	i * i      is opaque
type arithmetic struct {
	reader
	operands operandSource
}

// apply returns the result of op, or nil if it has no rule.
func (s arithmetic) apply(op ir.Operation) *value {
	switch op.Op {
	case ir.OpAdd, ir.OpSub, ir.OpMul, ir.OpShl:
		return s.rejoin(s.ring(op))
	case ir.OpSDiv, ir.OpUDiv, ir.OpSRem, ir.OpURem:
		return s.divide(op)
	case ir.OpLShr, ir.OpAShr:
		return s.shiftRight(op)
	case ir.OpAnd, ir.OpOr, ir.OpXor:
		return s.bitwise(op)
	case ir.OpTrunc, ir.OpZExt, ir.OpSExt:
		return s.cast(op, s.of.Type().Bits)
	case ir.OpICmp:
		return s.compare(op)
	case ir.OpSelect:
		return s.selection(op)
	case ir.OpFreeze, ir.OpBitCast:
		return s.operands.operand(op.Args[0])
	case ir.OpGEP:
		return s.rejoin(s.element(op))
	case ir.OpPtrToInt, ir.OpPtrToAddr:
		if x := s.address(s.operands.operand(op.Args[0])); x.width == s.of.Type().Bits {
			return x
		}
	case ir.OpCall:
		return s.intrinsic(s.of.(*ir.Instr))
	}
	return nil
}

// ring evaluates add, sub, mul and shl. They commute with wrapping, so they
// work on polynomials as they are. A wrap flag keeps an exact reading exact.
func (s arithmetic) ring(op ir.Operation) *value {
	x, y := s.operands.operand(op.Args[0]), s.operands.operand(op.Args[1])
	a := s.alg()
	x, y = numeric(a, x), numeric(a, y)
	if op.Op == ir.OpShl {
		amount, t, ok := s.shiftAmount(y)
		if !ok {
			return s.operands.opaque(x.and(y.validity).why, s.refuseOperation)
		}
		y = &value{width: y.width, signed: true, unsigned: true, validity: t, poly: linear(amount)}
	}
	if op.Flags.Has(ir.NSW) {
		x, y = s.preferSigned(x), s.preferSigned(y)
	}
	z := &value{
		width: x.width, validity: x.and(y.validity),
		signed: op.Flags.Has(ir.NSW) && x.signed && y.signed, unsigned: op.Flags.Has(ir.NUW) && x.unsigned && y.unsigned,
	}
	switch op.Op {
	case ir.OpAdd:
		z.poly = a.Sum(x.poly, y.poly)
	case ir.OpSub:
		z.poly = a.Difference(x.poly, y.poly)
		z.unsigned = z.unsigned || op.Flags.Has(ir.NUW) && s.inOneObject(op.Args[0], op.Args[1])
	default:
		product, t, ok := s.multiply(x, y, op.Args[0], op.Args[1])
		if !ok {
			return s.operands.opaque(z.why, s.refuseProduct)
		}
		z.poly, z.validity = product, z.and(t)
	}
	return z
}

// inOneObject reports whether x and y are the addresses of pointers at exact offsets from one base.
func (s arithmetic) inOneObject(x, y ir.Value) bool {
	var bases []presburger.Int
	for _, address := range []ir.Value{x, y} {
		if op, ok := ir.OperationOf(address); ok && op.Op == ir.OpPtrToInt {
			p := s.operands.operand(op.Args[0])
			if base, one := p.base.IsConstant(); one && base.Sign() >= 0 && p.pointer && p.signed && p.why == nil {
				bases = append(bases, base)
			}
		}
	}
	return len(bases) == 2 && bases[0].Cmp(bases[1]) == 0
}

// preferSigned makes the signed reading of a product of extents exact, so that
// the nsw of the subscript arithmetic that uses it counts.
func (s arithmetic) preferSigned(x *value) *value {
	if x.signed || x.poly.IsAffine() || !s.invariant(x) {
		return x
	}
	return s.exact(x, true)
}

// multiply returns x·y where one of them is a constant on each piece, or does
// not change in the region, or has only a few values.
func (s arithmetic) multiply(x, y *value, ofX, ofY ir.Value) (algebra.Polynomial, validity, bool) {
	a := s.alg()
	stepwise := func(x *value, c affine.Func) algebra.Polynomial {
		if k, ok := c.IsConstant(); ok {
			return x.poly.Scale(k)
		}
		return a.Transform(x.poly, func(f affine.Func) affine.Func {
			return a.Each(c, func(_ algebra.Algebra, k presburger.Expr) affine.Func { return f.Scale(k.Constant()) })
		})
	}
	orders := [2]struct {
		x, y *value
		ofY  ir.Value
	}{{x, y, ofY}, {y, x, ofX}}
	for _, o := range orders {
		if o.y.poly.IsAffine() && algebra.IsStepwise(o.y.poly.Linear) {
			return stepwise(o.x, o.y.poly.Linear), validity{}, true
		}
	}
	for _, o := range orders {
		if stride, t, ok := s.stride(o.y, o.ofY); ok {
			factor := o.x.poly
			if p, u, ok := s.stride(o.x, nil); ok {
				factor, t = p, t.and(u)
			}
			if product, ok := s.alg().Product(factor, stride); ok && !s.data.multiplied(product) {
				if x, _ := stride.Linear.Expr(); stride.IsAffine() {
					s.params.noteStride(x)
				}
				return product, t, true
			}
		}
	}
	for _, o := range orders {
		if o.y.poly.IsAffine() {
			if c, ok := a.Enumerate(o.y.poly.Linear, mostQuotients); ok {
				return stepwise(o.x, c), validity{}, true
			}
		}
	}
	return algebra.Polynomial{}, validity{}, false
}

// stride returns an invariant x as a polynomial in the parameters. An extent
// such as zext(n) or max(n, 0) is n, valid where n is positive. Anything
// else with pieces or floors becomes a parameter, if of names it.
func (s arithmetic) stride(x *value, of ir.Value) (algebra.Polynomial, validity, bool) {
	if !s.invariant(x) {
		return algebra.Polynomial{}, validity{}, false
	}
	a, p, t := s.alg(), x.poly, validity{}
	if p.Linear.NumPieces() > 1 {
		if f := s.usualPiece(p.Linear); f.NumPieces() == 1 {
			t = s.invalidAt(a, a.Same(f, p.Linear).False, PositiveExtent)
			p.Linear = f
		}
	}
	if _, ok := a.Product(algebra.Polynomial{}, p); ok {
		return p, t, true
	}
	if of == nil {
		return p, t, false
	}
	leaf := s.operands.invariantLeaf(of)
	if leaf == nil {
		return p, t, false
	}
	y := s.exact(leaf, x.signed || !x.unsigned)
	if y.numPieces() > 1 {
		p, t, ok := s.stride(y, nil)
		return p, t.and(y.validity), ok
	}
	_, ok := a.Product(algebra.Polynomial{}, y.poly)
	return y.poly, y.validity, ok
}

func (s arithmetic) cast(op ir.Operation, width int) *value {
	x := s.operands.operand(op.Args[0])
	if op.Op == ir.OpTrunc {
		y := *x
		y.width, y.signed, y.unsigned = width, x.signed && op.Flags.Has(ir.NSW), x.unsigned && op.Flags.Has(ir.NUW)
		return &y
	}
	signed := op.Op == ir.OpSExt || op.Flags.Has(ir.NNeg) && !x.unsigned
	y := *s.exact(x, signed)
	y.width, y.signed, y.unsigned = width, true, y.unsigned || op.Flags.Has(ir.NNeg)
	return &y
}

func (s arithmetic) selection(op ir.Operation) *value {
	c, t := s.truthOf(s.operands.operand(op.Args[0]))
	x, y := s.operands.operand(op.Args[1]), s.operands.operand(op.Args[2])
	if x.width == 1 {
		d, u := s.truthOf(x)
		e, w := s.truthOf(y)
		return boolean(s.alg().Choose(c, d, e), t.and(u).and(w))
	}
	if t.why != nil {
		if z := s.chosenExtreme(op.Args[0], x, y); z != nil {
			return z
		}
	}
	return choose(s.alg(), []presburger.Set{c.True, c.False}, []*value{x, y}).with(t)
}

func (s arithmetic) intrinsic(call *ir.Instr) *value {
	name, args := call.Intrinsic(), call.CallArgs()
	apply := func(signed bool, op func(a algebra.Algebra, f, g affine.Func) affine.Func) *value {
		f, t := s.read(s.operands.operand(args[0]), signed)
		g, u := s.read(s.operands.operand(args[1]), signed)
		return number(call.Type().Bits, op(s.alg(), f, g), signed, t.and(u))
	}
	switch name {
	case "llvm.smin", "llvm.umin":
		if z := s.extreme(s.operands.operand(args[0]), s.operands.operand(args[1]), name == "llvm.smin", true); z != nil {
			return z
		}
		return apply(name == "llvm.smin", algebra.Algebra.Min)
	case "llvm.smax", "llvm.umax":
		return apply(name == "llvm.smax", algebra.Algebra.Max)
	case "llvm.usub.sat":
		return apply(false, func(a algebra.Algebra, f, g affine.Func) affine.Func { return a.Max(a.Sub(f, g), affine.Func{}) })
	case "llvm.abs":
		f, t := s.read(s.operands.operand(args[0]), true)
		return number(call.Type().Bits, s.alg().Abs(f), false, t)
	case "llvm.expect", "llvm.expect.with.probability":
		return s.operands.operand(args[0])
	}
	// C's abs is undefined where the result does not fit.
	if effects.IsAbs(call) {
		x, t := s.read(s.operands.operand(args[0]), true)
		return number(call.Type().Bits, s.alg().Abs(x), true, t)
	}
	return s.operands.opaque(nil, s.refuseOperation)
}

// element evaluates a getelementptr. The offsets of one that is inbounds do not wrap.
func (s arithmetic) element(op ir.Operation) *value {
	x := *s.operands.operand(op.Args[0])
	inBounds := op.Flags&(ir.InBounds|ir.NUSW) != 0
	x.signed = x.signed && inBounds
	t := op.ElemType
	for i, arg := range op.Args[1:] {
		if i > 0 && t.Kind == ir.KindStruct {
			field, _ := ir.AsInt64(arg)
			x.poly.Linear = x.poly.Linear.Plus(presburger.Const(s.layout.FieldOffset(t, int(field))))
			t = t.Member(field)
			continue
		}
		if i > 0 {
			t = t.Elem
		}
		if !s.layout.Sized(t) || !arg.Type().IsInt() {
			return s.operands.opaque(nil, s.refuseOperation)
		}
		index := s.operands.operand(arg)
		if index.width < x.width {
			index = s.exact(index, true)
		}
		x.poly = s.alg().Sum(x.poly, index.poly.Scale(integer(s.layout.Size(t))))
		// An index that fits 63 bits is exact in both readings; inbounds promises that.
		x.signed = x.signed && index.width <= x.width && (index.signed || index.unsigned && op.Flags.Has(ir.NUW))
		x.validity = x.and(index.validity)
	}
	return &x
}
