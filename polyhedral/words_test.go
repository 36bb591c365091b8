package polyhedral_test

import (
	"context"
	"fmt"

	"github.com/polyloop/polyloop/polyhedral"
	"github.com/polyloop/polyloop/polyhedral/dependence"
)

// A loop has the sentences for its verdict, and its Finding has the values behind them.
func ExampleLoop() {
	const text = `
define void @scatter(ptr %a, ptr %b, ptr noalias %index) {
entry:
  br label %copy
copy:
  %i = phi i64 [ 0, %entry ], [ %i1, %copy ]
  %a.i = getelementptr inbounds i64, ptr %a, i64 %i
  %b.i = getelementptr inbounds i64, ptr %b, i64 %i
  %x = load i64, ptr %b.i
  store i64 %x, ptr %a.i
  %i1 = add nsw i64 %i, 1
  %more = icmp slt i64 %i1, 100
  br i1 %more, label %copy, label %scatter
scatter:
  %j = phi i64 [ 0, %copy ], [ %j1, %scatter ]
  %index.j = getelementptr inbounds i64, ptr %index, i64 %j
  %k = load i64, ptr %index.j
  %half = sdiv i64 %k, 2
  %a.k = getelementptr inbounds i64, ptr %a, i64 %half
  store i64 %j, ptr %a.k
  %j1 = add nsw i64 %j, 1
  %again = icmp slt i64 %j1, 100
  br i1 %again, label %scatter, label %done
done:
  ret void
}`
	module := must(polyhedral.Read("scatter.ll", []byte(text)))
	loops := must(polyhedral.Analyze(context.Background(), polyhedral.Options{}, module))[0].Loops
	fmt.Println(loops[0].Finding.Verdict, "if", loops[0].Conditions[0].Condition)
	fmt.Println(loops[1].Finding.Reason.Kind == dependence.InexactAccess)
	fmt.Println(loops[1].Reason)
	fmt.Println(loops[0].Conditions[0].Hint)
	// Output:
	// parallel if b and a do not overlap
	// true
	// two iterations may touch one element of a, and the access is not exact: index[j] is read from memory while the loop runs
	// declare them restrict if they never do
}
