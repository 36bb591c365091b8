package detect

import (
	"cmp"
	"slices"

	"github.com/polyloop/polyloop/internal/program/convert"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/scop"
)

// A Sketch is a model of one loop in which it, or a loop inside it, has a [scop.Stride], or one that
// shows a loop better than its region does (closeup.go). It serves for that loop's verdict and for nothing else.
type Sketch struct {
	*Region
	Loop *scop.Loop
}

// sketch gives a Sketch to each of the loops, and of those inside them, that has or
// holds a variable step. It reports whether one of the loops themselves got one.
func (d *detector) sketch(loops []*ir.Loop) (found bool, err error) {
	for _, l := range loops {
		strided, err := d.sketch(l.Children)
		if err != nil {
			return false, err
		}
		loop := d.result.Loops[l.Index]
		if !strided && !convert.MayStride(l, loop.Refusal) || d.obstacles.loops[l.Index] != nil {
			continue
		}
		s := d.longestSpan(l.Parent, []*ir.Loop{l})
		s.strides = true
		m, f, err := d.attempt(s)
		if err != nil {
			return false, err
		}
		if f == nil && m.loops[l] != nil && slices.ContainsFunc(m.region.Scop.Loops, func(l *scop.Loop) bool { return l.Stride != nil }) {
			found = true
			loop.Sketch, loop.Counter = &Sketch{m.region, m.loops[l]}, cmp.Or(loop.Counter, m.counters[l])
		}
	}
	return found, nil
}

// strideOf returns the stride of a loop with that many loops of the region around it, or nil.
func (c *candidate) strideOf(m *convert.Loop, depth int) *scop.Stride {
	if m.Stride == nil {
		return nil
	}
	return &scop.Stride{Later: c.outermost(m.Stride.Later, depth+2), Certain: c.outermost(m.Stride.Certain, depth+1)}
}
