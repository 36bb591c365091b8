package pipeline

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/ir/llvm"
)

// What the reader accepts must not trip the steps after it.
func FuzzPipeline(f *testing.F) {
	seeds, _ := filepath.Glob("testdata/*.ll")
	for _, name := range seeds {
		text, err := os.ReadFile(name)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		const budget = 2_000_000
		m, err := Read("in.ll", text)
		if err != nil || slices.ContainsFunc(m.Functions(), func(fn *ir.Function) bool { return ir.Check(fn) != nil }) {
			return
		}
		outcomes, err := Optimize(t.Context(), OptimizeOptions{Always: true, Budget: budget, Jobs: 1}, m)
		if err != nil || slices.ContainsFunc(outcomes, func(o Outcome) bool { return o.Failed }) {
			t.Fatal(outcomes, err)
		}
		var printed bytes.Buffer
		if err := llvm.Print(&printed, m); err != nil {
			t.Fatal(err)
		}
		if _, err := Read("out.ll", printed.Bytes()); err != nil {
			t.Fatal(err)
		}
		m, _ = Read("in.ll", text)
		functions, err := Analyze(t.Context(), Options{Budget: budget, Dataflow: true, Jobs: 1}, m)
		if err != nil {
			t.Fatal(err)
		}
		for _, function := range functions {
			for _, r := range function.Refusals {
				if r.Code == InternalError {
					t.Fatal(r.Message)
				}
			}
		}
	})
}
