package convert

import (
	"github.com/polyloop/polyloop/affine"
	"github.com/polyloop/polyloop/internal/math/algebra"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/presburger"
)

// Somewhere returns a data value that stands for p, and the assumptions on which p lies
// in [0, size) at each instance of domain, in block b.
func (c *Converter) Somewhere(p algebra.Polynomial, size presburger.Expr, b *ir.Block, domain presburger.Set) (affine.Func, []Assumption, bool) {
	s := c.scope.at(b, b.Terminator())
	low, boundedBelow := s.nonNegative(p, InRow)
	high, boundedAbove := s.nonNegative(s.alg().Difference(linear(affine.Of(size.Plus(-1))), p), InRow)
	if !boundedBelow || !boundedAbove {
		return affine.Func{}, nil, false
	}
	assumptions, ok := c.Assumptions.settle(low.and(high), domain)
	if !ok {
		return affine.Func{}, nil, false
	}
	// The value may differ even between the elements of one range.
	x := presburger.Param(c.Data.declare(len(c.tuple.Dims), s.refuseProduct()).Name)
	c.Data.relate(x, c.universe().Where(presburger.GE(x, presburger.Expr{}), presburger.LT(x, size)))
	return affine.Of(x), assumptions, true
}
