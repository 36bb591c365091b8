package tune

// A transformation returns its candidates for a nest, the better first, or none if
// the nest lacks its pattern. It changes nothing, and need not check that they are legal.
type transformation func(*tuner, *nest) []candidate

// transformations all make their offers, and the earlier wins a tie. A new one gets a file, a row here,
// and for what it does a [ChangeKind] with a sentence in package words.
var transformations = []struct {
	name  string
	offer transformation
}{
	{"register block along a subscript", (*tuner).blockOverSubscript},      // unwrap.go
	{"table in blocks", (*tuner).finishInBlocks},                           // finish.go
	{"strips or a split around a pivot", (*tuner).aroundPivot},             // pivot.go
	{"one pass over a matrix", (*tuner).onePass},                           // rows.go
	{"register block for each statement", (*tuner).blockEach},              // products.go
	{"register block over the source's loops", (*tuner).blockOverCounters}, // accumulate.go
	{"register block", (*tuner).blockOverAxes},
	{"transposition in registers", onStream((*tuner).transposeInRegisters)}, // transpose.go
	{"unrolling by a period", onStream((*tuner).unrollByPeriod)},            // period.go
	{"vector loop", onStream((*tuner).vectorLoop)},                          // vector.go
	{"vector loop for each statement", onStream((*tuner).vectorLoops)},
	{"vector loop for each sweep", (*tuner).loopForEachSweep}, // sweep.go
	{"rows side by side", onStream((*tuner).jamRecurrence)},   // recurrence.go
	{"sum in lanes", onStream((*tuner).sumInLanes)},           // reassociate.go
	{"split scalar loop", onStream((*tuner).splitAtWraps)},    // wrap.go
	{"scalar loop", onStream((*tuner).scalarLoop)},            // stream.go
	{"strips through several nests", (*tuner).stripsInBand},   // strip.go
	{"sums side by side", (*tuner).jamSums},                   // sums.go
	{"sums as lanes", (*tuner).sumsInLanes},
	{"tiles as asked", (*tuner).tilesAsAsked}, // tile.go
	{"outer threads", (*tuner).outerThreads},  // threads.go
	{"inner threads", (*tuner).innerThreads},
}
