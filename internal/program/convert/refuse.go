package convert

import (
	"slices"

	"github.com/polyloop/polyloop/internal/program/names"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/scev"
)

// A subject is the value on whose behalf a block's values are read. Refusals name it.
type subject struct {
	*region
	block *ir.Block
	of    ir.Value
}

// refuse blames the subject's value, or the condition of its branch.
func (s subject) refuse(cause Cause) *Refusal {
	blamed := s.of
	at, ok := s.of.(*ir.Instr)
	if !ok {
		at = s.block.Terminator()
	} else if at.Op.IsTerminator() && len(at.Args) > 0 {
		blamed = at.Args[0]
	}
	return &Refusal{Cause: cause, At: PositionOf(at), Subject: names.Of(blamed)}
}

func (s subject) refuseLoad() *Refusal {
	if load, ok := s.of.(*ir.Instr); ok && s.Changing[load] && s.countsInMemory(load) {
		return s.refuse(BoundInMemory)
	}
	return s.refuse(LoadInLoop)
}

// countsInMemory reports whether load feeds an exit test of its loop that no counter does.
func (r *region) countsInMemory(load *ir.Instr) bool {
	l := r.Graph.Loops.LoopOf(load.Block)
	return l != r.level && r.Evolution.Of(load.Pointer()).Kind() != scev.AddRec && slices.ContainsFunc(r.Graph.Exits(l), func(e ir.Edge) bool {
		tested := func(in *ir.Instr) bool { return feeds(in, e.From.Terminator(), 4) }
		return tested(load) && !slices.ContainsFunc(l.Header.Phis(), tested)
	})
}

func (s subject) refuseMask() *Refusal { return s.refuse(VariableMask) }

func (s subject) refuseZeroDivisor() *Refusal { return s.refuse(DivisionByZero) }

func (s subject) refuseWrapping() *Refusal { return s.refuse(NonAffineWrap) }

func (s subject) refuseComplexity() *Refusal { return s.refuse(TooManyCases) }

func (s subject) refuseOperation() *Refusal {
	if op, ok := ir.OperationOf(s.of); ok && len(op.Args) > 0 && op.Args[0].Type().IsFloat() {
		return s.refuse(FloatData)
	}
	return s.refuse(NonAffineOperation)
}

func (s subject) refuseProduct() *Refusal {
	// A counter with a variable step is a product that the source does not show.
	if in, ok := s.of.(*ir.Instr); ok && in.Op != ir.OpMul {
		for l := s.Graph.Loops.LoopOf(s.block); l != nil && l != s.level; l = l.Parent {
			for _, phi := range l.Header.Phis() {
				if r, ok := s.Evolution.Recurrence(phi); ok && r.Step.Kind() != scev.Constant && feeds(phi, in, 4) {
					return s.refuseRecurrence(phi)
				}
			}
		}
	}
	return s.refuse(VariableProduct)
}

func (s subject) refuseDivisor(op ir.Operation) *Refusal {
	r := s.refuse(UnboundedQuotient)
	r.Operands = []names.Expr{names.Of(op.Args[0]), names.Of(op.Args[1])}
	if variable, ok := ir.VariableOf(op.Args[0]); ok {
		r.Operands[0] = names.Named(variable.Name)
	}
	return r
}

func (s subject) refuseRecurrence(phi *ir.Instr) *Refusal {
	l := s.Graph.Loops.LoopOf(phi.Block)
	next := phi.IncomingFrom(l.Latches[0])
	r := &Refusal{Cause: ConditionalUpdate, At: l.Pos(), Subject: names.Carried(phi)}
	if op, ok := ir.OperationOf(next); ok && (op.Op == ir.OpAdd || op.Op == ir.OpSub) && op.Args[0] == phi {
		r.Cause, r.Operands = NonConstantStep, []names.Expr{names.Of(op.Args[1])}
	} else if update := names.Of(next); !update.Equal(r.Subject) && !update.Equal(names.Named(names.Short(phi))) {
		r.Cause, r.Operands = NonAffineUpdate, []names.Expr{update}
	}
	return r
}

// refuseUnbounded blames a load in l's test that was wrongly taken to be invariant, if there is one.
func refuseUnbounded(s *scope, l *ir.Loop) *Refusal {
	for s.parent != nil {
		s = s.parent
	}
	for _, x := range s.symbols.loads.invariant {
		if slices.ContainsFunc(s.Graph.Exits(l), func(e ir.Edge) bool { return feeds(x.Load, e.From.Terminator(), 4) }) &&
			l.Contains(x.Load.Block) && s.symbols.loads.writes(s.symbols.bases.of(s.values.of(x.Load.Pointer()))) {
			return subject{s.region, x.Load.Block, x.Load}.refuse(BoundInMemory)
		}
	}
	return &Refusal{Cause: NoExitTest, At: l.Pos()}
}

// RefuseJump returns the refusal of a jump into the middle of a loop, at b.
func RefuseJump(b *ir.Block) *Refusal {
	return &Refusal{Cause: JumpIntoLoop, At: PositionOf(b.Instrs[0])}
}

func refuseBounds(l *ir.Loop) *Refusal { return &Refusal{Cause: TooManyExitCases, At: l.Pos()} }
