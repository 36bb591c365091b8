// Package link makes several modules one program, for analysis.
//
// A linked function may name the symbols of other modules, so its own can no
// longer be printed.
package link

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/polyloop/polyloop/ir"
)

// A Program tells which variables of its modules are one. It is safe for concurrent use.
// In the zero value, each module stands alone.
type Program struct {
	// variables has, for each target and exported name, the variable that stands
	// for it in the modules that do not mention it.
	variables map[symbol]*ir.Global
	// abroad has each variable as other modules see it, and home is its inverse.
	abroad, home map[*ir.Global]*ir.Global
}

// A symbol is a name that the modules of one target share.
type symbol struct{ triple, name string }

func symbolOf(s *ir.Symbol) symbol { return symbol{s.Module.Triple, s.Name} }

func exported(s *ir.Symbol) bool {
	linkage := s.Linkage()
	return s.Name != "" && linkage != "private" && linkage != "internal"
}

// Modules redirects each call of a declared function to its definition, if there is exactly
// one, which the linker cannot replace and which has the same prototype.
func Modules(modules []*ir.Module) *Program {
	mains := 0
	for _, m := range modules {
		if DefinesMain(m) {
			mains++
		}
	}
	// With several programs, nothing tells to which of them a call belongs.
	return Some(modules, func(f *ir.Function) bool { return mains < 2 || !DefinesMain(f.Module) })
}

// DefinesMain reports whether a program starts in m.
func DefinesMain(m *ir.Module) bool {
	f := m.Function("main")
	return f != nil && Exports(f)
}

// Exports reports whether f is a definition that the linker offers to other modules.
func Exports(f *ir.Function) bool {
	return !f.IsDeclaration() && exported(&f.Symbol) && f.Linkage() != "available_externally"
}

// Some is [Modules] for a part of a program. It redirects calls only to the definitions that it is allowed.
func Some(modules []*ir.Module, allowed func(*ir.Function) bool) *Program {
	p := &Program{variables: map[symbol]*ir.Global{}, abroad: map[*ir.Global]*ir.Global{}, home: map[*ir.Global]*ir.Global{}}
	if len(modules) < 2 {
		return p
	}
	modules = slices.Clone(modules)
	slices.SortStableFunc(modules, func(a, b *ir.Module) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.SourceFile, b.SourceFile))
	})
	definitions := map[symbol][]*ir.Function{}
	for place, m := range modules {
		for _, g := range m.Globals() {
			if !identifiedByName(g) {
				return &Program{}
			}
			p.abroad[g] = seenFromAbroad(g, place)
			p.home[p.abroad[g]] = g
			if first := p.variables[symbolOf(&g.Symbol)]; exported(&g.Symbol) && (first == nil || first.Init == nil && g.Init != nil) {
				p.variables[symbolOf(&g.Symbol)] = g
			}
		}
		for _, f := range m.Functions() {
			if Exports(f) {
				definitions[symbolOf(&f.Symbol)] = append(definitions[symbolOf(&f.Symbol)], f)
			}
		}
	}
	for _, m := range modules {
		for _, f := range m.Functions() {
			for in := range f.Instrs() {
				if callee := in.CalledFunction(); callee != nil && callee.IsDeclaration() {
					if found := definitions[symbolOf(&callee.Symbol)]; len(found) == 1 && allowed(found[0]) && serves(found[0], callee) {
						redirect(in, found[0])
					}
				}
			}
		}
	}
	return p
}

// identifiedByName is false if another module may know the storage of g under another name.
func identifiedByName(g *ir.Global) bool {
	_, isCode := g.Init.(*ir.Function)
	return !strings.HasPrefix(g.Name, "\x01") && (g.Kind != ir.GlobalAlias || isCode)
}

// seenFromAbroad returns a copy of g whose name clashes with no other file's, and
// whose initialiser does not lead to the symbols of its own module.
func seenFromAbroad(g *ir.Global, place int) *ir.Global {
	other := *g
	other.Name = fmt.Sprintf("%s.file%d", g.Ident()[1:], place)
	if namesSymbol(g.Init) {
		other.Init = nil
	}
	return &other
}

func namesSymbol(v ir.Value) bool {
	if c, ok := v.(*ir.Const); ok {
		return slices.ContainsFunc(c.Args, namesSymbol)
	}
	return v != nil
}

func serves(definition, declaration *ir.Function) bool {
	from, to := definition.Module, declaration.Module
	return definition.Sig == declaration.Sig && !definition.Interposable() &&
		!from.TypedPointers && !to.TypedPointers && from.Layout.String() == to.Layout.String()
}

// redirect keeps at the call what the declaration promised.
func redirect(call *ir.Instr, definition *ir.Function) {
	site := *call.Call
	site.Attrs = call.CallAttrs()
	call.Call = &site
	call.SetArg(len(call.Args)-1, definition)
}

// Import returns a copy of a function's body that names each exported variable as the
// functions of m do. The variables that are local to a file stay its own.
func (p *Program) Import(m *ir.Module, body *ir.Function) *ir.Function {
	body = body.Clone(body.Name)
	for in := range body.Instrs() {
		for i, v := range in.Args {
			if w := p.In(m, v); w != v {
				in.SetArg(i, w)
			}
		}
	}
	return body
}

// Home returns a variable as its own module has it.
func (p *Program) Home(g *ir.Global) *ir.Global { return cmp.Or(p.home[g], g) }

// In returns what the functions of m call a value of any module.
func (p *Program) In(m *ir.Module, v ir.Value) ir.Value {
	switch v := v.(type) {
	case *ir.Global:
		v = p.Home(v)
		if v.Module == m {
			return v
		}
		if exported(&v.Symbol) {
			if own, ok := m.Lookup(v.Name).(*ir.Global); ok && exported(&own.Symbol) {
				return own
			}
			v = p.variables[symbolOf(&v.Symbol)]
		}
		return p.abroad[v]
	case *ir.Const:
		args := make([]ir.Value, len(v.Args))
		for i, arg := range v.Args {
			args[i] = p.In(m, arg)
		}
		if !slices.Equal(args, v.Args) {
			c := ir.NewConst(v.Kind, v.Type(), args...)
			c.Op, c.Pred, c.Flags, c.ElemType = v.Op, v.Pred, v.Flags, v.ElemType
			return c
		}
	}
	return v
}
