// Package ilp finds integer points of polyhedra, bounded or not.
//
// The steps go from cheap to complete: equalities are solved over the
// integers, variables with an exact shadow are projected away, simplex looks
// for an integer vertex, a short branch and bound follows, and at last the
// search branches along the thin directions of a reduced basis.
package ilp

import (
	"github.com/polyloop/polyloop/presburger/internal/arith"
	"github.com/polyloop/polyloop/presburger/internal/simplex"
)

type (
	word = arith.Word
	row  = arith.Row
)

// Problem is the set of integer x with Eq·(1, x) = 0 and Ineq·(1, x) >= 0.
// Solving it destroys its rows.
type Problem struct {
	W        *arith.Workspace
	Width    int // of a row
	Eq, Ineq []row

	// back gives the caller's variables in terms of the present ones.
	// It is nil when only the existence of a point matters.
	back []row
}

// Feasible reports whether there is a point.
func (p Problem) Feasible() bool { return p.solve() != nil }

// Sample returns 1 followed by the coordinates of a point, or nil.
func (p Problem) Sample() row {
	p.back = p.W.List(p.Width)
	for i := range p.Width {
		p.back = append(p.back, p.W.Row(p.Width))
		p.back[i][i] = 1
	}
	point := p.solve()
	if point == nil {
		return nil
	}
	sample := p.W.Raw(len(p.back))
	for i, r := range p.back {
		sample[i] = p.W.Eval(r, point)
	}
	return sample
}

// somewhere stands for a point whose coordinates nobody asked for.
func somewhere() row { return row{} }

// solve returns a point in the variables that p has on return, or nil.
func (p *Problem) solve() row {
	if !p.solveEqualities() {
		return nil
	}
	if p.back == nil && !p.W.Plain {
		if !p.project() {
			return nil
		}
		if len(p.Ineq) == 0 {
			return somewhere()
		}
	}
	p.compact()
	t := simplex.Build(p.W, p.Width-1, nil, p.Ineq)
	if t == nil {
		return nil
	}
	if t.Fractional() == 0 {
		return t.Point()
	}
	if p.pairEqualities() {
		return p.solve()
	}
	if parts := p.components(); len(parts) > 1 {
		return p.solveParts(parts)
	}
	if !p.W.Plain {
		nodes := p.Width + p.Width*p.Width/16
		if point := p.branch(t, &nodes); point != nil || nodes >= 0 {
			return point
		}
	}
	return p.solveByLattice(t)
}

// subproblem returns a point of other rows over the present variables, or nil.
func (p *Problem) subproblem(eq, ineq []row) row {
	sub := Problem{W: p.W, Width: p.Width, Eq: eq, Ineq: ineq}
	if p.back != nil {
		return sub.Sample()
	}
	return sub.solve()
}

// solveEqualities removes one variable for each equality, and tightens the inequalities.
func (p *Problem) solveEqualities() bool {
	w := p.W
	for len(p.Eq) > 0 {
		r := p.Eq[len(p.Eq)-1]
		truth := w.Reduce(r)
		if truth == arith.Never {
			return false
		}
		col := w.Isolate(r, 1, p.Eq, p.Ineq, p.back)
		if p.Eq = p.Eq[:len(p.Eq)-1]; truth == arith.Always {
			continue
		}
		for _, rows := range [...][]row{p.Eq, p.Ineq, p.back} {
			w.Spend(len(rows) >> 2)
			for _, s := range rows {
				if s[col] != 0 {
					w.Combine(s, 1, s, -r[col]*s[col], r)
				}
			}
		}
	}
	var ok bool
	p.Ineq, ok = w.Normalize(p.Ineq, false)
	return ok
}

// compact removes the columns that no inequality uses; their variables become 0.
func (p *Problem) compact() {
	used := p.W.Row(p.Width)
	for _, r := range p.Ineq {
		for col, v := range r {
			used[col] |= v
		}
	}
	p.W.Spend(len(p.Ineq) * p.Width >> 3)
	kept := used[:1]
	kept[0] = 0
	for col := 1; col < p.Width; col++ {
		if used[col] != 0 {
			kept = append(kept, word(col))
		}
	}
	if len(kept) == p.Width {
		return
	}
	p.Width = len(kept)
	for _, rows := range [...][]row{p.Ineq, p.back} {
		for i, r := range rows {
			for to, from := range kept {
				r[to] = r[from]
			}
			rows[i] = r[:p.Width]
		}
	}
}

// pairEqualities finds the inequalities whose negation is there too, and
// reports whether it added any of them as an equality.
func (p *Problem) pairEqualities() bool {
	p.W.Spend(len(p.Ineq) * len(p.Ineq) >> 3)
	for i, r := range p.Ineq {
		for _, s := range p.Ineq[:i] {
			if r[0] == -s[0] && r.Parallel(s, -1) {
				p.Eq = append(p.Eq, p.W.Copy(r))
				break
			}
		}
	}
	return len(p.Eq) > 0
}

// components groups the inequalities so that no two groups share a variable.
func (p *Problem) components() [][]row {
	parent := p.W.Raw(p.Width)
	for col := range parent {
		parent[col] = word(col)
	}
	root := func(col int) int {
		for int(parent[col]) != col {
			col = int(parent[col])
		}
		return col
	}
	count := p.Width - 1
	for _, r := range p.Ineq {
		last := root(r.Last())
		for col := 1; col < len(r); col++ {
			if r[col] != 0 && root(col) != last {
				parent[root(col)] = word(last)
				count--
			}
		}
	}
	if count <= 1 {
		return nil
	}
	var parts [][]row
	index := p.W.Row(p.Width)
	for _, r := range p.Ineq {
		k := root(r.Last())
		if index[k] == 0 {
			parts = append(parts, nil)
			index[k] = word(len(parts))
		}
		parts[index[k]-1] = append(parts[index[k]-1], r)
	}
	return parts
}

func (p *Problem) solveParts(parts [][]row) row {
	sum := p.W.Row(p.Width)
	for _, part := range parts {
		point := p.subproblem(nil, part)
		if point == nil {
			return nil
		}
		if p.back != nil {
			p.W.Combine(sum, 1, sum, 1, point)
		}
	}
	sum[0] = 1
	return sum
}

// branch is depth-first branch and bound, nearer side first. If it returns nil
// and leaves *nodes negative, it gave up.
func (p *Problem) branch(t *simplex.Tableau, nodes *int) row {
	v := t.Fractional()
	if v == 0 {
		return t.Point()
	}
	w := p.W
	num, den := t.Value(v)
	below := w.FloorDiv(num, den)
	sign := word(1)
	if w.RoundDiv(num, den) == below {
		sign = -1
	}
	for range 2 {
		if *nodes--; *nodes < 0 {
			return nil
		}
		mark := w.Mark()
		cut := w.Row(p.Width)
		if cut[0], cut[v] = below, sign; sign > 0 {
			cut[0] = w.Add(-below, -1)
		}
		if side := t.Clone(); side.AddInequality(cut) {
			if point := p.branch(side, nodes); point != nil {
				return point
			}
		}
		w.Release(mark)
		sign = -sign
	}
	return nil
}
