package convert

import (
	"github.com/polyloop/polyloop/affine"
	"github.com/polyloop/polyloop/presburger"
)

// usualPiece returns what f is where its parameters are positive. If that does not
// decide an extent such as max(hi - lo + 1, 0), it is taken not to be empty.
func (s arithmetic) usualPiece(f affine.Func) affine.Func {
	a, positive := s.alg(), s.universe()
	for _, name := range f.Params() {
		positive = s.e.Where(positive, presburger.GE(presburger.Param(name), presburger.Const(1)))
	}
	usual := a.Within(positive).Restrict(f)
	if values := f.Values(); usual.NumPieces() > 1 && len(values) == 2 {
		for i, x := range values {
			extent := affine.Of(x)
			if affine.Of(values[1-i]).IsZero() && a.Within(a.Less(affine.Func{}, extent).True).Equal(f, extent) {
				return extent
			}
		}
	}
	return usual
}
