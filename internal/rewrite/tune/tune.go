// Package tune picks a faster order for a SCoP, or none.
//
// It starts from the bands of package schedule. For each band, the
// [transformations] offer candidates in turn, and the first that keeps the
// dependences is taken. No model of cost compares them: a transformation offers a
// candidate where it finds its pattern of strides, reuse and dependences. In
//
//	for (j = 0; j < m; j++)
//	  for (i = 0; i < n; i++)
//	    a[i][j] = 0;
//
// the band is (i, j). Nothing is summed and no subscript has a period, so the first
// candidate is that of vectorLoop, whose gain is that j is now innermost. A SCoP in
// which no candidate has a gain is left alone.
//
// Trees are never changed once built. Floating-point operations keep their order,
// unless asked otherwise.
package tune

import (
	"slices"

	"github.com/rs/zerolog"

	"github.com/polyloop/polyloop/internal/cost"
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
	// Gains is empty only under [Options.Always].
	Gains []Gain
	// Worthwhile, if not nil, holds the parameter values at which the new order is to run.
	Worthwhile *presburger.Set
}

// A tuner is what the transformations read. It does not change.
type tuner struct {
	Options
	e *presburger.Engine
	// scopes has the loop that each scalar is private to.
	scopes map[*scop.Array]*scop.Loop
}

// Choose returns the order for s, or else why s is better left alone.
func Choose(e *presburger.Engine, s *scop.Scop, options Options) (*Choice, *Decline) {
	plan := schedule.Compute(e, s, schedule.Options{TileSize: 1, Log: options.Log})
	if plan.Tree == s.Schedule {
		return nil, &Decline{Kind: NoSchedule, Unchanged: plan.Notes[0].(schedule.Unchanged)}
	}
	t := &tuner{Options: options, e: e, scopes: map[*scop.Array]*scop.Loop{}}
	for _, h := range plan.Homes {
		t.scopes[h.Scalar] = h.Scope
	}
	best := &search{tuner: t, checker: schedule.NewChecker(e, s), root: plan.Tree}
	best.visit(plan.Tree, nil, s.Statements)
	if len(best.gains) == 0 && !options.Always {
		return nil, &Decline{Kind: NoGain}
	}
	choice := &Choice{Tree: best.root, Gains: best.gains, Homes: best.checker.Homes(best.root)}
	if options.Always {
		return choice, nil
	}
	// A temporary with an element for each instance would cost more than any order gains.
	deepest := slices.MaxFunc(choice.Gains, func(a, b Gain) int { return len(a.Statement.Loops) - len(b.Statement.Loops) })
	for _, h := range choice.Homes {
		if h.Kind == schedule.Expanded && h.Scope.Depth > 0 && h.Scope.Depth+1 >= len(deepest.Statement.Loops) {
			return nil, &Decline{Kind: LargeTemporary, Home: h}
		}
	}
	if choice.Worthwhile = new(withLongLoop(e, choice.Gains)); e.IsEmpty(e.Intersect(*choice.Worthwhile, s.Context)) {
		return nil, &Decline{Kind: ShortLoops}
	}
	return choice, nil
}

// shortLoop is the most iterations for which the old nest is taken to be as fast,
// since it needs no run-time test. It is a rule of thumb.
const shortLoop = 24

// withLongLoop returns the parameter values at which a statement that gains has a long loop.
func withLongLoop(e *presburger.Engine, gains []Gain) presburger.Set {
	large := presburger.EmptySet(presburger.Tuple{})
	for _, gain := range gains {
		domain, dims := gain.Statement.Domain, counters(gain.Statement)
		for d := range dims {
			further := slices.Clone(dims)
			further[d] = dims[d].Plus(shortLoop)
			large = large.Union(e.ParamsOf(e.Intersect(domain, e.Preimage(domain, domain.Tuple(), further))))
		}
	}
	return e.Coalesce(large)
}
