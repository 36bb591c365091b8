package summary

import (
	"slices"

	"github.com/polyloop/polyloop/internal/program/effects"
	"github.com/polyloop/polyloop/ir"
)

// An offset is first an exact polynomial, in which each loop around the access has the
// number of its iteration. From the inside out, each of those gives way to its bounds:
//
//	for (j = 1; j < n; j++) a[i*n + j] = 0;    8*(i*n + 1 + t), where 0 <= t <= n - 2
//
// Arithmetic of 64 bits is taken not to wrap, since no object is that large.

// A reading is an integer, taken as signed or not.
type reading struct {
	value    ir.Value
	unsigned bool
}

// integer returns the value of v, or nil.
func (s *scan) integer(v ir.Value, unsigned bool) Polynomial {
	const deepest = 64
	if !v.Type().IsInt() || v.Type().Bits > 64 || s.depth > deepest {
		return nil
	}
	r := reading{v, unsigned && v.Type().Bits < 64}
	if _, seen := s.integers[r]; !seen {
		s.integers[r] = nil
		s.depth++
		s.integers[r] = s.newInteger(r)
		s.depth--
	}
	return s.integers[r]
}

func (s *scan) newInteger(r reading) Polynomial {
	bits := r.value.Type().Bits
	switch x := r.value.(type) {
	case *ir.Const:
		if n, ok := ir.AsInt64(x); ok && (n >= 0 || !r.unsigned) {
			return constant(n)
		}
	case *ir.Param:
		return variable(Number{Place: Place{Argument: x.Index}, Bits: bits, Unsigned: r.unsigned})
	case *ir.Instr:
		switch x.Op {
		case ir.OpLoad:
			if at, ok := s.locate(x.Pointer()); ok && effects.Of(x).Kind == effects.Known {
				return loadedNumber(at, bits, r.unsigned)
			}
		case ir.OpSExt:
			if !r.unsigned {
				return s.integer(x.Args[0], false)
			}
		case ir.OpZExt:
			return s.integer(x.Args[0], !x.Flags.Has(ir.NNeg))
		case ir.OpSelect:
			if isClamp(x) {
				return s.integer(x.Args[1], false).clamped()
			}
		case ir.OpPhi:
			return s.counter(x, r.unsigned)
		case ir.OpAdd, ir.OpSub, ir.OpMul, ir.OpShl:
			if isExact(x, r.unsigned) {
				return arithmetic(x.Op, s.integer(x.Args[0], r.unsigned), s.integer(x.Args[1], r.unsigned))
			}
		}
	}
	return nil
}

func loadedNumber(at targets, bits int, unsigned bool) Polynomial {
	if at.local || len(at.locations) != 1 || at.locations[0].Anywhere || at.locations[0].hasRows() {
		return nil
	}
	return variable(Number{Place: at.locations[0].Place, Loaded: true, Offset: at.locations[0].Offset, Bits: bits, Unsigned: unsigned})
}

// isClamp reports whether a select is x > 0 ? x : 0.
func isClamp(in *ir.Instr) bool {
	test, ok := in.Args[0].(*ir.Instr)
	zero := ir.NewInt(in.Type(), 0)
	return ok && test.Op == ir.OpICmp && test.Pred == ir.SGT && test.Args[0] == in.Args[1] && ir.Same(test.Args[1], zero) && ir.Same(in.Args[2], zero)
}

func isExact(in *ir.Instr, unsigned bool) bool {
	return in.Type().Bits == 64 || !unsigned && in.Flags.Has(ir.NSW) || unsigned && in.Flags.Has(ir.NUW)
}

func arithmetic(op ir.Op, x, y Polynomial) Polynomial {
	switch shift, fixed := y.value(); {
	case op == ir.OpAdd:
		return x.plus(y)
	case op == ir.OpSub:
		return x.minus(y)
	case op == ir.OpMul:
		return x.times(y)
	case fixed && 0 <= shift && shift < 31:
		return x.times(constant(1 << shift))
	}
	return nil
}

// carried returns the loop that phi heads, its first value, and the instruction that gives its next.
func (s *scan) carried(phi *ir.Instr) (l *ir.Loop, first ir.Value, next *ir.Instr) {
	l = s.loops.LoopOf(phi.Block)
	if l == nil || l.Header != phi.Block || len(phi.Args) != 2 || len(l.Latches) != 1 || l.Preheader() == nil {
		return nil, nil, nil
	}
	next, ok := phi.IncomingFrom(l.Latches[0]).(*ir.Instr)
	if !ok || len(next.Args) == 0 || next.Args[0] != phi {
		return nil, nil, nil
	}
	return l, phi.IncomingFrom(l.Preheader()), next
}

// counter returns the value of a phi that a constant steps, or nil.
func (s *scan) counter(phi *ir.Instr, unsigned bool) Polynomial {
	l, first, next := s.carried(phi)
	if l == nil || next.Op != ir.OpAdd && next.Op != ir.OpSub {
		return nil
	}
	step, ok := ir.AsInt64(next.Args[1])
	if !ok || unsigned && step < 0 {
		return nil
	}
	if next.Op == ir.OpSub {
		step = -step
	}
	// A counter that is less than something can take one more step.
	test, predicate, _ := exitTest(l, l.Header)
	if !isExact(next, unsigned) && (!unsigned || step != 1 || predicate != ir.ULT || test.Args[0] != phi) {
		return nil
	}
	return s.integer(first, unsigned).plus(variable(Number{counts: l}).times(constant(step)))
}

