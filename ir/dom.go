package ir

import "slices"

// depthFirst is a depth-first search from the entry. Blocks are numbered in preorder.
type depthFirst struct {
	preorder, postorder []*Block
	number              []int // by Block.Index; -1 if unreachable
	parent              []int // by number
}

// search visits a block's successors last to first, so that reverse postorder has them first to last.
func search(f *Function) depthFirst {
	s := depthFirst{number: slices.Repeat([]int{-1}, len(f.Blocks))}
	if f.IsDeclaration() {
		return s
	}
	type frame struct {
		block *Block
		left  int
	}
	n := len(f.Blocks)
	stack := make([]frame, 0, 32)
	s.preorder, s.postorder, s.parent = make([]*Block, 0, n), make([]*Block, 0, n), make([]int, 0, n)
	enter := func(b *Block, parent int) {
		s.number[b.Index] = len(s.preorder)
		s.preorder, s.parent = append(s.preorder, b), append(s.parent, parent)
		stack = append(stack, frame{b, len(b.Succs)})
	}
	for enter(f.Entry(), 0); len(stack) > 0; {
		top := &stack[len(stack)-1]
		if top.left == 0 {
			s.postorder, stack = append(s.postorder, top.block), stack[:len(stack)-1]
			continue
		}
		top.left--
		if next := top.block.Succs[top.left]; s.number[next.Index] < 0 {
			enter(next, s.number[top.block.Index])
		}
	}
	return s
}

// ReversePostorder returns the reachable blocks, each before its successors except along cycles.
func (f *Function) ReversePostorder() []*Block {
	order := search(f).postorder
	slices.Reverse(order)
	return order
}

// dominators returns the immediate dominator of each block, by number, in O(E log V).
// Lengauer and Tarjan, "A fast algorithm for finding dominators in a flowgraph", 1979.
func (s depthFirst) dominators() []int {
	n := len(s.preorder)
	scratch := make([]int, 6*n)
	column := func(i int) []int { return scratch[i*n : (i+1)*n] }
	semi, label, ancestor, idom, bucket, next := column(0), column(1), column(2), column(3), column(4), column(5)
	for v := range n {
		semi[v], label[v], ancestor[v], bucket[v] = v, v, -1, -1
	}
	var path []int
	// eval returns the vertex of least semidominator on the linked path above v.
	eval := func(v int) int {
		path = path[:0]
		for u := v; ancestor[u] >= 0 && ancestor[ancestor[u]] >= 0; u = ancestor[u] {
			path = append(path, u)
		}
		for _, u := range slices.Backward(path) {
			a := ancestor[u]
			if semi[label[a]] < semi[label[u]] {
				label[u] = label[a]
			}
			ancestor[u] = ancestor[a]
		}
		return label[v]
	}
	for w := n - 1; w > 0; w-- {
		for _, pred := range s.preorder[w].Preds {
			if v := s.number[pred.Index]; v >= 0 {
				semi[w] = min(semi[w], semi[eval(v)])
			}
		}
		next[w], bucket[semi[w]] = bucket[semi[w]], w
		p := s.parent[w]
		ancestor[w] = p
		for v := bucket[p]; v >= 0; v = next[v] {
			if idom[v] = eval(v); semi[idom[v]] >= semi[v] {
				idom[v] = p
			}
		}
		bucket[p] = -1
	}
	for w := 1; w < n; w++ {
		if idom[w] != semi[w] {
			idom[w] = idom[idom[w]]
		}
	}
	return idom
}

// DomTree is the dominator tree of a function, valid until its edges change.
// An unreachable block, or one added later, dominates nothing and has no dominator.
type DomTree struct {
	order []*Block
	nodes []domNode // by Block.Index
}

type domNode struct {
	idom        *Block
	children    []*Block
	order       int // the place in reverse postorder
	first, size int // the subtree is [first, first+size) in preorder; size is 0 if unreachable
}

