// Package alias tells which pointers cannot lead to the same memory.
package alias

import (
	"slices"

	"github.com/polyloop/polyloop/ir"
)

// TypeOf returns the type that an access has for [Incompatible], or nil.
func TypeOf(access *ir.Instr) *ir.Metadata { return access.Meta("tbaa").At(1).Node }

// Apart reports whether no write through p is seen through q, or the reverse.
func Apart(p, q ir.Value) bool {
	others := Objects(q)
	return !slices.ContainsFunc(Objects(p), func(x ir.Value) bool {
		return slices.ContainsFunc(others, func(y ir.Value) bool { return !Distinct(x, y) })
	})
}

// Objects returns the pointers that p may be computed from.
func Objects(p ir.Value) []ir.Value {
	const mostObjects = 16
	var objects []ir.Value
	seen := []ir.Value{Object(p)}
	for i := 0; i < len(seen); i++ {
		in, ok := seen[i].(*ir.Instr)
		if !ok || in.Op != ir.OpPhi && in.Op != ir.OpSelect || len(seen) > mostObjects {
			objects = append(objects, seen[i])
			continue
		}
		for _, arg := range in.Args {
			if x := Object(arg); x.Type().IsPointer() && !slices.Contains(seen, x) {
				seen = append(seen, x)
			}
		}
	}
	return objects
}

// Distinct is [Apart] for two of the [Objects].
func Distinct(x, y ir.Value) bool {
	return x != y && (excludes(x, y) || excludes(y, x) || callersExclude(x, y) || callersExclude(y, x))
}

func excludes(x, y ir.Value) bool {
	_, isParam := y.(*ir.Param)
	global, isGlobal := y.(*ir.Global)
	if g, ok := x.(*ir.Global); ok {
		return g.IsConstant() || isGlobal && g.Kind == ir.GlobalVariable && global.Kind == ir.GlobalVariable
	}
	if !exclusive(x) {
		return false
	}
	in, isInstr := y.(*ir.Instr)
	return isParam || isGlobal || exclusive(y) || isInstr && (in.Op == ir.OpLoad || in.Op.IsCall()) && !Captured(x)
}

// Unshared reports whether a callee can reach the memory at x only through its arguments.
func Unshared(x ir.Value) bool { return exclusive(x) && !Captured(x) }

// exclusive reports whether the memory at x is reached only by pointers computed from x.
func exclusive(x ir.Value) bool {
	switch x := x.(type) {
	case *ir.Param:
		return x.Attrs.Has("noalias") || x.Attrs.Has("byval")
	case *ir.Instr:
		if x.Op.IsCall() {
			f := x.CalledFunction()
			return x.Call.Prefix.Has("noalias") || f != nil && f.Prefix.Has("noalias")
		}
		return x.Op == ir.OpAlloca
	}
	return false
}

// Captured reports whether a pointer computed from x may reach memory or a callee.
func Captured(x ir.Value) bool {
	type local interface{ Uses() []ir.Use }
	seen := map[*ir.Instr]bool{}
	for pending := []local{x.(local)}; len(pending) > 0; pending = pending[1:] {
		for _, use := range pending[0].Uses() {
			switch in := use.User; {
			case in.Op == ir.OpLoad, in.Op == ir.OpICmp, in.Op == ir.OpStore && use.Index == 1, Measures(in, x):
			case in.Op.IsCall() && use.Index < len(in.Args)-1 && in.ArgAttrs(use.Index).NoCapture():
			case in.Op == ir.OpGEP, in.Op == ir.OpBitCast, in.Op == ir.OpPhi, in.Op == ir.OpSelect:
				if !seen[in] {
					seen[in], pending = true, append(pending, in)
				}
			default:
				return true
			}
		}
	}
	return false
}

// Measures reports whether in takes an address as a number only for distances within an object.
func Measures(in *ir.Instr, object ir.Value) bool {
	foreign := func(x ir.Value) bool {
		cast, ok := x.(*ir.Instr)
		return !ok || cast.Op != ir.OpPtrToInt || !slices.Equal(Objects(cast.Args[0]), []ir.Value{object})
	}
	return in.Op == ir.OpPtrToInt &&
		!slices.ContainsFunc(in.Users(), func(user *ir.Instr) bool { return user.Op != ir.OpSub || slices.ContainsFunc(user.Args, foreign) })
}

// Incompatible reports whether the language forbids accesses of these two types
// to overlap: they lie in one type tree, and neither is above the other.
func Incompatible(x, y *ir.Metadata) bool {
	const deepest = 32
	ancestors := func(t *ir.Metadata) (chain []*ir.Metadata) {
		for ; t != nil && len(chain) < deepest; t = t.At(1).Node {
			if len(t.Fields()) > 3 || t.At(0).Node != nil {
				return nil // an aggregate, or another format
			}
			chain = append(chain, t)
		}
		return chain
	}
	xs, ys := ancestors(x), ancestors(y)
	return len(xs) > 0 && len(ys) > 0 && xs[len(xs)-1] == ys[len(ys)-1] && !slices.Contains(xs, y) && !slices.Contains(ys, x)
}
