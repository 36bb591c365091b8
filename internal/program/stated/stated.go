// Package stated reads what a source says of itself, and its IR does not: the facts in
// comments such as
//
//	// polyloop: p has no repeats
//
// and Fortran's pure interfaces and concurrent loops.
package stated

import (
	"path"
	"regexp"
	"strings"

	"github.com/polyloop/polyloop/ir"
)

// A Kind says what a [Fact] states.
type Kind int

// The kinds of fact, each about the fact's Names.
const (
	NoOverlap     Kind = iota // no two of them share a byte
	ApartFrom                 // the first shares no byte with any other
	DistinctRows              // no two rows of the table share a byte
	NoRepeats                 // the elements of each all differ
	NoDecrease                // none of those is less than one before it
	Contiguous                // there are no gaps between the elements of each
	Pure                      // each only computes a result, from its arguments and what they point to
	ReadsNoWrites             // each reads nothing that the loop writes
	PureInterface             // Fortran declares the procedure pure or elemental
	Concurrent                // they are the indices of a do concurrent
)

// A Fact is something that the source states, and that is taken on trust.
type Fact struct {
	Kind  Kind
	Names []string
	// Text is the fact as the source has it.
	Text string
	At   ir.Position
	// First and Last are the lines of the code that it stands before, up to that code's body.
	First, Last int
	// Fortran says that letter case does not matter in Names.
	Fortran bool
	// Guarded says that the preprocessor may have skipped it.
	Guarded bool
	// Written says, for each dummy argument of a PureInterface, that the procedure may change it.
	Written []bool
	// Reduces is set for a Concurrent with a reduce clause.
	Reduces bool
	// Fault is Sound unless the comment states nothing that can be used.
	Fault Fault
}

// A Fault says why a fact is of no use.
type Fault int

// The faults. Those from NoSuchArray on come with the Name and the Known names of a [Misfit].
const (
	Sound          Fault = iota
	Malformed            // the words are none of the sentences
	TooFew               // one array cannot overlap
	SeveralTables        // "the rows of a and b" has two meanings
	Misplaced            // neither a loop nor a function follows
	Renumbered           // #line directives hide which loop follows
	NoSuchArray          // the loops use no array of that name
	NoSuchFunction       // the file calls no function of that name
	HasBody              // what the function does is known
	NoResult             // a function that changes nothing, and returns nothing, does nothing
)

// A Misfit is a fact, or one name in it, that cannot be used.
type Misfit struct {
	Fact  *Fact
	Fault Fault
	Name  string
	Known []string
}

// A Syntax is a way to write comments.
type Syntax int

// The syntaxes. That of C is also that of C++.
const (
	C Syntax = iota
	Rust
	FreeForm
	FixedForm
)

func (s Syntax) fortran() bool { return s == FreeForm || s == FixedForm }

var (
	marker      = regexp.MustCompile(`(?i)^[\s\pZ*]*polyloop[\s\pZ]*:(?:[^:]|$)`)
	renumbering = regexp.MustCompile(`^\s*#\s*(line\s|\d)`)
)

// Read returns the facts in the text of a file, those with a fault too.
func Read(file string, text []byte, syntax Syntax) (facts []*Fact) {
	source := strings.TrimPrefix(string(text), "\ufeff")
	if !syntax.fortran() && !strings.Contains(strings.ToLower(source), "polyloop") {
		return nil
	}
	l := split(source, syntax)
	for _, c := range l.comments {
		if !marker.MatchString(c.text) {
			continue
		}
		_, said, _ := strings.Cut(c.text, ":")
		for _, f := range parse(said) {
			f.At = ir.Position{Line: c.line, Column: c.column}
			l.place(f)
			facts = append(facts, f)
		}
	}
	if syntax.fortran() {
		facts = append(facts, l.declared()...)
	}
	renumbered := l.has(renumbering)
	for _, f := range facts {
		if f.At.File, f.Fortran = file, syntax.fortran(); renumbered {
			f.Fault = Renumbered
		}
	}
	return facts
}

// InComment reports whether a comment states f, and not the language.
func (f *Fact) InComment() bool { return f.Kind != PureInterface && f.Kind != Concurrent }

// Precedes reports whether f stands before the code at a position.
func (f *Fact) Precedes(at ir.Position) bool {
	sameFile := at.File == f.At.File || f.Fortran && at.File == path.Base(f.At.File) // as flang names that of a declaration
	return sameFile && f.First <= at.Line && at.Line <= f.Last && at.IsValid()
}

// Means reports whether one of f's names is another spelling of a name.
func (f *Fact) Means(own, name string) bool {
	own, name = strings.ReplaceAll(strings.TrimPrefix(own, "this->"), " ", ""), strings.ReplaceAll(name, " ", "")
	return own == name || f.Fortran && strings.EqualFold(own, name)
}
