package ir

import "slices"

// Loop is a natural loop: a header, and the blocks that it dominates and that can return to it.
type Loop struct {
	Header   *Block
	Latches  []*Block // the sources of back edges, each once
	Parent   *Loop
	Children []*Loop // in reverse postorder
	Depth    int     // 1 for an outermost loop
	Index    int     // the place in LoopForest.Loops
	// Blocks has the header first, then the rest in reverse postorder, except
	// that each inner loop's blocks stand together at the place of its header.
	Blocks []*Block

	forest *LoopForest
	size   int // the number of loops in the subtree
}

// Edge is an edge of the control-flow graph.
type Edge struct{ From, To *Block }

// LoopForest holds the natural loops of a function, valid until its edges change.
type LoopForest struct {
	Roots []*Loop // the outermost loops, in reverse postorder
	Loops []*Loop // every loop, each just before its descendants
	// Irreducible lists, in reverse postorder, the blocks on cycles that have several entries.
	Irreducible []*Block

	innermost   []*Loop // by Block.Index
	irreducible []bool
}

// NewLoopForest finds the loops of the function that dom describes, in almost linear time.
func NewLoopForest(dom *DomTree) *LoopForest {
	n := len(dom.nodes)
	lf := &LoopForest{innermost: make([]*Loop, n), irreducible: make([]bool, n)}
	// merged[b] leads to the header of the outermost loop found so far around b.
	merged := make([]*Block, n)
	for _, b := range slices.Backward(dom.order) {
		lf.discover(b, dom, merged)
	}
	lf.arrange(dom.order)
	lf.findIrreducible(dom)
	return lf
}

func representative(merged []*Block, b *Block) *Block {
	root := b
	for merged[root.Index] != nil {
		root = merged[root.Index]
	}
	for b != root {
		b, merged[b.Index] = merged[b.Index], root
	}
	return root
}

// discover walks back from the latches of header, if it has any. Inner loops
// are already known, and each counts as its header alone.
func (lf *LoopForest) discover(header *Block, dom *DomTree, merged []*Block) {
	var work []*Block
	for _, p := range header.Preds {
		if dom.Dominates(header, p) {
			work = append(work, p)
		}
	}
	if work == nil {
		return
	}
	slices.SortFunc(work, func(a, b *Block) int { return dom.Order(a) - dom.Order(b) })
	l := &Loop{Header: header, Latches: slices.Compact(slices.Clone(work)), forest: lf, size: 1}
	lf.innermost[header.Index] = l
	for len(work) > 0 {
		b := representative(merged, work[len(work)-1])
		if work = work[:len(work)-1]; b == header || !dom.Reachable(b) {
			continue
		}
		if inner := lf.innermost[b.Index]; inner != nil {
			inner.Parent = l
			l.size += inner.size
		} else {
			lf.innermost[b.Index] = l
		}
		merged[b.Index] = header
		work = append(work, b.Preds...)
	}
}

// arrange numbers the loops, and lays out all their blocks in one array of which each has a stretch.
func (lf *LoopForest) arrange(order []*Block) {
	var loops []*Loop
	for _, b := range order {
		if l := lf.innermost[b.Index]; l != nil && l.Header == b {
			loops = append(loops, l)
		}
	}
	lf.Loops = make([]*Loop, len(loops))
	for _, l := range loops {
		siblings := &lf.Roots
		if l.Depth = 1; l.Parent != nil {
			siblings, l.Depth, l.Index = &l.Parent.Children, l.Parent.Depth+1, l.Parent.Index+1
		}
		if k := len(*siblings); k > 0 {
			l.Index = (*siblings)[k-1].Index + (*siblings)[k-1].size
		}
		*siblings, lf.Loops[l.Index] = append(*siblings, l), l
	}
	count := make([]int, len(loops))
	for _, b := range slices.Backward(order) {
		if l := lf.innermost[b.Index]; l != nil {
			if count[l.Index]++; l.Header == b && l.Parent != nil {
				count[l.Parent.Index] += count[l.Index]
			}
		}
	}
	all := make([]*Block, 0, len(order))
	for _, b := range order {
		l := lf.innermost[b.Index]
		if l == nil {
			continue
		}
		if l.Header == b {
			outer := &all
			if l.Parent != nil {
				outer = &l.Parent.Blocks
			}
			start, end := len(*outer), len(*outer)+count[l.Index]
			l.Blocks, *outer = (*outer)[start:start:end], (*outer)[:end]
		}
		l.Blocks = append(l.Blocks, b)
	}
}

