package emit

import (
	"cmp"
	"slices"

	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// A memory writes the loads and stores of one function, and saves those that it can.
// This is scalar replacement (Callahan, Carr and Kennedy, "Improving register allocation
// for subscripted variables", 1990). In
//
//	for (k...) { c[i][j] += a[i][k] * b[k][j]; c[i][j+1] += a[i][k] * b[k][j+1]; }
//
// the elements of c are registers throughout the loop, and a[i][k] is a cell that is loaded once.
type memory struct {
	at     *evaluator
	frame  *frame
	arrays *arrays
	prover *prover
	vector *vector // the lanes that it serves, or nil

	cells     []*cell      // the elements whose values the current run knows
	registers []*register  // the elements that the current loop keeps out of memory
	beside    []*reference // those of the instances in the current sequence of steps
	results   *panel       // that of its results, or nil
	bypass    bypass       // that of the current loop
	panel     *panel       // that of the current loop, or nil
	group     *ir.Metadata // the access group of the current loop, or nil
}

// endRun forgets the cells, which hold only within a straight run of instances.
func (m *memory) endRun() { m.cells = nil }

// scalarSlot returns the stack slot of a scalar.
func (m *memory) scalarSlot(scalar *scop.Array) ir.Value {
	return m.frame.scalarSlot(scalar, m.arrays.region.Scalars[scalar])
}

// A cell is an element whose value is known, in a straight run of instances.
type cell struct {
	*reference
	value ir.Value
	// unread is the store of the value, as long as nothing can have seen it.
	unread *ir.Instr
}

// mostCells limits what a run remembers, since each access looks at all of it.
const mostCells = 256

// A register holds an element throughout a loop.
type register struct {
	*reference // one that every iteration makes; a write if there is any
	users      []*reference
	slot       ir.Value
}

// slotOf returns the stack slot that stands for the element of ref, or nil.
func (m *memory) slotOf(ref *reference) ir.Value {
	if m.vector != nil && ref.inSlot && m.vector.private[ref.array] != nil {
		return m.vector.private[ref.array]
	}
	if ref.inSlot {
		return m.scalarSlot(ref.array)
	}
	for _, r := range m.registers {
		if slices.Contains(r.users, ref) {
			return r.slot
		}
	}
	return nil
}

// heldIn returns the type of the value in a slot.
func heldIn(slot ir.Value) *ir.Type { return slot.(*ir.Instr).ElemType }

func (m *memory) load(ref *reference) ir.Value {
	if slot := m.slotOf(ref); slot != nil {
		return m.at.Load(heldIn(slot), slot, 0)
	}
	for _, c := range m.cells {
		// Within a statement, a store that is written later may run earlier. Lanes have no branches.
		if (ref.certain || m.vector != nil) && sameElement(c.reference, ref) {
			return c.value
		}
	}
	value := m.panel.read(m, ref)
	if value == nil {
		value = m.loadTransposed(ref)
	}
	if value == nil {
		m.invalidate(ref)
		value = m.access(ref, nil)
	}
	m.remember(&cell{reference: ref, value: value})
	return value
}

func (m *memory) store(ref *reference, value ir.Value) {
	if m.vector != nil {
		value = m.vector.spread(value)
	}
	if slot := m.slotOf(ref); slot != nil {
		if m.vector != nil && m.vector.taken != nil {
			value = m.at.Select(m.vector.taken, value, m.at.Load(value.Type(), slot, 0))
		}
		m.at.Store(value, slot, 0)
		return
	}
	for _, c := range m.cells {
		if ref.certain && c.unread != nil && sameElement(c.reference, ref) {
			c.unread.Remove()
		}
	}
	m.invalidate(ref)
	var store *ir.Instr
	if !m.storeLines(ref, value) {
		store, _ = m.access(ref, value).(*ir.Instr)
	}
	m.remember(&cell{ref, value, store})
}

func (m *memory) remember(c *cell) {
	if c.certain {
		m.cells = append(m.cells[max(0, len(m.cells)-mostCells):], c)
	}
}

// invalidate notes that ref goes to memory, where it may see or overwrite a cell.
func (m *memory) invalidate(ref *reference) {
	m.cells = slices.DeleteFunc(m.cells, func(c *cell) bool {
		if !ref.write && c.unread == nil || m.prover.apart(c.reference, ref) {
			return false
		}
		c.unread = nil
		return ref.write
	})
}

// touch notes an instruction whose elements are not known.
func (m *memory) touch(in *ir.Instr, refs []*reference) {
	for _, ref := range refs {
		m.invalidate(ref)
	}
	m.annotate(in, refs)
}

// invariants returns the elements that a box of loops touches in every
// iteration, and by no other subscripts. It leaves out those that have a slot.
func (m *memory) invariants(l *loop) []*register {
	all := slices.DeleteFunc(referencesOf(l.instances), func(ref *reference) bool { return m.slotOf(ref) != nil })
	var registers []*register
	for _, ref := range all {
		if ref.subscripts == nil || ref.movesWithin(l.depth) {
			continue
		}
		at := slices.IndexFunc(registers, func(r *register) bool { return sameElement(r.reference, ref) })
		if at < 0 {
			at, registers = len(registers), append(registers, &register{reference: ref})
		}
		r := registers[at]
		if r.users = append(r.users, ref); ref.write && !r.write || ref.write == r.write && !r.certain {
			r.reference = ref
		}
	}
	return slices.DeleteFunc(registers, func(r *register) bool {
		return !r.certain || slices.ContainsFunc(all, func(ref *reference) bool {
			return (r.write || ref.write) && !slices.Contains(r.users, ref) && !m.prover.apart(r.reference, ref)
		})
	})
}

// movesWithin reports whether ref moves with a loop from some depth on.
func (ref *reference) movesWithin(outer int) bool {
	for depth := outer; depth < ref.scope.depth; depth++ {
		if ref.movesWith(depth) {
			return true
		}
	}
	return false
}

// inMemoryOrder sorts registers by array and then by subscripts, so that
// neighbours in memory are neighbours in the code.
func (m *memory) inMemoryOrder(registers []*register) {
	arrays := m.arrays.region.Scop.Arrays
	slices.SortStableFunc(registers, func(a, b *register) int {
		if a.array != b.array {
			return slices.Index(arrays, a.array) - slices.Index(arrays, b.array)
		}
		return slices.CompareFunc(a.subscripts, b.subscripts, func(x, y presburger.Expr) int { return x.Constant().Cmp(y.Constant()) })
	})
}

// fillRegisters loads the invariant elements of l, before its first iteration.
func (m *memory) fillRegisters(l *loop) {
	registers := m.invariants(l)
	m.inMemoryOrder(registers)
	m.registers = append(m.registers, registers...)
	for _, r := range registers {
		value := m.access(r.reference, nil)
		r.slot = m.frame.slot(value.Type(), 0)
		m.at.Store(value, r.slot, 0)
	}
}

// spillRegisters stores the elements that the loop wrote, and keeps the registers of the loops around it.
func (m *memory) spillRegisters(kept int) {
	for _, r := range m.registers[kept:] {
		if r.write {
			m.access(r.reference, m.at.Load(heldIn(r.slot), r.slot, 0))
		}
	}
	m.registers = m.registers[:kept]
}

// access makes a load of the element of ref, or a store if value is not nil. It
// returns nil for a store that takes several instructions.
func (m *memory) access(ref *reference, value ir.Value) ir.Value {
	if v := m.vector; v != nil && (ref.movesWith(v.loop.depth) || v.taken != nil) {
		if value == nil && v.taken == nil {
			if gathered := m.gather(ref); gathered != nil {
				return gathered
			}
		}
		return m.accessLanes(ref, value)
	}
	address := m.arrays.address(m.at, ref.array, ref.subscripts)
	if value == nil {
		return m.describe(m.at.Load(ref.t, address, m.alignOf(ref)), ref)
	}
	return m.describe(m.at.Store(value, address, m.alignOf(ref)), ref)
}

func (m *memory) alignOf(ref *reference) int64 {
	if ref.instr != nil {
		return cmp.Or(ref.instr.Align, m.arrays.region.layout().Align(ref.t))
	}
	return m.arrays.of[ref.array].align
}

// describe tells LLVM what in, which makes the access ref, may touch.
func (m *memory) describe(in *ir.Instr, ref *reference) ir.Value {
	if ref.instr != nil {
		in.SetMeta("tbaa", ref.instr.Meta("tbaa"))
	}
	m.annotate(in, []*reference{ref})
	return in
}

func (m *memory) annotate(in *ir.Instr, refs []*reference) {
	if len(refs) == 1 {
		in.SetMeta("alias.scope", m.arrays.of[refs[0].array].scope)
		in.SetMeta("noalias", m.arrays.of[refs[0].array].separate)
	}
	if len(refs) > 0 {
		in.SetMeta("llvm.access.group", m.group)
	}
}
