package convert

// Limits that keep the walk's cost in proportion to the code. They are cut-offs for
// work, and describe no machine. What passes one becomes a parameter or is refused.
const (
	mostNesting   = 400 // operations within each other
	mostPieces    = 64  // of a value or a path condition
	mostQuotients = 4   // values of a quotient or a factor that get a piece each
	mostFloors    = 24  // in one piece
	// The condition on which the region is entered multiplies the cost of proofs.
	mostGuardPieces = 4
	// A value that depends on data is seldom worth more than its range.
	mostDataPieces, mostDataFloors = 4, 4
)

// Shares of the budget, in the engine's units. What exhausts its share is
// refused, and the rest of the region is still modelled.
const (
	valueBudget = 500_000
	phiBudget   = 1_500_000
	loopBudget  = 10_000_000
	// Ruling out an overflow takes wide numbers, and many for an array with bounds at both ends.
	assumptionBudget = 3_000_000
	// An operation on data gives data. One before the region can be a parameter instead.
	dataBudget, outsideBudget = 40_000, 20_000
	// The tests before a region share one budget. Past that, only plain comparisons fit.
	entryTestsBudget, entryTestBudget, plainTestBudget = 100_000, 30_000, 3_000
)
