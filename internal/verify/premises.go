package verify

import (
	"maps"
	"slices"

	"github.com/polyloop/polyloop/internal/verify/interp"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/polyhedral/dependence"
	"github.com/polyloop/polyloop/scop"
)

// unmetPremise returns a condition of a finding that the trace may not meet. The other
// assumptions of the model do not count, since the finding does not state them.
func (c *comparison) unmetPremise(loop *ir.Loop, f *dependence.Finding) *Gap {
	for i, a := range f.Assumptions {
		switch {
		case !c.holds(a.Holds, nil):
			return &Gap{Kind: BrokenAssumption, Scop: c.Scop, Assumption: &f.Assumptions[i]}
		case onData(a) && !c.meets(loop, a.Condition):
			return &Gap{Kind: UnmetByData, Assumption: &f.Assumptions[i]}
		}
	}
	return c.overlap(f.Disjoint)
}

// onData reports whether a is about the contents of an index array or a table of rows.
func onData(a scop.Assumption) bool {
	return slices.Contains([]scop.ConditionKind{scop.NoRepeats, scop.NoDecrease, scop.DeclaredBounds, scop.DistinctRows, scop.WithinRows}, a.Condition.Kind)
}

func (c *comparison) meets(loop *ir.Loop, condition scop.Condition) bool {
	switch condition.Kind {
	case scop.DeclaredBounds:
		return !c.leftArray
	case scop.WithinRows:
		return false // an address does not tell which row was meant
	case scop.DistinctRows:
		// Rows in one object may well be apart, but only separate objects surely are.
		return !slices.ContainsFunc(c.events, func(e *event) bool {
			return c.shared[e.object] && slices.Contains(c.arraysOf(e), condition.Array)
		})
	}
	for _, values := range c.indicesRead(loop, condition.Array) {
		if condition.Kind == scop.NoDecrease && !slices.IsSorted(values) {
			return false
		}
		if slices.Sort(values); condition.Kind == scop.NoRepeats && len(slices.Compact(values)) < len(values) {
			return false
		}
	}
	return true
}

// indicesRead returns, for each execution of a loop, the elements of an array that it reads, by address.
func (c *comparison) indicesRead(loop *ir.Loop, array *scop.Array) (all [][]int64) {
	read := map[*iteration]map[int64]int64{}
	for _, e := range c.events {
		it := e.during.of(loop)
		if it == nil || e.instr.Op != ir.OpLoad || !e.value.Type.IsInt() || !slices.Contains(c.arraysOf(e), array) {
			continue
		}
		if read[it.first] == nil {
			read[it.first] = map[int64]int64{}
		}
		read[it.first][e.address] = e.value.Int64()
	}
	for _, elements := range read {
		var values []int64
		for _, address := range slices.Sorted(maps.Keys(elements)) {
			values = append(values, elements[address])
		}
		all = append(all, values)
	}
	return all
}

// leavesArray reports whether an index of a getelementptr that has just run lies outside its array type.
func leavesArray(f *interp.Frame, gep *ir.Instr) bool {
	t := gep.ElemType
	for _, index := range gep.Args[min(2, len(gep.Args)):] {
		value, _ := f.Value(index)
		if t.Kind == ir.KindStruct {
			t = t.Member(value.Int64())
			continue
		}
		if i := value.Int64(); i < 0 || i >= t.Len && t.Len > 0 {
			return true
		}
		t = t.Elem
	}
	return false
}
