package emit

import (
	"slices"

	"github.com/polyloop/polyloop/presburger"
)

// updatesWithGaps reports whether an innermost loop changes some elements of a row from
// those between them, as a red-black sweep does. Told that such a loop is parallel, LLVM
// scatters its vectors element by element, which takes longer than the scalar loop.
func (l *loop) updatesWithGaps() bool {
	all := referencesOf(l.instances)
	return slices.ContainsFunc(all, func(ref *reference) bool {
		if !ref.write || ref.inSlot || len(ref.subscripts) == 0 {
			return false
		}
		var reads, writes int64
		for _, other := range all {
			if other.array == ref.array && other.write {
				writes++
			} else if other.array == ref.array {
				reads++
			}
		}
		step := ref.subscripts[len(ref.subscripts)-1].Coefficient(l.depth).Mul(l.stride).Abs()
		return reads > 0 && step.Cmp(presburger.NewInt(writes)) > 0
	})
}
