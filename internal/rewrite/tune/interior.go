package tune

import (
	"slices"

	"github.com/polyloop/polyloop/internal/math/coords"
	"github.com/polyloop/polyloop/polyhedral/schedule"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// A filter clamps, mirrors, wraps or skips the taps that leave its image. That happens only
// near the edges, so the interior gets a loop of its own, without tests and with its taps unrolled:
//
//	for (x = 0; x < w; x++)                  for (x = 0; x < 1; x++) as before;
//	  for (d = -1; d <= 1; d++)              for (; x < w - 1; x++) { b[x] += a[x-1]; b[x] += a[x]; b[x] += a[x+1]; }
//	    b[x] += a[clamp(x + d, 0, w - 1)];   for (; x < w; x++) as before;
//
// The order is that of the source, so scalars stay in their registers.

const (
	widestEdge = 12  // iterations at each end of a loop; a multiple of the usual strides
	mostTaps   = 128 // copies of a statement that unrolling may make
)

// A peeling rebuilds parts of the source's tree with the edges of their loops apart.
type peeling struct {
	*tuner
	// inLanes runs strips of the interior as vectors around the loops of taps, which may then have
	// any length. Otherwise the taps are unrolled, and the vectors are left to LLVM.
	inLanes bool
	gains   []Gain
}

// peelEdges returns the source's order with edges apart, if it has any.
func (t *tuner) peelEdges(s *scop.Scop, _ *schedule.Plan) (orders []order) {
	for _, inLanes := range []bool{false, true} {
		p := &peeling{tuner: t, inLanes: inLanes}
		if tree := p.peel(s.Schedule, s.Statements, 0); len(p.gains) > 0 {
			orders = append(orders, order{tree, p.gains})
		}
	}
	return orders
}

// peel returns a subtree of the source, which has depth loops around it.
func (p *peeling) peel(node *scop.Tree, statements []*scop.Statement, depth int) *scop.Tree {
	peeled := *node
	switch node.Kind {
	case scop.FilterNode:
		statements = statementsOf(node)
	case scop.BandNode:
		pixels := p.runsOverPixels(statements, depth)
		peeled.Members = slices.Clone(node.Members)
		peeled.Members[0].Coincident = (pixels || p.Parallel) && p.looksParallel(statements, depth)
		if pixels {
			return p.split(node, &peeled, statements, depth)
		}
		depth++
	}
	peeled.Children = nil
	for _, child := range node.Children {
		peeled.Children = append(peeled.Children, p.peel(child, statements, depth))
	}
	return &peeled
}

// runsOverPixels reports whether the loop at a depth has only taps within it.
func (p *peeling) runsOverPixels(statements []*scop.Statement, depth int) bool {
	if !p.inLanes {
		return !slices.ContainsFunc(statements, func(st *scop.Statement) bool { return !p.unrolls(st, depth) })
	}
	return len(deepestOf(statements).Loops) > depth+1 && p.looksParallel(statements, depth) && !p.someWrite(statements, func(_ *scop.Statement, a *scop.Access) bool {
		return !a.Array.Scalar() && slices.ContainsFunc(p.element(a), func(x presburger.Expr) bool { return coords.UsesFrom(x, depth+1) })
	})
}

func deepestOf(statements []*scop.Statement) *scop.Statement {
	return slices.MaxFunc(statements, func(a, b *scop.Statement) int { return len(a.Loops) - len(b.Loops) })
}

// unrolls reports whether the loops of st within the one at a depth are short enough to unroll.
func (t *tuner) unrolls(st *scop.Statement, depth int) bool {
	copies := int64(1)
	for _, tap := range counters(st)[depth+1:] {
		b, _ := t.e.Bounds(st.Domain, tap)
		span, small := b.Max.Sub(b.Min).Int64()
		if copies *= span + 1; !b.HasMin || !b.HasMax || !small || span > 2*widestEdge || copies > mostTaps {
			return false
		}
	}
	return true
}

func (t *tuner) someWrite(statements []*scop.Statement, test func(*scop.Statement, *scop.Access) bool) bool {
	return (&nest{main: statements}).some(func(st *scop.Statement, a *scop.Access) bool { return a.Writes() && test(st, a) })
}

// writesApart reports whether all that the statements write moves on with the loop at a depth.
func (t *tuner) writesApart(statements []*scop.Statement, depth int) bool {
	return !t.someWrite(statements, func(_ *scop.Statement, a *scop.Access) bool {
		return !slices.ContainsFunc(t.element(a), func(x presburger.Expr) bool {
			_, periodic := periodOf(x, depth)
			return x.Uses(depth) && !periodic
		})
	})
}

// looksParallel guesses whether the loop at a depth is parallel: it writes apart, and reads
// no other element with the subscripts that it moves. The search checks the claim.
func (t *tuner) looksParallel(statements []*scop.Statement, depth int) bool {
	return t.writesApart(statements, depth) && !t.someWrite(statements, func(_ *scop.Statement, write *scop.Access) bool {
		return (&nest{main: statements}).some(func(_ *scop.Statement, a *scop.Access) bool {
			return a.Array == write.Array && !a.Array.Scalar() && (a.Subscripts == nil || !slices.ContainsFunc(write.Subscripts, func(x presburger.Expr) bool {
				return x.Uses(depth) && slices.ContainsFunc(a.Subscripts, x.Equal)
			})) && a != write && !t.inAnotherRow(a, write, depth)
		})
	})
}

// inAnotherRow reports whether two accesses differ in a subscript that no loop from a depth on moves, as two levels of time do.
func (t *tuner) inAnotherRow(a, b *scop.Access, depth int) bool {
	xs, ys := t.element(a), t.element(b)
	for i := range min(len(xs), len(ys)) {
		if !coords.UsesFrom(xs[i], depth) && !coords.UsesFrom(ys[i], depth) && !xs[i].Equal(ys[i]) {
			return true
		}
	}
	return false
}

// split returns the parts of a loop in their order. The interior runs as claimed, which is the loop with its claim.
func (p *peeling) split(loop, claimed *scop.Tree, statements []*scop.Statement, depth int) *scop.Tree {
	space := coords.Anonymous(depth + 1)
	rows, begun, going := presburger.NewSet(space), presburger.NewSet(space), presburger.NewSet(space)
	for _, st := range statements {
		for _, x := range p.interior(st, depth, p.inLanes) {
			switch c, sign := (presburger.Constraint{Expr: x}), x.Coefficient(depth).Sign(); {
			case sign == 0:
				rows = p.e.Where(rows, c)
			case sign < 0 == st.Loops[depth].Down:
				begun = p.e.Where(begun, c)
			default:
				going = p.e.Where(going, c)
			}
		}
	}
	if !begun.Uses(depth) && !going.Uses(depth) {
		return claimed
	}
	rows, begun, going = p.e.Simplify(rows), p.e.Simplify(begun), p.e.Simplify(going)
	part := func(s presburger.Set, body *scop.Tree) *scop.Tree {
		return filter(statements, func(st *scop.Statement) presburger.Set {
			return p.e.Preimage(s, st.Domain.Tuple(), counters(st)[:depth+1])
		}, body)
	}
	p.gains = append(p.gains, Gain{Statement: deepestOf(statements), Changes: []Change{{Kind: EdgesApart, Loop: presburger.Var(depth)}}})
	// A filter for each convex piece lets loop generation test it outside the loop.
	var parts []*scop.Tree
	for _, edge := range p.e.Disjoint(p.e.Complement(rows)) {
		parts = append(parts, part(edge, loop))
	}
	started := p.e.Intersect(rows, begun)
	return sequence(append(parts,
		part(p.e.Subtract(rows, begun), loop),
		part(p.e.Intersect(started, going), p.inside(claimed, statements)),
		part(p.e.Subtract(started, going), loop))...)
}

// inside returns the code for the interior of a loop.
func (p *peeling) inside(loop *scop.Tree, statements []*scop.Statement) *scop.Tree {
	if p.inLanes {
		v := axis{value: map[*scop.Statement]presburger.Expr{}, parallel: true}
		for _, st := range statements {
			v.value[st], _ = loop.Members[0].Value[st].Expr()
		}
		// Each vector has a chain of sums of its own, which hides the latency of the others.
		lanes := min(mostLanes, p.Machine.InFlight()/2*max(1, p.Machine.VectorBytes/(&nest{main: statements}).elementBytes()))
		return loops([]axis{v.strips(lanes).withParallel(false)}, mark(scop.VectorMark, loop))
	}
	unrolled := *loop
	if len(loop.Children) > 0 {
		unrolled.Children = []*scop.Tree{mark(scop.UnrollMark, loop.Children[0])}
	}
	return &unrolled
}
