package regression

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/polyloop/polyloop/internal/pipeline"
	"github.com/polyloop/polyloop/internal/report/words"
	"github.com/polyloop/polyloop/internal/verify"
)

// across writes a loop over the interior, from 2 to below end, in either direction. Its body gets the counter.
func (n *nest) across(end string, down bool, body func(counter string)) {
	counter, head, inside, exit := fmt.Sprint("%i", len(n.counters)), n.label(), n.label(), n.label()
	first, test, bound, step := "2", "slt", end, 1
	if down {
		first, test, bound, step = n.value("add nsw i32 %s, -1", end), "sgt", "1", -1
	}
	n.store(first, counter)
	n.line("  br label %%%s\n%s:", head, head)
	n.line("  br i1 %s, label %%%s, label %%%s\n%s:", n.value("icmp %s i32 %s, %s", test, n.load(counter), bound), inside, exit, inside)
	n.counters = append(n.counters, counter)
	body(n.load(counter))
	n.counters = n.counters[:len(n.counters)-1]
	n.store(n.value("add nsw i32 %s, %d", n.load(counter), step), counter)
	n.line("  br label %%%s\n%s:", head, exit)
}

// near returns the element of a field at a place and some offsets.
func (n *nest) near(field string, place []string, offset func(dimension int) int) string {
	subscripts := strings.Repeat(", i32 0", 3-len(place))
	for d, x := range place {
		subscripts += ", i32 " + n.value("add nsw i32 %s, %d", x, offset(d))
	}
	return n.value("getelementptr inbounds [32 x [2048 x i32]], ptr %s%s", field, subscripts)
}

func centre(int) int { return 0 }

// blend stores a sum of some values, in which their order matters.
func (n *nest) blend(pointer string, values ...string) {
	sum := values[0]
	for _, x := range values[1:] {
		sum = n.value("add i32 %s, %s", n.value("mul i32 %s, 3", sum), x)
	}
	n.store(sum, pointer)
}

// sweep updates a field from its neighbours, in the interior or on a boundary. Now and then
// it reads neighbours in the field itself, so that its order matters.
func (n *nest) sweep(ends, place []string, boundary bool) {
	switch d := len(place); {
	case d < len(ends) && boundary && n.IntN(2) == 0:
		n.sweep(ends, append(place, pick(n, "2", "3", ends[d])), boundary)
	case d < len(ends):
		n.across(ends[d], n.IntN(6) == 0, func(x string) { n.sweep(ends, append(place, x), boundary) })
	default:
		fields := []string{"%a", "%b", "%c"}
		order, anywhere := n.Perm(len(fields)), func(int) int { return pick(n, -2, -1, -1, 0, 0, 0, 1, 1, 2) }
		own, other := fields[order[0]], fields[order[1]]
		values := []string{n.load(n.near(own, place, centre)), n.load(n.near(other, place, anywhere)), n.load(n.near(other, place, anywhere))}
		switch n.IntN(12) {
		case 0:
			values = append(values, n.load(n.near(own, place, anywhere)))
		case 1, 2:
			values = append(values, n.load("%s"))
		}
		n.blend(n.near(own, place, centre), values...)
	}
}

// alongRows runs a recurrence along each row, forwards or backwards, that also reads a nearby row of another field.
func (n *nest) alongRows() {
	fields, down := []string{"%a", "%b", "%c"}, n.IntN(2) == 0
	order, back, rows := n.Perm(len(fields)), -1, pick(n, 0, 0, 0, 1, -1, 2)
	if down {
		back = 1
	}
	n.across("%n", false, func(i string) {
		n.across("%m", down, func(j string) {
			own, place := fields[order[0]], []string{i, j}
			last := n.value("sitofp i32 %s to float", n.load(n.near(own, place, func(d int) int { return d * back })))
			slow := n.value("bitcast float %s to i32", n.value("fdiv float %s, 3.0", last))
			n.blend(n.near(own, place, centre), slow, n.load(n.near(fields[order[1]], place, func(d int) int { return (1 - d) * rows })))
		})
	})
}

