package emit

import (
	"slices"

	"github.com/polyloop/polyloop/affine"
	"github.com/polyloop/polyloop/internal/program/convert"
	"github.com/polyloop/polyloop/internal/program/effects"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/scop"
)

// A constancy says when LLVM may come to know values, and so fold the operations on them.
// In "for (i = 0; i < 4; i++) a[i] = sinf(i)", the argument is known once the loop is unrolled.
type constancy struct {
	region *region
	prover *prover
	// called says that the module uses the function, so LLVM may learn its arguments.
	called bool
	stages map[operand]stage
}

// A stage is the first point at which LLVM may come to know a value.
type stage int

const (
	literal stage = iota
	onceInlined
	onceUnrolled
	never
)

// stageOf says when LLVM may know all of some values of a statement.
func (k *constancy) stageOf(st *scop.Statement, values ...ir.Value) stage {
	latest := literal
	for _, x := range values {
		key := operand{st, x}
		if _, ok := k.stages[key]; !ok {
			k.stages[key] = never // within a cycle
			k.stages[key] = k.find(st, x)
		}
		if latest = max(latest, k.stages[key]); latest == never {
			break
		}
	}
	return latest
}

type operand struct {
	st *scop.Statement
	x  ir.Value
}

func (k *constancy) find(st *scop.Statement, x ir.Value) stage {
	in, ok := x.(*ir.Instr)
	if !ok {
		return k.stageOfLeaf(x)
	}
	_, counter := k.region.Code[st].Forms[in]
	switch {
	case in.Op == ir.OpURem || in.Op == ir.OpSRem || in.Op == ir.OpAnd:
		if n, ok := ir.AsInt64(in.Args[1]); ok && 0 < n && n <= mostTrips && k.region.defines(in) {
			return onceUnrolled
		}
	case counter:
		if k.takesFewValues(st, k.region.Code[st].Forms[in]) {
			return onceUnrolled
		}
		return never
	case in.Op == ir.OpPhi && !k.region.defines(in):
		return never
	case in.Op == ir.OpAlloca:
		return onceInlined
	case in.Op == ir.OpLoad:
		if _, access := k.region.exactAccess(in); access != nil && slices.ContainsFunc(k.region.Scop.Statements, func(st *scop.Statement) bool {
			return slices.ContainsFunc(st.Accesses, func(a *scop.Access) bool { return a.Writes() && a.Array == access.Array })
		}) {
			return never
		}
	case in.Op.IsCall():
		if e := effects.Of(in); len(e.Accesses) > 0 || e.Unlisted.Any() != ir.NoAccess {
			return never
		}
		return k.stageOf(st, in.CallArgs()...)
	}
	return k.stageOf(st, in.Args...)
}

// stageOfLeaf takes the address of a global for its contents.
func (k *constancy) stageOfLeaf(x ir.Value) stage {
	switch x := x.(type) {
	case *ir.Param:
		if k.called {
			return onceInlined
		}
		return never
	case *ir.Global:
		if x.IsConstant() && x.Init != nil {
			return literal
		}
		if x.Linkage() == "internal" && !isZero(x.Init) { // it may never be written
			return onceInlined
		}
		return never
	case *ir.Const:
		latest := literal
		for _, arg := range x.Args {
			latest = max(latest, k.stageOfLeaf(arg))
		}
		return latest
	}
	return literal
}

func isZero(x ir.Value) bool {
	c, ok := x.(*ir.Const)
	if !ok {
		return false
	}
	value, isFloat := c.Float64()
	return c.Kind == ir.ConstZero || c.Kind == ir.ConstNull || is(c, 0) || isFloat && value == 0
}

// takesFewValues reports whether a counter lies in a constant range that LLVM or emit may unroll.
func (k *constancy) takesFewValues(st *scop.Statement, form convert.Form) bool {
	return len(form.Value.Terms) == 0 && k.prover.proves(func() bool {
		return !slices.ContainsFunc(form.Value.Linear.Pieces(st.Domain.Tuple()), func(p affine.Piece) bool {
			b, ok := k.prover.e.Bounds(k.prover.e.Intersect(st.Domain, p.Where), p.Value)
			return ok && (!b.HasMin || !b.HasMax || size(b.Max.Sub(b.Min)) >= mostTrips)
		})
	})
}