// NewDomTree computes the dominators of f.
func NewDomTree(f *Function) *DomTree {
	s := search(f)
	idom := s.dominators()
	t := &DomTree{order: s.postorder, nodes: make([]domNode, len(f.Blocks))}
	for _, b := range s.postorder {
		n := &t.nodes[b.Index]
		if n.size++; b != f.Entry() {
			n.idom = s.preorder[idom[s.number[b.Index]]]
			t.nodes[n.idom.Index].size += n.size
		}
	}
	slices.Reverse(t.order)
	for i, b := range t.order {
		n := &t.nodes[b.Index]
		if n.order = i; n.idom == nil {
			continue
		}
		parent := &t.nodes[n.idom.Index]
		n.first = parent.first + 1
		if k := len(parent.children); k > 0 {
			elder := &t.nodes[parent.children[k-1].Index]
			n.first = elder.first + elder.size
		}
		parent.children = append(parent.children, b)
	}
	return t
}

func (t *DomTree) node(b *Block) *domNode {
	if uint(b.Index) >= uint(len(t.nodes)) {
		return &domNode{}
	}
	return &t.nodes[b.Index]
}

// ReversePostorder returns the reachable blocks. The caller must not change the list.
func (t *DomTree) ReversePostorder() []*Block { return t.order }

// Order returns the place of b in reverse postorder, or -1 if it is unreachable.
func (t *DomTree) Order(b *Block) int {
	if !t.Reachable(b) {
		return -1
	}
	return t.node(b).order
}

// Reachable reports whether a path leads from the entry to b.
func (t *DomTree) Reachable(b *Block) bool { return t.node(b).size > 0 }

// Idom returns the immediate dominator of b, or nil for the entry.
func (t *DomTree) Idom(b *Block) *Block { return t.node(b).idom }

// Children returns the blocks that b immediately dominates, in reverse postorder.
func (t *DomTree) Children(b *Block) []*Block { return t.node(b).children }

// Dominates reports whether every path to b passes through a. A block dominates itself.
func (t *DomTree) Dominates(a, b *Block) bool {
	x, y := t.node(a), t.node(b)
	return y.size > 0 && x.first <= y.first && y.first < x.first+x.size
}

// CommonDominator returns the nearest block that dominates a and b, or nil if one is unreachable.
func (t *DomTree) CommonDominator(a, b *Block) *Block {
	for a != nil && !t.Dominates(a, b) {
		a = t.Idom(a)
	}
	return a
}

// Available reports whether v is defined on every path to the instruction at.
func (t *DomTree) Available(v Value, at *Instr) bool {
	def, ok := v.(*Instr)
	switch {
	case !ok:
		return true
	case def.Block == nil:
		return false
	case def.Op == OpInvoke:
		return t.edgeDominates(def.Block, def.Targets[0], at.Block)
	case def.Block == at.Block:
		return def.Index() < at.Index()
	}
	return t.Dominates(def.Block, at.Block)
}

// edgeDominates reports whether every path to b takes the edge from -> to.
func (t *DomTree) edgeDominates(from, to, b *Block) bool {
	return t.Dominates(to, b) && !slices.ContainsFunc(to.Preds, func(p *Block) bool {
		return p != from && t.Reachable(p) && !t.Dominates(to, p)
	})
}

// ValidUse reports whether operand i of user obeys SSA form: its definition dominates
// the use, which for a phi lies at the end of the incoming block. Unreachable code always does.
func (t *DomTree) ValidUse(user *Instr, i int) bool {
	v, at := user.Args[i], user
	if user.Op == OpPhi {
		if at = user.Incoming[i].Terminator(); at == nil {
			return false
		}
		if v == Value(at) {
			return at.Op != OpInvoke || at.Targets[0] == user.Block || !t.Reachable(at.Block)
		}
	}
	return t.Available(v, at) || !t.Reachable(at.Block)
}
