package verify

import (
	"github.com/polyloop/polyloop/internal/model/detect"
	"github.com/polyloop/polyloop/internal/verify/interp"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/polyhedral/dependence"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// A Mismatch is a difference between the code and its model or its rewrite. Its
// [Kind] says which of the fields below Claim are set, and what they stand for.
type Mismatch struct {
	Kind Kind
	At   []Assignment
	// Claim is what the difference refutes, if that is said of one loop.
	Claim *Claim

	Scop          *scop.Scop
	First, Second dependence.Instance
	Access, Other Access
	Dependence    dependence.Kind
	Instr         *ir.Instr
	Counts        [2]int
	Values        [2]interp.Value
	Operations    [2]Operation
	Stop          error
}

// An Access is a read or a write of an element of an array or, if Array is nil,
// of some bytes of an object.
type Access struct {
	Write         bool
	Array         *scop.Array
	Subscripts    []presburger.Int
	Object        string
	Offset, Bytes int64
}

// A Claim is one part of the finding for a loop.
type Claim struct {
	Part    Part
	Loop    *detect.Loop
	Finding *dependence.Finding
}

// A Part names a field of [dependence.Finding].
type Part int

// The parts of a finding that runs can refute.
const (
	Verdict Part = iota
	ParallelWhen
	Witness
)

// A Kind is a way in which code can differ.
type Kind string

// The differences from a model's domains and schedule.
const (
	OutsideContext   Kind = "outside-context"   // the parameters are not in Scop.Context
	UnforeseenAbort  Kind = "unforeseen-abort"  // the assumptions hold, and the run ends in Stop
	HugeDomain       Kind = "huge-domain"       // that of First.Statement is too large to list
	ExtraInstance    Kind = "extra-instance"    // First does not run, after Counts[0] instances that do
	MissingInstances Kind = "missing-instances" // First.Statement runs Counts[0] times, and has Counts[1] instances
	NoSingleDate     Kind = "no-single-date"    // the schedule gives First Counts[0] dates
	WrongOrder       Kind = "wrong-order"       // First runs before Second, against the schedule
	WrongCounter     Kind = "wrong-counter"     // at First, the phi Instr is Values[0] and its closed form Values[1]
)

// The differences from a model's accesses.
const (
	HugeAccess       Kind = "huge-access"        // what First.Statement touches of Access.Array is too large to list
	SeveralElements  Kind = "several-elements"   // an exact access gives First several elements of Access.Array
	WrongSubscripts  Kind = "wrong-subscripts"   // for First, the relation gives Access and the subscripts Other
	UnmodelledAccess Kind = "unmodelled-access"  // Instr makes Access outside any instance
	WrongElement     Kind = "wrong-element"      // First makes Access, and the model has Other
	UncoveredAccess  Kind = "uncovered-access"   // First makes Access, which no inexact access covers
	ExtraAccess      Kind = "extra-access"       // First does not make Access
	WrongAccessOrder Kind = "wrong-access-order" // First makes the right accesses in another order
)

// The differences from a model's dependences. Each has the kind Dependence and goes
// from First to Second, through the scalar Access.Array or, if that is nil, through memory.
const (
	ExtraDependence   Kind = "extra-dependence"
	MissingDependence Kind = "missing-dependence"
	StrayDependences  Kind = "stray-dependences" // some between the two statements relate instances that do not run
)

// The differences from the verdicts parallel and reduction. Iterations count from 1.
const (
	Conflict          Kind = "conflict"            // First makes Access, and Second makes Other, in the iterations Counts
	CarriedValue      Kind = "carried-value"       // iteration Counts[0] uses the Instr of iteration Counts[1]
	NotPrivate        Kind = "not-private"         // First makes Access, and reads what another iteration wrote
	ExposedRead       Kind = "exposed-read"        // First makes Access, and reads what no iteration wrote
	NeedsCopyOut      Kind = "needs-copy-out"      // what First leaves by Access is read after the loop, or outlives the call
	WrongCopyOut      Kind = "wrong-copy-out"      // iteration Counts[0] makes the last Access there, and Counts[1] is copied out
	NoUpdate          Kind = "no-update"           // First makes Access, which is no update by Operations[0]
	NotCommuting      Kind = "not-commuting"       // First and Second update Access by the two Operations
	PartialTotal      Kind = "partial-total"       // First leaves one in Access
	NotMonotone       Kind = "not-monotone"        // First takes Access through Values, against Operations[0]
	ScalarNotMonotone Kind = "scalar-not-monotone" // iteration Counts[0] does that to the phi Instr
)

// The differences from the summary of the call Instr.
const (
	OutsideSummary Kind = "outside-summary" // the callee makes Access
	MissingWrite   Kind = "missing-write"   // it does not make Access, which is called sure
)

// The differences from a witness.
const (
	AbsentInstance    Kind = "absent-instance"    // First does not run
	AbsentAccess      Kind = "absent-access"      // First does not make Access
	NoMeeting         Kind = "no-meeting"         // no two iterations have that kind of Dependence on Access.Array
	NotCarried        Kind = "not-carried"        // First is in no earlier iteration than Second
	SeparateLifetimes Kind = "separate-lifetimes" // that of Access.Array ends between First and Second
)

// The differences of a rewrite. Values has the rewrite's, then the original's.
const (
	OtherResult  Kind = "other-result"
	OtherMemory  Kind = "other-memory"  // at Access
	OtherObjects Kind = "other-objects" // only one of the two leaves Access.Object behind
	Trap         Kind = "trap"          // the rewrite ends in Stop
)
