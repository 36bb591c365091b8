package fold

import (
	"cmp"
	"slices"

	"github.com/polyloop/polyloop/ir"
)

// loopID names the metadata on a back edge that identifies a loop of the source.
const loopID = "llvm.loop"

// A shape is the edges into one loop header, sorted by what they mean.
type shape struct {
	header   *ir.Block
	entering []*ir.Block
	nest     []*backEdges // innermost first
}

// backEdges are those of one loop of the source.
type backEdges struct {
	id      *ir.Metadata
	from    []*ir.Block // one entry for each edge
	owners  []*ir.Instr // the branches that carry id for this loop
	inInner bool        // an edge leaves from an inner loop
}

// shapeLoops gives each loop a header of its own, a preheader and one latch.
func (n *normalizer) shapeLoops() {
	loops := ir.NewLoopForest(n.dom)
	var shapes []shape
	for _, loop := range loops.Loops {
		if canRedirect(loop.Header) {
			shapes = append(shapes, n.shapeOf(loop, loops))
		}
	}
	separated := false
	for _, s := range shapes {
		n.reshape(s)
		separated = separated || len(s.nest) > 1
	}
	if separated {
		// A value that only the outer loop changes needs no phi in the inner one.
		n.refresh()
		n.tidy()
	}
}

func canRedirect(header *ir.Block) bool {
	return !header.Instrs[len(header.Phis())].Op.IsPad() && !slices.ContainsFunc(header.Preds, func(b *ir.Block) bool {
		return !isPlainBranch(b.Terminator()) && b.Terminator().Op != ir.OpInvoke
	})
}

func (n *normalizer) shapeOf(loop *ir.Loop, loops *ir.LoopForest) shape {
	s := shape{header: loop.Header}
	preds := slices.Clone(loop.Header.Preds)
	slices.SortFunc(preds, func(a, b *ir.Block) int { return n.dom.Order(a) - n.dom.Order(b) })
	var anonymous []*ir.Block
	for _, b := range preds {
		switch id := b.Terminator().Meta(loopID); {
		case !loop.Contains(b):
			s.entering = append(s.entering, b)
		case id == nil || closesInnerLoop(b, loop, loops):
			anonymous = append(anonymous, b)
		default:
			edges := s.edgesOf(id)
			edges.from, edges.owners = append(edges.from, b), append(edges.owners, b.Terminator())
		}
	}
	// An inner loop starts later in the source, and its latch comes first.
	slices.SortStableFunc(s.nest, func(x, y *backEdges) int { return compareStarts(y.id, x.id) })
	if len(s.nest) == 0 {
		s.edgesOf(nil)
	}
	outermost := s.nest[len(s.nest)-1]
	outermost.from = append(outermost.from, anonymous...)
	for i, edges := range s.nest {
		edges.inInner = i > 0 || loops.LoopOf(edges.from[0]) != loop
	}
	return s
}

// closesInnerLoop reports whether b is also a latch of a loop within outer,
// whose metadata its branch then carries.
func closesInnerLoop(b *ir.Block, outer *ir.Loop, loops *ir.LoopForest) bool {
	return slices.ContainsFunc(b.Succs, func(to *ir.Block) bool {
		inner := loops.LoopOf(to)
		return inner != outer && outer.ContainsLoop(inner) && inner.Header == to && inner.Contains(b)
	})
}

// edgesOf returns the group for a loop's metadata. Passes that add properties
// make new nodes for one loop, which keep its position.
func (s *shape) edgesOf(id *ir.Metadata) *backEdges {
	for _, edges := range s.nest {
		if start := startOf(id); edges.id == id || start != nil && start == startOf(edges.id) {
			return edges
		}
	}
	s.nest = append(s.nest, &backEdges{id: id})
	return s.nest[len(s.nest)-1]
}

// startOf returns the position of a loop's keyword, or nil.
func startOf(id *ir.Metadata) *ir.Metadata {
	if start := id.At(1).Node; start.Kind() == "DILocation" {
		return start
	}
	return nil
}

func compareStarts(x, y *ir.Metadata) int {
	by := func(name string) int {
		a, _ := startOf(x).Field(name).Int()
		b, _ := startOf(y).Field(name).Int()
		return cmp.Compare(a, b)
	}
	return cmp.Or(by("line"), by("column"))
}

func (n *normalizer) reshape(s shape) {
	// outer holds the preheader, then the latches from the outermost inwards.
	outer := s.entering
	if len(outer) > 1 || len(outer[0].Succs) > 1 {
		outer = []*ir.Block{n.gather(s.header, s.entering, "preheader")}
	}
	for _, edges := range slices.Backward(s.nest) {
		latch := edges.from[0]
		if len(edges.from) > 1 || edges.inInner {
			latch = n.gather(s.header, edges.from, "latch")
			for _, branch := range edges.owners {
				branch.SetMeta(loopID, nil)
			}
			latch.Terminator().SetMeta(loopID, edges.id)
		}
		if outer = append(outer, latch); edges != s.nest[0] {
			outer = []*ir.Block{n.gather(s.header, outer, "outer")}
		}
	}
}

// gather leads the edges from some blocks to a header through one new block.
func (n *normalizer) gather(header *ir.Block, from []*ir.Block, role string) *ir.Block {
	mid := n.newBlock(header, role)
	moved := make(map[*ir.Block]bool, len(from))
	for _, b := range from {
		for i, to := range b.Succs {
			if to == header {
				b.Terminator().SetTarget(i, mid)
			}
		}
		moved[b] = true
	}
	for _, phi := range header.Phis() {
		part := ir.NewInstr(ir.OpPhi, phi.Type())
		for i := len(phi.Args) - 1; i >= 0; i-- {
			if moved[phi.Incoming[i]] {
				part.AddIncoming(phi.Args[i], phi.Incoming[i])
				phi.RemoveIncoming(i)
			}
		}
		value := part.Args[0]
		if slices.ContainsFunc(part.Args, func(v ir.Value) bool { return !ir.Same(v, value) }) {
			v := variableLike(phi)
			if part.Name = n.freshName(v.name); v.source != nil {
				part.SetVariable(*v.source)
			}
			mid.Append(part)
			value = part
		}
		phi.AddIncoming(value, mid)
	}
	(&ir.Builder{Block: mid, Loc: from[0].Terminator().Loc()}).Br(header)
	return mid
}
