package detect

import (
	"cmp"
	"errors"
	"slices"

	"github.com/polyloop/polyloop/internal/program/convert"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/presburger"
)

// A fault is what stands in the way of a span's model.
type fault int

const (
	// faultyLoop is one of the span's outermost loops.
	faultyLoop fault = iota
	// faultyBlock is a block between them.
	faultyBlock
	// overLimit is the size of the span, and no one part of it.
	overLimit
	// changingLoads were taken to be invariant, but the span writes what they read.
	changingLoads
)

// A failure says why an attempt gave no model, and so what to try next.
type failure struct {
	fault fault
	loop  *ir.Loop
	block *ir.Block
	loads []*ir.Instr
	// ownBounds says that the iterations of loop are not affine.
	ownBounds bool
	// why is the refusal if the span cannot be made shorter. It is nil where it always can.
	why *convert.Refusal
}

// search covers sibling loops with regions, each as long as it can be.
func (d *detector) search(level *ir.Loop, loops []*ir.Loop) error {
	for limit := mostNests; len(loops) > 0; {
		first := loops[0]
		if why := d.obstacles.loops[first.Index]; why != nil {
			if err := d.refuse(first, why); err != nil {
				return err
			}
			loops = loops[1:]
			continue
		}
		if wasted := d.wasted[first.Header]; wasted != nil && *wasted >= leastSpanBudget {
			limit = 1 // code that has proved so costly is not worth more tries at a long region
		}
		span := d.longestSpan(level, loops[:min(limit, len(loops))])
		span.onData, span.tested, span.reorder = d.ForVerdicts, d.Tested, d.Reorder
		model, f, err := d.attempt(span)
		switch {
		case err != nil:
		case f == nil:
			err = d.accept(model)
		case f.fault == faultyBlock:
			d.obstacles.blocks[f.block] = true
			continue
		case len(span.loops) > 1 && f.fault == faultyLoop:
			// The loop at fault may do better at the start of a region of its own.
			limit = max(1, slices.Index(loops, f.loop))
			continue
		case len(span.loops) > 1:
			limit = len(span.loops) / 2
			continue
		case len(span.nodes) > 1 && !d.refusedAlone(span, f):
			d.obstacles.blocks[span.nodes[1]] = true
			continue
		case (d.ForVerdicts || d.Tested) && f.why.Cause == convert.ChangingBase && d.result.Loops[first.Index].Model == nil:
			err = d.searchRows(span, f.why)
		default:
			err = d.refuse(first, f.why)
		}
		if err != nil {
			return err
		}
		limit = mostNests
		loops = slices.DeleteFunc(slices.Clone(loops), func(l *ir.Loop) bool { return slices.Contains(span.loops, l) })
	}
	return nil
}

// refusedAlone reports whether the one loop of s would fail in the same way without the
// blocks after it: its own bounds are at fault, and those blocks write nothing that they read.
func (d *detector) refusedAlone(s span, f *failure) bool {
	return f.ownBounds && s.entry == s.loops[0].Preheader() &&
		!slices.ContainsFunc(s.nodes, func(n *ir.Block) bool { return n != s.loops[0].Header && slices.ContainsFunc(n.Instrs, writes) })
}

// searchRows models one nest with its tables of rows as arrays. Those of its loops in
// which no row changes also get models of their own, which can be rewritten.
func (d *detector) searchRows(s span, why *convert.Refusal) error {
	l := s.loops[0]
	s.rows = true
	model, f, err := d.attempt(s)
	if err != nil {
		return err
	}
	if f != nil {
		return d.refuse(l, cmp.Or(f.why, why))
	}
	model.nonAffine = nil // the search below reaches them
	if err := d.accept(model); err != nil {
		return err
	}
	return d.search(l, l.Children)
}

// attempt models a span within a budget. Loads are taken to be invariant until a
// model shows a write to what they read.
func (d *detector) attempt(s span) (model *built, f *failure, err error) {
	wasted := cmp.Or(d.wasted[s.loops[0].Header], new(int64))
	budget := min(retryBudget(d.Budget, *wasted), d.spanBudget(s))
	spent := budget
	err = presburger.Run(d.ctx, budget, func(e *presburger.Engine) {
		changing := d.overwrittenLoads(s)
		for {
			if model, f = build(newCandidate(e, d.g, d.evolution, s, changing, d.obstacles.scratch)); f == nil || f.fault != changingLoads {
				spent = e.Spent()
				return
			}
			for _, load := range f.loads {
				changing[load] = true
			}
		}
	})
	if f != nil || err != nil {
		*wasted += spent
		for _, block := range d.g.Blocks(s.level, s.nodes) {
			d.wasted[block] = wasted
		}
	}
	if errors.Is(err, presburger.ErrBudget) {
		return nil, &failure{fault: overLimit, why: &convert.Refusal{Cause: convert.OverBudget, At: s.loops[0].Pos()}}, nil
	}
	return model, f, err
}

// leastSpanBudget leaves room for a short nest over arrays of several dimensions with variable bounds.
const leastSpanBudget = 25_000_000

// spanBudget keeps the work on a span in proportion to its code: only one of many
// instructions gets the whole budget. The loops inside one that fails get their own models.
func (d *detector) spanBudget(s span) int64 {
	const manyInstructions = 20_000
	instructions := 0
	for _, b := range d.g.Blocks(s.level, s.nodes) {
		instructions += len(b.Instrs)
	}
	const overhead = 500 // in instructions
	return max(leastSpanBudget, d.Budget/manyInstructions*int64(min(manyInstructions, overhead+instructions)))
}

// retryBudget keeps all attempts on one stretch of code near the budget of one. Once
// failures have used that up, a retry gets a sixteenth of it, and half as much again
// for each further sixteenth that is wasted, down to a share that simple loops still fit.
func retryBudget(budget, wasted int64) int64 {
	const share, mostHalvings = 16, 7
	if budget == 0 || wasted < budget {
		return budget
	}
	part := max(1, budget/share)
	return max(1, part>>min(mostHalvings, (wasted-budget)/part))
}
