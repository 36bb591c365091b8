package verify_test

import (
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/polyloop/polyloop/internal/pipeline"
	"github.com/polyloop/polyloop/internal/report"
	"github.com/polyloop/polyloop/internal/verify"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/polyhedral/dependence"
	"github.com/polyloop/polyloop/scop"
)

const prelude = `void *malloc(unsigned long), free(void *);
int g[8];
#define APART static __attribute__((noinline))
APART void put(int *p, int x) { p[0] = x; }
APART void put_two(int *p, int x) { p[0] = p[1] = x; }
APART void put_if(int *p, int x) { if (x > 1) p[0] = x; }
APART void add(int *p, int x) { p[0] += x; }
#define EACH(i, n) for (int i = 0; i < n; i++)
`

// fromC analyses a function with the given body. Its subject is the first loop.
func fromC(t *testing.T, body string) subject {
	t.Helper()
	const compiler = "clang-22"
	if _, err := exec.LookPath(compiler); err != nil {
		t.Skip(compiler + " is not installed")
	}
	command := exec.CommandContext(t.Context(), compiler, strings.Fields("--target=x86_64-linux-gnu -w -g -O2 -Xclang -disable-llvm-passes -S -emit-llvm -x c - -o -")...)
	command.Stdin = strings.NewReader(prelude + "int f(int n, int s, int *restrict a, const int *restrict p, int **rows, _Complex double *restrict z) {\n" + body + "\nreturn 0; }")
	text, err := command.Output()
	if err != nil {
		t.Fatal(err)
	}
	module, err := pipeline.Read("f.ll", text)
	if err != nil {
		t.Fatal(err)
	}
	functions, err := pipeline.AnalyzeProgram(t.Context(), pipeline.Options{}, module)
	if err != nil {
		t.Fatal(err)
	}
	f := functions[slices.IndexFunc(functions, func(f *pipeline.Function) bool { return f.IR.Name == "f" })]
	model, _ := f.Loops[0].Judged()
	return subject{Function: f, Scop: model, finding: f.Findings[f.Loops[0]]}
}

func (s subject) array(name string) *scop.Array {
	return s.Arrays[slices.IndexFunc(s.Arrays, func(a *scop.Array) bool { return a.Name == name || name == "rows" && a.RowDims > 0 })]
}

func (s subject) wantReport(t *testing.T, differs bool, want string) {
	t.Helper()
	r := s.verify(t, verify.Options{Steps: 20_000})
	if text := string(report.Verification(r)); r.Differs() != differs || !strings.Contains(text, want) || !differs && len(r.Untested) > 0 {
		t.Errorf("got %swant %q", text, want)
	}
}

func TestVerdictsWithoutAModelledTrace(t *testing.T) {
	for body, want := range map[string]string{
		"EACH(i, n) put(a + i, i);":                                      "calls within their summaries",
		"EACH(i, n) { put(g, i); a[i] = g[0]; }":                         "1 private array, 1 copy out",
		"EACH(i, n) { int *t = malloc(8); *t = i; a[i] = *t; free(t); }": "also checked: 1 private array\n",
		"EACH(i, n) a[p[i]] = i;":                                        "1 condition on data",
		"EACH(i, n) for (int j = p[i]; j < p[i + 1]; j++) a[j] = i;":     "1 condition on data",
		"EACH(i, n) rows[i][0] = i;":                                     "1 condition on data",
		"EACH(i, n) rows[i + 1][0] = rows[i][0];":                        "0 verdicts, 1 witness",
		"for (int i = 0; i < n; i += s) a[i] = i;":                       "1 verdict",
		"_Complex double t = 1; EACH(i, n) t *= z[i]; z[0] = t;":         "1 verdict",
	} {
		t.Run(body, func(t *testing.T) { fromC(t, body).wantReport(t, false, want) })
	}
}

