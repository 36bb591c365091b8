package ilp

import (
	"github.com/polyloop/polyloop/presburger/internal/arith"
	"github.com/polyloop/polyloop/presburger/internal/simplex"
)

// solveByLattice is the complete search, after Lenstra (1983). The tableau
// holds p's inequalities, and p has no equality.
//
// A row whose slack is unbounded grows along a ray of the polyhedron on which
// all the bounded rows are constant. So the bounded rows alone decide whether
// there is a point, and moving along the ray then satisfies the others.
func (p *Problem) solveByLattice(t *simplex.Tableau) row {
	w := p.W
	n := len(p.Ineq)
	bounded, unbounded, widths, endless := w.List(n), w.List(n), w.Raw(n)[:0], w.Row(n)
	t.MarkUnbounded(endless)
	for k, r := range p.Ineq {
		if endless[k] != 0 {
			unbounded = append(unbounded, r)
			continue
		}
		switch width, ok := t.Upper(r); {
		case !ok:
			unbounded = append(unbounded, r)
			t.MarkUnbounded(endless)
		case width == 0:
			p.Eq = append(p.Eq, w.Copy(r))
		default:
			bounded, widths = append(bounded, r), append(widths, width)
		}
	}
	if len(p.Eq) > 0 {
		return p.solve()
	}
	if len(unbounded) == 0 {
		return p.solveBounded(widths)
	}
	point := p.subproblem(nil, w.CopyAll(bounded, 0))
	if point == nil || p.back == nil {
		return point
	}
	ray := p.ray(bounded, unbounded)
	for _, r := range unbounded {
		if slack := w.Eval(r, point); slack < 0 {
			w.Combine(point, 1, point, w.CeilDiv(-slack, w.Eval(r, ray)), ray)
		}
	}
	return point
}

// ray returns an integer direction that keeps the bounded rows and raises the others.
func (p *Problem) ray(bounded, unbounded []row) row {
	w := p.W
	eq, ineq := w.CopyAll(bounded, 0), w.CopyAll(unbounded, 0)
	for _, r := range eq {
		r[0] = 0
	}
	for _, r := range ineq {
		r[0] = -1
	}
	t := simplex.Build(w, p.Width-1, eq, ineq)
	ray, scale := w.Row(p.Width), word(1)
	for v := 1; v < p.Width; v++ {
		_, den := t.Value(v)
		scale = w.Mul(scale, w.FloorDiv(den, w.GCD(scale, den)))
	}
	for v := 1; v < p.Width; v++ {
		num, den := t.Value(v)
		ray[v] = w.Mul(num, w.FloorDiv(scale, den))
	}
	return ray
}

// solveBounded searches where inequality i ranges over [0, widths[i]]. In the
// norm that divides each row by its width the polytope is round, so the last
// variable of a basis reduced in that norm takes few values, or there is a
// point near the middle.
func (p *Problem) solveBounded(widths row) row {
	w := p.W
	Echelon(w, 1, p.Ineq, p.back)
	p.compact()
	p.reduceBasis(widths)
	t := simplex.Build(w, p.Width-1, nil, p.Ineq)
	last := w.Row(p.Width)
	last[p.Width-1] = 1
	lo, _ := t.Lower(last)
	hi, _ := t.Upper(last)
	value := w.FloorDiv(w.Add(lo, hi), 2)
	for step := word(1); w.Cmp(lo, value) <= 0 && w.Cmp(value, hi) <= 0; step = -w.Add(step, step.Sign()) {
		mark := w.Mark()
		if point := p.subproblem([]row{w.Shifted(last, -value)}, w.CopyAll(p.Ineq, 0)); point != nil {
			return point
		}
		w.Release(mark)
		value = w.Add(value, step)
	}
	return nil
}

// Echelon applies unimodular operations to the columns from first on, in rows
// and others alike, until those columns of rows are independent or zero.
func Echelon(w *arith.Workspace, first int, rows, others []row) {
	for _, r := range rows {
		col := w.Isolate(r, first, rows, others)
		if col == 0 {
			continue
		}
		w.ReduceColumns(r, first, col, rows, others)
		swapColumns(first, col, rows, others)
		first++
	}
}

