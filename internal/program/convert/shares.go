package convert

import "github.com/polyloop/polyloop/ir"

// An account hands out the shares of the budget for a region's values. Regular code
// wastes next to nothing, and gets full shares. Where costly values keep turning out
// not to be affine, as in a decoder of bits, the next one gets less.
type account struct {
	wasted int64
}

// share returns the budget for the operation that gives the subject's value.
func (s evaluator) share(op ir.Operation, onData bool) int64 {
	switch {
	case !s.defines(s.of):
		return outsideBudget
	case onData:
		return dataBudget
	case op.Op == ir.OpPhi:
		return s.account.reduced(phiBudget)
	}
	return s.account.reduced(valueBudget)
}

// reduced returns what is left of a share after the waste so far.
func (a *account) reduced(share int64) int64 {
	const halvedAt, least = 100_000, 16
	return max(share/least, share*halvedAt/(halvedAt+a.wasted))
}

// try evaluates an operation within a budget, and returns nil if that does not suffice.
func (s evaluator) try(budget int64, op ir.Operation) (x *value) {
	const trifle = 20_000
	wasted, start := s.account.wasted, s.e.Spent()
	_ = s.e.Try(budget, func() { x = s.operation(op) })
	if spent := s.e.Spent() - start; spent > trifle && s.defines(s.of) && (x == nil || x.why != nil) {
		s.account.wasted = wasted + spent // which includes what its operands have wasted
	}
	return x
}
