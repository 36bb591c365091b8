package cost

import (
	"fmt"
	"math"
	"slices"

	"github.com/polyloop/polyloop/internal/math/algebra"
	"github.com/polyloop/polyloop/polyhedral/loopgen"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// Sizes are the trip counts of a nest that its parameters set independently.
type Sizes struct {
	// Extents has the most iterations of some loops, in the parameters. Usual has a large value for each.
	Extents []presburger.Expr
	Usual   []int64
	// Repeats says of each that its loops run along no array, as one over time does.
	Repeats []bool

	model *Model
	// valid holds the parameter values for which the model is right, and busy those of them at which most statements run.
	valid, busy presburger.Set
	shapes      map[string]*Shape
}

// A Shape is a value for each parameter.
type Shape struct {
	Parameters map[string]presburger.Int
	point      point
	instances  map[*scop.Statement]float64
}

// The usual sizes: arrays larger than any cache, and enough steps of time to fill any tile.
const (
	usualElements = 12e6
	usualSteps    = 200
	// usualInstances are about the most that a nest runs in a minute.
	usualInstances = 5e10
	// mostExtents bounds the shapes that a search over the sizes visits.
	mostExtents = 6
)

// An extent is a loop's trip count, with the statements in the loop.
type extent struct {
	value presburger.Expr
	// depth is that of the deepest statement in the loop, and rank the most dimensions of an array that it runs along.
	depth, rank int
	// sums says that its deepest statements write the same elements in each iteration.
	sums bool
}

func (m *Model) sizesOf(nodes []loopgen.Node) *Sizes {
	e := m.e
	s := &Sizes{model: m, valid: algebra.Both(e, m.scop.Context, m.scop.Assumed), shapes: map[string]*Shape{}}
	all := m.extentsOf(nodes, nil)
	slices.SortStableFunc(all, func(a, b extent) int { return b.depth - a.depth })
	s.busy = s.valid
	for _, st := range slices.SortedStableFunc(slices.Values(m.scop.Statements), func(a, b *scop.Statement) int { return len(b.Loops) - len(a.Loops) }) {
		// A statement that runs only at small sizes is left out.
		if runs := e.Intersect(s.busy, e.Hull(e.ParamsOf(st.Domain))); !e.IsEmpty(runs) && (len(all) == 0 || len(st.Loops) == all[0].depth || !m.limits(runs, s.busy, all)) {
			s.busy = runs
		}
	}
	large, basis, sums := s.busy, [][]float64(nil), []bool(nil)
	for _, x := range all {
		if len(s.Extents) == mostExtents || !m.extends(&basis, x.value) {
			continue
		}
		for _, other := range all {
			if _, alike := other.value.Sub(x.value).IsConstant(); alike {
				x.rank, x.sums = max(x.rank, other.rank), x.sums && (other.sums || other.depth < x.depth)
			}
		}
		usual := int64(usualSteps)
		if x.rank > 0 {
			usual = int64(math.Pow(usualElements, 1/float64(x.rank)))
		}
		if b, ok := e.Bounds(large, x.value); ok && b.HasMax {
			const filled = 0.9 // leaves room for other extents that share the bound
			usual = int64(min(float64(usual), max(math.Ceil(filled*number(b.Max)), number(b.Min))))
		}
		if fixed := e.Where(large, near(x.value, usual)...); usual > 1 && !e.IsEmpty(fixed) {
			large, s.Extents, s.Usual, sums = fixed, append(s.Extents, x.value), append(s.Usual, usual), append(sums, x.sums && x.rank > 0)
			s.Repeats = append(s.Repeats, x.rank == 0)
		}
	}
	s.shorten(sums)
	return s
}

// shorten halves usual sizes until the nest would end: first those of sums, such as a filter's window.
func (s *Sizes) shorten(sums []bool) {
	const shortest = 32
	for {
		at := s.At(s.Usual)
		if at == nil || at.instancesOf(s.model, s.model.scop.Statements) <= usualInstances {
			return
		}
		halved := func(all bool) []int64 {
			sizes := slices.Clone(s.Usual)
			for i, size := range sizes {
				if (all || sums[i]) && size >= 2*shortest {
					sizes[i] /= 2
				}
			}
			return sizes
		}
		next := halved(false)
		if slices.Equal(next, s.Usual) {
			next = halved(true)
		}
		if slices.Equal(next, s.Usual) || s.At(next) == nil {
			return
		}
		s.Usual = next
	}
}

// limits reports whether a subset of the parameter values lowers the greatest value of an extent.
func (m *Model) limits(subset, all presburger.Set, extents []extent) bool {
	return !m.e.IsSubset(all, subset) && slices.ContainsFunc(extents, func(x extent) bool {
		long := presburger.GE(x.value, presburger.Const(usualSteps))
		return m.e.IsEmpty(m.e.Where(subset, long)) && !m.e.IsEmpty(m.e.Where(all, long))
	})
}

// near returns the constraints that x has a size, or the next below it that its coefficients allow.
func near(x presburger.Expr, size int64) []presburger.Constraint {
	gap := presburger.Int{}
	for _, t := range x.Terms() {
		gap = gap.GCD(t.Coefficient)
	}
	return []presburger.Constraint{presburger.LE(x, presburger.Const(size)), presburger.GT(x, presburger.Const(size).Sub(presburger.ConstInt(gap)))}
}

// extentsOf returns those of the loops among some nodes, which lie within the outer loops.
func (m *Model) extentsOf(nodes []loopgen.Node, outer []*loopgen.For) (all []extent) {
	for _, node := range nodes {
		switch n := node.(type) {
		case *loopgen.If:
			all = slices.Concat(all, m.extentsOf(n.Then, outer), m.extentsOf(n.Else, outer))
		case *loopgen.For:
			x := extent{}
			eachCall(n.Body, func(c *loopgen.Call) {
				if len(c.Counters) > x.depth {
					x.depth, x.sums = len(c.Counters), m.sumsAlong(c, n.Counter)
				}
				x.rank = max(x.rank, m.rankAlong(c, n.Counter))
			})
			for _, upper := range n.Upper {
				x.value = greatest(upper[0].Sub(n.Lower[0][0]).Plus(1), outer)
				all = append(all, x)
			}
			all = append(all, m.extentsOf(n.Body, append(slices.Clip(outer), n))...)
		}
	}
	return all
}

func eachCall(nodes []loopgen.Node, visit func(*loopgen.Call)) {
	for _, node := range nodes {
		switch n := node.(type) {
		case *loopgen.Call:
			visit(n)
		case *loopgen.If:
			eachCall(slices.Concat(n.Then, n.Else), visit)
		case *loopgen.For:
			eachCall(n.Body, visit)
		}
	}
}

// sumsAlong reports whether a call adds to one total throughout a loop. A scalar total lasts
// through the loops in which no statement sets it afresh.
func (m *Model) sumsAlong(c *loopgen.Call, counter int) bool {
	d := slices.IndexFunc(c.Counters, func(x presburger.Expr) bool { return x.Uses(counter) })
	return slices.ContainsFunc(c.Statement.Accesses, func(a *scop.Access) bool {
		if !a.Writes() || a.Reduction == "" || d < 0 {
			return false
		}
		if !a.Array.Scalar() {
			return !slices.ContainsFunc(a.Subscripts, func(x presburger.Expr) bool { return x.Uses(d) })
		}
		return !slices.ContainsFunc(m.scop.Statements, func(other *scop.Statement) bool {
			return other.CommonDepth(c.Statement) > d && slices.ContainsFunc(other.Accesses, func(b *scop.Access) bool {
				return b.Array == a.Array && b.Writes() && b.Reduction == ""
			})
		})
	})
}

// rankAlong returns the most dimensions of an array along which a call moves with a counter.
func (m *Model) rankAlong(c *loopgen.Call, counter int) (rank int) {
	for _, r := range m.referencesOf(c.Statement, nil) {
		dimensions, moves := 0, false
		for _, x := range r.pieces[0].subscripts {
			sloped := false
			for k, value := range c.Counters {
				if math.Abs(x.slope(len(m.slots)+k)) > 1e-9 {
					sloped, moves = true, moves || value.Uses(counter)
				}
			}
			if sloped {
				dimensions++
			}
		}
		if moves {
			rank = max(rank, dimensions)
		}
	}
	return rank
}

// greatest returns about the largest value of x within some loops, in the parameters alone.
func greatest(x presburger.Expr, outer []*loopgen.For) presburger.Expr {
	for d, l := range slices.Backward(outer) {
		end := l.Lower[0][0]
		if x.Coefficient(d).Sign() > 0 {
			end = l.Upper[0][0]
		}
		values := make([]presburger.Expr, d+1)
		for i := range d {
			values[i] = presburger.Var(i)
		}
		values[d] = end
		x = x.Substitute(values)
	}
	return x
}

// extends reports whether x is linearly independent of a basis in echelon form, and if so adds it.
func (m *Model) extends(basis *[][]float64, x presburger.Expr) bool {
	f, row := m.slots.form(x), make([]float64, len(m.slots))
	for slot := range row {
		row[slot] = f.slope(slot)
	}
	counts := func(c float64) bool { return math.Abs(c) > 1e-9 }
	for _, other := range *basis {
		pivot := slices.IndexFunc(other, counts)
		factor := row[pivot] / other[pivot]
		for i := range row {
			row[i] -= factor * other[i]
		}
	}
	if !slices.ContainsFunc(row, counts) {
		return false
	}
	*basis = append(*basis, row)
	return true
}

// At returns the shape at which the extents have the given values, or nil if the nest has none.
func (s *Sizes) At(sizes []int64) *Shape {
	key := fmt.Sprint(sizes)
	if shape, ok := s.shapes[key]; ok {
		return shape
	}
	var constraints []presburger.Constraint
	for i, x := range s.Extents {
		constraints = append(constraints, near(x, sizes[i])...)
	}
	s.shapes[key] = nil
	for _, within := range []presburger.Set{s.busy, s.valid} {
		if p, ok := s.model.e.Sample(s.model.e.Where(within, constraints...)); ok {
			s.shapes[key] = s.model.ShapeAt(p.Params)
			break
		}
	}
	return s.shapes[key]
}

// ShapeAt returns the shape with the given parameters. Any other is 0.
func (m *Model) ShapeAt(parameters map[string]presburger.Int) *Shape {
	shape := &Shape{Parameters: parameters, point: make(point, len(m.slots))}
	for name, slot := range m.slots {
		shape.point[slot] = number(parameters[name])
	}
	return shape
}

// instancesOf returns the number of instances of some statements.
func (s *Shape) instancesOf(m *Model, statements []*scop.Statement) (count float64) {
	if s.instances == nil {
		w := m.Source.newWalk(s, false)
		w.counts = map[*scop.Statement]float64{}
		w.steps(m.Source.phases, sampleBudget)
		s.instances = w.counts
	}
	for _, st := range statements {
		count += s.instances[st]
	}
	return count
}
