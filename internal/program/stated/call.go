package stated

import (
	"slices"
	"strconv"
	"strings"

	"github.com/polyloop/polyloop/internal/program/alias"
	"github.com/polyloop/polyloop/internal/program/effects"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/ir/fold"
)

// Opaque reports whether the callee of a direct call has no body, and is no library function that we know.
func Opaque(call *ir.Instr) bool {
	return call.CalledFunction().IsDeclaration() && effects.Of(call).Kind == effects.Unknown &&
		effects.ServiceOf(call) == effects.NoService && !effects.Allocates(call) && !effects.Frees(call)
}

// A Reach says what a pure function may read, besides the memory that its arguments point into.
type Reach int

// The reaches.
const (
	Nothing Reach = iota
	// Globals are the variables of modules and common blocks, and the targets of pointers.
	Globals
	// Anything is for a function that gets pointers to pointers.
	Anything
)

// Summarise gives the calls of one function the effects that a fact of the kind Pure or
// PureInterface allows. It reports false, and changes nothing, if their writes have no bound.
func Summarise(fact *Fact, calls []*ir.Instr) (reach Reach, ok bool) {
	types := parameterTypes(calls[0].CalledFunction())
	if slices.ContainsFunc(calls, func(call *ir.Instr) bool { return !fact.bounds(call, types) }) {
		return Nothing, false
	}
	if fact.Kind == PureInterface {
		reach = Globals
	}
	for _, call := range calls {
		if passesPointers(call, types) {
			reach = Anything
		}
		if call.Op == ir.OpInvoke {
			call = fold.InvokeToCall(call)
		}
		effects.Summarise(call, fact.ranges(call, types), false, false, func(int) bool { return call.Type().IsPointer() })
	}
	return reach, true
}

// parameterTypes returns nil without debug information. flang gives the type of what is passed by reference.
func parameterTypes(fn *ir.Function) (types []ir.SourceType) {
	for i, t := range fn.Meta("dbg").Field("type").Node.Field("types").Node.Fields() {
		if i > 0 {
			types = append(types, ir.Variable{Type: t.Node}.SourceType())
		}
	}
	return types
}

// bounds reports whether f tells where the results of a call go. Fortran
// returns arrays and strings through arguments that the source does not show.
func (f *Fact) bounds(call *ir.Instr, types []ir.SourceType) bool {
	args := call.CallArgs()
	for i, t := range types {
		if t.HasDescriptor() && (len(args) != len(types) || described(args[i], call) == nil) {
			return false
		}
	}
	switch result := call.Type(); {
	case len(call.Call.Bundles) > 0, call.Op == ir.OpCallBr, f.Fortran && slices.ContainsFunc(result.Fields, (*ir.Type).IsPointer):
		return false
	case f.Kind == Pure:
		return result.Kind != ir.KindVoid || len(args) > 0 && call.ArgAttrs(0).Has("sret")
	case len(args) != len(f.Written) || len(args) != len(types):
		return false
	}
	for i, t := range types {
		if (f.Written[i] || t.IsPointer()) && t.HoldsPointers() || t.MayBeRepointed() {
			return false
		}
	}
	return true
}

func passesPointers(call *ir.Instr, types []ir.SourceType) bool {
	if len(types) == 0 {
		for i, arg := range call.CallArgs() {
			if arg.Type().IsPointer() && !call.ArgAttrs(i).Has("sret") {
				return true
			}
		}
	}
	return slices.ContainsFunc(types, func(t ir.SourceType) bool {
		if (t.IsPointer() || t.IsReference()) && !call.Func().IsFortran() {
			t = t.Elem()
		}
		return t.HoldsPointers() || t.MayBeRepointed()
	})
}

