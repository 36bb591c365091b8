package convert

import (
	"slices"

	"github.com/polyloop/polyloop/affine"
	"github.com/polyloop/polyloop/internal/math/algebra"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/presburger"
)

// A block runs if its immediate dominator does, and one of the ways from there is
// taken. So for
//
//	for (i = 0; i < n; i++) if (i < 4 || i > m) S;
//
// S is reached on 0 <= i < n, the domain of the header, and the step i < 4 or i > m.
// Where the paths join again the step is the universe, so conditions do not pile up.

// A path is the condition on which control gets somewhere. If it depends on
// data, where is a superset and mentions no data value.
type path struct {
	where presburger.Set
	validity
}

func (v space) then(p, q path) path {
	return path{v.both(p.where, q.where), p.and(q.validity)}
}

// A pathTable holds the conditions on which the blocks and edges of a scope run.
type pathTable struct {
	*region
	scope *scope // for the domains of loops and the values of tests
	guard *Guard

	branches map[*ir.Block]map[*ir.Block]path
	steps    map[*ir.Block]path
	reaches  map[*ir.Block]path
	algebras map[*ir.Block]datedAlgebra
	// restricted holds values without the pieces that a domain does not need.
	restricted map[restriction]*value
}

// A datedAlgebra is right for one generation of the guard.
type datedAlgebra struct {
	algebra.Algebra
	generation int
}

func newPathTable(s *scope) *pathTable {
	return &pathTable{
		region: s.region, scope: s, guard: s.guard,
		branches: map[*ir.Block]map[*ir.Block]path{}, steps: map[*ir.Block]path{}, reaches: map[*ir.Block]path{},
		algebras: map[*ir.Block]datedAlgebra{}, restricted: map[restriction]*value{},
	}
}

// algebra returns the algebra over the instances of b. Code outside the region
// has one instance.
func (s *pathTable) algebra(b *ir.Block) algebra.Algebra {
	if !s.inside[b] {
		return algebra.On(s.e, s.guard.known)
	}
	s = s.scope.owner(b).paths
	a, ok := s.algebras[b]
	if !ok || a.generation != s.guard.generation {
		a = s.guard.algebra(s.reach(b).where)
		s.algebras[b] = a
	}
	return a.Algebra
}

// A restriction is a value with the key of a domain.
type restriction struct {
	of     *value
	domain string
}

// restrict returns x without the pieces that the instances of b do not need.
func (s *pathTable) restrict(x *value, b *ir.Block) *value {
	key := restriction{x, s.reach(b).where.Key()}
	y := s.restricted[key]
	if y == nil {
		y = restrict(s.algebra(b), x)
		s.restricted[key] = y
	}
	return y
}

// reach returns the instances of b.
func (s *pathTable) reach(b *ir.Block) path {
	if !s.inside[b] {
		return path{where: s.universe()}
	}
	s = s.scope.owner(b).paths
	level := s.Graph.Loops.LoopOf(b)
	if level != s.level && level.Header == b {
		return s.scope.loops.of(level).domain
	}
	p, ok := s.reaches[b]
	if !ok {
		p = s.findReach(level, b)
		s.reaches[b] = p
	}
	return p
}

func (s *pathTable) findReach(level *ir.Loop, b *ir.Block) path {
	fork := s.Graph.Fork(level, b)
	var p path
	switch inner := s.Graph.Inner(level, fork); {
	case level != s.level && s.scope.loops.of(level).monotone && s.pastExits(level, b) && !s.pastExits(level, fork):
		p = s.then(s.scope.loops.of(level).lattice, s.relative(level, level.Header, b))
	case inner != nil:
		p = s.reach(inner.Preheader())
	default:
		p = s.reach(fork)
	}
	if step := s.step(level, b); !step.where.IsObviouslyUniverse() || step.why != nil {
		p = s.then(p, step)
		p = s.limit(p, b)
	}
	return p
}

// limit keeps the condition for reaching b to a few pieces, by widening it if
// need be. One that is a superset anyway gets fewer.
func (s *pathTable) limit(p path, b *ir.Block) path {
	most := mostPieces
	switch {
	case p.why != nil:
		most = mostDataPieces
	case !s.inside[b]:
		most = mostGuardPieces
	}
	if p.where.NumConjuncts() <= 1 {
		return p
	}
	if s.e.Try(valueBudget, func() { p.where = s.e.Coalesce(p.where) }) == nil && p.where.NumConjuncts() <= most {
		return p
	}
	wide := s.universe()
	_ = s.e.Try(valueBudget, func() { wide = s.e.Hull(p.where) }) // the universe is a superset too
	if fork := s.Graph.Dom.Idom(b); p.why == nil && fork != nil {
		p.why = s.scope.at(fork, fork.Terminator()).refuseComplexity()
	}
	return path{wide, p.validity}
}

