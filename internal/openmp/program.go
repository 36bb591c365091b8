package openmp

import (
	"iter"
	"regexp"
	"slices"
	"strings"

	"github.com/polyloop/polyloop/internal/openmp/directive"
	"github.com/polyloop/polyloop/internal/program/effects"
	"github.com/polyloop/polyloop/ir"
)

// A program knows where its functions lie, and what they call.
type program struct {
	files []File
	// lines has the first and last line of each function in each file.
	lines map[*ir.Function]map[string][2]int
}

func newProgram(files []File) *program {
	return &program{files: files, lines: map[*ir.Function]map[string][2]int{}}
}

// holds reports whether a directive lies among the lines of fn.
func (p *program) holds(fn *ir.Function, d *directive.Directive) bool {
	if p.lines[fn] == nil {
		spans := map[string][2]int{fn.Pos().File: {fn.Pos().Line, fn.Pos().Line}}
		for in := range fn.Instrs() {
			if at := in.Pos(); at.IsValid() {
				span, known := spans[at.File]
				if !known {
					span[0] = at.Line
				}
				spans[at.File] = [2]int{min(span[0], at.Line), max(span[1], at.Line)}
			}
		}
		p.lines[fn] = spans
	}
	last := d.Line
	if len(d.Block) > 0 {
		last = d.Block[0].Line
	}
	for file, span := range p.lines[fn] {
		if span[0] <= last && d.Line <= span[1] && sameFile(file, d.File) {
			return true
		}
	}
	return false
}

// copiesOf returns a loop for each function with code for a directive. Headers have many with none.
func (p *program) copiesOf(f File, d *directive.Directive) []*loop {
	clauses, doubt := readClauses(f.Text, d)
	if at := slices.IndexFunc(p.files, func(f File) bool { return f.Partial }); at >= 0 {
		doubt = Doubt{Kind: Lines, Name: p.files[at].Name}
	}
	var copies []*loop
	held := sameFile(f.Name, d.File)
	for _, fn := range f.Module.Functions() {
		if fn.IsDeclaration() || !p.holds(fn, d) {
			continue
		}
		l := &loop{clauses: clauses, directive: d, fn: fn}
		if held = true; doubt.Kind == NoDoubt && l.find() {
			l.prepare(p)
			copies = append(copies, l)
		}
	}
	if len(copies) > 0 || !held {
		return copies
	}
	if doubt.Kind == NoDoubt {
		doubt.Kind = NoLoop
	}
	return []*loop{{directive: d, doubt: doubt}}
}

// definitions returns what a call of fn may run.
func (p *program) definitions(fn *ir.Function) []*ir.Function {
	if !fn.IsDeclaration() {
		return []*ir.Function{fn}
	}
	var all []*ir.Function
	for _, f := range p.files {
		all = append(all, functionsIn(f.Module.Lookup(fn.Name))...)
	}
	return slices.DeleteFunc(all, (*ir.Function).IsDeclaration)
}

// functionsIn sees through the aliases that C++ has for constructors.
func functionsIn(v ir.Value) []*ir.Function {
	if g, ok := v.(*ir.Global); ok && g != nil && g.Kind == ir.GlobalAlias {
		v = g.Init
	}
	if fn, ok := v.(*ir.Function); ok && fn != nil {
		return []*ir.Function{fn}
	}
	return nil
}

// reach returns the instructions of a loop and of all that it may call, and those functions.
func (p *program) reach(l *ir.Loop) (code []*ir.Instr, called []*ir.Function) {
	code = instructions(l)
	for i := 0; i < len(code); i++ {
		for _, arg := range code[i].Args {
			for _, named := range functionsIn(arg) {
				for _, fn := range p.definitions(named) {
					if !slices.Contains(called, fn) {
						called, code = append(called, fn), slices.AppendSeq(code, fn.Instrs())
					}
				}
			}
		}
	}
	return code, called
}

func instructions(l *ir.Loop) []*ir.Instr {
	var all []*ir.Instr
	for _, b := range l.Blocks {
		all = append(all, b.Instrs...)
	}
	return all
}

func (p *program) directives() iter.Seq[*directive.Directive] {
	return func(yield func(*directive.Directive) bool) {
		for _, f := range p.files {
			for _, d := range f.Text.Directives {
				if !yield(d) {
					return
				}
			}
		}
	}
}

// unmodelled returns the first thing within reach that a serial model gets wrong.
func (p *program) unmodelled(code []*ir.Instr, called []*ir.Function) Doubt {
	var perThread []string
	for d := range p.directives() {
		if d.Name == "threadprivate" {
			perThread = append(perThread, d.Argument...)
		} else if !d.Has("declare") && slices.ContainsFunc(called, func(fn *ir.Function) bool { return p.holds(fn, d) }) {
			return Doubt{Kind: Construct, Name: d.Name}
		}
	}
	for _, in := range code {
		if doubt := unmodelledInstruction(in); doubt.Kind != NoDoubt {
			return doubt
		}
		for _, arg := range in.Args {
			if g, ok := ir.Underlying(arg).(*ir.Global); ok {
				// A symbol holds the name, however it is mangled.
				at := slices.IndexFunc(perThread, func(name string) bool {
					return strings.Contains(g.Name, strings.Trim(name[strings.LastIndex(name, ":")+1:], "/"))
				})
				if at >= 0 || strings.Contains(g.Prefix.String(), "thread_local") {
					return Doubt{Kind: PerThread, Name: g.SourceName()}
				}
			}
		}
	}
	return Doubt{}
}

var synchronising = regexp.MustCompile(`^(omp_|kmp_|__kmpc|GOMP_|pthread_|mtx_|cnd_|sem_|__atomic|__sync|__cxa_guard|_QMomp_lib)`)

func unmodelledInstruction(in *ir.Instr) Doubt {
	switch {
	case in.Op == ir.OpAtomicRMW || in.Op == ir.OpCmpXchg || in.Op == ir.OpFence || in.Flags&ir.Atomic != 0:
		return Doubt{Kind: Atomic}
	case !in.Op.IsCall():
		return Doubt{}
	}
	callee := functionsIn(in.Callee())
	if len(callee) == 0 {
		return Doubt{Kind: Indirect}
	}
	if synchronising.MatchString(callee[0].Name) {
		return Doubt{Kind: Call, Name: callee[0].SourceName()}
	}
	return Doubt{}
}

// library matches the symbols of the languages' own runtimes, which order no two threads.
var library = regexp.MustCompile(`^(llvm\.|_Fortran|_Zn[wa]|_Zd[la]|_ZSt\d+__(throw|glibcxx)|_ZSt9terminate|__cxa_|__assert|__(mul|div).c3$|(m|c|re)alloc$|free$|abort$|exit$)`)

// foreign returns a function in the code that has no definition, and so may take a lock.
func (p *program) foreign(code []*ir.Instr) Doubt {
	for _, in := range code {
		if !in.Op.IsCall() {
			continue
		}
		if fn := in.CalledFunction(); fn != nil && len(p.definitions(fn)) == 0 && effects.Of(in).Kind == effects.Unknown && !library.MatchString(fn.Name) {
			return Doubt{Kind: Call, Name: fn.SourceName()}
		}
	}
	return Doubt{}
}
