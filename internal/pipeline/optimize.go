package pipeline

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/rs/zerolog"

	"github.com/polyloop/polyloop/internal/model/detect"
	"github.com/polyloop/polyloop/internal/pipeline/parallel"
	"github.com/polyloop/polyloop/internal/rewrite/outcome"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/ir/fold"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// OptimizeOptions are those of polyhedral.Optimize.
type OptimizeOptions struct {
	Always, Parallel, Reassociate bool
	TileSize                      int64
	Order                         func(e *presburger.Engine, region int, s *scop.Scop) (*scop.Tree, error)
	Budget                        int64
	Functions                     []string
	Rules                         []fold.Rule
	Jobs                          int
	Log                           zerolog.Logger
}

// An Outcome is a polyhedral.Outcome, with a typed note in the place of sentences.
type Outcome struct {
	Function          *ir.Function
	At                ir.Position
	Rewritten, Failed bool
	Note              outcome.Note
}

// Optimize rewrites the loop nests of a module in place, and returns the outcomes
// in the order of the input. A function with no rewritten nest is not touched.
// It fails, with the module unchanged, if ctx ends, if a function with loops is
// not valid IR, or if the module does not define one of options.Functions.
func Optimize(ctx context.Context, options OptimizeOptions, module *ir.Module) ([]Outcome, error) {
	functions, err := choose([]*ir.Module{module}, options.Functions)
	if err = cmp.Or(err, CheckTileSize(options.TileSize)); err != nil {
		return nil, err
	}
	if options.Log.Debug().Enabled() {
		options.Jobs = 1
	}
	options.Budget = cmp.Or(options.Budget, DefaultBudget)
	o := &optimizer{OptimizeOptions: options, rules: withBuiltins(options.Rules), given: map[*ir.Function]bool{}, calls: newCallGraph(module)}
	// A given order names the statements of the analysis, which has the loops of helpers.
	o.inliner.Loops, o.looping.Loops = options.Order != nil, true
	for _, fn := range module.Functions() {
		o.given[fn] = true
	}
	drafts, err := parallel.Map(ctx, options.Jobs, slices.DeleteFunc(functions, func(fn *ir.Function) bool { return !fold.JumpsBack(fn) }), o.newDraft)
	if err != nil {
		return nil, err
	}
	for _, d := range drafts {
		d.try(func() error {
			if o.inliner.Prepare(d.copy); d.wide != nil {
				o.looping.Prepare(d.wide)
			}
			return nil
		})
	}
	_, err = parallel.Map(ctx, options.Jobs, drafts, func(d *draft) (struct{}, error) {
		d.try(func() error { return d.rewrite(ctx) })
		return struct{}{}, ctx.Err()
	})
	if err != nil {
		drafts = nil
	}
	return o.install(module, drafts), err
}

// An optimizer is what the functions of one call of [Optimize] share.
type optimizer struct {
	OptimizeOptions
	inliner, looping fold.Inliner
	rules            []fold.Rule
	// given holds the functions of the input.
	given map[*ir.Function]bool
	calls callGraph
}

// A draft is the work on one function. It goes into a copy, so the functions of
// the input stay as they were while any of them is looked at.
type draft struct {
	*optimizer
	// copy is nil once the function is known to stay.
	original, copy *ir.Function
	// wide is nil, or a second copy for the loops of the helpers (helpers.go).
	wide     *ir.Function
	helpers  []*ir.Function
	log      zerolog.Logger
	outcomes []Outcome
}

func (o *optimizer) newDraft(fn *ir.Function) (*draft, error) {
	d := &draft{optimizer: o, original: fn, log: o.Log.With().Str("function", fn.Name).Logger()}
	switch refusal, tie := oversized(fn), o.calls.tie(fn); {
	case refusal != nil:
		d.abandon(outcome.Unmodelled{Refusal: refusal}, false)
	case fn.Attrs.Has("strictfp"):
		d.abandon(outcome.Barred{Rule: outcome.StrictFloats}, false)
	case fn.Attrs.Has("optnone") && !o.Always:
		d.abandon(outcome.Barred{Rule: outcome.NotOptimised}, false)
	case tie != nil:
		d.abandon(tie, false)
	case slices.ContainsFunc(fn.Blocks, func(b *ir.Block) bool { return b.AddressTaken }):
		d.abandon(outcome.Barred{Rule: outcome.LabelAddress}, false)
	default:
		if err := ir.Check(fn); err != nil {
			return nil, fmt.Errorf("%s: %w", fn.Module.Name, err)
		}
		d.copy = fn.Clone(fn.Name)
		if d.helpers = o.calls.loopingHelpers(fn); len(d.helpers) > 0 && o.Order == nil {
			d.wide = fn.Clone(fn.Name)
		}
	}
	return d, nil
}

