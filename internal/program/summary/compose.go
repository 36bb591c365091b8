package summary

import (
	"slices"

	"github.com/polyloop/polyloop/ir"
)

// call adds the summary of a callee. Within a cycle of calls, an offset could grow with
// each round, so any that is not 0 becomes unknown.
func (s *scan) call(call *ir.Instr) bool {
	callee, recursive := s.guesses[call.CalledFunction()]
	if s.descent != nil && call.CalledFunction() != nil {
		callee = s.descent.follow(call)
	}
	if callee == nil {
		callee = s.calleeOf(call)
	}
	if callee = s.applicable(call, callee); callee == nil {
		return false
	}
	s.result.Errno, s.result.Stops = s.result.Errno || callee.Errno, s.result.Stops || callee.Stops
	touches := slices.Clone(callee.Touches)
	slices.SortStableFunc(touches, func(a, b Touch) int { return int(a.Mode) - int(b.Mode) }) // reads first
	for _, t := range touches {
		found, ok := composition{s, call, recursive}.locate(t.Location)
		if !ok {
			return false
		}
		s.result.Repoints = s.result.Repoints || callee.Repoints && t.Mode == ir.Write && len(found.locations) > 0
		t.Sure = t.Sure && !recursive
		s.touch(found, t, call.Block)
	}
	return true
}

// A composition puts what a callee's summary names in the terms of its caller.
type composition struct {
	*scan
	call      *ir.Instr
	recursive bool
}

func (c composition) locate(l Location) (found targets, ok bool) {
	if l.Loads > 0 {
		if found, ok = c.locate(l.slot()); ok {
			found, ok = found.loaded()
		}
	} else if found, ok = c.scan.locate(c.root(c.call, l.Place)); c.recursive {
		found = found.moved(func(l Location) Location {
			if l.Offset != 0 || l.Anywhere {
				return l.anywhere()
			}
			return l
		})
	}
	low, high := l.bounds()
	return c.shifted(found, low.with(c.number), high.with(c.number)), ok
}

func (c composition) number(n Number) Polynomial {
	if n.Clamped {
		n.Clamped = false
		return c.number(n).clamped()
	}
	if n.Loaded {
		if v := c.passedValue(c.call, n); v != nil && !c.recursive {
			return c.integer(v, n.Unsigned)
		}
		at, ok := c.locate(Location{Place: n.Place, Offset: n.Offset})
		if !ok {
			return nil
		}
		return loadedNumber(at, n.Bits, n.Unsigned)
	}
	if _, passedOn := c.call.Args[n.Argument].(*ir.Param); c.recursive && !passedOn {
		return nil
	}
	return c.integer(c.call.Args[n.Argument], n.Unsigned)
}
