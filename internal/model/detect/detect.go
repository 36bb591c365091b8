// Package detect finds the largest regions of a function that have a
// polyhedral model, and builds those models.
//
// It degrades by the access, then by the loop. A subscript that is not affine
// makes one access inexact. An inner loop without affine bounds becomes part of
// one statement. A call with unknown effects costs the loops around it, but not
// the loops inside or beside them.
//
// A region is a stretch of sibling loops with one entry and one exit. The search
// (search.go) proposes the longest that has no obstacle, and shortens it after each
// failure. The steps that make the model of one proposal are listed in build.go.
package detect

import (
	"context"
	"slices"

	"github.com/polyloop/polyloop/internal/program/convert"
	"github.com/polyloop/polyloop/internal/program/flow"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/ir/fold"
	"github.com/polyloop/polyloop/scev"
)

// Function models the loops of fn, which must be in the normal form of
// package fold. It does not change fn, and fails only if ctx ends.
func Function(ctx context.Context, fn *ir.Function, options Options) (*Result, error) {
	g := flow.New(fn)
	d := &detector{ctx: ctx, Options: options, g: g, result: &Result{}, wasted: map[*ir.Block]*int64{}}
	d.blurred, d.scattering = map[*ir.Loop]bool{}, map[*ir.Loop]bool{}
	if len(g.Loops.Irreducible) > 0 {
		d.note(convert.RefuseJump(g.Loops.Irreducible[0]))
	}
	if len(g.Loops.Loops) == 0 {
		return d.result, nil
	}
	d.evolution = scev.New(fn, g.Loops)
	d.obstacles = findObstacles(g, options.ForVerdicts)
	for _, l := range g.Loops.Loops {
		d.result.Loops = append(d.result.Loops, &Loop{At: l.Pos(), Depth: l.Depth, Counter: counterOf(l)})
	}
	if err := d.search(nil, g.Loops.Roots); err != nil {
		return nil, err
	}
	if err := d.closeUps(g.Loops.Roots); err != nil {
		return nil, err
	}
	if _, err := d.sketch(g.Loops.Roots); err != nil {
		return nil, err
	}
	place := func(r *Region) int {
		if options.ForVerdicts && r.Scop.Rows() != nil {
			return len(fn.Blocks) + g.Dom.Order(r.Entry)
		}
		return g.Dom.Order(r.Entry)
	}
	slices.SortStableFunc(d.result.Regions, func(a, b *Region) int { return place(a) - place(b) })
	d.sortBySource()
	return d.result, nil
}

type detector struct {
	Options
	ctx       context.Context
	g         *flow.Graph
	evolution *scev.Analysis
	result    *Result // Loops is by loop index until the search ends
	obstacles obstacles
	// wasted counts the work of the failed attempts on a span and on its parts, for each of its blocks.
	wasted map[*ir.Block]*int64
	// blurred and scattering have the loops that a model of their own may show better.
	blurred, scattering map[*ir.Loop]bool
}

// counterOf names a loop that has no model after its first named integer phi.
func counterOf(l *ir.Loop) string {
	for _, phi := range l.Header.Phis() {
		if variable, ok := ir.VariableOf(phi); ok && phi.Type().IsInt() && slices.ContainsFunc(phi.Users(), func(in *ir.Instr) bool {
			return in.Op == ir.OpICmp
		}) {
			return variable.Name
		}
	}
	return ""
}

// sortBySource puts sibling loops in the order of their lines, and refusals too.
// A helper's loop is left to the helper's own result.
func (d *detector) sortBySource() {
	var sorted []*Loop
	var visit func(loops []*ir.Loop)
	visit = func(loops []*ir.Loop) {
		for _, l := range slices.SortedStableFunc(slices.Values(loops), func(a, b *ir.Loop) int {
			return d.result.Loops[a.Index].At.Line - d.result.Loops[b.Index].At.Line
		}) {
			if !fold.IsInlinedLoop(l) {
				sorted = append(sorted, d.result.Loops[l.Index])
			}
			visit(l.Children)
		}
	}
	visit(d.g.Loops.Roots)
	d.result.Loops = sorted
	slices.SortStableFunc(d.result.Refusals, func(a, b *convert.Refusal) int { return a.At.Line - b.At.Line })
}

func (d *detector) note(r *convert.Refusal) {
	if !slices.ContainsFunc(d.result.Refusals, r.Repeats) {
		d.result.Refusals = append(d.result.Refusals, r)
		d.Log.Debug().Str("code", string(r.Code())).Stringer("at", r.At).Stringer("subject", r.Subject).Msg("refused")
	}
}

// refuse records why l has no model, and goes on with the loops inside it.
func (d *detector) refuse(l *ir.Loop, why *convert.Refusal) error {
	if d.result.Loops[l.Index].Model != nil { // from a region with rows around it
		return d.search(l, l.Children)
	}
	d.result.Loops[l.Index].Refusal = why
	d.Log.Debug().Stringer("loop", l.Pos()).Str("code", string(why.Code())).Msg("refused a loop")
	d.note(why)
	return d.search(l, l.Children)
}

// accept records a finished model, and looks into the loops that it holds only
// as parts of statements.
func (d *detector) accept(m *built) error {
	d.result.Regions = append(d.result.Regions, m.region)
	d.Log.Debug().Stringer("at", m.at).Int("loops", len(m.region.Scop.Loops)).
		Int("statements", len(m.region.Scop.Statements)).Msg("accepted a region")
	for l, model := range m.loops {
		loop := d.result.Loops[l.Index]
		loop.Region, loop.Model, loop.Counter = m.region, model, m.counters[l]
		d.blurred[l], d.scattering[l] = d.ForVerdicts && m.blurred[l], d.ForVerdicts && m.scattering[l]
	}
	for _, r := range m.refusals {
		d.note(r)
	}
	for _, l := range m.nonAffine {
		if err := d.search(l.Parent, []*ir.Loop{l}); err != nil {
			return err
		}
	}
	return nil
}
