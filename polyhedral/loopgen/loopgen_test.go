package loopgen_test

import (
	"errors"
	"flag"
	"os"
	"path/filepath"
	"testing"

	"github.com/polyloop/polyloop/affine"
	"github.com/polyloop/polyloop/polyhedral/loopgen"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

var update = flag.Bool("update", false, "rewrite the files in testdata")

type nest struct {
	name string
	*scop.Scop
	tree *scop.Tree
}

func nests(t testing.TB, e *presburger.Engine) []nest {
	var list []nest
	var s *scop.Scop
	add := func(name string, tree ...*scop.Tree) { list = append(list, nest{name, s, root(s, tree...)}) }
	x, y, z, w, two := presburger.Var(0), presburger.Var(1), presburger.Var(2), presburger.Var(3), presburger.NewInt(2)
	skewed := func(v expr) scop.Member { return member(s, v.Add(x.Scale(two)), v.Add(x.Scale(two)).Plus(1)) }

	s = model(t, "S0[i, j] : 0 <= j <= i < n")
	add("unscheduled")
	add("interchange", band(member(s, y), member(s, x)))
	add("skew", band(member(s, x.Add(y)), member(s, y.Neg())))
	s = model(t, "S0[i, j] : 0 <= i < n and i mod 2 = 0 and 0 <= j < n and (i + j) mod 3 = 0 and m > 4")
	add("strides")
	s = model(t, "S0[i, j] : 0 <= i < n and i mod 3 != 0 and 0 <= j < m")
	add("remainder")
	s = model(t, "S0[i] : 0 <= i < n", "S1[i] : 0 <= i < m")
	add("fusion", band(member(s, x)))
	s = model(t, "S0[i, j] : 0 <= i < n and 0 <= j < 4", "S1[i, j] : 0 <= i < m and 0 <= j < 4")
	add("outer_fusion", band(member(s, x)))
	s = model(t, "S0[i] : 0 <= i < n")
	first := presburger.NewSet(s.Statements[0].Domain.Tuple(), presburger.LT(x, presburger.Param("m")))
	add("pieces", band(scop.Member{Value: map[*scop.Statement]affine.Func{s.Statements[0]: affine.Piecewise(
		affine.Piece{Where: first, Value: x.Add(presburger.Param("n"))}, affine.Piece{Where: e.Complement(first), Value: x})}}))
	s = model(t, "S0[c1, j] : 0 <= c1 < n and 0 <= j < c1", "S1[i, i2] : 0 <= i < n and i2 = i")
	s.Parameters = append(s.Parameters, scop.Parameter{Name: "j"})
	add("names")

	s = model(t, "S0[i, j] : 0 <= i < n and 0 <= j < n", "S1[i, j, k] : 0 <= i < n and 0 <= j < n and 0 <= k < m")
	product := band(member(s, x), member(s, expr{}, z), member(s, y))
	product.Members[0].Coincident = true
	add("product", tiled(product, 32))
	s = model(t, "S0[t, i] : 0 <= t < m and 1 <= i < n - 1", "S1[t, i] : 0 <= t < m and 1 <= i < n - 1")
	add("wavefront", wavefront(e, tiled(band(member(s, x), skewed(y)), 32)))
	const volume = "[t, i, j, k] : 0 <= t < m and 0 < i < n - 1 and 0 < j < n - 1 and 0 < k < n - 1"
	s = model(t, "S0"+volume, "S1"+volume)
	add("volume", tiled(band(member(s, x), skewed(y), skewed(z), skewed(w)), 4))
	return list
}

func TestTypicalNests(t *testing.T) {
	run(t, func(e *presburger.Engine) {
		for _, n := range nests(t, e) {
			check(t, e, n.Scop, n.tree, sizes(5, 16), sizes(3, 2), sizes(0, 3))
			nodes, err := loopgen.Generate(e, n.Scop, n.tree)
			if err != nil {
				t.Fatal(err)
			}
			got, path := loopgen.Text(nodes), filepath.Join("testdata", n.name+".txt")
			if *update {
				if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
					t.Fatal(err)
				}
			}
			if want, err := os.ReadFile(path); err != nil || got != string(want) {
				t.Errorf("%s (%v):\n%swant\n%s", n.name, err, got, want)
			}
		}
	})
}

func TestUnboundedLoop(t *testing.T) {
	s := model(t, "S0[i, j] : 0 <= i < n and j >= i")
	run(t, func(e *presburger.Engine) {
		if _, err := loopgen.Generate(e, s, root(s)); !errors.Is(err, presburger.ErrUnbounded) {
			t.Errorf("got %v", err)
		}
	})
}

func TestBudgetEndsGeneration(t *testing.T) {
	run(t, func(e *presburger.Engine) {
		list := nests(t, e)
		n := list[len(list)-1]
		if err := e.Try(10_000, func() { _, _ = loopgen.Generate(e, n.Scop, n.tree) }); !errors.Is(err, presburger.ErrBudget) {
			t.Errorf("got %v", err)
		}
	})
}

func TestLabelStaysInItsComment(t *testing.T) {
	if got, want := loopgen.Text([]loopgen.Node{&loopgen.Mark{Label: "a\nb\x1b"}}), `// a\nb\x1b`+"\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func BenchmarkGenerate(b *testing.B) {
	run(b, func(e *presburger.Engine) {
		for _, n := range nests(b, e) {
			b.Run(n.name, func(b *testing.B) {
				run(b, func(e *presburger.Engine) {
					for b.Loop() {
						if _, err := loopgen.Generate(e, n.Scop, n.tree); err != nil {
							b.Fatal(err)
						}
					}
				})
			})
		}
	})
}
