package detect

import (
	"github.com/polyloop/polyloop/affine"
	"github.com/polyloop/polyloop/internal/program/effects"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/presburger"
)

// outsideBlock returns the instances at which ref leaves an array of variable length, or a
// block of the heap. For double t[m], that is where t[m - 1] has m <= 0.
func outsideBlock(c *candidate, ref *reference) (sets []presburger.Set) {
	block, ok := ref.base.Value.(*ir.Instr)
	if !ok || block.Op != ir.OpAlloca && !effects.Allocates(block) || !ref.offset.IsAffine() {
		return nil
	}
	below := func(f affine.Func, least int64) {
		for _, p := range f.Pieces(c.v.Space()) {
			sets = append(sets, c.e.Where(c.both(ref.domain, p.Where), presburger.LT(p.Value, presburger.Const(least))))
		}
	}
	below(ref.offset.Linear, 0)
	if count, unit := extentOf(c.layout, block); count != nil {
		if f := c.v.Form(count, ref.instr.Block, true); f.Refusal == nil && f.Value.IsAffine() {
			below(c.algebra(ref).Sub(f.Value.Linear.Scale(presburger.NewInt(unit)), ref.offset.Linear), ref.bytes)
		}
	}
	return sets
}

// extentOf returns the size of a block as a count of so many bytes, or nil.
func extentOf(layout *ir.DataLayout, block *ir.Instr) (count ir.Value, unit int64) {
	if block.Op == ir.OpAlloca {
		if len(block.Args) == 0 {
			return nil, 0
		}
		return block.Args[0], layout.Size(block.ElemType)
	}
	switch args := block.CallArgs(); {
	case len(args) == 1 && args[0].Type().IsInt():
		return args[0], 1
	case len(args) == 2 && block.CalledFunction().Name == "calloc":
		if unit, constant := ir.AsInt64(args[1]); constant {
			return args[0], unit
		}
	}
	return nil, 0
}
