package ir

import "slices"

// CallSite holds what a call, invoke or callbr has besides its operands.
// Clones share its lists, so replace a list rather than change it.
type CallSite struct {
	Sig  *Type
	Tail string // "tail", "musttail", "notail" or empty
	// Prefix holds the calling convention and the attributes of the result.
	Prefix   Attrs
	ArgAttrs []Attrs // by argument; may be shorter than the arguments
	Attrs    Attrs
	Bundles  []Bundle
}

// Bundle is an operand bundle, which owns Len operands after the arguments.
type Bundle struct {
	Tag string
	Len int
}

// Callee returns the called value of a call, invoke or callbr.
func (in *Instr) Callee() Value { return in.Args[len(in.Args)-1] }

// CallArgs returns the arguments of a call, invoke or callbr, which are the first of Args.
func (in *Instr) CallArgs() []Value {
	n := len(in.Args) - 1
	for _, b := range in.Call.Bundles {
		n -= b.Len
	}
	return in.Args[:n:n]
}

// CalledFunction returns the function that the instruction calls directly and
// with the function's own signature. Otherwise it returns nil.
func (in *Instr) CalledFunction() *Function {
	if in.Call != nil {
		if f, ok := in.Callee().(*Function); ok && f.Sig == in.Call.Sig {
			return f
		}
	}
	return nil
}

// Intrinsic returns [Function.Intrinsic] of the called function, or "".
func (in *Instr) Intrinsic() string {
	if f := in.CalledFunction(); f != nil {
		return f.Intrinsic()
	}
	return ""
}

// CallAttrs returns the function attributes of a call, then those of its callee.
func (in *Instr) CallAttrs() Attrs {
	if f := in.CalledFunction(); f != nil {
		return slices.Concat(in.Call.Attrs, f.Attrs)
	}
	return in.Call.Attrs
}

// ArgAttrs returns the attributes of argument i of a call, then those of the callee's parameter.
func (in *Instr) ArgAttrs(i int) Attrs {
	var attrs Attrs
	if i < len(in.Call.ArgAttrs) {
		attrs = in.Call.ArgAttrs[i]
	}
	if f := in.CalledFunction(); f != nil && i < len(f.Params) {
		return slices.Concat(attrs, f.Params[i].Attrs)
	}
	return attrs
}

// Effects bounds what the instruction does to memory. Volatile, atomic and
// unknown operations may do anything.
func (in *Instr) Effects() Effects {
	switch in.Op {
	case OpLoad, OpStore:
		if in.Flags&(Volatile|Atomic) != 0 {
			break
		}
		if in.Op == OpLoad {
			return Effects{Arg: Read}
		}
		return Effects{Arg: Write}
	case OpCall, OpInvoke, OpCallBr:
		e := in.Call.Attrs.Effects()
		// A bundle can add effects to those of the callee, except on llvm.assume.
		if f := in.CalledFunction(); f != nil && (len(in.Call.Bundles) == 0 || f.Name == "llvm.assume") {
			e = e.meet(f.Attrs.Effects())
		}
		return e
	case OpUnknown, OpFence, OpCmpXchg, OpAtomicRMW, OpVAArg, OpCatchPad, OpCatchRet, OpCleanupPad:
	default:
		return Effects{}
	}
	return everywhere(ReadWrite)
}

// HasSideEffects reports whether the instruction must stay even if its result is unused.
func (in *Instr) HasSideEffects() bool {
	if in.Op.IsTerminator() || in.Op.IsPad() || in.Effects().Any()&Write != 0 {
		return true
	}
	if in.Op != OpCall {
		return false
	}
	attrs := in.CallAttrs()
	return !attrs.Has("nounwind") || !attrs.Has("willreturn")
}
