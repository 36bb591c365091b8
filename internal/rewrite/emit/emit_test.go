package emit_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/polyloop/polyloop/internal/rewrite/emit"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/ir/llvm"
	"github.com/polyloop/polyloop/polyhedral/loopgen"
	"github.com/polyloop/polyloop/polyhedral/schedule"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// product is c[i][j] += a[i][k] * b[k][j], with b named by the argument.
func product(b string) string {
	return function(loop("i", "0", "%n", loop("j", "0", "%m", loop("k", "0", "%n",
		get("%x", "%a", "%i", "%k"), get("%y", b, "%k", "%j"), get("%z", "%c", "%i", "%j"),
		"%p = fmul double %x, %y\n%q = fadd double %z, %p", put("%q", "%c", "%i", "%j")))))
}

const addToSum = "%old = load double, ptr %s\n%new = fadd double %old, %x\nstore double %new, ptr %s"

// columnSums is s = 0; s += a[j][i]; then the tail, for each i.
func columnSums(tail ...string) string {
	return function("%t = alloca double", loop("i", "0", "%n", "store double 0.0, ptr %t",
		loop("j", "0", "%m", get("%x", "%a", "%j", "%i"), strings.ReplaceAll(addToSum, "%s", "%t")),
		"%sum = load double, ptr %t", strings.Join(tail, "\n")))
}

func programs() map[string]string {
	return map[string]string{
		"product":                   product("%b"),
		"sum used after":            function(loop("i", "0", "%n", loop("j", "0", "%m", get("%x", "%a", "%j", "%i"), addToSum))),
		"sum kept in place":         columnSums(put("%sum", "%c", "0", "%i")),
		"sum kept under its square": columnSums("%square = fmul double %sum, %sum", put("%square", "%c", "0", "%i")),
		"sum expanded":              columnSums(get("%y", "%c", "0", "%i"), "%z = fmul double %sum, %y", put("%z", "%c", "0", "%i")),
		"scalar reloaded": function(loop("i", "0", "%n", get("%x", "%b", "0", "%i"),
			loop("j", "0", "%m", get("%y", "%a", "%j", "%i"), "%z = fmul double %x, %y", put("%z", "%c", "%j", "%i")))),
		"branch on data": function(loop("i", "0", "%n", loop("j", "0", "%m", get("%x", "%a", "%j", "%i"),
			"%big = fcmp ogt double %x, 1.0\nbr i1 %big, label %then, label %end\nthen:", put("%x", "%c", "%j", "%i"), addToSum, "br label %end\nend:"))),
		"loop on data": function(loop("i", "0", "%n", "%count.at = getelementptr i64, ptr %b, i64 %i\n%count = load i64, ptr %count.at",
			loop("j", "0", "%count", "%real = sitofp i64 %j to double", get("%y", "%c", "0", "%i"), "%x = fadd double %y, %real", put("%x", "%c", "0", "%i")))),
		"negative remainders": function(loop("i", "-7", "%n", "%r = srem i64 %i, 3\n%d = sdiv i64 %i, 5",
			get("%x", "%a", "%r", "0"), get("%y", "%c", "%d", "0"), "%z = fsub double %x, %y", put("%z", "%c", "%d", "0"))),
		"strided subscripts": function(loop("i", "0", "%n", loop("j", "0", "%m", "%k = mul nsw i64 %i, 5\n%l = mul nsw i64 %j, 3\n%e = sub nsw i64 %k, %l",
			get("%x", "%a", "%e", "0"), put("%x", "%c", "%e", "0")))),
		"counter used after": function(loop("i", "0", "%n", get("%x", "%a", "0", "%i"), put("%x", "%c", "0", "%i")),
			"%last = sitofp i64 %i to double\nstore double %last, ptr %s"),
		"bound from an earlier region": function(loop("i", "0", "%n", get("%x", "%a", "0", "%i"), addToSum),
			"%v = load volatile double, ptr %b\n%sum = load double, ptr %s",
			loop("j", "0", "%i", get("%y", "%a", "%j", "0"), "%z = fmul double %y, %sum", put("%z", "%c", "0", "%j"))),
	}
}

func TestResultsStayTheSame(t *testing.T) {
	for name, text := range programs() {
		t.Run(name, func(t *testing.T) {
			for _, size := range []int64{1, 3} {
				fn, _ := rewrite(t, text, tiled(t, size), emit.Options{})
				for _, s := range []setting{{}, {n: 4}, {m: 4}, {n: -2, m: -1}, {n: 1, m: 1}, {n: 5, m: 4, gap: 1}, {n: 5, m: 4, gap: -17}} {
					agree(t, text, fn, s)
				}
				if agree(t, text, fn, setting{n: 7, m: 5}).newNests == 0 {
					t.Error("the new nest does not run")
				}
			}
		})
	}
}

