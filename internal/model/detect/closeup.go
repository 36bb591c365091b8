package detect

import (
	"slices"

	"github.com/polyloop/polyloop/internal/program/convert"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/scop"
)

// Products of outer counters may leave an array without a shape, and be mere offsets to
// an inner loop. In a region of its own, the loop over y in
//
//	for (t = 0; t < tiles; t++) for (y = 0; y < h; y++) for (x = 0; x < w; x++) a[y*pitch + t*hop + x] = 0;
//
// has t for a parameter, and rows of length pitch.

// blurredLoops returns the loops around the accesses to written arrays whose subscripts were lost to products.
func blurredLoops(c *candidate, references []*reference) map[*ir.Loop]bool {
	written, blurred := map[*scop.Array]bool{}, map[*ir.Loop]bool{}
	for _, ref := range references {
		written[ref.array] = written[ref.array] || ref.kind != scop.Read
	}
	for _, ref := range references {
		if written[ref.array] && ref.why != nil && slices.Contains([]convert.Cause{convert.NoCommonRows, convert.NonAffineWrap}, ref.why.Cause) {
			for l := c.g.Loops.LoopOf(ref.instr.Block); l != c.level; l = l.Parent {
				blurred[l] = true
			}
		}
	}
	return blurred
}

// closeUps gives a [Sketch] to the loops inside the blurred ones that a model of their own shows better.
func (d *detector) closeUps(loops []*ir.Loop) error {
	for _, l := range loops {
		loop := d.result.Loops[l.Index]
		if parent := l.Parent; parent != nil && d.blurred[l] && d.result.Loops[parent.Index].Region == loop.Region {
			if err := d.closeUp(l, loop.Region.Scop.Rows() != nil); err != nil {
				return err
			}
		}
		if err := d.closeUps(l.Children); err != nil {
			return err
		}
	}
	return nil
}

func (d *detector) closeUp(l *ir.Loop, rows bool) error {
	s := d.longestSpan(l.Parent, []*ir.Loop{l})
	s.onData, s.rows = true, rows
	m, f, err := d.attempt(s)
	if err != nil || f != nil {
		return err
	}
	for inner, model := range m.loops {
		if d.blurred[inner] && (inner == l || !m.blurred[inner]) {
			d.result.Loops[inner.Index].Sketch, d.blurred[inner] = &Sketch{m.region, model}, false
		}
	}
	return nil
}
