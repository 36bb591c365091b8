// Package arith is the exact arithmetic, scratch memory and work meter under
// the Presburger engine.
//
// Every number is one machine word, so a row is a flat slice that holds no
// pointers. A number of magnitude below 2^62 is its own word. Any other is
// interned in the Workspace, and its word is ±(2^62 + its index there). Thus
// negation, ==, and comparison with a small number are the machine's own for
// all words, and a huge constant slows only the cells that hold it.
package arith

import (
	"cmp"
	"math/big"
	"math/bits"
)

// Word is an integer of any size, valid within one Workspace.
type Word int64

// IsSmall reports whether the word is its own value.
func (a Word) IsSmall() bool { return uint64(a+(Limit-1)) < 2*Limit-1 }

// Abs returns the magnitude of a.
func (a Word) Abs() Word { return max(a, -a) }

// Sign returns -1, 0 or 1.
func (a Word) Sign() Word { return a>>63 | Word(uint64(-a)>>63) }

// IsUnit reports whether a is 1 or -1.
func (a Word) IsUnit() bool { return (a+1)&^2 == 0 }

func areHalves(a, b Word) bool { return uint64((a+half)|(b+half)) < 2*half }

// Add returns a + b.
func (w *Workspace) Add(a, b Word) Word {
	if uint64((a+Limit/4)|(b+Limit/4)) < Limit/2 {
		return a + b
	}
	return w.dot(a, 1, b, 1)
}

// Mul returns a * b.
func (w *Workspace) Mul(a, b Word) Word {
	if areHalves(a, b) {
		return a * b
	}
	return w.dot(a, b, 0, 0)
}

// Dot returns a*x + b*y.
func (w *Workspace) Dot(a, x, b, y Word) Word {
	if areHalves(a, x) && areHalves(b, y) {
		return a*x + b*y
	}
	return w.dot(a, x, b, y)
}

// product returns a*b and whether it and both factors are small.
func product(a, b Word) (Word, bool) {
	hi, lo := bits.Mul64(uint64(a.Abs()), uint64(b.Abs()))
	return a * b, hi == 0 && lo < Limit
}

func (w *Workspace) dot(a, x, b, y Word) Word {
	p, pSmall := product(a, x)
	q, qSmall := product(b, y)
	switch {
	case pSmall && qSmall && (p + q).IsSmall():
		return p + q
	case qSmall && q == 0 && (a.IsUnit() || x.IsUnit()):
		return p
	case pSmall && p == 0 && (b.IsUnit() || y.IsUnit()):
		return q
	}
	return w.FromBig(w.sum.Add(w.wideProduct(0, a, x), w.wideProduct(1, b, y)))
}

// wideProduct returns a*b in scratch register i, which is 0 or 1.
func (w *Workspace) wideProduct(i int, a, b Word) *big.Int {
	if a.IsUnit() || b.IsUnit() || a == 0 || b == 0 {
		return w.view(2*i, a*b)
	}
	x, y := w.view(2*i, a), w.view(2*i+1, b)
	w.Spend(2 + len(x.Bits())*len(y.Bits())/4)
	return w.products[i].Mul(x, y)
}

// Cmp returns the sign of a - b.
func (w *Workspace) Cmp(a, b Word) int {
	if a.IsSmall() || b.IsSmall() {
		return cmp.Compare(a, b)
	}
	return w.view(0, a).Cmp(w.view(1, b))
}

// CmpProducts returns the sign of a*x - b*y.
func (w *Workspace) CmpProducts(a, x, b, y Word) int {
	p, pSmall := product(a, x)
	q, qSmall := product(b, y)
	switch {
	case pSmall && qSmall:
		return cmp.Compare(p, q)
	case qSmall:
		return int(a.Sign() * x.Sign())
	case pSmall:
		return -int(b.Sign() * y.Sign())
	}
	return w.wideProduct(0, a, x).Cmp(w.wideProduct(1, b, y))
}

// FloorDiv returns floor(a/d) for d > 0.
func (w *Workspace) FloorDiv(a, d Word) Word {
	switch {
	case d == 1:
		return a
	case a.IsSmall(): // a wide d exceeds |a|, and so does its word
		return a/d + (a%d)>>63
	}
	x, y := w.view(0, a), w.view(1, d)
	w.Spend(4 + len(x.Bits())*len(y.Bits())/4)
	w.sum.DivMod(x, y, &w.products[0])
	return w.FromBig(&w.sum)
}

// CeilDiv returns ceil(a/d) for d > 0.
func (w *Workspace) CeilDiv(a, d Word) Word { return -w.FloorDiv(-a, d) }

// RoundDiv returns the q with -d/2 < a - q*d <= d/2, for d > 0.
func (w *Workspace) RoundDiv(a, d Word) Word {
	if areHalves(a, d) && -d < 2*a && 2*a <= d {
		return 0
	}
	return w.CeilDiv(w.Dot(2, a, -1, d), w.Mul(2, d))
}

// Mod returns a - d*floor(a/d) for d > 0.
func (w *Workspace) Mod(a, d Word) Word { return w.Dot(1, a, -d, w.FloorDiv(a, d)) }

// GCD returns the greatest common divisor of a and b, which is not negative.
func (w *Workspace) GCD(a, b Word) Word {
	a, b = a.Abs(), b.Abs()
	if a < b {
		a, b = b, a
	}
	switch {
	case b == 0 || a == b:
		return a
	case b == 1:
		return 1
	case b >= Limit:
		x, y := w.view(0, a), w.view(1, b)
		w.Spend(30 + 4*len(x.Bits())*len(y.Bits()))
		return w.FromBig(w.sum.GCD(nil, nil, x, y))
	case a >= Limit:
		x := w.view(0, a)
		w.Spend(4 + len(x.Bits()))
		w.sum.QuoRem(x, w.view(1, b), &w.products[0])
		a = Word(w.products[0].Int64())
	}
	for b != 0 && (a|b)>>32 != 0 {
		a, b = b, a%b
	}
	if b == 0 {
		return a
	}
	x, y := uint32(a), uint32(b) // narrow division is faster
	for y > 1 {
		x, y = y, x%y
	}
	if y == 1 {
		return 1
	}
	return Word(x)
}
