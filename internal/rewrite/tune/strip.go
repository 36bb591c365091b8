package tune

import (
	"slices"

	"github.com/polyloop/polyloop/polyhedral/schedule"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// Solvers and filters run along each row forwards and then backwards. A strip of rows goes
// through all such nests while it is in the cache, with its recurrences side by side. A nest
// that must wait for later rows of an earlier one runs that many rows behind:
//
//	for each strip of 8 i
//	  for (j = 1; j < m; j++)       v[i][j] = u[i + 1][j] + c * v[i][j - 1], unrolled over the strip
//	  for (j = m - 2; j >= 0; j--)  v[i][j] += c * v[i][j + 1], unrolled over the strip
//	  for each i of the strip
//	    for (j...) u[i - 1][j] = v[i - 1][j];

// A stage is a perfect nest of one or two axes, of which the first is the row and its lag.
type stage = *nest

// sharedStrips starts from a tree in which consecutive nests share strips of rows.
func (t *tuner) sharedStrips(s *scop.Scop, plan *schedule.Plan) []order {
	if o := t.regrouped(plan.Tree, nil, s.Statements, t.longestStrip); len(o.gains) > 0 && t.TileSize == 0 {
		return []order{o}
	}
	return nil
}

// longestStrip returns one filter for as many of the first as can share strips, and their number.
func (t *tuner) longestStrip(filters []*scop.Tree, outer []axis) (order, int) {
	const most = 8 // nests
	var stages []stage
	taken := 0
	for _, f := range filters {
		longer := t.withStages(stages, f, outer, nil)
		if longer == nil || len(longer) > most {
			break
		}
		stages, taken = longer, taken+1
	}
	at := slices.IndexFunc(stages, t.recursAlongRows)
	if at < 0 || len(slices.DeleteFunc(slices.Clone(stages), func(s stage) bool { return len(s.axes) < 2 })) < 2 {
		return order{}, 0
	}
	strips := axis{value: map[*scop.Statement]presburger.Expr{}, parallel: t.Parallel}
	var statements []*scop.Statement
	var parts []*scop.Tree
	for _, s := range stages {
		for st, x := range s.axes[0].strips(t.chains()).value {
			strips.value[st] = x
		}
		statements, parts = append(statements, s.all...), append(parts, filter(s.all, nil, t.stripOf(s)))
	}
	n := stages[at]
	change := Change{Kind: SharedStrips, Loop: n.loop(n.axes[0]), Count: t.chains()}
	return order{filter(statements, nil, loops([]axis{strips}, sequence(parts...))), []Gain{{n.main[0], []Change{change}}}}, taken
}

// withStages returns the stages and then those under a filter, which has some axes around it
// beside the outer ones. It returns nil if they cannot share strips.
func (t *tuner) withStages(stages []stage, f *scop.Tree, outer, around []axis) []stage {
	node := loops(around, f.Children...)
	if node.Kind != scop.BandNode {
		return nil
	}
	n, ok := nestAt(node, outer, statementsOf(f))
	if !ok || len(n.axes) == 0 || len(n.axes) > 2 {
		return nil
	}
	if !n.perfect {
		for _, inner := range n.below[0].Children {
			if stages = t.withStages(stages, inner, outer, n.axes); stages == nil {
				return nil
			}
		}
		return stages
	}
	if len(n.axes) == 2 && !n.loop(n.axes[0]).Uses(len(outer)) { // the rows are the source's outer loop
		n.axes[0], n.axes[1] = n.axes[1], n.axes[0]
		n.axes[0].place, n.axes[1].place = n.axes[1].place, n.axes[0].place
	}
	if len(n.main) != len(n.all) || len(counters(n.main[0])) != len(outer)+len(n.axes) || len(n.loop(n.axes[0]).Terms()) != 1 {
		return nil
	}
	if len(stages) == 0 {
		n.axes[0] = t.fromZero(n, n.axes[0])
	} else {
		n.axes[0] = n.axes[0].plus(stages[0].loop(stages[0].axes[0]).Constant().Sub(n.loop(n.axes[0]).Constant()))
	}
	lag, ok := t.lagBehind(stages, n)
	if !ok || !n.axes[0].parallel && (t.Parallel || len(n.axes) == 2 && !n.axes[1].parallel) {
		return nil
	}
	n.axes[0] = n.axes[0].plus(presburger.NewInt(lag))
	if n.inverse = t.inverseOf(n); n.inverse == nil {
		return nil
	}
	return append(slices.Clone(stages), n)
}

// lagBehind returns the least lag at which n finds the stages done with all that it shares with them.
// Threads allow no sharing between different rows.
func (t *tuner) lagBehind(stages []stage, n *nest) (lag int64, ok bool) {
	for _, s := range stages {
		if s.some(func(first *scop.Statement, a *scop.Access) bool {
			return n.some(func(second *scop.Statement, b *scop.Access) bool {
				if t.e.Spend(10); a.Array != b.Array || !a.Writes() && !b.Writes() {
					return false
				}
				ahead, constant := rowsAhead(t.element(a), t.element(b), s.axes[0].value[first], n.axes[0].value[second])
				lag = max(lag, ahead)
				return !constant || t.Parallel && ahead != 0
			})
		}) {
			return 0, false
		}
	}
	return lag, lag <= t.chains()
}

// rowsAhead returns p - q where a in row p and b in row q are one element, if a subscript makes that a constant.
func rowsAhead(a, b []presburger.Expr, p, q presburger.Expr) (int64, bool) {
	for i := range min(len(a), len(b)) {
		for _, sign := range []presburger.Int{presburger.NewInt(1), presburger.NewInt(-1)} {
			x, fixedX := a[i].Scale(sign).Sub(p).IsConstant()
			y, fixedY := b[i].Scale(sign).Sub(q).IsConstant()
			if fixedX && fixedY {
				return y.Sub(x).Int64()
			}
		}
	}
	return 0, false
}

// recursAlongRows reports whether the inner axis of a stage is sequential, and writes along rows.
func (t *tuner) recursAlongRows(n *nest) bool {
	return len(n.axes) == 2 && !n.axes[1].parallel && n.some(func(st *scop.Statement, a *scop.Access) bool {
		return a.Writes() && !a.Array.Scalar() && t.step(n, st, a, n.axes[1]) == next
	})
}

// stripOf returns the code of a stage for one strip.
func (t *tuner) stripOf(n *nest) *scop.Tree {
	if len(n.axes) == 1 || n.axes[1].parallel && (!n.axes[0].parallel || !t.moves(n, n.axes[1], column)) {
		return loops(append(serial(n.axes[0]), n.axes[1:]...), n.below...)
	}
	return t.jam(n, n.axes[1].withParallel(false), unrolling{n.axes[0], t.chains()})
}
