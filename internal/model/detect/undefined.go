package detect

import (
	"slices"

	"github.com/polyloop/polyloop/internal/math/algebra"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// findUndefined returns the instances that the source rules out: those that break
// what it tells the compiler to assume, or leave a declared array or an allocated block.
// It needs the references' offsets in bytes.
func findUndefined(c *candidate, references []*reference) []presburger.Set {
	undefined := c.v.Guard.Excluded()
	for _, block := range c.blocks {
		undefined = append(undefined, c.v.Broken(block)...)
	}
	for _, ref := range references {
		if ref.why != nil || ref.bytes == 0 {
			continue
		}
		for p, ok := ir.OperationOf(ref.pointer); ok && p.Op == ir.OpGEP; p, ok = ir.OperationOf(p.Args[0]) {
			confineIndices(c, ref, p)
			if !p.Flags.Has(ir.InBounds) || p.ElemType.Kind != ir.KindArray && p.ElemType.Kind != ir.KindStruct {
				break // what lies further back may be a pointer past the end
			}
		}
		if e := fortranElementOf(ref); !confineToVariable(c, ref, e) && e.length() > 0 {
			confineIndex(c, ref, e.gep.Args[1], e.length())
		}
		if _, onData := c.v.Reach(ref.instr.Block); onData != nil {
			continue
		}
		undefined = append(append(undefined, ref.beyond...), outsideRecord(c, ref)...)
		if size := sizeOf(c.layout, ref.base.Value); size > 0 {
			undefined = append(undefined, outside(c, ref, ref.offset, size-ref.bytes)...)
		} else {
			undefined = append(undefined, outsideBlock(c, ref)...)
		}
	}
	return undefined
}

// sizeOf returns the bytes in a variable that the module defines, or 0.
func sizeOf(layout *ir.DataLayout, object ir.Value) int64 {
	switch x := object.(type) {
	case *ir.Global:
		if x.Kind != ir.GlobalAlias && x.Init != nil && !x.Interposable() {
			return layout.Size(x.ValueType)
		}
	case *ir.Instr:
		if x.Op == ir.OpAlloca && (len(x.Args) == 0 || isOne(x.Args[0])) {
			return layout.Size(x.ElemType)
		}
	}
	return 0
}

func isOne(x ir.Value) bool {
	n, ok := ir.AsInt64(x)
	return ok && n == 1
}

// confineIndices notes where the indices of one step of an address leave their array
// types. An array of one element may stand for a flexible member.
func confineIndices(c *candidate, ref *reference, gep ir.Operation) {
	t := gep.ElemType
	for _, index := range gep.Args[min(2, len(gep.Args)):] {
		if t.Kind == ir.KindStruct {
			member, _ := ir.AsInt64(index)
			t = t.Member(member)
			continue
		}
		if t.Len > 1 {
			confineIndex(c, ref, index, t.Len)
		}
		t = t.Elem
	}
}

func confineIndex(c *candidate, ref *reference, index ir.Value, length int64) {
	if _, constant := ir.AsInt64(index); !constant && index.Type().IsInt() {
		if f := c.v.Form(index, ref.instr.Block, true); f.Refusal == nil {
			ref.beyond = append(ref.beyond, outside(c, ref, f.Value, length-1)...)
		}
	}
}

// outside returns the instances of ref at which x lies outside [0, most], if x is affine.
func outside(c *candidate, ref *reference, x algebra.Polynomial, most int64) (sets []presburger.Set) {
	if !x.IsAffine() {
		return nil
	}
	for _, p := range x.Linear.Pieces(c.v.Space()) {
		where := c.both(ref.domain, p.Where)
		sets = append(sets, c.e.Where(where, presburger.LT(p.Value, presburger.Expr{})), c.e.Where(where, presburger.GT(p.Value, presburger.Const(most))))
	}
	return sets
}

// trimUndefined drops the sets about values that the model does not have.
func trimUndefined(undefined []presburger.Set, parameters []scop.Parameter) []presburger.Set {
	return slices.DeleteFunc(undefined, func(s presburger.Set) bool {
		return s.IsObviouslyEmpty() || slices.ContainsFunc(s.Params(), func(name string) bool {
			return !slices.ContainsFunc(parameters, func(p scop.Parameter) bool { return p.Name == name })
		})
	})
}
