package loopgen

import (
	"math/big"

	"github.com/polyloop/polyloop/presburger"
)

// A congruence says that modulus divides multiple.
type congruence struct {
	multiple expr
	modulus  integer
}

func (c congruence) constraint() constraint {
	return normalize(constraint{Expr: c.multiple.Mod(c.modulus), Equality: true})
}

// A stride holds the values offset + k*step.
type stride struct {
	offset expr
	step   integer
}

func (s stride) holds(x expr) constraint { return congruence{x.Sub(s.offset), s.step}.constraint() }

// align returns the first value of the stride from x on.
func (s stride) align(x expr) expr {
	return s.offset.Add(ceilDiv(x.Sub(s.offset), s.step).Scale(s.step))
}

// stride solves the congruences for the counter v, by Chinese remaindering.
func (p *piece) stride(v int) stride {
	s := stride{step: one()}
	for _, c := range p.congruences {
		// With v = offset + k*step, the modulus divides a*k + rest.
		a, rest := c.multiple.Coefficient(v).Mul(s.step), replace(c.multiple, v, s.offset)
		g := a.GCD(c.modulus)
		period := c.modulus.FloorDiv(g)
		if isUnit(period) {
			continue
		}
		inverse := presburger.IntFromBig(new(big.Int).ModInverse(a.FloorDiv(g).Mod(period).Big(), period.Big()))
		k := rest.Neg().FloorDiv(g).Scale(inverse)
		s = stride{s.offset.Add(k.Scale(s.step)), s.step.Mul(period)}
	}
	return s
}

// commonStride returns a stride that holds the counter v in all the shadows.
func commonStride(group []shadow, v int) stride {
	s := group[0].piece.stride(v)
	for _, other := range group[1:] {
		t := other.piece.stride(v)
		gap := t.offset.Sub(s.offset)
		s.step = s.step.GCD(t.step).GCD(content(gap)).GCD(gap.Constant())
	}
	return s
}
