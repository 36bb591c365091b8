package summary

import (
	"fmt"
	"slices"
	"strings"

	"github.com/polyloop/polyloop/ir"
)

// Limits past which an offset counts as unknown.
const (
	mostTerms     = 12
	highestDegree = 4
)

// A Number is an integer that a caller can work out: an argument or, if Loaded, what lies
// at a fixed offset from a place before the call.
type Number struct {
	Place
	Loaded   bool  `json:",omitzero"`
	Offset   int64 `json:",omitzero"`
	Bits     int
	Unsigned bool `json:",omitzero"`
	// Clamped makes a negative value 0, as Fortran does with an extent.
	Clamped bool `json:",omitzero"`

	// counts, unless nil, makes this the number of a loop's iteration. No summary has one.
	counts *ir.Loop
}

func (n Number) key() string {
	if n.counts != nil {
		return fmt.Sprint("loop", n.counts.Index)
	}
	name := ""
	if n.Global != nil {
		name = n.Global.Module.Name + n.Global.Ident()
	}
	return fmt.Sprint(name, n.Argument, n.Path[:n.Loads], n.Loaded, n.Offset, n.Bits, n.Unsigned, n.Clamped)
}

// A Term is a constant times some numbers, which are sorted.
type Term struct {
	Times   int64
	Factors []Number `json:",omitempty"`
}

// A Polynomial is a sum of terms, which are sorted. Nil is an unknown value.
type Polynomial []Term

func constant(n int64) Polynomial { return Polynomial{}.plus(Polynomial{{Times: n}}) }

func variable(n Number) Polynomial { return Polynomial{{Times: 1, Factors: []Number{n}}} }

func compareNumbers(x, y Number) int {
	if x == y {
		return 0
	}
	return strings.Compare(x.key(), y.key())
}

func (p Polynomial) plus(q Polynomial) Polynomial {
	if p == nil || q == nil {
		return nil
	}
	all, sum := slices.Concat(p, q), Polynomial{}
	slices.SortStableFunc(all, func(a, b Term) int { return slices.CompareFunc(a.Factors, b.Factors, compareNumbers) })
	for _, t := range all {
		if t.Times > largestBytes || t.Times < -largestBytes || len(t.Factors) > highestDegree {
			return nil
		}
		if last := len(sum) - 1; last >= 0 && slices.Equal(sum[last].Factors, t.Factors) {
			sum[last].Times += t.Times
		} else {
			sum = append(sum, t)
		}
	}
	if sum = slices.DeleteFunc(sum, func(t Term) bool { return t.Times == 0 }); len(sum) > mostTerms {
		return nil
	}
	return sum
}

func (p Polynomial) times(q Polynomial) Polynomial {
	if p == nil || q == nil {
		return nil
	}
	product := Polynomial{}
	for _, a := range p {
		for _, b := range q {
			if a.Times != 0 && max(b.Times, -b.Times) > largestBytes/max(a.Times, -a.Times) {
				return nil
			}
			factors := slices.Concat(a.Factors, b.Factors)
			slices.SortStableFunc(factors, compareNumbers)
			product = append(product, Term{a.Times * b.Times, factors})
		}
	}
	return product.plus(Polynomial{})
}

func (p Polynomial) minus(q Polynomial) Polynomial { return p.plus(q.times(constant(-1))) }

// clamped returns max(p, 0) if p is a constant or one number, and otherwise nil.
func (p Polynomial) clamped() Polynomial {
	if n, ok := p.value(); ok {
		return constant(max(n, 0))
	}
	if len(p) != 1 || p[0].Times != 1 || len(p[0].Factors) != 1 || p[0].Factors[0].counts != nil {
		return nil
	}
	n := p[0].Factors[0]
	n.Clamped = true
	return variable(n)
}

// value returns p if it is a constant.
func (p Polynomial) value() (int64, bool) {
	if len(p) == 1 && len(p[0].Factors) == 0 {
		return p[0].Times, true
	}
	return 0, p != nil && len(p) == 0
}

func (p Polynomial) has(accept func(Number) bool) bool {
	return slices.ContainsFunc(p, func(t Term) bool { return slices.ContainsFunc(t.Factors, accept) })
}

// with returns p with a value for each number.
func (p Polynomial) with(value func(Number) Polynomial) Polynomial {
	if p == nil {
		return nil
	}
	sum := Polynomial{}
	for _, t := range p {
		product := constant(t.Times)
		for _, n := range t.Factors {
			product = product.times(value(n))
		}
		sum = sum.plus(product)
	}
	return sum
}

// split returns rest and slope such that p is rest + slope * n, if the slope is a constant.
func (p Polynomial) split(n Number) (rest Polynomial, slope int64, ok bool) {
	rest = Polynomial{}
	for _, t := range p {
		switch {
		case !slices.Contains(t.Factors, n):
			rest = append(rest, t)
		case len(t.Factors) > 1:
			return nil, 0, false
		default:
			slope = t.Times
		}
	}
	return rest, slope, p != nil
}

func (p Polynomial) equal(q Polynomial) bool {
	return slices.EqualFunc(p, q, func(a, b Term) bool { return a.Times == b.Times && slices.Equal(a.Factors, b.Factors) })
}

// A Span bounds an offset in bytes from below and above. It never changes.
type Span struct{ Low, High Polynomial }

func (s *Span) has(accept func(Number) bool) bool {
	return s != nil && (s.Low.has(accept) || s.High.has(accept))
}

// A spanSet keeps each span once, so that == compares them.
type spanSet map[[2]int64][]*Span

// of returns nil unless both bounds are known.
func (set spanSet) of(low, high Polynomial) *Span {
	if low == nil || high == nil {
		return nil
	}
	var hash [2]int64
	for i, p := range []Polynomial{low, high} {
		for _, t := range p {
			hash[i] = 31*hash[i] + t.Times + int64(len(t.Factors))
		}
	}
	if at := slices.IndexFunc(set[hash], func(s *Span) bool { return s.Low.equal(low) && s.High.equal(high) }); at >= 0 {
		return set[hash][at]
	}
	s := &Span{low, high}
	set[hash] = append(set[hash], s)
	return s
}

// bounds returns those of the offset of l. They are nil if it is not known.
func (l Location) bounds() (low, high Polynomial) {
	switch {
	case !l.Anywhere:
		return constant(l.Offset), constant(l.Offset)
	case l.Within != nil:
		return l.Within.Low, l.Within.High
	}
	return nil, nil
}

// shifted returns l moved by an offset between two bounds.
func (set spanSet) shifted(l Location, byLow, byHigh Polynomial) Location {
	low, high := l.bounds()
	low, high = low.plus(byLow), high.plus(byHigh)
	if offset, ok := low.value(); ok && low.equal(high) && high != nil {
		return Location{Place: l.Place, Offset: offset}
	}
	return Location{Place: l.Place, Anywhere: true, Within: set.of(low, high)}
}

// joined returns one span for two whose bounds differ by constants and which lie close together.
func (set spanSet) joined(a, b *Span) *Span {
	const widestGap = 64
	below, okLow := b.Low.minus(a.Low).value()
	above, okHigh := b.High.minus(a.High).value()
	if !okLow || !okHigh || max(below, -below, above, -above) > widestGap {
		return nil
	}
	return set.of(a.Low.plus(constant(min(below, 0))), a.High.plus(constant(max(above, 0))))
}
