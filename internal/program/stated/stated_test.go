package stated

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestSentences(t *testing.T) {
	for said, want := range map[string][]Fact{
		"a and b do not overlap":                      {{Kind: NoOverlap, Names: []string{"a", "b"}}},
		" a,b , and  s->x DO NOT overlap.":            {{Kind: NoOverlap, Names: []string{"a", "b", "s->x"}}},
		"a does not overlap p[].x or c(i, j)":         {{Kind: ApartFrom, Names: []string{"a", "p[].x", "c(i, j)"}}},
		"v and the header of v do not overlap":        {{Kind: NoOverlap, Names: []string{"v", "the header of v"}}},
		"the rows of g%a do not overlap":              {{Kind: DistinctRows, Names: []string{"g%a"}}},
		"p has no repeats, and s does not decrease":   {{Kind: NoRepeats, Names: []string{"p"}}, {Kind: NoDecrease, Names: []string{"s"}}},
		"a and b are contiguous; ns::f is pure":       {{Kind: Contiguous, Names: []string{"a", "b"}}, {Kind: Pure, Names: []string{"ns::f"}}},
		"f reads nothing that the loop writes":        {{Kind: ReadsNoWrites, Names: []string{"f"}}},
		"a do not overlap":                            {{Fault: TooFew}},
		"the rows of a and b do not overlap":          {{Fault: SeveralTables}},
		"perhaps p has no repeats":                    {{Fault: Malformed}},
		"a and b do not overlap if n < 4":             {{Fault: Malformed}},
		"a and b does not overlap c":                  {{Fault: Malformed}},
		"p has no repeats and a and b do not overlap": {{Fault: Malformed}},
		"": {{Fault: Malformed}},
	} {
		got := parse(said)
		if !slices.EqualFunc(got, want, func(f *Fact, w Fact) bool {
			return f.Fault == w.Fault && (w.Fault != Sound || f.Kind == w.Kind && slices.Equal(f.Names, w.Names))
		}) {
			t.Errorf("%q: got %d facts, the first %+v, want %+v", said, len(got), *got[0], want)
		}
	}
}

// placed lists the facts of a text in which @ stands for one, each as the lines that it is about.
func placed(text string, syntax Syntax) string {
	var all []string
	for _, f := range Read("f", []byte(strings.ReplaceAll(text, "@", "polyloop: p has no repeats")), syntax) {
		if f.Fault == Sound {
			all = append(all, fmt.Sprint(f.First, "-", f.Last))
		} else {
			all = append(all, "fault")
		}
	}
	return strings.Join(all, " ")
}

func TestPlaces(t *testing.T) {
	for _, c := range []struct {
		syntax     Syntax
		text, want string
	}{
		{C, "// @\nfor (;;) {}", "2-2"},
		{C, "\ufeff// @\n\n// more\nfor (;;) {}", "4-4"},
		{C, "/*\n * Scatters.\n * @\n */\ntemplate <class T>\nvoid f(T a,\n int n) {\n}", "5-7"},
		{C, "for (;;) // @\n for (;;) {}", "1-1"},
		{C, "// @\n#ifdef _OPENMP\n#pragma omp \\\n for\n#endif\nfor (;;) {}", "6-6"},
		{C, "int n = 1'000; char c = '\"';\n// @\nfor (;;) {}", "3-3"},
		{C, "#if 0\n// @\n#endif\nfor (;;) {}", "fault"},
		{C, "#if A\n// @\n#else\nfor (;;) {}\n#endif", "fault"},
		{C, "// @\n#include <math.h>\nvoid f() {}", "fault"},
		{C, "// @\nvoid f(int *p);\nvoid g(int *p) {}", "fault"},
		{C, "// @\nstruct s {\n void f(int *p) {} };", "fault"},
		{C, "#line 7\n// @\nfor (;;) {}", "fault"},
		{C, "// @", "fault"},
		{C, "puts(\"// @\");\nputs(R\"x(\n// @\n)x\");\n// // @\n/*\n// @\n*/\n// polyloop::run\nfor (;;) {}", ""},
		{Rust, "/// @\n#[inline]\nfn f<'a>(p: &'a [u8]) {\n// @\n'rows: for i in p {}}", "3-3 5-5"},
		{Rust, "/* /* */\n// @\n*/ let s = r#\"\"\n// @\n\"#;\nloop {}", ""},
		{FreeForm, "! @\n!$omp parallel do\ndo i = 1, &\n  n\nprint *, '! @'", "3-4"},
		{FreeForm, "! @\nreal function f(p)\n! @\ninteger :: p(4)", "2-2 fault"},
		{FixedForm, "C @\n* more\n      DO 10 I = 1,\n     !  N\n*     @\n      CALL F", "3-4 6-6"},
	} {
		for _, ending := range []string{"\n", "\r\n"} {
			if got := placed(strings.ReplaceAll(c.text, "\n", ending), c.syntax); got != c.want {
				t.Errorf("%q with %q: got %q, want %q", c.text, ending, got, c.want)
			}
		}
	}
}

func TestFortranDeclarations(t *testing.T) {
	facts := Read("f", []byte(`interface
  PURE SUBROUTINE Step(dt, x, &
     & y, k)
    real(8), intent(in) :: dt, x(2, 3)
    real, intent(inout) :: y
    integer, value :: k
  end subroutine
  subroutine other(y)
    real, intent(in) :: y
  end subroutine
  impure elemental subroutine noisy(x)
  end subroutine
end interface
rows: do concurrent (integer :: i = 1:size(a, 1), j = 1:m, a(i) == 0) reduce(+:s)`), FreeForm)
	if len(facts) != 2 {
		t.Fatalf("got %d facts", len(facts))
	}
	if f := facts[0]; f.Text != "step is pure" || !slices.Equal(f.Written, []bool{false, false, true, false}) {
		t.Errorf("got %+v", *f)
	}
	if f := facts[1]; !f.Reduces || !slices.Equal(f.Names, []string{"i", "j"}) {
		t.Errorf("got %+v", *f)
	}
}

func FuzzRead(f *testing.F) {
	f.Add("// polyloop: a and b do not overlap\nfor (;;) { /* '\" */ }")
	f.Add("C polyloop: f is pure\n      pure function f(x) &\n do concurrent (i=1:2)")
	f.Fuzz(func(t *testing.T, text string) {
		for _, syntax := range []Syntax{C, Rust, FreeForm, FixedForm} {
			for _, fact := range Read("f", []byte(text), syntax) {
				if !fact.At.IsValid() {
					t.Errorf("%+v has no position", *fact)
				}
			}
		}
	})
}

func TestNoBreakSpacesCountAsSpaces(t *testing.T) {
	const loop = "\nfor (;;) {}"
	if got, want := placed("//\u00a0polyloop:\u00a0p has\u00a0no repeats"+loop, C), placed("// @"+loop, C); got != want || want == "" {
		t.Errorf("got %q, want %q", got, want)
	}
}
