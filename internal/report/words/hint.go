package words

import (
	"fmt"
	"slices"

	"github.com/polyloop/polyloop/internal/program/convert"
	"github.com/polyloop/polyloop/internal/program/names"
	"github.com/polyloop/polyloop/presburger"
)

// A Remedy is a kind of hint. Following it gives a better verdict and keeps the program
// right: regression/hints has a program before and after each. Where none applies, there is no hint.
type Remedy int

// The remedies.
const (
	Restrict Remedy = iota
	StateFact
	NameFileOrState
	DeclareContiguous
	NoMathErrno
	TestFirst
	TestOrSigned
	SignedCounters
	CheckApart
	Unoptimised
	OneArray
	ReadFirst
	CountFirst
	Tabulate
	IntegerCounter
	LocalCounter
	ConstantFactor
	ConstantMask
	SignedType
	BoundQuotient
	BoundLaps
	OtherDivisor
	ConstantStep
	OneRowLength
	MoveCall
	MoveOrConst
	MoveOrNameFile
	PrintApart
	DrawFirst
	DeclareBefore
	PlainVariable
	MoveInstruction
	EnterAtTop
	NoVectors
	SplitLoop
	RaiseBudget
	OwnFunction
	Instantiate
	// Remedies is their number.
	Remedies
)

var hints = [Remedies]string{
	Restrict:          "declare them %s if they never do",
	StateFact:         "if that cannot happen, say so in a comment before the loop: %s",
	NameFileOrState:   "name the file that defines it, or say in a comment before the loop: %s",
	DeclareContiguous: "declare the array contiguous",
	NoMathErrno:       "compile with -fno-math-errno",
	TestFirst:         "to do without the condition, test it before the loops",
	TestOrSigned:      "test the condition before the loops, or in C and C++ use signed counters and subscripts",
	SignedCounters:    "in C and C++, use signed counters and bounds",
	CheckApart:        "check the data in a loop of its own, before this one",
	Unoptimised:       "analyse the code before it is optimised",
	OneArray:          "keep the rows in one array, and compute their offsets",
	ReadFirst:         "if it need not change, read it into a variable before the loops",
	CountFirst:        "if it ends the loop, count the iterations first, and run the loop to that count",
	Tabulate:          "if it is a subscript that never repeats, put its values in an index array, and pass that to a function with the loop",
	IntegerCounter:    "if it counts the iterations, test an integer counter instead",
	LocalCounter:      "count in a local variable",
	ConstantFactor:    "make one factor a constant; in a subscript, the length of a row may be a variable",
	ConstantMask:      "make the mask a constant",
	SignedType:        "use a signed type, whose arithmetic does not wrap",
	BoundQuotient:     "make the divisor a constant, or guard the code with %s",
	BoundLaps:         "make the size a constant, or guard the loop so that %s",
	OtherDivisor:      "use a divisor other than 0",
	ConstantStep:      "compute it from a counter that steps by a constant",
	OneRowLength:      "index the array as row * length + column throughout, with one length",
	MoveCall:          "move the call out of the loop",
	MoveOrConst:       "move the call out of the loop, or declare the function __attribute__((const)) if it only computes its result",
	MoveOrNameFile:    "move the call out of the loop, or also name the file that defines the function",
	PrintApart:        "keep the values in an array, and read or print them in a loop of their own",
	DrawFirst:         "draw them into an array before the loop",
	DeclareBefore:     "declare it before the loop",
	PlainVariable:     "if no other thread or device uses it meanwhile, use a plain variable in the loop",
	MoveInstruction:   "move it out of the loop",
	EnterAtTop:        "enter the loop only at its top",
	NoVectors:         "compile with -fno-vectorize -fno-slp-vectorize -fno-unroll-loops, or for rustc with -C no-vectorize-loops -C no-vectorize-slp",
	SplitLoop:         "split the loop, or unroll it less",
	RaiseBudget:       "raise --budget",
	OwnFunction:       "move the loops that matter into a function of their own",
	Instantiate:       "call it, or instantiate it explicitly",
}

// String returns the hint, with %s for what varies.
func (r Remedy) String() string { return hints[r] }

func (r Remedy) with(detail string) string { return fmt.Sprintf(hints[r], detail) }

