package emit

import (
	"slices"

	"github.com/polyloop/polyloop/polyhedral/loopgen"
	"github.com/polyloop/polyloop/polyhedral/schedule"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

const (
	mostTrips  = 32   // of a loop that is unrolled: the longest side of a register block
	mostCopies = 1024 // that nested unrolling makes of one statement
)

// A step is a *loop, a *branch, a *packing or an *instance: the generated code after
// unrolling, without the statements that have no effect. Its variable k is the
// counter of the remaining loop that has k loops around it.
type step interface{ step() }

func (*loop) step()     {}
func (*branch) step()   {}
func (*packing) step()  {}
func (*instance) step() {}

type loop struct {
	depth        int
	lower, upper []loopgen.Bound
	stride       presburger.Int
	parallel     bool
	split        bool // threads may split its reductions
	// marked says that it stands under [scop.VectorMark], and lanes is 0 unless it does run in so many.
	marked    bool
	lanes     int64
	within    *loop // the loop around it that runs in lanes, or nil
	bypasses  bool  // it stands under [scop.BypassMark]
	inside    *scope
	body      []step
	instances []*instance // all within it
}

type branch struct {
	conditions      []presburger.Constraint
	then, otherwise []step
}

// A place is the surroundings of a node.
type place struct {
	scope *scope
	// counters gives the variables of the node in terms of those of steps.
	counters                           []presburger.Expr
	unroll, reassociate, bypass, split bool
	vector                             bool // the next loop is marked
	copies                             int64
}

func (p place) with(counter presburger.Expr) place {
	p.counters = append(slices.Clip(p.counters), counter)
	return p
}

func substitute(xs, values []presburger.Expr) []presburger.Expr {
	result := make([]presburger.Expr, len(xs))
	for i, x := range xs {
		result[i] = x.Substitute(values)
	}
	return result
}

func (p place) bounds(all []loopgen.Bound) []loopgen.Bound {
	result := make([]loopgen.Bound, len(all))
	for i, b := range all {
		result[i] = substitute(b, p.counters)
	}
	return result
}

// A plan is the new nest before any of it is written.
type plan struct {
	steps     []step
	instances []*instance // all within the steps
	homes     map[*scop.Array]schedule.Home
}

// A planner turns generated loops into steps. Under [scop.UnrollMark],
//
//	for (j = 4*s; j <= 4*s + 3; j++) S(i, j);
//
// becomes the instances S(i, 4s) to S(i, 4s + 3), each with its subscripts in i and s.
type planner struct {
	prover       *prover
	instantiator *instantiator
	instances    []*instance
}

func planNest(proofs *prover, r *region, loops []loopgen.Node, homes []schedule.Home) (plan, error) {
	byScalar := map[*scop.Array]schedule.Home{}
	for _, h := range homes {
		byScalar[h.Scalar] = h
	}
	pl := &planner{prover: proofs, instantiator: &instantiator{region: r, prover: proofs, homes: byScalar, statements: map[*scop.Statement]*statement{}}}
	steps, err := pl.plan(loops, place{scope: proofs.rootScope(r.Scop)})
	eachLoop(steps, pl.assignLanes)
	return plan{steps: steps, instances: pl.instances, homes: byScalar}, err
}

// assignLanes decides whether l runs in lanes, once that is known of the loops around it.
func (pl *planner) assignLanes(l *loop) {
	if !l.marked || l.within != nil {
		return
	}
	if l.lanes = pl.lanesOf(l); l.lanes > 0 {
		eachLoop(l.body, func(inner *loop) { inner.within = l })
	}
}

func (pl *planner) plan(nodes []loopgen.Node, p place) ([]step, error) {
	var all []step
	for _, node := range nodes {
		pl.prover.e.Spend(100)
		var steps []step
		var err error
		switch n := node.(type) {
		case *loopgen.Mark:
			steps, err = pl.planMark(n, p)
		case *loopgen.For:
			steps, err = pl.planLoop(n, p)
		case *loopgen.If:
			steps, err = pl.planBranch(n, p)
		case *loopgen.Call:
			steps, err = pl.planCall(n, p)
		}
		if err != nil {
			return nil, err
		}
		all = append(all, steps...)
	}
	return all, nil
}

func (pl *planner) planCall(n *loopgen.Call, p place) ([]step, error) {
	st, err := pl.instantiator.statementOf(n.Statement)
	if err != nil || len(st.live) == 0 && len(st.outputs) == 0 {
		return nil, err
	}
	x, err := pl.instantiator.instantiate(st, substitute(n.Counters, p.counters), p.scope)
	if err != nil {
		return nil, err
	}
	if p.reassociate {
		x.reassociable = st.sums()
	}
	pl.instances = append(pl.instances, x)
	return []step{x}, nil
}

func (pl *planner) planMark(n *loopgen.Mark, p place) ([]step, error) {
	p.unroll = p.unroll || n.Label == scop.UnrollMark
	p.reassociate = p.reassociate || n.Label == scop.ReassociateMark
	p.split = p.split || n.Label == scop.SplitMark
	p.bypass = p.bypass || n.Label == scop.BypassMark
	p.vector = p.vector || n.Label == scop.VectorMark
	steps, err := pl.plan(n.Body, p)
	if n.Label != scop.PackMark || len(steps) == 0 {
		return steps, err
	}
	return []step{&packing{p.scope.depth, steps}}, nil
}

func (pl *planner) planLoop(n *loopgen.For, p place) ([]step, error) {
	l := &loop{depth: p.scope.depth, lower: p.bounds(n.Lower), upper: p.bounds(n.Upper), stride: n.Step, parallel: n.Parallel, split: p.split}
	l.marked, l.bypasses, p.vector = p.vector, p.bypass, false
	if first, trips, ok := l.constantTrips(); p.unroll && !l.marked && ok && trips <= mostTrips && max(1, p.copies)*trips <= mostCopies {
		var steps []step
		p.copies = max(1, p.copies) * trips
		for i := range trips {
			body, err := pl.plan(n.Body, p.with(first.Add(presburger.Const(i).Scale(n.Step))))
			if err != nil {
				return nil, err
			}
			steps = append(steps, body...)
		}
		return steps, nil
	}
	l.inside = pl.prover.loopScope(p.scope, l)
	p.scope = l.inside
	before := len(pl.instances)
	var err error
	if l.body, err = pl.plan(n.Body, p.with(presburger.Var(l.depth))); len(l.body) == 0 {
		return nil, err
	}
	l.instances = slices.Clip(pl.instances[before:])
	return []step{l}, nil
}

// constantTrips returns the first value of the counter and the number of
// iterations, if the bounds differ by constants.
func (l *loop) constantTrips() (first presburger.Expr, trips int64, ok bool) {
	first, fixedFirst := tightest(l.lower, 1)
	last, fixedLast := tightest(l.upper, -1)
	span, constant := last.Sub(first).IsConstant()
	trips, small := span.FloorDiv(l.stride).Add(presburger.NewInt(1)).Int64()
	return first, max(0, trips), fixedFirst && fixedLast && constant && small
}

// tightest returns the greatest bound for sign 1 and the least for -1, if that is always the same one.
func tightest(bounds []loopgen.Bound, sign int) (presburger.Expr, bool) {
	best := bounds[0][0]
	for _, b := range bounds {
		gap, constant := b[0].Sub(best).IsConstant()
		if len(b) > 1 || !constant {
			return best, false
		}
		if gap.Sign() == sign {
			best = b[0]
		}
	}
	return best, true
}

func (pl *planner) planBranch(n *loopgen.If, p place) ([]step, error) {
	b := &branch{}
	for _, c := range n.Conditions {
		c.Expr = c.Expr.Substitute(p.counters)
		if k, constant := c.Expr.IsConstant(); !constant {
			b.conditions = append(b.conditions, c)
		} else if k.Sign() < 0 || c.Equality && !k.IsZero() {
			return pl.plan(n.Else, p)
		}
	}
	if len(b.conditions) == 0 {
		return pl.plan(n.Then, p)
	}
	then, otherwise := p, p
	then.scope, otherwise.scope = pl.prover.branchScopes(p.scope, b.conditions)
	var err error
	if b.then, err = pl.plan(n.Then, then); err != nil {
		return nil, err
	}
	if b.otherwise, err = pl.plan(n.Else, otherwise); err != nil || len(b.then)+len(b.otherwise) == 0 {
		return nil, err
	}
	return []step{b}, nil
}

// isInnermost reports whether l has no loop inside, other than in statements or as lanes.
func (l *loop) isInnermost() bool {
	innermost := true
	eachLoop(l.body, func(inner *loop) { innermost = innermost && inner.lanes > 0 })
	return innermost
}

// isStraight reports whether the body of l is one run of instances.
func (l *loop) isStraight() bool {
	return !slices.ContainsFunc(l.instances, func(x *instance) bool { return x.scope != l.inside })
}

func referencesOf(instances []*instance) []*reference {
	var all []*reference
	for _, x := range instances {
		all = append(all, x.references...)
	}
	return all
}

func eachLoop(steps []step, visit func(*loop)) {
	for _, s := range steps {
		switch s := s.(type) {
		case *loop:
			visit(s)
			eachLoop(s.body, visit)
		case *packing:
			eachLoop(s.body, visit)
		case *branch:
			eachLoop(s.then, visit)
			eachLoop(s.otherwise, visit)
		}
	}
}

func instancesOf(steps ...step) (all []*instance) {
	for _, s := range steps {
		switch s := s.(type) {
		case *instance:
			all = append(all, s)
		case *loop:
			all = append(all, s.instances...)
		case *packing:
			all = append(all, instancesOf(s.body...)...)
		case *branch:
			all = slices.Concat(all, instancesOf(s.then...), instancesOf(s.otherwise...))
		}
	}
	return all
}

// mostTrips returns a limit on the iterations of l, if two of its bounds are a constant apart.
func (l *loop) mostTrips() (trips int64, ok bool) {
	for _, lower := range l.lower {
		for _, upper := range l.upper {
			span, constant := upper[0].Sub(lower[0]).IsConstant()
			if n, small := span.Int64(); constant && small && n >= 0 && n < 1<<32 && len(lower)+len(upper) == 2 && (!ok || n < trips) {
				trips, ok = n+1, true
			}
		}
	}
	return trips, ok
}
