package schedule

import (
	"slices"

	"github.com/polyloop/polyloop/internal/math/coords"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// A HomeKind says where the values of a scalar live under a new order.
type HomeKind string

// The kinds of home, from the cheapest on.
const (
	// Private keeps one scalar, since the lives of its values do not overlap.
	Private HomeKind = "private"
	// Reloaded reads the value again from the element that it came from or went to.
	Reloaded HomeKind = "reloaded"
	// InPlace keeps the value in an element that its last use overwrites, which is dead meanwhile.
	InPlace HomeKind = "in-place"
	// Expanded gives each iteration of the scope an element of a temporary array.
	Expanded HomeKind = "expanded"
)

// A Home is the place of a scalar that each iteration of Scope writes before it
// reads it. Any other scalar stays as it is.
type Home struct {
	Kind   HomeKind
	Scalar *scop.Array
	Scope  *scop.Loop
	// Array and Subscripts give the element, over the counters of Scope and of the
	// loops around it. Array is nil for Private and Expanded.
	Array      *scop.Array
	Subscripts []presburger.Expr
}

// A reference is an access and its statement.
type reference struct {
	*scop.Access
	statement *scop.Statement
}

func (x *expansion) references(array *scop.Array) []reference {
	var all []reference
	for _, st := range x.s.Statements {
		for _, a := range st.Accesses {
			if a.Array == array {
				all = append(all, reference{a, st})
			}
		}
	}
	return all
}

// homes gives each expanded scalar the cheapest home that a legal tree allows.
func (x *expansion) homes(tree *scop.Tree) []Home {
	const homeBudget = 2_000_000
	// A home in memory must also hold while parallel loops run in another order.
	orders := []dates{tree.AffineDates(x.e), mirrored(tree).AffineDates(x.e)}
	var homes []Home
	for _, scalar := range x.s.Arrays {
		scope := x.scopes[scalar]
		if scope == nil {
			continue
		}
		refs := x.references(scalar)
		home := Home{Kind: Expanded, Scalar: scalar, Scope: scope, Subscripts: coords.Variables(0, scope.Depth+1)}
		if together(refs, scope.Depth+1, orders[0]) {
			home.Kind, home.Subscripts = Private, nil
		} else {
			_ = x.e.Try(homeBudget, func() { // expansion is always right
				// An array that holds a scalar for a while has other values meanwhile.
				if h, ok := x.inMemory(home, refs, orders); ok && !slices.ContainsFunc(homes, func(other Home) bool {
					return other.Array == h.Array && (other.Kind == InPlace || h.Kind == InPlace)
				}) {
					home = h
				}
			})
		}
		homes = append(homes, home)
	}
	return homes
}

// together reports whether the dates keep the accesses of each iteration of the
// scope together: they start with entries that are the same for all the references, and
// that fix the scope's n counters.
func together(refs []reference, n int, all dates) bool {
	pieces := all[refs[0].statement]
	for at, piece := range pieces {
		if slices.ContainsFunc(refs, func(s reference) bool { return len(all[s.statement]) != len(pieces) }) || !sameStart(refs, n, all, at, piece) {
			return false
		}
	}
	return true
}

// sameStart is together for one piece of the dates. Where there are several, all
// references must lie directly in the scope, and the piece hold the same iterations of each.
func sameStart(refs []reference, n int, all dates, at int, piece presburger.Piece) bool {
	if len(all[refs[0].statement]) > 1 && slices.ContainsFunc(refs, func(s reference) bool {
		return depthOf(s.statement) != n || all[s.statement][at].Domain.WithTuple(coords.Anonymous(n)).String() != piece.Domain.WithTuple(coords.Anonymous(n)).String()
	}) {
		return false
	}
	var rows [][]int64
	for i, entry := range piece.Values {
		for _, s := range refs {
			if !all[s.statement][at].Values[i].Equal(entry) || coords.UsesFrom(entry, n) {
				return false
			}
		}
		if row, ok := coefficients(entry, n); ok {
			if rows = append(rows, row); len(nullSpace(rows, n)) == 0 {
				return true
			}
		}
	}
	return false
}

// inMemory looks for an element that can stand for the scalar.
func (x *expansion) inMemory(home Home, refs []reference, orders []dates) (Home, bool) {
	n := home.Scope.Depth + 1
	var store *scop.Access // the one that ends the scalar's life in its element
	free := func(matters func(*scop.Access) bool) bool {
		return !slices.ContainsFunc(orders, func(all dates) bool { return x.intrudes(home, refs, store, all, matters) })
	}
	plain := func(a *scop.Access, st *scop.Statement) bool {
		return a != nil && !a.Array.Scalar() && a.Exact && a.Subscripts != nil && depthOf(st) == n && x.e.IsSubset(st.Domain, x.e.Domain(a.Relation))
	}
	writes := slices.DeleteFunc(slices.Clone(refs), func(s reference) bool { return !s.Writes() })
	for _, element := range writes[0].statement.Accesses {
		if w := writes[0]; len(writes) == 1 && (w.SameValue == element || element.SameValue == w.Access) && plain(element, w.statement) {
			home.Kind, home.Array, home.Subscripts = Reloaded, element.Array, element.Subscripts
			if free((*scop.Access).Writes) {
				return home, true
			}
		}
	}
	last := refs[len(refs)-1]
	at := slices.IndexFunc(last.statement.Accesses, func(a *scop.Access) bool { return a.SameValue == last.Access && plain(a, last.statement) })
	if at < 0 { // any element of its size that the last use overwrites will do
		at = slices.IndexFunc(last.statement.Accesses, func(a *scop.Access) bool {
			return a.Kind == scop.Write && plain(a, last.statement) && a.Array.ElementBytes == home.Scalar.ElementBytes && a.Array.Float == home.Scalar.Float
		})
	}
	if at < 0 || last.Writes() {
		return home, false
	}
	store = last.statement.Accesses[at]
	home.Kind, home.Array, home.Subscripts = InPlace, store.Array, store.Subscripts
	stored := injective(store.Subscripts, n) && !slices.ContainsFunc(writes, func(w reference) bool {
		return x.possible(x.e.Subtract(x.e.ProjectOut(w.statement.Domain, n, depthOf(w.statement)-n).WithTuple(coords.Anonymous(n)), last.statement.Domain))
	})
	// A store of another value must also come after all other reads of the scalar.
	return home, stored && free(func(a *scop.Access) bool { return a != store || store.SameValue != last.Access })
}

// injective reports whether the subscripts plainly fix the first n counters.
func injective(subscripts []presburger.Expr, n int) bool {
	var rows [][]int64
	for _, x := range subscripts {
		if row, ok := coefficients(x, n); ok {
			rows = append(rows, row)
		}
	}
	return len(nullSpace(rows, n)) == 0
}

// readsOldValue reports whether a read takes the home's element in the very instance that
// then writes the scalar: a statement writes its scalars last.
func readsOldValue(read, write reference, home Home) bool {
	return home.Kind == InPlace && !read.Writes() && read.statement == write.statement && depthOf(read.statement) == home.Scope.Depth+1 &&
		slices.EqualFunc(read.Subscripts, home.Subscripts, presburger.Expr.Equal)
}

// intrudes reports whether an access that matters may touch the home's element
// while the scalar lives there: no earlier than one of its writes, and no later
// than one of its reads.
func (x *expansion) intrudes(home Home, refs []reference, store *scop.Access, all dates, matters func(*scop.Access) bool) bool {
	n := home.Scope.Depth + 1
	for _, other := range x.references(home.Array) {
		if !matters(other.Access) {
			continue
		}
		m := depthOf(other.statement)
		born, wanted := presburger.EmptySet(coords.Anonymous(n+m)), presburger.EmptySet(coords.Anonymous(n+m))
		for _, s := range refs {
			k := depthOf(s.statement)
			element := x.e.Graph(s.statement.Domain.Tuple(), home.Array.Tuple(), home.Subscripts...)
			pairs := x.e.Compose(x.e.IntersectDomain(element, s.statement.Domain), x.e.Inverse(x.e.IntersectDomain(other.Relation, other.statement.Domain)))
			if s.Writes() {
				later, level := x.compare(x.e.Inverse(pairs).AsSet(), other.statement, s.statement, all)
				// The store that puts the value there is no intruder, nor is the writer's read of the old value.
				if other.SameValue != s.Access && !readsOldValue(other, s, home) {
					later = later.Union(level)
				}
				swapped := x.e.Preimage(later, coords.Anonymous(k+m), slices.Concat(coords.Variables(k, m), coords.Variables(0, k)))
				born = born.Union(x.e.ProjectOut(swapped, n, k-n))
				continue
			}
			earlier, level := x.compare(pairs.AsSet(), s.statement, other.statement, all)
			if home.Kind == InPlace && other.Access != store { // a statement reads its scalars first, and may read the element too
				earlier = earlier.Union(level)
			}
			wanted = wanted.Union(x.e.ProjectOut(earlier, n, k-n))
		}
		if x.possible(x.e.Intersect(born, wanted)) {
			return true
		}
	}
	return false
}
