package presburger

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// A workload is an operation, which reports whether its answer is the expected one.
type workload struct {
	name string
	run  func(*Engine) bool
}

const nestText = "[steps, n] -> { S[t, i, j] : 0 <= t < steps and 0 < i < n - 1 and i <= j < n }"

func operations() []workload {
	nest := must(ParseSet(nestText))
	band := must(ParseSet("[n] -> { S[t, i, j] : t <= i + j <= n and j >= 2 }"))
	even := must(ParseSet("{ S[t, i, j] : (t + i) mod 2 = 0 }"))
	types32 := must(ParseSet("[steps, n] -> { S[t, i, j] : -2^31 <= steps, n, t, i, j < 2^31 }"))
	types64 := must(ParseSet("[steps, n] -> { S[t, i, j] : -2^63 <= steps, n, t, i, j < 2^63 }"))
	peeled := must(ParseSet("[n] -> { [i, j] : i = 0 and 0 <= j < n; [i, j] : 0 < i < n and 0 <= j < n }"))
	write := must(ParseMap("[steps, n] -> { S[t, i, j] -> A[(t + 1) mod 2, i, j] : 0 <= t < steps and 0 < i, j < n }"))
	read := must(ParseMap("[steps, n] -> { S[t, i, j] -> A[t mod 2, i - 1, j] : 0 <= t < steps and 0 < i, j < n }"))
	order := must(ParseMap("{ S[t, i, j] -> [t, i, j] }"))
	var sources Map
	_ = Run(context.Background(), 0, func(e *Engine) {
		sources = e.IntersectMaps(e.Compose(read, write.Inverse()), e.LexLess(order, order).Inverse())
	})
	swap := []Expr{Var(0), Var(2), Var(1)}
	return []workload{
		{"Parse", func(*Engine) bool { return must(ParseSet(nestText)).NumConjuncts() == 1 }},
		{"String", func(*Engine) bool { return nest.String() == nestText }},
		{"IsEmpty", func(e *Engine) bool { return !e.IsEmpty(nest) }},
		{"Sample", func(e *Engine) bool { _, ok := e.Sample(nest); return ok }},
		{"Intersect", func(e *Engine) bool { return e.Intersect(nest, band).NumConjuncts() == 1 }},
		{"IntersectStride", func(e *Engine) bool { return e.Intersect(nest, even).NumConjuncts() == 1 }},
		{"Subtract", func(e *Engine) bool { return e.Subtract(nest, band).NumConjuncts() == 3 }},
		{"IsSubset", func(e *Engine) bool { return !e.IsSubset(nest, band) }},
		{"ProjectOut", func(e *Engine) bool { return e.ProjectOut(nest, 1, 1).NumConjuncts() == 1 }},
		{"Preimage", func(e *Engine) bool { return e.Preimage(nest, nest.tuple, swap).NumConjuncts() == 1 }},
		{"Coalesce", func(e *Engine) bool { return e.Coalesce(peeled).NumConjuncts() == 1 }},
		{"Gist", func(e *Engine) bool { return e.Gist(band, nest).NumConjuncts() == 1 }},
		{"Hull", func(e *Engine) bool { return e.Hull(peeled).NumConjuncts() == 1 }},
		{"AffineHull", func(e *Engine) bool { return e.AffineHull(nest).IsObviouslyUniverse() }},
		{"Bounds", func(e *Engine) bool { r, _ := e.Bounds(nest, Var(2)); return r.Min.is(1) }},
		{"Simplify32BitRanges", func(e *Engine) bool { return e.Simplify(e.Intersect(nest, types32)).NumConjuncts() == 1 }},
		{"Simplify64BitRanges", func(e *Engine) bool { return e.Simplify(e.Intersect(nest, types64)).NumConjuncts() == 1 }},
		{"Compose", func(e *Engine) bool { return e.Compose(write, read.Inverse()).NumConjuncts() == 1 }},
		{"Deltas", func(e *Engine) bool { return e.Deltas(sources).NumConjuncts() == 1 }},
		{"LexLess", func(e *Engine) bool { return e.LexLess(order, order).NumConjuncts() == 3 }},
		{"LastWriter", func(e *Engine) bool { return must(e.LexMaxMap(sources)).NumConjuncts() == 1 }},
	}
}

func hardCases() []workload {
	return slices.Concat(deepNest(), primeSieve(), manyPieces(), schedulingProblem())
}

func deepNest() []workload {
	const depth = 32
	var cs []Constraint
	var dims []Expr
	for k := range depth {
		cs = append(cs, GE(Var(k), Param(fmt.Sprint("lo", k))), LT(Var(k), Param(fmt.Sprint("hi", k))))
		dims = append(dims, Var(k))
	}
	nest, identity := NewSet(tuple(depth), cs...), Graph(tuple(depth), tuple(depth), dims...)
	return []workload{{"32Dims64Params", func(e *Engine) bool {
		order := e.IntersectDomain(identity, nest)
		return e.CoalesceMap(e.LexLess(order, order)).NumConjuncts() == depth && must(e.LexMax(nest)).NumConjuncts() == 1
	}}}
}

