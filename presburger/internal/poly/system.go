// Package poly computes with conjunctions of affine constraints over the
// integers, and with lists of them that stand for their union.
//
// The columns of a row are the constant, the variables, and then the locals.
// A local is either a division floor(e/d) over earlier columns, or is
// existentially quantified. A division is a total function of the variables,
// so its two defining inequalities are never stored or negated: every stored
// row is a real condition.
package poly

import (
	"slices"

	"github.com/polyloop/polyloop/presburger/internal/arith"
)

type (
	word = arith.Word
	row  = arith.Row
)

// System is a conjunction in scratch memory. It changes in place, and must not
// change under a later mark than the one it was made under.
type System struct {
	W        *arith.Workspace
	Vars     int
	Eq, Ineq []row
	// Defs has a row for each local. That of q = floor(e/d) is e - d*q, the
	// remainder, and uses no existential. That of an existential is zero.
	Defs []row
}

// New returns the system of all points with the given number of variables.
func New(w *arith.Workspace, vars int) *System {
	w.Spend(6)
	return &System{W: w, Vars: vars, Eq: w.List(6), Ineq: w.List(16)}
}

// Clone returns a copy of s.
func (s *System) Clone() *System {
	w := s.W
	w.Spend(6)
	return &System{w, s.Vars, w.CopyAll(s.Eq, 2), w.CopyAll(s.Ineq, 6), w.CopyAll(s.Defs, 1)}
}

// Width returns the length of a row.
func (s *System) Width() int { return 1 + s.Vars + len(s.Defs) }

// column returns the column of local i.
func (s *System) column(i int) int { return 1 + s.Vars + i }

// Divisor returns the divisor of local i, or 0 if it is an existential.
func (s *System) Divisor(i int) word { return -s.Defs[i][s.column(i)] }

// Explicit reports whether s has no existential.
func (s *System) Explicit() bool {
	for i := range s.Defs {
		if s.Divisor(i) == 0 {
			return false
		}
	}
	return true
}

// IsUniverse reports whether s has no constraint.
func (s *System) IsUniverse() bool { return len(s.Eq)+len(s.Ineq) == 0 }

func (s *System) groups() [3][]row { return [3][]row{s.Eq, s.Ineq, s.Defs} }

// Widen returns r with the present width of s.
func (s *System) Widen(r row) row {
	if len(r) == s.Width() {
		return r
	}
	wide := s.W.Row(s.Width())
	copy(wide, r)
	return wide
}

// Add adds r = 0 or r >= 0, and keeps r.
func (s *System) Add(r row, equality bool) {
	if equality {
		s.Eq = append(s.Eq, s.Widen(r))
	} else {
		s.Ineq = append(s.Ineq, s.Widen(r))
	}
}

// With returns a copy of s with the inequalities added.
func (s *System) With(ineq ...row) *System {
	c := s.Clone()
	for _, r := range ineq {
		c.Add(s.W.Copy(r), false)
	}
	return c
}

// resize gives s that many locals, by adding existentials or cutting unused ones off.
func (s *System) resize(locals int) {
	if locals == len(s.Defs) {
		return
	}
	width := 1 + s.Vars + locals
	s.Defs = s.Defs[:min(locals, len(s.Defs))]
	for _, rows := range s.groups() {
		for i, r := range rows {
			if width > cap(r) {
				rows[i] = s.W.Row(width + 2)[:width]
				copy(rows[i], r)
			} else if rows[i] = r[:width]; width > len(r) {
				clear(rows[i][len(r):])
			}
		}
	}
	for len(s.Defs) < locals {
		s.Defs = append(s.Defs, s.W.Row(width))
	}
}

// findDivision returns the column of floor(e/d) among the first n locals, or 0.
func (s *System) findDivision(e row, d word, n int) int {
	last := e.Last()
	s.W.Spend(n >> 1)
	for i, def := range s.Defs[:n] {
		if col := s.column(i); def[col] == -d && last < col && slices.Equal(def[:last+1], e[:last+1]) && def[last+1:col].IsZero() {
			return col
		}
	}
	return 0
}

