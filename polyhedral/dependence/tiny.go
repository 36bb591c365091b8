package dependence

import (
	"slices"

	"github.com/polyloop/polyloop/internal/math/algebra"
	"github.com/polyloop/polyloop/internal/program/convert"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// A stencil at the edge of a work array reads what the iteration has written, unless the array is tiny:
//
//	for (i = 0; i < n; i++) w[i] = ...;
//	... = w[1] - 4*w[2] + w[3];
//
// So w is private if n >= 4.

// mostTinySize is the greatest least size that is assumed. A wider stencil than that is more likely a fixed table.
const mostTinySize = 8

// leastSize returns a parameter that bounds the loops of a write, and the least of its values from which on
// no read is in exposed, although some are made.
func (t iteration) leastSize(exposed presburger.Set, read *reference, references []*reference) (name string, least int64, ok bool) {
	reaches := func(s presburger.Set, name string, least int64) bool {
		return !t.e.IsEmpty(t.e.IntersectParams(algebra.AtLeast(s, []string{name}, least), t.context))
	}
	for _, name := range exposed.Params() {
		if reaches(exposed, name, mostTinySize) || !reaches(read.statement.Domain, name, mostTinySize) ||
			!slices.ContainsFunc(references, func(w *reference) bool { return w.Kind == scop.Write && t.boundsInner(w.statement, name) }) {
			continue
		}
		for least = mostTinySize; least > 1 && !reaches(exposed, name, least-1); {
			least--
		}
		return name, least, true
	}
	return "", 0, false
}

// boundsInner reports whether a parameter is in a bound of one of the loops around s inside t's.
func (t iteration) boundsInner(s *scop.Statement, name string) bool {
	return slices.ContainsFunc(slices.Concat(t.e.Conjuncts(s.Domain)...), func(c presburger.Constraint) bool {
		return !algebra.ParamCoefficient(c.Expr, name).IsZero() &&
			slices.ContainsFunc(s.Loops[t.loop.Depth+1:], func(l *scop.Loop) bool { return c.Expr.Uses(l.Depth) })
	})
}

// assumeAtLeast adds to the premises that a parameter has at least that value.
func (t iteration) assumeAtLeast(name string, least int64) {
	holds := algebra.AtLeast(presburger.NewSet(presburger.Tuple{}), []string{name}, least)
	t.assumptions = append(t.assumptions, scop.Assumption{
		Condition: scop.Condition{Kind: scop.ParametersIn, Set: holds, Purpose: convert.FilledFirst, Glossary: t.s.Glossary()},
		Holds:     holds, Loop: t.loop,
	})
}
