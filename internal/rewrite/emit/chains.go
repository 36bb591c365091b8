package emit

import (
	"slices"

	"github.com/polyloop/polyloop/internal/cost"
	"github.com/polyloop/polyloop/ir"
)

// Sums along several rows that run side by side must stay scalars:
//
//	for (j...) { e[i] += x[i][j] * w[j]; e[i+1] += x[i+1][j] * w[j]; ... }
//
// LLVM's SLP vectoriser would make one vector of them and gather its operand, which takes
// twice as long. It does not look through llvm.arithmetic.fence, which costs no instruction.

// fenced returns a value that is about to be stored to ref, behind a fence if ref is such a sum.
func (c *copier) fenced(ref *reference, value ir.Value) ir.Value {
	m, last := c.memory, len(ref.subscripts)-1
	if m.vector != nil || len(m.registers) < 2 || c.x.reassociable != nil || ref.inSlot || last < 0 || m.slotOf(ref) == nil ||
		ref.t != ir.Double && ref.t != ir.Float || !cost.TargetOf(c.region.Entry.Func).Machine().Gathers {
		return value
	}
	if !slices.ContainsFunc(c.x.references, func(read *reference) bool {
		return read.movesWith(c.x.scope.depth-1) && slices.ContainsFunc(read.subscripts[:len(read.subscripts)-1], ref.subscripts[last].Equal)
	}) {
		return value
	}
	return c.library.intrinsic(c.at.cursor, "llvm.arithmetic.fence."+mangled(ref.t), ref.t, value)
}
