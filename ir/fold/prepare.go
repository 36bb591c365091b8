package fold

import (
	"cmp"
	"slices"

	"github.com/polyloop/polyloop/internal/program/alias"
	"github.com/polyloop/polyloop/ir"
)

// PrepareLoops gives each thread-local variable one address, and each loop that counts
// in memory a counter of its own. It drops marks of a stack that never grows,
// and gives calls of malloc and free their attributes.
// The function must be in normal form.
// If PrepareLoops reports a change, it must be normalised again.
func PrepareLoops(fn *ir.Function) bool {
	if fn.IsDeclaration() {
		return false
	}
	markHeapCalls(fn)
	changed := mergeThreadLocals(fn)
	changed = dropIdleStackMarks(fn) || changed
	dom := ir.NewDomTree(fn)
	forest := ir.NewLoopForest(dom)
	for _, l := range forest.Loops {
		changed = untangleIterators(l, dom) || changed
	}
	sinkPacking(forest)
	delaySums(forest)
	for _, first := range forest.Loops {
		l := forest.LoopOf(first.Header)
		if start := cmp.Or(counterInMemory(l), doVariableInMemory(l)); start != nil && localiseCounter(l, start) {
			forest, changed = ir.NewLoopForest(ir.NewDomTree(fn)), true
		} else if stepWithoutLoad(l) {
			changed = true
		}
	}
	return changed
}

// mergeThreadLocals asks for the address of each thread-local variable once, on
// entry. Only a coroutine can move to another thread.
func mergeThreadLocals(fn *ir.Function) bool {
	var calls []*ir.Instr
	for in := range fn.Instrs() {
		if alias.ThreadLocal(in) != nil {
			calls = append(calls, in)
		}
	}
	if len(calls) == 0 || fn.Attrs.Has("presplitcoroutine") {
		return false
	}
	addresses := map[ir.Value]*ir.Instr{}
	for _, call := range calls {
		variable := alias.ThreadLocal(call)
		if addresses[variable] == nil {
			addresses[variable] = call.Clone()
			addresses[variable].Name = ""
			fn.Entry().Insert(0, addresses[variable])
		}
		if ir.ReplaceAllUses(call, addresses[variable]) == nil {
			call.Remove()
		}
	}
	return true
}

// dropIdleStackMarks removes the calls that save and restore the stack, as flang puts
// around each BLOCK, if the function allocates only before the first of them.
func dropIdleStackMarks(fn *ir.Function) bool {
	var saves, restores []*ir.Instr
	for in := range fn.Instrs() {
		switch {
		case in.Op == ir.OpAlloca && (in.Block != fn.Entry() || len(saves) > 0):
			return false
		case in.Intrinsic() == "llvm.stacksave":
			if slices.ContainsFunc(in.Users(), func(user *ir.Instr) bool { return user.Intrinsic() != "llvm.stackrestore" }) {
				return false
			}
			saves, restores = append(saves, in), append(restores, in.Users()...)
		}
	}
	for _, in := range slices.Concat(restores, saves) {
		in.Remove()
	}
	return len(saves) > 0
}
