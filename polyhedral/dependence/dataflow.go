package dependence

import (
	"cmp"
	"slices"

	"github.com/polyloop/polyloop/internal/math/algebra"
	"github.com/polyloop/polyloop/internal/math/coords"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// Shares of the budget, in the engine's units.
const (
	arrayBudget    = 30_000_000 // the dataflow of one array, at first
	sinkBudget     = 300_000    // and this much more for each of its accesses
	fallbackBudget = 60_000_000 // its conflicts, where dataflow takes too long
)

// A use is a reference on a part of its statement's domain with an affine date.
type use struct {
	*reference
	where presburger.Set // the part, or the universe
	date  []presburger.Expr
	// fixed holds the entries of date that are constants.
	fixed []*int64
}

type solver struct {
	e       *presburger.Engine
	context presburger.Set
	dates   map[*scop.Statement][]presburger.Piece
	edges   []Edge
	index   map[edgeKey]int
}

type edgeKey struct {
	kind           Kind
	source, target *scop.Statement
	array          *scop.Array
}

// Dataflow returns the dependences of s in the order of its schedule: from the
// last write to each read (flow), and to each write from the last write (output)
// and from the reads since (anti). Pairs within one instance are left out. An
// array with an inexact access, or whose dataflow exhausts its share of the
// budget, gets all its ordered conflicts instead (Feautrier, 1991).
func Dataflow(e *presburger.Engine, s *scop.Scop) *Graph {
	v := newSolver(e, s)
	g := &Graph{Exact: true}
	for _, group := range byArray(e, s) {
		uses := v.uses(group)
		exact := !slices.ContainsFunc(group, func(r *reference) bool { return !r.Exact }) &&
			v.attempt(arrayBudget+sinkBudget*int64(len(uses)), func() { v.nearestWrites(uses) })
		if !exact && !v.attempt(fallbackBudget, func() { v.conflicts(uses) }) {
			v.everything(group)
		}
		g.Exact = g.Exact && (exact || group[0].Array.Scalar())
	}
	g.Edges = v.finish(s)
	return g
}

// Reordering returns the conflicts, in the order of the schedule, on the arrays that have
// updates with [scop.Access.AnyOrder]: those that any order must keep, and those that commute.
// The first do not rest on chains of the second, as the edges of [Dataflow] would. It reports
// false if they exhaust their share of the budget.
func Reordering(e *presburger.Engine, s *scop.Scop) (kept, commuting []Edge, ok bool) {
	ordered, free := newSolver(e, s), newSolver(e, s)
	ok = e.Try(arrayBudget, func() {
		for _, group := range byArray(e, s) {
			if slices.ContainsFunc(group, func(r *reference) bool { return r.AnyOrder }) {
				uses := ordered.uses(group)
				ordered.conflictsOf(uses, func(a, b *use) bool { return !a.Commutes(b.Access) })
				// An update reads only the element that it writes.
				free.conflictsOf(uses, func(a, b *use) bool { return a.Commutes(b.Access) && a.Writes() && b.Writes() })
			}
		}
	}) == nil
	if !ok {
		return nil, nil, false
	}
	return ordered.finish(s), free.finish(s), true
}

func newSolver(e *presburger.Engine, s *scop.Scop) *solver {
	return &solver{e: e, context: modest(e, s.Context), dates: s.Schedule.AffineDates(e), index: map[edgeKey]int{}}
}

// attempt runs work, and takes back its edges if it exhausts the budget.
func (v *solver) attempt(budget int64, work func()) bool {
	before := len(v.edges)
	if v.e.Try(budget, work) == nil {
		return true
	}
	for _, edge := range v.edges[before:] {
		delete(v.index, edgeKey{edge.Kind, edge.Source, edge.Target, edge.Array})
	}
	v.edges = v.edges[:before]
	return false
}

func (v *solver) uses(group []*reference) []*use {
	var uses []*use
	for _, r := range group {
		for _, piece := range v.dates[r.statement] {
			u := &use{reference: r, where: piece.Domain, date: piece.Values, fixed: make([]*int64, len(piece.Values))}
			for i, x := range piece.Values {
				if c, ok := x.IsConstant(); ok {
					if n, small := c.Int64(); small {
						u.fixed[i] = &n
					}
				}
			}
			uses = append(uses, u)
		}
	}
	return uses
}

func (v *solver) add(kind Kind, source, target *reference, pairs presburger.Map, exact bool) {
	pairs = pairs.WithTuples(source.statement.Domain.Tuple(), target.statement.Domain.Tuple())
	key := edgeKey{kind, source.statement, target.statement, source.Array}
	if at, ok := v.index[key]; ok {
		v.edges[at].Relation = v.e.UnionMap(v.edges[at].Relation, pairs)
		return
	}
	v.index[key] = len(v.edges)
	v.edges = append(v.edges, Edge{kind, source.statement, target.statement, source.Array, pairs, exact})
}

// finish sorts the edges and makes their relations short, where that is quick.
func (v *solver) finish(s *scop.Scop) []Edge {
	const tidyBudget, mostToTidy = 200_000, 2000
	order := make(map[*scop.Statement]int, len(s.Statements))
	for i, st := range s.Statements {
		order[st] = i
	}
	slices.SortStableFunc(v.edges, func(a, b Edge) int {
		return cmp.Or(order[a.Source]-order[b.Source], order[a.Target]-order[b.Target])
	})
	for i := range v.edges[:min(len(v.edges), mostToTidy)] {
		_ = v.e.Try(tidyBudget, func() { v.edges[i].Relation = v.e.CoalesceMap(v.edges[i].Relation) })
	}
	return v.edges
}

// pair returns the pairs of an instance of a and one of b that meet.
func (v *solver) pair(a, b *use) presburger.Set {
	n := a.depth()
	pairs := meeting(v.e, a.reference, b.reference, noSharedLoops)
	for i, u := range []*use{a, b} {
		if !u.where.IsObviouslyUniverse() {
			pairs = algebra.Both(v.e, pairs, v.e.Preimage(u.where, pairs.Tuple(), coords.Variables(i*n, u.depth())))
		}
	}
	return pairs
}

// compatible reports whether the constants in the dates of a and b let them first
// differ at entry p, with b's later if sign is 1 and earlier if it is -1. For p
// past the end, the dates are equal.
func compatible(a, b *use, p int, sign int64) bool {
	for q := range min(p+1, len(a.date)) {
		if x, y := a.fixed[q], b.fixed[q]; x != nil && y != nil && (q < p && *x != *y || q == p && int64(cmp.Compare(*y, *x)) != sign) {
			return false
		}
	}
	return true
}

// differ returns the constraints under which compatible dates differ in that way.
func differ(a, b *use, p int, sign int64) []presburger.Constraint {
	var cs []presburger.Constraint
	second := coords.Variables(a.depth(), b.depth())
	for q := range min(p+1, len(a.date)) {
		if a.fixed[q] != nil && b.fixed[q] != nil {
			continue
		}
		gap := b.date[q].Substitute(second).Sub(a.date[q])
		if q < p {
			cs = append(cs, presburger.Constraint{Expr: gap, Equality: true})
		} else {
			cs = append(cs, presburger.Constraint{Expr: gap.Scale(presburger.NewInt(sign)).Plus(-1)})
		}
	}
	return cs
}

// plainlyApart applies the cheap tests to dates that first differ at entry p,
// where those dates are the loop counters themselves.
func plainlyApart(a, b *use, p int) bool {
	shared := 0
	isCounter := func(q int) bool {
		x := presburger.Var(shared)
		return shared < min(a.depth(), b.depth()) && a.date[q].Equal(b.date[q]) && (a.date[q].Equal(x) || a.date[q].Equal(x.Neg()))
	}
	for q := range min(p, len(a.date)) {
		if a.fixed[q] == nil && isCounter(q) {
			shared++
		}
	}
	return apart(a.reference, b.reference, shared, p < len(a.date) && a.fixed[p] == nil && isCounter(p))
}

func (v *solver) possible(pairs presburger.Set) bool {
	return !v.e.IsEmpty(v.e.IntersectParams(pairs, v.context))
}

// conflicts adds all pairs of instances that touch one element, in their order.
func (v *solver) conflicts(uses []*use) { v.conflictsOf(uses, func(_, _ *use) bool { return true }) }

// conflictsOf is conflicts for some pairs of uses.
func (v *solver) conflictsOf(uses []*use, wanted func(a, b *use) bool) {
	for _, a := range uses {
		for _, b := range uses {
			if !a.Writes() && !b.Writes() || !wanted(a, b) || apart(a.reference, b.reference, 0, false) {
				continue
			}
			var pairs *presburger.Set
			for p := range a.date {
				if !compatible(a, b, p, 1) || plainlyApart(a, b, p) {
					continue
				}
				if pairs == nil {
					pairs = new(v.pair(a, b))
				}
				if ordered := v.e.Where(*pairs, differ(a, b, p, 1)...); v.possible(ordered) {
					v.add(kindOf(a.reference, b.reference), a.reference, b.reference, ordered.AsMap(coords.Anonymous(a.depth()), coords.Anonymous(b.depth())), false)
				}
			}
		}
	}
}

// everything relates all instances of the statements that may conflict.
func (v *solver) everything(group []*reference) {
	for _, a := range group {
		for _, b := range group {
			_, known := v.index[edgeKey{kindOf(a, b), a.statement, b.statement, a.Array}]
			if !known && (a.Writes() || b.Writes()) {
				v.add(kindOf(a, b), a, b, domains(v.e, a, b).AsMap(coords.Anonymous(a.depth()), coords.Anonymous(b.depth())), false)
			}
		}
	}
}
