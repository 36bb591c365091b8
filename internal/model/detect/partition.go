package detect

import (
	"slices"

	"github.com/polyloop/polyloop/internal/program/effects"
	"github.com/polyloop/polyloop/internal/program/names"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// A statement is a stretch of instructions in program order, cut after each store. It
// keeps the branches that the model cannot or need not tell apart (branches.go):
//
//	for (i = 0; i < n; i++) {
//	  a[i] = x[i] + 1;          // one draft
//	  if (i > 0) b[i] = 0;      // another, with the domain 0 < i < n
//	  if (x[i] > 0) c[i] = 0;   // a third, which holds the branch
//	}
//
// An edge that sets phis gets an empty draft, in which a copy can be placed.

// A draft is a stretch of code that becomes a statement if it makes any access.
type draft struct {
	domain presburger.Set // in the converter's space
	loop   *scop.Loop     // the innermost around it, or nil
	block  *ir.Block      // from which it sees the values of other drafts
	instrs []*ir.Instr    // needed or not
	blocks []*ir.Block
	stores bool // one of the instructions writes memory
	// branches are the blocks that end with a branch of its own, and
	// conditional those that only some instances reach.
	branches    []*ir.Block
	conditional map[*ir.Block]bool
}

func (d *draft) depth() int {
	if d.loop == nil {
		return 0
	}
	return d.loop.Depth + 1
}

// meetIn notes that the branches of d meet in block.
func (d *draft) meetIn(block *ir.Block) {
	if !slices.Contains(d.blocks, block) {
		d.blocks = append(d.blocks, block)
	}
}

// A partition is a region cut into drafts.
type partition struct {
	drafts []*draft // in program order
	owner  map[*ir.Instr]*draft
	onEdge map[ir.Edge]*draft // the draft that sets the phis at the edge's end
	loops  *loopTable
	// nonAffine are the outermost loops that lie within one draft.
	nonAffine []*ir.Loop
}

// A cutter makes a partition.
type cutter struct {
	*candidate
	result *partition
}

func cutStatements(c *candidate) (*partition, *failure) {
	for _, l := range c.loops {
		if _, why := c.v.Reach(l.Header); why != nil {
			return nil, &failure{fault: faultyLoop, loop: l, why: why, ownBounds: true}
		}
	}
	if why := c.v.Branch(c.entry); why != nil {
		return nil, c.blame(c.entry, why)
	}
	k := &cutter{c, &partition{
		owner: map[*ir.Instr]*draft{}, onEdge: map[ir.Edge]*draft{},
		loops: &loopTable{forest: c.g.Loops, models: map[*ir.Loop]*scop.Loop{}},
	}}
	k.leave(c.level, c.entry, nil)
	return k.result, k.walk(c.level, c.nodes, nil)
}

func (k *cutter) newDraft(block *ir.Block, domain presburger.Set, loop *scop.Loop) *draft {
	d := &draft{domain: domain, loop: loop, block: block}
	k.result.drafts = append(k.result.drafts, d)
	return d
}

func (k *cutter) add(d *draft, instrs ...*ir.Instr) {
	k.e.Spend(int64(len(instrs) * (1 + len(d.blocks)/8)))
	for _, in := range instrs {
		d.instrs, d.stores, k.result.owner[in] = append(d.instrs, in), d.stores || writes(in), d
		if n := len(d.blocks); n == 0 || d.blocks[n-1] != in.Block && !slices.Contains(d.blocks, in.Block) {
			d.blocks = append(d.blocks, in.Block)
		}
	}
}

// walk makes the drafts of some nodes of a level, which lie in loop.
func (k *cutter) walk(level *ir.Loop, nodes []*ir.Block, loop *scop.Loop) *failure {
	absorbed := map[*ir.Block]bool{}
	open := map[*ir.Block]*draft{} // the draft that goes on into a block
	for _, node := range nodes {
		if absorbed[node] {
			continue
		}
		if inner := k.g.Inner(level, node); inner != nil {
			if f := k.enter(inner, loop); f != nil {
				return f
			}
			continue
		}
		domain, why := k.v.Reach(node)
		if why != nil {
			return k.blame(node, why)
		}
		d := open[node]
		if d != nil && d != k.result.drafts[len(k.result.drafts)-1] {
			// Another path's drafts lie in between; neither order is observable.
			k.result.drafts = append(slices.DeleteFunc(k.result.drafts, func(other *draft) bool { return other == d }), d)
		}
		d = k.addBody(d, node, domain, loop)
		inside, join := absorbable(k.candidate, level, node)
		if join == nil {
			if succs := k.g.Succs(node); len(succs) == 1 && continues(k.candidate, level, succs[0], []*ir.Block{node}) {
				open[succs[0]] = d
			} else {
				k.leave(level, node, loop)
			}
			continue
		}
		if d == nil {
			d = k.newDraft(node, domain, loop)
		}
		for _, n := range inside {
			absorbed[n] = true
		}
		if k.absorb(d, level, node, inside, join) {
			open[join] = d
		}
	}
	return nil
}

// enter makes the drafts of an inner loop with affine bounds.
func (k *cutter) enter(l *ir.Loop, outer *scop.Loop) *failure {
	if _, why := k.v.Reach(l.Header); why != nil {
		return k.blame(l.Header, why)
	}
	m := k.v.Loop(l)
	model := &scop.Loop{Counter: m.Counter, At: scop.Position(l.Pos()), Parent: outer, Depth: k.v.Depth(l) - 1, Down: m.Down()}
	if m.Unwrapped {
		model.Counter, model.Source = m.Counter+"_unwrapped", names.Expr{Kind: names.Unwrapped, Text: m.Counter}
	}
	model.Stride = k.strideOf(m, model.Depth)
	k.result.loops.models[l], k.result.loops.inOrder = model, append(k.result.loops.inOrder, model)
	if f := k.walk(l, append([]*ir.Block{l.Header}, k.g.Between(l, l.Header, nil)...), model); f != nil {
		return f
	}
	if exit, ok := onlyExit(k.candidate, l); ok && len(exit.To.Phis()) > 0 {
		domain, _ := k.v.Reach(l.Preheader())
		k.result.onEdge[exit] = k.newDraft(exit.To, domain, outer)
	}
	return nil
}

// addBody adds the body of a block to the open draft d, or nil, cutting after
// each store. It returns the draft that is still open, or nil.
func (k *cutter) addBody(d *draft, block *ir.Block, domain presburger.Set, loop *scop.Loop) *draft {
	for i, in := range block.Instrs {
		if in.Op == ir.OpPhi || in.Op.IsTerminator() || isHint(in) {
			continue
		}
		if d != nil && len(d.branches) > 0 && d.stores {
			d.meetIn(block)
			d = nil
		}
		if d == nil {
			d = k.newDraft(block, domain, loop)
		}
		k.add(d, in)
		if writes(in) && !updatePending(k.evolution, d, block.Instrs[i+1:]) {
			k.splitSums(d)
			d = nil
		}
	}
	return d
}

// leave makes a draft for each edge from block that sets phis.
func (k *cutter) leave(level *ir.Loop, block *ir.Block, loop *scop.Loop) {
	for _, to := range k.g.Succs(block) {
		edge := ir.Edge{From: block, To: to}
		if level != k.level {
			if exit, ok := onlyExit(k.candidate, level); ok && exit == edge {
				continue
			}
		}
		if len(to.Phis()) > 0 {
			k.result.onEdge[edge] = k.newDraft(block, k.v.ReachEdge(edge), loop)
		}
	}
}

// absorb adds the branch of fork and the nodes up to join to d. It reports
// whether d also takes the phis of join, and can go on there.
func (k *cutter) absorb(d *draft, level *ir.Loop, fork *ir.Block, inside []*ir.Block, join *ir.Block) bool {
	blocks := k.g.Blocks(level, inside)
	k.g.Sort(blocks)
	if d.conditional == nil {
		d.conditional = map[*ir.Block]bool{}
	}
	k.add(d, fork.Terminator())
	for _, block := range blocks {
		d.conditional[block] = true
		for _, in := range block.Instrs {
			if !isHint(in) {
				k.add(d, in)
			}
		}
	}
	for _, n := range inside {
		if l := k.g.Inner(level, n); l != nil {
			k.result.nonAffine = append(k.result.nonAffine, l)
		}
	}
	blocks = append(blocks, fork)
	d.branches = append(d.branches, blocks...)
	if continues(k.candidate, level, join, blocks) {
		k.add(d, join.Phis()...)
		d.meetIn(join)
		return true
	}
	for _, pred := range join.Preds {
		if slices.Contains(blocks, pred) {
			k.result.onEdge[ir.Edge{From: pred, To: join}] = d
		}
	}
	return false
}

func writes(in *ir.Instr) bool { return effects.Of(in).Writes() }

func isHint(in *ir.Instr) bool { return effects.Of(in).Kind == effects.Hint }
