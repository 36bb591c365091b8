package tune

import "slices"

// transposedRun is the extent of a transposition's tiles along the outer axes: long
// enough for the prefetcher to follow each row. It is a rule of thumb.
const transposedRun = 256

// transposes reports whether the innermost axis v walks down a column, and another along a row.
func (t *tuner) transposes(n *nest, v axis) bool {
	return t.moves(n, v, column) && slices.ContainsFunc(without(n.axes, v), func(a axis) bool { return t.moves(n, a, next) })
}

// transpositionExtent sizes the tiles of b[i][j] = a[j][i]. One line of the cache
// along the innermost axis v keeps few rows open, and those are read in long runs.
func (t *tuner) transpositionExtent(n *nest, v axis) func(axis) int64 {
	return func(a axis) int64 {
		if a.place == v.place {
			return max(t.doublesInLine(), t.Machine.Line/n.elementBytes())
		}
		return transposedRun
	}
}
