package llvm_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/ir/llvm"
)

func parse(t testing.TB, text string) *ir.Module {
	t.Helper()
	m, err := llvm.Parse("in.ll", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func printed(t testing.TB, m *ir.Module) string {
	t.Helper()
	var out strings.Builder
	if err := llvm.Print(&out, m); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func sample(t testing.TB, name string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

func sameText(t *testing.T, got, want string) {
	t.Helper()
	g, w := strings.Split(got+"\n<end>", "\n"), strings.Split(want+"\n<end>", "\n")
	for i := range min(len(g), len(w)) {
		if g[i] != w[i] {
			t.Fatalf("line %d is\n%s\nwant\n%s", i+1, g[i], w[i])
		}
	}
}

var samples = []string{"opaque.ll", "typed.ll"}

func TestSamplesPrintBackUnchanged(t *testing.T) {
	for _, name := range samples {
		text := sample(t, name)
		for style, saved := range map[string]string{
			"plain":            text,
			"CRLF":             strings.ReplaceAll(text, "\n", "\r\n"),
			"byte-order mark":  "\uFEFF" + text,
			"tabs":             strings.ReplaceAll(text, "\n  %", "\n\t%"),
			"no final newline": strings.TrimSpace(text),
			"comments":         strings.ReplaceAll(text, "\n\n", " ; größe \"@x *\n/* @y = */\n"),
		} {
			t.Run(name+"/"+style, func(t *testing.T) { sameText(t, printed(t, parse(t, saved)), text) })
		}
	}
}

func TestFreeLayout(t *testing.T) {
	for _, c := range []struct{ name, in, want string }{
		{"empty", "; nothing", ""},
		{
			"one line", "define i8@f(i8){add i8%0,u0xFF br label%x x:ret\ni8\n%2}",
			"define i8 @f(i8 %0) {\n  %2 = add i8 %0, -1\n  br label %x\n\nx:\n  ret i8 %2\n}\n",
		},
		{
			"gaps in the numbers", "define i1 @f(i1 %3) {\n7: %9 = xor i1 %3, 1 ret i1 %9 }",
			"define i1 @f(i1 %0) {\n  %2 = xor i1 %0, true\n  ret i1 %2\n}\n",
		},
		{"stars among opaque pointers", "declare ptr @f(i32**)", "declare ptr @f(ptr)\n"},
		{"type alias", "%t = type i32 declare %t @f([2x %t])", "%t = type i32\n\ndeclare i32 @f([2 x i32])\n"},
		{"alias without a type", "@g = global i8 0 @a = alias i16, bitcast (i8* @g to i16*)",
			"@g = global i8 0\n@a = alias i16, i16* bitcast (i8* @g to i16*)\n"},
		{"undeclared intrinsic", "define void @f() { call void @llvm.trap() unreachable }",
			"define void @f() {\n  call void @llvm.trap()\n  unreachable\n}\n"},
		{"summary", `^0 = module: (path: "a.o", hash: (0, 0)) ^1 = flags: 8 !0 = !{}`, "!0 = !{}\n^0 = module: (path: \"a.o\", hash: (0, 0))\n^1 = flags: 8\n"},
		{"large node number", "!a = !{!2000000000} !2000000000 = !{}", "!a = !{!2000000000}\n\n!2000000000 = !{}\n"},
	} {
		t.Run(c.name, func(t *testing.T) { sameText(t, printed(t, parse(t, c.in)), c.want) })
	}
}

// In each case, § marks where the error must point.
func TestErrors(t *testing.T) {
	body := func(s string) string { return "define void @f(i32 %x, i1 %c) {\nentry:\n" + s + "\n}" }
	for _, c := range []struct{ in, want string }{
		{"§int main() {}", "expected LLVM IR"},
		{"§\x7fELF", "not LLVM IR text"},
		{"§BC\xC0\xDE\x35", "bitcode"},
		{"define void @f() {\n  ret §", "the file ends here"},
		{"@s = constant [2 x i8] c§\"a", "string is not closed"},
		{"!0 = !DILocation§(line: 1,", "file ends before"},
		{"!0 = !{§)", `expected "}"`},
		{"!0 = !{§!1}", "undefined metadata !1"},
		{"!0 = !{}\n§!0 = !{}", "!0 is defined twice"},
		{"@p = global ptr §@q", "undefined global @q"},
		{"@p = global i8 0\ndeclare void §@p()", "@p is defined twice"},
		{"@p = external global §%t", "undefined type %t"},
		{"§%t = type { [1 x %t] }", "contains itself"},
		{"@p = global ptr §@q\n@q = addrspace(1) global i8 0", "has type ptr addrspace(1), but is used as ptr"},
		{"@p = global [2 x i8] §[i8 1]", "has 2 members"},
		{"@p = global float §0.1", "not a constant of type float"},
		{"@p = global §i99999999 0", "limits of 1 to 65536 bits"},
		{"@p = global " + strings.Repeat("{", llvm.MaxNesting) + "§" + strings.Repeat("{", 100000), "deeper than the limit"},
		{"!0 = " + strings.Repeat("!{", llvm.MaxNesting) + "!§{", "deeper than the limit"},
		{`target datalayout = §"p:x"`, "malformed data layout"},
		{"@p = global ptr blockaddress(@f, §%no)\n" + body("ret void"), "undefined label %no"},
		{body("%y = add i32 §%z, 1\nret void"), "undefined value %z"},
		{body("br label §%away"), "undefined label %away"},
		{body("br label §%x"), "is a value"},
		{body("§%x = add i32 1, 1\nret void"), "%x is defined twice"},
		{body("%5 = add i32 1, 1\n§%4 = add i32 1, 1\nret void"), "out of order"},
		{body("%y = add i64 §%x, 1\nret void"), "%x has type i32, but is used as i64"},
		{body("br label %b\nb:\n%p = phi i64 [ 0, %entry ], [ §%q, %b ]\n%q = add i32 1, 1\nbr label %b"), "%q has type i32"},
		{body("%y = §fadd i32 %x, 1\nret void"), "fadd cannot take"},
		{body("%y = §zext i32 %x to i8\nret void"), "zext cannot convert i32 to i8"},
		{body("%y = §getelementptr { i8 }, ptr null, i32 0, i32 1\nret void"), "getelementptr cannot take"},
		{body("%y = §ad i32 %x, 1"), "expected an instruction"},
		{body("call void (i8) @f§(i32 1)\nret void"), "arguments do not match"},
		{body("ret §i32 %x"), "returns void, not i32"},
		{body("%y = add i32 1, 1\n§next:\nret void"), "does not end with a terminator"},
		{body("§br label %entry"), "entry block"},
		{body("switch i32 %x, label %b [ i32 1, label %b §i32 1, label %b ]\nb:\nret void"), "occurs twice"},
		{body("br i1 %c, label %a, label %b\na:\nbr label %b\nb:\n§%p = phi i32 [ 0, %a ]\nret void"), "no entry for an edge from %entry"},
		{body("br label %b\nb:\n§%p = phi i32 [ 0, %entry ], [ 0, %b ]\nret void"), "entry for %b"},
		{body("br i1 %c, label %b, label %b\nb:\n§%p = phi i32 [ 0, %entry ], [ 1, %entry ]\nret void"), "different values"},
		{body("§%y = add i32 %y, 1\nret void"), "does not dominate"},
		{body("br i1 %c, label %a, label %b\na:\n%y = add i32 1, 1\nbr label %b\nb:\n§%z = add i32 %y, 1\nret void"), "%y does not dominate"},
		{body("%y = invoke i32 @f() to label %a unwind label %b\na:\nret void\nb:\n§resume i32 %y"), "%y does not dominate"},
	} {
		t.Run(c.want, func(t *testing.T) {
			before, after, _ := strings.Cut(c.in, "§")
			lines := strings.Split(before, "\n")
			place := fmt.Sprintf("in.ll:%d:%d: ", len(lines), len(lines[len(lines)-1])+1)
			_, err := llvm.Parse("in.ll", []byte(before+after))
			if _, ok := errors.AsType[*llvm.Error](err); !ok || !strings.HasPrefix(err.Error(), place) || !strings.Contains(err.Error(), c.want) {
				t.Errorf("got %v, want %s...%s", err, place, c.want)
			}
		})
	}
}

func TestFloatLiterals(t *testing.T) {
	for literal, want := range map[string]string{
		"double -1.5e+00":                           "bff8000000000000",
		"float 0x3FB99999A0000000":                  "3dcccccd",
		"float 0x36A0000000000000":                  "1",
		"float 0x7FF4000000000000":                  "7fa00000",
		"half 1.0":                                  "3c00",
		"bfloat -2.0":                               "c000",
		"x86_fp80 0xK3FFFC000000000000000":          "3fffc000000000000000",
		"fp128 0xL00000000000000013FFF000000000000": "3fff0000000000000000000000000001",
	} {
		c := parse(t, "@g = global "+literal).Globals()[0].Init.(*ir.Const)
		if got := c.Unsigned().Text(16); got != want {
			t.Errorf("%s has the bits %s, want %s", literal, got, want)
		}
		respelled := c.Type().String() + " " + ir.NewFloatBits(c.Type(), c.Unsigned()).Ident()
		if !ir.Same(c, parse(t, "@g = global "+respelled).Globals()[0].Init) {
			t.Errorf("%s prints as %s", literal, respelled)
		}
	}
}

// checkStable requires that text is refused with a position, or prints as something that reads back the same.
func checkStable(t *testing.T, text string) {
	m, err := llvm.Parse("in.ll", []byte(text))
	if err != nil {
		if e, ok := errors.AsType[*llvm.Error](err); !ok || e.Line < 1 || e.Column < 1 {
			t.Fatalf("error without a position: %v", err)
		}
		return
	}
	for _, n := range m.Metadata {
		n.Pos()
	}
	for _, f := range m.Functions() {
		for _, l := range ir.NewLoopForest(ir.NewDomTree(f)).Loops {
			l.Pos()
		}
		for in := range f.Instrs() {
			m.Layout.Size(in.Type())
			in.HasSideEffects()
			ir.VariableOf(in)
		}
	}
	once := printed(t, m)
	sameText(t, printed(t, parse(t, once)), once)
}

func TestCutOffOrMissingAWord(t *testing.T) {
	for _, name := range samples {
		words := strings.SplitAfter(sample(t, name), " ")
		for i := range words {
			head := strings.Join(words[:i], "")
			checkStable(t, head)
			checkStable(t, head+strings.Join(words[i+1:], ""))
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, name := range samples {
		f.Add(sample(f, name))
		for part := range strings.SplitSeq(sample(f, name), "\n}\n") {
			f.Add(part + "\n}\n")
		}
	}
	f.Fuzz(checkStable)
}
