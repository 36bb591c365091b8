package pipeline

import (
	"context"
	"errors"
	"slices"

	"github.com/rs/zerolog"

	"github.com/polyloop/polyloop/internal/cost"
	"github.com/polyloop/polyloop/internal/model/detect"
	"github.com/polyloop/polyloop/internal/rewrite/emit"
	"github.com/polyloop/polyloop/internal/rewrite/outcome"
	"github.com/polyloop/polyloop/internal/rewrite/tune"
	"github.com/polyloop/polyloop/polyhedral/loopgen"
	"github.com/polyloop/polyloop/polyhedral/schedule"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// A nest is a region on its way to being rewritten.
type nest struct {
	*detect.Region
	Outcome
	index  int
	log    zerolog.Logger
	choice *tune.Choice
	loops  []loopgen.Node
}

// stop records the error that keeps the nest as it is.
func (n *nest) stop(err error) {
	_, n.Failed = errors.AsType[bugError](err)
	n.Rewritten, n.Note = false, outcome.Stopped{Err: err}
	if refusal, ok := errors.AsType[*emit.Refusal](err); ok {
		n.Note = outcome.Refused{Refusal: refusal}
	}
}

func (n *nest) encloses(inner *nest) bool {
	return n != inner && len(inner.Blocks) > 0 && slices.Contains(n.Blocks, inner.Blocks[0])
}

// planNests plans every region, while the code is still as it was modelled.
func (d *draft) planNests(ctx context.Context, result *detect.Result) []*nest {
	nests := make([]*nest, len(result.Regions))
	for i, r := range result.Regions {
		nests[i] = &nest{Region: r, Outcome: Outcome{Function: d.original}, index: i, log: d.log.With().Int("scop", i).Logger()}
	}
	// An enclosing region has more blocks, and the first claim.
	for _, n := range slices.SortedStableFunc(slices.Values(nests), func(a, b *nest) int { return len(b.Blocks) - len(a.Blocks) }) {
		if slices.ContainsFunc(nests, func(outer *nest) bool { return outer.Rewritten && outer.encloses(n) }) {
			n.Note = outcome.Barred{Rule: outcome.Enclosed}
		} else if err := d.plan(ctx, n); err != nil {
			n.stop(err)
		}
	}
	return nests
}

// emitNests emits the last nest first, since a region's model names values of earlier ones.
// After an error the copy cannot be trusted.
func (d *draft) emitNests(ctx context.Context, result *detect.Result, nests []*nest) error {
	for _, n := range slices.Backward(nests) {
		if !n.Rewritten {
			continue
		}
		err := attempt(ctx, d.Budget, n.log, "writing the new nest", func(e *presburger.Engine) error {
			return emit.Region(e, d.copy, n.Region, n.loops, n.choice.Homes, emit.Options{
				Parallel: d.Parallel, Worthwhile: n.choice.Worthwhile, Called: len(d.calls.users[d.original]) > 0,
			})
		})
		if err != nil {
			if n.stop(err); n.Failed {
				return err
			}
		}
	}
	d.report(result, nests)
	return nil
}

// plan decides whether to rewrite a nest, and if so generates its loops.
func (d *draft) plan(ctx context.Context, n *nest) error {
	err := attempt(ctx, d.Budget, n.log, "the search for a schedule", func(e *presburger.Engine) (err error) {
		if err = emit.Check(n.Region); err == nil {
			err = emit.CheckRows(e, n.Region)
		}
		if err == nil {
			n.choice, n.Note, err = d.choose(e, n)
		}
		return err
	})
	if err != nil {
		return err
	}
	if d.Order == nil {
		d.tryWorkExpanded(ctx, n)
	}
	if n.Rewritten = n.choice != nil; !n.Rewritten {
		return nil
	}
	if n.loops = n.choice.Loops; n.loops != nil {
		return nil
	}
	return attempt(ctx, d.Budget, n.log, "generating the loops", func(e *presburger.Engine) (err error) {
		n.loops, err = loopgen.Generate(e, n.Scop, n.choice.Tree)
		return err
	})
}

// choose returns the new order of a nest, or nil if it stays, and the reason for either.
func (d *draft) choose(e *presburger.Engine, n *nest) (*tune.Choice, outcome.Note, error) {
	if d.Order == nil {
		choice, decline, err := tune.Choose(e, n.Region, tune.Options{
			TileSize: d.TileSize, Always: d.Always, Parallel: d.Parallel, Reassociate: d.Reassociate, Machine: cost.TargetOf(d.original).Machine(), Log: n.log,
		})
		if err != nil {
			return nil, nil, err
		}
		if decline != nil {
			return nil, outcome.Declined{Decline: *decline}, nil
		}
		note := outcome.Tuned{Gains: choice.Gains, Speedup: choice.Speedup, Versions: choice.Versions}
		for _, w := range n.Work {
			note.Work = append(note.Work, w.Original)
		}
		return choice, note, nil
	}
	tree, err := d.Order(e, n.index, n.Scop)
	if err != nil {
		return nil, nil, err
	}
	if tree == nil {
		return nil, outcome.Barred{Rule: outcome.NoOrderGiven}, nil
	}
	plan, violation := Follow(e, n.Scop, tree)
	if violation != nil {
		return nil, outcome.Barred{Rule: outcome.IllegalOrder}, nil
	}
	return &tune.Choice{Tree: plan.Tree, Homes: plan.Homes}, outcome.Followed{}, nil
}

// Follow returns the plan for a given order, or else why that is not legal.
func Follow(e *presburger.Engine, s *scop.Scop, tree *scop.Tree) (*schedule.Plan, *schedule.Violation) {
	tree = withoutClaims(tree)
	homes, violation := schedule.Check(e, s, tree)
	if violation != nil {
		return nil, violation
	}
	return &schedule.Plan{Tree: tree, Changed: true, Homes: homes, Notes: []schedule.Note{schedule.Given{}}}, nil
}

// withoutClaims copies the order of a tree, and nothing that [schedule.Check] does not prove.
func withoutClaims(t *scop.Tree) *scop.Tree {
	c := &scop.Tree{Kind: t.Kind, Instances: t.Instances}
	if t.Mark == scop.TileMark {
		c.Mark = t.Mark
	}
	for _, m := range t.Members {
		c.Members = append(c.Members, scop.Member{Value: m.Value})
	}
	for _, child := range t.Children {
		c.Children = append(c.Children, withoutClaims(child))
	}
	return c
}

// report lists an outcome for each region, and for each outermost loop without a model.
func (d *draft) report(result *detect.Result, nests []*nest) {
	listed := map[*detect.Region]bool{}
	for _, l := range result.Loops {
		o := Outcome{Function: d.original}
		switch {
		case l.Region != nil && !listed[l.Region]:
			listed[l.Region] = true
			n := nests[slices.Index(result.Regions, l.Region)]
			// Loops along one row have models of their own, which say nothing new here.
			if o = n.Outcome; slices.ContainsFunc(nests, func(outer *nest) bool { return outer.Rewritten && outer.Scop.Rows() != nil && outer.encloses(n) }) {
				continue
			}
		case l.Region == nil && l.Depth == 1:
			o.Note = outcome.Unmodelled{Refusal: l.Refusal}
		default:
			continue
		}
		if o.At = l.At; !l.At.IsValid() {
			o.At = d.original.Pos()
		}
		d.outcomes = append(d.outcomes, o)
	}
}
