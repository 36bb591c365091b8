package poly

import (
	"slices"

	"github.com/polyloop/polyloop/presburger/internal/arith"
)

// Coalesce returns minimal, non-empty systems with the same union, in which no
// pair can be replaced by the constraints that are valid for both. It follows
// Verdoolaege (2015) without wrapping, and tests each merger exactly rather
// than by cases. It uses up its argument.
func Coalesce(union []*System) []*System {
	var pieces []*oracle
	for _, s := range union {
		if !s.Minimize() {
			continue
		}
		piece, at := &oracle{System: s}, len(pieces)
		for i := len(pieces) - 1; i >= 0; i-- {
			merged := merge(pieces[i], piece)
			if merged == nil {
				continue
			}
			pieces, at = slices.Delete(pieces, i, i+1), min(at, i)
			if merged != piece {
				piece, i = merged, len(pieces)
			}
		}
		pieces = slices.Insert(pieces, at, piece)
	}
	out := union[:0]
	for _, piece := range pieces {
		out = append(out, piece.System)
	}
	return out
}

// merge returns one system for the union of a and b, or nil.
func merge(a, b *oracle) *oracle {
	// Only containment is tried where a hull would need negated existentials,
	// or where one piece has far fewer dimensions than the other.
	if gap := len(a.Eq) - len(b.Eq); !a.Explicit() || !b.Explicit() || max(gap, -gap) > 3 {
		switch {
		case a.Explicit() && Covered(b.System, []*System{a.System}) || a.sameRows(b.System):
			return a
		case b.Explicit() && Covered(a.System, []*System{b.System}):
			return b
		}
		return nil
	}
	strided := a.hasStride() || b.hasStride()
	if !strided && a.apart(b.System) {
		return nil
	}
	x, y := align(a, b)
	// A first round takes the rows that are hard to refute as valid. If even
	// that smaller hull has points outside a and b, so has the true one.
	m := merger{strided: strided, hopeful: true}
	if !m.try(x, y) {
		return nil
	}
	if m.guessed {
		if m = (merger{strided: strided}); !m.try(x, y) {
			return nil
		}
	}
	switch m.container {
	case x:
		return a
	case y:
		return b
	}
	hull := m.hull.Clone()
	hull.Minimize()
	return &oracle{System: hull}
}

// A merger builds the hull of two systems over the same divisions.
type merger struct {
	strided, hopeful bool
	guessed          bool // some row was taken as valid without proof
	hull             System
	container        *oracle // the system that holds the other, if any
}

// try reports whether the hull of a and b has no other points than theirs.
func (m *merger) try(a, b *oracle) bool {
	m.hull = System{W: a.W, Vars: a.Vars, Defs: a.Defs, Ineq: a.W.List(2*(len(a.Eq)+len(b.Eq)) + len(a.Ineq) + len(b.Ineq))}
	cutsA, near := m.addValid(a, b)
	if !near || len(cutsA) == 0 {
		m.container = a
		return near
	}
	cutsB, near := m.addValid(b, a)
	if !near || len(cutsB) == 0 {
		m.container = b
		return near
	}
	for _, outsideA := range cutsA {
		for _, outsideB := range cutsB {
			if m.hull.admits(outsideA, outsideB) {
				return false
			}
		}
	}
	return true
}

// valid reports whether r >= 0 holds on o.
func (m *merger) valid(r row, o *oracle) bool {
	if truth := o.compare(r); truth != arith.Depends {
		return truth == arith.Always
	}
	if !m.hopeful {
		return o.implies(r)
	}
	refuted, sure := o.probe(o.W.Opposite(r, -1))
	m.guessed = m.guessed || !sure
	return !refuted
}

func equalRows(a, b []row) bool { return slices.EqualFunc(a, b, slices.Equal) }

func (s *System) sameRows(o *System) bool {
	return equalRows(s.Defs, o.Defs) && equalRows(s.Eq, o.Eq) && equalRows(s.Ineq, o.Ineq)
}

// hasStride reports whether an equality may leave gaps between the points.
func (s *System) hasStride() bool {
	return slices.ContainsFunc(s.Eq, func(r row) bool { return !r[r.Last()].IsUnit() })
}

// apart reports whether parallel rows on the variables leave a gap between s and o.
func (s *System) apart(o *System) bool {
	w, end := s.W, s.column(0)
	defer w.Release(w.Mark())
	theirs := o.inequalities()
	for _, r := range s.inequalities() {
		w.Spend(2 + len(theirs)>>1)
		last := r.Last()
		if last >= end {
			continue
		}
		for _, t := range theirs {
			if t[last] == -r[last] && r[:end].Parallel(t, -1) && t[end:].IsZero() && w.Add(r[0], t[0]) < -1 {
				return true
			}
		}
	}
	return false
}

// align returns the explicit systems a and b over the same divisions.
func align(a, b *oracle) (x, y *oracle) {
	if equalRows(a.Defs, b.Defs) {
		return a, b
	}
	x = &oracle{System: a.Clone()}
	x.importLocals(b.System, nil)
	y = &oracle{System: &System{W: a.W, Vars: a.Vars, Defs: a.W.CopyAll(x.Defs, 0)}}
	y.Conjoin(b.System, nil)
	x.inherit(a)
	y.inherit(b)
	return x, y
}

// inherit gives o some points of from, which is the same explicit set.
func (o *oracle) inherit(from *oracle) {
	if len(from.points) == 0 {
		from.admits(from.unit(0))
	}
	for _, point := range from.points {
		o.points = append(o.points, o.complete(point[:o.column(0)]))
	}
}

// addValid adds the constraints of a that hold on b, and returns the negations
// of the others. A bound on a remainder that misses by one is added relaxed.
// Unless there are strides, it reports false on finding a gap between a and b.
func (m *merger) addValid(a, b *oracle) (negated []row, near bool) {
	w := a.W
	for _, r := range a.inequalities() {
		if m.valid(r, b) {
			m.hull.Ineq = append(m.hull.Ineq, r)
			continue
		}
		negated = append(negated, w.Opposite(r, -1))
		relaxed := w.Shifted(r, 1)
		if r.Last() > a.Vars {
			if m.valid(relaxed, b) {
				m.hull.Ineq = append(m.hull.Ineq, relaxed)
			}
		} else if !m.strided {
			if found, sure := b.probe(relaxed); sure && !found {
				return nil, false
			}
		}
	}
	return negated, true
}
