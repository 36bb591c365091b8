package tune

import (
	"cmp"
	"slices"

	"github.com/polyloop/polyloop/affine"
	"github.com/polyloop/polyloop/polyhedral/schedule"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// On a ring or a torus the first row needs the last, so no skew makes the sweeps tile in time.
// Folded in the middle, each row lies beside all its neighbours again (Bondhugula et al.,
// "Tiling and optimizing time-iterated computations on periodic domains", 2014):
//
//	for (t...)                       for each strip of t, and each tile of min(i, n-1 - i) + t
//	  for (i = 0; i < n; i++)          for each t of the strip
//	    S(t, i);                         the rows of the tile in the first half, then those in the second

// usualRow is the number of elements that a row of unknown length is taken to have.
const usualRow = 1024

// A ring is a loop of time around sweeps whose outermost subscripts wrap.
type ring struct {
	time       *scop.Tree
	statements []*scop.Statement
	// sweeps are filters, each around one loop at the given depth.
	sweeps []*scop.Tree
	depth  int
	// first and last are the ends of the loop that wraps.
	first, last presburger.Expr
	// reach is the distance of the furthest neighbour.
	reach int64
}

// foldRings returns the source's order with tiles in time for its periodic stencils, if it has any.
func (t *tuner) foldRings(s *scop.Scop, _ *schedule.Plan) []order {
	if t.TileSize == 1 || t.Parallel { // the tiles run one after another
		return nil
	}
	folded := order{tree: s.Schedule}
	var visit func(node *scop.Tree, statements []*scop.Statement, depth int)
	visit = func(node *scop.Tree, statements []*scop.Statement, depth int) {
		switch node.Kind {
		case scop.FilterNode:
			statements = statementsOf(node)
		case scop.BandNode:
			if r := t.ringAt(node, statements, depth+1); r != nil {
				tree, gain := t.fold(r)
				folded = order{replaced(folded.tree, node, tree), append(folded.gains, gain)}
				return
			}
			depth++
		}
		for _, child := range node.Children {
			visit(child, statements, depth)
		}
	}
	if visit(s.Schedule, s.Statements, 0); len(folded.gains) == 0 {
		return nil
	}
	return []order{folded}
}

// ringAt returns the ring whose time is the given loop, with its sweeps at a depth, or nil.
func (t *tuner) ringAt(time *scop.Tree, statements []*scop.Statement, depth int) *ring {
	if slices.ContainsFunc(statements, func(st *scop.Statement) bool { return len(st.Loops) <= depth }) || t.writesApart(statements, depth-1) {
		return nil
	}
	r := &ring{time: time, statements: statements, depth: depth, sweeps: time.Children[0].Children}
	if time.Children[0].Kind == scop.BandNode {
		r.sweeps = []*scop.Tree{filter(statements, nil, time.Children[0])}
	}
	var wrapping *scop.Statement
	for _, st := range statements {
		for _, a := range st.Accesses {
			offset, wraps := t.offsetAlong(a, depth)
			if r.reach = max(r.reach, offset); wraps && isWritten(a.Array, statements) {
				wrapping = st
			}
		}
	}
	if wrapping == nil || r.reach == 0 || r.reach > widestEdge || !t.findEnds(r, wrapping) {
		return nil
	}
	return r
}

func isWritten(array *scop.Array, statements []*scop.Statement) bool {
	return slices.ContainsFunc(statements, func(st *scop.Statement) bool {
		return slices.ContainsFunc(st.Accesses, func(a *scop.Access) bool { return a.Array == array && a.Writes() })
	})
}

// offsetAlong returns how far from the counter at a depth a subscript of a lies, and whether it wraps there.
func (t *tuner) offsetAlong(a *scop.Access, depth int) (offset int64, wraps bool) {
	if !a.Exact || a.Array.Scalar() {
		return 0, false
	}
	pieces, _ := t.e.Minima(a.Relation)
	for _, p := range pieces {
		for i, x := range p.Values {
			if !x.Uses(depth) {
				continue
			}
			if k, small := x.Constant().Abs().Int64(); small {
				offset = max(offset, k)
			}
			// A clamped subscript stays near the counter. One that wraps jumps to the other end.
			wraps = wraps || slices.ContainsFunc(pieces, func(q presburger.Piece) bool {
				return t.jumps(q.Domain, q.Values[i].Sub(x)) || t.jumps(q.Domain, x.Sub(q.Values[i]))
			})
		}
	}
	return offset, wraps
}

// jumps reports whether gap can be wider in s than any edge.
func (t *tuner) jumps(s presburger.Set, gap presburger.Expr) bool {
	return !t.e.IsEmpty(t.e.Where(s, presburger.GT(gap, presburger.Const(2*widestEdge))))
}

// findEnds sets the ends of r from the bounds of st. It fails if they depend on other loops.
func (t *tuner) findEnds(r *ring, st *scop.Statement) bool {
	counter, found := presburger.Var(r.depth), map[int]bool{}
	for _, c := range slices.Concat(t.e.Conjuncts(t.e.Hull(st.Domain))...) {
		for sign, end := range []*presburger.Expr{&r.first, &r.last} {
			x := counter.Sub(c.Expr.Scale(presburger.NewInt(int64(1 - 2*sign))))
			if !slices.ContainsFunc(x.Terms(), func(term presburger.Term) bool { return term.Param == "" }) {
				*end, found[sign] = x, true
			}
		}
	}
	return len(found) == 2
}

// fold returns the tiles of a ring. Each sweep runs its reach behind the one before.
func (t *tuner) fold(r *ring) (*scop.Tree, Gain) {
	counter, skew := presburger.Var(r.depth), r.reach*int64(len(r.sweeps))
	deepest := deepestOf(r.statements)
	steps, rows := t.foldedExtents(r, len(deepest.Loops)-r.depth, skew)
	middle := presburger.LE(counter.Sub(r.first), r.last.Sub(counter))
	halves := []presburger.Constraint{middle, presburger.LT(middle.Expr, presburger.Expr{})}
	distances := []presburger.Expr{counter.Sub(r.first), r.last.Sub(counter)}

	strips, tiles := map[*scop.Statement]affine.Func{}, map[*scop.Statement]affine.Func{}
	p := &peeling{tuner: t}
	var parts []*scop.Tree
	for k, sweep := range r.sweeps {
		statements := statementsOf(sweep)
		for _, st := range statements {
			time, _ := r.time.Members[0].Value[st].Expr()
			var pieces []affine.Piece
			for h, half := range halves {
				place := distances[h].Add(time.Scale(presburger.NewInt(skew))).Plus(int64(k) * r.reach)
				pieces = append(pieces, affine.Piece{Where: presburger.NewSet(st.Domain.Tuple(), half), Value: place.FloorDiv(presburger.NewInt(rows))})
			}
			strips[st], tiles[st] = affine.Of(time.FloorDiv(presburger.NewInt(steps))), affine.Piecewise(pieces...)
		}
		body := p.peel(sweep.Children[0], statements, r.depth)
		for _, half := range halves {
			parts = append(parts, filter(statements, func(st *scop.Statement) presburger.Set { return presburger.NewSet(st.Domain.Tuple(), half) }, body))
		}
	}
	members := []scop.Member{{Value: strips}, {Value: tiles}, r.time.Members[0]}
	gain := Gain{Statement: deepest, Changes: []Change{{Kind: FoldedTimeTiles, Loop: counter}}}
	return &scop.Tree{Kind: scop.BandNode, Members: members, Children: []*scop.Tree{sequence(parts...)}}, gain
}

// foldedExtents returns the steps and the rows of a tile. What its steps share, at both ends
// of the ring, fills half of a cache: the first level for a line, and otherwise the second.
func (t *tuner) foldedExtents(r *ring, dimensions int, skew int64) (steps, rows int64) {
	const ends = 2
	bytes := ends * (&nest{main: r.statements}).pointBytes()
	if dimensions == 1 {
		rows = t.Machine.Caches[0].Bytes / 2 / bytes
		return cmp.Or(t.TileSize, max(2, rows/(8*skew))), cmp.Or(t.TileSize, rows)
	}
	held := t.Machine.Caches[1].Bytes / 2 / (bytes * usualRow)
	return cmp.Or(t.TileSize, max(2, held/skew-1)), cmp.Or(t.TileSize, 1)
}
