package verify

import (
	"slices"
	"strings"

	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/scop"
)

// In a product of complex numbers each part of the total feeds both, so it has no chain of
// one operator. What must still hold is that the update is linear in the total, and that
// nothing else in the loop uses it.

const complexFloating Arithmetic = "complex"

func (a *reductionCheck) claimsComplex(op scop.Operator) bool {
	for access, claimed := range a.finding.Commuting {
		if claimed == op && access.Variant.Arithmetic == scop.Complex {
			return true
		}
	}
	return false
}

// followComplex is [reductionCheck.follow] for a complex total, or a part of one.
func (a *reductionCheck) followComplex(total *ir.Instr, op scop.Operator) *chain {
	ch := &chain{Operation{Operator: op, Arithmetic: complexFloating, Type: total.Type()}, map[*ir.Instr]bool{total: true}}
	for pending := []*ir.Instr{total}; len(pending) > 0; pending = pending[1:] {
		for _, in := range pending[0].Users() {
			if a.loop.Contains(in.Block) && a.live[in] && !ch.steps[in] {
				ch.steps[in], pending = true, append(pending, in)
			}
		}
	}
	for in := range ch.steps {
		if in != total && !ch.isLinear(in) && (in.Op != ir.OpStore || !a.claims(in, op)) {
			return nil
		}
	}
	return ch
}

// isLinear reports whether a step is linear in the total, or tests it for NaN as C's product does.
func (ch *chain) isLinear(in *ir.Instr) bool {
	product := ch.Operator == scop.Product
	switch in.Op {
	case ir.OpPhi, ir.OpExtractValue, ir.OpInsertValue, ir.OpExtractElement, ir.OpInsertElement, ir.OpFAdd, ir.OpFSub:
		return true
	case ir.OpFNeg, ir.OpBr, ir.OpBitCast, ir.OpLShr, ir.OpTrunc: // the last three unpack two floats
		return product
	case ir.OpFCmp:
		return product && in.Args[0] == in.Args[1] || product && in.Pred == ir.FUNO
	case ir.OpFMul:
		return product && ch.has(in.Args[0]) != ch.has(in.Args[1])
	case ir.OpCall:
		name, args := in.Callee().Ident(), in.CallArgs()
		if strings.Contains(name, "fmuladd") {
			return !ch.has(args[0]) && !ch.has(args[1]) || product && ch.has(args[0]) != ch.has(args[1])
		}
		return product && strings.HasPrefix(name, "@__mul") && len(args) == 4 &&
			slices.ContainsFunc(args[:2], ch.has) != slices.ContainsFunc(args[2:], ch.has)
	}
	return false
}
