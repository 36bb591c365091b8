package poly

import (
	"github.com/polyloop/polyloop/presburger/internal/ilp"
	"github.com/polyloop/polyloop/presburger/internal/simplex"
)

// problem returns a copy of s with extra rows, and with the definitions that matter spelled out.
func (s *System) problem(eq, ineq []row) ilp.Problem {
	w := s.W
	p := ilp.Problem{W: w, Width: s.Width(), Eq: w.CopyAll(s.Eq, len(eq)), Ineq: w.CopyAll(s.Ineq, len(ineq)+2*len(s.Defs))}
	for _, r := range eq {
		p.Eq = append(p.Eq, w.Copy(r))
	}
	for _, r := range ineq {
		p.Ineq = append(p.Ineq, w.Copy(r))
	}
	if len(s.Defs) > 0 {
		used := s.used(eq, ineq)
		for i := range s.Defs {
			if used[s.column(i)] != 0 && s.Divisor(i) != 0 {
				p.Ineq = s.appendDefinition(p.Ineq, i)
			}
		}
	}
	return p
}

// Feasible reports whether s has an integer point.
func (s *System) Feasible() bool { return s.feasibleWith(nil, nil) }

func (s *System) feasibleWith(eq, ineq []row) bool {
	mark := s.W.Mark()
	feasible := s.problem(eq, ineq).Feasible()
	s.W.Release(mark)
	return feasible
}

// admits reports whether s has an integer point that satisfies the inequalities too.
func (s *System) admits(ineq ...row) bool { return s.feasibleWith(nil, ineq) }

// Sample returns 1, the variables and the locals of a point of s that
// satisfies the inequalities too, or nil.
func (s *System) Sample(ineq ...row) row {
	result := s.W.Raw(s.Width())
	mark := s.W.Mark()
	point := s.problem(nil, ineq).Sample()
	copy(result, point)
	s.W.Release(mark)
	if point == nil {
		return nil
	}
	s.evaluateDivisions(result, 0)
	return result
}

// tableau returns the rational relaxation of s and the extra inequalities, or
// nil if it is empty. Its constraints are those of s.Ineq and then of extra.
func (s *System) tableau(extra ...row) *simplex.Tableau {
	ineq := append(append(s.W.List(len(s.Ineq)+len(extra)+2*len(s.Defs)), s.Ineq...), extra...)
	for i := range s.Defs {
		if s.Divisor(i) != 0 {
			ineq = s.appendDefinition(ineq, i)
		}
	}
	return simplex.Build(s.W, s.Width()-1, s.Eq, ineq)
}

// Minimum returns the least value of r at the integer points of s, which must
// have one, and whether there is a least value.
func (s *System) Minimum(r row) (word, bool) {
	w, t := s.W, s.tableau()
	lo, bounded := t.Lower(r)
	if !bounded || t.Fractional() == 0 {
		return lo, bounded
	}
	// Nothing lies below lo. Gallop up to a point, then bisect.
	var hi word
	for step, found := word(0), false; !found || lo != hi; {
		probe := w.Add(lo, step)
		if found {
			probe = w.FloorDiv(w.Add(lo, hi), 2)
		}
		if s.admits(w.Opposite(r, probe)) {
			hi, found = probe, true
		} else {
			lo, step = w.Add(probe, 1), w.Dot(2, step, 1, 1)
		}
	}
	return lo, true
}

// An oracle answers many questions about one system that has integer points.
// It remembers the points that it finds, which settle most later questions.
type oracle struct {
	*System
	relaxed *simplex.Tableau // built when first needed
	points  []row
}

func (o *oracle) relaxation() *simplex.Tableau {
	if o.relaxed == nil {
		o.relaxed = o.tableau()
	}
	return o.relaxed
}

// admits reports whether r >= 0 at some integer point.
func (o *oracle) admits(r row) bool {
	if found, sure := o.probe(r); sure {
		return found
	}
	point := o.Sample(r)
	if point != nil {
		o.points = append(o.points, point)
	}
	return point != nil
}

