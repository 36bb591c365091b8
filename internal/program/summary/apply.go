package summary

import (
	"slices"

	"github.com/polyloop/polyloop/internal/program/effects"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/ir/fold"
)

// calleeOf returns the summary of the function that a call calls, or nil.
func (t *Table) calleeOf(call *ir.Instr) *Summary {
	if s := t.summaries[call.CalledFunction()]; s != nil {
		return s
	}
	return promised(call)
}

// applicable returns what a call does, given the summary of its callee, or nil.
func (t *Table) applicable(call *ir.Instr, callee *Summary) *Summary {
	s := atCall(call, callee)
	if s == nil {
		return nil
	}
	return s.without(func(n Number) bool { return t.mayChange(call, s, n) })
}

// root returns the pointer from which a place starts, as the function of the call names it.
func (t *Table) root(call *ir.Instr, p Place) ir.Value {
	if p.Global != nil {
		return t.program.In(call.Func().Module, p.Global)
	}
	return call.Args[p.Argument]
}

// Apply gives the calls in the loops of fn their summaries, which package effects then
// reports. The pointers that a callee loads are loaded before the call, whether or not it
// gets to them, so the code is only fit for analysis. fn must be in normal form, and stays so.
func (t *Table) Apply(fn *ir.Function) {
	changed := false
	for _, call := range callsInLoops(fn) {
		if applyNorm(call) {
			changed = true
			continue
		}
		s := t.calleeOf(call)
		if key, ok := specialOf(call); ok && t.specials[key] != nil {
			s = t.specials[key]
		}
		if s = t.applicable(call, s); s != nil && fn.Module.TypedPointers {
			s = s.withoutAddresses()
		}
		if s == nil {
			continue
		}
		if t.writesBlindly(call, s) && hasLoopsBeside(call) {
			continue // its loop stays unknown either way, and the others keep exact models of their own
		}
		if call.Op == ir.OpInvoke {
			call = fold.InvokeToCall(call)
		}
		changed = true
		t.passCopies(call, s)
		effects.Summarise(call, t.ranges(call, s), s.Errno, s.Stops, func(argument int) bool { return s.Kept[argument] })
	}
	if changed {
		fold.Normalize(fn)
	}
}

// withoutAddresses returns a summary that needs no address worked out, or nil.
func (s *Summary) withoutAddresses() *Summary {
	result := *s
	result.Touches = slices.Clone(s.Touches)
	for i, t := range s.Touches {
		if t.Loads > 0 || t.Offset != 0 {
			return nil
		}
		if result.Touches[i].Element, result.Touches[i].Subscript = 0, false; t.Anywhere {
			result.Touches[i] = Touch{Location: t.anywhere(), Mode: t.Mode}
		}
	}
	return &result
}

// writesBlindly reports whether a call may write at any offset in memory that no iteration can own.
func (t *Table) writesBlindly(call *ir.Instr, s *Summary) bool {
	return slices.ContainsFunc(s.Touches, func(touch Touch) bool {
		made, _ := ir.Underlying(t.root(call, touch.Place)).(*ir.Instr)
		return touch.Mode == ir.Write && touch.Anywhere && touch.Within == nil && !touch.hasRows() && (touch.Loads > 0 || made == nil || made.Op == ir.OpLoad)
	})
}

// hasLoopsBeside reports whether the nest of a call has a loop that is not around it.
func hasLoopsBeside(call *ir.Instr) bool {
	forest := ir.NewLoopForest(ir.NewDomTree(call.Func()))
	nest := forest.LoopOf(call.Block)
	for nest != nil && nest.Parent != nil {
		nest = nest.Parent
	}
	return nest != nil && slices.ContainsFunc(forest.Loops, func(l *ir.Loop) bool { return nest.Contains(l.Header) && !l.Contains(call.Block) })
}
