// Package lifetime tells how long a function's own variables last, as a loop sees them.
//
//	for (i = 0; i < n; i++) {
//	  double t[3];    // one alloca for the whole function, but fresh in each iteration
//	  ...
//	}
//
// The IR hoists t out of the loop. What remains of its scope is the marks
// llvm.lifetime.start and end, where the compiler emits them, and the debug information.
package lifetime

import (
	"slices"

	"github.com/polyloop/polyloop/internal/program/alias"
	"github.com/polyloop/polyloop/internal/program/effects"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/scop"
)

// A Slot is an alloca or a block of the heap, with all that the function does through its address.
type Slot struct {
	alloca *ir.Instr
	// uses leaves out the steps of addresses, and starts and ends of its life.
	uses, starts, ends []*ir.Instr
	variables          []*ir.Metadata
}

// NewSlot follows the address that an alloca or an allocation gives.
func NewSlot(alloca *ir.Instr) *Slot {
	s := &Slot{alloca: alloca}
	for _, r := range ir.RecordsOf(alloca) {
		// An inlined routine's dummy argument only borrows the memory.
		if (r.Kind != ir.RecordValue || alloca.Op != ir.OpAlloca) && (r.Variable.Field("arg").Text == "" || r.Loc.Field("inlinedAt").Node == nil) {
			s.variables = append(s.variables, r.Variable)
		}
	}
	seen := map[*ir.Instr]bool{}
	for pending := []*ir.Instr{alloca}; len(pending) > 0; pending = pending[1:] {
		for _, in := range pending[0].Users() {
			if seen[in] {
				continue
			}
			seen[in] = true
			switch mark := effects.Of(in).Lifetime; {
			case in.Op == ir.OpGEP, in.Op == ir.OpBitCast, in.Op == ir.OpAddrSpaceCast, in.Op == ir.OpPhi, in.Op == ir.OpSelect:
				pending = append(pending, in)
			case mark == effects.Starts:
				s.starts = append(s.starts, in)
			case mark == effects.Ends, effects.Frees(in) && in.Args[0] == alloca:
				s.ends = append(s.ends, in)
			case effects.Frees(in), alloca.Op != ir.OpAlloca && isNullTest(in): // neither looks at the contents
			default:
				s.uses = append(s.uses, in)
			}
		}
	}
	return s
}

// Temporary reports whether a compiler made the slot, and the source does not name it.
// The block of an allocatable array has no record of its own, but a part of a variable holds it.
func (s *Slot) Temporary() bool {
	holder, _ := ir.VariableOf(s.alloca)
	return len(s.variables) == 0 && s.alloca.Func().Meta("dbg") != nil && (holder.Whole == nil || holder.Whole.Type == nil)
}

// Uses returns the instructions that touch the slot or pass its address on.
func (s *Slot) Uses() []*ir.Instr { return s.uses }

// Life returns how long the slot lasts, as l sees it.
func (s *Slot) Life(dom *ir.DomTree, l *ir.Loop) scop.Life {
	outside := func(in *ir.Instr) bool { return !l.Contains(in.Block) }
	confined := !slices.ContainsFunc(s.uses, outside) && !slices.ContainsFunc(s.starts, outside)
	restarted := !slices.ContainsFunc(s.uses, func(use *ir.Instr) bool {
		return !outside(use) && !slices.ContainsFunc(s.starts, func(start *ir.Instr) bool { return !outside(start) && precedes(dom, start, use) })
	})
	switch usedAfter := s.usedAfter(l); {
	case l.Contains(s.alloca.Block):
		return scop.Fresh // a model has such a loop only if the slot is [Scratch]
	case s.alloca.Op != ir.OpAlloca && (usedAfter || alias.Captured(s.alloca)):
		return scop.External
	case s.alloca.Op != ir.OpAlloca:
		return scop.DeadAfter
	case restarted && !usedAfter:
		return scop.Fresh
	case confined && len(s.variables) > 0 && !slices.ContainsFunc(s.variables, func(v *ir.Metadata) bool { return !leavesScope(l, v) }):
		return scop.Fresh
	case restarted, confined && !slices.ContainsFunc(s.variables, func(v *ir.Metadata) bool { return declaredBefore(v, l) }):
		return scop.MayBeFresh
	case usedAfter || alias.Captured(s.alloca):
		return scop.UsedAfter
	}
	return scop.DeadAfter
}

func precedes(dom *ir.DomTree, x, y *ir.Instr) bool {
	if x.Block == y.Block {
		return x.Index() < y.Index()
	}
	return dom.Dominates(x.Block, y.Block)
}

// usedAfter reports whether a path from l leads to a use outside it, within one life of the slot.
func (s *Slot) usedAfter(l *ir.Loop) bool {
	// Only the first event of a block matters.
	first, isUse := map[*ir.Block]*ir.Instr{}, map[*ir.Block]bool{}
	for i, in := range slices.Concat(s.uses, s.starts, s.ends) {
		if earlier := first[in.Block]; earlier == nil || in.Index() < earlier.Index() {
			first[in.Block], isUse[in.Block] = in, i < len(s.uses)
		}
	}
	var pending []*ir.Block
	for _, e := range l.Exits() {
		pending = append(pending, e.To)
	}
	for seen := map[*ir.Block]bool{}; len(pending) > 0; pending = pending[1:] {
		switch block := pending[0]; {
		case seen[block] || l.Contains(block):
		case isUse[block]:
			return true
		case first[block] == nil:
			seen[block], pending = true, append(pending, block.Succs...)
		}
	}
	return false
}

// isNullTest reports whether in compares a pointer with null, or makes it a number only for that.
func isNullTest(in *ir.Instr) bool {
	if in.Op == ir.OpPtrToInt {
		return !slices.ContainsFunc(in.Users(), func(user *ir.Instr) bool { return !isNullTest(user) })
	}
	other, constant := in.Args[len(in.Args)-1].(*ir.Const)
	return in.Op == ir.OpICmp && constant && other.IsZero()
}
