package detect

import (
	"iter"
	"slices"

	"github.com/polyloop/polyloop/affine"
	"github.com/polyloop/polyloop/internal/math/algebra"
	"github.com/polyloop/polyloop/internal/program/effects"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// A write that depends on data may not happen, and yet be sure to precede a read. In
//
//	for (i = 0; i < n; i++) if (wet[i]) {
//	  for (k = 0; k < 9; k++) t[k] = ...;
//	  for (k = 0; k < 9; k++) ... = t[k];
//	}
//
// the start of the branch dominates both, and from there the way to the write is exact.
// So no read of t is exposed, and t can be private.

// markCovered sets [scop.Access.Exposed] for the reads of what may be work arrays.
func markCovered(c *candidate, references []*reference) {
	const budget = 4_000_000 // for one read, which is otherwise exposed
	fills := map[*scop.Array][]*reference{}
	for _, w := range references {
		if mayFill(w) {
			fills[w.array] = append(fills[w.array], w)
		}
	}
	seen := map[*scop.Access]bool{}
	for _, r := range references {
		// A read that repeats an earlier one has its access, and is covered if that is.
		if r.kind == scop.Read && r.access != nil && len(fills[r.array]) > 0 && !seen[r.access] {
			seen[r.access] = true
			_ = c.e.Try(budget, func() { r.access.Exposed = exposed(c, r, fills[r.array]) })
		}
	}
}

// mayFill reports whether w is under a branch or in a loop that depends on data, writes
// whole known elements when it runs, and repeats them in some loop around it.
func mayFill(w *reference) bool {
	if w.kind == scop.Read || w.access == nil || w.why != nil || w.anywhere || !w.draft.conditional[w.instr.Block] ||
		!divides(w.array.ElementBytes, algebra.Polynomial{Linear: w.length}) ||
		slices.ContainsFunc(effects.Of(w.instr).Accesses, func(a effects.Access) bool { return a.Perhaps }) {
		return false
	}
	for dim := range w.draft.depth() {
		if !slices.ContainsFunc(w.subscripts, func(f affine.Func) bool { return f.Uses(dim) }) {
			return true
		}
	}
	return false
}

// exposed returns, for each loop around r's statement, what r reads that none of the
// writes has surely written in that iteration.
func exposed(c *candidate, r *reference, writes []*reference) []presburger.Map {
	n, depth := len(c.v.Space().Dims), r.draft.depth()
	covered := make([][]presburger.Set, depth+1) // by the number of loops whose iteration is shared
	for _, w := range writes {
		for shared, elements := range writtenBefore(c, w, r) {
			covered[min(shared, depth)] = append(covered[min(shared, depth)], elements)
		}
	}
	if !slices.ContainsFunc(covered[1:], func(sets []presburger.Set) bool { return len(sets) > 0 }) {
		return nil
	}
	runs := r.domain
	for link := range c.v.Links(r.instr.Block) {
		if link.Exact && c.e.Try(shortenBudget, func() { runs = c.e.Coalesce(c.both(runs, link.Where)) }) != nil {
			break
		}
	}
	left, all := graphOf(c, r, runs), make([]presburger.Map, depth)
	for shared := depth; shared > 0; shared-- {
		for _, elements := range covered[shared] {
			left = c.e.Coalesce(c.e.Subtract(left, elements))
		}
		all[shared-1] = c.e.ProjectOut(c.v.Data.ProjectOut(left), depth, n-depth).AsMap(r.access.Relation.In(), r.access.Relation.Out())
	}
	return all
}

// writtenBefore yields instances of r with elements that w has written by then, and with
// each such set the number of outer loops within one iteration of which it has.
func writtenBefore(c *candidate, w, r *reference) iter.Seq2[int, presburger.Set] {
	return func(yield func(int, presburger.Set) bool) {
		n, common := len(c.v.Space().Dims), c.g.Loops.LoopOf(w.instr.Block)
		for common != c.level && !common.Contains(r.instr.Block) {
			common = common.Parent
		}
		// within is the loop of the last block that the chain has in common with r.
		sure, at, within := w.where, w.instr.Block, (*ir.Loop)(nil)
		visit := func() bool {
			l := c.g.Loops.LoopOf(at)
			if l == c.level || l == within || !l.Contains(r.instr.Block) || !c.g.Dom.Dominates(at, r.instr.Block) {
				return true
			}
			inner, shared := within, c.v.Depth(l)
			if within = l; !c.v.Data.FixedWithin(sure, shared) {
				return true
			}
			written := graphOf(c, w, sure)
			switch {
			case inner != nil && inner.Parent == l:
				return yield(shared, c.v.Later(inner, c.e.Eliminate(written, shared+1, n-shared-1)))
			case l == common && precedes(c, l, w.instr, r.instr):
				return yield(shared, c.e.Eliminate(written, shared, n-shared))
			}
			return true
		}
		if !visit() {
			return
		}
		for link := range c.v.Links(at) {
			if !link.Exact {
				return
			}
			if sure, at = c.both(sure, link.Where), link.From; !visit() {
				return
			}
		}
	}
}

// precedes reports whether x comes first in an iteration of l in which both run. No loop inside l holds both.
func precedes(c *candidate, l *ir.Loop, x, y *ir.Instr) bool {
	if x.Block == y.Block {
		return x.Index() < y.Index()
	}
	return c.g.Dom.Order(c.g.Node(l, x.Block)) < c.g.Dom.Order(c.g.Node(l, y.Block))
}
