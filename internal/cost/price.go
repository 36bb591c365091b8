package cost

import (
	"math"
	"slices"
)

// maskedGather is the loads that one lane of a gather under a mask is worth.
const maskedGather = 4

// subscriptWork is the instructions that a remainder by a constant or a choice of pieces takes.
const subscriptWork = 4

// misprediction is the mean time that a branch on data loses. The source gets the benefit of the doubt.
const misprediction = 4

// plain returns the demand of the code as it stands, and the number of values that stay in registers.
func (a *analysis) plain() (d demand, kept, totals float64) {
	for _, p := range a.parts {
		if p.lanes > 1 {
			p.divider, d.vectorBytes = p.laneDivider*float64(p.lanes), max(d.vectorBytes, p.lanes*p.bytes)
		}
		d.add(p.load)
	}
	for _, u := range a.uses {
		r := u.reference()
		switch {
		case u.stays() && r.write:
			totals++
		case u.stays() && !a.writes(u.elements[u.access]):
			kept++
		case u.stays() || r.inRegister:
		case u.lanes > 1 && (r.gathered || u.isConditional() && u.across[u.access] != 0):
			d.loads += maskedGather * float64(u.lanes)
		case u.lanes == 1:
			d.move(r.write, 1, 1, 1)
		case a.run.hasPanel() && !r.write:
			d.loads++
		case a.neighbours(u) > 0:
			d.transpose(u.lanes, a.neighbours(u))
		default:
			d.move(r.write, u.lanes, u.across[u.access], a.filled(u, u.across[u.access]))
		}
		if !u.steady || a.isNew && u.choices[u.access] == elementChoice {
			d.others += subscriptWork
		}
	}
	for _, x := range a.trace[0] {
		if !a.isNew {
			d.serial += integerDivision * x.remainders
		} else if x.conditional != 0 && (x.lanes == 1 || !a.machine.Masks) {
			d.serial += misprediction * float64(x.lanes)
		}
	}
	d.others += 2 * a.tests
	const scratch = 2 // the registers for operands
	spare := float64(a.machine.Registers - scratch)
	d.loads += max(0, kept+totals-spare)
	d.stores += max(0, totals-spare)
	return d, kept, totals
}

// scatteredTotals returns the time to load and store the totals whose lanes are no neighbours.
func (a *analysis) scatteredTotals() (time float64) {
	const perLane = 4
	for _, u := range a.uses {
		if r := u.reference(); u.stays() && r.write && !r.inRegister && u.lanes > 1 && u.across[u.access] != 1 {
			time += perLane * float64(u.lanes)
		}
	}
	return time
}

// finishStep is the time of one step of a sum across lanes. In the source, the next loop may hide its latency.
func (a *analysis) finishStep() float64 {
	if a.isNew {
		return a.machine.FloatLatency
	}
	return 1
}

// gathers returns the time for each lane of the gathers that LLVM may make of a new parallel loop's
// loads across rows. It overrates them, and on some processors they are slower than single loads.
func (a *analysis) gathers() (time float64) {
	const perLane, farthest = 1.5, 8
	if !a.isNew || !a.machine.Gathers || !a.run.innermost.parallel {
		return 0
	}
	for _, u := range a.uses {
		if !u.reference().inRegister && max(u.stride, -u.stride) > farthest {
			time += perLane
		}
	}
	return time
}

// masking returns the times of [kernel.masked] and [kernel.maskedEntry]. Where the machine has no
// mask for an element, each lane gets a branch.
func (a *analysis) masking() (each, entry float64) {
	const perLane = 2
	for _, u := range a.uses {
		r := u.reference()
		if u.lanes == 1 || r.inRegister || u.across[u.access] == 0 || a.machine.ByteMasks || a.machine.Masks && r.array.ElementBytes >= 4 {
			continue
		}
		if u.stays() {
			entry += perLane * float64(u.lanes)
		} else {
			each += perLane * float64(u.lanes)
		}
	}
	return each, entry
}

