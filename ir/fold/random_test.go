package fold_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/polyloop/polyloop/ir"
)

// randomFunction returns an arbitrary control-flow graph over three locals.
// Every block that can close a cycle asks for input, so a run can be cut off.
func randomFunction(random *rand.Rand) string {
	var b strings.Builder
	b.WriteString("declare i32 @exchange(i32)\n!0 = distinct !{!0}\n!1 = distinct !{!1}\ndefine void @f() {\n")
	for v := range 3 {
		fmt.Fprintf(&b, "%%x%d = alloca i32\nstore i32 %[1]d, ptr %%x%[1]d\n", v)
	}
	b.WriteString("br label %b0\n")
	blocks, values := 3+random.IntN(10), 0
	define := func(text string) string {
		values++
		fmt.Fprintf(&b, "%%v%d = %s\n", values, text)
		return fmt.Sprintf("%%v%d", values)
	}
	load := func() string { return define(fmt.Sprintf("load i32, ptr %%x%d", random.IntN(3))) }
	store := func(v string) { fmt.Fprintf(&b, "store i32 %s, ptr %%x%d\n", v, random.IntN(3)) }
	for i := range blocks {
		fmt.Fprintf(&b, "b%d:\n", i)
		first, id := i+1, ""
		if random.IntN(3) == 0 {
			store(define("call i32 @exchange(i32 " + load() + ")"))
			first, id = 0, []string{"", ", !llvm.loop !0", ", !llvm.loop !1"}[random.IntN(3)]
		}
		if random.IntN(2) == 0 {
			store(fmt.Sprint(random.IntN(3)))
		}
		if random.IntN(4) == 0 {
			store(load())
		}
		target := func() int { return first + random.IntN(min(blocks, i+4)+1-first) }
		switch random.IntN(3) {
		case 0:
			fmt.Fprintf(&b, "br label %%b%d%s\n", target(), id)
		case 1:
			fmt.Fprintf(&b, "br i1 %s, label %%b%d, label %%b%d%s\n", define("icmp eq i32 "+load()+", 1"), target(), target(), id)
		default:
			fmt.Fprintf(&b, "switch i32 %s, label %%b%d [ i32 0, label %%b%d i32 1, label %%b%d ]%s\n", load(), target(), target(), target(), id)
		}
	}
	fmt.Fprintf(&b, "b%d:\n", blocks)
	define("call i32 @exchange(i32 " + load() + ")")
	return b.String() + "ret void\n}"
}

// run interprets a result of randomFunction, and returns its first outputs.
func run(fn *ir.Function, input *rand.Rand) (output []int64) {
	values := map[ir.Value]int64{} // an alloca maps to its contents
	get := func(v ir.Value) int64 {
		if c, ok := ir.AsInt64(v); ok {
			return c
		}
		return values[v]
	}
	for from, b := (*ir.Block)(nil), fn.Entry(); len(output) < 30; {
		var incoming []int64
		for _, phi := range b.Phis() {
			incoming = append(incoming, get(phi.IncomingFrom(from)))
		}
		edge := 0
		for i, in := range b.Instrs {
			switch in.Op {
			case ir.OpPhi:
				values[in] = incoming[i]
			case ir.OpLoad:
				values[in] = get(in.Args[0])
			case ir.OpStore:
				values[in.Args[1]] = get(in.Args[0])
			case ir.OpCall:
				output, values[in] = append(output, get(in.Args[0])), input.Int64N(3)
			case ir.OpICmp:
				values[in] = get(in.Args[0]) % 2 // equality with 1, among 0, 1 and 2
			case ir.OpSwitch:
				edge = 1 + slices.IndexFunc(in.Args[1:], func(v ir.Value) bool { return get(v) == get(in.Args[0]) })
			case ir.OpBr:
				if len(in.Args) > 0 && get(in.Args[0]) == 0 {
					edge = 1
				}
			case ir.OpRet:
				return output
			}
		}
		from, b = b, b.Succs[edge]
	}
	return output
}

func isReducible(fn *ir.Function) bool {
	return len(ir.NewLoopForest(ir.NewDomTree(fn)).Irreducible) == 0
}

func TestRandomGraphsBehaveTheSame(t *testing.T) {
	for seed := range uint64(3000) {
		text := randomFunction(rand.New(rand.NewPCG(seed, 0)))
		result := normalized(t, text)
		before, after := parse(t, text).Function("f"), parse(t, result).Function("f")
		if strings.Contains(result, "alloca") || isReducible(before) && !isReducible(after) {
			t.Fatalf("seed %d keeps a local or becomes irreducible:\n%s\n%s", seed, text, result)
		}
		for input := range uint64(4) {
			want, got := run(before, rand.New(rand.NewPCG(input, 0))), run(after, rand.New(rand.NewPCG(input, 0)))
			if !slices.Equal(got, want) {
				t.Fatalf("seed %d: got %v, want %v from\n%s\n%s", seed, got, want, text, result)
			}
		}
	}
}
