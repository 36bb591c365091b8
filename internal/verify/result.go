package verify

import (
	"slices"

	"github.com/polyloop/polyloop/internal/model/detect"
	"github.com/polyloop/polyloop/internal/pipeline"
	"github.com/polyloop/polyloop/scop"
)

// A Result says what was compared for one function.
type Result struct {
	Function *pipeline.Function
	// Runs counts the calls.
	Runs int
	// Instances, Accesses and Dependences count those of the compared executions of regions.
	Instances, Accesses, Dependences int
	// Verdicts counts the parallel and reduction loops that were seen to make two
	// iterations, and Witnesses the sequential ones whose witness was confirmed.
	// Untested has the other loops with one of these verdicts.
	Verdicts, Witnesses int
	Untested            []*detect.Loop
	// Calls counts those that were held against their summaries.
	Calls int
	// Private, CopiedOut and Conditions count the arrays of these classes, and the conditions on
	// data, in the findings that Verdicts counts.
	Private, CopiedOut, Conditions int
	// Skips are the runs that were not compared in full.
	Skips []Skip
	// Mismatch is the first difference, or nil.
	Mismatch *Mismatch
	// Rewrites are for the caller to add, from [Rewritten].
	Rewrites []Rewrite
}

// Differs reports whether the code differs from its model or from a rewrite.
func (r *Result) Differs() bool {
	return r.Mismatch != nil || slices.ContainsFunc(r.Rewrites, func(w Rewrite) bool { return w.Mismatch != nil })
}

// A Rewrite says how a rewritten function compares with its original.
type Rewrite struct {
	// TileSize is the one that was asked for, or 0. Failure, unless nil, is a nest
	// whose rewriting met a bug, so that nothing ran. Both are for the caller to set.
	TileSize int64
	Failure  *pipeline.Outcome
	// Runs counts the calls that were compared, and Writes the original's writes in them.
	Runs, Writes int
	// Stop is why the interpreter could not run the rewritten function where it
	// could run the original, or nil.
	Stop error
	// Mismatch is the first difference, or nil.
	Mismatch *Mismatch
}

// An Assignment is the value of one of the [Inputs] in a run.
type Assignment struct {
	Name  string
	Value int64
}

// A Skip is a run, with the reasons for which some of it was not compared.
type Skip struct {
	At   []Assignment
	Gaps []Gap
}

// A GapKind is a reason for not comparing an execution of a region.
type GapKind string

// The kinds of [Gap], each with the fields that it sets.
const (
	RunStopped        GapKind = "run-stopped"        // Stop
	UnknownParameter  GapKind = "unknown-parameter"  // Parameter has no value
	UnknownAddress    GapKind = "unknown-address"    // that of Arrays[0] has none
	UnmetByData       GapKind = "unmet-by-data"      // the data of the run may not meet Assumption
	LibraryState      GapKind = "library-state"      // Arrays[0] stands for one
	OverBudget        GapKind = "over-budget"        // listing the points of the model takes too much work
	BrokenAssumption  GapKind = "broken-assumption"  // Assumption, or if that is nil, Scop.Assumed
	OverlappingArrays GapKind = "overlapping-arrays" // Arrays, which the model takes to be disjoint
)

// A Gap is one reason for not comparing something.
type Gap struct {
	Kind       GapKind
	Stop       error
	Parameter  string
	Arrays     [2]*scop.Array
	Scop       *scop.Scop
	Assumption *scop.Assumption
}
