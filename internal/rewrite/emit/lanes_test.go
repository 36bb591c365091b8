package emit_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/polyloop/polyloop/affine"
	"github.com/polyloop/polyloop/internal/rewrite/emit"
	"github.com/polyloop/polyloop/polyhedral/loopgen"
	"github.com/polyloop/polyloop/polyhedral/schedule"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

func firstBand(t *scop.Tree) *scop.Tree {
	if t.Kind == scop.BandNode {
		return t
	}
	for _, child := range t.Children {
		if band := firstBand(child); band != nil {
			return band
		}
	}
	return nil
}

// inLanes marks strips of the outermost loop, and calls that loop parallel only if it is.
func inLanes(t *testing.T, lanes int64) order {
	return func(e *presburger.Engine, s *scop.Scop) ([]loopgen.Node, []schedule.Home) {
		tree, checker := scop.SourceOrder(s.Statements), schedule.NewChecker(e, s)
		band := firstBand(tree)
		points, strips := *band, scop.Member{Value: map[*scop.Statement]affine.Func{}}
		for st := range points.Members[0].Value {
			strips.Value[st] = affine.Of(presburger.Var(0).FloorDiv(presburger.NewInt(lanes)))
		}
		band.Members, band.Children = []scop.Member{strips}, []*scop.Tree{{Kind: scop.MarkNode, Mark: scop.VectorMark, Children: []*scop.Tree{&points}}}
		points.Members[0].Coincident = true
		points.Members[0].Coincident = checker.Legal(tree)
		loops, err := loopgen.Generate(e, s, tree)
		if err != nil {
			t.Fatal(err)
		}
		return loops, checker.Homes(tree)
	}
}

func TestLanes(t *testing.T) {
	const pure = " nounwind willreturn memory(none)"
	along := func(body ...string) string { return function(loop("i", "0", "%n", body...)) }
	x, toC := get("%x", "%a", "0", "%i"), put("%y", "%c", "0", "%i")
	branch := func(then, otherwise string) string {
		return "%big = fcmp ogt double %x, 1.0\nbr i1 %big, label %then, label %else\nthen:\n" + then + "\nbr label %end\nelse:\n" + otherwise + "\nbr label %end\nend:"
	}
	// The new code must match want. If that is empty, it must have no vector.
	for name, c := range map[string]struct{ text, want string }{
		"sum in a private scalar": {programs()["sum expanded"], `fadd <4 x double>`},
		"product":                 {product("%b"), `fmul <4 x double>`},
		"reversed": {
			along("%r = sub nsw i64 14, %i", get("%x", "%a", "0", "%r"), put("%x", "%c", "0", "%i"), get("%y", "%a", "1", "%i"), put("%y", "%c", "1", "%r")),
			`<i32 3, i32 2, i32 1, i32 0>`,
		},
		"every other element": {along("%e = mul nsw i64 %i, 2", get("%x", "%a", "%e", "0"), "%p = getelementptr double, ptr %b, i64 %e\n%z = load double, ptr %p\n%y = fadd double %x, %z", toC), `load <7 x double>`},
		"halved subscript":    {along("%h = sdiv i64 %i, 2", get("%y", "%a", "0", "%h"), toC), `store <4 x double>`},
		"counter": {
			along("%t = trunc i64 %i to i8\n%u = mul i8 %t, 77\n%v = call i8 @llvm.abs.i8(i8 %u, i1 false)\n%y = sitofp i8 %v to double", toC) + "declare i8 @llvm.abs.i8(i8, i1)" + pure,
			`llvm.abs.v4i8`,
		},
		"divisor that is 0 past the end": {along("%d = sub nsw i64 %n, %i\n%q = udiv i64 100, %d\n%y = sitofp i64 %q to double", toC), `udiv <4 x i64>`},
		"divisor that is 0 off the path": {
			along(x, branch("%d = zext i1 %big to i64\n%q = sdiv i64 %i, %d\n%z = sitofp i64 %q to double", ""), "%y = phi double [%z, %then], [%x, %else]", toC),
			`sdiv <4 x i64>`,
		},
		"store on one path": {along(x, branch(get("%y", "%b", "0", "%i")+"\n"+toC, "")), `llvm.masked.(store|scatter).v4f64`},
		"first lane outside its array": { // its address must not be poison
			along("%inside = icmp sgt i64 %i, 0\nbr i1 %inside, label %read, label %else\nread:\n%h = sub nsw i64 %i, 1", get("%x", "%a", "0", "%h"),
				branch("", ""), "%y = phi double [%x, %then], [0.0, %else]", toC),
			`getelementptr \[8 x i8\], ptr %[\w.]+, i64 %[\w.]+\n.* = getelementptr double, .*\n.*llvm.masked.load`,
		},
		"update by a moving pointer": { // a lane that does not exist must not repeat it
			strings.Replace(along(get("%x", "%a", "0", "0"), "%big = fcmp ogt double %x, 1.0\n%k = zext i1 %big to i64\n%p = getelementptr inbounds [16 x double], ptr %row, i64 0, i64 %k",
				"%old = load double, ptr %p\n%new = fadd double %old, 1.0\nstore double %new, ptr %p\n%below = getelementptr inbounds [16 x double], ptr %row, i64 1"),
				"%i.more =", "%row = phi ptr [ %c, %i.before ], [ %below, %i.latch ]\n%i.more =", 1),
			`llvm.masked.scatter.v4f64`,
		},
		"sum on one path": {
			function("%t = alloca double", loop("i", "0", "%n", "store double 0.0, ptr %t", loop("j", "0", "%m", get("%x", "%a", "%j", "%i"),
				branch("%old = load double, ptr %t\n%new = fadd double %old, %x\nstore double %new, ptr %t", "")), "%y = load double, ptr %t", toC)),
			`select <4 x i1>`,
		},
		"call without a vector form": {along(x, "%y = call double @llvm.sin.f64(double %x)", toC) + "declare double @llvm.sin.f64(double)" + pure, ``},
		"recurrence":                 {along("%p = add nsw i64 %i, 1", get("%x", "%c", "0", "%i"), "%y = fadd double %x, 1.0", put("%y", "%c", "0", "%p")), ``},
		"sum across the lanes":       {along(x, addToSum), ``},
		"last value used after":      {along(x, "store double %x, ptr %s", put("%x", "%c", "0", "%i")), ``},
		"inner loop up to the lane":  {along(loop("j", "0", "%i", get("%x", "%a", "%j", "%i"), put("%x", "%c", "%j", "%i"))), ``},
	} {
		for _, lanes := range []int64{4, 7} {
			t.Run(fmt.Sprint(name, lanes), func(t *testing.T) {
				fn, text := rewrite(t, c.text, inLanes(t, lanes), emit.Options{})
				if c.want == "" && regexp.MustCompile(`<\d+ x`).MatchString(text) || !regexp.MustCompile(c.want).MatchString(text) {
					t.Errorf("want %q in\n%s", c.want, text)
				}
				for _, s := range []setting{{n: 1, m: 1}, {n: 7, m: 3}, {n: 8, m: 2}, {n: 13, m: 5}} {
					if agree(t, c.text, fn, s).newNests == 0 {
						t.Errorf("at %+v the new nest does not run", s)
					}
				}
			})
		}
	}
}
