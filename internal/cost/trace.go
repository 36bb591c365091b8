package cost

import (
	"slices"

	"github.com/polyloop/polyloop/scop"
)

// An element is one of an array, by the number that [reference.element] gives it.
type element struct {
	array  *scop.Array
	number int64
}

// An instance is one call in a trace, or one vector of calls.
type instance struct {
	*call
	elements []element
	// lanes is 1 for a single call. Across has the distance of each access from one lane to the next.
	lanes  int64
	across []int64
}

// A tracer runs the body of a run for its elements.
type tracer struct {
	at, counters point
	parameters   int
	// vectorBytes is the width of the vectors that unrolled loops become.
	vectorBytes int64

	instances []instance
	tests     float64
	// lanes is the loop whose iterations are the lanes of the current vector, or nil.
	lanes *loop
	width int64
}

// iteration returns the instances of one pass through some steps.
func (t *tracer) iteration(steps []step) []instance {
	t.instances = nil
	t.steps(steps)
	return t.instances
}

func (t *tracer) steps(steps []step) {
	for _, s := range steps {
		switch s := s.(type) {
		case *call:
			t.call(s)
		case *branch:
			if t.tests++; s.condition.holds(t.at) {
				t.steps(s.then)
			} else {
				t.steps(s.otherwise)
			}
		case *loop:
			t.unrolled(s)
		}
	}
}

func (t *tracer) unrolled(l *loop) {
	first, _ := l.span(t.at)
	trips := l.copies
	saved, outer := t.at[l.slot], t.lanes
	t.at[l.slot] = first
	widest := t.lanesOf(l)
	for done := int64(0); done < int64(trips); {
		width := widest
		for !l.lanes && width > int64(trips)-done {
			width /= 2
		}
		if width = min(width, int64(trips)-done); outer == nil {
			if t.lanes, t.width = nil, width; width > 1 {
				t.lanes = l
			}
		}
		t.at[l.slot] = first + float64(done)*l.stride
		t.steps(l.body)
		done += width
	}
	t.at[l.slot], t.lanes = saved, outer
}

// lanesOf returns how many iterations of an unrolled loop make one vector. Unless the loop is
// marked, LLVM finds them only from stores to neighbouring elements.
func (t *tracer) lanesOf(l *loop) int64 {
	if t.lanes != nil {
		return 1
	}
	bytes, possible := int64(1), true
	each(l.body, func(s step) {
		c, ok := s.(*call)
		if !ok {
			possible = possible && l.lanes
			return
		}
		bytes = max(bytes, c.bytes)
		possible = possible && !slices.ContainsFunc(c.parts, func(p part) bool { return p.serial > 0 }) && (l.lanes || t.storesNeighbours(c, l))
	})
	if !possible {
		return 1
	}
	return max(1, t.vectorBytes/bytes)
}

// storesNeighbours reports whether two iterations of l write neighbours, and neither reads the other's.
func (t *tracer) storesNeighbours(c *call, l *loop) bool {
	own, next := t.elements(c), t.elementsAfter(c, l)
	for i, r := range c.references {
		if gap := next[i].number - own[i].number; r.write && (r.gathered || gap == 0 || gap != 1 && gap != -1 && !r.inRegister || slices.Contains(next, own[i])) {
			return false
		}
	}
	return true
}

func (t *tracer) call(c *call) {
	x := instance{call: c, elements: t.elements(c), lanes: 1}
	if t.lanes != nil {
		x.lanes, x.across = t.width, make([]int64, len(x.elements))
		for i, next := range t.elementsAfter(c, t.lanes) {
			x.across[i] = next.number - x.elements[i].number
		}
	}
	t.instances = append(t.instances, x)
}

func (t *tracer) elements(c *call) []element {
	t.counters = append(t.counters[:0], t.at[:t.parameters]...)
	for i := range c.counters {
		t.counters = append(t.counters, c.counters[i].at(t.at))
	}
	elements := make([]element, len(c.references))
	for i, r := range c.references {
		elements[i] = element{r.array, r.element(t.counters)}
	}
	return elements
}

// elementsAfter returns the elements of a call in the next iteration of l.
func (t *tracer) elementsAfter(c *call, l *loop) []element {
	t.at[l.slot] += l.stride
	elements := t.elements(c)
	t.at[l.slot] -= l.stride
	return elements
}

// A trace has the instances of consecutive iterations.
type trace [][]instance

// stride returns how far an access of the first iteration moves in each, and whether that is steady.
func (t trace) stride(at, access int) (stride int64, steady bool) {
	if len(t) == 1 {
		return 1, true
	}
	for i, next := range t[1:] {
		if len(next) != len(t[0]) || next[at].call != t[0][at].call {
			return 1, false
		}
		gap := next[at].elements[access].number - t[i][at].elements[access].number
		if i > 0 && gap != stride {
			return 1, false
		}
		stride = gap
	}
	return stride, true
}

// A recurrence describes the values that pass between the iterations of a trace.
type recurrence struct {
	// latency is the time that each iteration adds to the longest chain.
	latency float64
	// ordered says that vectors cannot take the iterations together.
	ordered bool
	// sums says that some values pass through a reduction.
	sums bool
}

// recurrence follows each value to its uses, as if the core had units without end.
func (t trace) recurrence(reassociate bool) (r recurrence) {
	type value struct {
		ready     float64
		iteration int
		total     bool
	}
	values, ends := map[element]value{}, make([]float64, len(t))
	for i, iteration := range t {
		for _, x := range iteration {
			for a, e := range x.elements {
				if v, ok := values[e]; ok && v.iteration < i && !x.references[a].write {
					commutes := v.total && x.Accesses[a].Reduction != "" && (x.commutes || reassociate)
					r.sums, r.ordered = r.sums || commutes, r.ordered || !commutes
				}
			}
			for a, chain := range x.chains {
				if !x.references[a].write {
					continue
				}
				v := value{iteration: i, total: x.Accesses[a].Reduction != ""}
				for from, latency := range chain {
					if latency >= 0 {
						v.ready = max(v.ready, values[x.elements[from]].ready+latency)
					}
				}
				values[x.elements[a]], ends[i] = v, max(ends[i], v.ready)
			}
		}
	}
	if half := (len(t) - 1) / 2; len(t) > 1 {
		r.latency = max(0, ends[len(t)-1]-ends[half]) / float64(len(t)-1-half)
	}
	return r
}
