package llvm

import (
	"strings"

	"github.com/polyloop/polyloop/ir"
)

// template collects the text of an instruction that is only kept, around its operands and targets.
type template struct {
	*parser
	mark    int // where the text that is in no piece yet starts
	pieces  []ir.Piece
	args    []ir.Value
	targets []*ir.Block
}

func (t *template) cut(end int, piece ir.Piece) {
	piece.Text = strings.ReplaceAll(t.src[t.mark:end], "\r\n", "\n")
	t.pieces = append(t.pieces, piece)
}

func (t *template) operandOf(typ *ir.Type) {
	require(typ != ir.MetadataType || t.kind != tokWord, t.start, "expected a node", typ)
	t.cut(t.start, ir.Piece{Arg: true})
	t.args = append(t.args, t.value(typ))
	t.mark = t.prevEnd
}

func (t *template) operand() *ir.Type {
	typ := t.valueType()
	t.operandOf(typ)
	return typ
}

func (t *template) target() {
	t.expectWord("label")
	t.cut(t.start, ir.Piece{Target: true})
	t.targets = append(t.targets, t.blockRef())
	t.mark = t.prevEnd
}

func (t *template) list(item func()) {
	t.expect('[')
	for n := 0; t.more(n, ']'); n++ {
		item()
	}
}

func (t *template) pad(word string) {
	t.expectWord(word)
	t.operandOf(ir.Token)
}

func (t *template) unwind() {
	if t.expectWord("unwind"); t.acceptWord("to") {
		t.expectWord("caller")
	} else {
		t.target()
	}
}

// keptInstr reads the rest of an instruction whose opcode is at start.
func (p *parser) keptInstr(op ir.Op, start int) *ir.Instr {
	t := &template{parser: p, mark: start}
	var result *ir.Type
	var flags ir.Flags
	switch op {
	case ir.OpCmpXchg, ir.OpAtomicRMW:
		result, flags = t.readModifyWrite(op)
	case ir.OpFence:
		result = ir.Void
		t.ordering()
	case ir.OpVAArg:
		t.operand()
		t.expect(',')
		result = t.valueType()
	default:
		result = t.controlFlow(op)
	}
	if t.mark < p.prevEnd {
		t.cut(p.prevEnd, ir.Piece{})
	}
	in := ir.NewInstr(op, result, t.args...)
	in.Template, in.Targets, in.Flags = t.pieces, t.targets, flags
	if flags.Has(ir.Atomic) {
		in.Align = p.optionalAlign()
	}
	return in
}

func (t *template) readModifyWrite(op ir.Op) (*ir.Type, ir.Flags) {
	t.acceptWord("weak")
	flags := t.flags() | ir.Atomic
	if op == ir.OpAtomicRMW && !t.accept(tokWord) {
		t.expected("an operation")
	}
	start := t.start
	address := t.operand()
	require(address.IsPointer(), start, "expected a pointer", address)
	t.expect(',')
	result := t.operand()
	if op == ir.OpCmpXchg {
		t.expect(',')
		t.operand()
		t.ordering()
		result = ir.StructType([]*ir.Type{result, ir.I1}, false)
	}
	t.ordering()
	return result, flags
}

// controlFlow reads indirectbr and the instructions of exception handling, and returns the type.
func (t *template) controlFlow(op ir.Op) *ir.Type {
	switch op {
	case ir.OpIndirectBr:
		t.operand()
		t.expect(',')
		t.list(t.target)
	case ir.OpResume:
		t.operand()
	case ir.OpLandingPad:
		result := t.valueType()
		for t.acceptWord("cleanup"); t.acceptWord("catch") || t.acceptWord("filter"); {
			t.operand()
		}
		return result
	case ir.OpCatchSwitch:
		t.pad("within")
		t.list(t.target)
		t.unwind()
		return ir.Token
	case ir.OpCatchPad, ir.OpCleanupPad:
		t.pad("within")
		t.list(func() { t.operand() })
		return ir.Token
	case ir.OpCatchRet:
		t.pad("from")
		t.expectWord("to")
		t.target()
	case ir.OpCleanupRet:
		t.pad("from")
		t.unwind()
	}
	return ir.Void
}
