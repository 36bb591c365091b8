package regression

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/polyloop/polyloop/internal/pipeline"
	"github.com/polyloop/polyloop/internal/verify"
)

// laneShapes have an outer loop that may become lanes. UPDATE mixes x and y into s.
var laneShapes = []string{
	`for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) {
		S s = @{0|c[i][j]|j};
		for (int k = 0; k < n; k++) { T x = a[i][k], y = @{b[k][j]|b[k][j]|b[j][k]|b[k][n - 1 - j]}; UPDATE }
		@{c[i][j] = s|c[i][j] += s|if (s & 1) c[i][j] = s};
	}`,
	`for (int j = 0; j < n; j++) {
		S s = 1, seen = 0;
		for (int k = 0; k < n; k++) { T x = @{a[j][k]|a[k][j]}, y = b[0][k]; UPDATE @{|seen += s;|if (s > seen) seen = k;|c[k][j] = s;} }
		w[j] = s + seen;
	}`,
	`S s = 3;
	for (int j = 0; j < n; j++) for (int i = 0; i < n; i++) { T x = a[i][j], y = @{b[i][j]|b[0][j]}; UPDATE }
	w[0] = s;`,
	`for (@{int i = 0; i < n; i++|int i = n - 1; i >= 0; i--}) {
		for (int j = 0; j < n; j++) w[j] = @{0|i};
		for (int k = 0; k < n; k++) for (int j = 0; j < n; j++) { S s = w[j]; T x = a[i][k], y = b[k][j]; UPDATE w[j] = s; }
		for (int j = 0; j < n; j++) c[i][j] = w[j];
	}`,
}

func randomLanes(seed int) string {
	const update = "@{||if (x & 1)|if (x > y)|if (j > 1 && (y & 2))} " +
		"@{s += (S)x * y|s -= x ^ y|s = (S)y > s ? y : s|s ^= y ? (S)x / (S)y : 3|s += x > y ? (S)x - y : (S)y - x|s += b[1 % n][(x & 1) % n]};"
	return withChoices(seed, "typedef @{unsigned char|signed char|short|unsigned} T;\ntypedef @{unsigned|unsigned long} S;\n"+
		"void nest(int n, T a[restrict n][n], T b[restrict n][n], S c[restrict n][n], S w[restrict n]) {\n"+
		strings.Replace(laneShapes[seed%len(laneShapes)], "UPDATE", update, 1)+"\n}\n")
}

func TestRewrittenRandomLanesLeaveTheSameMemory(t *testing.T) {
	runs := []map[string]int64{{"n": 1}, {"n": 5}, {"n": 18}}
	var ran, masked int
	for seed := range *nests / 15 {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			source := randomLanes(seed)
			text := compiled(t, source, true)
			ran++
			if result, _ := optimized(t, text, pipeline.OptimizeOptions{Always: true}); bytes.Contains(result, []byte("@llvm.masked.")) {
				masked++
			}
			if compareRewrites(t, text, verify.Options{Runs: runs}, 0); t.Failed() {
				t.Log("\n" + source)
			}
		})
	}
	t.Logf("%d of %d nests run under masks", masked, ran)
	if ran >= 16 && masked == 0 {
		t.Error("the nests exercise too little")
	}
}
