package llvm

import (
	"fmt"
	"io"
	"slices"
	"strconv"

	"github.com/polyloop/polyloop/ir"
)

// Print writes m as text, which depends only on the module's content. Unnamed values
// are renumbered, and clashing local names get a suffix. If an instruction uses a
// value or a block that is not in its function, Print writes nothing and says so.
func Print(w io.Writer, m *ir.Module) error {
	p := &printer{m: m, labels: map[*ir.Function]*naming{}, nodeIDs: map[*ir.Metadata]int{}, types: map[*ir.Type]string{}}
	if p.module(); p.err != nil {
		return p.err
	}
	_, err := w.Write(p.out)
	return err
}

type printer struct {
	m      *ir.Module
	out    []byte
	err    error
	names  *naming                  // of the function being printed
	labels map[*ir.Function]*naming // of the functions that a blockaddress names
	types  map[*ir.Type]string

	// New nodes are numbered from firstNodeID on, in the order of their first use.
	firstNodeID int
	newNodes    []*ir.Metadata
	nodeIDs     map[*ir.Metadata]int
}

func (p *printer) put(texts ...string) {
	for _, s := range texts {
		p.out = append(p.out, s...)
	}
}

// putIf writes text between before and after, unless it is empty.
func (p *printer) putIf(before, text, after string) {
	if text != "" {
		p.put(before, text, after)
	}
}

func (p *printer) number(before string, n int64) {
	p.out = strconv.AppendInt(append(p.out, before...), n, 10)
}

// comma separates item i of a list from the one before.
func (p *printer) comma(i int) {
	if i > 0 {
		p.put(", ")
	}
}

func (p *printer) fail(format string, args ...any) {
	if p.err == nil {
		p.err = fmt.Errorf(format, args...)
	}
}

func (p *printer) typ(t *ir.Type) {
	text := t.Name
	if text == "" {
		if text = p.types[t]; text == "" {
			text = t.String()
			p.types[t] = text
		}
	}
	p.put(text)
}

func (p *printer) lines(indent string, lines []string) {
	for _, line := range lines {
		p.put(indent, line, "\n")
	}
}

// paragraph leaves one blank line, except at the start.
func (p *printer) paragraph() {
	if n := len(p.out); n > 1 && p.out[n-2] != '\n' {
		p.put("\n")
	}
}

func (p *printer) module() {
	m := p.m
	for _, n := range m.Metadata {
		p.firstNodeID = max(p.firstNodeID, n.ID+1)
	}
	for _, setting := range [][2]string{
		{"source_filename", m.SourceFile}, {"target datalayout", m.Layout.String()}, {"target triple", m.Triple},
	} {
		if setting[1] != "" {
			p.put(setting[0], " = ", ir.Quote(setting[1]), "\n")
		}
	}
	p.paragraph()
	p.lines("", m.Header)
	p.paragraph()
	for _, s := range m.AllSymbols() {
		if g, ok := s.(*ir.Global); ok {
			p.global(g)
		} else {
			p.paragraph()
			p.function(s.(*ir.Function))
			p.paragraph()
		}
	}
	if len(m.UseListOrders) > 0 && !slices.ContainsFunc(m.Functions(), (*ir.Function).Modified) {
		p.lines("", m.UseListOrders)
	}
	p.paragraph()
	for _, g := range m.AttrGroups {
		p.number("attributes #", int64(g.ID))
		p.put(" = { ", g.Attrs.String(), " }\n")
	}
	p.paragraph()
	p.lines("", m.Footer)
	p.paragraph()
	p.nodes()
	p.lines("", m.Summary)
	if n := len(p.out); n > 1 && p.out[n-2] == '\n' {
		p.out = p.out[:n-1]
	}
}

// attrs writes each attribute between before and after.
func (p *printer) attrs(before string, attrs ir.Attrs, after string) {
	for _, a := range attrs {
		if p.put(before, a.Text); a.Group != nil {
			p.number("#", int64(a.Group.ID))
		}
		p.put(after)
	}
}

func (p *printer) align(n int64) {
	if n > 0 {
		p.number(", align ", n)
	}
}

