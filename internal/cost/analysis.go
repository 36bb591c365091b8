package cost

import (
	"slices"
)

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
