// Package coords holds the coordinates and the small arithmetic that the analyses
// of instances share.
package coords

import (
	"slices"

	"github.com/polyloop/polyloop/presburger"
)

// Variables returns Var(first), ..., Var(first+n-1).
func Variables(first, n int) []presburger.Expr {
	vars := make([]presburger.Expr, n)
	for i := range vars {
		vars[i] = presburger.Var(first + i)
	}
	return vars
}

// Anonymous returns the space of n dimensions that has no names.
func Anonymous(n int) presburger.Tuple { return presburger.Tuple{Dims: make([]string, n)} }

// GCD returns the greatest common divisor of a and b, which is never negative.
func GCD(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	return max(a, -a)
}

// UsesFrom reports whether x has a dimension from first on.
func UsesFrom(x presburger.Expr, first int) bool {
	return slices.ContainsFunc(x.Terms(), func(t presburger.Term) bool {
		if t.Dividend != nil {
			return UsesFrom(*t.Dividend, first)
		}
		return t.Var >= first
	})
}

// VariableTerms counts the terms of some expressions other than parameters. Of the pieces of an
// access, the one with the most is that of its interior.
func VariableTerms(xs []presburger.Expr) (n int) {
	for _, x := range xs {
		for _, t := range x.Terms() {
			if t.Param == "" {
				n++
			}
		}
	}
	return n
}
