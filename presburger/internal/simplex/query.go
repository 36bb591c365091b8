package simplex

// Value returns the value of variable v at the sample point, as a fraction.
// Variables are numbered from 1, like the columns of a form.
func (t *Tableau) Value(v int) (num, den word) {
	if p := t.place[v-1]; p >= 0 {
		r := t.row(int(p))
		return r[constant], r[denominator]
	}
	return 0, 1
}

// Fractional returns the first variable that is no integer at the sample point, or 0.
func (t *Tableau) Fractional() int {
	for v := 1; v <= t.vars; v++ {
		if num, den := t.Value(v); den != 1 && t.w.Mod(num, den) != 0 {
			return v
		}
	}
	return 0
}

// Point returns 1 followed by the sample point, rounded down.
func (t *Tableau) Point() row {
	point := t.w.Raw(1 + t.vars)
	point[0] = 1
	for v := 1; v <= t.vars; v++ {
		point[v] = t.w.FloorDiv(t.Value(v))
	}
	return point
}

// descend lowers the unrestricted unknown of row i as far as it goes, and
// reports whether it reached a minimum. With early set, it gives up at -1.
func (t *Tableau) descend(i int, early bool) bool {
	for r := t.row(i); ; {
		if early && r[constant] < 0 && t.w.Cmp(-r[constant], r[denominator]) >= 0 {
			return false
		}
		col := t.entering(r, -1)
		if col == 0 {
			return true
		}
		j := t.leaving(col, -r[col].Sign())
		if j < 0 {
			return false
		}
		t.pivot(j, col)
	}
}

// Lower returns the minimum of form, rounded up, and moves the sample point to
// where it is reached. It reports false if there is no minimum.
func (t *Tableau) Lower(form row) (word, bool) {
	i := int(t.place[t.push(form)])
	bounded := t.descend(i, false)
	r := t.row(i)
	bound := t.w.CeilDiv(r[constant], r[denominator])
	t.pop()
	return bound, bounded
}

// Upper is Lower for the maximum, rounded down.
func (t *Tableau) Upper(form row) (word, bool) {
	form.Negate()
	bound, bounded := t.Lower(form)
	form.Negate()
	return -bound, bounded
}

// Implies reports whether form > -1 everywhere, so that form >= 0 at all integer points.
func (t *Tableau) Implies(form row) bool {
	holds := t.descend(int(t.place[t.push(form)]), true)
	t.pop()
	return holds
}

// DropIfRedundant removes constraint k if the others keep it above -1, which
// adds no integer point, and reports whether it did.
func (t *Tableau) DropIfRedundant(k int) bool {
	u := word(t.vars + k)
	if col := int(-t.place[u]); col > 0 {
		i := t.leaving(col, -1)
		if i < 0 {
			return false
		}
		t.pivot(i, col)
	}
	t.restricted[u] = 0
	if t.descend(int(t.place[u]), true) {
		return true
	}
	t.restrict(u)
	return false
}

// MarkUnbounded sets marks[k] to 1 for each constraint k whose slack grows along
// an endless edge that starts at the sample point.
func (t *Tableau) MarkUnbounded(marks row) {
	for col := firstColumn; col < t.stride; col++ {
		u := t.colOwner[col]
		for _, sign := range [...]word{1, -1} {
			if sign < 0 && t.restricted[u] != 0 || t.leaving(col, sign) >= 0 {
				continue
			}
			if t.restricted[u] != 0 {
				marks[int(u)-t.vars] = 1
			}
			for i, owner := range t.rowOwner {
				if t.restricted[owner] != 0 && t.row(i)[col] != 0 {
					marks[int(owner)-t.vars] = 1
				}
			}
		}
	}
}

// Slack reports whether constraint k is at least 1 at the sample point.
func (t *Tableau) Slack(k int) bool {
	p := t.place[t.vars+k]
	return p >= 0 && t.w.Cmp(t.row(int(p))[constant], t.row(int(p))[denominator]) >= 0
}
