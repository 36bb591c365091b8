package dependence

import (
	"slices"

	"github.com/polyloop/polyloop/internal/math/algebra"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// A verdict takes three steps: sharing.go classifies the variables, conflict.go tests
// those that are not set aside, and witness.go proves one of the conflicts.
//
//	no conflict                       parallel
//	only updates that commute         reduction
//	another, with a witness           sequential
//	another, or a test over budget    unknown

// Shares of the budget, in the engine's units of about 10 ns.
const (
	pairBudget    = 20_000_000 // one emptiness test: a tenth of a region's default
	witnessBudget = 4_000_000  // the search for one loop's witness
	summaryBudget = 500_000    // what only shortens or adds to a finding
	minimumBudget = 500_000    // what makes a witness the smallest
)

// Verdicts returns the finding for each of s.Loops. Statements must be in
// program order.
func Verdicts(e *presburger.Engine, s *scop.Scop) map[*scop.Loop]*Finding {
	m := newModel(e, s)
	findings := make(map[*scop.Loop]*Finding, len(s.Loops))
	for _, l := range s.Loops {
		t := newPairTest(m, Concurrency{Loop: l})
		findings[l] = judge(t, classify(t))
	}
	return findings
}

// Judge says whether the given pairs of instances can run at once if the variables
// are shared as given. It takes the classes on trust. The witness of a Sequential
// verdict is a race, whose Source is the first of its pair. It fails if together
// names what s does not have.
func Judge(e *presburger.Engine, s *scop.Scop, together Concurrency, classes Classes) (*Finding, error) {
	if err := together.check(s); err != nil {
		return nil, err
	}
	t := newPairTest(newModel(e, s), together)
	t.premises.assumptions = append(t.premises.assumptions, classes.Assumptions...)
	return judge(t, classes), nil
}

func judge(t *pairTest, classes Classes) *Finding {
	p, found := t.premises, t.conflicts(classes)
	f := &Finding{Classes: classes, Private: classes.arrays(Private, LastPrivate), Reloaded: classes.arrays(Reloaded)}
	search := newWitnessSearch(p.model, classes)
	f.Witness, found.blocking = search.prove(found.blocking)
	switch {
	case f.Witness != nil:
		f.Verdict = Sequential
		// A sequential verdict does not say which arrays would need a copy out.
		copiesOut := slices.ContainsFunc(classes.arrays(LastPrivate), func(a *scop.Array) bool { return !a.Scalar() })
		if !found.partial && !copiesOut {
			f.ParallelWhen, f.ParallelIf = parallelValues(t, found, f.Witness)
		}
	case len(found.blocking) > 0:
		f.Verdict, f.Reason = Unknown, search.whyNone(found.blocking[0])
	case found.partial:
		f.Verdict, f.Reason = Unknown, found.overBudget
	case len(found.commuting) > 0:
		f.Verdict = Reduction
		f.Updates, f.Commuting = classes.roles.updates(found.commuting)
	default:
		f.Verdict = Parallel
	}
	p.dropImplied()
	f.Assumptions, f.Disjoint = p.assumptions, p.disjoint
	return withoutMoves(t, withoutUnusual(t, f))
}

// withoutMoves withdraws independence from a loop in which a shared array may change its address.
func withoutMoves(t *pairTest, f *Finding) *Finding {
	for _, st := range t.premises.s.Statements {
		for _, a := range st.Accesses {
			if !slices.Contains(a.MovesWithin, t.together.Loop) || slices.Contains(f.Private, a.Array) {
				continue
			}
			if f.Verdict.Independent() {
				return &Finding{Verdict: Unknown, Reason: Reason{Kind: MayMove, Array: a.Array, Access: a}}
			}
			f.ParallelWhen, f.ParallelIf = nil, nil
		}
	}
	return f
}

// withoutUnusual withdraws what rests on conditions that ordinary runs do not meet.
func withoutUnusual(t *pairTest, f *Finding) *Finding {
	at := slices.IndexFunc(f.Assumptions, func(a scop.Assumption) bool { return a.Unusual })
	if at < 0 && f.Verdict.Independent() {
		at = slices.IndexFunc(f.Assumptions, func(a scop.Assumption) bool { return t.premises.excludesAll(a, t.together) })
	}
	if at < 0 && f.Verdict.Independent() {
		at = t.premises.contradicting(f.Assumptions)
	}
	switch {
	case at < 0:
	case f.Verdict.Independent():
		return &Finding{Verdict: Unknown, Reason: Reason{Kind: UnusualCondition, Condition: &f.Assumptions[at].Condition}}
	default:
		f.ParallelWhen, f.ParallelIf = nil, nil
	}
	return f
}

// parallelValues returns [Finding.ParallelWhen] and [Finding.ParallelIf].
func parallelValues(t *pairTest, found conflicts, w *Witness) (when, short *presburger.Set) {
	const tidyAbove = 4 // conjuncts; each multiplies the cost of the next subtraction
	p, e := t.premises, t.premises.e
	_ = e.Try(summaryBudget, func() { // both are optional
		free := p.context
		for _, c := range slices.Concat(found.blocking, found.commuting) {
			if free = e.Subtract(free, e.ParamsOf(c.pairs)); free.NumConjuncts() > tidyAbove {
				free = e.Coalesce(free)
			}
			if free.IsObviouslyEmpty() {
				return
			}
		}
		if e.IsEmpty(algebra.Both(e, free, p.valid)) {
			return
		}
		values := e.Coalesce(e.Gist(e.Coalesce(free), p.context))
		// busy holds the values at which the witness's statements do run at once.
		busy := e.Coalesce(algebra.Both(e, e.ParamsOf(t.together.instances(e, w.Source.Statement, w.Target.Statement)), p.context))
		when = &values
		for _, a := range p.assumptions {
			busy = e.Intersect(busy, a.Holds) // the report adds these conditions
		}
		if useful := e.Intersect(busy, free); !e.IsEmpty(useful) {
			short = new(e.Coalesce(e.Gist(e.Coalesce(useful), busy)))
		}
	})
	return when, short
}
