package emit

import (
	"slices"

	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// A box holds a set at run time. If the set is empty its corners are 0, and
// otherwise occupied is true.
type box struct {
	low, high []ir.Value
	occupied  ir.Value
}

// boxOf computes a box around s, the elements of the named array.
func boxOf(e *presburger.Engine, c *evaluator, s presburger.Set, name string) box {
	n := len(s.Tuple().Dims)
	b := box{occupied: ir.NewBool(true)}
	for d := range n {
		line := e.Coalesce(e.ProjectOut(e.ProjectOut(s, d+1, n-d-1), 0, d))
		low, high, occupied := c.i64(0), c.i64(0), ir.Value(ir.NewBool(false))
		for i, constraints := range e.Conjuncts(line) {
			lo, hi, present := interval(c, constraints, name)
			if i > 0 {
				lo, hi = c.Select(occupied, c.extreme(ir.SLT, low, lo), lo), c.Select(occupied, c.extreme(ir.SGT, high, hi), hi)
			}
			low, high, occupied = c.Select(present, lo, low), c.Select(present, hi, high), c.or(occupied, present)
		}
		b.low, b.high, b.occupied = append(b.low, low), append(b.high, high), c.and(b.occupied, occupied)
	}
	return b
}

// interval returns bounds on variable 0 in a conjunction. Where present is
// false, the conjunction has no point.
func interval(c *evaluator, constraints []presburger.Constraint, name string) (low, high, present ir.Value) {
	present = ir.NewBool(true)
	var inequalities []presburger.Expr
	for _, constraint := range constraints {
		if inequalities = append(inequalities, relaxed(constraint.Expr)); constraint.Equality {
			inequalities = append(inequalities, relaxed(constraint.Expr.Neg()))
		}
	}
	for _, x := range inequalities {
		k := x.Coefficient(0)
		switch rest := x.Sub(presburger.Var(0).Scale(k)); {
		case k.IsZero():
			present = c.and(present, c.holds(presburger.Constraint{Expr: x}))
		case c.magnitude(rest) >= narrowLimit: // the limit of a type
		case k.Sign() > 0:
			low = c.extreme(ir.SGT, low, c.exact(rest.FloorDiv(k).Neg()))
		default:
			high = c.extreme(ir.SLT, high, c.exact(rest.FloorDiv(k.Neg())))
		}
	}
	if low == nil || high == nil {
		c.refuse(refusalOf(UnboundedExtent, name))
		return c.i64(0), c.i64(0), present
	}
	return low, high, c.and(present, c.compare(ir.SLE, low, high))
}

// relaxed returns a y without variable 0 in a floor, such that x >= 0 implies
// y >= 0. It uses e - d + 1 <= d·floor(e/d) <= e.
func relaxed(x presburger.Expr) presburger.Expr {
	for _, t := range x.Terms() {
		if t.Dividend == nil || !t.Dividend.Uses(0) {
			continue
		}
		limit := *t.Dividend
		if t.Coefficient.Sign() < 0 {
			limit = limit.Sub(presburger.ConstInt(t.Divisor)).Plus(1)
		}
		return relaxed(x.Sub(t.Atom().Scale(t.Coefficient)).Scale(t.Divisor).Add(limit.Scale(t.Coefficient)))
	}
	return x
}

// A span holds the addresses of an array from first up to end, as i128.
type span struct{ first, end, occupied ir.Value }

// requireDisjoint tests that the arrays do not overlap where the model says so:
// for each pair, that one's span ends before the other's starts, or is empty.
func requireDisjoint(p *parameters) {
	c, spans := p.test, map[*scop.Array]span{}
	flat := slices.DeleteFunc(slices.Clone(p.region.Scop.Disjoint), hasRows)
	for _, pair := range flat {
		for _, a := range pair {
			if _, ok := spans[a]; !ok {
				spans[a] = spanOf(p, a)
			}
		}
	}
	var all ir.Value = ir.NewBool(true)
	for _, pair := range flat {
		x, y := spans[pair[0]], spans[pair[1]]
		overlap := c.and(c.and(x.occupied, y.occupied), c.and(c.compare(ir.SLT, x.first, y.end), c.compare(ir.SLT, y.first, x.end)))
		all = c.and(all, c.binary(ir.OpXor, 0, overlap, ir.NewBool(true)))
	}
	p.test.require(all)
}

// elements returns those of a that the old nest may touch, or that it surely does.
func (s *region) elements(e *presburger.Engine, a *scop.Array, surely bool) presburger.Set {
	touched := presburger.EmptySet(a.Tuple())
	for _, st := range s.asInSource() {
		for _, access := range st.Accesses {
			if access.Array == a && (access.Exact || !surely) {
				touched = touched.Union(e.Apply(st.Domain, access.Relation))
			}
		}
	}
	return e.Coalesce(touched)
}

func spanOf(p *parameters, a *scop.Array) span {
	c := p.inTest()
	b, memory := boxOf(p.e, c, p.region.withSlots(p.e, a), a.Name), p.region.Memory[a]
	lengths := make([]ir.Value, len(a.Sizes))
	for i, length := range a.Sizes {
		lengths[i] = c.exact(length)
		p.test.require(c.holds(presburger.GE(length, presburger.Expr{})))
	}
	bytes := ir.NewInt(ir.I128, a.ElementBytes)
	origin := c.add(c.Cast(ir.OpZExt, p.addressOf(memory.Base.Value), ir.I128), ir.NewInt(ir.I128, memory.Offset))
	address := func(corner []ir.Value) ir.Value {
		index := c.resize(corner[0], ir.I128)
		for i, length := range lengths {
			index = c.add(c.mul(index, c.resize(length, ir.I128)), c.resize(corner[i+1], ir.I128))
			p.test.requireWithin(index, addressBits)
		}
		return c.add(origin, c.mul(index, bytes))
	}
	return span{address(b.low), c.add(address(b.high), bytes), b.occupied}
}
