package scop_test

import (
	"strings"
	"testing"

	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

func TestNewRefusesPartsThatDoNotFit(t *testing.T) {
	i, j, array := &scop.Loop{Counter: "i"}, &scop.Loop{Counter: "j"}, &scop.Array{Name: "a"}
	statement := func(name, relation string, loops ...*scop.Loop) *scop.Statement {
		m, err := presburger.ParseMap(relation)
		if err != nil {
			t.Fatal(err)
		}
		return &scop.Statement{Name: name, Domain: presburger.NewSet(m.In()), Loops: loops, Accesses: []*scop.Access{{Kind: scop.Write, Array: array, Relation: m}}}
	}
	first, second := statement("S", "[n] -> { S[i] -> a[i + n] }", i), statement("T", "{ T[j] -> a[j] }", j)
	twin := statement("T", "{ T[j] -> a[j] }", j)
	twin.Accesses[0].Array = &scop.Array{Name: "a"}
	subscripted := func(x presburger.Expr) *scop.Statement {
		st := statement("S", "{ S[i] -> a[0] }", i)
		st.Accesses[0].Subscripts = []presburger.Expr{x}
		return st
	}
	wide := statement("S", "{ S[i] -> a[k] : i <= k <= i + 1 }", i)
	wide.Accesses[0].Exact, first.Accesses[0].Exact = true, true
	for want, statements := range map[string][]*scop.Statement{
		"statement 1 is nil":           {first, nil},
		"its Subscripts differ":        {subscripted(presburger.Var(0))},
		"its Subscripts do not fit":    {subscripted(presburger.Var(3))},
		"an instance several elements": {wide},
		"an earlier statement":         {first, first},
		`its domain is named "S"`:      {statement("T", "{ S[i] -> a[i] }", i)},
		"it lies in 2 loops":           {statement("S", "{ S[i] -> a[i] }", i, j)},
		"which has 1 subscripts":       {statement("S", "{ S[i] -> a[i, i] }", i)},
		"has ended before it":          {first, second, statement("U", "{ U[i] -> a[i] }", i)},
		"lies in other loops":          {first, statement("U", "{ U[j, i] -> a[i] }", j, i)},
		"two arrays are named a":       {first, twin},
		"no identifier in isl's no":    {statement("and", "{ S[i] -> a[i] }", i)},
	} {
		if _, err := scop.New("nest", statements...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	s, err := scop.New("nest", first, second)
	if err != nil || len(s.Loops) != 2 || len(s.Arrays) != 1 || len(s.Parameters) != 1 || s.Schedule.Children[0].Kind != scop.SequenceNode {
		t.Errorf("got %+v, %v", s, err)
	}
}
