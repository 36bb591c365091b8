package tune

import (
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// The order of an explicit stencil, whose sweeps and links grid.go finds.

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
	for _, sw := range g.sweeps {
		statements = append(statements, sw.statements...)
	}
	axes := []axis{sourceAxis(statements, g.depth)}
	for d := range g.rank {
		s := g.slope(d, 1, t.skewUnit(g, n))
		if d == g.rank-1 && g.rank > 2 { // the rows of a volume stay whole
			s = slope{dimension: d, sign: 1, shifts: make([]int64, len(g.sweeps))}
		}
		axes = append(axes, g.axis(s, g.time()))
	}
	skewed, _ := nestAt(loops(axes, inTurn(statements)...), n.outer, statements)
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
	c := s.around(sequence(filters...))
	c.tree = t.complete(s, c.tree)
	return []candidate{c}
}

// complete returns the code of the whole nest, given that of its sweeps.
func (t *tuner) complete(s *stream, code *scop.Tree) *scop.Tree {
	g := s.grid
	if len(g.sources) > 0 { // they run first, for all steps
		sources := loops([]axis{sourceAxis(g.sources, g.depth)}, inTurn(g.sources)...)
		code = sequence(filter(g.sources, nil, sources), filter(s.nest.all, nil, code))
	}
	if g.usual == nil {
		return code
	}
	at := func(sizes presburger.Set, code *scop.Tree) *scop.Tree {
		return filter(g.whole.all, func(st *scop.Statement) presburger.Set { return t.e.IntersectParams(st.All().Where, sizes) }, code)
	}
	return sequence(at(*g.usual, code), at(t.e.Complement(*g.usual), g.whole.node))
}

// inTurn returns the leaves that run some statements one after another.
func inTurn(statements []*scop.Statement) []*scop.Tree {
	if len(statements) < 2 {
		return nil
	}
	filters := make([]*scop.Tree, len(statements))
	for i := range statements {
		filters[i] = filter(statements[i:i+1], nil)
	}
	return []*scop.Tree{sequence(filters...)}
}
