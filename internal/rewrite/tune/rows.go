package tune

import (
	"slices"

	"github.com/polyloop/polyloop/polyhedral/schedule"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// Products of one matrix with vectors wait for memory. They share one pass over it, a
// few rows at a time, so that ordered sums along those rows overlap too:
//
//	for each strip of 8 i
//	  for (j...) e[i] += x[i][j] * w[j], unrolled over the strip
//	  for (j...) g[j] += e[i] * x[i][j], unrolled over the strip

// A pass is statements with one or two loops of their own, where all of the latter walk over one matrix.
type pass struct{ row, column axis }

// passOf reports false unless the statements, within the outer axes, are a pass in which several walk the matrix.
func passOf(outer int, statements []*scop.Statement) (pass, bool) {
	p := pass{axis{value: map[*scop.Statement]presburger.Expr{}, place: outer}, axis{value: map[*scop.Statement]presburger.Expr{}, place: outer + 1}}
	var matrices []*scop.Array // those that all statements so far walk over
	for _, st := range statements {
		own := counters(st)[min(outer, len(counters(st))):]
		if len(own) == 1 {
			p.row.value[st] = own[0]
			continue
		}
		walks := slices.DeleteFunc(slices.Clone(st.Accesses), func(a *scop.Access) bool {
			return !walksMatrix(a, own) || len(p.column.value) > 0 && !slices.Contains(matrices, a.Array)
		})
		if len(walks) == 0 {
			return p, false
		}
		last := len(walks[0].Subscripts) - 1
		p.row.value[st], p.column.value[st], matrices = walks[0].Subscripts[last-1], walks[0].Subscripts[last], nil
		for _, a := range walks {
			matrices = append(matrices, a.Array)
		}
	}
	return p, len(p.column.value) > 1 && !p.crossesRows(statements)
}

// crossesRows reports whether a statement may touch in one row what another writes in a different one.
func (p pass) crossesRows(statements []*scop.Statement) bool {
	for i, first := range statements {
		for _, second := range statements[i+1:] {
			for _, a := range first.Accesses {
				at := slices.IndexFunc(a.Subscripts, p.row.value[first].Equal)
				if !a.Array.Scalar() && slices.ContainsFunc(second.Accesses, func(b *scop.Access) bool {
					return a.Array == b.Array && (a.Writes() || b.Writes()) && (at < 0 || at != slices.IndexFunc(b.Subscripts, p.row.value[second].Equal))
				}) {
					return true
				}
			}
		}
	}
	return false
}

// walksMatrix reports whether the last two subscripts of a are the two counters.
func walksMatrix(a *scop.Access, own []presburger.Expr) bool {
	at := len(a.Subscripts) - 2
	return len(own) == 2 && at >= 0 && slices.ContainsFunc(a.Subscripts[at:], own[0].Equal) && slices.ContainsFunc(a.Subscripts[at:], own[1].Equal)
}

// onePass offers a pass for statements that hold a sum. They are in an order that keeps their dependences.
func (t *tuner) onePass(n *nest) []candidate {
	p, ok := passOf(len(n.outer), n.all)
	if !ok || !n.some(func(_ *scop.Statement, a *scop.Access) bool { return a.Reduction != "" }) {
		return nil
	}
	rows := unrolling{p.row, t.chains()}
	var filters []*scop.Tree
	for _, st := range n.all {
		one, body := []*scop.Statement{st}, loops([]axis{p.row})
		if _, walks := p.column.value[st]; walks {
			own := &nest{outer: n.outer, axes: []axis{p.row, p.column}, perfect: true, all: one, main: one}
			if own.inverse = t.inverseOf(own); own.inverse == nil {
				return nil
			}
			sums := own.some(func(_ *scop.Statement, a *scop.Access) bool {
				return a.Writes() && t.step(own, st, a, p.column) == stays
			})
			body = t.reassociated(own, p.column, t.jam(own, p.column.withParallel(!sums), rows))
		}
		filters = append(filters, filter(one, nil, body))
	}
	return []candidate{{
		tree:    loops(stripsOf([]unrolling{rows}), sequence(filters...)),
		changes: []Change{{Kind: OnePass, Loop: n.loop(p.row), Count: rows.size}},
	}}
}

// sharedPasses starts from a tree in which consecutive nests over one matrix are a pass.
func (t *tuner) sharedPasses(s *scop.Scop, plan *schedule.Plan) []order {
	if o := t.regrouped(plan.Tree, nil, s.Statements, t.longestPass); len(o.gains) > 0 {
		return []order{o}
	}
	return nil
}

// A grouper returns one filter in the place of the first few of a sequence, and their number, which may be 0.
type grouper func(filters []*scop.Tree, outer []axis) (order, int)

// regrouped applies a grouper throughout a tree.
func (t *tuner) regrouped(node *scop.Tree, outer []axis, statements []*scop.Statement, group grouper) order {
	switch node.Kind {
	case scop.FilterNode:
		statements = statementsOf(node)
	case scop.BandNode:
		n, ok := nestAt(node, outer, statements)
		if !ok {
			return order{tree: node}
		}
		outer = slices.Concat(outer, n.axes[:n.own])
	}
	all := order{tree: new(*node)}
	all.tree.Children = nil
	for rest := node.Children; len(rest) > 0; {
		o, taken := order{}, 0
		if node.Kind == scop.SequenceNode {
			o, taken = group(rest, outer)
		}
		if taken == 0 {
			o, taken = t.regrouped(rest[0], outer, statements, group), 1
		}
		all.tree.Children, all.gains, rest = append(all.tree.Children, o.tree), append(all.gains, o.gains...), rest[taken:]
	}
	if len(all.gains) == 0 {
		return order{tree: node}
	}
	return all
}

// longestPass returns one filter for as many of the first as make a pass, and their number.
func (t *tuner) longestPass(filters []*scop.Tree, outer []axis) (order, int) {
	const most = 6 // nests in one pass
	for taken := min(len(filters), most); taken > 1; taken-- {
		n := &nest{outer: outer}
		for _, f := range filters[:taken] {
			n.all = append(n.all, statementsOf(f)...)
		}
		n.main = slices.DeleteFunc(slices.Clone(n.all), func(st *scop.Statement) bool { return len(counters(st)) != len(outer)+2 })
		if pass := t.onePass(n); pass != nil {
			return order{filter(n.all, nil, pass[0].tree), []Gain{{n.main[0], pass[0].changes}}}, taken
		}
	}
	return order{}, 0
}
