package pipeline

import (
	"context"
	"errors"

	"github.com/polyloop/polyloop/polyhedral/dependence"
	"github.com/polyloop/polyloop/presburger"
)

// judgeSketches takes what sketches decide of loops with a stride, and of others that are unknown
// or that only inexact subscripts made reductions.
// Only those loops keep their sketch. A conflict in a sketch decides nothing, since a
// witness must name instances of a model that the reader is given.
func (f *Function) judgeSketches(ctx context.Context, budget int64) error {
	for _, l := range f.Loops {
		sketch := l.Sketch
		if l.Sketch = nil; sketch == nil {
			continue
		}
		known := f.Findings[l].Verdict
		if sketch.Loop.Stride != nil {
			known = dependence.Unknown
		}
		if known != dependence.Unknown && known != dependence.Reduction {
			continue
		}
		err := presburger.Run(ctx, budget, func(e *presburger.Engine) {
			if finding := dependence.StridedVerdict(e, sketch.Scop, sketch.Loop); finding.Verdict.Independent() && finding.Verdict != known {
				f.Findings[l], l.Sketch = finding, sketch
			}
		})
		if err != nil && !errors.Is(err, presburger.ErrBudget) {
			return err
		}
	}
	return nil
}
