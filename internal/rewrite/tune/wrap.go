package tune

import (
	"slices"

	"github.com/polyloop/polyloop/internal/math/coords"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// splitAtWraps gives each range in which no subscript wraps a loop of its own
// (Griebl, Feautrier and Lengauer, "Index set splitting", 2000):
//
//	for (i = 0; i < n; i++)       for (i = 0; i < n - 1; i++) b[i] = a[i + 1];
//	  b[i] = a[(i + 1) % n];      b[n - 1] = a[0];
//
// It is for loops that vectorLoops could not prove parallel.
func (t *tuner) splitAtWraps(s *stream) []candidate {
	split := s.split()
	if split == nil {
		return nil
	}
	return []candidate{s.around(t.distribute(s.nest, serial(s.innermost)), split...)}
}

// wraps reports whether a subscript changes its form along v.
func (t *tuner) wraps(n *nest, v axis) bool {
	return slices.ContainsFunc(n.main, func(st *scop.Statement) bool { return len(t.ranges(n, st, v)) > 1 })
}

// ranges cuts the domain of st into the parts on which no subscript changes its
// form along v, each convex and in the order of v. It returns none if they are many.
func (t *tuner) ranges(n *nest, st *scop.Statement, v axis) []presburger.Set {
	const most = 4 // each is a copy of the loop
	space, parts := coords.Anonymous(len(n.inverse[st])), []presburger.Set{st.All().Where}
	for _, a := range st.Accesses {
		if !a.Exact || a.Relation.NumConjuncts() < 2 {
			continue
		}
		pieces, _ := t.e.Minima(a.Relation)
		if !slices.ContainsFunc(pieces, func(p presburger.Piece) bool {
			return t.e.Preimage(t.e.Gist(p.Domain, st.Domain), space, n.inverse[st]).Uses(v.place)
		}) {
			continue
		}
		var finer []presburger.Set
		for _, part := range parts {
			for _, p := range pieces[1:] {
				if both := t.e.Intersect(part, p.Domain); !t.e.IsEmpty(t.e.Intersect(both, st.Domain)) {
					finer, part = append(finer, t.e.Coalesce(t.e.Gist(both, st.Domain))), t.e.Subtract(part, p.Domain)
				}
			}
			if !t.e.IsEmpty(t.e.Intersect(part, st.Domain)) {
				finer = append(finer, t.e.Coalesce(t.e.Gist(part, st.Domain)))
			}
		}
		if parts = finer; len(parts) > most {
			return nil
		}
	}
	var convex []presburger.Set
	for _, part := range parts {
		convex = append(convex, t.e.Disjoint(part)...)
	}
	return t.inOrder(n, st, v, convex)
}

// inOrder sorts ranges along v. Two of them need not meet in any run of that loop, so the sort is topological.
func (t *tuner) inOrder(n *nest, st *scop.Statement, v axis, ranges []presburger.Set) (sorted []presburger.Set) {
	dims := len(n.inverse[st])
	pair, first := coords.Anonymous(dims+1), coords.Variables(0, dims)
	second := slices.Clone(first)
	second[v.place] = presburger.Var(dims)
	place := func(s presburger.Set, at []presburger.Expr) presburger.Set {
		return t.e.Preimage(t.e.Preimage(t.e.Intersect(s, st.Domain), coords.Anonymous(dims), n.inverse[st]), pair, at)
	}
	precedes := func(a, b presburger.Set) bool {
		return !t.e.IsEmpty(t.e.Where(t.e.Intersect(place(a, first), place(b, second)), presburger.LT(first[v.place], second[v.place])))
	}
	for len(ranges) > 1 {
		at := 0 // if they interleave, any order is a guess
		for i, b := range ranges {
			if !slices.ContainsFunc(slices.Concat(ranges[:i], ranges[i+1:]), func(a presburger.Set) bool { return precedes(a, b) }) {
				at = i
				break
			}
		}
		sorted, ranges = append(sorted, ranges[at]), slices.Delete(ranges, at, at+1)
	}
	return append(sorted, ranges...)
}
