package ir_test

import (
	"runtime"
	"testing"

	"github.com/cockroachdb/apd/v3"

	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/ir/llvm"
)

func parse(t *testing.T, text string) *ir.Module {
	t.Helper()
	m, err := llvm.Parse("in.ll", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func check[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}

func TestTypesAreInterned(t *testing.T) {
	build := func(packed bool) *ir.Type {
		return ir.StructType([]*ir.Type{ir.ArrayType(3, ir.IntType(7)), ir.PointerType(ir.Float, 1)}, packed)
	}
	first := build(false)
	runtime.GC()
	check(t, "rebuilt", build(false), first)
	check(t, "packed is equal", build(true) == first, false)
	check(t, "spelling", build(true).String(), "<{ [3 x i7], float addrspace(1)* }>")
}

func TestLayout(t *testing.T) {
	const x86 = "e-m:e-p270:32:32-i64:64-i128:128-f80:128-n8:16:32:64-S128"
	const i386 = "e-p:32:32-f64:32:64-f80:32"
	for _, c := range []struct {
		layout, typ        string
		store, size, align int64
	}{
		{x86, "i1", 1, 1, 1},
		{x86, "i24", 3, 4, 4},
		{x86, "i129", 17, 32, 16},
		{x86, "x86_fp80", 10, 16, 16},
		{i386, "x86_fp80", 10, 12, 4},
		{x86, "ptr addrspace(270)", 4, 4, 4},
		{x86, "<3 x float>", 12, 16, 16},
		{x86, "<8 x i1>", 1, 1, 1},
		{x86, "[3 x { double, i8 }]", 48, 48, 8},
		{i386, "{ i8, double, ptr, i64 }", 24, 24, 4},
		{x86, "<{ i8, i32 }>", 5, 5, 1},
		{x86, "<vscale x 2 x i64>", 0, 0, 16},
		{x86, "[9223372036854775807 x i64]", 0, 0, 8},
	} {
		m := parse(t, `target datalayout = "`+c.layout+`" @g = external global `+c.typ)
		d, typ := m.Layout, m.Globals()[0].ValueType
		check(t, c.typ, [3]int64{d.StoreSize(typ), d.Size(typ), d.Align(typ)}, [3]int64{c.store, c.size, c.align})
		check(t, c.typ+" is sized", d.Sized(typ), c.size > 0)
	}
	pair := ir.StructType([]*ir.Type{ir.I8, ir.Double}, false)
	check(t, "offset", ir.NewModule("").Layout.FieldOffset(pair, 1), 8)
}

func TestIntegersWrap(t *testing.T) {
	for _, c := range []struct {
		bits                 int
		in, signed, unsigned string
	}{
		{1, "1", "-1", "1"},
		{8, "300", "44", "44"},
		{8, "-129", "127", "127"},
		{64, "18446744073709551615", "-1", "18446744073709551615"},
		{65, "-1", "-1", "36893488147419103231"},
		{65, "-18446744073709551617", "18446744073709551615", "18446744073709551615"},
	} {
		v, _ := new(apd.BigInt).SetString(c.in, 10)
		k := ir.NewBigInt(ir.IntType(c.bits), v)
		check(t, c.in+" signed", k.Signed().String(), c.signed)
		check(t, c.in+" unsigned", k.Unsigned().String(), c.unsigned)
		u, ok := k.Uint64()
		check(t, c.in+" fits uint64", ok && u == k.Unsigned().Uint64(), k.Unsigned().IsUint64())
	}
}

func TestPredicates(t *testing.T) {
	for _, c := range [][3]ir.Predicate{
		{ir.EQ, ir.NE, ir.EQ}, {ir.ULT, ir.UGE, ir.UGT}, {ir.SGE, ir.SLT, ir.SLE},
		{ir.FOLT, ir.FUGE, ir.FOGT}, {ir.FUGE, ir.FOLT, ir.FULE}, {ir.FONE, ir.FUEQ, ir.FONE}, {ir.FORD, ir.FUNO, ir.FORD},
	} {
		check(t, "inverse of "+c[0].String(), c[0].Inverse(), c[1])
		check(t, "swapped "+c[0].String(), c[0].Swapped(), c[2])
	}
	for p := ir.EQ; p <= ir.FTrue; p++ {
		check(t, "involutions", p.Inverse().Swapped().Inverse().Swapped(), p)
	}
}

func TestEffects(t *testing.T) {
	for attrs, want := range map[string]ir.Effects{
		"nounwind":                      {Arg: ir.ReadWrite, Inaccessible: ir.ReadWrite, Other: ir.ReadWrite},
		"readnone":                      {},
		"memory(none)":                  {},
		"argmemonly readonly":           {Arg: ir.Read},
		"inaccessiblememonly writeonly": {Inaccessible: ir.Write},
		"memory(errnomem: write)":       {Other: ir.Write},
		"memory(read, argmem: readwrite, inaccessiblemem: none)": {Arg: ir.ReadWrite, Other: ir.Read},
	} {
		m := parse(t, "declare void @g() #0 define void @f() { call void @g() ret void } attributes #0 = { "+attrs+" }")
		check(t, attrs, m.Function("f").Entry().Instrs[0].Effects(), want)
	}
}

func TestAttributes(t *testing.T) {
	m := parse(t, `declare void @g(ptr captures(none)) willreturn
define weak void @f(ptr noalias align 8 dereferenceable_or_null(4) %p) #0 {
  call void @g(ptr readonly %p) nounwind memory(read)
  ret void
}
attributes #0 = { noinline optnone "no-builtins" "target-features"="+avx" }`)
	f := m.Function("f")
	features, _ := f.Attrs.Get("target-features")
	align, _ := f.Params[0].Attrs.Int("align")
	call := f.Entry().Instrs[0]
	check(t, "features", features, "+avx")
	check(t, "align", align, 8)
	check(t, "a key's prefix", f.Params[0].Attrs.Has("dereferenceable"), false)
	check(t, "without", f.Attrs.Without("optnone", "target-features").String(), `noinline "no-builtins"`)
	check(t, "weak is interposable", f.Interposable(), true)
	check(t, "merged argument", call.ArgAttrs(0).NoCapture(), true)
	check(t, "side effects", call.HasSideEffects(), false)
}

func TestIntrinsicNames(t *testing.T) {
	for name, want := range map[string]string{
		"sqrt":                                   "",
		"llvm.assume":                            "llvm.assume",
		"llvm.fmuladd.v4f64":                     "llvm.fmuladd",
		"llvm.memset.p0i8.i64":                   "llvm.memset",
		"llvm.sadd.with.overflow.i32":            "llvm.sadd.with.overflow",
		"llvm.experimental.constrained.fma.bf16": "llvm.experimental.constrained.fma",
	} {
		check(t, name, ir.NewFunction(ir.NewModule(""), name, ir.FuncType(ir.Void, nil, false)).Intrinsic(), want)
	}
}
