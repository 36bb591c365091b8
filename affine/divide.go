package affine

import "github.com/polyloop/polyloop/presburger"

// FloorDiv returns floor(f/d) for d > 0.
func (a Algebra) FloorDiv(f Func, d presburger.Int) Func {
	return a.Each(f, func(a Algebra, x presburger.Expr) Func { return a.floor(x, d) })
}

// floor returns floor(x/d), as a constant where the domain fixes it. A divisor
// as large as a machine word's range gives a piece for each of a few quotients,
// which reads better and keeps coefficients small.
func (a Algebra) floor(x presburger.Expr, d presburger.Int) Func {
	q := x.FloorDiv(d)
	if c, ok := a.Value(Of(q)); ok {
		return Constant(c)
	}
	const wordBits, fewQuotients = 15, 3
	if d.Cmp(presburger.Pow2(wordBits)) >= 0 {
		b := a.Bounds(Of(q))
		if b.HasMin && b.HasMax && b.Max.Sub(b.Min).Cmp(presburger.NewInt(fewQuotients)) < 0 {
			return a.quotients(x, presburger.ConstInt(d), b.Min, b.Max)
		}
	}
	return Of(q)
}

// quotients returns floor(x/y) for y > 0, given that it lies in [lo, hi].
func (a Algebra) quotients(x, y presburger.Expr, lo, hi presburger.Int) Func {
	var pieces []Piece
	for q := lo; q.Cmp(hi) <= 0; q = q.Add(presburger.NewInt(1)) {
		r, where := x.Sub(y.Scale(q)), a.universe()
		if q.Cmp(lo) > 0 {
			where = where.Where(presburger.GE(r, presburger.Expr{}))
		}
		if q.Cmp(hi) < 0 {
			where = where.Where(presburger.LT(r, y))
		}
		if a.Meets(where) {
			pieces = append(pieces, Piece{where, presburger.ConstInt(q)})
		}
	}
	return Piecewise(pieces...)
}

// Mod returns the remainder of f by d > 0 that lies in [0, d).
func (a Algebra) Mod(f Func, d presburger.Int) Func {
	return a.Each(f, func(a Algebra, x presburger.Expr) Func { return a.floor(x, d).Scale(d.Neg()).Plus(x) })
}

// Quo returns f/d rounded towards zero, as C and sdiv do, for d ≠ 0.
func (a Algebra) Quo(f Func, d presburger.Int) Func {
	q := a.odd(f, func(a Algebra, x presburger.Expr) Func { return a.floor(x, d.Abs()) })
	if d.Sign() < 0 {
		return q.Neg()
	}
	return q
}

// Rem returns f - d·Quo(f, d), which has the sign of f, as C's % and srem do.
func (a Algebra) Rem(f Func, d presburger.Int) Func {
	return a.odd(f, func(a Algebra, x presburger.Expr) Func { return a.Mod(Of(x), d.Abs()) })
}

// odd extends op, given for x >= 0 with op(0) = 0, by op(-x) = -op(x). It
// splits on the sign of f only where the domain leaves that open.
func (a Algebra) odd(f Func, op func(Algebra, presburger.Expr) Func) Func {
	return a.Each(f, func(a Algebra, x presburger.Expr) Func {
		var zero presburger.Expr
		switch {
		case !a.Admits(presburger.LT(x, zero)):
			return op(a, x)
		case !a.Admits(presburger.GT(x, zero)):
			return op(a, x.Neg()).Neg()
		}
		up, down := a.universe().Where(presburger.GE(x, zero)), a.universe().Where(presburger.LT(x, zero))
		return a.Select(Condition{up, down}, op(a.Within(up), x), op(a.Within(down), x.Neg()).Neg())
	})
}

// BoundedFloor returns floor(x/y) where y > 0, with one constant piece for each
// quotient, if the domain keeps the quotient within [-most, most].
func (a Algebra) BoundedFloor(x, y presburger.Expr, most int64) (Func, bool) {
	a.domain = a.domain.Where(presburger.GT(y, presburger.Expr{}))
	reaches := func(q int64) bool { return a.Admits(presburger.GE(x, y.Scale(presburger.NewInt(q)))) }
	under := func(q int64) bool { return a.Admits(presburger.LT(x, y.Scale(presburger.NewInt(q)))) }
	var lo, hi int64
	for ; reaches(hi + 1); hi++ {
		if hi == most || hi == 0 && reaches(most+1) {
			return Func{}, false
		}
	}
	for ; under(lo); lo-- {
		if lo == -most || lo == 0 && under(-most) {
			return Func{}, false
		}
	}
	return a.quotients(x, y, presburger.NewInt(lo), presburger.NewInt(hi)), true
}

// QuoRem returns the truncated quotient and remainder of f by a divisor g that
// need not be constant. It succeeds if the domain keeps the quotient within
// [-most, most]. Where g = 0 the results are unspecified.
func (a Algebra) QuoRem(f, g Func, most int64) (quotient, remainder Func, ok bool) {
	ok = true
	magnitude := a.Abs(g)
	divide := func(result func(q Func, x, y presburger.Expr) Func) Func {
		return a.Each(magnitude, func(a Algebra, y presburger.Expr) Func {
			return a.odd(f, func(a Algebra, x presburger.Expr) Func {
				if !ok {
					return Func{}
				}
				var q Func
				q, ok = a.BoundedFloor(x, y, most)
				return result(q, x, y)
			})
		})
	}
	quotient = divide(func(q Func, _, _ presburger.Expr) Func { return q })
	remainder = divide(func(q Func, x, y presburger.Expr) Func {
		return q.Map(func(q presburger.Expr) presburger.Expr { return x.Sub(y.Scale(q.Constant())) })
	})
	if !ok {
		return Func{}, Func{}, false
	}
	return a.Select(a.Less(g, Func{}), quotient.Neg(), quotient), remainder, true
}
