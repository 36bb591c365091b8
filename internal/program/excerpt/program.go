package excerpt

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/polyloop/polyloop/internal/program/callers"
	"github.com/polyloop/polyloop/internal/program/link"
	"github.com/polyloop/polyloop/internal/program/standin"
	"github.com/polyloop/polyloop/internal/program/summary"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/ir/fold"
)

// A File is one of a program, of which only the index is in memory.
type File struct {
	// Name is unique in the program.
	Name string
	Index
	// Read returns the content.
	Read func() (Content, error)
	// Doubtful says that the program may be built with other code under these names.
	Doubtful bool
}

func (f *File) definesMain() bool {
	_, ok := f.Exports["main"]
	return ok
}

// A Program finds the file that defines a function. [Program.Link] may run concurrently.
type Program struct {
	files       map[string]*File
	definitions map[string][]*File
	mains       int
	facts       callers.Facts
}

// NewProgram returns the program of some files, among which are those to be analysed.
func NewProgram(files []*File) *Program {
	p := &Program{files: map[string]*File{}, definitions: map[string][]*File{}}
	sheets, exact := map[string]*callers.Sheet{}, true
	for _, f := range files {
		p.files[f.Name], sheets[f.Name], exact = f, &f.Callers, exact && !f.Doubtful
		for name := range f.Exports {
			p.definitions[name] = append(p.definitions[name], f)
		}
		if f.definesMain() {
			p.mains++
		}
	}
	p.facts = callers.Solve(sheets, exact)
	return p
}

// Whole returns the file for a module that is in memory, and so needs no excerpt.
func Whole(name string, m *ir.Module) *File {
	f := &File{Name: name, Index: Index{Module: m.Name, Exports: map[string]Needs{}, Callers: callers.SheetOf(m)}}
	for _, fn := range m.Functions() {
		if isOffered(fn) {
			f.Exports[fn.Name] = Needs{}
		}
	}
	return f
}

// definer follows the rules of [link.Modules]. It returns nil if they give no definition.
func (p *Program) definer(function string) *File {
	found := p.definitions[function]
	if len(found) != 1 || found[0].Doubtful || p.mains > 1 && found[0].definesMain() {
		return nil
	}
	return found[0]
}

// Wants returns the functions of other files that the loops of m may reach.
func Wants(m *ir.Module) (names []string) {
	visit(slices.DeleteFunc(m.Functions(), func(f *ir.Function) bool { return !fold.JumpsBack(f) }), func(f *ir.Function) []*ir.Function {
		if mayBeElsewhere(f) {
			names = append(names, strings.Clone(f.Name))
		}
		return mentioned(f)
	})
	return names
}

// Linked is some modules with as much of their program as they need.
type Linked struct {
	program *link.Program
	// summaries are those of the functions whose code was left out.
	summaries map[*ir.Function]*summary.Summary
	names     map[*ir.Module]string
}

// Together links modules that are all that is known of their program.
func Together(modules []*ir.Module) *Linked {
	sheets := map[string]*callers.Sheet{}
	for i, m := range modules {
		sheets[strconv.Itoa(i)] = new(callers.SheetOf(m))
	}
	facts := callers.Solve(sheets, true)
	for i, m := range modules {
		facts.Mark(strconv.Itoa(i), m)
	}
	return &Linked{program: link.Modules(modules)}
}

// Table lets an inliner reach the other modules, and returns a table that has the stored summaries.
func (l *Linked) Table(inliner *fold.Inliner) *summary.Table {
	inliner.Import = l.program.Import
	table := summary.NewTable(l.program, inliner)
	table.Adopt(l.summaries)
	return table
}

// Link redirects the calls of some modules, given by the names of their files, to the
// excerpts of the others. It loads only those that their loops may reach.
func (p *Program) Link(own map[string]*ir.Module) (*Linked, error) {
	var wants []string
	for name, m := range own {
		p.facts.Mark(name, m)
		wants = append(wants, Wants(m)...)
	}
	return p.load(own, p.needed(wants, own))
}