func swapColumns(a, b int, groups ...[]row) {
	for _, rows := range groups {
		for _, r := range rows {
			r[a], r[b] = r[b], r[a]
		}
	}
}

// reduceBasis runs Lenstra, Lenstra and Lovász's reduction on the independent
// columns of the inequalities, each row weighted by the inverse of its width.
func (p *Problem) reduceBasis(widths row) {
	w := p.W
	widest := word(1)
	for _, width := range widths {
		if w.Cmp(width, widest) > 0 {
			widest = width
		}
	}
	b := basis{w: w, d: w.Row(p.Width), groups: [][]row{p.Ineq, p.back}}
	columns := make([]row, p.Width)
	for k := range columns {
		columns[k] = w.Raw(len(widths))
		for i, width := range widths {
			columns[k][i] = w.Mul(p.Ineq[i][k], w.FloorDiv(widest, width))
		}
	}
	b.orthogonalize(columns)
	b.reduce()
}

// basis is the Gram-Schmidt data of columns 1 and up, kept in integers: d[k] is
// the Gram determinant of the first k columns and λ[k][j] is d[j] times μ(k, j).
type basis struct {
	w      *arith.Workspace
	d      row
	lambda []row
	groups [][]row
}

func (b *basis) orthogonalize(columns []row) {
	w := b.w
	b.d[0], b.lambda = 1, make([]row, len(columns))
	for k := 1; k < len(columns); k++ {
		b.lambda[k] = w.Row(k + 1)
		for j := 1; j <= k; j++ {
			w.Spend(j + len(columns[k]))
			u := w.Eval(columns[k], columns[j])
			for i := 1; i < j; i++ {
				u = w.FloorDiv(w.Dot(b.d[i], u, -b.lambda[k][i], b.lambda[j][i]), b.d[i-1])
			}
			b.lambda[k][j] = u
		}
		b.d[k] = b.lambda[k][k]
	}
}

func (b *basis) reduce() {
	w, d := b.w, b.d
	for k := 2; k < len(d); {
		b.shorten(k, k-1)
		l := b.lambda[k][k-1]
		swapped := w.Dot(d[k], d[k-2], l, l)
		if w.CmpProducts(w.FromInt64(4), swapped, w.Mul(3, d[k-1]), d[k-1]) < 0 {
			b.swap(k, w.FloorDiv(swapped, d[k-1]))
			k = max(2, k-1)
			continue
		}
		for j := k - 2; j > 0; j-- {
			b.shorten(k, j)
		}
		k++
	}
}

// shorten subtracts the nearest multiple of column j from column k.
func (b *basis) shorten(k, j int) {
	w := b.w
	w.Spend(2)
	if q := w.RoundDiv(b.lambda[k][j], b.d[j]); q != 0 {
		w.AddColumn(k, -q, j, b.groups...)
		w.Combine(b.lambda[k][:j], 1, b.lambda[k], -q, b.lambda[j])
		b.lambda[k][j] = w.Dot(1, b.lambda[k][j], -q, b.d[j])
	}
}

// swap exchanges columns k-1 and k, after which d[k-1] is next.
func (b *basis) swap(k int, next word) {
	w, d, lambda := b.w, b.d, b.lambda
	w.Spend(2 * len(d))
	swapColumns(k-1, k, b.groups...)
	for j := 1; j < k-1; j++ {
		lambda[k][j], lambda[k-1][j] = lambda[k-1][j], lambda[k][j]
	}
	l := lambda[k][k-1]
	for _, r := range lambda[k+1:] {
		old := r[k]
		r[k] = w.FloorDiv(w.Dot(d[k], r[k-1], -l, old), d[k-1])
		r[k-1] = w.FloorDiv(w.Dot(next, old, l, r[k]), d[k])
	}
	d[k-1] = next
}
