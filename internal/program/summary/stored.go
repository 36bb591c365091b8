package summary

import (
	"maps"
	"slices"

	"github.com/polyloop/polyloop/ir"
)

// A Stored summary names its variables, so it needs no module in memory.
type Stored struct {
	// Summary has no Global. A place that starts from Variables[i] has the Argument -1 - i.
	Summary
	Variables []Variable `json:",omitempty"`
}

// A Variable is a global, as the IR of a file spells it.
type Variable struct {
	File  string `json:",omitempty"`
	Ident string
}

// Of returns the summary of a definition, or nil. It must run before any function changes.
func (t *Table) Of(f *ir.Function) *Summary {
	t.summarise(f)
	return t.summaries[f]
}

// Adopt takes summaries that were made elsewhere. Call it before [Table.Prepare].
func (t *Table) Adopt(summaries map[*ir.Function]*Summary) {
	maps.Copy(t.summaries, summaries)
}

// Store returns s with a name in place of each global.
func (t *Table) Store(s *Summary, name func(*ir.Global) Variable) (stored Stored) {
	stored.Summary = s.renamed(func(p *Place, _ *Number) {
		if p.Global == nil {
			return
		}
		v := name(t.program.Home(p.Global))
		if !slices.Contains(stored.Variables, v) {
			stored.Variables = append(stored.Variables, v)
		}
		p.Global, p.Argument = nil, -1-slices.Index(stored.Variables, v)
	})
	return stored
}

// For returns the summary of f, or nil if it does not fit f or a variable is not found.
func (stored Stored) For(f *ir.Function, find func(Variable) *ir.Global) *Summary {
	fits := len(stored.Kept) == len(f.Params)
	s := stored.renamed(func(p *Place, n *Number) {
		switch {
		case p.Loads < 0 || p.Loads > deepestPath || p.Argument >= len(f.Params) || p.Argument < -len(stored.Variables):
			fits = false
		case p.Argument < 0:
			p.Global, p.Argument = find(stored.Variables[-1-p.Argument]), 0
			fits = fits && p.Global != nil
		case n != nil && !n.Loaded:
			fits = fits && f.Params[p.Argument].Type().IsInt() && f.Params[p.Argument].Type().Bits == n.Bits
		default:
			fits = fits && f.Params[p.Argument].Type().IsPointer()
		}
	})
	if !fits {
		return nil
	}
	return &s
}

// renamed returns a copy in which change has seen each place, with its number if it is in one.
func (s Summary) renamed(change func(*Place, *Number)) Summary {
	polynomial := func(p Polynomial) Polynomial {
		p = slices.Clone(p)
		for i := range p {
			p[i].Factors = slices.Clone(p[i].Factors)
			for k := range p[i].Factors {
				change(&p[i].Factors[k].Place, &p[i].Factors[k])
			}
		}
		return p
	}
	spans := spanSet{}
	span := func(s *Span) *Span {
		if s == nil {
			return nil
		}
		return spans.of(polynomial(s.Low), polynomial(s.High))
	}
	s.Touches = slices.Clone(s.Touches)
	for i := range s.Touches {
		t := &s.Touches[i]
		change(&t.Place, nil)
		t.Within = span(t.Within)
		for k, row := range t.Rows {
			t.Rows[k] = span(row)
		}
	}
	return s
}
