package loopgen_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/polyloop/polyloop/affine"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

var seeds = flag.Int("seeds", 300, "the number of random schedules")

type random struct {
	*rand.Rand
	e *presburger.Engine
}

func (r random) pick(choices ...string) string { return choices[r.IntN(len(choices))] }

func (r random) domain(name string) string {
	dims := []string{"i", "j", "k"}[:[]int{0, 1, 1, 2, 2, 2, 2, 3}[r.IntN(8)]]
	outer, cs := []string{"0", "m"}, []string{r.pick("n >= -9", "n >= -9", "n >= 2", "n mod 2 = 1")}
	for _, d := range dims {
		cs = append(cs, fmt.Sprintf("%s <= %s <= %s", r.pick("0", "-2", r.pick(outer...)), d, r.pick("n", "n - 1", "4", r.pick(outer...)+" + 3")))
		outer = append(outer, d)
	}
	for range r.IntN(3) * min(len(dims), 1) {
		a, b, d := r.pick(dims...), r.pick(outer...), 2+r.IntN(3)
		cs = append(cs, r.pick(
			fmt.Sprintf("%s mod %d = 1", a, d),
			fmt.Sprintf("(%s + 2*%s) mod %d = 0", a, b, d),
			fmt.Sprintf("(%s + %s) mod %d <= 1", a, b, d+1),
			fmt.Sprintf("floor(%s/%d) <= %s", a, d, b),
			fmt.Sprintf("%d*%s = %s + n", d, a, b),
			fmt.Sprintf("(%s <= 1 or %s >= 3)", a, b),
			fmt.Sprintf("%s != %s + 1", a, b)))
	}
	return fmt.Sprintf("%s[%s] : %s", name, strings.Join(dims, ", "), strings.Join(cs, " and "))
}

func (r random) expr(s *scop.Statement) expr {
	x, dims := presburger.Const(r.Int64N(3)-1), len(s.Domain.Tuple().Dims)
	for range []int{0, 1, 1, 1, 1, 1, 2, 2}[r.IntN(8)] * min(dims, 1) {
		x = x.Add(presburger.Var(r.IntN(dims)).Scale(presburger.NewInt([]int64{1, 1, 1, 1, -1, -1, 2, 3}[r.IntN(8)])))
	}
	switch r.IntN(14) {
	case 0:
		return x.Add(presburger.Param("n"))
	case 1:
		return x.Mod(presburger.NewInt(3))
	case 2:
		return x.FloorDiv(presburger.NewInt(2))
	}
	return x
}

// halves cuts the space of a statement in two.
func (r random) halves(s *scop.Statement) (a, b presburger.Set) {
	a = presburger.NewSet(s.Domain.Tuple(), presburger.Constraint{Expr: r.expr(s).Plus(-1), Equality: r.IntN(4) == 0})
	return a, r.e.Complement(a)
}

func (r random) band(statements []*scop.Statement) *scop.Tree {
	b := band()
	for range 1 + r.IntN(2) {
		m := scop.Member{Value: map[*scop.Statement]affine.Func{}}
		for _, s := range statements {
			if m.Value[s] = affine.Of(r.expr(s)); r.IntN(10) == 0 {
				first, second := r.halves(s)
				m.Value[s] = affine.Piecewise(affine.Piece{Where: first, Value: r.expr(s)}, affine.Piece{Where: second, Value: r.expr(s)})
			}
		}
		b.Members = append(b.Members, m)
	}
	return b
}

func (r random) sequence(statements []*scop.Statement, depth int) *scop.Tree {
	filters := []*scop.Tree{{Kind: scop.FilterNode}, {Kind: scop.FilterNode}}
	for _, s := range statements {
		if at := r.IntN(3); at < 2 {
			filters[at].Instances = append(filters[at].Instances, s.All())
			continue
		}
		a, b := r.halves(s)
		for i, where := range []presburger.Set{a, b} {
			filters[i].Instances = append(filters[i].Instances, scop.Instances{Statement: s, Where: where})
		}
	}
	for _, f := range filters {
		f.Children = r.tree(statements, depth-1)
	}
	return &scop.Tree{Kind: scop.SequenceNode, Children: filters}
}

func (r random) tree(statements []*scop.Statement, depth int) []*scop.Tree {
	kind := r.IntN(8)
	if depth <= 0 || kind == 0 {
		return nil
	}
	if kind <= 2 {
		return []*scop.Tree{r.sequence(statements, depth)}
	}
	b := r.band(statements)
	if b.Children = r.tree(statements, depth-1); kind >= 6 {
		if b = tiled(b, 2+r.Int64N(3)); len(b.Members) > 1 && r.IntN(3) == 0 {
			b = wavefront(r.e, b)
		}
	}
	return []*scop.Tree{b}
}

func TestRandomSchedulesRunEachInstanceOnceAndInOrder(t *testing.T) {
	calls, cases := 0, 0
	for seed := range *seeds {
		t.Run(strconv.Itoa(seed), func(t *testing.T) {
			run(t, func(e *presburger.Engine) {
				r := random{rand.New(rand.NewPCG(uint64(seed), 1)), e}
				var domains []string
				for i := range 1 + r.IntN(3) {
					domains = append(domains, r.domain("S"+strconv.Itoa(i)))
				}
				t.Log(domains)
				s := model(t, domains...)
				cases++
				calls += check(t, e, s, root(s, r.tree(s.Statements, 2)...), sizes(1, 7), sizes(-3, 4), sizes(2, 1), sizes(0, -1))
			})
		})
	}
	if calls < cases {
		t.Errorf("only %d calls ran", calls)
	}
}
