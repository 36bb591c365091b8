package ir_test

import (
	"strings"
	"testing"

	"github.com/polyloop/polyloop/ir"
)

const diamond = `declare i32 @g(i32)
define i32 @f(i32 %n, i1 %c, ptr %p) {
entry:
  %a = add i32 %n, 1
  br i1 %c, label %then, label %join
then:
  %b = call i32 @g(i32 %a)
  %wide = sext i32 %b to i64
  %at = getelementptr i32, ptr %p, i64 %wide
  store i32 %b, ptr %at
  br label %join
join:
  %m = phi i32 [ %a, %entry ], [ %b, %then ]
  %less = icmp slt i32 %m, %n
  %s = select i1 %less, i32 %m, i32 %n
  ret i32 %s
}`

func TestCheckNamesEachFault(t *testing.T) {
	type named = map[string]*ir.Instr
	long, float := ir.NewInt(ir.I64, 1), ir.NewFloat(ir.Float, 1)
	for _, c := range []struct {
		where, why string
		damage     func(v named)
	}{
		{"%a = add", "cannot take [i32 i64] and give i32", func(v named) { v["a"].SetArg(1, long) }},
		{"%a = fadd", "cannot take", func(v named) { v["a"].Op = ir.OpFAdd }},
		{"%b = call", "cannot take", func(v named) { v["b"].SetArg(0, long) }},
		{"%wide = trunc", "cannot take", func(v named) { v["wide"].Op = ir.OpTrunc }},
		{"%wide = bitcast", "cannot take", func(v named) { v["wide"].Op = ir.OpBitCast }},
		{"%at = getelementptr", "cannot take", func(v named) { v["at"].SetArg(1, float) }},
		{"store, instruction 4 of %then", "cannot take", func(v named) { v["at"].Users()[0].SetArg(1, long) }},
		{"%less = icmp", "cannot take", func(v named) { v["less"].Pred = ir.FOLT }},
		{"%s = select", "cannot take", func(v named) { v["s"].SetArg(2, float) }},
		{"%m = phi", "cannot take", func(v named) { v["m"].SetArg(0, long) }},
		{"ret", "cannot take", func(v named) { v["s"].Block.Terminator().SetArg(0, long) }},
		{"br", "cannot take", func(v named) { v["a"].Block.Terminator().SetArg(0, long) }},
		{"br", "to the entry", func(v named) { v["b"].Block.Terminator().SetTarget(0, v["a"].Block) }},
		{"%join", "no terminator", func(v named) { v["s"].Block.Terminator().Remove() }},
		{"%join", "predecessors of", func(v named) { v["s"].Block.Preds = nil }},
		{"unreachable", "must end", func(v named) { ir.BuilderBefore(v["s"]).Op(ir.OpUnreachable, ir.Void) }},
		{"%m = phi", "do not match", func(v named) { v["m"].RemoveIncoming(0) }},
		{"%m = phi", "must start", func(v named) { ir.BuilderBefore(v["m"]).Op(ir.OpFreeze, ir.I64, long) }},
		{"%m = phi", "%b does not dominate", func(v named) { v["m"].SetArg(0, v["b"]) }},
		{"%s = select", "%b does not dominate", func(v named) { v["s"].SetArg(1, v["b"]) }},
		{"%a = add", "%a does not dominate", func(v named) { v["a"].SetArg(0, v["a"]) }},
		{"%s = select", "not in the function", func(v named) { v["less"].Remove() }},
		{"%n", "stale", func(v named) { v["s"].Args[2] = v["a"] }},
		{"%less = icmp", "missing from the use list of %a", func(v named) {
			v["less"].SetArg(1, ir.NewZero(ir.I32))
			v["less"].Args[1] = v["a"]
		}},
	} {
		t.Run(c.where+" "+c.why, func(t *testing.T) {
			f, v := parse(t, diamond).Function("f"), named{}
			for in := range f.Instrs() {
				v[in.Name] = in
			}
			if err := ir.Check(f); err != nil {
				t.Fatal(err)
			}
			c.damage(v)
			if err := ir.Check(f); err == nil || !strings.Contains(err.Error(), c.where) || !strings.Contains(err.Error(), c.why) {
				t.Errorf("got %v", err)
			}
		})
	}
}
