package detect

import (
	"strings"

	"github.com/polyloop/polyloop/internal/program/alias"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/presburger"
)

// vectorFacts returns that each std::vector ends a whole number of elements after it begins.
// It goes by the library's own types, so it needs no name for the vector or its iterators.
func vectorFacts(layout *ir.DataLayout, region *Region) (facts []presburger.Constraint) {
	loadOf := func(name string) *ir.Instr {
		if base := region.Parameters[name].Base; base != nil && !base.Changes {
			return asLoad(base.Value)
		}
		return nil
	}
	for _, p := range region.Scop.Parameters {
		end := loadOf(p.Name)
		if end == nil {
			continue
		}
		bytes := vectorElementBytes(end.Pointer())
		vector, offset := withoutConstantSteps(layout, end.Pointer())
		for _, q := range region.Scop.Parameters {
			if begin := loadOf(q.Name); bytes > 0 && begin != nil {
				if other, at := withoutConstantSteps(layout, begin.Pointer()); ir.Same(vector, other) && offset-at == layout.Size(end.Type()) {
					length := presburger.Param(p.Name).Sub(presburger.Param(q.Name))
					facts = append(facts, presburger.GE(length, presburger.Expr{}), presburger.EQ(length.Mod(presburger.NewInt(bytes)), presburger.Expr{}))
				}
			}
		}
	}
	return facts
}

// vectorElementBytes returns the size of the elements if a member function of libstdc++'s
// vector computes p as the place of its end, and otherwise 0.
func vectorElementBytes(p ir.Value) int64 {
	gep, ok := p.(*ir.Instr)
	if !ok || gep.Op != ir.OpGEP || len(gep.Args) != 3 || !isOne(gep.Args[2]) || !strings.Contains(gep.ElemType.String(), "::_Vector_impl_data") {
		return 0
	}
	class := gep.Loc().Field("scope").Node.Field("scope").Node
	if !strings.HasPrefix(class.Field("name").Str(), "vector<") {
		return 0
	}
	bits, _ := class.Field("templateParams").Node.At(0).Node.Field("type").Node.Field("size").Int()
	return bits / 8
}

// withoutConstantSteps returns the pointer to which constants are added to give p, and their sum.
func withoutConstantSteps(layout *ir.DataLayout, p ir.Value) (from ir.Value, offset int64) {
	for {
		op, _ := ir.OperationOf(p)
		if op.Op != ir.OpGEP {
			return p, offset
		}
		for _, index := range op.Args[1:] {
			if _, constant := ir.AsInt64(index); !constant {
				return p, offset
			}
		}
		p, offset = op.Args[0], offset+alias.FixedStep(layout, op)
	}
}
