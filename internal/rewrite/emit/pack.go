package emit

import (
	"slices"

	"github.com/polyloop/polyloop/internal/math/coords"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/presburger"
)

// The most that a shelf takes: a large second-level cache.
const (
	shelfBytes = 2 << 20
	mostSheets = 64
)

// A packing is the code under [scop.PackMark].
type packing struct {
	depth int // the number of loops around it
	body  []step
}

// A packer picks the operands for panels (Goto and van de Geijn, "Anatomy of
// high-performance matrix multiplication", 2008). In
//
//	pack: for (i...) for (k...) { c[i][j] += a[i][k] * b[k][j]; c[i][j+1] += a[i][k] * b[k][j+1]; }
//
// the loop over k reads b[k][j] and b[k][j+1] again for each i, so they are the two columns of its panel.
type packer struct {
	prover  *prover
	region  *region
	hasHeap bool
}

// panelOf returns the panel of l, without a place yet, or nil if l reads too little again or is too long.
func (k packer) panelOf(l *loop, p *packing) *panel {
	rows, ok := k.rowsOf(l, p)
	if !ok {
		return nil
	}
	own, lanes, sheets := &panel{loop: l, columns: k.columnsOf(l, p)}, int64(1), int64(1)
	if l.within != nil {
		lanes, sheets = l.within.lanes, p.stripsOf(l.within)
	}
	if lanes*int64(len(own.columns)) < 2 {
		return nil
	}
	own.t = own.columns[0][0].t
	if own.shelf = k.shelfFor(own, lanes, rows, sheets); own.shelf == nil {
		return nil
	}
	return own
}

// rowsOf returns the number of rows in a panel for l, and fails if l can have none.
func (k packer) rowsOf(l *loop, p *packing) (int64, bool) {
	rows, bounded := l.mostTrips()
	return rows, bounded && rows <= shelfBytes && k.hasHeap && l.depth > p.depth && l.lanes == 0 && l.isStraight() && l.stride.Cmp(presburger.NewInt(1)) == 0
}

// shelfFor returns one with as many of the sheets as fit, or nil if p is empty or none does.
func (k packer) shelfFor(p *panel, lanes, rows, sheets int64) *shelf {
	if p.width() == 0 {
		return nil
	}
	// One more line keeps the sheets from starting in the same set of a cache.
	bytes := (rows*lanes*p.width()*k.region.layout().Size(p.t) + 2*cacheLine - 1) &^ (cacheLine - 1)
	if bytes > shelfBytes {
		return nil
	}
	return &shelf{lanes: lanes, rows: rows, sheets: min(sheets, mostSheets, shelfBytes/bytes), sheetBytes: bytes}
}

func (k packer) columnsOf(l *loop, p *packing) (columns [][]*reference) {
	for _, ref := range referencesOf(l.instances) {
		at := slices.IndexFunc(columns, func(column []*reference) bool { return sameElement(column[0], ref) })
		switch {
		case !recurs(ref, p.depth, l) || len(columns) > 0 && ref.t != columns[0][0].t:
		case at >= 0:
			columns[at] = append(columns[at], ref)
		case k.isFinal(ref, p):
			columns = append(columns, []*reference{ref})
		}
	}
	slices.SortStableFunc(columns, func(a, b []*reference) int {
		return slices.Index(k.region.Scop.Arrays, a[0].array) - slices.Index(k.region.Scop.Arrays, b[0].array)
	})
	return columns
}

// stripsOf returns the number of places that a loop of lanes takes in one iteration of the first loop of p.
func (p *packing) stripsOf(lanes *loop) int64 {
	strips := int64(1)
	eachLoop(p.body, func(l *loop) {
		if trips, ok := l.mostTrips(); ok && l.depth > p.depth && lanes.boundsUse(l.depth) && slices.Contains(l.instances, lanes.instances[0]) {
			strips = max(strips, trips)
		}
	})
	return strips
}

// recurs reports whether ref is a read that moves with l and with its lanes, and with no
// other loop from depth outer on.
func recurs(ref *reference, outer int, l *loop) bool {
	lanes := l.within
	for depth := outer; depth < l.depth; depth++ {
		if ref.movesWith(depth) && (lanes == nil || lanes.depth != depth) {
			return false
		}
	}
	return !ref.write && ref.certain && !ref.inSlot && ref.movesWith(l.depth) && (lanes == nil || ref.movesWith(lanes.depth) && ref.t != ir.I1)
}

// canShare reports whether the shelf of p can serve q too, within a packing at some depth.
func (p *panel) canShare(q *panel, depth int) bool {
	// elementOf gives the counters of the lanes and of the rows the same numbers in each panel.
	elementOf := func(own *panel, ref *reference) *reference {
		counters := coords.Variables(0, own.loop.depth+1)
		counters[own.loop.within.depth], counters[own.loop.depth] = presburger.Var(depth), presburger.Var(depth+1)
		return &reference{array: ref.array, t: ref.t, subscripts: substitute(ref.subscripts, counters)}
	}
	return p.loop.within != nil && q.loop.within != nil && p.loop.within.stride.Cmp(q.loop.within.stride) == 0 && p.lanes == q.lanes && p.rows >= q.rows &&
		slices.EqualFunc(p.columns, q.columns, func(a, b []*reference) bool { return sameElement(elementOf(p, a[0]), elementOf(q, b[0])) })
}

// isFinal reports whether one run of p writes the elements of a read only in steps
// and iterations before those that read them.
func (k packer) isFinal(read *reference, p *packing) bool {
	own := slices.IndexFunc(p.body, func(s step) bool { return slices.Contains(referencesOf(instancesOf(s)), read) })
	return k.prover.proves(func() bool {
		for at, s := range p.body[own:] {
			_, isLoop := s.(*loop)
			for _, other := range referencesOf(instancesOf(s)) {
				if !other.write || other.array != read.array {
					continue
				}
				meetings := k.prover.meetingsWithin(p.depth, read, other)
				if at == 0 && isLoop {
					meetings = k.prover.e.Where(meetings, presburger.LE(presburger.Var(p.depth), presburger.Var(read.scope.depth+p.depth)))
				}
				if !k.prover.e.IsEmpty(meetings) {
					return false
				}
			}
		}
		return true
	})
}
