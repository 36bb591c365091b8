package tune

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"sync"

	"github.com/polyloop/polyloop/internal/cost"
	"github.com/polyloop/polyloop/polyhedral/loopgen"
	"github.com/polyloop/polyloop/polyhedral/schedule"
	"github.com/polyloop/polyloop/scop"
)

// A candidate is a subtree that may take the place of a nest. It shares nodes with
// other trees, and none of them is ever changed.
type candidate struct {
	tree *scop.Tree
	// changes say what it does.
	changes []Change
	// partial says that it keeps what lies within the nest's first band, to be tuned next.
	partial bool
}

// An order is a tree or a subtree, with what the candidates in it do.
type order struct {
	tree  *scop.Tree
	gains []Gain
}

// A search finds the cheapest legal order at a shape. What does not depend on the shape is kept for the next.
type search struct {
	*tuner
	scop    *scop.Scop
	model   *cost.Model
	checker schedule.Checker
	// homes are those of the scheduler's order, which most candidates share.
	homes []schedule.Home
	// source is a last start, with the source's own loops. Only [tuner.outerLanes] looks at those.
	source *scop.Tree

	offers   map[site][]candidate
	roots    map[replacement]*scop.Tree
	parents  map[string]*scop.Tree
	programs map[replacement]*cost.Program
	legal    map[*scop.Tree]bool
}

// A site is a node of a tree.
type site struct{ root, node *scop.Tree }

// A replacement is a subtree for a site.
type replacement struct {
	site
	subtree *scop.Tree
}

// A scope is what surrounds a node.
type scope struct {
	root       *scop.Tree
	outer      []axis
	statements []*scop.Statement
	gains      []Gain
}

func newSearch(t *tuner, s *scop.Scop, model *cost.Model, checker schedule.Checker, homes []schedule.Home) *search {
	return &search{
		tuner: t, scop: s, model: model, checker: checker, homes: homes, source: asBands(s.Schedule),
		offers: map[site][]candidate{}, roots: map[replacement]*scop.Tree{}, parents: map[string]*scop.Tree{},
		programs: map[replacement]*cost.Program{}, legal: map[*scop.Tree]bool{},
	}
}

// cheapest tunes each of the starts at a shape, and returns the best. The first start is legal.
func (s *search) cheapest(starts []order, at *cost.Shape) order {
	var tuned []order
	for _, start := range starts {
		if len(tuned) > 0 && !s.isLegal(start.tree) {
			continue
		}
		o := s.tune(start.tree, scope{root: start.tree, statements: s.scop.Statements}, at)
		tuned = append(tuned, order{o.tree, slices.Concat(start.gains, o.gains)})
		if len(starts) > 1 && s.Log.Debug().Enabled() {
			s.Log.Debug().Str("does", fmt.Sprint(kindsOf(slices.Concat(start.gains, o.gains)))).Float64("cycles", cycles(s.whole(o.tree), at)).Msg("tuned a start")
		}
	}
	if o := s.tune(s.source, scope{root: s.source, statements: s.scop.Statements}, at); len(o.gains) > 0 {
		tuned = append(tuned, o)
	}
	return s.ranked(tuned, func(o order) float64 { return cycles(s.whole(o.tree), at) })[0]
}

// tune returns the best subtree for a node.
func (s *search) tune(node *scop.Tree, in scope, at *cost.Shape) order {
	switch node.Kind {
	case scop.FilterNode:
		in.statements = statementsOf(node)
	case scop.BandNode:
		n, ok := nestAt(node, in.outer, in.statements)
		if !ok {
			return order{tree: node}
		}
		if node.Permutable {
			return s.tuneNest(n, in, at)
		}
		in.outer = slices.Concat(in.outer, n.axes[:n.own])
	}
	return s.tuneChildren(node, in, at)
}

func (s *search) tuneChildren(node *scop.Tree, in scope, at *cost.Shape) order {
	var children []*scop.Tree
	var gains []Gain
	for _, child := range node.Children {
		o := s.tune(child, in, at)
		children, gains = append(children, o.tree), append(gains, o.gains...)
	}
	if slices.Equal(children, node.Children) {
		return order{node, gains}
	}
	key := fmt.Sprintf("%p %v", node, children) // equal trees are one, so that each is scored once
	if s.parents[key] == nil {
		parent := *node
		parent.Children, s.parents[key] = children, &parent
	}
	return order{s.parents[key], gains}
}