// step returns the condition on which a node of the level runs, given that its
// immediate dominator does.
func (s *pathTable) step(level *ir.Loop, node *ir.Block) path {
	fork := s.Graph.Fork(level, node)
	if s.Graph.Join(level, fork) == node {
		return path{where: s.universe()}
	}
	s = s.scope.owner(node).paths
	p, ok := s.steps[node]
	if ok {
		return p
	}
	p = path{where: s.nothing()}
	for i, pred := range node.Preds {
		if slices.Contains(node.Preds[:i], pred) {
			continue
		}
		var q path
		if s.Graph.Dom.Order(pred) < s.Graph.Dom.Order(node) {
			q = s.via(level, fork, ir.Edge{From: pred, To: node})
		} else {
			q = path{s.universe(), validity{why: RefuseJump(node)}}
		}
		p = path{p.where.Union(q.where), p.and(q.validity)}
	}
	if len(node.Preds) > 1 {
		p = s.limit(p, node)
	}
	s.steps[node] = p
	return p
}

// relative returns the condition on which node runs, given that its dominator
// from does.
func (s *pathTable) relative(level *ir.Loop, from, node *ir.Block) path {
	p := path{where: s.universe()}
	for ; node != from; node = s.Graph.Fork(level, node) {
		p = s.limit(s.then(s.step(level, node), p), node)
	}
	return p
}

// via returns the condition on which an edge is taken, given that from runs.
func (s *pathTable) via(level *ir.Loop, from *ir.Block, e ir.Edge) path {
	node := s.Graph.Node(level, e.From)
	p := s.relative(level, from, node)
	inner := s.Graph.Inner(level, node)
	switch {
	case inner == nil:
		return s.then(p, s.edge(e))
	case len(s.Graph.Exits(inner)) == 1 && !s.Graph.Aborts(e.From, e.To):
		return p
	case !s.inside[node]:
		// Which exit an earlier loop took is known only as the value of its test.
		return s.then(p, path{s.edge(e).where, validity{why: s.scope.at(e.From, e.From.Terminator()).refuseOperation()}})
	}
	taken := s.then(s.reach(e.From), s.edge(e))
	depth := s.depth(level)
	return s.then(p, path{s.outer(taken.where, depth), s.lift(taken.validity, s.universe(), depth)})
}

// edge returns the condition on which an edge is taken, given that its source
// runs and the program does not abort.
func (s *pathTable) edge(e ir.Edge) path {
	if live := s.Graph.Succs(e.From); len(live) == 1 && live[0] == e.To {
		return path{where: s.universe()}
	}
	s = s.scope.owner(e.From).paths
	if s.branches[e.From] == nil {
		s.branches[e.From] = s.branch(e.From)
	}
	return s.branches[e.From][e.To]
}

// passedCheck returns what follows from the fact that b did not abort.
func (s *pathTable) passedCheck(level *ir.Loop, b *ir.Block) path {
	last := b.Terminator()
	if live := s.Graph.Succs(b); last.Op == ir.OpBr && len(b.Succs) == 2 && len(live) == 1 && b.Succs[0] != b.Succs[1] &&
		s.Graph.Inner(level, b) == nil {
		if x := s.scope.values.of(last.Args[0]); x.truth != nil && len(x.invalid) == 0 {
			return s.branch(b)[live[0]]
		}
	}
	return path{where: s.universe()}
}

// branch returns the condition for each successor of b.
func (s *pathTable) branch(b *ir.Block) map[*ir.Block]path {
	last := b.Terminator()
	test := s.scope.at(b, last)
	paths := make(map[*ir.Block]path, len(last.Targets))
	add := func(to *ir.Block, where presburger.Set, t validity) {
		if t.why != nil {
			where = test.data.ProjectOut(where)
		}
		if p, ok := paths[to]; ok {
			where = p.where.Union(where)
		}
		paths[to] = path{where, t}
	}
	switch last.Op {
	case ir.OpBr:
		c, t := test.truthOf(test.operand(last.Args[0]))
		t = s.confine(t, test.instances())
		add(last.Targets[0], c.True, t)
		add(last.Targets[1], c.False, t)
	case ir.OpSwitch:
		f, t := test.read(test.operand(last.Args[0]), true)
		t = s.confine(t, test.instances())
		a, others := test.alg(), s.universe()
		for _, arm := range last.Cases() {
			c := a.Same(f, affine.Constant(presburger.IntFromBig(arm.Value.Signed().MathBigInt())))
			add(arm.Target, c.True, t)
			others = s.tidy(s.both(others, c.False))
		}
		add(last.Targets[0], others, t)
	default:
		for _, to := range last.Targets {
			add(to, s.universe(), validity{why: test.refuseOperation()})
		}
	}
	return paths
}
