package emit

import (
	"slices"

	"github.com/polyloop/polyloop/internal/math/coords"
	"github.com/polyloop/polyloop/internal/model/detect"
	"github.com/polyloop/polyloop/internal/program/convert"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// A statement may compare its counters, as "if (x + d < w)" and "x < 0 ? 0 : x" do. Where
// the loops around a copy settle such a comparison, the copy has the answer in its place.

// The limits on reading an integer.
const (
	deepestOperand   = 8
	mostAlternatives = 4
)

// A reader reads the integers of a statement as functions of its counters and the parameters.
type reader struct {
	e      *presburger.Engine
	region *detect.Region
	code   *detect.Code
	depth  int // the number of counters
	// never reports whether constraints on the counters are proved not to hold together.
	never func(...presburger.Constraint) bool
	// fits reports whether x is proved to lie in a range.
	fits func(x presburger.Expr, least, greatest presburger.Int) bool
}

// Comparisons returns expressions over the counters of st, whose signs settle comparisons in its code.
func Comparisons(e *presburger.Engine, r *detect.Region, st *scop.Statement) (all []presburger.Expr) {
	rd := reader{
		e: e, region: r, code: r.Code[st], depth: len(st.Loops), never: func(...presburger.Constraint) bool { return false },
		fits: func(presburger.Expr, presburger.Int, presburger.Int) bool { return true },
	}
	if rd.code == nil {
		return nil
	}
	seen := map[*ir.Instr]bool{}
	for pending := slices.Clone(rd.code.Instrs); len(pending) > 0; pending = pending[1:] {
		in := pending[0]
		if seen[in] || rd.code.Inputs[in] != nil || !slices.Contains(r.Blocks, in.Block) {
			continue
		}
		seen[in], all = true, append(all, rd.signs(in)...)
		for _, arg := range in.Args {
			if operand, ok := arg.(*ir.Instr); ok && in.Op != ir.OpPhi {
				pending = append(pending, operand)
			}
		}
	}
	return all
}

// signs returns the expressions on whose signs the result of in depends.
func (r reader) signs(in *ir.Instr) (all []presburger.Expr) {
	if form, ok := r.code.Forms[in]; ok {
		for _, piece := range form.Value.Linear.Pieces(coords.Anonymous(r.depth)) {
			for _, c := range slices.Concat(r.e.Conjuncts(piece.Where)...) {
				all = append(all, c.Expr)
			}
		}
	}
	if in.Op != ir.OpICmp {
		return all
	}
	for _, x := range r.values(in.Args[0], deepestOperand) {
		for _, y := range r.values(in.Args[1], deepestOperand) {
			c, _, signed := relation(in.Pred, x, y)
			if all = append(all, c.Expr); c.Equality {
				all = append(all, c.Expr.Neg())
			} else if !signed {
				all = append(all, x, y)
			}
		}
	}
	return all
}

// relation returns the constraint for a predicate, and whether the predicate is its opposite.
func relation(p ir.Predicate, x, y presburger.Expr) (c presburger.Constraint, opposite, signed bool) {
	switch p {
	case ir.SLT, ir.SGE, ir.ULT, ir.UGE:
		return presburger.LT(x, y), p == ir.SGE || p == ir.UGE, p == ir.SLT || p == ir.SGE
	case ir.SGT, ir.SLE, ir.UGT, ir.ULE:
		return presburger.GT(x, y), p == ir.SLE || p == ir.ULE, p == ir.SGT || p == ir.SLE
	}
	return presburger.EQ(x, y), p == ir.NE, true
}

// settles returns the result of a comparison, if that is proved to be always the same.
func (r reader) settles(x ir.Value, room int) (result, settled bool) {
	in, ok := x.(*ir.Instr)
	if !ok || in.Op != ir.OpICmp || r.code.Inputs[in] != nil {
		return false, false
	}
	xs := r.values(in.Args[0], room)
	if len(xs) != 1 {
		return false, false
	}
	ys := r.values(in.Args[1], room)
	if len(ys) != 1 {
		return false, false
	}
	c, opposite, signed := relation(in.Pred, xs[0], ys[0])
	var zero presburger.Expr
	holds := r.never(presburger.LT(c.Expr, zero)) && (!c.Equality || r.never(presburger.GT(c.Expr, zero)))
	bits := in.Args[0].Type().Bits
	return holds != opposite, (holds || r.never(c)) && r.isExact(xs[0], bits, signed) && r.isExact(ys[0], bits, signed)
}

// isExact reports whether x lies in the range of an integer of so many bits.
func (r reader) isExact(x presburger.Expr, bits int, signed bool) bool {
	least, greatest := rangeOf(bits, signed)
	return r.fits(x, least, greatest)
}

func rangeOf(bits int, signed bool) (least, greatest presburger.Int) {
	if signed {
		least = presburger.Pow2(bits - 1).Neg()
	}
	return least, least.Add(presburger.Pow2(bits)).Sub(presburger.NewInt(1))
}

// values returns expressions of which one is congruent to the integer x, or none if they are not known.
func (r reader) values(x ir.Value, room int) []presburger.Expr {
	if !x.Type().IsInt() || room == 0 {
		return nil
	}
	r.e.Spend(10)
	if k, ok := ir.AsInt64(x); ok {
		return []presburger.Expr{presburger.Const(k)}
	}
	for _, p := range r.region.Scop.Parameters {
		if own := r.region.Parameters[p.Name]; isInteger(own) && own.Source == x {
			return []presburger.Expr{presburger.Param(p.Name)}
		}
	}
	in, ok := x.(*ir.Instr)
	if !ok || r.code.Inputs[in] != nil {
		return nil
	}
	if all := r.results(in, room-1); len(all) <= mostAlternatives {
		return all
	}
	return nil
}

func isInteger(p *convert.Parameter) bool {
	return p != nil && (p.Kind == convert.Signed || p.Kind == convert.Unsigned) && p.Source.Type().IsInt()
}

// results is values for an instruction.
func (r reader) results(in *ir.Instr, room int) (all []presburger.Expr) {
	switch in.Op {
	case ir.OpPhi:
		return r.closed(in)
	case ir.OpTrunc:
		return r.values(in.Args[0], room)
	case ir.OpSExt, ir.OpZExt:
		all = r.values(in.Args[0], room)
		if slices.ContainsFunc(all, func(x presburger.Expr) bool { return !r.isExact(x, in.Args[0].Type().Bits, in.Op == ir.OpSExt) }) {
			return nil
		}
	case ir.OpSelect:
		if first, settled := r.settles(in.Args[0], room); settled && first {
			return r.values(in.Args[1], room)
		} else if settled {
			return r.values(in.Args[2], room)
		}
		if xs, ys := r.values(in.Args[1], room), r.values(in.Args[2], room); xs != nil && ys != nil {
			return append(xs, ys...)
		}
	case ir.OpAdd, ir.OpSub, ir.OpMul:
		for _, x := range r.values(in.Args[0], room) {
			for _, y := range r.values(in.Args[1], room) {
				result, ok := combined(in.Op, x, y)
				if !ok {
					return nil
				}
				all = append(all, result)
			}
		}
	}
	return all
}

// combined returns a sum, a difference or a product, if that is affine.
func combined(op ir.Op, x, y presburger.Expr) (presburger.Expr, bool) {
	if op == ir.OpAdd {
		return x.Add(y), true
	}
	if op == ir.OpSub {
		return x.Sub(y), true
	}
	if k, ok := x.IsConstant(); ok {
		return y.Scale(k), true
	}
	k, ok := y.IsConstant()
	return x.Scale(k), ok
}

// closed returns the pieces of a phi's closed form that may apply.
func (r reader) closed(phi *ir.Instr) (all []presburger.Expr) {
	form, ok := r.code.Forms[phi]
	if !ok || len(form.Value.Terms) > 0 {
		return nil
	}
	for _, piece := range form.Value.Linear.Pieces(coords.Anonymous(r.depth)) {
		where := r.e.Conjuncts(piece.Where)
		if coords.UsesFrom(piece.Value, r.depth) || slices.ContainsFunc(slices.Concat(where...), func(c presburger.Constraint) bool { return coords.UsesFrom(c.Expr, r.depth) }) {
			return nil
		}
		if slices.ContainsFunc(where, func(cs []presburger.Constraint) bool { return !r.never(cs...) }) {
			all = append(all, piece.Value)
		}
	}
	return all
}

// settled returns the constant that a comparison is in this copy, or nil.
func (c *copier) settled(in *ir.Instr) ir.Value {
	if in.Op != ir.OpICmp {
		return nil
	}
	never := func(constraints ...presburger.Constraint) bool {
		constraints = slices.Clone(constraints)
		for i := range constraints {
			constraints[i].Expr = constraints[i].Expr.Substitute(c.x.counters)
		}
		return c.prover.never(c.x.scope, constraints)
	}
	fits := func(x presburger.Expr, least, greatest presburger.Int) bool {
		ranges := parameterRanges(c.region.Region)
		return never(append(ranges, presburger.LT(x, presburger.ConstInt(least)))...) && never(append(ranges, presburger.GT(x, presburger.ConstInt(greatest)))...)
	}
	r := reader{e: c.prover.e, region: c.region.Region, code: c.x.Code, depth: len(c.x.counters), never: never, fits: fits}
	if result, ok := r.settles(in, deepestOperand); ok {
		return ir.NewBool(result)
	}
	return nil
}

// parameterRanges returns what the types of the parameters say of them.
func parameterRanges(r *detect.Region) (all []presburger.Constraint) {
	for _, p := range r.Scop.Parameters {
		if own := r.Parameters[p.Name]; isInteger(own) {
			least, greatest := rangeOf(own.Source.Type().Bits, own.Kind == convert.Signed)
			all = append(all, presburger.GE(presburger.Param(p.Name), presburger.ConstInt(least)), presburger.LE(presburger.Param(p.Name), presburger.ConstInt(greatest)))
		}
	}
	return all
}
