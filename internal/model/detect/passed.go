package detect

import (
	"slices"

	"github.com/polyloop/polyloop/internal/program/alias"
	"github.com/polyloop/polyloop/scev"
	"github.com/polyloop/polyloop/scop"
)

// assumePassedApart marks as unusual the condition that two arrays do not overlap, where
// a known call denies it:
//
//	copy(a + 1, a, n);
//
// The same pointer for both does no harm if all their accesses are at one offset, as in
// c[i] = a[i] + b[i], and the offset alone tells the iterations apart.
func assumePassedApart(c *candidate, references []*reference, pairs [][2]*scop.Array, assumed *assumptionList) {
	first := func(array *scop.Array) *reference {
		return references[slices.IndexFunc(references, func(ref *reference) bool { return ref.array == array })]
	}
	for _, pair := range pairs {
		same, shifted := alias.Passed(first(pair[0]).base.Value, first(pair[1]).base.Value)
		if !same && !shifted {
			continue
		}
		both := slices.DeleteFunc(slices.Clone(references), func(ref *reference) bool { return ref.array != pair[0] && ref.array != pair[1] })
		for _, ref := range both {
			if ref.kind != scop.Read && (shifted || slices.ContainsFunc(both, func(other *reference) bool {
				return c.nestOf(other.instr.Block) == c.nestOf(ref.instr.Block) && !inStep(c, ref, other)
			})) {
				assumed.addUnusual(scop.Condition{Kind: scop.NoOverlap, Pairs: [][2]*scop.Array{pair}}, ref.instr.Block)
			}
		}
	}
}

// inStep reports whether two accesses lie equally far past their bases.
func inStep(c *candidate, x, y *reference) bool {
	past := func(ref *reference) *scev.Expr {
		return c.evolution.Sub(c.evolution.Of(ref.pointer), c.evolution.Of(ref.base.Value))
	}
	return x.bytes != 0 && x.bytes == y.bytes && past(x) == past(y)
}
