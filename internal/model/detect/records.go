package detect

import (
	"github.com/polyloop/polyloop/internal/math/algebra"
	"github.com/polyloop/polyloop/internal/program/alias"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/presburger"
)

// outsideRecord returns the instances at which a pointer into one struct of an array leaves it:
//
//	const float *channel = (const float *)&pixel[i].colour;   // channel[k] is within pixel[i]
//
// A pointer to bytes may walk over the whole array.
func outsideRecord(c *candidate, ref *reference) []presburger.Set {
	step, _ := ir.OperationOf(ref.pointer)
	if step.Op != ir.OpGEP || len(step.Args) != 2 || !step.Args[1].Type().IsInt() || ref.bytes == 1 || c.layout.Size(step.ElemType) != ref.bytes {
		return nil
	}
	from, start := withoutConstantSteps(c.layout, step.Args[0])
	record, _ := ir.OperationOf(from)
	if record.Op != ir.OpGEP || record.ElemType.Kind != ir.KindStruct || record.ElemType == step.ElemType || len(record.Args) < 2 {
		return nil
	}
	record.Args = append([]ir.Value{record.Args[0], ir.NewInt(ir.I64, 0)}, record.Args[2:]...)
	for _, index := range record.Args[1:] {
		if _, constant := ir.AsInt64(index); !constant {
			return nil
		}
	}
	index := c.v.Form(step.Args[1], ref.instr.Block, true)
	if index.Refusal != nil || !index.Value.IsAffine() {
		return nil
	}
	within := index.Value.Linear.Scale(presburger.NewInt(ref.bytes)).Plus(presburger.Const(start + alias.FixedStep(c.layout, record)))
	return outside(c, ref, algebra.Polynomial{Linear: within}, c.layout.Size(record.ElemType)-ref.bytes)
}
