package fold

import (
	"math/big"

	"github.com/polyloop/polyloop/ir"
)

// The rules of this file hold whatever the flags: a flag can only make the
// instruction poison, and any value may stand for poison.

func isShift(op ir.Op) bool { return op == ir.OpShl || op == ir.OpLShr || op == ir.OpAShr }

// tooFar reports whether a shift by this amount gives poison.
func tooFar(amount *ir.Const) bool {
	n, ok := amount.Uint64()
	return !ok || n >= uint64(amount.Type().Bits)
}

// foldShift knows the shifts whose result does not depend on the amount.
func foldShift(in *ir.Instr) ir.Value {
	if !isShift(in.Op) {
		return nil
	}
	switch x, amount := in.Args[0], in.Args[1]; {
	case everyLane(amount, tooFar):
		return ir.NewPoison(in.Type())
	case everyLane(amount, func(c *ir.Const) bool { return c.IsZero() || tooFar(c) }):
		return x
	case allZero(x), in.Op != ir.OpShl && x == amount: // x < 2^x, and a negative x is too far
		return ir.NewZero(in.Type())
	case in.Op == ir.OpAShr:
		// Only the sign comes in, so lanes of 0 and of -1 stay as they are.
		t := in.Type().Scalar()
		return byLane(in.Type(), in.Args[:1], func(c []*ir.Const) *ir.Const {
			switch {
			case isAllOnes(x) || !undefined(c[0]) && isAllOnes(c[0]):
				return ir.NewInt(t, -1)
			case allZero(c[0]):
				return ir.NewZero(t)
			}
			return nil
		})
	}
	return nil
}

// foldIdentity knows neutral and absorbing operands, and x op x.
func foldIdentity(in *ir.Instr) ir.Value {
	if !isIntegerBinary(in) {
		return nil
	}
	x, y := in.Args[0], in.Args[1]
	if _, first := x.(*ir.Const); first && in.Op.IsCommutative() {
		x, y = y, x
	}
	switch op := in.Op; {
	case (op == ir.OpAdd || op == ir.OpSub || op == ir.OpOr || op == ir.OpXor) && allZero(y),
		(op == ir.OpMul || op == ir.OpUDiv || op == ir.OpSDiv) && isOne(y),
		op == ir.OpAnd && isAllOnes(y),
		(op == ir.OpAnd || op == ir.OpOr) && x == y:
		return x
	case (op == ir.OpMul || op == ir.OpAnd) && allZero(y),
		(op == ir.OpSub || op == ir.OpXor || op == ir.OpURem || op == ir.OpSRem) && x == y,
		(op == ir.OpURem || op == ir.OpSRem) && isOne(y),
		op == ir.OpSRem && isAllOnes(y),
		isDivision(op) && allZero(x):
		return ir.NewZero(in.Type())
	case op == ir.OpOr && isAllOnes(y):
		return ir.NewInt(in.Type(), -1)
	case (op == ir.OpUDiv || op == ir.OpSDiv) && x == y:
		return ir.NewInt(in.Type(), 1)
	}
	return nil
}

// foldInverse undoes an operation by its inverse: (x + y) - y, (x - y) + y,
// x - (x - y) and (x ^ y) ^ y.
func foldInverse(in *ir.Instr) ir.Value {
	if !isIntegerBinary(in) {
		return nil
	}
	// rest returns the operand of x = p op q that is left when y is taken out.
	rest := func(x ir.Value, op ir.Op, y ir.Value) ir.Value {
		switch inner := made(x, op); {
		case inner == nil:
		case ir.Same(inner.Args[1], y):
			return inner.Args[0]
		case op.IsCommutative() && ir.Same(inner.Args[0], y):
			return inner.Args[1]
		}
		return nil
	}
	x, y := in.Args[0], in.Args[1]
	inverse, ok := map[ir.Op]ir.Op{ir.OpSub: ir.OpAdd, ir.OpAdd: ir.OpSub, ir.OpXor: ir.OpXor}[in.Op]
	if !ok {
		return nil
	}
	if z := rest(x, inverse, y); z != nil {
		return z
	}
	if in.Op != ir.OpSub {
		return rest(y, inverse, x)
	}
	if inner := made(y, ir.OpSub); inner != nil && ir.Same(inner.Args[0], x) {
		return inner.Args[1]
	}
	return nil
}

// accepts reports whether p holds of operands that compare as order says.
func accepts(p ir.Predicate, order int) bool {
	switch p {
	case ir.EQ:
		return order == 0
	case ir.SLT, ir.ULT:
		return order < 0
	case ir.SGT, ir.UGT:
		return order > 0
	}
	return !accepts(p.Inverse(), order)
}

func holds(p ir.Predicate, x, y *ir.Const) bool {
	return accepts(p, reading(x, p.IsSigned()).Cmp(reading(y, p.IsSigned())))
}

func truth(t *ir.Type, holds bool) *ir.Const {
	if holds {
		return ir.NewInt(t, 1)
	}
	return ir.NewZero(t)
}

// foldCompare decides comparisons of constants, of a value with itself, and with
// the ends of a type.
func foldCompare(in *ir.Instr) ir.Value {
	if in.Op == ir.OpFCmp {
		return compareFloats(in)
	}
	if in.Op != ir.OpICmp {
		return nil
	}
	x, y, p := in.Args[0], in.Args[1], in.Pred
	if folded := byLane(in.Type(), in.Args, func(c []*ir.Const) *ir.Const {
		return onIntegers(ir.I1, c, func() *ir.Const {
			if in.Flags.Has(ir.SameSign) && (signed(c[0]).Sign() < 0) != (signed(c[1]).Sign() < 0) {
				return ir.NewPoison(ir.I1)
			}
			return truth(ir.I1, holds(p, c[0], c[1]))
		})
	}); folded != nil {
		return folded
	}
	if x == y {
		return truth(in.Type(), accepts(p, 0))
	}
	if _, first := x.(*ir.Const); first {
		y, p = x, p.Swapped()
	}
	t := y.Type().Scalar()
	if !t.IsInt() || p == ir.EQ || p == ir.NE || lanes(y) == nil {
		return nil
	}
	// An order that gives one answer for the least and the greatest x gives it for all.
	lowest := new(big.Int)
	if p.IsSigned() {
		lowest.Lsh(big.NewInt(1), uint(t.Bits-1))
	}
	least, greatest := wrapped(t, lowest), wrapped(t, new(big.Int).Sub(lowest, big.NewInt(1)))
	return byLane(in.Type(), []ir.Value{y}, func(c []*ir.Const) *ir.Const {
		return onIntegers(ir.I1, c, func() *ir.Const {
			if answer := holds(p, least, c[0]); answer == holds(p, greatest, c[0]) {
				return truth(ir.I1, answer)
			}
			return nil
		})
	})
}

// foldSelect knows constant conditions, equal arms, and c ? true : false.
func foldSelect(in *ir.Instr) ir.Value {
	if in.Op != ir.OpSelect {
		return nil
	}
	switch c, x, y := in.Args[0], in.Args[1], in.Args[2]; {
	case isPoison(c):
		return ir.NewPoison(in.Type())
	case isOne(c), ir.Same(x, y), isPoison(y):
		return x
	case allZero(c), isPoison(x):
		return y
	case c.Type() == in.Type() && isOne(x) && allZero(y):
		return c
	}
	return byLane(in.Type(), in.Args, func(c []*ir.Const) *ir.Const {
		return onIntegers(in.Type().Scalar(), c[:1], func() *ir.Const {
			if c[0].IsZero() {
				return c[2]
			}
			return c[1]
		})
	})
}
