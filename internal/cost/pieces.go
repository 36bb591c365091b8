package cost

import (
	"slices"

	"github.com/polyloop/polyloop/internal/math/coords"
	"github.com/polyloop/polyloop/polyhedral/loopgen"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// An access that is clamped, wrapped or guarded has pieces. Package emit drops those that the
// loops around a call rule out, and the tests that they settle.

// A choice is what an access still has to decide in a call.
type choice int

const (
	noChoice      choice = iota // it never had one
	settled                     // it always touches the element of one piece
	guarded                     // it has one piece, and may be skipped
	rowChoice                   // its pieces differ only in their rows
	elementChoice               // they differ along the row
)

// findChoices adds those of each access for the calls among some nodes, which run where some constraints hold.
func (m *Model) findChoices(nodes []loopgen.Node, depth int, facts []presburger.Constraint, found map[*loopgen.Call][]choice) {
	for _, node := range nodes {
		switch n := node.(type) {
		case *loopgen.For:
			m.findChoices(n.Body, depth+1, slices.Concat(facts, boundsOf(n)), found)
		case *loopgen.If:
			m.findChoices(n.Then, depth, slices.Concat(facts, n.Conditions), found)
			otherwise := facts
			if len(n.Conditions) == 1 && !n.Conditions[0].Equality {
				otherwise = append(slices.Clip(facts), presburger.LT(n.Conditions[0].Expr, presburger.Expr{}))
			}
			m.findChoices(n.Else, depth, otherwise, found)
		case *loopgen.Mark:
			m.findChoices(n.Body, depth, facts, found)
		case *loopgen.Call:
			for _, a := range n.Statement.Accesses {
				found[n] = append(found[n], m.choiceOf(n, a, depth, facts))
			}
		}
	}
}

func boundsOf(n *loopgen.For) (facts []presburger.Constraint) {
	for _, b := range n.Lower {
		if len(b) == 1 {
			facts = append(facts, presburger.GE(presburger.Var(n.Counter), b[0]))
		}
	}
	for _, b := range n.Upper {
		if len(b) == 1 {
			facts = append(facts, presburger.LE(presburger.Var(n.Counter), b[0]))
		}
	}
	return facts
}

func (m *Model) choiceOf(call *loopgen.Call, a *scop.Access, depth int, facts []presburger.Constraint) choice {
	pieces := m.piecesOf(call.Statement, a)
	if len(pieces) == 0 {
		return noChoice
	}
	// The call is an instance, which the facts imply, but not always plainly.
	space := coords.Anonymous(depth)
	here := m.e.Where(m.e.Preimage(call.Statement.Domain, space, call.Counters), facts...)
	var possible []presburger.Piece
	for _, p := range pieces {
		if p.Domain = m.e.Preimage(p.Domain, space, call.Counters); m.e.Meets(here, p.Domain) {
			possible = append(possible, p)
		}
	}
	last := len(pieces[0].Values) - 1
	switch {
	case len(possible) == 0, len(possible) == 1 && (len(pieces) > 1 || m.e.IsSubset(here, possible[0].Domain)):
		return settled
	case len(possible) == 1:
		return guarded
	case slices.ContainsFunc(possible, func(p presburger.Piece) bool { return !p.Values[last].Equal(possible[0].Values[last]) }):
		return elementChoice
	}
	return rowChoice
}

// piecesOf returns those of an exact access, or none if it has one that is always made.
func (m *Model) piecesOf(st *scop.Statement, a *scop.Access) []presburger.Piece {
	pieces, known := m.pieces[a]
	if known || !a.Exact || a.Array.Scalar() {
		return pieces
	}
	if a.Subscripts == nil || !m.e.IsSubset(st.Domain, m.e.Domain(a.Relation)) {
		pieces, _ = m.e.Minima(m.e.IntersectDomain(a.Relation, st.Domain))
	}
	if len(pieces) == 1 && m.e.IsSubset(st.Domain, pieces[0].Domain) {
		pieces = nil
	}
	m.pieces[a] = pieces
	return pieces
}

// testsNothing reports whether the loops around a call settle the choices of its accesses, and so the tests that make them.
func (c *call) testsNothing() bool {
	return slices.Contains(c.choices, settled) && slices.Max(c.choices) == settled
}

// choosesElements reports whether a call among some nodes chooses among pieces, which keeps package emit from making vectors.
func (c compiler) choosesElements(nodes []loopgen.Node) bool {
	return slices.ContainsFunc(nodes, func(node loopgen.Node) bool {
		switch n := node.(type) {
		case *loopgen.For:
			return c.choosesElements(n.Body)
		case *loopgen.If:
			return c.choosesElements(n.Then) || c.choosesElements(n.Else)
		case *loopgen.Mark:
			return c.choosesElements(n.Body)
		case *loopgen.Call:
			return slices.ContainsFunc(c.choices[n], func(left choice) bool { return left >= rowChoice })
		}
		return false
	})
}
