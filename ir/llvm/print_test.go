package llvm_test

import (
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/ir/llvm"
)

func TestPrintRenames(t *testing.T) {
	m := parse(t, `@to = global ptr blockaddress(@f, %2)
define i32 @f(ptr %p, i32 %x.1) {
  %1 = atomicrmw add ptr %p, i32 %x.1 monotonic
  indirectbr ptr %p, [label %2]
2:
  %x = add i32 %1, %1
  ret i32 %x
  uselistorder i32 %1, { 1, 0 }
}`)
	f := m.Function("f")
	rmw := f.Entry().Instrs[0]
	b := ir.BuilderBefore(rmw)
	named := b.Binary(ir.OpMul, ir.NSW, f.Params[1], ir.NewInt(ir.I32, 2))
	named.Name = "x"
	rmw.SetArg(1, b.Binary(ir.OpSub, 0, named, named))
	sameText(t, printed(t, m), `@to = global ptr blockaddress(@f, %3)

define i32 @f(ptr %p, i32 %x.1) {
  %x = mul nsw i32 %x.1, 2
  %1 = sub i32 %x, %x
  %2 = atomicrmw add ptr %p, i32 %1 monotonic
  indirectbr ptr %p, [label %3]

3:
  %x.2 = add i32 %2, %2
  ret i32 %x.2
}
`)
}

func TestPrintRefusesARemovedOperand(t *testing.T) {
	m := parse(t, "define i32 @f() {\n%x = add i32 1, 2\nret i32 %x\n}")
	m.Function("f").Entry().Instrs[0].Remove()
	var out strings.Builder
	if err := llvm.Print(&out, m); err == nil || !strings.Contains(err.Error(), "@f uses %x") || out.Len() > 0 {
		t.Errorf("got %v after writing %q", err, out.String())
	}
}

func TestClonesPrintAsTheOriginal(t *testing.T) {
	for _, name := range samples {
		m := parse(t, strings.Replace(sample(t, name), "  uselistorder i32 %x, { 1, 0 }\n", "", 1))
		want := printed(t, m)
		for i, s := range m.Symbols {
			if f, ok := s.(*ir.Function); ok {
				m.Symbols[i] = f.Clone(f.Name)
			}
		}
		sameText(t, printed(t, m), want)
	}
}

// instrument adds a call, a declaration, a global and metadata, and reads shared metadata.
func instrument(t *testing.T, f *ir.Function) {
	m := f.Module
	hook, err := m.Declare("hook", ir.FuncType(ir.Void, []*ir.Type{ir.Ptr, ir.IntType(17)}, false), "nounwind")
	counter := ir.NewGlobal(m, f.Name+".line", ir.VectorType(2, ir.I32, false))
	counter.Init = ir.NewInt(counter.ValueType, int64(f.Entry().Terminator().Pos().Line))
	if err != nil || m.Add(counter) != nil || m.Add(ir.NewGlobal(m, counter.Name, ir.I8)) == nil {
		t.Errorf("adding symbols for %s: %v", f.Name, err)
		return
	}
	call := ir.BuilderBefore(f.Entry().Terminator()).Call(hook, counter, ir.NewInt(ir.IntType(17), -1))
	call.SetMeta("noalias", ir.NewTuple(ir.NodeField(ir.NewSelfTuple(ir.NodeField(ir.NewSelfTuple(ir.StringField(f.Name)))))))
}

func TestConcurrentChangesPrintAsSequentialOnes(t *testing.T) {
	text := syntheticModule(40)
	sequential, concurrent := parse(t, text), parse(t, text)
	for _, f := range sequential.Functions() {
		instrument(t, f)
	}
	var group sync.WaitGroup
	for _, f := range concurrent.Functions() {
		group.Go(func() { instrument(t, f) })
	}
	group.Wait()
	want := printed(t, sequential)
	sameText(t, printed(t, concurrent), want)
	if got := len(parse(t, want).Metadata) - len(sequential.Metadata); got != 3*40 {
		t.Errorf("%d nodes were added, want 3 for each function", got)
	}
}

