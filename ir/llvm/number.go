package llvm

import (
	"errors"
	"math"
	"strconv"
	"strings"

	"github.com/cockroachdb/apd/v3"

	"github.com/polyloop/polyloop/ir"
)

func (p *parser) number(t *ir.Type) *ir.Const {
	var c *ir.Const
	switch {
	case len(p.text) > MaxIntBits/3:
		failAt(p.start, "the number is longer than the limit of %d digits", MaxIntBits/3)
	case t.IsInt():
		c = p.integer(t)
	case t.IsFloat():
		if encoding := floatEncoding(p.text, t); encoding != nil {
			c = ir.NewFloatBits(t, encoding)
			c.Text = p.text
		}
	}
	if c == nil {
		failAt(p.start, "%.40s is not a constant of type %s", p.text, t)
	}
	p.next()
	return c
}

// integer returns the current token as a t, or nil.
func (p *parser) integer(t *ir.Type) *ir.Const {
	if v, err := strconv.ParseInt(p.text, 10, 64); err == nil {
		if p.recent == nil {
			return ir.NewInt(t, v)
		}
		recent := &p.recent.ints[uint64(v*5+int64(t.Bits)*37)%uint64(len(p.recent.ints))]
		if c := *recent; c != nil && c.Type() == t {
			if old, ok := c.Int64(); ok && old == v {
				return c
			}
		}
		*recent = ir.NewInt(t, v)
		return *recent
	}
	digits, base := p.text, 10
	if isHexInt(digits) {
		digits, base = digits[3:], 16
	}
	v, ok := new(apd.BigInt).SetString(digits, base)
	if !ok {
		return nil
	}
	if p.text[0] == 's' && v.Sign() > 0 {
		// LLVM takes the highest set bit of s0x... as the sign.
		v.Sub(v, new(apd.BigInt).Lsh(apd.NewBigInt(1), uint(v.BitLen())))
	}
	return ir.NewBigInt(t, v)
}

var hexFloatTypes = map[byte]*ir.Type{'H': ir.Half, 'R': ir.BFloat, 'K': ir.X86FP80, 'L': ir.FP128, 'M': ir.PPCFP128}

// floatEncoding returns the bits of a literal in the format t, or nil if it is not exactly a t.
func floatEncoding(text string, t *ir.Type) *apd.BigInt {
	hex, isHex := strings.CutPrefix(text, "0x")
	if isHex && hex != "" && hexFloatTypes[hex[0]] == t {
		if hex = hex[1:]; t.Bits == 128 && len(hex) >= 16 { // the low word comes first
			hex = hex[16:] + hex[:16]
		}
		if v, ok := new(apd.BigInt).SetString(hex, 16); ok && v.Sign() >= 0 && v.BitLen() <= t.Bits {
			return v
		}
		return nil
	}
	double, ok := doubleEncoding(text)
	switch {
	case !ok || t.Bits > 64:
		return nil
	case t == ir.Float:
		double, ok = narrow(double, 8, 23)
	case t == ir.Half:
		double, ok = narrow(double, 5, 10)
	case t == ir.BFloat:
		double, ok = narrow(double, 8, 7)
	}
	if !ok {
		return nil
	}
	return new(apd.BigInt).SetUint64(double)
}

func doubleEncoding(text string) (uint64, bool) {
	if hex, ok := strings.CutPrefix(text, "0x"); ok {
		bits, err := strconv.ParseUint(hex, 16, 64)
		return bits, err == nil
	}
	v, err := strconv.ParseFloat(text, 64)
	return math.Float64bits(v), (err == nil || errors.Is(err, strconv.ErrRange)) && strings.Contains(text, ".")
}

// narrow re-encodes a double with e exponent bits and m fraction bits, and reports whether that is exact.
func narrow(double uint64, e, m int) (uint64, bool) {
	sign := double >> 63 << (e + m)
	exponent, fraction := int(double>>52&0x7FF), double&(1<<52-1)
	top, drop := 1<<e-1, 52-m
	switch biased := exponent - 1023 + top/2; {
	case exponent == 0:
		return sign, fraction == 0
	case exponent == 0x7FF:
		exponent = top
	case biased >= top:
		return 0, false
	case biased > 0:
		exponent = biased
	default: // subnormal
		exponent, fraction, drop = 0, fraction|1<<52, drop+1-biased
	}
	return sign | uint64(exponent)<<m | fraction>>drop, fraction>>drop<<drop == fraction
}
