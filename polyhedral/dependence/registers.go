package dependence

import (
	"slices"

	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// Optimisers keep elements of memory in scalars: a sum while it grows, or a
// load that the next iteration wants too. This file sees the memory behind them. In
//
//	for i: { s = c[0]; for j: s += a[j]; c[0] = s; }
//
// the load and the store of c[0] take the role of the update of s, so the loop over i
// is a reduction into c[0], as it was in the source.

// A role is the update that an access is part of. Accesses commute if they have
// one role, and it has an operator.
type role struct {
	operator scop.Operator
	variant  scop.Variant
	// holder is the scalar of which the access only stores the running value.
	holder *scop.Array
}

// roles overrides the reductions that the accesses state.
type roles map[*scop.Access]role

func (roles roles) of(r *reference) role {
	if overridden, ok := roles[r.Access]; ok {
		return overridden
	}
	return role{operator: r.Reduction, variant: r.Variant}
}

func (roles roles) commute(a, b *reference) bool {
	return roles.of(a) == roles.of(b) && roles.of(a).operator != ""
}

// updates returns [Finding.Updates] and [Finding.Commuting] for conflicts that commute.
func (roles roles) updates(commuting []conflict) ([]Update, map[*scop.Access]scop.Operator) {
	var updates []Update
	operators := map[*scop.Access]scop.Operator{}
	for _, c := range commuting {
		r, op := c.first, roles.of(c.first).operator
		operators[c.first.Access], operators[c.second.Access] = op, op
		if placed := r.Variant.Placed; placed != nil && r.Array != placed.Scalars[0] {
			continue
		}
		if r.Writes() && !slices.ContainsFunc(updates, func(u Update) bool { return u.Access.Array == r.Array && u.Operator == op }) {
			updates = append(updates, Update{op, r.statement, r.Access, r.Array.Float && r.Variant.Placed == nil || r.Variant.Arithmetic == scop.Complex})
		}
	}
	// A scalar that only holds an element of memory is better known by that element.
	return slices.DeleteFunc(updates, func(u Update) bool {
		return slices.ContainsFunc(commuting, func(c conflict) bool { return roles.of(c.first).holder == u.Access.Array })
	}), operators
}

// followAccumulator gives roles to the loads and stores around a scalar that the
// loop only updates, starts from an element, or stores.
func (roles roles) followAccumulator(t iteration, references []*reference, private bool) {
	var update role
	var starts, stores, copies []*reference
	plain := true
	for _, r := range references {
		at := slices.IndexFunc(r.statement.Accesses, func(a *scop.Access) bool { return a.SameValue == r.Access && !a.Array.Scalar() })
		if at >= 0 {
			stores = append(stores, &reference{Access: r.statement.Accesses[at], statement: r.statement})
		}
		switch own := (role{operator: r.Reduction, variant: r.Variant}); {
		case r.Reduction != "" && (update.operator == "" || update == own):
			update = own
		case r.Writes():
			starts = append(starts, r)
		case at >= 0 && r.statement.Accesses[at].OnlyCopied:
			copies = append(copies, r)
		default:
			plain = false
		}
	}
	if len(stores) == 0 || update.operator == "" {
		return
	}
	switch {
	case private:
		if plain && len(starts) == 1 && t.heldElement(starts[0], stores, references) {
			roles[starts[0].SameValue] = update
			for _, store := range stores {
				roles[store.Access] = update
			}
		}
	case plain && len(starts) == 0 && !slices.ContainsFunc(stores, t.moves):
		// Only the last of the stores counts, and it stores the total.
		for _, r := range copies {
			roles[r.Access] = update
		}
		update.holder = references[0].Array
		for _, store := range stores {
			roles[store.Access] = update
		}
	default:
		for _, r := range references {
			roles[r.Access] = role{} // the running value is seen
		}
	}
}

// moves reports whether a store may touch several elements in one run of the loop.
func (t iteration) moves(store *reference) bool {
	for d := t.loop.Depth; d < store.depth(); d++ {
		if slices.ContainsFunc(store.Subscripts, func(x presburger.Expr) bool { return x.Uses(d) }) {
			return true
		}
	}
	return store.Subscripts == nil
}

// heldElement reports whether the scalar starts as the very element that it is
// stored to, anew for each round of stores.
func (t iteration) heldElement(start *reference, stores, references []*reference) bool {
	load := start.SameValue
	if load == nil || !start.OnlyCopied || load.Subscripts == nil || slices.ContainsFunc(stores, func(store *reference) bool {
		return store.Array != load.Array || !slices.EqualFunc(store.Subscripts, load.Subscripts, presburger.Expr.Equal)
	}) {
		return false
	}
	round := iteration{t.premises, start.statement.Loops[len(start.statement.Loops)-1]}
	return !slices.ContainsFunc(references, func(r *reference) bool { return !r.statement.In(round.loop) }) &&
		round.scalarSharing(references, false) == Private
}

// reloads reports whether a scalar only ever holds elements that the loop does
// not write, so that each iteration could load them itself. That becomes a
// condition of the verdict.
func (t iteration) reloads(references []*reference) bool {
	seen := []*scop.Array{references[0].Array}
	var source *scop.Array
	for pending := references; len(pending) > 0; pending = pending[1:] {
		w := pending[0]
		switch {
		case !w.Writes():
		case w.SameValue == nil || !w.SameValue.Exact:
			return false
		case !w.SameValue.Array.Scalar():
			if source = w.SameValue.Array; t.overwritten(w) {
				return false
			}
		case !slices.Contains(seen, w.SameValue.Array):
			seen = append(seen, w.SameValue.Array)
			pending = slices.Concat(pending, t.referencesTo(w.SameValue.Array))
		}
	}
	if source != nil {
		t.assumptions = append(t.assumptions, scop.Assumption{
			Holds: presburger.NewSet(presburger.Tuple{}), Loop: t.loop,
			Condition: scop.Condition{Kind: scop.OwnLoads, Array: source},
		})
	}
	return source != nil
}

// referencesTo returns the loop's references to an array that the SCoP writes.
func (t iteration) referencesTo(array *scop.Array) []*reference {
	at := slices.IndexFunc(t.groups, func(group []*reference) bool { return group[0].Array == array })
	if at < 0 {
		return nil
	}
	return Concurrency{Loop: t.loop}.among(t.groups[at])
}

// overwritten reports whether the loop may write an element that w copies.
func (t iteration) overwritten(w *reference) bool {
	load := &reference{Access: w.SameValue, statement: w.statement}
	return slices.ContainsFunc(t.referencesTo(load.Array), func(r *reference) bool {
		return r.Writes() && !t.e.IsEmpty(t.e.IntersectParams(t.e.Where(meeting(t.e, load, r, noSharedLoops), sameCounters(t.loop.Depth, load.depth())...), t.context))
	})
}
