package words

import (
	"strconv"

	"github.com/polyloop/polyloop/internal/program/stated"
)

// Misfit says why a stated fact is of no use. It leaves out the position.
func Misfit(m stated.Misfit) string {
	return strconv.Quote(m.Fact.Text) + " " + fault(m)
}

func fault(m stated.Misfit) string {
	switch m.Fault {
	case stated.TooFew:
		return "is ignored: name two arrays or more, or write \"the rows of " + m.Fact.Names[0] + " do not overlap\""
	case stated.SeveralTables:
		return "is ignored: state the rows of each table apart, and then that the tables do not overlap"
	case stated.Misplaced:
		return "is ignored: put the comment directly before a loop or a function's definition"
	case stated.Renumbered:
		return "is ignored: the file has #line directives, which hide the code that it is about"
	case stated.NoSuchArray:
		return "names " + m.Name + ", which the loops there do not use" + besides("they use ", m.Known)
	case stated.NoSuchFunction:
		return "names " + m.Name + ", which the file does not call" + besides("of those with no body, it calls ", m.Known)
	case stated.HasBody:
		return "is ignored: what " + m.Name + " does is known, and counts instead"
	case stated.NoResult:
		return "is ignored: " + m.Name + " has no result, or passes an array in a way that cannot be followed"
	case stated.Sound, stated.Malformed:
	}
	return `is ignored: write "a and b do not overlap", "the rows of a do not overlap", "p has no repeats", ` +
		`"start does not decrease", "a is contiguous" or "f is pure"`
}

func besides(lead string, known []string) string {
	const most = 12
	if len(known) == 0 {
		return ""
	}
	text := "; " + lead + known[0]
	for i, name := range known[1:min(len(known), most)] {
		if i+2 == len(known) {
			return text + " and " + name
		}
		text += ", " + name
	}
	if len(known) > most {
		text += " and " + strconv.Itoa(len(known)-most) + " more"
	}
	return text
}