// Division returns the column of floor(e/d), which it adds if need be.
// The row e must use no existential.
func (s *System) Division(e row, d word) int {
	if col := s.findDivision(e, d, len(s.Defs)); col != 0 {
		return col
	}
	s.resize(len(s.Defs) + 1)
	def := s.Defs[len(s.Defs)-1]
	copy(def, e)
	def[len(def)-1] = -d
	return len(def) - 1
}

// Floor returns a row for floor(e/d), adding a reduced division if it takes one.
func (s *System) Floor(e row, d word) row {
	w := s.W
	rest := w.Copy(e)
	if g := w.Content(d, rest[1:]); g != 1 {
		w.Divide(rest, g)
		d = w.FloorDiv(d, g)
	}
	if d == 1 {
		return s.Widen(rest)
	}
	whole := w.Raw(len(e))
	for col, v := range rest {
		whole[col] = w.RoundDiv(v, d)
	}
	w.Combine(rest, 1, rest, -d, whole)
	col := s.Division(rest, d)
	whole = s.Widen(whole)
	whole[col] = w.Add(whole[col], 1)
	return whole
}

// Columns says where each column of one system lies in another.
// Columns[0] is 0, and several columns may share a place.
type Columns = arith.Row

// Identity returns the Columns that leave the constant and n variables in place.
func Identity(w *arith.Workspace, n int) Columns {
	cols := w.Raw(1 + n)
	for i := range cols {
		cols[i] = word(i)
	}
	return cols
}

// Translate returns a row of another system as a row of s.
func (s *System) Translate(r row, cols Columns) row {
	t := s.W.Row(s.Width())
	for i, v := range r {
		if v == 0 {
			continue
		}
		if to := cols[i]; t[to] == 0 {
			t[to] = v
		} else {
			t[to] = s.W.Add(t[to], v)
		}
	}
	return t
}

// importLocals gives s the locals of o, sharing equal divisions. It takes the
// places of o's variables, or nil for the same ones, and returns those of all columns.
func (s *System) importLocals(o *System, vars Columns) Columns {
	if vars != nil && len(o.Defs) == 0 {
		return vars
	}
	cols := Identity(s.W, o.Width()-1)
	copy(cols, vars)
	n := len(s.Defs)
	s.resize(n + len(o.Defs))
	for i, def := range o.Defs {
		col := 0
		if d := o.Divisor(i); d != 0 {
			e := s.Translate(def[:o.column(i)], cols)
			if col = s.findDivision(e, d, n); col == 0 {
				e[s.column(n)], s.Defs[n] = -d, e
			}
		}
		if col == 0 {
			col = s.column(n)
			n++
		}
		cols[o.column(i)] = word(col)
	}
	s.resize(n)
	return cols
}

// Conjoin adds the constraints of o, whose variables lie at vars, or are the first of s if that is nil.
func (s *System) Conjoin(o *System, vars Columns) {
	cols := s.importLocals(o, vars)
	s.Eq, s.Ineq = s.W.Grow(s.Eq, len(o.Eq)), s.W.Grow(s.Ineq, len(o.Ineq))
	for _, r := range o.Eq {
		s.Eq = append(s.Eq, s.Translate(r, cols))
	}
	for _, r := range o.Ineq {
		s.Ineq = append(s.Ineq, s.Translate(r, cols))
	}
}

// ConjoinAt adds the constraints of o with variable v replaced by values[v-1],
// a row of s that uses no existential.
func (s *System) ConjoinAt(o *System, values []row) {
	w := s.W
	images := append(w.List(o.Width()), values...)
	image := func(r row) row {
		t := w.Row(s.Width())
		t[0] = r[0]
		for i, k := range r[1:] {
			if k != 0 {
				w.Combine(t[:len(images[i])], 1, t, k, images[i])
			}
		}
		return t
	}
	for i, def := range o.Defs {
		if d := o.Divisor(i); d != 0 {
			images = append(images, s.Floor(image(def[:o.column(i)]), d))
		} else {
			s.resize(len(s.Defs) + 1)
			images = append(images, s.unit(s.Width()-1))
		}
	}
	for _, r := range o.Eq {
		s.Eq = append(s.Eq, image(r))
	}
	for _, r := range o.Ineq {
		s.Ineq = append(s.Ineq, image(r))
	}
}

