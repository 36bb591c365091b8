package driver

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/polyloop/polyloop/internal/pipeline"
	"github.com/polyloop/polyloop/internal/pipeline/parallel"
	"github.com/polyloop/polyloop/internal/report"
	"github.com/polyloop/polyloop/internal/verify"
	"github.com/polyloop/polyloop/ir"
)

// Verify analyses the only input, and holds each model, verdict and rewrite against runs of its function.
// If one differs, the report comes with an [UnmetError].
func (d Driver) Verify(ctx context.Context, request Request, options verify.Options) ([]byte, error) {
	module, err := d.loadModule(ctx, request)
	if err != nil {
		return nil, err
	}
	symbols := request.symbols([]*ir.Module{module})
	rewrites, err := d.rewrites(ctx, module, symbols)
	if err != nil {
		return nil, err
	}
	functions, err := pipeline.AnalyzeProgram(ctx, pipeline.Options{
		Functions: symbols, Budget: d.Settings.Budget, Dataflow: true, Jobs: d.Settings.Jobs, Log: d.Log,
	}, module)
	if err == nil {
		err = checkInputNames(functions, options.Runs)
	}
	if err != nil {
		return nil, err
	}
	results, err := parallel.Map(ctx, d.Settings.Jobs, functions, func(f *pipeline.Function) (*verify.Result, error) {
		result, err := verify.Function(ctx, f, options)
		for _, r := range rewrites[f.IR] {
			compared, fault := r.compare(ctx, f.IR, options)
			result.Rewrites, err = append(result.Rewrites, compared), cmp.Or(err, fault)
		}
		return result, err
	})
	if err != nil {
		return nil, err
	}
	if slices.ContainsFunc(results, (*verify.Result).Differs) {
		err = UnmetError{errors.New("a model or a rewrite differs from its code, which is a bug in polyloop")}
	}
	return report.Verification(results...), err
}

// A rewrite is what opt --always made of a nest, at one tile size.
type rewrite struct {
	tileSize int64
	outcome  pipeline.Outcome
}

func (r rewrite) compare(ctx context.Context, original *ir.Function, options verify.Options) (verify.Rewrite, error) {
	if r.outcome.Failed {
		return verify.Rewrite{TileSize: r.tileSize, Failure: &r.outcome}, nil
	}
	compared, err := verify.Rewritten(ctx, original, r.outcome.Function, options)
	compared.TileSize = r.tileSize
	return compared, err
}

// rewrites optimises copies of a module, with tiles that small sizes fill and with those of opt.
// It lists a rewritten function once for each, and every nest that met a bug.
func (d Driver) rewrites(ctx context.Context, module *ir.Module, functions []string) (map[*ir.Function][]rewrite, error) {
	const smallestTile = 2
	all, originals := map[*ir.Function][]rewrite{}, module.Functions()
	for _, size := range slices.Compact([]int64{smallestTile, d.Settings.TileSize}) {
		options := d.optimizeOptions(OptimizeOptions{Always: true})
		options.TileSize, options.Functions = size, functions
		scratch, err := duplicate(module)
		if err != nil {
			return nil, err
		}
		copies := scratch.Functions()
		outcomes, err := pipeline.Optimize(ctx, options, scratch)
		if err != nil {
			return nil, err
		}
		listed := map[*ir.Function]bool{}
		for _, o := range outcomes {
			if original := originals[slices.Index(copies, o.Function)]; o.Failed || o.Rewritten && !listed[original] {
				all[original], listed[original] = append(all[original], rewrite{size, o}), listed[original] || o.Rewritten
			}
		}
	}
	return all, nil
}

// checkInputNames fails if a run sets an integer that no function takes.
func checkInputNames(functions []*pipeline.Function, runs []map[string]int64) error {
	var names []string
	for _, f := range functions {
		names = append(names, verify.Inputs(f.IR)...)
	}
	slices.Sort(names)
	for _, run := range runs {
		for _, name := range slices.Sorted(maps.Keys(run)) {
			if !slices.Contains(names, name) {
				return fmt.Errorf("no function has an integer input named %q; there are: %q", name, slices.Compact(names))
			}
		}
	}
	return nil
}
