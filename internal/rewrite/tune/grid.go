package tune

import (
	"slices"

	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// In an explicit stencil, each step of time is a series of sweeps, and the points of
// one sweep do not depend on each other. Each point has a place on the grid: the element
// that it writes. So a loop along a boundary has a place in every dimension too:
//
//	for (t...) {
//	  for (j...) p[n - 1][j] = drive[t];                      place (n - 1, j)
//	  for (i...) for (j...) u[i][j] += p[i][j] - p[i + 1][j];  place (i, j)
//	}
//
// Two points that touch one element are a constant distance apart. The skew and the
// shifts that make all distances point one way are then longest paths among the sweeps.

// A grid is the sweeps within one loop over time.
type grid struct {
	// depth is that of the loop over time, and rank counts the dimensions of space.
	depth, rank int
	// elements has the subscripts of each access to a field: an array that the steps pass on.
	elements map[*scop.Access][]presburger.Expr
	// usual, unless it is nil, holds the sizes at which those subscripts are right. Where a row
	// has one element, p[i][1] lies in the next row. Such sizes keep the order of whole.
	usual *presburger.Set
	whole *nest
	// sources only compute scalars from the time, so they can run before all sweeps.
	sources []*scop.Statement
	sweeps  []*sweep
	links   []link
}

// A sweep is statements of one loop body that have one place.
type sweep struct {
	statements []*scop.Statement
	place      []presburger.Expr
	touches    []touch
}

// A touch is an access to a field, at a constant offset from the place of its sweep.
type touch struct {
	*scop.Access
	offset []int64
}

// A link says that a point of one sweep may depend on the point of another that lies
// the distance behind it. Within a step, that takes from < to.
type link struct {
	from, to int
	distance []int64
}

// gridOf returns nil unless the first axis of n is the time of an explicit stencil.
func (t *tuner) gridOf(n *nest) *grid {
	first := n.main[0]
	g := &grid{depth: len(n.outer), rank: len(first.Loops) - len(n.outer) - 1}
	if g.rank < 1 || n.axes[0].parallel || !n.loop(n.axes[0]).Uses(g.depth) || slices.ContainsFunc(n.all, func(st *scop.Statement) bool {
		return st.CommonDepth(first) <= g.depth || t.carriesScalar(st, g.depth)
	}) {
		return nil
	}
	if !t.findElements(g, n) {
		return nil
	}
	var waiting []*scop.Statement // for the next statement that has a place
	for _, st := range n.all {
		switch {
		case slices.ContainsFunc(st.Accesses, func(a *scop.Access) bool { return g.elements[a] != nil }):
			if !g.add(waiting, st) {
				return nil
			}
			waiting = nil
		case len(st.Loops) == g.depth+1:
			g.sources = append(g.sources, st)
		default:
			waiting = append(waiting, st)
		}
	}
	if len(waiting) > 0 || len(g.sweeps) == 0 || !t.link(g) {
		return nil
	}
	return g
}

// carriesScalar reports whether st writes a scalar that outlives an iteration at the given depth.
func (t *tuner) carriesScalar(st *scop.Statement, depth int) bool {
	return slices.ContainsFunc(st.Accesses, func(a *scop.Access) bool {
		scope := t.scopes[a.Array]
		return a.Array.Scalar() && a.Writes() && (scope == nil || scope.Depth < depth)
	})
}

// fieldsOf returns the arrays that n writes and that its main statements touch.
func fieldsOf(n *nest) map[*scop.Array]bool {
	fields := map[*scop.Array]bool{}
	for _, st := range n.all {
		for _, a := range st.Accesses {
			if a.Writes() && !a.Array.Scalar() && n.some(func(_ *scop.Statement, b *scop.Access) bool { return b.Array == a.Array }) {
				fields[a.Array] = true
			}
		}
	}
	return fields
}

// findElements fails if an access to a field has no one form at the sizes where all main statements run.
func (t *tuner) findElements(g *grid, n *nest) bool {
	fields, usual := fieldsOf(n), presburger.NewSet(presburger.Tuple{})
	g.elements, g.whole = map[*scop.Access][]presburger.Expr{}, n
	for _, st := range n.main {
		if slices.ContainsFunc(st.Accesses, func(a *scop.Access) bool { return fields[a.Array] && a.Subscripts == nil }) {
			return false
		}
		usual = t.e.Intersect(usual, t.e.ParamsOf(st.Domain))
	}
	for _, st := range n.all {
		for _, a := range st.Accesses {
			switch {
			case !fields[a.Array]:
			case a.Subscripts != nil:
				g.elements[a] = a.Subscripts
			default:
				pieces, _ := t.e.Minima(t.e.IntersectDomain(a.Relation, t.e.IntersectParams(st.Domain, usual)))
				if !a.Exact || len(pieces) != 1 {
					return false
				}
				g.elements[a], g.usual = pieces[0].Values, &usual
			}
		}
	}
	return true
}

// add puts st into the last sweep or a new one, after some statements that prepare it.
func (g *grid) add(before []*scop.Statement, st *scop.Statement) bool {
	accesses := slices.DeleteFunc(slices.Clone(st.Accesses), func(a *scop.Access) bool { return g.elements[a] == nil })
	if slices.ContainsFunc(accesses, func(a *scop.Access) bool { return !g.isOnGrid(a, st) }) ||
		slices.ContainsFunc(before, func(other *scop.Statement) bool { return !slices.Equal(other.Loops, st.Loops) }) {
		return false
	}
	statements := append(slices.Clone(before), st)
	if last := len(g.sweeps) - 1; last >= 0 && slices.Equal(g.sweeps[last].statements[0].Loops, st.Loops) && g.take(g.sweeps[last], statements, accesses) {
		return true
	}
	anchor := g.elements[accesses[max(0, slices.IndexFunc(accesses, (*scop.Access).Writes))]]
	s := &sweep{place: anchor[len(anchor)-g.rank:]}
	g.sweeps = append(g.sweeps, s)
	for d := g.depth + 1; d < len(st.Loops); d++ {
		if !slices.ContainsFunc(s.place, func(x presburger.Expr) bool { return x.Uses(d) }) {
			return false
		}
	}
	return g.take(s, statements, accesses)
}

// isOnGrid reports whether the last subscripts of a stay as time passes, and the
// others only choose among a few levels.
func (g *grid) isOnGrid(a *scop.Access, st *scop.Statement) bool {
	levels := len(g.elements[a]) - g.rank
	for i, x := range g.elements[a] {
		if _, periodic := periodOf(x, g.depth); x.Uses(g.depth) && (i >= levels || !periodic) {
			return false
		}
		for d := g.depth + 1; d < len(st.Loops); d++ {
			if x.Uses(d) && (i < levels || x.Sub(presburger.Var(d)).Uses(d) && x.Add(presburger.Var(d)).Uses(d)) {
				return false
			}
		}
	}
	return levels >= 0
}

// take adds the statements to s, if their accesses lie near its place.
func (g *grid) take(s *sweep, statements []*scop.Statement, accesses []*scop.Access) bool {
	const farthest = 16 // a longer reach leaves no room for steps in a tile
	var touches []touch
	for _, a := range accesses {
		offset := make([]int64, len(s.place))
		for d, x := range g.elements[a][len(g.elements[a])-len(offset):] {
			gap, constant := x.Sub(s.place[d]).IsConstant()
			if !constant || gap.Abs().Cmp(presburger.NewInt(farthest)) > 0 {
				return false
			}
			offset[d], _ = gap.Int64()
		}
		touches = append(touches, touch{a, offset})
	}
	s.statements, s.touches = append(s.statements, statements...), append(s.touches, touches...)
	return true
}

// link finds the links of g. It fails if the iterations of a loop in space depend on each other.
func (t *tuner) link(g *grid) bool {
	for from, p := range g.sweeps {
		for to, q := range g.sweeps {
			for _, a := range p.touches {
				for _, b := range q.touches {
					t.e.Spend(10)
					if a.Array != b.Array || !a.Writes() && !b.Writes() {
						continue
					}
					l := link{from, to, make([]int64, g.rank)}
					for d := range l.distance {
						l.distance[d] = a.offset[d] - b.offset[d]
					}
					if g.crossesIterations(l) && t.shareLevel(g, p, a, b) {
						return false
					}
					g.links = append(g.links, l)
				}
			}
		}
	}
	return true
}

// crossesIterations reports whether l joins different iterations of a loop in space around both its sweeps.
func (g *grid) crossesIterations(l link) bool {
	p, q := g.sweeps[l.from], g.sweeps[l.to]
	for counter := g.depth + 1; counter < p.statements[0].CommonDepth(q.statements[0]); counter++ {
		for d, x := range p.place {
			if x.Uses(counter) && !x.Plus(l.distance[d]).Equal(q.place[d]) {
				return true
			}
		}
	}
	return false
}

// shareLevel reports whether two touches may choose the same level of their field in one step.
func (t *tuner) shareLevel(g *grid, p *sweep, a, b touch) bool {
	same := p.statements[0].All().Where
	for i, x := range g.elements[a.Access][:len(g.elements[a.Access])-g.rank] {
		same = t.e.Where(same, presburger.EQ(x, g.elements[b.Access][i]))
	}
	return !t.e.IsEmpty(t.e.Intersect(same, p.statements[0].Domain))
}
