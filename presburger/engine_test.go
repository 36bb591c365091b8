package presburger

import (
	"context"
	"errors"
	"math"
	"math/big"
	"sync"
	"testing"
)

func TestAllowances(t *testing.T) {
	var inner, middle error
	reached := false
	err := Run(context.Background(), 1000, func(e *Engine) {
		inner = e.Try(10, func() { e.Spend(11) })
		middle = e.Try(100, func() {
			_ = e.Try(500, func() { e.Spend(200) })
			reached = true
		})
		_ = e.Try(0, func() { e.Spend(math.MaxInt64) })
		reached = true
	})
	if !errors.Is(inner, ErrBudget) || !errors.Is(middle, ErrBudget) || !errors.Is(err, ErrBudget) || reached {
		t.Errorf("errors %v, %v, %v; went on after an outer allowance ran out: %v", inner, middle, err, reached)
	}
}

func TestEngineSurvivesExhaustion(t *testing.T) {
	for _, w := range operations() {
		run(t, func(e *Engine) {
			for budget := int64(1); e.Try(budget, func() { w.run(e) }) != nil; budget += 7 {
				if !w.run(e) {
					t.Fatalf("%s is wrong after running out at %d", w.name, budget)
				}
			}
		})
	}
}

func TestCancellation(t *testing.T) {
	ctx, cancel := context.WithCancel(context.Background())
	line := must(ParseSet("{ [i] : 0 <= i < 2^80 }"))
	err := Run(ctx, 0, func(e *Engine) {
		_ = e.Try(0, func() { _ = e.Points(line, func(Point) bool { cancel(); return true }) })
	})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestOtherPanicsPassOn(t *testing.T) {
	defer func() {
		if cause := recover(); cause != "mine" {
			t.Errorf("recovered %v", cause)
		}
	}()
	_ = Run(context.Background(), 0, func(*Engine) { panic("mine") })
}

func TestUnbounded(t *testing.T) {
	run(t, func(e *Engine) {
		for _, text := range []string{"{ [i] }", "[n] -> { [i, j] : i >= n and j <= i }", "[n] -> { [i] : (i + floor(i/3)) mod 5 < 2 and i < n }"} {
			s := must(ParseSet(text))
			if _, err := e.LexMin(s); !errors.Is(err, ErrUnbounded) {
				t.Errorf("LexMin of %s: %v", text, err)
			}
			if err := e.Points(s, nil); !errors.Is(err, ErrUnbounded) {
				t.Errorf("Points of %s: %v", text, err)
			}
		}
	})
}

// Thin, unbounded sets are where rounding and plain branching fail.
func TestSampleOfSlivers(t *testing.T) {
	forAll(t, func(c trial) {
		inside := Point{Coordinates: make([]Int, 4)}
		for i := range inside.Coordinates {
			inside.Coordinates[i] = c.origin.Add(NewInt(c.Int64N(2000)))
		}
		var cs []Constraint
		for k := range 3 + c.IntN(2) {
			var x Expr
			for v := range inside.Coordinates {
				x = x.Add(Var(v).Scale(NewInt(c.Int64N(200) - 100)))
			}
			x = x.Sub(ConstInt(x.Eval(inside.Coordinates, nil)))
			if cs = append(cs, GE(x, Const(-c.Int64N(3)))); k < 3 {
				cs = append(cs, LE(x, Const(c.Int64N(3))))
			}
		}
		if p, ok := c.Sample(NewSet(tuple(4), cs...)); !ok || !satisfies(p, cs) {
			c.Errorf("Sample of %v = %v, %v", cs, p, ok)
		}
	})
}

func TestValuesAreShared(t *testing.T) {
	var group sync.WaitGroup
	workloads := operations()
	for range 4 {
		group.Go(func() {
			_ = Run(context.Background(), 0, func(e *Engine) {
				if !all(workloads, func(w workload) bool { return w.run(e) }) {
					t.Error("wrong answer")
				}
			})
		})
	}
	group.Wait()
}

// TestArithmetic holds Int, and the engine's words, against math/big around each boundary.
func TestArithmetic(t *testing.T) {
	var values []Int
	for _, bits := range []int{0, 2, 30, 31, 32, 60, 61, 62, 63, 64, 130} {
		for _, shift := range []int64{-1, 0, 1} {
			v := Pow2(bits).Add(NewInt(shift))
			values = append(values, v, v.Neg())
		}
	}
	f := newFrame(borrow())
	for _, a := range values {
		for _, b := range values {
			x, y, u, v := a.Big(), b.Big(), f.word(a), f.word(b)
			check := func(operation string, want *big.Int, got ...Int) {
				if !all(got, func(g Int) bool { _, fits := g.Int64(); return g.Big().Cmp(want) == 0 && fits == want.IsInt64() }) {
					t.Errorf("%v %s %v = %v, want %v", a, operation, b, got, want)
				}
			}
			check("+", new(big.Int).Add(x, y), a.Add(b), f.int(f.w.Add(u, v)))
			check("-", new(big.Int).Sub(x, y), a.Sub(b), f.int(f.w.Dot(1, u, -1, v)))
			check("*", new(big.Int).Mul(x, y), a.Mul(b), f.int(f.w.Mul(u, v)))
			check("gcd", new(big.Int).GCD(nil, nil, x, y), a.GCD(b), f.int(f.w.GCD(u, v)))
			check("cmp", big.NewInt(int64(x.Cmp(y))), NewInt(int64(a.Cmp(b))), NewInt(int64(f.w.Cmp(u, v))), NewInt(int64(f.w.CmpProducts(u, 3, 3, v))))
			if b.Sign() > 0 {
				check("/", new(big.Int).Div(x, y), a.FloorDiv(b), a.Neg().FloorDiv(b.Neg()), f.int(f.w.FloorDiv(u, v)))
				check("mod", new(big.Int).Mod(x, y), a.Mod(b), f.int(f.w.Mod(u, v)))
			}
		}
	}
}

func TestExprIsCanonical(t *testing.T) {
	i, n := Var(0), Param("n")
	for _, c := range []struct {
		x    Expr
		want string
	}{
		{n.Add(i).Add(i), "2i + n"},
		{n.Sub(i).Plus(-1), "n - i - 1"},
		{i.Scale(NewInt(2)).Plus(1).FloorDiv(NewInt(8)), "floor(i/4)"},
		{i.Scale(NewInt(3)).Plus(4).FloorDiv(NewInt(2)), "i + floor(i/2) + 2"},
		{i.FloorDiv(NewInt(2)).FloorDiv(NewInt(3)), "floor(i/6)"},
		{i.Scale(NewInt(4)).Plus(7).Mod(NewInt(4)), "3"},
		{i.Mod(NewInt(2)).Substitute([]Expr{n.Plus(3)}), "(n + 1) mod 2"},
		{n.FloorDiv(NewInt(2)).SubstituteParams(map[string]Expr{"n": i.Add(i)}), "i"},
	} {
		if got := c.x.Format([]string{"i"}); got != c.want {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
}
