package detect

import (
	"slices"

	"github.com/polyloop/polyloop/internal/program/convert"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// linkIndices sets [scop.Access.Indexed]. In
//
//	for (i = 0; i < n; i++)
//	  for (j = start[i]; j < start[i + 1]; j++) y[j] = 0;
//
// the statement with the loop over j writes the elements d <= j < e of y, where the data
// values d and e are the elements i and i + 1 of start.
func linkIndices(c *candidate, references []*reference) {
	const budget = 2_000_000 // for one access, which is right without the link
	reads, written := map[*ir.Instr][]*reference{}, map[*scop.Array]bool{}
	for _, ref := range references {
		reads[ref.instr], written[ref.array] = append(reads[ref.instr], ref), written[ref.array] || ref.kind != scop.Read
	}
	for _, ref := range references {
		if ref.why != nil && ref.access != nil && !ref.access.Exact && written[ref.array] {
			_ = c.e.Try(budget, func() { ref.access.Indexed = indexed(c, ref, reads) })
		}
	}
}

// indexed returns what ref touches in terms of the elements of index arrays and of quotients, or nil if it uses neither.
func indexed(c *candidate, ref *reference, reads map[*ir.Instr][]*reference) *scop.Indirect {
	depth := ref.draft.depth()
	graph, data := c.v.Data.WithFacts(graphOf(c, ref, c.both(ref.domain, c.v.Passed(ref.instr.Block))))
	result, multiples := &scop.Indirect{}, c.v.Data.Multiples(data, depth)
	for _, m := range multiples {
		q := scop.DataValue{Name: m.Quotient.Name, Depth: m.Quotient.Depth, Multiple: m.Quotient.Name + "_times", Divisor: m.Divisor}
		result.Values = append(result.Values, q, scop.DataValue{Name: q.Multiple, Depth: q.Depth})
		graph = c.e.Where(graph, presburger.EQ(presburger.Param(q.Multiple), m.Value))
	}
	if len(multiples) > 0 {
		var dividends []*convert.Datum
		graph, dividends = c.v.Data.WithFacts(graph)
		data = append(data, slices.DeleteFunc(dividends, func(d *convert.Datum) bool { return slices.Contains(data, d) })...)
		data = slices.DeleteFunc(data, func(d *convert.Datum) bool {
			return slices.ContainsFunc(multiples, func(m convert.Multiple) bool { return m.Quotient == d })
		})
	}
	for _, d := range data {
		v := scop.DataValue{Name: d.Name, Depth: d.Depth}
		if d.Load != nil && c.g.Dom.Dominates(d.Load.Block, ref.instr.Block) {
			v.Element = elementOf(d, depth, reads[d.Load])
		}
		result.Values = append(result.Values, v)
	}
	if len(multiples) == 0 && !slices.ContainsFunc(result.Values, func(v scop.DataValue) bool { return v.Element != nil }) {
		return nil
	}
	relation := ref.access.Relation
	result.Relation = c.e.ProjectOut(graph, depth, len(c.v.Space().Dims)-depth).AsMap(relation.In(), relation.Out())
	return result
}

// elementOf returns the element that a data value was read from, if the counters of a
// statement in depth loops tell it. Narrow integers have too few values to serve as an index.
func elementOf(d *convert.Datum, depth int, reads []*reference) *scop.Element {
	const narrowest = 32
	if len(reads) != 1 || d.Depth > depth || !d.Load.Type().IsInt() || d.Load.Type().Bits < narrowest {
		return nil
	}
	read := reads[0]
	subscripts, single := singlePieces(read.subscripts)
	if !single || read.why != nil || read.anywhere || read.bytes != read.array.ElementBytes || int64(d.Load.Type().Bits) != 8*read.bytes ||
		slices.ContainsFunc(subscripts, func(x presburger.Expr) bool { return usesFrom(x, d.Depth, len(read.domain.Tuple().Dims)) }) {
		return nil
	}
	return &scop.Element{Array: read.array, Subscripts: subscripts}
}

// usesFrom reports whether x uses one of the dimensions from first to before end.
func usesFrom(x presburger.Expr, first, end int) bool {
	for dim := first; dim < end; dim++ {
		if x.Uses(dim) {
			return true
		}
	}
	return false
}
