package poly

import "slices"

// Unbounded reports whether s, which must have a point, has infinitely many.
func (s *System) Unbounded() bool {
	t := s.tableau()
	for v := 1; v <= s.Vars; v++ {
		_, below := t.Lower(s.unit(v))
		if _, above := t.Upper(s.unit(v)); !below || !above {
			return true
		}
	}
	return false
}

// Scan calls yield, until it returns false, with 1 followed by each point of a
// union of bounded, explicit and non-empty systems, in lexicographic order.
func Scan(union []*System, yield func(row) bool) {
	if len(union) > 0 {
		point := union[0].W.Row(1 + union[0].Vars)
		point[0] = 1
		scan(union, point, 1, yield)
	}
}

// A cursor is the next value that a variable has in one system.
type cursor struct {
	*System
	next word
}

// scan enumerates the variables from v on. The earlier ones are fixed in the systems.
func scan(union []*System, point row, v int, yield func(row) bool) bool {
	if v == len(point) {
		return yield(point)
	}
	w := union[0].W
	cursors := make([]cursor, len(union))
	for i, s := range union {
		cursors[i].System = s
		cursors[i].next, _ = s.Minimum(s.unit(v))
	}
	for len(cursors) > 0 {
		mark := w.Mark()
		value := slices.MinFunc(cursors, func(a, b cursor) int { return w.Cmp(a.next, b.next) }).next
		var sections []*System
		for _, c := range cursors {
			if c.next == value && v+1 < len(point) {
				section := c.Clone()
				section.Add(w.Shifted(c.unit(v), -value), true)
				section.Simplify()
				sections = append(sections, section)
			}
		}
		if point[v] = value; !scan(sections, point, v+1, yield) {
			return false
		}
		live := cursors[:0]
		for _, c := range cursors {
			if c.next != value || c.advance(point, v) {
				live = append(live, c)
			}
		}
		cursors = live
		w.Release(mark)
	}
	return true
}

// advance moves to the next value of variable v, and reports whether there is one.
func (c *cursor) advance(point row, v int) bool {
	w := c.W
	c.next = w.Add(c.next, 1)
	if point[v] = c.next; v+1 == len(point) && c.Contains(point) {
		return true
	}
	rest := c.With(w.Shifted(c.unit(v), -c.next))
	if !rest.Feasible() {
		return false
	}
	c.next, _ = rest.Minimum(c.unit(v))
	return true
}
