package dependence

import (
	"slices"

	"github.com/polyloop/polyloop/internal/math/algebra"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// A model is a SCoP with what all questions about it share.
type model struct {
	e      *presburger.Engine
	s      *scop.Scop
	groups [][]*reference
	// valid holds the parameter values for which the model is right, and context is
	// a superset that is cheaper to test.
	valid, context presburger.Set
	implications   map[[2]string]bool
	// intricate says that intersecting the assumptions has once taken more than its budget.
	intricate bool
}

func newModel(e *presburger.Engine, s *scop.Scop) *model {
	return &model{
		e: e, s: s, groups: byArray(e, s), context: modest(e, s.Context), valid: algebra.Both(e, s.Context, s.Assumed),
		implications: map[[2]string]bool{},
	}
}

// premises lists what one finding rests on. A region's assumptions serve all its loops,
// and a finding states only those that it needs.
type premises struct {
	*model
	assumptions []scop.Assumption
	disjoint    [][2]*scop.Array
}

// newPremises starts with what the model of the code in question needs.
func newPremises(m *model, together Concurrency) *premises {
	p, l := &premises{model: m}, together.Loop
	touched, written := map[*scop.Array]bool{}, map[*scop.Array]bool{}
	for _, s := range m.s.Statements {
		if together.covers(s) {
			for _, a := range s.Accesses {
				touched[a.Array], written[a.Array] = true, written[a.Array] || a.Writes()
			}
		}
	}
	for _, a := range m.s.Assumptions {
		near := l == nil || a.Control && (a.Loop == nil || a.Loop.Contains(l)) || a.Loop != nil && l.Contains(a.Loop)
		if near && (a.Array == nil || written[a.Array] || a.Array.ReadAsInvariant) {
			p.assumptions = append(p.assumptions, a)
		}
	}
	for _, pair := range m.s.Disjoint {
		a, b := pair[0], pair[1]
		if a.ReadAsInvariant || b.ReadAsInvariant || touched[a] && touched[b] && (written[a] || written[b]) {
			p.disjoint = append(p.disjoint, pair)
		}
	}
	return p
}

// possible reports whether s has a point for which the model is right. If only an
// assumption about other code rules it out, that joins the premises.
func (p *premises) possible(s presburger.Set) bool {
	if !p.e.Meets(p.context, s) {
		return false
	}
	if p.s.Assumed.IsObviouslyUniverse() || p.e.Meets(p.valid, s) {
		return true
	}
	if p.rulesOut(p.assumptions, p.e.IntersectParams(s, p.s.Context)) {
		return false
	}
	if p.beyondAssumed(s) {
		return true
	}
	for _, a := range p.s.Assumptions {
		if a.Condition.Testable() && !slices.ContainsFunc(p.assumptions, func(b scop.Assumption) bool { return b.Condition.Same(a.Condition) }) {
			p.assumptions = append(p.assumptions, a)
		}
	}
	return false
}

// beyondAssumed reports whether s, which has no valid point, may have one at which all the
// listed assumptions hold. Assumed leaves out some of those if they are intricate.
func (m *model) beyondAssumed(s presburger.Set) bool {
	return len(m.s.Assumptions) > 0 && !m.rulesOut(m.s.Assumptions, m.e.IntersectParams(s, m.s.Context))
}

// rulesOut reports whether s is proved to have no point at which all the assumptions hold.
func (m *model) rulesOut(assumptions []scop.Assumption, s presburger.Set) (proved bool) {
	if slices.ContainsFunc(assumptions, func(a scop.Assumption) bool { return !m.e.Meets(a.Holds, s) }) {
		return true
	}
	if m.intricate {
		return false
	}
	m.intricate = m.e.Try(summaryBudget, func() { // the pieces of the assumptions multiply
		for _, a := range assumptions {
			s = m.e.IntersectParams(s, a.Holds)
		}
		proved = m.e.IsEmpty(s)
	}) != nil
	return proved
}

// dropImplied leaves out the assumptions that follow from another of the list.
func (p *premises) dropImplied() {
	for i := len(p.assumptions) - 1; i >= 0; i-- {
		a, implied := p.assumptions[i], false
		others := slices.Delete(slices.Clone(p.assumptions), i, i+1)
		_ = p.e.Try(summaryBudget, func() { // a longer list is as true
			implied = slices.ContainsFunc(others, func(b scop.Assumption) bool {
				return a.Condition.Same(b.Condition) ||
					a.Condition.Testable() && b.Condition.Testable() && p.implies(b.Holds, a.Holds)
			})
		})
		if implied {
			p.assumptions = others
		}
	}
}

// implies reports whether b holds wherever a does, in the context. All loops ask the same.
func (m *model) implies(a, b presburger.Set) bool {
	key := [2]string{a.Key(), b.Key()}
	holds, known := m.implications[key]
	if !known {
		m.implications[key] = false // which stands if the budget runs out
		holds = m.e.IsSubset(m.e.Intersect(a, m.context), b)
		m.implications[key] = holds
	}
	return holds
}

// contradicting returns the index of the first assumption whose condition cannot be met
// together with those before it, or -1. Each was shortened without regard to the others.
func (m *model) contradicting(assumptions []scop.Assumption) int {
	at, met := -1, presburger.NewSet(presburger.Tuple{})
	_ = m.e.Try(summaryBudget, func() { // a verdict on conditions that never hold is useless, but not wrong
		at = slices.IndexFunc(assumptions, func(a scop.Assumption) bool {
			if a.Condition.Kind == scop.ParametersIn {
				met = m.e.Intersect(met, a.Condition.Set)
			}
			return met.IsObviouslyEmpty()
		})
	})
	return at
}

// excludesAll reports whether a leaves no statement that writes two instances that run at
// once, where one could have them. A loop is then parallel only because it stops.
func (m *model) excludesAll(a scop.Assumption, together Concurrency) bool {
	if !a.Condition.Testable() {
		return false
	}
	excludes := false
	err := m.e.Try(summaryBudget, func() {
		for _, s := range m.s.Statements {
			if !together.covers(s) || !slices.ContainsFunc(s.Accesses, (*scop.Access).Writes) {
				continue
			}
			twice := m.e.IntersectParams(together.instances(m.e, s, s), m.s.Context)
			if m.e.Meets(a.Holds, twice) {
				excludes = false
				return
			}
			excludes = excludes || !m.e.IsEmpty(twice)
		}
	})
	return excludes && err == nil
}