func primeSieve() []workload {
	cs := []Constraint{GE(Var(0), Const(0)), LT(Var(0), Param("n"))}
	for _, p := range []int64{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59, 61, 67, 71, 73, 79, 83, 89} {
		cs = append(cs, GE(Var(0).Mod(NewInt(p)), Const(1)))
	}
	sieve := NewSet(tuple(1), cs...)
	pairs := func(e *Engine, c Constraint) Map {
		return e.IntersectRange(e.IntersectDomain(NewMap(tuple(1), tuple(1), c), sieve), sieve)
	}
	return []workload{
		{"24PrimesOrdered", func(e *Engine) bool { return !e.IsEmptyMap(pairs(e, LT(Var(0), Var(1)))) }},
		{"24PrimesAdjacent", func(e *Engine) bool { return e.IsEmptyMap(pairs(e, EQ(Var(0).Plus(1), Var(1)))) }},
		{"24PrimesTwins", func(e *Engine) bool { return !e.IsEmptyMap(pairs(e, EQ(Var(0).Plus(2), Var(1)))) }},
		{"24PrimesCoalesce", func(e *Engine) bool { return e.Coalesce(sieve).NumConjuncts() == 1 }},
		{"24PrimesGist", func(e *Engine) bool { return e.Gist(sieve, NewSet(tuple(1), cs[:2]...)).NumConjuncts() == 1 }},
		{"24PrimesDistance", func(e *Engine) bool {
			r, _ := e.Bounds(pairs(e, LT(Var(0), Var(1))).AsSet(), Var(1).Sub(Var(0)))
			return r.Min.is(2)
		}},
	}
}

func manyPieces() []workload {
	union := EmptySet(tuple(2))
	for k := range int64(32) {
		union = union.Union(NewSet(tuple(2), GE(Var(0), Const(5*k)), LE(Var(0), Const(5*k+2)), GE(Var(1), Const(k)), LT(Var(1), Param("n"))))
	}
	return []workload{{"32Pieces", func(e *Engine) bool {
		return e.IsEqual(e.Coalesce(e.Complement(e.Complement(union))), union) && !must(e.LexMax(union)).IsObviouslyEmpty()
	}}}
}

// schedulingProblem has the shape of Pluto's: sparse rows over non-negative unknowns, built around a known solution.
func schedulingProblem() []workload {
	const unknowns, rows = 60, 200
	random := rand.New(rand.NewPCG(1, 1))
	var cs []Constraint
	var solution []Int
	for v := range unknowns {
		cs, solution = append(cs, GE(Var(v), Const(0))), append(solution, NewInt(random.Int64N(3)))
	}
	for range rows {
		var x Expr
		for range 4 {
			x = x.Add(Var(random.IntN(unknowns)).Scale(NewInt([]int64{1, 1, 1, -1, -1, 2}[random.IntN(6)])))
		}
		cs = append(cs, GE(x, ConstInt(x.Eval(solution, nil)).Plus(-random.Int64N(4))))
	}
	problem := NewSet(tuple(unknowns), cs...)
	return []workload{{"LexMin60Unknowns", func(e *Engine) bool {
		p, ok := e.Sample(must(e.LexMin(problem)))
		return ok && satisfies(p, cs) && slices.CompareFunc(p.Coordinates, solution, Int.Cmp) <= 0
	}}}
}

// TestWorkloads checks the benchmarks' answers, and that none blows up.
func TestWorkloads(t *testing.T) {
	for _, w := range slices.Concat(operations(), hardCases()) {
		if err := Run(context.Background(), 30_000_000, func(e *Engine) {
			if !w.run(e) {
				t.Errorf("%s: wrong answer", w.name)
			}
		}); err != nil {
			t.Errorf("%s: %v", w.name, err)
		}
	}
}

// benchmark also reports the budget that an operation takes.
func benchmark(b *testing.B, workloads []workload) {
	for _, w := range workloads {
		b.Run(w.name, func(b *testing.B) {
			b.ReportAllocs()
			if err := Run(b.Context(), 0, func(e *Engine) {
				for b.Loop() {
					w.run(e)
				}
				b.ReportMetric(float64(e.Spent())/float64(b.N), "units/op")
			}); err != nil {
				b.Fatal(err)
			}
		})
	}
}

func BenchmarkOperation(b *testing.B) { benchmark(b, operations()) }

func BenchmarkHardCase(b *testing.B) { benchmark(b, hardCases()) }
