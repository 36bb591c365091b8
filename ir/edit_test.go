package ir_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/ir/llvm"
)

const counting = `define i32 @f(i32 %n, i1 %c) {
entry:
  br i1 %c, label %loop, label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ 0, %entry ], [ %next, %loop ]
  %square = mul i32 %i, %i
    #dbg_value(i32 %square, !0, !DIExpression(), !0)
  %next = add i32 %i, %square
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  %last = phi i32 [ %next, %loop ]
  ret i32 %last
}
!0 = !{}`

// checkLinks holds use lists and predecessors against the operands, and the reader against the printed text.
func checkLinks(t *testing.T, f *ir.Function) string {
	t.Helper()
	uses, edges := map[ir.Value]int{}, map[ir.Edge]int{}
	for in := range f.Instrs() {
		for _, v := range in.Args {
			uses[v]++
		}
		for _, s := range in.Targets {
			edges[ir.Edge{From: in.Block, To: s}]++
		}
	}
	for in := range f.Instrs() {
		check(t, "uses of "+in.Ident(), len(in.Uses()), uses[in])
		check(t, "place of "+in.Ident(), in.Block.Instrs[in.Index()], in)
		for _, u := range in.Uses() {
			check(t, "used value", u.User.Args[u.Index], ir.Value(in))
		}
	}
	for _, b := range f.Blocks {
		check(t, "successors of "+b.Ident(), slices.Equal(b.Succs, b.Terminator().Targets), true)
		for _, p := range b.Preds {
			edges[ir.Edge{From: p, To: b}]--
		}
	}
	for e, n := range edges {
		check(t, "unlisted edges to "+e.To.Ident(), n, 0)
	}
	var out strings.Builder
	if err := llvm.Print(&out, f.Module); err != nil {
		t.Fatal(err)
	}
	parse(t, out.String())
	return out.String()
}

func TestRandomEditsKeepSSA(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 100 {
		f := parse(t, counting).Function("f")
		for range 20 {
			b := f.Blocks[random.IntN(len(f.Blocks))]
			body := b.Instrs[len(b.Phis()):]
			in := body[random.IntN(len(body))]
			switch edit := random.IntN(4); {
			case edit == 0:
				b.Split(in, "tail")
			case edit == 1 && len(b.Succs) > 0:
				b.SplitEdge(random.IntN(len(b.Succs)), "")
			case edit == 2 && in.Op.IsTerminator():
				b.Append(in.Clone())
				in.Remove()
			case in.Type() != ir.Void:
				twin := in.Clone()
				b.Insert(in.Index()+1, twin)
				check(t, "replacing", ir.ReplaceAllUses(in, twin), nil)
				b.RemoveIf(func(x *ir.Instr) bool { return x == in })
			}
			if text := checkLinks(t, f); !strings.Contains(text, "#dbg_value(i32 %square,") {
				t.Fatalf("the debug record is lost:\n%s", text)
			}
		}
	}
}

func TestReplaceRefusesAnotherType(t *testing.T) {
	f := parse(t, counting).Function("f")
	err := ir.ReplaceAllUses(f.Params[0], f.Params[1])
	if err == nil || err.Error() != "cannot replace %n of type i32 with %c of type i1" || len(f.Params[0].Users()) != 1 {
		t.Errorf("got %v", err)
	}
}

func TestRemovedValueLeavesUndefInRecords(t *testing.T) {
	f := parse(t, counting).Function("f")
	square, next := f.Blocks[1].Instrs[1], f.Blocks[1].Instrs[2]
	check(t, "users", len(square.Users()), 1)
	next.SetArg(1, ir.NewInt(ir.I32, 1))
	square.Remove()
	check(t, "undef record", strings.Contains(checkLinks(t, f), "#dbg_value(i32 undef,"), true)
}

func TestRemoveBlocksUpdatesPhis(t *testing.T) {
	f := parse(t, counting).Function("f")
	entry, loop := f.Entry(), f.Blocks[1]
	side := entry.SplitEdge(0, "side")
	entry.Terminator().Remove()
	(&ir.Builder{Block: entry}).Br(loop)
	f.RemoveBlocks(func(b *ir.Block) bool { return b == side })
	checkLinks(t, f)
	check(t, "entries", len(loop.Phis()[0].Incoming), 2)
}

func TestBuilderWritesALoop(t *testing.T) {
	m := ir.NewModule("new")
	f := ir.NewFunction(m, "fill", ir.FuncType(ir.Void, []*ir.Type{ir.Ptr, ir.I64}, false))
	check(t, "adding", m.Add(f), nil)
	entry, loop, exit := f.NewBlock("entry"), f.NewBlock("loop"), f.NewBlock("exit")
	(&ir.Builder{Block: entry}).Br(loop)
	(&ir.Builder{Block: exit}).Ret(nil)
	b := &ir.Builder{Block: loop}
	i := b.Phi(ir.I64)
	b.Store(ir.NewFloat(ir.VectorType(2, ir.Float, false), 0.5), b.GEP(ir.InBounds, ir.Float, f.Params[0], i), 4)
	next := b.Binary(ir.OpAdd, ir.NSW, i, ir.NewInt(ir.I64, 2))
	b.CondBr(b.Cmp(ir.SLT, next, f.Params[1]), loop, exit).SetMeta("llvm.loop", ir.NewSelfTuple())
	i.AddIncoming(ir.NewInt(ir.I64, 0), entry)
	i.AddIncoming(next, loop)
	check(t, "text", checkLinks(t, f), `define void @fill(ptr %0, i64 %1) {
entry:
  br label %loop

loop:
  %2 = phi i64 [ 0, %entry ], [ %4, %loop ]
  %3 = getelementptr inbounds float, ptr %0, i64 %2
  store <2 x float> <float 5.000000e-01, float 5.000000e-01>, ptr %3, align 4
  %4 = add nsw i64 %2, 2
  %5 = icmp slt i64 %4, %1
  br i1 %5, label %loop, label %exit, !llvm.loop !0

exit:
  ret void
}

!0 = distinct !{!0}
`)
}
