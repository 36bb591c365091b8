package standin

import (
	"fmt"
	"slices"
	"strings"

	"github.com/polyloop/polyloop/ir"
)

// With real, allocatable :: t(:), the assignment t = a(:, j) gives t the shape of a(:, j),
// in a new block if need be. As for a vector, one block stands for all that t has in turn.
// That takes a local t whose lower bounds are always 1, since a new block would change them.

// substituteAllocatable redirects all assignments to a local descriptor, or none.
func (s substituter) substituteAllocatable(slot *ir.Instr) {
	calls, copies, ok := changesOf(slot)
	if !ok || len(calls) == 0 {
		return
	}
	texts, unallocated := map[*ir.Instr]string{}, map[*ir.Instr]bool{}
	for _, call := range calls {
		null, block := statesAt(call, copies)
		texts[call], unallocated[call] = assignment(call, true), null
		if texts[call] == "" || null == block || rankOf(call.Args[1]) == 0 || !startsAtOne(call.Args[1]) {
			return
		}
	}
	malloc, err := s.module.Declare("malloc", ir.FuncType(ir.Ptr, []*ir.Type{ir.I64}, false))
	if err != nil {
		return
	}
	var block ir.Value
	for _, call := range calls {
		if unallocated[call] {
			if block == nil {
				block = ir.BuilderBefore(slot).Call(malloc, ir.NewUndef(ir.I64))
			}
			ir.BuilderBefore(call).Store(block, slot, 1)
		}
		s.redirect(call, texts[call])
	}
}

// changesOf returns the assignments to a local descriptor and the copies into it. It fails
// if anything else may change the descriptor, or a copy has other lower bounds than 1.
func changesOf(slot *ir.Instr) (calls, copies []*ir.Instr, ok bool) {
	for _, use := range slot.Uses() {
		switch in, copying := use.User, use.User.Intrinsic() == "llvm.memcpy"; {
		case copying && use.Index == 1:
		case copying && startsAtOne(in.Args[1]):
			copies = append(copies, in)
		case isAssignment(in) && use.Index == 0:
			calls = append(calls, in)
		default:
			return nil, nil, false
		}
	}
	return calls, copies, true
}

// constantDescriptor returns the one value that is stored in a local, which is otherwise only read.
func constantDescriptor(local ir.Value) (stored ir.Value) {
	slot, ok := local.(*ir.Instr)
	if !ok || slot.Op != ir.OpAlloca {
		return nil
	}
	for _, use := range slot.Uses() {
		switch in := use.User; {
		case in.Op == ir.OpStore && use.Index == 1 && stored == nil:
			stored = in.Args[0]
		case use.Index == 1 && (in.Intrinsic() == "llvm.memcpy" || isAssignment(in)):
		case in.Op == ir.OpGEP && !slices.ContainsFunc(in.Users(), func(user *ir.Instr) bool { return user.Op != ir.OpLoad }):
		default:
			return nil
		}
	}
	return stored
}

func startsAtOne(local ir.Value) bool {
	descriptor, rank := constantDescriptor(local), rankOf(local)
	for k := range int64(rank) {
		if lower, _ := ir.AsInt64(memberOf(descriptor, dimensionsMember, k, 0)); lower != 1 {
			return false
		}
	}
	return rank > 0
}

// statesAt reports whether the last of the copies before a call may have left no block, and a block.
func statesAt(call *ir.Instr, copies []*ir.Instr) (null, block bool) {
	seen := map[*ir.Block]bool{}
	for pending := [][]*ir.Instr{call.Block.Instrs[:call.Index()+1]}; len(pending) > 0; pending = pending[1:] {
		var last *ir.Instr
		for _, in := range pending[0] {
			if slices.Contains(copies, in) {
				last = in
			}
		}
		if last != nil {
			made, _ := memberOf(constantDescriptor(last.Args[1]), baseMember).(*ir.Instr)
			null, block = null || made == nil || made.Op != ir.OpCall, block || made != nil
			continue
		}
		for _, pred := range pending[0][0].Block.Preds {
			if !seen[pred] {
				seen[pred], pending = true, append(pending, pred.Instrs)
			}
		}
	}
	return null, block
}

// reshape returns code that gives %to the extents of %from, with no gaps between its elements.
func reshape(rank int, bytes int64) string {
	var text strings.Builder
	fmt.Fprintf(&text, "%%pitch0 = add i64 0, %d\n", bytes)
	for k := range rank {
		text.WriteString(forDimension(k, "").Replace(`%new.extent$K = getelementptr i8, ptr %to, i64 $EXTENT
store i64 %from.extent$K, ptr %new.extent$K
%new.stride$K = getelementptr i8, ptr %to, i64 $STRIDE
store i64 %pitch$K, ptr %new.stride$K
%pitch$OUTER = mul nsw i64 %pitch$K, %from.extent$K
`))
	}
	return text.String()
}
