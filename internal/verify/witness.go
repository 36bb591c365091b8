package verify

import (
	"slices"

	"github.com/polyloop/polyloop/internal/model/detect"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/polyhedral/dependence"
	"github.com/polyloop/polyloop/scop"
)

// confirmWitness checks a witness in a trace that has its parameters.
func (c *comparison) confirmWitness(l *detect.Loop, w *dependence.Witness) *Mismatch {
	loop, exact := c.natural[l], c.byName != nil
	// A scalar has no address, so only a value that passes between iterations shows its flow.
	flows := w.Kind == dependence.Flow && slices.ContainsFunc(c.carriedUses, func(h carriedUse) bool { return h.to.loop == loop })
	switch {
	case exact:
		if m := c.checkWitness(l, w); m != nil {
			return m
		}
	case c.comparable:
		return nil // the run breaks what the model assumes
	case !w.Array.Scalar() && !c.meet(loop, w):
		if c.overlap(c.Scop.Disjoint) != nil {
			return nil
		}
		return &Mismatch{Kind: NoMeeting, Dependence: w.Kind, Access: Access{Array: w.Array}}
	}
	c.confirmed[l] = c.confirmed[l] || !w.Array.Scalar() || flows || exact && w.Kind != dependence.Flow
	return nil
}

// meet reports whether the statements of a witness touch one byte of its array as
// it says, in two iterations of one execution of the loop.
func (c *comparison) meet(loop *ir.Loop, w *dependence.Witness) bool {
	type place struct {
		execution *iteration
		cell
	}
	first, granule := map[place]*iteration{}, c.granule()
	for _, e := range c.events {
		it := e.during.of(loop)
		if it == nil || !slices.Contains(c.arraysOf(e), w.Array) {
			continue
		}
		for address := range e.pieces(granule) {
			at := place{it.first, cell{e.lifetime, address}}
			if first[at] != nil && first[at] != it && c.owner[e.instr] == w.Target.Statement && e.write == (w.Kind != dependence.Flow) {
				return true
			}
			if first[at] == nil && c.owner[e.instr] == w.Source.Statement && e.write == (w.Kind != dependence.Anti) {
				first[at] = it
			}
		}
	}
	return false
}

// checkWitness wants two instances that run in different iterations of the loop,
// in this order, and touch the element as the witness says, within one lifetime of its object.
func (c *comparison) checkWitness(l *detect.Loop, w *dependence.Witness) *Mismatch {
	var ends [2]*instance
	var lifetimes [2][]int
	writes := [2]bool{w.Kind != dependence.Anti, w.Kind != dependence.Flow}
	for i, end := range []dependence.Instance{w.Source, w.Target} {
		in := c.byName[key(end.Statement, end.Counters)]
		if in == nil {
			return &Mismatch{Kind: AbsentInstance, First: end}
		}
		touches := slices.ContainsFunc(in.statement.Accesses, func(a *scop.Access) bool { return a.Array == w.Array && a.Writes() == writes[i] })
		if !w.Array.Scalar() {
			lifetimes[i] = in.lifetimes(c.reaches(writes[i], w.Array, w.Element))
			touches = len(lifetimes[i]) > 0
		}
		if ends[i] = in; !touches {
			return &Mismatch{Kind: AbsentAccess, First: end, Access: Access{Write: writes[i], Array: w.Array, Subscripts: w.Element}}
		}
	}
	source, target, depth := ends[0], ends[1], l.Model.Depth
	carried := source.statement.In(l.Model) && target.statement.In(l.Model) &&
		comparePoints(source.point[:depth], target.point[:depth]) == 0 && source.point[depth].Cmp(target.point[depth]) != 0
	if source.ran != nil && target.ran != nil {
		from, _ := carrier(source.ran.during, target.ran.during)
		carried = carried && from != nil && from.loop == c.natural[l]
	}
	if !carried || compareDates(source, target) >= 0 {
		return &Mismatch{Kind: NotCarried, First: w.Source, Second: w.Target}
	}
	if !w.Array.Scalar() && !slices.ContainsFunc(lifetimes[0], func(lifetime int) bool { return slices.Contains(lifetimes[1], lifetime) }) {
		return &Mismatch{Kind: SeparateLifetimes, First: w.Source, Second: w.Target, Access: Access{Array: w.Array}}
	}
	return nil
}

// lifetimes returns, for each event of an instance that passes a test, which lifetime of its object it touches.
func (in *instance) lifetimes(test func(*event) bool) []int {
	if in.ran == nil {
		return nil
	}
	var lifetimes []int
	for _, e := range in.ran.events {
		if test(e) {
			lifetimes = append(lifetimes, e.lifetime)
		}
	}
	return lifetimes
}
