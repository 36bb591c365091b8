package presburger

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"slices"
)

// Tuple describes the points of a space, such as S[i, j]. Its identity is its
// name and its number of dimensions. The names of dimensions, which may be
// empty, are only for printing.
//
// The zero Tuple is that of a parameter set, which is a condition on the
// parameters alone. A Tuple whose Dims is empty but not nil prints as [].
type Tuple struct {
	Name string
	Dims []string
}

func (t Tuple) clone() Tuple { return Tuple{t.Name, slices.Clone(t.Dims)} }

func (t Tuple) isParams() bool { return t.Name == "" && t.Dims == nil }

func compareTuples(a, b Tuple) int {
	return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(len(a.Dims), len(b.Dims)))
}

// mustMatch panics unless the tuples have one length and, if both are named, one name.
func mustMatch(a, b Tuple) {
	if len(a.Dims) != len(b.Dims) || a.Name != b.Name && a.Name != "" && b.Name != "" {
		panic(fmt.Sprintf("presburger: spaces %s%q and %s%q do not match", a.Name, a.Dims, b.Name, b.Dims))
	}
}

func mustHaveDims(got, want int) {
	if got != want {
		panic(fmt.Sprintf("presburger: %d dimensions where %d are needed", got, want))
	}
}

// Set is an immutable set of integer points in one space, for each value of
// its parameters. It is a finite union of conjunctions of constraints.
// The zero value is the parameter set that never holds.
type Set struct {
	tuple  Tuple
	pieces []conjunct
}

// NewSet returns the points of t that satisfy all the constraints.
func NewSet(t Tuple, cs ...Constraint) Set { return Set{t.clone(), conjunction(len(t.Dims), cs)} }

// EmptySet returns the set without points.
func EmptySet(t Tuple) Set { return Set{tuple: t.clone()} }

func conjunction(dims int, cs []Constraint) []conjunct {
	f := newFrame(borrow())
	defer giveBack(f.w)
	for _, c := range cs {
		f.includeFrom(c.Expr)
	}
	s := f.system(dims)
	f.constrain(s, cs)
	return f.keep(nil, s, false)
}

func where(union []conjunct, dims int, cs []Constraint) []conjunct {
	if len(cs) == 0 {
		return union
	}
	f := newFrame(borrow(), union)
	defer giveBack(f.w)
	return f.where(union, dims, cs)
}

func (f *frame) where(union []conjunct, dims int, cs []Constraint) []conjunct {
	for _, c := range cs {
		f.includeFrom(c.Expr)
	}
	out := make([]conjunct, 0, len(union))
	for i := range union {
		s := f.load(&union[i], dims)
		f.constrain(s, cs)
		out = f.keep(out, s, false)
		f.w.Release(f.mark)
	}
	return out
}

func unite(a, b []conjunct) []conjunct {
	switch {
	case len(b) == 0 || isUniverse(a):
		return a
	case len(a) == 0 || isUniverse(b):
		return b
	}
	return slices.Concat(a, b)
}

func isUniverse(union []conjunct) bool {
	for i := range union {
		if union[i].body.IsUniverse() {
			return true
		}
	}
	return false
}

func (s Set) dims() int { return len(s.tuple.Dims) }

// with returns other pieces in the space of s.
func (s Set) with(pieces []conjunct) Set { return Set{s.tuple, pieces} }

// Tuple returns the space of s.
func (s Set) Tuple() Tuple { return s.tuple.clone() }

// WithTuple returns the same points in a space with as many dimensions.
func (s Set) WithTuple(t Tuple) Set {
	mustHaveDims(len(t.Dims), s.dims())
	return Set{t.clone(), s.pieces}
}

// Where returns the points of s that satisfy all the constraints. No budget
// bounds its work; [Engine.Where] is for sets of any size.
func (s Set) Where(cs ...Constraint) Set { return s.with(where(s.pieces, s.dims(), cs)) }

// Union returns the points of s or o.
func (s Set) Union(o Set) Set {
	mustMatch(s.tuple, o.tuple)
	return s.with(unite(s.pieces, o.pieces))
}

// Key returns a string for use as the key of a map, at far less cost than [Set.String].
// Sets of one space that have the same key are equal. Equal sets may have different keys.
func (s Set) Key() string {
	var key []byte
	for i := range s.pieces {
		c := &s.pieces[i]
		key = binary.AppendUvarint(key, uint64(len(c.params)))
		for _, name := range c.params {
			key = append(binary.AppendUvarint(key, uint64(len(name))), name...)
		}
		key = c.body.AppendKey(key)
	}
	return string(key)
}

// NumConjuncts returns the number of conjunctions that s is stored as.
func (s Set) NumConjuncts() int { return len(s.pieces) }

