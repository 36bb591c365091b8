package cost

import (
	"slices"

	"github.com/polyloop/polyloop/ir"
)

// signDepth is as far as LLVM looks for the sign of a value.
const signDepth = 6

// mayBeNegative is false where LLVM may see that x is no less than 0, as in sqrt(x*x + y*y), and
// so drop the check for errno itself. In doubt it takes LLVM to succeed.
func mayBeNegative(x ir.Value, depth int) bool {
	in, ok := x.(*ir.Instr)
	if !ok || depth == 0 {
		_, parameter := x.(*ir.Param)
		return parameter
	}
	some := func(operands ...ir.Value) bool {
		return slices.ContainsFunc(operands, func(x ir.Value) bool { return mayBeNegative(x, depth-1) })
	}
	switch in.Op {
	case ir.OpLoad, ir.OpFSub, ir.OpFNeg:
		return true
	case ir.OpFAdd, ir.OpFDiv, ir.OpFPExt, ir.OpFPTrunc, ir.OpPhi:
		return some(in.Args...)
	case ir.OpFMul:
		return !lookAlike(in.Args[0], in.Args[1], depth) && some(in.Args...)
	case ir.OpCall:
		return in.Intrinsic() == "llvm.fmuladd" &&
			(some(in.Args[2]) || !lookAlike(in.Args[0], in.Args[1], depth) && some(in.Args[:2]...))
	}
	return false
}

// lookAlike reports whether x and y may be the same operations on the same values.
func lookAlike(x, y ir.Value, depth int) bool {
	p, okP := x.(*ir.Instr)
	q, okQ := y.(*ir.Instr)
	if ir.Same(x, y) || !okP || !okQ || depth == 0 {
		return ir.Same(x, y) || okP && okQ
	}
	return p.Op == q.Op && p.Op != ir.OpPhi && slices.EqualFunc(p.Args, q.Args, func(a, b ir.Value) bool { return lookAlike(a, b, depth-1) })
}
