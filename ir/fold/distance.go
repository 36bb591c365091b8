package fold

import "github.com/polyloop/polyloop/ir"

// foldDistance finds the length of a container that was made nearby:
//
//	(p + x) - p = x            in bytes
//	(n * c) / c = n            for an exact division of a product that does not wrap
func foldDistance(in *ir.Instr) ir.Value {
	if !isDistance(in) {
		return nil
	}
	if in.Op == ir.OpSDiv {
		product := made(in.Args[0], ir.OpMul)
		if by := integer(in.Args[1]); by != nil && !by.IsZero() && product.Flags.Has(ir.NSW) && ir.Same(product.Args[1], by) {
			return product.Args[0]
		}
		return nil
	}
	end, begin := made(made(in.Args[0], ir.OpPtrToInt).Args[0], ir.OpGEP), made(in.Args[1], ir.OpPtrToInt)
	if end == nil || begin == nil || end.ElemType != ir.I8 || len(end.Args) != 2 || end.Args[0] != begin.Args[0] ||
		end.Args[1].Type() != in.Type() || in.Func().Module.Layout.IndexBits(end.Type().AddrSpace) != in.Type().Bits {
		return nil
	}
	return end.Args[1]
}

func isDistance(in *ir.Instr) bool {
	return in.Op == ir.OpSub && made(in.Args[0], ir.OpPtrToInt) != nil ||
		in.Op == ir.OpSDiv && in.Flags.Has(ir.Exact) && made(in.Args[0], ir.OpMul) != nil
}
