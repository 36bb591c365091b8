// Package dependence finds which instances of a SCoP touch the same element, and
// what follows for its loops.
//
// Two accesses conflict if they touch one element and at least one writes it.
// [Verdicts] needs only to know whether conflicts exist between the iterations of each
// loop, and [Judge] asks the same of any pairs of instances. [Dataflow] also finds,
// for each access, the nearest write, which costs more. Each question has its own
// share of the engine's budget, and one that exhausts it gets a weaker answer,
// never a wrong one.
package dependence

import (
	"github.com/polyloop/polyloop/internal/program/stated"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// A Kind says in which order two accesses read and write.
type Kind string

// The kinds of dependence.
const (
	Flow   Kind = "flow"   // a write, then a read
	Anti   Kind = "anti"   // a read, then a write
	Output Kind = "output" // a write, then a write
)

// An Edge relates instances of Source to later instances of Target that depend
// on them through one array.
type Edge struct {
	Kind           Kind
	Source, Target *scop.Statement
	Array          *scop.Array
	// Relation includes both domains. It is a superset unless Exact is set.
	Relation presburger.Map
	Exact    bool
}

// A Graph holds the dependences of a SCoP, those through scalars included.
type Graph struct {
	Edges []Edge
	// Exact is false if any edge through memory is a superset.
	Exact bool
}

// A Verdict is about two iterations of a loop within one iteration of the loops
// around it, with private scalars and arrays set aside.
type Verdict string

// The verdicts, from the strongest to the weakest.
const (
	// Parallel says that they never conflict.
	Parallel Verdict = "parallel"
	// Reduction says that they conflict only in updates that commute.
	Reduction Verdict = "reduction"
	// Sequential says that another conflict is proved.
	Sequential Verdict = "sequential"
	// Unknown says that none of these is proved.
	Unknown Verdict = "unknown"
)

// Independent reports whether the iterations can run in any order.
func (v Verdict) Independent() bool { return v == Parallel || v == Reduction }

// A Finding is the verdict on one loop, with its evidence.
type Finding struct {
	Verdict Verdict
	// Reason says why the verdict is Unknown.
	Reason Reason
	// Classes has the sharing of each variable that the loop writes.
	Classes Classes
	// Private lists those that are Private or LastPrivate.
	Private []*scop.Array
	// Updates lists what a Reduction accumulates.
	Updates []Update
	// Commuting gives the operator for each access that is part of them.
	Commuting map[*scop.Access]scop.Operator
	// Reloaded lists the variables of that class.
	Reloaded []*scop.Array
	// Witness proves that the loop is Sequential.
	Witness *Witness
	// ParallelWhen, if not nil, holds the parameter values at which a Sequential
	// loop has no conflict after all. ParallelIf is a short form of that for a
	// loop with several iterations, and is nil if none of those values gives it several.
	ParallelWhen *presburger.Set
	ParallelIf   *presburger.Set
	// Assumptions and Disjoint are the parts of the SCoP's lists on which a
	// Parallel or Reduction verdict, or ParallelWhen, rests.
	Assumptions []scop.Assumption
	Disjoint    [][2]*scop.Array
	// Stated are the facts of the source that it rests on besides. They are no conditions.
	Stated []*stated.Fact
	// Misfits are the stated facts near the loop that cannot be used.
	Misfits []stated.Misfit
}

// Conditional reports whether the verdict rests on anything unproved.
func (f *Finding) Conditional() bool {
	return f.Verdict.Independent() && len(f.Assumptions)+len(f.Disjoint) > 0
}

// Conditions returns what the verdict or ParallelWhen rests on. All pairs of arrays
// make one condition, the last.
func (f *Finding) Conditions() []scop.Condition {
	if !f.Verdict.Independent() && f.ParallelWhen == nil {
		return nil
	}
	var all []scop.Condition
	for _, a := range f.Assumptions {
		all = append(all, a.Condition)
	}
	if len(f.Disjoint) > 0 {
		all = append(all, scop.Condition{Kind: scop.NoOverlap, Pairs: f.Disjoint})
	}
	return all
}

// An Update is a place into which a loop accumulates.
type Update struct {
	Operator scop.Operator
	// Statement makes Access, which is one of the updating writes.
	Statement *scop.Statement
	Access    *scop.Access
	// Reorders is true if running in parallel would reorder floating-point
	// operations, and so may change the result.
	Reorders bool
}

// A Witness is two instances, in different iterations of a loop, that conflict.
// Its parameter values are as small as they can be.
type Witness struct {
	Kind           Kind
	Source, Target Instance
	Array          *scop.Array
	Element        []presburger.Int
	// Parameters has a value for each parameter of the SCoP.
	Parameters map[string]presburger.Int
}

// An Instance is one run of a statement, and the access of it that is meant.
type Instance struct {
	Statement *scop.Statement
	Counters  []presburger.Int
	Access    *scop.Access
}
