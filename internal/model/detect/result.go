package detect

import (
	"github.com/rs/zerolog"

	"github.com/polyloop/polyloop/internal/program/convert"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// Options are the settings of [Function].
type Options struct {
	// Budget limits the engine's operations for one region; 0 means no limit.
	Budget int64
	// ForVerdicts allows models that no rewrite can use: those that rest on conditions on tables of
	// rows and index arrays, and those of nests that allocate memory, print or draw random numbers.
	ForVerdicts bool
	// Tested says that a run-time test will check all assumptions, so domains may rest on all. Without
	// ForVerdicts, it also allows tables of rows, and leaves out the reads that new code need not make.
	Tested bool
	// Reorder says which updates get [scop.Access.AnyOrder].
	Reorder Reordering
	// Log traces each decision at debug level. The zero value is silent.
	Log zerolog.Logger
}

// A Result is what is known of the loops of one function.
type Result struct {
	// Loops has every loop, outer ones before those inside them.
	Loops []*Loop
	// Regions are in the order of execution. For verdicts, those with tables of rows come last.
	Regions []*Region
	// Refusals has each cause of a refused loop or an inexact access once.
	Refusals []*convert.Refusal
}

// A Loop is a loop of the function, with its model or the reason why it has none.
type Loop struct {
	At ir.Position
	// Depth is 1 for a loop that no other loop of the function contains.
	Depth int
	// Counter is the name of the loop's counter, or empty.
	Counter string
	// Region and Model are nil exactly where Refusal is not.
	Region  *Region
	Model   *scop.Loop
	Refusal *convert.Refusal
	// Sketch is nil, or the model for a verdict that Region cannot give.
	Sketch *Sketch
}

// Judged returns the model that the loop's verdict is about, and the loop within it.
func (l *Loop) Judged() (*scop.Scop, *scop.Loop) {
	if l.Sketch != nil {
		return l.Sketch.Scop, l.Sketch.Loop
	}
	return l.Region.Scop, l.Model
}

// A Region is a part of a function together with its model.
type Region struct {
	Scop *scop.Scop
	// Entry is the block whose branch leads into the region, and Exit the block
	// at which all its paths meet again, or nil if there is none. Neither is one
	// of Blocks.
	Entry, Exit *ir.Block
	Blocks      []*ir.Block
	// Code, Parameters and Memory say what the model's parts stand for.
	Code       map[*scop.Statement]*Code
	Parameters map[string]*convert.Parameter
	Memory     map[*scop.Array]Memory
	// Scalars gives the type of each scalar. Results lists the values that are
	// used after the region, with the scalars that hold them at its end. A
	// result that is a phi of Exit gets its value on the edges from the region.
	Scalars map[*scop.Array]*ir.Type
	Results []Output
	// Idle holds the reads that [Options.Tested] takes out of the model, in copies of their statements.
	Idle []*scop.Statement
	// Work is set only by [Region.WithWorkExpanded]. Scalars has the types of their elements too.
	Work []Work
	// Allocates says that iterations make memory of their own, which has no one address.
	Allocates bool
	// States are the scalars for what the library keeps between calls, as for printf and rand.
	States []*scop.Array
}

// Memory places an array: its element 0 lies Offset bytes after Base.
type Memory struct {
	Base   *convert.Base
	Offset int64
	// Table is nil, or for an array of rows says where the Base of each is kept.
	Table *Table
}

// A Table is the array that holds the addresses of rows.
type Table struct {
	Array *scop.Array
	// Slot gives the element for a row, over the subscripts that pick it.
	Slot []presburger.Expr
}

// Code is what one instance of a statement does. It reads its Inputs, runs
// Instrs, and then writes its Outputs.
type Code struct {
	// Instrs are the instructions that matter, in reverse postorder. If the
	// statement has branches, they and all other terminators are included, and
	// Blocks lists its blocks, the first of which it enters.
	Instrs []*ir.Instr
	Blocks []*ir.Block
	// Accesses gives the accesses that a load, store or call makes. Where they
	// are all Addressed, the instruction's own address is not computed by Instrs.
	Accesses  map[*ir.Instr][]*scop.Access
	Addressed map[*ir.Instr]bool
	// Inputs gives the scalar for each value that comes from another instance,
	// and Forms the closed form of each phi that has one. Any other operand from
	// the region is a pure instruction, to be computed again from these.
	Inputs  map[ir.Value]*scop.Array
	Forms   map[*ir.Instr]convert.Form
	Outputs []Output
	// Reordered are the steps of the updates that may take any order. They may then see
	// other partial results than in the source.
	Reordered []*ir.Instr
}

// An Output is a value that a statement leaves in a scalar. If the statement
// ends by several edges, it has one Output for each, with From set.
type Output struct {
	Scalar *scop.Array
	Value  ir.Value
	From   *ir.Block
}