// unit returns the row of the variable or local in col.
func (s *System) unit(col int) row {
	r := s.W.Row(s.Width())
	r[col] = 1
	return r
}

// appendDefinition appends the inequalities 0 <= e - d*q <= d - 1 of division i.
func (s *System) appendDefinition(rows []row, i int) []row {
	return append(rows, s.W.Copy(s.Defs[i]), s.W.Opposite(s.Defs[i], s.W.Add(s.Divisor(i), -1)))
}

// open turns division i into an existential that its definition constrains.
// The caller deals with the divisions that use it.
func (s *System) open(i int) {
	s.Ineq = s.appendDefinition(s.Ineq, i)
	clear(s.Defs[i])
}

// OpenAll turns every division into an existential.
func (s *System) OpenAll() {
	for i := range s.Defs {
		if s.Divisor(i) != 0 {
			s.open(i)
		}
	}
}

// Project quantifies all but the first keep variables existentially.
func (s *System) Project(keep int) {
	if keep == s.Vars {
		return
	}
	for i, level := range s.levels() {
		if int(level) > keep && s.Divisor(i) != 0 {
			s.open(i)
		}
	}
	defs := s.W.List(s.Width() - keep)
	for range s.Vars - keep {
		defs = append(defs, s.W.Row(s.Width()))
	}
	s.Vars, s.Defs = keep, append(defs, s.Defs...)
}

// levels returns the last variable that each local depends on, or Vars+1 for an existential.
func (s *System) levels() row {
	levels := s.W.Raw(len(s.Defs))
	for i, def := range s.Defs {
		if s.Divisor(i) == 0 {
			levels[i] = word(s.Vars + 1)
		} else {
			levels[i] = word(s.level(def[:s.column(i)], levels))
		}
	}
	return levels
}

// level returns the last variable that r depends on, given the levels of the locals.
func (s *System) level(r row, levels row) int {
	return max(r[:1+s.Vars].Last(), s.localLevel(r, levels))
}

// localLevel is level for the locals of r alone.
func (s *System) localLevel(r row, levels row) int {
	level := word(0)
	for i, v := range r[1+s.Vars:] {
		if v != 0 {
			level = max(level, levels[i])
		}
	}
	return int(level)
}

// used returns a row that is not zero in the columns that the constraints or the extra rows depend on.
func (s *System) used(extra ...[]row) row {
	used := s.W.Row(s.Width())
	mark := func(rows []row) {
		s.W.Spend(len(rows) * len(used) >> 4)
		for _, r := range rows {
			for col, v := range r {
				used[col] |= v
			}
		}
	}
	mark(s.Eq)
	mark(s.Ineq)
	for _, rows := range extra {
		mark(rows)
	}
	for i := len(s.Defs) - 1; i >= 0; i-- {
		if used[s.column(i)] != 0 {
			mark(s.Defs[i : i+1])
		}
	}
	return used
}

// inequalities returns the constraints with each equality as two inequalities. It shares rows with s.
func (s *System) inequalities() []row {
	rows := s.W.List(2*len(s.Eq) + len(s.Ineq))
	for _, r := range s.Eq {
		rows = append(rows, r, s.W.Opposite(r, 0))
	}
	return append(rows, s.Ineq...)
}

// Mirror replaces each variable from column first on by its negative.
func (s *System) Mirror(first int) {
	for _, rows := range s.groups() {
		for _, r := range rows {
			r[first : 1+s.Vars].Negate()
		}
	}
}
