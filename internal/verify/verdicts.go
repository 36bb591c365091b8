package verify

import (
	"slices"

	"github.com/polyloop/polyloop/internal/model/detect"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/polyhedral/dependence"
	"github.com/polyloop/polyloop/scop"
)

// checkVerdicts holds the verdicts against the iterations that the code made.
func (c *comparison) checkVerdicts() *Mismatch {
	for _, l := range c.loops {
		f, loop := c.Function.Findings[l], c.natural[l]
		switch {
		case f.Verdict.Independent() && !c.skips(c.unmetPremise(loop, f)):
			if m := c.independent(l, f); m != nil {
				return m.refutes(Verdict, l, f)
			}
			c.confirmed[l] = c.confirmed[l] || c.repeated[loop]
		case f.ParallelWhen != nil && c.holds(*f.ParallelWhen, nil) && c.unmetPremise(loop, f) == nil:
			if m := c.independent(l, &dependence.Finding{Classes: f.Classes, Private: f.Private, Reloaded: f.Reloaded}); m != nil {
				return m.refutes(ParallelWhen, l, f)
			}
		}
		if f.Witness != nil && !slices.ContainsFunc(c.Scop.Parameters, func(p scop.Parameter) bool {
			return f.Witness.Parameters[p.Name].Cmp(c.params[p.Name]) != 0
		}) {
			if m := c.confirmWitness(l, f.Witness); m != nil {
				return m.refutes(Witness, l, f)
			}
		}
	}
	return nil
}

func (m *Mismatch) refutes(part Part, l *detect.Loop, f *dependence.Finding) *Mismatch {
	m.Claim = &Claim{part, l, f}
	return m
}

// independent wants the iterations of a loop to meet only in updates that commute.
func (c *comparison) independent(l *detect.Loop, f *dependence.Finding) *Mismatch {
	loop := c.natural[l]
	updates, private := newReductionCheck(c, loop, f), newPrivacyCheck(c, l, f)
	for _, h := range c.carriedUses {
		if h.to.loop == loop && !c.inUnchanged(h.value, f) && (len(f.Reloaded) == 0 || !onlyLoaded(h.value, loop)) {
			if m := updates.checkTotal(h); m != nil {
				return m
			}
		}
	}
	type place struct {
		execution *iteration
		lifetime  int
		address   int64
	}
	type use struct {
		*event
		operation Operation
	}
	// An instruction's first event at a place conflicts with whatever its later ones do.
	earlier, granule := map[place][]use{}, c.granule()
	for _, e := range c.events {
		it := e.during.of(loop)
		if it == nil {
			continue
		}
		if own, m := private.admit(e, it, granule); m != nil {
			return m
		} else if own {
			continue
		}
		op, m := updates.operationOf(e)
		if m != nil {
			return m
		}
		for address := range e.pieces(granule) {
			at := place{it.first, e.lifetime, address}
			for _, d := range earlier[at] {
				switch {
				case !d.write && !e.write || d.during.of(loop) == it:
				case op.Operator == "" || d.operation.Operator == "":
					return &Mismatch{Kind: Conflict, First: d.instance.ref(), Access: c.accessOf(d.event), Second: e.instance.ref(), Other: c.accessOf(e),
						Counts: [2]int{d.during.of(loop).index + 1, it.index + 1}}
				case op != d.operation || d.address != e.address:
					return &Mismatch{Kind: NotCommuting, First: d.instance.ref(), Second: e.instance.ref(),
						Access: c.accessOf(d.event), Operations: [2]Operation{d.operation, op}}
				}
			}
			if !slices.ContainsFunc(earlier[at], func(d use) bool {
				return d.instr == e.instr && d.write == e.write && d.address == e.address
			}) {
				earlier[at] = append(earlier[at], use{e, op})
			}
		}
	}
	return private.checkAfterwards()
}

// inUnchanged reports whether a value is that of a scalar which the loop only hands on.
func (c *comparison) inUnchanged(value *ir.Instr, f *dependence.Finding) bool {
	return slices.ContainsFunc(f.Classes.Variables, func(class dependence.Class) bool {
		return class.Sharing == dependence.Unchanged && slices.ContainsFunc(c.Scop.Statements, func(s *scop.Statement) bool {
			return c.Code[s].Inputs[value] == class.Array
		})
	})
}

// onlyLoaded reports whether, within a loop, a value is only ever copied from loads.
func onlyLoaded(value *ir.Instr, loop *ir.Loop) bool {
	seen := []*ir.Instr{value}
	for i := 0; i < len(seen); i++ {
		if seen[i].Op == ir.OpLoad {
			continue
		}
		if seen[i].Op != ir.OpPhi {
			return false
		}
		for _, arg := range seen[i].Args {
			if loop.Defines(arg) && !slices.Contains(seen, arg.(*ir.Instr)) {
				seen = append(seen, arg.(*ir.Instr))
			}
		}
	}
	return true
}
