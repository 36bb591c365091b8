// Package openmp proves or refutes that OpenMP's parallel loops are free of races.
//
// The program is compiled as a serial one, and modelled as for any verdict. A directive then
// only says which iterations run at once and how each variable is shared, which are the two
// arguments of [dependence.Judge]. [Prepare] reads the variables from the code as the
// compiler wrote it, and [Check.Judge] asks the question once the models are built.
package openmp

import (
	"context"
	"path"
	"slices"
	"strings"

	"github.com/polyloop/polyloop/internal/openmp/directive"
	"github.com/polyloop/polyloop/internal/pipeline"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/polyhedral/dependence"
	"github.com/polyloop/polyloop/scop"
)

// A File is a source as serial code, and as its preprocessed text.
type File struct {
	Name   string
	Module *ir.Module
	Text   *directive.Text
	// Partial says that Module lacks lines which only a build with OpenMP has.
	Partial bool
}

// A Verdict is about one construct that starts threads or lanes.
type Verdict string

// The verdicts.
const (
	RaceFree Verdict = "race-free"
	Race     Verdict = "race"
	Unknown  Verdict = "unknown"
)

// A Region is a construct with its verdict.
type Region struct {
	Directive *directive.Directive
	Verdict   Verdict
	Doubt     Doubt
	// Conditions are what RaceFree rests on.
	Conditions []scop.Condition
	// Witness proves a Race, at values of Parameters.
	Witness    *dependence.Witness
	Parameters []scop.Parameter
	// Mending, unless it has no name, is a clause that removes the race of Witness.
	Mending directive.Clause
}

// A Doubt says why a verdict is Unknown.
type Doubt struct {
	Kind   DoubtKind
	Name   string
	Reason dependence.Reason
}

// A DoubtKind is one cause of an unknown verdict.
type DoubtKind int

// The kinds of doubt, each with what Name is.
const (
	NoDoubt        DoubtKind = iota
	Undecided                // none: Reason says why the conflict test has no answer
	Construct                // a construct that is not modelled
	Clause                   // a clause that is not modelled
	Call                     // a function that may synchronise or tell threads apart
	Indirect                 // none: a call through a pointer
	Atomic                   // none: an atomic access
	NoLoop                   // none: the loop was not found in the code
	Lines                    // a file with lines that only OpenMP compiles
	PerThread                // a variable of which each thread has its own
	Variable                 // a variable whose copies or accesses cannot be followed
	Inherited                // a private variable that an iteration may read first
	NoReduction              // a variable that is not updated as its clause says
	LibraryState             // none: the loop prints, or draws random numbers
	MayBeOneThread           // a clause that may keep two conflicting iterations apart
)

// A Check holds the regions of a program between [Prepare] and [Check.Judge].
type Check struct {
	copies []*loop
}

// Prepare finds the regions. It must run before anything changes the modules.
func Prepare(files []File) *Check {
	c, p := &Check{}, newProgram(files)
	for _, f := range files {
		for _, d := range f.Text.Directives {
			if startsThreads(d) {
				c.copies = append(c.copies, p.copiesOf(f, d)...)
			}
		}
	}
	return c
}

func startsThreads(d *directive.Directive) bool {
	return !d.Has("declare") && !d.Has("ordered") && slices.ContainsFunc([]string{"parallel", "simd", "teams", "target", "taskloop"}, d.Has)
}

// Functions returns the symbols of the functions whose models [Check.Judge] needs.
func (c *Check) Functions() []string {
	var symbols []string
	for _, l := range c.copies {
		if l.doubt.Kind == NoDoubt && !slices.Contains(symbols, l.fn.Name) {
			symbols = append(symbols, l.fn.Name)
		}
	}
	return symbols
}

// Judge gives each region the worst verdict among its copies, such as a template's instances.
func (c *Check) Judge(ctx context.Context, budget int64, functions []*pipeline.Function) ([]Region, error) {
	var regions []Region
	rank := func(v Verdict) int { return slices.Index([]Verdict{RaceFree, Unknown, Race}, v) }
	for _, l := range c.copies {
		r := l.judge(ctx, budget, functions)
		r.Directive = l.directive
		switch at := slices.IndexFunc(regions, func(o Region) bool {
			return o.Directive.Place == l.directive.Place && o.Directive.Text == l.directive.Text
		}); {
		case at < 0:
			regions = append(regions, r)
		case rank(r.Verdict) > rank(regions[at].Verdict):
			regions[at] = r
		case regions[at].Verdict == RaceFree:
			regions[at].Conditions = append(regions[at].Conditions, r.Conditions...)
		}
	}
	return regions, ctx.Err()
}

// sameFile allows that one name has more of the directories.
func sameFile(a, b string) bool {
	a, b = "/"+strings.TrimLeft(path.Clean(a), "./"), "/"+strings.TrimLeft(path.Clean(b), "./")
	return strings.HasSuffix(a, b) || strings.HasSuffix(b, a)
}
