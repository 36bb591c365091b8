package detect

import (
	"github.com/polyloop/polyloop/internal/program/alias"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/scop"
)

// A subscript that is data could lead anywhere. With
//
//	struct { int to[64]; double level[20], flux[64]; } *m;
//
// m->level[m->to[e]] still lies in the bytes 256 to 415 if it stays within its declared
// array, and so apart from the other members.

// apartAsDeclared reports whether the declared types keep x and y apart, and if so assumes
// that their subscripts stay within those.
func (gr grouper) apartAsDeclared(x, y *reference) bool {
	fromX, toX, okX := declaredBytes(gr.layout, x)
	fromY, toY, okY := declaredBytes(gr.layout, y)
	if !okX || !okY || fromX < toY && fromY < toX {
		return false
	}
	inBounds := scop.Condition{Kind: scop.DeclaredBounds}
	for _, ref := range []*reference{x, y} {
		if ref.why != nil || gr.nestOf(x.instr.Block) == gr.nestOf(y.instr.Block) {
			gr.assumed.addUntestable(inBounds, ref.instr.Block)
		}
		if ref.why != nil && ref.kind != scop.Read { // it could reach a member that bounds another loop
			gr.assumed.addEverywhere(inBounds)
		}
	}
	return true
}

// declaredBytes returns the offsets from its base between which ref lies, if each index that
// varies is one of an array type. An array of one element may stand for a flexible member.
func declaredBytes(layout *ir.DataLayout, ref *reference) (from, to int64, ok bool) {
	if from, to, ok := commonVariable(layout, ref); ok && to-from > ref.bytes {
		return from, to, true
	}
	root, from := alias.FixedOffset(layout, ref.pointer)
	if ref.bytes == 0 || !ir.Same(root, ref.base.Value) && asLoad(root) == nil {
		return 0, 0, false
	}
	to = from + ref.bytes
	for gep, ok := ir.OperationOf(ref.pointer); ok && gep.Op == ir.OpGEP; gep, ok = ir.OperationOf(gep.Args[0]) {
		t := gep.ElemType
		for i, index := range gep.Args[1:] {
			switch n, constant := ir.AsInt64(index); {
			case !constant && (i == 0 || t.Kind != ir.KindArray || t.Len <= 1):
				return 0, 0, false
			case i == 0:
			case t.Kind == ir.KindStruct:
				t = t.Member(n)
			case constant:
				t = t.Elem
			default:
				to, t = to+(t.Len-1)*layout.Size(t.Elem), t.Elem
			}
		}
	}
	return from, to, true
}
