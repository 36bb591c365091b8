package cost

import (
	"slices"

	"github.com/polyloop/polyloop/internal/math/coords"
	"github.com/polyloop/polyloop/polyhedral/schedule"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// A reference is an access, with the place that its element has under some homes.
// Its forms are over the counters of its statement.
type reference struct {
	array *scop.Array
	// pieces has the element on each part of the domain. The first moves with the most counters.
	pieces []piece
	// sizes are the extents of all dimensions but the first, where known.
	sizes []form
	write bool
	// inRegister says that the element has no address, and gathered that its address depends on data.
	inRegister, gathered bool
}

type piece struct {
	where      []conjunction
	subscripts []form
}

// pitches are the fixed numbers that stand for the unknown extents of rows, in an element's number.
var pitches = [...]int64{1_000_003, 999_983, 1_000_033, 999_979}

// element returns a number for the element at the counters of p. Neighbours differ by 1.
func (r *reference) element(p point) (n int64) {
	chosen := &r.pieces[0]
	for i := 1; i < len(r.pieces); i++ {
		if slices.ContainsFunc(r.pieces[i].where, func(c conjunction) bool { return c.holds(p) }) {
			chosen = &r.pieces[i]
		}
	}
	for d := range chosen.subscripts {
		n = n*pitches[d%len(pitches)] + int64(chosen.subscripts[d].at(p))
	}
	return n
}

// referencesOf returns one for each access of st.
func (m *Model) referencesOf(st *scop.Statement, homes []schedule.Home) []*reference {
	all := make([]*reference, len(st.Accesses))
	for i, a := range st.Accesses {
		if all[i] = m.references[a]; all[i] == nil {
			all[i] = m.referenceOf(st, a)
			m.references[a] = all[i]
		}
		if at := slices.IndexFunc(homes, func(h schedule.Home) bool { return h.Scalar == a.Array }); at >= 0 {
			all[i] = m.atHome(homes[at], a.Writes())
		}
	}
	return all
}

func (m *Model) atHome(h schedule.Home, write bool) *reference {
	r := &reference{array: h.Scalar, write: write, inRegister: h.Kind == schedule.Private}
	subscripts := h.Subscripts
	switch {
	case r.inRegister:
		subscripts = coords.Variables(0, h.Scope.Depth+1)
	case h.Array != nil:
		// A value that is read again from its element is not written to it.
		r.array, r.inRegister = h.Array, write && h.Kind == schedule.Reloaded
	}
	r.pieces = []piece{{subscripts: m.slots.forms(flattened(r.array, subscripts))}}
	return r
}

func (m *Model) referenceOf(st *scop.Statement, a *scop.Access) *reference {
	r := &reference{array: a.Array, write: a.Writes(), inRegister: a.Array.Scalar()}
	for _, size := range a.Array.Sizes {
		if !isShortRow(size) {
			r.sizes = append(r.sizes, m.slots.form(size))
		}
	}
	if a.Subscripts != nil || r.inRegister {
		r.pieces = []piece{{subscripts: m.slots.forms(flattened(a.Array, a.Subscripts))}}
		return r
	}
	pieces, _ := m.e.Minima(m.e.IntersectDomain(a.Relation, st.Domain)) // none if it is unbounded
	slices.SortStableFunc(pieces, func(p, q presburger.Piece) int {
		return coords.VariableTerms(q.Values) - coords.VariableTerms(p.Values)
	})
	for _, p := range pieces {
		var where []conjunction
		for _, constraints := range m.e.Conjuncts(m.e.Gist(p.Domain, st.Domain)) {
			where = append(where, m.slots.conjunction(constraints))
		}
		r.pieces = append(r.pieces, piece{where, m.slots.forms(flattened(a.Array, p.Values))})
	}
	if r.gathered = len(pieces) == 0 || a.Indirect != nil; len(pieces) == 0 {
		r.pieces = []piece{{}}
	}
	return r
}

// isShortRow reports whether rows of a size are known to share cache lines.
func isShortRow(size presburger.Expr) bool {
	const longest = 32
	n, constant := size.IsConstant()
	return constant && n.Sign() > 0 && n.Cmp(presburger.NewInt(longest)) <= 0
}

// flattened merges the subscript of each short row with the one before it.
func flattened(array *scop.Array, subscripts []presburger.Expr) []presburger.Expr {
	var flat []presburger.Expr
	for d, x := range subscripts {
		if d == 0 || d > len(array.Sizes) || !isShortRow(array.Sizes[d-1]) {
			flat = append(flat, x)
		} else {
			flat[len(flat)-1] = flat[len(flat)-1].Scale(array.Sizes[d-1].Constant()).Add(x)
		}
	}
	return flat
}
