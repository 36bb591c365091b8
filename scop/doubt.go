package scop

import "github.com/polyloop/polyloop/internal/program/convert"

// A Doubt says why the relation of an access is only a superset.
type Doubt struct {
	Kind    DoubtKind
	Refusal *convert.Refusal
	Quote   string
}

// A DoubtKind is one cause of an inexact access.
type DoubtKind int

// The kinds of doubt, each with the field that it sets.
const (
	NoDoubt          DoubtKind = iota // the access is exact, or its front end gave no cause
	RefusedSubscript                  // Refusal says why a subscript has no affine form
	RefusedBranch                     // Refusal says why a branch around the access has none
	ElementRange                      // it touches a range of elements, as memset does
	InnerLoop                         // it lies in a loop within its statement
	MixedSizes                        // accesses to the array differ in size
	MovedElements                     // it stands for a call that may move the elements of a row

	// The rest are for a model from a file.
	MayNotHappen    // the file calls it a may-write
	SeveralElements // the relation gives an instance several elements
	InBranch        // its statement is a branch that is not affine
	PerhapsInBranch // the file does not show whether its statement is one
	QuotedDoubt     // the file states Quote
)
