package regression

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/polyloop/polyloop/internal/verify"
	"github.com/polyloop/polyloop/polyhedral/dependence"
)

var nests = flag.Int("nests", 300, "the number of random nests to verify")

// A nest writes a random function as a compiler would without optimisation:
// each variable lives in a stack slot.
type nest struct {
	*rand.Rand
	strings.Builder
	names    int
	counters []string // the slots of the loops around the current place
	exits    []string // the labels after those loops
}

func pick[T any](n *nest, choices ...T) T { return choices[n.IntN(len(choices))] }

func (n *nest) line(format string, args ...any) { fmt.Fprintf(&n.Builder, format+"\n", args...) }

func (n *nest) label() string {
	n.names++
	return fmt.Sprint("b", n.names)
}

// value adds an instruction and returns its name.
func (n *nest) value(format string, args ...any) string {
	n.names++
	n.line("  %%v%d = %s", n.names, fmt.Sprintf(format, args...))
	return fmt.Sprintf("%%v%d", n.names)
}

func (n *nest) load(pointer string) string { return n.value("load i32, ptr %s", pointer) }

func (n *nest) store(value, pointer string) { n.line("  store i32 %s, ptr %s", value, pointer) }

func (n *nest) atom() string {
	if len(n.counters) > 0 && n.IntN(5) > 0 {
		return n.load(pick(n, n.counters...))
	}
	return pick(n, "%n", "%m", "1", "3")
}

// index returns a function of the counters and the parameters.
func (n *nest) index(depth int) string {
	if depth == 0 {
		return n.atom()
	}
	switch x := n.index(depth - 1); n.IntN(12) {
	case 0, 1:
		return n.value("%s i32 %s, %s", pick(n, "add nsw", "sub nsw", "add", "sub"), x, n.atom())
	case 2, 3:
		return n.value("%s i32 %s, %d", pick(n, "add nsw", "add"), x, n.IntN(7)-3)
	case 4:
		return n.value("mul nsw i32 %s, %d", x, pick(n, -1, 2, 3))
	case 5, 6:
		return n.value("%s i32 %s, %d", pick(n, "srem", "srem", "sdiv", "urem"), x, pick(n, 2, 3, 4))
	case 7:
		return n.value("%s i32 %s, %d", pick(n, "and", "and", "ashr", "xor", "or"), x, pick(n, 1, 3))
	case 8:
		narrow := pick(n, "i2", "i3", "i8")
		return n.value("%s %s %s to i32", pick(n, "zext", "sext"), narrow, n.value("trunc i32 %s to %s", x, narrow))
	case 9:
		y := n.atom()
		return n.value("select i1 %s, i32 %s, i32 %s", n.value("icmp slt i32 %s, %s", x, y), x, y)
	default:
		return x
	}
}

func (n *nest) element() string {
	array, index := pick(n, "%a", "%b"), ""
	switch n.IntN(12) {
	case 0:
		index = n.load(n.at("%data", n.index(0)))
	case 1, 2:
		array, index = "%rows", n.value("add nsw i32 %s, %s", n.value("mul nsw i32 %s, %%m", n.atom()), n.index(n.IntN(2)))
	default:
		index = n.index(n.IntN(3))
	}
	return n.at(array, index)
}

func (n *nest) at(array, index string) string {
	return n.value("getelementptr inbounds i32, ptr %s, i64 %s", array, n.value("sext i32 %s to i64", index))
}

func (n *nest) condition() string {
	if n.IntN(6) == 0 {
		return n.value("icmp sgt i32 %s, 3", n.load(n.at("%data", n.index(0))))
	}
	return n.value("icmp %s i32 %s, %s", pick(n, "slt", "sle", "sgt", "eq", "ne", "ult"), n.index(1), n.atom())
}

func (n *nest) statement() {
	switch scalar := pick(n, "%s", "%t"); n.IntN(12) {
	case 0, 1: // an update of a scalar or of an element
		place := scalar
		if n.IntN(2) == 0 {
			place = n.element()
		}
		n.store(n.value("%s i32 %s, %s", pick(n, "add", "add", "sub", "mul", "xor"), n.load(place), n.load(n.at("%data", n.index(1)))), place)
	case 2:
		n.store(n.load(n.element()), scalar)
	case 3:
		n.store(n.load(scalar), n.element())
	case 4:
		n.store(n.value("add nsw i32 %s, %d", n.load("%next"), pick(n, 1, 2)), "%next")
		n.store(n.atom(), n.at("%b", n.load("%next")))
	case 5:
		n.store(n.index(1), n.element())
	case 6:
		n.store(n.load(n.element()), n.element())
	default:
		n.store(n.load(n.at("%data", n.index(1))), n.element())
	}
}

