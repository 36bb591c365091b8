package convert

import (
	"github.com/polyloop/polyloop/affine"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/presburger"
)

// No Presburger set says where t*size + size < n, so the end of the chunk in
//
//	for (i = t*size; i < min(t*size + size, n); i++)
//
// is data. Written as t*size + size - d, for a data value d >= 0, it still keeps i within the chunk.

// chosenExtreme returns the value that is x where test holds and otherwise y, if that is the
// lesser or the greater of a product and another value. Otherwise it returns nil.
func (s arithmetic) chosenExtreme(test ir.Value, x, y *value) *value {
	op, ok := ir.OperationOf(test)
	if !ok || op.Op != ir.OpICmp || op.Pred == ir.EQ || op.Pred == ir.NE || x.poly.IsAffine() && y.poly.IsAffine() {
		return nil
	}
	left, right := s.operands.operand(op.Args[0]), s.operands.operand(op.Args[1])
	if left.width != x.width || left.pointer || left.why != nil || right.why != nil {
		return nil
	}
	lesser := op.Pred == ir.SLT || op.Pred == ir.SLE || op.Pred == ir.ULT || op.Pred == ir.ULE
	switch a := s.alg(); {
	case equal(a, x, left) && equal(a, y, right):
	case equal(a, x, right) && equal(a, y, left):
		lesser = !lesser
	default:
		return nil
	}
	return s.extreme(left.with(x.validity), right.with(y.validity), op.Pred.IsSigned(), lesser)
}

// extreme returns the lesser or the greater of x and y, or nil unless one is a product that changes in the region.
func (s arithmetic) extreme(x, y *value, signed, lesser bool) *value {
	if x.poly.IsAffine() || s.invariant(x) {
		x, y = y, x
	}
	if x.poly.IsAffine() || s.invariant(x) || x.pointer || x.why != nil || y.why != nil || s.alg().Difference(x.poly, y.poly).IsAffine() {
		return nil
	}
	if x = s.exact(x, signed); x.why != nil {
		return nil
	}
	gap := s.datum(x.width, nil, s.refuseProduct)
	d, _ := gap.poly.Linear.Expr()
	s.data.relate(d, s.universe().Where(presburger.GE(d, presburger.Expr{})))
	if lesser {
		d = d.Neg()
	}
	return &value{
		width: x.width, poly: s.alg().Sum(x.poly, linear(affine.Of(d))), signed: signed, unsigned: !signed,
		validity: x.and(y.validity).and(gap.validity),
	}
}

// joinedExtreme is chosenExtreme for a phi at which the two ways of a branch meet.
func (s evaluator) joinedExtreme(phi *ir.Instr, fork *ir.Block) *value {
	test := fork.Terminator()
	if len(phi.Args) != 2 || !phi.Type().IsInt() || test.Op != ir.OpBr || len(test.Targets) != 2 ||
		s.Graph.Loops.LoopOf(fork) != s.Graph.Loops.LoopOf(phi.Block) {
		return nil
	}
	var chosen [2]*value
	for i, to := range test.Targets {
		from := to
		if to == phi.Block {
			from = fork
		} else if len(to.Preds) != 1 {
			return nil
		}
		if from != phi.Incoming[0] && from != phi.Incoming[1] || test.Targets[0] == test.Targets[1] || from != fork && len(from.Succs) != 1 {
			return nil
		}
		chosen[i] = s.scope.values.at(phi.IncomingFrom(from), phi.Block)
	}
	return s.arithmetic().chosenExtreme(test.Args[0], chosen[0], chosen[1])
}
