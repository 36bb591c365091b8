package cost

import (
	"math"
)

// A step is a *loop, a *branch, a *packing, a *run or, within a run, a *call.
type step interface{ step() }

func (*loop) step()    {}
func (*branch) step()  {}
func (*packing) step() {}
func (*run) step()     {}
func (*call) step()    {}

type loop struct {
	slot         int
	lower, upper [][]form
	stride       float64
	body         []step
	// anchor is the lower bound that a tile, or a skewed row, starts from. It is nil if there is none.
	anchor *form
	// unrolled says that the loop leaves only copies of its body, and lanes that those are a vector's.
	unrolled, lanes bool
	// copies is the number of those. A mask leaves out the lanes beyond its bounds.
	copies float64
	// pinned marks the copy of a loop of lanes that stays around the loops within it, for its first lane.
	pinned   bool
	parallel bool
	// uneven says that its counter decides the trip counts or the branches within it.
	uneven bool
}

type branch struct {
	condition       conjunction
	then, otherwise []step
}

// A packing is code whose shared operands are first copied into a panel.
type packing struct{ body []step }

// A run is code without loops, once the short ones are unrolled.
type run struct {
	body []step
	// around has the loops around it, and innermost is the last of them if the run is its whole body.
	around    []*loop
	innermost *loop
	// lanes is its first loop of lanes, or nil.
	lanes *loop
	surroundings
	kernel *kernel
	groups []*group
}

// surroundings are what the marks above a node ask for.
type surroundings struct {
	unroll, vector, pack, reassociate, split bool
	bypass                                   bool
}

type call struct {
	*statement
	counters   []form
	references []*reference
	// choices has what each access still has to decide. It is nil in the source's loops.
	choices []choice
}

// each visits the steps at any depth, the outer first.
func each(steps []step, visit func(step)) {
	for _, s := range steps {
		visit(s)
		switch s := s.(type) {
		case *loop:
			each(s.body, visit)
		case *branch:
			each(s.then, visit)
			each(s.otherwise, visit)
		case *packing:
			each(s.body, visit)
		case *run:
			each(s.body, visit)
		}
	}
}

func (p *Program) hasSlopes() (sloped bool) {
	each(p.phases, func(s step) {
		if l, ok := s.(*loop); ok && l.uneven {
			sloped = true
		}
	})
	return sloped
}

// maskTime returns what some passes through r pay for lanes that a mask leaves out.
func (r *run) maskTime(p point, trips float64) float64 {
	if r.instances(p) == r.kernel.instances {
		return 0
	}
	return r.kernel.maskedEntry + trips*r.kernel.masked
}

// hasPanel reports whether r reads its operands from a panel. Lanes that a bound may shift match none.
func (r *run) hasPanel() bool { return r.pack && (r.lanes == nil || len(r.lanes.lower) == 1) }

// instances returns the number in one pass through r, which its kernel counts as if no lane were masked.
func (r *run) instances(p point) float64 {
	if r.lanes == nil {
		return r.kernel.instances
	}
	_, trips := r.lanes.span(p)
	return r.kernel.instances * min(max(trips, 1)/r.lanes.copies, 1)
}

// span returns the first value of the counter, and the trip count.
func (l *loop) span(p point) (first, trips float64) {
	first, last := math.Inf(-1), math.Inf(1)
	for _, bound := range l.lower {
		loosest := math.Inf(1)
		for i := range bound {
			loosest = min(loosest, bound[i].at(p))
		}
		first = max(first, loosest)
	}
	for _, bound := range l.upper {
		loosest := math.Inf(-1)
		for i := range bound {
			loosest = max(loosest, bound[i].at(p))
		}
		last = min(last, loosest)
	}
	return first, max(0, math.Floor((last-first)/l.stride)+1)
}
