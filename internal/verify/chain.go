package verify

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/scop"
)

// In "t = s + a[i]; s = t", the chain of the phi s is {s, t}: each step takes the
// total once, by the one operator. A store of t to b[i] or a step s * 2 would break it.

// A chain is all that a loop computes from a running total.
type chain struct {
	Operation
	steps map[*ir.Instr]bool
}

// chain follows a total through the loop. It returns nil unless that flows only
// through one operation, and into no memory but that of an update.
func (a *reductionCheck) chain(total *ir.Instr, op scop.Operator) *chain {
	key := chainKey{total, op}
	if _, known := a.chains[key]; !known {
		if a.chains[key] = a.follow(total, op); a.chains[key] == nil && a.claimsComplex(op) {
			a.chains[key] = a.followComplex(total, op)
		}
	}
	return a.chains[key]
}

func (a *reductionCheck) follow(total *ir.Instr, op scop.Operator) *chain {
	steps, ok := a.reach(total, op)
	// An update may load its element several times, as in m = x > m ? x : m.
	if s := a.owner[total]; s != nil && total.Op == ir.OpLoad {
		own := maps.Clone(steps)
		for _, load := range a.Code[s].Instrs {
			if load.Op != ir.OpLoad || !a.claims(load, op) {
				continue
			}
			if more, fine := a.reach(load, op); slices.ContainsFunc(a.Code[s].Instrs, func(in *ir.Instr) bool { return own[in] && more[in] }) {
				maps.Copy(steps, more)
				ok = ok && fine
			}
		}
	}
	if !ok {
		return nil
	}
	ch := &chain{Operation{Operator: op, Type: total.Type()}, steps}
	for in := range steps {
		kind := ch.arithmeticOf(in)
		if ch.Arithmetic = cmp.Or(ch.Arithmetic, kind); kind != "" && kind != ch.Arithmetic || !ch.keepsTotal(in, a.loop) {
			return nil
		}
	}
	return ch
}

// reach returns what the loop computes from a total, and whether each use can be a step of op.
func (a *reductionCheck) reach(total *ir.Instr, op scop.Operator) (steps map[*ir.Instr]bool, ok bool) {
	steps, ok = map[*ir.Instr]bool{total: true}, true
	pending := []*ir.Instr{total}
	take := func(in *ir.Instr, allowed bool) {
		switch {
		case !a.loop.Contains(in.Block) || !a.live[in]:
		case !allowed:
			ok = false
		case !steps[in]:
			steps[in], pending = true, append(pending, in)
		}
	}
	for ; len(pending) > 0; pending = pending[1:] {
		for _, use := range pending[0].Uses() {
			take(use.User, combines(use, op) || use.User.Op == ir.OpStore && use.Index == 0 && a.claims(use.User, op))
		}
		for _, in := range decidedBy(pending[0]) {
			take(in, in.Op == ir.OpPhi || a.claims(in, op))
		}
	}
	return steps, ok
}

// decidedBy returns the stores in the arms of a branch, and the phis where those meet.
func decidedBy(branch *ir.Instr) []*ir.Instr {
	var decided []*ir.Instr
	for _, arm := range branch.Targets {
		if len(arm.Preds) == 1 && len(arm.Succs) == 1 {
			decided = append(decided, slices.DeleteFunc(slices.Clone(arm.Instrs), func(in *ir.Instr) bool { return in.Op != ir.OpStore })...)
			arm = arm.Succs[0]
		}
		decided = append(decided, arm.Phis()...)
	}
	return decided
}

func (ch *chain) has(x ir.Value) bool {
	in, _ := x.(*ir.Instr)
	return ch.steps[in]
}

