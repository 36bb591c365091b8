// Package report writes the results of an analysis, for people and for programs.
// The same results give the same bytes, and no text from the input acts on a terminal.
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
	// Colour lets a format for people use a terminal's colours.
	Colour bool
	// view is nil unless the format shows the SCoPs, which take time to spell out.
	view  graphView
	write func(*page, []function) error
}

// Formats are the choices of one command. The first is its default.
type Formats []Format

// The formats of each command.
var (
	Analyze = Formats{{Name: "text", write: writeVerdicts}, {Name: "json", view: viewUnions, write: writeJSON}}
	Dump    = Formats{
		{Name: "text", view: viewEdges, write: writeModels},
		{Name: "polly", view: viewKinds, write: writePolly},
		{Name: "dot", view: viewEdges, write: writeDot},
	}
)

// Names lists the choices.
func (fs Formats) Names() []string {
	names := make([]string, len(fs))
	for i, f := range fs {
		names[i] = f.Name
	}
	return names
}

// String lists the choices in words.
func (fs Formats) String() string {
	names := fs.Names()
	last := len(names) - 1
	return strings.Join(names[:last], ", ") + " or " + names[last]
}

// Named returns the choice with the given name.
func (fs Formats) Named(name string) (Format, error) {
	for _, f := range fs {
		if strings.EqualFold(f.Name, name) {
			return f, nil
		}
	}
	return Format{}, fmt.Errorf("unknown format %q: use %s", name, fs)
}

// Render returns the whole report. It works on jobs functions at once.
func (f Format) Render(ctx context.Context, jobs int, results []*polyhedral.Function) ([]byte, error) {
	functions, err := parallel.Map(ctx, jobs, results, func(result *polyhedral.Function) (function, error) {
		described := describeFunction(result)
		if !f.NeedsDataflow() {
			return described, nil
		}
		err := described.describeRegions(ctx, result, f.view)
		return described, err
	})
	if err != nil {
		return nil, err
	}
	p := page{coloured: f.Colour}
	if err := f.write(&p, functions); err != nil {
		return nil, err
	}
	return p.Bytes(), nil
}

// NeedsDataflow reports whether the format shows dependence graphs.
func (f Format) NeedsDataflow() bool { return f.view != nil }
