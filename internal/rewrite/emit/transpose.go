package emit

import (
	"math/bits"
	"slices"

	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/presburger"
)

// Where the lanes lie in different rows and an unrolled loop reads neighbours in each,
//
//	for each lane i:  S(a[i][j]); S(a[i][j + 1]); S(a[i][j + 2]); S(a[i][j + 3]);
//
// each lane loads its neighbours at once, and the block is transposed in registers.

// shortestPiece is the fewest bytes of a row that are worth loading at once.
const shortestPiece = 16

// loadTransposed returns the value of ref if it is in such a block, and remembers the others. Otherwise it returns nil.
func (m *memory) loadTransposed(ref *reference) ir.Value {
	block := m.blockOf(ref)
	if block == nil {
		return nil
	}
	v, first := m.vector, block[0]
	rows := v.each(func(int64) ir.Value {
		address := m.arrays.address(m.at, first.array, first.subscripts)
		return m.describe(m.at.Load(ir.VectorType(int64(len(block)), ref.t, false), address, m.alignOf(first)), first)
	})
	columns := v.transposed(rows)
	for i, other := range block {
		m.remember(&cell{reference: other, value: columns[i]})
	}
	return columns[slices.Index(block, ref)]
}

// blockOf returns a power of two of neighbours that the current steps read, in the order
// of memory and with ref at one end, or nil if they are too few.
func (m *memory) blockOf(ref *reference) []*reference {
	v, last := m.vector, len(ref.subscripts)-1
	if v == nil || v.taken != nil || !ref.certain || !ref.movesWith(v.loop.depth) || ref.subscripts[last].Uses(v.loop.depth) {
		return nil
	}
	bytes := ref.array.ElementBytes
	if int64(ref.t.Bits) != 8*bytes || slices.ContainsFunc(referencesOf(v.loop.instances), func(other *reference) bool { return other.write && other.array == ref.array }) {
		return nil
	}
	for _, direction := range []int64{1, -1} {
		block := m.neighbours(ref, direction, min(v.count, cacheLine/bytes))
		if block = block[:1<<(bits.Len(uint(len(block)))-1)]; len(block) > 1 && int64(len(block))*bytes >= shortestPiece {
			if direction < 0 {
				slices.Reverse(block)
			}
			return block
		}
	}
	return nil
}

// neighbours returns ref and the reads that follow it along its row, up to some number.
func (m *memory) neighbours(ref *reference, direction, most int64) []*reference {
	row, last := []*reference{ref}, len(ref.subscripts)-1
	for int64(len(row)) < most {
		next := &reference{array: ref.array, t: ref.t, subscripts: slices.Clone(ref.subscripts)}
		next.subscripts[last] = ref.subscripts[last].Add(presburger.Const(direction * int64(len(row))))
		at := slices.IndexFunc(m.beside, func(other *reference) bool { return other.certain && sameElement(next, other) })
		if at < 0 {
			break
		}
		row = append(row, m.beside[at])
	}
	return row
}

// transposed returns a vector for each column of some rows, one for each lane. Taking the even elements
// of a list and then the odd ones rotates the bits of their numbers, so log n such steps transpose n columns.
func (v *vector) transposed(rows []ir.Value) []ir.Value {
	n := int(rows[0].Type().Len)
	shuffle := func(x, y ir.Value, count, first, step int64) ir.Value {
		own := vector{count: count}
		return v.at.Op(ir.OpShuffleVector, own.of(x.Type().Elem), x, y, own.series(ir.I32, first, step))
	}
	for len(rows) > n {
		var joined []ir.Value
		for pair := range slices.Chunk(rows, 2) {
			joined = append(joined, shuffle(pair[0], pair[1], 2*pair[0].Type().Len, 0, 1))
		}
		rows = joined
	}
	for done := 1; done < n; done *= 2 {
		var even, odd []ir.Value
		for pair := range slices.Chunk(rows, 2) {
			even, odd = append(even, shuffle(pair[0], pair[1], v.count, 0, 2)), append(odd, shuffle(pair[0], pair[1], v.count, 1, 2))
		}
		rows = append(even, odd...)
	}
	return rows
}