func TestWhichNestRuns(t *testing.T) {
	worthwhile := presburger.NewSet(presburger.Tuple{}, presburger.GE(presburger.Param("m"), presburger.Const(3)))
	text := product("%b")
	fn, _ := rewrite(t, text, tiled(t, 2), emit.Options{Worthwhile: &worthwhile})
	// The nest touches 36 elements of a and of c, from the first to the last.
	for s, want := range map[setting]int{
		{n: 3, m: 4}: 1, {n: 3, m: 2}: 0, {n: 0, m: 1 << 40}: 0, {n: 3, m: 17}: 0,
		{n: 3, m: 4, gap: 34}: 0, {n: 3, m: 4, gap: 35}: 1, {n: 3, m: 4, gap: -35}: 0, {n: 3, m: 4, gap: -36}: 1,
	} {
		if got := agree(t, text, fn, s).newNests; got != want {
			t.Errorf("at %+v the new nest runs %d times, want %d", s, got, want)
		}
	}
}

func TestParametersDoNotTrap(t *testing.T) {
	for name, c := range map[string]struct {
		bound string
		idle  setting
	}{
		"load":     {"%bound = load i64, ptr %b", setting{nullB: true}},
		"division": {"%bound = sdiv i64 12, %m", setting{}},
	} {
		t.Run(name, func(t *testing.T) {
			text := function(loop("i", "0", "%n", c.bound, loop("j", "0", "%bound", get("%x", "%a", "%j", "%i"), put("%x", "%c", "%j", "%i"))))
			fn, _ := rewrite(t, text, tiled(t, 2), emit.Options{})
			agree(t, text, fn, c.idle)
			if agree(t, text, fn, setting{n: 3, m: 4}).newNests != 1 {
				t.Error("the new nest does not run")
			}
		})
	}
}

func TestCheckRefusesWhatNoTestCanShow(t *testing.T) {
	_, regions := parse(t, function(loop("i", "0", "%n", get("%x", "%a", "0", "%i"), "%y = call double @sqrt(double %x)", put("%y", "%c", "0", "%i"))))
	// The IR names no system, so nothing says where errno lies.
	if why := sentenceOf(t, emit.Check(regions[0])); !strings.Contains(why, "errno") {
		t.Errorf("got %q, want a refusal about errno", why)
	}
}

func TestFailureLeavesTheFunction(t *testing.T) {
	scatter := function(loop("i", "0", "%n", "%k.at = getelementptr i64, ptr %b, i64 %i\n%k = load i64, ptr %k.at",
		get("%x", "%a", "0", "%i"), put("%x", "%c", "%k", "0")))
	for text, refused := range map[string]bool{scatter: true, programs()["sum expanded"]: false} {
		fn, regions := parse(t, text)
		before := instructionsOf(fn)
		var loops []loopgen.Node
		var homes []schedule.Home
		_ = presburger.Run(t.Context(), 0, func(e *presburger.Engine) { loops, homes = tiled(t, 2)(e, regions[0].Scop) })
		for budget := int64(1); ; budget += budget/4 + 1 {
			var fault error
			err := presburger.Run(t.Context(), budget, func(e *presburger.Engine) {
				fault = emit.Region(e, fn, regions[0], loops, homes, emit.Options{Parallel: true})
			})
			if err := errors.Join(err, fault); err != nil && (ir.Check(fn) != nil || instructionsOf(fn) != before) {
				t.Fatalf("after %v the function is\n%s", err, textOf(t, fn))
			}
			if err == nil {
				if (fault != nil) != refused {
					t.Errorf("got %v, want a refusal: %v", fault, refused)
				}
				break
			}
		}
	}
}

// instructionsOf lists the opcodes of fn, and how often each result is used.
func instructionsOf(fn *ir.Function) string {
	var text strings.Builder
	for in := range fn.Instrs() {
		text.WriteString(in.Op.String() + strings.Repeat("+", len(in.Uses())))
	}
	return text.String()
}

func span(counter int, first, last presburger.Expr, step int64, body ...loopgen.Node) *loopgen.For {
	return &loopgen.For{Counter: counter, Lower: []loopgen.Bound{{first}}, Upper: []loopgen.Bound{{last}}, Step: presburger.NewInt(step), Body: body}
}

