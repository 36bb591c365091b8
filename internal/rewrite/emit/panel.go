package emit

import (
	"slices"

	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/presburger"
)

// A panel holds the operands that an innermost loop reads again in each of its
// runs within a packing, with a row for each iteration. It is filled as the loop
// first needs its rows, so it reads only what the loop would.
type panel struct {
	loop *loop
	// A row holds values of the type t: either the elements that columns refer to, or results.
	t       *ir.Type
	columns [][]*reference
	results []result
	*shelf
	// sheet is the address of the rows while the loop runs, and origin the counter of the first.
	sheet, origin ir.Value
}

// A shelf is the memory of the panels with the same columns. It is a direct-mapped cache,
// with a sheet of rows for each of some neighbouring strips of lanes.
type shelf struct {
	// lanes is the number of elements in a column of one row.
	lanes, rows, sheets, sheetBytes int64
	buffer, labels                  ir.Value
}

// The fields of a sheet's label. All are 0 while it is empty.
const (
	firstLane = iota // the counter of the lanes' loop
	lastLane         // its last value if some lanes are missing, and otherwise that before the first
	firstRow
	endRow // the counter after the last row that is filled
	labelFields
)

func (p *panel) width() int64 { return int64(len(p.columns) + len(p.results)) }

// open gives s its place in a frame, and leaves it empty.
func (s *shelf) open(c *cursor, f *frame) {
	s.buffer, s.labels = f.reserve(c, s.sheets*s.sheetBytes), f.slot(ir.VectorType(s.sheets*labelFields, ir.I64, false), heapAlignment)
	s.empty(c)
}

func (s *shelf) empty(c *cursor) { c.Store(ir.NewZero(heldIn(s.labels)), s.labels, heapAlignment) }

// fill adds the rows that a run of the loop from first to last lacks. The rows that its
// sheet has are kept if they are for the same lanes, and the new ones follow them and fit.
func (p *panel) fill(w *loopWriter, first, last ir.Value, limit float64) {
	c, memories := w.at, w.memories
	number, wanted := c.i64(0), [labelFields]ir.Value{c.i64(0), c.i64(0)}
	if v := memories[0].vector; v != nil && p.results == nil {
		start := c.counters[v.loop.depth].value
		if wanted[firstLane], wanted[lastLane] = start, v.last; v.last == nil {
			wanted[lastLane] = c.sub(start, c.i64(1))
		}
		strip := c.binary(ir.OpUDiv, 0, start, c.constant(ir.I64, v.loop.stride.Mul(presburger.NewInt(p.lanes))))
		number = c.binary(ir.OpURem, 0, strip, c.i64(p.sheets))
	}
	var fields, found [labelFields]ir.Value
	for i := range fields {
		fields[i] = c.element(ir.InBounds, ir.I64, p.labels, c.add(c.mul(number, c.i64(labelFields)), c.i64(int64(i))))
		found[i] = c.Load(ir.I64, fields[i], 0)
	}
	keep := c.and(c.compare(ir.EQ, found[firstLane], wanted[firstLane]), c.compare(ir.EQ, found[lastLane], wanted[lastLane]))
	keep = c.and(keep, c.and(c.compare(ir.SLE, found[firstRow], first), c.compare(ir.SLE, first, found[endRow])))
	keep = c.and(keep, c.compare(ir.SLT, c.sub(last, found[firstRow]), c.i64(p.rows)))
	from := c.Select(keep, found[endRow], first)
	p.sheet, p.origin = c.element(ir.InBounds, ir.I8, p.buffer, c.mul(number, c.i64(p.sheetBytes))), c.Select(keep, found[firstRow], first)
	c.guarded(c.compare(ir.SLE, from, last), func() {
		wanted[firstRow], wanted[endRow] = p.origin, c.add(last, c.i64(1))
		for i, field := range fields {
			c.Store(wanted[i], field, 0)
		}
		writeLoop(c, p.loop, from, last, limit, asItIs(), func() {
			for i, r := range p.results {
				c.Store(w.statements.compute(r, memories[0]), p.address(memories[0], i), p.align(memories[0]))
			}
			for _, m := range memories {
				p.fillRow(m)
			}
		})
	}, nil)
}

func (p *panel) fillRow(m *memory) {
	values := make([]ir.Value, len(p.columns))
	for i, column := range p.columns {
		values[i] = m.access(column[0], nil)
	}
	for i, value := range values {
		m.at.Store(value, p.address(m, i), p.align(m))
	}
}

// address returns that of a column for the lanes of m, in the row of the innermost counter.
func (p *panel) address(m *memory, column int) ir.Value {
	c, t, index := m.at, p.t, int64(column)*p.lanes
	if m.vector != nil && p.results == nil {
		index += m.vector.skipped
	}
	row := c.element(ir.InBounds, ir.ArrayType(p.lanes*p.width(), t), p.sheet, c.sub(c.counters[len(c.counters)-1].value, p.origin))
	return c.element(ir.InBounds, t, row, c.i64(index))
}

// align returns the alignment of the columns for the lanes of m.
func (p *panel) align(m *memory) int64 {
	bytes := p.lanes * m.arrays.region.layout().Size(p.t)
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
