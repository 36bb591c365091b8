package fold

import (
	"fmt"
	"slices"

	"github.com/polyloop/polyloop/ir"
)

// A Rule replaces instructions by simpler values.
type Rule struct {
	Name string
	// Fold returns a value to take the place of in, which is then removed, or nil
	// for "no change", so that the next rule gets its turn. It must not change in.
	// It may insert new instructions before in; those are folded in their turn.
	Fold func(in *ir.Instr) ir.Value
}

// Rules returns the built-in rules, in the order in which they are tried.
func Rules() []Rule {
	return []Rule{
		{"undefined-division", foldUndefinedDivision},
		{"integer-constants", foldIntegerConstants},
		{"cast", foldCast},
		{"shift", foldShift},
		{"identity", foldIdentity},
		{"cancel", foldInverse},
		{"compare", foldCompare},
		{"select", foldSelect},
		{"fused-multiply-add", foldFMA},
		{"negation", foldNegation},
		{"negated-select", foldNegatedSelect},
	}
}

// Options are the settings of [Simplify].
type Options struct {
	// Rules are tried in order on each instruction, until one folds it.
	Rules []Rule
	// KeepLoads keeps the loads whose results are not used.
	KeepLoads bool
}

// Simplify applies rules until none folds anything, removes what is dead, and
// returns how often each rule applied. An instruction is looked at again only
// when one of its operands changes, so the time is linear in the function. It
// leaves the control flow as it is.
//
// It fails if a rule returns a value of another type, and fn is then valid but
// only partly folded.
func Simplify(fn *ir.Function, options Options) (map[string]int, error) {
	if fn.IsDeclaration() {
		return nil, nil
	}
	w := &worklist{Options: options, fn: fn, counts: map[string]int{}}
	for _, b := range fn.ReversePostorder() {
		for _, in := range b.Instrs {
			w.push(in)
		}
	}
	var err error
	for i := 0; i < len(w.queue) && err == nil; i++ {
		err = w.visit(w.queue[i])
	}
	for _, b := range fn.Blocks {
		b.RemoveIf(func(in *ir.Instr) bool { return *w.stateOf(in) == removed })
	}
	removeDead(fn)
	return w.counts, err
}

type state uint8

const (
	idle state = iota
	queued
	removed // but still in its block, since taking many out at once is cheaper
)

type worklist struct {
	Options
	fn     *ir.Function
	queue  []*ir.Instr
	states []state // by ID
	counts map[string]int
}

func (w *worklist) stateOf(in *ir.Instr) *state {
	if in.ID >= len(w.states) {
		w.states = append(w.states, make([]state, w.fn.NumIDs()-len(w.states))...)
	}
	return &w.states[in.ID]
}

func (w *worklist) push(in *ir.Instr) {
	if s := w.stateOf(in); *s == idle {
		*s, w.queue = queued, append(w.queue, in)
	}
}

func (w *worklist) visit(in *ir.Instr) error {
	if *w.stateOf(in) == removed {
		return nil
	}
	*w.stateOf(in) = idle
	if in.Type() == ir.Void || in.Op.IsTerminator() {
		return nil
	}
	if len(in.Uses()) == 0 && w.removable(in) {
		w.remove(in)
		return nil
	}
	const mostLanes = 4096 // a constant is printed lane by lane
	if t := in.Type(); t.IsVector() && t.Len > mostLanes {
		return nil
	}
	for _, rule := range w.Rules {
		known := w.fn.NumIDs()
		with := rule.Fold(in)
		if with == nil || isCopy(with, in, known) {
			continue
		}
		users := slices.Clone(in.Uses())
		if err := ir.ReplaceAllUses(in, with); err != nil {
			return fmt.Errorf("%s: rule %s: %w", w.fn.Ident(), rule.Name, err)
		}
		w.counts[rule.Name]++
		w.pushNew(with, known)
		for _, use := range users {
			w.pushUser(use.User)
		}
		w.remove(in)
		break
	}
	return nil
}

// pushUser queues an instruction whose operand has changed. Rules look through
// one operand at most, or two from a negation, so those behind it get a turn too.
func (w *worklist) pushUser(in *ir.Instr) {
	if *w.stateOf(in) != idle {
		return
	}
	w.push(in)
	for _, use := range in.Uses() {
		if use.User.Op == ir.OpBitCast {
			w.pushUser(use.User)
		}
		w.push(use.User)
	}
}

// isCopy reports whether with is in itself, or a new instruction that equals it.
func isCopy(with ir.Value, in *ir.Instr, known int) bool {
	other, ok := with.(*ir.Instr)
	return ok && (other == in || other.ID >= known && other.Op == in.Op && other.Type() == in.Type() && other.Pred == in.Pred &&
		other.Flags == in.Flags && other.ElemType == in.ElemType && slices.Equal(other.Indices, in.Indices) && slices.EqualFunc(other.Args, in.Args, ir.Same))
}

// pushNew queues the instructions that a rule has built for x, operands first.
func (w *worklist) pushNew(x ir.Value, known int) {
	in, ok := x.(*ir.Instr)
	if !ok || in.ID < known || *w.stateOf(in) != idle {
		return
	}
	*w.stateOf(in) = queued
	for _, arg := range in.Args {
		w.pushNew(arg, known)
	}
	w.queue = append(w.queue, in)
}

func (w *worklist) removable(in *ir.Instr) bool {
	return isPure(in) || !w.KeepLoads && in.Op == ir.OpLoad && in.Flags&(ir.Volatile|ir.Atomic) == 0
}

// remove gives up in's operands, which may then be dead or have a single user.
func (w *worklist) remove(in *ir.Instr) {
	*w.stateOf(in) = removed
	for i, arg := range in.Args {
		operand, ok := arg.(*ir.Instr)
		if !ok {
			continue
		}
		in.SetArg(i, ir.NewPoison(arg.Type()))
		if len(operand.Uses()) <= 1 {
			w.pushUser(operand)
		}
	}
}
