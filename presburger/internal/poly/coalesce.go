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
	if !a.Explicit() || !b.Explicit() {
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
	hull := &System{W: a.W, Vars: a.Vars, Defs: x.Defs}
	cutsA, near := hull.addValid(x, y, strided)
	if !near {
		return nil
	} else if len(cutsA) == 0 {
		return a
	}
	cutsB, near := hull.addValid(y, x, strided)
	if !near {
		return nil
	} else if len(cutsB) == 0 {
		return b
	}
	for _, outsideA := range cutsA {
		for _, outsideB := range cutsB {
			if hull.admits(outsideA, outsideB) {
				return nil
			}
		}
	}
	hull = hull.Clone()
	hull.Minimize()
	return &oracle{System: hull}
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
	theirs := o.inequalities()
	for _, r := range s.inequalities() {
		w.Spend(1 + len(theirs)>>2)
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
// Unless strided is set, it reports false on finding a gap between a and b.
func (s *System) addValid(a, b *oracle, strided bool) (negated []row, near bool) {
	w := s.W
	for _, r := range a.inequalities() {
		if b.compare(r) == arith.Always || b.implies(r) {
			s.Ineq = append(s.Ineq, r)
			continue
		}
		negated = append(negated, w.Opposite(r, -1))
		relaxed := w.Shifted(r, 1)
		if r.Last() > s.Vars {
			if b.implies(relaxed) {
				s.Ineq = append(s.Ineq, relaxed)
			}
		} else if !strided && !b.admits(relaxed) {
			return nil, false
		}
	}
	return negated, true
}
