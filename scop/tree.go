package scop

import (
	"github.com/polyloop/polyloop/affine"
	"github.com/polyloop/polyloop/presburger"
)

// A NodeKind says how a node of a schedule tree orders the instances that
// reach it.
type NodeKind int

// The kinds of node (Grosser, Verdoolaege and Cohen, 2015).
const (
	// DomainNode is the root. It introduces the instances.
	DomainNode NodeKind = iota
	// BandNode orders instances lexicographically by its members.
	BandNode
	// SequenceNode runs its children, which are filters, one after another.
	SequenceNode
	// FilterNode lets some instances through.
	FilterNode
	// MarkNode labels its subtree and orders nothing.
	MarkNode
)

// A Tree is a node of a schedule tree. A node other than a sequence has one
// child, or none if it is a leaf.
type Tree struct {
	Kind     NodeKind
	Children []*Tree
	// Instances are those of a domain or a filter.
	Instances []Instances
	// Members are the loops of a band. Permutable ones can be reordered and tiled.
	Members    []Member
	Permutable bool
	// Mark is the label of a mark.
	Mark Mark
}

// A Mark asks something of the code for a subtree. One that was read from a file
// may have any label, and only these have a meaning.
type Mark string

const (
	// TileMark stands between a band of tiles and the band of their points. Tiles
	// that no bound cuts get code of their own.
	TileMark Mark = "tile"
	// UnrollMark unrolls the short loops with a constant trip count.
	UnrollMark Mark = "unroll"
	// VectorMark stands above a coincident member whose loop has at most 256 iterations, which
	// run as the lanes of vectors. Those that a bound cuts off are masked. Loops and guards within
	// it must be the same in each lane, or it stays a loop. Sums within it stay in registers.
	VectorMark Mark = "vector"
	// PackMark copies operands that an innermost loop reads in each of its runs
	// into a contiguous panel.
	PackMark Mark = "pack"
	// ReassociateMark lets floating-point sums and products change their order.
	ReassociateMark Mark = "reassociate"
	// SplitMark stands above an outermost band whose first member carries only updates of
	// scalars with [Access.AnyOrder]. It may run on threads that each have a part of those.
	SplitMark Mark = "split"
)

// Instances are the points of a statement's domain that lie in Where.
type Instances struct {
	Statement *Statement
	Where     presburger.Set
}

// All returns every instance of s.
func (s *Statement) All() Instances {
	return Instances{s, presburger.NewSet(s.Domain.Tuple())}
}

// A Member is one loop of a band.
type Member struct {
	// Value gives the iteration in which an instance runs.
	Value map[*Statement]affine.Func
	// Coincident is true if dependent instances that the nodes above the band
	// leave unordered share an iteration.
	Coincident bool
}

// SourceOrder returns the schedule tree of statements that are listed in
// program order: a band for each loop, and a sequence for each body of several
// parts.
func SourceOrder(statements []*Statement) *Tree {
	return &Tree{Kind: DomainNode, Instances: all(statements), Children: body(statements, 0)}
}

func all(statements []*Statement) []Instances {
	instances := make([]Instances, len(statements))
	for i, s := range statements {
		instances[i] = s.All()
	}
	return instances
}

// body orders statements that share their outermost depth loops.
func body(statements []*Statement, depth int) []*Tree {
	var parts []*Tree
	for len(statements) > 0 {
		n := 1
		for n < len(statements) && statements[0].CommonDepth(statements[n]) > depth {
			n++
		}
		part := &Tree{Kind: FilterNode, Instances: all(statements[:n])}
		if len(statements[0].Loops) > depth {
			part.Children = []*Tree{band(statements[:n], depth)}
		}
		parts, statements = append(parts, part), statements[n:]
	}
	switch len(parts) {
	case 0:
		return nil
	case 1:
		return parts[0].Children
	}
	return []*Tree{{Kind: SequenceNode, Children: parts}}
}

func band(statements []*Statement, depth int) *Tree {
	counter := presburger.Var(depth)
	if statements[0].Loops[depth].Down {
		counter = counter.Neg()
	}
	member := Member{Value: make(map[*Statement]affine.Func, len(statements))}
	for _, s := range statements {
		member.Value[s] = affine.Of(counter)
	}
	return &Tree{Kind: BandNode, Members: []Member{member}, Children: body(statements, depth+1)}
}
