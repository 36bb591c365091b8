package fold

import (
	"slices"

	"gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/iterator"
	"gonum.org/v1/gonum/graph/simple"
	"gonum.org/v1/gonum/graph/topo"

	"github.com/polyloop/polyloop/ir"
)

// removeRedundantPhis leaves without uses each set of phis that mention only
// one another and one other value. Braun et al., "Simple and efficient
// construction of static single assignment form", 2013, section 3.2.
func removeRedundantPhis(fn *ir.Function, dom *ir.DomTree) {
	r := phiRemover{dom: dom, replaced: make([]bool, fn.NumIDs())}
	var phis []*ir.Instr
	for _, b := range dom.ReversePostorder() {
		phis = append(phis, b.Phis()...)
	}
	r.work = slices.Clone(phis)
	r.removeTrivial()
	r.removeCycles(phis)
	r.removeTrivial()
}

type phiRemover struct {
	dom      *ir.DomTree
	replaced []bool      // by ID
	work     []*ir.Instr // phis that may have become trivial
}

func (r *phiRemover) replace(phi *ir.Instr, with ir.Value) {
	for _, use := range phi.Uses() {
		if use.User.Op == ir.OpPhi {
			r.work = append(r.work, use.User)
		}
	}
	r.replaced[phi.ID] = true
	replace(phi, with)
	// Otherwise each later replacement would carry these dead uses along.
	for i := range phi.Args {
		phi.SetArg(i, phi)
	}
}

func (r *phiRemover) removeTrivial() {
	for ; len(r.work) > 0; r.work = r.work[1:] {
		if phi := r.work[0]; !r.replaced[phi.ID] {
			if v := r.onlyValue(phi); v != nil {
				r.replace(phi, v)
			}
		}
	}
}

// onlyValue returns the one value that phi can be, or nil. An uninitialised
// variable may hold anything, so also a value that is at hand there.
func (r *phiRemover) onlyValue(phi *ir.Instr) ir.Value {
	var only ir.Value
	partial := false
	for _, v := range phi.Args {
		c, isConst := v.(*ir.Const)
		switch {
		case v == phi:
		case isConst && (c.Kind == ir.ConstUndef || c.Kind == ir.ConstPoison):
			partial = true
		case only == nil:
			only = v
		case !ir.Same(only, v):
			return nil
		}
	}
	if only == nil {
		return ir.NewUndef(phi.Type())
	}
	if in, ok := only.(*ir.Instr); ok && partial && (in.Block == phi.Block || !r.dom.Available(in, phi)) {
		return nil
	}
	return only
}

// removeCycles takes the strongly connected components with operands first.
func (r *phiRemover) removeCycles(phis []*ir.Instr) {
	phis = slices.DeleteFunc(phis, func(phi *ir.Instr) bool {
		return r.replaced[phi.ID] || !slices.ContainsFunc(phi.Args, isPhi)
	})
	if len(phis) < 2 {
		return
	}
	g := newPhiGraph(phis)
	for _, nodes := range topo.TarjanSCC(g) {
		if len(nodes) > 1 {
			component := make([]*ir.Instr, len(nodes))
			for i, node := range nodes {
				component[i] = phis[node.ID()]
			}
			r.removeComponent(component)
		}
	}
}

func (r *phiRemover) removeComponent(component []*ir.Instr) {
	members := newPhiGraph(component).index
	var outside ir.Value
	var inner []*ir.Instr
	unique := true
	for _, phi := range component {
		enclosed := true
		for _, v := range phi.Args {
			if _, ok := members[v]; !ok {
				unique = unique && (outside == nil || ir.Same(outside, v))
				outside, enclosed = v, false
			}
		}
		if enclosed {
			inner = append(inner, phi)
		}
	}
	switch {
	case outside == nil:
	case unique:
		for _, phi := range component {
			r.replace(phi, outside)
		}
	default:
		r.removeCycles(inner)
	}
}

func isPhi(v ir.Value) bool {
	in, ok := v.(*ir.Instr)
	return ok && in.Op == ir.OpPhi
}

// A phiGraph has an edge from each phi to its operands among the others. It
// has the methods that the search for components calls, in a fixed order.
type phiGraph struct {
	graph.Directed
	phis  []*ir.Instr
	index map[ir.Value]int
}

func newPhiGraph(phis []*ir.Instr) phiGraph {
	g := phiGraph{phis: phis, index: make(map[ir.Value]int, len(phis))}
	for i, phi := range phis {
		g.index[phi] = i
	}
	return g
}

func (g phiGraph) Nodes() graph.Nodes {
	return iterator.NewImplicitNodes(0, len(g.phis), func(id int) graph.Node { return simple.Node(id) })
}

func (g phiGraph) From(id int64) graph.Nodes {
	var operands []graph.Node
	for _, v := range g.phis[id].Args {
		if i, ok := g.index[v]; ok {
			operands = append(operands, simple.Node(i))
		}
	}
	return iterator.NewOrderedNodes(operands)
}
