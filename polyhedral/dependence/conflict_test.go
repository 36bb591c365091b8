package dependence_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/polyloop/polyloop/polyhedral/dependence"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

func relation(t *testing.T, text string) *presburger.UnionMap {
	t.Helper()
	pairs, err := presburger.ParseUnionMap(text)
	if err != nil {
		t.Fatal(err)
	}
	return &pairs
}

func (n *nest) judge(e *presburger.Engine, together dependence.Concurrency, classes dependence.Classes) *dependence.Finding {
	f, err := dependence.Judge(e, &n.Scop, together, classes)
	if err != nil {
		n.t.Fatal(err)
	}
	return f
}

func outcome(f *dependence.Finding) string {
	if w := f.Witness; w != nil {
		return fmt.Sprintf("%s %s%v %s%v", w.Kind, w.Source.Statement.Name, w.Source.Counters, w.Target.Statement.Name, w.Target.Counters)
	}
	return string(f.Verdict)
}

func TestPairsLessThanASafelenApart(t *testing.T) {
	n := newNest(t)
	l := n.loop(nil, false)
	n.statement(l, "0 <= i < n", "r a[i]", "w a[i + 4]")
	for safelen, want := range map[int]string{2: "parallel", 4: "parallel", 5: "flow S0[0] S0[4]"} {
		pairs := relation(t, fmt.Sprintf("{ S0[i] -> S0[j] : 0 <= j - i < %d }", safelen))
		for _, together := range []dependence.Concurrency{{Pairs: pairs}, {Loop: l, Pairs: pairs}} {
			run(t, func(e *presburger.Engine) {
				if got := outcome(n.judge(e, together, dependence.Classes{})); got != want {
					t.Errorf("safelen %d: got %q; want %q", safelen, got, want)
				}
			})
		}
	}
}

func TestPairsMustFitTheModel(t *testing.T) {
	n := newNest(t)
	n.statement(n.loop(nil, false), "0 <= i < n", "w a[0]")
	for _, together := range []dependence.Concurrency{
		{Loop: &scop.Loop{}},
		{Pairs: relation(t, "{ S0[i] -> S1[j] }")},
		{Pairs: relation(t, "{ S0[i, j] -> S0[k] }")},
		{Pairs: relation(t, "[m] -> { S0[i] -> S0[j] : j < i + m }")},
	} {
		run(t, func(e *presburger.Engine) {
			if f, err := dependence.Judge(e, &n.Scop, together, dependence.Classes{}); err == nil {
				t.Errorf("%+v: got %q; want an error", together, outcome(f))
			}
		})
	}
}

// Two loops run side by side, as after "nowait", and both add to s.
func TestClassesDecideARace(t *testing.T) {
	n := newNest(t)
	n.statement(n.loop(nil, false), "0 <= i < n", "w a[i]", "r+ s[]", "w+ s[]")
	n.statement(n.loop(nil, false), "0 <= i < n", "r a[i + n]", "r+ s[]", "w+ s[]")
	together := dependence.Concurrency{Pairs: relation(t, "{ S0[i] -> S1[j] }")}
	for sharing, want := range map[dependence.Sharing]string{
		dependence.Shared: "flow S0[0] S1[0]", dependence.Reduced: "reduction", dependence.Private: "parallel", dependence.Undecided: "reduction",
	} {
		run(t, func(e *presburger.Engine) {
			classes := dependence.Classes{Variables: []dependence.Class{{Array: n.Arrays[1], Sharing: sharing}}}
			if got := outcome(n.judge(e, together, classes)); got != want {
				t.Errorf("sharing %d: got %q; want %q", sharing, got, want)
			}
		})
	}
}

func TestSharingClasses(t *testing.T) {
	for _, c := range []struct {
		name     string
		accesses []string // to one variable
		life     scop.Life
		escapes  bool
		want     dependence.Sharing
	}{
		{name: "own element", accesses: []string{"r+ x[i]", "w+ x[i]"}, want: dependence.Shared},
		{name: "temporary", accesses: []string{"w x[]", "r x[]"}, want: dependence.Private},
		{name: "last value", accesses: []string{"w x[]", "r x[]"}, escapes: true, want: dependence.LastPrivate},
		{name: "sum", accesses: []string{"r+ x[0]", "w+ x[0]"}, want: dependence.Reduced},
		{name: "sum beside own elements", accesses: []string{"r+ x[0]", "w+ x[0]", "w x[i + 1]"}, want: dependence.Reduced},
		{name: "observed sum", accesses: []string{"r+ x[0]", "w+ x[0]", "r x[0]"}, want: dependence.PartlyReduced},
		{name: "work array", accesses: []string{"w x[0]", "r x[0]"}, life: scop.DeadAfter, want: dependence.Private},
		{name: "work array that is read later", accesses: []string{"w x[0]", "r x[0]"}, life: scop.UsedAfter, want: dependence.LastPrivate},
		{name: "work array from outside", accesses: []string{"w x[0]", "r x[0]"}, want: dependence.LastPrivate},
		{name: "local array without conflicts", accesses: []string{"w x[i]", "r x[i]"}, life: scop.DeadAfter, want: dependence.Shared},
		{name: "exposed read", accesses: []string{"r x[0]", "w x[0]"}, life: scop.DeadAfter, want: dependence.Shared},
	} {
		t.Run(c.name, func(t *testing.T) {
			n := newNest(t)
			l := n.loop(nil, false)
			n.statement(l, "0 <= i < n", c.accesses...)
			x := n.Arrays[0]
			x.Escapes, l.Lives = c.escapes, map[*scop.Array]scop.Life{x: c.life}
			run(t, func(e *presburger.Engine) {
				f := dependence.Verdicts(e, &n.Scop)[l]
				if got := f.Classes.Variables; len(got) != 1 || got[0].Sharing != c.want {
					t.Errorf("got %+v; want sharing %d", got, c.want)
				}
				if again := n.judge(e, dependence.Concurrency{Loop: l}, f.Classes); outcome(again) != outcome(f) {
					t.Errorf("with its own classes the loop is %q, not %q", outcome(again), outcome(f))
				}
			})
		})
	}
}

