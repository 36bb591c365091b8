package cost

import (
	"math"
	"slices"

	"github.com/polyloop/polyloop/polyhedral/loopgen"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// A compiler turns generated loops into steps.
type compiler struct {
	*Program
	references map[*scop.Statement][]*reference
	choices    map[*loopgen.Call][]choice
}

// A place is where a node stands.
type place struct {
	surroundings
	around []*loop
	// lanes is nil, or a loop of lanes around other loops. It counts as lying directly around each run.
	lanes *loop
}

func (m *Model) compile(nodes []loopgen.Node, code Code, isNew bool) *Program {
	p := &Program{model: m, nodes: nodes, Code: code, isNew: isNew, times: map[*Shape]float64{}}
	c := compiler{p, map[*scop.Statement][]*reference{}, map[*loopgen.Call][]choice{}}
	if isNew {
		m.findChoices(nodes, 0, nil, c.choices)
	}
	p.phases = phasesOf(c.steps(nodes, place{}))
	return p
}

// phasesOf gives each outermost loop a copy of the branches around it.
func phasesOf(steps []step) (phases []step) {
	for _, s := range steps {
		b, ok := s.(*branch)
		if !ok {
			phases = append(phases, s)
			continue
		}
		for _, inner := range phasesOf(b.then) {
			phases = append(phases, &branch{condition: b.condition, then: []step{inner}})
		}
		for _, inner := range phasesOf(b.otherwise) {
			phases = append(phases, &branch{condition: b.condition, otherwise: []step{inner}})
		}
	}
	return phases
}

func (c compiler) steps(nodes []loopgen.Node, at place) (steps []step) {
	for len(nodes) > 0 {
		straight := 0
		for straight < len(nodes) && c.copies(nodes[straight], at.surroundings) > 0 {
			straight++
		}
		if straight > 0 {
			steps, nodes = append(steps, c.run(nodes[:straight], at)), nodes[straight:]
			continue
		}
		switch n := nodes[0].(type) {
		case *loopgen.For:
			steps = append(steps, c.outerLoop(n, at))
		case *loopgen.If:
			steps = append(steps, &branch{c.condition(n, at), c.steps(n.Then, at), c.steps(n.Else, at)})
		case *loopgen.Mark:
			within := at
			within.surroundings = c.under(at.surroundings, n)
			body := c.steps(n.Body, within)
			if n.Label == scop.PackMark {
				c.packs, body = true, []step{&packing{body}}
			}
			steps = append(steps, body...)
		}
		nodes = nodes[1:]
	}
	return steps
}

func (c compiler) under(s surroundings, mark *loopgen.Mark) surroundings {
	label := mark.Label
	return surroundings{
		s.unroll || label == scop.UnrollMark, s.vector || label == scop.VectorMark && !c.choosesElements(mark.Body),
		s.pack || label == scop.PackMark, s.reassociate || label == scop.ReassociateMark, s.split || label == scop.SplitMark,
		s.bypass || label == scop.BypassMark,
	}
}

// unrolledCopies is about the most copies of a statement for which LLVM unrolls a loop in full.
const unrolledCopies = 32

// copies counts the calls that a node becomes if all its loops are unrolled, and is 0 if one stays.
func (c compiler) copies(node loopgen.Node, s surroundings) float64 {
	sum := func(nodes []loopgen.Node, s surroundings) (total float64) {
		for _, n := range nodes {
			count := c.copies(n, s)
			if count == 0 {
				return 0
			}
			total += count
		}
		return total
	}
	switch n := node.(type) {
	case *loopgen.For:
		within := s
		within.vector = false
		if count := copiesOf(n, s) * sum(n.Body, within); s.unroll || s.vector || count <= unrolledCopies {
			return count
		}
		return 0
	case *loopgen.If:
		return sum(slices.Concat(n.Then, n.Else), s)
	case *loopgen.Mark:
		return sum(n.Body, c.under(s, n))
	}
	return 1
}

// copiesOf returns the iterations that unrolling writes out, or 0 if the loop has no such number.
func copiesOf(n *loopgen.For, s surroundings) (copies float64) {
	if !s.vector {
		return constantTrips(n)
	}
	if !runsAlike(n.Body, n.Counter) {
		return 0
	}
	for i := range n.Lower {
		for j := range n.Upper {
			if trips := constantTrips(&loopgen.For{Lower: n.Lower[i : i+1], Upper: n.Upper[j : j+1], Step: n.Step}); trips > 0 && (copies == 0 || trips < copies) {
				copies = trips
			}
		}
	}
	return copies
}

// runsAlike reports whether the bounds and conditions among some nodes are free of a counter, as lanes need.
func runsAlike(nodes []loopgen.Node, counter int) bool {
	uses := func(x presburger.Expr) bool { return x.Uses(counter) }
	return !slices.ContainsFunc(nodes, func(node loopgen.Node) bool {
		switch n := node.(type) {
		case *loopgen.For:
			return slices.ContainsFunc(slices.Concat(slices.Concat(n.Lower, n.Upper)...), uses) || !runsAlike(n.Body, counter)
		case *loopgen.If:
			return slices.ContainsFunc(n.Conditions, func(c presburger.Constraint) bool { return uses(c.Expr) }) ||
				!runsAlike(slices.Concat(n.Then, n.Else), counter)
		case *loopgen.Mark:
			return !runsAlike(n.Body, counter)
		}
		return false
	})
}

// constantTrips returns the trip count of a loop if that is a small constant, or else 0.
func constantTrips(n *loopgen.For) float64 {
	const most = 512
	if len(n.Lower) != 1 || len(n.Upper) != 1 || len(n.Lower[0])+len(n.Upper[0]) != 2 {
		return 0
	}
	span, constant := n.Upper[0][0].Sub(n.Lower[0][0]).IsConstant()
	if trips := math.Floor(number(span)/number(n.Step)) + 1; constant && trips > 0 && trips <= most {
		return trips
	}
	return 0
}

func (c compiler) loop(n *loopgen.For, at place) *loop {
	slots := c.model.slots
	l := &loop{slot: len(slots) + n.Counter, stride: number(n.Step), parallel: n.Parallel, copies: copiesOf(n, at.surroundings)}
	l.parallel = l.parallel || at.split && n.Counter == 0
	c.depth = max(c.depth, n.Counter+1)
	for _, b := range n.Lower {
		l.lower = append(l.lower, slots.forms(b))
	}
	for _, b := range n.Upper {
		l.upper = append(l.upper, slots.forms(b))
	}
	l.anchor = l.findAnchor(len(slots))
	for _, outer := range at.around {
		uses := func(b []form) bool { return slices.ContainsFunc(b, func(f form) bool { return f.uses(outer.slot) }) }
		outer.uneven = outer.uneven || constantTrips(n) == 0 && slices.ContainsFunc(slices.Concat(l.lower, l.upper), uses)
	}
	return l
}

// findAnchor returns the lower bound that moves with the counters as an upper one does, and lies nearest to it.
func (l *loop) findAnchor(firstCounter int) (anchor *form) {
	nearest := math.Inf(1)
	for _, lower := range l.lower {
		for _, upper := range l.upper {
			first, last, alike := &lower[0], &upper[0], true
			gap := math.Abs(last.constant - first.constant)
			for slot := range l.slot {
				if differs := math.Abs(first.slope(slot)-last.slope(slot)) > 1e-9; differs && slot < firstCounter {
					gap += 1e9 // longer than any tile
				} else if differs {
					alike = false
				}
			}
			if alike && gap < nearest {
				anchor, nearest = first, gap
			}
		}
	}
	return anchor
}

func (c compiler) outerLoop(n *loopgen.For, at place) *loop {
	l := c.loop(n, at)
	if at.vector && l.copies > 0 {
		lanes := *l
		lanes.unrolled, lanes.lanes, l.pinned, at.lanes = true, true, true, &lanes
	}
	at.around, at.vector = append(slices.Clip(at.around), l), false
	l.body = c.steps(n.Body, at)
	if r := l.run(); r != nil && !l.pinned {
		r.innermost = l
	}
	return l
}

// run returns the body of an innermost loop, or nil.
func (l *loop) run() *run {
	if len(l.body) != 1 {
		return nil
	}
	r, _ := l.body[0].(*run)
	return r
}

func (c compiler) condition(n *loopgen.If, at place) conjunction {
	condition := c.model.slots.conjunction(n.Conditions)
	for _, outer := range at.around {
		outer.uneven = outer.uneven || condition.uses(outer.slot)
	}
	return condition
}

func (c compiler) run(nodes []loopgen.Node, at place) *run {
	r := &run{around: at.around, surroundings: at.surroundings}
	if r.body = c.straight(nodes, at, r); at.lanes != nil {
		lanes := *at.lanes
		lanes.body = r.body
		r.body, r.lanes = []step{&lanes}, &lanes
	}
	return r
}

// straight compiles the nodes of a run.
func (c compiler) straight(nodes []loopgen.Node, at place, r *run) (steps []step) {
	for _, node := range nodes {
		switch n := node.(type) {
		case *loopgen.For:
			l, within := c.loop(n, at), at
			l.unrolled, l.lanes, within.vector = true, at.vector, false
			if l.body = c.straight(n.Body, within, r); l.lanes && r.lanes == nil {
				r.lanes = l
			}
			steps = append(steps, l)
		case *loopgen.If:
			steps = append(steps, &branch{c.model.slots.conjunction(n.Conditions), c.straight(n.Then, at, r), c.straight(n.Else, at, r)})
		case *loopgen.Mark:
			within := at
			within.surroundings = c.under(at.surroundings, n)
			r.reassociate = r.reassociate || within.reassociate
			steps = append(steps, c.straight(n.Body, within, r)...)
		case *loopgen.Call:
			st := n.Statement
			if c.references[st] == nil {
				c.references[st], c.statements = c.model.referencesOf(st, c.Homes), append(c.statements, st)
			}
			steps = append(steps, &call{c.model.statements[st], c.model.slots.forms(n.Counters), c.references[st], c.choices[n]})
		}
	}
	return steps
}
