package llvm

import (
	"math"

	"github.com/polyloop/polyloop/ir"
)

func (p *parser) newInstr(op ir.Op, t *ir.Type, args ...ir.Value) *ir.Instr {
	return ir.NewInstr(op, t, p.values.keep(args...)...)
}

// instruction reads from the opcode up to the attachments.
func (p *parser) instruction() *ir.Instr {
	start, tail := p.start, ""
	if p.text == "tail" || p.text == "musttail" || p.text == "notail" {
		if tail = p.take(); p.text != "call" {
			p.expected(`"call"`)
		}
	}
	op := keywords[p.text].op
	if op == ir.OpUnknown {
		p.expected("an instruction")
	}
	p.next()
	flags := p.flags()
	var in *ir.Instr
	switch op {
	case ir.OpCall, ir.OpInvoke, ir.OpCallBr:
		if in = p.call(op, tail); in == nil {
			return nil
		}
	case ir.OpLoad, ir.OpStore:
		in = p.access(op, flags)
	case ir.OpAlloca:
		in = p.alloca()
	case ir.OpPhi:
		in = p.phi()
	case ir.OpBr:
		in = p.branch()
	case ir.OpSwitch:
		in = p.switchInstr()
	case ir.OpRet:
		in = p.ret()
	case ir.OpUnreachable:
		in = p.newInstr(op, ir.Void)
	case ir.OpExtractValue, ir.OpInsertValue:
		in = p.memberAccess(op)
	default:
		if operandCount(op) < 0 {
			in = p.keptInstr(op, start)
		} else {
			in = p.operation(op, start)
		}
	}
	in.Flags |= flags
	return in
}

// operandFollows takes a comma, unless it leads to an attachment.
func (p *parser) operandFollows() bool {
	if p.kind != ',' {
		return false
	}
	if i := skipBlank(p.src, p.start+1); i < len(p.src) && p.src[i] == '!' {
		return false
	}
	p.next()
	return true
}

// operation reads an instruction whose type follows from its operands.
func (p *parser) operation(op ir.Op, start int) *ir.Instr {
	e := ir.Operation{Op: op}
	compare := op == ir.OpICmp || op == ir.OpFCmp
	if compare {
		e.Pred = p.predicate(op)
	} else if op == ir.OpGEP {
		e.ElemType = p.valueType()
		p.expect(',')
	}
	args := append(make([]ir.Value, 0, 8), p.typedValue())
	var to *ir.Type
	switch {
	case compare || op.IsBinary():
		p.expect(',')
		args = append(args, p.value(args[0].Type()))
	case op.IsCast():
		p.expectWord("to")
		to = p.valueType()
	default:
		for p.operandFollows() {
			args = append(args, p.typedValue())
		}
	}
	e.Args = p.values.keep(args...)
	in := ir.NewInstr(op, resultType(start, e, to), e.Args...)
	in.Pred, in.ElemType = e.Pred, e.ElemType
	return in
}

// pointerTo reads the address of an access of type t.
func (p *parser) pointerTo(t *ir.Type) ir.Value {
	start := p.start
	pt := p.typ()
	require(pt.IsPointer(), start, "expected a pointer", pt)
	require(pt.Elem == nil || pt.Elem == t, start, "expected a pointer to the accessed type", pt)
	return p.value(pt)
}

func (p *parser) access(op ir.Op, flags ir.Flags) *ir.Instr {
	var in *ir.Instr
	if t := p.valueType(); op == ir.OpLoad {
		p.expect(',')
		in = p.newInstr(op, t, p.pointerTo(t))
	} else {
		v := p.value(t)
		p.expect(',')
		in = p.newInstr(op, ir.Void, v, p.pointerTo(t))
	}
	if flags.Has(ir.Atomic) {
		start := p.start
		p.ordering()
		in.Template = []ir.Piece{{Text: p.since(start)}}
	}
	in.Align = p.optionalAlign()
	return in
}

func (p *parser) optionalAlign() int64 {
	if !p.operandFollows() {
		return 0
	}
	p.expectWord("align")
	return p.alignment()
}

