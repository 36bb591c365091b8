package schedule

import (
	"slices"

	"gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/iterator"
	"gonum.org/v1/gonum/graph/simple"
	"gonum.org/v1/gonum/graph/topo"
)

// A digraph is gonum's directed graph over ordered slices, so that no result
// depends on the order of a map. Entry i lists the successors of node i.
type digraph [][]int

func nodesOf(ids []int) graph.Nodes {
	nodes := make([]graph.Node, len(ids))
	for i, id := range ids {
		nodes[i] = simple.Node(id)
	}
	return iterator.NewOrderedNodes(nodes)
}

func (g digraph) where(keep func(int) bool) graph.Nodes {
	var ids []int
	for id := range g {
		if keep(id) {
			ids = append(ids, id)
		}
	}
	return nodesOf(ids)
}

func (g digraph) Node(id int64) graph.Node      { return simple.Node(id) }
func (g digraph) Nodes() graph.Nodes            { return g.where(func(int) bool { return true }) }
func (g digraph) From(id int64) graph.Nodes     { return nodesOf(g[id]) }
func (g digraph) HasEdgeFromTo(u, v int64) bool { return slices.Contains(g[u], int(v)) }
func (g digraph) HasEdgeBetween(u, v int64) bool {
	return g.HasEdgeFromTo(u, v) || g.HasEdgeFromTo(v, u)
}

func (g digraph) To(id int64) graph.Nodes {
	return g.where(func(u int) bool { return g.HasEdgeFromTo(int64(u), id) })
}

func (g digraph) Edge(u, v int64) graph.Edge {
	if !g.HasEdgeFromTo(u, v) {
		return nil
	}
	return simple.Edge{F: simple.Node(u), T: simple.Node(v)}
}

func (g digraph) link(u, v int) {
	if u != v && !slices.Contains(g[u], v) {
		g[u] = append(g[u], v)
	}
}

// components returns the strongly connected components in an order that the edges
// allow, and that is the program's where they leave a choice.
func components(nodes []*node, edges []*edge) [][]*node {
	edges = slices.DeleteFunc(slices.Clone(edges), func(d *edge) bool { return d.commutes })
	place := make(map[*node]int, len(nodes))
	for i, n := range nodes {
		place[n] = i
	}
	g := make(digraph, len(nodes))
	for _, e := range edges {
		g.link(place[e.from], place[e.to])
	}
	var parts [][]*node
	for _, component := range topo.TarjanSCC(g) {
		var part []*node
		for _, member := range component {
			part = append(part, nodes[member.ID()])
		}
		slices.SortFunc(part, byProgramOrder)
		parts = append(parts, part)
	}
	slices.SortFunc(parts, func(a, b []*node) int { return byProgramOrder(a[0], b[0]) })
	for i, part := range parts {
		for _, n := range part {
			place[n] = i
		}
	}
	condensed := make(digraph, len(parts))
	for _, e := range edges {
		condensed.link(place[e.from], place[e.to])
	}
	order, _ := topo.SortStabilized(condensed, nil) // components form no cycle
	sorted := make([][]*node, len(order))
	for i, n := range order {
		sorted[i] = parts[n.ID()]
	}
	return sorted
}

func byProgramOrder(a, b *node) int { return a.index - b.index }
