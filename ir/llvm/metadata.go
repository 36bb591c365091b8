package llvm

import (
	"slices"
	"strings"

	"github.com/polyloop/polyloop/ir"
)

type node struct {
	ir.Metadata
	mention
}

// nodeTable finds numbered nodes. Numbers too large for the file's size go to a map.
type nodeTable struct {
	dense      []*node
	sparse     map[int]*node
	denseLimit int
	spare      []node
}

// node returns the entry for the reference !digits at offset.
func (p *parser) node(digits string, offset int) *node {
	t, id := &p.nodes, numberOf(digits, offset)
	var n *node
	if id < len(t.dense) {
		n = t.dense[id]
	} else {
		n = t.sparse[id]
	}
	if n != nil {
		return n
	}
	if p.late {
		failAt(offset, "undefined metadata !%d", id)
	}
	if len(t.spare) == 0 {
		t.spare = make([]node, min(len(t.dense)+8, 1024))
	}
	n, t.spare = &t.spare[0], t.spare[1:]
	n.ID, n.Parse, n.offset = id, p.parseFields, offset
	if id >= t.denseLimit {
		if t.sparse == nil {
			t.sparse = map[int]*node{}
		}
		t.sparse[id] = n
		return n
	}
	if id >= cap(t.dense) {
		t.dense = slices.Grow(t.dense, 2*id-len(t.dense))
	}
	for len(t.dense) <= id {
		t.dense = append(t.dense, nil)
	}
	t.dense[id] = n
	return n
}

func (p *parser) defineNode() {
	n := p.node(p.text[1:], p.start)
	n.define(p.start, "!", name{number: n.ID})
	p.next()
	p.expect('=')
	start := p.start
	p.acceptWord("distinct")
	p.skipNode()
	n.Text = p.since(start)
	if p.m.Metadata == nil { // most nodes are mentioned before the first is defined
		p.m.Metadata = make([]*ir.Metadata, 0, len(p.nodes.dense))
	}
	p.m.Metadata = append(p.m.Metadata, &n.Metadata)
}

func (p *parser) skipNode() {
	switch {
	case p.accept(tokMetaName):
		p.skipBrackets('(')
	case p.accept('!'):
		p.skipBrackets('{')
	default:
		p.expected("metadata")
	}
}

// skipBrackets passes a bracketed stretch without making tokens of it.
// It notes the nodes and symbols named there, so that they must be defined.
func (p *parser) skipBrackets(opener tokenKind) {
	if p.kind != opener {
		p.expect(opener)
	}
	src, open := p.src, make([]byte, 0, 16)
	for i := p.start; i < len(src); {
		c, end := src[i], i+1
		switch c {
		case '!':
			if end = span(src, end, classDigit); end > i+1 {
				p.node(src[i+1:end], i)
			}
		case '"':
			end = stringEnd(src, i)
		case '@':
			end = nameEnd(src, i)
			p.symbol(nameOf(src[i+1:end], i), i)
		case '(', '[', '{':
			if open = append(open, ")]}"[strings.IndexByte("([{", c)]); len(open) > MaxNesting {
				failAt(i, "nesting is deeper than the limit of %d", MaxNesting)
			}
		case ')', ']', '}':
			if want := open[len(open)-1]; c != want {
				failAt(i, `expected "%c", found "%c"`, want, c)
			}
			if open = open[:len(open)-1]; len(open) == 0 {
				p.seek(end)
				return
			}
		default:
			end = max(skipBlank(src, i), end)
		}
		i = until(src, end, classSkip)
	}
	failAt(p.start, "the file ends before this %q is closed", p.text)
}

// nodeRef reads !N, or a node that is written in place.
func (p *parser) nodeRef() *ir.Metadata {
	start := p.start
	if p.kind == tokMetaID {
		n := p.node(p.text[1:], start)
		p.next()
		return &n.Metadata
	}
	p.skipNode()
	if p.emptyExpr != nil && p.since(start) == p.emptyExpr.Text {
		return p.emptyExpr
	}
	n := &ir.Metadata{ID: -1, Text: p.since(start), Parse: p.parseFields}
	if n.Text == "!DIExpression()" {
		p.emptyExpr = n
	}
	return n
}

func (p *parser) atNode() bool {
	return p.kind == tokMetaID || p.kind == tokMetaName || p.kind == '!' && p.peek() != tokString
}

func (p *parser) attachment() ir.Attachment {
	return ir.Attachment{Name: p.take()[1:], Node: p.nodeRef()}
}

// metadataValue reads what follows "metadata" in an argument. A wrapped value stands for itself.
func (p *parser) metadataValue() ir.Value {
	c := ir.NewConst(ir.ConstMetadata, ir.MetadataType)
	switch start := p.start; {
	case p.atNode():
		c.Node = p.nodeRef()
	case p.accept('!'):
		p.next()
		c.Node = &ir.Metadata{ID: -1, Text: p.since(start), Parse: p.parseFields}
	default:
		t := p.valueType()
		require(t != ir.MetadataType, start, "expected metadata or a value", t)
		return p.value(t)
	}
	return c
}

func (p *parser) namedMetadata() {
	flags := p.take() == "!llvm.module.flags"
	p.expect('=')
	p.expect('!')
	p.expect('{')
	for n := 0; p.more(n, '}'); n++ {
		if node := p.nodeRef(); flags {
			p.moduleFlags = append(p.moduleFlags, node)
		}
	}
}

// readModuleFlags interprets the flags that change what the code means.
func (p *parser) readModuleFlags() {
	for _, flag := range p.moduleFlags {
		if flag.At(1).Str() == "SemanticInterposition" {
			on, _ := flag.At(2).Int()
			p.m.SemanticInterposition = on != 0
		}
	}
}

// fields parses the inside of a node. A field that it cannot read ends the list.
// A string that stands alone as metadata has itself as its one field.
func (t *tables) fields(n *ir.Metadata) []ir.Field {
	p := &parser{lexer: lexer{src: n.Text}, tables: t, late: true}
	fields := make([]ir.Field, 0, min(strings.Count(n.Text, ",")+1, 16))
	_ = attempt(func() {
		p.next()
		p.acceptWord("distinct")
		if !p.atNode() {
			fields = append(fields, p.field(false))
			return
		}
		p.next()
		closer := tokenKind(')')
		if p.kind == '{' {
			closer = '}'
		}
		for p.next(); p.more(len(fields), closer); {
			fields = append(fields, p.field(closer == '}'))
		}
	})
	return fields
}

func (p *parser) field(inTuple bool) (f ir.Field) {
	if p.kind == tokLabel {
		f.Name = strings.TrimSuffix(p.take(), ":")
	}
	switch start := p.start; {
	case p.acceptWord("null"):
	case p.atNode():
		f.Node = p.nodeRef()
	case p.kind == '{': // the operands of a GenericDINode
		p.skipBrackets('{')
		f.Text = p.since(start)
	case p.kind != '!' && (inTuple || p.kind == tokLocal || isIntType(p.text) || keywords[p.text].class&startsType != 0):
		f.Value = p.typedValue()
	default:
		for p.kind != ',' && p.kind != ')' && p.kind != '}' && p.kind != tokEOF {
			p.next()
		}
		f.Text = p.since(start)
	}
	return f
}