func (p *printer) global(g *ir.Global) {
	p.put(g.Ident(), " = ")
	if g.Init == nil && !g.Prefix.Has("external") && !g.Prefix.Has("extern_weak") {
		p.put("external ")
	}
	p.attrs("", g.Prefix, " ")
	p.put(string(g.Kind), " ")
	p.typ(g.ValueType)
	if g.Kind == ir.GlobalAlias || g.Kind == ir.GlobalIFunc {
		p.put(", ")
		p.typedValue(g.Init)
	} else if g.Init != nil {
		p.put(" ")
		p.value(g.Init)
	}
	p.put(g.Suffix)
	p.align(g.Align)
	p.attachments(", !", g.Attachments)
	p.attrs(" ", g.Attrs, "")
	p.put("\n")
}

func (p *printer) function(f *ir.Function) {
	if cap(p.out)-len(p.out) < len(p.out)/8 { // append alone grows a large buffer in small steps
		p.out = slices.Grow(p.out, 2*len(p.out))
	}
	p.names = newNaming(f)
	if f.IsDeclaration() {
		p.put("declare")
		p.attachments(" !", f.Attachments)
		p.header(f)
		p.put("\n")
		return
	}
	p.put("define")
	p.header(f)
	p.attachments(" !", f.Attachments)
	p.put(" {\n")
	for i, b := range f.Blocks {
		if i > 0 {
			p.put("\n")
		}
		if n := p.names.blocks[i]; i > 0 || n.text != "" || p.names.asRead {
			p.name("", n)
			p.put(":\n")
		}
		for _, in := range b.Instrs {
			p.statement(in)
		}
		if b.Terminator() == nil {
			p.fail("block %s of %s has no terminator", b.Ident(), f.Ident())
		}
	}
	if p.names.asRead {
		p.lines("  ", f.UseListOrders)
	}
	p.put("}\n")
}

func (p *printer) header(f *ir.Function) {
	p.put(" ")
	p.attrs("", f.Prefix, " ")
	p.typ(f.Sig.Elem)
	p.put(" ", f.Ident(), "(")
	for i, param := range f.Params {
		p.comma(i)
		p.typ(param.Type())
		if p.attrs(" ", param.Attrs, ""); !f.IsDeclaration() || param.Name != "" {
			p.name(" %", p.names.params[i])
		}
	}
	if f.Sig.Variadic {
		p.comma(len(f.Params))
		p.put("...")
	}
	p.put(")")
	p.putIf(" ", f.Placement, "")
	p.attrs(" ", f.Attrs, "")
	p.putIf(" ", f.Suffix, "")
}

func (p *printer) attachments(before string, list ir.Attachments) {
	for _, a := range list {
		p.put(before, a.Name, " ")
		p.node(a.Node)
	}
}

// node writes a reference to n.
func (p *printer) node(n *ir.Metadata) {
	switch {
	case n == nil:
		p.put("null")
	case n.ID >= 0:
		p.number("!", int64(n.ID))
	case n.Text != "":
		p.put(n.Text)
	case n.Kind() == "DIExpression":
		p.newNode(n)
	default:
		id, ok := p.nodeIDs[n]
		if !ok {
			id = p.firstNodeID + len(p.newNodes)
			p.nodeIDs[n], p.newNodes = id, append(p.newNodes, n)
		}
		p.number("!", int64(id))
	}
}

func (p *printer) nodes() {
	for _, n := range p.m.Metadata {
		p.number("!", int64(n.ID))
		p.put(" = ", n.Text, "\n")
	}
	for i := 0; i < len(p.newNodes); i++ { // printing one can add more
		p.number("!", int64(p.firstNodeID+i))
		p.put(" = ")
		p.newNode(p.newNodes[i])
		p.put("\n")
	}
}

func (p *printer) newNode(n *ir.Metadata) {
	if n.Distinct() {
		p.put("distinct ")
	}
	opener, closer := "(", ")"
	if n.Kind() == "" {
		opener, closer = "{", "}"
	}
	p.put("!", n.Kind(), opener)
	for i, f := range n.Fields() {
		p.comma(i)
		switch p.putIf("", f.Name, ": "); {
		case f.Value != nil:
			p.typedValue(f.Value)
		case f.Text != "":
			p.put(f.Text)
		default:
			p.node(f.Node)
		}
	}
	p.put(closer)
}
