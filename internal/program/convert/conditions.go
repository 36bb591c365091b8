package convert

import (
	"iter"

	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/presburger"
)

// The instances of a block under a branch on data are known only as a superset. How it
// follows from a block above it may still be exact, with the data values left in. In
//
//	for (i = 0; i < n; i++) if (c[i] > 0) for (j = 0; j < length[i]; j++) S;
//
// S runs if and only if the iteration does, d > 0 and 0 <= j < e.

// A Link says when a block runs, given that From does.
type Link struct {
	From *ir.Block
	// Where may mention data values. It means nothing unless Exact is set.
	Where presburger.Set
	Exact bool
}

// Links yields the chain of dominators from b to the entry of the region. That from
// the header of a loop leads to its preheader.
func (c *Converter) Links(b *ir.Block) iter.Seq[Link] {
	return func(yield func(Link) bool) {
		for c.inside[b] {
			var link Link
			if level := c.Graph.Loops.LoopOf(b); level != c.level && level.Header == b {
				link = c.loopLink(level)
			} else {
				link = c.branchLink(level, b)
			}
			if !yield(link) {
				return
			}
			b = link.From
		}
	}
}

func (c *Converter) branchLink(level *ir.Loop, b *ir.Block) Link {
	fork, step := c.Graph.Fork(level, b), c.scope.paths.step(level, b)
	if inner := c.Graph.Inner(level, fork); inner != nil {
		return Link{inner.Preheader(), step.where, step.why == nil}
	}
	if step.why == nil || len(b.Preds) != 1 || b.Preds[0] != fork {
		return Link{fork, step.where, step.why == nil}
	}
	taken, exact := c.taken(ir.Edge{From: fork, To: b})
	return Link{fork, taken, exact}
}

// loopLink is exact for a loop with affine bounds, and for one with a single test, in
// each iteration, of data that the loop does not change.
func (c *Converter) loopLink(l *ir.Loop) Link {
	m, exits := c.Loop(l), c.Graph.Exits(l)
	link := Link{l.Preheader(), m.domain.where, m.Refusal == nil && m.Stride == nil}
	if m.Refusal == nil || m.Stride != nil || len(exits) != 1 ||
		c.Graph.Loops.LoopOf(exits[0].From) != l || !c.Graph.Dom.Dominates(exits[0].From, l.Latches[0]) {
		return link
	}
	if leaves, exact := c.taken(exits[0]); exact && c.Data.FixedWithin(leaves, m.dim) {
		lattice := m.endless(c.space)
		link.Where, link.Exact = c.e.Subtract(lattice, m.after(c.space, c.both(lattice, leaves))), true
	}
	return link
}

// taken returns the condition on an edge of a two-way branch, with its data values.
func (c *Converter) taken(e ir.Edge) (where presburger.Set, exact bool) {
	test := e.From.Terminator()
	if test.Op != ir.OpBr || len(c.Graph.Succs(e.From)) != 2 {
		return where, false
	}
	s := c.scope.at(e.From, test)
	holds, _ := s.truthOf(s.operand(test.Args[0])) // Control has the assumptions
	if test.Targets[0] != e.To {
		holds = holds.Not()
	}
	return holds.True, true
}

// FixedWithin reports whether each data value of s is the same throughout one
// iteration of the outermost depth loops.
func (ds *DataValues) FixedWithin(s presburger.Set, depth int) bool {
	for _, name := range s.Params() {
		if d := ds.byName[name]; d != nil && d.Depth > depth {
			return false
		}
	}
	return true
}

// Later returns the points that follow one of s in l, within one iteration of the loops
// around it. The dimensions of s start with those of the space, and it leaves the last of these free.
func (c *Converter) Later(l *ir.Loop, s presburger.Set) presburger.Set {
	m, scratch := c.Loop(l), len(c.tuple.Dims)-1
	earlier, later := presburger.Var(scratch), presburger.Var(m.dim)
	s = c.e.Preimage(s, s.Tuple(), space{c.e, s.Tuple()}.replacing(m.dim, earlier))
	if m.Down() {
		earlier, later = later, earlier
	}
	return c.e.Eliminate(c.e.Where(s, presburger.LT(earlier, later)), scratch, 1)
}
