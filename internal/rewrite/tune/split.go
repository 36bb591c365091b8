package tune

import (
	"slices"

	"github.com/polyloop/polyloop/internal/cost"
	"github.com/polyloop/polyloop/scop"
)

// withSplits returns o with threads in those outermost loops that carry only
// updates of variables which may take any order, where that is faster.
func (s *search) withSplits(o order, at *cost.Shape) order {
	if !s.Parallel {
		return o
	}
	for _, band := range outermostBands(o.tree) {
		first := band.Members[0]
		i := slices.IndexFunc(s.scop.Statements, func(st *scop.Statement) bool {
			_, within := first.Value[st]
			return within && slices.ContainsFunc(st.Accesses, func(a *scop.Access) bool { return a.AnyOrder && a.Array.Scalar() && s.scopes[a.Array] == nil })
		})
		if first.Coincident || i < 0 {
			continue
		}
		st, splits := s.scop.Statements[i], false
		claim := *band
		claim.Members = slices.Clone(band.Members)
		claim.Members[0].Coincident = true
		_ = s.e.Try(stepBudget, func() { splits = s.checker.LegalWithParts(replaced(o.tree, band, &claim)) })
		loop, plain := first.Value[st].Expr()
		if tree := replaced(o.tree, band, mark(scop.SplitMark, band)); splits && plain && cycles(s.whole(tree), at) < cycles(s.whole(o.tree), at) {
			o = order{tree, append(slices.Clip(o.gains), Gain{st, []Change{{Kind: Threads, Loop: loop}}})}
		}
	}
	return o
}

func outermostBands(t *scop.Tree) (bands []*scop.Tree) {
	if t.Kind == scop.BandNode && len(t.Members) > 0 {
		return []*scop.Tree{t}
	}
	if t.Kind != scop.MarkNode {
		for _, child := range t.Children {
			bands = append(bands, outermostBands(child)...)
		}
	}
	return bands
}
