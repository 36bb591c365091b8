package convert

import (
	"slices"

	"github.com/polyloop/polyloop/internal/program/names"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/presburger"
)

// A Code names a kind of refusal. Codes never change between releases.
type Code string

// The kinds of refusal.
const (
	DataDependent    Code = "data-dependent"
	NonAffine        Code = "non-affine"
	VariableDivisor  Code = "variable-divisor"
	ZeroDivisor      Code = "zero-divisor"
	VariableStep     Code = "variable-step"
	NoClosedForm     Code = "no-closed-form"
	Unbounded        Code = "unbounded-loop"
	VariableBase     Code = "variable-base"
	UnknownShape     Code = "unknown-shape"
	UnknownCall      Code = "unknown-call"
	UnknownEffect    Code = "unknown-effect"
	IrregularControl Code = "irregular-control"
	Vectorised       Code = "vectorised"
	TooComplex       Code = "too-complex"
	Exempt           Code = "exempt"
	InternalError    Code = "internal-error"
)

// A Cause is one reason for a refusal. Several causes share a [Code].
type Cause int

// The causes, each with the fields of [Refusal] that it sets.
const (
	LoadInLoop          Cause = iota // Subject is read from memory that may change
	FloatData                        // Subject is computed from floating-point numbers
	BoundInMemory                    // the loop's test reads Subject, which the loop may write
	NonAffineOperation               // Subject has an operation with no affine form
	VariableProduct                  // Subject is a product of two variables
	VariableMask                     // Subject has a mask that is no constant
	NonAffineWrap                    // Subject may overflow, and the result is not affine
	UnboundedQuotient                // Subject divides Operands[0] by the variable Operands[1]
	UnboundedWraps                   // the counter Subject wraps at Modulus an unknown number of times
	DivisionByZero                   // Subject divides by zero
	NonConstantStep                  // Subject advances by Operands[0]
	NonAffineUpdate                  // Subject becomes Operands[0] in each iteration
	ConditionalUpdate                // Subject changes under a condition or in an inner loop
	NoExitTest                       // nothing ends the loop
	ChangingBase                     // the element Subject has no fixed base address
	NoCommonRows                     // the element Subject fits no shape that suits the array's other accesses
	OpaqueCall                       // the function Subject may touch any memory
	InputOrOutput                    // a call reads or writes a file
	RandomNumbers                    // a call advances the library's generator
	VariableLengthArray              // each iteration allocates on the stack
	OrderedAccess                    // the access to Subject is volatile or atomic
	OpaqueInstruction                // Subject is the opcode
	JumpIntoLoop                     // a cycle has several entries
	AlreadyVectorised                // LLVM has made vector code of the loop
	TooManyCases                     // Subject has too many pieces
	TooManyExitCases                 // so have the loop's tests
	NestTooDeep                      // the nest is deeper than Limit
	TooManyAccesses                  // the nest has Count accesses
	OverBudget                       // modelling spent the budget
	FunctionTooLong                  // the function Subject has Count instructions
	FunctionTooDeep                  // its loops are Count deep
	TooManyLoops                     // it has Count loops
	Exempted                         // the source asks that the loop is not rewritten
	Bug                              // Err stopped the analysis of the function Subject
)

var codes = [...]Code{
	LoadInLoop: DataDependent, FloatData: DataDependent, BoundInMemory: DataDependent,
	NonAffineOperation: NonAffine, VariableProduct: NonAffine, VariableMask: NonAffine, NonAffineWrap: NonAffine,
	UnboundedQuotient: VariableDivisor, UnboundedWraps: VariableDivisor,
	DivisionByZero:  ZeroDivisor,
	NonConstantStep: VariableStep,
	NonAffineUpdate: NoClosedForm, ConditionalUpdate: NoClosedForm,
	NoExitTest:    Unbounded,
	ChangingBase:  VariableBase,
	NoCommonRows:  UnknownShape,
	OpaqueCall:    UnknownCall,
	InputOrOutput: UnknownCall, RandomNumbers: UnknownCall,
	VariableLengthArray: UnknownEffect, OrderedAccess: UnknownEffect, OpaqueInstruction: UnknownEffect,
	JumpIntoLoop:      IrregularControl,
	AlreadyVectorised: Vectorised,
	TooManyCases:      TooComplex, TooManyExitCases: TooComplex, NestTooDeep: TooComplex, TooManyAccesses: TooComplex,
	OverBudget: TooComplex, FunctionTooLong: TooComplex, FunctionTooDeep: TooComplex, TooManyLoops: TooComplex,
	Exempted: Exempt, Bug: InternalError,
}

// A Refusal says why something has no exact model. It is made once, where the
// cause is, and passed up unchanged. It refers to no IR.
type Refusal struct {
	Cause Cause
	At    ir.Position
	// Subject is the offending expression, and Operands are the parts of it that
	// the cause names. They print as the source would have them.
	Subject  names.Expr
	Operands []names.Expr
	// Modulus is the number of values of a counter that wraps. Distance is how
	// far it advances in all, or nil if that is not known.
	Modulus  presburger.Expr
	Distance *presburger.Expr
	// Undefined says that the program lacks the function Subject, and ByValue that the
	// call, in C or C++, passes no pointer and has a result.
	Undefined, ByValue bool
	// Count is a size that is past Limit.
	Count, Limit int
	Err          error
}

// Code returns the kind of r.
func (r *Refusal) Code() Code { return codes[r.Cause] }

// Repeats reports whether r has the same cause as q, on the same line.
func (r *Refusal) Repeats(q *Refusal) bool {
	return r.At.Line == q.At.Line && r.Cause == q.Cause && r.Count == q.Count && r.Subject.Equal(q.Subject) &&
		slices.EqualFunc(r.Operands, q.Operands, names.Expr.Equal)
}

// PositionOf returns the user's own line for in, or for a nearby
// instruction of its block that has one.
func PositionOf(in *ir.Instr) ir.Position {
	if at := in.UserPos(); at.IsValid() {
		return at
	}
	const reach = 64 // so that many refusals in a long block stay cheap
	all, index := in.Block.Instrs, in.Index()
	for _, side := range [][]*ir.Instr{all[index:min(len(all), index+reach)], all[max(0, index-reach):index]} {
		for _, near := range side {
			if at := near.UserPos(); at.IsValid() {
				return at
			}
		}
	}
	return ir.Position{File: in.Func().Pos().File}
}
