package cost

import (
	"math"
)

// A kernel is the time of a run on the core, with its data in the nearest cache.
type kernel struct {
	// instances counts those of one iteration.
	instances float64
	// plain is the code as it stands, and wide that which LLVM's loop vectoriser makes, if lanes > 1.
	plain, wide body
	lanes       float64
	// entry is the time to fill and spill the registers that the loop keeps, and finish that to sum across lanes.
	entry, finish float64
	// masked is what an iteration, and maskedEntry what the loop, pays more where a mask cuts its vectors.
	masked, maskedEntry float64
	// ideal is the least time of an iteration in any order.
	ideal float64
}

// A body is one iteration of a loop.
type body struct {
	instructions float64
	// busy is the time for which the busiest unit works, and latency that of the longest chain.
	busy, latency float64
}

// time returns that of some iterations. The chains of a short loop overlap with those of its next run.
func (b body) time(m *Machine, trips float64) float64 {
	const mostOverlapping = 8
	overlap := min(max(1, m.Window/(trips*b.instructions+loopInstructions)), mostOverlapping)
	return trips * max(b.busy, b.latency/overlap)
}

const (
	// loopInstructions start a loop and leave it, and take loopEntry cycles.
	loopInstructions, loopEntry = 12, 4
	// narrowest is the most lanes of the loop that takes the iterations which wide vectors leave.
	narrowest = 8
	// interleaved is the number of vectors that LLVM's loops take side by side.
	interleaved = 4
)

// time returns that of a loop with the kernel as its body.
func (k *kernel) time(m *Machine, trips float64) float64 {
	time := loopEntry + k.entry
	if rest := math.Mod(trips, min(k.lanes, narrowest)); k.lanes > 1 && rest < trips {
		vectors := math.Floor(trips/k.lanes) + math.Floor(math.Mod(trips, k.lanes)/narrowest)
		time, trips = time+k.finish+k.wide.time(m, vectors), rest
	}
	return time + k.plain.time(m, trips)
}

// A demand is what one iteration asks of the core.
type demand struct {
	load
	// loads and stores count instructions, and shuffles those that move values between lanes.
	loads, stores, shuffles float64
	// vectorBytes is the width of its widest vector.
	vectorBytes int64
}

func (d demand) body(m *Machine) body {
	b := body{instructions: d.floats + d.others + d.shuffles + d.loads/2 + d.stores + 2*d.serial + 1} // half the loads merge with their use
	arithmetic, split := d.floats/m.FloatUnits, 1.0
	if d.vectorBytes > 0 {
		units := m.FloatUnits + 1
		if d.vectorBytes == m.Line { // the widest vectors join two units
			units = m.FloatUnits
		}
		arithmetic = max(arithmetic, (d.floats+d.others+d.shuffles)/units, d.shuffles)
		split += float64(d.vectorBytes) / float64(m.Line) // an unaligned access may need two lines
	}
	b.busy = max(b.instructions/m.Issued, arithmetic, split*d.loads/m.Loads, split*d.stores/m.Stores, d.divider, d.serial)
	return b
}

// move adds one access to vectors whose lanes lie a stride apart. Filled is the share of the
// elements between them that other accesses take.
func (d *demand) move(write bool, lanes, stride int64, filled float64) {
	const longestInterleaved = 8
	count := &d.loads
	if write {
		count = &d.stores
	}
	switch {
	case lanes == 1 || stride == 0 || stride == 1:
		*count++
	case stride == -1:
		*count, d.shuffles = *count+1, d.shuffles+1
	case stride > 1 && stride <= longestInterleaved && (!write || filled >= 1):
		*count, d.shuffles = *count+1/filled, d.shuffles+1/filled
	default: // lane by lane
		*count, d.shuffles, d.others = *count+float64(lanes), d.shuffles+float64(lanes)/2, d.others+float64(lanes)
	}
}
