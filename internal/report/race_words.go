package report

import (
	"cmp"
	"strings"

	"github.com/polyloop/polyloop/internal/openmp"
	"github.com/polyloop/polyloop/internal/openmp/directive"
	"github.com/polyloop/polyloop/internal/report/words"
)

// raceDoubts have "%" for the doubt's name.
var raceDoubts = map[openmp.DoubtKind]string{
	openmp.Construct:      "the construct \"%\" is not modelled here",
	openmp.Clause:         "this form of the clause \"%\" is not modelled",
	openmp.Call:           "it calls %, which may order the threads or tell them apart",
	openmp.Indirect:       "it calls a function through a pointer",
	openmp.Atomic:         "it makes atomic accesses, which are not modelled",
	openmp.NoLoop:         "no one loop of the compiled code matches the directive",
	openmp.Lines:          "% has both simd and lines that start with !$, so those are not compiled",
	openmp.PerThread:      "each thread has its own %, which is not modelled",
	openmp.Variable:       "the accesses to % cannot be told from those to its copies",
	openmp.Inherited:      "an iteration may read its thread's copy of % before it writes it",
	openmp.NoReduction:    "% is not proved to be updated only as its clause says",
	openmp.LibraryState:   "it uses a state of the library, as printf and rand do",
	openmp.MayBeOneThread: "two iterations conflict, but the clause \"%\" may keep them from running at once",
}

// raceDoubt says why a region's verdict is unknown.
func raceDoubt(d openmp.Doubt) string {
	if d.Kind == openmp.Undecided {
		return words.Reason(d.Reason)
	}
	return strings.Replace(raceDoubts[d.Kind], "%", cmp.Or(d.Name, "a temporary"), 1)
}

// mending advises a clause, or is empty if that has no name.
func mending(c directive.Clause) string {
	if c.Name == "" {
		return ""
	}
	if c.Modifier != "" {
		c.Modifier += ": "
	}
	return "add " + c.Name + "(" + c.Modifier + strings.Join(c.Items, ", ") + ")"
}
