package emit

import (
	"math"
	"slices"

	"github.com/polyloop/polyloop/internal/math/coords"
	"github.com/polyloop/polyloop/internal/model/detect"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// The model of c[i][j] += a[i][k] * b[k][j] over tables of pointers is right if no row
// that is written shares a byte with another row, or with any other array. Rows of
// several tables often alternate in memory, so no span around a table can show that.
// A function of its own lists the bytes that the nest touches in each row, and
// intervals.go looks for overlaps in that list.

// rowWork is the least number of instances for each row at which the test is cheap beside
// the nest. Listing and sorting a row takes some hundred instructions.
const rowWork = 1024

func hasRows(pair [2]*scop.Array) bool { return pair[0].RowDims+pair[1].RowDims > 0 }

// origin returns the address from which the offset of an element counts: that of its
// array, or of its row. The subscripts that pick a row add nothing to the offset.
func (as *arrays) origin(c *evaluator, a *scop.Array, subscripts []presburger.Expr) ir.Value {
	memory := as.region.Memory[a]
	if memory.Table == nil {
		return c.parameters.early(memory.Base.Value)
	}
	table := as.of[memory.Table.Array]
	slot := as.address(c, memory.Table.Array, substitute(memory.Table.Slot, subscripts))
	return c.once(operation{op: ir.OpLoad, x: slot}, func() *ir.Instr {
		load := c.Load(ir.Ptr, slot, memory.Base.Value.(*ir.Instr).Align)
		load.SetMeta("alias.scope", table.scope)
		load.SetMeta("noalias", table.separate)
		return load
	})
}

// withSlots returns the elements of a that either nest may touch. The new one also reads
// the slots that the old one has from before the region.
func (s *region) withSlots(e *presburger.Engine, a *scop.Array) presburger.Set {
	touched := s.elements(e, a, false)
	for _, rows := range s.Scop.Arrays {
		if table := s.Memory[rows].Table; table != nil && table.Array == a {
			touched = e.Coalesce(touched.Union(e.Apply(s.withSlots(e, rows), presburger.Graph(rows.Tuple(), a.Tuple(), table.Slot...))))
		}
	}
	return touched
}

func (s *region) writes(a *scop.Array) bool {
	return slices.ContainsFunc(s.Scop.Statements, func(st *scop.Statement) bool {
		return slices.ContainsFunc(st.Accesses, func(access *scop.Access) bool { return access.Array == a && access.Writes() })
	})
}

// CheckRows is [Check] for what the tables of rows must meet, which takes an engine.
func CheckRows(e *presburger.Engine, r *detect.Region) error {
	for _, a := range r.Scop.Arrays {
		if a.RowDims == 0 {
			continue
		}
		if err := (&region{Region: r}).checkRows(e, a); err != nil {
			return err
		}
	}
	return nil
}

// checkRows refuses an array of rows if new code might read a slot that the old does not.
func (s *region) checkRows(e *presburger.Engine, a *scop.Array) error {
	memory, valid := s.Memory[a], e.Intersect(s.Scop.Context, s.Scop.Assumed)
	fits := memory.Base.Value.Type() == ir.Ptr && !slices.ContainsFunc(s.Scop.Arrays, func(b *scop.Array) bool {
		return b != a && s.Memory[b].Base == memory.Base && (s.writes(a) || s.writes(b)) // their parts of a row may alternate
	})
	for _, st := range s.Scop.Statements {
		for _, access := range st.Accesses {
			// Code may compute the address of an exact access in any instance.
			fits = fits && (access.Array != a || !access.Exact || access.Subscripts != nil && e.IsSubset(e.IntersectParams(st.Domain, valid), e.Domain(access.Relation)))
		}
	}
	slotOf := presburger.Graph(a.Tuple(), memory.Table.Array.Tuple(), memory.Table.Slot...)
	known := e.Apply(s.elements(e, a, true), slotOf).Union(s.elements(e, memory.Table.Array, true))
	if !fits || !e.IsSubset(e.IntersectParams(e.Apply(s.withSlots(e, a), slotOf), valid), known) {
		return refusalOf(TableOfRows, a.Name)
	}
	return nil
}

// A rowTest writes the function that lists rows.
type rowTest struct {
	*parameters
	at     *evaluator
	arrays *arrays
	// list has room for all rows. Count and clash are slots: of the rows so far, and of
	// whether one overlaps an array without rows.
	list, count, clash ir.Value
}

// requireRowsApart tests the arrays with rows that are written, or that the model takes to lie
// apart from another. If it must be cheap, a nest with little work for each row runs as it was.
func requireRowsApart(p *parameters, functions *outliner, calls *library, cheap bool) {
	r, c := p.region, p.test
	if err := CheckRows(p.e, r.Region); err != nil {
		c.refuse(err)
		return
	}
	tested := slices.DeleteFunc(slices.Clone(r.Scop.Arrays), func(a *scop.Array) bool { return a.RowDims == 0 || !r.writes(a) && len(r.rivals(a)) == 0 })
	if len(tested) == 0 {
		return
	}
	if !calls.isPresent() {
		c.refuse(refusal(NoHeap))
		return
	}
	frame, inside := functions.newFrame(c.cursor, "rows")
	t := &rowTest{parameters: p, at: p.at(inside), arrays: plainArrays(r), count: frame.slot(ir.I64, 0), clash: frame.slot(ir.I1, 0)}
	standIn := frame.slot(ir.I8, 0)
	t.list = standIn
	inside.Store(c.i64(0), t.count, 0)
	inside.Store(ir.NewBool(false), t.clash, 0)
	rows := c.i64(1) // room for the answer
	for _, a := range tested {
		rows = c.add(rows, t.listRows(a))
	}
	apart := inside.Call(functions.intervalsApart(inside), t.list, inside.Load(ir.I64, t.count, 0))
	inside.Store(inside.Select(inside.Load(ir.I1, t.clash, 0), ir.NewBool(false), apart), t.list, 0)
	inside.Ret(nil)

	if cheap {
		c.require(c.compare(ir.ULE, c.mul(rows, c.i64(rowWork)), p.mostInstances()))
	}
	c.requireWithin(rows, parameterBits)
	p.requireContext()
	var list ir.Value
	calls.keepErrno(c.cursor, func() {
		list = calls.call(c.cursor, "malloc", ir.Ptr, c.mul(rows, c.i64(r.layout().Size(intervalType))))
	})
	c.require(c.Cmp(ir.NE, list, ir.NewZero(ir.Ptr)))
	settle(c.cursor, standIn, list)
	functions.call(c.cursor, frame.fn, []ir.Value{list})
	answer := c.Load(ir.I1, list, 0)
	calls.keepErrno(c.cursor, func() { calls.call(c.cursor, "free", ir.Void, list) })
	c.require(answer)
}

// rivals returns the arrays that a is taken not to overlap.
func (s *region) rivals(a *scop.Array) (all []*scop.Array) {
	for _, pair := range s.Scop.Disjoint {
		if at := slices.Index(pair[:], a); at >= 0 {
			all = append(all, pair[1-at])
		}
	}
	return all
}

// plainArrays returns arrays of which LLVM is told nothing, since the tests have yet to show it.
func plainArrays(r *region) *arrays {
	as := &arrays{region: r, of: map[*scop.Array]*array{}}
	for _, a := range r.Scop.Arrays {
		as.of[a] = &array{align: 1}
	}
	return as
}

// mostInstances returns about as many as the deepest statement has.
func (ps *parameters) mostInstances() ir.Value {
	deepest := slices.MaxFunc(ps.region.Scop.Statements, func(a, b *scop.Statement) int { return len(a.Loops) - len(b.Loops) })
	return ps.test.volume(boxOf(ps.e, ps.inTest(), deepest.Domain, deepest.Name))
}

// volume returns the number of points in a box, or 2^48 if that is less.
func (c *cursor) volume(b box) ir.Value {
	const mostBits = 48
	points := ir.NewInt(ir.I128, 1)
	var volume ir.Value = points
	for d := range b.low {
		length := c.add(c.sub(c.resize(b.high[d], ir.I128), c.resize(b.low[d], ir.I128)), points)
		volume = c.extreme(ir.ULT, c.mul(volume, length), ir.NewInt(ir.I128, 1<<mostBits))
	}
	return c.resize(volume, ir.I64)
}

// listRows writes loops over the rows of a, and returns a limit on their number. The
// subscripts of a row become parameters, so that each row gets its own interval.
func (t *rowTest) listRows(a *scop.Array) ir.Value {
	e, c, n := t.e, t.at, a.RowDims
	touched := t.region.withSlots(e, a).WithTuple(coords.Anonymous(len(a.Sizes) + 1))
	all := e.Coalesce(e.ProjectOut(touched, n, len(a.Sizes)+1-n))
	around := boxOf(e, t.inTest(), all, a.Name)
	flat := map[*scop.Array]span{}
	for _, other := range t.region.rivals(a) {
		if other.RowDims == 0 {
			flat[other] = spanOf(t.parameters, other)
		}
	}
	var row []presburger.Expr
	var visit func(d int)
	visit = func(d int) {
		if d == n {
			occurs := e.Preimage(all, coords.Anonymous(0), row)
			c.guarded(c.some(e.Conjuncts(occurs)), func() { t.listRow(a, row, touched, flat) }, nil)
			return
		}
		t.test.requireWithin(around.low[d], parameterBits)
		t.test.requireWithin(around.high[d], parameterBits)
		limit := math.Ldexp(1, parameterBits)
		writeLoop(c, &loop{depth: d, stride: presburger.NewInt(1)}, around.low[d], around.high[d], limit, asItIs(), func() {
			name := t.unusedName()
			t.values[name], row = c.counters[d], append(row, presburger.Param(name))
			visit(d + 1)
			delete(t.values, name)
		})
	}
	visit(0)
	return t.test.volume(around)
}

// unusedName returns one that no parameter has.
func (ps *parameters) unusedName() string {
	name := "row"
	for ps.region.Parameters[name] != nil || ps.values[name].value != nil {
		name += "_"
	}
	return name
}

// listRow adds the interval of one row, and holds it against the arrays without rows.
func (t *rowTest) listRow(a *scop.Array, row []presburger.Expr, touched presburger.Set, flat map[*scop.Array]span) {
	e, c, within := t.e, t.at, coords.Variables(0, len(a.Sizes)+1-a.RowDims)
	index := within[0]
	for d, length := range a.Sizes[a.RowDims:] {
		n, constant := length.IsConstant()
		if !constant {
			c.refuse(refusalOf(TableOfRows, a.Name))
			return
		}
		index = index.Scale(n).Add(within[d+1])
	}
	space := coords.Anonymous(len(within))
	offset := index.Scale(presburger.NewInt(a.ElementBytes)).Plus(t.region.Memory[a].Offset)
	b := boxOf(e, c, e.Apply(e.Preimage(touched, space, slices.Concat(row, within)), presburger.Graph(space, coords.Anonymous(1), offset)), a.Name)
	origin := c.Op(ir.OpFreeze, ir.I64, c.Cast(ir.OpPtrToInt, t.arrays.origin(c, a, row), ir.I64))
	first, end := c.add(origin, b.low[0]), c.add(c.add(origin, b.high[0]), c.i64(a.ElementBytes))

	clash := c.or(c.Load(ir.I1, t.clash, 0), c.compare(ir.UGE, first, end))
	wideFirst, wideEnd := c.Cast(ir.OpZExt, first, ir.I128), c.Cast(ir.OpZExt, end, ir.I128)
	for _, other := range t.region.rivals(a) {
		if s, ok := flat[other]; ok {
			clash = c.or(clash, c.and(s.occupied, c.and(c.compare(ir.SLT, wideFirst, s.end), c.compare(ir.SLT, s.first, wideEnd))))
		}
	}
	c.Store(clash, t.clash, 0)
	count := c.Load(ir.I64, t.count, 0)
	for i, field := range []ir.Value{first, end, ir.NewBool(t.region.writes(a))} {
		c.Store(field, c.GEP(ir.InBounds, intervalType, t.list, count, ir.NewInt(ir.I32, int64(i))), 0)
	}
	c.Store(c.add(count, c.i64(1)), t.count, 0)
}
