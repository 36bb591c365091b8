package detect

import (
	"slices"

	"github.com/polyloop/polyloop/ir"
)

// mostNests limits the outermost loops of one region, since growing a span takes time quadratic in them.
const mostNests = 256

// A span is the nodes of a level that lie between the branch of entry and exit.
type span struct {
	strides bool // the model is for a [Sketch]
	// trusting takes subscripts that are data to stay within their rows, also for a Sketch.
	trusting bool
	// onData is [Options.ForVerdicts], and rows lets accesses go through tables of rows.
	onData, rows bool
	// tested and reorder are those of [Options].
	tested      bool
	reorder     Reordering
	level       *ir.Loop
	entry, exit *ir.Block
	nodes       []*ir.Block
	loops       []*ir.Loop // those among the nodes
}

// longestSpan returns a span that holds the first of the loops, and as many of
// the next ones as it can.
func (d *detector) longestSpan(level *ir.Loop, loops []*ir.Loop) span {
	first := loops[0]
	allowed := make(map[*ir.Loop]bool, len(loops))
	for _, l := range loops {
		allowed[l] = d.obstacles.loops[l.Index] == nil
	}
	best, ok := d.enclose(level, loops[:1], map[*ir.Loop]bool{first: true})
	if !ok {
		best = span{level: level, entry: first.Preheader(), nodes: []*ir.Block{first.Header}, loops: loops[:1]}
	}
	if all, ok := d.enclose(level, loops, allowed); ok {
		return all
	}
	for n := 2; n < len(loops) && allowed[loops[n-1]]; n++ {
		longer, ok := d.enclose(level, loops[:n], allowed)
		if !ok {
			break
		}
		best = longer
	}
	return best
}

// enclose returns the smallest span with one entry and one exit that holds the
// loops. It fails if that takes in an obstacle or a loop that is not allowed.
func (d *detector) enclose(level *ir.Loop, loops []*ir.Loop, allowed map[*ir.Loop]bool) (span, bool) {
	s := span{level: level, entry: loops[0].Preheader(), exit: d.g.Join(level, loops[0].Header)}
	for _, l := range loops[1:] {
		s.entry = d.g.Node(level, d.g.Dom.CommonDominator(s.entry, l.Preheader()))
		if inner := d.g.Inner(level, s.entry); inner != nil {
			s.entry = inner.Preheader()
		}
		s.exit = d.g.Meet(level, s.exit, d.g.Join(level, l.Header))
	}
	last := s.entry.Terminator()
	if s.exit = d.g.Meet(level, s.exit, d.g.Join(level, s.entry)); s.exit == nil || last.Op != ir.OpBr && last.Op != ir.OpSwitch {
		return s, false
	}
	s.nodes = d.g.Between(level, s.entry, s.exit)
	for _, n := range s.nodes {
		if inner := d.g.Inner(level, n); inner != nil {
			if !allowed[inner] {
				return s, false
			}
			s.loops = append(s.loops, inner)
		} else if d.obstacles.blocks[n] {
			return s, false
		}
		if !d.g.Dom.Dominates(s.entry, n) {
			return s, false
		}
	}
	return s, !slices.ContainsFunc(loops, func(l *ir.Loop) bool { return !slices.Contains(s.loops, l) })
}
