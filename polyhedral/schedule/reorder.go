package schedule

import (
	"slices"

	"github.com/polyloop/polyloop/internal/math/coords"
	"github.com/polyloop/polyloop/polyhedral/dependence"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// In
//
//	for (j...) for (i...) total += a[i][j];
//
// each update depends on the one before, so the loops are no band. If the total is an
// integer, its updates commute: they need only follow what sets the total and precede what
// reads it. They still conflict, so neither loop is coincident.

func commutes(st *scop.Statement) bool {
	return slices.ContainsFunc(st.Accesses, func(a *scop.Access) bool { return a.AnyOrder })
}

// relaxed returns x without the order among updates that commute, or nil if there are none.
func (x *expansion) relaxed() *expansion {
	if x.asked || !slices.ContainsFunc(x.s.Statements, commutes) {
		return x.loose
	}
	kept, commuting, ok := dependence.Reordering(x.e, x.wide)
	if x.asked = true; !ok || len(commuting) == 0 {
		return nil
	}
	updated := map[*scop.Array]bool{}
	for _, st := range x.wide.Statements {
		for _, a := range st.Accesses {
			updated[a.Array] = updated[a.Array] || a.AnyOrder
		}
	}
	loose := *x
	loose.edges = append(slices.DeleteFunc(slices.Clone(x.edges), func(d dependence.Edge) bool { return updated[d.Array] }), kept...)
	loose.commuting, x.loose = commuting, &loose
	return x.loose
}

// LegalWithParts is [Checker.Legal] where each iteration of a coincident member updates its own
// part of the scalars whose updates commute, other than those that are private to a loop.
func (c Checker) LegalWithParts(tree *scop.Tree) bool {
	if c.x.relaxed() == nil {
		return c.Legal(tree)
	}
	x := *c.x.relaxed()
	x.commuting = slices.DeleteFunc(slices.Clone(x.commuting), func(d dependence.Edge) bool { return d.Array.Scalar() })
	return x.allows(tree)
}

// allows is [Checker.Legal] for a relaxed expansion. No coincident member sets two updates
// apart exactly if they run in the same order when all such members are reversed.
func (x *expansion) allows(tree *scop.Tree) bool {
	mirror := mirrored(tree)
	if !x.holds(tree) || !x.holds(mirror) {
		return false
	}
	orders := []dates{tree.AffineDates(x.e), mirror.AffineDates(x.e)}
	for _, d := range x.commuting {
		source, target := x.statements[d.Source], x.statements[d.Target]
		n, m := depthOf(source), depthOf(target)
		for i, order := range orders {
			backward, level := x.compare(d.Relation.AsSet(), source, target, order)
			if !level.IsObviouslyEmpty() {
				return false
			}
			if backward.IsObviouslyEmpty() {
				continue
			}
			swapped := x.e.Preimage(backward, coords.Anonymous(m+n), slices.Concat(coords.Variables(m, n), coords.Variables(0, m)))
			if turned, _ := x.compare(swapped, target, source, orders[1-i]); !turned.IsObviouslyEmpty() {
				return false
			}
		}
	}
	return true
}

// reordered returns a legal schedule in which updates that commute lie in fewer bands than
// in strict, with its scheduler, or nil. The strict one comes first since the distances
// between updates lead it to the loops that carry none.
func (c *scheduler) reordered(strict *scop.Tree) (other *scheduler, tree *scop.Tree) {
	const budget = 30_000_000
	before := shapeOf(strict, c.s.Statements)
	if before.splits == 0 {
		return nil, nil
	}
	_ = c.e.Try(budget, func() {
		loose := c.relaxed()
		if loose == nil {
			return
		}
		again := newScheduler(loose, c.Options)
		found := again.tree()
		if after := shapeOf(found, c.s.Statements); after.splits < before.splits && after.coincident >= before.coincident && loose.allows(found) {
			other, tree = again, found
		}
	})
	return other, tree
}

// A shape counts, for the statements with updates that commute, the bands around
// each but the first, and the coincident members.
type shape struct{ splits, coincident int }

func shapeOf(t *scop.Tree, statements []*scop.Statement) (s shape) {
	for _, st := range statements {
		if !commutes(st) {
			continue
		}
		bands := 0
		for node := t; node != nil; node = childWith(node, st) {
			moves := false
			for _, m := range node.Members {
				if x, ok := m.Value[st].Expr(); ok && len(varying([]presburger.Expr{x})) == 0 {
					continue
				}
				if moves = true; m.Coincident {
					s.coincident++
				}
			}
			if moves {
				bands++
			}
		}
		s.splits += max(0, bands-1)
	}
	return s
}

// childWith returns the first child of t that instances of st reach, or nil.
func childWith(t *scop.Tree, st *scop.Statement) *scop.Tree {
	for _, child := range t.Children {
		if child.Kind != scop.FilterNode || slices.ContainsFunc(child.Instances, func(in scop.Instances) bool { return in.Statement == st }) {
			return child
		}
	}
	return nil
}
