package llvm

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strconv"

	"github.com/polyloop/polyloop/ir"
)

// maxAliasLength bounds the spelling of a named type that is not a struct, which every use repeats.
const maxAliasLength = 1024

type namedType struct {
	mention
	typ *ir.Type
}

func (p *parser) namedType() *namedType {
	n := p.name()
	t := p.types[n]
	if t == nil {
		if p.late {
			failAt(p.start, "undefined type %%%s", n)
		}
		t = &namedType{mention{offset: p.start}, ir.NamedStruct("%" + n.String())}
		p.types[n] = t
	}
	p.next()
	return t
}

func (p *parser) defineType() {
	start, n := p.start, p.name()
	t := p.namedType()
	t.define(start, "type %", n)
	p.expect('=')
	p.expectWord("type")
	switch {
	case p.acceptWord("opaque"):
	case p.kind == '{' || p.kind == '<' && p.peek() == '{':
		t.typ.Fields, t.typ.Packed = p.structBody()
		t.typ.Opaque = false
	case t.offset != start:
		failAt(t.offset, "type %%%s is used before its definition, but is not a struct", n)
	default:
		if t.typ = p.typ(); len(t.typ.String()) > maxAliasLength {
			failAt(start, "type %%%s spells out to more than the limit of %d bytes", n, maxAliasLength)
		}
	}
}

// checkStructs refuses a struct that contains itself, or nests too deeply through names.
func (p *parser) checkStructs() {
	depths := map[*ir.Type]int{}
	var depth func(t *ir.Type, above int) int
	depth = func(t *ir.Type, above int) int {
		if above > MaxNesting || t.Kind != ir.KindStruct && t.Kind != ir.KindArray {
			return 1
		}
		if t.Kind == ir.KindArray {
			return 1 + depth(t.Elem, above+1)
		}
		if depths[t] == 0 {
			depths[t] = MaxNesting + 1 // what a cycle finds
			deepest := 0
			for _, f := range t.Fields {
				deepest = max(deepest, depth(f, above+1))
			}
			depths[t] = deepest + 1
		}
		return depths[t]
	}
	byOffset := func(a, b *namedType) int { return cmp.Compare(a.offset, b.offset) }
	for _, t := range slices.SortedFunc(maps.Values(p.types), byOffset) {
		if depth(t.typ, 0) > MaxNesting {
			failAt(t.offset, "type %s contains itself, or nests deeper than the limit of %d", t.typ, MaxNesting)
		}
	}
}

func (p *parser) typ() *ir.Type {
	outer := p.depth
	p.enter()
	for t := p.baseType(); ; p.enter() {
		switch {
		case p.kind == '*' || p.text == "addrspace":
			space := p.addrSpace(0)
			p.expect('*')
			t = p.m.PointerTo(t, space)
		case p.kind == '(':
			t, _ = p.parameters(t)
		default:
			p.depth = outer
			return t
		}
	}
}

// valueType reads a type that a value can have.
func (p *parser) valueType() *ir.Type {
	start := p.start
	t := p.typ()
	require(t != ir.Void && t.Kind != ir.KindFunc, start, "expected the type of a value", t)
	return t
}

// require fails unless ok, naming the rule and the type that breaks it.
func require(ok bool, offset int, rule string, found *ir.Type) {
	if !ok {
		failAt(offset, "%s, found %s", rule, found)
	}
}

func (p *parser) baseType() *ir.Type {
	switch {
	case p.kind == tokWord:
		return p.wordType()
	case p.kind == tokLocal:
		return p.namedType().typ
	case p.kind == '{' || p.kind == '<' && p.peek() == '{':
		return ir.StructType(p.structBody())
	case p.accept('['):
		n := p.natural(math.MaxInt64)
		p.expectWord("x")
		elem := p.valueType()
		p.expect(']')
		return ir.ArrayType(n, elem)
	case p.accept('<'):
		return p.vectorType()
	}
	p.expected("a type")
	return nil
}

func (p *parser) vectorType() *ir.Type {
	scalable := p.acceptWord("vscale")
	if scalable {
		p.expectWord("x")
	}
	start := p.start
	n := p.natural(math.MaxUint32)
	p.expectWord("x")
	elem := p.typ()
	p.expect('>')
	t := ir.VectorType(n, elem, scalable)
	require(n > 0 && (elem.IsInt() || elem.IsFloat() || elem.IsPointer() || elem.Kind == ir.KindOther),
		start, "a vector needs at least one scalar", t)
	return t
}

func (p *parser) wordType() *ir.Type {
	start := p.start
	switch {
	case p.acceptWord("i32"):
		return ir.I32
	case p.acceptWord("i64"):
		return ir.I64
	case isIntType(p.text):
		bits, err := strconv.Atoi(p.text[1:])
		if err != nil || bits < 1 || bits > MaxIntBits {
			failAt(start, "the width of %.40s is outside the limits of 1 to %d bits", p.text, MaxIntBits)
		}
		p.next()
		return ir.IntType(bits)
	case p.acceptWord("ptr"):
		if p.m.TypedPointers {
			failAt(start, "ptr among typed pointers")
		}
		return ir.PointerType(nil, p.addrSpace(0))
	case p.acceptWord("target"):
		p.expect('(')
		text := "target(" + ir.Quote(p.stringLiteral())
		for p.more(1, ')') {
			if p.kind == tokNumber {
				text += ", " + p.take()
			} else {
				text += ", " + p.typ().String()
			}
			if len(text) > maxAliasLength {
				failAt(start, "the target type is longer than the limit of %d bytes", maxAliasLength)
			}
		}
		return ir.OtherType(text + ")")
	}
	t := keywords[p.text].typ
	if t == nil {
		p.expected("a type")
	}
	p.next()
	return t
}

func (p *parser) structBody() (fields []*ir.Type, packed bool) {
	packed = p.accept('<')
	for p.expect('{'); p.more(len(fields), '}'); {
		fields = append(fields, p.valueType())
	}
	if packed {
		p.expect('>')
	}
	return fields, packed
}
