package fold

import (
	"math"
	"math/big"
	"math/rand/v2"
	"testing"

	"github.com/polyloop/polyloop/ir"
)

// An oracle knows one type through Go's own floats.
type oracle struct {
	format
	value   func(bits uint64) float64
	nearest func(*big.Rat) uint64
}

var oracles = []oracle{
	{formatOf(ir.Float), func(b uint64) float64 { return float64(math.Float32frombits(uint32(b))) }, func(r *big.Rat) uint64 {
		f, _ := r.Float32()
		return uint64(math.Float32bits(f))
	}},
	{formatOf(ir.Double), math.Float64frombits, func(r *big.Rat) uint64 {
		f, _ := r.Float64()
		return math.Float64bits(f)
	}},
}

// random returns a finite number. Few bits in the significand make halfway cases common.
func (o oracle) random(r *rand.Rand, exponent int) uint64 {
	width := o.precision - 1
	fraction := r.Uint64N(1 << width)
	if r.IntN(2) == 0 {
		first, second := r.IntN(width), r.IntN(width)
		fraction = 1<<first | 1<<second
	}
	return r.Uint64N(2)<<(o.bits-1) | uint64(min(max(exponent, 0), o.top()-1))<<width | fraction
}

// exact returns the number that follows an encoding without a gap: for infinity,
// the next power of two.
func (o oracle) exact(bits uint64) *big.Rat {
	v := o.value(bits)
	if math.IsInf(v, 0) {
		return new(big.Rat).SetInt(new(big.Int).Lsh(big.NewInt(int64(math.Copysign(1, v))), uint(o.top()/2+1)))
	}
	return new(big.Rat).SetFloat64(v)
}

func TestFMAAgainstRationals(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 6))
	for _, o := range oracles {
		halfway, bias := 0, o.top()/2
		for range 8000 {
			ex, ey := r.IntN(o.top()), bias+r.IntN(2*o.precision)-o.precision
			ez := ex + ey - bias + r.IntN(2*o.precision+4) - o.precision - 2
			x, y, z := o.random(r, ex), o.random(r, ey), o.random(r, ez)
			if r.IntN(4) == 0 {
				// (1 + 2^-a)(1 + 2^-b) with a + b = precision lies halfway, and a tiny z tips it.
				a, one := 2+r.IntN(o.precision-3), uint64(bias)<<(o.precision-1)
				x, y, z = one|1<<(o.precision-1-a), one|1<<(a-1), o.random(r, bias-3*o.precision)*r.Uint64N(2)
			}
			sum := new(big.Rat).Mul(o.exact(x), o.exact(y))
			if sum.Add(sum, o.exact(z)).Sign() == 0 {
				continue
			}
			want := map[rounding]uint64{toNearest: o.nearest(sum)}
			inward := want[toNearest]
			if new(big.Rat).Abs(o.exact(inward)).Cmp(new(big.Rat).Abs(sum)) > 0 || math.IsInf(o.value(inward), 0) {
				inward--
			}
			inexact, outward := o.exact(inward).Cmp(sum) != 0, inward
			if inexact {
				outward++
			}
			want[towardZero], want[downward], want[upward], want[toNearestAway] = inward, inward, outward, want[toNearest]
			if sum.Sign() < 0 {
				want[downward], want[upward] = outward, inward
			}
			if inexact && new(big.Rat).Add(o.exact(inward), o.exact(outward)).Cmp(new(big.Rat).Add(sum, sum)) == 0 {
				halfway, want[toNearestAway] = halfway+1, outward
			}
			for mode, bits := range want {
				got, raises := o.fma(new(big.Int).SetUint64(x), new(big.Int).SetUint64(y), new(big.Int).SetUint64(z), mode)
				if got.Uint64() != bits || raises != inexact {
					t.Fatalf("fma(%#x, %#x, %#x) by %s = %#x, %v; want %#x, %v", x, y, z, roundingNames[mode], got, raises, bits, inexact)
				}
			}
		}
		if halfway < 100 {
			t.Errorf("only %d halfway cases of %d bits", halfway, o.bits)
		}
	}
}

func TestFMAOfSpecialValues(t *testing.T) {
	special := []float64{0, math.Copysign(0, -1), 1, -1, math.Inf(1), math.Inf(-1), math.NaN(), math.MaxFloat64, math.SmallestNonzeroFloat64}
	bits := func(v float64) *big.Int { return new(big.Int).SetUint64(math.Float64bits(v)) }
	for _, x := range special {
		for _, y := range special {
			for _, z := range special {
				result, _ := formatOf(ir.Double).fma(bits(x), bits(y), bits(z), toNearest)
				if got, want := math.Float64frombits(result.Uint64()), math.FMA(x, y, z); result.Cmp(bits(want)) != 0 && (!math.IsNaN(got) || !math.IsNaN(want)) {
					t.Errorf("fma(%v, %v, %v) = %v; want %v", x, y, z, got, want)
				}
			}
		}
	}
}
