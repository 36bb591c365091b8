package presburger

import (
	"slices"
	"strconv"
)

// Format returns e in isl's notation, with variable i called varNames[i].
// Variables without a name are called i0, i1 and so on.
func (e Expr) Format(varNames []string) string {
	return string(spell(e).appendTo(nil, varNames))
}

// String returns e in isl's notation, with variables called i0, i1 and so on.
func (e Expr) String() string { return e.Format(nil) }

// A phrase is an expression as people write it, with remainders spelled out.
type phrase struct {
	parts    []part
	constant Int
}

// A part is a term of a phrase. With inner set, its atom is
// floor(inner/Divisor), or inner mod Divisor.
type part struct {
	Term
	inner     *phrase
	remainder bool
}

// spell finds the remainders in e, outermost first, and gives each other floor
// a dividend with a positive coefficient.
func spell(e Expr) phrase {
	var floors []part
	for len(e.terms) > 0 && e.terms[len(e.terms)-1].Dividend != nil {
		t := e.terms[len(e.terms)-1]
		e.terms = e.terms[:len(e.terms)-1]
		a := liftDividend(*t.Dividend, t.Divisor)
		e = e.addScaled(t.Coefficient, t.Dividend.Sub(a).divideTerms(t.Divisor))
		p, rest, found := asRemainder(e, t, a)
		if !found {
			p, rest, found = asDigit(e, t, a)
		}
		if found {
			e = rest
		} else if p = (part{Term: t, inner: new(spell(a))}); p.inner.isNegative() {
			e.constant = e.constant.Add(p.mirror())
		}
		floors = append(floors, p)
	}
	parts := make([]part, 0, len(e.terms)+len(floors))
	for _, t := range e.terms {
		parts = append(parts, part{Term: t})
	}
	slices.Reverse(floors)
	return phrase{append(parts, floors...), e.constant}
}

// asRemainder splits e + c*floor(a/d), with c and d those of t, into
// -k*(a mod d) and the rest e + k*a, for k = c/d. It reports whether that cancels terms.
func asRemainder(e Expr, t Term, a Expr) (p part, rest Expr, pays bool) {
	if !t.Coefficient.Mod(t.Divisor).IsZero() {
		return p, e, false
	}
	k := t.Coefficient.FloorDiv(t.Divisor)
	if rest = e.addScaled(k, a); len(rest.terms) >= len(e.terms) {
		return p, e, false
	}
	t.Coefficient = k.Neg()
	p = part{t, new(spell(a)), true}
	p.reduceConstant()
	return p, rest, true
}

// asDigit is asRemainder for floor(a/(b*m)) read as floor(floor(a/b)/m), where e holds floor(a/b).
func asDigit(e Expr, t Term, a Expr) (p part, rest Expr, pays bool) {
	for _, u := range slices.Backward(e.terms) {
		if u.Dividend == nil || u.Divisor.Cmp(t.Divisor) >= 0 || !t.Divisor.Mod(u.Divisor).IsZero() {
			continue
		}
		if whole, left := a.Sub(*u.Dividend).balancedDiv(u.Divisor); left.Equal(Expr{}) {
			quotient, digit := u.Atom().Add(whole), t
			digit.Dividend, digit.Divisor = &quotient, t.Divisor.FloorDiv(u.Divisor)
			if len(quotient.terms) == 0 {
				continue
			}
			if p, rest, pays = asRemainder(e, digit, quotient); pays {
				return p, rest, true
			}
		}
	}
	return p, e, false
}

func (p *phrase) isNegative() bool {
	return all(p.parts, func(t part) bool { return t.Coefficient.Sign() < 0 })
}

// reduceConstant takes a multiple q of the divisor out of the dividend, and
// returns q. The constant left is not negative, unless that takes more digits.
func (t *part) reduceConstant() Int {
	q, r := t.inner.constant.balancedDiv(t.Divisor)
	if up := r.Add(t.Divisor); r.Sign() < 0 && len(up.String()) < len(r.String()) {
		q, r = q.Sub(NewInt(1)), up
	}
	t.inner.constant = r
	return q
}

