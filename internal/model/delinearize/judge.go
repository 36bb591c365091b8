package delinearize

import (
	"slices"

	"github.com/polyloop/polyloop/internal/math/algebra"
	"github.com/polyloop/polyloop/internal/program/convert"
	"github.com/polyloop/polyloop/presburger"
)

// What a division pays for an access. Only the order matters: a lost access is worse than
// a vague one, that is worse than an assumption that ordinary runs break, that is worse than one
// which they meet, and that is worse than a few more pieces in a subscript. The gaps keep that
// order for sums of up to 63 of each.
const (
	pieceCost      = 1
	assumptionCost = 4
	unusualCost    = 1 << 8
	vagueCost      = 1 << 14
	lostCost       = 1 << 20
)

// comparisonBudget bounds the engine's operations for choosing between two divisions, both of
// which are right. It is a small part of a region's default budget.
const comparisonBudget = 1_000_000

// A judge tells a shape that the source suggests from one that merely fits. Rows of
// length m fit a[i*m + j] and a[k] alike, but the second only if k < m, which the
// author never meant.
type judge struct {
	e       *presburger.Engine
	symbols Symbols
}

// price sets the cost of d, and marks its unusual assumptions.
func (j judge) price(d *division, accesses []access) {
	for i, r := range d.rows {
		if !r.ok {
			d.cost += lostCost
		}
		if r.vague {
			d.cost += vagueCost
		}
		d.cost += pieceCost * max(0, r.inner.NumPieces()-accesses[i].Offset.Linear.NumPieces())
		for k := range r.assumptions {
			a := &r.assumptions[k]
			d.cost += assumptionCost
			if a.Unusual = a.Unusual || j.unusual(d, r); a.Unusual {
				d.cost += unusualCost
			}
		}
	}
}

// limited returns the parameters that r's assumptions restrict where the access runs.
func (j judge) limited(r row) (names []string) {
	for _, a := range r.assumptions {
		names = append(names, j.e.Gist(a.Violated, a.Running).Params()...)
	}
	return names
}

// limitsAlone reports whether r restricts a parameter that is not in the length,
// and that none of the rows which trusted accepts restricts.
func (j judge) limitsAlone(d *division, r row, trusted func(row) bool) bool {
	names := without(j.limited(r), d.size.Params())
	for _, other := range d.rows {
		if len(names) > 0 && trusted(other) {
			names = without(names, j.limited(other))
		}
	}
	return len(names) > 0
}

// unusual reports whether nothing in the source suggests what r assumes: that a
// size is below a counter, or that a subscript which is not tied to the rows fits one.
func (j judge) unusual(d *division, r row) bool {
	switch {
	case slices.ContainsFunc(d.size.Params(), j.symbols.IsCounter):
		return j.limitsAlone(d, r, func(row) bool { return false })
	case r.inFirst():
		return j.limitsAlone(d, r, func(other row) bool { return !other.inFirst() })
	case !j.moves(r.outer) && j.moves(algebra.Polynomial{Linear: r.inner}) && j.crosses(d):
		return j.limitsAlone(d, r, func(other row) bool { return j.moves(other.outer) })
	}
	return false
}

// moves reports whether p changes within the region.
func (j judge) moves(p algebra.Polynomial) bool {
	for dim := range j.symbols.Space().Dims {
		if p.Uses(dim) {
			return true
		}
	}
	return !flattens(j.symbols, p) || slices.ContainsFunc(p.Linear.Params(), j.symbols.IsData)
}

// crosses reports whether some access goes from row to row.
func (j judge) crosses(d *division) bool {
	return slices.ContainsFunc(d.rows, func(r row) bool { return j.moves(r.outer) })
}

// assumesLess reports whether d is cheaper than other, or else holds wherever that does.
func (j judge) assumesLess(d, other *division) bool {
	if d.cost != other.cost {
		return d.cost < other.cost
	}
	violated := func(d *division) presburger.Set {
		all := presburger.EmptySet(presburger.Tuple{})
		for _, r := range d.rows {
			for _, a := range r.assumptions {
				all = j.e.Coalesce(all.Union(a.Violated))
			}
		}
		return j.e.Intersect(all, j.symbols.Known())
	}
	less := false
	_ = j.e.Try(comparisonBudget, func() { less = j.e.IsSubset(violated(d), violated(other)) })
	return less
}

// credible reports whether a factor of a product is worth taking for the length of
// a row, where flat subscripts would be exact. Without a proof, that takes accesses
// to different rows, which an outer counter or two multiples of the length number.
func (j judge) credible(d *division) bool {
	switch {
	case slices.ContainsFunc(d.rows, func(r row) bool {
		return !r.ok || slices.ContainsFunc(r.assumptions, func(a convert.Assumption) bool { return a.Unusual })
	}):
		return false
	case j.crosses(d):
		return true
	case slices.ContainsFunc(d.size.Params(), j.symbols.IsCounter):
		return false
	case !slices.ContainsFunc(d.rows, func(r row) bool { return len(r.assumptions) > 0 }):
		return true
	}
	var numbers []algebra.Polynomial
	first, counted := false, false
	for _, r := range d.rows {
		counted = counted || slices.ContainsFunc(r.outer.Linear.Params(), j.symbols.IsCounter)
		if r.inFirst() {
			first = true
		} else if !slices.ContainsFunc(numbers, func(p algebra.Polynomial) bool { return j.samePolynomial(p, r.outer) }) {
			numbers = append(numbers, r.outer)
		}
	}
	return len(numbers) > 1 || first && counted
}

func (j judge) samePolynomial(p, q algebra.Polynomial) bool {
	return isZero(j.symbols.OnEntry().Difference(p, q))
}

// doubtAcrossDeclared marks as unusual that a variable row holds whole rows of the declared type. In
// x[k][j + t*block], with 64 elements in each x[k], rows of length block would have to hold 64k + j.
func doubtAcrossDeclared(d *division, accesses []access, declared []int64, unit int64) {
	at := slices.IndexFunc(declared, func(pitch int64) bool { return pitch > unit && pitch%unit == 0 })
	if at < 0 {
		return
	}
	pitch := presburger.NewInt(declared[at] / unit)
	spans := func(x presburger.Expr) bool {
		return slices.ContainsFunc(x.Terms(), func(t presburger.Term) bool { return t.Param == "" && t.Coefficient.Mod(pitch).IsZero() })
	}
	for i, r := range d.rows {
		if r.ok && accesses[i].Typed && slices.ContainsFunc(r.inner.Values(), spans) {
			for k := range r.assumptions {
				r.assumptions[k].Unusual = true
			}
		}
	}
}