// ranges returns what a call touches through its arguments, reads first.
func (f *Fact) ranges(call *ir.Instr, types []ir.SourceType) []effects.Range {
	var reads, writes []effects.Range
	for i, arg := range call.CallArgs() {
		if c, constant := arg.(*ir.Const); !arg.Type().IsPointer() || constant && c.Kind == ir.ConstNull {
			continue
		}
		r := effects.Range{Mode: ir.Read, Pointer: arg}
		if local, ok := arg.(*ir.Instr); ok && local.Op == ir.OpAlloca {
			r.Length = sizeOf(local)
		}
		if size, isReference := call.ArgAttrs(i).Get("dereferenceable"); isReference && call.CalledFunction().Name != call.CalledFunction().SourceName() {
			// A reference of C++ or Rust leads to one object. In C, the attribute is only a least size.
			if bytes, err := strconv.ParseInt(size, 10, 64); err == nil {
				r.Length = ir.NewInt(ir.I64, bytes)
			}
		}
		if call.ArgAttrs(i).Has("sret") {
			r.Mode, r.Perhaps = ir.Write, r.Length == nil
			writes = append(writes, r)
			continue
		}
		switch known := f.Fortran && len(types) == len(call.CallArgs()); {
		case known && types[i].HasDescriptor():
			reads = append(reads, r)
			r = effects.Range{Mode: ir.Read, Pointer: described(arg, call)}
		case known && f.Kind == PureInterface && types[i].IsBasic() && types[i].Bytes() > 0:
			// Without an interface, an element may stand for the rest of its array.
			r.Length = ir.NewInt(ir.I64, types[i].Bytes())
		}
		if reads = append(reads, r); f.Kind == PureInterface && f.Written[i] {
			r.Mode, r.Perhaps = ir.Write, true
			writes = append(writes, r)
		}
	}
	return append(reads, writes...)
}

// described returns the address in a descriptor that is made once, for calls like this one, or nil.
func described(descriptor ir.Value, call *ir.Instr) ir.Value {
	local, ok := descriptor.(*ir.Instr)
	if !ok || local.Op != ir.OpAlloca {
		return nil
	}
	made := slices.DeleteFunc(slices.Clone(local.Users()), func(in *ir.Instr) bool { return in.CalledFunction() == call.CalledFunction() })
	if len(made) != 1 || made[0].Op != ir.OpStore || made[0].Pointer() != descriptor {
		return nil
	}
	for in, _ := made[0].Args[0].(*ir.Instr); in != nil && in.Op == ir.OpInsertValue; in, _ = in.Args[0].(*ir.Instr) {
		if slices.Equal(in.Indices, []int64{0}) {
			return in.Args[1]
		}
	}
	return nil
}

// sizeOf returns the bytes of a local variable, or nil.
func sizeOf(local *ir.Instr) ir.Value {
	layout := local.Func().Module.Layout
	if !layout.Sized(local.ElemType) || slices.ContainsFunc(local.Args, func(count ir.Value) bool {
		n, _ := ir.AsInt64(count)
		return n != 1
	}) {
		return nil
	}
	return ir.NewInt(ir.I64, layout.Size(local.ElemType))
}

// Sees reports whether something that l writes may lie within r.
func (r Reach) Sees(l *ir.Loop) bool {
	if r == Nothing {
		return false
	}
	for _, b := range l.Blocks {
		for _, in := range b.Instrs {
			for _, a := range effects.Of(in).Accesses {
				if a.Mode == ir.Write && (r == Anything || !isNoTarget(in)) && slices.ContainsFunc(alias.Objects(in.Args[a.Pointer]), r.holds) {
					return true
				}
			}
		}
	}
	return false
}

func (r Reach) holds(object ir.Value) bool {
	dummy, ok := object.(*ir.Param)
	return !alias.Unshared(object) && (r == Anything || !ok || !dummy.Attrs.Has("noalias"))
}

// isNoTarget reports whether flang's type tree puts an access in a local variable or a dummy
// argument that is no target. While those change, no other name leads to them.
func isNoTarget(access *ir.Instr) bool {
	variable := alias.TypeOf(access)
	class := variable.At(1).Node
	name := class.At(0).Str()
	return (name == "dummy arg data" || name == "allocated data") && strings.HasPrefix(class.At(1).Node.At(0).Str(), "any data")
}