// Params returns the parameters that occur in the constraints of s.
func (s Set) Params() []string { return paramsOf(s.pieces) }

// Uses reports whether the dimension occurs in the constraints of s.
func (s Set) Uses(dim int) bool {
	return dim >= 0 && dim < s.dims() && slices.ContainsFunc(s.pieces, func(c conjunct) bool { return c.body.Uses(1 + len(c.params) + dim) })
}

// IsObviouslyUniverse reports whether s has a conjunction without constraints.
func (s Set) IsObviouslyUniverse() bool { return isUniverse(s.pieces) }

// IsObviouslyEmpty reports whether s has no conjunction. Engine.IsEmpty is the exact test.
func (s Set) IsObviouslyEmpty() bool { return len(s.pieces) == 0 }

// AsMap returns s as a relation between its first dimensions and the others.
func (s Set) AsMap(in, out Tuple) Map {
	mustHaveDims(len(in.Dims)+len(out.Dims), s.dims())
	return Map{in.clone(), out.clone(), s.pieces}
}

// Map is an immutable relation between the points of two spaces. Expressions
// over it number the input dimensions first, and then the outputs.
type Map struct {
	in, out Tuple
	pieces  []conjunct
}

// NewMap returns the pairs of points that satisfy all the constraints.
func NewMap(in, out Tuple, cs ...Constraint) Map {
	return Map{in.clone(), out.clone(), conjunction(len(in.Dims)+len(out.Dims), cs)}
}

// EmptyMap returns the relation without pairs.
func EmptyMap(in, out Tuple) Map { return Map{in: in.clone(), out: out.clone()} }

// Graph returns the function that has one of the values for each output.
func Graph(in, out Tuple, values ...Expr) Map { return NewMap(in, out, equations(in, out, values)...) }

func equations(in, out Tuple, values []Expr) []Constraint {
	mustHaveDims(len(values), len(out.Dims))
	cs := make([]Constraint, len(values))
	for i, value := range values {
		cs[i] = EQ(value, Var(len(in.Dims)+i))
	}
	return cs
}

func (m Map) inputs() int  { return len(m.in.Dims) }
func (m Map) outputs() int { return len(m.out.Dims) }
func (m Map) dims() int    { return m.inputs() + m.outputs() }

// with returns other pieces in the space of m.
func (m Map) with(pieces []conjunct) Map { return Map{m.in, m.out, pieces} }

func (m Map) mustMatch(o Map) {
	mustMatch(m.in, o.in)
	mustMatch(m.out, o.out)
}

// In returns the space of the inputs.
func (m Map) In() Tuple { return m.in.clone() }

// Out returns the space of the outputs.
func (m Map) Out() Tuple { return m.out.clone() }

// WithTuples returns the same pairs between spaces with as many dimensions.
func (m Map) WithTuples(in, out Tuple) Map {
	mustHaveDims(len(in.Dims), m.inputs())
	mustHaveDims(len(out.Dims), m.outputs())
	return Map{in.clone(), out.clone(), m.pieces}
}

// Where returns the pairs of m that satisfy all the constraints. No budget
// bounds its work; [Engine.WhereMap] is for maps of any size.
func (m Map) Where(cs ...Constraint) Map { return m.with(where(m.pieces, m.dims(), cs)) }

// Union returns the pairs of m or o.
func (m Map) Union(o Map) Map {
	m.mustMatch(o)
	return m.with(unite(m.pieces, o.pieces))
}

// Inverse returns m with inputs and outputs exchanged.
func (m Map) Inverse() Map {
	f := newFrame(borrow(), m.pieces)
	defer giveBack(f.w)
	return f.inverse(m)
}

func (f *frame) inverse(m Map) Map {
	pieces := make([]conjunct, len(m.pieces))
	for i := range pieces {
		c := &m.pieces[i]
		pieces[i] = f.freeze(f.load(c, m.dims(), span{m.inputs(), m.outputs()}, span{m.outputs(), 0}), c.nonEmpty)
		f.w.Release(f.mark)
	}
	return Map{m.out, m.in, pieces}
}

// NumConjuncts returns the number of conjunctions that m is stored as.
func (m Map) NumConjuncts() int { return len(m.pieces) }

// Params returns the parameters that occur in the constraints of m.
func (m Map) Params() []string { return paramsOf(m.pieces) }

// IsObviouslyEmpty reports whether m has no conjunction. Engine.IsEmptyMap is the exact test.
func (m Map) IsObviouslyEmpty() bool { return len(m.pieces) == 0 }

// AsSet returns the pairs of m as points of an anonymous space: inputs, then outputs.
func (m Map) AsSet() Set {
	return Set{Tuple{Dims: append(append(make([]string, 0, m.dims()), m.in.Dims...), m.out.Dims...)}, m.pieces}
}
