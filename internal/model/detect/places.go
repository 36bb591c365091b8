package detect

import (
	"slices"

	"github.com/polyloop/polyloop/internal/model/reduction"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/scev"
	"github.com/polyloop/polyloop/scop"
)

// markPlacedExtremes finds the minima and maxima whose places other scalars keep.
func markPlacedExtremes(c *candidate, s *statement) {
	const mostScalars = 16 // each pair is tried
	open := slices.DeleteFunc(slices.Clone(s.assignments), func(a *assignment) bool { return a.write.Reduction != "" || s.reads[a.write.Array] == nil })
	if len(open) < 2 || len(open) > mostScalars {
		return
	}
	var scalars []reduction.Scalar
	for _, a := range open {
		scalars = append(scalars, reduction.Scalar{Results: a.values, IsOld: s.isOld(a.write.Array)})
	}
	for i, a := range open {
		u, ok := s.body.MatchPlaced(scalars, i)
		if !ok {
			continue
		}
		placed := &scop.Placed{Operator: u.Operator, Scalars: []*scop.Array{a.write.Array}}
		for _, k := range u.Places {
			placed.Scalars = append(placed.Scalars, open[k].write.Array)
		}
		if placed.Depths = toldDepths(c, s, u.Fresh); len(placed.Depths) == 0 || !unobserved(s, u.Update, nil, placed.Scalars...) {
			continue
		}
		for _, access := range s.model.Accesses {
			if slices.Contains(placed.Scalars, access.Array) {
				access.Variant.Placed = placed
			}
		}
	}
}

// toldDepths returns those of the loops around s in which one of the values moves by a fixed step.
func toldDepths(c *candidate, s *statement, values []ir.Value) (depths []int) {
	for l, depth := c.g.Loops.LoopOf(s.block), s.depth()-1; l != nil && depth >= 0; l = l.Parent {
		if c.v.Depth(l)-1 > depth {
			continue // a loop within the statement
		}
		if slices.ContainsFunc(values, func(x ir.Value) bool {
			return (x.Type().IsInt() || x.Type().IsPointer()) && stepsIn(c.evolution.Of(x), l)
		}) {
			depths = append(depths, depth)
		}
		depth--
	}
	return depths
}

// stepsIn reports whether x is a recurrence of l, or one of an inner loop that starts from such a one.
func stepsIn(x *scev.Expr, l *ir.Loop) bool {
	switch x.Kind() {
	case scev.AddRec:
		return x.Loop() == l || stepsIn(x.Operands()[0], l)
	case scev.SignExtend, scev.ZeroExtend:
		return stepsIn(x.Operands()[0], l)
	}
	return false
}
