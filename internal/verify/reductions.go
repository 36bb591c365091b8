package verify

import (
	"cmp"
	"slices"

	"github.com/polyloop/polyloop/internal/verify/interp"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/polyhedral/dependence"
	"github.com/polyloop/polyloop/scop"
)

// A finding only names the accesses that it takes for updates, and their
// operator. Whether they are such, and commute, is read from the code that ran.

// A reductionCheck judges the updates that a finding claims for one loop.
type reductionCheck struct {
	*comparison
	loop    *ir.Loop
	finding *dependence.Finding
	chains  map[chainKey]*chain
	// lastRead has the latest read of each address that is part of an update.
	lastRead map[int64]*event
	// firstCopy has the first event of each store that copies a running total, by execution of the loop.
	firstCopy map[copyKey]*event
}

type chainKey struct {
	total    *ir.Instr
	operator scop.Operator
}

type copyKey struct {
	store     *ir.Instr
	execution *iteration
}

func newReductionCheck(c *comparison, loop *ir.Loop, f *dependence.Finding) *reductionCheck {
	return &reductionCheck{c, loop, f, map[chainKey]*chain{}, map[int64]*event{}, map[copyKey]*event{}}
}

// claimed returns the operator of the update that an access is said to be part of, or "".
func (a *reductionCheck) claimed(access *scop.Access) scop.Operator {
	op := a.finding.Commuting[access]
	if !slices.ContainsFunc(a.finding.Updates, func(u dependence.Update) bool { return u.Operator == op }) {
		return ""
	}
	return op
}

// claims reports whether a load or a store is said to be part of an update by op.
func (a *reductionCheck) claims(in *ir.Instr, op scop.Operator) bool {
	s := a.owner[in]
	return s != nil && slices.ContainsFunc(a.Code[s].Accesses[in], func(access *scop.Access) bool { return a.claimed(access) == op })
}

// checkTotal wants a value that one iteration hands to another to be the running total of a claimed update.
func (a *reductionCheck) checkTotal(h carriedUse) *Mismatch {
	m := &Mismatch{Kind: CarriedValue, Instr: h.value, Counts: [2]int{h.to.index + 1, h.from.index + 1}}
	for _, u := range a.finding.Updates {
		if ch := a.chain(h.value, u.Operator); ch != nil && a.claimsScalar(u.Operator) {
			if m = a.checkMonotone(ch); m == nil {
				break
			}
		}
	}
	return m
}

func (a *reductionCheck) claimsScalar(op scop.Operator) bool {
	for access, claimed := range a.finding.Commuting {
		if access.Array.Scalar() && claimed == op {
			return true
		}
	}
	return false
}

// checkMonotone holds the values that a scalar total took against its operation.
func (a *reductionCheck) checkMonotone(ch *chain) *Mismatch {
	for _, phi := range a.loop.Header.Phis() {
		values := a.carried[phi]
		for i, now := range values {
			if ch.steps[phi] && now.during.index > 0 && !ch.admits(values[i-1].value, now.value) {
				return &Mismatch{Kind: ScalarNotMonotone, Instr: phi, Counts: [2]int{now.during.index},
					Values: [2]interp.Value{values[i-1].value, now.value}, Operations: [2]Operation{ch.Operation}}
			}
		}
	}
	return nil
}

// operationOf returns that of the update which an event is part of. It must be
// given the loop's events in order, and fails on a claimed write that is no update.
func (a *reductionCheck) operationOf(e *event) (Operation, *Mismatch) {
	op, it := a.claimed(e.access), e.during.of(a.loop)
	if op == "" {
		return Operation{}, nil
	}
	if !e.write {
		ch := a.chain(e.instr, op)
		if ch == nil {
			return Operation{}, nil
		}
		a.lastRead[e.address] = e
		return ch.Operation, nil
	}
	if read := a.lastRead[e.address]; read != nil && read.during.of(a.loop) == it && read.value.Type == e.value.Type {
		if ch := a.chain(read.instr, op); ch != nil && ch.steps[e.instr] {
			if !ch.admits(read.value, e.value) {
				return Operation{}, &Mismatch{Kind: NotMonotone, First: e.instance.ref(), Access: a.accessOf(e),
					Values: [2]interp.Value{read.value, e.value}, Operations: [2]Operation{ch.Operation}}
			}
			return ch.Operation, nil
		}
	}
	for _, phi := range a.loop.Header.Phis() {
		if ch := a.chain(phi, op); ch != nil && ch.steps[e.instr] {
			key := copyKey{e.instr, it.first}
			if a.firstCopy[key] = cmp.Or(a.firstCopy[key], e); a.firstCopy[key].address != e.address {
				return Operation{}, &Mismatch{Kind: PartialTotal, First: a.firstCopy[key].instance.ref(), Access: a.accessOf(a.firstCopy[key])}
			}
			copied := ch.Operation
			copied.holder = phi
			return copied, nil
		}
	}
	return Operation{}, &Mismatch{Kind: NoUpdate, First: e.instance.ref(), Access: a.accessOf(e), Operations: [2]Operation{{Operator: op}}}
}
