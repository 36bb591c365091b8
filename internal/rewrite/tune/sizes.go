package tune

import (
	"slices"
	"sort"

	"github.com/polyloop/polyloop/internal/cost"
	"github.com/polyloop/polyloop/presburger"
)

// The sizes at which an order is to run are a few boxes in the space of the nest's extents. Each
// box grows from a corner at which the order wins, towards smaller sizes, as long as it wins at the new corners.

// clearly is the least predicted gain that is believed. The model is no more exact than that.
const clearly = 1.2

// fewestCycles is the time of the shortest run that can pay for a test, a call and cold code.
const fewestCycles = 5000

// ladder has the sizes that a box may start at. Each leaves a long remainder in vectors and strips.
var ladder = []int64{1, 3, 7, 15, 23, 47, 95, 191, 383, 767, 1535, 6143, 24575, 98303, 393215, 1572863, 6291455}

// A sizing finds where one program beats the source.
type sizing struct {
	model   *cost.Model
	program *cost.Program
	// top is the corner with the largest sizes.
	top []int64
}

func (z sizing) wins(sizes []int64) bool {
	at := z.model.Sizes.At(sizes)
	return at != nil && z.model.Source.Cycles(at) >= fewestCycles &&
		z.model.Source.Cycles(at) >= z.margin(sizes, z.model.Source.Cycles(at))*z.program.Cycles(at)
}

// margin returns the gain that is believed at some sizes. Where a loop or the whole run is short, the time
// goes to starting loops and to branches, which the model knows least well.
func (z sizing) margin(sizes []int64, cycles float64) float64 {
	const shortLoop, shortRun, doubt = 15, 30_000, 1.6
	const shortSlopedRun = 1e8 // until then, many tiles are cut by a diagonal
	margin := clearly
	for i, size := range sizes {
		if size <= shortLoop && size < z.model.Sizes.Usual[i] && (size == 1 || !z.model.Sizes.Repeats[i]) {
			margin = clearly * doubt
		}
	}
	if cycles < shortRun || z.model.Sloped && cycles < shortSlopedRun {
		margin *= doubt
	}
	return margin
}

// winsFrom reports whether the program wins at low and near it, and at the corners beside low and beside the top.
func (z sizing) winsFrom(low []int64) bool {
	for i := range low {
		if !z.wins(with(low, i, z.top[i])) || !z.wins(with(z.top, i, low[i])) {
			return false
		}
	}
	middle := slices.Clone(low)
	for i := range middle {
		middle[i] = min(z.top[i], 2*low[i]+1)
	}
	return z.wins(low) && (z.model.Sizes.At(middle) == nil || z.wins(middle))
}

func with(sizes []int64, i int, size int64) []int64 {
	sizes = slices.Clone(sizes)
	sizes[i] = size
	return sizes
}

// rungsTo returns the sizes up to a limit.
func rungsTo(limit int64) []int64 {
	return append(slices.DeleteFunc(slices.Clone(ladder), func(size int64) bool { return size >= limit }), limit)
}

// lowered returns low with the given extents as small as can be, all by the same share of their rungs.
func (z sizing) lowered(low []int64, extents ...int) []int64 {
	steps := 0
	for _, i := range extents {
		steps = max(steps, len(rungsTo(low[i]))-1)
	}
	at := func(step int) []int64 {
		sizes := slices.Clone(low)
		for _, i := range extents {
			rungs := rungsTo(low[i])
			sizes[i] = rungs[(step*(len(rungs)-1)+steps-1)/max(1, steps)]
		}
		return sizes
	}
	if steps == 0 {
		return low
	}
	return at(sort.Search(steps, func(step int) bool { return z.winsFrom(at(step)) }))
}

// grown returns the lower corner of a box that holds low, with no extent favoured.
func (z sizing) grown(low []int64) []int64 {
	var all []int
	for i := range low {
		all = append(all, i)
	}
	low = z.lowered(low, all...)
	for i := range low {
		low = z.lowered(low, i)
	}
	return low
}

// worthwhile returns the parameter values at which the program wins: a balanced box, and a thin one for each extent.
func (z sizing) worthwhile(e *presburger.Engine) presburger.Set {
	all := presburger.EmptySet(presburger.Tuple{})
	if !z.wins(z.top) {
		return all
	}
	corners := [][]int64{z.grown(z.top)}
	for i := range z.top {
		if thin := z.lowered(z.top, i); thin[i] < corners[0][i] {
			corners = append(corners, z.grown(thin))
		}
	}
	for _, low := range corners {
		box := presburger.NewSet(presburger.Tuple{})
		for i, x := range z.model.Sizes.Extents {
			box = e.Where(box, presburger.GE(x, presburger.Const(low[i])))
		}
		all = all.Union(box)
	}
	return e.Coalesce(all)
}
