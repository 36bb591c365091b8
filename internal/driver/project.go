package driver

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/polyloop/polyloop/internal/parallel"
	"github.com/polyloop/polyloop/internal/project"
	"github.com/polyloop/polyloop/internal/report"
	"github.com/polyloop/polyloop/ir"
)

// reportProject is [Driver.Report] for a compilation database. Each job holds
// one file's IR and models, and keeps only their description.
func (d Driver) reportProject(ctx context.Context, request Request, format report.Format) ([]byte, error) {
	var files []string
	for _, in := range request.Inputs {
		files = append(files, in.Name)
	}
	sources, err := project.Load(request.Project, files)
	if err != nil {
		return nil, err
	}
	request.Inputs = nil
	for _, s := range sources {
		request.Inputs = append(request.Inputs, Input{Name: s.File})
	}
	finished := func() {}
	if request.Progress != nil {
		finished = request.Progress(len(sources))
	}
	tools, worker := d.newToolbox(), d
	if len(sources) > 1 {
		worker.Settings.Jobs = 1
	}
	if d.Log.Debug().Enabled() {
		d.Settings.Jobs = 1
	}
	type outcome struct {
		analysis *analysis
		fault    error
	}
	outcomes, err := parallel.Map(ctx, d.Settings.Jobs, sources, func(s project.Source) (o outcome, _ error) {
		defer finished()
		o.analysis, o.fault = worker.analyzeSource(ctx, tools, s, request, format)
		return o, nil
	})
	if err != nil {
		return nil, err
	}
	var analyses []*analysis
	var faults []error
	for _, o := range outcomes {
		if faults = append(faults, o.fault); o.fault == nil {
			analyses = append(analyses, o.analysis)
		}
	}
	unread := joinFaults(faults)
	if len(analyses) == 0 {
		return nil, unread
	}
	for _, name := range request.Functions {
		if !slices.ContainsFunc(analyses, func(a *analysis) bool { return slices.Contains(a.found, name) }) {
			return nil, errors.Join(unread, fmt.Errorf("no function named %q is defined in the project", name))
		}
	}
	return request.conclude(format, analyses, unread)
}

func (d Driver) analyzeSource(ctx context.Context, tools *toolbox, s project.Source, request Request, format report.Format) (*analysis, error) {
	if s.Fault != nil {
		return nil, s.Fault
	}
	s.Arguments = slices.Concat(s.Arguments, request.CompilerArguments)
	module, err := tools.compile(ctx, s.Language, s.Unit)
	if err != nil {
		return nil, err
	}
	modules := []*ir.Module{module}
	request.Inputs, request.CompilerArguments = []Input{{Name: s.File}}, s.Arguments
	var found []string
	if len(request.Functions) > 0 {
		// A name need only be defined in some file of the project.
		for _, name := range request.Functions {
			if len(symbolsOf(name, modules)) > 0 {
				found = append(found, name)
			}
		}
		if request.Functions = found; len(found) == 0 {
			return &analysis{}, nil
		}
	}
	a, err := d.analyze(ctx, []unit{{name: s.File, module: module}}, request, format)
	if err == nil {
		a.found = found
		a.part, err = a.part.Detach()
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", s.File, err)
	}
	return a, nil
}
