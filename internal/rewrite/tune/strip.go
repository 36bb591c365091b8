package tune

import (
	"maps"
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
	var stages []stage
	var statements []*scop.Statement
	taken := 0
	for _, f := range filters {
		longer := t.withStages(stages, outer, statementsOf(f))
		if longer == nil {
			break
		}
		stages, statements, taken = longer, append(statements, statementsOf(f)...), taken+1
	}
	if c, main := t.inStrips(stages); main != nil && taken > 1 {
		return order{filter(statements, nil, c.tree), []Gain{{main, c.changes}}}, taken
	}
	return order{}, 0
}

// stripsInBand is for nests that the scheduler has put under one band. It goes back to the
// source's loops, of which those around the rows must be common to all statements.
func (t *tuner) stripsInBand(n *nest) []candidate {
	first, outer := n.main[0], slices.Clone(n.outer)
	depth := len(first.Loops) - 2
	if n.perfect || t.TileSize != 0 || depth < len(outer) || slices.ContainsFunc(n.all, func(st *scop.Statement) bool { return st.CommonDepth(first) < depth }) {
		return nil
	}
	for len(outer) < depth {
		outer = append(outer, sourceAxis(n.all, len(outer)))
	}
	c, main := t.inStrips(t.withStages(nil, outer, n.all))
	if main == nil {
		return nil
	}
	c.tree = loops(outer[len(n.outer):], c.tree)
	return []candidate{c}
}

// inStrips returns the code of the stages, and a statement with a recurrence along rows.
// That is nil unless there is one, and another stage with two axes.
func (t *tuner) inStrips(stages []stage) (candidate, *scop.Statement) {
	at := slices.IndexFunc(stages, func(s stage) bool { return len(s.axes) == 2 && t.recursAlong(s, s.axes[1]) })
	if at < 0 || len(slices.DeleteFunc(slices.Clone(stages), func(s stage) bool { return len(s.axes) < 2 })) < 2 {
		return candidate{}, nil
	}
	strips := axis{value: map[*scop.Statement]presburger.Expr{}, parallel: t.Parallel}
	var parts []*scop.Tree
	for _, s := range stages {
		maps.Copy(strips.value, s.axes[0].strips(t.chains()).value)
		parts = append(parts, filter(s.all, nil, t.stripOf(s)))
	}
	n := stages[at]
	row := n.loop(n.axes[0])
	change := Change{Kind: SharedStrips, Loop: row.Sub(presburger.ConstInt(row.Constant())), Count: t.chains()}
	return candidate{tree: loops([]axis{strips}, sequence(parts...)), changes: []Change{change}}, n.main[0]
}

// sourceAxis returns the source's loop at some depth around each of the statements.
func sourceAxis(statements []*scop.Statement, depth int) axis {
	a := axis{value: map[*scop.Statement]presburger.Expr{}, place: depth}
	for _, st := range statements {
		if a.value[st] = presburger.Var(depth); st.Loops[depth].Down {
			a.value[st] = a.value[st].Neg()
		}
	}
	return a
}

// withStages returns the stages, and then one for each loop body among the statements. It
// returns nil if they cannot share strips.
func (t *tuner) withStages(stages []stage, outer []axis, statements []*scop.Statement) []stage {
	const most = 12
	for len(statements) > 0 {
		count := 1
		for count < len(statements) && slices.Equal(statements[count].Loops, statements[0].Loops) {
			count++
		}
		n := t.stageOf(outer, statements[:count])
		if n == nil || len(stages) == most {
			return nil
		}
		if len(stages) == 0 {
			n.axes[0] = t.fromZero(n, n.axes[0])
		} else {
			n.axes[0] = n.axes[0].plus(stages[0].loop(stages[0].axes[0]).Constant())
		}
		lag, ok := t.lagBehind(stages, n)
		if !ok {
			return nil
		}
		n.axes[0] = n.axes[0].plus(presburger.NewInt(lag))
		if n.inverse = t.inverseOf(n); n.inverse == nil {
			return nil
		}
		stages, statements = append(slices.Clip(stages), n), statements[count:]
	}
	return stages
}

// stageOf returns the stage of one loop body, or nil. One of two axes must be parallel, and threads need the first.
func (t *tuner) stageOf(outer []axis, body []*scop.Statement) stage {
	own := len(body[0].Loops) - len(outer)
	if own < 1 || own > 2 {
		return nil
	}
	n := &nest{outer: outer, own: own, perfect: true, all: body, main: body, below: inTurn(body)}
	for depth := len(outer); depth < len(body[0].Loops); depth++ {
		a := sourceAxis(body, depth)
		a.parallel = !t.conflict(n, n, a, a, func(ahead int64) bool { return ahead == 0 })
		n.axes = append(n.axes, a)
	}
	if !n.axes[0].parallel && (t.Parallel || own == 2 && !n.axes[1].parallel) {
		return nil
	}
	return n
}

// conflict reports whether two stages share a written element, other than at a distance along their axes that is allowed.
func (t *tuner) conflict(first, second stage, p, q axis, allowed func(ahead int64) bool) bool {
	return first.some(func(from *scop.Statement, a *scop.Access) bool {
		return second.some(func(to *scop.Statement, b *scop.Access) bool {
			if t.e.Spend(10); a.Array != b.Array || !a.Writes() && !b.Writes() {
				return false
			}
			ahead, constant := rowsAhead(t.element(a), t.element(b), p.value[from], q.value[to])
			return !constant || !allowed(ahead)
		})
	})
}

// lagBehind returns the least lag at which n finds the stages done with all that it shares with them.
// Threads allow no sharing between different rows.
func (t *tuner) lagBehind(stages []stage, n stage) (lag int64, ok bool) {
	ok = !slices.ContainsFunc(stages, func(s stage) bool {
		return t.conflict(s, n, s.axes[0], n.axes[0], func(ahead int64) bool {
			lag = max(lag, ahead)
			return ahead == 0 || !t.Parallel && ahead <= t.chains()
		})
	})
	return lag, ok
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

// stripOf returns the code of a stage for one strip.
func (t *tuner) stripOf(n *nest) *scop.Tree {
	if len(n.axes) == 1 || n.axes[1].parallel && (!n.axes[0].parallel || !t.moves(n, n.axes[1], column)) {
		return loops(append(serial(n.axes[0]), n.axes[1:]...), n.below...)
	}
	jam := t.jamWithin
	if n.recursInScalars() {
		jam = t.jamInLanes
	}
	return jam(n, nil, n.axes[1].withParallel(false), unrolling{n.axes[0], t.chains()})
}
