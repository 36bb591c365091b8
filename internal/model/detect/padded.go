package detect

import (
	"slices"

	"github.com/polyloop/polyloop/affine"
	"github.com/polyloop/polyloop/internal/math/algebra"
	"github.com/polyloop/polyloop/internal/program/convert"
	"github.com/polyloop/polyloop/internal/program/names"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// In a[y*pitch + x*channels + c], package delinearize finds the row y, and puts a data
// value for the place within it.

func (a addressCode) Writes() bool { return a.ref.kind != scop.Read }

func (a addressCode) Somewhere(p algebra.Polynomial, size presburger.Expr) (affine.Func, []convert.Assumption, bool) {
	return a.c.v.Somewhere(p, size, a.ref.instr.Block, a.ref.domain)
}

// markPadded makes the references inexact that got such a value, and returns their refusals.
func markPadded(c *candidate, references []*reference) (refusals []*convert.Refusal) {
	for _, ref := range references {
		if ref.why == nil && slices.ContainsFunc(ref.subscripts, func(f affine.Func) bool { return slices.ContainsFunc(f.Params(), c.v.Data.Has) }) {
			ref.approximate(&convert.Refusal{Cause: convert.NoCommonRows, At: convert.PositionOf(ref.instr), Subject: names.Place(ref.pointer)})
			refusals = append(refusals, ref.why)
		}
	}
	return refusals
}

func (s symbols) TrustsData() bool { return s.c.trusting }

// trustRows adds the condition that data values stay within the rows of an array. One that is only read needs none.
func trustRows(array *scop.Array, references []*reference, assumed *assumptionList) {
	if slices.ContainsFunc(references, func(ref *reference) bool { return ref.kind != scop.Read }) {
		assumed.addEverywhere(scop.Condition{Kind: scop.WithinRows, Array: array})
	}
}
