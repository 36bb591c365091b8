package cost_test

import (
	"math"
	"slices"
	"testing"

	"github.com/polyloop/polyloop/internal/corpus"
	"github.com/polyloop/polyloop/internal/cost"
	"github.com/polyloop/polyloop/internal/pipeline"
	"github.com/polyloop/polyloop/polyhedral/loopgen"
	"github.com/polyloop/polyloop/polyhedral/schedule"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

var avx2 = cost.Target{Features: "+avx,+avx2,+fma"}.Machine()

type subject struct {
	*cost.Model
	e    *presburger.Engine
	scop *scop.Scop
}

// withModel hands the model of a kernel's first region to check.
func withModel(t *testing.T, name string, machine cost.Machine, check func(subject)) {
	t.Helper()
	kernels := corpus.Kernels()
	module, err := pipeline.Read(name, kernels[slices.IndexFunc(kernels, func(k corpus.Kernel) bool { return k.Name == name })].IR(corpus.O0))
	if err != nil {
		t.Fatal(err)
	}
	functions, err := pipeline.Analyze(t.Context(), pipeline.Options{}, module)
	if err != nil {
		t.Fatal(err)
	}
	region := functions[0].Regions[0]
	if err := presburger.Run(t.Context(), pipeline.DefaultBudget, func(e *presburger.Engine) {
		model, err := cost.NewModel(e, region, machine)
		if err != nil {
			t.Fatal(err)
		}
		check(subject{model, e, region.Scop})
	}); err != nil {
		t.Fatal(err)
	}
}

// all gives each parameter one value.
func (s subject) all(value int64) *cost.Shape {
	values := map[string]presburger.Int{}
	for _, p := range s.scop.Parameters {
		values[p.Name] = presburger.NewInt(value)
	}
	return s.ShapeAt(values)
}

// scheduled returns the program of the scheduler's order.
func (s subject) scheduled(t *testing.T, tileSize int64) *cost.Program {
	t.Helper()
	plan := schedule.Compute(s.e, s.scop, schedule.Options{TileSize: tileSize})
	nodes, err := loopgen.Generate(s.e, s.scop, plan.Tree)
	if err != nil {
		t.Fatal(err)
	}
	return s.Program(nodes, cost.Code{Homes: plan.Homes})
}

func TestMachinesFollowTheTarget(t *testing.T) {
	const avx512 = "+avx,+avx2,+fma,+avx512f,+avx512vl"
	for _, c := range []struct {
		target                               cost.Target
		widest, preferred, registers, second int64
	}{
		{cost.Target{CPU: "x86-64", Features: "+sse2"}, 16, 16, 16, 512 << 10},
		{cost.Target{CPU: "haswell", Features: "+avx,+avx2,+fma"}, 32, 32, 16, 512 << 10},
		{cost.Target{CPU: "icelake-server", Features: avx512}, 64, 32, 32, 1280 << 10},
		{cost.Target{CPU: "icelake-server", Features: avx512, PreferredBits: 128}, 16, 16, 32, 1280 << 10},
		{cost.Target{CPU: "znver5", Features: avx512}, 64, 64, 32, 1 << 20},
		{cost.Target{CPU: "neoverse-v2", Features: "+neon"}, 16, 16, 32, 1 << 20},
	} {
		m := c.target.Machine()
		if m.VectorBytes != c.widest || m.PreferredBytes != c.preferred || m.Registers != c.registers || m.Caches[1].Bytes != c.second {
			t.Errorf("%+v: got %+v", c.target, m)
		}
	}
}

func TestTheWalkCountsInstances(t *testing.T) {
	for _, name := range []string{"matmul_flat", "lu_right_looking", "cholesky_columns", "interval_merge", "red_black_stride", "symmetric_matmul"} {
		withModel(t, name, avx2, func(s subject) {
			at := s.all(48)
			st := slices.MaxFunc(s.scop.Statements, func(a, b *scop.Statement) int { return len(a.Loops) - len(b.Loops) })
			exact := 0.0
			if err := s.e.Points(s.e.FixParams(st.Domain, at.Parameters), func(presburger.Point) bool { exact++; return true }); err != nil {
				t.Fatal(err)
			}
			if got := s.Instances(at, st); math.Abs(got/exact-1) > 0.1 {
				t.Errorf("%s: %v instances, and the domain has %v", name, got, exact)
			}
		})
	}
}

func TestAnOrderedSumTakesItsLatency(t *testing.T) {
	withModel(t, "dot_sub", avx2, func(s subject) {
		const n = 1000
		if each := s.Source.Cycles(s.all(n)) / n; math.Abs(each-3*avx2.FloatLatency) > 1 { // three operations are on its chain
			t.Errorf("%v cycles for each term", each)
		}
	})
}

func TestTilesPayOnlyBeyondTheCache(t *testing.T) {
	withModel(t, "transpose_flat", avx2, func(s subject) {
		tiled := s.scheduled(t, 32)
		gain := func(n int64) float64 { return s.Source.Cycles(s.all(n)) / tiled.Cycles(s.all(n)) }
		if small, large := gain(40), gain(20_000); small > 1.3 || large < 2 {
			t.Errorf("tiles gain %.2f at 40, and %.2f at 20000", small, large)
		}
	})
}

func TestRowsBeatColumnsAndWideVectorsNarrowOnes(t *testing.T) {
	gain := func(machine cost.Machine) (gain float64) {
		withModel(t, "matmul_flat", machine, func(s subject) {
			at := s.all(40)
			gain = s.Source.Cycles(at) / s.scheduled(t, 1).Cycles(at)
			if bound := s.Bound(at); bound > s.scheduled(t, 1).Cycles(at) {
				t.Errorf("the bound of %v is above the time of an order", bound)
			}
		})
		return gain
	}
	if narrow, wide := gain(cost.Target{}.Machine()), gain(avx2); narrow < 1 || wide <= narrow {
		t.Errorf("the interchange gains %.2f with SSE2, and %.2f with AVX2", narrow, wide)
	}
}

func TestTheWorkDoesNotGrowWithTheSizes(t *testing.T) {
	withModel(t, "lu_right_looking", avx2, func(s subject) {
		tiled := s.scheduled(t, 32)
		work := func(n int64) int64 {
			before := s.e.Spent()
			tiled.Cycles(s.all(n))
			return s.e.Spent() - before
		}
		if small, large := work(1000), work(1_000_000_000); large > 2*small {
			t.Errorf("the work is %d at a thousand, and %d at a billion", small, large)
		}
	})
}

func TestSizesAreTheIndependentTripCounts(t *testing.T) {
	for name, want := range map[string]int{"matmul_flat": 3, "lu_right_looking": 1, "convolve_image": 3, "jacobi_volume": 4} {
		withModel(t, name, avx2, func(s subject) {
			if len(s.Sizes.Extents) != want || s.Sizes.At(s.Sizes.Usual) == nil || slices.Min(s.Sizes.Usual) < 32 {
				t.Errorf("%s: the extents are %v, at %v", name, s.Sizes.Extents, s.Sizes.Usual)
			}
		})
	}
}
