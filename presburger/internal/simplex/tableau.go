// Package simplex solves linear programs over the rationals, exactly.
//
// A tableau (Detlefs, Nelson and Saxe, 2005) has an unknown for each variable
// and one for each constraint, whose value is the constraint's slack. As many
// unknowns as there are variables own a column and have the value 0. Each other
// unknown owns a row, which gives it in terms of the columns:
//
//	row[0] * unknown = row[1] + row[2]*column0 + row[3]*column1 + ...
//
// So row[1]/row[0] is its value at the sample point. Variables are free in
// sign. The invariant is that no slack is negative at the sample point.
package simplex

import "github.com/polyloop/polyloop/presburger/internal/arith"

type (
	word = arith.Word
	row  = arith.Row
)

const (
	denominator = 0
	constant    = 1
	firstColumn = 2
)

// Tableau is a rational polyhedron with a point in it. Once an Add method has
// reported that it is empty, it must not be used again. A tableau grows on the
// heap, so it may be changed under a later mark than the one it was made under.
type Tableau struct {
	w          *arith.Workspace
	vars       int
	stride     int
	cells      row
	rowOwner   row
	colOwner   row // by cell index
	place      row // of each unknown: its row, or minus its cell index
	restricted row // of each unknown: 1 if it must not be negative
}

// New returns the tableau of all points with the given number of variables,
// with room for the given number of constraints.
func New(w *arith.Workspace, vars, constraints int) *Tableau {
	t := allocate(w, vars, constraints+2)
	for v := range vars {
		t.colOwner[firstColumn+v] = word(v)
		t.place = append(t.place, -word(firstColumn+v))
		t.restricted = append(t.restricted, 0)
	}
	return t
}

func allocate(w *arith.Workspace, vars, rows int) *Tableau {
	w.Spend(8)
	stride := firstColumn + vars
	return &Tableau{
		w: w, vars: vars, stride: stride,
		cells: w.Raw(rows * stride)[:0], rowOwner: w.Raw(rows)[:0], colOwner: w.Raw(stride),
		place: w.Raw(vars + rows)[:0], restricted: w.Raw(vars + rows)[:0],
	}
}

// Build returns the tableau of eq = 0 and ineq >= 0, or nil if that is empty.
// Constraint i is ineq[i].
func Build(w *arith.Workspace, vars int, eq, ineq []row) *Tableau {
	t := New(w, vars, len(eq)+len(ineq))
	for _, r := range ineq {
		t.push(r)
	}
	for _, r := range eq {
		if !t.addEquality(r) {
			return nil
		}
	}
	for i := range ineq {
		if !t.restrict(word(vars + i)) {
			return nil
		}
	}
	return t
}

// Clone returns a copy with room for two more constraints.
func (t *Tableau) Clone() *Tableau {
	c := allocate(t.w, t.vars, len(t.rowOwner)+3)
	c.cells = append(c.cells, t.cells...)
	c.rowOwner = append(c.rowOwner, t.rowOwner...)
	c.place = append(c.place, t.place...)
	c.restricted = append(c.restricted, t.restricted...)
	copy(c.colOwner, t.colOwner)
	return c
}

func (t *Tableau) row(i int) row { return t.cells[i*t.stride : (i+1)*t.stride] }

// push adds an unrestricted unknown with the value of form, in the last row.
func (t *Tableau) push(form row) word {
	u, i := word(len(t.place)), len(t.rowOwner)
	t.place, t.restricted, t.rowOwner = append(t.place, word(i)), append(t.restricted, 0), append(t.rowOwner, u)
	t.cells = append(t.cells, make(row, t.stride)...)
	r, w := t.row(i), t.w
	w.Spend(2 + t.stride>>2)
	r[denominator], r[constant] = 1, form[0]
	for v, k := range form[1:] {
		if k == 0 {
			continue
		}
		if p := t.place[v]; p < 0 {
			r[-p] = w.Dot(1, r[-p], k, r[denominator])
		} else if s := t.row(int(p)); s[denominator] == r[denominator] {
			w.Combine(r[constant:], 1, r[constant:], k, s[constant:])
		} else {
			g := w.GCD(r[denominator], s[denominator])
			a, b := w.FloorDiv(s[denominator], g), w.FloorDiv(r[denominator], g)
			w.Combine(r[constant:], a, r[constant:], w.Mul(k, b), s[constant:])
			r[denominator] = w.Mul(a, r[denominator])
		}
	}
	restrain(w, r)
	return u
}

