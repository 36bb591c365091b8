package scop

import (
	"slices"

	"github.com/polyloop/polyloop/affine"
	"github.com/polyloop/polyloop/presburger"
)

// A path is the start of the dates of some instances of one statement.
type path struct {
	Instances
	date []presburger.Expr
}

// Dates flattens the tree: it maps each instance to a tuple, and instances run
// in the lexicographic order of their tuples, which all have one length. The
// relations need not repeat the statements' domains.
func (t *Tree) Dates(e *presburger.Engine) map[*Statement]presburger.Map {
	roots := make([]path, len(t.Instances))
	for i, in := range t.Instances {
		roots[i] = path{Instances: in}
	}
	leaves := t.below(e, roots, nil)
	length := 0
	for _, p := range leaves {
		length = max(length, len(p.date))
	}
	out := presburger.Tuple{Dims: make([]string, length)}
	dates := make(map[*Statement]presburger.Map, len(roots))
	for _, p := range roots {
		dates[p.Statement] = presburger.EmptyMap(p.Statement.Domain.Tuple(), out)
	}
	for _, p := range leaves {
		padded := append(slices.Clip(p.date), make([]presburger.Expr, length-len(p.date))...)
		m := presburger.Graph(p.Statement.Domain.Tuple(), out, padded...)
		if !p.Where.IsObviouslyUniverse() {
			m = e.IntersectDomain(m, p.Where)
		}
		dates[p.Statement] = dates[p.Statement].Union(m)
	}
	return dates
}

// below appends to leaves the paths as they end under t.
func (t *Tree) below(e *presburger.Engine, paths, leaves []path) []path {
	if len(t.Children) == 0 {
		return append(leaves, paths...)
	}
	for position, child := range t.Children {
		inner := child.enter(e, paths)
		if t.Kind == SequenceNode {
			for i := range inner {
				inner[i].date = append(slices.Clip(inner[i].date), presburger.Const(int64(position)))
			}
		}
		leaves = child.below(e, inner, leaves)
	}
	return leaves
}

// enter applies the node's own filter or members to a copy of paths.
func (t *Tree) enter(e *presburger.Engine, paths []path) []path {
	if t.Kind == FilterNode {
		var kept []path
		for _, in := range t.Instances {
			for _, p := range paths {
				if p.Statement == in.Statement {
					p.Where = affine.Both(e, p.Where, in.Where)
					kept = append(kept, p)
				}
			}
		}
		return kept
	}
	paths = slices.Clone(paths)
	for _, m := range t.Members {
		var longer []path
		for _, p := range paths {
			for _, piece := range m.Value[p.Statement].Pieces(p.Where.Tuple()) {
				where := affine.Both(e, p.Where, piece.Where.WithTuple(p.Where.Tuple()))
				longer = append(longer, path{Instances{p.Statement, where}, append(slices.Clip(p.date), piece.Value)})
			}
		}
		paths = longer
	}
	return paths
}
