package tune

import (
	"cmp"
	"slices"

	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// In the algorithms of Floyd and Warshall, and of Gauss and Jordan, each step p updates a whole
// matrix from its column p. That column is the only tie between columns. If its values are
// held in a scalar, they outlive the step, and a strip of columns can take several steps while
// it is in the cache:
//
//	for each strip P of steps
//	  for (p in P) for (i...) { f[p][i] = d[i][p]; for (j in P) d[i][j] = min(d[i][j], f[p][i] + d[p][j]); }
//	  for each other strip J of columns
//	    for (p in P) for (i...) for (j in J) d[i][j] = min(d[i][j], f[p][i] + d[p][j]);
//
// Otherwise each row is split at column p, which leaves two parallel loops.

// pivotLines is the width of a strip in lines of the cache. A row that is not aligned
// takes one more, and a wider strip leaves the cache at fewer rows. It is a rule of thumb.
const pivotLines = 4

// aroundPivot offers the one or the other for a loop over such steps.
func (t *tuner) aroundPivot(n *nest) []candidate {
	st, step := n.main[0], n.axes[0]
	own := overCounters(n).axes
	if len(n.main) > 1 || len(own) < len(n.outer)+3 {
		return nil
	}
	middle, column := serial(own[len(n.outer)+1:len(own)-1]...), own[len(own)-1]
	p, j := n.loop(step), n.loop(column)
	side := func(compare func(x, y presburger.Expr) presburger.Constraint, x, y presburger.Expr) func(*scop.Statement) presburger.Set {
		return func(other *scop.Statement) presburger.Set {
			if other != st {
				return other.All().Where
			}
			return t.e.Where(st.All().Where, compare(x, y))
		}
	}
	if !t.readsPivotColumn(n, j) || t.e.IsEmpty(t.e.Where(st.Domain, presburger.LT(j, p))) {
		return nil
	}
	if len(n.all) == 1 {
		rows := sequence(filter(n.main, side(presburger.LT, j, p), loops([]axis{column})), filter(n.main, side(presburger.EQ, j, p)),
			filter(n.main, side(presburger.GT, j, p), loops([]axis{column})))
		return []candidate{{tree: loops(slices.Concat(serial(step), middle), rows), changes: []Change{{Kind: SplitAtPivot, Loop: j, Along: p}}}}
	}
	width := min(mostLanes, cmp.Or(t.TileSize, pivotLines*t.Machine.Line/n.elementBytes()))
	steps, strips := step.strips(width), column.strips(width)
	strip := loops(slices.Concat([]axis{strips}, serial(step), middle), mark(scop.VectorMark, loops([]axis{column})))
	return []candidate{{
		tree: loops(serial(steps), sequence(filter(n.all, side(presburger.EQ, n.loop(strips), n.loop(steps)), n.node),
			filter(n.main, side(presburger.LT, n.loop(strips), n.loop(steps)), strip),
			filter(n.main, side(presburger.GT, n.loop(strips), n.loop(steps)), strip))),
		changes: []Change{{Kind: PivotStrips, Loop: j, Along: p, Count: width}},
	}}
}

// readsPivotColumn reports whether the main statement writes column j of a matrix in
// every step, and the nest reads the column that has the number of the step.
func (t *tuner) readsPivotColumn(n *nest, j presburger.Expr) bool {
	inColumn := func(a *scop.Access, x presburger.Expr) bool {
		subscripts := t.element(a)
		return len(a.Array.Sizes) > 0 && len(subscripts) > 1 && subscripts[len(subscripts)-1].Equal(x)
	}
	return n.some(func(_ *scop.Statement, write *scop.Access) bool {
		return write.Writes() && inColumn(write, j) && slices.ContainsFunc(n.all, func(st *scop.Statement) bool {
			return slices.ContainsFunc(st.Accesses, func(a *scop.Access) bool { return a.Array == write.Array && inColumn(a, n.axes[0].value[st]) })
		})
	})
}
