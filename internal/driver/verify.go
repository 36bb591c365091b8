package driver

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/polyloop/polyloop/internal/parallel"
	"github.com/polyloop/polyloop/internal/verify"
	"github.com/polyloop/polyloop/polyhedral"
)

// Verify analyses the inputs, and holds each model against runs of its function.
// If one differs, the report comes with an [UnmetError].
func (d Driver) Verify(ctx context.Context, request Request, options verify.Options) ([]byte, error) {
	modules, unread := d.load(ctx, request)
	if len(modules) == 0 {
		return nil, unread
	}
	functions, err := polyhedral.Analyze(ctx, polyhedral.Options{
		Functions: request.symbols(modules), Budget: d.Settings.Budget, Dataflow: true, Jobs: d.Settings.Jobs, Log: d.Log,
	}, modules...)
	if err == nil {
		err = checkInputNames(functions, options.Runs)
	}
	if err != nil {
		return nil, errors.Join(unread, err)
	}
	results, err := parallel.Map(ctx, d.Settings.Jobs, functions, func(f *polyhedral.Function) (*verify.Result, error) {
		return verify.Function(ctx, f, options)
	})
	if err != nil {
		return nil, errors.Join(unread, err)
	}
	if unread == nil && slices.ContainsFunc(results, func(r *verify.Result) bool { return r.Mismatch != nil }) {
		return verify.Text(results), UnmetError{errors.New("a model differs from its code, which is a bug in polyloop")}
	}
	return verify.Text(results), unread
}

// checkInputNames fails if a run sets an integer that no function takes.
func checkInputNames(functions []*polyhedral.Function, runs []map[string]int64) error {
	var names []string
	for _, f := range functions {
		names = append(names, verify.Inputs(f.IR)...)
	}
	slices.Sort(names)
	for _, run := range runs {
		for _, name := range slices.Sorted(maps.Keys(run)) {
			if !slices.Contains(names, name) {
				return fmt.Errorf("no function has an integer input named %q; there are: %q", name, slices.Compact(names))
			}
		}
	}
	return nil
}
