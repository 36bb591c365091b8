// Package tune picks a faster order for a SCoP, or none.
//
// It starts from the bands of package schedule. For each band, the [transformations]
// offer candidates where they find their patterns of strides, reuse and dependences.
// Package cost scores them, and the cheapest that keeps the dependences is taken. In
//
//	for (j = 0; j < m; j++)
//	  for (i = 0; i < n; i++)
//	    a[i][j] = 0;
//
// the band is (i, j), and the best candidate has j innermost and in vectors. It is then
// compared with the source at other sizes, and runs only where it wins clearly.
//
// Trees are never changed once built. Floating-point operations keep their order,
// unless asked otherwise.
package tune

import (
	"fmt"
	"slices"

	"github.com/rs/zerolog"

	"github.com/polyloop/polyloop/internal/cost"
	"github.com/polyloop/polyloop/internal/model/detect"
	"github.com/polyloop/polyloop/polyhedral/loopgen"
	"github.com/polyloop/polyloop/polyhedral/schedule"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// Options are the settings of [Choose].
type Options struct {
	// TileSize, if not 0, is the extent of every cache tile. 1 means no tiles.
	TileSize int64
	// Always asks for the new order even where it has no gain, and at every size.
	Always bool
	// Parallel says that parallel loops will run on several threads.
	Parallel bool
	// Reassociate lets floating-point sums and products change their order.
	Reassociate bool
	// Machine is the one that the function is compiled for.
	Machine cost.Machine
	// Log traces the candidates at debug level. The zero value is silent.
	Log zerolog.Logger
}

// A Choice is a legal order that is worth emitting.
type Choice struct {
	Tree  *scop.Tree
	Homes []schedule.Home
	// Loops are nil, or those of Tree as they were scored.
	Loops []loopgen.Node
	// Gains is empty only under [Options.Always].
	Gains []Gain
	// Worthwhile, if not nil, holds the parameter values at which the new order is to run.
	Worthwhile *presburger.Set
	// Speedup is the predicted gain at large sizes, or 0 under [Options.Always].
	Speedup float64
	// Versions counts the further orders in Tree, for sizes at which a loop is short.
	Versions int
}

// A tuner is what the transformations read. It does not change.
type tuner struct {
	Options
	e      *presburger.Engine
	region *detect.Region
	// scopes has the loop that each scalar is private to.
	scopes map[*scop.Array]*scop.Loop
}

// Choose returns the order for a region, or else why it is better left alone. It fails if a loop has no bound.
func Choose(e *presburger.Engine, r *detect.Region, options Options) (*Choice, *Decline, error) {
	model, err := cost.NewModel(e, r, options.Machine)
	if err != nil {
		return nil, nil, err
	}
	usual := model.Sizes.At(model.Sizes.Usual)
	if decline := hopeless(model, usual, options); decline != nil {
		return nil, decline, nil
	}
	s := r.Scop
	checker := schedule.NewChecker(e, s)
	plan := checker.Compute(schedule.Options{TileSize: 1, Log: options.Log})
	if plan.Tree == s.Schedule {
		return nil, &Decline{Kind: NoSchedule, Unchanged: plan.Notes[0].(schedule.Unchanged)}, nil
	}
	t := &tuner{Options: options, e: e, region: r, scopes: map[*scop.Array]*scop.Loop{}}
	for _, h := range plan.Homes {
		t.scopes[h.Scalar] = h.Scope
	}
	search, starts := newSearch(t, s, model, checker, plan.Homes), t.starts(s, plan)
	best := search.withSplits(search.cheapest(starts, usual), usual)
	if options.Always {
		if !search.isLegal(best.tree) {
			best = starts[0]
		}
		return &Choice{Tree: best.tree, Gains: best.gains, Homes: search.checker.Homes(best.tree)}, nil, nil
	}
	if at := slices.IndexFunc(s.Statements, model.FreesRoots); len(best.gains) == 0 && at >= 0 {
		best.gains = []Gain{{s.Statements[at], []Change{{Kind: VectorRoots}}}}
	}
	program := search.whole(best.tree)
	if program == nil {
		return nil, nil, presburger.ErrBudget
	}
	speedup := model.Source.Cycles(usual) / program.Cycles(usual)
	options.Log.Debug().Str("parameters", fmt.Sprint(usual.Parameters)).Float64("source", model.Source.Cycles(usual)).Float64("best", program.Cycles(usual)).Msg("cycles")
	// An order with nothing else to show gains only in the caches, where the prefetcher may hide the difference.
	if len(best.gains) == 0 && plan.Changed && speedup >= clearly*clearly {
		best.gains = []Gain{{deepest(s), []Change{{Kind: Rearranged}}}}
	}
	if len(best.gains) > 0 {
		if choice := search.choiceOf(best, search.versions(starts, program)); choice != nil {
			return choice, nil, nil
		}
	}
	return nil, &Decline{Kind: NoGain, Speedup: min(speedup, clearly)}, nil
}

// hopeless is the first estimate, which needs no schedule. It returns why no order can win clearly, or nil.
func hopeless(model *cost.Model, usual *cost.Shape, options Options) *Decline {
	switch {
	case options.Always:
		return nil
	case usual == nil || model.Source.Cycles(usual) < fewestCycles:
		return &Decline{Kind: ShortLoops}
	case !options.Parallel && !options.Reassociate && model.Source.Cycles(usual) < clearly*model.Bound(usual):
		return &Decline{Kind: AtItsBound}
	}
	return nil
}

// deepest returns the first statement with the most loops.
func deepest(s *scop.Scop) *scop.Statement {
	return slices.MaxFunc(s.Statements, func(a, b *scop.Statement) int { return len(a.Loops) - len(b.Loops) })
}
