package poly

import (
	"cmp"
	"slices"

	"github.com/polyloop/polyloop/presburger/internal/arith"
)

// compare looks for a row of s that is parallel to r and settles r >= 0.
func (s *System) compare(r row) arith.Truth {
	w := s.W
	w.Spend(1 + (len(s.Eq)+len(s.Ineq))>>1)
	last := r.Last()
	for _, e := range s.Eq {
		if sign := e[last].Sign() * r[last].Sign(); sign != 0 && r.Parallel(e, sign) {
			if w.Cmp(r[0], sign*e[0]) >= 0 {
				return arith.Always
			}
			return arith.Never
		}
	}
	for _, o := range s.Ineq {
		if o[last] == r[last] && r.Parallel(o, 1) && w.Cmp(r[0], o[0]) >= 0 {
			return arith.Always
		}
		if o[last] == -r[last] && r.Parallel(o, -1) && w.Add(r[0], o[0]) < 0 {
			return arith.Never
		}
	}
	return arith.Depends
}

// cuts returns a copy of a that has the divisions of the explicit system b, and
// inequalities that select from it the points of b. It returns nil if there are none.
func cuts(a, b *System, irredundant bool) (*System, []row) {
	w, base := a.W, a.Clone()
	cols := base.importLocals(b, nil)
	rows, eq, ineq := w.List(2*len(b.Eq)+len(b.Ineq)), w.List(len(b.Eq)), w.List(len(b.Ineq))
	for k := range len(b.Eq) + len(b.Ineq) {
		var sides []row
		if k < len(b.Eq) {
			r := base.Translate(b.Eq[k], cols)
			eq, sides = append(eq, r), []row{w.Opposite(r, 0), r}
		} else {
			sides = []row{base.Translate(b.Ineq[k-len(b.Eq)], cols)}
		}
		for _, r := range sides {
			switch base.compare(r) {
			case arith.Never:
				return nil, nil
			case arith.Depends:
				if rows = append(rows, r); k >= len(b.Eq) {
					ineq = append(ineq, r)
				}
			}
		}
	}
	if len(rows) > 0 && !base.feasibleWith(eq, ineq) {
		return nil, nil
	}
	slices.SortStableFunc(rows, func(r, s row) int { return cmp.Compare(r.Last(), s.Last()) })
	if irredundant && len(rows) > 1 {
		t := base.tableau(rows...)
		for k := len(rows) - 1; k >= 0; k-- {
			if t.DropIfRedundant(len(base.Ineq) + k) {
				rows = arith.Remove(rows, k)
			}
		}
	}
	return base, rows
}

// visitDifference calls visit on disjoint, non-empty pieces of a minus the
// explicit systems bs, until it returns false. Piece k satisfies the first k-1
// cuts of bs[0] and violates the next. The system a must have a point and does not change.
func visitDifference(a *System, bs []*System, visit func(*System) bool) bool {
	w := a.W
	for i, b := range bs {
		mark := w.Mark()
		base, rows := cuts(a, b, true)
		if base == nil {
			w.Release(mark)
			continue
		}
		for _, r := range rows {
			piece := base.With(w.Opposite(r, -1))
			if piece.Simplify() && piece.Feasible() && !visitDifference(piece, bs[i+1:], visit) {
				return false
			}
			base.Add(r, false)
		}
		return true
	}
	return visit(a)
}

// Subtract appends disjoint, non-empty pieces of a minus the explicit systems
// bs. The system a must have a point, and may itself be appended.
func Subtract(out []*System, a *System, bs []*System) []*System {
	visitDifference(a, bs, func(piece *System) bool {
		out = append(out, piece)
		return true
	})
	return out
}

// Covered reports whether a lies in the union of the explicit systems bs.
func Covered(a *System, bs []*System) bool {
	mark := a.W.Mark()
	defer a.W.Release(mark)
	if len(bs) == 1 {
		base, rows := cuts(a, bs[0], false)
		if base == nil {
			return !a.Feasible()
		}
		return !slices.ContainsFunc(rows, func(r row) bool { return base.admits(a.W.Opposite(r, -1)) })
	}
	if !a.Feasible() {
		return true
	}
	// One piece that holds all of a saves cutting it up by the others.
	var meeting []*System
	for _, b := range bs {
		base, rows := cuts(a, b, false)
		if base == nil {
			continue
		}
		if !slices.ContainsFunc(rows, func(r row) bool { return base.admits(a.W.Opposite(r, -1)) }) {
			return true
		}
		meeting = append(meeting, b)
	}
	return len(meeting) > 1 && visitDifference(a, meeting, func(*System) bool { return false })
}

// Disjoint returns non-empty, explicit and pairwise disjoint systems with the same union.
func Disjoint(union []*System) []*System {
	var out, earlier []*System
	for _, s := range ResolveAll(union) {
		if s.Feasible() {
			out, earlier = Subtract(out, s, earlier), append(earlier, s)
		}
	}
	return out
}

// FirstPositive returns the non-empty parts of s in which the first of the gaps
// that is not zero is positive. It uses up s and the gaps.
func (s *System) FirstPositive(gaps []row) []*System {
	s.solveUnitExistentials(s.column(0), gaps)
	var out []*System
	for _, gap := range gaps {
		if gap.IsZero() {
			continue
		}
		if gap.Last() != 0 || gap[0] > 0 {
			if part := s.With(s.W.Shifted(gap, -1)); part.Simplify() && part.Feasible() {
				out = append(out, part)
			}
		}
		if gap.Last() == 0 {
			break
		}
		s.Add(gap, true)
	}
	return out
}
