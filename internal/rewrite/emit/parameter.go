package emit

import (
	"math"
	"slices"

	"github.com/polyloop/polyloop/internal/program/convert"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/presburger"
)

// Parameters of more bits than these run the old nest. The first leaves room for sums of
// sizes in an i64, and the second is the widest virtual address of x86-64 and RISC-V.
const (
	parameterBits = 32
	addressBits   = 57
)

// parameters has the values that the nest takes from before it. Each is computed among
// the tests when it is first wanted, with a test that keeps it small. In
//
//	for (i = 0; i < n; i++)
//	  for (j = 0; j < grid->m; j++)
//
// the old nest loads grid->m only if n > 0, so that is tested before the load is copied.
type parameters struct {
	e      *presburger.Engine
	region *region
	test   *runtimeTest
	values map[string]quantity
	// hoisted has the copies of the region's invariant instructions.
	hoisted map[*ir.Instr]ir.Value
}

func newParameters(e *presburger.Engine, r *region, test *runtimeTest) *parameters {
	return &parameters{e: e, region: r, test: test, values: map[string]quantity{}, hoisted: map[*ir.Instr]ir.Value{}}
}

// at returns an evaluator that writes at c, outside all loops.
func (ps *parameters) at(c *cursor) *evaluator { return &evaluator{cursor: c, parameters: ps} }

// inTest returns an evaluator that writes among the tests.
func (ps *parameters) inTest() *evaluator { return ps.at(ps.test.cursor) }

// requireMember requires that the parameters lie in s.
func (ps *parameters) requireMember(s presburger.Set) {
	ps.test.require(ps.inTest().some(ps.e.Conjuncts(s)))
}

// hoistAll evaluates, in program order, the parameters that the region
// itself computes. Whether a later one can be read may depend on an earlier one.
func (ps *parameters) hoistAll() {
	for _, p := range ps.region.Scop.Parameters {
		if ps.region.defines(sourceOf(ps.region.Parameters[p.Name])) {
			ps.value(p.Name)
		}
	}
}

// value returns the value of a parameter, which the tests keep small.
func (ps *parameters) value(name string) quantity {
	if q, ok := ps.values[name]; ok {
		return q
	}
	p, c := ps.region.Parameters[name], ps.test
	if offset := ps.lineOffset(name); p == nil && offset != nil {
		ps.values[name] = quantity{offset, cacheLine}
		return ps.values[name]
	}
	if p == nil {
		c.refuse(refusal(DependsOnData))
		return quantity{value: c.i64(0)}
	}
	value, bits, fits := c.i64(1), parameterBits, false
	switch p.Kind {
	case convert.Product:
		for _, operand := range p.Operands {
			value = c.mul(value, ps.value(operand).value)
		}
	case convert.Quotient:
		value, fits = c.binary(ir.OpSDiv, 0, ps.value(p.Operands[0]).value, c.i64(p.Divisor)), true
	case convert.AddressOf:
		value, bits = ps.addressOf(p.Base.Value), addressBits
	case convert.Signed, convert.Unsigned:
		value = ps.test.frozen(ps.early(p.Source))
		width := value.Type().Bits
		switch fits = width <= bits; {
		case !value.Type().IsInt() || width > 64:
			c.refuse(refusalOf(OddParameter, name))
			return quantity{value: c.i64(0)}
		case p.Kind == convert.Unsigned && width < 64:
			value = c.Cast(ir.OpZExt, value, ir.I64)
		default:
			value = c.resize(value, ir.I64)
		}
	}
	if !fits {
		ps.test.requireWithin(value, bits)
	}
	ps.values[name] = quantity{value, math.Ldexp(1, bits)}
	return ps.values[name]
}

func (ps *parameters) addressOf(base ir.Value) ir.Value {
	return ps.test.frozen(ps.test.Cast(ir.OpPtrToInt, ps.early(base), ir.I64))
}

// early returns an invariant value among the tests. Where computing it might
// trap, the old nest runs.
func (ps *parameters) early(x ir.Value) ir.Value {
	in, ok := x.(*ir.Instr)
	if !ok || ps.hoisted[in] == nil {
		if err := ps.region.checkEarly(x, map[ir.Value]bool{}); err != nil {
			ps.test.refuse(err)
			return ir.NewPoison(x.Type())
		}
	}
	if !ps.region.defines(x) {
		return x
	}
	if ps.hoisted[in] != nil {
		return ps.hoisted[in]
	}
	args := make([]ir.Value, len(in.Args))
	for i, arg := range in.Args {
		args[i] = ps.early(arg)
	}
	copied := bare(in, args)
	copied.Flags &= ir.Fast &^ (ir.NNaN | ir.NInf)
	switch in.Op {
	case ir.OpLoad:
		if !ps.region.cannotTrap(in) {
			ps.requireRun(in)
		}
	case ir.OpSDiv, ir.OpSRem, ir.OpUDiv, ir.OpURem:
		ps.test.requireDivisor(copied)
	case ir.OpCall:
		copied.Call = &ir.CallSite{Sig: in.Call.Sig, Prefix: in.Call.Prefix.Without("noundef", "range"), Attrs: in.Call.Attrs, ArgAttrs: in.Call.ArgAttrs}
		for i := range in.CallArgs() {
			if _, local := args[i].(*ir.Instr); local {
				args[i] = ps.test.frozen(args[i])
			}
		}
	}
	ps.hoisted[in] = ps.test.Insert(copied)
	return copied
}

// requireRun requires that the old nest would run a load, whatever the values
// of the parameters that are not yet read.
func (ps *parameters) requireRun(load *ir.Instr) {
	e, model := ps.e, ps.region.Scop
	st, access := ps.region.exactAccess(load)
	runs := e.ParamsOf(e.Intersect(st.Domain, e.Domain(access.Relation)))
	unread := slices.DeleteFunc(slices.Concat(runs.Params(), model.Assumed.Params(), model.Context.Params()), ps.isReady)
	unread = slices.Compact(slices.Sorted(slices.Values(unread)))
	skips := e.ProjectOutParams(e.Subtract(e.Intersect(model.Context, model.Assumed), runs), unread...)
	safe := e.Coalesce(e.Gist(e.Subtract(e.ProjectOutParams(model.Assumed, unread...), skips), e.ProjectOutParams(model.Context, unread...)))
	if e.IsEmpty(safe) {
		ps.test.refuse(mayTrap(load))
		return
	}
	ps.requireMember(safe)
}

// isReady reports whether a parameter needs nothing that is still to be hoisted.
func (ps *parameters) isReady(name string) bool {
	if _, ok := ps.values[name]; ok {
		return true
	}
	p := ps.region.Parameters[name]
	if x := sourceOf(p); x != nil {
		return !ps.region.defines(x)
	}
	return !slices.ContainsFunc(p.Operands, func(operand string) bool { return !ps.isReady(operand) })
}

// requireContext tests the ranges that the loops take for granted. A value that
// the old nest would not have used need not lie in its range.
func (ps *parameters) requireContext() {
	context := ps.region.Scop.Context
	unused := slices.DeleteFunc(slices.Clone(context.Params()), func(name string) bool { return ps.values[name].value != nil })
	ps.requireMember(ps.e.ProjectOutParams(context, unused...))
}