// exitTest returns the comparison by which a block may leave a loop, and what holds on the way to inside.
func exitTest(l *ir.Loop, b *ir.Block) (test *ir.Instr, holds ir.Predicate, inside *ir.Block) {
	last := b.Terminator()
	if last.Op != ir.OpBr || len(last.Targets) != 2 || l.Contains(last.Targets[0]) == l.Contains(last.Targets[1]) {
		return nil, ir.NoPredicate, nil
	}
	test, ok := last.Args[0].(*ir.Instr)
	switch {
	case !ok || test.Op != ir.OpICmp:
		return nil, ir.NoPredicate, nil
	case l.Contains(last.Targets[0]):
		return test, test.Pred, last.Targets[0]
	}
	return test, test.Pred.Inverse(), last.Targets[1]
}

// slack returns a value that is not negative where a comparison holds, or nil.
func (s *scan) slack(l *ir.Loop, test *ir.Instr, holds ir.Predicate) Polynomial {
	// A bound such as SIZE_MAX reads as negative. Only a loop with a second way out can have one.
	if holds.IsUnsigned() && test.Args[0].Type().Bits == 64 && slices.ContainsFunc(l.Exits(), func(e ir.Edge) bool {
		return s.returning[e.To.Index] && !slices.Contains(e.From.Terminator().Args, ir.Value(test))
	}) {
		return nil
	}
	gap := s.integer(test.Args[1], holds.IsUnsigned()).minus(s.integer(test.Args[0], holds.IsUnsigned()))
	switch holds {
	case ir.SLT, ir.ULT:
		return gap.plus(constant(-1))
	case ir.SLE, ir.ULE:
		return gap
	case ir.SGT, ir.UGT:
		return constant(-1).minus(gap)
	case ir.SGE, ir.UGE:
		return constant(0).minus(gap)
	}
	return nil
}

// reach returns the most that pace times the number of the iteration can be at a block, or nil.
func (s *scan) reach(l *ir.Loop, at *ir.Block, pace int64) Polynomial {
	for b := s.dom.Idom(at); b != nil && l.Contains(b); b = s.dom.Idom(b) {
		if test, holds, inside := exitTest(l, b); test != nil && inside != l.Header && len(inside.Preds) == 1 && s.dom.Dominates(inside, at) {
			if rest, slope, ok := s.slack(l, test, holds).split(Number{counts: l}); ok && slope < 0 && pace%slope == 0 {
				return rest.times(constant(pace / -slope))
			}
		}
	}
	return nil
}

// extreme returns the least value that p has at a block, for a sign of -1, or the greatest, for 1.
func (s *scan) extreme(p Polynomial, at *ir.Block, sign int64) Polynomial {
	for l := s.loops.LoopOf(at); l != nil; l = l.Parent {
		rest, slope, ok := p.split(Number{counts: l})
		if !ok {
			return nil
		}
		if p = rest; slope*sign > 0 {
			p = rest.plus(s.reach(l, at, slope*sign).times(constant(sign)))
		}
	}
	if p.has(func(n Number) bool { return n.counts != nil }) {
		return nil
	}
	return p
}

// offset returns the pointer from which p is computed, and how many bytes past it p lies, or nil.
func (s *scan) offset(p ir.Value) (root ir.Value, bytes Polynomial) {
	const mostSteps = 64
	bytes = constant(0)
	for range mostSteps {
		op, ok := ir.OperationOf(p)
		switch phi, _ := p.(*ir.Instr); {
		case ok && op.Op == ir.OpBitCast:
			p = op.Args[0]
		case ok && op.Op == ir.OpGEP:
			p, bytes = op.Args[0], bytes.plus(s.step(op))
		case phi != nil && phi.Op == ir.OpPhi:
			l, first, next := s.carried(phi)
			if l == nil || next.Op != ir.OpGEP {
				return p, bytes
			}
			op, _ := ir.OperationOf(next)
			step, fixed := s.step(op).value()
			if !fixed {
				return p, bytes
			}
			p, bytes = first, bytes.plus(variable(Number{counts: l}).times(constant(step)))
		default:
			return p, bytes
		}
	}
	return p, nil
}

// step returns the bytes that a getelementptr adds, or nil.
func (s *scan) step(gep ir.Operation) Polynomial {
	layout, t, bytes := s.code.Module.Layout, gep.ElemType, constant(0)
	if !layout.Sized(t) {
		return nil
	}
	for i, index := range gep.Args[1:] {
		if field, _ := ir.AsInt64(index); i > 0 && t.Kind == ir.KindStruct {
			bytes, t = bytes.plus(constant(layout.FieldOffset(t, int(field)))), t.Member(field)
			continue
		}
		if i > 0 {
			t = t.Elem
		}
		bytes = bytes.plus(s.integer(index, false).times(constant(layout.Size(t))))
	}
	return bytes
}
