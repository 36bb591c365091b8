package regression

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/polyloop/polyloop/internal/corpus"
	"github.com/polyloop/polyloop/internal/model/detect"
	"github.com/polyloop/polyloop/internal/pipeline"
	"github.com/polyloop/polyloop/ir/fold"
	"github.com/polyloop/polyloop/polyhedral/schedule"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// columnTotal is a nest that updates *total down the columns of a. The update makes %new from %old and %x.
func columnTotal(t, update string) []byte {
	return fmt.Appendf(nil, `define void @f(ptr noalias %%a, ptr noalias %%total, ptr noalias %%seen) {
entry:
  br label %%column
column:
  %%j = phi i64 [ 0, %%entry ], [ %%j.next, %%next ]
  br label %%row
row:
  %%i = phi i64 [ 0, %%column ], [ %%i.next, %%row ]
  %%p = getelementptr inbounds [900 x %[1]s], ptr %%a, i64 %%i, i64 %%j
  %%x = load %[1]s, ptr %%p
  %%old = load %[1]s, ptr %%total
  %[2]s
  store %[1]s %%new, ptr %%total
  %%i.next = add nsw i64 %%i, 1
  %%rows = icmp slt i64 %%i.next, 900
  br i1 %%rows, label %%row, label %%next
next:
  %%j.next = add nsw i64 %%j, 1
  %%columns = icmp slt i64 %%j.next, 900
  br i1 %%columns, label %%column, label %%exit
exit:
  ret void
}`, t, update)
}

func TestUpdatesThatCommuteTakeAnyOrderButNeverRunAtOnce(t *testing.T) {
	for _, c := range []struct {
		t, update string
		from      detect.Reordering // the least that frees it, or KeepOrder if none does
	}{
		{"i32", "%new = add nsw i32 %old, %x", detect.SameResult},
		{"i32", "%less = icmp slt i32 %x, %old\n%new = select i1 %less, i32 %x, i32 %old", detect.SameResult},
		{"i32", "%new = sub i32 %x, %old", detect.KeepOrder},
		{"i32", "%new = add i32 %old, %x\nstore i32 %new, ptr %p", detect.KeepOrder},
		{"float", "%new = fadd reassoc float %old, %x", detect.SameResult},
		{"float", "%new = fadd contract nnan float %old, %x", detect.Reassociate},
		{"float", "%less = fcmp nnan nsz olt float %x, %old\n%new = select i1 %less, float %x, float %old", detect.SameResult},
		{"float", "%less = fcmp reassoc olt float %x, %old\n%new = select i1 %less, float %x, float %old", detect.KeepOrder},
	} {
		for _, reorder := range []detect.Reordering{detect.KeepOrder, detect.SameResult, detect.Reassociate} {
			fn := readModule(t, columnTotal(c.t, c.update)).Function("f")
			fold.Normalize(fn)
			result, err := detect.Function(t.Context(), fn, detect.Options{Reorder: reorder})
			if err != nil {
				t.Fatal(err)
			}
			s := result.Regions[0].Scop
			legal := func(outerAtOnce, innerAtOnce bool) (ok bool) {
				j, i := s.Schedule.Children[0].Members[0], s.Schedule.Children[0].Children[0].Members[0]
				i.Coincident, j.Coincident = outerAtOnce, innerAtOnce
				tree := &scop.Tree{Instances: s.Schedule.Instances, Children: []*scop.Tree{{Kind: scop.BandNode, Members: []scop.Member{i, j}}}}
				if err := presburger.Run(t.Context(), 0, func(e *presburger.Engine) { ok = schedule.NewChecker(e, s).Legal(tree) }); err != nil {
					t.Fatal(err)
				}
				return ok
			}
			if want := c.from != detect.KeepOrder && reorder >= c.from; legal(false, false) != want {
				t.Errorf("%q under %d: the interchange is legal: %t", c.update, reorder, !want)
			}
			if legal(true, false) || legal(false, true) {
				t.Errorf("%q under %d: a loop may run at once", c.update, reorder)
			}
		}
	}
}

func TestReorderedSumsMayWrap(t *testing.T) {
	text, changed := optimized(t, columnTotal("i32", "%new = add nsw i32 %old, %x"), pipeline.OptimizeOptions{})
	_, nest, _ := strings.Cut(string(text), "define internal")
	if !changed || !strings.Contains(nest, "add i32") || strings.Contains(nest, "add nsw i32") || strings.Contains(nest, "parallel_accesses") {
		t.Errorf("got\n%s", text)
	}
}

func TestGivenScheduleMayRestOnAllAssumptions(t *testing.T) {
	kernels := corpus.Kernels()
	k := kernels[slices.IndexFunc(kernels, func(k corpus.Kernel) bool { return k.Name == "edge_pipeline" })]
	if _, changed := optimized(t, k.IR(corpus.O2), pipeline.OptimizeOptions{Order: func(e *presburger.Engine, _ int, s *scop.Scop) (*scop.Tree, error) {
		for _, st := range s.Statements {
			if st.Domain.NumConjuncts() > 1 {
				t.Errorf("the domain %s has a piece that the assumptions rule out", st.Domain)
			}
		}
		return schedule.Compute(e, s, schedule.Options{}).Tree, nil
	}}); !changed {
		t.Error("the nest is not rewritten")
	}
}
