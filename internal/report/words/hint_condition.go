package words

import (
	"slices"

	"github.com/polyloop/polyloop/internal/program/convert"
	"github.com/polyloop/polyloop/internal/program/names"
	"github.com/polyloop/polyloop/scop"
)

// comment returns the comment that states a condition as a fact.
func comment(condition string) string { return `"polyloop: ` + condition + `"` }

// stateHint is empty unless the source has a name for each of the arrays.
func stateHint(condition string, arrays ...*scop.Array) string {
	if slices.ContainsFunc(arrays, func(a *scop.Array) bool { return !a.Path.Known() || !a.Path.Whole().Complete() }) {
		return ""
	}
	return StateFact.with(comment(condition))
}

// overlapHint prefers restrict, which the compiler can use too.
func overlapHint(pairs [][2]*scop.Array) string {
	restrictable := func(a *scop.Array) bool { return !a.Path.Known() || a.Path.Restrictable && a.RowDims == 0 }
	if !slices.ContainsFunc(pairs, func(pair [2]*scop.Array) bool { return !slices.ContainsFunc(pair[:], restrictable) }) {
		if len(pairs) > 0 && pairs[0][0].Path.CPlusPlus {
			return Restrict.with("__restrict")
		}
		return Restrict.with("restrict")
	}
	var arrays []*scop.Array
	for _, pair := range pairs {
		if Array(pair[0]) == Array(pair[1]) { // a comment cannot tell them apart
			return ""
		}
		arrays = append(arrays, pair[:]...)
	}
	return stateHint(noOverlap(pairs), arrays...)
}

// testHint is empty if the source has no way to write the test.
func testHint(c scop.Condition, parameters []string) string {
	for _, name := range parameters {
		x := c.Glossary[name]
		if _, described := x.Described(); described && c.Kind == scop.SizesBelow || !writable(x) {
			return ""
		}
	}
	if c.Kind == scop.SizesBelow && c.Bits == 63 { // an unsigned test would rest on the same condition
		return SignedCounters.String()
	}
	if c.Purpose == convert.NoOverflow {
		return TestOrSigned.String()
	}
	return TestFirst.String()
}

func writable(x names.Expr) bool {
	return x.Kind != names.Omitted && x.Kind != names.Stride && x.Kind != names.Address &&
		!slices.ContainsFunc(x.Args, func(arg names.Expr) bool { return !writable(arg) })
}
