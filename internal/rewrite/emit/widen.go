package emit

import (
	"slices"
	"strings"

	"github.com/polyloop/polyloop/internal/program/convert"
	"github.com/polyloop/polyloop/ir"
)

// elementwise are the intrinsics that give in each lane of a vector what they give for a scalar.
var elementwise = strings.Fields(`abs bitreverse bswap ceil copysign ctlz ctpop cttz fabs floor fma fmuladd fshl fshr maximum maxnum
	minimum minnum nearbyint rint round roundeven sadd.sat smax smin sqrt ssub.sat trunc uadd.sat umax umin usub.sat`)

func isElementwise(call *ir.Instr) bool {
	return slices.Contains(elementwise, strings.TrimPrefix(call.Intrinsic(), "llvm."))
}

func anyVector(values []ir.Value) bool {
	return slices.ContainsFunc(values, func(x ir.Value) bool { return x.Type().IsVector() })
}

// copyOf inserts a copy of in. It is a scalar where all lanes share its operands.
func (c *copier) copyOf(in *ir.Instr) *ir.Instr {
	if slices.Contains(c.region.errnoCalls, in) {
		return c.library.errno.copy(c, in)
	}
	v := c.memory.vector
	if v == nil {
		return c.at.copyOf(in, c.value)
	}
	if loaded := c.memory.results.result(c.memory, c.x, in); loaded != nil {
		return loaded
	}
	args := make([]ir.Value, len(in.Args))
	for i, arg := range in.Args {
		args[i] = c.value(arg)
	}
	// What may trap must not run in a lane that the old nest does not run.
	traps := in.Pointer() != nil || ir.OpUDiv <= in.Op && in.Op <= ir.OpSRem && !isSafeDivisor(args[1])
	switch {
	case !anyVector(args) && (!traps || v.taken == nil):
		return c.at.Insert(bare(in, args))
	case in.Op == ir.OpLoad && args[0].Type() == ir.Ptr:
		return c.memory.sharedLoad(in.Type(), args[0], in.Align)
	case in.Op == ir.OpLoad:
		return v.move(in.Type(), v.spread(args[0]), nil, v.mask(), in.Align)
	case in.Op == ir.OpStore:
		return v.move(args[0].Type().Scalar(), v.spread(args[1]), v.spread(args[0]), v.mask(), in.Align)
	case in.Op == ir.OpGEP:
		return c.at.GEP(in.Flags, in.ElemType, args[0], args[1:]...)
	case in.Op == ir.OpCall:
		return v.call(in, args)
	}
	for i, arg := range args {
		args[i] = v.spread(arg)
	}
	if traps && v.mask() != nil {
		args[1] = c.at.Select(v.mask(), args[1], v.spread(ir.NewInt(in.Type(), 1)))
	}
	wide := c.at.Op(in.Op, v.of(in.Type()), args...)
	wide.Flags, wide.Pred = in.Flags, in.Pred
	wide.SetMeta("fpmath", in.Meta("fpmath"))
	return wide
}

func isSafeDivisor(x ir.Value) bool {
	n, constant := ir.AsInt64(x)
	return constant && n > 0
}

// call returns the results of a call in all lanes. The last of args is the callee.
func (v *vector) call(in *ir.Instr, args []ir.Value) *ir.Instr {
	if !isElementwise(in) {
		var all *ir.Instr
		var before ir.Value = ir.NewPoison(v.of(in.Type()))
		for i := range v.count {
			own := make([]ir.Value, len(args))
			for k, arg := range args {
				own[k] = v.lane(arg, i)
			}
			all = v.at.Op(ir.OpInsertElement, before.Type(), before, v.at.Insert(bare(in, own)), v.at.i64(i))
			before = all
		}
		return all
	}
	args = args[:len(args)-1]
	for i, arg := range args {
		if arg.Type().Scalar() == in.Type() { // the flag of abs stays a scalar
			args[i] = v.spread(arg)
		}
	}
	wide := v.library.intrinsic(v.at.cursor, in.Intrinsic()+"."+mangled(v.of(in.Type())), v.of(in.Type()), args...)
	wide.Flags = in.Flags
	return wide
}

// alike returns the operands as vectors if any is one, and as they are otherwise.
func (c *copier) alike(operands ...ir.Value) []ir.Value {
	if v := c.memory.vector; v != nil && anyVector(operands) {
		for i, x := range operands {
			operands[i] = v.spread(x)
		}
	}
	return operands
}

