package llvm

import (
	"github.com/polyloop/polyloop/ir"
)

func (p *parser) typedValue() ir.Value { return p.value(p.valueType()) }

// value reads an operand of type t. Only a constant expression may have a nil t.
func (p *parser) value(t *ir.Type) ir.Value {
	switch {
	case t == ir.MetadataType:
		return p.metadataValue()
	case p.kind == tokLocal && p.body != nil && p.depth == 0:
		return p.localRef(t)
	case p.kind == tokGlobal:
		return p.symbolRef(t)
	case p.kind == tokNumber || isHexInt(p.text):
		return p.number(t)
	}
	if c := p.simpleConst(t); c != nil {
		p.next()
		return c
	}
	start, addresses := p.start, len(p.addresses)
	p.enter()
	c := p.compoundConst(t)
	p.leave()
	if t != nil && c.Type() != t {
		failAt(start, "the constant has type %s, but is used as %s", c.Type(), t)
	}
	if len(p.addresses) == addresses { // a block's number can change
		c.Text = p.since(start)
	}
	return c
}

// simpleConst returns the constant that the current word is by itself, or nil.
func (p *parser) simpleConst(t *ir.Type) *ir.Const {
	switch p.text {
	case "true", "false":
		require(t == ir.I1, p.start, "true and false need the type i1", t)
		return ir.NewBool(p.text == "true")
	case "null":
		require(t.IsPointer(), p.start, "null needs a pointer type", t)
		return ir.NewZero(t)
	case "zeroinitializer":
		return ir.NewZero(t)
	case "undef":
		return ir.NewUndef(t)
	case "poison":
		return ir.NewPoison(t)
	case "none":
		c := ir.NewConst(ir.ConstOther, t)
		c.Text = p.text
		return c
	}
	return nil
}

func (p *parser) compoundConst(t *ir.Type) *ir.Const {
	start := p.start
	switch {
	case p.kind == '[' || p.kind == '{' || p.kind == '<':
		return p.aggregate(t)
	case p.acceptWord("c"):
		return ir.NewConst(ir.ConstString, ir.ArrayType(int64(len(p.stringLiteral())), ir.I8))
	case p.acceptWord("splat"):
		p.expect('(')
		lane := p.typedValue()
		p.expect(')')
		require(t.IsVector() && t.Elem == lane.Type(), start, "a splat needs a vector of its operand's type", t)
		return ir.NewSplat(t, lane)
	case p.acceptWord("blockaddress"):
		return p.blockAddress(t)
	case p.acceptWord("asm"):
		p.inlineAsm()
	case p.acceptWord("dso_local_equivalent") || p.acceptWord("no_cfi"):
		return ir.NewConst(ir.ConstOther, t, p.symbolRef(t))
	case p.acceptWord("ptrauth"):
		p.skipBrackets('(')
	case keywords[p.text].op != ir.OpUnknown:
		return p.constExpr(t)
	default:
		p.expected("a value")
	}
	return ir.NewConst(ir.ConstOther, t)
}

func (p *parser) inlineAsm() {
	for p.accept(tokWord) {
	}
	p.stringLiteral()
	p.expect(',')
	p.stringLiteral()
}

func (p *parser) aggregate(t *ir.Type) *ir.Const {
	start := p.start
	kind, closer, want := ir.KindStruct, tokenKind('}'), int64(len(t.Fields))
	packed := p.kind == '<' && p.peek() == '{' && p.accept('<')
	switch p.kind {
	case '[':
		kind, closer, want = ir.KindArray, ']', t.Len
	case '<':
		kind, closer, want = ir.KindVector, '>', t.Len
	}
	require(t.Kind == kind && t.Packed == packed && !t.Scalable, start, "the brackets do not suit the type", t)
	var members []ir.Value
	for p.next(); p.more(len(members), closer); {
		at := p.start
		v := p.typedValue()
		if member := t.Member(int64(len(members))); member != nil {
			checkUse(at, v, member)
		}
		members = append(members, v)
	}
	if packed {
		p.expect('>')
	}
	if int64(len(members)) != want {
		failAt(start, "%s has %d members, but the constant has %d", t, want, len(members))
	}
	return ir.NewAggregate(t, members...)
}

// constExpr reads op flags (operands). Its type is worked out as for an instruction.
func (p *parser) constExpr(stated *ir.Type) *ir.Const {
	start := p.start
	e := ir.Operation{Op: keywords[p.take()].op}
	e.Flags = p.flags()
	if e.Op == ir.OpICmp || e.Op == ir.OpFCmp {
		e.Pred = p.predicate(e.Op)
	}
	if p.acceptWord("inrange") {
		p.skipBrackets('(')
	}
	if (e.Op == ir.OpExtractValue || e.Op == ir.OpInsertValue) && stated != nil {
		p.skipBrackets('(')
		return ir.NewConst(ir.ConstOther, stated)
	}
	if p.expect('('); e.Op == ir.OpGEP {
		e.ElemType = p.typ()
		p.expect(',')
	}
	for ok := true; ok; ok = p.accept(',') {
		p.acceptWord("inrange")
		e.Args = append(e.Args, p.typedValue())
	}
	var to *ir.Type
	if e.Op.IsCast() {
		p.expectWord("to")
		to = p.typ()
	}
	p.expect(')')
	c := ir.NewConst(ir.ConstExpr, resultType(start, e, to), e.Args...)
	c.Op, c.Pred, c.Flags, c.ElemType = e.Op, e.Pred, e.Flags, e.ElemType
	return c
}

// blockAddress is a constant that waits for its function to be read.
type blockAddress struct {
	c        *ir.Const
	function ir.Value
	block    name
	offset   int
}

func (p *parser) blockAddress(t *ir.Type) *ir.Const {
	if p.expect('('); p.kind != tokGlobal || p.late {
		p.expected("a function")
	}
	a := blockAddress{c: ir.NewConst(ir.ConstBlockAddress, t), function: p.symbol(p.name(), p.start).value}
	p.next()
	if p.expect(','); p.kind != tokLocal {
		p.expected("a label")
	}
	a.block, a.offset = p.name(), p.start
	p.next()
	p.expect(')')
	p.addresses = append(p.addresses, a)
	return a.c
}

func (p *parser) resolveBlockAddresses() {
	labels := map[ir.Value]map[name]*ir.Block{}
	for _, a := range p.addresses {
		if f, ok := a.function.(*ir.Function); ok && labels[f] == nil {
			labels[f] = make(map[name]*ir.Block, len(f.Blocks))
			for _, b := range f.Blocks {
				labels[f][name{b.Name, b.Number}] = b
			}
		}
		if a.c.Block = labels[a.function][a.block]; a.c.Block == nil {
			failAt(a.offset, "undefined label %%%s in %s", a.block, a.function.Ident())
		}
		a.c.Block.AddressTaken = true
	}
}
