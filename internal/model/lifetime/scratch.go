package lifetime

import (
	"slices"

	"github.com/polyloop/polyloop/internal/program/alias"
	"github.com/polyloop/polyloop/internal/program/effects"
	"github.com/polyloop/polyloop/ir"
)

// Scratch holds the instructions that make and release memory which only one
// iteration of a loop can reach:
//
//	for (i = 0; i < n; i++) {
//	  double v[m], *t = malloc(m * sizeof *t);
//	  ...
//	  free(t);
//	}
//
// No code looks at such an address as a number, so one array that is fresh in each
// iteration stands for all the blocks.
type Scratch map[*ir.Instr]bool

// FindScratch looks through all loops of a function.
func FindScratch(fn *ir.Function, loops *ir.LoopForest) Scratch {
	s := Scratch{}
	for in := range fn.Instrs() {
		l := loops.LoopOf(in.Block)
		if l == nil {
			continue
		}
		beside := func(x *ir.Instr) bool { return loops.LoopOf(x.Block) == l }
		switch {
		case in.Intrinsic() == "llvm.stacksave":
			restores := in.Users()
			if !slices.ContainsFunc(restores, func(x *ir.Instr) bool { return x.Intrinsic() != "llvm.stackrestore" }) {
				s.add(in, restores, beside)
			}
		case in.Op == ir.OpAlloca || effects.Allocates(in):
			if frees, ok := staysIn(l, in); ok {
				s.add(in, frees, beside)
			}
		}
	}
	return s
}

// add leaves out a release in an inner loop, whose iterations it would order.
func (s Scratch) add(start *ir.Instr, ends []*ir.Instr, beside func(*ir.Instr) bool) {
	s[start] = true
	for _, end := range ends {
		if beside(end) {
			s[end] = true
		}
	}
}

// staysIn reports whether only the iteration of l that makes a block can reach it,
// and returns the calls that free that block and no other.
func staysIn(l *ir.Loop, block *ir.Instr) (frees []*ir.Instr, ok bool) {
	own := func(p ir.Value) bool {
		return !slices.ContainsFunc(alias.Objects(p), func(x ir.Value) bool { return x != block })
	}
	seen := map[*ir.Instr]bool{block: true}
	for pending := []*ir.Instr{block}; len(pending) > 0; pending = pending[1:] {
		for _, use := range pending[0].Uses() {
			switch in := use.User; {
			case effects.Frees(in):
				if own(in.Args[0]) {
					frees = append(frees, in)
				}
			case !l.Contains(in.Block), in.Op == ir.OpPhi && in.Block == l.Header:
				return nil, false
			case in.Op == ir.OpGEP, in.Op == ir.OpBitCast, in.Op == ir.OpPhi, in.Op == ir.OpSelect:
				if !seen[in] {
					seen[in], pending = true, append(pending, in)
				}
			case in.Op == ir.OpLoad, in.Op == ir.OpStore && use.Index == 1:
			case in.Op == ir.OpICmp && own(in.Args[0]) && own(in.Args[1]):
			case alias.Measures(in, block):
			case effects.NullTested(in) == block:
			case in.Op == ir.OpCall && in.ArgAttrs(use.Index).NoCapture() && !effects.IsPure(in):
			default:
				return nil, false
			}
		}
	}
	return frees, true
}
