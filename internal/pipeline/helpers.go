package pipeline

import (
	"context"
	"slices"

	"github.com/polyloop/polyloop/internal/model/detect"
	"github.com/polyloop/polyloop/internal/program/effects"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/ir/fold"
)

// In
//
//	for (i...) for (j...) c[i][j] = dot(n, a[i], &b[0][j], n);
//
// only the loops of dot and of its caller together are a product. But inlining loses what
// the helper's arguments cannot alias, which LLVM's own inliner keeps. So a second copy of
// the function takes in such loops, and stands only if a nest of both kinds is rewritten.

// loopingHelpers returns the functions with loops that a loop of fn may take in.
func (g callGraph) loopingHelpers(fn *ir.Function) (helpers []*ir.Function) {
	if len(g.used[fn]) == 0 {
		return nil
	}
	seen := map[*ir.Function]bool{}
	for _, l := range ir.NewLoopForest(ir.NewDomTree(fn)).Loops {
		if slices.ContainsFunc(l.Blocks, callsUnknown) {
			continue
		}
		for _, b := range l.Blocks {
			for _, in := range b.Instrs {
				if f := in.CalledFunction(); f != nil && !f.IsDeclaration() && !seen[f] && !g.traits[f].staysACall {
					seen[f] = true
					helpers = append(helpers, reach(f, g.used, func(_, to *ir.Function) bool { return !g.traits[to].staysACall })...)
				}
			}
		}
	}
	return slices.DeleteFunc(helpers, func(f *ir.Function) bool { return !fold.JumpsBack(f) })
}

// callsUnknown reports whether b calls what no model holds, however much is inlined.
func callsUnknown(b *ir.Block) bool {
	return slices.ContainsFunc(b.Instrs, func(in *ir.Instr) bool {
		f := in.CalledFunction()
		return f != nil && f.IsDeclaration() && in.Intrinsic() == "" && effects.Of(in).Kind == effects.Unknown
	})
}

// rewriteWithHelpers reports whether the copy that takes in the loops of helpers is rewritten, and so is the draft.
func (d *draft) rewriteWithHelpers(ctx context.Context) (bool, error) {
	if d.wide == nil {
		return false, nil
	}
	wide := *d
	wide.copy = d.wide
	d.looping.Normalize(wide.copy)
	if err := simplify(wide.copy, d.rules); err != nil {
		return false, err
	}
	inlined := slices.DeleteFunc(ir.NewLoopForest(ir.NewDomTree(wide.copy)).Loops, func(l *ir.Loop) bool { return !fold.IsInlinedLoop(l) })
	joints := slices.DeleteFunc(slices.Clone(inlined), func(l *ir.Loop) bool { return l.Parent == nil || fold.IsInlinedLoop(l.Parent) })
	if len(joints) == 0 {
		return false, nil
	}
	result, err := wide.model(ctx)
	if err != nil {
		return false, err
	}
	joins := func(r *detect.Region) bool {
		return slices.ContainsFunc(joints, func(l *ir.Loop) bool { return slices.Contains(r.Blocks, l.Parent.Header) })
	}
	if !slices.ContainsFunc(result.Regions, joins) {
		return false, nil
	}
	nests := wide.planNests(ctx, result)
	staysBehind := func(l *ir.Loop) bool {
		return !slices.ContainsFunc(nests, func(n *nest) bool { return n.Rewritten && slices.Contains(n.Blocks, l.Header) })
	}
	if !slices.ContainsFunc(nests, func(n *nest) bool { return n.Rewritten && joins(n.Region) }) ||
		slices.ContainsFunc(inlined, staysBehind) && slices.ContainsFunc(d.helpers, hasRestrict) {
		return false, nil
	}
	if err := wide.emitNests(ctx, result, nests); err != nil || !wide.changed() {
		return false, err
	}
	*d = wide
	return true, nil
}

func hasRestrict(fn *ir.Function) bool {
	return slices.ContainsFunc(fn.Params, func(p *ir.Param) bool { return p.Attrs.Has("noalias") && !p.Attrs.Has("sret") })
}
