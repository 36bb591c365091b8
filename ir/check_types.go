package ir

import "slices"

// wellTyped reports whether the operands, targets and result of in suit its opcode.
func wellTyped(in *Instr) bool {
	t, n := in.Type(), len(in.Args)
	arg := func(i int) *Type { return in.Args[i].Type() }
	switch op := in.Op; {
	case op.IsCall():
		return n > 0 && in.Call != nil && arg(n-1).IsPointer() && validCall(in)
	case op.IsTerminator():
		return validTerminator(in)
	case op.IsBinary():
		return n == 2 && allOfType(in.Args, t) && (op < OpFAdd && t.Scalar().IsInt() || op >= OpFAdd && t.Scalar().IsFloat())
	case op.IsCast():
		return n == 1 && validCast(op, arg(0), t)
	}
	switch in.Op {
	case OpFNeg:
		return n == 1 && arg(0) == t && t.Scalar().IsFloat()
	case OpFreeze:
		return n == 1 && arg(0) == t
	case OpPhi:
		return t != Void && allOfType(in.Args, t)
	case OpSelect:
		return n == 3 && allOfType(in.Args[1:], t) && (arg(0) == I1 || arg(0) == t.WithScalar(I1))
	case OpICmp, OpFCmp:
		return n == 2 && arg(0) == arg(1) && t == arg(0).WithScalar(I1) && validPredicate(in.Op, in.Pred, arg(0).Scalar())
	case OpAlloca:
		return in.ElemType != nil && pointsTo(t, in.ElemType) && (n == 0 || n == 1 && arg(0).IsInt())
	case OpLoad:
		return n == 1 && t != Void && pointsTo(arg(0), t)
	case OpStore:
		return n == 2 && t == Void && arg(0) != Void && pointsTo(arg(1), arg(0))
	case OpGEP:
		return n > 0 && in.ElemType != nil && pointsTo(arg(0).Scalar(), in.ElemType) && GEPType(in.ElemType, in.Args) == t &&
			!slices.ContainsFunc(in.Args[1:], func(index Value) bool { return !index.Type().Scalar().IsInt() })
	case OpExtractElement:
		return n == 2 && arg(0).IsVector() && arg(0).Elem == t && arg(1).IsInt()
	case OpInsertElement:
		return n == 3 && t.IsVector() && arg(0) == t && arg(1) == t.Elem && arg(2).IsInt()
	case OpShuffleVector:
		return n == 3 && arg(0).IsVector() && arg(0) == arg(1) && arg(2).IsVector() && arg(2).Elem == I32 && t == arg(2).WithScalar(arg(0).Elem)
	case OpExtractValue:
		return n == 1 && indexedType(arg(0), in.Indices) == t
	case OpInsertValue:
		return n == 2 && arg(0) == t && indexedType(t, in.Indices) == arg(1)
	}
	return true
}

func allOfType(values []Value, t *Type) bool {
	return !slices.ContainsFunc(values, func(v Value) bool { return v.Type() != t })
}

func pointsTo(pointer, elem *Type) bool {
	return pointer.IsPointer() && (pointer.Elem == nil || pointer.Elem == elem)
}

// indexedType returns the type of a member of an aggregate, or nil if there is none.
func indexedType(t *Type, indices []int64) *Type {
	for _, i := range indices {
		if t == nil || t.IsVector() || i < 0 || t.Kind == KindArray && i >= t.Len {
			return nil
		}
		t = t.Member(i)
	}
	return t
}

func validPredicate(op Op, p Predicate, operand *Type) bool {
	if op == OpFCmp {
		return FFalse <= p && p <= FTrue && operand.IsFloat()
	}
	return EQ <= p && p <= SLE && (operand.IsInt() || operand.IsPointer())
}

func validCall(in *Instr) bool {
	sig, n := in.Call.Sig, len(in.Args)-1
	for _, bundle := range in.Call.Bundles {
		n -= bundle.Len
	}
	if sig == nil || sig.Elem != in.Type() || n < len(sig.Fields) || n > len(sig.Fields) && !sig.Variadic {
		return false
	}
	return (in.Op != OpInvoke || len(in.Targets) == 2) &&
		slices.EqualFunc(in.Args[:len(sig.Fields)], sig.Fields, func(arg Value, t *Type) bool { return arg.Type() == t })
}

func validTerminator(in *Instr) bool {
	n := len(in.Args)
	switch in.Op {
	case OpRet:
		result := in.Func().Sig.Elem
		return n == 0 && result == Void || n == 1 && result != Void && in.Args[0].Type() == result
	case OpBr:
		return n <= 1 && len(in.Targets) == n+1 && allOfType(in.Args, I1)
	case OpSwitch:
		return n > 0 && len(in.Targets) == n && in.Args[0].Type().IsInt() && allOfType(in.Args, in.Args[0].Type()) &&
			!slices.ContainsFunc(in.Args[1:], func(v Value) bool { return asLocal(v) != nil })
	}
	return true
}

func validCast(op Op, from, to *Type) bool {
	if op == OpBitCast {
		return validBitCast(from, to)
	}
	x, y := from.Scalar(), to.Scalar()
	if from.WithScalar(y) != to {
		return false
	}
	switch op {
	case OpTrunc:
		return x.IsInt() && y.IsInt() && x.Bits > y.Bits
	case OpZExt, OpSExt:
		return x.IsInt() && y.IsInt() && x.Bits < y.Bits
	case OpFPTrunc:
		return x.IsFloat() && y.IsFloat() && x.Bits > y.Bits
	case OpFPExt:
		return x.IsFloat() && y.IsFloat() && x.Bits < y.Bits
	case OpFPToUI, OpFPToSI:
		return x.IsFloat() && y.IsInt()
	case OpUIToFP, OpSIToFP:
		return x.IsInt() && y.IsFloat()
	case OpPtrToInt, OpPtrToAddr:
		return x.IsPointer() && y.IsInt()
	case OpIntToPtr:
		return x.IsInt() && y.IsPointer()
	}
	return x.IsPointer() && y.IsPointer() && x.AddrSpace != y.AddrSpace
}

func validBitCast(from, to *Type) bool {
	lanes := func(t *Type) int64 {
		if t.IsVector() {
			return t.Len
		}
		return 1
	}
	switch x, y := from.Scalar(), to.Scalar(); {
	case x.Kind == KindOther || y.Kind == KindOther: // only the target knows their sizes
		return true
	case from.Scalable != to.Scalable:
		return false
	case x.IsPointer() && y.IsPointer():
		return x.AddrSpace == y.AddrSpace && lanes(from) == lanes(to)
	default:
		return (x.IsInt() || x.IsFloat()) && (y.IsInt() || y.IsFloat()) && lanes(from)*int64(x.Bits) == lanes(to)*int64(y.Bits)
	}
}
