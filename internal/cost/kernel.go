package cost

import (
	"math"
	"slices"
)

// A kernel is the time of a run on the core, with its data in the nearest cache.
type kernel struct {
	// instances counts those of one iteration.
	instances float64
	// plain is the code as it stands, and wide that which LLVM's loop vectoriser makes, if lanes > 1.
	plain, wide body
	lanes       float64
	// entry is the time to fill and spill the registers that the loop keeps, and finish that to sum across lanes.
	entry, finish float64
	// masked is what an iteration, and maskedEntry what the loop, pays more where a mask cuts its vectors.
	masked, maskedEntry float64
	// ideal is the least time of an iteration in any order.
	ideal float64
}

// A body is one iteration of a loop.
type body struct {
	instructions float64
	// busy is the time for which the busiest unit works, and latency that of the longest chain.
	busy, latency float64
}

// time returns that of some iterations. The chains of a short loop overlap with those of its next run.
func (b body) time(m *Machine, trips float64) float64 {
	const mostOverlapping = 8
	overlap := min(max(1, m.Window/(trips*b.instructions+loopInstructions)), mostOverlapping)
	return trips * max(b.busy, b.latency/overlap)
}

const (
	// loopInstructions start a loop and leave it, and take loopEntry cycles.
	loopInstructions, loopEntry = 12, 4
	// narrowest is the most lanes of the loop that takes the iterations which wide vectors leave.
	narrowest = 8
	// interleaved is the number of vectors that LLVM's loops take side by side.
	interleaved = 4
)

// time returns that of a loop with the kernel as its body.
func (k *kernel) time(m *Machine, trips float64) float64 {
	time := loopEntry + k.entry
	if rest := math.Mod(trips, min(k.lanes, narrowest)); k.lanes > 1 && rest < trips {
		vectors := math.Floor(trips/k.lanes) + math.Floor(math.Mod(trips, k.lanes)/narrowest)
		time, trips = time+k.finish+k.wide.time(m, vectors), rest
	}
	return time + k.plain.time(m, trips)
}

// A demand is what one iteration asks of the core.
type demand struct {
	load
	// loads and stores count instructions, and shuffles those that move values between lanes.
	loads, stores, shuffles float64
	// vectorBytes is the width of its widest vector.
	vectorBytes int64
}

func (d demand) body(m *Machine) body {
	b := body{instructions: d.floats + d.others + d.shuffles + d.loads/2 + d.stores + 2*d.serial + 1} // half the loads merge with their use
	arithmetic, split := d.floats/m.FloatUnits, 1.0
	if d.vectorBytes > 0 {
		units := m.FloatUnits + 1
		if d.vectorBytes == m.Line { // the widest vectors join two units
			units = m.FloatUnits
		}
		arithmetic = max(arithmetic, (d.floats+d.others+d.shuffles)/units, d.shuffles)
		split += float64(d.vectorBytes) / float64(m.Line) // an unaligned access may need two lines
	}
	b.busy = max(b.instructions/m.Issued, arithmetic, split*d.loads/m.Loads, split*d.stores/m.Stores, d.divider, d.serial)
	return b
}

// move adds one access to vectors whose lanes lie a stride apart. Filled is the share of the
// elements between them that other accesses take.
func (d *demand) move(write bool, lanes, stride int64, filled float64) {
	const longestInterleaved = 8
	count := &d.loads
	if write {
		count = &d.stores
	}
	switch {
	case lanes == 1 || stride == 0 || stride == 1:
		*count++
	case stride == -1:
		*count, d.shuffles = *count+1, d.shuffles+1
	case stride > 1 && stride <= longestInterleaved && (!write || filled >= 1):
		*count, d.shuffles = *count+1/filled, d.shuffles+1/filled
	default: // lane by lane
		*count, d.shuffles, d.others = *count+float64(lanes), d.shuffles+float64(lanes)/2, d.others+float64(lanes)
	}
}

// A use is an access of the first iteration whose element no earlier one has brought.
type use struct {
	instance
	access int
	stride int64
	steady bool
}

func (u use) reference() *reference { return u.references[u.access] }
func (u use) isConditional() bool   { return u.conditional>>min(u.access, 63)&1 == 1 }
func (u use) stays() bool           { return u.steady && u.stride == 0 && !u.reference().gathered }

// An analysis makes the kernel of one run.
type analysis struct {
	*Program
	machine *Machine
	run     *run
	trace   trace
	uses    []use
	// parts has the operations of one iteration, without those that are shared or the same in all.
	parts []instancePart
	tests float64
}

