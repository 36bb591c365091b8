package delinearize

import (
	"slices"

	"github.com/polyloop/polyloop/affine"
	"github.com/polyloop/polyloop/internal/math/algebra"
	"github.com/polyloop/polyloop/presburger"
)

// mostLengths bounds the work, since each length costs up to two divisions of every access.
// It allows a stride and its reduced form for each of three dimensions.
const mostLengths = 6

// A lengthList holds expressions in the parameters, each once and with a positive first term.
type lengthList []presburger.Expr

func (list *lengthList) add(x presburger.Expr) {
	if len(x.Terms()) == 0 {
		return
	}
	if x.Terms()[0].Coefficient.Sign() < 0 {
		x = x.Neg()
	}
	if !slices.ContainsFunc(*list, x.Equal) {
		*list = append(*list, x)
	}
}

func (list *lengthList) hasAll(parameters []string) bool {
	return !slices.ContainsFunc(parameters, func(name string) bool { return !slices.ContainsFunc(*list, presburger.Param(name).Equal) })
}

// likelyLengths returns candidates for the length of the next rows, the likeliest first:
// what the counters are multiplied by, where that is linear in the parameters.
// For (2n + 2)·i + j they are 2n + 2, n + 1 and n.
func likelyLengths(symbols Symbols, accesses []access, sizes []presburger.Expr) []presburger.Expr {
	var strides, factors lengthList
	for _, x := range accesses {
		for _, stride := range linearStrides(symbols, x.Offset) {
			strides.add(stride)
		}
		for _, t := range x.Offset.Terms {
			names := slices.DeleteFunc(slices.Clone(t.Factors), symbols.IsData)
			if product, ok := symbols.KnownProduct(names); ok {
				factors.add(product)
			}
			if len(names) == 1 && len(t.Factors) == 2 { // a data value counts rows, perhaps of n + 2 elements
				for _, stride := range symbols.Strides() {
					if slices.Equal(stride.Params(), names) {
						factors.add(stride)
					}
				}
			}
			for _, name := range names {
				factors.add(presburger.Param(name))
			}
		}
		// Planes with constant numbers leave a multiple of the previous length.
		if len(sizes) > 0 && hasMultiple(x.Offset, sizes[0]) {
			factors.add(sizes[0])
		}
	}
	// Sums of terms can blur a stride, so the factors that the source wrote come first.
	var all lengthList
	for _, x := range symbols.Strides() {
		if slices.ContainsFunc(strides, func(y presburger.Expr) bool { return slices.Equal(x.Params(), y.Params()) }) {
			all.add(x)
		}
	}
	// A stride such as 2n or n + 1 may also be a step through rows of length n.
	weight := func(x presburger.Expr) presburger.Int { return x.Terms()[0].Coefficient }
	slices.SortStableFunc(strides, func(x, y presburger.Expr) int { return weight(x).Cmp(weight(y)) })
	for _, x := range slices.Clone(strides) {
		strides.add(algebra.Multiples(x, algebra.Content(algebra.Polynomial{Linear: affine.Of(x)})))
	}
	// With a fixed row m, the length n + 2 is only left as the factor n of a product.
	for _, x := range symbols.Strides() {
		if len(strides) == 0 && !x.Constant().IsZero() && factors.hasAll(x.Params()) {
			all.add(x)
		}
	}
	for _, x := range slices.Concat(strides, factors) {
		all.add(x)
	}
	// Only the source tells hi - lo + 1 from its negation.
	for i, x := range all {
		if len(upperBounds(x)) < len(x.Params()) && slices.ContainsFunc(symbols.Strides(), x.Neg().Equal) && !slices.ContainsFunc(symbols.Strides(), x.Equal) {
			all[i] = x.Neg()
		}
	}
	return all[:min(len(all), mostLengths)]
}

// hasMultiple reports whether p is affine, and has the first parameter of size more than once.
func hasMultiple(p algebra.Polynomial, size presburger.Expr) bool {
	return len(size.Terms()) > 0 && p.IsAffine() && slices.ContainsFunc(p.Linear.Values(), func(x presburger.Expr) bool {
		return algebra.ParamCoefficient(x, size.Terms()[0].Param).Abs().Cmp(presburger.NewInt(1)) > 0
	})
}

// linearStrides returns the coefficient of each counter or floor in p, where it
// has parameters but no product of them.
func linearStrides(symbols Symbols, p algebra.Polynomial) []presburger.Expr {
	var atoms, strides, nonlinear []presburger.Expr
	for _, t := range p.Terms {
		for _, term := range t.By.Values()[0].Terms() {
			at := slices.IndexFunc(atoms, term.Atom().Equal)
			if at < 0 {
				at, atoms, strides = len(atoms), append(atoms, term.Atom()), append(strides, presburger.Expr{})
			}
			if len(t.Factors) > 1 || symbols.IsData(t.Factors[0]) {
				nonlinear = append(nonlinear, term.Atom())
			} else {
				strides[at] = strides[at].Add(presburger.Param(t.Factors[0]).Scale(term.Coefficient))
			}
		}
	}
	for _, term := range p.Linear.Values()[0].Terms() {
		if at := slices.IndexFunc(atoms, term.Atom().Equal); at >= 0 {
			strides[at] = strides[at].Add(presburger.ConstInt(term.Coefficient))
		}
	}
	var found []presburger.Expr
	for i, atom := range atoms {
		if !slices.ContainsFunc(nonlinear, atom.Equal) {
			found = append(found, strides[i])
		}
	}
	return found
}