// randomSteps writes a loop over time around some parts.
func randomSteps(seed int, part func(*nest)) string {
	n := &nest{Rand: rand.New(rand.NewPCG(uint64(seed), 11))}
	n.line("define void @nest(i32 %%steps, i32 %%n, i32 %%m, ptr noalias %%a, ptr noalias %%b, ptr noalias %%c, ptr noalias %%drive) {")
	for _, slot := range []string{"%i0", "%i1", "%i2", "%i3", "%s"} {
		n.line("  %s = alloca i32", slot)
	}
	n.across("%steps", n.IntN(8) == 0, func(t string) {
		n.store(n.load(n.at("%drive", t)), "%s")
		for range 2 + n.IntN(3) {
			part(n)
		}
	})
	n.line("  ret void\n}")
	return n.String()
}

// compareSteps compares some random functions with their rewrites, of which a third must say the phrase.
func compareSteps(t *testing.T, phrase string, function func(seed int) string, tileSizes ...int64) {
	t.Helper()
	count, reached := *nests/25, 0
	for seed := range count {
		text := function(seed)
		runs := []map[string]int64{{"steps": 7, "n": 6, "m": 7}, {"steps": 4, "n": 21, "m": 5}, {"steps": 5, "n": 2, "m": 4}}
		if compareRewrites(t, []byte(text), verify.Options{Runs: runs}, tileSizes...); t.Failed() {
			t.Fatalf("seed %d\n%s", seed, text)
		}
		outcomes, err := pipeline.Optimize(t.Context(), pipeline.OptimizeOptions{Always: true}, readModule(t, []byte(text)))
		if err != nil {
			t.Fatal(err)
		}
		if strings.Contains(strings.Join(words.Outcome(outcomes[0].Note), " "), phrase) {
			reached++
		}
	}
	if t.Log(reached, "of", count); 3*reached < count {
		t.Errorf("only %d of %d rewrites say %q", reached, count, phrase)
	}
}

func TestRewrittenRandomStencilsLeaveTheSameMemory(t *testing.T) {
	t.Parallel()
	compareSteps(t, "tiles in time", func(seed int) string {
		ends := [][]string{{"%n"}, {"%n", "%m"}, {"%n", "%m"}, {"%m", "%n", "%m"}}[seed%4]
		return randomSteps(seed, func(n *nest) { n.sweep(ends, nil, n.IntN(3) == 0) })
	}, 3, 0)
}

func TestRewrittenRandomRowSolversLeaveTheSameMemory(t *testing.T) {
	t.Parallel()
	compareSteps(t, "through several nests", func(seed int) string { return randomSteps(seed, (*nest).alongRows) }, 0)
}

func TestRandomStencilsGetThreads(t *testing.T) {
	t.Parallel()
	for seed, ends := range [][]string{{"%n"}, {"%n", "%m"}} {
		own, other := "%a", "%b"
		text := randomSteps(seed, func(n *nest) {
			n.jacobi(own, other, ends, nil)
			own, other = other, own
		})
		module := readModule(t, []byte(text))
		outcomes, err := pipeline.Optimize(t.Context(), pipeline.OptimizeOptions{Always: true, Parallel: true}, module)
		if err != nil {
			t.Fatal(err)
		}
		if note := words.Outcome(outcomes[0].Note); !strings.Contains(strings.Join(note, " "), "tiles in time") || module.Function("__kmpc_fork_call") == nil {
			t.Errorf("no tiles in time on threads: %q\n%s", note, text)
		}
	}
}

// jacobi updates the interior of a field from both sides in another.
func (n *nest) jacobi(own, other string, ends, place []string) {
	if d := len(place); d < len(ends) {
		n.across(ends[d], false, func(x string) { n.jacobi(own, other, ends, append(place, x)) })
		return
	}
	n.blend(n.near(own, place, centre), n.load(n.near(other, place, func(int) int { return -1 })), n.load(n.near(other, place, func(int) int { return 1 })))
}
