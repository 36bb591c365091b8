package interp

import (
	"math"
	"math/big"
	"slices"

	"github.com/polyloop/polyloop/ir"
)

// floatBinary works in double. That has over twice the digits of float, so
// rounding again gives the correctly rounded float (Figueroa, 1995).
func floatBinary(op ir.Op, x, y Value) Value {
	switch a, b := x.Float64(), y.Float64(); op {
	case ir.OpFAdd:
		return Float(x.Type, a+b)
	case ir.OpFSub:
		return Float(x.Type, a-b)
	case ir.OpFMul:
		return Float(x.Type, a*b)
	case ir.OpFDiv:
		return Float(x.Type, a/b)
	default:
		return Float(x.Type, math.Mod(a, b))
	}
}

// excluded reports whether nnan or ninf makes poison of an operation that meets these values.
func excluded(flags ir.Flags, values ...Value) bool {
	return flags&(ir.NNaN|ir.NInf) != 0 && slices.ContainsFunc(values, func(v Value) bool {
		return v.Type.IsFloat() && (flags.Has(ir.NNaN) && math.IsNaN(v.Float64()) || flags.Has(ir.NInf) && math.IsInf(v.Float64(), 0))
	})
}

func floatCompare(p ir.Predicate, x, y Value) Value {
	outcome := ir.Predicate(8)
	switch a, b := x.Float64(), y.Float64(); {
	case a == b:
		outcome = 1
	case a > b:
		outcome = 2
	case a < b:
		outcome = 4
	}
	return boolean((p-ir.FFalse)&outcome != 0)
}

func finite(x float64) bool { return !math.IsNaN(x) && !math.IsInf(x, 0) }

// rounded returns x rounded once to t.
func rounded(t *ir.Type, x *big.Float) Value {
	if t == ir.Float {
		single, _ := x.Float32()
		return Float(t, float64(single))
	}
	double, _ := x.Float64()
	return Float(t, double)
}

// fused returns x·y + z with one rounding.
func fused(x, y, z Value) Value {
	a, b, c := x.Float64(), y.Float64(), z.Float64()
	r := math.FMA(a, b, c)
	if x.Type == ir.Double || !finite(r) || r == 0 {
		return Float(x.Type, r)
	}
	const exactBits = 1024 // spans a product of two floats and a third
	sum := new(big.Float).SetPrec(exactBits)
	return rounded(x.Type, sum.Add(big.NewFloat(a*b), big.NewFloat(c)))
}

func floatToInt(x float64, t *ir.Type, signed bool) Value {
	if !finite(x) {
		return Poison(t)
	}
	n, _ := big.NewFloat(x).Int(nil)
	if !fits(n, t.Bits, signed) {
		return Poison(t)
	}
	return BigInt(t, n)
}

// The functions of C's library, by the name of the version for double. Those
// that IEEE 754 does not fix may differ from a C library's in the last digit.
var (
	unaryMath = map[string]func(float64) float64{
		"acos": math.Acos, "acosh": math.Acosh, "asin": math.Asin, "asinh": math.Asinh, "atan": math.Atan, "atanh": math.Atanh,
		"cbrt": math.Cbrt, "ceil": math.Ceil, "cos": math.Cos, "cosh": math.Cosh, "erf": math.Erf, "erfc": math.Erfc,
		"exp": math.Exp, "exp2": math.Exp2, "expm1": math.Expm1, "fabs": math.Abs, "floor": math.Floor, "log": math.Log,
		"log10": math.Log10, "log1p": math.Log1p, "log2": math.Log2, "logb": math.Logb, "nearbyint": math.RoundToEven,
		"rint": math.RoundToEven, "round": math.Round, "roundeven": math.RoundToEven, "sin": math.Sin, "sinh": math.Sinh,
		"sqrt": math.Sqrt, "tan": math.Tan, "tanh": math.Tanh, "tgamma": math.Gamma, "trunc": math.Trunc,
		"exp10": func(x float64) float64 { return math.Pow(10, x) },
	}
	binaryMath = map[string]func(x, y float64) float64{
		"atan2": math.Atan2, "copysign": math.Copysign, "fdim": math.Dim, "fmod": math.Mod, "hypot": math.Hypot,
		"pow": math.Pow, "powi": math.Pow, "remainder": math.Remainder, "ldexp": scale, "scalbn": scale,
		"minimum": least, "fmin": ignoringNaN(least), "minnum": ignoringNaN(least), "minimumnum": ignoringNaN(least),
		"maximum": greatest, "fmax": ignoringNaN(greatest), "maxnum": ignoringNaN(greatest), "maximumnum": ignoringNaN(greatest),
	}
	roundingMath = map[string]func(float64) float64{
		"lround": math.Round, "llround": math.Round, "lrint": math.RoundToEven, "llrint": math.RoundToEven,
	}
)

func least(x, y float64) float64    { return min(x, y) }
func greatest(x, y float64) float64 { return max(x, y) }
func scale(x, n float64) float64    { return math.Ldexp(x, int(n)) }

func ignoringNaN(f func(x, y float64) float64) func(x, y float64) float64 {
	return func(x, y float64) float64 {
		switch {
		case math.IsNaN(x):
			return y
		case math.IsNaN(y):
			return x
		}
		return f(x, y)
	}
}

// mathematical applies a function of libm, or the intrinsic of the same name.
func mathematical(name string, t *ir.Type, args []Value) (Value, bool) {
	if len(args) == 0 || !args[0].Type.IsFloat() {
		return Value{}, false
	}
	switch x := args[0]; {
	case len(args) == 1 && name == "arithmetic.fence":
		return x, true
	case len(args) == 1 && roundingMath[name] != nil && t.IsInt():
		return freeze(floatToInt(roundingMath[name](x.Float64()), t, true)), true
	case len(args) == 1 && unaryMath[name] != nil:
		return Float(t, unaryMath[name](x.Float64())), true
	case len(args) == 2 && binaryMath[name] != nil && args[1].Type.IsInt():
		return Float(t, binaryMath[name](x.Float64(), float64(args[1].Int64()))), true
	case len(args) == 2 && binaryMath[name] != nil:
		return Float(t, binaryMath[name](x.Float64(), args[1].Float64())), true
	case len(args) == 3 && name == "fma":
		return fused(x, args[1], args[2]), true
	case len(args) == 3 && name == "fmuladd":
		return floatBinary(ir.OpFAdd, floatBinary(ir.OpFMul, x, args[1]), args[2]), true
	}
	return Value{}, false
}