// refusalRemedies has the causes whose hint is always the same.
var refusalRemedies = map[convert.Cause]Remedy{
	convert.FloatData: IntegerCounter, convert.BoundInMemory: LocalCounter, convert.NonAffineOperation: Tabulate,
	convert.VariableProduct: ConstantFactor, convert.VariableMask: ConstantMask,
	convert.DivisionByZero: OtherDivisor, convert.NonConstantStep: ConstantStep, convert.NonAffineUpdate: ConstantStep,
	convert.ConditionalUpdate: Tabulate, convert.NoExitTest: CountFirst, convert.NoCommonRows: OneRowLength,
	convert.InputOrOutput: PrintApart, convert.RandomNumbers: DrawFirst, convert.VariableLengthArray: DeclareBefore,
	convert.OrderedAccess: PlainVariable, convert.OpaqueInstruction: MoveInstruction, convert.JumpIntoLoop: EnterAtTop,
	convert.AlreadyVectorised: NoVectors, convert.TooManyCases: Tabulate, convert.TooManyExitCases: CountFirst,
	convert.TooManyAccesses: SplitLoop, convert.OverBudget: RaiseBudget,
	convert.FunctionTooLong: OwnFunction, convert.FunctionTooDeep: OwnFunction, convert.TooManyLoops: OwnFunction,
}

// RefusalHint says what to change so that r goes away, if anything is known to.
func RefusalHint(r *convert.Refusal) string {
	switch remedy, fixed := refusalRemedies[r.Cause]; {
	case unnamed(r.Subject) && r.Cause != convert.OpaqueCall:
	case (r.Cause == convert.LoadInLoop || r.Cause == convert.FloatData) && varies(r.Subject):
		return CountFirst.String()
	case fixed:
		return remedy.String()
	case r.Cause == convert.LoadInLoop:
		return ReadFirst.String()
	case r.Cause == convert.NonAffineWrap && r.Subject.Kind != names.AddressOf: // an address wraps where its bounds are data
		return SignedType.String()
	case r.Cause == convert.ChangingBase && r.Subject.Kind == names.Element:
		return OneArray.String()
	case r.Cause == convert.UnboundedQuotient:
		return BoundQuotient.with(fmt.Sprintf("0 <= %[1]s && %[1]s < 2 * %s", demangled(r.Operands[0]), demangled(r.Operands[1]).Operand()))
	case r.Cause == convert.UnboundedWraps:
		guard := demangled(r.Subject).String() + " goes round at most twice"
		if r.Distance != nil {
			guard += fmt.Sprintf(": %s <= %s", inC(*r.Distance), inC(r.Modulus.Scale(presburger.NewInt(2))))
		}
		return BoundLaps.with(guard)
	case r.Cause == convert.OpaqueCall:
		return callHint(r)
	}
	return ""
}

// loopHint is [RefusalHint] for a loop that has no model, which no subscript can cause.
func loopHint(r *convert.Refusal) string {
	if hint := RefusalHint(r); hint != Tabulate.String() {
		return hint
	}
	return CountFirst.String()
}

// subscriptHint is [RefusalHint] for the subscript of an access, which ends no loop.
func subscriptHint(r *convert.Refusal) string {
	switch hint := RefusalHint(r); hint {
	case CountFirst.String():
		return ""
	case IntegerCounter.String(), ConstantStep.String():
		return Tabulate.String()
	default:
		return hint
	}
}

// varies reports whether x has a subscript that is no constant.
func varies(x names.Expr) bool {
	if x.Kind == names.Element || x.Kind == names.Call {
		return varies(x.Args[0]) || slices.ContainsFunc(x.Args[1:], func(index names.Expr) bool { return index.Kind != names.Literal })
	}
	return slices.ContainsFunc(x.Args, varies)
}

// callHint offers const only for a function that is given nothing to read or write.
func callHint(r *convert.Refusal) string {
	switch {
	case inRuntime(r.Subject):
		return ""
	case r.ByValue:
		return MoveOrConst.String()
	case r.Undefined && !slices.Contains([]string{"malloc", "calloc", "realloc", "free", "operator new", "operator new[]", "operator delete", "operator delete[]"}, Symbol(r.Subject.Text)):
		return MoveOrNameFile.String()
	}
	return MoveCall.String()
}
