package emit

import (
	"slices"

	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/presburger"
)

// panelBytes is the most that the panel of one loop takes: a small second-level cache.
const panelBytes = 256 << 10

// A packing is the code under [scop.PackMark].
type packing struct {
	depth int // the number of loops around it
	body  []step
}

// A panel holds the operands that an innermost loop reads again in each of its
// runs within a packing, with a row for each iteration. It is filled as the loop
// first needs its rows, so it reads only what the loop would.
type panel struct {
	// columns has the references to each element of a row.
	columns [][]*reference
	// lanes is the number of elements in a column of one row.
	lanes, rows, bytes int64
	buffer             ir.Value
	// low and high are slots with the counters of the first and the last filled row.
	low, high ir.Value
	// origin is the value of low while the loop runs.
	origin ir.Value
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
	rows, bounded := l.mostTrips()
	if !bounded || !k.hasHeap || l.depth == p.depth || !l.isStraight() || l.stride.Cmp(presburger.NewInt(1)) != 0 {
		return nil
	}
	var columns [][]*reference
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
	lanes := int64(1)
	if l.within != nil {
		lanes = l.within.lanes
	}
	if lanes*int64(len(columns)) < 2 || rows > panelBytes {
		return nil
	}
	bytes := rows * lanes * int64(len(columns)) * k.region.layout().Size(columns[0][0].t)
	if bytes > panelBytes {
		return nil
	}
	slices.SortStableFunc(columns, func(a, b []*reference) int {
		return slices.Index(k.region.Scop.Arrays, a[0].array) - slices.Index(k.region.Scop.Arrays, b[0].array)
	})
	return &panel{columns: columns, lanes: lanes, rows: rows, bytes: bytes}
}

// open gives p its place in a frame, and leaves it empty.
func (p *panel) open(c *cursor, f *frame) {
	p.buffer, p.low, p.high = f.reserve(c, p.bytes), f.slot(ir.I64, 0), f.slot(ir.I64, 0)
	c.Store(c.i64(0), p.low, 0)
	c.Store(c.i64(-1), p.high, 0)
}

// recurs reports whether ref is a read that moves with l and with its lanes, and with no
// other loop from depth outer on.
func recurs(ref *reference, outer int, l *loop) bool {
	lanes := l.within
	for depth := outer; depth < l.depth; depth++ {
		if lanes != nil && lanes.boundsUse(depth) || ref.movesWith(depth) && (lanes == nil || lanes.depth != depth) {
			return false
		}
	}
	return !ref.write && ref.certain && !ref.inSlot && ref.movesWith(l.depth) && (lanes == nil || ref.movesWith(lanes.depth) && ref.t != ir.I1)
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

// fill adds the rows that a run of l from first to last lacks. The rows that the
// panel has are kept if the new ones follow them and fit.
func (p *panel) fill(memories []*memory, l *loop, first, last ir.Value, limit float64) {
	c := memories[0].at
	low, high := c.Load(ir.I64, p.low, 0), c.Load(ir.I64, p.high, 0)
	missing := c.add(high, c.i64(1))
	keep := c.and(c.and(c.compare(ir.SLE, low, first), c.compare(ir.SLE, first, missing)), c.compare(ir.SLT, c.sub(last, low), c.i64(p.rows)))
	from := c.Select(keep, missing, first)
	p.origin = c.Select(keep, low, first)
	c.guarded(c.compare(ir.SLE, from, last), func() {
		c.Store(p.origin, p.low, 0)
		c.Store(last, p.high, 0)
		writeLoop(c, l, from, last, limit, asItIs(), func() {
			for _, m := range memories {
				values := make([]ir.Value, len(p.columns))
				for i, column := range p.columns {
					values[i] = m.access(column[0], nil)
				}
				for i, value := range values {
					c.Store(value, p.address(m, i), p.align(m))
				}
			}
		})
	}, nil)
}

// address returns that of a column for the lanes of m, in the row of the innermost counter.
func (p *panel) address(m *memory, column int) ir.Value {
	c, t, index := m.at, p.columns[column][0].t, int64(column)*p.lanes
	if m.vector != nil {
		index += m.vector.skipped
	}
	row := c.element(ir.InBounds, ir.ArrayType(p.lanes*int64(len(p.columns)), t), p.buffer, c.sub(c.counters[len(c.counters)-1].value, p.origin))
	return c.element(ir.InBounds, t, row, c.i64(index))
}

// align returns the alignment of the columns for the lanes of m.
func (p *panel) align(m *memory) int64 {
	bytes := p.lanes * m.arrays.region.layout().Size(p.columns[0][0].t)
	return min(cacheLine, bytes&-bytes)
}

// read returns the value of ref from the panel, or nil if it is not there.
func (p *panel) read(m *memory, ref *reference) ir.Value {
	if p == nil {
		return nil
	}
	at, t := slices.IndexFunc(p.columns, func(column []*reference) bool { return slices.Contains(column, ref) }), ref.t
	if at < 0 {
		return nil
	}
	if m.vector != nil {
		t = m.vector.of(t)
	}
	return m.at.Load(t, p.address(m, at), p.align(m))
}
