package schedule

import (
	"slices"

	"github.com/polyloop/polyloop/affine"
	"github.com/polyloop/polyloop/internal/math/algebra"
	"github.com/polyloop/polyloop/internal/math/coords"
	"github.com/polyloop/polyloop/polyhedral/dependence"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// A ViolationKind says what is wrong with a schedule.
type ViolationKind string

// The kinds of violation.
const (
	Reordered ViolationKind = "reordered" // Target now runs before Source
	SameDate  ViolationKind = "same-date" // neither runs before the other
	Dropped   ViolationKind = "dropped"   // Source has no date
	Repeated  ViolationKind = "repeated"  // Source has several
)

// A Violation shows why a schedule is not legal, at small parameter values.
type Violation struct {
	Kind ViolationKind
	// Exact is false if the dependence rests on an inexact access, and so only may exist.
	Exact bool
	// Target depends on Source through an element of Array. For Dropped and
	// Repeated, only Source and Parameters are set.
	Dependence     dependence.Kind
	Source, Target dependence.Instance
	Array          *scop.Array
	Element        []presburger.Int
	Parameters     map[string]presburger.Int
}

// Check tests that tree runs each instance of s once, and after all that it depends
// on. If so, the violation is nil, and the homes are those that the scalars need.
func Check(e *presburger.Engine, s *scop.Scop, tree *scop.Tree) (homes []Home, v *Violation) {
	x := expand(e, s)
	if v := x.violation(tree); v != nil {
		return nil, v
	}
	return x.homes(tree), nil
}

// A Checker holds the dependences of one SCoP, to try many schedules against them.
type Checker struct{ x *expansion }

// NewChecker returns the checker of s. Its methods spend e's budget.
func NewChecker(e *presburger.Engine, s *scop.Scop) Checker { return Checker{expand(e, s)} }

// Legal reports whether tree is a legal schedule whose coincident members can
// indeed run at once. Updates with [scop.Access.AnyOrder] may change places, but
// no coincident member may set apart two of one element.
func (c Checker) Legal(tree *scop.Tree) bool {
	if c.x.holds(tree) {
		return c.x.holds(mirrored(tree))
	}
	loose := c.x.relaxed()
	return loose != nil && loose.allows(tree)
}

// Homes returns the homes that the scalars need under a legal tree.
func (c Checker) Homes(tree *scop.Tree) []Home { return c.x.homes(tree) }

// holds is violation == nil, without the search for a small example.
func (x *expansion) holds(tree *scop.Tree) bool {
	all := dates(tree.AffineDates(x.e))
	return !slices.ContainsFunc(x.s.Statements, func(st *scop.Statement) bool { return x.coverage(st, all[st]) != nil }) &&
		!slices.ContainsFunc(x.edges, func(edge dependence.Edge) bool {
			backward, level := x.compare(edge.Relation.AsSet(), x.statements[edge.Source], x.statements[edge.Target], all)
			return !backward.IsObviouslyEmpty() || !level.IsObviouslyEmpty()
		})
}

// mirrored returns t with its coincident members reversed. Two instances that
// such a member sets apart run in one order under t, and in the other under this.
func mirrored(t *scop.Tree) *scop.Tree {
	m := *t
	m.Members, m.Children = slices.Clone(t.Members), nil
	for i, member := range m.Members {
		if member.Coincident {
			m.Members[i].Value = make(map[*scop.Statement]affine.Func, len(member.Value))
			for st, f := range member.Value {
				m.Members[i].Value[st] = f.Neg()
			}
		}
	}
	for _, child := range t.Children {
		m.Children = append(m.Children, mirrored(child))
	}
	return &m
}

type dates map[*scop.Statement][]presburger.Piece

func (x *expansion) violation(tree *scop.Tree) *Violation {
	all := dates(tree.AffineDates(x.e))
	for _, st := range x.s.Statements {
		if v := x.coverage(st, all[st]); v != nil {
			return v
		}
	}
	var doubtful *Violation
	for _, edge := range x.edges {
		source, target := x.statements[edge.Source], x.statements[edge.Target]
		backward, level := x.compare(edge.Relation.AsSet(), source, target, all)
		for i, pairs := range []presburger.Set{backward, level} {
			if pairs.IsObviouslyEmpty() {
				continue
			}
			v := x.describe([]ViolationKind{Reordered, SameDate}[i], edge, pairs)
			if v.Exact {
				return v
			}
			if doubtful == nil {
				doubtful = v
			}
		}
	}
	return doubtful
}

// coverage checks that the pieces give each instance of st one date.
func (x *expansion) coverage(st *scop.Statement, pieces []presburger.Piece) *Violation {
	if len(pieces) == 1 && pieces[0].Domain.IsObviouslyUniverse() {
		return nil
	}
	left := st.Domain
	for _, p := range pieces {
		if again := x.e.Subtract(x.e.Intersect(st.Domain, p.Domain), left); x.possible(again) {
			return x.instance(Repeated, st, again)
		}
		left = x.e.Subtract(left, p.Domain)
	}
	if x.possible(left) {
		return x.instance(Dropped, st, left)
	}
	return nil
}

func (x *expansion) instance(kind ViolationKind, st *scop.Statement, s presburger.Set) *Violation {
	at := x.small(s)
	return &Violation{Kind: kind, Exact: true, Source: dependence.Instance{Statement: st, Counters: at.Coordinates}, Parameters: at.Params}
}

// small returns the first point of a possible set, at small parameter values.
func (x *expansion) small(s presburger.Set) presburger.Point {
	s = x.e.IntersectParams(s, x.valid)
	values := map[string]presburger.Int{}
	for _, p := range x.s.Parameters {
		v := presburger.Param(p.Name)
		b, ok := x.e.Bounds(x.e.Where(s, presburger.GE(v, presburger.Expr{})), v)
		if values[p.Name] = b.Min; !ok {
			b, _ = x.e.Bounds(s, v)
			values[p.Name] = b.Max
		}
		s = x.e.Where(s, presburger.EQ(v, presburger.ConstInt(values[p.Name])))
	}
	if first, err := x.e.LexMin(s); err == nil {
		s = first
	}
	at, _ := x.e.Sample(s)
	at.Params = values
	return at
}

// compare returns the pairs of an instance of a and one of b in which b has the
// earlier date, and those in which the dates are equal. Each is obviously empty
// if it has no possible point.
func (x *expansion) compare(pairs presburger.Set, a, b *scop.Statement, all dates) (backward, level presburger.Set) {
	backward, level = presburger.EmptySet(pairs.Tuple()), presburger.EmptySet(pairs.Tuple())
	first, second := coords.Variables(0, depthOf(a)), coords.Variables(depthOf(a), depthOf(b))
	within := func(s presburger.Set, p presburger.Piece, vars []presburger.Expr) presburger.Set {
		if p.Domain.IsObviouslyUniverse() {
			return s
		}
		return algebra.Both(x.e, s, x.e.Preimage(p.Domain, s.Tuple(), vars))
	}
	for _, p := range all[a] {
		for _, q := range all[b] {
			rest := within(within(pairs, p, first), q, second)
			for i := 0; i < len(p.Values) && !rest.IsObviouslyEmpty(); i++ {
				x.e.Spend(30)
				gap := q.Values[i].Substitute(second).Sub(p.Values[i])
				if c, ok := gap.IsConstant(); ok && c.Sign() >= 0 {
					if c.Sign() > 0 {
						rest = presburger.EmptySet(pairs.Tuple())
					}
					continue
				}
				if early := x.e.Where(rest, presburger.LT(gap, presburger.Expr{})); x.possible(early) {
					backward = x.e.Union(backward, early)
				}
				if rest = x.e.Where(rest, presburger.EQ(gap, presburger.Expr{})); x.e.IsEmpty(rest) {
					rest = presburger.EmptySet(pairs.Tuple())
				}
			}
			if x.possible(rest) {
				level = x.e.Union(level, rest)
			}
		}
	}
	return backward, level
}

// describe picks one of the pairs of an edge, in the terms of the original model.
func (x *expansion) describe(kind ViolationKind, edge dependence.Edge, pairs presburger.Set) *Violation {
	edge.Relation = pairs.AsMap(edge.Relation.In(), edge.Relation.Out())
	v := &Violation{Kind: kind, Dependence: edge.Kind, Array: x.arrays[edge.Array]}
	if w := edge.Witness(x.e, x.wide); w != nil {
		v.Source, v.Target, v.Element, v.Parameters = w.Source, w.Target, w.Element, w.Parameters
		v.Exact = w.Source.Access.Exact && w.Target.Access.Exact
		for _, end := range []*dependence.Instance{&v.Source, &v.Target} {
			end.Access = x.statements[end.Statement].Accesses[slices.Index(end.Statement.Accesses, end.Access)]
		}
	} else {
		at, n := x.small(pairs), depthOf(edge.Source)
		v.Source.Counters, v.Target.Counters, v.Parameters = at.Coordinates[:n], at.Coordinates[n:], at.Params
	}
	v.Source.Statement, v.Target.Statement = x.statements[edge.Source], x.statements[edge.Target]
	if v.Array.Scalar() {
		v.Element = nil
	}
	return v
}

// sameOrder reports whether tree plainly has the loops of s in their original
// places. It compares what is left of the dates without their constants.
func sameOrder(e *presburger.Engine, s *scop.Scop, tree *scop.Tree) bool {
	old, now := s.Schedule.AffineDates(e), tree.AffineDates(e)
	// parting returns the number of loops that two dates share, and which comes first.
	parting := func(p, q []presburger.Expr) (loops, order int) {
		for i := range p {
			a, fixedA := p[i].IsConstant()
			b, fixedB := q[i].IsConstant()
			if !fixedA || !fixedB {
				loops++
			} else if order = a.Cmp(b); order != 0 {
				break
			}
		}
		return loops, order
	}
	for i, st := range s.Statements {
		if len(old[st]) != 1 || len(now[st]) != 1 || !slices.EqualFunc(varying(old[st][0].Values), varying(now[st][0].Values), presburger.Expr.Equal) {
			return false
		}
		if i > 0 {
			before := s.Statements[i-1]
			loops, order := parting(old[before][0].Values, old[st][0].Values)
			if l, o := parting(now[before][0].Values, now[st][0].Values); l != loops || o != order {
				return false
			}
		}
	}
	return true
}

func varying(date []presburger.Expr) []presburger.Expr {
	return slices.DeleteFunc(slices.Clone(date), func(x presburger.Expr) bool {
		_, constant := x.IsConstant()
		return constant
	})
}
