package jscop

import (
	"fmt"
	"maps"
	"slices"

	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// Write returns the document with the schedules of a tree for f.Scop, which must
// give every instance a date.
//
// All other text stays as it is, but for two things that Polly exports and
// cannot import. A parameter named like a keyword of isl gets an underscore, and
// if the size of an array is not a number, the arrays move to "polyloop_arrays".
func (f *File) Write(e *presburger.Engine, tree *scop.Tree) ([]byte, error) {
	dates, err := datesOf(e, f.Scop, tree)
	if err != nil {
		return nil, err
	}
	edits := map[*value][]byte{}
	for v, text := range f.renamed {
		edits[v] = encode(text)
	}
	for _, en := range f.entries {
		m := dates[en.Statement]
		if en.partial {
			m = e.IntersectDomain(m, en.Domain)
		}
		edits[en.schedule] = encode(f.params.relation(m, m.In(), m.Out()))
	}
	if v := f.root.fields["arrays"]; f.unsized {
		edits[v] = fmt.Appendf(nil, "[], %q: %s", asideKey, f.text[v.start:v.end])
	}
	var out []byte
	end := 0
	for _, v := range slices.SortedFunc(maps.Keys(edits), func(a, b *value) int { return a.start - b.start }) {
		out, end = append(append(out, f.text[end:v.start]...), edits[v]...), v.end
	}
	return append(out, f.text[end:]...), nil
}

// datesOf returns dates of one length, at least 1, for every instance of s.
func datesOf(e *presburger.Engine, s *scop.Scop, tree *scop.Tree) (map[*scop.Statement]presburger.Map, error) {
	dates, out := tree.Dates(e), presburger.Tuple{Dims: []string{""}}
	for _, m := range dates {
		if len(m.Out().Dims) > 0 {
			out = m.Out()
		}
	}
	for _, st := range s.Statements {
		space := st.Domain.Tuple()
		m, dated := dates[st]
		if !dated {
			m = presburger.EmptyMap(space, out)
		}
		mapped := e.Domain(m)
		if !e.IsEmpty(e.IntersectParams(e.IntersectParams(e.Subtract(st.Domain, mapped), s.Context), s.Assumed)) {
			return nil, fmt.Errorf("the schedule gives some instances of %s no date", st.Name)
		}
		if len(m.Out().Dims) == 0 {
			m = e.IntersectDomain(presburger.Graph(space, out, presburger.Expr{}), mapped)
		}
		dates[st] = m
	}
	return dates, nil
}