// probe is admits without an integer search, so it may not be sure.
func (o *oracle) probe(r row) (found, sure bool) {
	w := o.W
	w.Spend(len(o.points) * (4 + len(r)) >> 3)
	for _, point := range o.points {
		if w.Eval(r, point) >= 0 {
			return true, true
		}
	}
	if w.Plain {
		return false, false
	}
	if o.relaxation().Implies(w.Opposite(r, -1)) {
		return false, true
	}
	kept := w.Raw(o.Width())
	defer w.Release(w.Mark())
	point := o.relaxed.Point() // where Implies stopped
	if w.Eval(r, point) < 0 {
		t := o.relaxed.Clone()
		if !t.AddInequality(r) {
			return false, true
		}
		point = t.Point()
	}
	if o.evaluateDivisions(point, 0); w.Eval(r, point) < 0 || !o.holds(point) {
		return false, false
	}
	o.points = append(o.points, append(kept[:0], point...))
	return true, true
}

// implies reports whether r >= 0 at every integer point.
func (o *oracle) implies(r row) bool { return !o.admits(o.W.Opposite(r, -1)) }

// holdsRounded reports whether s holds at the sample of t, rounded down.
func (s *System) holdsRounded(t *simplex.Tableau) bool {
	point := t.Point()
	s.evaluateDivisions(point, 0)
	return s.holds(point)
}

// Minimize simplifies s, finds the equalities and constant divisions that its
// relaxation implies, and drops redundant rows. It reports whether s has a point.
func (s *System) Minimize() bool {
	for checked := false; s.Simplify(); checked = true {
		if len(s.Defs) == 0 && len(s.Eq) == 0 && len(s.Ineq) <= 1 {
			return true
		}
		t := s.tableau()
		if t == nil || !checked && t.Fractional() != 0 && !s.holdsRounded(t) && !s.Feasible() {
			return false
		}
		if s.addImpliedEqualities(t) {
			continue
		}
		n := len(s.Ineq)
		for k := n - 1; k >= 0; k-- {
			if t.DropIfRedundant(k) {
				s.Ineq = append(s.Ineq[:k], s.Ineq[k+1:]...)
			}
		}
		if len(s.Defs) == 0 {
			return true
		}
		s.dropImpliedStrides()
		if s.arrangeLocals(); len(s.Ineq) == n || s.Explicit() {
			return true
		}
	}
	return false
}

// addImpliedEqualities adds as equalities the rows that stay below 1 in t, or
// else the divisions that have one value, and reports whether there were any.
func (s *System) addImpliedEqualities(t *simplex.Tableau) bool {
	w, n := s.W, len(s.Eq)
	slack := w.Row(len(s.Ineq))
	for k, r := range s.Ineq {
		for j := k; j < len(slack); j++ {
			if slack[j] == 0 && t.Slack(j) {
				slack[j] = 1
			}
		}
		if slack[k] == 0 && t.Implies(w.Opposite(r, 0)) {
			s.Eq = append(s.Eq, w.Copy(r))
		}
	}
	return len(s.Eq) > n || s.fixConstantDivisions(t, Identity(w, s.Width()-1))
}

// fixConstantDivisions adds q = c for each division that has the one value c
// in t, where the columns of s lie at cols. It reports whether there was any.
func (s *System) fixConstantDivisions(t *simplex.Tableau, cols Columns) bool {
	w, n := s.W, len(s.Eq)
	for i := range s.Defs {
		if s.Divisor(i) == 0 {
			continue
		}
		col := int(cols[s.column(i)])
		q := w.Row(col + 1)
		q[col] = 1
		if lo, bounded := t.Lower(q); bounded && t.Implies(w.Opposite(q, lo)) {
			s.Eq = append(s.Eq, w.Shifted(s.unit(s.column(i)), -lo))
		}
	}
	return len(s.Eq) > n
}

// dropImpliedStrides removes each stride that the other equalities imply.
func (s *System) dropImpliedStrides() {
	for k := len(s.Eq) - 1; k >= 0 && len(s.Eq) > 1; k-- {
		r := s.Eq[k]
		col := r.Last()
		if col <= s.Vars || !r.Parallel(s.Defs[col-s.column(0)], 1) || r[0] != s.Defs[col-s.column(0)][0] {
			continue
		}
		others := System{W: s.W, Vars: s.Vars, Defs: s.Defs}
		others.Eq = append(append(s.W.List(len(s.Eq)), s.Eq[:k]...), s.Eq[k+1:]...)
		if !others.admits(s.W.Shifted(r, -1)) {
			s.Eq = others.Eq
		}
	}
}
