package summary

import (
	"cmp"
	"slices"

	"github.com/polyloop/polyloop/internal/program/effects"
	"github.com/polyloop/polyloop/internal/program/flow"
	"github.com/polyloop/polyloop/ir"
)

// A body is the code of a function on its ways to a return.
type body struct {
	of *ir.Function
	// code is a copy in normal form. It is nil if the function can have no summary.
	code  *ir.Function
	dom   *ir.DomTree
	loops *ir.LoopForest
	// returning says, by index, which blocks can reach a return.
	returning []bool
	// blocks are in reverse postorder. stops says that there is a way out of them.
	blocks []*ir.Block
	stops  bool
	// callees are the definitions that the blocks call.
	callees []*ir.Function
}

func compareFunctions(f, g *ir.Function) int {
	return cmp.Or(cmp.Compare(f.Name, g.Name), cmp.Compare(f.Module.Name, g.Module.Name), f.Number-g.Number)
}

func (t *Table) bodyOf(f *ir.Function) *body {
	if f.Interposable() || f.Sig.Variadic || f.NumIDs() > largestBody ||
		slices.ContainsFunc([]string{"naked", "returns_twice", "presplitcoroutine"}, f.Attrs.Has) {
		return &body{of: f}
	}
	return newBody(f, t.inliner.Expanded(f))
}

func newBody(f, code *ir.Function) *body {
	none, b := &body{of: f}, &body{of: f, code: code, dom: ir.NewDomTree(code), returning: flow.Returning(code)}
	b.loops = ir.NewLoopForest(b.dom)
	reached := map[*ir.Block]bool{b.code.Entry(): true}
	if !b.returning[b.code.Entry().Index] {
		return none
	}
	for work := []*ir.Block{b.code.Entry()}; len(work) > 0; work = work[1:] {
		for _, to := range normalSuccs(work[0]) {
			if !b.returning[to.Index] {
				b.stops = b.stops || to.Instrs[0].Op != ir.OpUnreachable
			} else if !reached[to] {
				reached[to], work = true, append(work, to)
			}
		}
	}
	b.blocks = slices.DeleteFunc(slices.Clone(b.dom.ReversePostorder()), func(block *ir.Block) bool { return !reached[block] })
	for _, block := range b.blocks {
		for _, in := range block.Instrs {
			switch callee := in.CalledFunction(); {
			case effects.Of(in).Kind != effects.Unknown, in.Op == ir.OpRet, isFrame(in):
			case callee != nil && !callee.IsDeclaration():
				b.callees = append(b.callees, callee)
			case callee == nil || promised(in) == nil:
				return none
			}
		}
	}
	return b
}

// returnsWithout reports whether some way to a return calls none of these functions.
func (b *body) returnsWithout(functions map[*ir.Function]*Summary) bool {
	passed := map[*ir.Block]bool{}
	for i, block := range b.blocks {
		passed[block] = (i == 0 || slices.ContainsFunc(block.Preds, func(from *ir.Block) bool { return passed[from] })) &&
			!slices.ContainsFunc(block.Instrs, func(in *ir.Instr) bool { return functions[in.CalledFunction()] != nil })
		if passed[block] && block.Terminator().Op == ir.OpRet {
			return true
		}
	}
	return false
}

// isFrame reports whether in only manages the function's own stack.
func isFrame(in *ir.Instr) bool {
	return in.Op == ir.OpAlloca || in.Intrinsic() == "llvm.stacksave" || in.Intrinsic() == "llvm.stackrestore"
}

// normalSuccs leaves out the way that an exception takes.
func normalSuccs(b *ir.Block) []*ir.Block {
	if last := b.Terminator(); last.Op == ir.OpInvoke {
		return last.Targets[:1]
	}
	return b.Succs
}
