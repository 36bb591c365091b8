package emit_test

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/polyloop/polyloop/internal/model/detect"
	"github.com/polyloop/polyloop/internal/report/words"
	"github.com/polyloop/polyloop/internal/rewrite/emit"
	"github.com/polyloop/polyloop/internal/rewrite/outcome"
	"github.com/polyloop/polyloop/internal/verify/interp"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/ir/fold"
	"github.com/polyloop/polyloop/ir/llvm"
	"github.com/polyloop/polyloop/polyhedral/loopgen"
	"github.com/polyloop/polyloop/polyhedral/schedule"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// function returns a module whose function f has the given body, and returns its
// variable s. Matrices have rows of 16 elements.
func function(body ...string) string {
	return "define double @f(i64 %n, i64 %m, ptr %a, ptr %b, ptr %c) {\nentry:\n%s = alloca double\nstore double 2.0, ptr %s\n" +
		strings.Join(body, "\n") + "\n%result = load double, ptr %s\nret double %result\n}\ndeclare void @unknown()\ndeclare double @sqrt(double)\n"
}

// loop returns "for (i = first; i < bound; i++) body".
func loop(i, first, bound string, body ...string) string {
	return strings.NewReplacer("$i", i, "$first", first, "$bound", bound, "$body", strings.Join(body, "\n")).Replace(`
  br label %$i.before
$i.before:
  br label %$i.head
$i.head:
  %$i = phi i64 [ $first, %$i.before ], [ %$i.next, %$i.latch ]
  %$i.more = icmp slt i64 %$i, $bound
  br i1 %$i.more, label %$i.body, label %$i.exit
$i.body:
  $body
  br label %$i.latch
$i.latch:
  %$i.next = add nsw i64 %$i, 1
  br label %$i.head
$i.exit:`)
}

func at(name, array, row, column string) string {
	return fmt.Sprintf("%s.at = getelementptr inbounds [16 x double], ptr %s, i64 %s, i64 %s\n", name, array, row, column)
}

// get returns "x = array[row][column]", and put the opposite.
func get(x, array, row, column string) string {
	return at(x, array, row, column) + fmt.Sprintf("%s = load double, ptr %[1]s.at", x)
}

func put(x, array, row, column string) string {
	return at(x+".to", array, row, column) + fmt.Sprintf("store double %s, ptr %[1]s.to.at", x)
}

func parse(t *testing.T, text string) (*ir.Function, []*detect.Region) {
	t.Helper()
	m, err := llvm.Parse("in.ll", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	fn := m.Function("f")
	fold.Normalize(fn)
	result, err := detect.Function(t.Context(), fn, detect.Options{})
	if err != nil || len(result.Regions) == 0 {
		t.Fatalf("no region: %v", err)
	}
	return fn, result.Regions
}

// An order gives the loops of a model.
type order func(*presburger.Engine, *scop.Scop) ([]loopgen.Node, []schedule.Home)

func tiled(t *testing.T, size int64) order {
	return func(e *presburger.Engine, s *scop.Scop) ([]loopgen.Node, []schedule.Home) {
		plan := schedule.Compute(e, s, schedule.Options{TileSize: size})
		loops, err := loopgen.Generate(e, s, plan.Tree)
		if err != nil {
			t.Fatal(err)
		}
		return loops, plan.Homes
	}
}

// rewrite rewrites every outermost region, and returns the function as it reads back from text.
func rewrite(t *testing.T, text string, loopsOf order, options emit.Options) (*ir.Function, string) {
	t.Helper()
	fn, regions := parse(t, text)
	for _, r := range slices.Backward(regions) {
		if slices.ContainsFunc(regions, func(outer *detect.Region) bool { return slices.Contains(outer.Blocks, r.Blocks[0]) && outer != r }) {
			continue
		}
		if err := presburger.Run(t.Context(), 0, func(e *presburger.Engine) {
			loops, homes := loopsOf(e, r.Scop)
			if err := emit.Region(e, fn, r, loops, homes, options); err != nil {
				t.Fatal(err)
			}
		}); err != nil {
			t.Fatal(err)
		}
	}
	printed := textOf(t, fn)
	m, err := llvm.Parse("out.ll", []byte(printed))
	if err != nil {
		t.Fatalf("%v in\n%s", err, printed)
	}
	return m.Function("f"), printed
}

func textOf(t *testing.T, fn *ir.Function) string {
	t.Helper()
	var text strings.Builder
	if err := llvm.Print(&text, fn.Module); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

// A setting gives the arguments of f. If gap is not 0, c lies that many elements after a.
type setting struct {
	n, m, gap int64
	nullB     bool
}

// A trace is the result and the final value of each written element, with how they came about.
type trace struct {
	values        map[string]string
	newNests      int
	loads, stores int
}

func run(t *testing.T, fn *ir.Function, s setting) trace {
	t.Helper()
	o, written := trace{values: map[string]string{}}, map[string]interp.Value{}
	machine := interp.New(fn.Module, interp.Options{
		Steps: 1e7,
		OnBlock: func(_ *interp.Frame, b *ir.Block) {
			if strings.HasPrefix(b.Name, "polyloop.nest") {
				o.newNests++
			}
		},
		OnAccess: func(_ *interp.Frame, a interp.Access) {
			if object := a.Pointer.Object; !slices.Contains([]string{"a", "b", "c"}, object.Name) {
				return
			}
			if !a.Write {
				o.loads++
				return
			}
			o.stores++
			for offset := int64(0); offset < a.Bytes; offset += 8 {
				element := a.Pointer.Plus(offset)
				written[element.Object.Describe(element.Int64())] = element
			}
		},
	})
	a, b, c := machine.NewObject("a").Pointer(ir.Ptr), machine.NewObject("b").Pointer(ir.Ptr), machine.NewObject("c").Pointer(ir.Ptr)
	if s.gap != 0 {
		c = a.Plus(8 * s.gap)
	}
	if s.nullB {
		b = interp.Zero(ir.Ptr)
	}
	result, err := machine.Call(t.Context(), fn, interp.Int(ir.I64, s.n), interp.Int(ir.I64, s.m), a, b, c)
	if err != nil {
		t.Fatalf("at %+v: %v", s, err)
	}
	o.values["result"] = result.Unsigned().String()
	for name, pointer := range written {
		value, err := machine.Load(ir.Double, pointer)
		if err != nil {
			t.Fatal(err)
		}
		o.values[name] = value.Unsigned().String()
	}
	return o
}

// agree compares fn with the function in text, and returns what fn did.
func agree(t *testing.T, text string, fn *ir.Function, s setting) trace {
	t.Helper()
	original, _ := parse(t, text)
	want, got := run(t, original, s), run(t, fn, s)
	if !maps.Equal(want.values, got.values) {
		t.Errorf("at %+v:\n got %v\nwant %v", s, got.values, want.values)
	}
	return got
}

// sentenceOf words an error that must be a refusal.
func sentenceOf(t *testing.T, err error) string {
	t.Helper()
	refusal, ok := errors.AsType[*emit.Refusal](err)
	if !ok {
		t.Fatalf("got %v, want a refusal", err)
	}
	return words.Outcome(outcome.Refused{Refusal: refusal})[0]
}