func (n *nest) guarded(then func()) {
	inside, after := n.label(), n.label()
	n.line("  br i1 %s, label %%%s, label %%%s\n%s:", n.condition(), inside, after, inside)
	then()
	n.line("  br label %%%s\n%s:", after, after)
}

func (n *nest) body(depth int) {
	for k := range 1 + n.IntN(2) {
		switch choice := n.IntN(10); {
		case k == 0 && depth > 0:
			n.loop(depth)
		case choice < 2:
			n.guarded(n.statement)
		case choice == 2 && k > 0:
			rest := n.label()
			n.line("  br i1 %s, label %%%s, label %%%s\n%s:", n.condition(), n.exits[len(n.exits)-1], rest, rest)
		default:
			n.statement()
		}
	}
}

func (n *nest) loop(depth int) {
	counter, head, body, exit := fmt.Sprint("%i", len(n.counters)), n.label(), n.label(), n.label()
	start, end := pick(n, "0", "0", "1", "-2"), pick(n, "%n", "%n", "%m", "4")
	switch n.IntN(8) {
	case 0:
		start = n.atom()
	case 1:
		end = n.index(1)
	}
	step, test := pick(n, 1, 1, 1, 2, 3), pick(n, "slt", "slt", "sle")
	switch n.IntN(8) {
	case 0, 1:
		start, end, step, test = end, start, -step, pick(n, "sgt", "sge")
	case 2:
		end, test = n.value("and i32 %s, 7", end), "ult"
	}
	n.store(start, counter)
	n.line("  br label %%%s\n%s:", head, head)
	n.line("  br i1 %s, label %%%s, label %%%s\n%s:", n.value("icmp %s i32 %s, %s", test, n.load(counter), end), body, exit, body)
	n.counters, n.exits = append(n.counters, counter), append(n.exits, exit)
	if n.IntN(4) == 0 {
		n.statement()
	}
	n.body(depth - 1)
	n.counters, n.exits = n.counters[:len(n.counters)-1], n.exits[:len(n.exits)-1]
	n.store(n.value("%s i32 %s, %d", pick(n, "add nsw", "add nsw", "add"), n.load(counter), step), counter)
	n.line("  br label %%%s\n%s:", head, exit)
}

func randomNest(seed int) string {
	n := &nest{Rand: rand.New(rand.NewPCG(uint64(seed), 4))}
	n.line("define i32 @nest(i32 %%n, i32 %%m, ptr noalias %%a, ptr noalias %%b, ptr noalias %%rows, ptr noalias %%data) {")
	for _, slot := range []string{"%i0", "%i1", "%i2", "%s", "%t", "%next"} {
		n.line("  %s = alloca i32", slot)
		n.store("0", slot)
	}
	n.loop(pick(n, 1, 1, 2, 2, 2, 3))
	n.line("  ret i32 %s\n}", n.load("%s"))
	return n.String()
}

func TestRandomNestsAgreeWithTheirModels(t *testing.T) {
	runs := []map[string]int64{{"n": 0, "m": 1}, {"n": -2, "m": 3}, {"n": 2, "m": -1}, {"n": 3, "m": 6}, {"n": 6, "m": 4}}
	verdicts := map[dependence.Verdict]int{}
	var ran, compared int
	for seed := range *nests {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			text := randomNest(seed)
			result := verified(t, []byte(text), verify.Options{Runs: runs, Steps: 20_000})
			if t.Failed() {
				t.Log("\n" + text)
			}
			ran++
			compared += min(1, result.Accesses)
			for _, finding := range result.Function.Findings {
				verdicts[finding.Verdict]++
			}
		})
	}
	t.Logf("%d of %d nests were compared, with the verdicts %v", compared, ran, verdicts)
	if ran >= 100 && (compared < ran*3/4 || len(verdicts) < 4) {
		t.Error("the nests exercise too little")
	}
}