// registerTile orders a product in tiles of 4 by 8, which must divide n and m. It
// unrolls k by a factor.
func registerTile(factor int64) order {
	return func(_ *presburger.Engine, s *scop.Scop) ([]loopgen.Node, []schedule.Home) {
		v, zero, n, m := presburger.Var, presburger.Expr{}, presburger.Param("n").Plus(-1), presburger.Param("m").Plus(-1)
		call := &loopgen.Call{Statement: s.Statements[0], Counters: []presburger.Expr{v(4), v(5), v(3)}}
		tile := span(3, v(2), v(2).Plus(factor-1), 1, span(4, v(0), v(0).Plus(3), 1, span(5, v(1), v(1).Plus(7), 1, call)))
		return []loopgen.Node{span(0, zero, n, 4, span(1, zero, m, 8, span(2, zero, n, factor, &loopgen.Mark{Label: scop.UnrollMark, Body: []loopgen.Node{tile}})))}, nil
	}
}

func TestRegisterTile(t *testing.T) {
	text := product("%b")
	fn, printed := rewrite(t, text, registerTile(1), emit.Options{})
	const tiles, depth = 2 * 2, 8
	got := agree(t, text, fn, setting{n: 8, m: 16})
	if got.loads != tiles*(32+depth*(4+8)) || got.stores != tiles*32 {
		t.Errorf("%d loads and %d stores: the tile is not kept in registers", got.loads, got.stores)
	}
	if !strings.Contains(printed, "llvm.loop.unroll.disable") {
		t.Error("LLVM may unroll the loop around the tile")
	}
}

// In c[i][j] += a[i][k] * c[k][j], row k may be a row of the tile.
func TestElementsThatMayMeetStayInMemory(t *testing.T) {
	text := strings.NewReplacer("i64 %j, %m", "i64 %j, 8").Replace(product("%c"))
	fn, _ := rewrite(t, text, func(_ *presburger.Engine, s *scop.Scop) ([]loopgen.Node, []schedule.Home) {
		v, zero, n := presburger.Var, presburger.Expr{}, presburger.Param("n").Plus(-1)
		call := &loopgen.Call{Statement: s.Statements[0], Counters: []presburger.Expr{v(0), v(3), v(2)}}
		run := &loopgen.Mark{Label: scop.UnrollMark, Body: []loopgen.Node{span(2, v(1), v(1).Plus(1), 1, span(3, zero, presburger.Const(7), 1, call))}}
		return []loopgen.Node{span(0, zero, n, 1, span(1, zero, n, 2, run))}, nil
	}, emit.Options{})
	if agree(t, text, fn, setting{n: 6}).newNests != 1 {
		t.Error("the new nest does not run")
	}
}

func TestOverwrittenStoresGo(t *testing.T) {
	text := function(loop("i", "0", "%n", loop("j", "0", "4", get("%x", "%a", "%j", "%i"), get("%y", "%c", "0", "%i"),
		"%z = fadd double %x, %y", put("%z", "%c", "0", "%i"))))
	fn, _ := rewrite(t, text, func(_ *presburger.Engine, s *scop.Scop) ([]loopgen.Node, []schedule.Home) {
		call := &loopgen.Call{Statement: s.Statements[0], Counters: []presburger.Expr{presburger.Var(0), presburger.Var(1)}}
		run := &loopgen.Mark{Label: scop.UnrollMark, Body: []loopgen.Node{span(1, presburger.Expr{}, presburger.Const(3), 1, call)}}
		return []loopgen.Node{span(0, presburger.Expr{}, presburger.Param("n").Plus(-1), 1, run)}, nil
	}, emit.Options{})
	if got := agree(t, text, fn, setting{n: 6}); got.loads != 6*5 || got.stores != 6 {
		t.Errorf("%d loads and %d stores, want 30 and 6", got.loads, got.stores)
	}
}

func TestParallelLoops(t *testing.T) {
	for name, want := range map[string]bool{"product": true, "sum expanded": true, "sum used after": false} {
		_, printed := rewrite(t, programs()[name], tiled(t, 4), emit.Options{Parallel: true})
		for _, sign := range []string{"@__kmpc_fork_call(", "define internal void @f.polyloop.0(", "llvm.loop.parallel_accesses"} {
			if strings.Contains(printed, sign) != want {
				t.Errorf("%s: has %s: %v", name, sign, !want)
			}
		}
	}
}