// syntheticModule returns n functions like those of clang -O0 -g.
func syntheticModule(n int) string {
	const function = `define dso_local void @scale%[1]d(i32 noundef %%n, ptr noundef %%a) #0 !dbg !%[2]d {
entry:
  %%n.addr = alloca i32, align 4
  %%i = alloca i32, align 4
  store i32 %%n, ptr %%n.addr, align 4
    #dbg_declare(ptr %%n.addr, !%[3]d, !DIExpression(), !%[6]d)
    #dbg_declare(ptr %%i, !%[4]d, !DIExpression(), !%[7]d)
  store i32 0, ptr %%i, align 4, !dbg !%[7]d
  br label %%for.cond, !dbg !%[8]d

for.cond:                                         ; preds = %%for.body, %%entry
  %%0 = load i32, ptr %%i, align 4, !dbg !%[9]d
  %%1 = load i32, ptr %%n.addr, align 4, !dbg !%[10]d
  %%cmp = icmp slt i32 %%0, %%1, !dbg !%[11]d
  br i1 %%cmp, label %%for.body, label %%for.end, !dbg !%[12]d

for.body:                                         ; preds = %%for.cond
  %%idxprom = sext i32 %%0 to i64, !dbg !%[13]d
  %%arrayidx = getelementptr inbounds double, ptr %%a, i64 %%idxprom, !dbg !%[13]d
  %%2 = load double, ptr %%arrayidx, align 8, !dbg !%[14]d
  %%mul = fmul double %%2, 2.000000e+00, !dbg !%[15]d
  store double %%mul, ptr %%arrayidx, align 8, !dbg !%[16]d
  %%inc = add nsw i32 %%0, 1, !dbg !%[17]d
  store i32 %%inc, ptr %%i, align 4, !dbg !%[17]d
  br label %%for.cond, !dbg !%[18]d, !llvm.loop !%[5]d

for.end:                                          ; preds = %%for.cond
  ret void, !dbg !%[19]d
}

`
	const nodes = `!%[2]d = distinct !DISubprogram(name: "scale%[1]d", scope: !0, file: !0, line: %[1]d, scopeLine: %[1]d, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !1)
!%[3]d = !DILocalVariable(name: "n", arg: 1, scope: !%[2]d, file: !0, line: %[1]d, type: !2)
!%[4]d = !DILocalVariable(name: "i", scope: !%[2]d, file: !0, line: %[1]d, type: !2)
!%[5]d = distinct !{!%[5]d, !%[12]d, !%[18]d}
`
	var code, metadata strings.Builder
	for i := range n {
		args := []any{i + 1} // the line, then the numbers of the function's 18 nodes
		for k := range 18 {
			args = append(args, 3+18*i+k)
		}
		fmt.Fprintf(&code, function, args...)
		fmt.Fprintf(&metadata, nodes, args...)
		for column, id := range args[5:] {
			fmt.Fprintf(&metadata, "!%d = !DILocation(line: %d, column: %d, scope: !%d)\n", id, i+1, column+1, args[1])
		}
	}
	return code.String() + `attributes #0 = { noinline nounwind uwtable }
!0 = !DIFile(filename: "scale.c", directory: "/src")
!1 = distinct !DICompileUnit(language: DW_LANG_C11, file: !0, emissionKind: FullDebug)
!2 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
` + metadata.String()
}

func benchmarkSizes(b *testing.B, run func(b *testing.B, text []byte)) {
	for _, scale := range []int{1, 10} {
		b.Run(fmt.Sprintf("%dx", scale), func(b *testing.B) {
			text := []byte(syntheticModule(1000 * scale))
			b.SetBytes(int64(len(text)))
			b.ReportAllocs()
			run(b, text)
		})
	}
}

func BenchmarkParse(b *testing.B) {
	benchmarkSizes(b, func(b *testing.B, text []byte) {
		for b.Loop() {
			if _, err := llvm.Parse("in.ll", text); err != nil {
				b.Fatal(err)
			}
		}
	})
}

func BenchmarkPrint(b *testing.B) {
	benchmarkSizes(b, func(b *testing.B, text []byte) {
		m := parse(b, string(text))
		for b.Loop() {
			printed(b, m)
		}
	})
}
