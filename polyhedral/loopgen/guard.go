package loopgen

import "slices"

// guarded generates the pieces under one test of what they all ask of the
// enclosing counters.
func (g *generator) guarded(pieces []*piece, sc scope, next continuation) []Node {
	if len(pieces) == 0 || g.err != nil {
		return nil
	}
	pieces = g.discharge(pieces, sc)
	conditions := g.sharedConditions(pieces, sc)
	if len(conditions) == 0 {
		return next(pieces, sc)
	}
	if sc = sc.with(g.e, conditions...); g.e.IsEmpty(sc.set) {
		return nil
	}
	return guard(conditions, next(g.discharge(pieces, sc), sc))
}

// discharge drops from the pieces the constraints that sc enforces.
func (g *generator) discharge(pieces []*piece, sc scope) []*piece {
	out := make([]*piece, len(pieces))
	for i, p := range pieces {
		q := *p
		q.constraints = slices.DeleteFunc(slices.Clone(p.constraints), func(c constraint) bool {
			return isKnown(c.Expr, sc.depth()) && g.implies(sc, c)
		})
		out[i] = &q
	}
	return out
}

func (g *generator) sharedConditions(pieces []*piece, sc scope) []constraint {
	shared := pieces[0].known(sc.depth())
	for _, p := range pieces[1:] {
		own := p.known(sc.depth())
		if len(shared) == 0 || len(own) == 0 {
			return nil
		}
		within := sc.with(g.e, own...)
		shared = slices.DeleteFunc(shared, func(c constraint) bool { return !g.implies(within, c) })
	}
	if len(shared) < 2 {
		return shared
	}
	return pairUp(g.gist(shared, sc))
}

// pairUp turns x >= 0 and -x >= 0 into x = 0.
func pairUp(cs []constraint) []constraint {
	var out []constraint
	for _, c := range cs {
		negated := c.Expr.Neg()
		if i := slices.IndexFunc(out, func(d constraint) bool { return d.Expr.Equal(negated) }); i >= 0 {
			out[i].Equality = true
		} else {
			out = append(out, c)
		}
	}
	return out
}

// soleGuard returns the If without an Else that is all of nodes, if any.
func soleGuard(nodes []Node) *If {
	if len(nodes) == 1 {
		if test, ok := nodes[0].(*If); ok && len(test.Else) == 0 && !test.FullTile {
			return test
		}
	}
	return nil
}

func guard(conditions []constraint, body []Node) []Node {
	if len(conditions) == 0 || len(body) == 0 {
		return body
	}
	if inner := soleGuard(body); inner != nil {
		conditions, body = slices.Concat(conditions, inner.Conditions), inner.Then
	}
	return []Node{&If{Conditions: conditions, Then: body}}
}

// hoist moves out of a loop the conditions on its whole body that do not use its counter.
func hoist(loop *For) []Node {
	test := soleGuard(loop.Body)
	if test == nil {
		return []Node{loop}
	}
	var inside, outside []constraint
	for _, c := range test.Conditions {
		if c.Expr.Uses(loop.Counter) {
			inside = append(inside, c)
		} else {
			outside = append(outside, c)
		}
	}
	loop.Body = guard(inside, test.Then)
	return guard(outside, []Node{loop})
}

// join appends more to nodes, and merges equal or opposite guards where they meet.
func join(nodes, more []Node) []Node {
	if len(nodes) == 0 || len(more) == 0 {
		return append(nodes, more...)
	}
	a, b := soleGuard(nodes[len(nodes)-1:]), soleGuard(more[:1])
	switch {
	case a == nil || b == nil:
		return append(nodes, more...)
	case slices.EqualFunc(a.Conditions, b.Conditions, sameConstraint):
		a.Then = join(a.Then, b.Then)
	case slices.EqualFunc(negation(a.Conditions), b.Conditions, sameConstraint):
		a.Else = b.Then
	default:
		return append(nodes, more...)
	}
	return append(nodes, more[1:]...)
}

func sameConstraint(a, b constraint) bool { return a.Equality == b.Equality && a.Expr.Equal(b.Expr) }

// negation returns the opposite of a lone inequality, and otherwise nothing.
func negation(cs []constraint) []constraint {
	if len(cs) != 1 || cs[0].Equality {
		return nil
	}
	return nonNegative(opposite(cs[0].Expr))
}

// dropImplied drops the inequalities on the last counter of sc that follow from the other
// constraints of p. The loops within enforce those, so a guard would only repeat their test.
func (g *generator) dropImplied(p *piece, sc scope) {
	if p.isFixed() {
		return
	}
	for i := len(p.constraints) - 1; i >= 0; i-- {
		c := p.constraints[i]
		if c.Equality || !isKnown(c.Expr, sc.depth()) || !c.Expr.Uses(sc.depth()-1) || states(sc.facts, c) {
			continue
		}
		others := slices.Concat(p.constraints[:i], p.constraints[i+1:])
		if g.e.IsEmpty(g.e.Where(p.space(g.e, sc.facts), append(others, constraint{Expr: opposite(c.Expr)})...)) {
			p.constraints = others
		}
	}
}
