package callers

import (
	"slices"

	"github.com/polyloop/polyloop/internal/program/alias"
	"github.com/polyloop/polyloop/internal/program/effects"
	"github.com/polyloop/polyloop/ir"
)

// An Origin is an object into which a pointer may lead. The zero value is any object.
type Origin struct {
	Kind Kind `json:",omitzero"`
	// Index is the place of a parameter, or tells the caller's own objects apart.
	Index  int  `json:",omitzero"`
	Global Name `json:",omitempty"`
}

// A Kind says where an object comes from.
type Kind uint8

// The kinds. What is Own the caller has made, or has behind a restrict parameter.
const (
	Anywhere Kind = iota
	Own
	Parameter
	Global
)

// origins takes a local pointer variable for all that is ever assigned to it.
func (r *reader) origins(pointer ir.Value) (all []Origin) {
	const mostValues = 64
	seen := []ir.Value{pointer}
	for i := 0; i < len(seen); i++ {
		if !seen[i].Type().IsPointer() || len(seen) > mostValues {
			return []Origin{{}}
		}
		for _, object := range alias.Objects(seen[i]) {
			values, isVariable := assigned(object)
			for _, v := range values {
				if !slices.Contains(seen, v) {
					seen = append(seen, v)
				}
			}
			if !isVariable && !isNeverWritten(object) {
				if o := r.origin(object); !slices.Contains(all, o) {
					all = append(all, o)
				}
			}
		}
	}
	return all
}

// assigned returns the values of the local variable that v loads, if its address is not taken.
func assigned(v ir.Value) (values []ir.Value, ok bool) {
	load, ok := v.(*ir.Instr)
	if !ok || load.Op != ir.OpLoad || effects.Of(load).Kind != effects.Known {
		return nil, false
	}
	slot, ok := load.Pointer().(*ir.Instr)
	if !ok || slot.Op != ir.OpAlloca {
		return nil, false
	}
	for _, use := range slot.Uses() {
		switch in := use.User; {
		case in.Op == ir.OpStore && use.Index == 1:
			values = append(values, in.Args[0])
		case in.Op != ir.OpLoad && effects.Marked(in) == nil:
			return nil, false
		}
	}
	return values, len(values) > 0
}

func isNeverWritten(object ir.Value) bool {
	switch x := object.(type) {
	case *ir.Const:
		return x.Kind == ir.ConstNull
	case *ir.Global:
		return x.IsConstant()
	}
	return false
}

func (r *reader) origin(object ir.Value) Origin {
	switch x := object.(type) {
	case *ir.Param:
		if x.Attrs.Has("noalias") || x.Attrs.Has("byval") {
			return Origin{Kind: Own, Index: -1 - x.Index}
		}
		return Origin{Kind: Parameter, Index: x.Index}
	case *ir.Global:
		if x.Kind == ir.GlobalVariable {
			return Origin{Kind: Global, Global: nameOf(&x.Symbol)}
		}
	case *ir.Instr:
		if x.Op == ir.OpAlloca || x.Op.IsCall() && (x.Call.Prefix.Has("noalias") || effects.Allocates(x) || r.returnsNewMemory(x.CalledFunction())) {
			return Origin{Kind: Own, Index: x.ID}
		}
	}
	return Origin{}
}

// returnsNewMemory reports whether f, which may be nil, wraps an allocator.
func (r *reader) returnsNewMemory(f *ir.Function) bool {
	if f == nil || f.IsDeclaration() || f.Interposable() {
		return false
	}
	if _, seen := r.fresh[f]; !seen {
		r.fresh[f] = false
		r.fresh[f] = !slices.ContainsFunc(f.Blocks, func(b *ir.Block) bool {
			last := b.Terminator()
			return last.Op == ir.OpRet && slices.ContainsFunc(r.origins(last.Args[0]), func(o Origin) bool { return o.Kind != Own || o.Index < 0 })
		})
	}
	return r.fresh[f]
}

// nearBytes is how close two pointers must be for a loop over both to be taken to overlap.
const nearBytes = 32

// shifts returns the arguments that plainly lie at, or just beside, another or a global.
func shifts(call *ir.Instr) (all []Shift) {
	args := call.CallArgs()
	roots, offsets := make([]ir.Value, len(args)), make([]int64, len(args))
	for a, arg := range args {
		if !arg.Type().IsPointer() || call.ArgAttrs(a).Has("byval") {
			continue
		}
		roots[a], offsets[a] = fixedPlace(call.Func().Module.Layout, arg)
		if g, ok := roots[a].(*ir.Global); ok && !g.IsConstant() && max(offsets[a], -offsets[a]) <= nearBytes {
			all = append(all, Shift{A: a, Global: nameOf(&g.Symbol), Bytes: offsets[a]})
		}
		for b := range a {
			if gap := offsets[a] - offsets[b]; roots[a] == roots[b] && !isNeverWritten(roots[a]) && max(gap, -gap) <= nearBytes {
				all = append(all, Shift{A: a, B: b, Bytes: gap})
			}
		}
	}
	return all
}

// fixedPlace follows constant steps, and variables that are assigned once.
func fixedPlace(layout *ir.DataLayout, p ir.Value) (root ir.Value, offset int64) {
	const mostSteps = 16
	isVariable := func(index ir.Value) bool {
		_, constant := ir.AsInt64(index)
		return !constant
	}
	for range mostSteps {
		if op, ok := ir.OperationOf(p); ok && op.Op == ir.OpGEP && layout.Sized(op.ElemType) && !slices.ContainsFunc(op.Args[1:], isVariable) {
			p, offset = op.Args[0], offset+alias.FixedStep(layout, op)
		} else if values, _ := assigned(p); len(values) == 1 {
			p = values[0]
		} else {
			break
		}
	}
	return p, offset
}
