package presburger

import (
	"cmp"
	"slices"
	"strings"
)

// Expr is an immutable quasi-affine expression: a constant plus integer
// multiples of variables, parameters and floors of Exprs divided by positive
// constants. Variables are numbered from 0 and parameters are named, so an
// Expr belongs to no space. The zero value is 0.
type Expr struct {
	terms    []Term // sorted by compareAtoms; no coefficient is zero
	constant Int
}

// Term is a multiple of one atom. The atom is floor(Dividend/Divisor) if
// Dividend is not nil, otherwise variable Var if that is not -1, and otherwise
// the parameter Param. The Expr behind Dividend must not be overwritten.
type Term struct {
	Coefficient Int
	Var         int
	Param       string
	Dividend    *Expr
	Divisor     Int
}

// Atom returns the term with its coefficient replaced by 1.
func (t Term) Atom() Expr {
	t.Coefficient = NewInt(1)
	return Expr{terms: []Term{t}}
}

func (t *Term) isParam() bool { return t.Var < 0 && t.Dividend == nil }

// depth is how deeply floors nest in the atom.
func (t *Term) depth() int {
	if t.Dividend == nil {
		return 0
	}
	inner := t.Dividend.terms
	return 1 + inner[len(inner)-1].depth()
}

// compareAtoms orders variables, then parameters, then floors from the shallowest.
func compareAtoms(a, b *Term) int {
	switch {
	case a.Var >= 0 || b.Var >= 0:
		return cmp.Compare(uint(a.Var), uint(b.Var))
	case a.Dividend == nil && b.Dividend == nil:
		return strings.Compare(a.Param, b.Param)
	}
	if c := cmp.Or(cmp.Compare(a.depth(), b.depth()), a.Divisor.Cmp(b.Divisor)); c != 0 || a.Dividend == b.Dividend {
		return c
	}
	return compareExprs(*a.Dividend, *b.Dividend)
}

func compareExprs(a, b Expr) int {
	for i := range min(len(a.terms), len(b.terms)) {
		s, t := &a.terms[i], &b.terms[i]
		if c := cmp.Or(compareAtoms(s, t), s.Coefficient.Cmp(t.Coefficient)); c != 0 {
			return c
		}
	}
	return cmp.Or(cmp.Compare(len(a.terms), len(b.terms)), a.constant.Cmp(b.constant))
}

// Const returns the constant v.
func Const(v int64) Expr { return Expr{constant: NewInt(v)} }

// ConstInt returns the constant v.
func ConstInt(v Int) Expr { return Expr{constant: v} }

// Var returns variable i, for i >= 0.
func Var(i int) Expr {
	if i < 0 {
		panic("presburger: negative variable number")
	}
	return Term{Var: i}.Atom()
}

// Param returns the parameter with the given name.
func Param(name string) Expr { return Term{Var: -1, Param: name}.Atom() }

// Add returns e + f.
func (e Expr) Add(f Expr) Expr { return e.addScaled(NewInt(1), f) }

// Sub returns e - f.
func (e Expr) Sub(f Expr) Expr { return e.addScaled(NewInt(-1), f) }

// Neg returns -e.
func (e Expr) Neg() Expr { return e.Scale(NewInt(-1)) }

// Scale returns k * e.
func (e Expr) Scale(k Int) Expr { return Expr{}.addScaled(k, e) }

// Plus returns e + k.
func (e Expr) Plus(k int64) Expr { return Expr{e.terms, e.constant.Add(NewInt(k))} }

// addScaled returns e + k*f.
func (e Expr) addScaled(k Int, f Expr) Expr {
	constant := e.constant.Add(k.Mul(f.constant))
	switch {
	case len(f.terms) == 0 || k.IsZero():
		return Expr{e.terms, constant}
	case len(e.terms) == 0 && k.is(1):
		return Expr{f.terms, constant}
	}
	terms, rest := make([]Term, 0, len(e.terms)+len(f.terms)), e.terms
	for _, t := range f.terms {
		t.Coefficient = k.Mul(t.Coefficient)
		for len(rest) > 0 {
			order := compareAtoms(&rest[0], &t)
			if order > 0 {
				break
			}
			if order == 0 {
				t.Coefficient = t.Coefficient.Add(rest[0].Coefficient)
			} else {
				terms = append(terms, rest[0])
			}
			rest = rest[1:]
		}
		if !t.Coefficient.IsZero() {
			terms = append(terms, t)
		}
	}
	return Expr{append(terms, rest...), constant}
}

// FloorDiv returns floor(e/d). It panics unless d > 0.
//
// The floor that remains, if any, has no common factor, and its coefficients
// and constant lie in (-d/2, d/2]: floor((3i + 4)/2) is i + floor(i/2) + 2.
func (e Expr) FloorDiv(d Int) Expr {
	if d.Sign() <= 0 {
		panic("presburger: divisor is not positive")
	}
	if d.is(1) {
		return e
	}
	g := d
	for i := range e.terms {
		g = g.GCD(e.terms[i].Coefficient)
	}
	if !g.is(1) {
		return e.divideTerms(g).FloorDiv(d.FloorDiv(g))
	}
	whole, rest := e.balancedDiv(d)
	// floor((floor(a/b) + r)/d) = floor((a + b*r)/(b*d)). Where a and r share
	// atoms the nested form stays, because it is how remainders nest.
	if last := len(rest.terms) - 1; rest.terms[last].Dividend != nil && rest.terms[last].Coefficient.is(1) {
		inner, r := rest.terms[last], Expr{rest.terms[:last], rest.constant}
		if a := inner.Dividend.addScaled(inner.Divisor, r); len(a.terms) == last+len(inner.Dividend.terms) {
			return whole.Add(a.FloorDiv(inner.Divisor.Mul(d)))
		}
	}
	return whole.Add(Term{Var: -1, Dividend: &rest, Divisor: d}.Atom())
}

