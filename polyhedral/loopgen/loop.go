package loopgen

import (
	"slices"

	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// member generates the loops of one member of a band, with next inside them.
func (g *generator) member(m scop.Member, pieces []*piece, sc scope, next continuation) []Node {
	return g.guarded(pieces, sc, func(pieces []*piece, sc scope) []Node {
		pieces = g.cases(m, pieces, sc)
		if len(pieces) == 0 {
			return nil
		}
		if isRedundant(pieces, sc) {
			return next(pieces, sc)
		}
		for _, p := range pieces {
			p.schedule(sc.depth())
		}
		return g.separate(pieces, sc, mostTests, func(group []shadow, sc scope) []Node {
			return g.loop(group, m.Coincident, sc, next)
		})
	})
}

// cases returns new pieces, on each of which m is one expression.
func (g *generator) cases(m scop.Member, pieces []*piece, sc scope) []*piece {
	var out []*piece
	for _, p := range pieces {
		for _, c := range m.Value[p.statement].Pieces(p.statement.Domain.Tuple()) {
			for _, q := range g.restrict(p, c.Where, sc) {
				q = q.clone()
				q.member = c.Value
				q.value(c.Value) // so that settle sees its floors
				q.settle(sc.depth())
				out = append(out, q)
			}
		}
	}
	return out
}

// schedule equates the counter v with the piece's member.
func (p *piece) schedule(v int) {
	p.require(constraint{Expr: p.value(p.member).minus(presburger.Var(v)), Equality: true})
}

// isRedundant reports whether the enclosing counters give the member one value on all pieces.
func isRedundant(pieces []*piece, sc scope) bool {
	first := pieces[0].value(pieces[0].member)
	return isKnown(first.numerator, sc.depth()) && !slices.ContainsFunc(pieces[1:], func(p *piece) bool {
		r := p.value(p.member)
		return !r.numerator.Equal(first.numerator) || r.denominator.Cmp(first.denominator) != 0
	})
}

// loop generates one loop over a group of shadows, or its body alone if it has
// one iteration at most.
func (g *generator) loop(group []shadow, isParallel bool, sc scope, next continuation) []Node {
	v, pieces := sc.depth(), make([]*piece, len(group))
	for i, s := range group {
		pieces[i] = s.piece.clone()
	}
	shared, lowers, uppers := g.hull(group, sc)
	steps := commonStride(group, v)
	for _, b := range lowers {
		for i, x := range b {
			if !isUnit(steps.step) && !g.implies(sc, steps.holds(x)) {
				b[i] = steps.align(x)
			}
		}
	}
	if value, ok := g.onlyValue(group, lowers, uppers, steps.step, v); ok {
		for _, p := range pieces {
			p.substitute(v, value)
			p.settle(v)
		}
		return g.guarded(pieces, sc, next)
	}
	return g.guarded(pieces, sc, func(pieces []*piece, sc scope) []Node {
		loop := &For{Counter: v, Name: g.name(pieces, sc), Lower: lowers, Upper: uppers, Step: steps.step, Parallel: isParallel}
		inner := sc.with(g.e, append(nonNegative(shared...), steps.holds(presburger.Var(v)))...)
		inner.names = append(slices.Clip(sc.names), loop.Name)
		for _, p := range pieces {
			p.settle(v + 1)
			g.dropImplied(p, inner)
		}
		if loop.Body = g.guarded(pieces, inner, next); len(loop.Body) == 0 {
			return nil
		}
		return hoist(loop)
	})
}

// onlyValue returns a bound that the counter v equals wherever an instance runs.
func (g *generator) onlyValue(group []shadow, lowers, uppers []Bound, step integer, v int) (expr, bool) {
	nowhere := func(x expr) bool {
		return !slices.ContainsFunc(group, func(s shadow) bool { return g.admits(s.whole, x) })
	}
	for _, b := range lowers {
		if len(b) == 1 && nowhere(presburger.Var(v).Sub(b[0]).Sub(presburger.ConstInt(step))) {
			return b[0], true
		}
	}
	for _, b := range uppers {
		if len(b) == 1 && nowhere(b[0].Sub(presburger.Var(v)).Plus(-1)) {
			return b[0], true
		}
	}
	return expr{}, false
}

// hull returns bounds that contain the group, and the inequalities that they enforce.
func (g *generator) hull(group []shadow, sc scope) (shared []expr, lowers, uppers []Bound) {
	v, valid, within := sc.depth(), group[0].bounds, group[0].outer
	if len(group) > 1 {
		valid, within = g.validBounds(group), sc
	}
	shared = g.essential(valid, within)
	bounds := func(s side) []Bound {
		var list []Bound
		for _, x := range onSide(shared, v, s) {
			list = append(list, Bound{limit(x, v)})
		}
		return append(list, loosest(group, valid, v, s)...)
	}
	return shared, bounds(lower), bounds(upper)
}

// validBounds returns the bounds of any shadow that hold on all of them.
func (g *generator) validBounds(group []shadow) []expr {
	var valid []expr
	for _, x := range g.distinctBounds(group) {
		if !slices.ContainsFunc(group, func(s shadow) bool { return !g.implies(s.whole, constraint{Expr: x}) }) {
			valid = addTightest(valid, x)
		}
	}
	return valid
}

func (g *generator) distinctBounds(group []shadow) []expr {
	var all []expr
	for _, s := range group {
		for _, x := range s.bounds {
			if g.e.Spend(int64(2 * len(all))); !slices.ContainsFunc(all, x.Equal) {
				all = append(all, x)
			}
		}
	}
	return all
}

// loosest returns bounds that each take, from every shadow, one bound unlike the
// valid ones. It returns none if some shadow has none, so that the valid ones are as good.
func loosest(group []shadow, valid []expr, v int, s side) []Bound {
	own, count := make([][]expr, len(group)), 0
	for i, member := range group {
		own[i] = slices.DeleteFunc(onSide(member.bounds, v, s), func(x expr) bool {
			return slices.ContainsFunc(valid, func(y expr) bool { return parallel(x, y) })
		})
		if len(own[i]) == 0 {
			return nil
		}
		// Bounds in terms of near counters, such as a tile's, tend to be the tight ones.
		slices.SortStableFunc(own[i], func(x, y expr) int { return lastCounter(y, v) - lastCounter(x, v) })
		count = max(count, len(own[i]))
	}
	bounds := make([]Bound, count)
	for k := range bounds {
		var negated []expr // the tightest negation is the loosest bound
		for _, rows := range own {
			negated = addTightest(negated, rows[min(k, len(rows)-1)].Neg())
		}
		for _, x := range negated {
			bounds[k] = append(bounds[k], limit(x.Neg(), v))
		}
	}
	return bounds
}

// lastCounter returns the last variable below v that x uses, or -1.
func lastCounter(x expr, v int) int {
	for v--; v >= 0 && !x.Uses(v); {
		v--
	}
	return v
}
