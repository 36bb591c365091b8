package poly

// LinkedTo returns the constraints of s that a chain of shared columns links to those of o,
// in which the variables of s lie at cols. If s has a point, then the others can be met
// whatever values the linked columns have. The result shares its rows with s.
func (s *System) LinkedTo(o *System, cols Columns) System {
	w, used := s.W, o.used()
	linked := w.Row(s.Width())
	for col := 1; col <= s.Vars; col++ {
		linked[col] = used[cols[col]]
	}
	groups := s.groups()
	taken := w.Row(len(s.Eq) + len(s.Ineq) + len(s.Defs))
	for grown := true; grown; {
		grown = false
		w.Spend(len(taken) * len(linked) >> 4)
		k := 0
		for _, rows := range groups {
			for _, r := range rows {
				if taken[k] == 0 && touches(r, linked) {
					taken[k], grown = 1, link(r, linked) || grown
				}
				k++
			}
		}
	}
	return System{w, s.Vars, s.pick(s.Eq, taken), s.pick(s.Ineq, taken[len(s.Eq):]), s.Defs}
}

func touches(r, linked row) bool {
	for col, v := range linked {
		if v != 0 && r[col] != 0 {
			return true
		}
	}
	return false
}

// link marks the columns of r, and reports whether one of them is new.
func link(r, linked row) (grown bool) {
	for col := 1; col < len(r); col++ {
		if r[col] != 0 && linked[col] == 0 {
			linked[col], grown = 1, true
		}
	}
	return grown
}

func (s *System) pick(rows []row, taken row) []row {
	picked := s.W.List(len(rows))
	for i, r := range rows {
		if taken[i] != 0 {
			picked = append(picked, r)
		}
	}
	return picked
}
