package summary

import (
	"slices"

	"gonum.org/v1/gonum/graph/simple"
	"gonum.org/v1/gonum/graph/topo"

	"github.com/polyloop/polyloop/internal/program/effects"
	"github.com/polyloop/polyloop/internal/program/link"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/ir/fold"
)

// A Table holds the summaries of a program's functions. Give every function to
// [Table.Prepare], one at a time and before any of them changes. Then [Table.Apply]
// may take different functions at once. No summary depends on the order.
type Table struct {
	program *link.Program
	inliner *fold.Inliner
	// An entry is nil if the function has no summary.
	summaries map[*ir.Function]*Summary
	// recursive has the code of the recursive functions that have a summary.
	recursive map[*ir.Function]*ir.Function
	specials  map[special]*Summary
	spans     spanSet
}

// NewTable returns a table that sees through the helpers of the inliner.
func NewTable(program *link.Program, inliner *fold.Inliner) *Table {
	return &Table{program, inliner, map[*ir.Function]*Summary{}, map[*ir.Function]*ir.Function{}, map[special]*Summary{}, spanSet{}}
}

// Prepare summarises the functions that the loops of fn call. It changes nothing in the module.
func (t *Table) Prepare(fn *ir.Function) {
	for _, call := range callsInLoops(fn) {
		if f := call.CalledFunction(); !f.IsDeclaration() && !t.inliner.Replaces(call) {
			t.summarise(f)
			t.specialise(call)
		}
	}
}

// callsInLoops returns the direct calls whose effects are unknown.
func callsInLoops(fn *ir.Function) (calls []*ir.Instr) {
	if !fold.JumpsBack(fn) {
		return nil
	}
	for _, l := range ir.NewLoopForest(ir.NewDomTree(fn)).Roots {
		for _, b := range l.Blocks {
			for _, in := range b.Instrs {
				if in.CalledFunction() != nil && effects.Of(in).Kind == effects.Unknown {
					calls = append(calls, in)
				}
			}
		}
	}
	return calls
}

// summarise works bottom-up over the functions that root reaches.
func (t *Table) summarise(root *ir.Function) {
	if _, done := t.summaries[root]; done {
		return
	}
	calls, ids := simple.NewDirectedGraph(), map[*ir.Function]int64{}
	var bodies []*body
	var visit func(f *ir.Function)
	visit = func(f *ir.Function) {
		id := int64(len(bodies))
		b := t.bodyOf(f)
		ids[f], bodies, t.summaries[f] = id, append(bodies, b), nil
		calls.AddNode(simple.Node(id))
		for _, callee := range b.callees {
			if _, seen := t.summaries[callee]; !seen {
				visit(callee)
			}
			if to, isNew := ids[callee]; isNew && to != id {
				calls.SetEdge(simple.Edge{F: simple.Node(id), T: simple.Node(to)})
			}
		}
	}
	visit(root)
	for _, component := range topo.TarjanSCC(calls) { // callees first
		cycle := make([]*body, len(component))
		for i, n := range component {
			cycle[i] = bodies[n.ID()]
		}
		slices.SortFunc(cycle, func(a, b *body) int { return compareFunctions(a.of, b.of) })
		t.solve(cycle)
	}
}

// solve finds the least summaries of functions that call each other, or of a single one.
func (t *Table) solve(cycle []*body) {
	const mostRounds = 32
	guesses := map[*ir.Function]*Summary{}
	for _, b := range cycle {
		guesses[b.of] = &Summary{}
	}
	if !slices.ContainsFunc(cycle, func(b *body) bool { return b.returnsWithout(guesses) }) {
		return // the recursion never ends
	}
	for range mostRounds {
		settled := true
		for _, b := range cycle {
			s := (&scan{Table: t, body: b, guesses: guesses}).run()
			if s == nil {
				return
			}
			settled = settled && s.sameAs(guesses[b.of])
			guesses[b.of] = s
		}
		if recursive := len(cycle) > 1 || slices.Contains(cycle[0].callees, cycle[0].of); settled || !recursive {
			for _, b := range cycle {
				if t.summaries[b.of] = guesses[b.of]; recursive {
					t.recursive[b.of] = b.code
				}
			}
			return
		}
	}
}

func (s *Summary) sameAs(old *Summary) bool {
	return s.Errno == old.Errno && s.Stops == old.Stops && s.Repoints == old.Repoints && len(s.Touches) == len(old.Touches) &&
		!slices.ContainsFunc(s.Touches, func(t Touch) bool { return !slices.Contains(old.Touches, t) })
}