// keepsTotal reports whether a step takes the total once, and neither drops bits of it nor replaces it.
func (ch *chain) keepsTotal(in *ir.Instr, loop *ir.Loop) bool {
	logical := ch.Operator == scop.And || ch.Operator == scop.Or
	switch in.Op {
	case ir.OpPhi, ir.OpSelect:
		for i, arg := range in.Args {
			enters := in.Op == ir.OpPhi && !loop.Contains(in.Incoming[i])
			if !ch.has(arg) && !enters && (in.Op == ir.OpPhi || i > 0) && !ch.isExtreme() && !logical {
				return false
			}
		}
		return true
	case ir.OpZExt, ir.OpSExt, ir.OpTrunc, ir.OpFPExt, ir.OpFPTrunc:
		return in.Type().Bits >= ch.Type.Bits || logical && in.Type() == ir.I1
	}
	if in.Op.IsCast() {
		return false
	}
	at := slices.IndexFunc(in.Args, ch.has)
	if at < 0 || in.Op == ir.OpStore {
		return true
	}
	if slices.ContainsFunc(in.Args[at+1:], ch.has) {
		return false
	}
	// An extreme that is compared in a wider type needs the other operand to fit its own.
	if wide, ok := in.Args[at].(*ir.Instr); ok && ch.isExtreme() && at < 2 && len(in.Args) >= 2 && (wide.Op == ir.OpZExt || wide.Op == ir.OpSExt) {
		other, computed := in.Args[1-at].(*ir.Instr)
		return computed && other.Op == wide.Op && other.Args[0].Type().Bits <= ch.Type.Bits
	}
	return true
}

// arithmeticOf returns how a step reads the total, or "" if it only passes it on.
func (ch *chain) arithmeticOf(in *ir.Instr) Arithmetic {
	switch in.Op {
	case ir.OpAdd, ir.OpSub, ir.OpMul, ir.OpShl, ir.OpAnd, ir.OpOr, ir.OpXor:
		return modular
	case ir.OpFAdd, ir.OpFSub, ir.OpFMul, ir.OpFDiv, ir.OpFCmp:
		return floating
	case ir.OpICmp, ir.OpCall:
	default:
		return ""
	}
	// A total that is widened with zeros is unsigned, whatever compares it.
	zeroExtended := slices.ContainsFunc(in.Args, func(x ir.Value) bool { return ch.has(x) && x.(*ir.Instr).Op == ir.OpZExt })
	switch name := in.Intrinsic(); {
	case in.Op == ir.OpICmp && !in.Pred.IsSigned() && !in.Pred.IsUnsigned():
		return modular
	case in.Op == ir.OpCall && !in.Type().Scalar().IsInt():
		return floating
	case zeroExtended || in.Op == ir.OpICmp && in.Pred.IsUnsigned() || strings.HasPrefix(name, "llvm.u"):
		return unsigned
	}
	return signed
}

// combines reports whether a use of a running total can be a step of op.
func combines(use ir.Use, op scop.Operator) bool {
	in, extreme := use.User, op == scop.Min || op == scop.Max
	chooses := extreme || op == scop.And || op == scop.Or // by a comparison, or on truth values
	switch in.Op {
	case ir.OpPhi, ir.OpFreeze:
		return true
	case ir.OpSelect:
		return use.Index > 0 || chooses
	case ir.OpICmp, ir.OpFCmp, ir.OpBr:
		return chooses
	case ir.OpAdd, ir.OpFAdd:
		return op == scop.Sum
	case ir.OpSub, ir.OpFSub:
		return op == scop.Sum && use.Index == 0
	case ir.OpMul, ir.OpFMul:
		return op == scop.Product
	case ir.OpFDiv, ir.OpShl:
		return op == scop.Product && use.Index == 0
	case ir.OpAnd:
		return op == scop.And
	case ir.OpOr:
		return op == scop.Or || op == scop.Sum && in.Flags.Has(ir.Disjoint)
	case ir.OpXor:
		return op == scop.Xor
	case ir.OpCall:
		name := in.Callee().Ident()
		return extreme && strings.Contains(name, string(op)) || op == scop.Sum && use.Index == 2 && (strings.Contains(name, "fma") || strings.Contains(name, "fmuladd"))
	}
	return in.Op.IsCast()
}
