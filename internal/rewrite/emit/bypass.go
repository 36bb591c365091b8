package emit

import (
	"slices"

	"github.com/polyloop/polyloop/internal/cost"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/scop"
)

// An ordinary store first fetches its line. Under [scop.BypassMark], a vector that fills whole
// lines of an array too large for the caches goes straight to memory. Such stores are weakly
// ordered on x86-64, so a fence follows their loop. AArch64's cores notice them by themselves.

// A bypass has the arrays whose lines one loop may store so, each with the test that it is large.
type bypass map[*scop.Array]ir.Value

// bypassOf returns that of a loop, which is empty unless it is straight and lies within lanes that all exist.
func (w *loopWriter) bypassOf(l *loop) bypass {
	r, arrays := w.arrays.region, bypass{}
	fn := r.Entry.Func
	if !l.bypasses || l.within == nil || !l.isStraight() || w.memories[0].vector.present != nil || architectureOf(fn.Module) != "x86_64" || !hasFeature(fn, "+sse2") {
		return nil
	}
	all := referencesOf(l.instances)
	for _, ref := range all {
		if ref.write && ref.subscripts != nil && !ref.array.Scalar() && arrays[ref.array] == nil &&
			!slices.ContainsFunc(all, func(other *reference) bool { return other.array == ref.array && !other.write }) {
			arrays[ref.array] = w.at.parameters.exceeds(ref.array, cost.TargetOf(fn).Machine().Caches[2].Bytes)
		}
	}
	return arrays
}

// exceeds tests whether the box around the elements that the nest touches has more than some bytes.
func (ps *parameters) exceeds(a *scop.Array, bytes int64) ir.Value {
	c := ps.inTest()
	b, total := boxOf(ps.e, c, ps.region.elements(ps.e, a, false), a.Name), c.i64(a.ElementBytes)
	for d := range b.low {
		total = c.mul(total, c.add(c.sub(b.high[d], b.low[d]), c.i64(1)))
	}
	return c.compare(ir.UGT, total, c.i64(bytes))
}

// storeLines stores a vector of whole lines past the caches where that is possible, and
// reports false, having done nothing, if it never is.
func (m *memory) storeLines(ref *reference, value ir.Value) bool {
	c, v, large := m.at, m.vector, m.bypass[ref.array]
	if large == nil || ref.subscripts == nil || v.mask() != nil || m.strideOf(ref) != 1 || v.count*int64(ref.t.Bits/8)%cacheLine != 0 {
		return false
	}
	address := c.element(0, ref.t, m.arrays.address(c, ref.array, ref.subscripts), c.i64(v.skipped))
	aligned := c.compare(ir.EQ, c.and(c.Cast(ir.OpPtrToInt, address, ir.I64), c.i64(cacheLine-1)), c.i64(0))
	c.guarded(c.and(large, aligned), func() {
		store := c.Store(value, address, cacheLine)
		store.SetMeta("nontemporal", ir.NewTuple(ir.ValueField(ir.NewInt(ir.I32, 1))))
		m.describe(store, ref)
	}, func() { m.access(ref, value) })
	return true
}

// fence orders the stores of a loop before all later ones.
func (b bypass) fence(c *cursor, calls *library) {
	if len(b) > 0 {
		calls.intrinsic(c, "llvm.x86.sse.sfence", ir.Void)
		calls.called = true
	}
}

// lineOffset returns the value of the parameter [scop.Array.LineOffset] of one of the arrays, or nil if the name is another.
func (ps *parameters) lineOffset(name string) ir.Value {
	at := slices.IndexFunc(ps.region.Scop.Arrays, func(a *scop.Array) bool { return a.LineOffset() == name })
	if at < 0 {
		return nil
	}
	a, c := ps.region.Scop.Arrays[at], ps.test
	memory := ps.region.Memory[a]
	address := c.add(ps.addressOf(memory.Base.Value), c.i64(memory.Offset))
	return c.binary(ir.OpUDiv, 0, c.and(address, c.i64(cacheLine-1)), c.i64(a.ElementBytes))
}
