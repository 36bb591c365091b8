package fold

import (
	"slices"

	"github.com/polyloop/polyloop/ir"
)

// Sizes, in instructions.
const (
	maxRawHelper = 1000 // of a helper as it was read; a larger one is not looked at
	maxHelper    = 120  // of a normalised helper, with its own helpers inlined
	maxGrowth    = 8000 // that one caller may gain
)

// An Inliner replaces calls of small helpers by their bodies, in functions that
// have loops. A helper has no loop, handles no exception, and calls no definition
// of the module other than helpers and those that never return.
//
// Give every function to [Inliner.Prepare], one at a time and before any of them
// changes. Then [Inliner.Normalize] may take different functions at once. Its result
// for one function does not depend on the others. The zero value is ready for use.
type Inliner struct {
	// Private, normalised copies. An entry is nil if the function is no helper.
	bodies map[*ir.Function]*ir.Function
	// The bodies of the helpers that each prepared function mentions.
	helpers map[*ir.Function]map[*ir.Function]*ir.Function
}

// Prepare copies the helpers that fn needs. It changes nothing in the module.
func (il *Inliner) Prepare(fn *ir.Function) {
	if !jumpsBack(fn) {
		return
	}
	if il.bodies == nil {
		il.bodies = map[*ir.Function]*ir.Function{}
		il.helpers = map[*ir.Function]map[*ir.Function]*ir.Function{}
	}
	helpers := map[*ir.Function]*ir.Function{}
	for in := range fn.Instrs() {
		// Any operand can be a callee once local pointers are promoted.
		for _, v := range in.Args {
			if f, ok := v.(*ir.Function); ok && il.body(f) != nil {
				helpers[f] = il.body(f)
			}
		}
	}
	il.helpers[fn] = helpers
}

// Normalize does what the function [Normalize] does, and inlines the helpers that
// were prepared for fn. Inlined code lends no names to the caller's values, and its
// [ir.Instr.UserPos] is that of the call.
func (il *Inliner) Normalize(fn *ir.Function) {
	Normalize(fn)
	helpers := il.helpers[fn]
	if len(helpers) == 0 {
		return
	}
	loops := ir.NewLoopForest(ir.NewDomTree(fn))
	if len(loops.Loops) == 0 {
		return
	}
	depth := func(call *ir.Instr) int {
		if l := loops.LoopOf(call.Block); l != nil {
			return l.Depth
		}
		return 0
	}
	calls := slices.DeleteFunc(slices.Collect(fn.Instrs()), func(in *ir.Instr) bool {
		return !fits(in, helpers[in.CalledFunction()])
	})
	// The innermost calls have the first claim on the growth.
	slices.SortStableFunc(calls, func(a, b *ir.Instr) int { return depth(b) - depth(a) })
	inlineCalls(fn, calls, helpers)
}

// jumpsBack reports whether an edge goes against the order of the blocks, as one in every cycle does.
func jumpsBack(fn *ir.Function) bool {
	return slices.ContainsFunc(fn.Blocks, func(b *ir.Block) bool {
		return slices.ContainsFunc(b.Succs, func(to *ir.Block) bool { return to.Index <= b.Index })
	})
}

// body returns the copy of f to inline, or nil. While the copy is made, f counts as
// no helper, which rules out exactly the functions that reach a recursion.
func (il *Inliner) body(f *ir.Function) *ir.Function {
	if f.IsDeclaration() {
		return nil
	}
	if _, seen := il.bodies[f]; !seen {
		il.bodies[f] = nil
		if mayInline(f) && size(f) <= maxRawHelper {
			il.bodies[f] = il.newBody(f)
		}
	}
	return il.bodies[f]
}

func (il *Inliner) newBody(f *ir.Function) *ir.Function {
	body := f.Clone(f.Name)
	body.RemoveRecords(func(*ir.DebugRecord) bool { return true })
	Normalize(body)
	if loops := ir.NewLoopForest(ir.NewDomTree(body)); len(loops.Loops)+len(loops.Irreducible) > 0 {
		return nil
	}
	var calls []*ir.Instr
	for in := range body.Instrs() {
		if callee := in.CalledFunction(); callee != nil && !callee.IsDeclaration() && !callee.Attrs.Has("noreturn") {
			if !fits(in, il.body(callee)) {
				return nil
			}
			calls = append(calls, in)
		}
	}
	inlineCalls(body, calls, il.bodies)
	if size(body) > maxHelper || anyInstr(body, isPinned) || hidesEffects(body) {
		return nil
	}
	return body
}

// inlineCalls inlines as many of the calls as the growth allows, and leaves fn normalised.
func inlineCalls(fn *ir.Function, calls []*ir.Instr, bodies map[*ir.Function]*ir.Function) {
	if len(calls) == 0 {
		return
	}
	n, room := &normalizer{fn: fn}, maxGrowth
	for _, call := range calls {
		if body := bodies[call.CalledFunction()]; size(body) <= room {
			room -= size(body)
			n.inline(call, body)
		}
	}
	Normalize(fn)
	if loadBeforeMerges(fn) {
		Normalize(fn)
	}
}

func size(fn *ir.Function) int {
	total := 0
	for _, b := range fn.Blocks {
		total += len(b.Instrs)
	}
	return total
}

func anyInstr(fn *ir.Function, accept func(*ir.Instr) bool) bool {
	return slices.ContainsFunc(fn.Blocks, func(b *ir.Block) bool { return slices.ContainsFunc(b.Instrs, accept) })
}
