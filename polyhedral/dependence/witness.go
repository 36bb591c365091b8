package dependence

import (
	"cmp"
	"maps"
	"slices"

	"github.com/polyloop/polyloop/internal/math/coords"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// A model has more conflicts than the source. This file picks a witness that a real
// run has: both accesses are exact, the source makes them, and the run is valid.

// A witnessSearch proves one of the conflicts of a finding.
type witnessSearch struct {
	minimiser
	classes map[*scop.Array]Class
	// doubts says why the exact conflicts on an array gave no witness.
	doubts map[*scop.Array]ReasonKind
}

func newWitnessSearch(m *model, classes Classes) *witnessSearch {
	return &witnessSearch{minimiser{model: m}, classes.byArray(), map[*scop.Array]ReasonKind{}}
}

// prove returns a witness, or nil, and the conflicts that it has not disproved. The
// ranges of types can rule one out, as those of a byte counter do.
func (t *witnessSearch) prove(blocking []conflict) (w *Witness, left []conflict) {
	end := t.e.Spent() + witnessBudget
	for _, c := range blocking {
		exists := true
		if budget := end - t.e.Spent(); w == nil && c.exact() && budget > 0 {
			_ = t.e.Try(budget, func() { w, exists = t.inValidRun(c) }) // without a witness the verdict is unknown
		}
		if exists {
			left = append(left, c)
		}
	}
	if w != nil {
		w = t.improve(w, left)
	}
	return w, left
}

// whyNone says why c gave no witness.
func (t *witnessSearch) whyNone(c conflict) Reason {
	array := c.first.Array
	r := Reason{Kind: cmp.Or(t.classes[array].Doubt, t.doubts[array]), Array: array}
	switch {
	case r.Kind != NoReason:
	case !c.first.Exact:
		r.Kind, r.Access = InexactAccess, c.first.Access
	case !c.second.Exact:
		r.Kind, r.Access = InexactAccess, c.second.Access
	default:
		r.Kind = NoParameters
	}
	return r
}

// inValidRun is [minimiser.smallest] among the pairs that the source can make. If there
// are none, it notes why; the conflict still keeps the loop from being parallel.
func (t *witnessSearch) inValidRun(c conflict) (w *Witness, exists bool) {
	array := c.first.Array
	if t.classes[array].Sharing == Undecided {
		return nil, true
	}
	whole, n, doubt := c.pairs, c.first.depth(), NoReason
	if pairs, narrowed := certain(t.e, c); narrowed {
		c.pairs, doubt = pairs, NoParameters
	}
	for side, r := range []*reference{c.first, c.second} {
		if r.InSource != nil {
			c.pairs = t.e.Intersect(c.pairs, t.e.Preimage(*r.InSource, whole.Tuple(), coords.Variables(side*n, r.depth())))
			doubt = OnlyHandedOn
		}
	}
	for {
		if w, exists = t.smallest(c); w == nil {
			break
		}
		at := slices.IndexFunc(t.s.Undefined, func(s presburger.Set) bool { return !t.e.IsEmpty(t.e.FixParams(s, w.Parameters)) })
		if at < 0 {
			return w, true
		}
		c.pairs = t.e.IntersectParams(c.pairs, t.e.Complement(t.e.ParamsOf(t.s.Undefined[at])))
		doubt = OnlyUndefinedRuns
	}
	if !exists && doubt != NoReason && !t.e.IsEmpty(t.e.IntersectParams(whole, t.valid)) {
		t.doubts[array], exists = doubt, true
	}
	return nil, exists || t.beyondAssumed(whole)
}

// improve looks at more conflicts for a witness with smaller parameters, and prefers
// a flow of values to the other kinds.
func (t *witnessSearch) improve(best *Witness, blocking []conflict) *Witness {
	const mostCandidates = 32 // any witness is right, so this only bounds the cost
	candidates := slices.DeleteFunc(slices.Clone(blocking), func(c conflict) bool {
		return !c.exact() || c.first.Access == best.Source.Access && c.second.Access == best.Target.Access
	})
	rank := func(k Kind) int { return slices.Index([]Kind{Flow, Anti, Output}, k) }
	slices.SortStableFunc(candidates, func(a, b conflict) int {
		return rank(kindOf(a.first, a.second)) - rank(kindOf(b.first, b.second))
	})
	_ = t.e.Try(summaryBudget, func() { // the best so far stands
		for _, c := range candidates[:min(mostCandidates, len(candidates))] {
			limit := size(best.Parameters)
			if rank(kindOf(c.first, c.second)) >= rank(best.Kind) {
				limit = limit.Sub(presburger.NewInt(1))
			}
			if !t.fitsWithin(c, limit, best) {
				continue
			}
			if w, _ := t.inValidRun(c); w != nil && size(w.Parameters).Cmp(limit) <= 0 {
				best = w
			}
		}
	})
	return best
}

// fitsWithin reports whether c may occur at parameters of the given size. They are
// negative only if one of best's is.
func (t *witnessSearch) fitsWithin(c conflict, limit presburger.Int, best *Witness) bool {
	var sum presburger.Expr
	var box []presburger.Constraint
	bound := presburger.ConstInt(limit)
	for _, p := range t.s.Parameters {
		sum = sum.Add(presburger.Param(p.Name))
		box = append(box, presburger.GE(presburger.Param(p.Name), bound.Neg()))
	}
	pairs := c.pairs
	if !slices.ContainsFunc(slices.Collect(maps.Values(best.Parameters)), func(v presburger.Int) bool { return v.Sign() < 0 }) {
		for i, p := range t.s.Parameters {
			box[i] = presburger.GE(presburger.Param(p.Name), presburger.Expr{})
		}
	}
	return t.e.Meets(t.context, t.e.Where(pairs, append(box, presburger.LE(sum, bound))...))
}

// size returns the sum of the magnitudes of the values.
func size(values map[string]presburger.Int) presburger.Int {
	var sum presburger.Int
	for _, v := range values {
		sum = sum.Add(v.Abs())
	}
	return sum
}

// Witness returns the smallest pair of instances in the edge's relation that touch
// one element as the edge's kind says, or nil if it finds none.
func (edge Edge) Witness(e *presburger.Engine, s *scop.Scop) *Witness {
	m := &minimiser{model: newModel(e, s)}
	var best *Witness
	for _, a := range edge.Source.Accesses {
		for _, b := range edge.Target.Accesses {
			first, second := &reference{Access: a, statement: edge.Source}, &reference{Access: b, statement: edge.Target}
			if a.Array != edge.Array || b.Array != edge.Array || !a.Writes() && !b.Writes() || kindOf(first, second) != edge.Kind {
				continue
			}
			w, _ := m.smallest(conflict{first, second, e.Intersect(edge.Relation.AsSet(), meeting(e, first, second, noSharedLoops))})
			if w != nil && (best == nil || size(w.Parameters).Cmp(size(best.Parameters)) < 0) {
				best = w
			}
		}
	}
	return best
}
