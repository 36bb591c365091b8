package ir

import "slices"

// MayBeRepointed reports whether t is an allocatable array or an array pointer of Fortran.
func (t SourceType) MayBeRepointed() bool {
	return t.IsAllocatable() || t.node.Field("associated").Node != nil
}

// HoldsPointers reports whether a value of type t, or an element of it, may hold an address.
func (t SourceType) HoldsPointers() bool {
	const deepest = 8
	return t.holdsPointers(deepest)
}

func (t SourceType) holdsPointers(depth int) bool {
	switch {
	case t.IsBasic(), t.is("enumeration_type"):
		return false
	case depth == 0:
		return true
	case t.IsArray():
		return t.Elem().holdsPointers(depth - 1)
	case !t.is("structure_type") && !t.is("class_type") && !t.is("union_type") || len(t.node.Field("elements").Node.Fields()) == 0:
		return true
	}
	return slices.ContainsFunc(t.node.Field("elements").Node.Fields(), func(f Field) bool {
		member := SourceType{f.Node}
		return (member.is("member") || member.is("inheritance")) && (member.Elem().HasDescriptor() || member.Elem().holdsPointers(depth-1))
	})
}
