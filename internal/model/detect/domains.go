package detect

import (
	"math"
	"slices"

	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// trimDomains drops what only wrapping brings into a domain: the pieces that
// the context and the assumptions rule out, and the limits of types that they imply.
func trimDomains(c *candidate, model *scop.Scop, assumes bool) {
	var valid *presburger.Set
	stated := map[*scop.Loop]presburger.Set{}
	for _, s := range model.Statements {
		conjuncts := c.e.Conjuncts(s.Domain)
		if (len(conjuncts) == 1 || !assumes) && !slices.ContainsFunc(slices.Concat(conjuncts...), nearLimit) {
			continue
		}
		if valid == nil {
			both := c.e.Intersect(c.v.Guard.Known(), model.Assumed)
			valid = &both
		}
		possible := *valid
		// A rewrite runs behind a test of all the assumptions, so only verdicts need fewer.
		if n := len(s.Loops); n > 0 && !c.tested && (c.onData || c.strides) {
			l := s.Loops[n-1]
			if _, known := stated[l]; !known {
				stated[l] = statedAround(c, model, l, *valid)
			}
			possible = stated[l]
		}
		piece := func(cs []presburger.Constraint) presburger.Set { return presburger.NewSet(s.Domain.Tuple(), cs...) }
		kept := presburger.EmptySet(s.Domain.Tuple())
		for _, cs := range conjuncts {
			if c.e.IsEmpty(c.e.IntersectParams(piece(cs), possible)) {
				continue
			}
			short := slices.DeleteFunc(slices.Clone(cs), nearLimit)
			if len(short) < len(cs) && c.e.IsSubset(c.e.IntersectParams(piece(short), *valid), piece(cs)) {
				cs = short
			}
			kept = kept.Union(piece(cs))
		}
		s.Domain = kept
	}
}

// statedAround returns a superset of the parameter values that meet the assumptions which the
// verdicts of l and of the loops around it all state. A verdict may do without the others,
// such as the row length of an array that it only reads, so they must cost a domain no point.
func statedAround(c *candidate, model *scop.Scop, l *scop.Loop, valid presburger.Set) presburger.Set {
	const mostPieces = 16
	optional := func(a scop.Assumption) bool {
		near := a.Control && (a.Loop == nil || a.Loop.Contains(l)) || a.Loop != nil && l.Contains(a.Loop)
		return a.Condition.Testable() && (a.Array != nil || !near)
	}
	if !slices.ContainsFunc(model.Assumptions, optional) {
		return valid
	}
	values := c.v.Guard.Known()
	for _, a := range model.Assumptions {
		if a.Condition.Testable() && !optional(a) && values.NumConjuncts() <= mostPieces {
			values = c.e.Coalesce(c.e.Intersect(values, a.Holds))
		}
	}
	return values
}

// nearLimit reports whether c has a number as large as the limit of a short.
func nearLimit(c presburger.Constraint) bool {
	large := func(n presburger.Int) bool { return n.Abs().Cmp(presburger.NewInt(math.MaxInt16)) >= 0 }
	return large(c.Expr.Constant()) || slices.ContainsFunc(c.Expr.Terms(), func(t presburger.Term) bool { return large(t.Coefficient) })
}
