package fold_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/ir/fold"
	"github.com/polyloop/polyloop/ir/llvm"
)

// simplified returns the instructions of @f after folding, on one line.
func simplified(t *testing.T, text string, options fold.Options) string {
	t.Helper()
	m := parse(t, text)
	if _, err := fold.Simplify(m.Function("f"), options); err != nil {
		t.Fatal(err)
	}
	if err := ir.Check(m.Function("f")); err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	if err := llvm.Print(&out, m); err != nil {
		t.Fatal(err)
	}
	_, body, _ := strings.Cut(out.String()[strings.Index(out.String(), "define"):], "{\n")
	body, _, _ = strings.Cut(body, "\n}")
	return strings.Join(strings.Fields(body), " ")
}

func constrained(x, y, z, mode, exceptions string) string {
	return fmt.Sprintf(`declare double @llvm.experimental.constrained.fma.f64(double, double, double, metadata, metadata)
define double @f() strictfp {
  %%r = call double @llvm.experimental.constrained.fma.f64(double %s, double %s, double %s, metadata !"round.%s", metadata !"fpexcept.%s") strictfp
  ret double %%r
}`, x, y, z, mode, exceptions)
}

func TestConstrainedFMA(t *testing.T) {
	const tiny, infinity, signalling, stays = "0x3C00000000000000", "0x7FF0000000000000", "0x7FF0000000000001", "%r = call"
	for _, c := range []struct{ name, text, want string }{
		{"exact", constrained("2.0", "3.0", "4.0", "dynamic", "strict"), "ret double 1.000000e+01"},
		{"inexact and observed", constrained("1.0", "1.0", tiny, "tonearest", "strict"), stays},
		{"inexact and may trap", constrained("1.0", "1.0", tiny, "tonearest", "maytrap"), stays},
		{"inexact in an unknown mode", constrained("1.0", "1.0", tiny, "dynamic", "ignore"), stays},
		{"inexact upwards", constrained("1.0", "1.0", tiny, "upward", "ignore"), "ret double 0x3FF0000000000001"},
		{"a zero whose sign is the mode's", constrained("1.0", "1.0", "-1.0", "dynamic", "strict"), stays},
		{"a zero downwards", constrained("1.0", "1.0", "-1.0", "downward", "strict"), "ret double -0.000000e+00"},
		{"invalid", constrained(infinity, "0.0", "1.0", "tonearest", "strict"), stays},
		{"signalling NaN", constrained(signalling, "1.0", "1.0", "tonearest", "strict"), stays},
		{"overflow towards zero", constrained("1.0e308", "1.0e308", "0.0", "towardzero", "ignore"), "ret double 0x7FEFFFFFFFFFFFFF"},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got := simplified(t, c.text, checked(t)); !strings.HasPrefix(got, c.want) {
				t.Errorf("got %s; want %s", got, c.want)
			}
		})
	}
}

func TestAnEmbeddersRuleGetsItsTurn(t *testing.T) {
	copying := fold.Rule{Name: "copy", Fold: func(in *ir.Instr) ir.Value { return ir.BuilderBefore(in).Insert(in.Clone()) }}
	strict := fold.Rule{Name: "strict-fma", Fold: func(in *ir.Instr) ir.Value {
		if in.Op != ir.OpCall || in.Intrinsic() != "llvm.experimental.constrained.fma" {
			return nil
		}
		var x [3]float64
		for i := range x {
			x[i], _ = in.Args[i].(*ir.Const).Float64()
		}
		return ir.NewFloat(in.Type(), math.FMA(x[0], x[1], x[2]))
	}}
	text := constrained("1.0", "1.0", "0x3C00000000000000", "dynamic", "strict")
	if got := simplified(t, text, fold.Options{Rules: append(fold.Rules(), strict)}); got != "ret double 1.000000e+00" {
		t.Errorf("got %s", got)
	}
	const sum = "define i8 @f(i8 %x) {\n%r = add i8 %x, 0\nret i8 %r\n}"
	if got := simplified(t, sum, fold.Options{Rules: append([]fold.Rule{copying}, fold.Rules()...)}); got != "ret i8 %x" {
		t.Errorf("behind a rule that returns an equal copy: got %s", got)
	}
}

func TestARuleMayNotChangeAType(t *testing.T) {
	m := parse(t, "define i8 @f(i8 %x) {\n%r = add i8 %x, 1\nret i8 %r\n}")
	_, err := fold.Simplify(m.Function("f"), fold.Options{Rules: []fold.Rule{{Name: "widen", Fold: func(*ir.Instr) ir.Value { return ir.NewInt(ir.I32, 0) }}}})
	if err == nil || !strings.Contains(err.Error(), "i8") || !strings.Contains(err.Error(), "i32") || ir.Check(m.Function("f")) != nil {
		t.Errorf("got %v; want an error that names i8 and i32, and a valid function", err)
	}
}

func TestSimplify(t *testing.T) {
	const negate = "\n%v = bitcast i32 %s to float\n%n = fneg float %v\n"
	for _, c := range []struct{ name, result, body, want string }{
		{"what a fold leaves dead", "i32", "%l = load i32, ptr %p\n%m = mul i32 %l, 0\n%r = add i32 %x, %m", "ret i32 %x"},
		{"a volatile load", "i32", "%l = load volatile i32, ptr %p\n%r = and i32 %l, 0", "%l = load volatile i32, ptr %p ret i32 0"},
		{"wide constants", "i200", "%a = shl i200 1, 199\n%r = ashr exact i200 %a, 198", "ret i200 -2"},
		{"a comparison of floats", "i1", "%r = fcmp ult double 0x7FF8000000000000, 1.0", "ret i1 true"},
		{"negated constant arms", "float", "%s = select i1 %c, i32 1065353216, i32 0" + negate + "%r = fadd float %n, %v",
			"%s = select i1 %c, i32 1065353216, i32 0 %v = bitcast i32 %s to float %1 = select i1 %c, float -1.000000e+00, float -0.000000e+00 %r = fadd float %1, %v ret float %r"},
		{"a negated variable arm", "float", "%s = select i1 %c, i32 %x, i32 0" + negate + "%r = fadd float %n, %n",
			"%1 = bitcast i32 %x to float %2 = fneg float %1 %3 = select i1 %c, float %2, float -0.000000e+00 %r = fadd float %3, %3 ret float %r"},
	} {
		t.Run(c.name, func(t *testing.T) {
			text := fmt.Sprintf("define %s @f(i32 %%x, ptr %%p, i1 %%c) {\n%s\nret %[1]s %%r\n}", c.result, c.body)
			if got := simplified(t, text, checked(t)); got != c.want {
				t.Errorf("got  %s\nwant %s", got, c.want)
			}
		})
	}
}

func BenchmarkSimplify(b *testing.B) {
	for _, n := range []int{10_000, 100_000} {
		var text strings.Builder
		text.WriteString("define i32 @f(i32 %v0) {\n")
		for i := range n {
			fmt.Fprintf(&text, "%%z%d = lshr i32 %%v%[1]d, %%v%[1]d\n%%v%d = add i32 %%v%[1]d, %%z%[1]d\n", i, i+1)
		}
		fmt.Fprintf(&text, "ret i32 %%v%d\n}", n)
		b.Run(fmt.Sprint(2*n, "-instructions"), func(b *testing.B) {
			for b.Loop() {
				b.StopTimer()
				fn := parse(b, text.String()).Function("f")
				b.StartTimer()
				if _, err := fold.Simplify(fn, fold.Options{Rules: fold.Rules()}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
