package driver

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/polyloop/polyloop/internal/model/detect"
	"github.com/polyloop/polyloop/internal/pipeline"
	"github.com/polyloop/polyloop/internal/report"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/scop"
)

// chooseRewritable takes the request's SCoP by the number that reports give it. It returns
// the function with only that region as opt sees it, and its number there. opt uses no
// summaries, so it may find fewer regions, or more.
func (d Driver) chooseRewritable(ctx context.Context, request Request, module *ir.Module) (*pipeline.Function, int, error) {
	copies := make([]unit, 2)
	for i := range copies {
		scratch, err := duplicate(module)
		if err != nil {
			return nil, 0, err
		}
		copies[i] = unit{name: module.Name, module: scratch}
	}
	request.SystemHeaders = true
	shown, err := d.chooseAmong(ctx, copies[:1], request, report.Check[0])
	if err != nil {
		return nil, 0, err
	}
	request.forRewriting, request.Functions = true, []string{cmp.Or(shown.IR.Name, shown.IR.SourceName())}
	functions, err := d.functions(ctx, copies[1:], request, report.Check[0])
	if err != nil {
		return nil, 0, err
	}
	for _, f := range functions {
		if at := slices.IndexFunc(f.Regions, func(r *detect.Region) bool { return sameCode(r, shown.Regions[0]) }); at >= 0 && f.IR.Name == shown.IR.Name {
			return &pipeline.Function{IR: f.IR, Result: detect.Result{Regions: f.Regions[at : at+1]}}, at, nil
		}
	}
	return nil, 0, fmt.Errorf("%s: opt cannot rewrite this SCoP, since its model stands for a call by what the call may touch", request.Inputs[0].Name)
}

// sameCode reports whether two models of one function have the same statements in the same loops.
func sameCode(a, b *detect.Region) bool {
	return a.Entry.Ident() == b.Entry.Ident() && slices.EqualFunc(a.Scop.Statements, b.Scop.Statements, func(s, t *scop.Statement) bool {
		return s.Name == t.Name && slices.EqualFunc(s.Loops, t.Loops, func(k, l *scop.Loop) bool { return k.At == l.At })
	})
}
