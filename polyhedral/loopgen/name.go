package loopgen

import (
	"slices"
	"strconv"

	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// reserve notes the parameters in use, and the names that counters must avoid.
func (g *generator) reserve(s *scop.Scop, tree *scop.Tree) {
	for _, statement := range s.Statements {
		g.params = append(g.params, statement.Domain.Params()...)
	}
	g.params = append(g.params, parameters(tree)...)
	slices.Sort(g.params)
	g.params = slices.Compact(g.params)
	g.reserved = append([]string{"", "min", "max", "floord", "ceild"}, g.params...)
	for _, p := range s.Parameters {
		g.reserved = append(g.reserved, p.Name)
	}
}

// parameters lists those of a tree, in any order.
func parameters(t *scop.Tree) []string {
	var names []string
	for _, in := range t.Instances {
		names = append(names, in.Where.Params()...)
	}
	for _, m := range t.Members {
		for _, f := range m.Value {
			names = append(names, f.Params()...)
		}
	}
	for _, child := range t.Children {
		names = append(names, parameters(child)...)
	}
	return names
}

// name returns the name of the next counter.
func (g *generator) name(pieces []*piece, sc scope) string {
	name := pieces[0].sourceName()
	if slices.ContainsFunc(pieces, func(p *piece) bool { return p.sourceName() != name }) {
		name = ""
	}
	for n := sc.depth(); slices.Contains(g.reserved, name) || slices.Contains(sc.names, name); n++ {
		name = "c" + strconv.Itoa(n)
	}
	return name
}

// sourceName names a member that is a source counter or its tile, and is "" for others.
func (p *piece) sourceName() string {
	x, suffix := p.member, ""
	for {
		terms := x.Terms()
		if len(terms) != 1 || !x.Equal(terms[0].Atom()) {
			return ""
		}
		t := terms[0]
		if t.Dividend != nil {
			x, suffix = *t.Dividend, "_tile"
			continue
		}
		if t.Var < 0 {
			return ""
		}
		name := p.statement.Domain.Tuple().Dims[t.Var]
		if loops := p.statement.Loops; name == "" && t.Var < len(loops) {
			name = loops[t.Var].Counter
		}
		if name == "" {
			return ""
		}
		return presburger.Identifier(name + suffix)
	}
}
