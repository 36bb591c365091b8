package schedule

import (
	"slices"

	"github.com/polyloop/polyloop/internal/math/coords"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// A node is a statement, with the linear parts of the loops that it has so far.
type node struct {
	*scop.Statement
	index, depth int
	rows         [][]int64
}

// free returns the number of loops that the statement still needs.
func (n *node) free() int { return len(nullSpace(n.rows, n.depth)) }

// An edge is a convex part of a dependence that the loops so far do not order.
type edge struct {
	from, to    *node
	constraints []presburger.Constraint
	generators  *cone
	// commutes says that it asks for no order, but that no member which carries it is coincident.
	commutes bool
}

func (d *edge) pairs(e *presburger.Engine, more ...presburger.Constraint) presburger.Set {
	return e.Where(presburger.NewSet(coords.Anonymous(d.from.depth+d.to.depth)), slices.Concat(d.constraints, more)...)
}

type scheduler struct {
	*expansion
	Options
	nodes []*node
	edges []*edge
	// inTile says that the loops being placed include one that is already tiled.
	inTile bool
	// bands describe the bands, and obstacles the statements that got none.
	bands, obstacles []Note
}

func newScheduler(x *expansion, options Options) *scheduler {
	c := &scheduler{expansion: x, Options: options}
	nodes := map[*scop.Statement]*node{}
	for i, st := range x.s.Statements {
		nodes[st] = &node{Statement: st, index: i, depth: depthOf(st)}
		c.nodes = append(c.nodes, nodes[st])
	}
	for i, dep := range slices.Concat(x.edges, x.commuting) {
		for _, constraints := range x.e.Conjuncts(dep.Relation.AsSet()) {
			if d := (&edge{from: nodes[x.statements[dep.Source]], to: nodes[x.statements[dep.Target]], constraints: constraints, commutes: i >= len(x.edges)}); x.possible(d.pairs(c.e)) {
				c.edges = append(c.edges, d)
			}
		}
	}
	return c
}

func (c *scheduler) cone(d *edge) *cone {
	if d.generators == nil {
		d.generators = coneOf(c.e, d.constraints, d.from.depth+d.to.depth)
	}
	c.e.Spend(int64(16 * (len(d.generators.lines) + len(d.generators.rays)))) // the caller makes a constraint of each
	return d.generators
}

func (c *scheduler) among(nodes []*node, edges []*edge) []*edge {
	c.e.Spend(int64(len(edges)) * int64(2+len(nodes)/8))
	return slices.DeleteFunc(slices.Clone(edges), func(d *edge) bool { return !slices.Contains(nodes, d.from) || !slices.Contains(nodes, d.to) })
}

// tree returns the schedule of all nodes.
func (c *scheduler) tree() *scop.Tree {
	return &scop.Tree{Kind: scop.DomainNode, Instances: c.s.Schedule.Instances, Children: c.order(c.nodes, c.edges)}
}

// order returns the subtree, if any, that runs the nodes in an order that keeps the edges.
func (c *scheduler) order(nodes []*node, edges []*edge) []*scop.Tree {
	var groups []*band
	for _, part := range components(nodes, edges) {
		b := c.deepestBand(part, c.among(part, edges))
		if n := len(groups); n > 0 {
			if fused := c.fuse(groups[n-1], b, edges); fused != nil {
				groups[n-1] = fused
				continue
			}
		}
		groups = append(groups, b)
	}
	if len(groups) == 1 {
		return c.place(groups[0])
	}
	sequence := &scop.Tree{Kind: scop.SequenceNode}
	for _, b := range groups {
		filter := &scop.Tree{Kind: scop.FilterNode, Children: c.place(b)}
		for _, n := range b.nodes {
			filter.Instances = append(filter.Instances, n.All())
		}
		sequence.Children = append(sequence.Children, filter)
	}
	return []*scop.Tree{sequence}
}

// fuse returns one band for two groups, if they share data and it keeps their
// depth, their parallel loops and short distances. Otherwise it returns nil.
func (c *scheduler) fuse(a, b *band, edges []*edge) *band {
	const mostFused = 10 // the integer program grows with each statement
	nodes := slices.SortedFunc(slices.Values(slices.Concat(a.nodes, b.nodes)), byProgramOrder)
	if len(a.members) == 0 || len(b.members) == 0 || len(nodes) > mostFused || mostFree(a.nodes) != mostFree(b.nodes) || !shareData(a.nodes, b.nodes) {
		return nil
	}
	fused := c.deepestBand(nodes, c.among(nodes, edges))
	keep := len(fused.members) >= max(len(a.members), len(b.members)) &&
		fused.count(isCoincident) >= min(a.count(isCoincident), b.count(isCoincident)) &&
		(fused.count(isCoincident) > 0 || a.count(isCoincident)+b.count(isCoincident) == 0) &&
		fused.count(isFar) <= max(a.count(isFar), b.count(isFar))
	c.Log.Debug().Str("first", names(a.nodes)).Str("second", names(b.nodes)).Bool("fused", keep).Msg("tried fusion")
	if !keep {
		return nil
	}
	return fused
}

func mostFree(nodes []*node) int {
	most := 0
	for _, n := range nodes {
		most = max(most, n.free())
	}
	return most
}

func shareData(a, b []*node) bool {
	used := map[*scop.Array]bool{}
	for _, n := range a {
		for _, access := range n.Accesses {
			used[access.Array] = true
		}
	}
	return slices.ContainsFunc(b, func(n *node) bool {
		return slices.ContainsFunc(n.Accesses, func(access *scop.Access) bool { return used[access.Array] })
	})
}

// place returns the subtree for a band and all that lies within it.
func (c *scheduler) place(b *band) []*scop.Tree {
	if len(b.members) == 0 {
		return c.keep(b.nodes)
	}
	reuse := c.arrange(b)
	var left []*edge
	for _, d := range b.edges {
		if rest := c.level(d, b.members); rest != nil {
			left = append(left, rest)
		}
	}
	sunk := c.sink(b, left)
	top, points := c.tile(b, reuse && !c.inTile, sunk)
	for _, n := range b.nodes {
		n.rows = b.rowsOf(n, sunk)
	}
	defer func(was bool) { c.inTile = was }(c.inTile)
	c.inTile = c.inTile || top != points && sunk >= 0
	points.Children = c.order(b.nodes, left)
	return []*scop.Tree{top}
}

// level returns the part of an edge that the members leave unordered, or nil.
func (c *scheduler) level(d *edge, members []*member) *edge {
	var equal []presburger.Constraint
	for _, m := range members {
		if !m.coincident {
			equal = append(equal, presburger.Constraint{Expr: m.distance(d), Equality: true})
		}
	}
	if len(equal) == 0 {
		return d
	}
	if !c.possible(d.pairs(c.e, equal...)) {
		return nil
	}
	return &edge{from: d.from, to: d.to, constraints: slices.Concat(d.constraints, equal), commutes: d.commutes}
}

// keep returns the original order of the nodes, which keeps every dependence.
func (c *scheduler) keep(nodes []*node) []*scop.Tree {
	if len(nodes) == 1 && nodes[0].free() == 0 {
		return nil
	}
	if mostFree(nodes) > 0 {
		c.obstacles = append(c.obstacles, NoBand{statementsOf(nodes)})
	}
	same := make(map[*scop.Statement]*scop.Statement, len(nodes))
	for _, n := range nodes {
		same[n.Statement] = n.Statement
	}
	return carry(c.s.Schedule, same).Children
}
