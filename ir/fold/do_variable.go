package fold

import "github.com/polyloop/polyloop/ir"

// flang stores the variable of a DO loop as an iteration begins, and loads it again to step it:
//
//	head:  i = phi; left = phi; br left > 0, body, end
//	body:  store i, p; ...; next = load p + step; left - 1
//
// Fortran forbids any other definition of it meanwhile, so the load gives i whatever the calls do.

// stepWithoutLoad has a DO loop whose variable stays in memory step its phi instead.
func stepWithoutLoad(l *ir.Loop) bool {
	start := doVariableInMemory(l)
	if start == nil || start.Index() != 0 || !l.Header.Func.IsFortran() || !countsDown(l.Header) {
		return false
	}
	counter := l.Header.Instrs[0]
	next, ok := counter.IncomingFrom(l.Latches[0]).(*ir.Instr)
	if !ok || start.Args[0] != counter || next.Op != ir.OpAdd || !readsFrom(next.Args[0], start.Pointer(), 0) {
		return false
	}
	next.SetArg(0, counter)
	return true
}

// countsDown reports whether a block only has two phis, and tests the second.
func countsDown(b *ir.Block) bool {
	const length = 4
	if len(b.Instrs) != length {
		return false
	}
	left, test := b.Instrs[1], b.Instrs[2]
	return left.Op == ir.OpPhi && test.Op == ir.OpICmp && test.Pred == ir.SGT && test.Args[0] == left
}
