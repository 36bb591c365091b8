package tune

import (
	"slices"

	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// A table is a nest in which each statement works towards one element of a matrix, and
// each element is a sum over elements that are finished before it. Factorisations,
// triangular solves and dynamic programmes over intervals are tables, whatever the
// order of their loops.
type table struct {
	*nest
	// element has the array and the subscripts of the element that each statement works towards.
	element map[*scop.Statement]*scop.Access
	// batch, row and column number the elements in an order in which they can be finished.
	batch       []axis
	row, column axis
	// term numbers the terms of an element, for the statements that have several.
	term axis
	// sums has a nest for each main statement, over all these axes.
	sums []*nest
	// ends are functions of the row and the column. No term is as late as one of them.
	ends []presburger.Expr
}

// tableOf returns nil if n is no table.
func (t *tuner) tableOf(n *nest) *table {
	m := &table{nest: n, element: map[*scop.Statement]*scop.Access{}}
	for _, st := range n.all {
		write := finalWrite(n.all, st)
		if write == nil {
			return nil
		}
		a := &scop.Access{Array: write.Array, Subscripts: t.element(write)}
		if m.element[st] = a; len(a.Subscripts) < 2 || len(a.Subscripts) != len(m.element[n.all[0]].Subscripts) {
			return nil
		}
	}
	axes := t.elementAxes(m)
	last := len(axes) - 1
	m.batch, m.row, m.column, m.term = axes[:last-1], axes[last-1], axes[last], termAxis(m, len(n.outer)+len(axes))
	for _, st := range n.main {
		if _, sums := m.term.value[st]; !sums {
			return nil
		}
		sum := &nest{outer: n.outer, axes: append(slices.Clip(axes), m.term), perfect: true, all: []*scop.Statement{st}, main: []*scop.Statement{st}}
		if sum.inverse = t.inverseOf(sum); sum.inverse == nil {
			return nil
		}
		m.sums = append(m.sums, sum)
		for _, end := range t.endsOf(m, sum) {
			if !slices.ContainsFunc(m.ends, end.Equal) {
				m.ends = append(m.ends, end)
			}
		}
	}
	if len(m.ends) == 0 && !t.sumStartsAtRow(m) || !n.some(m.isOperand) {
		return nil
	}
	return m
}

// isOperand reports whether a reads another element of the table than that of st.
func (m *table) isOperand(st *scop.Statement, a *scop.Access) bool {
	return a.Subscripts != nil && !sameElement(a, m.element[st]) &&
		slices.ContainsFunc(m.all, func(other *scop.Statement) bool { return m.element[other].Array == a.Array })
}

func sameElement(a, b *scop.Access) bool {
	return a.Array == b.Array && slices.EqualFunc(a.Subscripts, b.Subscripts, presburger.Expr.Equal)
}

// finalWrite returns the write to memory of st, or else that of the statement which
// takes the scalar that st computes. It returns nil if there is none.
func finalWrite(statements []*scop.Statement, st *scop.Statement) *scop.Access {
	if at := slices.IndexFunc(st.Accesses, func(a *scop.Access) bool { return a.Writes() && !a.Array.Scalar() }); at >= 0 {
		return st.Accesses[at]
	}
	for _, user := range statements[slices.Index(statements, st)+1:] {
		if st.CommonDepth(user) == len(user.Loops) && slices.ContainsFunc(user.Accesses, func(read *scop.Access) bool {
			return slices.ContainsFunc(st.Accesses, func(a *scop.Access) bool { return a.Writes() && a.Array == read.Array })
		}) {
			return finalWrite(statements, user)
		}
	}
	return nil
}

// elementAxes returns an axis for each subscript. The last is the one along which the
// running sums are neighbours in memory.
func (t *tuner) elementAxes(m *table) []axis {
	axes := make([]axis, len(m.element[m.main[0]].Subscripts))
	for d := range axes {
		axes[d].value = map[*scop.Statement]presburger.Expr{}
		down := !t.readsTowards(m, d, presburger.LT) && t.readsTowards(m, d, presburger.GT)
		for _, st := range m.all {
			if axes[d].value[st] = m.element[st].Subscripts[d]; down {
				axes[d].value[st] = axes[d].value[st].Neg()
			}
		}
	}
	st, last := m.main[0], len(axes)-1
	if scope := t.expandedScope(m, st); scope != nil && !axes[last].value[st].Uses(scope.Depth) {
		axes[last-1], axes[last] = axes[last], axes[last-1]
	}
	for d := range axes {
		axes[d].place = len(m.outer) + d
	}
	return axes
}

// readsTowards reports whether subscript d of some operand may compare so with that of its element.
func (t *tuner) readsTowards(m *table, d int, compare func(x, y presburger.Expr) presburger.Constraint) bool {
	return m.some(func(st *scop.Statement, a *scop.Access) bool {
		return m.isOperand(st, a) && !t.e.IsEmpty(t.e.Where(st.Domain, compare(a.Subscripts[d], m.element[st].Subscripts[d])))
	})
}

// expandedScope returns the scope of the scalar in which st sums, if the element cannot
// hold that sum because its old value is needed at the end. Otherwise it returns nil.
func (t *tuner) expandedScope(m *table, st *scop.Statement) *scop.Loop {
	total, final := slices.IndexFunc(st.Accesses, (*scop.Access).Writes), m.element[st]
	if total >= 0 && slices.ContainsFunc(m.all, func(user *scop.Statement) bool {
		return slices.ContainsFunc(user.Accesses, func(a *scop.Access) bool { return a.Writes() && sameElement(a, final) }) &&
			slices.ContainsFunc(user.Accesses, func(a *scop.Access) bool { return !a.Writes() && sameElement(a, final) })
	}) {
		return t.scopes[st.Accesses[total].Array]
	}
	return nil
}

// termAxis gives each statement the innermost of its counters that does not move its element.
func termAxis(m *table, place int) axis {
	term := axis{value: map[*scop.Statement]presburger.Expr{}, place: place}
	for _, st := range m.all {
		for d := len(m.outer); d < len(st.Loops); d++ {
			if slices.ContainsFunc(m.element[st].Subscripts, func(x presburger.Expr) bool { return x.Uses(d) }) {
				continue
			}
			if term.value[st] = presburger.Var(d); st.Loops[d].Down {
				term.value[st] = presburger.Var(d).Neg()
			}
		}
	}
	return term
}

// endsOf returns the upper bounds of the terms of a sum, plus one, that move with the row or the column.
func (t *tuner) endsOf(m *table, sum *nest) (ends []presburger.Expr) {
	st, k := sum.main[0], presburger.Var(m.term.place)
	for _, conjunct := range t.e.Conjuncts(t.e.Hull(st.Domain)) {
		for _, c := range conjunct {
			end := c.Expr.Substitute(sum.inverse[st]).Add(k).Plus(1)
			if !c.Equality && !end.Uses(m.term.place) && end.Uses(m.row.place) != end.Uses(m.column.place) {
				ends = append(ends, end)
			}
		}
	}
	return ends
}

// at returns a function of the axes of the table over the counters of st.
func (m *table) at(st *scop.Statement, x presburger.Expr) presburger.Expr {
	return x.Substitute(m.sums[0].path(st))
}
