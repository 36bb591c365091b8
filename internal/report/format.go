// Package report writes the results of an analysis, for people and for programs.
// The same results give the same bytes, and none of them acts on a terminal.
package report

import (
	"context"
	"fmt"
	"strings"

	"github.com/polyloop/polyloop/internal/parallel"
	"github.com/polyloop/polyloop/polyhedral"
)

// A Format is one way to write results.
type Format struct {
	Name string
	// models is true if the format shows the SCoPs, which take time to spell out.
	models bool
	write  func(*page, []function) error
}

// Formats are the choices of one command. The first is its default.
type Formats []Format

// The formats of each command.
var (
	Analyze = Formats{{"text", false, writeVerdicts}, {"json", true, writeJSON}}
	Dump    = Formats{{"text", true, writeModels}, {"polly", true, writePolly}}
)

// Names lists the choices.
func (fs Formats) Names() []string {
	names := make([]string, len(fs))
	for i, f := range fs {
		names[i] = f.Name
	}
	return names
}

// Named returns the choice with the given name.
func (fs Formats) Named(name string) (Format, error) {
	for _, f := range fs {
		if strings.EqualFold(f.Name, name) {
			return f, nil
		}
	}
	return Format{}, fmt.Errorf("unknown format %q: use %s", name, strings.Join(fs.Names(), " or "))
}

// Render returns the whole report. It works on jobs functions at once.
func (f Format) Render(ctx context.Context, jobs int, results []*polyhedral.Function) ([]byte, error) {
	functions, err := parallel.Map(ctx, jobs, results, func(result *polyhedral.Function) (function, error) {
		described := describeFunction(result)
		if !f.models {
			return described, nil
		}
		err := described.describeRegions(ctx, result)
		return described, err
	})
	if err != nil {
		return nil, err
	}
	var p page
	if err := f.write(&p, functions); err != nil {
		return nil, err
	}
	return p.Bytes(), nil
}

// NeedsDataflow reports whether the format shows dependence graphs.
func (f Format) NeedsDataflow() bool { return f.models }