// findIrreducible marks the cycles that remain without the back edges of natural
// loops. They are the strongly connected components that Kosaraju's second pass finds.
// An inner loop's blocks are marked only as far as such a cycle runs through them.
func (lf *LoopForest) findIrreducible(dom *DomTree) {
	seen := make([]bool, len(dom.nodes))
	var component []*Block
	for _, root := range dom.order {
		if seen[root.Index] {
			continue
		}
		seen[root.Index], component = true, append(component[:0], root)
		for i := 0; i < len(component); i++ {
			b := component[i]
			for _, p := range b.Preds {
				if !seen[p.Index] && dom.Reachable(p) && !dom.Dominates(b, p) {
					seen[p.Index], component = true, append(component, p)
				}
			}
		}
		for _, b := range component {
			lf.irreducible[b.Index] = len(component) > 1
		}
	}
	for _, b := range dom.order {
		if lf.irreducible[b.Index] {
			lf.Irreducible = append(lf.Irreducible, b)
		}
	}
}

// LoopOf returns the innermost loop that contains b, or nil.
func (lf *LoopForest) LoopOf(b *Block) *Loop {
	if uint(b.Index) >= uint(len(lf.innermost)) {
		return nil
	}
	return lf.innermost[b.Index]
}

// IsIrreducible reports whether b lies on a cycle that has several entries.
func (lf *LoopForest) IsIrreducible(b *Block) bool {
	return uint(b.Index) < uint(len(lf.irreducible)) && lf.irreducible[b.Index]
}

// Contains reports whether b is in l or in one of its inner loops.
func (l *Loop) Contains(b *Block) bool { return l.ContainsLoop(l.forest.LoopOf(b)) }

// ContainsLoop reports whether inner, which may be nil, is l or lies within it.
func (l *Loop) ContainsLoop(inner *Loop) bool {
	return inner != nil && l.Index <= inner.Index && inner.Index < l.Index+l.size
}

// Defines reports whether v is an instruction of the loop.
func (l *Loop) Defines(v Value) bool {
	in, ok := v.(*Instr)
	return ok && in.Block != nil && l.Contains(in.Block)
}

// Exits returns the edges that leave the loop, in the order of Blocks.
func (l *Loop) Exits() []Edge {
	var exits []Edge
	for _, b := range l.Blocks {
		first := len(exits)
		for _, s := range b.Succs {
			if !l.Contains(s) && !slices.Contains(exits[first:], Edge{b, s}) {
				exits = append(exits, Edge{b, s})
			}
		}
	}
	return exits
}

// entering returns the only block outside the loop that branches to the header, or nil.
func (l *Loop) entering() *Block {
	var entering *Block
	for _, p := range l.Header.Preds {
		if !l.Contains(p) {
			if entering != nil && entering != p {
				return nil
			}
			entering = p
		}
	}
	return entering
}

// Preheader returns [Loop.entering] if it branches nowhere else, and otherwise nil.
func (l *Loop) Preheader() *Block {
	if b := l.entering(); b != nil && len(b.Succs) == 1 {
		return b
	}
	return nil
}

// ID returns the !llvm.loop node of the loop, or nil. [Metadata.Property] reads its properties.
func (l *Loop) ID() *Metadata {
	for _, b := range l.Latches {
		if id := b.Terminator().Meta("llvm.loop"); id != nil {
			return id
		}
	}
	return nil
}
