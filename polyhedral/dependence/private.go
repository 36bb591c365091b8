package dependence

import (
	"slices"

	"github.com/polyloop/polyloop/internal/coords"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// private reports whether each iteration of the loop can have a copy of a scalar
// of its own: every read follows a write in the same iteration. Unless the
// scalar is local to the loop, the last iteration must also leave its value.
func (t *trial) private(references []*reference, local bool) bool {
	private := false
	_ = t.e.Try(pairBudget, func() { // without an answer the scalar is shared
		private = !slices.ContainsFunc(references, func(r *reference) bool { return !r.Writes() && t.exposed(r, references) }) &&
			(local || t.alwaysWritten(references))
	})
	return private
}

// exposed reports whether some instance of a read has no write before it in its
// iteration of the loop.
func (t *trial) exposed(read *reference, references []*reference) bool {
	left, n := read.statement.Domain.WithTuple(coords.Anonymous(read.depth())), read.depth()
	at := slices.Index(references, read)
	for i, w := range references {
		if w.Kind != scop.Write {
			continue
		}
		common := read.statement.CommonDepth(w.statement)
		if i > at && common == t.loop.Depth+1 {
			continue
		}
		pairs := meeting(t.e, read, w, -1)
		before := presburger.EmptySet(pairs.Tuple())
		if i < at {
			before = pairs.Where(sameCounters(common, n)...)
		}
		for _, l := range read.statement.Loops[t.loop.Depth+1 : common] {
			reversed := *l
			reversed.Down = !l.Down
			before = before.Union(pairs.Where(carriedBy(&reversed, n)...))
		}
		left = t.e.Subtract(left, t.e.ProjectOut(before, n, w.depth()))
		if t.e.IsEmpty(t.e.IntersectParams(left, t.likely)) {
			return false
		}
	}
	return !t.e.IsEmpty(t.e.IntersectParams(left, t.valid))
}

// alwaysWritten reports whether, once an iteration has written the scalar, each
// later iteration that writes anything does so too. Iterations that do nothing
// at all cannot be told from ones that do not exist.
func (t *trial) alwaysWritten(references []*reference) bool {
	n := t.loop.Depth + 1
	iterations := func(s *scop.Statement) presburger.Set {
		return t.e.ProjectOut(s.Domain, n, len(s.Loops)-n).WithTuple(coords.Anonymous(n))
	}
	writing, working := presburger.EmptySet(coords.Anonymous(n)), presburger.EmptySet(coords.Anonymous(n))
	for _, r := range references {
		if r.Kind == scop.Write {
			writing = writing.Union(iterations(r.statement))
		}
	}
	for _, s := range t.s.Statements {
		if s.In(t.loop) && slices.ContainsFunc(s.Accesses, (*scop.Access).Writes) {
			working = working.Union(iterations(s))
		}
	}
	pair := coords.Anonymous(2 * n)
	skipped := t.e.Intersect(t.e.Preimage(writing, pair, coords.Variables(0, n)), t.e.Preimage(t.e.Subtract(working, writing), pair, coords.Variables(n, n)))
	return t.e.IsEmpty(t.e.IntersectParams(skipped.Where(carriedBy(t.loop, n)...), t.valid))
}

// Scopes returns, for each scalar that has one, the innermost loop that holds
// all its accesses and whose iterations each write it before they read it.
func Scopes(e *presburger.Engine, s *scop.Scop) map[*scop.Array]*scop.Loop {
	j, scopes := newJudge(e, s), map[*scop.Array]*scop.Loop{}
	for _, group := range j.groups {
		array, first := group[0].Array, group[0].statement
		if !array.Scalar || array.Escapes {
			continue
		}
		for _, l := range slices.Backward(first.Loops[:first.CommonDepth(group[len(group)-1].statement)]) {
			if t := (&trial{judge: j, loop: l, likely: j.context}); t.private(group, true) {
				scopes[array] = l
				break
			}
		}
	}
	return scopes
}
