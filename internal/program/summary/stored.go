package summary

import (
	"maps"
	"slices"

	"github.com/polyloop/polyloop/ir"
)

// A Stored summary names its variables, so it needs no module in memory.
type Stored struct {
	// Summary has no Global in its touches.
	Summary
	// Variables has, for each touch that starts from a global, its name.
	Variables map[int]Variable `json:",omitempty"`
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
func (t *Table) Store(s *Summary, name func(*ir.Global) Variable) Stored {
	stored := Stored{Summary: *s, Variables: map[int]Variable{}}
	stored.Touches = slices.Clone(s.Touches)
	for i, touch := range s.Touches {
		if touch.Global != nil {
			stored.Variables[i], stored.Touches[i].Global = name(t.program.Home(touch.Global)), nil
		}
	}
	return stored
}

// For returns the summary of f, or nil if it does not fit f or a variable is not found.
func (stored Stored) For(f *ir.Function, find func(Variable) *ir.Global) *Summary {
	s := stored.Summary
	if len(s.Kept) != len(f.Params) {
		return nil
	}
	s.Touches = slices.Clone(s.Touches)
	for i := range s.Touches {
		t := &s.Touches[i]
		if v, isGlobal := stored.Variables[i]; isGlobal {
			t.Global = find(v)
			if t.Global == nil {
				return nil
			}
		} else if t.Argument < 0 || t.Argument >= len(f.Params) || !f.Params[t.Argument].Type().IsPointer() {
			return nil
		}
		if t.Loads < 0 || t.Loads > deepestPath {
			return nil
		}
	}
	return &s
}
