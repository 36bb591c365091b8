package fold

import (
	"math/big"
	"slices"

	"github.com/polyloop/polyloop/ir"
)

func isIntegerBinary(in *ir.Instr) bool { return in.Op.IsBinary() && in.Type().Scalar().IsInt() }

func isDivision(op ir.Op) bool {
	return op == ir.OpUDiv || op == ir.OpSDiv || op == ir.OpURem || op == ir.OpSRem
}

// overflows reports whether a signed division is of the lowest value by -1.
func overflows(op ir.Op, x, y *ir.Const) bool {
	lowest := new(big.Int).Lsh(big.NewInt(-1), uint(x.Type().Bits-1))
	return (op == ir.OpSDiv || op == ir.OpSRem) && x.Kind == ir.ConstInt && isAllOnes(y) && signed(x).Cmp(lowest) == 0
}

// foldUndefinedDivision: one lane that divides by zero, or overflows, makes the
// behaviour undefined, so any result will do.
func foldUndefinedDivision(in *ir.Instr) ir.Value {
	if !isDivision(in.Op) {
		return nil
	}
	xs, ys := lanes(in.Args[0]), lanes(in.Args[1])
	for i := range max(len(xs), len(ys)) * min(1, len(ys)) {
		if y := ys[i%len(ys)]; allZero(y) || xs != nil && overflows(in.Op, xs[i%len(xs)], y) {
			return ir.NewPoison(in.Type())
		}
	}
	return nil
}

// foldIntegerConstants computes arithmetic, minima and maxima of constants.
func foldIntegerConstants(in *ir.Instr) ir.Value {
	t := in.Type().Scalar()
	operands, op := in.Args, func(x, y *ir.Const) *ir.Const { return arithmetic(in.Op, in.Flags, x, y) }
	if in.Op == ir.OpCall {
		pred, ok := map[string]ir.Predicate{"llvm.smin": ir.SLT, "llvm.smax": ir.SGT, "llvm.umin": ir.ULT, "llvm.umax": ir.UGT}[in.Intrinsic()]
		if !ok {
			return nil
		}
		operands, op = in.CallArgs(), func(x, y *ir.Const) *ir.Const {
			if holds(pred, x, y) {
				return x
			}
			return y
		}
	} else if !isIntegerBinary(in) {
		return nil
	}
	if slices.ContainsFunc(operands, isPoison) {
		return ir.NewPoison(in.Type())
	}
	return byLane(in.Type(), operands, func(c []*ir.Const) *ir.Const {
		return onIntegers(t, c, func() *ir.Const { return op(c[0], c[1]) })
	})
}

// onIntegers returns op() if all operands are integers, and poison if one is that.
func onIntegers(t *ir.Type, operands []*ir.Const, op func() *ir.Const) *ir.Const {
	if slices.ContainsFunc(operands, func(c *ir.Const) bool { return c.Kind == ir.ConstPoison }) {
		return ir.NewPoison(t)
	}
	if slices.ContainsFunc(operands, func(c *ir.Const) bool { return c.Kind != ir.ConstInt }) {
		return nil
	}
	return op()
}

// arithmetic returns x op y, poison where a flag's promise is broken, and nil
// where the behaviour is undefined.
func arithmetic(op ir.Op, flags ir.Flags, x, y *ir.Const) *ir.Const {
	t := x.Type()
	switch {
	case isDivision(op) && (y.IsZero() || overflows(op, x, y)):
		return nil
	case isShift(op) && tooFar(y):
		return ir.NewPoison(t)
	}
	asSigned := op == ir.OpSDiv || op == ir.OpSRem || op == ir.OpAShr
	value, lost := unbounded(op, x, y, asSigned)
	result := wrapped(t, value)
	wraps := func(asSigned bool) bool {
		exact, _ := unbounded(op, x, y, asSigned)
		return reading(result, asSigned).Cmp(exact) != 0
	}
	if lost && flags&(ir.Exact|ir.Disjoint) != 0 || flags.Has(ir.NSW) && wraps(true) || flags.Has(ir.NUW) && wraps(false) {
		return ir.NewPoison(t)
	}
	return result
}

// unbounded returns x op y over the integers, and whether it loses a remainder
// or, for or, a carry.
func unbounded(op ir.Op, x, y *ir.Const, asSigned bool) (z *big.Int, lost bool) {
	a, b, z, r := reading(x, asSigned), reading(y, asSigned), new(big.Int), new(big.Int)
	amount, _ := y.Uint64()
	switch op {
	case ir.OpAdd:
		z.Add(a, b)
	case ir.OpSub:
		z.Sub(a, b)
	case ir.OpMul:
		z.Mul(a, b)
	case ir.OpUDiv, ir.OpSDiv:
		z.QuoRem(a, b, r)
	case ir.OpURem, ir.OpSRem:
		z.Rem(a, b)
	case ir.OpShl:
		z.Lsh(a, uint(amount))
	case ir.OpLShr, ir.OpAShr:
		r.Sub(a, r.Lsh(z.Rsh(a, uint(amount)), uint(amount)))
	case ir.OpAnd:
		z.And(a, b)
	case ir.OpOr:
		z.Or(a, b)
		r.And(a, b)
	case ir.OpXor:
		z.Xor(a, b)
	}
	return z, r.Sign() != 0
}

// foldCast computes the casts of constants that only move bits, and undoes a
// cast that loses none.
func foldCast(in *ir.Instr) ir.Value {
	if in.Op != ir.OpTrunc && in.Op != ir.OpZExt && in.Op != ir.OpSExt && in.Op != ir.OpBitCast {
		return nil
	}
	x, t := in.Args[0], in.Type()
	if x.Type() == t {
		return x
	}
	if inner, ok := x.(*ir.Instr); ok && inner.Op.IsCast() && inner.Args[0].Type() == t &&
		(in.Op == ir.OpTrunc && (inner.Op == ir.OpZExt || inner.Op == ir.OpSExt) || in.Op == ir.OpBitCast && inner.Op == ir.OpBitCast) {
		return inner.Args[0]
	}
	to := t.Scalar()
	if in.Op == ir.OpBitCast && (to.Bits != x.Type().Scalar().Bits || !to.IsInt() && !isInterchange(to)) {
		return nil
	}
	return byLane(t, in.Args, func(c []*ir.Const) *ir.Const {
		if in.Op == ir.OpBitCast && (c[0].Kind == ir.ConstInt || c[0].Kind == ir.ConstFloat && isInterchange(c[0].Type())) {
			if to.IsInt() {
				return ir.NewBigInt(to, c[0].Unsigned())
			}
			return ir.NewFloatBits(to, c[0].Unsigned())
		}
		return onIntegers(to, c, func() *ir.Const { return resize(in.Op, in.Flags, c[0], to) })
	})
}

func resize(op ir.Op, flags ir.Flags, x *ir.Const, t *ir.Type) *ir.Const {
	result := wrapped(t, reading(x, op == ir.OpSExt))
	if flags&(ir.NSW|ir.NNeg) != 0 && signed(result).Cmp(signed(x)) != 0 || flags.Has(ir.NUW) && unsigned(result).Cmp(unsigned(x)) != 0 {
		return ir.NewPoison(t)
	}
	return result
}
