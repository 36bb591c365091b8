package convert

import (
	"slices"

	"github.com/polyloop/polyloop/presburger"
)

// A Purpose says what an assumption secures.
type Purpose int

// The purposes of assumptions.
const (
	NoOverflow      Purpose = iota // arithmetic does not wrap; only huge values violate it
	PositiveExtent                 // an extent is not negative
	LoopEnds                       // the counter reaches its bound
	StartsInRange                  // a counter that wraps starts below its modulus
	NoAbort                        // a check that would abort the program passes
	WholeElements                  // a stride in bytes is a whole number of elements
	InBounds                       // a subscript stays within its declared array, which keeps the members of a struct apart
	CounterAdvances                // a step that is no constant leads towards the bound
	InRow                          // a subscript stays within its row, as the shape of an array needs
	FilledFirst                    // a work array is long enough for each iteration to write what it reads
)

// An Assumption excludes the parameter values at which an instance that runs
// would make the model wrong.
type Assumption struct {
	// Violated holds those values. Running holds the values at which the code in
	// question runs at all.
	Violated, Running presburger.Set
	Purpose           Purpose
	// Unusual says that ordinary runs may well violate it.
	Unusual bool
}

// Assumptions turns sets of instances that must not run into conditions on the
// parameters, and remembers its answers.
type Assumptions struct {
	space
	params *Parameters
	data   *DataValues
	guard  *Guard

	answers map[question]answer
	runs    map[string]presburger.Set // by the key of a domain
}

func newAssumptions(guard *Guard, data *DataValues) *Assumptions {
	return &Assumptions{
		space: guard.space, params: guard.params, data: data, guard: guard,
		answers: map[question]answer{}, runs: map[string]presburger.Set{},
	}
}

// Assume returns the assumption that no instance in domain lies in bad, or nil
// if none can. It reports false if the assumption would leave no usual
// parameter values at which the domain has an instance, or if bad depends on data.
func (as *Assumptions) Assume(domain, bad presburger.Set, purpose Purpose) (*Assumption, bool) {
	// The values of unrolled code share most of their invalid domains.
	q := question{domain.Key(), bad.Key(), purpose, as.guard.generation}
	known, asked := as.answers[q]
	if !asked {
		if as.e.Try(assumptionBudget, func() { known.assumption, known.ok = as.exclude(domain, bad, purpose) }) != nil {
			known = answer{}
		}
		as.answers[q] = known
	}
	return known.assumption, known.ok
}

// A question is the arguments of [Assumptions.Assume], and an answer its results.
type (
	question struct {
		domain, bad string
		purpose     Purpose
		generation  int
	}
	answer struct {
		assumption *Assumption
		ok         bool
	}
)

// running returns the parameter values at which domain has an instance.
func (as *Assumptions) running(domain presburger.Set) presburger.Set {
	key := domain.Key()
	values, known := as.runs[key]
	if !known {
		values = as.tidy(as.e.ParamsOf(domain))
		as.runs[key] = values
	}
	return values
}

func (as *Assumptions) exclude(domain, bad presburger.Set, purpose Purpose) (*Assumption, bool) {
	bad = as.both(bad, domain)
	possible := as.both(as.both(as.guard.known, as.guard.relied), as.params.wideRanges(bad.Params()))
	if slices.ContainsFunc(bad.Params(), as.data.Has) {
		return nil, !as.e.Meets(possible, as.data.ProjectOut(bad))
	}
	if !as.e.Meets(possible, bad) {
		return nil, true
	}
	a := &Assumption{Violated: as.e.ParamsOf(bad), Running: as.running(domain), Purpose: purpose}
	// Many ways to overflow end as one limit on sizes, so merging them is not worth its cost.
	const fewConjuncts = 4
	if purpose != NoOverflow || a.Violated.NumConjuncts() <= fewConjuncts {
		a.Violated = as.tidy(a.Violated)
	}
	usual := as.both(as.both(domain, as.guard.known), as.params.typical(bad.Params()))
	return a, !as.e.Meets(a.Violated, usual) || !as.e.IsSubset(usual, as.widen(a.Violated))
}

// settle turns the invalid domains of t into assumptions about the instances in domain.
func (as *Assumptions) settle(t validity, domain presburger.Set) ([]Assumption, bool) {
	var all []Assumption
	for _, d := range t.invalid {
		a, ok := as.Assume(domain, d.where, d.purpose)
		if !ok {
			return nil, false
		}
		if a != nil {
			all = append(all, *a)
		}
	}
	return all, true
}
