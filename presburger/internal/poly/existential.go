package poly

import (
	"github.com/polyloop/polyloop/presburger/internal/arith"
	"github.com/polyloop/polyloop/presburger/internal/ilp"
)

// firstExistential returns the column at which the existentials start, once the locals are arranged.
func (s *System) firstExistential() int {
	i := len(s.Defs)
	for i > 0 && s.Divisor(i-1) == 0 {
		i--
	}
	return s.column(i)
}

// define makes the existential in col the division whose remainder is ±r.
func (s *System) define(col int, r row) {
	if r[col] > 0 {
		s.W.AddColumn(col, -2, col, s.Eq, s.Ineq)
	}
	def := s.Defs[col-s.column(0)]
	copy(def, r)
	def[col] = -def[col].Abs()
}

// solveExistentials removes existentials by means of equalities. Where the
// last one left in an equality has no unit coefficient, it becomes a division.
func (s *System) solveExistentials() outcome {
	first := s.firstExistential()
	if first == s.Width() {
		return settled
	}
	w := s.W
	s.solveUnitExistentials(first, nil)
	for k, r := range s.Eq {
		if r[first:].IsZero() {
			continue
		}
		if w.Reduce(r) == arith.Never {
			return contradiction
		}
		if col := w.Isolate(r, first, s.Eq, s.Ineq); r[col].IsUnit() {
			s.Eq = arith.Remove(s.Eq, k)
			s.substituteAll(r, col)
		} else {
			s.define(col, r)
		}
		return changed
	}
	return settled
}

// solveUnitExistentials substitutes, in s and the extra rows, each existential
// from column first on that has a unit coefficient in an equality.
func (s *System) solveUnitExistentials(first int, extra []row) {
	for k := len(s.Eq) - 1; k >= 0; k-- {
		r := s.Eq[k]
		for col := first; col < len(r); col++ {
			if r[col].IsUnit() && s.Divisor(col-s.column(0)) == 0 {
				s.Eq = arith.Remove(s.Eq, k)
				s.substitute(s.Eq, r, col)
				s.substitute(s.Ineq, r, col)
				s.substitute(extra, r, col)
				break
			}
		}
	}
}

// Fourier-Motzkin may add this many rows in Simplify, to a system with no more than this many.
const (
	shadowGrowth = 12
	shadowRows   = 100
)

// eliminateExistentials projects away the existentials whose shadow is exact
// and small, or else turns one into a division.
func (s *System) eliminateExistentials() outcome {
	first, result := s.firstExistential(), settled
	cheapest, growth := 0, shadowGrowth+1
	for col := s.Width() - 1; col >= first; col-- {
		s.W.Spend(1 + len(s.Ineq)>>2)
		b := ilp.CountBounds(s.Ineq, col)
		if b.Lower+b.Upper == 0 || !b.Unit && !s.hasExactShadow(col) {
			continue
		}
		if g := b.Lower*b.Upper - b.Lower - b.Upper; g <= 0 {
			if result = s.shadow(col); result == contradiction {
				return result
			}
		} else if g < growth {
			cheapest, growth = col, g
		}
	}
	switch {
	case result == changed:
		return changed
	case cheapest != 0 && len(s.Ineq) <= shadowRows:
		return s.shadow(cheapest)
	case first < s.Width() && (s.defineByPair(first) || s.defineByOnlyBound(first)):
		return changed
	}
	return settled
}

func (s *System) shadow(col int) outcome {
	var ok bool
	if s.Ineq, ok = ilp.Shadow(s.W, s.Ineq, col); !ok {
		return contradiction
	}
	return changed
}

// hasExactShadow reports whether each pair of bounds on col has a unit
// coefficient, or is parallel and wide enough to hold an integer always.
func (s *System) hasExactShadow(col int) bool {
	for _, l := range s.Ineq {
		if l[col] <= 1 {
			continue
		}
		s.W.Spend(len(s.Ineq) >> 2)
		for _, u := range s.Ineq {
			if u[col] < -1 && (!l.Parallel(u, -1) || s.W.Cmp(s.W.Add(l[0], u[0]), s.W.Add(l[col], -1)) < 0) {
				return false
			}
		}
	}
	return true
}

// soleExistential returns the column of the only existential in r, or 0.
func soleExistential(r row, first int) int {
	if col := r.Last(); col >= first && r[first:col].IsZero() {
		return col
	}
	return 0
}

// defineByPair looks for 0 <= e - d*q <= c with c < d, which makes q = floor(e/d).
func (s *System) defineByPair(first int) bool {
	for _, u := range s.Ineq {
		col := soleExistential(u, first)
		if col == 0 || u[col] > 0 {
			continue
		}
		s.W.Spend(len(s.Ineq) >> 1)
		for _, l := range s.Ineq {
			if l[col] == -u[col] && l.Parallel(u, -1) && s.W.Cmp(s.W.Add(l[0], u[0]), l[col]) < 0 {
				if u[:col].Last() != 0 && u[u[:col].Last()] < 0 {
					u = l
				}
				s.define(col, u)
				return true
			}
		}
	}
	return false
}

// defineByOnlyBound looks for an existential q with one upper bound d*q <= e.
// If any q will do then floor(e/d) does. Likewise for one lower bound.
func (s *System) defineByOnlyBound(first int) bool {
	for _, r := range s.Ineq {
		col := soleExistential(r, first)
		if col == 0 {
			continue
		}
		s.W.Spend(len(s.Ineq) >> 2)
		if b := ilp.CountBounds(s.Ineq, col); r[col] > 0 && b.Lower == 1 || r[col] < 0 && b.Upper == 1 {
			s.define(col, r)
			return true
		}
	}
	return false
}
