package scop

import (
	"slices"

	"github.com/polyloop/polyloop/internal/math/algebra"
	"github.com/polyloop/polyloop/internal/program/convert"
	"github.com/polyloop/polyloop/internal/program/names"
	"github.com/polyloop/polyloop/presburger"
)

// An Assumption is a condition that the model rests on and that is not proved.
type Assumption struct {
	Condition Condition
	// Holds has the parameter values that meet the condition. It is the universe
	// where the condition is not about parameters.
	Holds presburger.Set
	// Unusual is true if ordinary runs may well not meet it, so that no verdict should rest on it.
	Unusual bool
	// Loop is the innermost loop around the code that needs the assumption.
	Loop *Loop
	// Control is true if the loop's own bounds need it, and so the loops inside.
	Control bool
	// Array is set where only the subscripts of that array need it.
	Array *Array
}

// A ConditionKind says what a [Condition] asks for.
type ConditionKind int

// The kinds of condition, each with the fields that it sets.
const (
	ParametersIn    ConditionKind = iota // the parameters lie in Set, for Purpose
	SizesBelow                           // the Parameters are below 2^Bits in magnitude, for Purpose
	NoOverlap                            // the arrays of each of the Pairs share no byte
	ErrnoUnread                          // nothing reads errno, which the function Subject may set
	CheckPasses                          // the check of Subject never aborts the program
	OwnLoads                             // each iteration loads the elements of Array that a [Cache] hands it
	DistinctRows                         // no two rows of Array share a byte
	Contiguous                           // the elements of Array, which has a descriptor, have no gaps between them
	NoRepeats                            // the elements of Array that the loop reads all differ
	NoDecrease                           // none of those is less than one before it
	DeclaredBounds                       // subscripts stay within their declared arrays, whatever the data
	WithinRows                           // the subscripts of Array stay within its rows, whatever the data
	ReadsNoWrites                        // the function Subject reads nothing that the loop writes
	QuotedCondition                      // a file states Quote
)

// A Condition is what a reader must check before trusting a result. It completes
// "parallel if ...".
type Condition struct {
	Kind ConditionKind
	// Set is short rather than exact: where the code runs, it implies the assumption.
	Set        presburger.Set
	Parameters []string
	Bits       int
	Purpose    convert.Purpose
	Pairs      [][2]*Array
	Subject    names.Expr
	Array      *Array
	Quote      Quote
	// Glossary has the parameters that the condition names.
	Glossary Glossary
}

// A Quote is a condition in words: what it asks for, why the model needs it, and how
// to do without it. Nothing is decided from those.
type Quote struct {
	Condition, Purpose, Hint string
}

// Testable reports whether code before the region can test c. It cannot test a
// condition on data, such as that nothing reads errno.
func (c Condition) Testable() bool {
	return c.Kind == ParametersIn || c.Kind == SizesBelow || c.Kind == Contiguous || c.Kind == NoOverlap
}

// Same reports whether c and d plainly ask for the same, whatever they are needed for.
func (c Condition) Same(d Condition) bool {
	if c.Kind != d.Kind {
		return false
	}
	switch c.Kind {
	case ParametersIn:
		return algebra.Spell(c.Set) == algebra.Spell(d.Set)
	case SizesBelow:
		return c.Bits == d.Bits && slices.Equal(c.Parameters, d.Parameters)
	case NoOverlap:
		return slices.Equal(c.Pairs, d.Pairs)
	case DeclaredBounds, ErrnoUnread:
		return true
	case CheckPasses, ReadsNoWrites:
		return c.Subject.Equal(d.Subject)
	case OwnLoads, DistinctRows, NoRepeats, NoDecrease, WithinRows:
		return c.Array == d.Array
	case Contiguous:
		return c.Array.Path.Whole().Equal(d.Array.Path.Whole())
	case QuotedCondition:
		return c.Quote.Condition == d.Quote.Condition
	}
	return false
}
