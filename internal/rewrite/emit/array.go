package emit

import (
	"slices"

	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// An array has what all the accesses to an array or a temporary have in common.
type array struct {
	align int64
	// flags has InBounds if the old code kept within the object of the base.
	flags           ir.Flags
	scope, separate *ir.Metadata // for !alias.scope and !noalias
}

// mostScopes limits the arrays with alias scopes, whose lists grow quadratically.
const mostScopes = 48

// arrays computes the addresses of elements. With rows of m elements, that of a[i][j + 1]
// is "getelementptr [8 x i8], ptr %a, i64 (i*m + j) + 1".
type arrays struct {
	region      *region
	temporaries map[*scop.Array]*temporary
	of          map[*scop.Array]*array
}

// newArrays describes the arrays, and declares their alias scopes at c.
func newArrays(c *cursor, r *region, temps temporaries, calls *library) *arrays {
	as := &arrays{region: r, temporaries: temps.of, of: map[*scop.Array]*array{}}
	var all []*array
	for _, a := range as.region.Scop.Arrays {
		if !a.Scalar() || as.temporaries[a] != nil {
			as.of[a] = &array{align: heapAlignment, flags: ir.InBounds}
			all = append(all, as.of[a])
		}
		if as.temporaries[a] != nil {
			as.of[a].align = min(heapAlignment, r.layout().Align(as.region.Scalars[a]))
		}
	}
	for _, st := range as.region.Scop.Statements {
		code := as.region.Code[st]
		for _, in := range code.Instrs {
			for _, access := range code.Accesses[in] {
				if a := as.of[access.Array]; access.Exact && in.Pointer() != nil {
					a.align = min(a.align, max(1, in.Align))
					if !staysInBounds(in.Pointer(), as.region.Memory[access.Array].Base.Value, map[ir.Value]bool{}) {
						a.flags = 0
					}
				}
			}
		}
	}
	if len(all) > 1 && len(all) <= mostScopes {
		declareScopes(c, calls, all)
	}
	return as
}

// staysInBounds reports whether p comes from base by inbounds steps alone.
func staysInBounds(p, base ir.Value, seen map[ir.Value]bool) bool {
	if ir.Same(p, base) || seen[p] {
		return true
	}
	seen[p] = true
	op, ok := ir.OperationOf(p)
	if ok && op.Op == ir.OpPhi {
		return !slices.ContainsFunc(op.Args, func(x ir.Value) bool { return !staysInBounds(x, base, seen) })
	}
	return ok && op.Op == ir.OpGEP && op.Flags.Has(ir.InBounds) && staysInBounds(op.Args[0], base, seen)
}

// declareScopes tells LLVM that the arrays are apart during one run of the nest.
func declareScopes(c *cursor, calls *library, all []*array) {
	domain := ir.NodeField(ir.NewSelfTuple(ir.StringField("polyloop")))
	declaration := calls.declare(c, "llvm.experimental.noalias.scope.decl", ir.FuncType(ir.Void, []*ir.Type{ir.MetadataType}, false))
	var scopes []ir.Field
	for range all {
		scopes = append(scopes, ir.NodeField(ir.NewSelfTuple(domain)))
	}
	for i, a := range all {
		a.scope, a.separate = ir.NewTuple(scopes[i]), ir.NewTuple(slices.Concat(scopes[:i], scopes[i+1:])...)
		list := ir.NewConst(ir.ConstMetadata, ir.MetadataType)
		list.Node = a.scope
		c.Call(declaration, list)
	}
}

func (as *arrays) address(c *evaluator, a *scop.Array, subscripts []presburger.Expr) ir.Value {
	if t := as.temporaries[a]; t != nil {
		index := c.i64(0)
		for d, x := range subscripts {
			index = c.add(c.mul(index, t.lengths[d]), c.sub(c.wrapped(x), t.low[d]))
		}
		return c.element(ir.InBounds, as.region.Scalars[a], t.base, index)
	}
	return as.addressInRow(c, a, as.origin(c, a, subscripts), c.rowStart(a, subscripts), subscripts[len(subscripts)-1])
}

// rowStart returns the index of the element that has the given subscripts, but 0 for the last.
func (c *evaluator) rowStart(a *scop.Array, subscripts []presburger.Expr) ir.Value {
	index := c.i64(0)
	for d, x := range subscripts[:len(subscripts)-1] {
		index = c.mul(c.add(index, c.wrapped(x)), c.wrapped(a.Sizes[d]))
	}
	return index
}

func (as *arrays) addressInRow(c *evaluator, a *scop.Array, origin, start ir.Value, column presburger.Expr) ir.Value {
	// The constant comes last, so that neighbours share the rest.
	shift := presburger.ConstInt(column.Constant())
	index := c.add(start, c.wrapped(column.Sub(shift)))
	memory, unit := as.region.Memory[a], ir.ArrayType(a.ElementBytes, ir.I8)
	if memory.Offset%a.ElementBytes == 0 {
		index = c.add(index, c.wrapped(shift.Plus(memory.Offset/a.ElementBytes)))
	} else {
		index, unit = c.add(c.mul(c.add(index, c.wrapped(shift)), c.i64(a.ElementBytes)), c.i64(memory.Offset)), ir.I8
	}
	return c.element(as.of[a].flags, unit, origin, index)
}
