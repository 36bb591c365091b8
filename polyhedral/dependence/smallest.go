package dependence

import (
	"maps"
	"slices"

	"github.com/polyloop/polyloop/internal/math/coords"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// A minimiser finds the smallest point of a conflict, as the lexicographic minimum of
// its pairs with the parameters in front. For a[i + 4] = a[i] with 0 <= i < n that is
// n = 5, at the iterations 0 and 4.
type minimiser struct {
	*model
	// tries counts the parameter values that [minimiser.search] has tested.
	tries int
}

// smallest returns the witness of c with the smallest parameters, or nil if it
// finds none whose parameters can occur together.
func (m *minimiser) smallest(c conflict) (w *Witness, exists bool) {
	pairs := m.e.IntersectParams(c.pairs, m.context)
	at, exists := m.least(c, pairs)
	if exists && !m.e.Contains(m.valid, presburger.Point{Params: at.Params}) {
		pairs = m.e.IntersectParams(c.pairs, m.valid)
		at, exists = m.least(c, pairs)
	}
	if !exists {
		return nil, false
	}
	if !m.consistent(at.Params) {
		var found bool
		if at, found = m.search(c, m.e.IntersectParams(c.pairs, m.valid)); !found {
			return nil, true
		}
	}
	n := c.first.depth()
	w = &Witness{
		Kind: kindOf(c.first, c.second), Array: c.first.Array, Parameters: at.Params,
		Source: Instance{c.first.statement, at.Coordinates[:n], c.first.Access},
		Target: Instance{c.second.statement, at.Coordinates[n:], c.second.Access},
	}
	w.Element = m.element(w.Source, at.Params)
	return w, true
}

// least returns the point of pairs with the least sum of parameter magnitudes,
// and among those the earliest instances. Negative values are a last resort.
func (m *minimiser) least(c conflict, pairs presburger.Set) (presburger.Point, bool) {
	at, ok := m.minimise(c, pairs, false)
	if !ok {
		return m.minimise(c, pairs, true)
	}
	return at, true
}

// minimise finds the lexicographic minimum over: the size, each magnitude if
// signed is set, each parameter, and each counter in its loop's direction.
func (m *minimiser) minimise(c conflict, pairs presburger.Set, signed bool) (presburger.Point, bool) {
	params := m.s.Parameters
	first := 1 // the column of the first parameter
	if signed {
		first += len(params)
	}
	columns := make(map[string]presburger.Expr, len(params))
	var frame []presburger.Constraint
	var sum presburger.Expr
	for i, p := range params {
		x, magnitude := presburger.Var(first+i), presburger.Var(1+i)
		columns[p.Name], sum = x, sum.Add(magnitude)
		frame = append(frame, presburger.GE(magnitude, x.Neg()))
		if signed {
			frame = append(frame, presburger.GE(magnitude, x))
		}
	}
	frame = append(frame, presburger.EQ(presburger.Var(0), sum))
	counters := coords.Variables(first+len(params), c.first.depth()+c.second.depth())
	for d, l := range slices.Concat(c.first.statement.Loops, c.second.statement.Loops) {
		if l.Down {
			counters[d] = counters[d].Neg()
		}
	}
	space := coords.Anonymous(first + len(params) + len(counters))
	all := presburger.EmptySet(space)
	for _, conjunct := range m.e.Conjuncts(pairs) {
		for i := range conjunct {
			conjunct[i].Expr = conjunct[i].Expr.Substitute(counters).SubstituteParams(columns)
		}
		all = all.Union(presburger.NewSet(space, append(conjunct, frame...)...))
	}
	found, ok := m.firstPoint(all)
	if !ok {
		return found, false
	}
	at := presburger.Point{Params: make(map[string]presburger.Int, len(params))}
	for i, p := range params {
		at.Params[p.Name] = found.Coordinates[first+i]
	}
	for _, x := range counters {
		at.Coordinates = append(at.Coordinates, x.Eval(found.Coordinates, nil))
	}
	return at, true
}

// firstPoint returns the lexicographic minimum of s. If that is hard to find, it returns
// a point whose first coordinate is small, which makes as true a witness.
func (m *minimiser) firstPoint(s presburger.Set) (presburger.Point, bool) {
	if m.e.Try(minimumBudget, func() {
		if optimum, err := m.e.LexMin(s); err == nil {
			s = optimum
		}
	}) != nil {
		for _, size := range []int64{16, 64, 1024} {
			if at, ok := m.e.Sample(m.e.Where(s, presburger.LE(presburger.Var(0), presburger.Const(size)))); ok {
				return at, true
			}
		}
	}
	return m.e.Sample(s)
}

// derive sets each parameter that follows from others. It reports false if one
// has no value.
func (m *minimiser) derive(values map[string]presburger.Int) bool {
	for _, p := range m.s.Parameters {
		if p.Compute == nil {
			continue
		}
		operands := make([]presburger.Int, len(p.Operands))
		for i, name := range p.Operands {
			operands[i] = values[name]
		}
		var ok bool
		if values[p.Name], ok = p.Compute(operands); !ok {
			return false
		}
	}
	return true
}

func (m *minimiser) consistent(values map[string]presburger.Int) bool {
	derived := maps.Clone(values)
	return m.derive(derived) && maps.EqualFunc(values, derived, func(a, b presburger.Int) bool { return a.Cmp(b) == 0 })
}

// search tries small values for the parameters from which others follow, in
// order of their sum.
func (m *minimiser) search(c conflict, pairs presburger.Set) (at presburger.Point, found bool) {
	const ofConflict, ofLoop = 2000, 8000 // enough for two parameters with a sum up to 60, four times
	mostTries := min(m.tries+ofConflict, ofLoop)
	roots, possible := m.roots(pairs)
	values := map[string]presburger.Int{}
	var assign func(rest []string, sum int64) bool
	assign = func(rest []string, sum int64) bool {
		if len(rest) > 0 {
			for v := int64(0); v <= sum && m.tries < mostTries; v++ {
				if values[rest[0]] = presburger.NewInt(v); (len(rest) > 1 || v == sum) && assign(rest[1:], sum-v) {
					return true
				}
			}
			return false
		}
		if m.tries++; !m.derive(values) {
			return false
		}
		if m.e.Contains(possible, presburger.Point{Params: values}) {
			var equal []presburger.Constraint
			for _, p := range m.s.Parameters {
				if v, ok := values[p.Name]; ok {
					equal = append(equal, presburger.EQ(presburger.Param(p.Name), presburger.ConstInt(v)))
				}
			}
			at, found = m.least(c, m.e.IntersectParams(pairs, presburger.NewSet(presburger.Tuple{}, equal...)))
		}
		return found
	}
	for sum := int64(0); len(roots) > 0 && m.tries < mostTries && !assign(roots, sum); sum++ {
	}
	// The length of a vector of structs follows from two addresses that lie further apart.
	const word, mostWords = 8, 128
	mostTries = min(m.tries+ofConflict, ofLoop)
	for words := int64(1); words <= mostWords && !found; words++ {
		for i := 0; i < len(roots) && !found && m.tries < mostTries; i++ {
			for _, name := range roots {
				values[name] = presburger.Int{}
			}
			values[roots[i]] = presburger.NewInt(word * words)
			assign(nil, 0)
		}
	}
	return at, found
}

// roots returns the parameters from which others follow, and the values of both kinds at
// which there are pairs.
func (m *minimiser) roots(pairs presburger.Set) (roots []string, possible presburger.Set) {
	free := pairs.Params()
	for _, p := range m.s.Parameters {
		root := p.Compute == nil && slices.ContainsFunc(m.s.Parameters, func(q scop.Parameter) bool { return slices.Contains(q.Operands, p.Name) })
		if root {
			roots = append(roots, p.Name)
		}
		if root || p.Compute != nil {
			free = slices.DeleteFunc(free, func(name string) bool { return name == p.Name })
		}
	}
	return roots, m.e.ProjectOutParams(m.e.ParamsOf(pairs), free...)
}

// element returns what an instance touches.
func (m *minimiser) element(in Instance, params map[string]presburger.Int) []presburger.Int {
	if in.Access.Array.Scalar() {
		return nil
	}
	at := make([]presburger.Constraint, len(in.Counters))
	for d, v := range in.Counters {
		at[d] = presburger.EQ(presburger.Var(d), presburger.ConstInt(v))
	}
	point, _ := m.e.Sample(m.e.FixParams(m.e.WhereMap(in.Access.Relation, at...).AsSet(), params))
	return point.Coordinates[len(in.Counters):]
}
