package report

import (
	"gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/encoding"
	"gonum.org/v1/gonum/graph/encoding/dot"
	"gonum.org/v1/gonum/graph/iterator"
)

// A drawing is a directed multigraph for gonum's encoder. It keeps the order in
// which its parts were added, and allows an arrow from a node to itself.
type drawing struct {
	name       string
	attributes encoding.Attributes
	clusters   []dot.Multigraph
	// nodes is indexed by ID.
	nodes  []graph.Node
	arrows map[[2]int64][]graph.Line
}

type node struct {
	id                       int64
	name                     string
	attributes               []encoding.Attribute
	successors, predecessors []graph.Node
}

type arrow struct {
	id         int64
	from, to   graph.Node
	attributes []encoding.Attribute
}

func (d *drawing) addNode(name string, attributes ...encoding.Attribute) *node {
	n := &node{id: int64(len(d.nodes)), name: name, attributes: attributes}
	d.nodes = append(d.nodes, n)
	return n
}

func (d *drawing) addArrow(from, to *node, attributes []encoding.Attribute) {
	if d.arrows == nil {
		d.arrows = map[[2]int64][]graph.Line{}
	}
	ends := [2]int64{from.id, to.id}
	earlier := d.arrows[ends]
	if len(earlier) == 0 {
		from.successors, to.predecessors = append(from.successors, to), append(to.predecessors, from)
	}
	d.arrows[ends] = append(earlier, arrow{int64(len(earlier)), from, to, attributes})
}

func (d *drawing) DOTID() string               { return d.name }
func (d *drawing) Structure() []dot.Multigraph { return d.clusters }

func (d *drawing) DOTAttributers() (ofGraph, ofNodes, ofEdges encoding.Attributer) {
	return &d.attributes, new(encoding.Attributes), new(encoding.Attributes)
}

func (d *drawing) Node(id int64) graph.Node { return d.nodes[id] }
func (d *drawing) Nodes() graph.Nodes       { return iterator.NewOrderedNodes(d.nodes) }

func (d *drawing) From(id int64) graph.Nodes {
	return iterator.NewOrderedNodes(d.nodes[id].(*node).successors)
}

func (d *drawing) To(id int64) graph.Nodes {
	return iterator.NewOrderedNodes(d.nodes[id].(*node).predecessors)
}

func (d *drawing) HasEdgeFromTo(u, v int64) bool { return len(d.arrows[[2]int64{u, v}]) > 0 }
func (d *drawing) HasEdgeBetween(u, v int64) bool {
	return d.HasEdgeFromTo(u, v) || d.HasEdgeFromTo(v, u)
}

func (d *drawing) Lines(u, v int64) graph.Lines {
	return iterator.NewOrderedLines(d.arrows[[2]int64{u, v}])
}

// Edge makes a drawing a [graph.Directed], by which the encoder knows a digraph.
func (d *drawing) Edge(u, v int64) graph.Edge {
	if !d.HasEdgeFromTo(u, v) {
		return nil
	}
	return d.arrows[[2]int64{u, v}][0].(arrow)
}

func (n *node) ID() int64                        { return n.id }
func (n *node) DOTID() string                    { return n.name }
func (n *node) Attributes() []encoding.Attribute { return n.attributes }

func (a arrow) ID() int64                        { return a.id }
func (a arrow) From() graph.Node                 { return a.from }
func (a arrow) To() graph.Node                   { return a.to }
func (a arrow) ReversedLine() graph.Line         { return arrow{a.id, a.to, a.from, a.attributes} }
func (a arrow) ReversedEdge() graph.Edge         { return arrow{a.id, a.to, a.from, a.attributes} }
func (a arrow) Attributes() []encoding.Attribute { return a.attributes }
