package jscop

import (
	"fmt"
	"slices"

	"github.com/polyloop/polyloop/internal/math/algebra"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// A Wording makes the sentences in the notes of a file. Package polyhedral has one, Words.
type Wording interface {
	Condition(scop.Condition) scop.Quote
	Doubt(scop.Doubt) string
}

// Export returns a JSCoP document for a model, with the schedules of a tree that
// gives every instance a date. Its context includes what the model assumes of the
// parameters. What JSCoP has no field for, such as that a write may not happen,
// is under the key "polyloop", from which [Read] restores it.
func Export(e *presburger.Engine, s *scop.Scop, tree *scop.Tree, w Wording) ([]byte, error) {
	dates, err := datesOf(e, s, tree)
	if err != nil {
		return nil, err
	}
	context, params := algebra.Both(e, s.Context, s.Assumed), scope{}
	for _, p := range s.Parameters {
		params = params.with(p.Name)
	}
	params = params.with(context.Params()...)
	for _, st := range s.Statements {
		params = params.with(st.Domain.Params()...).with(dates[st].Params()...)
		for _, a := range st.Accesses {
			params = params.with(a.Relation.Params()...)
		}
	}
	d := document{Name: s.Name, Location: span(s), Context: params.spell(context), Arrays: []array{}, Statements: []statement{}, Notes: notesOf(s, w)}
	d.Notes.Undefined = params.undefinedOf(e, s, context)
	for _, a := range s.Arrays {
		if a.Scalar() {
			d.Notes.Scalars = append(d.Notes.Scalars, arrayOf(a))
		} else {
			d.Arrays = append(d.Arrays, arrayOf(a))
		}
	}
	for _, st := range s.Statements {
		d.Statements = append(d.Statements, params.statement(st, dates[st], w))
	}
	return append(encode(d), '\n'), nil
}

// span returns the file and the lines of a SCoP, as in "k.c:3-9".
func span(s *scop.Scop) string {
	var places []scop.Position
	for _, l := range s.Loops {
		places = append(places, l.At)
	}
	for _, st := range s.Statements {
		places = append(places, st.At)
	}
	if places = slices.DeleteFunc(places, func(p scop.Position) bool { return p.Line == 0 }); len(places) == 0 {
		return ""
	}
	first, last := places[0].Line, places[0].Line
	for _, p := range places {
		if p.File == places[0].File {
			first, last = min(first, p.Line), max(last, p.Line)
		}
	}
	return fmt.Sprintf("%s:%d-%d", places[0].File, first, last)
}

func notesOf(s *scop.Scop, w Wording) *notes {
	n := &notes{Parameters: map[string]string{}}
	for _, p := range s.Parameters {
		n.Parameters[p.Name] = p.Value
	}
	for _, pair := range s.Disjoint {
		n.Disjoint = append(n.Disjoint, [2]string{presburger.Identifier(pair[0].Name), presburger.Identifier(pair[1].Name)})
	}
	for _, a := range s.Assumptions {
		if !a.Condition.Testable() {
			n.Assumptions = append(n.Assumptions, assumption(w.Condition(a.Condition)))
		}
	}
	return n
}

var floatTypes = map[int64]string{2: "half", 4: "float", 8: "double", 16: "fp128"}

func arrayOf(a *scop.Array) array {
	out := array{Name: presburger.Identifier(a.Name), Type: fmt.Sprint("i", 8*a.ElementBytes), Notes: &arrayNotes{a.Base, a.Escapes, a.Storage == scop.Cache, a.ReadAsInvariant, a.Storage == scop.Temporary}}
	if a.Float {
		if out.Type = floatTypes[a.ElementBytes]; out.Type == "" {
			out.Type = "double"
		}
	}
	if !a.Scalar() {
		out.Sizes = []string{anySize}
	}
	for _, size := range a.Sizes {
		text := size.String()
		if size.Equal(presburger.Expr{}) {
			text = anySize
		}
		out.Sizes = append(out.Sizes, text)
	}
	return out
}

func (params scope) statement(st *scop.Statement, dates presburger.Map, w Wording) statement {
	space := presburger.Tuple{Name: presburger.Identifier(st.Name), Dims: st.Domain.Tuple().Dims}
	out := statement{
		Name: space.Name, Domain: params.spell(st.Domain.WithTuple(params.tuple(space, "i"))),
		Schedule: params.relation(dates, space, dates.Out()), Accesses: []access{}, Notes: &statementNotes{Line: st.At.Line, Lives: livesOf(st)},
	}
	for _, l := range st.Loops {
		out.Notes.Loops = append(out.Notes.Loops, l.At.Line)
	}
	for _, a := range st.Accesses {
		kind := scop.Read
		if a.Writes() {
			kind = scop.Write
		}
		var inSource string
		if a.InSource != nil {
			inSource = params.spell(a.InSource.WithTuple(params.tuple(space, "i")))
		}
		out.Accesses = append(out.Accesses, access{kind, params.relation(a.Relation, space, a.Array.Tuple()), accessNotes{
			Line: a.At.Line, May: a.Kind == scop.MayWrite, Inexact: !a.Exact, Doubt: w.Doubt(a.Doubt),
			Reduction: a.Reduction, Variant: formatVariant(a.Variant), SameValue: 1 + slices.Index(st.Accesses, a.SameValue), OnlyCopied: a.OnlyCopied,
			MayCommute: a.MayCommute, InSource: inSource, Placed: placedOf(st, a),
		}})
	}
	return out
}
