package fold

import "github.com/polyloop/polyloop/ir"

// markExtents adds what Fortran promises and flang leaves out: the bounds that a routine
// declares do not overflow. On entry, flang computes the extent of a(0:n+1) as
// max(sext(n + 1) + 1, 0), with sums that may wrap.
func markExtents(fn *ir.Function) {
	if !fn.IsFortran() {
		return
	}
	for _, in := range fn.Entry().Instrs {
		if in.Op != ir.OpSelect || in.Type() != ir.I64 || !isZero(in.Args[2]) {
			continue
		}
		if test := made(in.Args[0], ir.OpICmp); test != nil && test.Pred == ir.SGT && test.Args[0] == in.Args[1] && isZero(test.Args[1]) {
			const deepest = 6
			markBound(in.Args[1], deepest)
		}
	}
}

// markBound marks the sums and the small multiples that x is made of.
func markBound(x ir.Value, depth int) {
	in, ok := x.(*ir.Instr)
	if !ok || depth == 0 {
		return
	}
	small := func(x ir.Value) bool { n, constant := ir.AsInt64(x); return constant && max(n, -n) <= 16 }
	switch {
	case in.Op == ir.OpAdd, in.Op == ir.OpSub, in.Op == ir.OpMul && (small(in.Args[0]) || small(in.Args[1])):
		in.Flags |= ir.NSW
	case in.Op != ir.OpSExt:
		return
	}
	for _, arg := range in.Args {
		markBound(arg, depth-1)
	}
}
