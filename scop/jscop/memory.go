package jscop

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// accesses reads those of a statement. Polly lists scalars in no particular
// order, but reads them before the statement's body and writes them after it.
func (r *reader) accesses(st *scop.Statement, object *value, ordered bool) error {
	list, err := r.field(object, "accesses", '[')
	if err != nil {
		return err
	}
	twins, placed := make([]int, len(list.items)), make([]*placedNotes, len(list.items))
	for i, item := range list.items {
		var more accessNotes
		if err := decode(r.source, item, notesKey, &more); err != nil {
			return err
		}
		if twins[i] = more.SameValue; more.SameValue < 0 || more.SameValue > len(twins) || more.SameValue == i+1 {
			return r.errorAt(item.fields[notesKey].start, "the twin must be another access of %s, counted from 1", st.Name)
		}
		a, err := r.access(st, item, more)
		if err != nil {
			return err
		}
		st.Accesses, placed[i] = append(st.Accesses, a), more.Placed
	}
	for i, twin := range twins {
		if twin > 0 {
			st.Accesses[i].SameValue = st.Accesses[twin-1]
		}
		if placed[i] != nil && !placed[i].mark(st, st.Accesses[i]) {
			return r.errorAt(list.items[i].fields[notesKey].start, "the places must be accesses of %s to scalars, counted from 1, and the operator min or max", st.Name)
		}
	}
	if !ordered {
		slices.SortStableFunc(st.Accesses, func(a, b *scop.Access) int { return phase(a) - phase(b) })
	}
	return nil
}

func phase(a *scop.Access) int {
	switch {
	case !a.Array.Scalar():
		return 0
	case a.Writes():
		return 1
	}
	return -1
}

// doubt makes an access inexact, and so a write a may-write.
func doubt(a *scop.Access, why scop.DoubtKind) {
	if a.Exact, a.Doubt.Kind = false, cmp.Or(a.Doubt.Kind, why); a.Writes() {
		a.Kind = scop.MayWrite
	}
}

func (r *reader) access(st *scop.Statement, object *value, more accessNotes) (*scop.Access, error) {
	kind, err := r.field(object, "kind", '"')
	if err != nil {
		return nil, err
	}
	a := &scop.Access{
		Kind: scop.AccessKind(kind.text), At: r.line(cmp.Or(more.Line, st.At.Line)), Exact: !more.Inexact,
		Reduction: more.Reduction, Variant: parseVariant(more.Variant), OnlyCopied: more.OnlyCopied, MayCommute: more.MayCommute,
	}
	if more.InSource != "" {
		if a.InSource, err = r.inSource(st, object.fields[notesKey]); err != nil {
			return nil, err
		}
	}
	if more.Doubt != "" {
		a.Doubt = scop.Doubt{Kind: scop.QuotedDoubt, Quote: more.Doubt}
	}
	switch {
	case a.Kind == scop.MayWrite:
		doubt(a, scop.MayNotHappen)
	case a.Kind == scop.Write && more.May:
		a.Kind = scop.MayWrite
	case a.Kind != scop.Read && a.Kind != scop.Write:
		return nil, r.errorAt(kind.start, `the kind must be "read" or "write", not %q`, kind.text)
	}
	m, v, err := formula(r, object, "relation", r.e.ParseMap)
	if err != nil {
		return nil, err
	}
	if m, err = r.from(st, m, v); err != nil {
		return nil, err
	}
	if a.Array, err = r.array(m.Out(), v); err != nil {
		return nil, err
	}
	a.Relation = m.WithTuples(m.In(), a.Array.Tuple())
	var single bool
	if a.Subscripts, single = r.subscripts(st, a.Relation); !single {
		doubt(a, scop.SeveralElements)
	}
	return a, nil
}

// subscripts reports whether m gives each instance at most one element, and
// returns that element if it is one affine piece.
func (r *reader) subscripts(st *scop.Statement, m presburger.Map) ([]presburger.Expr, bool) {
	if len(m.Out().Dims) == 0 {
		return nil, true
	}
	e, within := r.e, r.e.IntersectDomain(m, st.Domain)
	pieces, err := e.Minima(m)
	if err != nil {
		if pieces, err = e.Minima(within); err != nil {
			return nil, false
		}
	}
	for _, p := range pieces {
		if !e.IsSubsetMap(e.IntersectDomain(within, p.Domain), e.Graph(m.In(), m.Out(), p.Values...)) {
			return nil, false
		}
	}
	if len(pieces) != 1 {
		return nil, true
	}
	return pieces[0].Values, true
}

