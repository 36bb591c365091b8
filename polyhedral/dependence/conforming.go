package dependence

import (
	"slices"

	"github.com/polyloop/polyloop/internal/program/names"
	"github.com/polyloop/polyloop/presburger"
)

// Fortran requires that the arrays in one assignment have one shape, and flang's loop for
//
//	r(:) = a(:, m) - b(:, m)
//
// counts to the extent of just one of them. The model does not know which extents are equal.

// mayFillFirst reports whether no read is exposed where all the extents that it depends on are equal.
func (t iteration) mayFillFirst(references []*reference) (filled bool) {
	glossary := t.s.Glossary()
	_ = t.e.Try(pairBudget, func() { // without an answer the array is shared
		filled = !slices.ContainsFunc(references, func(r *reference) bool {
			if r.Writes() {
				return false
			}
			left := t.unwritten(r, references)
			extents := slices.DeleteFunc(slices.Clone(left.Params()), func(name string) bool { return glossary[name].Kind != names.Extent })
			for _, name := range extents {
				left = t.e.Where(left, presburger.EQ(presburger.Param(name), presburger.Param(extents[0])))
			}
			return t.e.Meets(t.valid, left)
		})
	})
	return filled
}
