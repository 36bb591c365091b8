package pipeline

import (
	"slices"

	"github.com/polyloop/polyloop/internal/program/names"
	"github.com/polyloop/polyloop/internal/program/stated"
	"github.com/polyloop/polyloop/internal/report/words"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// pureCalls records the calls that got their effects from a stated fact.
type pureCalls struct {
	// reaches has, for each function, the pure functions that a call of it may lead to.
	reaches map[*ir.Function][]*pureFunction
	// called has the names of the functions without a body that a module calls.
	called  map[*ir.Module][]string
	misfits map[*ir.Module][]stated.Misfit
}

type pureFunction struct {
	name  string
	fact  *stated.Fact
	reach stated.Reach
}

// trustPureCalls gives their effects to the calls of functions that are stated to be
// pure. The modules must be linked, so that a function with a body is known to have one.
func trustPureCalls(facts map[*ir.Module][]*stated.Fact, modules []*ir.Module) *pureCalls {
	p := &pureCalls{reaches: map[*ir.Function][]*pureFunction{}, called: map[*ir.Module][]string{}, misfits: map[*ir.Module][]stated.Misfit{}}
	for _, m := range modules {
		if len(facts[m]) > 0 {
			p.trust(m, facts[m])
		}
	}
	if len(p.reaches) > 0 {
		p.spread(modules)
	}
	return p
}

func (p *pureCalls) trust(m *ir.Module, facts []*stated.Fact) {
	var callees []*ir.Function
	calls, compiled := map[*ir.Function][]*ir.Instr{}, map[ir.Position]bool{}
	for _, fn := range m.Functions() {
		compiled[lineOf(fn.Pos())] = true
		for in := range fn.Instrs() {
			compiled[lineOf(in.Pos())] = true
			if callee := in.CalledFunction(); callee != nil && in.Intrinsic() == "" {
				if calls[callee] = append(calls[callee], in); len(calls[callee]) == 1 {
					callees = append(callees, callee)
				}
			}
		}
	}
	for _, callee := range callees {
		if stated.Opaque(calls[callee][0]) {
			p.called[m] = append(p.called[m], words.Symbol(callee.SourceName()))
		}
	}
	for _, fact := range facts {
		skipped := fact.Guarded && !compiled[ir.Position{File: fact.At.File, Line: fact.First}]
		if fact.Fault != stated.Sound || skipped || fact.Kind != stated.Pure && fact.Kind != stated.PureInterface {
			continue
		}
		for _, name := range fact.Names {
			fault := p.trustName(fact, name, callees, calls)
			// A header may state more than one file needs.
			if fault != stated.Sound && fact.InComment() && (fault == stated.NoResult || isMainFile(m, fact.At.File)) {
				p.misfits[m] = append(p.misfits[m], stated.Misfit{Fact: fact, Fault: fault, Name: name, Known: p.called[m]})
			}
		}
	}
}

func isMainFile(m *ir.Module, file string) bool {
	return slices.ContainsFunc(m.Functions(), func(fn *ir.Function) bool {
		return fn.Meta("dbg").Field("unit").Node.Pos().File == file
	})
}

// trustName serves the function that a fact stands before or, failing that, all of that name.
func (p *pureCalls) trustName(fact *stated.Fact, name string, callees []*ir.Function, calls map[*ir.Function][]*ir.Instr) stated.Fault {
	named := slices.DeleteFunc(slices.Clone(callees), func(fn *ir.Function) bool {
		return !means(fact, name, []string{fn.SourceName(), words.Symbol(fn.Name)})
	})
	if next := slices.DeleteFunc(slices.Clone(named), func(fn *ir.Function) bool { return !fact.Precedes(fn.Pos()) }); len(next) > 0 || !fact.InComment() {
		named = next
	}
	fault := stated.NoSuchFunction
	for _, fn := range named {
		switch {
		case p.reaches[fn] != nil:
			fault = stated.Sound
		case !stated.Opaque(calls[fn][0]):
			if fault != stated.Sound {
				fault = stated.HasBody
			}
		default:
			reach, ok := stated.Summarise(fact, calls[fn])
			if !ok {
				return stated.NoResult
			}
			p.reaches[fn], fault = []*pureFunction{{name, fact, reach}}, stated.Sound
		}
	}
	return fault
}

// spread hands the pure functions on to all that call them.
func (p *pureCalls) spread(modules []*ir.Module) {
	var pending []*ir.Function
	callers := map[*ir.Function][]*ir.Function{}
	for _, m := range modules {
		for _, fn := range m.Functions() {
			if p.reaches[fn] != nil {
				pending = append(pending, fn)
			}
			for in := range fn.Instrs() {
				if callee := in.CalledFunction(); callee != nil {
					callers[callee] = append(callers[callee], fn)
				}
			}
		}
	}
	for ; len(pending) > 0; pending = pending[1:] {
		for _, caller := range callers[pending[0]] {
			if grown := joined(p.reaches[caller], p.reaches[pending[0]]); len(grown) > len(p.reaches[caller]) {
				p.reaches[caller], pending = grown, append(pending, caller)
			}
		}
	}
}

func joined[T comparable](list, more []T) []T {
	for _, item := range more {
		if !slices.Contains(list, item) {
			list = append(slices.Clip(list), item)
		}
	}
	return list
}

// mark makes the findings of f say which pure functions they rest on. Where such a
// function may read what the loop writes, that it does not becomes a condition.
func (p *pureCalls) mark(f *Function) {
	if len(p.reaches[f.IR]) == 0 {
		return
	}
	for _, code := range ir.NewLoopForest(ir.NewDomTree(f.IR)).Loops {
		var reached []*pureFunction
		for _, b := range code.Blocks {
			for _, in := range b.Instrs {
				reached = joined(reached, p.reaches[in.CalledFunction()])
			}
		}
		for _, l := range f.Loops {
			finding := f.Findings[l]
			if l.At != code.Pos() || l.Depth != code.Depth || !finding.Verdict.Independent() && finding.ParallelWhen == nil {
				continue
			}
			for _, pure := range reached {
				finding.Stated = joined(finding.Stated, []*stated.Fact{pure.fact})
				c := scop.Condition{Kind: scop.ReadsNoWrites, Subject: names.Named(pure.name)}
				if pure.reach.Sees(code) && !slices.ContainsFunc(finding.Conditions(), c.Same) {
					finding.Assumptions = append(slices.Clip(finding.Assumptions), scop.Assumption{Condition: c, Holds: presburger.NewSet(presburger.Tuple{})})
				}
			}
		}
	}
}
