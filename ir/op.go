package ir

import "strings"

// Op is the opcode of an instruction or a constant expression.
type Op uint8

// The opcodes, with their operands. Those marked "kept" print through [Instr.Template].
const (
	OpUnknown Op = iota // kept; any effect

	OpRet         // [value]
	OpBr          // [cond]; Targets: then, [else]
	OpSwitch      // value, cases...; Targets: default, one for each case
	OpIndirectBr  // kept; address
	OpInvoke      // as OpCall; Targets: normal, unwind
	OpCallBr      // as OpCall; Targets: default, others...
	OpResume      // kept
	OpCatchSwitch // kept
	OpCatchRet    // kept
	OpCleanupRet  // kept
	OpUnreachable

	OpFNeg

	OpAdd
	OpSub
	OpMul
	OpUDiv
	OpSDiv
	OpURem
	OpSRem
	OpShl
	OpLShr
	OpAShr
	OpAnd
	OpOr
	OpXor
	OpFAdd
	OpFSub
	OpFMul
	OpFDiv
	OpFRem

	OpTrunc
	OpZExt
	OpSExt
	OpFPTrunc
	OpFPExt
	OpFPToUI
	OpFPToSI
	OpUIToFP
	OpSIToFP
	OpPtrToInt
	OpPtrToAddr
	OpIntToPtr
	OpBitCast
	OpAddrSpaceCast

	OpAlloca    // [count]; ElemType
	OpLoad      // pointer
	OpStore     // value, pointer
	OpGEP       // pointer, indices...; ElemType
	OpFence     // kept
	OpCmpXchg   // kept; pointer, expected, new
	OpAtomicRMW // kept; pointer, value

	OpICmp
	OpFCmp
	OpPhi    // one value for each of Incoming
	OpSelect // cond, then, else
	OpFreeze
	OpCall           // arguments..., bundle operands..., callee
	OpExtractElement // vector, index
	OpInsertElement  // vector, element, index
	OpShuffleVector  // vector, vector, mask
	OpExtractValue   // aggregate; Indices
	OpInsertValue    // aggregate, member; Indices
	OpVAArg          // kept
	OpLandingPad     // kept
	OpCatchPad       // kept
	OpCleanupPad     // kept
)

var opNames = strings.Fields(`unknown ret br switch indirectbr invoke callbr resume catchswitch
	catchret cleanupret unreachable fneg add sub mul udiv sdiv urem srem shl lshr ashr and or xor
	fadd fsub fmul fdiv frem trunc zext sext fptrunc fpext fptoui fptosi uitofp sitofp ptrtoint
	ptrtoaddr inttoptr bitcast addrspacecast alloca load store getelementptr fence cmpxchg atomicrmw
	icmp fcmp phi select freeze call extractelement insertelement shufflevector extractvalue
	insertvalue va_arg landingpad catchpad cleanuppad`)

// String returns LLVM's name for the opcode.
func (op Op) String() string { return opNames[op] }

// IsTerminator reports whether op ends a block.
func (op Op) IsTerminator() bool { return OpRet <= op && op <= OpUnreachable }

// IsBinary reports whether op is integer or floating-point arithmetic on two operands.
func (op Op) IsBinary() bool { return OpAdd <= op && op <= OpFRem }

// IsCast reports whether op converts one operand to another type.
func (op Op) IsCast() bool { return OpTrunc <= op && op <= OpAddrSpaceCast }

// IsCall reports whether op is call, invoke or callbr.
func (op Op) IsCall() bool { return op == OpCall || op == OpInvoke || op == OpCallBr }

// IsCommutative reports whether the operands of the binary op may swap.
func (op Op) IsCommutative() bool {
	switch op {
	case OpAdd, OpMul, OpAnd, OpOr, OpXor, OpFAdd, OpFMul:
		return true
	}
	return false
}

// IsPad reports whether op must be the first instruction after the phis of an exception handler.
func (op Op) IsPad() bool {
	return op == OpLandingPad || op == OpCatchPad || op == OpCleanupPad || op == OpCatchSwitch
}

// Flags is a set of keywords that qualify an instruction.
type Flags uint32

// The flags, in the order in which LLVM prints them.
const (
	Atomic Flags = 1 << iota
	Volatile
	InBounds
	NUSW
	NUW
	NSW
	Exact
	Disjoint
	NNeg
	SameSign
	Reassoc
	NNaN
	NInf
	NSZ
	ARcp
	Contract
	AFn
	InAlloca
	SwiftError

	// Fast is every fast-math flag.
	Fast = Reassoc | NNaN | NInf | NSZ | ARcp | Contract | AFn
)

var flagNames = strings.Fields(`atomic volatile inbounds nusw nuw nsw exact disjoint nneg samesign
	reassoc nnan ninf nsz arcp contract afn inalloca swifterror`)

// Has reports whether all of want are set.
func (f Flags) Has(want Flags) bool { return f&want == want }

// String spells the flags, with spaces between them.
func (f Flags) String() string {
	var words []string
	for i, name := range flagNames {
		switch bit := Flags(1) << i; {
		case f.Has(Fast) && bit == Reassoc:
			words = append(words, "fast")
			f &^= Fast
		case f&bit != 0:
			words = append(words, name)
		}
	}
	return strings.Join(words, " ")
}

// Predicate is the condition of an icmp or fcmp.
type Predicate uint8

// The predicates. A floating-point one is FFalse plus the outcomes that it
// accepts: 1 for equal, 2 for greater, 4 for less and 8 for unordered.
const (
	NoPredicate Predicate = iota
	EQ
	NE
	UGT
	UGE
	ULT
	ULE
	SGT
	SGE
	SLT
	SLE
	FFalse
	FOEQ
	FOGT
	FOGE
	FOLT
	FOLE
	FONE
	FORD
	FUNO
	FUEQ
	FUGT
	FUGE
	FULT
	FULE
	FUNE
	FTrue
)

var predicateNames = strings.Fields(`none eq ne ugt uge ult ule sgt sge slt sle
	false oeq ogt oge olt ole one ord uno ueq ugt uge ult ule une true`)

// String returns LLVM's name for the predicate.
func (p Predicate) String() string { return predicateNames[p] }

// Inverse returns the predicate that holds exactly when p does not.
func (p Predicate) Inverse() Predicate {
	if p >= FFalse {
		return FTrue - (p - FFalse)
	}
	return [...]Predicate{NoPredicate, NE, EQ, ULE, ULT, UGE, UGT, SLE, SLT, SGE, SGT}[p]
}

// Swapped returns q such that x p y is y q x.
func (p Predicate) Swapped() Predicate {
	if p >= FFalse {
		m := p - FFalse
		return FFalse + (m&9 | m&2<<1 | m&4>>1)
	}
	return [...]Predicate{NoPredicate, EQ, NE, ULT, ULE, UGT, UGE, SLT, SLE, SGT, SGE}[p]
}

// IsSigned reports whether p orders integers as signed.
func (p Predicate) IsSigned() bool { return SGT <= p && p <= SLE }

// IsUnsigned reports whether p orders integers as unsigned.
func (p Predicate) IsUnsigned() bool { return UGT <= p && p <= ULE }
