package polyhedral_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/ir/fold"
	"github.com/polyloop/polyloop/polyhedral"
	"github.com/polyloop/polyloop/polyhedral/loopgen"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
	"github.com/polyloop/polyloop/scop/notation"
)

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

// columns clears a matrix column by column.
const columns = `
define void @clear(i64 %n, ptr noalias %a) {
entry:
  br label %column
column:
  %j = phi i64 [ 0, %entry ], [ %j1, %next ]
  br label %row
row:
  %i = phi i64 [ 0, %column ], [ %i1, %row ]
  %p = getelementptr inbounds [512 x double], ptr %a, i64 %i, i64 %j
  store double 0.0, ptr %p
  %i1 = add nsw i64 %i, 1
  %more = icmp slt i64 %i1, %n
  br i1 %more, label %row, label %next
next:
  %j1 = add nsw i64 %j, 1
  %again = icmp slt i64 %j1, 512
  br i1 %again, label %column, label %done
done:
  ret void
}`

// An optimiser pipeline reads a module, rewrites it and prints it.
func Example() {
	module := must(polyhedral.Read("clear.ll", []byte(columns)))
	for _, outcome := range must(polyhedral.Optimize(context.Background(), polyhedral.OptimizeOptions{}, module)) {
		fmt.Println(outcome.Function.Name, outcome.Rewritten, outcome.Notes)
	}
	var text strings.Builder
	if err := polyhedral.Print(&text, module); err != nil {
		log.Fatal(err)
	}
	fmt.Println(strings.Contains(text.String(), "polyloop.nest:"))
	// Output:
	// clear true [S0: j innermost]
	// true
}

// A pipeline with a scheduler of its own supplies the order, which is checked first.
func ExampleOptimize_order() {
	module := must(polyhedral.Read("clear.ll", []byte(columns)))
	options := polyhedral.OptimizeOptions{Order: func(e *presburger.Engine, _ int, s *scop.Scop) (*scop.Tree, error) {
		return notation.Parse(e, s, "order", []byte("{ S0[j, i] -> [floor(j/64), i, j] }"))
	}}
	fmt.Println(must(polyhedral.Optimize(context.Background(), options, module))[0].Notes)
	// Output: [it follows the given schedule]
}

func ExampleAnalyze() {
	module := must(polyhedral.Read("heat.ll", must(os.ReadFile("../examples/heat.ll"))))
	heat := must(polyhedral.Analyze(context.Background(), polyhedral.Options{}, module))[0]
	for _, loop := range heat.Loops {
		fmt.Println("for", loop.Counter, loop.Finding.Verdict)
	}
	for _, statement := range heat.Regions[0].Scop.Statements {
		for _, access := range statement.Accesses {
			if access.Writes() {
				fmt.Println(statement.At, access.Relation)
			}
		}
	}
	// Output:
	// for t sequential
	// for i parallel
	// heat.c:5 { S0[t, i] -> U[(t + 1) mod 2, i] }
}

// A rule tells the analysis what the embedder knows: here that the function slot
// of its runtime returns its argument.
func ExampleAnalyze_rule() {
	const text = `
declare i64 @slot(i64) nounwind willreturn memory(none)

define void @fill(ptr %a) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %i1, %loop ]
  %k = call i64 @slot(i64 %i)
  %p = getelementptr inbounds i64, ptr %a, i64 %k
  store i64 %i, ptr %p
  %i1 = add nsw i64 %i, 1
  %more = icmp slt i64 %i1, 100
  br i1 %more, label %loop, label %done
done:
  ret void
}`
	slot := fold.Rule{Name: "slot", Fold: func(in *ir.Instr) ir.Value {
		if callee := in.CalledFunction(); callee != nil && callee.Name == "slot" {
			return in.CallArgs()[0]
		}
		return nil
	}}
	for _, rules := range [][]fold.Rule{nil, {slot}} {
		module := must(polyhedral.Read("fill.ll", []byte(text)))
		fill := must(polyhedral.Analyze(context.Background(), polyhedral.Options{Rules: rules}, module))[0]
		fmt.Println(fill.Loops[0].Finding.Verdict)
	}
	// Output:
	// unknown
	// parallel
}

// A front end without LLVM builds the model of this nest itself:
//
//	for j in 0..n:
//	    for i in 1..n:
//	        a[i][j] = f(a[i - 1][j])
func ExampleAnalyzeModel() {
	ctx, options := context.Background(), polyhedral.ScheduleOptions{TileSize: 1}
	a := &scop.Array{Name: "a", ElementBytes: 8, Sizes: []presburger.Expr{presburger.Param("n")}}
	model := must(scop.New("sweep", &scop.Statement{
		Name:   "S",
		Loops:  []*scop.Loop{{Counter: "j"}, {Counter: "i"}},
		Domain: must(presburger.ParseSet("[n] -> { S[j, i] : 0 <= j < n and 1 <= i < n }")),
		Accesses: []*scop.Access{
			{Kind: scop.Read, Array: a, Exact: true, Relation: must(presburger.ParseMap("{ S[j, i] -> a[i - 1, j] }"))},
			{Kind: scop.Write, Array: a, Exact: true, Relation: must(presburger.ParseMap("{ S[j, i] -> a[i, j] }"))},
		},
	}))
	for _, loop := range must(polyhedral.AnalyzeModel(ctx, polyhedral.Options{}, model)).Loops {
		fmt.Println("for", loop.Counter, loop.Finding.Verdict)
	}

	plan := must(polyhedral.Schedule(ctx, options, model))
	fmt.Print(loopgen.Text(must(polyhedral.Loops(ctx, options, model, plan.Tree))))

	_, violation, err := polyhedral.Check(ctx, options, model, "{ S[j, i] -> [j, -i] }")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(violation.Kind, violation.Source.Counters, violation.Target.Counters)
	// Output:
	// for j parallel
	// for i sequential
	// for (i = 1; i < n; i++)
	//   for (j = 0; j < n; j++) // parallel
	//     S(j, i);
	// reordered [0 1] [0 2]
}
