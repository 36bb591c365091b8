package delinearize

import (
	"slices"

	"github.com/polyloop/polyloop/internal/math/algebra"
	"github.com/polyloop/polyloop/presburger"
)

// edge fits places near one end of a row with a halo. In rows of n + 2 elements, the
// places 1 and n are meant to lie in the row, which only n < 0 would prevent.
func (f fitter) edge(x access, unfitted row, size presburger.Expr) row {
	const widestHalo = 16
	if size.Constant().Sign() <= 0 {
		return row{}
	}
	a := x.Algebra()
	span := a.Bounds(unfitted.inner)
	var zero presburger.Expr
	switch {
	case !span.HasMin || !span.HasMax:
	case span.Min.Sign() >= 0 && span.Max.Cmp(presburger.NewInt(widestHalo)) < 0:
		return f.carry(x, a, unfitted, size, outside(a, unfitted.inner, zero, size))
	case span.Max.Sign() < 0 && span.Min.Cmp(presburger.NewInt(-widestHalo)) >= 0:
		return f.carry(x, a, unfitted, size, outside(a, unfitted.inner, size.Neg(), zero))
	}
	return row{}
}

// upperBounds returns the parameters that make rows longer. In hi - lo + 1, lo is an offset instead.
func upperBounds(size presburger.Expr) []string {
	return slices.DeleteFunc(slices.Clone(size.Params()), func(name string) bool { return algebra.ParamCoefficient(size, name).Sign() < 0 })
}