// tuneNest compares the candidates for a nest, and its band with tuned bands within.
func (s *search) tuneNest(n *nest, in scope, at *cost.Shape) order {
	here := site{in.root, n.node}
	price := func(o order) float64 { return cycles(s.program(replacement{here, o.tree}, n.all), at) }
	var complete, partial []order
	for _, c := range s.candidates(n, here, in.gains) {
		o := order{tree: c.tree}
		if len(c.changes) > 0 {
			o.gains = []Gain{{n.main[0], c.changes}}
		}
		if c.partial {
			partial = append(partial, o)
		} else {
			complete = append(complete, o)
		}
	}
	allowed := func(o order) bool { return o.tree == n.node || s.isLegal(s.rootWith(replacement{here, o.tree})) }
	var finalists []order
	for _, o := range s.ranked(complete, price) {
		legal := allowed(o)
		if s.Log.Debug().Enabled() {
			s.Log.Debug().Str("statement", n.main[0].Name).Str("does", fmt.Sprint(kindsOf(o.gains))).
				Float64("cycles", price(o)).Bool("legal", legal).Msg("proposed")
		}
		if legal {
			finalists = append(finalists, o)
			break
		}
	}
	if len(finalists) > 0 && n.perfect && in.root != s.source {
		return finalists[0]
	}
	if !slices.ContainsFunc(partial, func(o order) bool { return o.tree == n.node }) {
		partial = append(partial, order{tree: n.node})
	}
	for _, o := range slices.DeleteFunc(partial, func(o order) bool { return !allowed(o) }) {
		within := scope{s.rootWith(replacement{here, o.tree}), slices.Concat(in.outer, n.axes[:n.own]), in.statements, slices.Concat(in.gains, o.gains)}
		tuned := s.tuneChildren(o.tree, within, at)
		finalists = append(finalists, order{tuned.tree, slices.Concat(o.gains, tuned.gains)})
	}
	return s.ranked(finalists, price)[0]
}

func kindsOf(gains []Gain) (kinds []ChangeKind) {
	for _, g := range gains {
		for _, c := range g.Changes {
			kinds = append(kinds, c.Kind)
		}
	}
	return kinds
}

// candidates returns those of all transformations for a nest, within bands that have some gains.
func (s *search) candidates(n *nest, here site, gains []Gain) []candidate {
	if offers, ok := s.offers[here]; ok {
		return offers
	}
	if here.root == s.source {
		s.offers[here] = s.outerLanes(n)
		return s.offers[here]
	}
	if n.perfect {
		n.inverse = s.inverseOf(n)
	}
	n.stream = sync.OnceValue(func() *stream { return s.streamOf(n) })
	n.gains = slices.ContainsFunc(gains, func(g Gain) bool { return g.Statement == n.main[0] })
	var offers []candidate
	for _, transformation := range transformations {
		offered := transformation.offer(s.tuner, n)
		if len(offered) > 0 {
			s.Log.Debug().Str("statement", n.main[0].Name).Str("transformation", transformation.name).Int("candidates", len(offered)).Msg("offered")
		}
		offers = append(offers, offered...)
	}
	s.offers[here] = offers
	return offers
}

// ranked sorts orders by their price. Of two that the model cannot tell apart, the earlier stays first.
func (s *search) ranked(orders []order, price func(order) float64) []order {
	const handicap = 0.01 // for each place
	if len(orders) < 2 {
		return orders
	}
	prices := map[*scop.Tree]float64{}
	for i, o := range slices.Backward(orders) {
		prices[o.tree] = price(o) * (1 + handicap*float64(i))
	}
	return slices.SortedStableFunc(slices.Values(orders), func(a, b order) int { return cmp.Compare(prices[a.tree], prices[b.tree]) })
}

// cycles returns the time of a program, which is endless if there is none.
func cycles(p *cost.Program, at *cost.Shape) float64 {
	if p == nil || at == nil {
		return math.Inf(1)
	}
	return p.Cycles(at)
}

// whole returns the program of a root, with the homes that it gives the scalars.
func (s *search) whole(root *scop.Tree) *cost.Program {
	r := replacement{site{root, root}, root}
	_, scored := s.programs[r]
	if p := s.program(r, s.scop.Statements); p != nil && !scored && len(s.homes) > 0 && s.isLegal(root) {
		s.programs[r] = p.WithHomes(s.checker.Homes(root))
	}
	return s.programs[r]
}

// program returns that of some statements after a replacement, or nil if its loops take too long to generate.
func (s *search) program(r replacement, statements []*scop.Statement) *cost.Program {
	p, ok := s.programs[r]
	if !ok {
		part := *s.rootWith(r)
		part.Instances = slices.DeleteFunc(slices.Clone(part.Instances), func(in scop.Instances) bool { return !slices.Contains(statements, in.Statement) })
		if nodes := s.generate(&part); nodes != nil {
			p = s.model.Program(nodes, cost.Code{Homes: s.homes, Threads: s.Parallel})
		}
		s.programs[r] = p
	}
	return p
}

// stepBudget is that of generating one order's loops, or of checking it.
const stepBudget = 30_000_000

// generate returns the loops of a root, or nil.
func (s *search) generate(root *scop.Tree) (nodes []loopgen.Node) {
	_ = s.e.Try(stepBudget, func() { nodes, _ = loopgen.Generate(s.e, s.scop, root) })
	return nodes
}

// isLegal takes an order that is not proved legal within a budget for illegal.
func (s *search) isLegal(root *scop.Tree) bool {
	legal, ok := s.legal[root]
	if !ok {
		_ = s.e.Try(stepBudget, func() { legal = s.checker.Legal(root) })
		s.legal[root] = legal
	}
	return legal
}

func (s *search) rootWith(r replacement) *scop.Tree {
	if s.roots[r] == nil {
		s.roots[r] = replaced(r.root, r.node, r.subtree)
	}
	return s.roots[r]
}

// replaced returns root with a subtree in the place of old. It copies only the nodes above old.
func replaced(root, old, subtree *scop.Tree) *scop.Tree {
	if root == old {
		return subtree
	}
	for i, child := range root.Children {
		if changed := replaced(child, old, subtree); changed != child {
			parent := *root
			parent.Children = slices.Clone(root.Children)
			parent.Children[i] = changed
			return &parent
		}
	}
	return root
}
