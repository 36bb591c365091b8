package regression

import (
	"slices"
	"testing"

	"github.com/polyloop/polyloop/internal/corpus"
	"github.com/polyloop/polyloop/internal/pipeline"
	"github.com/polyloop/polyloop/internal/program/convert"
	"github.com/polyloop/polyloop/internal/report"
	"github.com/polyloop/polyloop/internal/report/words"
	"github.com/polyloop/polyloop/internal/verify"
	"github.com/polyloop/polyloop/polyhedral/dependence"
	"github.com/polyloop/polyloop/scop"
)

// verified analyses the only function of a module, and fails the test if a run differs from its model.
func verified(t *testing.T, text []byte, options verify.Options) *verify.Result {
	t.Helper()
	module, err := pipeline.Read("kernel.ll", text)
	if err != nil {
		t.Fatal(err)
	}
	functions, err := pipeline.AnalyzeProgram(t.Context(), pipeline.Options{Dataflow: true}, module)
	if err != nil {
		t.Fatal(err)
	}
	f := functions[slices.IndexFunc(functions, func(f *pipeline.Function) bool { return f.IR.Linkage() == "external" })]
	for _, refusal := range f.Refusals {
		if refusal.Code() == convert.InternalError {
			t.Error(words.Refusal(refusal))
		}
	}
	result, err := verify.Function(t.Context(), f, options)
	if err != nil {
		t.Fatal(err)
	}
	if result.Mismatch != nil {
		t.Errorf("%s", report.Verification(result))
	}
	return result
}

func TestModelsAgreeWithRuns(t *testing.T) {
	for _, k := range corpus.Kernels() {
		for _, level := range []corpus.Level{corpus.O0, corpus.O2} {
			t.Run(string(level)+"/"+k.Group+"/"+k.Name, func(t *testing.T) {
				t.Parallel()
				result := verified(t, k.IR(level), verify.Options{Runs: k.Runs})
				if len(result.Function.Regions) > 0 && result.Mismatch == nil && result.Accesses == 0 {
					t.Errorf("nothing was compared: %s", report.Verification(result))
				}
				if level == corpus.O0 {
					checkVerdicts(t, k, result)
				}
			})
		}
	}
}

// checkVerdicts wants the verdicts of the kernel's comments. Where the model is
// inexact they may be weaker, or rest on an assumption that one of the runs breaks.
func checkVerdicts(t *testing.T, k corpus.Kernel, result *verify.Result) {
	f := result.Function
	strength := []dependence.Verdict{dependence.Unknown, dependence.Sequential, dependence.Reduction, dependence.Parallel}
	seen := 0
	for _, l := range f.Loops {
		comment, labelled := k.Verdicts[l.At.Line]
		if !labelled {
			continue
		}
		seen++
		got, want := f.Findings[l].Verdict, dependence.Verdict(comment)
		weaker := slices.Index(strength, got) < slices.Index(strength, want)
		excused := slices.ContainsFunc(f.Findings[l].Assumptions, func(a scop.Assumption) bool {
			return slices.ContainsFunc(result.Skips, func(s verify.Skip) bool {
				return slices.ContainsFunc(s.Gaps, func(g verify.Gap) bool { return g.Assumption != nil && g.Assumption.Holds.String() == a.Holds.String() })
			})
		})
		if got != want && (k.Group != "inexact" || !weaker && !excused) {
			t.Errorf("line %d is %s; want %s", l.At.Line, got, want)
		}
	}
	if seen != len(k.Verdicts) {
		t.Errorf("%d of %d loops were found", seen, len(k.Verdicts))
	}
}
