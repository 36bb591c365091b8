package detect

import (
	"slices"

	"github.com/polyloop/polyloop/internal/math/algebra"
	"github.com/polyloop/polyloop/internal/program/convert"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// These functions make conditions short enough to read and to test. Each may
// assume more than it was given, and never less.

const (
	// shortenBudget bounds the engine's operations for one nicety, which is left out if
	// they do not suffice. It is a small part of a region's default budget.
	shortenBudget = 400_000
	// mostPieces bounds the disjuncts of the run-time test. Without it, they multiply with each assumption.
	// Fewer are kept once there is no budget left to merge them.
	mostPieces, mostPiecesInHaste = 12, 4
	// manyIterations is a size beyond the special cases of loops that run once or twice, or only over a border.
	manyIterations = 8
)

// sizeBits are the limits 2^bits that a condition may set on sizes, the weakest first: those of
// 64-bit and 32-bit integers, and smaller ones that leave room for a scale or for a product.
var sizeBits = []int{63, 60, 31, 30, 28, 24, 18, 14}

// sizeLimit states, as one condition, all the assumptions that only huge parameter
// values violate. It also returns which assumptions it covers.
func sizeLimit(c *candidate, all []assumption, known presburger.Set) (limit scop.Condition, covered map[int]bool) {
	entered := c.e.Intersect(known, c.v.Guard.Condition())
	var params []string
	least := 0
	covered = map[int]bool{}
	for i, a := range all {
		if a.Purpose == convert.InRow || a.Purpose == convert.InBounds || a.Purpose == convert.WholeElements {
			continue
		}
		if own, at := avoidingSizes(c, a.Violated, entered); at >= 0 {
			covered[i], least, params = true, max(least, at), slices.Concat(params, own)
		}
	}
	if len(params) == 0 {
		return limit, nil
	}
	params = slices.Compact(slices.Sorted(slices.Values(params)))
	return scop.Condition{Kind: scop.SizesBelow, Parameters: params, Bits: sizeBits[least], Purpose: convert.NoOverflow}, covered
}

// avoidingSizes returns a few parameters, and the index of the weakest of sizeBits, such that
// no values of the context below that limit are violating. Otherwise the index is -1.
func avoidingSizes(c *candidate, violated, context presburger.Set) (params []string, at int) {
	params = violated.Params()
	violated = c.e.Intersect(violated, context)
	avoids := func(names []string, bits int) bool { return !c.e.Meets(violated, c.v.Parameters.Below(names, bits)) }
	if !avoids(params, sizeBits[len(sizeBits)-1]) {
		return nil, -1
	}
	at = slices.IndexFunc(sizeBits, func(bits int) bool { return avoids(params, bits) })
	for j := len(params) - 1; j >= 0; j-- {
		if fewer := slices.Delete(slices.Clone(params), j, j+1); avoids(fewer, sizeBits[at]) {
			params = fewer
		}
	}
	return params, at
}

// fewPieces returns a subset of s that is cheap to test, which assumes more. It
// prefers the pieces in which loops have many iterations.
func fewPieces(c *candidate, s presburger.Set, most int) presburger.Set {
	if s.NumConjuncts() <= most {
		return s
	}
	large := algebra.AtLeast(presburger.NewSet(s.Tuple()), s.Params(), manyIterations)
	var usual, unusual []presburger.Set
	for _, cs := range c.e.Conjuncts(s) {
		if piece := presburger.NewSet(s.Tuple(), cs...); c.e.IsEmpty(c.e.Where(large, cs...)) {
			unusual = append(unusual, piece)
		} else {
			usual = append(usual, piece)
		}
		if len(usual) == most {
			break
		}
	}
	kept, all := presburger.EmptySet(s.Tuple()), append(usual, unusual...)
	for _, piece := range all[:min(most, len(all))] {
		kept = kept.Union(piece)
	}
	return kept
}

// shorten returns a short condition that implies holds where the code runs.
func shorten(c *candidate, holds, running presburger.Set) presburger.Set {
	short := c.e.Gist(c.e.Coalesce(c.e.Intersect(holds, running)), running)
	if short.IsObviouslyEmpty() || short.IsObviouslyUniverse() {
		short = holds
	}
	// Pieces for loops with a single iteration clutter the condition; one piece is enough.
	if pieces := c.e.Conjuncts(short); len(pieces) > 1 {
		large := algebra.AtLeast(running, holds.Params(), manyIterations)
		pieces = slices.DeleteFunc(pieces, func(cs []presburger.Constraint) bool { return c.e.IsEmpty(c.e.Where(large, cs...)) })
		if len(pieces) == 1 {
			piece := presburger.NewSet(presburger.Tuple{}, pieces[0]...)
			if wide := c.e.Gist(piece, large); !wide.IsObviouslyUniverse() && c.e.IsSubset(c.e.Intersect(wide, running), holds) {
				piece = wide
			}
			short = piece
		}
	}
	return short
}

// withoutIdleParameters merges pieces that only tell apart the values of a parameter, as m < l, m = l and m > l do.
func withoutIdleParameters(c *candidate, s presburger.Set) presburger.Set {
	const fewConjuncts = 3
	for _, name := range s.Params() {
		if s.NumConjuncts() > fewConjuncts {
			if wide := c.e.Coalesce(c.e.ProjectOutParams(s, name)); c.e.IsSubset(wide, s) {
				s = wide
			}
		}
	}
	return s
}
