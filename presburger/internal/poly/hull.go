package poly

import (
	"slices"

	"github.com/polyloop/polyloop/presburger/internal/arith"
)

// Hull returns the system of the pieces' constraints that hold on all pieces,
// or nil if the union is empty. It uses up its argument.
func Hull(union []*System) *System {
	union = slices.DeleteFunc(ResolveAll(union), func(s *System) bool { return !s.Minimize() })
	if len(union) == 0 {
		return nil
	} else if len(union) == 1 {
		return union[0]
	}
	w := union[0].W
	hull := AffineHull(union)
	for _, s := range union {
		valid := w.CopyAll(s.inequalities(), 0)
		for _, other := range union {
			if other == s || len(valid) == 0 {
				continue
			}
			mark := w.Mark()
			c := settingsOf(s, []*System{other})[0]
			o := oracle{System: c.System}
			valid = slices.DeleteFunc(valid, func(r row) bool {
				r = c.Translate(r, c.cols)
				return c.compare(r) != arith.Always && !o.implies(r)
			})
			w.Release(mark)
		}
		hull.Conjoin(&System{W: w, Vars: s.Vars, Ineq: valid, Defs: s.Defs}, nil)
	}
	hull.Minimize()
	return hull
}

// AffineHull returns the equalities between variables that hold at all integer
// points of the union, or nil if it has none. It starts from one point and
// keeps asking for another that breaks an equality (Karr, 1976).
func AffineHull(union []*System) *System {
	var hull *System
	for _, s := range union {
		w := s.W
		if hull == nil {
			point := s.Sample()
			if point == nil {
				continue
			}
			hull = New(w, s.Vars)
			for v := 1; v <= s.Vars; v++ {
				hull.Add(w.Shifted(hull.unit(v), -point[v]), true)
			}
		}
		for k := 0; k < len(hull.Eq); {
			r := s.Widen(hull.Eq[k])
			point := s.Sample(w.Shifted(r, -1))
			if point == nil {
				point = s.Sample(w.Opposite(r, -1))
			}
			if point == nil {
				k++
			} else {
				hull.extend(k, point)
			}
		}
	}
	if hull != nil {
		hull.Simplify()
	}
	return hull
}

// extend gives up equality k, which point breaks, and mends the later ones with it.
func (s *System) extend(k int, point row) {
	w, broken := s.W, s.Eq[k]
	s.Eq = arith.Remove(s.Eq, k)
	for _, r := range s.Eq[k:] {
		if v := w.Eval(r, point); v != 0 {
			w.Combine(r, w.Eval(broken, point), r, -v, broken)
			w.Reduce(r)
		}
	}
}
