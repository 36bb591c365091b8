package emit

import (
	"fmt"
	"slices"

	"github.com/polyloop/polyloop/internal/math/coords"
	"github.com/polyloop/polyloop/polyhedral/loopgen"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// The budgets of proofs. Without a proof the code is right, but slower.
const (
	elementBudget = 100_000
	loopBudget    = 5_000_000
)

// A prover answers questions about the elements that the new loops touch, by tests of
// emptiness. Whether a[i] and a[j] are apart in "for i, for j > i" is whether
// { [i, j] : j > i and i = j } is empty. An answer that takes too long is "not proved".
type prover struct {
	e       *presburger.Engine
	answers map[question]bool
}

func newProver(e *presburger.Engine) *prover { return &prover{e: e, answers: map[question]bool{}} }

// A scope is the values of the counters and parameters at some place.
type scope struct {
	depth   int
	compute func() presburger.Set
	known   *presburger.Set
}

func (s *scope) set() presburger.Set {
	if s.known == nil {
		s.known = new(s.compute())
	}
	return *s.known
}

func (p *prover) rootScope(model *scop.Scop) *scope {
	return &scope{compute: func() presburger.Set {
		s := presburger.NewSet(coords.Anonymous(0))
		for _, facts := range []presburger.Set{model.Context, model.Assumed} {
			if facts.NumConjuncts() == 1 {
				s = p.e.IntersectParams(s, facts)
			}
		}
		return s
	}}
}

func (p *prover) loopScope(outer *scope, l *loop) *scope {
	return &scope{depth: l.depth + 1, compute: func() presburger.Set {
		counter := presburger.Var(l.depth)
		s := p.e.Preimage(outer.set(), coords.Anonymous(l.depth+1), coords.Variables(0, l.depth))
		limit := func(bounds []loopgen.Bound, holds func(a, b presburger.Expr) presburger.Constraint) {
			for _, bound := range bounds {
				within := presburger.EmptySet(s.Tuple())
				for _, x := range bound {
					within = within.Union(p.e.Where(s, holds(counter, x)))
				}
				s = within
			}
		}
		limit(l.lower, presburger.GE)
		limit(l.upper, presburger.LE)
		if first, ok := tightest(l.lower, 1); ok {
			s = p.e.Where(s, presburger.EQ(counter.Sub(first).Mod(l.stride), presburger.Expr{}))
		}
		return s
	}}
}

func (p *prover) branchScopes(outer *scope, conditions []presburger.Constraint) (then, otherwise *scope) {
	then = &scope{depth: outer.depth, compute: func() presburger.Set { return p.e.Where(outer.set(), conditions...) }}
	return then, &scope{depth: outer.depth, compute: func() presburger.Set {
		return p.e.Subtract(outer.set(), presburger.NewSet(coords.Anonymous(outer.depth), conditions...))
	}}
}

// A question is whether some constraints can hold in a scope.
type question struct {
	scope       *scope
	constraints string
}

// never reports whether the constraints are proved not to hold together in s.
func (p *prover) never(s *scope, constraints []presburger.Constraint) bool {
	q := question{s, fmt.Sprint(constraints)}
	proved, asked := p.answers[q]
	if !asked {
		_ = p.e.Try(elementBudget, func() { proved = p.e.IsEmpty(p.e.Where(s.set(), constraints...)) })
		p.answers[q] = proved
	}
	return proved
}

// withoutFloors returns x with the floors that are constant in s replaced by their values.
func (p *prover) withoutFloors(x presburger.Expr, s *scope) presburger.Expr {
	for _, t := range x.Terms() {
		if t.Dividend != nil {
			_ = p.e.Try(elementBudget, func() {
				if b, ok := p.e.Bounds(s.set(), t.Atom()); ok && b.HasMin && b.HasMax && b.Min.Cmp(b.Max) == 0 {
					x = x.Add(presburger.ConstInt(b.Min).Sub(t.Atom()).Scale(t.Coefficient))
				}
			})
		}
	}
	return x
}

// sameElement reports whether a and b plainly move one element, as one type.
func sameElement(a, b *reference) bool {
	return a.array == b.array && a.t == b.t && a.subscripts != nil && slices.EqualFunc(a.subscripts, b.subscripts, presburger.Expr.Equal)
}

// apart reports whether two references of one run surely touch different elements.
func (p *prover) apart(a, b *reference) bool {
	if a.array != b.array {
		return true
	}
	if a.subscripts == nil || b.subscripts == nil {
		return false
	}
	p.e.Spend(int64(10 * len(a.subscripts)))
	var equal []presburger.Constraint
	for i, x := range a.subscripts {
		c := presburger.EQ(x, b.subscripts[i])
		if k, constant := c.Expr.IsConstant(); !constant {
			equal = append(equal, c)
		} else if !k.IsZero() {
			return true
		}
	}
	return len(equal) > 0 && p.never(a.scope, equal)
}

// meetings returns the counters of a, then those of b, at which both touch one element.
func (p *prover) meetings(a, b *reference) presburger.Set {
	n, m := a.scope.depth, b.scope.depth
	s := p.e.Intersect(p.e.Preimage(a.scope.set(), coords.Anonymous(n+m), coords.Variables(0, n)), p.e.Preimage(b.scope.set(), coords.Anonymous(n+m), coords.Variables(n, m)))
	if a.subscripts != nil && b.subscripts != nil {
		for i, x := range substitute(b.subscripts, coords.Variables(n, m)) {
			s = p.e.Where(s, presburger.EQ(a.subscripts[i], x))
		}
	}
	return s
}

// meetingsWithin returns the meetings within one iteration of the outermost depth loops.
func (p *prover) meetingsWithin(depth int, a, b *reference) presburger.Set {
	s := p.meetings(a, b)
	for d := range depth {
		s = p.e.Where(s, presburger.EQ(presburger.Var(d), presburger.Var(a.scope.depth+d)))
	}
	return s
}

// carriedAt reports whether a and b may meet in different iterations of the loop
// at a depth, within one iteration of those around it.
func (p *prover) carriedAt(depth int, a, b *reference) bool {
	s, x, y := p.meetingsWithin(depth, a, b), presburger.Var(depth), presburger.Var(a.scope.depth+depth)
	return !p.e.IsEmpty(p.e.Where(s, presburger.LT(x, y))) || !p.e.IsEmpty(p.e.Where(s, presburger.GT(x, y)))
}

func (p *prover) proves(claim func() bool) (proved bool) {
	_ = p.e.Try(loopBudget, func() { proved = claim() })
	return proved
}

// homesAllow reports whether l, which the schedule calls parallel, still is with
// scalars kept in arrays. The schedule takes each for an array of its own.
func (p *prover) homesAllow(l *loop) bool {
	all := referencesOf(l.instances)
	return p.proves(func() bool {
		for _, a := range all {
			if a.scalar != nil && a.scalar != a.array && slices.ContainsFunc(all, func(b *reference) bool {
				return b.array == a.array && b.scalar != a.scalar && (a.write || b.write) && p.carriedAt(l.depth, a, b)
			}) {
				return false
			}
		}
		return true
	})
}

// conditionsIn returns the conjunctions of a set of instances that may hold for x,
// without the inequalities that surely do.
func (p *prover) conditionsIn(x *instance, s presburger.Set) [][]presburger.Constraint {
	var possible [][]presburger.Constraint
	for _, constraints := range p.e.Conjuncts(s) {
		constraints = slices.Clone(constraints)
		for i, c := range constraints {
			constraints[i].Expr = c.Expr.Substitute(x.counters)
		}
		if !p.never(x.scope, constraints) {
			possible = append(possible, slices.DeleteFunc(constraints, func(c presburger.Constraint) bool {
				return !c.Equality && p.never(x.scope, []presburger.Constraint{presburger.LT(c.Expr, presburger.Expr{})})
			}))
		}
	}
	return possible
}
