package dependence

import (
	"slices"

	"github.com/polyloop/polyloop/internal/math/algebra"
	"github.com/polyloop/polyloop/internal/math/coords"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// A reference is an access together with its statement.
type reference struct {
	*scop.Access
	statement *scop.Statement
	place     int // among the statement's accesses
	// forms are the Subscripts, taken apart for the cheap tests.
	forms []form
	// total says that every instance touches the element that Subscripts give.
	total bool
}

// A form is a subscript without floors: constant + Σ counters[d]·x_d + params.
type form struct {
	linear   bool
	counters []int64
	constant int64
	params   presburger.Expr
}

func formOf(x presburger.Expr, depth int) form {
	const largest = 1 << 40
	small := func(c presburger.Int) (int64, bool) {
		n, ok := c.Int64()
		return n, ok && -largest < n && n < largest
	}
	f := form{counters: make([]int64, depth)}
	f.constant, f.linear = small(x.Constant())
	for _, t := range x.Terms() {
		c, ok := small(t.Coefficient)
		switch {
		case !ok || t.Dividend != nil:
			f.linear = false
		case t.Param != "":
			f.params = f.params.Add(t.Atom().Scale(t.Coefficient))
		default:
			f.counters[t.Var] = c
		}
	}
	return f
}

// byArray returns the references to each array that s writes.
// Within a group they are in program order.
func byArray(e *presburger.Engine, s *scop.Scop) [][]*reference {
	index := make(map[*scop.Array]int, len(s.Arrays))
	for i, a := range s.Arrays {
		index[a] = i
	}
	written := map[*scop.Array]bool{}
	for _, st := range s.Statements {
		for _, a := range st.Accesses {
			written[a.Array] = written[a.Array] || a.Writes()
		}
	}
	groups := make([][]*reference, len(s.Arrays))
	for _, st := range s.Statements {
		for place, a := range st.Accesses {
			if !written[a.Array] {
				continue
			}
			r := &reference{Access: a, statement: st, place: place}
			r.total = (a.Subscripts != nil || a.Array.Scalar()) && a.Relation.NumConjuncts() == 1 && e.Domain(a.Relation).IsObviouslyUniverse()
			for _, x := range a.Subscripts {
				r.forms = append(r.forms, formOf(x, r.depth()))
			}
			groups[index[a.Array]] = append(groups[index[a.Array]], r)
		}
	}
	return slices.DeleteFunc(groups, func(g []*reference) bool { return len(g) == 0 })
}

func (r *reference) depth() int { return len(r.statement.Domain.Tuple().Dims) }

// apart reports whether the subscripts alone show that a and b touch different
// elements when their first shared counters are equal and, if carried is set,
// the next one differs. It is the GCD test, and the test for a distance of zero.
func apart(a, b *reference, shared int, carried bool) bool {
	for i := range min(len(a.forms), len(b.forms)) {
		f, g := &a.forms[i], &b.forms[i]
		if !f.linear || !g.linear || !f.params.Equal(g.params) {
			continue
		}
		var divisor, others int64
		for d, c := range f.counters {
			if d < shared {
				c -= g.counters[d]
			}
			if divisor = coords.GCD(divisor, c); d != shared {
				others = coords.GCD(others, c)
			}
		}
		for d, c := range g.counters[shared:] {
			if divisor = coords.GCD(divisor, c); d != 0 {
				others = coords.GCD(others, c)
			}
		}
		gap := f.constant - g.constant
		if divisor == 0 && gap != 0 || divisor != 0 && gap%divisor != 0 {
			return true
		}
		if carried && gap == 0 && others == 0 && f.counters[shared] != 0 && f.counters[shared] == g.counters[shared] {
			return true
		}
	}
	return false
}

// domains returns all pairs of an instance of a's statement and one of b's.
func domains(e *presburger.Engine, a, b *reference) presburger.Set {
	n, m := a.depth(), b.depth()
	return algebra.Both(e, e.Preimage(a.statement.Domain, coords.Anonymous(n+m), coords.Variables(0, n)), e.Preimage(b.statement.Domain, coords.Anonymous(n+m), coords.Variables(n, m)))
}

// pairCost is what the sets of one pair of accesses cost to set up, beyond the
// operations on them. BenchmarkExhausting shows whether time and budget keep step.
const pairCost = 1000

// noSharedLoops says that two instances have no data value in common.
const noSharedLoops = -1

// meeting returns the pairs of an instance of a and one of b that touch the
// same element, as a set over a's counters and then b's. Data values that the
// outermost shared loops fix are the same for both.
func meeting(e *presburger.Engine, a, b *reference, shared int) presburger.Set {
	return meetingAmong(e, domains(e, a, b), a, b, shared)
}

// meetingAmong is [meeting] for some of the pairs of instances.
func meetingAmong(e *presburger.Engine, both presburger.Set, a, b *reference, shared int) presburger.Set {
	if e.Spend(pairCost); both.IsObviouslyEmpty() {
		return both
	}
	second := coords.Variables(a.depth(), b.depth())
	if a.total && b.total {
		same := make([]presburger.Constraint, len(a.Subscripts))
		for i, x := range a.Subscripts {
			same[i] = presburger.EQ(x, b.Subscripts[i].Substitute(second))
		}
		return e.Where(both, same...)
	}
	first, fixed := a.relation(e, shared)
	other, alsoFixed := b.relation(e, shared)
	pairs := e.Compose(first, e.Inverse(other)).AsSet()
	if fixed = append(fixed, alsoFixed...); len(fixed) > 0 {
		pairs = e.ProjectOutParams(pairs, slices.Compact(slices.Sorted(slices.Values(fixed)))...)
	}
	return algebra.Both(e, both, pairs)
}

// relation returns what r touches, with the data values that the outermost
// shared loops fix as parameters, and the names of those.
func (r *reference) relation(e *presburger.Engine, shared int) (presburger.Map, []string) {
	if r.Indirect == nil || shared == noSharedLoops {
		return r.Relation, nil
	}
	var fixed, varying []string
	for _, v := range r.Indirect.Values {
		if v.Depth <= shared {
			fixed = append(fixed, v.Name)
		} else {
			varying = append(varying, v.Name)
		}
	}
	return e.ProjectOutParams(r.Indirect.Relation.AsSet(), varying...).AsMap(r.Relation.In(), r.Relation.Out()), fixed
}

// carriedBy returns the constraints on a pair of instances, the first with n
// counters, that put them in one iteration of the loops around l, and the first
// in an earlier iteration of l.
func carriedBy(l *scop.Loop, n int) []presburger.Constraint {
	cs := sameCounters(l.Depth, n)
	earlier, later := presburger.Var(l.Depth), presburger.Var(n+l.Depth)
	if l.Down {
		earlier, later = later, earlier
	}
	return append(cs, presburger.LT(earlier, later))
}

func sameCounters(depth, n int) []presburger.Constraint {
	cs := make([]presburger.Constraint, depth, depth+1)
	for d := range cs {
		cs[d] = presburger.EQ(presburger.Var(d), presburger.Var(n+d))
	}
	return cs
}

func kindOf(first, second *reference) Kind {
	switch {
	case !first.Writes():
		return Anti
	case second.Writes():
		return Output
	}
	return Flow
}

// modest returns a superset of a parameter set without its huge bounds, such
// as the ranges of types. They are slow, and seldom decide anything.
func modest(e *presburger.Engine, s presburger.Set) presburger.Set {
	limit := presburger.Pow2(24)
	light := presburger.EmptySet(presburger.Tuple{})
	for _, conjunct := range e.Conjuncts(s) {
		light = light.Union(presburger.NewSet(presburger.Tuple{}, slices.DeleteFunc(conjunct, func(c presburger.Constraint) bool {
			return !c.Equality && c.Expr.Constant().Cmp(limit) > 0
		})...))
	}
	if light.NumConjuncts() > 1 {
		return e.Coalesce(light)
	}
	return light
}
