package summary

import (
	"slices"

	"github.com/polyloop/polyloop/internal/program/alias"
	"github.com/polyloop/polyloop/internal/program/effects"
	"github.com/polyloop/polyloop/ir"
)

// A scan goes once through a body, and collects its summary.
type scan struct {
	*Table
	*body
	// guesses stand for the functions of the body's own cycle of calls.
	guesses map[*ir.Function]*Summary
	// descent, unless nil, gives better summaries for the calls with constants.
	descent *descent
	result  Summary
	// done has the touches that surely come before the present instruction.
	done []Touch
	// integers has the values that are worked out, and depth counts those in progress.
	integers map[reading]Polynomial
	depth    int
}

// run returns nil if the body has no summary.
func (s *scan) run() *Summary {
	if s.code == nil {
		return nil
	}
	s.integers = map[reading]Polynomial{}
	after := map[*ir.Block][]Touch{}
	var returns [][]Touch
	for _, b := range s.blocks {
		var before [][]Touch
		for _, from := range b.Preds {
			if !s.dom.Dominates(b, from) {
				before = append(before, after[from])
			}
		}
		s.done = common(before)
		for _, in := range b.Instrs {
			if !s.instruction(in) || len(s.result.Touches) > mostTouches && !s.coarsen() {
				return nil
			}
		}
		if after[b] = s.done; b.Terminator().Op == ir.OpRet {
			returns = append(returns, s.done)
		}
	}
	sure := common(returns)
	for i, t := range s.result.Touches {
		s.result.Touches[i].Sure = slices.Contains(sure, t)
	}
	for _, p := range s.code.Params {
		s.result.Kept = append(s.result.Kept, alias.Captured(p))
	}
	if s.result.Stops = s.result.Stops || s.stops; !s.result.keepsItsPointers(s.code.Module.Layout.Size(ir.Ptr)) {
		return nil
	}
	return s.result.without(func(n Number) bool {
		return n.Loaded && s.result.writes(Location{Place: n.Place, Offset: n.Offset}, int64(n.Bits+7)/8)
	})
}

func common(lists [][]Touch) []Touch {
	if len(lists) == 0 {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(lists[0]), func(t Touch) bool {
		return slices.ContainsFunc(lists[1:], func(other []Touch) bool { return !slices.Contains(other, t) })
	})
}

func (s *scan) instruction(in *ir.Instr) bool {
	e := effects.Of(in)
	if e.Kind == effects.Unknown {
		return in.Op == ir.OpRet || isFrame(in) || s.call(in)
	}
	s.result.Errno, s.result.Stops = s.result.Errno || e.Errno, s.result.Stops || e.Stops
	for _, a := range e.Accesses {
		found, ok := s.locate(in.Args[a.Pointer])
		if !ok {
			return false
		}
		t := Touch{Mode: a.Mode, Sure: !a.Perhaps}
		switch {
		case a.Length == effects.OfType:
			if t.Bytes = s.code.Module.Layout.StoreSize(in.AccessType()); a.Mode == ir.Read && in.Type().Bits == 8*int(t.Bytes) && t.Bytes <= 8 {
				t.Element, t.Subscript = t.Bytes, isSubscript(in)
			}
		case a.Length >= 0:
			length := s.integer(in.Args[a.Length], true)
			if t.Bytes, ok = length.value(); !ok && !a.Perhaps {
				found, t.Bytes = s.shifted(found, constant(0), length.plus(constant(-1))), 1
			}
		}
		if a.Mode == ir.Write && len(found.locations) > 0 && mayStorePointer(in) {
			s.result.Repoints = true
		}
		s.touch(found, t, in.Block)
	}
	return true
}

func isSubscript(v *ir.Instr) bool {
	return v.Type().IsInt() && slices.ContainsFunc(v.Users(), func(user *ir.Instr) bool {
		return user.Op == ir.OpGEP || (user.Op == ir.OpSExt || user.Op == ir.OpZExt) && isSubscript(user)
	})
}

func mayStorePointer(in *ir.Instr) bool {
	if in.Op != ir.OpStore {
		return in.Intrinsic() != "llvm.memset"
	}
	t := in.AccessType().Scalar()
	op, computed := ir.OperationOf(in.Args[0])
	return !t.IsFloat() && !t.IsInt() || computed && op.Op == ir.OpPtrToInt
}

// touch notes an access that is like a pattern but for its location. A length that is not positive is unknown.
func (s *scan) touch(at targets, pattern Touch, in *ir.Block) {
	for _, l := range at.locations {
		t := Touch{Location: l, Bytes: pattern.Bytes, Mode: pattern.Mode, Element: pattern.Element, Subscript: pattern.Subscript && l.Global != nil && l.Loads == 0 && !l.Anywhere}
		if l.Within != nil {
			t.Within, t.Element = s.spans.of(s.extreme(l.Within.Low, in, -1), s.extreme(l.Within.High, in, 1)), 0
		}
		if t.Anywhere && t.Within == nil || t.Bytes <= 0 || t.Bytes > largestBytes {
			t = Touch{Location: l.anywhere(), Mode: t.Mode}
		}
		if t.Mode == ir.Read && (l.Global != nil && l.Loads == 0 && l.Global.IsConstant() || s.hasWritten(t)) {
			continue
		}
		s.add(t)
		if pattern.Sure && !at.chosen && !t.Anywhere && !slices.Contains(s.done, t) {
			s.done = append(s.done, t)
		}
	}
}

// add widens the span of a touch, where t lies just beside it.
func (s *scan) add(t Touch) {
	if slices.Contains(s.result.Touches, t) {
		return
	}
	for i, u := range s.result.Touches {
		if t.Within != nil && u.Within != nil && u.Place == t.Place && u.Mode == t.Mode && u.Bytes == t.Bytes && !t.Within.Low.equal(t.Within.High) {
			if both := s.spans.joined(u.Within, t.Within); both != nil {
				s.result.Touches[i].Within = both
				return
			}
		}
	}
	s.result.Touches = append(s.result.Touches, t)
}

// coarsen drops the bounds of the touches, and reports whether few enough remain.
func (s *scan) coarsen() bool {
	all := s.result.Touches
	s.result.Touches = nil
	for _, t := range all {
		if t.Anywhere {
			t = Touch{Location: t.anywhere(), Mode: t.Mode}
		}
		s.add(t)
	}
	return len(s.result.Touches) <= mostTouches
}

func (s *scan) hasWritten(t Touch) bool {
	return !t.Anywhere && slices.ContainsFunc(s.done, func(w Touch) bool {
		return w.Mode == ir.Write && w.Place == t.Place && w.Offset <= t.Offset && t.Offset+t.Bytes <= w.Offset+w.Bytes
	})
}
