package summary

import (
	"slices"

	"github.com/polyloop/polyloop/internal/program/alias"
	"github.com/polyloop/polyloop/internal/program/effects"
	"github.com/polyloop/polyloop/ir"
)

// Fortran passes every number by its address, so a counter reaches a callee through a local variable.

// passCopies gives a call a copy of each local integer that it only reads, so that the
// variable itself can leave memory and count a loop.
func (t *Table) passCopies(call *ir.Instr, s *Summary) {
	for i, arg := range call.CallArgs() {
		local, ok := arg.(*ir.Instr)
		if !ok || !isInteger(local) || s.Kept[i] || slices.ContainsFunc(s.Touches, func(w Touch) bool { return t.mayHit(call, w, local) }) {
			continue
		}
		entry := call.Func().Entry()
		spare := (&ir.Builder{Block: entry, Before: entry.Instrs[0]}).Alloca(local.ElemType, local.Align)
		b := ir.BuilderBefore(call)
		b.Store(b.Load(local.ElemType, local, 1), spare, 1)
		call.SetArg(i, spare)
	}
}

func isInteger(local *ir.Instr) bool {
	return local.Op == ir.OpAlloca && local.ElemType.IsInt() && (len(local.Args) == 0 || ir.Same(local.Args[0], ir.NewInt(local.Args[0].Type(), 1)))
}

// passedValue returns what was stored just before a call in the local from which its callee loads n, or nil.
func (t *Table) passedValue(call *ir.Instr, n Number) ir.Value {
	const longestWay = 256
	local, ok := t.root(call, n.Place).(*ir.Instr)
	if !ok || local.Op != ir.OpAlloca || n.Loads > 0 || n.Offset != 0 {
		return nil
	}
	b, end := call.Block, call.Index()
	for way := 0; way < longestWay; way += end + 1 {
		for _, in := range slices.Backward(b.Instrs[:end]) {
			if in.Op == ir.OpStore && in.Pointer() == local && in.AccessType() == ir.IntType(n.Bits) {
				return in.Args[0]
			}
			if t.mayWrite(in, local) {
				return nil
			}
		}
		if len(b.Preds) != 1 {
			break
		}
		b, end = b.Preds[0], len(b.Preds[0].Instrs)
	}
	return nil
}

func (t *Table) mayWrite(in, local *ir.Instr) bool {
	e := effects.Of(in)
	if e.Kind == effects.Unknown {
		return e.MayWrite()
	}
	return effects.Marked(in) == local || slices.ContainsFunc(e.Accesses, func(a effects.Access) bool {
		return a.Mode == ir.Write && t.mayLeadTo(in.Args[a.Pointer], local)
	})
}

func (t *Table) mayLeadTo(pointer ir.Value, local *ir.Instr) bool {
	return slices.Contains(alias.Objects(pointer), ir.Value(local)) || !alias.Apart(pointer, local) && t.escapes(local)
}

// mayChange reports whether a call may write, under another name, a local variable from
// which its callee loads n. The load of any other memory stays, so the model sees the conflict.
func (t *Table) mayChange(call *ir.Instr, s *Summary, n Number) bool {
	return n.Loaded && slices.ContainsFunc(alias.Objects(t.root(call, n.Place)), func(object ir.Value) bool {
		local, ok := object.(*ir.Instr)
		return ok && local.Op == ir.OpAlloca && n.Loads == 0 && slices.ContainsFunc(s.Touches, func(w Touch) bool {
			return w.Place != n.Place && t.mayHit(call, w, local)
		})
	})
}

// mayHit reports whether a touch of a call may write a local variable.
func (t *Table) mayHit(call *ir.Instr, w Touch, local *ir.Instr) bool {
	switch {
	case w.Mode != ir.Write:
		return false
	case w.Loads == 0:
		return t.mayLeadTo(t.root(call, w.Place), local)
	}
	return t.escapes(local) && !call.Func().IsFortran() // which forbids that
}

// escapes reports whether the address of a local may be kept anywhere.
func (t *Table) escapes(pointer *ir.Instr) bool {
	return slices.ContainsFunc(pointer.Uses(), func(use ir.Use) bool {
		switch in := use.User; {
		case in.Op == ir.OpLoad, in.Op == ir.OpStore && use.Index == 1:
			return false
		case in.Op == ir.OpGEP:
			return t.escapes(in)
		case in.Op.IsCall() && use.Index < len(in.Args)-1:
			s := t.summaries[in.CalledFunction()]
			return !in.ArgAttrs(use.Index).NoCapture() && (s == nil || use.Index >= len(s.Kept) || s.Kept[use.Index])
		}
		return true
	})
}
