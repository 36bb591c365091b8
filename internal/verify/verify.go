// Package verify holds a function's models against what an interpreter sees the
// function do: the instances, the accesses, the dependences, the verdicts and
// the witnesses. It also holds a rewritten function against its original. It is a
// test at small values, and proves nothing about others.
//
// For
//
//	for (i = 0; i < n; i++) a[i + 1] = a[i];
//
// a run at n = 2 gives the trace "read a[0], write a[1], read a[1], write a[2]"
// (trace.go). The model's domain has the instances S0[0] and S0[1] there (model.go).
// They are paired with the two runs of the statement's code, and must touch those
// elements in that order (accesses.go). Replaying the trace finds the one dependence
// S0[0] -> S0[1] (dependences.go), which would refute "parallel" (verdicts.go) and
// confirms the witness of "sequential" (witness.go).
//
// Some models give no trace: their addresses come from tables of rows or allocations, their
// calls stand for summaries, or their domains are supersets. Their verdicts are held against
// the trace all the same (attribute.go, private.go), in runs that meet their conditions
// (premises.go, indices.go), and each call against its summary (calls.go).
package verify

import (
	"context"
	"errors"
	"slices"

	"github.com/polyloop/polyloop/internal/model/detect"
	"github.com/polyloop/polyloop/internal/pipeline"
	"github.com/polyloop/polyloop/internal/verify/interp"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/polyhedral/dependence"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// DefaultSteps is the number of instructions that one run may take unless [Options] says otherwise.
const DefaultSteps = 1_000_000

// Options are the settings of [Function].
type Options struct {
	// Runs gives values of the inputs by name; see [Inputs]. An input without a
	// value takes several small ones. No runs are like one without values.
	Runs []map[string]int64
	// Steps limits one run. 0 means [DefaultSteps].
	Steps int64
}

type verifier struct {
	*Result
	ctx     context.Context
	e       *presburger.Engine
	steps   int64
	inputs  []input
	regions []*region
	indices map[*ir.Instr]indexArray
	// confirmed holds the loops whose verdict a run has put to the test.
	confirmed map[*detect.Loop]bool
}

// Function runs f and compares. Dependences are compared if f has them. It
// fails only if ctx ends.
func Function(ctx context.Context, f *pipeline.Function, options Options) (*Result, error) {
	v := &verifier{Result: &Result{Function: f}, ctx: ctx, steps: options.Steps, confirmed: map[*detect.Loop]bool{}}
	if len(f.Regions) == 0 && !slices.ContainsFunc(f.Loops, func(l *detect.Loop) bool { return l.Sketch != nil }) {
		return v.Result, nil
	}
	if v.steps == 0 {
		v.steps = DefaultSteps
	}
	v.inputs = inputsOf(f.IR)
	err := presburger.Run(ctx, 0, func(e *presburger.Engine) {
		v.e, v.regions = e, regionsOf(e, f)
		v.indices = indexArrays(v.regions, f.Findings)
		for _, s := range testCases(v.inputs, options.Runs) {
			v.run(s)
		}
		v.runWitnesses()
	})
	v.countVerdicts()
	return v.Result, errors.Join(err, ctx.Err())
}

// runWitnesses runs the function at the parameters of each witness that no run has met.
func (v *verifier) runWitnesses() {
	for _, l := range v.Function.Loops {
		if w := v.Function.Findings[l].Witness; w != nil && l.Sketch == nil && !v.confirmed[l] {
			v.run(witnessCase(v.inputs, l.Region, w))
		}
	}
}

func (v *verifier) countVerdicts() {
	for _, l := range v.Function.Loops {
		switch verdict := v.Function.Findings[l].Verdict; {
		case verdict == dependence.Unknown || v.Mismatch != nil:
		case !v.confirmed[l]:
			v.Untested = append(v.Untested, l)
		case verdict == dependence.Sequential:
			v.Witnesses++
		default:
			v.countVerdict(v.Function.Findings[l])
		}
	}
}

func (v *verifier) countVerdict(f *dependence.Finding) {
	v.Verdicts++
	v.CopiedOut += len(f.CopiedOut())
	for _, a := range f.Private {
		if a.Storage == scop.Memory {
			v.Private++
		}
	}
	for _, a := range f.Assumptions {
		if onData(a) {
			v.Conditions++
		}
	}
}

// run calls the function once, and checks each call with a summary and each execution of a region.
func (v *verifier) run(s testCase) {
	if v.Mismatch != nil || v.ctx.Err() != nil {
		return
	}
	v.Runs++
	t, err := v.record(s)
	var gaps []Gap
	stop, _ := errors.AsType[*interp.Error](err)
	if err != nil {
		gaps = append(gaps, Gap{Kind: RunStopped, Stop: err})
	}
	if err == nil || stop != nil && stop.Kind != interp.Undefined { // a model says nothing about other runs
		v.Mismatch, v.Calls = t.strayCall, v.Calls+t.calls
		for _, trace := range t.traces {
			if v.Mismatch == nil {
				gaps = v.compare(trace, stop, gaps)
			}
		}
	}
	if v.Mismatch != nil {
		v.Mismatch.At = s.assignments(v.inputs)
	}
	if len(gaps) > 0 {
		v.Skips = append(v.Skips, Skip{s.assignments(v.inputs), gaps})
	}
}

// compare checks one trace, within a budget that grows with its length, and adds its gaps to the others.
func (v *verifier) compare(trace *trace, stop *interp.Error, gaps []Gap) []Gap {
	const least, perBlock = 20_000_000, 50_000
	c := &comparison{verifier: v, trace: trace, footprints: map[*scop.Array]map[int64]bool{}}
	if v.e.Try(least+perBlock*int64(trace.blocks), func() { v.Mismatch = c.check(stop) }) != nil {
		c.skips(&Gap{Kind: OverBudget})
	}
	for _, gap := range c.gaps {
		if !slices.Contains(gaps, gap) {
			gaps = append(gaps, gap)
		}
	}
	return gaps
}
