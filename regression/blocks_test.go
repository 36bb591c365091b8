package regression

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/polyloop/polyloop/internal/pipeline"
	"github.com/polyloop/polyloop/internal/verify"
)

// A floatNest is a perfect nest over matrices of floats, with counters i, j and k below n, m and p.
type floatNest struct {
	nest
}

// at returns the address of an element, whose subscripts are sums such as "i+k" or "8192*j".
func (n *floatNest) at(array, row, column string) string {
	sum := func(terms string) string {
		total := "0"
		for term := range strings.SplitSeq(terms, "+") {
			factor, counter, scaled := strings.Cut(term, "*")
			if !scaled {
				factor, counter = "1", term
			}
			total = n.value("add nsw i32 %s, %s", total, n.value("mul nsw i32 %s, %s", n.term(counter), factor))
		}
		return total
	}
	return n.value("getelementptr inbounds [4096 x float], ptr %s, i32 %s, i32 %s", array, sum(row), sum(column))
}

// term returns the value of a counter or of a size.
func (n *floatNest) term(name string) string {
	if strings.Contains("ijk", name) {
		return n.load("%" + name)
	}
	return "%" + name
}

func (n *floatNest) get(array, row, column string) string {
	return n.value("load float, ptr %s", n.at(array, row, column))
}

// add adds the product of x and y to an element of c.
func (n *floatNest) add(row, column, x, y string) {
	total := n.value("call float @llvm.fmuladd.f32(float %s, float %s, float %s)", x, y, n.get("%c", row, column))
	n.line("  store float %s, ptr %s", total, n.at("%c", row, column))
}

func (n *floatNest) loops(counters string, body func(*floatNest)) {
	if counters == "" {
		body(n)
		return
	}
	counter, head, inside, exit := "%"+counters[:1], n.label(), n.label(), n.label()
	n.store("0", counter)
	n.line("  br label %%%s\n%s:", head, head)
	more := n.value("icmp slt i32 %s, %s", n.load(counter), map[byte]string{'i': "%n", 'j': "%m", 'k': "%p"}[counters[0]])
	n.line("  br i1 %s, label %%%s, label %%%s\n%s:", more, inside, exit, inside)
	n.loops(counters[1:], body)
	n.store(n.value("add nsw i32 %s, 1", n.load(counter)), counter)
	n.line("  br label %%%s\n%s:", head, exit)
}

func floatFunction(features, counters string, body func(*floatNest)) []byte {
	n := &floatNest{}
	n.line(`target triple = "x86_64-unknown-linux-gnu"`)
	n.line("declare float @llvm.fmuladd.f32(float, float, float) nounwind willreturn memory(none)")
	n.line(`define void @nest(i32 %%n, i32 %%m, i32 %%p, float %%alpha, ptr noalias %%a, ptr noalias %%b, ptr noalias %%c) "target-cpu"="x86-64" "target-features"=%q {`, features)
	n.line("  %%i = alloca i32\n  %%j = alloca i32\n  %%k = alloca i32")
	n.loops(counters, body)
	n.line("  ret void\n}")
	return []byte(n.String())
}

// Each nest runs at seeded sizes that fill its block and leave edges. Its code for the widest vectors must match want.
func TestBlocksOfVectorsLeaveTheSameMemory(t *testing.T) {
	for _, c := range []struct {
		name, counters, want string
		body                 func(*floatNest)
	}{
		{"scaled product", "ikj", `\[6 x float\]`, func(n *floatNest) {
			n.add("i", "j", n.value("fmul float %%alpha, %s", n.get("%a", "i", "k")), n.get("%b", "k", "j"))
		}},
		{"product with a transpose", "ijk", `llvm.masked.gather`, func(n *floatNest) { n.add("i", "j", n.get("%a", "i", "k"), n.get("%b", "j", "k")) }},
		{"product into reversed rows", "ijk", `<i32 63, i32 62`, func(n *floatNest) { n.add("i", "-1*j+m", n.get("%a", "i", "k"), n.get("%b", "k", "j")) }},
		{"window down the columns", "ijk", `fmuladd.v64f32`, func(n *floatNest) { n.add("i", "j", "%alpha", n.get("%b", "i+k", "j")) }},
		{"dot products with rows", "ij", `<i32 0, i32 2, i32 4`, func(n *floatNest) { n.add("0*i", "i", n.get("%a", "i", "j"), n.get("%b", "0*i", "j")) }},
		{"transposition of a large array", "kij", `!nontemporal`, func(n *floatNest) {
			n.line("  store float %s, ptr %s", n.get("%a", "i", "j"), n.at("%c", "65536*k+j", "i"))
		}},
	} {
		for seed, features := range []string{"+sse2", "+sse2,+avx,+avx2,+fma", "+sse2,+avx,+avx2,+fma,+avx512vl"} {
			t.Run(fmt.Sprint(c.name, features), func(t *testing.T) {
				t.Parallel()
				text, random := floatFunction(features, c.counters, c.body), rand.New(rand.NewPCG(uint64(seed), 1))
				sizes := map[string]int64{"n": 7 + random.Int64N(3), "m": 65 + random.Int64N(20), "p": 7 + random.Int64N(3)}
				if strings.HasSuffix(c.counters, "ij") { // the lanes run along i
					sizes["n"] += 32
				}
				if compareRewrites(t, text, verify.Options{Runs: []map[string]int64{sizes}}, 0) == 0 {
					t.Fatal("no rewrite was compared")
				}
				if result, _ := optimized(t, text, pipeline.OptimizeOptions{Always: true}); strings.Contains(features, "512") && !regexp.MustCompile(c.want).Match(result) {
					t.Errorf("the new code does not match %s", c.want)
				}
			})
		}
	}
}