// mirror negates the dividend, and returns the constant that keeps the value:
//
//	floor(a/d) = -floor((-a - 1)/d) - 1
//	a mod d = -((-a - 1) mod d) + d - 1
func (t *part) mirror() Int {
	one := NewInt(1)
	t.inner.negate()
	t.inner.constant = t.inner.constant.Sub(one)
	t.Coefficient = t.Coefficient.Neg()
	q := t.reduceConstant()
	if t.remainder {
		return t.Coefficient.Mul(one.Sub(t.Divisor))
	}
	return t.Coefficient.Mul(q.Add(one))
}

// liftDividend returns an expression congruent to a modulo d in which a
// remainder that FloorDiv's reduction of the coefficients hid is whole again.
func liftDividend(a Expr, d Int) Expr {
	t := a.terms[len(a.terms)-1]
	if t.Dividend == nil {
		return a
	}
	inner := liftDividend(*t.Dividend, t.Divisor)
	remainder := t.Dividend.addScaled(t.Divisor.Neg(), t.Atom())
	for _, k := range []Int{NewInt(1), NewInt(-1), a.coefficientOf(&inner.terms[0])} {
		_, rest := a.addScaled(k.Neg(), remainder).balancedDiv(d)
		if len(rest.terms) < len(a.terms)-1 && rest.coefficientOf(&t).IsZero() {
			return rest.addScaled(k, remainder)
		}
	}
	return a
}

// appendTo writes the phrase, starting with a positive part if there is one.
func (p phrase) appendTo(text []byte, names []string) []byte {
	if len(p.parts) == 0 {
		return p.constant.appendTo(text)
	}
	first := max(0, slices.IndexFunc(p.parts, func(t part) bool { return t.Coefficient.Sign() > 0 }))
	if p.parts[first].Coefficient.Sign() < 0 {
		text = append(text, '-')
	}
	text = p.parts[first].appendTo(text, names, p.isAtom())
	for i := range p.parts {
		if t := &p.parts[i]; i != first {
			text = t.appendTo(appendSign(text, t.Coefficient), names, false)
		}
	}
	if !p.constant.IsZero() {
		text = p.constant.Abs().appendTo(appendSign(text, p.constant))
	}
	return text
}

func (p phrase) isAtom() bool {
	return len(p.parts) == 1 && p.parts[0].Coefficient.is(1) && p.constant.IsZero()
}

// appendOperand writes the phrase as the left side of / or mod.
func (p phrase) appendOperand(text []byte, names []string) []byte {
	if p.isAtom() && !p.parts[0].remainder {
		return p.appendTo(text, names)
	}
	return append(p.appendTo(append(text, '('), names), ')')
}

func appendSign(text []byte, v Int) []byte {
	if v.Sign() < 0 {
		return append(text, " - "...)
	}
	return append(text, " + "...)
}

// appendTo writes the part without its sign.
func (t *part) appendTo(text []byte, names []string, alone bool) []byte {
	if k := t.Coefficient.Abs(); !k.is(1) {
		if text = k.appendTo(text); t.inner != nil {
			text = append(text, '*')
		}
	}
	switch {
	case t.remainder && alone:
		return t.Divisor.appendTo(append(t.inner.appendOperand(text, names), " mod "...))
	case t.remainder:
		text = t.inner.appendOperand(append(text, '('), names)
		return append(t.Divisor.appendTo(append(text, " mod "...)), ')')
	case t.inner != nil:
		text = t.inner.appendOperand(append(text, "floor("...), names)
		return append(t.Divisor.appendTo(append(text, '/')), ')')
	case t.Var < 0:
		return append(text, t.Param...)
	case t.Var < len(names) && names[t.Var] != "":
		return append(text, names[t.Var]...)
	}
	return strconv.AppendInt(append(text, 'i'), int64(t.Var), 10)
}
