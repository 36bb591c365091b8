package openmp

import (
	"fmt"
	"slices"

	"github.com/polyloop/polyloop/internal/openmp/directive"
	"github.com/polyloop/polyloop/ir"
)

// A model has no accesses to the locals that became SSA values, so this file looks at them just
// before. A shared one that the loop writes gets a shadow: a byte of memory that is touched
// wherever the variable is, and whose conflicts are the variable's races. A private one must not
// hand a value from one iteration to the next, since threads would see other values than the model.

// A shadow stands for a part of a variable.
type shadow struct {
	*variable
	// clause is empty, or the one that would make the variable private.
	clause string
}

func (s shadow) mending() directive.Clause {
	return directive.Clause{Name: s.clause, Items: []string{s.name}}
}

func (l *loop) watch() {
	l.shadows, l.fn.Threaded = map[ir.Value]shadow{}, true
	for _, v := range l.variables {
		alloca, ok := v.address.(*ir.Instr)
		if !ok || v.sharing == local {
			continue
		}
		earlier := alloca.Watch
		alloca.Watch = func(reads, writes []*ir.Instr) {
			if slices.Concat(reads, writes)[0].Func() != l.fn {
				return // a copy that is inlined elsewhere
			}
			if earlier != nil {
				earlier(reads, writes)
			}
			l.see(v, reads, writes)
		}
	}
}

func (l *loop) inside(all []*ir.Instr) []*ir.Instr {
	return slices.DeleteFunc(slices.Clone(all), func(in *ir.Instr) bool { return !l.nest[0].Contains(in.Block) })
}

// see is given all the reads and writes of one part of v.
func (l *loop) see(v *variable, allReads, allWrites []*ir.Instr) {
	if v.promoted = true; !l.find() {
		l.doubt.raise(NoLoop, "")
		return
	}
	reads, writes := l.inside(allReads), l.inside(allWrites)
	exposed := func() bool {
		return reaches(l.nest[0].Header, reads, writes) || reaches(l.nest[len(l.nest)-1].Header, reads, writes)
	}
	switch {
	case v.sharing == shared && len(writes) > 0:
		s := shadow{variable: v}
		// A clause is for the whole variable, whose other parts may be needed.
		if alloca, ok := v.address.(*ir.Instr); ok && alloca.ElemType == writes[0].Args[0].Type() && !exposed() {
			s.clause = "private"
			if slices.ContainsFunc(l.nest[0].Exits(), func(e ir.Edge) bool { return reaches(e.To, allReads, allWrites) }) {
				s.clause = "lastprivate"
			}
		}
		l.addShadow(s, reads, writes)
	case v.sharing == private || v.sharing == firstPrivate && len(writes) > 0:
		if exposed() {
			l.doubt.raise(Inherited, v.name)
		}
	case v.sharing == reduced:
		v.feedsOthers = v.feedsOthers || slices.ContainsFunc(reads, func(in *ir.Instr) bool { return !feedsOnly(in, writes) })
	case v.sharing == linear && !l.stepsBy(v.step, writes):
		l.doubt.raise(NoReduction, v.name)
	}
}

func (l *loop) addShadow(s shadow, reads, writes []*ir.Instr) {
	const tooLargeToPromote = 1 << 28
	if s.name == "" {
		l.doubt.raise(Variable, "")
	}
	memory := ir.NewInstr(ir.OpAlloca, ir.Ptr)
	memory.ElemType, memory.Name = ir.ArrayType(tooLargeToPromote, ir.I8), fmt.Sprintf("shadow.%d", l.fn.NumIDs())
	l.fn.Entry().Insert(0, memory)
	l.shadows[memory] = s
	for i, in := range slices.Concat(reads, writes) {
		access := ir.NewInstr(ir.OpLoad, ir.I8, memory)
		if i >= len(reads) {
			access = ir.NewInstr(ir.OpStore, ir.Void, ir.NewZero(ir.I8), memory)
		}
		access.SetMeta("dbg", in.Loc())
		in.Block.Insert(in.Index(), access)
	}
}

// reaches reports whether a path from the start of a block meets a read before any write.
func reaches(from *ir.Block, reads, writes []*ir.Instr) bool {
	seen := map[*ir.Block]bool{}
	for work := []*ir.Block{from}; len(work) > 0; work = work[1:] {
		b := work[0]
		if seen[b] {
			continue
		}
		seen[b] = true
		switch at := slices.IndexFunc(b.Instrs, func(in *ir.Instr) bool { return slices.Contains(reads, in) || slices.Contains(writes, in) }); {
		case at < 0:
			work = append(work, b.Succs...)
		case slices.Contains(reads, b.Instrs[at]):
			return true
		}
	}
	return false
}

// feedsOnly reports whether a value goes through arithmetic into the given stores, and nowhere else.
func feedsOnly(value *ir.Instr, stores []*ir.Instr) bool {
	return !slices.ContainsFunc(value.Users(), func(in *ir.Instr) bool {
		arithmetic := in.Op.IsBinary() || in.Op.IsCast() || in.Intrinsic() == "llvm.fmuladd"
		return !slices.Contains(stores, in) && (!arithmetic || !feedsOnly(in, stores))
	})
}

// stepsBy reports whether the writes add constants, once in each iteration, that sum to step.
func (l *loop) stepsBy(step int64, writes []*ir.Instr) bool {
	x, dom := l.nest[0], ir.NewDomTree(l.fn)
	var unit *ir.Type
	for _, w := range writes {
		sum, ok := w.Args[0].(*ir.Instr)
		if !ok || sum.Op != ir.OpAdd && sum.Op != ir.OpGEP || len(sum.Args) != 2 || unit != nil && unit != sum.ElemType {
			return false
		}
		old, loaded := sum.Args[0].(*ir.Instr)
		n, constant := ir.AsInt64(sum.Args[1])
		if !loaded || !constant || old.Op != ir.OpLoad || old.Pointer() != w.Pointer() || old.Block != w.Block ||
			slices.ContainsFunc(w.Block.Instrs[old.Index():w.Index()], func(in *ir.Instr) bool { return slices.Contains(writes, in) }) ||
			slices.ContainsFunc(x.Children, func(inner *ir.Loop) bool { return inner.Contains(w.Block) }) ||
			slices.ContainsFunc(x.Latches, func(latch *ir.Block) bool { return !dom.Dominates(w.Block, latch) }) {
			return false
		}
		step, unit = step-n, sum.ElemType
	}
	return step == 0 && len(writes) > 0
}
