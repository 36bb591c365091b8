package standin

import (
	"regexp"
	"slices"
	"strings"

	"github.com/polyloop/polyloop/ir"
)

// A stand-in leaves a vector's elements where they are, which a program can tell only by
// their address:
//
//	if (i == 3) v.reserve(1000);
//	seen[i] = v.data();
//
// A vector whose address is compared or kept therefore grows by the library's own code.
// Where a loop may both move it and look at it unseen, detect withholds the verdict.

var (
	libraryName = regexp.MustCompile(`^_Z(NK?)?(St|9__gnu_cxx)`)
	vectorName  = regexp.MustCompile(`^_ZNK?St6vectorI`)
	accessor    = regexp.MustCompile(`E(4dataEv|ixEm|2atEm|5frontEv|4backEv|5beginEv|3endEv|6cbeginEv|4cendEv)$`)
)

// A vectorID is a local variable that only its own members see, or else all other vectors of a class.
type vectorID struct {
	local *ir.Instr
	class *ir.Metadata
}

// vectorOf returns the vector on which a member is called.
func vectorOf(call *ir.Instr) vectorID {
	local, ok := call.Args[0].(*ir.Instr)
	if ok && local.Op == ir.OpAlloca && !slices.ContainsFunc(local.Uses(), func(use ir.Use) bool {
		return !strings.HasPrefix(use.User.Intrinsic(), "llvm.lifetime") && (use.Index != 0 || !calls(use.User, vectorName))
	}) {
		return vectorID{local: local}
	}
	return vectorID{class: call.CalledFunction().Meta("dbg").Field("scope").Node}
}

func calls(in *ir.Instr, name *regexp.Regexp) bool {
	callee := in.CalledFunction()
	return callee != nil && name.MatchString(callee.Name)
}

// watchedVectors returns those whose elements' address the program compares or keeps.
func watchedVectors(m *ir.Module) map[vectorID]bool {
	callers := map[*ir.Function][]*ir.Instr{}
	for _, fn := range m.Functions() {
		if libraryName.MatchString(fn.Name) {
			continue
		}
		for in := range fn.Instrs() {
			if callee := in.CalledFunction(); callee != nil {
				callers[callee] = append(callers[callee], in)
			}
		}
	}
	watched := map[vectorID]bool{}
	for callee, sites := range callers {
		if !vectorName.MatchString(callee.Name) || !accessor.MatchString(callee.Name) {
			continue
		}
		for _, call := range sites {
			if id := vectorOf(call); !watched[id] {
				watched[id] = addressWalk{callers, map[ir.Value]bool{}}.observes(call)
			}
		}
	}
	return watched
}

// An addressWalk follows an address through the variables and the functions of the program.
type addressWalk struct {
	callers map[*ir.Function][]*ir.Instr
	seen    map[ir.Value]bool
}

// A usedValue is an instruction or a parameter.
type usedValue interface {
	ir.Value
	Uses() []ir.Use
}

// observes reports whether an address is used other than to reach memory or to measure a distance.
func (w addressWalk) observes(address usedValue) bool {
	if w.seen[address] {
		return false
	}
	w.seen[address] = true
	return slices.ContainsFunc(address.Uses(), func(use ir.Use) bool {
		switch in := use.User; in.Op {
		case ir.OpICmp:
			return true
		case ir.OpPtrToInt:
			return slices.ContainsFunc(in.Users(), func(user *ir.Instr) bool { return user.Op != ir.OpSub })
		case ir.OpGEP, ir.OpPhi, ir.OpSelect:
			return w.observes(in)
		case ir.OpStore:
			return use.Index == 0 && w.observesAt(in.Args[1])
		case ir.OpRet:
			return slices.ContainsFunc(w.callers[in.Func()], func(call *ir.Instr) bool { return w.observes(call) })
		default:
			callee := in.CalledFunction()
			return callee != nil && use.Index < len(callee.Params) && !libraryName.MatchString(callee.Name) && w.observes(callee.Params[use.Index])
		}
	})
}

// observesAt is observes for an address that is stored at a place. Any but a local keeps it.
func (w addressWalk) observesAt(place ir.Value) bool {
	local, ok := place.(*ir.Instr)
	if ok && local.Op == ir.OpGEP {
		return w.observesAt(local.Args[0])
	}
	return !ok || local.Op != ir.OpAlloca || w.observesFrom(local)
}

// observesFrom is observes for the addresses that are taken out of a local.
func (w addressWalk) observesFrom(place usedValue) bool {
	if w.seen[place] {
		return false
	}
	w.seen[place] = true
	return slices.ContainsFunc(place.Uses(), func(use ir.Use) bool {
		switch in := use.User; {
		case in.Op == ir.OpGEP:
			return w.observesFrom(in)
		case in.Op == ir.OpLoad:
			return in.Type().IsPointer() && w.observes(in)
		case in.Op == ir.OpStore && use.Index == 0: // a reference to the place, which a variable holds
			holder, ok := in.Args[1].(*ir.Instr)
			return ok && slices.ContainsFunc(holder.Users(), func(user *ir.Instr) bool { return user.Op == ir.OpLoad && w.observesFrom(user) })
		case in.Intrinsic() == "llvm.memcpy":
			return use.Index == 1 && w.observesAt(in.Args[0])
		default:
			return w.observesByReference(use)
		}
	})
}

// observesByReference is observesFrom for an argument. Of the library's functions, a member of a
// vector makes the address an element, and a predicate such as std::equal_to compares it. The
// comparisons of iterators do not count, since growth leaves none to compare.
func (w addressWalk) observesByReference(use ir.Use) bool {
	switch callee := use.User.CalledFunction(); {
	case callee == nil || use.Index >= len(callee.Params):
		return false
	case !libraryName.MatchString(callee.Name):
		return w.observesFrom(callee.Params[use.Index])
	default:
		return vectorName.MatchString(callee.Name) || use.User.Type() == ir.I1 && !strings.Contains(callee.Name, "_iterator")
	}
}

// hidesAddress reports whether a stand-in keeps a block where the library takes another, or has none.
func hidesAddress(text string) bool {
	return strings.Contains(text, "@perhaps") || strings.Contains(text, noElements)
}
