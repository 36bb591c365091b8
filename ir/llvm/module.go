package llvm

import (
	"github.com/polyloop/polyloop/ir"
)

// tables are the module-wide names. They do not change once the module is read.
type tables struct {
	m         *ir.Module
	variables map[name]bool
	symbols   map[name]*symbol
	types     map[name]*namedType
	nodes     nodeTable
	// parseFields is the Parse function of every metadata node.
	parseFields func(*ir.Metadata) []ir.Field
}

// parser reads a module, or later one metadata node of it.
type parser struct {
	lexer
	*tables
	late  bool // the module is complete, so tables must not change
	depth int

	groups      map[int]*ir.AttrGroup
	addresses   []blockAddress
	emptyExpr   *ir.Metadata
	moduleFlags []*ir.Metadata
	recent      *recent // nil if late
	body        *body   // nil outside a function's body
	scratch     body
	store
}

// recent holds, by hash, values that are likely to occur again.
type recent struct {
	ints       [512]*ir.Const
	signatures [256]*ir.Type
}

// store hands out the many small lists of a module from a few large allocations.
type store struct {
	values      slab[ir.Value]
	blocks      slab[*ir.Block]
	attrs       slab[ir.Attr]
	argAttrs    slab[ir.Attrs]
	attachments slab[ir.Attachment]
}

type slab[T any] struct {
	free []T
	size int
}

// keep returns a copy of items with no spare capacity.
func (s *slab[T]) keep(items ...T) []T {
	n := len(items)
	if n == 0 {
		return nil
	}
	if n > len(s.free) {
		s.size = min(2*s.size+4, 512)
		s.free = make([]T, max(n, s.size))
	}
	kept := s.free[:n:n]
	s.free = s.free[n:]
	copy(kept, items)
	return kept
}

func parseModule(file, src string, variables map[name]bool, typedPointers bool) (*ir.Module, *fault) {
	t := &tables{m: ir.NewModule(file), variables: variables, symbols: map[name]*symbol{}, types: map[name]*namedType{}}
	t.m.TypedPointers, t.nodes.denseLimit, t.parseFields = typedPointers, len(src)/8, t.fields
	p := &parser{lexer: lexer{src: src}, tables: t, groups: map[int]*ir.AttrGroup{}, recent: new(recent)}
	return t.m, attempt(func() {
		for p.next(); p.kind != tokEOF; {
			p.entity()
		}
		p.checkDefined()
		p.checkStructs()
		p.resolveBlockAddresses()
		p.readModuleFlags()
	})
}

func (p *parser) enter() {
	if p.depth++; p.depth > MaxNesting {
		failAt(p.start, "nesting is deeper than the limit of %d", MaxNesting)
	}
}

func (p *parser) leave() { p.depth-- }

func (p *parser) entity() {
	m, start := p.m, p.start
	switch {
	case p.kind == tokMetaID:
		p.defineNode()
	case p.kind == tokGlobal:
		p.global()
	case p.text == "define" || p.text == "declare":
		p.function()
	case p.kind == tokLocal:
		p.defineType()
		m.Header = append(m.Header, p.since(start))
	case p.accept(tokComdat):
		p.expect('=')
		p.expectWord("comdat")
		if !p.accept(tokWord) {
			p.expected("a selection kind")
		}
		m.Header = append(m.Header, p.since(start))
	case p.kind == tokMetaName:
		p.namedMetadata()
		m.Footer = append(m.Footer, p.since(start))
	case p.accept(tokSummary):
		p.summaryEntry()
		m.Summary = append(m.Summary, p.since(start))
	case p.acceptWord("attributes"):
		p.defineAttrGroup()
	case p.acceptWord("target"):
		p.target()
	case p.acceptWord("source_filename"):
		p.expect('=')
		if m.SourceFile = p.stringLiteral(); m.SourceFile == "" {
			m.Header = append(m.Header, p.since(start))
		}
	case p.acceptWord("module"):
		p.expectWord("asm")
		p.stringLiteral()
		m.Header = append(m.Header, p.since(start))
	case p.text == "uselistorder" || p.text == "uselistorder_bb":
		m.UseListOrders = append(m.UseListOrders, p.useListOrder())
	default:
		p.expected("LLVM IR (a function, global, type or metadata)")
	}
}

func (p *parser) target() {
	if p.acceptWord("triple") {
		p.expect('=')
		p.m.Triple = p.stringLiteral()
		return
	}
	p.expectWord("datalayout")
	p.expect('=')
	start := p.start
	layout, err := ir.ParseDataLayout(p.stringLiteral())
	if err != nil {
		failAt(start, "%v", err)
	}
	p.m.Layout = layout
}

func (p *parser) summaryEntry() {
	p.expect('=')
	if !p.accept(tokLabel) {
		p.expected("a summary entry")
	}
	if !p.accept(tokNumber) {
		p.skipBrackets('(')
	}
}

func (p *parser) useListOrder() string {
	start := p.start
	switch {
	case p.take() == "uselistorder_bb":
		p.accept(tokGlobal)
		p.expect(',')
		p.accept(tokLocal)
	case p.text == "label" && p.body != nil:
		p.label()
	default:
		p.typedValue()
	}
	p.expect(',')
	p.skipBrackets('{')
	return p.since(start)
}

// checkDefined reports the first use of a type, symbol or node that has no definition.
func (p *parser) checkDefined() {
	var first firstUndefined
	for n, t := range p.types {
		first.note(t.mention, "type %", n)
	}
	for n, s := range p.symbols {
		if !s.implicit {
			first.note(s.mention, "global @", n)
		}
	}
	for id, n := range p.nodes.dense {
		if n != nil {
			first.note(n.mention, "metadata !", name{number: id})
		}
	}
	for id, n := range p.nodes.sparse {
		first.note(n.mention, "metadata !", name{number: id})
	}
	first.report()
}

// mention records where a name first occurs, and whether it has been defined.
type mention struct {
	offset  int
	defined bool
}

func (m *mention) define(offset int, sigil string, n name) {
	if m.defined {
		failAt(offset, "%s%s is defined twice", sigil, n)
	}
	m.defined = true
}

type firstUndefined struct {
	offset int
	what   string
}

func (f *firstUndefined) note(m mention, prefix string, n name) {
	if !m.defined && (f.what == "" || m.offset < f.offset) {
		f.offset, f.what = m.offset, prefix+n.String()
	}
}

func (f *firstUndefined) report() {
	if f.what != "" {
		failAt(f.offset, "undefined %s", f.what)
	}
}
