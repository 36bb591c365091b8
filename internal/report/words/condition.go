package words

import (
	"slices"
	"strconv"
	"strings"

	"github.com/polyloop/polyloop/internal/program/convert"
	"github.com/polyloop/polyloop/scop"
)

// Condition completes "parallel if ...".
func Condition(c scop.Condition) string { return condition(c).Condition }

// Purpose says why the model needs c.
func Purpose(c scop.Condition) string { return condition(c).Purpose }

// ConditionHint says how to do without c.
func ConditionHint(c scop.Condition) string { return condition(c).Hint }

func condition(c scop.Condition) scop.Quote {
	switch c.Kind {
	case scop.ParametersIn:
		return onParameters(Set(c.Set, c.Glossary), c.Purpose)
	case scop.SizesBelow:
		return onParameters(sizesBelow(c), c.Purpose)
	case scop.Contiguous:
		return scop.Quote{
			Condition: Array(c.Array) + " is contiguous",
			Purpose:   "a section of an array may have any strides", Hint: "declare the array contiguous",
		}
	case scop.NoOverlap:
		hint := "declare them restrict if they never do"
		if len(c.Pairs) > 0 && c.Pairs[0][0].Path.Fortran {
			hint = "if they never do, pass them to a procedure as dummy arguments without pointer or target"
		}
		return scop.Quote{Condition: noOverlap(c.Pairs), Purpose: "the pointers may lead to the same memory", Hint: hint}
	case scop.ErrnoUnread:
		return scop.Quote{
			Condition: "errno does not matter",
			Purpose:   demangled(c.Subject).String() + " may set errno", Hint: "compile with -fno-math-errno",
		}
	case scop.CheckPasses:
		return scop.Quote{
			Condition: "the check of " + demangled(c.Subject).String() + " never aborts",
			Purpose:   "an iteration that aborts stops the later ones", Hint: "check the data before the loop",
		}
	case scop.OwnLoads:
		return scop.Quote{
			Condition: "each iteration loads its own elements of " + Array(c.Array),
			Purpose:   "the optimiser hands a loaded element on to the next iteration", Hint: "analyse the code before it is optimised",
		}
	case scop.DistinctRows:
		return scop.Quote{
			Condition: "the rows of " + Table(c.Array) + " do not overlap",
			Purpose:   "two pointers of the table may lead to the same memory", Hint: "keep the rows in one array, and compute their offsets",
		}
	case scop.NoRepeats:
		return scop.Quote{
			Condition: Array(c.Array) + " has no repeats",
			Purpose:   "two iterations with one index write one element", Hint: "check the indices before the loop",
		}
	case scop.NoDecrease:
		return scop.Quote{
			Condition: Array(c.Array) + " does not decrease",
			Purpose:   "the ranges of two iterations may overlap", Hint: "check the starts before the loop",
		}
	case scop.DeclaredBounds:
		return scop.Quote{
			Condition: "subscripts stay within their declared arrays",
			Purpose:   "a subscript that is read from memory may lead into another member", Hint: "check the indices before the loop",
		}
	case scop.ReadsNoWrites:
		text := c.Subject.String() + " reads nothing that the loop writes"
		return scop.Quote{
			Condition: text, Purpose: "a pure function may read global variables, and follow the pointers in its arguments",
			Hint: "name the file that defines it, or put the comment \"polyloop: " + text + "\" before the loop",
		}
	case scop.QuotedCondition:
	}
	return c.Quote
}

func onParameters(text string, p convert.Purpose) scop.Quote {
	hint := "to do without the condition, test it before the loops"
	if p == convert.NoOverflow {
		hint = "to do without the condition, use signed counters and subscripts, or test it before the loops"
	}
	return scop.Quote{Condition: text, Purpose: purposes[p], Hint: hint}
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
			b = "another " + strings.TrimPrefix(b, "a ")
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

// series joins names of arrays, and only counts the end of a long list.
func series(all []string, conjunction string) string {
	const most = 6
	n := len(all) - 1
	last := all[n]
	if n == 0 {
		return last
	}
	if len(all) > most {
		n = most - 2
		last = strconv.Itoa(len(all)-n) + " more arrays"
	}
	return strings.Join(all[:n], ", ") + " " + conjunction + " " + last
}