// A touch is one access of one instance.
type touch struct {
	statement *scop.Statement
	counters  []presburger.Int
	element   string
	writes    bool
}

func touches(e *presburger.Engine, s *scop.Scop, params map[string]presburger.Int) []touch {
	var all []touch
	for _, st := range s.Statements {
		for _, a := range st.Accesses {
			_ = e.Points(e.FixParams(e.IntersectDomain(a.Relation, st.Domain).AsSet(), params), func(p presburger.Point) bool {
				at := slices.Clone(p.Coordinates[:len(st.Loops)])
				all = append(all, touch{st, at, fmt.Sprint(a.Array.Name, p.Coordinates[len(at):]), a.Writes()})
				return true
			})
		}
	}
	return all
}

func TestRacesAgreeWithEnumeration(t *testing.T) {
	r, verdicts := rand.New(rand.NewPCG(5, 6)), map[dependence.Verdict]int{}
	for round := range 150 {
		n := randomNest(t, r)
		a, b, gap := n.Statements[r.IntN(len(n.Statements))], n.Statements[r.IntN(len(n.Statements))], r.Int64N(4)
		from, to := []string{"i", "i, j"}[len(a.Loops)-1], []string{"k", "k, l"}[len(b.Loops)-1]
		pairs := relation(t, fmt.Sprintf("{ %s[%s] -> %s[%s] : k = i + %d }", a.Name, from, b.Name, to, gap))
		params := map[string]presburger.Int{"n": presburger.NewInt(1 + r.Int64N(5))}
		n.Context = n.Context.Where(presburger.EQ(presburger.Param("n"), presburger.ConstInt(params["n"])))
		run(t, func(e *presburger.Engine) {
			all, races := touches(e, &n.Scop, params), map[string]bool{}
			for _, x := range all {
				for _, y := range all {
					same := a == b && fmt.Sprint(x.counters) == fmt.Sprint(y.counters)
					if x.statement == a && y.statement == b && !same && y.counters[0].Sub(x.counters[0]).Cmp(presburger.NewInt(gap)) == 0 &&
						x.element == y.element && (x.writes || y.writes) {
						races[fmt.Sprint(x.counters, y.counters, x.element)] = true
					}
				}
			}
			f := n.judge(e, dependence.Concurrency{Pairs: pairs}, dependence.Classes{})
			verdicts[f.Verdict]++
			if w := f.Witness; w != nil && !races[fmt.Sprint(w.Source.Counters, w.Target.Counters, fmt.Sprint(w.Array.Name, w.Element))] ||
				w == nil && (f.Verdict != dependence.Parallel || len(races) > 0) {
				t.Fatalf("round %d: got %q; the races are %v", round, outcome(f), races)
			}
		})
	}
	if verdicts[dependence.Parallel] < 20 || verdicts[dependence.Sequential] < 20 {
		t.Errorf("the cases are one-sided: %v", verdicts)
	}
}

// Assumed may keep only some of the values at which the assumptions hold. A verdict
// states the assumptions, so a conflict at one of the other values still counts.
func TestConflictOutsideAssumedValues(t *testing.T) {
	for holds, independent := range map[string]bool{"n <= 4": true, "n <= 4 or n >= 100": false} {
		n := newNest(t)
		l, other := n.loop(nil, false), n.loop(nil, false)
		n.statement(l, "0 <= i < n", "r a[i]", "w a[i + 4]")
		n.statement(other, "0 <= i < n", "w b[i]")
		set, err := presburger.ParseSet("[n] -> { : " + holds + " }")
		if err != nil {
			t.Fatal(err)
		}
		n.Assumptions = []scop.Assumption{{Condition: scop.Condition{Kind: scop.ParametersIn, Set: set}, Holds: set, Loop: other}}
		n.Assumed = presburger.NewSet(presburger.Tuple{}, presburger.LE(presburger.Param("n"), presburger.Const(4)))
		run(t, func(e *presburger.Engine) {
			if f := dependence.Verdicts(e, &n.Scop)[l]; f.Verdict.Independent() != independent {
				t.Errorf("assuming %s, the loop is %s", holds, f.Verdict)
			}
		})
	}
}

func TestConditionsThatContradictEachOther(t *testing.T) {
	for most, want := range map[int64]dependence.Verdict{9: dependence.Unknown, 10: dependence.Parallel} {
		n := newNest(t)
		l := n.loop(nil, false)
		n.statement(l, "0 <= i < n", "w a[i]")
		size := presburger.Param("n")
		for _, c := range []presburger.Constraint{presburger.GE(size, presburger.Const(10)), presburger.LE(size, presburger.Const(most))} {
			condition := scop.Condition{Kind: scop.ParametersIn, Set: presburger.NewSet(presburger.Tuple{}, c)}
			n.Assumptions = append(n.Assumptions, scop.Assumption{Condition: condition, Holds: condition.Set, Loop: l})
		}
		run(t, func(e *presburger.Engine) {
			if got := dependence.Verdicts(e, &n.Scop)[l].Verdict; got != want {
				t.Errorf("with 10 <= n <= %d, the loop is %s; want %s", most, got, want)
			}
		})
	}
}
