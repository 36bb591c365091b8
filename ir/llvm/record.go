package llvm

import (
	"slices"
	"strings"

	"github.com/polyloop/polyloop/ir"
)

// recordOperands returns the number of operands before the location, or 0 for an unknown kind.
func recordOperands(kind ir.RecordKind) int {
	switch kind {
	case ir.RecordLabel:
		return 1
	case ir.RecordDeclare, ir.RecordValue, "addr", "declare_value":
		return 3
	case ir.RecordAssign:
		return 6
	}
	return 0
}

// debugRecord reads #dbg_kind(operands, location).
func (p *parser) debugRecord() {
	kind := ir.RecordKind(strings.TrimPrefix(p.text, "#dbg_"))
	if recordOperands(kind) == 0 {
		p.expected("an instruction or a debug record")
	}
	p.next()
	r := p.recordBody(kind, func() {})
	p.expect(',')
	r.Loc = p.nodeRef()
	p.expect(')')
}

// debugCall reads @llvm.dbg.kind(metadata operands) and its attachments.
func (p *parser) debugCall(kind ir.RecordKind, site *ir.CallSite, addrSpace int) {
	site.Sig = p.signature(ir.Void, slices.Repeat([]*ir.Type{ir.MetadataType}, recordOperands(kind)))
	start := p.start
	f, ok := p.callee(site.Sig, addrSpace).(*ir.Function)
	if !ok {
		failAt(start, "a debug intrinsic must be a function")
	}
	r := p.recordBody(kind, func() { p.expectWord("metadata") })
	p.expect(')')
	site.Attrs = p.attrList(startsInstr)
	r.Intrinsic, r.Call, r.Attachments = f, site, p.trailingAttachments()
	r.Loc = r.Attachments.Meta("dbg")
	r.Attachments.SetMeta("dbg", nil)
}

// recordBody reads the opening parenthesis and the operands, each after what lead takes.
func (p *parser) recordBody(kind ir.RecordKind, lead func()) *ir.DebugRecord {
	r := &ir.DebugRecord{Kind: kind}
	p.body.records = append(p.body.records, r)
	p.expect('(')
	if lead(); kind == ir.RecordLabel {
		r.Variable = p.nodeRef()
		return r
	}
	values := make([]ir.Value, 0, 4)
	if r.ArgList = p.text == "!DIArgList"; r.ArgList {
		p.next()
		for p.expect('('); p.more(len(values), ')'); {
			values = append(values, p.typedValue())
		}
	} else {
		values = append(values, p.metadataValue())
	}
	node := func() *ir.Metadata {
		p.expect(',')
		lead()
		return p.nodeRef()
	}
	r.Variable, r.Expr = node(), node()
	if kind == ir.RecordAssign {
		r.AssignID = node()
		p.expect(',')
		lead()
		values = append(values, p.metadataValue())
		r.AddressExpr = node()
	}
	r.Values = p.values.keep(values...)
	return r
}
