package pipeline

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/polyloop/polyloop/ir"
)

// choose returns the definitions that go by one of the names, or all of them if
// there are no names.
func choose(modules []*ir.Module, names []string) ([]*ir.Function, error) {
	var defined []*ir.Function
	for _, m := range modules {
		defined = append(defined, slices.DeleteFunc(m.Functions(), (*ir.Function).IsDeclaration)...)
	}
	if len(names) == 0 {
		return defined, nil
	}
	known := map[string]bool{}
	for _, fn := range defined {
		known[fn.Name], known[fn.SourceName()] = true, true
	}
	for _, name := range names {
		if !known[name] {
			return nil, unknownFunction(name, slices.Sorted(maps.Keys(known)))
		}
	}
	return slices.DeleteFunc(defined, func(fn *ir.Function) bool {
		return !slices.Contains(names, fn.Name) && !slices.Contains(names, fn.SourceName())
	}), nil
}

func unknownFunction(name string, known []string) error {
	const shown = 5
	if len(known) == 0 {
		return fmt.Errorf("no function named %q: the input defines none", name)
	}
	wanted := strings.ToLower(name)
	distance := make(map[string]int, len(known))
	for _, other := range known {
		// A name that contains the wanted one, as a mangled name does, is nearest.
		if lower := strings.ToLower(other); !strings.Contains(lower, wanted) {
			distance[other] = levenshtein.ComputeDistance(wanted, lower)
		}
	}
	slices.SortStableFunc(known, func(a, b string) int { return cmp.Compare(distance[a], distance[b]) })
	return fmt.Errorf("no function named %q is defined; the nearest: %q", name, known[:min(shown, len(known))])
}
