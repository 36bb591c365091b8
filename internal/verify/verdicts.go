package verify

import (
	"fmt"
	"slices"
	"strings"

	"github.com/polyloop/polyloop/internal/algebra"
	"github.com/polyloop/polyloop/internal/detect"
	"github.com/polyloop/polyloop/internal/validator"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/polyhedral/dependence"
	"github.com/polyloop/polyloop/scop"
)

// checkVerdicts holds the verdicts against the iterations that the code made.
func (c *comparison) checkVerdicts() error {
	for _, l := range c.loops {
		f, loop := c.Function.Findings[l], c.natural[l]
		switch {
		case f.Verdict == dependence.Parallel || f.Verdict == dependence.Reduction:
			if err := c.independent(loop, f); err != nil {
				return fmt.Errorf("%s is called %s, and yet %w", loopName(l), f.Verdict, err)
			}
			c.confirmed[l] = c.confirmed[l] || c.repeated[loop]
		case f.ParallelWhen != nil && c.holds(*f.ParallelWhen, nil):
			if err := c.independent(loop, &dependence.Finding{Reloaded: f.Reloaded}); err != nil {
				return fmt.Errorf("%s is called parallel when %s, and yet %w", loopName(l), algebra.Spell(*f.ParallelWhen), err)
			}
		}
		if f.Witness != nil && !slices.ContainsFunc(c.Scop.Parameters, func(p scop.Parameter) bool {
			return f.Witness.Parameters[p.Name].Cmp(c.params[p.Name]) != 0
		}) {
			if err := c.checkWitness(l, f.Witness); err != nil {
				return fmt.Errorf("the witness of %s is wrong: %w", loopName(l), err)
			}
			c.confirmed[l] = true
		}
	}
	return nil
}

// independent wants the iterations of a loop to meet only in the given updates.
func (c *comparison) independent(loop *ir.Loop, f *dependence.Finding) error {
	for _, h := range c.handovers {
		if h.to.loop == loop && (len(f.Reloaded) == 0 || !onlyLoaded(h.value, loop)) && !c.isTotal(h.value, loop, f) {
			return fmt.Errorf("iteration %d uses the %s of iteration %d", h.to.index+1, validator.NameOf(h.value), h.from.index+1)
		}
	}
	type place struct {
		execution *iteration
		address   int64
	}
	// An instruction's first event at a place conflicts with whatever its later ones do.
	earlier, granule, operators := map[place][]*event{}, c.granule(), map[*ir.Instr]scop.Operator{}
	operator := func(e *event) scop.Operator {
		if _, ok := operators[e.instr]; !ok {
			operators[e.instr] = c.operatorOf(e, loop, f)
		}
		return operators[e.instr]
	}
	for _, e := range c.events {
		it := e.during.of(loop)
		if it == nil {
			continue
		}
		for address := range e.pieces(granule) {
			at := place{it.first, address}
			for _, d := range earlier[at] {
				if (d.write || e.write) && d.during.of(loop) != it && (operator(e) == "" || operator(d) != operator(e)) {
					return fmt.Errorf("%s %s, which %s %s", d.instance, c.describe(d), e.instance, strings.TrimSpace(verb(e.write)))
				}
			}
			if !slices.ContainsFunc(earlier[at], func(d *event) bool { return d.instr == e.instr && d.write == e.write }) {
				earlier[at] = append(earlier[at], e)
			}
		}
	}
	return nil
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

// isTotal reports whether a value is the running total of one of f's scalar updates.
func (c *comparison) isTotal(value *ir.Instr, loop *ir.Loop, f *dependence.Finding) bool {
	for access, op := range f.Commuting {
		if access.Array.Scalar && states(f, op) && c.accumulates(value, loop, op, f) {
			return true
		}
	}
	return false
}

// operatorOf returns the operator of the update that an event is part of, or "".
func (c *comparison) operatorOf(e *event, loop *ir.Loop, f *dependence.Finding) scop.Operator {
	op := f.Commuting[e.access]
	if op == "" || e.access.Reduction != "" && e.access.Reduction != op || !states(f, op) ||
		!e.write && !c.accumulates(e.instr, loop, op, f) {
		return ""
	}
	return op
}

// accumulates reports whether, within a loop, a running total flows only through
// one operator, and into no memory but that of an update.
func (r *region) accumulates(total *ir.Instr, loop *ir.Loop, op scop.Operator, f *dependence.Finding) bool {
	seen := map[*ir.Instr]bool{total: true}
	for pending := []*ir.Instr{total}; len(pending) > 0; pending = pending[1:] {
		for _, use := range pending[0].Uses() {
			switch in := use.User; {
			case !loop.Contains(in.Block) || !r.live[in]:
			case in.Op == ir.OpStore:
				if use.Index != 0 || !slices.ContainsFunc(r.Code[r.owner[in]].Accesses[in], func(a *scop.Access) bool {
					return total.Op == ir.OpLoad && a.Reduction == op || a.Twin != nil && f.Commuting[a] == op
				}) {
					return false
				}
			case !combines(use, op):
				return false
			case !seen[in]:
				seen[in], pending = true, append(pending, in)
			}
		}
	}
	return true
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

// checkWitness wants two instances that run in different iterations of the loop,
// in this order, and touch the element as the witness says.
func (c *comparison) checkWitness(l *detect.Loop, w *dependence.Witness) error {
	var ends [2]*instance
	writes := [2]bool{w.Kind != dependence.Anti, w.Kind != dependence.Flow}
	for i, end := range []dependence.Instance{w.Source, w.Target} {
		in := c.byName[key(end.Statement, end.Counters)]
		if in == nil {
			return fmt.Errorf("%s does not run", &instance{statement: end.Statement, point: end.Counters})
		}
		touches := slices.ContainsFunc(in.statement.Accesses, func(a *scop.Access) bool { return a.Array == w.Array && a.Writes() == writes[i] })
		if !w.Array.Scalar {
			touches = in.ran != nil && slices.ContainsFunc(in.ran.events, c.reaches(writes[i], w.Array, w.Element))
		}
		if ends[i] = in; !touches {
			return fmt.Errorf("%s never %s%s", in, verb(writes[i]), spell(w.Array, w.Element))
		}
	}
	source, target, depth := ends[0], ends[1], l.Model.Depth
	carried := source.statement.In(l.Model) && target.statement.In(l.Model) &&
		comparePoints(source.point[:depth], target.point[:depth]) == 0 && source.point[depth].Cmp(target.point[depth]) != 0
	if source.ran != nil && target.ran != nil {
		from, _ := parting(source.ran.during, target.ran.during)
		carried = carried && from != nil && from.loop == c.natural[l]
	}
	if !carried || compareDates(source, target) >= 0 {
		return fmt.Errorf("%s is in no earlier iteration than %s", source, target)
	}
	return nil
}

// states reports whether f names op as the operator of an update.
func states(f *dependence.Finding, op scop.Operator) bool {
	return slices.ContainsFunc(f.Updates, func(u dependence.Update) bool { return u.Operator == op })
}