// formInLanes returns the value of a closed form in each lane.
func (c *copier) formInLanes(form convert.Form, t *ir.Type) ir.Value {
	v := c.memory.vector
	if x, single := form.Value.Linear.Expr(); single && len(form.Value.Terms) == 0 && t.IsInt() && t.Bits <= 64 && c.checkCounters(x.Uses) {
		switch step, constant := v.stepOf(x.Substitute(c.x.counters)); {
		case constant && step == 0:
			return c.closedForm(form, t)
		case constant:
			return c.at.Binary(ir.OpAdd, 0, v.spread(c.closedForm(form, t)), v.series(t, v.skipped*step, step))
		}
	}
	return v.build(v.each(func(int64) ir.Value { return c.closedForm(form, t) }))
}

// An edge leads from one block of a statement to another, or out of it where to is nil.
type edge struct{ from, to *ir.Block }

// predicated copies a statement that has branches as straight code. Each block runs under
// the mask of the lanes that reach it (Allen, Kennedy, Porterfield and Warren, "Conversion
// of control dependence to data dependence", 1983).
func (c *copier) predicated() {
	v, masks := c.memory.vector, map[edge]ir.Value{}
	enter := func(mask ir.Value) {
		v.taken = mask
		clear(c.recomputed)
	}
	for _, b := range c.x.Blocks {
		var reaching ir.Value
		for _, from := range c.x.Blocks {
			if c.x.conditional[b] {
				reaching = v.either(reaching, masks[edge{from, b}])
			}
		}
		if _, ends := c.x.conditional[b]; c.x.conditional[b] && reaching == nil {
			c.at.refuse(refusal(UnreachedBlock))
		} else if !ends && slices.ContainsFunc(c.x.Blocks, func(from *ir.Block) bool { return masks[edge{from, nil}] != nil }) {
			c.at.refuse(refusal(SeveralEnds))
		}
		for _, in := range c.x.live {
			if in.Block != b {
				continue
			}
			if in.Op == ir.OpPhi {
				c.values[in] = c.blend(in, masks, enter)
				continue
			}
			if v.taken != reaching {
				enter(reaching)
			}
			if in.Op == ir.OpBr {
				c.fork(in, masks)
			} else {
				c.instruction(in)
			}
		}
	}
	for _, b := range c.x.Blocks {
		if mask := masks[edge{b, nil}]; mask != nil {
			enter(mask)
			c.outputs(b)
		}
	}
	enter(nil)
}

func (v *vector) either(a, b ir.Value) ir.Value {
	switch {
	case a == nil:
		return b
	case b == nil:
		return a
	}
	return v.at.or(a, b)
}

// fork notes the lanes that take each edge of a branch.
func (c *copier) fork(branch *ir.Instr, masks map[edge]ir.Value) {
	v := c.memory.vector
	all := v.spread(ir.NewBool(true))
	for i, to := range branch.Targets {
		mask := all
		if len(branch.Args) > 0 {
			if mask = v.spread(c.value(branch.Args[0])); i > 0 {
				mask = c.at.Binary(ir.OpXor, 0, mask, all)
			}
		}
		if v.mask() != nil { // a select, since the condition may be poison in the other lanes
			mask = c.at.Select(v.mask(), mask, ir.NewZero(mask.Type()))
		}
		switch {
		case slices.Contains(c.x.Blocks[1:], to):
		case c.region.inside[to] || to == c.region.Exit:
			to = nil
		default: // the assumptions rule out that a check fails
			continue
		}
		masks[edge{branch.Block, to}] = v.either(masks[edge{branch.Block, to}], mask)
	}
}

// blend returns the value of a phi in each lane.
func (c *copier) blend(phi *ir.Instr, masks map[edge]ir.Value, enter func(ir.Value)) ir.Value {
	v := c.memory.vector
	var value ir.Value
	for i, from := range phi.Incoming {
		mask := masks[edge{from, phi.Block}]
		if mask == nil {
			continue
		}
		enter(mask)
		if own := v.spread(c.value(phi.Args[i])); value == nil {
			value = own
		} else {
			value = c.at.Select(mask, own, value)
		}
	}
	if value == nil {
		return ir.NewPoison(phi.Type())
	}
	return value
}
