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

// choose tunes the first region of a kernel, and hands the choice, which may be nil, to check.
func choose(t *testing.T, name string, options tune.Options, check func(*presburger.Engine, *scop.Scop, *tune.Choice)) {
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
	s := functions[0].Regions[0].Scop
	options.Machine = cmp.Or(options.Machine, cost.Target{}.Machine())
	if err := presburger.Run(t.Context(), pipeline.DefaultBudget, func(e *presburger.Engine) {
		choice, _ := tune.Choose(e, s, options)
		check(e, s, choice)
	}); err != nil {
		t.Fatal(err)
	}
}

func TestTransformations(t *testing.T) {
	for name, want := range map[string]string{
		"matmul_flat":            "in registers while k runs",
		"lu_right_looking":       "in registers while k runs",
		"cholesky_columns":       "packed cache tiles",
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
			choose(t, name, tune.Options{Machine: cost.Target{Features: "+avx"}.Machine()}, func(e *presburger.Engine, s *scop.Scop, c *tune.Choice) {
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

func TestANestWithoutAGainIsDeclined(t *testing.T) {
	choose(t, "unrolled_axpy", tune.Options{}, func(e *presburger.Engine, s *scop.Scop, _ *tune.Choice) {
		if c, why := tune.Choose(e, s, tune.Options{Machine: cost.Target{}.Machine()}); c != nil || why.Kind != tune.NoGain {
			t.Errorf("got %+v, %+v", c, why)
		}
	})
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
		choose(t, c.kernel, tune.Options{Machine: cost.Target{Features: c.features}.Machine()}, func(e *presburger.Engine, s *scop.Scop, choice *tune.Choice) {
			loops, err := loopgen.Generate(e, s, choice.Tree)
			if got := strings.Join(unrolled(loops, false), " "); err != nil || got != c.want {
				t.Errorf("%s with %q: trip counts %s, %v; want %s", c.kernel, c.features, got, err, c.want)
			}
		})
	}
}

func TestSumsAreReorderedOnlyOnRequest(t *testing.T) {
	for _, reassociate := range []bool{false, true} {
		choose(t, "dot_sub", tune.Options{Reassociate: reassociate}, func(_ *presburger.Engine, _ *scop.Scop, c *tune.Choice) {
			if (c != nil) != reassociate {
				t.Errorf("reassociate %v: %+v", reassociate, c)
			}
		})
	}
}

func TestSmallSizesAreNotWorthwhile(t *testing.T) {
	choose(t, "matmul_flat", tune.Options{}, func(e *presburger.Engine, _ *scop.Scop, c *tune.Choice) {
		for size, want := range map[int64]bool{4: false, 500: true} {
			n := presburger.NewInt(size)
			if got := e.Contains(*c.Worthwhile, presburger.Point{Params: map[string]presburger.Int{"n": n, "m": n, "p": n}}); got != want {
				t.Errorf("worthwhile at %d: %v", size, got)
			}
		}
	})
}
