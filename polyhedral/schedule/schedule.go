// Package schedule finds legal orders for the instances of a SCoP, and checks
// those of others.
//
// [Compute] looks for deep bands of loops that can be permuted freely, with
// parallel loops outside and a stride of one innermost, and tiles them. It
// follows Bondhugula et al., "A practical automatic polyhedral parallelizer and
// locality optimizer" (2008). Scalars do not tie the order: each is first given a
// copy for every iteration that it is private to, and then the cheapest [Home]
// that the order allows. Updates keep their order, but for those with [scop.Access.AnyOrder].
//
// In u[t][i] = u[t-1][i-1] + u[t-1][i+1], the dependences have the distances (1, 1)
// and (1, -1). No distance is negative along t, nor along t + i, so those two loops
// are a band. Neither is parallel, so its tiles run as a wavefront.
package schedule

import (
	"cmp"

	"github.com/rs/zerolog"

	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// Options are the settings of [Compute].
type Options struct {
	// TileSize is the extent of a tile in each direction. 0 means 32, and 1 no tiles.
	TileSize int64
	// Log traces the search at debug level. The zero value is silent.
	Log zerolog.Logger
}

// A Plan is a legal order for a SCoP, given its Homes.
type Plan struct {
	Tree *scop.Tree
	// Changed is false if Tree runs the instances in their original order.
	Changed bool
	// Notes say what changed and why, or why nothing did.
	Notes []Note
	Homes []Home
}

// original returns the plan that keeps the order of s, for the given reason.
func original(s *scop.Scop, why Reason) *Plan {
	return &Plan{Tree: s.Schedule, Notes: []Note{Unchanged{Reason: why}}}
}

// Compute returns an optimised order for s, checked against its dependences.
func Compute(e *presburger.Engine, s *scop.Scop, options Options) *Plan {
	if len(s.Statements) == 0 {
		return original(s, NoStatements)
	}
	return NewChecker(e, s).Compute(options)
}

// Compute is the function [Compute] for the checker's SCoP, whose dependences it shares.
func (checker Checker) Compute(options Options) *Plan {
	const defaultTileSize = 32 // three square tiles of doubles fit a cache of 32 KiB
	options.TileSize = cmp.Or(options.TileSize, defaultTileSize)
	x, e, s := checker.x, checker.x.e, checker.x.s
	if len(s.Statements) == 0 {
		return original(s, NoStatements)
	}
	c := newScheduler(x, options)
	tree := c.tree()
	if v := x.violation(tree); v != nil {
		options.Log.Debug().Str("kind", string(v.Kind)).Msg("the schedule fails its check")
		return original(s, Unproved)
	}
	if other, deeper := c.reordered(tree); deeper != nil {
		c, tree = other, deeper
	}
	plan := &Plan{Tree: tree, Changed: !sameOrder(e, s, tree), Homes: x.homes(tree)}
	plan.Notes = c.explain(plan)
	return plan
}
