package pipeline

import (
	"context"

	"github.com/polyloop/polyloop/polyhedral/dependence"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// findHelpfulFacts notes, for each loop that is unknown because of an index array, if it would be
// independent were that array to have no repeats. A hint then asks for that fact.
func (f *Function) findHelpfulFacts(ctx context.Context, budget int64) {
	for _, l := range f.Loops {
		reason := &f.Findings[l].Reason
		if reason.Kind != dependence.InexactAccess || reason.Access.Indexed == nil || l.Region == nil {
			continue
		}
		for _, v := range reason.Access.Indexed.Values {
			if v.Element == nil || reason.Condition != nil {
				continue
			}
			_ = presburger.Run(ctx, afterExhaustion(budget), func(e *presburger.Engine) { // or there is no hint
				if dependence.VerdictWithoutRepeats(e, l.Region.Scop, l.Model, []*scop.Array{v.Element.Array}).Verdict.Independent() {
					reason.Condition = &scop.Condition{Kind: scop.NoRepeats, Array: v.Element.Array}
				}
			})
		}
	}
}
