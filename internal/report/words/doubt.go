package words

import "github.com/polyloop/polyloop/scop"

// Doubt says why an access is not exact. It is empty if no cause is known.
func Doubt(d scop.Doubt) string {
	switch d.Kind {
	case scop.NoDoubt:
	case scop.RefusedSubscript:
		return Refusal(d.Refusal)
	case scop.RefusedBranch:
		return "whether it happens depends on data: " + Refusal(d.Refusal)
	case scop.ElementRange:
		return "it is a range of elements"
	case scop.InnerLoop:
		return "it lies in an inner loop that is part of the statement"
	case scop.MixedSizes:
		return "the array is viewed with elements of several sizes"
	case scop.MovedElements:
		return "a call may move the elements of its row"
	case scop.MayNotHappen:
		return "the file says that it may not happen"
	case scop.SeveralElements:
		return "the file gives an instance several elements"
	case scop.InBranch:
		return "it lies in a branch whose condition is not affine"
	case scop.PerhapsInBranch:
		return "it may lie in a branch, which Polly shows only under -polly-use-llvm-names"
	case scop.QuotedDoubt:
		return d.Quote
	}
	return ""
}

// Notes words the notes of a JSCoP file.
type Notes struct{}

// Doubt says why an access is not exact.
func (Notes) Doubt(d scop.Doubt) string { return Doubt(d) }

// Condition states c, with why the model needs it and how to do without it.
func (Notes) Condition(c scop.Condition) scop.Quote { return condition(c) }
