package ilp

import "github.com/polyloop/polyloop/presburger/internal/arith"

// project removes variables whose rational shadow is also their integer shadow
// and takes no more rows than they do (Pugh, 1991). It keeps the answer to
// whether there is a point, and reports false if it finds that there is none.
func (p *Problem) project() bool {
	for progress := true; progress && len(p.Ineq) > 0; {
		progress = false
		for col := p.Width - 1; col > 0 && len(p.Ineq) > 0; col-- {
			p.W.Spend(1 + len(p.Ineq)>>2)
			b := CountBounds(p.Ineq, col)
			switch {
			case b.Lower+b.Upper == 0:
				continue
			case b.Lower == 0 || b.Upper == 0:
				p.Ineq = arith.Without(p.Ineq, col)
			case b.Unit && b.Lower*b.Upper <= b.Lower+b.Upper:
				var ok bool
				if p.Ineq, ok = Shadow(p.W, p.Ineq, col); !ok {
					return false
				}
			default:
				continue
			}
			progress = true
		}
	}
	return true
}

// Bounds describes the inequalities that hold a variable.
type Bounds struct {
	Lower, Upper int
	// Unit says that all lower or all upper bounds have the coefficient ±1.
	Unit bool
}

// CountBounds describes the bounds on the variable of col.
func CountBounds(ineq []row, col int) Bounds {
	var b Bounds
	var lower, upper word
	for _, r := range ineq {
		if v := r[col]; v > 0 {
			b.Lower++
			lower |= v
		} else if v < 0 {
			b.Upper++
			upper |= -v
		}
	}
	b.Unit = lower <= 1 || upper <= 1
	return b
}

// Shadow eliminates col by Fourier-Motzkin, reusing the list. It reports false
// if it derives a contradiction.
func Shadow(w *arith.Workspace, ineq []row, col int) ([]row, bool) {
	var lowerStore, upperStore [8]row
	lower, upper, kept := lowerStore[:0], upperStore[:0], ineq[:0]
	for _, r := range ineq {
		switch {
		case r[col] > 0:
			lower = append(lower, r)
		case r[col] < 0:
			upper = append(upper, r)
		default:
			kept = append(kept, r)
		}
	}
	for _, l := range lower {
		for _, u := range upper {
			r := w.Raw(len(l))
			w.Combine(r, -u[col], l, l[col], u)
			switch w.Tighten(r) {
			case arith.Never:
				return kept, false
			case arith.Depends:
				kept = append(kept, r)
			}
		}
	}
	return kept, true
}
