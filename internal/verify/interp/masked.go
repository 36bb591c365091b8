package interp

import "github.com/polyloop/polyloop/ir"

// masked is a masked load, store, gather or scatter. The mask is the last argument but for
// the values that a load gives in the other lanes, whether or not an alignment stands before it.
func (f *Frame) masked(in *ir.Instr, args []Value) Value {
	write := in.Type() == ir.Void
	address, mask, values := args[0], args[len(args)-2], args[len(args)-1]
	if write {
		address, mask, values = args[1], args[len(args)-1], args[0]
	}
	t := values.Type.Elem
	result := compose(values.Type, func(i int) Value {
		value, pointer := values.Members[i], address
		if mask.Members[i].Poison {
			fail(Undefined, "a poison mask")
		}
		if mask.Members[i].bits == 0 {
			return value
		}
		if pointer.Type.IsVector() {
			pointer = pointer.Members[i]
		} else {
			pointer = pointer.Plus(int64(i) * f.m.layout.Size(t))
		}
		if write {
			f.m.store(value, pointer)
		} else {
			value = f.m.load(t, pointer)
		}
		f.accessed(Access{Instr: in, Write: write, Pointer: pointer, Bytes: f.m.layout.StoreSize(t), Value: value})
		return value
	})
	if write {
		return Value{}
	}
	return result
}