// abandon leaves the whole function as it is.
func (d *draft) abandon(why outcome.Note, failed bool) {
	d.copy, d.outcomes = nil, []Outcome{{Function: d.original, At: d.original.Pos(), Failed: failed, Note: why}}
}

const rewriting = "the rewriting"

// try takes a step on the copy. A failure costs this function, and no other.
func (d *draft) try(step func() error) {
	if d.copy == nil {
		return
	}
	if err := guard(d.log, rewriting, step); err != nil {
		d.abandon(outcome.Stopped{Err: err}, true)
	}
}

func (d *draft) rewrite(ctx context.Context) error {
	done, err := d.rewriteWithHelpers(ctx)
	if err == nil && !done {
		err = d.rewriteOwnLoops(ctx)
	}
	if err != nil {
		return err
	}
	if !d.changed() {
		d.copy = nil
		return nil
	}
	for _, fn := range d.withOutlined(d.copy) {
		if err := ir.Check(fn); err != nil {
			return bugError{rewriting, err.Error()}
		}
	}
	return nil
}

func (d *draft) rewriteOwnLoops(ctx context.Context) error {
	d.inliner.Normalize(d.copy)
	if err := simplify(d.copy, d.rules); err != nil {
		return err
	}
	result, err := d.model(ctx)
	if err != nil {
		return err
	}
	return d.emitNests(ctx, result, d.planNests(ctx, result))
}

func (d *draft) model(ctx context.Context) (*detect.Result, error) {
	return detect.Function(ctx, d.copy, detect.Options{
		Budget: d.Budget, ForVerdicts: d.Order != nil, Tested: true, Reorder: d.reordering(), Log: d.log,
	})
}

func (d *draft) changed() bool {
	return slices.ContainsFunc(d.outcomes, func(o Outcome) bool { return o.Rewritten })
}

// reordering returns which updates may change places. A given order is checked as the schedule command checks it.
func (o *optimizer) reordering() detect.Reordering {
	switch {
	case o.Order != nil:
		return detect.KeepOrder
	case o.Reassociate:
		return detect.Reassociate
	}
	return detect.SameResult
}

// withOutlined returns fn and the new definitions that it leads to.
func (o *optimizer) withOutlined(fn *ir.Function) []*ir.Function {
	all := []*ir.Function{fn}
	var visit func(ir.Value)
	visit = func(v ir.Value) {
		switch v := v.(type) {
		case *ir.Function:
			if !o.given[v] && !v.IsDeclaration() && !slices.Contains(all, v) {
				all = append(all, v)
			}
		case *ir.Const:
			if op, ok := ir.OperationOf(v); ok && op.Op == ir.OpBitCast {
				visit(op.Args[0])
			}
		}
	}
	for i := 0; i < len(all); i++ {
		for in := range all[i].Instrs() {
			for _, v := range in.Args {
				visit(v)
			}
		}
	}
	return all
}

// install gives each rewritten function its new body. What was outlined for an
// abandoned one may be half made, and is cut down to a declaration.
func (o *optimizer) install(module *ir.Module, drafts []*draft) []Outcome {
	var outcomes []Outcome
	used := map[*ir.Function]bool{}
	for _, d := range drafts {
		if outcomes = append(outcomes, d.outcomes...); d.copy == nil {
			continue
		}
		replace(d.original, d.copy)
		for _, fn := range o.withOutlined(d.original) {
			used[fn] = true
		}
	}
	for _, fn := range module.Functions() {
		if !o.given[fn] && !used[fn] && !fn.IsDeclaration() {
			replace(fn, ir.NewFunction(module, fn.Name, fn.Sig))
		}
	}
	return outcomes
}

// replace moves all of with into fn, which keeps its identity for those who call it.
func replace(fn, with *ir.Function) {
	*fn = *with
	for _, p := range fn.Params {
		p.Func = fn
	}
	for _, b := range fn.Blocks {
		b.Func = fn
	}
}