// pop removes the unknown that push just added, which must still own the last row.
func (t *Tableau) pop() {
	t.place, t.restricted = t.place[:len(t.place)-1], t.restricted[:len(t.place)-1]
	t.rowOwner, t.cells = t.rowOwner[:len(t.rowOwner)-1], t.cells[:len(t.cells)-t.stride]
}

func normalize(w *arith.Workspace, r row) {
	if r[denominator] != 1 {
		w.Spend(2 + len(r)>>2)
		if g := w.Content(r[denominator], r[constant:]); g != 1 {
			w.Divide(r, g)
		}
	}
}

// restrain normalizes r once its denominator is large. Until then, common factors cost less than finding them.
func restrain(w *arith.Workspace, r row) {
	if r[denominator] >= min(256, arith.Limit) {
		normalize(w, r)
	}
}

// Invert rewrites a row with a leading denominator, d*u = ... + a*c, where c
// owns cell col, as the row of c in terms of u.
func Invert(r row, col int) {
	d, a := r[denominator], r[col]
	if a > 0 {
		r.Negate()
		r[denominator], r[col] = a, d
	} else {
		r[denominator], r[col] = -a, -d
	}
}

// Substitute replaces the owner of cell col in r by the inverted row p, in lowest terms.
func Substitute(w *arith.Workspace, r, p row, col int) {
	substitute(w, r, p, col)
	normalize(w, r)
}

func substitute(w *arith.Workspace, r, p row, col int) {
	k, d := r[col], p[denominator]
	r[col] = 0
	w.Combine(r[constant:], d, r[constant:], k, p[constant:])
	r[denominator] = w.Mul(d, r[denominator])
}

// pivot exchanges the owners of row i and cell col.
func (t *Tableau) pivot(i, col int) {
	p := t.row(i)
	Invert(p, col)
	t.w.Spend(2 + len(t.rowOwner)>>1)
	for j, at := 0, col; at < len(t.cells); j, at = j+1, at+t.stride {
		if t.cells[at] != 0 && j != i {
			r := t.row(j)
			substitute(t.w, r, p, col)
			restrain(t.w, r)
		}
	}
	u, v := t.rowOwner[i], t.colOwner[col]
	t.rowOwner[i], t.colOwner[col] = v, u
	t.place[u], t.place[v] = -word(col), word(i)
}

// entering returns the cell whose owner can move r in the direction of sign,
// or 0. Taking the least such unknown is Bland's rule against cycling.
func (t *Tableau) entering(r row, sign word) int {
	best := 0
	for col := firstColumn; col < len(r); col++ {
		if r[col] == 0 {
			continue
		}
		u := t.colOwner[col]
		if (sign*r[col] > 0 || t.restricted[u] == 0) && (best == 0 || u < t.colOwner[best]) {
			best = col
		}
	}
	return best
}

// leaving returns the restricted row that first reaches 0 as the owner of
// cell col moves in the direction of sign, or -1.
func (t *Tableau) leaving(col int, sign word) int {
	best := -1
	var value, rate word
	t.w.Spend(1 + len(t.rowOwner)>>1)
	for i, u := range t.rowOwner {
		k := -sign * t.cells[i*t.stride+col]
		if k <= 0 || t.restricted[u] == 0 {
			continue
		}
		v := t.cells[i*t.stride+constant]
		if best >= 0 {
			if c := t.w.CmpProducts(v, rate, value, k); c > 0 || c == 0 && u > t.rowOwner[best] {
				continue
			}
		}
		best, value, rate = i, v, k
	}
	return best
}

// restrict raises unknown u to 0 or more and keeps it there, if it can.
func (t *Tableau) restrict(u word) bool {
	for t.place[u] >= 0 {
		i := int(t.place[u])
		r := t.row(i)
		if r[constant] >= 0 {
			break
		}
		col := t.entering(r, 1)
		if col == 0 {
			return false
		}
		if j := t.leaving(col, r[col].Sign()); j >= 0 {
			if s := t.row(j); t.w.CmpProducts(s[constant], r[col].Abs(), -r[constant], s[col].Abs()) < 0 {
				i = j
			}
		}
		t.pivot(i, col)
	}
	t.restricted[u] = 1
	return true
}

// AddInequality adds form >= 0 and reports whether any point is left.
func (t *Tableau) AddInequality(form row) bool { return t.restrict(t.push(form)) }

// addEquality adds form = 0 before any unknown is restricted.
func (t *Tableau) addEquality(form row) bool {
	i := int(t.place[t.push(form)])
	r := t.row(i)
	col := r[constant:].Last() + constant
	if col == constant {
		return r[constant] == 0
	}
	t.pivot(i, col)
	for at := col; at < len(t.cells); at += t.stride {
		t.cells[at] = 0
	}
	return true
}
