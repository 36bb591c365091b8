package cost

import (
	"strings"

	"github.com/polyloop/polyloop/internal/program/effects"
	"github.com/polyloop/polyloop/ir"
)

// A load is what some operations ask of a core.
type load struct {
	// floats and others count instructions.
	floats, others float64
	// divider is the time for which the divider is busy, and laneDivider that for each lane of a vector.
	divider, laneDivider float64
	// serial is the time of what has no form for vectors, such as a call.
	serial float64
}

func (l *load) add(more load) {
	l.floats += more.floats
	l.others += more.others
	l.divider += more.divider
	l.laneDivider += more.laneDivider
	l.serial += more.serial
}

// The times of slow operations in cycles, which differ little among current cores.
const (
	dividerLatency  = 14
	integerDivision = 6
	libraryCall     = 20
)

// division returns the load of a quotient or a square root of floats with so many bits.
func division(bits int) load {
	if bits <= 32 {
		return load{others: 1, divider: 3, laneDivider: 0.7}
	}
	return load{others: 1, divider: 4, laneDivider: 2}
}

// operation returns the load and the latency of an instruction other than an access to memory.
func (m Machine) operation(in *ir.Instr) (load, float64) {
	switch in.Op {
	case ir.OpFAdd, ir.OpFSub, ir.OpFMul, ir.OpFPExt, ir.OpFPTrunc, ir.OpSIToFP, ir.OpUIToFP, ir.OpFPToSI, ir.OpFPToUI:
		return load{floats: 1}, m.FloatLatency
	case ir.OpFCmp:
		return load{floats: 1}, m.FloatLatency - 1
	case ir.OpFDiv:
		if _, constant := in.Args[1].(*ir.Const); constant && in.Flags.Has(ir.ARcp) {
			return load{floats: 1}, m.FloatLatency
		}
		return division(in.Type().Bits), dividerLatency
	case ir.OpFRem:
		return load{serial: libraryCall}, libraryCall
	case ir.OpSDiv, ir.OpUDiv, ir.OpSRem, ir.OpURem:
		if _, constant := in.Args[1].(*ir.Const); constant { // a product and shifts
			return load{others: 3}, 5
		}
		return load{serial: integerDivision}, dividerLatency
	case ir.OpMul:
		return load{others: 1}, 3
	case ir.OpCall:
		return m.call(in)
	case ir.OpSExt, ir.OpZExt, ir.OpTrunc, ir.OpICmp:
		return load{others: 0.5}, 0.5 // half of them merge with a neighbour
	case ir.OpBr, ir.OpFreeze, ir.OpBitCast, ir.OpGEP, ir.OpPtrToInt, ir.OpIntToPtr, ir.OpExtractValue, ir.OpInsertValue:
		return load{}, 0
	}
	return load{others: 1}, 1
}

func (m Machine) call(in *ir.Instr) (load, float64) {
	name, _, _ := strings.Cut(strings.TrimPrefix(in.Intrinsic(), "llvm."), ".")
	if callee := in.CalledFunction(); name == "" && callee != nil && (callee.Name == "sqrt" || callee.Name == "sqrtf") {
		name = "sqrt"
	}
	if effects.IsSquare(in) {
		return load{floats: 1}, m.FloatLatency
	}
	switch name {
	case "fmuladd", "fma":
		if m.Fuses {
			return load{floats: 1}, m.FloatLatency
		}
		return load{floats: 2}, m.FloatLatency // the product is seldom on a chain
	case "sqrt":
		return division(in.Type().Bits), dividerLatency
	case "maxnum", "minnum", "maximum", "minimum":
		return load{floats: 2, others: 1}, m.FloatLatency + 1
	case "floor", "ceil", "trunc", "rint", "nearbyint", "round":
		return load{floats: 2}, 2 * m.FloatLatency
	case "fabs", "copysign", "abs", "smax", "smin", "umax", "umin", "ctpop", "fshl", "fshr", "bswap", "uadd", "usub", "sadd", "ssub":
		return load{others: 1}, 1
	case "assume", "lifetime", "dbg", "expect":
		return load{}, 0
	}
	return load{serial: libraryCall}, 2 * libraryCall
}