func (p *parser) ordering() {
	if p.acceptWord("syncscope") {
		p.skipBrackets('(')
	}
	switch p.text {
	case "unordered", "monotonic", "acquire", "release", "acq_rel", "seq_cst":
		p.next()
	default:
		p.expected("an atomic ordering")
	}
}

func (p *parser) alloca() *ir.Instr {
	elem := p.valueType()
	var count []ir.Value
	var align int64
	space := 0
	for p.operandFollows() {
		switch start := p.start; {
		case p.acceptWord("align"):
			align = p.alignment()
		case p.text == "addrspace":
			space = p.addrSpace(0)
		default:
			count = []ir.Value{p.typedValue()}
			require(count[0].Type().IsInt(), start, "the count must be an integer", count[0].Type())
		}
	}
	in := p.newInstr(ir.OpAlloca, p.m.PointerTo(elem, space), count...)
	in.ElemType, in.Align = elem, align
	return in
}

func (p *parser) phi() *ir.Instr {
	t := p.valueType()
	values, blocks := make([]ir.Value, 0, 8), make([]*ir.Block, 0, 8)
	for ok := p.kind == '['; ok; ok = p.operandFollows() {
		p.expect('[')
		values = append(values, p.value(t))
		p.expect(',')
		blocks = append(blocks, p.blockRef())
		p.expect(']')
	}
	in := p.newInstr(ir.OpPhi, t, values...)
	in.Incoming = p.blocks.keep(blocks...)
	return in
}

func (p *parser) branch() *ir.Instr {
	if p.text == "label" {
		in := p.newInstr(ir.OpBr, ir.Void)
		in.Targets = p.blocks.keep(p.label())
		return in
	}
	p.expectWord("i1")
	in := p.newInstr(ir.OpBr, ir.Void, p.value(ir.I1))
	p.expect(',')
	then := p.label()
	p.expect(',')
	in.Targets = p.blocks.keep(then, p.label())
	return in
}

func (p *parser) switchInstr() *ir.Instr {
	start := p.start
	args := []ir.Value{p.typedValue()}
	t := args[0].Type()
	require(t.IsInt(), start, "switch needs an integer", t)
	p.expect(',')
	targets := []*ir.Block{p.label()}
	seen := map[string]bool{}
	for p.expect('['); !p.accept(']'); {
		start = p.start
		c, ok := p.typedValue().(*ir.Const)
		if !ok || c.Kind != ir.ConstInt || c.Type() != t {
			failAt(start, "a case must be a constant of type %s", t)
		}
		if seen[c.Ident()] {
			failAt(start, "the case %s occurs twice", c.Ident())
		}
		seen[c.Ident()] = true
		p.expect(',')
		args, targets = append(args, c), append(targets, p.label())
	}
	in := ir.NewInstr(ir.OpSwitch, ir.Void, args...)
	in.Targets = targets
	return in
}

func (p *parser) ret() *ir.Instr {
	start, want := p.start, p.body.f.Sig.Elem
	if t := p.typ(); t != want {
		failAt(start, "the function returns %s, not %s", want, t)
	}
	if want == ir.Void {
		return p.newInstr(ir.OpRet, ir.Void)
	}
	return p.newInstr(ir.OpRet, ir.Void, p.value(want))
}

// memberAccess reads extractvalue or insertvalue.
func (p *parser) memberAccess(op ir.Op) *ir.Instr {
	start := p.start
	args := []ir.Value{p.typedValue()}
	if p.expect(','); op == ir.OpInsertValue {
		args = append(args, p.typedValue())
		p.expect(',')
	}
	var indices []int64
	t := args[0].Type()
	for ok := true; ok; ok = p.operandFollows() {
		at, i := p.start, p.natural(math.MaxUint32)
		if t.Member(i) == nil || t.Kind != ir.KindStruct && (t.IsVector() || i >= t.Len) {
			failAt(at, "%s has no member %d", t, i)
		}
		t, indices = t.Member(i), append(indices, i)
	}
	if op == ir.OpInsertValue {
		checkUse(start, args[1], t)
		t = args[0].Type()
	}
	in := ir.NewInstr(op, t, args...)
	in.Indices = indices
	return in
}
