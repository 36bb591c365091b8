package dependence

import (
	"strings"

	"github.com/polyloop/polyloop/presburger"
)

// Distance returns the edge's distance vector, as in "(1, -1, *)". It has an
// entry for each loop around both statements: the target's counter minus the
// source's, negated if the loop counts down. An entry that varies is a
// direction: "+", "-", "0+" (not negative), "0-" or "*".
func (edge Edge) Distance(e *presburger.Engine) string {
	pairs, n := edge.Relation.AsSet(), len(edge.Source.Domain.Tuple().Dims)
	entries := make([]string, edge.Source.CommonDepth(edge.Target))
	for d := range entries {
		gap := presburger.Var(n + d).Sub(presburger.Var(d))
		if edge.Source.Loops[d].Down {
			gap = gap.Neg()
		}
		entries[d] = "*"
		_ = e.Try(pairBudget, func() { // "*" is always true
			b, _ := e.Bounds(pairs, gap)
			entries[d] = direction(b)
		})
	}
	return "(" + strings.Join(entries, ", ") + ")"
}

func direction(b presburger.Interval) string {
	switch {
	case b.HasMin && b.HasMax && b.Min.Cmp(b.Max) == 0:
		return b.Min.String()
	case b.HasMin && b.Min.Sign() > 0:
		return "+"
	case b.HasMax && b.Max.Sign() < 0:
		return "-"
	case b.HasMin && b.Min.IsZero():
		return "0+"
	case b.HasMax && b.Max.IsZero():
		return "0-"
	}
	return "*"
}