// wide returns the demand of so many iterations as vectors, or false if LLVM makes none.
func (a *analysis) wide(lanes int64) (d demand, ok bool) {
	d.vectorBytes = a.machine.PreferredBytes
	for _, p := range a.parts {
		p.divider = p.laneDivider * float64(lanes)
		for range p.lanes {
			d.add(p.load)
		}
	}
	for _, u := range a.uses {
		r, stride := u.reference(), u.stride
		switch {
		case a.isNew && u.isConditional() && (stride != 1 || !u.steady || !a.machine.Masks):
			return d, false
		case r.inRegister || u.stays():
			continue
		case r.gathered && !a.isNew && u.Accesses[u.access].Indirect == nil:
			stride = 1 // LLVM may see what the model does not
		case r.write && (r.gathered || !u.steady):
			return d, false
		case r.gathered || !u.steady:
			stride, d.others = math.MaxInt32, d.others+subscriptWork
		}
		for range u.lanes {
			d.move(r.write, lanes, stride, min(1, float64(u.lanes)*a.filled(u, stride)))
		}
	}
	guarded := a.tests > 0 || !a.isNew && slices.ContainsFunc(a.trace[0], func(x instance) bool { return x.guarded })
	if guarded {
		d.others, d.stores = d.others+subscriptWork, 2*d.stores
	}
	divides := !a.isNew && slices.ContainsFunc(a.trace[0], func(x instance) bool { return x.remainders > 0 })
	checks := slices.ContainsFunc(a.trace[0], func(x instance) bool { return x.checksRoot && (!a.isNew || x.keepsCheck) })
	return d, d.serial == 0 && !checks && !divides && (!guarded || a.machine.Masks)
}

func (a *analysis) kernel() *kernel {
	m, k, bytes := a.machine, &kernel{lanes: 1}, int64(1)
	for _, x := range a.trace[0] {
		k.instances, bytes = k.instances+float64(x.lanes), max(bytes, x.bytes)
	}
	d, kept, totals := a.plain()
	carried := a.trace.recurrence(a.run.reassociate)
	k.plain, k.entry = d.body(m), (kept+totals)/m.Loads+totals/m.Stores+a.scatteredTotals()
	if k.plain.latency = carried.latency; carried.sums && !carried.ordered {
		k.plain.latency /= interleaved
	}
	// Wider vectors than LLVM prefers gain too little in its loops to count on, since their accesses split lines.
	lanes := m.PreferredBytes / bytes
	k.masked, k.maskedEntry = a.masking()
	// Package emit keeps LLVM from vectorising a block of sums along the sum.
	block := a.isNew && totals > 1 && !a.run.reassociate
	if d, ok := a.wide(lanes); ok && a.run.innermost != nil && !carried.ordered && !block && lanes > 1 {
		wide := d.body(m)
		wide.latency = carried.latency / interleaved
		gathers := a.gathers() * float64(lanes)
		if wide.busy += gathers; gathers > 0 || max(wide.busy, wide.latency) < float64(lanes)*max(k.plain.busy, k.plain.latency) {
			k.wide, k.lanes, k.finish = wide, float64(lanes), totals*math.Log2(float64(lanes))*a.finishStep()
		}
	}
	k.ideal = a.ideal(k, bytes)
	return k
}

// ideal returns the least time of an iteration. A loop with no other around it keeps its recurrence.
func (a *analysis) ideal(k *kernel, bytes int64) float64 {
	m, lanes := a.machine, float64(max(1, a.machine.VectorBytes/bytes))
	regular := !slices.ContainsFunc(a.uses, func(u use) bool { return !u.steady })
	if len(a.run.around) <= 1 && regular && a.tests == 0 && len(a.trace[0]) == 1 && !a.trace[0][0].guarded && !a.trace[0][0].checksRoot {
		if k.lanes > 1 {
			return k.wide.busy / k.lanes
		}
		return max(k.plain.busy, k.plain.latency)
	}
	var all load
	for _, p := range a.parts {
		for range p.lanes {
			all.add(p.load)
		}
	}
	return max((all.floats+all.others+1)/m.FloatUnits/lanes, all.laneDivider, all.serial)
}
