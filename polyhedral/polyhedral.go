// Package polyhedral is the entry point for programs that embed polyloop.
//
// An optimiser pipeline calls [Read], [Optimize] and [Print]. [Analyze] gives the
// verdict and the model of each loop, [Schedule] a better order for a model, and
// [Check] says whether an order of your own is legal. A front end without LLVM
// builds a model with [scop.New], and starts from [AnalyzeModel].
//
// A loop that cannot be modelled is a [Refusal] in the results, never an error.
// Work is counted and not timed, so results do not depend on the machine or on the
// number of jobs. Calls may run at once, unless they share a module.
package polyhedral

import (
	"io"

	"github.com/polyloop/polyloop/internal/pipeline"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/ir/llvm"
)

// DefaultBudget is the number of operations, of about 10 ns each, that one step
// on one region may take unless the options say otherwise.
const DefaultBudget = pipeline.DefaultBudget

// Read parses LLVM text. An error is an [*llvm.Error], with its place in name.
func Read(name string, text []byte) (*ir.Module, error) { return pipeline.Read(name, text) }

// Print writes a module as LLVM text.
func Print(w io.Writer, module *ir.Module) error { return llvm.Print(w, module) }
