package report

import (
	"encoding/json"
	"strings"

	"github.com/polyloop/polyloop/polyhedral/dependence"
	"github.com/polyloop/polyloop/presburger"
)

func (l *loop) describeFinding(f *dependence.Finding) {
	l.Verdict, l.Reason = string(f.Verdict), f.Reason
	if f.ParallelWhen != nil {
		l.ParallelWhen = f.ParallelWhen.String()
	}
	if w := f.Witness; w != nil {
		l.Witness = &witness{
			Kind: w.Kind, Element: point(w.Array.Name, w.Element), Parameters: map[string]json.Number{},
			Source: point(w.Source.Statement.Name, w.Source.Counters), Target: point(w.Target.Statement.Name, w.Target.Counters),
		}
		for name, value := range w.Parameters {
			l.Witness.Parameters[name] = json.Number(value.String())
		}
	}
}

func point(name string, coordinates []presburger.Int) string {
	return name + "[" + strings.Join(each(coordinates, presburger.Int.String), ", ") + "]"
}

func describeDependences(g *dependence.Graph) *dependences {
	if g == nil {
		return nil
	}
	union := func(keep func(dependence.Edge) bool) string {
		var relations []presburger.Map
		for _, edge := range g.Edges {
			if keep(edge) {
				relations = append(relations, edge.Relation)
			}
		}
		return presburger.NewUnionMap(relations...).String()
	}
	memory := func(kind dependence.Kind) string {
		return union(func(edge dependence.Edge) bool { return edge.Kind == kind && !edge.Array.Scalar })
	}
	return &dependences{
		g.Exact, memory(dependence.Flow), memory(dependence.Anti), memory(dependence.Output),
		union(func(edge dependence.Edge) bool { return edge.Array.Scalar }),
	}
}
