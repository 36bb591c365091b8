package polyhedral

import (
	"context"

	"github.com/rs/zerolog"

	"github.com/polyloop/polyloop/internal/model/detect"
	"github.com/polyloop/polyloop/internal/pipeline"
	"github.com/polyloop/polyloop/internal/program/convert"
	"github.com/polyloop/polyloop/internal/report/words"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/ir/fold"
	"github.com/polyloop/polyloop/polyhedral/dependence"
	"github.com/polyloop/polyloop/scop"
)

// Options are the settings of [Analyze]. The zero value is ready for use.
type Options struct {
	// Functions names the functions to analyse, by symbol or as the source does.
	// Empty means all.
	Functions []string
	// Budget limits the operations for one region. 0 means [DefaultBudget].
	Budget int64
	// Dataflow asks for the dependence graph of each region, which costs more than
	// the verdicts do.
	Dataflow bool
	// Rules fold instructions before the analysis, after the built-in ones have
	// had their turn. They run on several functions at once.
	Rules []fold.Rule
	// Jobs is the number of functions analysed at once. 0 means GOMAXPROCS.
	Jobs int
	// Log traces each decision at debug level. While it does, functions are
	// analysed one at a time, so that the trace reads in order.
	Log zerolog.Logger
}

func (o Options) forPipeline() pipeline.Options {
	return pipeline.Options{Functions: o.Functions, Budget: o.Budget, Dataflow: o.Dataflow, Rules: o.Rules, Jobs: o.Jobs, Log: o.Log}
}

// A Function is what is known of the loops of one definition.
type Function struct {
	// IR is nil for the result of [AnalyzeModel].
	IR *ir.Function
	// Loops has every loop, outer ones before those inside them.
	Loops []*Loop
	// Regions are in the order of execution.
	Regions []*Region
	// Refusals has each cause of a refused loop or an inexact access once.
	Refusals []*Refusal
}

// A Loop is a loop of the program, with its verdict.
type Loop struct {
	At ir.Position
	// Depth is 1 for a loop that no other loop of the function contains. The depth
	// of Model counts from 0, and within the region.
	Depth int
	// Counter is the name of the loop's counter, or empty.
	Counter string
	// Finding is never nil. A refused loop has a verdict only if a superset of it gives one.
	Finding *dependence.Finding
	// Reason says why the verdict is unknown, and Hint what to change, if that is known.
	Reason, Hint string
	// Conditions are those of [dependence.Finding.Conditions], in words.
	Conditions []scop.Quote
	// Region and Model are nil exactly where Refusal is not.
	Region  *Region
	Model   *scop.Loop
	Refusal *Refusal
}

// A Region is a part of a function that has one model.
type Region struct {
	Scop *scop.Scop
	// Dependences is nil unless [Options] asks for it, and also where even a
	// superset takes more than the budget.
	Dependences *dependence.Graph
}

// A Refusal says why something has no exact model.
type Refusal struct {
	// Code names the kind, such as "unknown-call". Codes never change, and the
	// manual lists them. "internal-error" is a bug in polyloop.
	Code string
	At   ir.Position
	// Message holds the offending expression in the source's words, and Hint says
	// what to change.
	Message, Hint string
}

// Analyze models and judges the loops of the functions that the modules define, and
// returns them in the order of the input. It puts those functions into SSA form in
// place, with the small helpers that they call inlined; they behave as before. It
// fails if ctx ends, or if no module defines one of options.Functions.
func Analyze(ctx context.Context, options Options, modules ...*ir.Module) ([]*Function, error) {
	results, err := pipeline.Analyze(ctx, options.forPipeline(), modules...)
	if err != nil {
		return nil, err
	}
	functions := make([]*Function, len(results))
	for i, result := range results {
		functions[i] = publish(result)
	}
	return functions, nil
}

// AnalyzeModel is [Analyze] for a model from another front end. The result has one
// region. It ignores options.Functions and options.Rules.
func AnalyzeModel(ctx context.Context, options Options, s *scop.Scop) (*Function, error) {
	result, err := pipeline.AnalyzeModel(ctx, options.forPipeline(), s.Name, s)
	if err != nil {
		return nil, err
	}
	f := publish(result)
	f.IR = nil
	return f, nil
}

// publish leaves out how the models map back to the code.
func publish(result *pipeline.Function) *Function {
	f := &Function{IR: result.IR}
	regions, refusals := map[*detect.Region]*Region{}, map[*convert.Refusal]*Refusal{}
	for _, r := range result.Regions {
		regions[r] = &Region{Scop: r.Scop, Dependences: result.Dependences[r]}
		f.Regions = append(f.Regions, regions[r])
	}
	refusal := func(r *convert.Refusal) *Refusal {
		if r != nil && refusals[r] == nil {
			refusals[r] = new(Words{}.Refusal(r))
		}
		return refusals[r]
	}
	for _, r := range result.Refusals {
		f.Refusals = append(f.Refusals, refusal(r))
	}
	for _, l := range result.Loops {
		finding := result.Findings[l]
		loop := &Loop{
			At: l.At, Depth: l.Depth, Counter: l.Counter,
			Finding: finding, Reason: words.Reason(finding.Reason), Hint: words.ReasonHint(finding.Reason),
			Region: regions[l.Region], Model: l.Model, Refusal: refusal(l.Refusal),
		}
		for _, c := range finding.Conditions() {
			loop.Conditions = append(loop.Conditions, Words{}.Condition(c))
		}
		f.Loops = append(f.Loops, loop)
	}
	return f
}
