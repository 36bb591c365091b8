package emit

import (
	"slices"

	"github.com/polyloop/polyloop/presburger"
)

// updatesAStencil reports whether a loop that LLVM is to vectorise reads neighbours in a row of
// an array that the nest writes. Such loops do little but load and store, and not all of their
// vectors can be aligned. One as wide as a cache line then always touches two lines, which costs more
// than the width gains.
func (p plan) updatesAStencil() (found bool) {
	all := referencesOf(p.instances)
	eachLoop(p.steps, func(l *loop) {
		if found || !l.parallel || l.lanes > 0 || !l.isInnermost() {
			return
		}
		reads := slices.DeleteFunc(referencesOf(l.instances), func(ref *reference) bool {
			return ref.write || ref.inSlot || len(ref.subscripts) == 0 || !ref.movesWith(l.depth)
		})
		found = slices.ContainsFunc(reads, func(a *reference) bool {
			return slices.ContainsFunc(reads, a.isLeftOf) && slices.ContainsFunc(all, func(b *reference) bool { return b.write && b.array == a.array })
		})
	})
	return found
}

// isLeftOf reports whether other is the next element in the row of ref, or the one after that.
func (ref *reference) isLeftOf(other *reference) bool {
	last := len(ref.subscripts) - 1
	return ref.array == other.array && slices.EqualFunc(ref.subscripts[:last], other.subscripts[:last], presburger.Expr.Equal) &&
		(ref.subscripts[last].Plus(1).Equal(other.subscripts[last]) || ref.subscripts[last].Plus(2).Equal(other.subscripts[last]))
}
