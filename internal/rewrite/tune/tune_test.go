package tune_test

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"github.com/polyloop/polyloop/internal/corpus"
	"github.com/polyloop/polyloop/internal/cost"
	"github.com/polyloop/polyloop/internal/pipeline"
	"github.com/polyloop/polyloop/internal/report/words"
	"github.com/polyloop/polyloop/internal/rewrite/outcome"
	"github.com/polyloop/polyloop/internal/rewrite/tune"
	"github.com/polyloop/polyloop/polyhedral/loopgen"
	"github.com/polyloop/polyloop/polyhedral/schedule"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// choose tunes the first region of a kernel, and hands the choice or the decline to check.
func choose(t *testing.T, name string, options tune.Options, check func(*presburger.Engine, *scop.Scop, *tune.Choice, *tune.Decline)) {
	t.Helper()
	kernels := corpus.Kernels()
	m, err := pipeline.Read(name, kernels[slices.IndexFunc(kernels, func(k corpus.Kernel) bool { return k.Name == name })].IR(corpus.O0))
	if err != nil {
		t.Fatal(err)
	}
	functions, err := pipeline.Analyze(t.Context(), pipeline.Options{}, m)
	if err != nil {
		t.Fatal(err)
	}
	region := functions[0].Regions[0]
	options.Machine = cmp.Or(options.Machine, cost.Target{}.Machine())
	if err := presburger.Run(t.Context(), pipeline.DefaultBudget, func(e *presburger.Engine) {
		choice, why, err := tune.Choose(e, region, options)
		if err != nil {
			t.Fatal(err)
		}
		check(e, region.Scop, choice, why)
	}); err != nil {
		t.Fatal(err)
	}
}

func TestTransformations(t *testing.T) {
	for name, want := range map[string]string{
		"matmul_flat":            "in registers while k runs",
		"lu_right_looking":       "in registers while k runs",
		"cholesky_columns":       "finished block by block",
		"pairwise_distances":     "packed cache tiles",
		"tensor_contract":        "in registers while l runs",
		"cannon_product":         "in registers while t + i + j runs",
		"jacobi_volume":          "tiles in time",
		"double_buffer_line":     "tiles in time",
		"transpose_flat":         "tiles for a transposition",
		"gauss_seidel_symmetric": "side by side",
		"orthonormalise_rows":    "side by side",
		"recursive_filter":       "c innermost",
		"position_histogram":     "unrolled by its period of 8",
		"torus_diffusion":        "with i folded in the middle",
		"mirrored_filter":        "the edges of i apart",
		"ring_difference":        "split where its subscripts wrap",
	} {
		t.Run(name, func(t *testing.T) {
			choose(t, name, tune.Options{Machine: cost.Target{Features: "+avx"}.Machine()}, func(e *presburger.Engine, s *scop.Scop, c *tune.Choice, _ *tune.Decline) {
				if c == nil {
					t.Fatal("it is left alone")
				}
				if notes := strings.Join(words.Outcome(outcome.Tuned{Gains: c.Gains}), "; "); !strings.Contains(notes, want) {
					t.Errorf("got %s; want %q", notes, want)
				}
				if _, v := schedule.Check(e, s, c.Tree); v != nil {
					t.Errorf("the order is not legal: %+v", v)
				}
			})
		})
	}
}

func TestNestsWithoutAGainAreDeclined(t *testing.T) {
	for name, want := range map[string]tune.DeclineKind{"unrolled_axpy": tune.AtItsBound, "softmax_rows": tune.AtItsBound, "dot_sub": tune.AtItsBound} {
		choose(t, name, tune.Options{}, func(_ *presburger.Engine, _ *scop.Scop, c *tune.Choice, why *tune.Decline) {
			if c != nil || why.Kind != want {
				t.Errorf("%s: got %+v, %+v", name, c, why)
			}
		})
	}
}

// unrolled returns the trip counts of the loops under the marks that ask for unrolling.
func unrolled(nodes []loopgen.Node, marked bool) (trips []string) {
	for _, node := range nodes {
		switch n := node.(type) {
		case *loopgen.For:
			if marked {
				trips = append(trips, n.Upper[0][0].Sub(n.Lower[0][0]).Plus(int64(len(n.Lower)*len(n.Upper))).String())
			}
			trips = append(trips, unrolled(n.Body, marked)...)
		case *loopgen.If:
			trips = slices.Concat(trips, unrolled(n.Then, marked), unrolled(n.Else, marked))
		case *loopgen.Mark:
			trips = append(trips, unrolled(n.Body, marked || n.Label == scop.UnrollMark)...)
		}
	}
	return trips
}

func TestUnrolledLoopsHaveConstantTripCounts(t *testing.T) {
	for _, c := range []struct{ kernel, features, want string }{
		{"matmul_flat", "+sse2,+avx", "3"},
		{"matmul_flat", "+avx512vl,+fma", "6"},
		{"gauss_seidel_symmetric", "", "8 8"},
	} {
		choose(t, c.kernel, tune.Options{Machine: cost.Target{Features: c.features}.Machine()}, func(e *presburger.Engine, s *scop.Scop, choice *tune.Choice, _ *tune.Decline) {
			loops, err := loopgen.Generate(e, s, choice.Tree)
			if got := strings.Join(unrolled(loops, false), " "); err != nil || got != c.want {
				t.Errorf("%s with %q: trip counts %s, %v; want %s", c.kernel, c.features, got, err, c.want)
			}
		})
	}
}

func TestSumsAreReorderedOnlyOnRequest(t *testing.T) {
	for _, reassociate := range []bool{false, true} {
		choose(t, "dot_sub", tune.Options{Reassociate: reassociate}, func(_ *presburger.Engine, _ *scop.Scop, c *tune.Choice, _ *tune.Decline) {
			if (c != nil) != reassociate {
				t.Errorf("reassociate %v: %+v", reassociate, c)
			}
		})
	}
}

func TestEachTripCountEntersTheTest(t *testing.T) {
	machine := cost.Target{Features: "+avx,+avx2,+fma"}.Machine()
	choose(t, "matmul_scaled", tune.Options{Machine: machine}, func(e *presburger.Engine, _ *scop.Scop, c *tune.Choice, _ *tune.Decline) {
		for sizes, want := range map[[3]int64]bool{{4, 4, 4}: false, {1, 4000, 4000}: false, {4000, 4000, 1}: false, {500, 500, 500}: true} {
			at := presburger.Point{Params: map[string]presburger.Int{}}
			for i, name := range []string{"n", "m", "p"} {
				at.Params[name] = presburger.NewInt(sizes[i])
			}
			if got := e.Contains(*c.Worthwhile, at); got != want {
				t.Errorf("worthwhile at %v: %v", sizes, got)
			}
		}
	})
}

func TestAShortLoopGetsAVersionOfItsOwn(t *testing.T) {
	machine := cost.Target{Features: "+avx,+avx2,+fma,+avx512f,+avx512vl,+avx512bw"}.Machine()
	choose(t, "matmul_flat", tune.Options{Machine: machine}, func(e *presburger.Engine, s *scop.Scop, c *tune.Choice, _ *tune.Decline) {
		test, ok := c.Loops[0].(*loopgen.If)
		if c.Versions == 0 || !ok || len(test.Then) == 0 || len(test.Else) == 0 {
			t.Fatalf("%d versions in\n%s", c.Versions, loopgen.Text(c.Loops))
		}
		if _, v := schedule.Check(e, s, c.Tree); v != nil {
			t.Errorf("the joined order is not legal: %+v", v)
		}
	})
}