// In x = a[i][i]; a[i][0..i] /= x, the last iteration overwrites the home of x.
func TestReloadedScalarKeepsALoopSequential(t *testing.T) {
	text := function(loop("i", "0", "%n", get("%x", "%a", "%i", "%i"), "%end = add nsw i64 %i, 1",
		loop("j", "0", "%end", get("%y", "%a", "%i", "%j"), "%z = fdiv double %y, %x", put("%z", "%a", "%i", "%j"))))
	fn, printed := rewrite(t, text, func(_ *presburger.Engine, s *scop.Scop) ([]loopgen.Node, []schedule.Home) {
		i, load := presburger.Var(0), s.Statements[0].Accesses
		row := span(1, presburger.Expr{}, i, 1, &loopgen.Call{Statement: s.Statements[1], Counters: []presburger.Expr{i, presburger.Var(1)}})
		row.Parallel = true
		home := schedule.Home{Kind: schedule.Reloaded, Scalar: load[1].Array, Scope: s.Loops[0], Array: load[0].Array, Subscripts: load[0].Subscripts}
		return []loopgen.Node{span(0, presburger.Expr{}, presburger.Param("n").Plus(-1), 1, row)}, []schedule.Home{home}
	}, emit.Options{})
	agree(t, text, fn, setting{n: 5})
	if strings.Contains(printed, "parallel_accesses") {
		t.Error("the loop is marked parallel")
	}
}

// panels orders a product with b by strips of 8 columns, which must divide m. The
// sum of row i ends at last, and at 7 at the latest.
func panels(last presburger.Expr) order {
	return func(_ *presburger.Engine, s *scop.Scop) ([]loopgen.Node, []schedule.Home) {
		v, zero := presburger.Var, presburger.Expr{}
		call := &loopgen.Call{Statement: s.Statements[0], Counters: []presburger.Expr{v(1), v(3), v(2)}}
		sum := span(2, zero, last, 1, &loopgen.Mark{Label: scop.UnrollMark, Body: []loopgen.Node{span(3, v(0), v(0).Plus(7), 1, call)}})
		sum.Upper = append(sum.Upper, loopgen.Bound{presburger.Const(7)})
		rows := &loopgen.Mark{Label: scop.PackMark, Body: []loopgen.Node{span(1, zero, presburger.Param("n").Plus(-1), 1, sum)}}
		return []loopgen.Node{span(0, zero, presburger.Param("m").Plus(-1), 8, rows)}, nil
	}
}

func TestPanels(t *testing.T) {
	const n, m = 6, 16
	square, triangle := presburger.Param("n").Plus(-1), presburger.Var(1).Plus(-1)
	below := strings.NewReplacer("i64 %k, %n", "i64 %k, %i")
	for name, c := range map[string]struct {
		text  string
		last  presburger.Expr
		loads int // of sums, of a, and of the shared operand
	}{
		"each element is read once": {product("%b"), square, n*m + 2*n*n + n*m},
		"a panel grows":             {below.Replace(product("%b")), triangle, (n-1)*m + n*(n-1) + (n-1)*m},
		"rows are final once read":  {below.Replace(product("%c")), triangle, (n-1)*m + n*(n-1) + (n-1)*m},
	} {
		fn, _ := rewrite(t, c.text, panels(c.last), emit.Options{})
		if got := agree(t, c.text, fn, setting{n: n, m: m}).loads; got != c.loads {
			t.Errorf("%s: %d loads, want %d", name, got, c.loads)
		}
	}
	// Here row k changes after the rows above it have read it.
	fn, _ := rewrite(t, product("%c"), panels(square), emit.Options{})
	agree(t, product("%c"), fn, setting{n: n, m: m})
}

func TestOldNestRunsWithoutMemory(t *testing.T) {
	text := programs()["sum expanded"]
	_, printed := rewrite(t, text, tiled(t, 3), emit.Options{})
	const declaration = "declare ptr @malloc(i64)"
	if !strings.Contains(printed, declaration) {
		t.Fatal("the nest needs no heap")
	}
	m, err := llvm.Parse("out.ll", []byte(strings.Replace(printed, declaration, "define ptr @malloc(i64 %n) {\n ret ptr null\n}", 1)))
	if err != nil {
		t.Fatal(err)
	}
	agree(t, text, m.Function("f"), setting{n: 7, m: 5})
}

func TestOnlySumsAreReassociated(t *testing.T) {
	for label, want := range map[scop.Mark]string{scop.ReassociateMark: "fadd reassoc double", "other": "fadd double"} {
		_, printed := rewrite(t, product("%b"), func(e *presburger.Engine, s *scop.Scop) ([]loopgen.Node, []schedule.Home) {
			loops, homes := tiled(t, 1)(e, s)
			return []loopgen.Node{&loopgen.Mark{Label: label, Body: loops}}, homes
		}, emit.Options{})
		if _, nest, _ := strings.Cut(printed, "polyloop.nest:"); !strings.Contains(nest, want) || strings.Contains(printed, "fmul reassoc") {
			t.Errorf("under %s:\n%s", label, printed)
		}
	}
}
