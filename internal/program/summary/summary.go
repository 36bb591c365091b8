// Package summary says what a function does to memory, relative to its arguments
// and to globals, and applies that to the calls in loops.
//
//	void bump(struct s *p, double *out) { *out = p->data[p->at]; count++; }
//
// reads the members of *p, reads anywhere in what p->data points to, surely
// writes 8 bytes at out, and reads and surely writes count.
//
// A function has no summary if it calls one that has none, synchronises, or goes
// through a pointer that its caller cannot work out before the call.
package summary

import (
	"slices"

	"github.com/polyloop/polyloop/ir"
)

// Limits past which a function has no summary.
const (
	deepestPath  = 4
	mostTouches  = 96
	largestBody  = 20000   // in instructions
	largestBytes = 1 << 40 // of an offset, so that no sum wraps
)

// A Summary is all that a call of a function does besides computing its result.
type Summary struct {
	// Touches lacks a read of what the function has surely written before.
	Touches []Touch `json:",omitempty"`
	// Errno says that errno may be set, and Stops that a failed check may abort or throw.
	Errno, Stops bool `json:",omitzero"`
	// Repoints says that a pointer may be stored where the caller can see it.
	Repoints bool `json:",omitzero"`
	// Kept says, for each argument, that a copy of the pointer may outlive the call.
	Kept []bool
}

// A Place is a pointer that the caller can work out.
type Place struct {
	// The place starts from Global or, if that is nil, from an argument.
	Global   *ir.Global `json:"-"`
	Argument int
	// Path[:Loads] are the offsets in bytes from which the next pointer is loaded.
	Loads int                `json:",omitzero"`
	Path  [deepestPath]int64 `json:",omitzero"`
}

// A Location is an address: Offset bytes past a place or, if Anywhere, at any offset from it.
type Location struct {
	Place
	Offset   int64 `json:",omitzero"`
	Anywhere bool  `json:",omitzero"`
}

// A Touch reads or writes Bytes at a location. Bytes is 0 if that is anywhere.
type Touch struct {
	Location
	Bytes int64
	Mode  ir.Access
	// Sure says that a write happens in each call that returns.
	Sure bool `json:",omitzero"`
}

// plus returns the location so many bytes further on.
func (l Location) plus(bytes int64) Location {
	if l.Anywhere || max(bytes, l.Offset+bytes) > largestBytes || min(bytes, l.Offset+bytes) < -largestBytes {
		return l.anywhere()
	}
	l.Offset += bytes
	return l
}

func (l Location) anywhere() Location { return Location{Place: l.Place, Anywhere: true} }

// loaded returns where the pointer at l leads.
func (l Location) loaded() (to Location, ok bool) {
	if l.Anywhere || l.Loads == deepestPath {
		return to, false
	}
	to.Place = l.Place
	to.Path[to.Loads] = l.Offset
	to.Loads++
	return to, true
}

// slot returns where the last pointer on the way to p is loaded from.
func (p Place) slot() (from Place, offset int64) {
	p.Loads--
	offset, p.Path[p.Loads] = p.Path[p.Loads], 0
	return p, offset
}

// keepsItsPointers reports whether each pointer that the function loads on the way to a
// place is the one that lay there before the call.
func (s *Summary) keepsItsPointers(width int64) bool {
	for _, t := range s.Touches {
		for slot := t.Place; slot.Loads > 0; {
			var at int64
			slot, at = slot.slot()
			if s.Repoints || slices.ContainsFunc(s.Touches, func(w Touch) bool {
				return w.Mode == ir.Write && w.Place == slot && (w.Anywhere || w.Offset < at+width && at < w.Offset+w.Bytes)
			}) {
				return false
			}
		}
	}
	return true
}
