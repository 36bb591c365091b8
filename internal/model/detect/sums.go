package detect

import (
	"slices"

	"github.com/polyloop/polyloop/internal/program/effects"
	"github.com/polyloop/polyloop/ir"
)

// A sum in a scalar ends with no store, so it would share the statement of the next one:
//
//	s += a[i][j] * x[j];
//	z[j] += a[i][j] * y[i];
//
// It gets a statement of its own, so that each of the two can have its own loops. The models that
// reports show keep one statement, since stored schedules name theirs.

// splitSums moves each running sum that the store at the end of d does not need into a draft before d.
func (k *cutter) splitSums(d *draft) {
	if k.onData || len(d.branches) > 0 || len(d.blocks) != 1 || d.instrs[len(d.instrs)-1].Op != ir.OpStore ||
		slices.ContainsFunc(d.instrs[:len(d.instrs)-1], writes) {
		return
	}
	for _, in := range slices.Clone(d.instrs) {
		if !k.isRunningSum(in) {
			continue
		}
		own := k.privateTo(in, d)
		if own == nil {
			continue
		}
		sum := &draft{domain: d.domain, loop: d.loop, block: d.block}
		k.add(sum, slices.DeleteFunc(slices.Clone(d.instrs), func(x *ir.Instr) bool { return !own[x] })...)
		d.instrs = slices.DeleteFunc(d.instrs, func(x *ir.Instr) bool { return own[x] })
		k.result.drafts = slices.Insert(k.result.drafts, slices.Index(k.result.drafts, d), sum)
	}
}

// isRunningSum reports whether in updates a floating-point phi, and only that phi takes the result.
func (k *cutter) isRunningSum(in *ir.Instr) bool {
	if in.Type() != ir.Double && in.Type() != ir.Float || !effects.IsPure(in) || len(in.Uses()) != 1 {
		return false
	}
	phi := in.Uses()[0].User
	return phi.Op == ir.OpPhi && slices.Contains(in.Args, ir.Value(phi)) &&
		!slices.ContainsFunc(phi.Uses(), func(u ir.Use) bool { return u.User != in && u.User.Block == in.Block })
}

// privateTo returns x and the instructions of d that it needs, or nil if others need one of those too.
func (k *cutter) privateTo(x *ir.Instr, d *draft) map[*ir.Instr]bool {
	own := map[*ir.Instr]bool{x: true}
	for _, in := range slices.Backward(d.instrs) {
		k.e.Spend(int64(1 + len(in.Uses())))
		if in == x || !slices.ContainsFunc(in.Uses(), func(u ir.Use) bool { return own[u.User] }) {
			continue
		}
		if slices.ContainsFunc(in.Uses(), func(u ir.Use) bool { return !own[u.User] }) {
			return nil
		}
		own[in] = true
	}
	return own
}
