package fold

import (
	"math/big"

	"github.com/cockroachdb/apd/v3"

	"github.com/polyloop/polyloop/ir"
)

// lanes returns the scalars of a constant: one if all lanes are equal, as those
// of a vector of unknown length must be. It returns nil for any other value.
func lanes(x ir.Value) []*ir.Const {
	c, ok := x.(*ir.Const)
	if !ok {
		return nil
	}
	t := c.Type()
	switch {
	case !t.IsVector():
		return []*ir.Const{c}
	case c.Kind == ir.ConstPoison, c.Kind == ir.ConstUndef:
		return []*ir.Const{ir.NewConst(c.Kind, t.Elem)}
	case c.Kind == ir.ConstZero:
		return []*ir.Const{ir.NewZero(t.Elem)}
	case c.Kind == ir.ConstSplat:
		return lanes(c.Args[0])
	case c.Kind != ir.ConstAggregate:
		return nil
	}
	all := make([]*ir.Const, len(c.Args))
	for i, arg := range c.Args {
		if all[i], ok = arg.(*ir.Const); !ok {
			return nil
		}
	}
	return all
}

// byLane applies op to the lanes of constant operands, and returns the result of
// type t. It returns nil if an operand is no constant, or if op does for a lane.
func byLane(t *ir.Type, operands []ir.Value, op func(lanes []*ir.Const) *ir.Const) ir.Value {
	if _, ok := operands[0].(*ir.Const); !ok {
		return nil
	}
	split, n := make([][]*ir.Const, len(operands)), 1
	for i, x := range operands {
		if split[i] = lanes(x); split[i] == nil {
			return nil
		}
		n = max(n, len(split[i]))
	}
	results, lane := make([]ir.Value, n), make([]*ir.Const, len(operands))
	uniform := true
	for i := range results {
		for j, all := range split {
			lane[j] = all[i%len(all)]
		}
		result := op(lane)
		if result == nil {
			return nil
		}
		results[i] = result
		uniform = uniform && ir.Same(result, results[0])
	}
	switch first := results[0].(*ir.Const); {
	case !t.IsVector():
		return first
	case !uniform:
		return ir.NewAggregate(t, results...)
	case first.Kind == ir.ConstPoison:
		return ir.NewPoison(t)
	case first.IsZero():
		return ir.NewZero(t)
	default:
		return ir.NewSplat(t, first)
	}
}

// everyLane reports whether each lane of x is an integer that test accepts, or is
// poison or undef, which may be taken to be such an integer.
func everyLane(x ir.Value, test func(*ir.Const) bool) bool {
	all := lanes(x)
	for _, c := range all {
		if !undefined(c) && (c.Kind != ir.ConstInt || !test(c)) {
			return false
		}
	}
	return all != nil
}

func undefined(c *ir.Const) bool { return c.Kind == ir.ConstPoison || c.Kind == ir.ConstUndef }

func isPoison(x ir.Value) bool {
	c, ok := x.(*ir.Const)
	return ok && c.Kind == ir.ConstPoison
}

func allZero(x ir.Value) bool { return everyLane(x, (*ir.Const).IsZero) }

func isOne(x ir.Value) bool {
	return everyLane(x, func(c *ir.Const) bool {
		n, ok := c.Uint64()
		return ok && n == 1
	})
}

func isAllOnes(x ir.Value) bool {
	return everyLane(x, func(c *ir.Const) bool {
		n, ok := c.Int64()
		return ok && n == -1
	})
}

func signed(c *ir.Const) *big.Int   { return c.Signed().MathBigInt() }
func unsigned(c *ir.Const) *big.Int { return c.Unsigned().MathBigInt() }

func reading(c *ir.Const, asSigned bool) *big.Int {
	if asSigned {
		return signed(c)
	}
	return unsigned(c)
}

// wrapped returns v wrapped to the type t.
func wrapped(t *ir.Type, v *big.Int) *ir.Const {
	return ir.NewBigInt(t, new(apd.BigInt).SetMathBigInt(v))
}

// made returns x if it is an instruction with this opcode, and otherwise nil.
func made(x ir.Value, op ir.Op) *ir.Instr {
	if in, ok := x.(*ir.Instr); ok && in.Op == op {
		return in
	}
	return nil
}
