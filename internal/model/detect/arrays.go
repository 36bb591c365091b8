package detect

import (
	"fmt"
	"slices"
	"strings"

	"github.com/polyloop/polyloop/affine"
	"github.com/polyloop/polyloop/internal/math/algebra"
	"github.com/polyloop/polyloop/internal/program/convert"
	"github.com/polyloop/polyloop/internal/program/names"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// An arrayTable holds the arrays of a model, with what each stands for.
type arrayTable struct {
	all     []*scop.Array
	memory  map[*scop.Array]Memory
	scalars map[*scop.Array]*ir.Type
	states  []*scop.Array   // those of the library
	taken   map[string]bool // names
}

func newArrayTable() *arrayTable {
	return &arrayTable{memory: map[*scop.Array]Memory{}, scalars: map[*scop.Array]*ir.Type{}, taken: map[string]bool{}}
}

// add lists an array, and makes its name a unique identifier.
func (t *arrayTable) add(array *scop.Array) {
	array.Name = unique(names.Identifier(array.Name), func(name string) bool { return t.taken[name] })
	t.all, t.taken[array.Name] = append(t.all, array), true
}

// addMemory makes the array of a view.
func (t *arrayTable) addMemory(base *convert.Base, v view) *scop.Array {
	array := &scop.Array{Name: base.Name, Base: base.Value.Ident(), ElementBytes: v.bytes, Path: pathOf(base, v)}
	if member, _, _ := strings.Cut("."+v.member, "._"); len(member) > 1 {
		array.Name += "_" + member[1:] // members whose names start with _ are a library's own
	}
	if slices.ContainsFunc(v.references, func(ref *reference) bool { return ref.instr.Type().IsPointer() }) {
		array.Name += "_header" // the plain name goes to the elements that it points to
	}
	if v.offset != 0 {
		array.Base = fmt.Sprintf("(%d + %s)", v.offset, array.Base)
	}
	array.Float = slices.ContainsFunc(v.references, func(ref *reference) bool {
		moved := ref.instr.AccessType()
		return moved != nil && moved.Scalar().IsFloat()
	})
	t.add(array)
	t.memory[array] = Memory{Base: base, Offset: v.offset}
	return array
}

// formArrays groups the references into arrays, and gives them subscripts. It returns
// the refusals of those that fit no shape.
func formArrays(c *candidate, references []*reference, arrays *arrayTable, assumed *assumptionList) (refusals []*convert.Refusal) {
	var bases []*convert.Base
	byBase := map[*convert.Base][]*reference{}
	for _, ref := range references {
		if byBase[ref.base] == nil {
			bases = append(bases, ref.base)
		}
		byBase[ref.base] = append(byBase[ref.base], ref)
	}
	for _, base := range bases {
		for _, v := range (grouper{c, assumed}).views(base, byBase[base]) {
			array := arrays.addMemory(base, v)
			for _, ref := range v.references {
				ref.array = array
				assumed.add(ref.assumptions, ref.instr.Block, array)
				measureIn(c, v, ref)
			}
			refusals = slices.Concat(refusals, findShape(c, array, v.references, assumed), markPadded(c, v.references))
		}
	}
	return refusals
}

// measureIn makes the offset of ref count the elements of its view.
func measureIn(c *candidate, v view, ref *reference) {
	size := presburger.NewInt(v.bytes)
	ref.offset.Linear = ref.offset.Linear.Plus(presburger.Const(-v.offset))
	ref.offset = c.algebra(ref).Multiples(ref.offset, size)
	if ref.bytes == v.bytes || ref.anywhere {
		return
	}
	// The last dimension is no counter's. It runs over the elements that the access covers.
	element := presburger.Var(len(c.v.Space().Dims) - 1)
	if ref.bytes != 0 {
		ref.length = affine.Of(presburger.Const(ref.bytes))
	}
	before := algebra.On(c.e, presburger.NewSet(c.v.Space())).Less(affine.Of(element.Scale(size)), ref.length).True
	covered := c.both(before, presburger.NewSet(c.v.Space(), presburger.GE(element, presburger.Expr{})))
	ref.where, ref.domain = c.both(ref.where, covered), c.both(ref.domain, covered)
	ref.offset.Linear = ref.offset.Linear.Plus(element)
	if ref.kind == scop.Write && !divides(v.bytes, algebra.Polynomial{Linear: ref.length}) {
		ref.kind = scop.MayWrite
	}
}
