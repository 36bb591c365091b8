package regression

import (
	"flag"
	"fmt"
	"os/exec"
	"strings"
	"sync"
	"testing"

	"github.com/polyloop/polyloop/internal/verify"
)

var (
	programs     = flag.Int("programs", 40, "the number of random C programs to verify")
	firstProgram = flag.Int("first-program", 0, "the seed of the first of them")
)

// compiled returns the IR of a C program, with or without the marks of lifetimes and types.
func compiled(t *testing.T, source string, marked bool) []byte {
	t.Helper()
	const compiler = "clang-22"
	if _, err := exec.LookPath(compiler); err != nil {
		t.Skip(compiler + " is not installed")
	}
	words := "--target=x86_64-linux-gnu -w -g -fno-discard-value-names -S -emit-llvm -x c - -o - -O0"
	if marked {
		words += " -O2 -Xclang -disable-llvm-passes"
	}
	var errors strings.Builder
	command := exec.CommandContext(t.Context(), compiler, strings.Fields(words)...)
	command.Stdin, command.Stderr = strings.NewReader(source), &errors
	text, err := command.Output()
	if err != nil {
		t.Fatalf("%v\n%s\n%s", err, &errors, source)
	}
	return text
}

func TestRandomProgramsAgreeWithTheirVerdicts(t *testing.T) {
	compiled(t, "", false) // skips without a compiler
	runs := []map[string]int64{{"n": 3, "m": 0}, {"n": 4, "m": 2}, {"n": 6, "m": 5}}
	for _, run := range runs {
		for _, other := range []string{"s.count", "total"} {
			run[other] = 2
		}
	}
	var sum verify.Result
	var lock sync.Mutex
	t.Run("seed", func(t *testing.T) {
		for seed := *firstProgram; seed < *firstProgram+*programs; seed++ {
			t.Run(fmt.Sprint(seed), func(t *testing.T) {
				t.Parallel()
				source := randomProgram(seed)
				r := verified(t, compiled(t, source, seed%4 > 0), verify.Options{Runs: runs, Steps: 50_000})
				if t.Failed() {
					t.Log("\n" + source)
				}
				lock.Lock()
				defer lock.Unlock()
				sum.Runs, sum.Verdicts, sum.Witnesses, sum.Calls = sum.Runs+1, sum.Verdicts+r.Verdicts, sum.Witnesses+r.Witnesses, sum.Calls+r.Calls
				sum.Private, sum.CopiedOut, sum.Conditions = sum.Private+r.Private, sum.CopiedOut+r.CopiedOut, sum.Conditions+r.Conditions
				sum.Untested = append(sum.Untested, r.Untested...)
			})
		}
	})
	t.Logf("%d programs: %d verdicts, %d witnesses, %d calls, %d private arrays, %d copies out, %d conditions on data; %d loops were not reached",
		sum.Runs, sum.Verdicts, sum.Witnesses, sum.Calls, sum.Private, sum.CopiedOut, sum.Conditions, len(sum.Untested))
	if sum.Runs >= 40 && (sum.Verdicts < sum.Runs/2 || min(sum.Witnesses, sum.Calls, sum.Private, sum.CopiedOut, sum.Conditions) == 0) {
		t.Error("the programs exercise too little")
	}
}
