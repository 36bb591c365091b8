package words

import (
	"slices"
	"strings"

	"github.com/polyloop/polyloop/internal/program/convert"
	"github.com/polyloop/polyloop/scop"
)

// Condition completes "parallel if ...".
func Condition(c scop.Condition) string { return condition(c).Condition }

// Purpose says why the model needs c.
func Purpose(c scop.Condition) string { return condition(c).Purpose }

// ConditionHint says how to do without c, if that is known.
func ConditionHint(c scop.Condition) string { return condition(c).Hint }

func condition(c scop.Condition) scop.Quote {
	switch c.Kind {
	case scop.ParametersIn:
		return scop.Quote{Condition: Set(c.Set, c.Glossary), Purpose: purposes[c.Purpose], Hint: testHint(c, c.Set.Params())}
	case scop.SizesBelow:
		return scop.Quote{Condition: sizesBelow(c), Purpose: purposes[c.Purpose], Hint: testHint(c, c.Parameters)}
	case scop.Contiguous:
		return scop.Quote{
			Condition: Array(c.Array) + " is contiguous",
			Purpose:   "a section of an array may have any strides", Hint: DeclareContiguous.String(),
		}
	case scop.NoOverlap:
		return scop.Quote{Condition: noOverlap(c.Pairs), Purpose: "the pointers may lead to the same memory", Hint: overlapHint(c.Pairs)}
	case scop.ErrnoUnread:
		return scop.Quote{
			Condition: "errno does not matter",
			Purpose:   demangled(c.Subject).String() + " may set errno", Hint: NoMathErrno.String(),
		}
	case scop.CheckPasses:
		return scop.Quote{
			Condition: "the check of " + demangled(c.Subject).String() + " never aborts",
			Purpose:   "an iteration that aborts stops the later ones", Hint: CheckApart.String(),
		}
	case scop.OwnLoads:
		return scop.Quote{
			Condition: "each iteration loads its own elements of " + Array(c.Array),
			Purpose:   "the optimiser hands a loaded element on to the next iteration", Hint: Unoptimised.String(),
		}
	case scop.DistinctRows:
		return onData("the rows of "+Table(c.Array)+" do not overlap", "two pointers of the table may lead to the same memory", c.Array)
	case scop.NoRepeats:
		return onData(Array(c.Array)+" has no repeats", "two iterations may have one index", c.Array)
	case scop.NoDecrease:
		return onData(Array(c.Array)+" does not decrease", "the ranges of two iterations may overlap", c.Array)
	case scop.WithinRows:
		return scop.Quote{
			Condition: "the subscripts of " + Array(c.Array) + " stay within its rows",
			Purpose:   "a subscript that depends on data may lead into another row",
		}
	case scop.DeclaredBounds:
		return scop.Quote{
			Condition: "subscripts stay within their declared arrays",
			Purpose:   "a subscript that is read from memory may lead into another member",
		}
	case scop.ReadsNoWrites:
		text := c.Subject.String() + " reads nothing that the loop writes"
		return scop.Quote{
			Condition: text, Purpose: "a pure function may read global variables, and follow the pointers in its arguments",
			Hint: NameFileOrState.with(comment(text)),
		}
	case scop.QuotedCondition:
	}
	return c.Quote
}

func onData(text, purpose string, a *scop.Array) scop.Quote {
	return scop.Quote{Condition: text, Purpose: purpose, Hint: stateHint(text, a)}
}

var purposes = map[convert.Purpose]string{
	convert.NoOverflow:      "unsigned or 64-bit arithmetic does not wrap",
	convert.PositiveExtent:  "an extent is not negative",
	convert.CounterAdvances: "the counter moves towards its bound",
	convert.LoopEnds:        "the loop ends",
	convert.StartsInRange:   "a wrapping counter starts within its range",
	convert.NoAbort:         "a check that would abort the program passes",
	convert.WholeElements:   "a stride in bytes is a whole number of elements, and one for the innermost subscript",
	convert.InBounds:        "subscripts stay within their declared arrays",
	convert.FilledFirst:     "each iteration writes the elements of a work array that it reads",
	convert.InRow:           "subscripts stay within their rows",
}

// noOverlap words a condition that keeps each of the pairs apart. It asks for no
// more than that if one array is in all pairs, or if all pairs are present.
func noOverlap(pairs [][2]*scop.Array) string {
	var all []string
	var named [][2]string
	partners := map[string]int{}
	tables := map[string]bool{} // the names that stand both for a table and for its rows
	for _, pair := range pairs {
		if a := Array(pair[0]); a == Array(pair[1]) && pair[0].RowDims != pair[1].RowDims {
			tables[a] = true
		}
	}
	for _, pair := range pairs {
		a, b := Array(pair[0]), Array(pair[1])
		switch {
		case a != b && !tables[a] && !tables[b]:
		case a != b || pair[0].RowDims != pair[1].RowDims:
			a, b = a+strings.Repeat("[]", pair[0].RowDims), b+strings.Repeat("[]", pair[1].RowDims)
		default:
			b = "another " + strings.TrimPrefix(strings.TrimPrefix(b, "a "), "the ")
		}
		if !slices.Contains(named, [2]string{a, b}) && !slices.Contains(named, [2]string{b, a}) {
			named, all = append(named, [2]string{a, b}), appendNew(appendNew(all, a), b)
			partners[a]++
			partners[b]++
		}
	}
	for i, a := range all {
		if len(named) > 1 && partners[a] == len(named) {
			return a + " does not overlap " + series(append(all[:i:i], all[i+1:]...), "or")
		}
	}
	return series(all, "and") + " do not overlap"
}

func series(all []string, conjunction string) string {
	last := len(all) - 1
	if last == 0 {
		return all[0]
	}
	return strings.Join(all[:last], ", ") + " " + conjunction + " " + all[last]
}
