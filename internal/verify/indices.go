package verify

import (
	"math/rand/v2"

	"github.com/polyloop/polyloop/internal/model/detect"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/polyhedral/dependence"
	"github.com/polyloop/polyloop/scop"
)

// An indexArray is filled so that it meets the conditions of the verdicts, and little
// more: its values lie close together, where a wrong verdict would let iterations meet.
type indexArray struct {
	offset, elementBytes  int64
	noRepeats, noDecrease bool
}

// at returns the value at an offset in the array's object.
func (a indexArray) at(offset int64, seed uint64) int64 {
	k := (offset - a.offset) / max(1, a.elementBytes)
	jitter := rand.NewPCG(seed, uint64(k)).Uint64()
	switch {
	case !a.noDecrease:
		return k ^ int64(seed%8) // permutes each block of eight
	case a.noRepeats:
		return 2*k + int64(jitter%2)
	}
	return 2*k + int64(jitter%3)
}

// indexArrays returns the array that each load reads, if a verdict has a condition on its order.
func indexArrays(regions []*region, findings map[*detect.Loop]*dependence.Finding) map[*ir.Instr]indexArray {
	// Each region has its own array for the same memory.
	type place struct {
		base   ir.Value
		offset int64
	}
	wanted := map[place]indexArray{}
	for _, r := range regions {
		for _, l := range r.loops {
			for _, c := range findings[l].Conditions() {
				if c.Kind == scop.NoRepeats || c.Kind == scop.NoDecrease {
					at := place{r.Memory[c.Array].Base.Value, r.Memory[c.Array].Offset}
					wanted[at] = indexArray{at.offset, c.Array.ElementBytes,
						wanted[at].noRepeats || c.Kind == scop.NoRepeats, wanted[at].noDecrease || c.Kind == scop.NoDecrease}
				}
			}
		}
	}
	loads := map[*ir.Instr]indexArray{}
	for _, r := range regions {
		for in, s := range r.owner {
			for _, a := range r.Code[s].Accesses[in] {
				if memory := r.Memory[a.Array]; in.Op == ir.OpLoad && memory.Base != nil {
					if index, ok := wanted[place{memory.Base.Value, memory.Offset}]; ok {
						loads[in] = index
					}
				}
			}
		}
	}
	return loads
}
