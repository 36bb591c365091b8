// Package outcome has the typed values that say what became of a loop nest under
// opt. Package pipeline gathers them from its steps, and package words has their sentences.
package outcome

import (
	"github.com/polyloop/polyloop/internal/program/convert"
	"github.com/polyloop/polyloop/internal/rewrite/emit"
	"github.com/polyloop/polyloop/internal/rewrite/tune"
	"github.com/polyloop/polyloop/scop"
)

// A Note says why a nest was rewritten, or why it was not.
type Note interface{ note() }

func (Tuned) note()      {}
func (Followed) note()   {}
func (Declined) note()   {}
func (Unmodelled) note() {}
func (Refused) note()    {}
func (Barred) note()     {}
func (Stopped) note()    {}

// Tuned is a nest in the order that package tune chose. It has no gains if it was rewritten only on request.
type Tuned struct {
	Gains []tune.Gain
	// Speedup and Versions are those of the [tune.Choice].
	Speedup  float64
	Versions int
	// Work has the work arrays that get a temporary.
	Work []*scop.Array
}

// Followed is a nest in an order that the user gave.
type Followed struct{}

// Declined is a nest for which package tune has no better order.
type Declined struct{ tune.Decline }

// Unmodelled is a nest without a model.
type Unmodelled struct{ Refusal *convert.Refusal }

// Refused is a nest that package emit cannot rewrite safely.
type Refused struct{ Refusal *emit.Refusal }

// Stopped is a nest on which a step failed: for its budget, for a bug, or for a given order that cannot be read.
type Stopped struct{ Err error }

// Barred is a nest that a rule keeps as it is.
type Barred struct {
	Rule Rule
	// Function is the source's name of the function that the rule speaks of, if any.
	Function string
}

// A Rule keeps a nest, or all the nests of a function, from being rewritten.
type Rule int

// The rules.
const (
	StrictFloats   Rule = iota // the function is strictfp
	NotOptimised               // it is optnone
	LabelAddress               // it takes the address of a label
	OwnRegisters               // it has its own rules for registers
	Instrumented               // the calls of Function are
	LessHardened               // than Function, which may be inlined into it
	MustBeInlined              // Function reaches it, and has no definition to link
	OtherProcessor             // it may be inlined into Function, which has other features
	Enclosed                   // the nest is a statement of one that is rewritten
	NoOrderGiven
	IllegalOrder // the given order fails the check
)
