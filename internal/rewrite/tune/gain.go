package tune

import (
	"github.com/polyloop/polyloop/polyhedral/schedule"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// A Gain is what an accepted candidate does for the statement with the most loops in its nest.
type Gain struct {
	Statement *scop.Statement
	Changes   []Change
}

// A Change is one thing that a candidate does. Its loops are given over the
// counters of the statement, and its kind says which fields are set.
type Change struct {
	Kind        ChangeKind
	Loop, Along presburger.Expr
	Count       int64
	Block       []Side
}

// A Side of a register block is Count iterations of a loop.
type Side struct {
	Loop  presburger.Expr
	Count int64
}

// A ChangeKind is a kind of [Change].
type ChangeKind int

// The kinds of change.
const (
	RegisterBlock       ChangeKind = iota // cache tiles, and Block in registers while Loop runs
	PackedRegisterBlock                   // the same, with operands copied into a panel
	FinishedInBlocks                      // the elements of a table are finished a Block at a time
	Distributed                           // each of Count statements gets its own nest
	OnePass                               // several statements share a pass over a matrix, Count iterations of Loop at a time
	SplitAtPivot                          // Loop is split where it equals Along
	PivotStrips                           // a strip of Count iterations of Loop takes as many steps of Along at a time
	SharedStrips                          // several nests run on each strip of Count iterations of Loop, with their recurrences side by side
	TimeTiles
	TranspositionTiles
	TransposedBlocks // tiles for a transposition, whose blocks are turned in registers
	RowsAsLanes      // Count iterations of Loop each sum a row in a lane of their own
	SlidingWindow    // the iterations of Loop in a block run terms ahead of each other, to read the same row
	Innermost        // Loop goes innermost
	UnrolledByPeriod // Loop is unrolled Count times
	SplitAtWrap      // Loop is split where its subscripts wrap
	EdgesApart       // the ends of Loop run apart from its interior
	FoldedTimeTiles  // tiles in time, with Loop folded in the middle
	JammedRecurrence // Count iterations of Loop run side by side in the loop Along
	JammedSums       // Count iterations of Loop run side by side in the loops of sums
	SumInLanes       // the sum along Loop is reassociated
	InLanes          // Count iterations of Loop are the lanes of vectors
	Rearranged       // the scheduler's loops are fused, distributed or reordered
	VectorRoots      // square roots run in vectors, though they may set errno
	Threads          // Loop runs on threads
)

// A Decline says why a nest is left alone.
type Decline struct {
	Kind DeclineKind
	// Unchanged is the scheduler's reason, for [NoSchedule].
	Unchanged schedule.Unchanged
	// Speedup is that of the best order, for [NoGain].
	Speedup float64
}

// A DeclineKind is a kind of [Decline].
type DeclineKind int

// The kinds of decline.
const (
	NoSchedule DeclineKind = iota // the scheduler gives no bands to start from
	NoGain                        // no legal order is predicted to win clearly
	AtItsBound                    // its arithmetic or its memory alone takes nearly all of its time
	ShortLoops                    // no loop can be long enough to pay for the run-time test
)
