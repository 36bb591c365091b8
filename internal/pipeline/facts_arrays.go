package pipeline

import (
	"context"
	"slices"
	"strings"

	"github.com/polyloop/polyloop/internal/model/detect"
	"github.com/polyloop/polyloop/internal/program/names"
	"github.com/polyloop/polyloop/internal/program/stated"
	"github.com/polyloop/polyloop/internal/report/words"
	"github.com/polyloop/polyloop/polyhedral/dependence"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// judgeAgain serves a loop that reads the elements that it scatters to. No verdict
// supposes by itself that such an index array has no repeats.
func (f *Function) judgeAgain(ctx context.Context, budget int64, l *detect.Loop, facts []*stated.Fact) {
	if l.Region == nil || l.Sketch != nil || f.Findings[l].Verdict != dependence.Reduction && f.Findings[l].Verdict != dependence.Unknown {
		return
	}
	distinct := slices.DeleteFunc(slices.Clone(l.Region.Scop.Arrays), func(a *scop.Array) bool {
		return !slices.ContainsFunc(facts, func(fact *stated.Fact) bool { return states(fact, scop.Condition{Kind: scop.NoRepeats, Array: a}) })
	})
	if len(distinct) == 0 {
		return
	}
	_ = presburger.Run(ctx, budget, func(e *presburger.Engine) { // the first finding stays true
		if finding := dependence.VerdictWithoutRepeats(e, l.Region.Scop, l.Model, distinct); finding.Verdict.Independent() {
			f.Findings[l] = finding
		}
	})
}

// meetConditions takes from a finding the conditions that the facts state.
func meetConditions(finding *dependence.Finding, facts []*stated.Fact) {
	if !finding.Verdict.Independent() && finding.ParallelWhen == nil {
		return
	}
	met := func(c scop.Condition) bool {
		at := slices.IndexFunc(facts, func(fact *stated.Fact) bool { return states(fact, c) })
		if at >= 0 && !slices.Contains(finding.Stated, facts[at]) {
			finding.Stated = append(finding.Stated, facts[at])
		}
		return at >= 0
	}
	finding.Assumptions = slices.DeleteFunc(slices.Clone(finding.Assumptions), func(a scop.Assumption) bool { return met(a.Condition) })
	finding.Disjoint = slices.DeleteFunc(slices.Clone(finding.Disjoint), func(pair [2]*scop.Array) bool {
		return met(scop.Condition{Kind: scop.NoOverlap, Pairs: [][2]*scop.Array{pair}})
	})
}

// honourRestrict takes from the finding for l the pairs of arrays that restrict keeps apart.
func honourRestrict(finding *dependence.Finding, l *detect.Loop) {
	if len(finding.Disjoint) == 0 || l.Sketch != nil {
		return
	}
	at := slices.IndexFunc(l.Region.Scop.Statements, func(s *scop.Statement) bool { return s.In(l.Model) && len(l.Region.Code[s].Instrs) > 0 })
	if at < 0 {
		return
	}
	code := l.Region.Code[l.Region.Scop.Statements[at]].Instrs
	finding.Disjoint = slices.DeleteFunc(slices.Clone(finding.Disjoint), func(pair [2]*scop.Array) bool {
		p, q := l.Region.Memory[pair[0]].Base, l.Region.Memory[pair[1]].Base
		return p != nil && q != nil && pair[0].RowDims+pair[1].RowDims == 0 && stated.Restricted(p.Value, q.Value, code[len(code)-1])
	})
}

// states reports whether a fact implies c.
func states(fact *stated.Fact, c scop.Condition) bool {
	switch {
	case c.Kind == scop.NoOverlap && (fact.Kind == stated.NoOverlap || fact.Kind == stated.ApartFrom):
		return !slices.ContainsFunc(c.Pairs, func(pair [2]*scop.Array) bool { return !keepsApart(fact, pair) })
	case c.Kind == scop.DistinctRows && fact.Kind == stated.DistinctRows:
		return mentions(fact, words.Table(c.Array))
	case c.Kind == scop.NoRepeats && fact.Kind == stated.NoRepeats, c.Kind == scop.NoDecrease && fact.Kind == stated.NoDecrease,
		c.Kind == scop.Contiguous && fact.Kind == stated.Contiguous:
		return mentions(fact, words.Array(c.Array))
	case c.Kind == scop.ReadsNoWrites && fact.Kind == stated.ReadsNoWrites:
		return mentions(fact, c.Subject.Text)
	}
	return false
}

func mentions(fact *stated.Fact, spellings ...string) bool {
	return slices.ContainsFunc(fact.Names, func(own string) bool { return means(fact, own, spellings) })
}

func means(fact *stated.Fact, own string, spellings []string) bool {
	return slices.ContainsFunc(spellings, func(name string) bool { return fact.Means(own, name) })
}

// keepsApart reports whether the two arrays have different names in a fact about overlap.
func keepsApart(fact *stated.Fact, pair [2]*scop.Array) bool {
	first, second := spellings(pair[0]), spellings(pair[1])
	for i, x := range fact.Names {
		for j, y := range fact.Names {
			if !fact.Means(x, y) && (fact.Kind == stated.NoOverlap || i == 0 || j == 0) && means(fact, x, first) && means(fact, y, second) {
				return true
			}
		}
	}
	return false
}

// spellings returns the names that cover all of an array: its own, that of its
// rows, that of a container for its header, and p for the members p[].x.
func spellings(a *scop.Array) []string {
	all := []string{words.Array(a), words.Array(a) + strings.Repeat("[]", a.RowDims)}
	if a.Path.Known() && a.Path.Header {
		all = append(all, a.Path.Whole().String())
	}
	if a.Path.Root.Kind == names.Name && a.RowDims == 0 {
		all = append(all, a.Path.Root.Text)
	}
	return all
}

// checkNames notes the names of a fact that none of its loops has. It says
// nothing if one of them has no model, and so may use any array.
func (t *trust) checkNames(fact *stated.Fact, f *Function, loops []*detect.Loop) {
	if len(loops) == 0 || slices.ContainsFunc(loops, func(l *detect.Loop) bool { return l.Region == nil && l.Sketch == nil }) {
		return
	}
	var accepted, known []string
	fault := stated.NoSuchArray
	if fact.Kind == stated.ReadsNoWrites {
		fault, known = stated.NoSuchFunction, t.pure.called[f.IR.Module]
		accepted = known
	} else {
		for _, a := range arraysOf(loops) {
			if accepted = append(accepted, spellings(a)...); a.RowDims > 0 {
				accepted = append(accepted, words.Table(a))
			}
			if !a.Path.Header && !a.Path.Root.Unnamed() && a.Storage == scop.Memory {
				known = append(known, words.Array(a))
			}
		}
		slices.Sort(known)
	}
	for _, name := range fact.Names {
		said := slices.ContainsFunc(t.misfits, func(m stated.Misfit) bool { return m.Fact == fact && m.Name == name })
		if !said && !means(fact, name, accepted) {
			t.misfits = append(t.misfits, stated.Misfit{Fact: fact, Fault: fault, Name: name, Known: slices.Compact(known)})
		}
	}
}

// arraysOf returns the memory that some loops use, each of which has a model.
func arraysOf(loops []*detect.Loop) (arrays []*scop.Array) {
	for _, l := range loops {
		model, loop := l.Judged()
		used := map[*scop.Array]bool{}
		for _, s := range model.Statements {
			for _, a := range s.Accesses {
				used[a.Array] = used[a.Array] || s.In(loop)
			}
		}
		for _, a := range model.Arrays {
			if !a.Scalar() && (used[a] || a.ReadAsInvariant) {
				arrays = append(arrays, a)
			}
		}
	}
	return arrays
}
