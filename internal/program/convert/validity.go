package convert

import (
	"slices"

	"github.com/polyloop/polyloop/internal/math/algebra"
	"github.com/polyloop/polyloop/presburger"
)

// Some results are right only at most points. The 64-bit n + 1 without a wrap flag
// is the integer n + 1, except where n is the largest value. Such points travel with
// the result, as Polly's invalid domains do, and become an assumption only where the
// result is used: Doerfert, Grosser and Hack, "Optimistic loop optimization" (2017).

// A validity is what a result inherits from the values that went into it.
type validity struct {
	invalid []*invalidDomain
	// why is set if the result depends on a data value.
	why *Refusal
}

// An invalidDomain is a set of points at which a result is wrong.
type invalidDomain struct {
	where   presburger.Set
	purpose Purpose
}

func (t validity) and(u validity) validity {
	if t.why == nil {
		t.why = u.why
	}
	for _, d := range u.invalid {
		if !slices.Contains(t.invalid, d) {
			t.invalid = append(slices.Clip(t.invalid), d)
		}
	}
	return t
}

// invalidAt returns the validity of a result that is wrong on a part of a's domain.
func (v space) invalidAt(a algebra.Algebra, where presburger.Set, purpose Purpose) validity {
	if !a.Meets(where) {
		return validity{}
	}
	return validity{invalid: []*invalidDomain{{v.both(a.Domain(), where), purpose}}}
}

// confine cuts the invalid domains of t down to domain.
func (v space) confine(t validity, domain presburger.Set) validity {
	return v.lift(t, domain, len(v.tuple.Dims))
}

// lift cuts the invalid domains of t down to domain, and spreads them over all but the
// outermost depth dimensions.
func (v space) lift(t validity, domain presburger.Set, depth int) validity {
	lifted := validity{why: t.why}
	seen := map[question]bool{}
	for _, d := range t.invalid {
		// Unrolled code has many copies of one domain.
		q := question{bad: d.where.Key(), purpose: d.purpose}
		if seen[q] {
			continue
		}
		seen[q] = true
		where := v.both(d.where, domain)
		if v.e.IsEmpty(where) {
			continue
		}
		if depth < len(v.tuple.Dims) {
			where = v.outer(where, depth)
		}
		lifted.invalid = append(lifted.invalid, &invalidDomain{where, d.purpose})
	}
	return lifted
}
