package regression

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/polyloop/polyloop/internal/verify"
)

// cell returns an element of a matrix, at counters that may be shifted or mirrored.
func (n *nest) cell(arrays ...string) string {
	subscript := func(counter string) string {
		switch x := n.load(counter); n.IntN(8) {
		case 0:
			return n.value("add nsw i32 %s, 1", x)
		case 1:
			return n.value("sub nsw i32 %%n, %s", x)
		default:
			return x
		}
	}
	order := n.Perm(len(n.counters))
	if last := len(order) - 1; n.IntN(4) > 0 && order[0] != last {
		order[1] = last
	}
	return n.value("getelementptr inbounds [64 x i32], ptr %s, i32 %s, i32 %s", pick(n, arrays...), subscript(n.counters[order[0]]), subscript(n.counters[order[1]]))
}

// upTo writes a loop from 0 to n, or to an outer counter.
func (n *nest) upTo(body func()) {
	counter, head, inside, exit, end := fmt.Sprint("%i", len(n.counters)), n.label(), n.label(), n.label(), "%n"
	if len(n.counters) > 0 && n.IntN(5) == 0 {
		end = n.load(pick(n, n.counters...))
	}
	n.store("0", counter)
	n.line("  br label %%%s\n%s:", head, head)
	n.line("  br i1 %s, label %%%s, label %%%s\n%s:", n.value("icmp slt i32 %s, %s", n.load(counter), end), inside, exit, inside)
	n.counters = append(n.counters, counter)
	body()
	n.counters = n.counters[:len(n.counters)-1]
	n.store(n.value("add nsw i32 %s, 1", n.load(counter)), counter)
	n.line("  br label %%%s\n%s:", head, exit)
}

// randomProduct sums products into a scalar, and then uses that once or several
// times. Such nests get homes for scalars, blocks of registers and panels.
func randomProduct(seed int) string {
	n := &nest{Rand: rand.New(rand.NewPCG(uint64(seed), 9))}
	n.line("define void @nest(i32 %%n, ptr noalias %%a, ptr noalias %%b, ptr noalias %%c, ptr noalias %%d) {")
	for _, slot := range []string{"%i0", "%i1", "%i2", "%s"} {
		n.line("  %s = alloca i32", slot)
	}
	n.upTo(func() {
		n.upTo(func() {
			start := "1"
			if n.IntN(3) == 0 {
				start = n.load(n.cell("%c", "%d"))
			}
			n.store(start, "%s")
			n.upTo(func() {
				product := n.value("mul i32 %s, %s", n.load(n.cell("%a")), n.load(n.cell("%b", "%b", "%a", "%c")))
				n.store(n.value("add i32 %s, %s", n.load("%s"), product), "%s")
			})
			for range 1 + n.IntN(3) {
				value := n.load("%s")
				if choice := n.IntN(3); choice > 0 {
					value = n.value("xor i32 %s, %s", value, []string{"", "5", n.load(n.cell("%c", "%d"))}[choice])
				}
				n.store(value, n.cell("%c", "%d"))
			}
		})
	})
	n.line("  ret void\n}")
	return n.String()
}

func TestRewrittenRandomProductsLeaveTheSameMemory(t *testing.T) {
	for seed := range *nests / 5 {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			text := randomProduct(seed)
			if compareRewrites(t, []byte(text), verify.Options{Runs: []map[string]int64{{"n": 3}, {"n": 13}}}, 2, 0); t.Failed() {
				t.Log("\n" + text)
			}
		})
	}
}
