package llvm

import "github.com/polyloop/polyloop/ir"

// operandCount returns how many operands resultType needs for op: 0 for any number, and -1 if it does not know op.
func operandCount(op ir.Op) int {
	switch {
	case op == ir.OpGEP:
		return 0
	case op.IsCast() || op == ir.OpFNeg || op == ir.OpFreeze:
		return 1
	case op.IsBinary() || op == ir.OpICmp || op == ir.OpFCmp || op == ir.OpExtractElement:
		return 2
	case op == ir.OpSelect || op == ir.OpInsertElement || op == ir.OpShuffleVector:
		return 3
	}
	return -1
}

// resultType returns the type of an operation written at offset, and fails if
// the operands do not suit it. to is the stated type of a cast.
func resultType(offset int, e ir.Operation, to *ir.Type) *ir.Type {
	if n := operandCount(e.Op); n != 0 && n != len(e.Args) {
		failAt(offset, "%s cannot have %d operands here", e.Op, len(e.Args))
	}
	t := suitedType(e, to)
	if t == nil {
		types := make([]*ir.Type, len(e.Args))
		for i, a := range e.Args {
			types[i] = a.Type()
		}
		if to != nil {
			failAt(offset, "%s cannot convert %s to %s", e.Op, types[0], to)
		}
		failAt(offset, "%s cannot take operands of the types %v", e.Op, types)
	}
	return t
}

func suitedType(e ir.Operation, to *ir.Type) *ir.Type {
	x, last := e.Args[0].Type(), e.Args[len(e.Args)-1].Type()
	t, ok := x, true
	switch op := e.Op; {
	case op == ir.OpGEP:
		return ir.GEPType(e.ElemType, e.Args)
	case op.IsCast():
		t, ok = to, validCast(op, x, to)
	case op == ir.OpFNeg || op.IsBinary() && op >= ir.OpFAdd:
		ok = x == last && x.Scalar().IsFloat()
	case op.IsBinary():
		ok = x == last && x.Scalar().IsInt()
	case op == ir.OpICmp:
		t, ok = x.WithScalar(ir.I1), x == last && (x.Scalar().IsInt() || x.Scalar().IsPointer())
	case op == ir.OpFCmp:
		t, ok = x.WithScalar(ir.I1), x == last && x.Scalar().IsFloat()
	case op == ir.OpSelect:
		t, ok = last, e.Args[1].Type() == last && (x == ir.I1 || x == last.WithScalar(ir.I1))
	case op == ir.OpExtractElement:
		t, ok = x.Elem, x.IsVector() && last.IsInt()
	case op == ir.OpInsertElement:
		ok = x.IsVector() && e.Args[1].Type() == x.Elem && last.IsInt()
	case op == ir.OpShuffleVector:
		_, constant := e.Args[2].(*ir.Const)
		t, ok = last.WithScalar(x.Scalar()), constant && x.IsVector() && e.Args[1].Type() == x && last.IsVector() && last.Elem == ir.I32
	}
	if !ok {
		return nil
	}
	return t
}

func validCast(op ir.Op, from, to *ir.Type) bool {
	a, b := from.Scalar(), to.Scalar()
	if op == ir.OpBitCast {
		if a.Kind == ir.KindOther || b.Kind == ir.KindOther {
			return true
		}
		if a.IsPointer() || b.IsPointer() {
			return a.Kind == b.Kind && a.AddrSpace == b.AddrSpace && max(from.Len, 1) == max(to.Len, 1)
		}
		return a.Bits > 0 && int64(a.Bits)*max(from.Len, 1) == int64(b.Bits)*max(to.Len, 1) && from.Scalable == to.Scalable
	}
	if from.WithScalar(b) != to {
		return false
	}
	switch op {
	case ir.OpTrunc:
		return a.IsInt() && b.IsInt() && a.Bits > b.Bits
	case ir.OpZExt, ir.OpSExt:
		return a.IsInt() && b.IsInt() && a.Bits < b.Bits
	case ir.OpFPTrunc:
		return a.IsFloat() && b.IsFloat() && a.Bits > b.Bits
	case ir.OpFPExt:
		return a.IsFloat() && b.IsFloat() && a.Bits < b.Bits
	case ir.OpFPToUI, ir.OpFPToSI:
		return a.IsFloat() && b.IsInt()
	case ir.OpUIToFP, ir.OpSIToFP:
		return a.IsInt() && b.IsFloat()
	case ir.OpPtrToInt, ir.OpPtrToAddr:
		return a.IsPointer() && b.IsInt()
	case ir.OpIntToPtr:
		return a.IsInt() && b.IsPointer()
	}
	return a.IsPointer() && b.IsPointer()
}
