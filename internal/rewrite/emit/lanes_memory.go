package emit

import (
	"fmt"
	"slices"

	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/presburger"
)

// widestGap is the largest stride, in elements, at which one wide load and a shuffle beat a load for each lane.
const widestGap = 4

// strideOf returns the distance from the element of a lane to that of the next, in
// values of its type, or 0 if that is not a constant.
func (m *memory) strideOf(ref *reference) int64 {
	last, v := len(ref.subscripts)-1, m.vector
	step, constant := v.stepOf(ref.subscripts[last])
	bytes := m.arrays.region.layout().Size(ref.t)
	if !constant || int64(ref.t.Bits) != 8*bytes || slices.ContainsFunc(ref.subscripts[:last], func(x presburger.Expr) bool { return x.Uses(v.loop.depth) }) {
		return 0
	}
	if m.arrays.temporaries[ref.array] != nil {
		return step
	}
	if step *= ref.array.ElementBytes; step%bytes != 0 {
		return 0
	}
	return step / bytes
}

// accessLanes is [memory.access] for an element that moves with the lanes, or that only some lanes touch.
func (m *memory) accessLanes(ref *reference, value ir.Value) ir.Value {
	v, stride := m.vector, m.strideOf(ref)
	describe := func(in *ir.Instr) ir.Value { return m.describe(in, ref) }
	address := func(int64) ir.Value { return m.arrays.address(m.at, ref.array, ref.subscripts) }
	// Not inbounds, since the lanes may lie past the end of the loop, and the first may skip the block.
	start := func(lane int64) ir.Value {
		first := address(0)
		if gep, ok := first.(*ir.Instr); ok && v.taken != nil {
			first = m.at.element(0, gep.ElemType, gep.Args[0], gep.Args[1])
		}
		return m.at.element(0, ref.t, first, m.at.i64(stride*(v.skipped+lane)))
	}
	align := min(m.alignOf(ref), m.arrays.region.layout().Size(ref.t))
	if value != nil {
		value = v.spread(value)
	}
	switch mask := v.mask(); {
	case value == nil && v.taken != nil && !ref.movesWith(v.loop.depth) && address(0).Type() == ir.Ptr:
		return m.sharedLoad(ref.t, address(0), align)
	case stride == 1:
		return describe(v.move(ref.t, start(0), value, mask, align))
	case stride == -1:
		moved := describe(v.move(ref.t, start(v.count-1), v.reversed(value), v.reversed(mask), align))
		if value != nil {
			return moved
		}
		return v.reversed(moved)
	case value == nil && mask == nil && stride > 1 && stride <= widestGap:
		wide := m.at.Load(ir.VectorType(stride*(v.count-1)+1, ref.t, false), start(0), align)
		return v.pick(wide, 0, stride)
	case value == nil && v.taken == nil:
		return v.spread(v.build(v.each(func(int64) ir.Value { return describe(m.at.Load(ref.t, address(0), align)) })))
	case mask == nil:
		v.each(func(lane int64) ir.Value { return describe(m.at.Store(v.lane(value, lane), address(0), align)) })
		return nil
	default:
		return describe(v.move(ref.t, v.spread(v.build(v.each(address))), value, mask, align))
	}
}

// sharedLoad loads an element that the lanes of the current block share. Where no lane runs
// the block, the element may not exist, and a slot is read in its place.
func (m *memory) sharedLoad(t *ir.Type, address ir.Value, align int64) *ir.Instr {
	v, spare := m.vector, m.frame.slot(t, 0)
	align = min(align, m.arrays.region.layout().Align(t))
	bits := ir.IntType(int(v.count))
	some := m.at.Cmp(ir.NE, m.at.Op(ir.OpBitCast, bits, v.spread(v.taken)), ir.NewInt(bits, 0))
	return m.at.Op(ir.OpFreeze, t, m.at.Load(t, m.at.Select(some, address, spare), align))
}

func (v *vector) reversed(x ir.Value) ir.Value {
	if x == nil {
		return nil
	}
	return v.pick(x, v.count-1, -1)
}

// move loads a vector of t, or stores value if that is not nil, in the lanes of a mask
// or in all. The address is that of lane 0, or else a vector.
func (v *vector) move(t *ir.Type, address, value, mask ir.Value, align int64) *ir.Instr {
	scattered := address.Type().IsVector()
	switch {
	case mask == nil && !scattered && value == nil:
		return v.at.Load(v.of(t), address, align)
	case mask == nil && !scattered:
		return v.at.Store(value, address, align)
	case mask == nil:
		mask = v.spread(ir.NewBool(true))
	}
	load, store := "load", "store"
	if scattered {
		load, store = "gather", "scatter"
	}
	if value == nil {
		return v.masked(load, v.of(t), v.of(t), align, 0, address, mask, ir.NewZero(v.of(t)))
	}
	return v.masked(store, ir.Void, v.of(t), align, 1, value, address, mask)
}

// masked calls an intrinsic whose argument number at is the address. Until LLVM 21 the
// alignment is the next argument. LLVM 22 reads that form too, and writes an attribute.
func (v *vector) masked(operation string, result, moved *ir.Type, align int64, at int, args ...ir.Value) *ir.Instr {
	name := fmt.Sprintf("llvm.masked.%s.%s.%s", operation, mangled(moved), mangled(args[at].Type()))
	attrs := make([]ir.Attrs, len(args))
	if declared := v.library.fn.Module.Function(name); declared != nil && len(declared.Params) == len(args) {
		attrs[at] = ir.NewAttrs(fmt.Sprint("align ", max(1, align)))
	} else {
		args, attrs = slices.Insert(args, at+1, ir.Value(ir.NewInt(ir.I32, max(1, align)))), nil
	}
	call := v.library.intrinsic(v.at.cursor, name, result, args...)
	call.Call.ArgAttrs = attrs
	return call
}

// intrinsic calls one of LLVM's own functions, by its full name.
func (l *library) intrinsic(c *cursor, name string, result *ir.Type, args ...ir.Value) *ir.Instr {
	return c.Call(l.declare(c, name, ir.FuncType(result, typesOf(args), false)), args...)
}

// mangled spells a type as the names of intrinsics do.
func mangled(t *ir.Type) string {
	switch {
	case t.IsVector():
		return fmt.Sprint("v", t.Len, mangled(t.Elem))
	case t.IsPointer():
		return fmt.Sprint("p", t.AddrSpace)
	case t.IsFloat():
		return fmt.Sprint("f", t.Bits)
	}
	return t.String()
}
