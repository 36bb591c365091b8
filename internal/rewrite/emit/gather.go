package emit

import (
	"slices"

	"github.com/polyloop/polyloop/internal/cost"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/presburger"
)

// mostInserts is the most lanes that are loaded one by one where the target can gather. LLVM
// takes a time that grows faster than their number to compile them.
const mostInserts = 16

// gather loads the elements of many lanes, or of masked ones, that lie evenly apart in
// different rows. It returns nil for any other access.
func (m *memory) gather(ref *reference) ir.Value {
	c, v := m.at, m.vector
	if v.count <= mostInserts && v.present == nil || v.count < 2 || !ref.movesWith(v.loop.depth) || ref.array.RowDims > 0 || m.strideOf(ref) != 0 ||
		!cost.TargetOf(v.library.fn).Machine().Gathers || slices.ContainsFunc(ref.subscripts, func(x presburger.Expr) bool {
		_, constant := v.stepOf(x)
		return !constant
	}) {
		return nil
	}
	pair := *v
	pair.skipped, pair.count = 0, 2
	first := pair.each(func(int64) ir.Value { return m.arrays.address(c, ref.array, ref.subscripts) })
	step := c.sub(c.Cast(ir.OpPtrToInt, first[1], ir.I64), c.Cast(ir.OpPtrToInt, first[0], ir.I64))
	offsets := c.Binary(ir.OpMul, 0, v.spread(step), v.series(ir.I64, v.skipped, 1))
	return m.describe(v.move(ref.t, c.GEP(0, ir.I8, first[0], offsets), nil, v.mask(), m.alignOf(ref)), ref)
}
