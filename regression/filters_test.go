package regression

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/polyloop/polyloop/internal/corpus"
	"github.com/polyloop/polyloop/internal/pipeline"
	"github.com/polyloop/polyloop/internal/rewrite/outcome"
	"github.com/polyloop/polyloop/internal/rewrite/tune"
	"github.com/polyloop/polyloop/internal/verify"
)

// An image filter is a random nest over n rows of m pixels, with one way to treat each edge.
type imageFilter struct {
	*nest
	// pitch is the length of a row in memory, or empty for a single line.
	pitch string
	edges [2]string
}

// over writes a loop from first up to, but without, end. It may run backwards.
func (f imageFilter) over(first, end string, mayReverse bool, body func(counter string)) {
	slot, head, inside, exit := fmt.Sprint("%i", len(f.counters)), f.label(), f.label(), f.label()
	step, test := 1, "slt"
	if mayReverse && f.IntN(5) == 0 {
		first, end, step, test = f.value("sub nsw i32 %s, 1", end), first, -1, "sge"
	}
	f.store(first, slot)
	f.line("  br label %%%s\n%s:", head, head)
	f.line("  br i1 %s, label %%%s, label %%%s\n%s:", f.value("icmp %s i32 %s, %s", test, f.load(slot), end), inside, exit, inside)
	f.counters = append(f.counters, slot)
	body(f.load(slot))
	f.counters = f.counters[:len(f.counters)-1]
	f.store(f.value("add nsw i32 %s, %d", f.load(slot), step), slot)
	f.line("  br label %%%s\n%s:", head, exit)
}

func (f imageFilter) pixels(body func(y, x string)) {
	row := func(y string) { f.over("0", "%m", true, func(x string) { body(y, x) }) }
	if f.pitch == "" {
		row("0")
	} else {
		f.over("0", "%n", true, row)
	}
}

func (f imageFilter) pixel(array, y, x string) string {
	if f.pitch == "" {
		return f.at(array, x)
	}
	return f.at(array, f.value("add nsw i32 %s, %s", f.value("mul nsw i32 %s, %s", y, f.pitch), x))
}

// inside returns the coordinate that stands for i. If the tap is to be skipped, it branches to skip.
func (f imageFilter) inside(edge, i, size, skip string) string {
	require := func(format string, args ...any) {
		next := f.label()
		f.line("  br i1 %s, label %%%s, label %%%s\n%s:", f.value(format, args...), next, skip, next)
	}
	choose := func(below, above string) string {
		upper := f.value("select i1 %s, i32 %s, i32 %s", f.value("icmp sge i32 %s, %s", i, size), above, i)
		return f.value("select i1 %s, i32 %s, i32 %s", f.value("icmp slt i32 %s, 0", i), below, upper)
	}
	switch edge {
	case "clamp":
		return choose("0", f.value("sub nsw i32 %s, 1", size))
	case "mirror":
		return choose(f.value("sub nsw i32 -1, %s", i), f.value("sub nsw i32 %s, %s", f.value("add nsw i32 %s, %s", size, size), f.value("add nsw i32 %s, 1", i)))
	case "wrap":
		return f.value("srem i32 %s, %s", f.value("add nsw i32 %s, %s", i, size), size)
	case "skip":
		require("icmp sge i32 %s, 0", i)
		require("icmp slt i32 %s, %s", i, size)
	case "unsigned":
		require("icmp ult i32 %s, %s", i, size)
	case "narrow": // looks like a test for the first edge, but wraps
		require("icmp sge i5 %s, 0", f.value("trunc i32 %s to i5", i))
	}
	return i
}

// tap mixes one pixel into s, in a way that depends on the order.
func (f imageFilter) tap(array, y, x, dy, dx string) {
	skip := f.label()
	if f.pitch != "" {
		y = f.inside(f.edges[0], f.value("add nsw i32 %s, %s", y, dy), "%n", skip)
	}
	x = f.inside(f.edges[1], f.value("add nsw i32 %s, %s", x, dx), "%m", skip)
	f.store(f.value("add i32 %s, %s", f.value("mul i32 %s, 3", f.load("%s")), f.load(f.pixel(array, y, x))), "%s")
	f.line("  br label %%%s\n%s:", skip, skip)
}

func (f imageFilter) sweep(from, to string) {
	f.pixels(func(y, x string) {
		f.store(f.value("zext i1 %s to i32", f.value("icmp %s i32 %s, %s", pick(f.nest, "eq", "ne", "ugt", "sle"), x, pick(f.nest, "0", "2", "%m"))), "%s")
		if f.IntN(2) == 0 {
			f.over("-1", "2", true, func(dy string) {
				f.over("-1", pick(f.nest, "2", "3"), true, func(dx string) { f.tap(from, y, x, dy, dx) })
			})
		} else {
			for range 2 + f.IntN(2) {
				f.tap(from, y, x, fmt.Sprint(f.IntN(3)-1), fmt.Sprint(f.IntN(3)-1))
			}
		}
		f.store(f.load("%s"), f.pixel(to, y, x))
	})
}

