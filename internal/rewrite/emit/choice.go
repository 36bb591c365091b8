package emit

import (
	"slices"

	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/presburger"
)

// An element that is clamped in two dimensions has nine choices. Each subscript has only three,
// and is chosen by itself as in the source. LLVM can then move the choice of a row out of the
// loop along it, and sees the stride.

// chosen returns the address of a reference with several choices.
func (as *arrays) chosen(c *evaluator, ref *reference) ir.Value {
	first := ref.choices[0]
	if slices.ContainsFunc(ref.choices, func(other choice) bool { return other.array != first.array || other.array.RowDims > 0 }) {
		address := as.address(c, first.array, first.subscripts)
		for _, other := range ref.choices[1:] {
			address = c.Select(c.some(other.where), as.address(c, other.array, other.subscripts), address)
		}
		return address
	}
	a, last, proofs := first.array, len(first.subscripts)-1, newProver(c.parameters.e)
	start, column := c.i64(0), first.subscripts[last]
	for d := range first.subscripts {
		values := proofs.valuesOf(ref, d)
		if d == last && len(values) == 1 {
			break
		}
		subscript := c.wrapped(values[0].value)
		for _, other := range values[1:] {
			subscript = c.Select(c.some(other.where), c.wrapped(other.value), subscript)
		}
		if start = c.add(start, subscript); d < last {
			start = c.mul(start, c.wrapped(a.Sizes[d]))
		} else {
			column = presburger.Expr{}
		}
	}
	return as.addressInRow(c, a, as.origin(c, a, first.subscripts), start, column)
}

// A subscriptValue is what one subscript is where one of some conjunctions holds.
type subscriptValue struct {
	where [][]presburger.Constraint
	value presburger.Expr
}

// valuesOf returns those of subscript d among the choices of ref. The first is for all other cases.
func (p *prover) valuesOf(ref *reference, d int) (values []subscriptValue) {
	for _, c := range ref.choices {
		at := slices.IndexFunc(values, func(v subscriptValue) bool { return v.value.Equal(c.subscripts[d]) })
		if at < 0 {
			at, values = len(values), append(values, subscriptValue{value: c.subscripts[d]})
		}
		values[at].where = append(values[at].where, c.where...)
	}
	// What all conjunctions of a value share is enough, if that rules out the other values.
	short := slices.Clone(values)
	for i, v := range values {
		shared := sharedConstraints(v.where)
		meets := func(other []presburger.Constraint) bool { return !p.never(ref.scope, slices.Concat(shared, other)) }
		if len(v.where) > 1 && !slices.ContainsFunc(slices.Concat(values[:i], values[i+1:]), func(w subscriptValue) bool { return slices.ContainsFunc(w.where, meets) }) {
			short[i].where = [][]presburger.Constraint{shared}
		}
	}
	// The first is not tested, so it should be the one with the most constraints.
	slices.SortStableFunc(short, func(v, w subscriptValue) int { return len(slices.Concat(w.where...)) - len(slices.Concat(v.where...)) })
	return short
}

func sharedConstraints(conjunctions [][]presburger.Constraint) []presburger.Constraint {
	shared := slices.Clone(conjunctions[0])
	for _, other := range conjunctions[1:] {
		shared = slices.DeleteFunc(shared, func(c presburger.Constraint) bool {
			return !slices.ContainsFunc(other, func(d presburger.Constraint) bool { return c.Equality == d.Equality && c.Expr.Equal(d.Expr) })
		})
	}
	return shared
}
