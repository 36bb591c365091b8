package emit

import (
	"slices"

	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/scop"
)

// threads decides which loops run on threads, and writes their workers (worker.go).
type threads struct {
	region    *region
	prover    *prover
	library   *library
	outliner  *outliner
	instances []*instance // all those of the nest
	// split has the updates that threads split in the loop that was last allowed.
	split []*scop.Access
}

// allow reports whether l can run on threads.
func (ts *threads) allow(l *loop) bool {
	if l.isInnermost() {
		return false
	}
	if ts.split = nil; !l.parallel {
		ts.split = ts.splitBy(l)
	}
	return (l.parallel || ts.split != nil) && ts.computeAlike(l) && ts.prover.homesAllow(l) && ts.prover.scalarsAllow(l, ts.instances, ts.split...)
}

// scalarsAllow reports whether each scalar that l writes in a stack slot has its
// whole life within one iteration, so that each thread or lane can have its own. Those that are split have.
func (p *prover) scalarsAllow(l *loop, nest []*instance, split ...*scop.Access) bool {
	inside, all := referencesOf(l.instances), referencesOf(nest)
	escapes := func(a, b *reference) bool {
		if !slices.Contains(inside, b) {
			return !p.e.IsEmpty(p.meetings(a, b))
		}
		for depth := range l.depth + 1 {
			if p.carriedAt(depth, a, b) {
				return true
			}
		}
		return false
	}
	return p.proves(func() bool {
		for _, a := range inside {
			written := a.inSlot && !hasScalar(split, a.array) && slices.ContainsFunc(inside, func(b *reference) bool { return b.array == a.array && b.write })
			if written && (a.subscripts == nil || a.array.Escapes || slices.ContainsFunc(all, func(b *reference) bool {
				return b.array == a.array && a.write != b.write && escapes(a, b)
			})) {
				return false
			}
		}
		return true
	})
}

// computeAlike reports whether every thread computes in l what the calling one would.
func (ts *threads) computeAlike(l *loop) bool {
	if _, ok := processorOf(ts.outliner.fn); !ok || !ts.library.isPresent() {
		return false
	}
	seen := map[ir.Value]bool{}
	var asks func(x ir.Value, st *statement) bool
	asks = func(x ir.Value, st *statement) bool {
		in, _ := x.(*ir.Instr)
		if !ts.region.defines(x) || seen[x] || st.Inputs[x] != nil {
			return false
		}
		seen[x] = true
		operands := in.Args
		if st.Addressed[in] { // the address comes from the caller
			operands = operands[:len(operands)-1]
		}
		return asksForThread(in, map[*ir.Function]bool{}) || slices.ContainsFunc(operands, func(x ir.Value) bool { return asks(x, st) })
	}
	return !slices.ContainsFunc(l.instances, func(x *instance) bool {
		return slices.ContainsFunc(x.live, func(in *ir.Instr) bool { return asks(in, x.statement) })
	})
}

// asksForThread reports whether in is a call whose result may differ among threads,
// though it touches no memory. pthread_self and __errno_location are declared so.
func asksForThread(in *ir.Instr, seen map[*ir.Function]bool) bool {
	if !in.Op.IsCall() {
		return false
	}
	switch f := in.CalledFunction(); {
	case f == nil:
		return true
	case f.IsDeclaration():
		return len(f.Params) == 0 && f.Sig.Elem != ir.Void || in.Intrinsic() == "llvm.threadlocal.address" ||
			in.Intrinsic() == "" && f.Sig.Elem.IsPointer()
	case !seen[f]:
		seen[f] = true
		for inner := range f.Instrs() {
			if slices.ContainsFunc(inner.Args, isThreadLocal) || asksForThread(inner, seen) {
				return true
			}
		}
	}
	return false
}

// isThreadLocal reports whether x is a constant that each thread evaluates to an address of its own.
func isThreadLocal(x ir.Value) bool {
	switch x := x.(type) {
	case *ir.Global:
		return x.Prefix.Has("thread_local")
	case *ir.Const:
		return slices.ContainsFunc(x.Args, isThreadLocal)
	}
	return false
}
