package dependence

import "slices"

// joinPlaces makes one update of an extreme and the scalars that keep its place. They
// commute only together: not if the loop sets or reads one of them anywhere else.
func (roles roles) joinPlaces(t iteration) {
	for _, group := range t.groups {
		for _, r := range (Concurrency{Loop: t.loop}).among(group) {
			placed := r.Variant.Placed
			if placed == nil || r.Array != placed.Scalars[0] || !r.Writes() || !slices.Contains(placed.Depths, t.loop.Depth) {
				continue
			}
			var all []*reference
			for _, scalar := range placed.Scalars {
				all = append(all, t.referencesTo(scalar)...)
			}
			if !slices.ContainsFunc(all, func(other *reference) bool { return other.Variant.Placed != placed }) {
				for _, part := range all {
					roles[part.Access] = role{operator: placed.Operator, variant: part.Variant}
				}
			}
		}
	}
}
