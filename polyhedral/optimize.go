package polyhedral

import (
	"context"

	"github.com/rs/zerolog"

	"github.com/polyloop/polyloop/internal/pipeline"
	"github.com/polyloop/polyloop/internal/report/words"
	"github.com/polyloop/polyloop/internal/rewrite/outcome"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/ir/fold"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// OptimizeOptions are the settings of [Optimize]. The zero value is ready for use.
type OptimizeOptions struct {
	// Always rewrites even where no transformation applies, and runs the new nest at every size.
	Always bool
	// Parallel runs outer loops on threads. The program then needs the OpenMP runtime.
	Parallel bool
	// Reassociate lets floating-point sums and products change their order, and so
	// their rounding, where that lets a loop use vectors.
	Reassociate bool
	// TileSize is the extent of a tile in each dimension. 0 chooses, and 1 means no tiles.
	TileSize int64
	// Order, unless nil, replaces the search. It returns the schedule of the region
	// with this index in its function, or nil to leave the region. A schedule is
	// checked before it is applied, and its claims of parallel loops are ignored.
	// If Order fails or its schedule is not legal, the region stays, and the notes of
	// its outcome say why. Order is called for several functions at once.
	Order func(e *presburger.Engine, region int, s *scop.Scop) (*scop.Tree, error)
	// Budget limits the operations for each step on one region. 0 means [DefaultBudget].
	Budget int64
	// Functions, Rules, Jobs and Log are as in [Options].
	Functions []string
	Rules     []fold.Rule
	Jobs      int
	Log       zerolog.Logger
}

// An Outcome says what [Optimize] did to one loop nest.
type Outcome struct {
	Function *ir.Function
	// At is the place of the nest's first loop, or else of the function.
	At        ir.Position
	Rewritten bool
	// Failed says that a bug in polyloop kept the nest as it was.
	Failed bool
	// Notes say what changed, or why nothing did.
	Notes []string
	// Speedup is the gain that is predicted at large sizes, or 0 if there is no prediction.
	Speedup float64
}

// Optimize rewrites the loop nests of a module in place, and returns the outcomes
// in the order of the input. A function with no rewritten nest is not touched.
// It fails, with the module unchanged, if ctx ends, if a function with loops is
// not valid IR, if the tile size is negative, or if the module does not define one of options.Functions.
func Optimize(ctx context.Context, options OptimizeOptions, module *ir.Module) ([]Outcome, error) {
	results, err := pipeline.Optimize(ctx, pipeline.OptimizeOptions(options), module)
	outcomes := make([]Outcome, len(results))
	for i, o := range results {
		outcomes[i] = Outcome{Function: o.Function, At: o.At, Rewritten: o.Rewritten, Failed: o.Failed}
		if tuned, ok := o.Note.(outcome.Tuned); ok {
			outcomes[i].Speedup, tuned.Speedup = tuned.Speedup, 0 // a number here, and so no sentence
			o.Note = tuned
		}
		outcomes[i].Notes = words.Outcome(o.Note)
	}
	return outcomes, err
}
