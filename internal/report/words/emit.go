package words

import (
	"fmt"

	"github.com/polyloop/polyloop/internal/rewrite/emit"
)

// unsafeRewrite says why a nest cannot be rewritten safely.
func unsafeRewrite(r *emit.Refusal) string {
	switch subject := r.Subject.String(); r.Cause {
	case emit.TypedPointers:
		return "the IR has typed pointers; compile with LLVM 15 or later"
	case emit.OddPointers:
		return "the target's pointers are not plain 64-bit addresses"
	case emit.TableOfRows:
		return "the rows of " + subject + " come from a table of pointers, in a way that no test covers"
	case emit.OtherAddressSpace:
		return subject + " lies in another address space"
	case emit.NoHeap:
		return "it needs a temporary on the heap, and the C library may be missing"
	case emit.NameTaken:
		return "the module has a " + subject + " of its own"
	case emit.NoCode:
		return "the model has no code"
	case emit.NoExit:
		return "the paths through the nest do not meet again after it"
	case emit.OddEntry:
		return "the nest is entered by " + r.Op.String()
	case emit.SecondEntry:
		return "the nest has a second entry, or a part of it is already rewritten"
	case emit.AllocatesInside:
		return "the nest allocates memory in its iterations"
	case emit.LibraryState:
		return "the nest changes the state of " + subject
	case emit.InFunclet:
		return "the nest lies in a funclet, which handles an exception"
	case emit.ResultUnknown:
		return "the model does not give " + subject + ", which is used after the nest"
	case emit.ResultNotKept:
		return subject + " is used after the nest, but is not kept to its end"
	case emit.ResultOnBothPaths:
		return subject + " is used on a path that both the nest and later code take"
	case emit.Untestable:
		return "no test can show that " + Condition(r.Condition) + "; " + ConditionHint(r.Condition)
	case emit.NotYetDefined:
		return subject + " has no value before the nest"
	case emit.DependsOnBranch:
		return subject + " depends on a branch within the nest, so it cannot be tested before"
	case emit.DependsOnData:
		return "an address or a bound depends on data"
	case emit.MayTrap:
		return subject + " may not be readable before the nest"
	case emit.UnsafeCall:
		return subject + " may not be safe to call before the nest"
	case emit.OddParameter:
		return subject + " is not an integer of at most 64 bits"
	case emit.VectorDivision:
		return "a parameter comes from a division of vectors"
	case emit.UnboundedExtent:
		return "the part of " + subject + " that the nest touches has no known bounds"
	case emit.TestAlwaysFails:
		return "the new nest would never run: a test before it always fails"
	case emit.NeverWorthwhile:
		return "the new nest would never run: its assumptions hold at no size at which it gains"
	case emit.Overflow64:
		return "a bound may overflow 64 bits"
	case emit.Overflow128:
		return "a bound or a condition may overflow 128 bits"
	case emit.CounterOfEndedLoop:
		return "a value depends on the counter of a loop that has ended"
	case emit.OddCounter:
		return "a counter has the type " + r.Type.String()
	case emit.StatementWithoutCode:
		return "the statement " + subject + " has no code"
	case emit.NoSingleElement:
		return "an access to " + subject + " has no single element"
	case emit.UnreachedBlock:
		return "a statement has a block that its branches do not lead to"
	case emit.SeveralEnds:
		return "a statement ends in several places"
	case emit.OriginUnknown:
		return "the model does not say where " + subject + " comes from"
	case emit.UncertainFusion:
		return "LLVM chooses which of its products to fuse with a sum, and might choose otherwise in a new order; compile with -ffp-contract=on or off"
	case emit.FusionOfOddType:
		return "LLVM may fuse a product and a sum of the type " + r.Type.String() + "; compile with -ffp-contract=on or off"
	case emit.ConstantFactors:
		return "the factors of a multiply-add may become constants, which LLVM rounds differently; compile with -ffp-contract=off"
	case emit.ConstantArguments:
		return "the arguments of " + subject + " may become constants, for which LLVM's last digit can differ from the library's"
	}
	panic(fmt.Sprintf("words: no sentence for the cause %q", r.Cause))
}