// array returns the array whose elements are the given space.
func (r *reader) array(space presburger.Tuple, v *value) (*scop.Array, error) {
	a, dims := r.arrays[space.Name], len(space.Dims)
	switch {
	case space.Name == "":
		return nil, r.errorAt(v.start, "an access must name its array, as in { S[i] -> A[i] }")
	case a == nil:
		a = &scop.Array{Name: space.Name, Base: space.Name, ElementBytes: 1}
		if dims == 0 {
			a.Storage, a.Escapes = scop.Register, true
		} else if dims > 1 {
			a.Sizes = make([]presburger.Expr, dims-1)
		}
		r.arrays[a.Name], r.Scop.Arrays = a, append(r.Scop.Arrays, a)
	case len(a.Tuple().Dims) != dims:
		return nil, r.errorAt(v.start, "wrong number of subscripts: %s has %d, not %d", a.Name, len(a.Tuple().Dims), dims)
	}
	return a, nil
}

// memory adds what the file says about the parameters, and about the arrays
// that the accesses have named.
func (r *reader) memory() error {
	var listed, aside []array
	var more notes
	if err := cmp.Or(decode(r.source, r.root, "arrays", &listed), decode(r.source, r.root, asideKey, &aside), decode(r.source, r.root, notesKey, &more)); err != nil {
		return err
	}
	s := r.Scop
	for _, name := range r.params {
		s.Parameters = append(s.Parameters, scop.Parameter{Name: name, Value: cmp.Or(more.Parameters[name], "%"+name)})
	}
	r.unsized = r.root.fields[asideKey] == nil && slices.ContainsFunc(listed, array.unsized)
	for _, described := range slices.Concat(listed, aside, more.Scalars) {
		if a := r.arrays[presburger.Identifier(strings.TrimSpace(described.Name))]; a != nil {
			r.describe(a, described)
		}
	}
	for _, names := range more.Disjoint {
		if a, b := r.arrays[names[0]], r.arrays[names[1]]; a != nil && b != nil {
			s.Disjoint = append(s.Disjoint, [2]*scop.Array{a, b})
		}
	}
	for _, a := range more.Assumptions {
		quoted := scop.Condition{Kind: scop.QuotedCondition, Quote: scop.Quote(a)}
		s.Assumptions = append(s.Assumptions, scop.Assumption{Condition: quoted, Holds: s.Assumed, Control: true})
	}
	return nil
}

func (a array) unsized() bool {
	for i, size := range a.Sizes {
		if _, err := strconv.ParseInt(size, 10, 32); err != nil && (i > 0 || size != anySize) {
			return true
		}
	}
	return false
}

var floatBytes = map[string]int64{"half": 2, "bfloat": 2, "float": 4, "double": 8, "x86_fp80": 16, "fp128": 16}

func (r *reader) describe(a *scop.Array, described array) {
	const pointerBytes = 8
	described.Type = strings.TrimSpace(described.Type)
	if bytes, float := floatBytes[described.Type]; float {
		a.ElementBytes, a.Float = bytes, true
	} else if bits, err := strconv.ParseInt(strings.TrimPrefix(described.Type, "i"), 10, 32); err == nil {
		a.ElementBytes = max(1, (bits+7)/8)
	} else if described.Type == "ptr" || strings.HasSuffix(described.Type, "*") {
		a.ElementBytes = pointerBytes
	}
	if len(described.Sizes) == len(a.Sizes)+1 {
		for i, size := range described.Sizes[1:] {
			a.Sizes[i] = r.size(size)
		}
	}
	if more := described.Notes; more != nil {
		a.Base, a.Escapes, a.ReadAsInvariant = cmp.Or(more.Base, a.Base), more.Escapes, more.ReadAsInvariant
		if more.Cache && a.Scalar() {
			a.Storage = scop.Cache
		}
		if more.Temporary && !a.Scalar() {
			a.Storage = scop.Temporary
		}
	}
}

var (
	extension = regexp.MustCompile(`\([sz]ext i\d+ (%[\w.]+) to i\d+\)`)
	wrapFlags = regexp.MustCompile(`<n[su]?w>`)
	register  = regexp.MustCompile(`%[\w.]+`)
)

// size reads an extent that is affine in the parameters, in isl's notation or
// in LLVM's for scalar evolutions. Any other extent is 0.
func (r *reader) size(text string) presburger.Expr {
	r.e.Spend(int64(200 + 20*len(text) + 4*len(r.params)))
	text = wrapFlags.ReplaceAllString(extension.ReplaceAllString(text, "$1"), "")
	text = register.ReplaceAllStringFunc(text, func(name string) string { return presburger.Identifier(name[1:]) })
	if m, err := r.e.ParseMap(r.params.prefix() + "{ [] -> [(" + text + ")] }"); err == nil {
		if pieces, err := r.e.Minima(m); err == nil && len(pieces) == 1 && len(pieces[0].Values) > 0 {
			return pieces[0].Values[0]
		}
	}
	return presburger.Expr{}
}