func randomFilter(seed int) string {
	n := &nest{Rand: rand.New(rand.NewPCG(uint64(seed), 9))}
	edge := pick(n, "clamp", "mirror", "wrap", "wrap", "skip", "unsigned")
	f := imageFilter{n, pick(n, "%m", "%m", ""), [2]string{edge, pick(n, edge, edge, edge, "clamp", "narrow")}}
	n.line("define void @nest(i32 %%steps, i32 %%n, i32 %%m, ptr noalias %%a, ptr noalias %%b) {")
	for _, slot := range []string{"%i0", "%i1", "%i2", "%i3", "%i4", "%s"} {
		n.line("  %s = alloca i32", slot)
	}
	if edge != "wrap" {
		f.sweep("%a", pick(n, "%b", "%b", "%b", "%a"))
	} else {
		f.over("0", "%steps", false, func(string) {
			f.sweep("%a", "%b")
			f.pixels(func(y, x string) { f.store(f.load(f.pixel("%b", y, x)), f.pixel("%a", y, x)) })
		})
	}
	n.line("  ret void\n}")
	return n.String()
}

// changesTo returns what the optimiser does to a module.
func changesTo(t *testing.T, text string) (kinds []tune.ChangeKind) {
	t.Helper()
	outcomes, err := pipeline.Optimize(t.Context(), pipeline.OptimizeOptions{Always: true}, readModule(t, []byte(text)))
	if err != nil {
		t.Fatal(err)
	}
	for _, o := range outcomes {
		tuned, _ := o.Note.(outcome.Tuned)
		for _, gain := range tuned.Gains {
			for _, change := range gain.Changes {
				kinds = append(kinds, change.Kind)
			}
		}
	}
	return kinds
}

func TestRewrittenRandomFiltersLeaveTheSameMemory(t *testing.T) {
	runs := []map[string]int64{{"n": 0, "m": 1}, {"n": 1, "m": 1}, {"n": 2, "m": 3}, {"n": 7, "m": 2}, {"n": 6, "m": 5}, {"n": 3, "m": 37}}
	for _, run := range runs {
		run["steps"] = 3
	}
	var ran, compared int
	unseen := map[tune.ChangeKind]bool{tune.EdgesApart: true, tune.FoldedTimeTiles: true}
	for seed := range *nests / 10 {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			text := randomFilter(seed)
			if ran++; len(unseen) > 0 {
				for _, kind := range changesTo(t, text) {
					delete(unseen, kind)
				}
			}
			compared += min(1, compareRewrites(t, []byte(text), verify.Options{Runs: runs, Steps: 500_000}, 2, 0))
			if t.Failed() {
				t.Log("\n" + text)
			}
		})
	}
	t.Logf("%d of %d filters were rewritten and compared", compared, ran)
	if ran >= 30 && (compared < ran/2 || len(unseen) > 0) {
		t.Errorf("the filters exercise too little, and never get the changes %v", unseen)
	}
}

func kernelIR(name string) []byte {
	kernels := corpus.Kernels()
	return kernels[slices.IndexFunc(kernels, func(k corpus.Kernel) bool { return k.Name == name })].IR(corpus.O0)
}

func TestAFlatImageWithMirroredEdgesHasRows(t *testing.T) {
	functions, err := pipeline.Analyze(t.Context(), pipeline.Options{}, readModule(t, kernelIR("mirrored_bytes")))
	if err != nil {
		t.Fatal(err)
	}
	filter := functions[slices.IndexFunc(functions, func(f *pipeline.Function) bool { return len(f.Regions) > 0 })]
	for _, st := range filter.Regions[0].Scop.Statements {
		for _, a := range st.Accesses {
			if !a.Exact {
				t.Errorf("the access of %s to %s is inexact", st.Name, a.Array.Name)
			}
		}
	}
}

func TestAnUpdateWithGapsIsNotMarkedForScatters(t *testing.T) {
	for name, want := range map[string]bool{"red_black_stride": false, "ring_difference": true} {
		text, changed := optimized(t, kernelIR(name), pipeline.OptimizeOptions{Always: true})
		if marked := bytes.Contains(text, []byte("llvm.loop.parallel_accesses")); !changed || marked != want {
			t.Errorf("%s: rewritten %v, marked %v", name, changed, marked)
		}
	}
}
