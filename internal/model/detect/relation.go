package detect

import (
	"slices"

	"github.com/polyloop/polyloop/affine"
	"github.com/polyloop/polyloop/internal/program/convert"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// accessOf relates the instances of s to the elements that ref touches.
func accessOf(c *candidate, s *scop.Statement, ref *reference) *scop.Access {
	access := &scop.Access{
		Kind: ref.kind, Array: ref.array, At: positionOf(ref.instr), Exact: ref.doubt.Kind == scop.NoDoubt, Doubt: ref.doubt,
	}
	in, out, depth := s.Domain.Tuple(), ref.array.Tuple(), len(s.Loops)
	if values, ok := singlePieces(ref.subscripts); ok && access.Exact {
		access.Subscripts = values
		if ref.where.IsObviouslyUniverse() && !ref.draft.conditional[ref.instr.Block] {
			access.Relation = presburger.Graph(in, out, values...)
			return access
		}
	}
	domain := ref.domain
	if access.Exact && !ref.draft.conditional[ref.instr.Block] {
		domain = ref.where
	}
	graph := graphOf(c, ref, domain)
	finish := func(graph presburger.Set) presburger.Map {
		m := c.e.ProjectOut(graph, depth, len(c.v.Space().Dims)-depth).AsMap(in, out)
		return c.e.GistDomain(c.e.CoalesceMap(m), s.Domain)
	}
	access.Relation = finish(c.v.Data.ProjectOut(graph))
	graph, data := c.v.Data.WithFacts(graph)
	if slices.ContainsFunc(data, func(d *convert.Datum) bool { return d.Depth < depth }) {
		access.Indirect = &scop.Indirect{Relation: finish(graph)}
		for _, d := range data {
			access.Indirect.Values = append(access.Indirect.Values, scop.DataValue{Name: d.Name, Depth: d.Depth})
		}
	}
	return access
}

func singlePieces(funcs []affine.Func) ([]presburger.Expr, bool) {
	values := make([]presburger.Expr, len(funcs))
	for i, f := range funcs {
		var ok bool
		if values[i], ok = f.Expr(); !ok {
			return nil, false
		}
	}
	return values, true
}

// graphOf returns the instances of domain with ref's subscripts as further dimensions.
func graphOf(c *candidate, ref *reference, domain presburger.Set) presburger.Set {
	space := c.v.Space()
	n := len(space.Dims)
	whole := presburger.Tuple{Dims: make([]string, n+len(ref.array.Sizes)+1)}
	identity := make([]presburger.Expr, n)
	for i := range identity {
		identity[i] = presburger.Var(i)
	}
	graph := c.e.Preimage(domain, whole, identity)
	known := ref.subscripts
	if ref.anywhere {
		known = ref.row // not even within the rows of a shape, which may be empty where it runs
	}
	for i, f := range known {
		pieces := presburger.EmptySet(whole)
		for _, p := range f.Pieces(space) {
			pieces = pieces.Union(c.e.Where(c.e.Preimage(p.Where, whole, identity), presburger.EQ(presburger.Var(n+i), p.Value)))
		}
		graph = c.both(graph, pieces)
	}
	return graph
}

// repeats reports whether ref touches only what the earlier read did.
func repeats(c *candidate, ref, earlier *reference) bool {
	if ref.array != earlier.array || !earlier.access.Exact || ref.why != nil || ref.bytes != earlier.bytes ||
		ref.anywhere || !ref.where.IsObviouslyUniverse() || !earlier.where.IsObviouslyUniverse() {
		return false
	}
	a := c.algebra(ref)
	for i, f := range ref.subscripts {
		if d := a.Sub(f, earlier.subscripts[i]); !d.IsZero() && (d.NumPieces() == 1 || !a.Equal(d, affine.Func{})) {
			return false
		}
	}
	return !earlier.draft.conditional[earlier.instr.Block] || c.g.Dom.Dominates(earlier.instr.Block, ref.instr.Block)
}