// needed returns the files to which calls of some functions lead.
func (p *Program) needed(functions []string, own map[string]*ir.Module) map[string]bool {
	files := map[string]bool{}
	visit(functions, func(name string) (calls []string) {
		file := p.definer(name)
		if file == nil {
			return nil
		}
		if m := own[file.Name]; m != nil {
			visit([]*ir.Function{m.Function(name)}, func(f *ir.Function) []*ir.Function {
				if mayBeElsewhere(f) {
					calls = append(calls, f.Name)
				}
				return mentioned(f)
			})
			return calls
		}
		files[file.Name] = true
		for _, other := range file.Exports[name].Files {
			files[other] = true
		}
		return file.Exports[name].Calls
	})
	return files
}

func (p *Program) load(own map[string]*ir.Module, needed map[string]bool) (*Linked, error) {
	modules, stored := maps.Clone(own), map[*ir.Module]map[string]summary.Stored{}
	for _, name := range slices.Sorted(maps.Keys(needed)) {
		if file := p.files[name]; file != nil && modules[name] == nil {
			content, err := file.Read()
			if err != nil {
				return nil, err
			}
			m, summaries, err := content.parse(file.Module)
			if err != nil {
				return nil, err
			}
			modules[name], stored[m] = m, summaries
		}
	}
	linked := &Linked{summaries: map[*ir.Function]*summary.Summary{}, names: map[*ir.Module]string{}}
	var all []*ir.Module
	for _, name := range slices.Sorted(maps.Keys(modules)) {
		linked.names[modules[name]], all = name, append(all, modules[name])
	}
	linked.program = link.Some(all, func(f *ir.Function) bool {
		file := p.definer(f.Name)
		return file != nil && modules[file.Name] == f.Module
	})
	for m := range stored {
		standin.Substitute(m)
	}
	linked.restore(modules, stored)
	return linked, nil
}

// restore leaves out the summaries that name a file which is not loaded: nothing needs them.
func (l *Linked) restore(modules map[string]*ir.Module, stored map[*ir.Module]map[string]summary.Stored) {
	globals := map[summary.Variable]*ir.Global{}
	for name, m := range modules {
		for _, g := range m.Globals() {
			globals[summary.Variable{File: name, Ident: g.Ident()}] = g
		}
	}
	for m, summaries := range stored {
		for _, f := range m.Functions() {
			if s, ok := summaries[f.Ident()]; ok {
				l.summaries[f] = s.For(f, func(v summary.Variable) *ir.Global {
					v.File = cmp.Or(v.File, l.names[m])
					return globals[v]
				})
			}
		}
	}
}

// Unsettled returns the files to which calls of some functions lead, and whose excerpts
// call into others. As far as cycles allow, a file comes after those that it calls.
func (p *Program) Unsettled(functions []string) (order []*File) {
	seen := map[*File]bool{}
	var follow func(functions []string) (leadsOn bool)
	follow = func(functions []string) (leadsOn bool) {
		for _, name := range functions {
			file := p.definer(name)
			if leadsOn = leadsOn || file != nil; file != nil && !seen[file] {
				if seen[file] = true; follow(file.calls()) {
					order = append(order, file)
				}
			}
		}
		return leadsOn
	}
	follow(functions)
	return order
}

func (f *File) calls() (names []string) {
	for _, needs := range f.Exports {
		names = append(names, needs.Calls...)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// Settle cuts the excerpt of a file again, now that the others are known, so that only
// helpers keep their code. With it, a caller need not load a whole chain of calls.
func (p *Program) Settle(file *File) (Index, Content, error) {
	needed := p.needed(file.calls(), nil)
	needed[file.Name] = true
	linked, err := p.load(map[string]*ir.Module{}, needed)
	if err != nil {
		return Index{}, nil, err
	}
	var own *ir.Module
	for m, name := range linked.names {
		if name == file.Name {
			own = m
		}
	}
	index, content, err := cut(own, linked, nil)
	index.Callers = file.Callers
	return index, content, err
}