// divideTerms returns floor(e/g) for a g that divides every coefficient.
func (e Expr) divideTerms(g Int) Expr {
	terms := slices.Clone(e.terms)
	for i := range terms {
		terms[i].Coefficient = terms[i].Coefficient.FloorDiv(g)
	}
	return Expr{terms, e.constant.FloorDiv(g)}
}

// balancedDiv splits e into d*whole + rest, with the numbers of rest in (-d/2, d/2].
func (e Expr) balancedDiv(d Int) (whole, rest Expr) {
	whole.constant, rest.constant = e.constant.balancedDiv(d)
	for _, t := range e.terms {
		q, r := t.Coefficient.balancedDiv(d)
		if t.Coefficient = q; !q.IsZero() {
			whole.terms = append(whole.terms, t)
		}
		if t.Coefficient = r; !r.IsZero() {
			rest.terms = append(rest.terms, t)
		}
	}
	return whole, rest
}

// Mod returns e - d*floor(e/d), which lies in [0, d). It panics unless d > 0.
func (e Expr) Mod(d Int) Expr { return e.addScaled(d.Neg(), e.FloorDiv(d)) }

// Equal reports whether e and f have the same terms and constant.
// Expressions that differ in form may still have the same value everywhere.
func (e Expr) Equal(f Expr) bool { return len(e.terms) == len(f.terms) && compareExprs(e, f) == 0 }

// IsConstant returns the value of e and true if e has no terms.
func (e Expr) IsConstant() (Int, bool) {
	if len(e.terms) > 0 {
		return Int{}, false
	}
	return e.constant, true
}

// Constant returns the constant term.
func (e Expr) Constant() Int { return e.constant }

// Coefficient returns the coefficient of variable i outside floors.
func (e Expr) Coefficient(i int) Int { return e.coefficientOf(&Term{Var: i}) }

func (e Expr) coefficientOf(atom *Term) Int {
	for k := range e.terms {
		if compareAtoms(&e.terms[k], atom) == 0 {
			return e.terms[k].Coefficient
		}
	}
	return Int{}
}

// Uses reports whether variable i occurs in e, inside a floor or outside.
func (e Expr) Uses(i int) bool {
	for k := range e.terms {
		if t := &e.terms[k]; t.Var == i || t.Dividend != nil && t.Dividend.Uses(i) {
			return true
		}
	}
	return false
}

// Params returns the names of the parameters that occur in e, sorted.
func (e Expr) Params() []string {
	names := e.appendParams(nil)
	slices.Sort(names)
	return names
}

// appendParams appends the parameters of e that names lacks.
func (e Expr) appendParams(names []string) []string {
	for k := range e.terms {
		if t := &e.terms[k]; t.Dividend != nil {
			names = t.Dividend.appendParams(names)
		} else if t.isParam() && !slices.Contains(names, t.Param) {
			names = append(names, t.Param)
		}
	}
	return names
}

// Terms returns the terms of e without its constant: variables by number,
// then parameters by name, then floors.
func (e Expr) Terms() []Term { return slices.Clone(e.terms) }

// Substitute replaces each variable i by values[i], all at once.
// Variables from len(values) on stay.
func (e Expr) Substitute(values []Expr) Expr {
	return e.replace(func(t *Term) (Expr, bool) {
		if t.Var < 0 || t.Var >= len(values) {
			return Expr{}, false
		}
		return values[t.Var], true
	})
}

// SubstituteParams replaces the parameters that values names, all at once.
func (e Expr) SubstituteParams(values map[string]Expr) Expr {
	return e.replace(func(t *Term) (Expr, bool) {
		value, ok := values[t.Param]
		return value, ok && t.isParam()
	})
}

// replace rewrites the variables and parameters for which value has an answer.
func (e Expr) replace(value func(*Term) (Expr, bool)) Expr {
	sum := ConstInt(e.constant)
	for k := range e.terms {
		t := &e.terms[k]
		if t.Dividend != nil {
			sum = sum.addScaled(t.Coefficient, t.Dividend.replace(value).FloorDiv(t.Divisor))
		} else if v, ok := value(t); ok {
			sum = sum.addScaled(t.Coefficient, v)
		} else {
			sum = sum.Add(Expr{terms: e.terms[k : k+1]})
		}
	}
	return sum
}

// Eval returns the value of e. A parameter that params lacks counts as 0;
// vars must cover every variable of e.
func (e Expr) Eval(vars []Int, params map[string]Int) Int {
	sum := e.constant
	for k := range e.terms {
		var atom Int
		switch t := &e.terms[k]; {
		case t.Dividend != nil:
			atom = t.Dividend.Eval(vars, params).FloorDiv(t.Divisor)
		case t.Var >= 0:
			atom = vars[t.Var]
		default:
			atom = params[t.Param]
		}
		sum = sum.Add(atom.Mul(e.terms[k].Coefficient))
	}
	return sum
}

// Constraint is the condition Expr >= 0, or Expr = 0 if Equality is set.
type Constraint struct {
	Expr     Expr
	Equality bool
}

// GE returns the constraint a >= b.
func GE(a, b Expr) Constraint { return Constraint{Expr: a.Sub(b)} }

// LE returns the constraint a <= b.
func LE(a, b Expr) Constraint { return GE(b, a) }

// GT returns the constraint a > b.
func GT(a, b Expr) Constraint { return GE(a, b.Plus(1)) }

// LT returns the constraint a < b.
func LT(a, b Expr) Constraint { return GT(b, a) }

// EQ returns the constraint a = b.
func EQ(a, b Expr) Constraint { return Constraint{Expr: a.Sub(b), Equality: true} }
