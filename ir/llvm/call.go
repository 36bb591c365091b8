package llvm

import (
	"slices"
	"strings"

	"github.com/polyloop/polyloop/ir"
)

// call reads a call, invoke or callbr. A call of llvm.dbg.* becomes a debug record, and gives nil.
func (p *parser) call(op ir.Op, tail string) *ir.Instr {
	site := &ir.CallSite{Tail: tail, Prefix: p.attrList(startsType)}
	space := p.addrSpaceIn(site.Prefix, p.m.Layout.ProgramAddrSpace)
	stated := p.typ()
	if kind, ok := strings.CutPrefix(p.text, "@llvm.dbg."); ok && op == ir.OpCall && recordOperands(ir.RecordKind(kind)) > 0 {
		p.debugCall(ir.RecordKind(kind), site, space)
		return nil
	}
	// The callee's type depends on the arguments, so it is read after them.
	calleeAt := p.lexer
	p.skipCallee()
	args := p.arguments(site, stated, make([]ir.Value, 0, 8))
	site.Attrs = p.attrList(startsInstr)
	args = p.bundles(site, args)
	end := p.lexer
	p.lexer = calleeAt
	args = append(args, p.callee(site.Sig, space))
	p.lexer = end
	in := p.newInstr(op, site.Sig.Elem, args...)
	if in.Call = site; op != ir.OpCall {
		in.Targets = p.callTargets(op)
	}
	return in
}

func (p *parser) skipCallee() {
	switch class := keywords[p.text]; {
	case p.accept(tokGlobal) || p.accept(tokLocal):
	case p.acceptWord("asm"):
		p.inlineAsm()
	case class.op != ir.OpUnknown || p.text == "ptrauth" || p.text == "blockaddress":
		for p.kind == tokWord {
			if p.take() == "inrange" {
				p.skipBrackets('(')
			}
		}
		p.skipBrackets('(')
	case class.class&startsValue != 0:
		p.next()
		p.accept(tokGlobal)
	default:
		p.expected("a function to call")
	}
}

// arguments appends the arguments to args, and sets the signature. stated is that, or only its result.
func (p *parser) arguments(site *ir.CallSite, stated *ir.Type, args []ir.Value) []ir.Value {
	start := p.start
	types := make([]*ir.Type, 0, 8)
	attrs := make([]ir.Attrs, 0, 8)
	for p.expect('('); p.more(len(args), ')'); {
		if site.Tail == "musttail" && p.acceptWord("...") {
			p.expect(')')
			break
		}
		t := p.valueType()
		types, attrs = append(types, t), append(attrs, p.attrList(startsValue))
		args = append(args, p.value(t))
	}
	if slices.ContainsFunc(attrs, func(a ir.Attrs) bool { return a != nil }) {
		site.ArgAttrs = p.argAttrs.keep(attrs...)
	}
	if site.Sig = stated; stated.Kind != ir.KindFunc {
		site.Sig = p.signature(stated, types)
		return args
	}
	if stated.Variadic {
		types = types[:min(len(types), len(stated.Fields))]
	}
	require(slices.Equal(types, stated.Fields), start, "the arguments do not match the function's type", stated)
	return args
}

// signature returns the type of a call, without a search if a recent call had it too.
func (p *parser) signature(result *ir.Type, params []*ir.Type) *ir.Type {
	hash := result.Bits + len(params)
	for _, t := range params {
		hash = hash*31 + t.Bits + int(t.Kind)
	}
	recent := &p.recent.signatures[uint(hash)%uint(len(p.recent.signatures))]
	if sig := *recent; sig == nil || sig.Elem != result || !slices.Equal(sig.Fields, params) {
		*recent = ir.FuncType(result, slices.Clone(params), false)
	}
	return *recent
}

func (p *parser) bundles(site *ir.CallSite, args []ir.Value) []ir.Value {
	if !p.accept('[') {
		return args
	}
	for p.more(len(site.Bundles), ']') {
		b := ir.Bundle{Tag: p.stringLiteral()}
		for p.expect('('); p.more(b.Len, ')'); b.Len++ {
			args = append(args, p.typedValue())
		}
		site.Bundles = append(site.Bundles, b)
	}
	return args
}

func (p *parser) callTargets(op ir.Op) []*ir.Block {
	p.expectWord("to")
	normal := p.label()
	if op == ir.OpInvoke {
		p.expectWord("unwind")
		return p.blocks.keep(normal, p.label())
	}
	targets := []*ir.Block{normal}
	for p.expect('['); p.more(len(targets)-1, ']'); {
		targets = append(targets, p.label())
	}
	return targets
}
