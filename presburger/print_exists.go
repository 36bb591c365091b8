package presburger

import "slices"

// floorPinned replaces by floors those of the existential variables, from first
// up to end, that a pair of bounds pins. The normal form cannot, since its
// divisions use no existential. The others are renumbered from first, and counted.
func floorPinned(cs []Constraint, first, end int) ([]Constraint, int) {
	values := make([]Expr, end)
	for v := range values {
		values[v] = Var(v)
	}
	for v := end - 1; v >= first; v-- {
		if floor, at := pinningPair(cs, v); at >= 0 {
			values[v] = floor
			cs = substituted(slices.Delete(cs, at, at+1), values)
			values[v] = Var(v)
		}
	}
	next := first
	for v := first; v < end; v++ {
		if slices.ContainsFunc(cs, func(c Constraint) bool { return c.Expr.Uses(v) }) {
			values[v] = Var(next)
			next++
		}
	}
	return substituted(cs, values), next - first
}

func substituted(cs []Constraint, values []Expr) []Constraint {
	return each(cs, func(c Constraint) Constraint { return Constraint{c.Expr.Substitute(values), c.Equality} })
}

// pinningPair looks for 0 <= a - d*v <= c with c < d - 1 and a free of v. It
// returns floor(a/d) and the index of the bound that this value satisfies by itself, or -1.
func pinningPair(cs []Constraint, v int) (Expr, int) {
	for i, upper := range cs {
		d := upper.Expr.Coefficient(v).Neg()
		a := upper.Expr.addScaled(d, Var(v))
		if upper.Equality || d.Sign() <= 0 || a.Uses(v) {
			continue
		}
		if slices.ContainsFunc(cs, func(lower Constraint) bool {
			c, constant := lower.Expr.Add(upper.Expr).IsConstant()
			return constant && !lower.Equality && c.Add(NewInt(1)).Cmp(d) < 0
		}) {
			return a.FloorDiv(d), i
		}
	}
	return Expr{}, -1
}
