package words

import (
	"fmt"

	"github.com/polyloop/polyloop/internal/rewrite/outcome"
	"github.com/polyloop/polyloop/internal/rewrite/tune"
)

// Outcome says what changed in a nest, or why nothing did, in sentences that stand alone.
func Outcome(note outcome.Note) []string {
	if n, ok := note.(outcome.Declined); ok && n.Kind == tune.NoSchedule {
		return []string{planNote(n.Unchanged)}
	}
	return Because(note)
}

// Because is [Outcome] for a reader who has been told whether the nest was rewritten.
func Because(note outcome.Note) []string {
	switch n := note.(type) {
	case outcome.Tuned:
		var work []string
		for _, a := range n.Work {
			work = append(work, "a copy of "+a.Name+" for each iteration")
		}
		return append(work, gains(n)...)
	case outcome.Followed:
		return []string{followsGiven}
	case outcome.Declined:
		return []string{decline(n.Decline)}
	case outcome.Unmodelled:
		return []string{Refusal(n.Refusal)}
	case outcome.Refused:
		return []string{unsafeRewrite(n.Refusal)}
	case outcome.Barred:
		return []string{barred(n)}
	case outcome.Stopped:
		return []string{n.Err.Error()}
	}
	panic(fmt.Sprintf("words: no sentence for %T", note))
}

func barred(b outcome.Barred) string {
	switch b.Rule {
	case outcome.StrictFloats:
		return "the function is strictfp, so the order of its floating-point exceptions counts"
	case outcome.NotOptimised:
		return "the function is optnone, as all are at -O0; compile with -O2 -Xclang -disable-llvm-passes"
	case outcome.LabelAddress:
		return "the address of a label is taken"
	case outcome.OwnRegisters:
		return "the function has its own rules for registers, which a call of a new nest would break"
	case outcome.Instrumented:
		return "the calls of " + b.Function + " are instrumented"
	case outcome.LessHardened:
		return "it is less hardened than " + b.Function + ", which it calls"
	case outcome.MustBeInlined:
		return "the program may link only if " + b.Function + " is inlined, since it is not defined here"
	case outcome.OtherProcessor:
		return "it may be inlined into " + b.Function + ", which is compiled for another processor"
	case outcome.Enclosed:
		return "it moves as one statement of the nest around it"
	case outcome.NoOrderGiven:
		return "no schedule is given for it"
	case outcome.IllegalOrder:
		return "the given schedule does not pass the check"
	}
	panic(fmt.Sprintf("words: no sentence for the rule %d", b.Rule))
}
