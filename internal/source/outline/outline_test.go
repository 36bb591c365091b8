package outline

import (
	"fmt"
	"strings"
	"testing"
)

// summary writes each loop as counter@line-last/depth, and marks a generic function with <>.
func summary(functions []Function) string {
	var all []string
	for _, f := range functions {
		text := f.Name
		if f.Generic {
			text += "<>"
		}
		for _, l := range f.Loops {
			text += fmt.Sprintf(" %s@%d-%d/%d", l.Counter, l.At.Line, l.Body.To.Line, l.Depth)
		}
		all = append(all, text)
	}
	return strings.Join(all, "; ")
}

const cText = `#define EACH(i) for (int i = 0; \
  i < n; i++) {
namespace a::b { template <class T, int N = (1 > 0)> struct Row final : Base<decltype(N)> {
 public:
  Row() : n{1}, m(2) { while (n) n--; }
  T operator()(int) const noexcept(true) { /* for (;;) */ do { f("for (;;) {", '}', R"x(")x", 1'000); } while (0); }
}; }
extern "C" {
static struct P make(int n) {
  for (int i = 0; i < n; i++)
    if (i) do g(); while (i);
    else h();
  for (auto &x : v) {}
} }
#if 0
void off() { for (;;) { don't }
#else
void on(auto x) { for (k = 0;;) {} }
#endif
template <> void Grid::fill(int) {}
`

const rustText = `impl<'a> Tr for S<'a> { fn plain(&self) { 'outer: loop { let c = '{'; } } }
impl<T> S<T> { fn member(&self) { for x in r#"}"# { while a { } } } }
mod m { fn any(x: impl Tr) { macro_rules! m { () => { loop {} } } } }
`

const fortranText = `pure real(8) function Total(n) result(s) ! do i = 1, n
  interface
    subroutine other(x)
    end subroutine
  end interface
  rows: DO i = 1, n
    do while (s > 0); s = s - 1; enddo
  end do rows
  do 10 j = 1, n
  do 10, k = 1, n
  done = 1
10 continue
end
`

func readers() map[string]func(string) []Function {
	return map[string]func(string) []Function{
		cText:       func(text string) []Function { return C(text, Places{{18, 1}}) },
		rustText:    Rust,
		fortranText: func(text string) []Function { return Fortran(text, nil) },
	}
}

func TestOutlines(t *testing.T) {
	for text, want := range map[string]string{
		cText:       "a::b::Row::Row<> @5-5/1; a::b::Row::operator()<>; make i@10-12/1 @11-11/2 @13-13/1; on<> k@18-18/1; Grid::fill",
		rustText:    "plain @1-1/1; member<> x@2-2/1 @2-2/2; any<>",
		fortranText: "total i@6-8/1 @7-7/2 j@9-12/1 k@10-12/2; other",
	} {
		for _, saved := range []string{text, "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n")} {
			if got := summary(readers()[text](saved)); got != want {
				t.Errorf("got  %s\nwant %s", got, want)
			}
		}
	}
}

func TestRenumberedLinesGiveNothing(t *testing.T) {
	if got := C("#line 40\nvoid f() { for (;;) {} }\n", nil); got != nil {
		t.Errorf("got %s", summary(got))
	}
}

func FuzzOutline(f *testing.F) {
	for _, text := range []string{cText, rustText, fortranText, "f() { do }", "f() { for () if }", "operator", "fn"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, read := range readers() {
			for _, function := range read(text) {
				for _, l := range function.Loops {
					if l.Depth < 1 || l.At.Line < function.From.Line || l.At.Line > function.To.Line {
						t.Errorf("the loop %+v is not in %s", l, function.Name)
					}
				}
			}
		}
	})
}
