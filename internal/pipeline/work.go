package pipeline

import (
	"context"

	"github.com/polyloop/polyloop/internal/rewrite/emit"
	"github.com/polyloop/polyloop/presburger"
)

// tryWorkExpanded lets a model with temporaries for the work arrays take the place of the
// nest's own, if its order is the faster by enough to pay for their memory.
func (d *draft) tryWorkExpanded(ctx context.Context, n *nest) {
	const margin = 1.3
	other := *n
	err := attempt(ctx, d.Budget, n.log, "the search with expanded work arrays", func(e *presburger.Engine) (err error) {
		if other.choice, other.Region = nil, n.WithWorkExpanded(e); other.Region != nil && emit.Check(other.Region) == nil {
			other.choice, other.Note, err = d.choose(e, &other)
		}
		return err
	})
	if err == nil && other.choice != nil && (n.choice == nil || other.choice.Speedup >= margin*n.choice.Speedup) {
		*n = other
	}
}
