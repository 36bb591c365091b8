package convert

import (
	"slices"

	"github.com/polyloop/polyloop/affine"
	"github.com/polyloop/polyloop/internal/math/algebra"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/presburger"
)

// A Loop is the model of one loop. Its dimension takes the values
// start + k·step in iterations k = 0, 1, ...: those of the source's counter if
// there is one, and otherwise k itself.
type Loop struct {
	// Counter is the source's name for the dimension, or empty.
	Counter string
	// Unwrapped says that the dimension goes on where the counter wraps around.
	Unwrapped bool
	// Refusal says why the iterations are known only as a superset, or is nil.
	Refusal *Refusal
	// Stride is set if the step is no constant. The dimension then takes more values than the counter.
	Stride *Stride

	dim   int
	start affine.Func
	step  presburger.Int
	phi   *ir.Instr // the counter, or nil
	value *value    // of phi
	// span is the range that the model takes the counter to stay in, or the
	// universe. Unless a wrap flag promises that, it has to be proved.
	span   presburger.Set
	unsure bool
	// fewIterations says that span holds only the first few iterations.
	fewIterations bool
	// natural, for a counter that may wrap, is where the dimension equals it.
	natural *presburger.Set

	lattice path           // the iterations if the loop never ended
	domain  path           // the iterations that start
	exit    presburger.Set // the iterations that would be the last
	// monotone says that the iteration after one in exit is in exit too.
	monotone bool
	own      validity // of the bounds alone
	last     *affine.Func
}

// Phi returns the counter that the dimension is congruent to, or nil if it is k.
func (m *Loop) Phi() *ir.Instr { return m.phi }

// Down reports whether the dimension decreases.
func (m *Loop) Down() bool { return m.step.Sign() < 0 }

// progress returns |step|·k.
func (m *Loop) progress() affine.Func {
	f := m.start.Neg().Plus(presburger.Var(m.dim))
	if m.Down() {
		return f.Neg()
	}
	return f
}

// first returns the points of iteration 0.
func (m *Loop) first(v space) presburger.Set {
	return algebra.On(v.e, v.universe()).Same(m.progress(), affine.Func{}).True
}

// times returns c·k.
func (m *Loop) times(c presburger.Int) affine.Func {
	size := m.step.Abs()
	if c.Mod(size).IsZero() {
		return m.progress().Scale(c.FloorDiv(size))
	}
	return m.progress().Map(func(x presburger.Expr) presburger.Expr { return x.FloorDiv(size).Scale(c) })
}

// shifted returns the substitution that moves n iterations on.
func (m *Loop) shifted(v space, n int64) []presburger.Expr {
	return v.replacing(m.dim, presburger.Var(m.dim).Add(presburger.ConstInt(m.step.Mul(integer(n)))))
}

// endless returns the values of m's dimension in iterations 0, 1, ...
func (m *Loop) endless(v space) presburger.Set {
	all := v.nothing()
	for _, p := range m.progress().Pieces(v.tuple) {
		all = all.Union(v.e.Where(p.Where,
			presburger.GE(p.Value, presburger.Expr{}), presburger.EQ(p.Value.Mod(m.step.Abs()), presburger.Expr{})))
	}
	return all
}

// after returns the points that come later in m than one of s.
func (m *Loop) after(v space, s presburger.Set) presburger.Set {
	scratch := len(v.tuple.Dims) - 1
	earlier, later := presburger.Var(scratch), presburger.Var(m.dim)
	s = v.e.Preimage(s, v.tuple, v.replacing(m.dim, earlier))
	if m.Down() {
		earlier, later = later, earlier
	}
	return v.e.Eliminate(v.e.Where(s, presburger.LT(earlier, later)), scratch, 1)
}

// bounded reports whether each piece of s plainly ends in m's direction.
func (m *Loop) bounded(v space, s presburger.Set) bool {
	for _, conjunct := range v.e.Conjuncts(s) {
		if !slices.ContainsFunc(conjunct, func(c presburger.Constraint) bool {
			k := c.Expr.Coefficient(m.dim)
			rest := c.Expr.Sub(presburger.Var(m.dim).Scale(k))
			return !rest.Uses(m.dim) && !k.IsZero() && (c.Equality || k.Sign() != m.step.Sign())
		}) {
			return false
		}
	}
	return true
}

// lastIteration returns m's dimension in the iteration that leaves the loop.
func (m *Loop) lastIteration(v space) (affine.Func, bool) {
	if m.Stride != nil {
		return affine.Func{}, false
	}
	if m.last == nil {
		leaving := v.e.ProjectOut(v.both(m.domain.where, m.exit), m.dim+1, len(v.tuple.Dims)-m.dim-1)
		outer := presburger.Tuple{Dims: make([]string, m.dim)}
		optima, err := v.e.Minima(leaving.AsMap(outer, presburger.Tuple{Dims: []string{""}}))
		if err != nil {
			return affine.Func{}, false
		}
		pieces := make([]affine.Piece, len(optima))
		for i, p := range optima {
			pieces[i] = affine.Piece{Where: v.widen(p.Domain), Value: upright(p.Values[0])}
		}
		last := affine.Piecewise(pieces...)
		m.last = &last
	}
	return *m.last, true
}

// upright writes each floor of a negated value in x as people do:
// floor(-y/d) = -floor((y + d - 1)/d).
func upright(x presburger.Expr) presburger.Expr {
	for _, t := range x.Terms() {
		if t.Dividend == nil || slices.ContainsFunc(t.Dividend.Terms(), func(u presburger.Term) bool { return u.Coefficient.Sign() > 0 }) {
			continue
		}
		floor := t.Dividend.Neg().Add(presburger.ConstInt(t.Divisor)).Plus(-1).FloorDiv(t.Divisor).Neg()
		x = x.Add(floor.Sub(t.Atom()).Scale(t.Coefficient))
	}
	return x
}
