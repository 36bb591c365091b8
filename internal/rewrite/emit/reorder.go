package emit

import "github.com/polyloop/polyloop/ir"

// allowWrapping takes from the updates that may be reordered the flags that speak of their
// partial results: (MAX - 1) + 1 does not overflow, but (MAX + 1) - 1 does. Wrapping
// arithmetic gives the same total in any order. The old nest only gets less poison.
func (s *region) allowWrapping() {
	for _, st := range s.Scop.Statements {
		for _, in := range s.Code[st].Reordered {
			in.Flags &^= ir.NSW | ir.NUW | ir.Disjoint | ir.NNeg | ir.SameSign
		}
	}
}
