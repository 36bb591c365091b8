// Package outline finds the functions and the loops in a source's text. A compiler emits
// nothing for dead code or for a template that is never instantiated, so only the text shows
// their loops. It expands no macros, and what it cannot follow it leaves out.
package outline

import (
	"cmp"
	"math"
	"slices"
	"strings"
)

// A Place is a line and a column in bytes, both from 1.
type Place struct{ Line, Column int }

func (p Place) compare(q Place) int { return cmp.Or(p.Line-q.Line, p.Column-q.Column) }

// A Span is the text from one place to another, with both.
type Span struct{ From, To Place }

// Lines returns the span of whole lines.
func Lines(first, last int) Span { return Span{Place{first, 0}, Place{last, math.MaxInt32}} }

// Places are in the order of the text. The column 0 stands for anywhere on the line.
type Places []Place

// Sorted returns the places in order, each once.
func Sorted(all []Place) Places {
	slices.SortFunc(all, Place.compare)
	return slices.Compact(all)
}

// Meet reports whether one of the places lies in s.
func (all Places) Meet(s Span) bool {
	if _, anywhere := slices.BinarySearchFunc(all, Place{s.From.Line, 0}, Place.compare); anywhere {
		return true
	}
	i, _ := slices.BinarySearchFunc(all, s.From, Place.compare)
	return i < len(all) && all[i].compare(s.To) <= 0
}

// A Function is a definition. The closures in it are a part of it.
type Function struct {
	// Name has its scopes, as far as the text shows them.
	Name string
	Span
	// Head is the last line before the statements.
	Head int
	// Generic says that it gets code only where it is instantiated.
	Generic bool
	// Loops has outer ones before those inside them.
	Loops []Loop

	body []token
}

// IsNamed reports whether name is that of f, with or without its scopes.
func (f Function) IsNamed(name string) bool { return strings.HasSuffix("::"+f.Name, "::"+name) }

// Mentions reports whether the body of f, in C or C++, has the word.
func (f Function) Mentions(word string) bool {
	return slices.ContainsFunc(f.body, func(t token) bool { return t.text == word })
}

// A Loop is a loop statement.
type Loop struct {
	// At is its keyword. Body is where a compiler places the code of its body.
	At   Place
	Body Span
	// Depth is 1 for an outermost loop.
	Depth int
	// Counter is the variable that its head assigns first, or empty.
	Counter string
}

// add appends a loop that starts after all others of f.
func (f *Function) add(l Loop) {
	l.Depth = 1
	for _, outer := range slices.Backward(f.Loops) {
		if l.At.compare(outer.Body.To) <= 0 {
			l.Depth = outer.Depth + 1
			break
		} else if outer.Depth == 1 {
			break
		}
	}
	f.Loops = append(f.Loops, l)
}
