package detect

import (
	"maps"
	"slices"

	"github.com/polyloop/polyloop/internal/math/coords"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// In
//
//	for (i...) {
//	  for (j...) w[j] = 0;
//	  for (k...) for (j...) w[j] += a[i][k] * b[k][j];
//	  for (j...) c[i][j] = f(w[j]);
//	}
//
// only the reuse of w orders the iterations of i. With w[i][j] in its place, the middle
// statement is a product (Feautrier, "Array expansion", 1988).

// A Work array is a temporary that has a row for each iteration of Loops, in the place of Original.
type Work struct {
	Array, Original *scop.Array
	Loops           []*scop.Loop
	// Elements are those of Array, a box. The last iteration's row must go to Original.
	Elements presburger.Set
}

// WithWorkExpanded returns another model of r with temporaries for its work arrays, or nil if it
// has none. The accesses to the originals become idle, so that the run-time test still covers them.
func (r *Region) WithWorkExpanded(e *presburger.Engine) *Region {
	works := map[*scop.Array]Work{}
	model, x := *r.Scop, *r
	x.Scop, x.Code, x.Memory, x.Scalars = &model, maps.Clone(r.Code), maps.Clone(r.Memory), maps.Clone(r.Scalars)
	for _, a := range r.Scop.Arrays {
		t := r.plainType(e, a)
		if t == nil {
			continue
		}
		if w, ok := r.workOf(e, a); ok {
			works[a], x.Work, model.Arrays = w, append(x.Work, w), append(slices.Clip(model.Arrays), w.Array)
			x.Memory[w.Array], x.Scalars[w.Array] = r.Memory[a], t
		}
	}
	if len(works) == 0 {
		return nil
	}
	model.Statements = nil
	for _, st := range r.Scop.Statements {
		expanded, code := expandWork(st, r.Code[st], works)
		idle := *st
		idle.Accesses = slices.DeleteFunc(slices.Clone(st.Accesses), func(a *scop.Access) bool { return works[a.Array].Array == nil })
		model.Statements, x.Code[expanded] = append(model.Statements, expanded), code
		x.Idle, x.Code[&idle] = append(slices.Clip(x.Idle), &idle), code
	}
	model.Schedule = scop.SourceOrder(model.Statements)
	return &x
}

func touches(a *scop.Array) func(*scop.Statement) bool {
	return func(st *scop.Statement) bool {
		return slices.ContainsFunc(st.Accesses, func(access *scop.Access) bool { return access.Array == a })
	}
}

// plainType returns the type as which each instance that may touch a moves one known element, or
// nil if there is none. The array must have one dimension, and be written.
func (r *Region) plainType(e *presburger.Engine, a *scop.Array) (t *ir.Type) {
	if a.Scalar() || len(a.Sizes) > 0 || a.ReadAsInvariant || slices.ContainsFunc(r.Idle, touches(a)) {
		return nil
	}
	written := false
	for _, st := range r.Scop.Statements {
		code := r.Code[st]
		for _, in := range code.Instrs {
			for _, access := range code.Accesses[in] {
				if access.Array != a {
					continue
				}
				if !code.Addressed[in] || access.Subscripts == nil || t != nil && t != in.AccessType() || in.Align > a.ElementBytes ||
					!e.IsSubset(st.Domain, e.Domain(access.Relation)) {
					return nil
				}
				t, written = in.AccessType(), written || access.Writes()
			}
		}
	}
	if !written || !t.IsInt() && !t.IsFloat() || r.Entry.Func.Module.Layout.Size(t) != a.ElementBytes {
		return nil
	}
	return t
}

// workOf reports whether a is a work array: one statement fills it in each iteration of
// some loops, and the others stay within what it has filled. One of those must use each
// element many times, or the temporary would cost more than any order gains.
func (r *Region) workOf(e *presburger.Engine, a *scop.Array) (w Work, ok bool) {
	users := slices.DeleteFunc(slices.Clone(r.Scop.Statements), func(st *scop.Statement) bool { return !touches(a)(st) })
	fill, depth, deepest := users[0], len(users[0].Loops), 0
	for _, st := range users {
		depth, deepest = min(depth, fill.CommonDepth(st)), max(deepest, len(st.Loops))
		for _, access := range st.Accesses {
			if access.Array != a {
				continue
			}
			if st == fill && access.Kind != scop.Write {
				return w, false
			}
			for d := range depth {
				if access.Subscripts[0].Uses(d) {
					depth = min(depth, d)
				}
			}
		}
	}
	if depth == 0 || deepest <= depth+1 {
		return w, false
	}
	for _, st := range users[1:] {
		if shared := fill.CommonDepth(st); !e.IsSubset(elementsBy(e, st, a, shared), elementsBy(e, fill, a, shared)) {
			return w, false
		}
	}
	w = Work{Original: a, Loops: fill.Loops[:depth], Elements: e.Coalesce(elementsBy(e, fill, a, depth))}
	lengths := lengthsOfBox(e, w.Elements)
	if lengths == nil {
		return w, false
	}
	w.Array = &scop.Array{Name: a.Name + "_rows", Path: a.Path, Storage: scop.Temporary, ElementBytes: a.ElementBytes, Float: a.Float, Sizes: lengths[1:]}
	return w, true
}

// elementsBy returns the first counters of st, each time with an element of a that it touches then.
func elementsBy(e *presburger.Engine, st *scop.Statement, a *scop.Array, counters int) presburger.Set {
	space := coords.Anonymous(counters + 1)
	all := presburger.EmptySet(space)
	for _, access := range st.Accesses {
		if access.Array == a {
			all = all.Union(e.Apply(st.Domain, presburger.Graph(st.Domain.Tuple(), space, append(coords.Variables(0, counters), access.Subscripts...)...)))
		}
	}
	return all
}

// lengthsOfBox returns limits on the sides of s, or nil if s is not plainly a box.
func lengthsOfBox(e *presburger.Engine, s presburger.Set) (lengths []presburger.Expr) {
	conjuncts := e.Conjuncts(s)
	if len(conjuncts) != 1 {
		return nil
	}
	for d := range s.Tuple().Dims {
		rests := map[int]presburger.Expr{} // of x + rest >= 0, and of -x + rest >= 0
		for _, c := range conjuncts[0] {
			if !c.Expr.Uses(d) {
				continue
			}
			k := c.Expr.Coefficient(d)
			rest := c.Expr.Sub(presburger.Var(d).Scale(k))
			if c.Equality || k.Abs().Cmp(presburger.NewInt(1)) != 0 || coords.UsesFrom(rest, 0) {
				return nil
			}
			rests[k.Sign()] = rest
		}
		if len(rests) < 2 {
			return nil
		}
		lengths = append(lengths, rests[1].Add(rests[-1]).Plus(1))
	}
	return lengths
}

// expandWork returns copies of a statement and its code that use the temporaries.
func expandWork(st *scop.Statement, code *Code, works map[*scop.Array]Work) (*scop.Statement, *Code) {
	expanded, copies := *st, map[*scop.Access]*scop.Access{}
	for _, a := range st.Accesses {
		copied := *a
		if w, ok := works[a.Array]; ok {
			copied.Array, copied.Subscripts = w.Array, append(coords.Variables(0, len(w.Loops)), a.Subscripts...)
			copied.Relation, copied.Exposed = presburger.Graph(st.Domain.Tuple(), w.Array.Tuple(), copied.Subscripts...), nil
		}
		copies[a] = &copied
	}
	translate := func(accesses []*scop.Access) []*scop.Access {
		accesses = slices.Clone(accesses)
		for i, a := range accesses {
			if copies[a] != nil { // an idle one has none
				accesses[i] = copies[a]
			}
		}
		return accesses
	}
	expanded.Accesses = translate(st.Accesses)
	for _, a := range expanded.Accesses {
		a.SameValue = copies[a.SameValue]
	}
	own := *code
	own.Accesses = map[*ir.Instr][]*scop.Access{}
	for in, accesses := range code.Accesses {
		own.Accesses[in] = translate(accesses)
	}
	return &expanded, &own
}
