package ir_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/polyloop/polyloop/ir"
)

// graph returns a function whose block i branches to the blocks succs[i].
func graph(succs [][]int) *ir.Function {
	f := ir.NewFunction(ir.NewModule("graph"), "f", ir.FuncType(ir.Void, nil, false))
	for range succs {
		f.NewBlock("")
	}
	for i, list := range succs {
		branch := ir.NewInstr(ir.OpIndirectBr, ir.Void, ir.NewZero(ir.Ptr))
		for _, s := range list {
			branch.Targets = append(branch.Targets, f.Blocks[s])
		}
		f.Blocks[i].Append(branch)
	}
	return f
}

func randomGraphs(visit func(succs [][]int, f *ir.Function)) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		succs := make([][]int, 2+random.IntN(12))
		for i := range succs {
			for range 1 + random.IntN(3) - random.IntN(2) {
				succs[i] = append(succs[i], 1+random.IntN(len(succs)-1))
			}
		}
		visit(succs, graph(succs))
	}
}

// reaches reports whether a path, perhaps empty, leads from one block to another along allowed edges.
func reaches(from, to *ir.Block, allowed func(ir.Edge) bool) bool {
	seen := []*ir.Block{from}
	for i := 0; i < len(seen); i++ {
		for _, s := range seen[i].Succs {
			if allowed(ir.Edge{From: seen[i], To: s}) && !slices.Contains(seen, s) {
				seen = append(seen, s)
			}
		}
	}
	return slices.Contains(seen, to)
}

func avoiding(b *ir.Block) func(ir.Edge) bool { return func(e ir.Edge) bool { return e.From != b } }

func dominates(a, b *ir.Block) bool {
	entry := b.Func.Entry()
	return reaches(entry, b, avoiding(nil)) && (a == b || !reaches(entry, b, avoiding(a)))
}

func TestDominatorsMatchTheDefinition(t *testing.T) {
	randomGraphs(func(succs [][]int, f *ir.Function) {
		dom := ir.NewDomTree(f)
		for _, a := range f.Blocks {
			for _, b := range f.Blocks {
				want := dominates(a, b)
				if dom.Dominates(a, b) != want || want && dom.Order(a) > dom.Order(b) {
					t.Fatalf("%v: %d dominates %d is %v", succs, a.Index, b.Index, want)
				}
				if want && a != b && !dom.Dominates(a, dom.Idom(b)) || (dom.Idom(b) == a) != slices.Contains(dom.Children(a), b) {
					t.Fatalf("%v: wrong immediate dominator of %d", succs, b.Index)
				}
				var nearest *ir.Block
				for _, c := range dom.ReversePostorder() {
					if dom.Dominates(c, a) && dom.Dominates(c, b) {
						nearest = c
					}
				}
				if dom.CommonDominator(a, b) != nearest {
					t.Fatalf("%v: wrong common dominator of %d and %d", succs, a.Index, b.Index)
				}
			}
		}
	})
}

func TestLoopsMatchTheDefinition(t *testing.T) {
	randomGraphs(func(succs [][]int, f *ir.Function) {
		dom := ir.NewDomTree(f)
		forest := ir.NewLoopForest(dom)
		forward := func(e ir.Edge) bool { return !dom.Dominates(e.To, e.From) }
		for _, b := range dom.ReversePostorder() {
			depth := 0
			for _, h := range dom.ReversePostorder() {
				want := slices.ContainsFunc(h.Preds, func(latch *ir.Block) bool {
					return dom.Dominates(h, latch) && (b == h || latch != h && reaches(b, latch, avoiding(h)) && dom.Dominates(h, b))
				})
				l := forest.LoopOf(h)
				heads := l != nil && l.Header == h
				if (heads && l.Contains(b)) != want || (heads && slices.Contains(l.Blocks, b)) != want || heads && l.Blocks[0] != h {
					t.Fatalf("%v: %d lies in the loop of %d is %v", succs, b.Index, h.Index, want)
				}
				if want {
					depth++
				}
			}
			if l := forest.LoopOf(b); l != nil && (l.Depth != depth || forest.Loops[l.Index] != l) {
				t.Fatalf("%v: %d has depth %d, want %d", succs, b.Index, l.Depth, depth)
			}
			want := slices.ContainsFunc(b.Succs, func(s *ir.Block) bool {
				return forward(ir.Edge{From: b, To: s}) && reaches(s, b, forward)
			})
			if forest.IsIrreducible(b) != want || slices.Contains(forest.Irreducible, b) != want {
				t.Fatalf("%v: %d is irreducible is %v", succs, b.Index, want)
			}
		}
	})
}

func TestLoopEdges(t *testing.T) {
	f := graph([][]int{{1}, {2, 4}, {2, 2, 3}, {1, 4, 4}, {}})
	b := f.Blocks
	outer := ir.NewLoopForest(ir.NewDomTree(f)).Roots[0]
	inner := outer.Children[0]
	if outer.Preheader() != b[0] || inner.Preheader() != nil || !slices.Equal(inner.Latches, b[2:3]) {
		t.Errorf("wrong ways in: %+v, %+v", outer, inner)
	}
	if got, want := outer.Exits(), []ir.Edge{{From: b[1], To: b[4]}, {From: b[3], To: b[4]}}; !slices.Equal(got, want) {
		t.Errorf("exits are %v, want %v", got, want)
	}
}

func TestVeryDeepNest(t *testing.T) {
	const depth = 50000
	succs := make([][]int, 2*depth+2)
	for i := range 2*depth + 1 {
		if succs[i] = []int{i + 1}; i > depth {
			succs[i] = append(succs[i], 2*depth+1-i)
		}
	}
	f := graph(succs)
	forest := ir.NewLoopForest(ir.NewDomTree(f))
	if got := forest.LoopOf(f.Blocks[depth]).Depth; got != depth || len(forest.Roots[0].Blocks) != 2*depth {
		t.Errorf("depth %d with %d blocks", got, len(forest.Roots[0].Blocks))
	}
}
