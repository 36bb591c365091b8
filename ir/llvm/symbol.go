package llvm

import (
	"strings"

	"github.com/polyloop/polyloop/ir"
)

// symbol is a function or a global. Until it is defined, it has the type of its first use.
type symbol struct {
	mention
	value ir.Value
	// implicit marks a called intrinsic, which recent LLVM lets go undeclared.
	// If it does, its function is not part of the module, and is not printed.
	implicit bool
}

// symbol returns the entry for n, which occurs at offset.
func (p *parser) symbol(n name, offset int) *symbol {
	s := p.symbols[n]
	if s != nil {
		return s
	}
	if p.late {
		failAt(offset, "undefined global @%s", n)
	}
	s = &symbol{mention: mention{offset: offset}}
	if base := (ir.Symbol{Name: n.text, Number: n.number, Module: p.m}); p.variables[n] {
		s.value = &ir.Global{Symbol: base}
	} else {
		s.value = &ir.Function{Symbol: base}
	}
	p.symbols[n] = s
	return s
}

// symbolRef reads a use of a symbol whose type is stated as t.
func (p *parser) symbolRef(t *ir.Type) ir.Value {
	if p.kind != tokGlobal {
		p.expected("a global")
	}
	v := p.symbol(p.name(), p.start).value
	if !t.IsPointer() {
		failAt(p.start, "%s is an address, but is used as %s", v.Ident(), t)
	}
	if v.Type() == nil {
		switch v := v.(type) {
		case *ir.Global:
			v.SetValueType(t.Elem, t.AddrSpace)
		case *ir.Function:
			sig := t.Elem
			if sig == nil {
				sig = ir.Void
			}
			v.SetSignature(sig, t.AddrSpace)
		}
	}
	checkUse(p.start, v, t)
	p.next()
	return v
}

func checkUse(offset int, v ir.Value, stated *ir.Type) {
	if v.Type() != stated {
		failAt(offset, "%s has type %s, but is used as %s", v.Ident(), v.Type(), stated)
	}
}

// defineSymbol takes the name in a definition.
func (p *parser) defineSymbol() *symbol {
	if p.kind != tokGlobal {
		p.expected("a name that starts with @")
	}
	s := p.symbol(p.name(), p.start)
	s.define(p.start, "@", p.name())
	p.m.Symbols = append(p.m.Symbols, s.value)
	p.next()
	return s
}

// retype runs set, which gives the symbol its real type, and holds earlier uses against that.
func (s *symbol) retype(set func()) {
	assumed := s.value.Type()
	if set(); assumed != nil {
		checkUse(s.offset, s.value, assumed)
	}
}

func (p *parser) global() {
	s := p.defineSymbol()
	p.expect('=')
	g := s.value.(*ir.Global)
	g.Prefix = p.attrList(startsGlobal)
	if keywords[p.text].class&startsGlobal == 0 {
		p.expected(`"global", "constant", "alias" or "ifunc"`)
	}
	g.Kind = ir.GlobalKind(p.take())
	t := p.typ()
	if g.Kind == ir.GlobalAlias || g.Kind == ir.GlobalIFunc {
		p.expect(',')
		start := p.start
		if keywords[p.text].op != ir.OpUnknown {
			g.Init = p.value(nil)
		} else {
			g.Init = p.typedValue()
		}
		require(g.Init.Type().IsPointer(), start, "an alias needs an address", g.Init.Type())
		s.retype(func() { g.SetValueType(t, g.Init.Type().AddrSpace) })
	} else {
		s.retype(func() { g.SetValueType(t, p.addrSpaceIn(g.Prefix, 0)) })
		if !g.Prefix.Has("external") && !g.Prefix.Has("extern_weak") {
			g.Init = p.value(t)
		}
	}
	p.globalProperties(g)
	g.Attrs = p.attrList(startsEntity)
}

func (p *parser) globalProperties(g *ir.Global) {
	var suffix strings.Builder
	for p.accept(',') {
		start := p.start
		switch {
		case p.kind == tokMetaName:
			g.Attachments = append(g.Attachments, p.attachment())
		case p.acceptWord("align"):
			g.Align = p.alignment()
		case p.text == "section" || p.text == "partition" || p.text == "code_model":
			p.next()
			p.stringLiteral()
			suffix.WriteString(", " + p.since(start))
		case p.kind == tokWord:
			suffix.WriteString(", " + p.attr().Text)
		default:
			p.expected("a property of the global")
		}
	}
	g.Suffix = suffix.String()
}

func (p *parser) alignment() int64 {
	start := p.start
	n := p.natural(1 << 32)
	if n == 0 || n&(n-1) != 0 {
		failAt(start, "the alignment %d is not a power of two", n)
	}
	return n
}

// parameter is a parameter as it is written.
type parameter struct {
	attrs  ir.Attrs
	name   name
	offset int
}

func (p *parser) function() {
	define := p.take() == "define"
	attached := p.functionAttachments()
	prefix := p.attrList(startsType)
	result := p.typ()
	start := p.start
	s := p.defineSymbol()
	f, ok := s.value.(*ir.Function)
	if !ok {
		failAt(start, "%s is defined twice", s.value.Ident())
	}
	sig, params := p.parameters(result)
	start = p.start
	_ = p.acceptWord("unnamed_addr") || p.acceptWord("local_unnamed_addr")
	space := p.addrSpace(p.m.Layout.ProgramAddrSpace)
	f.Prefix, f.Placement = prefix, p.since(start)
	s.retype(func() { f.SetSignature(sig, space) })
	f.Attrs = p.attrList(startsEntity | startsSuffix)
	f.Suffix = p.functionSuffix()
	for i, param := range params {
		f.Params[i].Attrs, f.Params[i].Name = param.attrs, param.name.text
	}
	if f.Attachments = attached; define {
		f.Attachments = append(attached, p.functionAttachments()...)
		p.functionBody(f, params)
	}
}

func (p *parser) functionAttachments() (attached ir.Attachments) {
	for p.kind == tokMetaName {
		attached = append(attached, p.attachment())
	}
	return attached
}

func (p *parser) parameters(result *ir.Type) (*ir.Type, []parameter) {
	var types []*ir.Type
	var params []parameter
	for p.expect('('); p.more(len(types), ')'); {
		if p.acceptWord("...") {
			p.expect(')')
			return ir.FuncType(result, types, true), params
		}
		types = append(types, p.valueType())
		param := parameter{attrs: p.attrList(startsType), name: unnamed, offset: p.start}
		if p.kind == tokLocal {
			param.name = p.name()
			p.next()
		}
		params = append(params, param)
	}
	return ir.FuncType(result, types, false), params
}

func (p *parser) functionSuffix() string {
	start := p.start
	for keywords[p.text].class&startsSuffix != 0 || p.text == "align" {
		switch p.text {
		case "section", "partition", "gc":
			p.next()
			p.stringLiteral()
		case "comdat", "align":
			p.attr()
		default:
			p.next()
			p.typedValue()
		}
	}
	return p.since(start)
}

// callee reads the called value.
func (p *parser) callee(sig *ir.Type, addrSpace int) ir.Value {
	if strings.HasPrefix(p.text, "@llvm.") {
		s := p.symbol(p.name(), p.start)
		if f, ok := s.value.(*ir.Function); ok && !s.defined {
			s.implicit = true
			if f.Type() == nil {
				f.SetSignature(sig, addrSpace)
			}
		}
	}
	return p.value(p.m.PointerTo(sig, addrSpace))
}
