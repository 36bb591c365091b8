package tune

import (
	"cmp"
	"slices"

	"github.com/polyloop/polyloop/affine"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// A table is finished one register block at a time. Most terms of a block's sums read
// only elements of earlier blocks, and run as a product does. For Crout's factorisation:
//
//	for each tile of k
//	  for each strip J of columns, and each strip I of rows
//	    for (k of the tile, before I and before J)
//	      a[i][j] -= a[i][k] * a[k][j], unrolled over both strips
//	    if the sums of the block end in this tile
//	      for (j in J) for (i in I) { the last few terms; a[i][j] /= a[j][j]; }
//
// Where the first term of a sum needs the row before, the block has one row.

// finishInBlocks offers that order for a table.
func (t *tuner) finishInBlocks(n *nest) []candidate {
	m := t.tableOf(n)
	if m == nil {
		return nil
	}
	// The sums lie wherever their elements do, so their scalars do not choose the block.
	plain := *t
	plain.scopes = nil
	sum := m.sums[0]
	total := &scop.Access{Array: m.element[sum.main[0]].Array, Subscripts: []presburger.Expr{sum.loop(m.row), sum.loop(m.column)}}
	across := []axis{m.row, m.column}
	if t.sumStartsAtRow(m) {
		across = across[1:]
	}
	b := plain.registerBlock(sum, total, across, m.term)
	if b.lanes == 0 || b.last().place != m.column.place {
		return nil
	}
	if len(b.sides) == 1 && len(m.ends) > 0 { // the terms within the strip run one by one, so it is narrow
		b.sides[0].size = 2 * b.lanes
	}
	change := Change{Kind: FinishedInBlocks, Loop: sum.loop(m.term)}
	for _, u := range b.sides {
		change.Block = append(change.Block, Side{sum.loop(u.axis), u.size})
	}
	var tree *scop.Tree
	switch {
	case len(b.sides) == 1:
		tree = loops(append(stripsOf(b.sides), m.row), t.finishBlock(m, b))
	case t.TileSize == 1:
		tree = loops(stripsOf(b.sides), t.finishBlock(m, b))
	default:
		tree = t.tileTable(m, b, plain.productExtent(sum, b))
	}
	return []candidate{{tree: loops(m.batch, tree), changes: []Change{change}}}
}

// sumStartsAtRow reports whether the first term of an element reads the row just before its own.
func (t *tuner) sumStartsAtRow(m *table) bool {
	return slices.ContainsFunc(m.sums, func(sum *nest) bool {
		st := sum.main[0]
		return slices.ContainsFunc(slices.Concat(t.e.Conjuncts(t.e.Hull(st.Domain))...), func(c presburger.Constraint) bool {
			x := c.Expr.Substitute(sum.inverse[st])
			return x.Coefficient(m.term.place).Sign() > 0 && x.Coefficient(m.row.place).Sign() > 0
		})
	})
}

// tileTable returns the tiles and strips around the blocks.
func (t *tuner) tileTable(m *table, b block, extent func(axis) int64) *scop.Tree {
	strips := stripsOf(b.sides)
	body := loops(strips[:1], t.finishBlock(m, b))
	if b.packed {
		body = mark(scop.PackMark, body)
	}
	// No block may end in two tiles of terms.
	unit := b.last().size
	for unit%b.sides[0].size != 0 {
		unit += b.last().size
	}
	depth := roundTo(cmp.Or(t.TileSize, extent(m.term)), unit)
	body = loops([]axis{m.row.strips(roundTo(cmp.Or(t.TileSize, extent(m.row)), b.sides[0].size)), strips[1]}, body)
	tiles := t.termTiles(m, depth)
	if t.Parallel {
		body = t.inPhases(m, tiles, depth, body)
	}
	return &scop.Tree{Kind: scop.BandNode, Members: []scop.Member{tiles}, Children: []*scop.Tree{body}}
}

// inPhases gives threads to the body for a tile of terms. The columns that end in the tile
// come first. The others are independent: first in the rows that end there, and then in the rest.
func (t *tuner) inPhases(m *table, tiles scop.Member, depth int64, body *scop.Tree) *scop.Tree {
	rows, columns := m.row.strips(depth), m.column.strips(depth)
	phase := func(body *scop.Tree, bounds func(row, column, tile presburger.Expr) []presburger.Constraint) *scop.Tree {
		return filter(m.all, func(st *scop.Statement) presburger.Set {
			all := presburger.EmptySet(st.Domain.Tuple())
			for _, p := range tiles.Value[st].Pieces(st.Domain.Tuple()) {
				all = all.Union(t.e.Where(p.Where, bounds(rows.value[st], columns.value[st], p.Value)...))
			}
			return t.e.Coalesce(t.e.Gist(all, st.Domain))
		}, body)
	}
	threads := loops([]axis{columns.withParallel(true)}, body)
	return sequence(
		phase(body, func(_, c, k presburger.Expr) []presburger.Constraint {
			return []presburger.Constraint{presburger.LE(c, k)}
		}),
		phase(threads, func(r, c, k presburger.Expr) []presburger.Constraint {
			return []presburger.Constraint{presburger.GT(c, k), presburger.LE(r, k)}
		}),
		phase(threads, func(r, c, k presburger.Expr) []presburger.Constraint {
			return []presburger.Constraint{presburger.GT(c, k), presburger.GT(r, k)}
		}))
}

// termTiles returns the loop over tiles of terms. What finishes an element runs in the tile where its sum ends.
func (t *tuner) termTiles(m *table, depth int64) scop.Member {
	tiles := scop.Member{Value: map[*scop.Statement]affine.Func{}}
	for _, st := range m.all {
		if slices.Contains(m.main, st) {
			tiles.Value[st] = affine.Of(m.term.strips(depth).value[st])
			continue
		}
		var pieces []affine.Piece
		left := st.All().Where
		for _, end := range m.ends {
			least := left
			for _, other := range m.ends {
				least = t.e.Where(least, presburger.LE(m.at(st, end), m.at(st, other)))
			}
			if left = t.e.Subtract(left, least); !t.e.IsEmpty(t.e.Intersect(least, st.Domain)) {
				pieces = append(pieces, affine.Piece{Where: least, Value: m.at(st, end).FloorDiv(presburger.NewInt(depth))})
			}
		}
		tiles.Value[st] = affine.Piecewise(pieces...)
	}
	return tiles
}

// finishBlock returns the code for one block: the terms before the end of any of its
// sums, and then the rest. Away from the diagonal, either the columns or the rows of
// a block do not depend on each other, and they run side by side.
func (t *tuner) finishBlock(m *table, b block) *scop.Tree {
	var filters []*scop.Tree
	for _, sum := range m.sums {
		filters = append(filters, t.jamInLanes(sum, m.early(sum.main[0], b, m.ends), m.term, b.sides...).Children...)
	}
	var diagonal []presburger.Constraint // over the axes
	for _, end := range m.ends {
		if len(b.sides) == 1 {
			break
		}
		side := m.sideOf(end, b)
		for _, c := range side {
			diagonal = append(diagonal, presburger.LT(c.Expr, presburger.Expr{}))
		}
		if filters = append(filters, t.finishSide(m, b, end, side)); len(side) == 0 {
			return sequence(filters...)
		}
	}
	points := pointsOf(b.sides)
	slices.Reverse(points)
	return sequence(append(filters, t.rest(m, b, m.ends, diagonal, loops(points, m.inTurn(nil))))...)
}

// early returns the bounds on the terms of st that precede the given ends throughout a block.
func (m *table) early(st *scop.Statement, b block, ends []presburger.Expr) (bounds []presburger.Constraint) {
	for _, end := range ends {
		corner, _ := worstCorner(end, b.sides)
		bounds = append(bounds, presburger.LT(m.term.value[st], m.at(st, corner)))
	}
	return bounds
}

// sideOf returns the constraint, if it takes one, for the blocks off the diagonal whose sums all stop at an end.
func (m *table) sideOf(end presburger.Expr, b block) []presburger.Constraint {
	if len(m.ends) == 1 && !slices.ContainsFunc(m.all, func(st *scop.Statement) bool { return m.row.value[st].Equal(m.column.value[st]) }) {
		return nil
	}
	gap := presburger.Var(m.row.place).Sub(presburger.Var(m.column.place))
	if end.Uses(m.row.place) {
		gap = gap.Neg()
	}
	corner, _ := worstCorner(gap, b.sides)
	return []presburger.Constraint{presburger.GT(corner, presburger.Expr{})}
}

// finishSide returns the rest of the blocks on one side of the diagonal.
func (t *tuner) finishSide(m *table, b block, end presburger.Expr, side []presburger.Constraint) *scop.Tree {
	ends, rows := []presburger.Expr{end}, b.sides[0]
	if end.Uses(m.row.place) {
		return t.rest(m, b, ends, side, loops([]axis{m.row}, mark(scop.VectorMark, loops([]axis{m.column.withParallel(true)}, m.inTurn(nil)))))
	}
	return t.rest(m, b, ends, side, loops([]axis{m.column}, m.inTurn(func(st *scop.Statement, alone ...*scop.Tree) []*scop.Tree {
		if at := slices.Index(m.main, st); at >= 0 {
			return []*scop.Tree{t.jam(m.sums[at], m.term, rows)}
		}
		return []*scop.Tree{loops([]axis{m.row}, alone...)}
	})))
}

// rest lets through what is not early in the blocks that meet some constraints on the axes.
func (t *tuner) rest(m *table, b block, ends []presburger.Expr, blocks []presburger.Constraint, body *scop.Tree) *scop.Tree {
	return filter(m.all, func(st *scop.Statement) presburger.Set {
		where := st.All().Where
		for _, c := range blocks {
			where = t.e.Where(where, presburger.Constraint{Expr: m.at(st, c.Expr)})
		}
		if slices.Contains(m.main, st) {
			where = t.e.Subtract(where, t.e.Where(st.All().Where, m.early(st, b, ends)...))
		}
		if t.e.IsEmpty(t.e.Intersect(where, st.Domain)) {
			return presburger.EmptySet(where.Tuple())
		}
		return where
	}, body)
}

// inTurn returns the sums of one element, and then its other statements. Unless
// around is nil, it makes the code for each statement from that for one element.
func (m *table) inTurn(around func(*scop.Statement, ...*scop.Tree) []*scop.Tree) *scop.Tree {
	var sums, others []*scop.Tree
	for _, st := range m.all {
		list, body := &others, []*scop.Tree(nil)
		if _, ok := m.term.value[st]; ok {
			list, body = &sums, []*scop.Tree{loops([]axis{m.term})}
		}
		if around != nil {
			body = around(st, body...)
		}
		*list = append(*list, filter([]*scop.Statement{st}, nil, body...))
	}
	return sequence(append(sums, others...)...)
}
