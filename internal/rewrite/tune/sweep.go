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
	// fields are the arrays that the steps pass on.
	fields map[*scop.Array]bool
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
	g.fields = fieldsOf(n)
	var waiting []*scop.Statement // for the next statement that has a place
	for _, st := range n.all {
		switch {
		case slices.ContainsFunc(st.Accesses, func(a *scop.Access) bool { return g.fields[a.Array] }):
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

// add puts st into the last sweep or a new one, after some statements that prepare it.
func (g *grid) add(before []*scop.Statement, st *scop.Statement) bool {
	accesses := slices.DeleteFunc(slices.Clone(st.Accesses), func(a *scop.Access) bool { return !g.fields[a.Array] })
	if slices.ContainsFunc(accesses, func(a *scop.Access) bool { return !g.isOnGrid(a, st) }) ||
		slices.ContainsFunc(before, func(other *scop.Statement) bool { return !slices.Equal(other.Loops, st.Loops) }) {
		return false
	}
	statements := append(slices.Clone(before), st)
	if last := len(g.sweeps) - 1; last >= 0 && slices.Equal(g.sweeps[last].statements[0].Loops, st.Loops) && g.sweeps[last].take(statements, accesses) {
		return true
	}
	anchor := accesses[max(0, slices.IndexFunc(accesses, (*scop.Access).Writes))].Subscripts
	s := &sweep{place: anchor[len(anchor)-g.rank:]}
	g.sweeps = append(g.sweeps, s)
	for d := g.depth + 1; d < len(st.Loops); d++ {
		if !slices.ContainsFunc(s.place, func(x presburger.Expr) bool { return x.Uses(d) }) {
			return false
		}
	}
	return s.take(statements, accesses)
}

// isOnGrid reports whether the last subscripts of a stay as time passes, and the
// others only choose among a few levels.
func (g *grid) isOnGrid(a *scop.Access, st *scop.Statement) bool {
	levels := len(a.Subscripts) - g.rank
	for i, x := range a.Subscripts {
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

// take adds the statements, if their accesses lie near the place of s.
func (s *sweep) take(statements []*scop.Statement, accesses []*scop.Access) bool {
	const farthest = 16 // a longer reach leaves no room for steps in a tile
	var touches []touch
	for _, a := range accesses {
		offset := make([]int64, len(s.place))
		for d, x := range a.Subscripts[len(a.Subscripts)-len(offset):] {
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
	for i, x := range a.Subscripts[:len(a.Subscripts)-g.rank] {
		same = t.e.Where(same, presburger.EQ(x, b.Subscripts[i]))
	}
	return !t.e.IsEmpty(t.e.Intersect(same, p.statements[0].Domain))
}

// A slope is an axis sign·place + skew·time + shift, with a shift for each sweep,
// along which no link points backwards.
type slope struct {
	dimension  int
	sign, skew int64
	shifts     []int64
}

// slope returns the one with the least skew. It and the shifts are multiples of unit.
func (g *grid) slope(dimension int, sign, unit int64) slope {
	s := slope{dimension: dimension, sign: sign}
	for !s.settle(g, unit) { // links within a step form no cycle, so some skew will do
		s.skew += unit
	}
	return s
}

// settle finds the least shifts, by the method of Bellman and Ford. It fails if the skew is too small.
func (s *slope) settle(g *grid, unit int64) bool {
	s.shifts = make([]int64, len(g.sweeps))
	for range len(g.sweeps) + 1 {
		settled := true
		for _, l := range g.links {
			least := s.shifts[l.from] - s.sign*l.distance[s.dimension]
			if l.from >= l.to {
				least -= s.skew
			}
			if least > s.shifts[l.to] {
				s.shifts[l.to], settled = (least+unit-1)/unit*unit, false
			}
		}
		if settled {
			return true
		}
	}
	return false
}

// time returns the counter of the loop over time, negated if that runs down.
func (g *grid) time() presburger.Expr {
	if g.sweeps[0].statements[0].Loops[g.depth].Down {
		return presburger.Var(g.depth).Neg()
	}
	return presburger.Var(g.depth)
}

// axis returns the axis of a slope, in which time stands for the number of the step.
func (g *grid) axis(s slope, time presburger.Expr) axis {
	a := axis{value: map[*scop.Statement]presburger.Expr{}, place: g.depth + 1 + s.dimension}
	for i, sw := range g.sweeps {
		for _, st := range sw.statements {
			a.value[st] = sw.place[s.dimension].Scale(presburger.NewInt(s.sign)).Add(time.Scale(presburger.NewInt(s.skew))).Plus(s.shifts[i])
		}
	}
	return a
}

// nestOn returns the sweeps of n as one band of time and the skewed dimensions, or nil.
func (t *tuner) nestOn(g *grid, n *nest) *nest {
	var statements []*scop.Statement
	var filters []*scop.Tree
	time := axis{value: map[*scop.Statement]presburger.Expr{}}
	for _, sw := range g.sweeps {
		for _, st := range sw.statements {
			statements, filters = append(statements, st), append(filters, filter([]*scop.Statement{st}, nil))
			time.value[st] = g.time()
		}
	}
	axes := []axis{time}
	for d := range g.rank {
		s := g.slope(d, 1, t.skewUnit(g, n))
		if d == g.rank-1 && g.rank > 2 { // the rows of a volume stay whole
			s = slope{dimension: d, sign: 1, shifts: make([]int64, len(g.sweeps))}
		}
		axes = append(axes, g.axis(s, g.time()))
	}
	node := loops(axes)
	if len(filters) > 1 {
		node = loops(axes, sequence(filters...))
	}
	skewed, _ := nestAt(node, n.outer, statements)
	if skewed.inverse, skewed.gains = t.inverseOf(skewed), n.gains; skewed.inverse == nil {
		return nil
	}
	return skewed
}

// skewUnit keeps the ends of tiles on a line at whole vectors. Rows of a larger grid start anywhere.
func (t *tuner) skewUnit(g *grid, n *nest) int64 {
	if g.rank > 1 {
		return 1
	}
	return max(1, t.Machine.VectorBytes/n.elementBytes())
}

// loopForEachSweep gives each sweep an innermost loop of its own, which is parallel.
func (t *tuner) loopForEachSweep(n *nest) []candidate {
	s := n.stream()
	if s == nil || s.grid == nil {
		return nil
	}
	var filters []*scop.Tree
	for _, sw := range s.grid.sweeps {
		row := loops([]axis{s.innermost.withParallel(true)}, only(s.nest.below, sw.statements)...)
		filters = append(filters, filter(sw.statements, nil, row))
	}
	return []candidate{s.around(sequence(filters...))}
}

// afterSources returns the code of the sweeps, after a loop that runs the sources for all steps.
func (g *grid) afterSources(sweeps *scop.Tree, statements []*scop.Statement) *scop.Tree {
	if g == nil || len(g.sources) == 0 {
		return sweeps
	}
	time := axis{value: map[*scop.Statement]presburger.Expr{}}
	var filters []*scop.Tree
	for _, st := range g.sources {
		time.value[st], filters = g.time(), append(filters, filter([]*scop.Statement{st}, nil))
	}
	return sequence(filter(g.sources, nil, loops([]axis{time}, sequence(filters...))), filter(statements, nil, sweeps))
}
