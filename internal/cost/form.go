package cost

import (
	"math"
	"math/big"

	"github.com/polyloop/polyloop/presburger"
)

// A point has the values of the parameters, and then those of some counters.
type point []float64

// A form is a [presburger.Expr] that is quick to evaluate at a point.
type form struct {
	constant float64
	terms    []term
	floors   []floor
}

type term struct {
	slot        int
	coefficient float64
}

type floor struct {
	dividend             form
	coefficient, divisor float64
}

// slots gives each parameter its place in a point.
type slots map[string]int

func number(n presburger.Int) float64 {
	if small, ok := n.Int64(); ok {
		return float64(small)
	}
	large, _ := new(big.Float).SetInt(n.Big()).Float64()
	return large
}

// form converts x. A parameter that the model does not have counts as 0.
func (s slots) form(x presburger.Expr) form {
	f := form{constant: number(x.Constant())}
	for _, t := range x.Terms() {
		switch c := number(t.Coefficient); {
		case t.Dividend != nil:
			f.floors = append(f.floors, floor{s.form(*t.Dividend), c, number(t.Divisor)})
		case t.Param == "":
			f.terms = append(f.terms, term{len(s) + t.Var, c})
		default:
			if slot, ok := s[t.Param]; ok {
				f.terms = append(f.terms, term{slot, c})
			}
		}
	}
	return f
}

func (s slots) forms(xs []presburger.Expr) []form {
	forms := make([]form, len(xs))
	for i, x := range xs {
		forms[i] = s.form(x)
	}
	return forms
}

func (f *form) at(p point) float64 {
	value := f.constant
	for _, t := range f.terms {
		value += t.coefficient * p[t.slot]
	}
	for i := range f.floors {
		q := &f.floors[i]
		value += q.coefficient * math.Floor(q.dividend.at(p)/q.divisor)
	}
	return value
}

// slope returns the mean change of f with a slot. That of a remainder is 0.
func (f *form) slope(slot int) (slope float64) {
	for _, t := range f.terms {
		if t.slot == slot {
			slope = t.coefficient
		}
	}
	for _, q := range f.floors {
		slope += q.coefficient * q.dividend.slope(slot) / q.divisor
	}
	return slope
}

func (f *form) uses(slot int) bool {
	for _, t := range f.terms {
		if t.slot == slot {
			return true
		}
	}
	return f.divisorOf(slot) > 0
}

// divisorOf returns the largest divisor of a floor that uses a slot, or 0.
func (f *form) divisorOf(slot int) (divisor float64) {
	for _, q := range f.floors {
		if q.dividend.uses(slot) {
			divisor = max(divisor, q.divisor)
		}
	}
	return divisor
}

// A conjunction holds where each of its conditions does.
type conjunction []condition

type condition struct {
	form
	equality bool
}

func (s slots) conjunction(constraints []presburger.Constraint) conjunction {
	all := make(conjunction, len(constraints))
	for i, c := range constraints {
		all[i] = condition{s.form(c.Expr), c.Equality}
	}
	return all
}

func (all conjunction) holds(p point) bool {
	for i := range all {
		if value := all[i].at(p); value < 0 || value > 0 && all[i].equality {
			return false
		}
	}
	return true
}

func (all conjunction) uses(slot int) bool {
	for i := range all {
		if all[i].uses(slot) {
			return true
		}
	}
	return false
}
