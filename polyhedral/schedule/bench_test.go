package schedule_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/polyloop/polyloop/internal/corpus"
	"github.com/polyloop/polyloop/polyhedral/loopgen"
	"github.com/polyloop/polyloop/polyhedral/schedule"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// chain returns IR for T[p+1] = T[p]·B[p] with p = 0, ..., n-1, as dot products.
func chain(n int) []byte {
	var arguments, body strings.Builder
	for p := range n {
		fmt.Fprintf(&arguments, ", ptr noalias %%B%d, ptr noalias %%T%d", p, p+1)
		open := func(i, outer string) string {
			return strings.NewReplacer("$i", i, "$outer", outer).Replace(`br label %$i$p.head
$i$p.head:
  %$i.$p = phi i64 [ 0, %$outer ], [ %$i$p.next, %$i$p.latch ]
  %$i$p.more = icmp slt i64 %$i.$p, %n
  br i1 %$i$p.more, label %$i$p.body, label %$i$p.exit
$i$p.body:
`)
		}
		end := func(i string) string {
			return strings.ReplaceAll("br label %$i$p.latch\n$i$p.latch:\n%$i$p.next = add nsw i64 %$i.$p, 1\nbr label %$i$p.head\n$i$p.exit:\n", "$i", i)
		}
		element := func(name, array, row, column string) string {
			return fmt.Sprintf("%%%s$p.row = mul nsw i64 %%%s.$p, %%n\n%%%[1]s$p.at = add nsw i64 %%%[1]s$p.row, %%%[3]s.$p\n"+
				"%%%[1]s$p = getelementptr inbounds double, ptr %%%[4]s, i64 %%%[1]s$p.at\n", name, row, column, array)
		}
		text := "br label %start$p\nstart$p:\n" + open("i", "start$p") + open("j", "i$p.body") +
			element("c", fmt.Sprint("T", p+1), "i", "j") + "store double 0.0, ptr %c$p\n" + open("k", "j$p.body") +
			element("a", "T$p", "i", "k") + element("b", "B$p", "k", "j") + `%x$p = load double, ptr %a$p
%y$p = load double, ptr %b$p
%old$p = load double, ptr %c$p
%term$p = fmul double %x$p, %y$p
%new$p = fadd double %old$p, %term$p
store double %new$p, ptr %c$p
` + end("k") + end("j") + end("i")
		body.WriteString(strings.ReplaceAll(text, "$p", fmt.Sprint(p)))
	}
	return fmt.Appendf(nil, "define void @chain(i64 %%n, ptr noalias %%T0%s) {\n%sret void\n}", &arguments, &body)
}

func TestAChainOfProducts(t *testing.T) {
	s := models(t, chain(16))[0]
	run(t, func(e *presburger.Engine) {
		tree := schedule.Compute(e, s, schedule.Options{TileSize: 1}).Tree
		products := 0
		for _, st := range s.Statements {
			if strings.Join(bands(tree, st), " ") == "(i, k, j)" {
				products++
			}
		}
		if products != 16 {
			t.Errorf("%d of 16 products have the band (i, k, j)", products)
		}
	})
}

// BenchmarkSchedule times the dependences, the schedule, its check and its loops.
func BenchmarkSchedule(b *testing.B) {
	measure := func(name string, all []*scop.Scop) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				for _, s := range all {
					run(b, func(e *presburger.Engine) {
						if _, err := loopgen.Generate(e, s, schedule.Compute(e, s, schedule.Options{}).Tree); err != nil {
							b.Fatal(err)
						}
					})
				}
			}
		})
	}
	for _, k := range corpus.Kernels() {
		measure(k.Group+"/"+k.Name, models(b, k.IR(corpus.O0)))
	}
	measure("chain-of-16", models(b, chain(16)))
}
