package detect

import (
	"slices"

	"github.com/polyloop/polyloop/internal/program/effects"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/scop"
)

// The source of
//
//	for (j = 0; j < m.cols; j++) m.data[j] = 0;
//
// reads m.cols in a statement of its own, and m.data in each iteration. New code has both
// from before the nest. Those reads would only hide the shape of the nest from a
// transformation, but the run-time test still needs them: no write may reach m.

// setIdleAside moves the reads of memory whose values no instance needs to [Region.Idle].
// Statements without any effect go there whole.
func setIdleAside(r *Region) {
	var busy []*scop.Statement
	for _, st := range r.Scop.Statements {
		code := r.Code[st]
		if len(code.Outputs) == 0 && !slices.ContainsFunc(st.Accesses, (*scop.Access).Writes) && !slices.ContainsFunc(code.Instrs, mayWrite) {
			r.Idle = append(r.Idle, st)
			continue
		}
		busy = append(busy, st)
		needed := neededAccesses(code)
		isIdle := func(a *scop.Access) bool { return !a.Array.Scalar() && !needed[a] }
		if slices.ContainsFunc(st.Accesses, isIdle) {
			idle := *st
			idle.Accesses = slices.DeleteFunc(slices.Clone(st.Accesses), func(a *scop.Access) bool { return !isIdle(a) })
			st.Accesses = slices.DeleteFunc(st.Accesses, isIdle)
			r.Idle, r.Code[&idle] = append(r.Idle, &idle), code
		}
	}
	r.Scop.Statements = busy
}

func mayWrite(in *ir.Instr) bool { return effects.Of(in).MayWrite() }

// neededAccesses returns the accesses of the instructions that the writes, branches and outputs of code need.
func neededAccesses(code *Code) map[*scop.Access]bool {
	var pending []ir.Value
	own := map[ir.Value]bool{}
	for _, in := range code.Instrs {
		if own[in] = true; in.Op.IsTerminator() || mayWrite(in) {
			pending = append(pending, in)
		}
	}
	for _, o := range code.Outputs {
		pending = append(pending, o.Value)
	}
	needed := map[*scop.Access]bool{}
	for ; len(pending) > 0; pending = pending[1:] {
		if !own[pending[0]] {
			continue
		}
		in := pending[0].(*ir.Instr)
		own[in], pending = false, append(pending, operands(code.Addressed, in)...)
		for _, a := range code.Accesses[in] {
			needed[a] = true
		}
	}
	return needed
}
