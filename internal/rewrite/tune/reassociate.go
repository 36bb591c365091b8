package tune

import "github.com/polyloop/polyloop/scop"

// sumInLanes lets LLVM split a floating-point sum along the innermost axis among
// the lanes of a vector. It needs [Options.Reassociate], or sums that the source lets LLVM reorder.
func (t *tuner) sumInLanes(s *stream) []candidate {
	n, v := s.nest, s.innermost
	if !t.splitsSum(n, v) {
		return nil
	}
	return []candidate{s.around(t.reassociated(n, v, loops(serial(v), n.below...)), Change{Kind: SumInLanes, Loop: n.loop(v)})}
}

// splitsSum reports whether a floating-point sum along v may go into the lanes of a vector.
func (t *tuner) splitsSum(n *nest, v axis) bool {
	isSum := func(a *scop.Access) bool {
		return a.Array.Float && (a.Reduction == scop.Sum || a.Reduction == scop.Product)
	}
	// The mark frees every sum under it.
	allowed := t.Reassociate || !n.some(func(_ *scop.Statement, a *scop.Access) bool { return isSum(a) && !a.AnyOrder })
	return allowed && !t.moves(n, v, column) && n.some(func(st *scop.Statement, a *scop.Access) bool {
		return isSum(a) && t.step(n, st, a, v) == stays
	})
}

// reassociated returns the code of a loop along v, with its sums free to be reordered if that is allowed.
func (t *tuner) reassociated(n *nest, v axis, code *scop.Tree) *scop.Tree {
	if t.splitsSum(n, v) {
		return mark(scop.ReassociateMark, code)
	}
	return code
}
