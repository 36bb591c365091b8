package detect

import (
	"slices"

	"github.com/polyloop/polyloop/internal/program/alias"
	"github.com/polyloop/polyloop/internal/program/effects"
	"github.com/polyloop/polyloop/ir"
)

// Two bases may be one pointer that has gone through memory:
//
//	s->data = a;    ... s->data[i] = a[i + 1];
//	d = s->data;    ... s->data[i] = d[i + 1];
//
// A write through another pointer may have changed s->data, so they stay two arrays. But
// that they do not overlap is a condition which ordinary runs do not meet.

// heldBefore returns the pointers that were loaded from the place of base, or stored there,
// on the way into it. The way ends at a store there, an unknown call, or a merge of paths.
func heldBefore(base ir.Value) (pointers []ir.Value) {
	const farthest = 64 // blocks
	load, ok := base.(*ir.Instr)
	if !ok || load.Op != ir.OpLoad {
		return nil
	}
	place, _ := placeOf(load)
	instrs := load.Block.Instrs[:load.Index()]
	for b, steps := load.Block, 0; b != nil && steps < farthest; steps++ {
		for _, in := range slices.Backward(instrs) {
			switch other, moves := placeOf(in); {
			case in.Op.IsCall() && effects.Of(in).Kind == effects.Unknown:
				return pointers
			case !moves || other != place:
			case in.Op == ir.OpStore:
				return append(pointers, in.Args[0])
			default:
				pointers = append(pointers, in)
			}
		}
		if b = entryOf(b); b != nil {
			instrs = b.Instrs
		}
	}
	return pointers
}

// entryOf returns the only block that leads forward into b, or nil.
func entryOf(b *ir.Block) *ir.Block {
	before := slices.DeleteFunc(slices.Clone(b.Preds), func(from *ir.Block) bool { return from.Index >= b.Index })
	if len(before) != 1 {
		return nil
	}
	return before[0]
}

// A fixedPlace lies a constant number of bytes from a pointer.
type fixedPlace struct {
	root   ir.Value
	offset int64
}

// placeOf returns where an instruction loads or stores a pointer, if it does.
func placeOf(in *ir.Instr) (place fixedPlace, ok bool) {
	if in.Op != ir.OpLoad && in.Op != ir.OpStore || !in.AccessType().IsPointer() {
		return place, false
	}
	place.root = in.Pointer()
	for op, is := ir.OperationOf(place.root); is && op.Op == ir.OpGEP; op, is = ir.OperationOf(place.root) {
		if slices.ContainsFunc(op.Args[1:], func(x ir.Value) bool { _, constant := ir.AsInt64(x); return !constant }) {
			break
		}
		place = fixedPlace{op.Args[0], place.offset + alias.FixedStep(in.Func().Module.Layout, op)}
	}
	return place, true
}
