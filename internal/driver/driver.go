// Package driver does what a command asks: it reads or compiles the inputs,
// analyses them and renders the report. It knows neither flags nor streams, so
// every front end gets the same bytes.
package driver

import (
	"context"
	"errors"

	"github.com/rs/zerolog"

	"github.com/polyloop/polyloop/config"
	"github.com/polyloop/polyloop/internal/report"
	"github.com/polyloop/polyloop/polyhedral"
)

// A Driver serves requests under one set of settings. It keeps no state.
type Driver struct {
	Settings config.Settings
	Log      zerolog.Logger
}

// A Request says what to work on.
type Request struct {
	Inputs []Input
	// CompilerArguments are passed on for each source file.
	CompilerArguments []string
	// Functions restricts the work to these names, unless it is empty.
	Functions []string
	// Requirements are checked against the verdicts. One with conditions meets
	// them only with AllowAssumptions.
	Requirements     []Requirement
	AllowAssumptions bool
}

// Report analyses the inputs and renders the results. An input that fails does
// not stop the others, so a report can come together with an error. The error
// is an [UnmetError] if only requirements fail.
func (d Driver) Report(ctx context.Context, request Request, format report.Format) ([]byte, error) {
	modules, unread := d.load(ctx, request)
	if len(modules) == 0 {
		return nil, unread
	}
	functions, err := polyhedral.Analyze(ctx, polyhedral.Options{
		Functions: request.Functions,
		Budget:    d.Settings.Budget,
		Dataflow:  format.NeedsDataflow(),
		Jobs:      d.Settings.Jobs,
		Log:       d.Log,
	}, modules...)
	if err != nil {
		return nil, errors.Join(unread, err)
	}
	text, err := format.Render(ctx, d.Settings.Jobs, functions)
	err = errors.Join(unread, err)
	unmet := request.check(functions)
	if err == nil && unmet != nil {
		return text, UnmetError{unmet}
	}
	return text, errors.Join(err, unmet)
}
