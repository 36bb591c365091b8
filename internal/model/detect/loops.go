package detect

import (
	"cmp"
	"fmt"

	"github.com/polyloop/polyloop/internal/program/convert"
	"github.com/polyloop/polyloop/internal/program/names"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/scop"
)

// A loopTable holds the loops that are dimensions of the model.
type loopTable struct {
	forest  *ir.LoopForest
	inOrder []*scop.Loop
	models  map[*ir.Loop]*scop.Loop
}

// around returns the innermost of them around block, or nil.
func (t *loopTable) around(block *ir.Block) *scop.Loop {
	for l := t.forest.LoopOf(block); l != nil; l = l.Parent {
		if model := t.models[l]; model != nil {
			return model
		}
	}
	return nil
}

// nameCounters gives each loop a name that no parameter and no loop around it has.
// It returns the names that they had.
func nameCounters(loops *loopTable, parameters []*convert.Parameter) map[*ir.Loop]string {
	inSource := map[*ir.Loop]string{}
	for l, model := range loops.models {
		inSource[l] = cmp.Or(model.Source.Text, model.Counter)
	}
	params := map[string]bool{}
	for _, p := range parameters {
		params[p.Name] = true
	}
	for _, l := range loops.inOrder {
		name := string(rune('i' + l.Depth%('z'-'i')))
		if l.Counter != "" {
			name = names.Identifier(l.Counter)
		}
		l.Counter = unique(name, func(name string) bool {
			for outer := l.Parent; outer != nil; outer = outer.Parent {
				if outer.Counter == name {
					return true
				}
			}
			return params[name]
		})
	}
	return inSource
}

func unique(name string, taken func(string) bool) string {
	candidate := name
	for n := 2; taken(candidate); n++ {
		candidate = fmt.Sprintf("%s_%d", name, n)
	}
	return candidate
}
