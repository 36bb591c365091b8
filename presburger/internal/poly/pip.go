package poly

import (
	"slices"

	"github.com/polyloop/polyloop/presburger/internal/arith"
	"github.com/polyloop/polyloop/presburger/internal/simplex"
)

// A program is a state of parametric integer programming (Feautrier, 1988):
// the lexicographic dual simplex with Gomory cuts, on a tableau whose constants
// are affine in the inputs. Each unknown x is held as x + M >= 0, where M is
// larger than and divisible by any number. A row is
//
//	denominator, coefficient of M, one cell for each column, a row of the context.
//
// The first rows are the unknowns in order; every row must be non-negative.
type program struct {
	*search
	rows    []row
	settled []bool // the row is known to be non-negative in the context
	context oracle
}

// search is what the branches of a program share.
type search struct {
	w                 *arith.Workspace
	unknowns, outputs int
	cuts              int // that may still be made; negative for any number
	pieces            []Piece
	status            status
}

type status int8

const (
	solved status = iota
	unbounded
	abandoned
)

const (
	bigColumn     = 1
	firstColumn   = 2
	unlimitedCuts = -1
)

// parametricLexmin minimises the variables after the inputs, and then the
// locals that depend on them. The system must be in normal form and is used up.
func (s *System) parametricLexmin(inputs, cuts int) ([]Piece, status) {
	w, outputs := s.W, s.Vars-inputs
	known := 0
	for i, level := range s.levels() {
		if int(level) <= inputs {
			known++
		} else if s.Divisor(i) != 0 {
			s.open(i)
		}
	}
	n := outputs + len(s.Defs) - known
	p := program{search: &search{w: w, unknowns: n, outputs: outputs, cuts: cuts}, context: oracle{System: New(w, inputs)}}
	convert := func(r row) row {
		t := append(w.Raw(firstColumn + len(r))[:0], 1, 0)
		t = append(append(t, r[1+inputs:s.column(0)]...), r[s.column(known):]...)
		for _, v := range t[firstColumn:] {
			t[bigColumn] = w.Add(t[bigColumn], -v)
		}
		return append(append(t, r[:1+inputs]...), r[s.column(0):s.column(known)]...)
	}
	for _, def := range s.Defs[:known] {
		p.context.Defs = append(p.context.Defs, p.constant(convert(def)))
	}
	for i := range n {
		r := w.Row(firstColumn + s.Width())
		r[0], r[firstColumn+i] = 1, 1
		p.add(r)
	}
	var equalities []int
	for k, r := range slices.Concat(s.Eq, s.Ineq) {
		if r = convert(r); p.columns(r).IsZero() {
			p.context.Add(p.constant(r), k < len(s.Eq))
			continue
		}
		if k < len(s.Eq) {
			equalities = append(equalities, len(p.rows))
		}
		p.add(r)
	}
	if p.context.Feasible() && p.eliminate(equalities) {
		p.solve()
	}
	return p.pieces, p.status
}

func (p *program) columns(r row) row  { return r[firstColumn : firstColumn+p.unknowns] }
func (p *program) constant(r row) row { return r[firstColumn+p.unknowns:] }

func (p *program) add(r row) { p.rows, p.settled = append(p.rows, r), append(p.settled, false) }

// eliminate solves each of the rows for its last unknown, which keeps the columns lexicographically positive.
func (p *program) eliminate(equalities []int) bool {
	for _, i := range equalities {
		col := p.rows[i][bigColumn:firstColumn+p.unknowns].Last() + bigColumn
		if col == bigColumn {
			p.context.Add(p.w.Copy(p.constant(p.rows[i])), true)
			if !p.context.Feasible() {
				return false
			}
			continue
		}
		p.pivot(i, col)
		for _, r := range p.rows {
			r[col] = 0
		}
	}
	return true
}

func (p *program) pivot(i, col int) {
	w := p.w
	mark := w.Mark()
	inverse := w.Copy(p.rows[i])
	simplex.Invert(inverse, col)
	w.Spend(len(p.rows) >> 1)
	for k, r := range p.rows {
		if r[col] != 0 {
			// The pivot raises the owner of the column, and with it the rows that are positive there.
			p.settled[k] = p.settled[k] && r[col] > 0
			simplex.Substitute(w, r, inverse, col)
		}
	}
	w.Release(mark)
}

// entering returns the column that raises r at the least lexicographic cost, or 0.
func (p *program) entering(r row) int {
	best := 0
	for col := firstColumn; col < firstColumn+p.unknowns; col++ {
		if r[col] <= 0 {
			continue
		}
		order := 0
		for i := 0; best != 0 && order == 0 && i < p.unknowns; i++ {
			if x := p.rows[i]; x[col]|x[best] != 0 {
				order = p.w.CmpProducts(x[col], r[best], x[best], r[col])
			}
		}
		if p.w.Spend(1 + p.unknowns>>3); best == 0 || order < 0 {
			best = col
		}
	}
	return best
}

