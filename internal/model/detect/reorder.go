package detect

import (
	"slices"

	"github.com/polyloop/polyloop/internal/model/reduction"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/scop"
)

// A Reordering says which updates of one element may change places.
type Reordering int

// The reorderings. Each allows more than the one before.
const (
	KeepOrder Reordering = iota
	// SameResult frees the updates of integers, and those of floats whose flags allow it.
	SameResult
	// Reassociate frees all sums and products of floats too.
	Reassociate
)

// allow sets [scop.Access.AnyOrder] on the accesses of an update, if r frees it.
func (r Reordering) allow(s *statement, u reduction.Update, accesses ...*scop.Access) {
	var steps []*ir.Instr
	for _, x := range u.Chain {
		if in, ok := x.(*ir.Instr); ok && s.body.Owns(in) {
			steps = append(steps, in)
		}
	}
	if r == KeepOrder || guardsTests(steps) || u.Variant.Arithmetic == scop.Float && !r.freesFloats(u.Operator, steps) {
		return
	}
	for _, a := range accesses {
		a.AnyOrder = true
	}
	s.code.Reordered = append(s.code.Reordered, steps...)
}

// guardsTests reports whether the old value may decide which further tests run, as in
// "if (x > m && *p) m = x". Another order might then read what the source never does.
func guardsTests(steps []*ir.Instr) bool {
	return slices.ContainsFunc(steps, func(in *ir.Instr) bool { return in.Op == ir.OpBr }) &&
		slices.ContainsFunc(steps, func(in *ir.Instr) bool { return in.Op == ir.OpPhi && len(in.Args) > 2 })
}

// freesFloats reports whether the steps may take another order. That of a minimum
// shows in its NaNs and in the sign of its zeros.
func (r Reordering) freesFloats(operator scop.Operator, steps []*ir.Instr) bool {
	needed := ir.Reassoc
	if operator == scop.Min || operator == scop.Max {
		needed = ir.NNaN | ir.NSZ
	} else if r == Reassociate {
		return true
	}
	return !slices.ContainsFunc(steps, func(in *ir.Instr) bool {
		return slices.Contains([]ir.Op{ir.OpFAdd, ir.OpFSub, ir.OpFMul, ir.OpFCmp, ir.OpCall}, in.Op) && !in.Flags.Has(needed)
	})
}
