package regression

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/polyloop/polyloop/internal/corpus"
	"github.com/polyloop/polyloop/internal/pipeline"
	"github.com/polyloop/polyloop/internal/report/words"
	"github.com/polyloop/polyloop/internal/verify"
)

// tableShapes are factorisations, solves, path problems and passes over a matrix. Each
// @{x|y} is a random choice, and most choices after the first break what the shape relies on.
var tableShapes = []string{
	`for (int j = 0; j < n; j++) for (int i = 0; i < n; i++) {
		T s = @{a[i][j]|0|a[i][j]|a[j][i]};
		for (int k = 0; k < @{(i < j ? i : j)|(i < j ? i : j)|i|j|(i < j ? i : j) + 1}; k++) s -= a[i][k] * @{a[k][j]|a[j][k]|b[k][j]};
		a[i][j] = @{s|a[i][j] - s|i > j ? s * a[j][j] : s};
	}`,
	`for (int k = 0; k < n; k++) for (int i = k + 1; i < n; i++) {
		T f = a[i][k] - a[k][k];
		@{a[i][k] = f;|a[i][k] = f;|b[i][k] = f;|}
		for (int j = k + @{1|1|0}; j @{< n|<= i}; j++) a[i][j] -= f * @{a[k][j]|a[j][k]};
	}`,
	`for (int i = 0; i < n; i++) {
		for (int j = 0; j < i; j++) { for (int k = 0; k < j; k++) a[i][j] -= a[i][k] * @{a[k][j]|b[k][j]}; a[i][j] -= a[j][j]; }
		for (int j = i; j < n; j++) for (int k = 0; k < i; k++) @{a|a|b}[i][j] -= a[i][k] * a[k][j];
	}`,
	`for (int j = 0; j < n; j++) for (int i = n - 1; i >= 0; i--) {
		T s = b[i][j];
		for (@{int k = i + 1; k < n; k++|int k = n - 1; k > i; k--|int k = 0; k < i; k++}) s -= a[i][k] * b[k][j];
		b[i][j] = s - a[i][i];
	}`,
	`for (int l = 1; l < n; l++) for (int i = 0; i < n - l; i++) for (int k = i; k < i + l; k++) {
		T both = a[i][k] + a[k + @{1|1|0}][i + l] - b[i][i + l];
		@{if (both < a[i][i + l]) a[i][i + l] = both|a[i][i + l] = both < a[i][i + l] ? both : a[i][i + l]|a[i][i + l] -= both};
	}`,
	`for (int k = 0; k < n; k++) for (int i = 0; i < n; i++) {
		T f = a[i][k];
		for (int j = 0; j < n; j++) {
			T detour = @{f|f|a[i][k]} - @{a[k][j]|a[k][j]|a[j][k]};
			@{if (detour < a[i][j]) a[i][j] = detour|a[i][j] = a[i][j] < detour ? a[i][j] : detour|if (detour < a[i][j]) b[i][j] = detour};
		}
	}`,
	`for (int v = 0; v < @{1|n}; v++) for (int i = 0; i < n; i++) {
		T s = b[v][i];
		for (int j = 0; j < n; j++) { s += a[i][j] * @{b|b|c}[v][j]; c[v][j] += a[i][j] * @{b[v][i]|b[v][i]|s}; }
		@{b|c|d}[v][i] = s;
	}`,
	`for (int i = 0; i < n; i++) {
		T s = 0;
		for (int j = 0; j < n; j++) s += a[i][j] * @{b|b|c}[0][j];
		for (int j = 0; j < n; j++) c[0][j] += s * @{a[i][j]|a[i][j]|a[j][i]};
	}`,
	`for (int k = 0; k < n; k++) for (int j = k + 1; j < n; j++) {
		T s = 0;
		for (int i = 0; i < n; i++) s += a[i][k] * a[i][j];
		for (int i = 0; i < n; i++) a[i][j] -= s * a[i][@{k|k|j - 1}];
	}`,
	`for (int k = 0; k < n; k++) for (int i = k + 1; i < n; i++) {
		double s = 0;
		for (int j = 0; j < n; j++) s += (a[i][j] > a[k][j]) * 0.3;
		for (int j = 0; j < n; j++) a[i][j] -= (int)s * b[@{k|k|i - 1}][j];
	}`,
}

func randomTable(seed int) string {
	return withChoices(seed, "typedef @{unsigned|unsigned|double} T;\n"+
		"void nest(int n, T a[restrict n][n], T b[restrict n][n], T c[restrict n][n], T d[restrict n][n]) {\n"+
		tableShapes[seed%len(tableShapes)]+"\n}\n")
}

// withChoices replaces each @{x|y} of a template by one of its choices.
func withChoices(seed int, template string) string {
	random, parts := rand.New(rand.NewPCG(uint64(seed), 16)), strings.Split(template, "@{")
	for i, part := range parts[1:] {
		list, rest, _ := strings.Cut(part, "}")
		choices := strings.Split(list, "|")
		parts[i+1] = choices[random.IntN(len(choices))] + rest
	}
	return strings.Join(parts, "")
}

func TestRewrittenRandomTablesLeaveTheSameMemory(t *testing.T) {
	runs := []map[string]int64{{"n": 1}, {"n": 5}, {"n": 21}}
	for seed := range *nests / 15 {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			source := randomTable(seed)
			if compareRewrites(t, compiled(t, source, true), verify.Options{Runs: runs}, 2, 0); t.Failed() {
				t.Log("\n" + source)
			}
		})
	}
}

func TestLinearAlgebraGetsItsTransformation(t *testing.T) {
	wanted := map[string]string{
		"crout_factor": "block by block", "lu_right_looking": "block by block", "cholesky_columns": "block by block", "interval_merge": "block by block",
		"shortest_paths": "stay in the cache", "matvec_two_sided": "a nest for each of 2 sums", "dual_product": "a nest for each of 2 sums",
		"gradient_step": "one pass over the matrix",
	}
	kernels := append(corpus.Kernels(), corpus.Timed()...)
	for name, want := range wanted {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			source := kernels[slices.IndexFunc(kernels, func(k corpus.Kernel) bool { return k.Name == name })].Source
			outcomes, err := pipeline.Optimize(t.Context(), pipeline.OptimizeOptions{}, readModule(t, compiled(t, source, true)))
			if err != nil {
				t.Fatal(err)
			}
			if notes := strings.Join(words.Outcome(outcomes[0].Note), "; "); !strings.Contains(notes, want) {
				t.Errorf("got %s; want %q", notes, want)
			}
		})
	}
}
