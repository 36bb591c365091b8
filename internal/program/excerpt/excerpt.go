// Package excerpt cuts a module down to what the other files of its program need, so that
// a file can be analysed without them in memory.
//
// For each function that the module exports, an excerpt has one of:
//
//	its code     if it is small enough to be inlined, or calls into a file that is not known yet
//	its summary  if it has one
//	its heading  otherwise
package excerpt

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/polyloop/polyloop/internal/program/callers"
	"github.com/polyloop/polyloop/internal/program/effects"
	"github.com/polyloop/polyloop/internal/program/link"
	"github.com/polyloop/polyloop/internal/program/standin"
	"github.com/polyloop/polyloop/internal/program/summary"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/ir/fold"
	"github.com/polyloop/polyloop/ir/llvm"
)

// An Index is the part of an excerpt that stays in memory.
type Index struct {
	// Module is the name that the module had.
	Module string
	// Exports has the functions that other files can call.
	Exports map[string]Needs
	// Callers has its calls, for the facts about arguments.
	Callers callers.Sheet
}

// Detached returns a copy that lets its module go. The names in a module are parts of its text.
func (index Index) Detached() (fresh Index) {
	// An index is plain data, so neither step fails.
	text, _ := json.Marshal(index)
	_ = json.Unmarshal(text, &fresh)
	return fresh
}

// Needs says which other excerpts must be loaded in order to understand a function.
type Needs struct {
	// Calls are the functions of other files that its code calls.
	Calls []string `json:",omitempty"`
	// Files own the variables that its summary names.
	Files []string `json:",omitempty"`
}

// A Content is the rest of an excerpt: a line of JSON with the summaries, then LLVM text.
type Content []byte

// Cut returns the excerpt of a module, which can be neither analysed nor run afterwards.
func Cut(m *ir.Module) (Index, Content, error) {
	sheet := callers.SheetOf(m)
	standin.Substitute(m)
	index, content, err := cut(m, Together(nil), callersOfOtherFiles(m))
	index.Callers = sheet
	return index, content, err
}

// cut keeps the code of helpers, and of the functions that are undecided.
func cut(m *ir.Module, linked *Linked, undecided map[*ir.Function]bool) (Index, Content, error) {
	inliner := &fold.Inliner{Loops: true}
	table := linked.Table(inliner)
	stored, s := map[string]summary.Stored{}, newSlice(m)
	s.keepsCode = func(f *ir.Function) bool {
		if undecided[f] || inliner.IsHelper(f) {
			return true
		}
		found := table.Of(f)
		if table.NeedsCode(f) {
			return true
		}
		if found != nil {
			stored[f.Ident()] = table.Store(found, func(g *ir.Global) summary.Variable {
				if g.Module == m {
					s.add(g)
					return summary.Variable{Ident: g.Ident()}
				}
				return summary.Variable{File: linked.names[g.Module], Ident: g.Ident()}
			})
		}
		return false
	}
	exports := slices.DeleteFunc(m.Functions(), func(f *ir.Function) bool { return !isOffered(f) })
	for _, f := range exports {
		s.add(f)
	}
	code, err := s.print()
	if err != nil {
		return Index{}, nil, err
	}
	index := Index{Module: m.Name, Exports: map[string]Needs{}}
	for _, f := range exports {
		index.Exports[f.Name] = s.needs(f, stored)
	}
	line, err := json.Marshal(stored)
	return index, slices.Concat(line, []byte("\n"), code), err
}

// isOffered leaves out inline functions and templates: whoever calls one has a copy of it.
func isOffered(f *ir.Function) bool { return link.Exports(f) && f.Linkage() != "linkonce_odr" }

// needs follows the code that is kept from root.
func (s *slice) needs(root *ir.Function, stored map[string]summary.Stored) Needs {
	calls, files := map[string]bool{}, map[string]bool{}
	visit([]*ir.Function{root}, func(f *ir.Function) []*ir.Function {
		if mayBeElsewhere(f) {
			calls[f.Name] = true
		}
		for _, v := range stored[f.Ident()].Variables {
			files[v.File] = true
		}
		return s.mentions[f]
	})
	delete(files, "")
	return Needs{Calls: slices.Sorted(maps.Keys(calls)), Files: slices.Sorted(maps.Keys(files))}
}

// visit calls next once for each item that it reaches.
func visit[T comparable](roots []T, next func(T) []T) {
	seen := map[T]bool{}
	for pending := slices.Clone(roots); len(pending) > 0; pending = pending[1:] {
		if item := pending[0]; !seen[item] {
			seen[item] = true
			pending = append(pending, next(item)...)
		}
	}
}

// mayBeElsewhere reports whether another file's definition could tell what f does.
func mayBeElsewhere(f *ir.Function) bool {
	return f.IsDeclaration() && f.Intrinsic() == "" && !f.Sig.Variadic
}

// mentioned returns the functions among the operands of f, each once and as its own module has them.
func mentioned(f *ir.Function) (all []*ir.Function) {
	seen := map[*ir.Function]bool{}
	for in := range f.Instrs() {
		for _, v := range in.Args {
			if g, ok := v.(*ir.Function); ok && !seen[g] {
				seen[g], all = true, append(all, listedIn(f.Module, g))
			}
		}
	}
	return all
}

// listedIn returns the function of m for which f stands, if a call was redirected to f.
func listedIn(m *ir.Module, f *ir.Function) *ir.Function {
	if f.Name == "" {
		return f
	}
	return cmp.Or(m.Function(f.Name), f)
}

// callersOfOtherFiles returns the definitions that lead to a call which only another file can explain.
func callersOfOtherFiles(m *ir.Module) map[*ir.Function]bool {
	var direct []*ir.Function
	users, found := map[*ir.Function][]*ir.Function{}, map[*ir.Function]bool{}
	for _, f := range m.Functions() {
		for _, callee := range mentioned(f) {
			users[callee] = append(users[callee], f)
		}
		for in := range f.Instrs() {
			if callee := in.CalledFunction(); callee != nil && mayBeElsewhere(callee) && effects.Of(in).Kind == effects.Unknown &&
				effects.ServiceOf(in) == effects.NoService && !effects.Allocates(in) && !effects.Frees(in) && !in.CallAttrs().Has("noreturn") {
				direct = append(direct, f)
				break
			}
		}
	}
	visit(direct, func(f *ir.Function) []*ir.Function {
		found[f] = true
		return users[f]
	})
	return found
}

func (c Content) parse(name string) (m *ir.Module, stored map[string]summary.Stored, err error) {
	line, code, _ := bytes.Cut(c, []byte("\n"))
	if err := json.Unmarshal(line, &stored); err != nil {
		return nil, nil, fmt.Errorf("the summaries of %s: %w", name, err)
	}
	if m, err = llvm.Parse(name, code); err != nil {
		return nil, nil, fmt.Errorf("the summaries of %w", err)
	}
	return m, stored, nil
}
