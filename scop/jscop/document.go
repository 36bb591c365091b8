package jscop

import "github.com/polyloop/polyloop/scop"

// A document is a JSCoP file. What Polly's format cannot say is under the key
// "polyloop", which Polly ignores.
type document struct {
	Name       string      `json:"name"`
	Location   string      `json:"location,omitempty"`
	Context    string      `json:"context"`
	Arrays     []array     `json:"arrays"`
	Statements []statement `json:"statements"`
	Notes      *notes      `json:"polyloop,omitempty"`
}

const (
	notesKey = "polyloop"
	// asideKey holds the arrays of a file from which Polly could not import them.
	asideKey = "polyloop_arrays"
	// anySize is an extent that is not known.
	anySize = "*"
)

type notes struct {
	Parameters map[string]string `json:"parameters,omitempty"`
	// Scalars are apart because Polly's list of arrays has none.
	Scalars  []array     `json:"scalars,omitempty"`
	Disjoint [][2]string `json:"disjoint,omitempty"`
	// Assumptions are those that the context cannot express.
	Assumptions []assumption `json:"assumptions,omitempty"`
	// Undefined has the parameter values that the source rules out.
	Undefined []setNote `json:"undefined,omitempty"`
}

type setNote struct {
	Set string `json:"set"`
}

type assumption struct {
	Condition string `json:"condition"`
	Purpose   string `json:"purpose,omitempty"`
	Hint      string `json:"hint,omitempty"`
}

type array struct {
	Name  string      `json:"name"`
	Sizes []string    `json:"sizes,omitempty"`
	Type  string      `json:"type"`
	Notes *arrayNotes `json:"polyloop,omitempty"`
}

type arrayNotes struct {
	Base            string `json:"base,omitempty"`
	Escapes         bool   `json:"escapes,omitempty"`
	Cache           bool   `json:"cache,omitempty"`
	ReadAsInvariant bool   `json:"steers,omitempty"`
	Temporary       bool   `json:"temporary,omitempty"`
}

type statement struct {
	Name     string          `json:"name"`
	Domain   string          `json:"domain"`
	Schedule string          `json:"schedule"`
	Accesses []access        `json:"accesses"`
	Notes    *statementNotes `json:"polyloop,omitempty"`
}

// statementNotes, even if empty, say that the accesses are in the order of execution.
type statementNotes struct {
	Line int `json:"line,omitempty"`
	// Loops has the line of the loop of each dimension.
	Loops []int `json:"loops,omitempty"`
	// Lives has, for a local variable, its life in each of those loops.
	Lives map[string][]string `json:"lives,omitempty"`
}

type access struct {
	Kind     scop.AccessKind `json:"kind"`
	Relation string          `json:"relation"`
	Notes    accessNotes     `json:"polyloop,omitzero"`
}

type accessNotes struct {
	Line      int           `json:"line,omitempty"`
	May       bool          `json:"may,omitempty"`
	Inexact   bool          `json:"inexact,omitempty"`
	Doubt     string        `json:"doubt,omitempty"`
	Reduction scop.Operator `json:"reduction,omitempty"`
	Variant   string        `json:"variant,omitempty"`
	// SameValue counts the statement's accesses from 1.
	SameValue  int    `json:"twin,omitempty"`
	OnlyCopied bool   `json:"sole,omitempty"`
	MayCommute bool   `json:"may_commute,omitempty"`
	InSource   string `json:"in_source,omitempty"`

	Placed *placedNotes `json:"placed,omitempty"`
}