type instancePart struct {
	load
	lanes, bytes int64
}

// kernelOf traces r at a point.
func (p *Program) kernelOf(r *run, at point) *kernel {
	m := &p.model.Machine
	t := &tracer{at: slices.Clone(at), parameters: len(p.model.slots), vectorBytes: p.vectorBytes()}
	a := &analysis{Program: p, machine: m, run: r, trace: trace{t.iteration(r.body)}}
	if l := r.innermost; l != nil {
		const fewest, most, instances = 3, 9, 96 // the iterations to trace, and about their size
		for range min(max(instances/max(1, len(a.trace[0])), fewest), most) - 1 {
			t.at[l.slot] += l.stride
			a.trace = append(a.trace, t.iteration(r.body))
		}
	}
	a.tests = t.tests / float64(len(a.trace))
	// Where tests select the instances, the fullest iteration stands for all.
	fullest := slices.MaxFunc(a.trace, func(x, y []instance) int { return len(x) - len(y) })
	if len(fullest) > len(a.trace[0]) {
		a.trace[0] = fullest
	}
	p.model.e.Spend(int64(40 * len(a.trace) * len(fullest)))
	a.findUses()
	a.findParts()
	return a.kernel()
}

func (p *Program) vectorBytes() int64 {
	if p.isNew {
		return p.model.Machine.VectorBytes
	}
	return p.model.Machine.PreferredBytes
}

func (a *analysis) findUses() {
	known, stored := map[element]bool{}, map[element]bool{}
	for at, x := range a.trace[0] {
		for i, e := range x.elements {
			r := x.references[i]
			if !r.gathered && (r.write && stored[e] || !r.write && known[e]) {
				continue
			}
			known[e], stored[e] = true, stored[e] || r.write
			u := use{instance: x, access: i}
			u.stride, u.steady = a.trace.stride(at, i)
			u.steady = u.steady && !a.changesPiece(x, i)
			a.uses = append(a.uses, u)
		}
	}
}

// changesPiece reports whether an access must choose its piece in each iteration.
func (a *analysis) changesPiece(x instance, access int) bool {
	r := x.references[access]
	if len(r.pieces) < 2 || a.run.innermost == nil {
		return false
	}
	if a.isNew && x.choices[access] < elementChoice {
		return false
	}
	for d := range x.counters {
		if x.counters[d].uses(a.run.innermost.slot) && r.choosesBy(len(a.model.slots)+d) {
			return true
		}
	}
	return false
}

func (r *reference) choosesBy(slot int) bool {
	return slices.ContainsFunc(r.pieces, func(p piece) bool {
		return slices.ContainsFunc(p.where, func(c conjunction) bool { return c.uses(slot) })
	})
}

func (a *analysis) findParts() {
	type key struct {
		*statement
		inputs   uint64
		elements int64
	}
	seen := map[key]bool{}
	for at, x := range a.trace[0] {
		for _, p := range x.parts {
			if p.inputs == onCounters && x.testsNothing() {
				continue
			}
			k, moves := key{statement: x.statement, inputs: p.inputs}, false
			if p.inputs&onCounters != 0 {
				k.elements, moves = int64(at), true
			}
			for i, e := range x.elements[:min(len(x.elements), 63)] {
				if p.inputs>>i&1 == 1 {
					stride, steady := a.trace.stride(at, i)
					written := a.writes(e)
					k.elements, moves = k.elements*pitches[0]+e.number, moves || stride != 0 || !steady || written
					if written { // its value differs among the instances
						k.elements += int64(at) << 48
					}
				}
			}
			if moves && !seen[k] {
				seen[k], a.parts = true, append(a.parts, instancePart{p.load, x.lanes, x.bytes})
			}
		}
	}
}

func (a *analysis) writes(e element) bool {
	return slices.ContainsFunc(a.uses, func(u use) bool { return u.elements[u.access] == e && u.reference().write })
}

// filled returns the share of the elements, from one of a strided access to its next, that the iteration uses alike.
func (a *analysis) filled(u use, stride int64) float64 {
	own, count := u.elements[u.access], 0.0
	for _, other := range a.uses {
		e := other.elements[other.access]
		if e.array == own.array && other.reference().write == u.reference().write && max(e.number-own.number, own.number-e.number) < stride {
			count++
		}
	}
	return min(1, count/float64(max(1, stride)))
}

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