// violated returns a row that is negative in all the context, or else one that
// is negative in a part of it, or else -1.
func (p *program) violated() (index int, everywhere bool) {
	w := p.w
	w.Spend(len(p.rows))
	index = -1
	for i, r := range p.rows {
		if p.settled[i] {
			continue
		}
		if r[bigColumn] < 0 {
			return i, true
		}
		if c := p.constant(r); r[bigColumn] > 0 || c[0] >= 0 && c.Last() == 0 {
			p.settled[i] = true
		} else if c.Last() == 0 && index < 0 {
			index = i
		}
	}
	if index >= 0 {
		return index, true
	}
	for i, r := range p.rows {
		if p.settled[i] {
			continue
		}
		c := w.Copy(p.constant(r))
		w.Tighten(c)
		switch {
		case p.context.compare(c) == arith.Always || p.context.implies(c):
			p.settled[i] = true
		case !p.context.admits(c):
			return i, true
		case p.entering(r) == 0:
			return i, false
		case index < 0:
			index = i
		}
	}
	return index, false
}

// assume adds c >= 0 to the context, which must admit it.
func (p *program) assume(c row) {
	o := &p.context
	p.w.Tighten(c)
	o.Add(c, false)
	o.points = slices.DeleteFunc(o.points, func(point row) bool { return p.w.Eval(c, point) < 0 })
	if o.relaxed != nil {
		o.relaxed.AddInequality(c)
	}
}

func (p *program) clone() *program {
	c := &program{p.search, p.w.CopyAll(p.rows, 4), slices.Clone(p.settled), oracle{System: p.context.Clone(), points: slices.Clone(p.context.points)}}
	if p.context.relaxed != nil {
		c.context.relaxed = p.context.relaxed.Clone()
	}
	return c
}

func (p *program) solve() {
	for p.status == solved {
		i, everywhere := p.violated()
		if i < 0 {
			if !p.cut() {
				return
			}
			continue
		}
		col := p.entering(p.rows[i])
		if everywhere {
			if col == 0 {
				return
			}
			p.pivot(i, col)
			continue
		}
		c := p.constant(p.rows[i])
		if col != 0 {
			negative := p.clone()
			negative.assume(p.w.Opposite(c, -1))
			negative.pivot(i, col)
			negative.solve()
		}
		p.assume(p.w.Copy(c))
		p.settled[i] = true
	}
}

// floor returns floor(e/d) as a row of the context, which may gain a division.
func (p *program) floor(e row, d word) row {
	o := &p.context
	width := o.Width()
	q := o.Floor(e, d)
	if o.Width() == width {
		return q
	}
	o.relaxed = nil
	for i, point := range o.points {
		o.points[i] = o.complete(point)
	}
	for i, r := range p.rows {
		p.rows[i] = append(append(p.w.Raw(len(r) + 1)[:0], r...), 0)
	}
	return q
}

// cut adds a Gomory cut for the first unknown that may be fractional, or
// records the solution if there is none. It reports whether to go on.
// From d*x = Σ a*t + c follows Σ (a mod d)*t >= (-c) mod d.
func (p *program) cut() bool {
	w := p.w
	for i := range p.unknowns {
		d := p.rows[i][0]
		if d == 1 || w.Content(d, p.constant(p.rows[i])) == d {
			continue
		}
		e := w.Opposite(p.constant(p.rows[i]), 0)
		remainder := p.floor(e, d)
		w.Combine(remainder, 1, p.context.Widen(e), -d, remainder)
		if positive := w.Shifted(remainder, -1); w.Tighten(positive) == arith.Never || !p.context.admits(positive) {
			continue
		}
		if p.cuts--; p.cuts == -1 {
			p.status = abandoned
			return false
		}
		r := w.Row(len(p.rows[i]))
		r[0] = d
		for k, a := range p.columns(p.rows[i]) {
			r[firstColumn+k] = w.Mod(a, d)
		}
		remainder.Negate()
		copy(p.constant(r), remainder)
		if p.add(r); !p.columns(r).IsZero() {
			p.pivot(len(p.rows)-1, p.entering(r))
		}
		return true
	}
	p.record()
	return false
}

func (p *program) record() {
	domain := p.context.Clone()
	f := Function{Locals: &System{W: p.w, Vars: domain.Vars, Defs: p.w.CopyAll(domain.Defs, 0)}}
	for _, r := range p.rows[:p.outputs] {
		if r[bigColumn] != r[0] {
			p.status = unbounded
			return
		}
		f.Values = append(f.Values, f.Locals.Floor(p.constant(r), r[0]))
	}
	if domain.Simplify() {
		p.pieces = append(p.pieces, Piece{domain, f})
	}
}
