package tune

import (
	"github.com/polyloop/polyloop/polyhedral/schedule"
	"github.com/polyloop/polyloop/scop"
)

// An opening returns other trees than the scheduler's to start from, for transformations that
// reach beyond one band. Their permutable bands are tuned next. It need not check that they are legal.
type opening func(*tuner, *scop.Scop, *schedule.Plan) []order

var openings = []opening{
	(*tuner).sharedPasses, // rows.go
	(*tuner).foldRings,    // fold.go
	(*tuner).peelEdges,    // interior.go
	(*tuner).sharedStrips, // strip.go
}

// starts returns the scheduler's tree, and then those of the openings.
func (t *tuner) starts(s *scop.Scop, plan *schedule.Plan) []order {
	all := []order{{tree: plan.Tree}}
	for _, open := range openings {
		all = append(all, open(t, s, plan)...)
	}
	return all
}
