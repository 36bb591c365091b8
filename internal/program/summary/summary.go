// Package summary says what a function does to memory, relative to its arguments
// and to globals, and applies that to the calls in loops.
//
//	void bump(struct s *p, double *out) { *out = p->data[p->at]; count++; }
//
// reads the members of *p, reads anywhere in what p->data points to, surely
// writes 8 bytes at out, and reads and surely writes count.
//
//	void clear(double *a, int i, int n) { for (int j = 0; j < n; j++) a[i*n + j] = 0; }
//
// may write 8 bytes at each offset from 8*i*n to 8*i*n + 8*n - 8 past a.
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
	// Rows has those of the offsets that are no constants, as in table[i].
	Rows [deepestPath]*Span `json:",omitzero"`
}

// A Location is an address: Offset bytes past a place or, if Anywhere, at any offset from it.
type Location struct {
	Place
	Offset   int64 `json:",omitzero"`
	Anywhere bool  `json:",omitzero"`
	// Within, unless nil, bounds an offset that is Anywhere.
	Within *Span `json:",omitempty"`
}

// A Touch reads or writes Bytes at a location. Bytes is 0 if that has no bounds.
type Touch struct {
	Location
	Bytes int64
	Mode  ir.Access
	// Sure says that it happens in each call that returns.
	Sure bool `json:",omitzero"`
	// Element, unless 0, is the size of a scalar that is read at the start.
	Element int64 `json:",omitzero"`
	// Subscript says that this scalar goes into an address, so its updates are no reduction.
	Subscript bool `json:",omitzero"`
}

func (l Location) anywhere() Location { return Location{Place: l.Place, Anywhere: true} }

// loaded returns where the pointer at l leads.
func (l Location) loaded() (to Location, ok bool) {
	if l.Anywhere && (l.Within == nil || !l.Within.Low.equal(l.Within.High)) || l.Loads == deepestPath {
		return to, false
	}
	to.Place = l.Place
	to.Path[to.Loads], to.Rows[to.Loads] = l.Offset, l.Within
	to.Loads++
	return to, true
}

// slot returns where the last pointer on the way to p is loaded from.
func (p Place) slot() Location {
	p.Loads--
	offset, row := p.Path[p.Loads], p.Rows[p.Loads]
	p.Path[p.Loads], p.Rows[p.Loads] = 0, nil
	return Location{Place: p, Offset: offset, Anywhere: row != nil, Within: row}
}

func (p Place) hasRows() bool { return p.Rows != [deepestPath]*Span{} }

// writes reports whether the function may write some bytes under their own name.
func (s *Summary) writes(at Location, bytes int64) bool {
	return slices.ContainsFunc(s.Touches, func(w Touch) bool {
		return w.Mode == ir.Write && w.Place == at.Place && (w.Anywhere || at.Anywhere || w.Offset < at.Offset+bytes && at.Offset < w.Offset+w.Bytes)
	})
}

// keepsItsPointers reports whether each pointer that the function loads on the way to a
// place is the one that lay there before the call. The read of each is among the touches.
func (s *Summary) keepsItsPointers(width int64) bool {
	for _, t := range s.Touches {
		for p := t.Place; p.Loads > 0; p = p.slot().Place {
			if s.Repoints || s.writes(p.slot(), width) {
				return false
			}
		}
	}
	return true
}

// without returns the summary with no bound that has a number which changes, or nil if a place has one.
func (s *Summary) without(changes func(Number) bool) *Summary {
	result := *s
	result.Touches = nil
	for _, t := range s.Touches {
		if slices.ContainsFunc(t.Rows[:], func(row *Span) bool { return row.has(changes) }) {
			return nil
		}
		if t.Within.has(changes) {
			t = Touch{Location: t.anywhere(), Mode: t.Mode}
		}
		if !slices.Contains(result.Touches, t) {
			result.Touches = append(result.Touches, t)
		}
	}
	return &result
}
