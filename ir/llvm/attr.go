package llvm

import "github.com/polyloop/polyloop/ir"

// attrList reads attributes up to a type, or a word of a class in stop.
func (p *parser) attrList(stop wordClass) ir.Attrs {
	list := make([]ir.Attr, 0, 16)
	for {
		switch {
		case p.kind == tokHash && isDigit(p.text[1]):
			list = append(list, ir.Attr{Group: p.attrGroup()})
		case p.kind == tokString,
			p.kind == tokWord && !isIntType(p.text) && keywords[p.text].class&(stop|startsType) == 0 && !isHexInt(p.text):
			list = append(list, p.attr())
		default:
			return p.attrs.keep(list...)
		}
	}
}

func (p *parser) attr() ir.Attr {
	start := p.start
	switch word := p.take(); {
	case p.kind == '(':
		p.skipBrackets('(')
	case p.accept('='):
		if !p.accept(tokString) && !p.accept(tokNumber) {
			p.expected("the value of the attribute")
		}
	case word == "align" || word == "cc":
		p.natural(1 << 32)
	}
	return ir.Attr{Text: p.since(start)}
}

// attrGroup reads #N. As in LLVM, a group that is never defined is empty.
func (p *parser) attrGroup() *ir.AttrGroup {
	id := numberOf(p.text[1:], p.start)
	if p.groups[id] == nil {
		p.groups[id] = &ir.AttrGroup{ID: id}
	}
	p.next()
	return p.groups[id]
}

func (p *parser) defineAttrGroup() {
	if p.kind != tokHash {
		p.expected("the number of an attribute group")
	}
	g := p.attrGroup()
	p.expect('=')
	p.expect('{')
	if len(g.Attrs) == 0 && p.kind != '}' {
		p.m.AttrGroups = append(p.m.AttrGroups, g)
	}
	for p.kind == tokWord || p.kind == tokString {
		g.Attrs = append(g.Attrs, p.attr())
	}
	p.expect('}')
}

// addrSpace reads addrspace(N), if it is there.
func (p *parser) addrSpace(otherwise int) int {
	if !p.acceptWord("addrspace") {
		return otherwise
	}
	p.expect('(')
	var space int
	switch layout := p.m.Layout; p.text {
	case `"A"`:
		space = layout.AllocaAddrSpace
	case `"G"`:
		space = layout.GlobalAddrSpace
	case `"P"`:
		space = layout.ProgramAddrSpace
	default:
		space = int(p.natural(1<<24 - 1))
		p.expect(')')
		return space
	}
	p.next()
	p.expect(')')
	return space
}

// addrSpaceIn returns the address space that the attributes just read state.
func (p *parser) addrSpaceIn(attrs ir.Attrs, otherwise int) (space int) {
	for _, a := range attrs {
		if !(ir.Attrs{a}).Has("addrspace") {
			continue
		}
		sub := parser{lexer: lexer{src: a.Text}, tables: p.tables}
		if bad := attempt(func() { sub.next(); space = sub.addrSpace(otherwise) }); bad != nil {
			failAt(p.prevEnd, "in %.40q: %s", a.Text, bad.cause)
		}
		return space
	}
	return otherwise
}