func TestFalseVerdictsAreFound(t *testing.T) {
	parallel := func(s subject) { *s.finding = dependence.Finding{Verdict: dependence.Parallel} }
	parallelIf := func(kind scop.ConditionKind, array string) func(subject) {
		return func(s subject) {
			parallel(s)
			s.finding.Assumptions = []scop.Assumption{{Condition: scop.Condition{Kind: kind, Array: s.array(array)}, Holds: s.Context}}
		}
	}
	private := func(array string, sharing dependence.Sharing) func(subject) {
		return func(s subject) {
			parallel(s)
			s.finding.Private = []*scop.Array{s.array(array)}
			s.finding.Classes.Variables = []dependence.Class{{Array: s.array(array), Sharing: sharing}}
		}
	}
	for _, c := range []struct {
		name, body string
		falsify    func(subject)
		want       string
	}{
		{"calls that meet", "EACH(i, n) put_two(a + i, i);", parallel, "iteration 1 writes a[1], which iteration 2 writes"},
		{"a carried argument", "int t = 1; EACH(i, n) { put(a + i, t); t = p[i]; }", parallel, "iteration 2 uses the t of iteration 1"},
		{"a flow through a private array", "EACH(i, n) { put_if(g, 2 - i); a[i] = g[0]; }", private("g", dependence.LastPrivate), "from another iteration"},
		{"an exposed read", "EACH(i, n) { g[0] = i; a[i] = g[p[i] & 1]; }", private("g", dependence.LastPrivate), "before its iteration writes there"},
		{"a global without a copy out", "EACH(i, n) { put(g, i); a[i] = g[0]; }", private("g", dependence.Private), "has no copy out"},
		{"a local that is read afterwards", "int w[4]; EACH(i, n) { w[s & 3] = i; a[i] = w[s & 3]; } a[0] = w[1];", private("w", dependence.Private), "has no copy out"},
		{"a copy out that misses an element", "EACH(i, n) { g[i & 1] = i; a[i] = g[i & 1]; }", private("g", dependence.LastPrivate), "iteration 1 is the last that writes g[0], and iteration 2 is copied out"},
		{"beside scratch memory", "EACH(i, n) { int t[s]; t[0] = a[i]; a[i + 1] = t[0]; }", parallel, "iteration 1 writes a[1]"},
		{"a scatter without its condition", "EACH(i, n) a[p[i]] = i;", parallel, "is called parallel"},
		{"neighbours of a scatter", "EACH(i, n) a[p[i]] = a[p[i] + 1] = i;", parallelIf(scop.NoRepeats, "p"), "is called parallel"},
		{"a scatter by rising indices", "EACH(i, n) a[p[i]] = i;", parallelIf(scop.NoDecrease, "p"), "is called parallel"},
		{"rows that are one too long", "EACH(i, n) for (int j = p[i]; j <= p[i + 1]; j++) a[j] = i;", parallelIf(scop.NoDecrease, "p"), "is called parallel"},
		{"rows of a table", "EACH(i, n) rows[i + 1][0] = rows[i][0];", parallelIf(scop.DistinctRows, "rows"), "is called parallel"},
		{"a witness in rows", "EACH(i, n) rows[i + 1][0] = rows[i][0];", func(s subject) { s.finding.Witness.Kind = dependence.Output }, "no two iterations have its output dependence"},
		{"a variable step", "for (int i = 0; i < n; i += s) a[i] = i;", func(s subject) {
			store := s.first(func(in *ir.Instr) bool { return in.Op == ir.OpStore })
			store.SetArg(1, s.IR.Params[2])
		}, "is called parallel"},
		{"a complex total that is squared", "_Complex double t = 1; EACH(i, n) t *= z[i]; z[0] = t;", func(s subject) {
			product := s.first(func(in *ir.Instr) bool { return in.Op == ir.OpFMul })
			product.SetArg(1, product.Args[0])
		}, "is called reduction"},
	} {
		t.Run(c.name, func(t *testing.T) {
			s := fromC(t, c.body)
			c.falsify(s)
			s.wantReport(t, true, c.want)
		})
	}
}

func (s subject) first(test func(*ir.Instr) bool) *ir.Instr {
	all := slices.Collect(s.IR.Instrs())
	return all[slices.IndexFunc(all, test)]
}

// Each case gives a call another callee behind the back of its summary.
func TestFalseSummariesAreFound(t *testing.T) {
	for callee, want := range map[string]string{
		"put_two": "the call of put_two on line 10 writes 4 bytes from byte 4 of a, and its summary has no such access",
		"add":     "the call of add on line 10 reads 4 bytes from byte 0 of a, and its summary has no such access",
		"put_if":  "the summary says that the call of put_if on line 10 surely writes 4 bytes from byte 0 of a, and it does not",
	} {
		t.Run(callee, func(t *testing.T) {
			s := fromC(t, "EACH(i, n) put(a + 2 * i, i);\n"+callee+"(g, 0);")
			call := s.first(func(in *ir.Instr) bool { return in.Op == ir.OpCall && in.Intrinsic() == "" })
			call.SetArg(len(call.Args)-1, s.IR.Module.Lookup(callee))
			s.wantReport(t, true, want)
		})
	}
}

// The inner loop has a region of its own, whose bounds are read ahead of the code.
func TestEveryRunMeetsAConditionOnIndices(t *testing.T) {
	r := fromC(t, "EACH(i, n) for (int j = p[i]; j < p[i + 1]; j++) a[j] = i;").verify(t, verify.Options{})
	if r.Conditions != 1 || len(r.Skips) > 0 {
		t.Errorf("got %s", report.Verification(r))
	}
}

func TestARunMustMeetTheConditions(t *testing.T) {
	for body, want := range map[string]string{
		"int *q = (int *)p; q[1] = q[0] = 0; EACH(i, n) a[p[i]] = i;":     "a verdict holds only if p has no repeats",
		"__builtin_memcpy(rows + 1, rows, 8); EACH(i, n) rows[i][0] = i;": "a verdict holds only if the rows of rows do not overlap",
	} {
		r := fromC(t, body).verify(t, verify.Options{})
		if text := string(report.Verification(r)); r.Differs() || r.Verdicts > 0 || !strings.Contains(text, want) {
			t.Errorf("got %swant %q", text, want)
		}
	}
}
