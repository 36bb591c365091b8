package tune

import (
	"slices"

	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// blockOverSubscript is for a sum that starts at another term for each element, as in
// Cannon's product. The subscript, before it wraps, takes the place of the sum's counter:
//
//	for (t = 0; t < n; t++)                  for (u = i + j; u < i + j + n; u++)
//	  k = (i + j + t) % n,                     c[i][j] += a[i][u % n] * b[u % n][j];
//	  c[i][j] += a[i][k] * b[k][j];
//
// Neighbouring elements then share their operands, and each sum keeps its order.
func (t *tuner) blockOverSubscript(given *nest) []candidate {
	total := totalOf(given)
	if total == nil || len(given.all) > 1 || len(given.outer) > 0 {
		return nil
	}
	n := overCounters(given)
	for _, sum := range n.axes {
		if t.step(n, n.main[0], total, sum) != stays || !t.wraps(n, sum) {
			continue
		}
		for _, x := range t.subscripts(n) {
			if skewed := t.along(n, sum, x); skewed != nil && t.couplings(skewed) < t.couplings(n) {
				return t.accumulateInto(skewed, total)
			}
		}
	}
	return nil
}

// subscripts returns those of the first main statement, over the axes.
func (t *tuner) subscripts(n *nest) (all []presburger.Expr) {
	st := n.main[0]
	for _, a := range st.Accesses {
		for _, x := range t.element(a) {
			all = append(all, x.Substitute(n.inverse[st]))
		}
	}
	return all
}

// couplings counts the pairs of a subscript and an axis that moves it.
func (t *tuner) couplings(n *nest) (count int) {
	for _, x := range t.subscripts(n) {
		for _, a := range n.axes {
			if x.Uses(a.place) {
				count++
			}
		}
	}
	return count
}

// along returns the nest of one statement with an axis skewed so that it runs along x,
// which is over the axes. It returns nil unless x moves by one with that axis, and with others too.
func (t *tuner) along(n *nest, a axis, x presburger.Expr) *nest {
	st, sign := n.main[0], x.Coefficient(a.place)
	var skew presburger.Expr
	for _, other := range without(n.axes, a) {
		skew = skew.Add(other.value[st].Scale(x.Coefficient(other.place).Mul(sign)))
	}
	if _, constant := skew.IsConstant(); constant || sign.Abs().Cmp(presburger.NewInt(1)) != 0 {
		return nil
	}
	skewed := *n
	skewed.axes = slices.Clone(n.axes)
	skewed.axes[a.place] = a.apply(func(_ *scop.Statement, own presburger.Expr) presburger.Expr { return own.Add(skew) })
	if skewed.inverse = t.inverseOf(&skewed); skewed.inverse == nil {
		return nil
	}
	return &skewed
}
