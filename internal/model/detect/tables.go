package detect

import (
	"slices"

	"github.com/polyloop/polyloop/affine"
	"github.com/polyloop/polyloop/internal/math/coords"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// linkTables sets [Memory.Table] for each array of rows whose slots follow from its
// subscripts. For a vector of vectors, row i is at element 3i of the table.
func linkTables(c *candidate, references []*reference, arrays *arrayTable) {
	for _, group := range groupBy(references, func(ref *reference) *scop.Array { return ref.array }) {
		if slices.ContainsFunc(group, func(ref *reference) bool { return ref.row == nil || ref.slot.why != nil }) {
			continue
		}
		first := group[0]
		if slot := slotOf(c, group); slot != nil {
			memory := arrays.memory[first.array]
			memory.Table = &Table{Array: first.slot.array, Slot: slot}
			arrays.memory[first.array] = memory
		}
	}
}

// slotOf returns the function from the row of each reference to its slot, or nil. It keeps all
// subscripts but the last, which it scales and shifts, and may add constant ones.
func slotOf(c *candidate, references []*reference) []presburger.Expr {
	first := references[0]
	last := len(first.row) - 1
	if len(first.slot.subscripts) <= last {
		return nil
	}
	scale := presburger.NewInt(first.record)
	slot := coords.Variables(0, last+1)
	slot[last] = slot[last].Scale(scale)
	for _, ref := range references {
		if ref.slot.array != first.slot.array || ref.record != first.record {
			return nil
		}
	}
	// gaps returns what the slot of ref has beyond its scaled row.
	gaps := func(ref *reference) (all []presburger.Int) {
		for d, x := range ref.slot.subscripts {
			row := affine.Of(presburger.Expr{})
			if d < last {
				row = ref.row[d]
			} else if d == last {
				row = ref.row[d].Scale(scale)
			}
			gap, constant := c.algebra(ref).Sub(x, row).IsConstant()
			if !constant {
				return nil
			}
			all = append(all, gap)
		}
		return all
	}
	common := gaps(first)
	if common == nil || slices.ContainsFunc(references[1:], func(ref *reference) bool {
		return !slices.EqualFunc(gaps(ref), common, func(a, b presburger.Int) bool { return a.Cmp(b) == 0 })
	}) {
		return nil
	}
	slot = append(slot, make([]presburger.Expr, len(common)-len(slot))...)
	for d, gap := range common {
		slot[d] = slot[d].Add(presburger.ConstInt(gap))
	}
	return slot
}
