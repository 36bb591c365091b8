package detect

import (
	"github.com/polyloop/polyloop/internal/program/alias"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/presburger"
)

// A COMMON block of Fortran is one array of bytes in the IR. With
//
//	common /flux/ phi(400, 8), src(400, 8)
//
// every address in src is computed from the constant flux + 25600, even in a routine
// that has it as an argument. That tells which variable an access is meant to stay in.

// commonVariable returns the bytes of its block that the variable takes from which ref's address starts.
func commonVariable(layout *ir.DataLayout, ref *reference) (from, to int64, ok bool) {
	block, isGlobal := ref.base.Value.(*ir.Global)
	if !isGlobal || block.Meta("dbg").Field("var").Node.Field("scope").Node.Kind() != "DICommonBlock" {
		return 0, 0, false
	}
	start := ref.pointer
	for in, computed := start.(*ir.Instr); computed && in.Op == ir.OpGEP; in, computed = start.(*ir.Instr) {
		start = in.Args[0]
	}
	root, offset := alias.FixedOffset(layout, start)
	to = layout.Size(block.ValueType)
	for _, a := range block.Attachments {
		if at, _ := a.Node.Field("expr").Node.At(1).Int(); at <= offset {
			from = max(from, at)
		} else {
			to = min(to, at)
		}
	}
	return from, to, root == block && 0 <= offset && offset < to
}

// confineToVariable notes where ref leaves its variable of a COMMON block, and reports
// whether it has one. Old programs declare a(1) for the rest of the block.
func confineToVariable(c *candidate, ref *reference, e fortranElement) bool {
	from, to, ok := commonVariable(c.layout, ref)
	if !ok || to-from <= ref.bytes {
		return false
	}
	if subscripts := e.subscripts(); subscripts != nil && e.length()*c.layout.Size(e.gep.ElemType) <= to-from {
		before := int64(1)
		for k, subscript := range subscripts {
			confineIndex(c, ref, subscript, e.strides[k]/before)
			before = e.strides[k]
		}
		return true
	}
	within := ref.offset
	within.Linear = within.Linear.Plus(presburger.Const(-from))
	ref.beyond = append(ref.beyond, outside(c, ref, within, to-from-ref.bytes)...)
	return true
}

// subscripts takes apart the flat index k·plane + (j·column + i) of an array at a constant
// address. It returns i, j and k, or nil if the index has another form.
func (e fortranElement) subscripts() []ir.Value {
	if e.length() == 0 {
		return nil
	}
	if _, computed := e.gep.Args[0].(*ir.Instr); computed {
		return nil
	}
	all, rest := make([]ir.Value, e.rank), e.gep.Args[1]
	for k := e.rank - 1; k > 0; k-- {
		sum, _ := ir.OperationOf(rest)
		if sum.Op != ir.OpAdd {
			return nil
		}
		product, _ := ir.OperationOf(sum.Args[0])
		if product.Op != ir.OpMul || !ir.Same(product.Args[1], ir.NewInt(rest.Type(), e.strides[k-1])) {
			return nil
		}
		all[k], rest = product.Args[0], sum.Args[1]
	}
	all[0] = rest
	return all
}
