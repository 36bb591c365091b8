package fold

import (
	"slices"
	"sort"

	"github.com/polyloop/polyloop/ir"
)

// An ssaBuilder turns variables with many assignments into SSA values. Phis may
// stand on the iterated dominance frontier of the assignments (Cytron et al.,
// 1991), and are made only when a read reaches them, so the form is pruned and
// the cost does not depend on the length of live ranges.
type ssaBuilder struct {
	*normalizer
	// By Block.Index. A block dominates those whose first lies in [first, end).
	first, end []int
	frontier   [][]*ir.Block
	sites      []*site // scratch for declare

	pending []*site // those with a phi, in order of creation
}

// A variable is a value that may be assigned in several blocks.
type variable struct {
	typ     *ir.Type
	name    string            // for its phis
	source  *ir.Variable      // or nil
	records []*ir.DebugRecord // patterns for the records of its values
	spans   []span
}

// A site is a block where a variable is assigned or may need a phi.
type site struct {
	variable *variable
	block    *ir.Block
	join     bool
	phi      *ir.Instr
	value    ir.Value // the latest so far
}

// A span says which site is the nearest dominator of the blocks from a number on.
type span struct {
	from int
	site *site
}

func newSSABuilder(n *normalizer) *ssaBuilder {
	count := len(n.fn.Blocks)
	s := &ssaBuilder{
		normalizer: n, first: make([]int, count), end: make([]int, count),
		frontier: make([][]*ir.Block, count), sites: make([]*site, count),
	}
	order := n.dom.ReversePostorder()
	size := slices.Repeat([]int{1}, count)
	for _, b := range slices.Backward(order[1:]) {
		size[n.dom.Idom(b).Index] += size[b.Index]
	}
	for _, b := range order {
		next := s.first[b.Index] + 1
		for _, child := range n.dom.Children(b) {
			s.first[child.Index] = next
			next += size[child.Index]
		}
		s.end[b.Index] = next
		for _, pred := range b.Preds {
			for x := pred; n.dom.Reachable(pred) && x != n.dom.Idom(b); x = n.dom.Idom(x) {
				if known := s.frontier[x.Index]; len(known) > 0 && known[len(known)-1] == b {
					break
				}
				s.frontier[x.Index] = append(s.frontier[x.Index], b)
			}
		}
	}
	return s
}

// declare tells the blocks in which v will be assigned.
func (s *ssaBuilder) declare(v *variable, assigned []*ir.Block) {
	var sites []*site
	at := func(b *ir.Block) *site {
		if known := s.sites[b.Index]; known == nil || known.variable != v {
			s.sites[b.Index] = &site{variable: v, block: b}
			sites = append(sites, s.sites[b.Index])
		}
		return s.sites[b.Index]
	}
	for _, b := range assigned {
		if s.dom.Reachable(b) {
			at(b)
		}
	}
	for i := 0; i < len(sites); i++ {
		for _, b := range s.frontier[sites[i].block.Index] {
			at(b).join = true
		}
	}
	slices.SortFunc(sites, func(x, y *site) int { return s.first[x.block.Index] - s.first[y.block.Index] })

	open := []*site{nil}
	closeBefore := func(number int) {
		for top := open[len(open)-1]; top != nil && s.end[top.block.Index] <= number; top = open[len(open)-1] {
			open = open[:len(open)-1]
			v.spans = append(v.spans, span{s.end[top.block.Index], open[len(open)-1]})
		}
	}
	v.spans = append(make([]span, 0, 2*len(sites)+1), span{})
	for _, x := range sites {
		closeBefore(s.first[x.block.Index])
		v.spans, open = append(v.spans, span{s.first[x.block.Index], x}), append(open, x)
	}
	closeBefore(len(s.first))
}

// nearest returns the closest site of v that dominates b, or nil.
func (s *ssaBuilder) nearest(v *variable, b *ir.Block) *site {
	if b == nil || !s.dom.Reachable(b) {
		return nil
	}
	return v.spans[sort.Search(len(v.spans), func(i int) bool { return v.spans[i].from > s.first[b.Index] })-1].site
}

// assign gives v a value in one of the declared blocks. Assignments must come
// before the reads that they dominate.
func (s *ssaBuilder) assign(v *variable, b *ir.Block, value ir.Value) {
	if x := s.nearest(v, b); x != nil {
		x.value = value
	}
}

// read returns the value of v in b, after the assignments made there so far.
func (s *ssaBuilder) read(v *variable, b *ir.Block) ir.Value {
	x := s.nearest(v, b)
	if x != nil && x.value == nil && !x.join {
		x = s.nearest(v, s.dom.Idom(b))
	}
	if x == nil {
		return ir.NewUndef(v.typ)
	}
	if x.value == nil {
		x.phi = ir.NewInstr(ir.OpPhi, v.typ)
		x.value, s.pending = x.phi, append(s.pending, x)
		if v.source != nil {
			x.phi.SetVariable(*v.source)
		}
	}
	return x.value
}

// finish gives the phis their operands and puts them into their blocks.
func (s *ssaBuilder) finish() {
	for i := 0; i < len(s.pending); i++ {
		x := s.pending[i]
		for _, pred := range x.block.Preds {
			x.phi.AddIncoming(s.read(x.variable, pred), pred)
		}
	}
	slices.SortStableFunc(s.pending, func(x, y *site) int { return s.dom.Order(x.block) - s.dom.Order(y.block) })
	phis := make([][]*ir.Instr, len(s.fn.Blocks))
	for _, x := range s.pending {
		x.phi.Name = s.freshName(x.variable.name)
		phis[x.block.Index] = append(phis[x.block.Index], x.phi)
	}
	starts := make([]*ir.Instr, len(s.fn.Blocks))
	for i, b := range s.fn.Blocks {
		if len(phis[i]) > 0 {
			starts[i] = bodyStart(b)
			b.Insert(len(b.Phis()), phis[i]...)
		}
	}
	for _, x := range s.pending {
		if at := starts[x.block.Index]; at != nil {
			x.variable.describe(x.phi, at)
		}
	}
}

// bodyStart returns the first instruction after the phis and the pad of b, or nil.
func bodyStart(b *ir.Block) *ir.Instr {
	if i := slices.IndexFunc(b.Instrs, func(in *ir.Instr) bool { return in.Op != ir.OpPhi && !in.Op.IsPad() }); i >= 0 {
		return b.Instrs[i]
	}
	return nil
}

// describe tells the debugger that v holds value from an instruction on.
func (v *variable) describe(value ir.Value, at *ir.Instr) {
	for _, r := range v.records {
		at.AddRecord(r.AsValue(value))
	}
}
