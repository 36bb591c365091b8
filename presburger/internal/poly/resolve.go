package poly

import "github.com/polyloop/polyloop/presburger/internal/ilp"

// Resolve appends explicit systems whose union is s, which it uses up.
func Resolve(out []*System, s *System) []*System {
	for !s.Explicit() {
		if !s.Minimize() || !s.Simplify() {
			return out
		}
		if s.Explicit() {
			break
		}
		if s.W.Plain || !s.defineByRange() && !s.eliminateIndependent() {
			if !s.dropUnbounded() {
				return resolveCoupled(out, s)
			}
		}
		if !s.Simplify() {
			return out
		}
	}
	return append(out, s)
}

// ResolveAll is Resolve for a union.
func ResolveAll(union []*System) []*System {
	out := make([]*System, 0, len(union))
	for _, s := range union {
		out = Resolve(out, s)
	}
	return out
}

// defineByRange makes a division of an existential that pinnedByRange finds.
func (s *System) defineByRange() bool {
	first := s.firstExistential()
	unknown := s.W.Row(s.Width())
	for col := first; col < len(unknown); col++ {
		unknown[col] = 1
	}
	col, remainder := s.pinnedByRange(unknown, s.Width())
	if col != 0 {
		s.define(col, remainder)
	}
	return col != 0
}

// pinnedByRange looks for an unknown column q below end, and a constraint whose
// part in q and the known columns, e - d*q, takes at most d values. Then q is
// floor((e - least)/d). It returns q's column and that remainder, or 0.
// This is how the digits of a mixed-radix number come out, highest first.
func (s *System) pinnedByRange(unknown row, end int) (int, row) {
	w, t := s.W, s.tableau()
	if t == nil {
		return 0, nil
	}
	for _, rows := range [...][]row{s.Eq, s.Ineq} {
		for _, r := range rows {
			col, part := 0, w.Copy(r)
			for c, v := range r {
				if unknown[c] == 0 {
					continue
				}
				if part[c] = 0; c < end && v.Abs() > 1 && (col == 0 || w.Cmp(v.Abs(), r[col].Abs()) > 0) {
					col = c
				}
			}
			if col == 0 {
				continue
			}
			if part[col] = r[col]; r[col] > 0 {
				part.Negate()
			}
			lo, hasLo := t.Lower(part)
			hi, hasHi := t.Upper(part)
			if hasLo && hasHi && w.Cmp(w.Add(hi, -lo), r[col].Abs()) < 0 {
				return col, w.Shifted(part, -lo)
			}
		}
	}
	return 0, nil
}

// eliminateIndependent removes an existential by an exact shadow of any size.
// If its bounds on one side hold no other existential, it first rounds them to
// divisions, which gives them unit coefficients.
func (s *System) eliminateIndependent() bool {
	first, width := s.firstExistential(), s.Width()
	best, side, cost := 0, word(0), 0
	for col := first; col < width; col++ {
		b := ilp.CountBounds(s.Ineq, col)
		for _, sign := range [...]word{1, -1} {
			c, ok := b.Lower*b.Upper, true
			for _, r := range s.Ineq {
				if sign*r[col] > 1 {
					c, ok = c+1000, ok && soleExistential(r, first) == col
				}
			}
			if ok && (best == 0 || c < cost) {
				best, side, cost = col, sign, c
			}
		}
	}
	if best == 0 {
		return false
	}
	for k := range s.Ineq {
		if d := side * s.Ineq[k][best]; d > 1 {
			e := s.W.Copy(s.Ineq[k])
			e[best] = 0
			rounded := s.Floor(e, d)
			rounded[best] = side
			s.Ineq[k] = rounded
		}
	}
	if s.shadow(best) == contradiction {
		s.Add(s.W.Opposite(s.unit(0), 0), false)
	}
	return true
}

// dropUnbounded removes the rows that some direction of the existentials
// raises without lowering any row, and the directions that change no row.
// It reports whether it removed a row; if not, the existentials are bounded.
func (s *System) dropUnbounded() bool {
	w, first := s.W, s.firstExistential()
	cone := New(w, s.Width()-first)
	for _, r := range s.Ineq {
		direction := w.Copy(r[first-1:])
		direction[0] = 0
		cone.Add(direction, false)
	}
	t, kept := cone.tableau(), s.Ineq[:0]
	for k, r := range s.Ineq {
		if _, bounded := t.Upper(cone.Ineq[k]); bounded {
			kept = append(kept, r)
		}
	}
	if s.Ineq = kept; len(kept) < len(cone.Ineq) {
		return true
	}
	ilp.Echelon(w, 1, cone.Ineq, nil)
	if cone.used()[cone.Vars] == 0 {
		ilp.Echelon(w, first, s.Ineq, nil)
		s.arrangeLocals()
	}
	return false
}

// resolveCoupled resolves bounded existentials that constrain one another. If a
// row that holds some takes few values, each value is a case with an equality,
// like the splinters of Pugh (1991). Otherwise the result is the domain of the
// existentials' parametric minimum.
func resolveCoupled(out []*System, s *System) []*System {
	first := s.firstExistential()
	if cases, ok := s.splinters(func(r row) bool { return !r[first:].IsZero() }); ok && !s.W.Plain {
		return append(out, ResolveAll(cases)...)
	}
	pieces, _ := s.parametricLexmin(s.Vars, unlimitedCuts)
	for _, p := range pieces {
		out = append(out, p.Domain)
	}
	return out
}

// splinters splits s by the value of the narrowest eligible inequality, and
// reports whether one takes few enough values.
func (s *System) splinters(eligible func(row) bool) ([]*System, bool) {
	const maxCases = 16
	w, t := s.W, s.tableau()
	var narrowest row
	top := w.FromInt64(maxCases)
	for _, r := range s.Ineq {
		if !eligible(r) {
			continue
		}
		if hi, bounded := t.Upper(r); bounded && w.Cmp(hi, top) < 0 {
			narrowest, top = r, hi
		}
	}
	if narrowest == nil {
		return nil, false
	}
	var cases []*System
	for value := word(0); w.Cmp(value, top) <= 0; value = w.Add(value, 1) {
		splinter := s.Clone()
		if splinter.Add(w.Shifted(narrowest, -value), true); splinter.Simplify() {
			cases = append(cases, splinter)
		}
	}
	return cases, true
}
