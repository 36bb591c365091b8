package jscop

import (
	"slices"

	"github.com/polyloop/polyloop/scop"
)

// placedNotes stand on the write of an extreme whose place other scalars keep.
type placedNotes struct {
	Operator scop.Operator `json:"operator"`
	// Places are the writes of those, among the statement's accesses counted from 1.
	Places []int `json:"places"`
	Depths []int `json:"depths"`
}

// placedOf returns nil for any other access.
func placedOf(st *scop.Statement, a *scop.Access) *placedNotes {
	placed := a.Variant.Placed
	if placed == nil || a.Array != placed.Scalars[0] || !a.Writes() {
		return nil
	}
	notes := &placedNotes{Operator: placed.Operator, Depths: placed.Depths}
	for _, scalar := range placed.Scalars[1:] {
		notes.Places = append(notes.Places, 1+slices.IndexFunc(st.Accesses, func(b *scop.Access) bool { return b.Array == scalar && b.Writes() }))
	}
	return notes
}

// mark undoes placedOf. It reports false if the notes do not fit the statement.
func (notes *placedNotes) mark(st *scop.Statement, extreme *scop.Access) bool {
	placed := &scop.Placed{Operator: notes.Operator, Scalars: []*scop.Array{extreme.Array}, Depths: notes.Depths}
	for _, place := range notes.Places {
		if place < 1 || place > len(st.Accesses) {
			return false
		}
		placed.Scalars = append(placed.Scalars, st.Accesses[place-1].Array)
	}
	for _, a := range st.Accesses {
		if slices.Contains(placed.Scalars, a.Array) {
			a.Variant.Placed = placed
		}
	}
	return (notes.Operator == scop.Min || notes.Operator == scop.Max) && !slices.ContainsFunc(placed.Scalars, func(a *scop.Array) bool { return !a.Scalar() })
}
