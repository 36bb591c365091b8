package loopgen

import (
	"slices"

	"github.com/polyloop/polyloop/presburger"
)

type (
	expr       = presburger.Expr
	constraint = presburger.Constraint
	integer    = presburger.Int
)

func one() integer { return presburger.NewInt(1) }

func isUnit(a integer) bool { return a.Abs().Cmp(one()) == 0 }

// content returns the greatest common divisor of the coefficients of x.
func content(x expr) integer {
	var g integer
	for _, t := range x.Terms() {
		g = g.GCD(t.Coefficient)
	}
	return g
}

// tighten divides x >= 0 by its content.
func tighten(x expr) expr {
	if g := content(x); !g.IsZero() {
		return x.FloorDiv(g)
	}
	return x
}

func normalize(c constraint) constraint {
	if g := content(c.Expr); !g.IsZero() && (!c.Equality || c.Expr.Constant().Mod(g).IsZero()) {
		c.Expr = c.Expr.FloorDiv(g)
	}
	return c
}

func isTrivial(c constraint) bool {
	k, ok := c.Expr.IsConstant()
	return ok && (k.IsZero() || k.Sign() > 0 && !c.Equality)
}

// opposite returns the expression that is non-negative where x is negative.
func opposite(x expr) expr { return x.Neg().Plus(-1) }

func nonNegative(xs ...expr) []constraint {
	cs := make([]constraint, len(xs))
	for i, x := range xs {
		cs[i].Expr = x
	}
	return cs
}

// sides returns the inequalities that make up c.
func sides(c constraint) []expr {
	if c.Equality {
		return []expr{c.Expr, c.Expr.Neg()}
	}
	return []expr{c.Expr}
}

// parallel reports whether x and y differ in their constants at most.
func parallel(x, y expr) bool {
	return x.Equal(y.Add(presburger.ConstInt(x.Constant().Sub(y.Constant()))))
}

// addTightest adds x >= 0 to rows, of which no two are parallel.
func addTightest(rows []expr, x expr) []expr {
	i := slices.IndexFunc(rows, func(y expr) bool { return parallel(x, y) })
	if i < 0 {
		return append(rows, x)
	}
	if x.Constant().Cmp(rows[i].Constant()) < 0 {
		rows[i] = x
	}
	return rows
}

// variablesFrom returns the terms of x in the variables from first on.
func variablesFrom(x expr, first int) []presburger.Term {
	return slices.DeleteFunc(x.Terms(), func(t presburger.Term) bool { return t.Var < first })
}

// isKnown reports whether x has only variables below first outside its floors.
func isKnown(x expr, first int) bool { return len(variablesFrom(x, first)) == 0 }

// replace substitutes value for the variable v, which is in no floor of x.
func replace(x expr, v int, value expr) expr {
	a := x.Coefficient(v)
	if a.IsZero() {
		return x
	}
	return x.Add(value.Sub(presburger.Var(v)).Scale(a))
}

// cancel returns factor*x + k*y without the variable v, for some factor > 0.
func cancel(x, y expr, v int) (sum expr, factor integer) {
	a, b := x.Coefficient(v), y.Coefficient(v)
	if a.IsZero() {
		return x, one()
	}
	g := a.GCD(b)
	if b.Sign() < 0 {
		g = g.Neg()
	}
	factor = b.FloorDiv(g)
	return x.Scale(factor).Sub(y.Scale(a.FloorDiv(g))), factor
}

func ceilDiv(x expr, d integer) expr { return x.Add(presburger.ConstInt(d)).Plus(-1).FloorDiv(d) }

// limit returns the least or greatest value that row >= 0 allows the variable v.
func limit(row expr, v int) expr {
	a, rest := row.Coefficient(v), replace(row, v, expr{})
	if a.Sign() > 0 {
		return ceilDiv(rest.Neg(), a)
	}
	return rest.FloorDiv(a.Neg())
}
