package detect

import (
	"slices"

	"github.com/polyloop/polyloop/affine"
	"github.com/polyloop/polyloop/internal/math/algebra"
	"github.com/polyloop/polyloop/internal/program/alias"
	"github.com/polyloop/polyloop/scop"
)

// assumePassedApart marks as unusual the condition that two arrays do not overlap, where
// a known call denies it:
//
//	copy(a + 1, a, n);
//
// The same pointer for both does no harm if all their accesses are at one offset, as in
// c[i] = a[i] + b[i].
func assumePassedApart(references []*reference, pairs [][2]*scop.Array, assumed *assumptionList) {
	first := func(array *scop.Array) *reference {
		return references[slices.IndexFunc(references, func(ref *reference) bool { return ref.array == array })]
	}
	nest := func(ref *reference) *scop.Loop {
		l := assumed.loops.around(ref.instr.Block)
		for l != nil && l.Parent != nil {
			l = l.Parent
		}
		return l
	}
	for _, pair := range pairs {
		same, shifted := alias.Passed(first(pair[0]).base.Value, first(pair[1]).base.Value)
		if !same && !shifted {
			continue
		}
		both := slices.DeleteFunc(slices.Clone(references), func(ref *reference) bool { return ref.array != pair[0] && ref.array != pair[1] })
		for _, ref := range both {
			if ref.kind != scop.Read && (shifted || slices.ContainsFunc(both, func(other *reference) bool {
				return nest(other) == nest(ref) && !inStep(ref, other)
			})) {
				assumed.addUnusual(scop.Condition{Kind: scop.NoOverlap, Pairs: [][2]*scop.Array{pair}}, ref.instr.Block)
			}
		}
	}
}

// inStep reports whether two accesses plainly lie equally far past their bases.
func inStep(x, y *reference) bool {
	same := func(f, g affine.Func) bool {
		a, okA := f.Expr()
		b, okB := g.Expr()
		return okA && okB && a.Equal(b)
	}
	return x.bytes != 0 && x.bytes == y.bytes && x.why == nil && y.why == nil && same(x.offset.Linear, y.offset.Linear) &&
		slices.EqualFunc(x.offset.Terms, y.offset.Terms, func(a, b algebra.Term) bool { return slices.Equal(a.Factors, b.Factors) && same(a.By, b.By) })
}
