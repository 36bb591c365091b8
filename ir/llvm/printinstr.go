package llvm

import "github.com/polyloop/polyloop/ir"

func (p *printer) statement(in *ir.Instr) {
	for _, r := range in.Records {
		p.record(r)
	}
	if p.put("  "); in.Type() != ir.Void {
		p.value(in)
		p.put(" = ")
	}
	if len(in.Template) > 0 && in.Op != ir.OpLoad && in.Op != ir.OpStore {
		p.template(in)
	} else {
		if in.Call != nil {
			p.putIf("", in.Call.Tail, " ")
		}
		if p.put(in.Op.String()); in.Flags != 0 {
			p.put(" ", in.Flags.String())
		}
		p.operands(in)
	}
	p.align(in.Align)
	if space := in.Type().AddrSpace; in.Op == ir.OpAlloca && space != 0 {
		p.number(", addrspace(", int64(space))
		p.put(")")
	}
	p.attachments(", !", in.Attachments)
	p.put("\n")
}

func (p *printer) template(in *ir.Instr) {
	args, targets := in.Args, in.Targets
	for _, piece := range in.Template {
		switch p.put(piece.Text); {
		case piece.Arg:
			p.value(args[0])
			args = args[1:]
		case piece.Target:
			p.block(targets[0])
			targets = targets[1:]
		}
	}
}

func (p *printer) typedValues(values []ir.Value) {
	for i, v := range values {
		p.comma(i)
		p.typedValue(v)
	}
}

func (p *printer) operands(in *ir.Instr) {
	if in.Op == ir.OpUnreachable {
		return
	}
	switch p.put(" "); {
	case in.Op.IsBinary() || in.Op == ir.OpICmp || in.Op == ir.OpFCmp:
		if !in.Op.IsBinary() {
			p.put(in.Pred.String(), " ")
		}
		p.typedValue(in.Args[0])
		p.put(", ")
		p.value(in.Args[1])
	case in.Op.IsCast():
		p.typedValue(in.Args[0])
		p.put(" to ")
		p.typ(in.Type())
	case in.Op.IsCall():
		p.call(in)
	case in.Op == ir.OpPhi:
		p.phi(in)
	case in.Op == ir.OpSwitch:
		p.switchInstr(in)
	case in.Op == ir.OpRet && len(in.Args) == 0:
		p.put("void")
	default:
		p.operandList(in)
	}
}

// operandList writes, as far as the instruction has them: a type, typed values, labels, indices, an ordering.
func (p *printer) operandList(in *ir.Instr) {
	lead := in.ElemType
	if in.Op == ir.OpLoad {
		lead = in.Type()
	}
	if lead != nil {
		p.typ(lead)
		p.comma(len(in.Args))
	}
	p.typedValues(in.Args)
	for i, b := range in.Targets {
		p.comma(len(in.Args) + i)
		p.label(b)
	}
	for _, i := range in.Indices {
		p.number(", ", i)
	}
	for _, piece := range in.Template {
		p.put(" ", piece.Text)
	}
}

func (p *printer) phi(in *ir.Instr) {
	p.typ(in.Type())
	for i, v := range in.Args {
		if i > 0 {
			p.put(",")
		}
		p.put(" [ ")
		p.value(v)
		p.put(", ")
		p.block(in.Incoming[i])
		p.put(" ]")
	}
}

func (p *printer) switchInstr(in *ir.Instr) {
	for i, v := range in.Args {
		if i > 0 {
			p.put("    ")
		}
		p.typedValue(v)
		p.put(", ")
		if p.label(in.Targets[i]); i == 0 {
			p.put(" [")
		}
		p.put("\n")
	}
	p.put("  ]")
}

func (p *printer) call(in *ir.Instr) {
	site, args := in.Call, in.CallArgs()
	p.attrs("", site.Prefix, " ")
	if site.Sig.Variadic || site.Sig.Elem.Kind == ir.KindFunc {
		p.typ(site.Sig)
	} else {
		p.typ(site.Sig.Elem)
	}
	p.put(" ")
	p.value(in.Callee())
	p.put("(")
	for i, v := range args {
		if p.comma(i); i < len(site.Sig.Fields) && site.Sig.Fields[i] == ir.MetadataType && v.Type() != ir.MetadataType {
			p.put("metadata ")
		}
		if p.typ(v.Type()); i < len(site.ArgAttrs) {
			p.attrs(" ", site.ArgAttrs[i], "")
		}
		p.put(" ")
		p.value(v)
	}
	if site.Tail == "musttail" && in.Func().Sig.Variadic {
		p.comma(len(args))
		p.put("...")
	}
	p.put(")")
	p.attrs(" ", site.Attrs, "")
	p.bundles(site.Bundles, in.Args[len(args):])
	p.callTargets(in)
}

func (p *printer) bundles(bundles []ir.Bundle, operands []ir.Value) {
	if len(bundles) == 0 {
		return
	}
	p.put(" [ ")
	for i, b := range bundles {
		p.comma(i)
		p.put(ir.Quote(b.Tag), "(")
		p.typedValues(operands[:b.Len])
		p.put(")")
		operands = operands[b.Len:]
	}
	p.put(" ]")
}

func (p *printer) callTargets(in *ir.Instr) {
	if in.Op == ir.OpCall {
		return
	}
	p.put("\n          to ")
	if p.label(in.Targets[0]); in.Op == ir.OpInvoke {
		p.put(" unwind ")
		p.label(in.Targets[1])
		return
	}
	p.put(" [")
	for i, b := range in.Targets[1:] {
		p.comma(i)
		p.label(b)
	}
	p.put("]")
}

func (p *printer) record(r *ir.DebugRecord) {
	if r.Intrinsic == nil {
		p.put("    #dbg_", string(r.Kind), "(")
		p.recordOperands(r, ", ")
		p.put(", ")
		p.node(r.Loc)
		p.put(")\n")
		return
	}
	p.put("  ")
	p.putIf("", r.Call.Tail, " ")
	p.put("call ")
	p.attrs("", r.Call.Prefix, " ")
	p.put("void ", r.Intrinsic.Ident(), "(metadata ")
	p.recordOperands(r, ", metadata ")
	p.put(")")
	if p.attrs(" ", r.Call.Attrs, ""); r.Loc != nil {
		p.put(", !dbg ")
		p.node(r.Loc)
	}
	p.attachments(", !", r.Attachments)
	p.put("\n")
}

func (p *printer) recordOperands(r *ir.DebugRecord, separator string) {
	if r.Kind == ir.RecordLabel {
		p.node(r.Variable)
		return
	}
	values := r.Values
	if r.Kind == ir.RecordAssign {
		values = values[:len(values)-1]
	}
	if r.ArgList {
		p.put("!DIArgList(")
	}
	for i, v := range values {
		p.comma(i)
		p.recordValue(v)
	}
	if r.ArgList {
		p.put(")")
	}
	node := func(n *ir.Metadata) {
		p.put(separator)
		p.node(n)
	}
	node(r.Variable)
	if node(r.Expr); r.Kind == ir.RecordAssign {
		node(r.AssignID)
		p.put(separator)
		p.recordValue(r.Values[len(values)])
		node(r.AddressExpr)
	}
}

// recordValue writes undef for a value that is gone: debug information never keeps a module from printing.
func (p *printer) recordValue(v ir.Value) {
	switch {
	case v.Type() == ir.MetadataType:
		p.value(v)
	case p.isStray(v):
		p.typedValue(ir.NewUndef(v.Type()))
	default:
		p.typedValue(v)
	}
}
