package detect

import (
	"slices"

	"github.com/polyloop/polyloop/internal/program/effects"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/scop"
)

// The stand-in for a vector's growth leaves the elements where they are, and may write any of them. In
//
//	for (i...) { if (i == 3) v.reserve(1000); seen[i] = hash(v.data()); }
//
// no other iteration touches an element, and yet each sees whether they have moved.
// Through a summary any call with such a write may be a growth, so all are taken for one.

// markMoves sets [scop.Access.MovesWithin]. Where the address is read from a table, the move is
// also a write of its slot, which speaks for the loops around that read.
func markMoves(loops *loopTable, statements map[*draft]*scop.Statement, references []*reference) {
	for _, ref := range references {
		if !ref.moves || ref.access == nil {
			continue
		}
		within := slices.Clone(statements[ref.draft].Loops)
		if slot := ref.slot; slot != nil && slot.access != nil && ref.array.RowDims > 0 {
			reader := statements[slot.draft]
			reader.Accesses = append(reader.Accesses, &scop.Access{
				Kind: scop.MayWrite, Array: slot.array, At: ref.access.At, Relation: slot.access.Relation, Doubt: scop.Doubt{Kind: scop.MovedElements},
			})
			within = slices.DeleteFunc(within, func(l *scop.Loop) bool { return slices.Contains(reader.Loops, l) })
		}
		if block, ok := ref.base.Value.(*ir.Instr); ok && effects.Allocates(block) {
			for l, model := range loops.models {
				within = slices.DeleteFunc(within, func(own *scop.Loop) bool { return own == model && l.Contains(block.Block) })
			}
		}
		ref.access.MovesWithin = within
	}
}
