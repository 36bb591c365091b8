package notation_test

import (
	"context"
	"regexp"
	"strings"
	"testing"

	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
	"github.com/polyloop/polyloop/scop/notation"
)

func example(t *testing.T) *scop.Scop {
	s := &scop.Scop{Parameters: []scop.Parameter{{Name: "n"}}, Context: presburger.NewSet(presburger.Tuple{})}
	for _, text := range []string{"{ Z[] }", "[n] -> { S[i] : 0 <= i < n }", "[n] -> { T[i, j] : 0 <= j <= i < n }"} {
		domain, err := presburger.ParseSet(text)
		if err != nil {
			t.Fatal(err)
		}
		s.Statements = append(s.Statements, &scop.Statement{Name: domain.Tuple().Name, Domain: domain})
	}
	return s
}

func run(t *testing.T, work func(*presburger.Engine)) {
	if err := presburger.Run(context.Background(), 0, work); err != nil {
		t.Fatal(err)
	}
}

func datesOf(e *presburger.Engine, tree *scop.Tree) presburger.UnionMap {
	var maps []presburger.Map
	for st, m := range tree.Dates(e) {
		maps = append(maps, e.IntersectDomain(m, st.Domain))
	}
	return presburger.NewUnionMap(maps...)
}

const block = `domain: "[n] -> { Z[]; S[i] : 0 <= i < n; T[i, j] : 0 <= i < n and 0 <= j <= i }"
child:
  sequence:
  - filter: "{ Z[] }"
  - filter: "{ S[i]; T[i, j] }"
    child:
      mark: "tiles"
      child:
        schedule: "[{ S[i] -> [(i)]; T[i, j] -> [(i)] }, { S[i] -> [(0)]; T[i, j] -> [(j + 1)] }]"
        permutable: 1
        coincident: [ 1, 0 ]
`

var schedules = []struct{ name, text, dates string }{
	{"block", block, "{ Z[] -> [0, 0, 0]; S[i] -> [1, i, 0]; T[i, j] -> [1, i, j + 1] }"},
	{"windows", "\uFEFF# mine\r\n" + strings.ReplaceAll(block, "\n", "\r\n"), "{ Z[] -> [0, 0, 0]; S[i] -> [1, i, 0]; T[i, j] -> [1, i, j + 1] }"},
	{"flow", `{ domain: "{ S[i]; Z[] }", child: { context: "{ [] }", child: { set: [ { filter: "{ S[i] }", child: { schedule: "L_0[{ S[i] -> [(-i)] }]" } }, { filter: "{ Z[] }" } ] } } }`,
		"{ S[i] -> [0, -i]; Z[] -> [1, 0] }"},
	{"padded", "{ Z[] -> [-4]; S[i] -> [7, i]; T[i, j] -> [7, i, j + 1] }", "{ Z[] -> [0, 0, 0]; S[i] -> [1, i, 0]; T[i, j] -> [1, i, j + 1] }"},
	{"floors", "{ T[i, j] -> [t, j mod 3, i] : 4t <= i < 4t + 4 }", "{ T[i, j] -> [floor(i/4), j mod 3, i] }"},
	{"pieces", "[n] -> { S[i] -> [i, 0] : 2i < n; S[i] -> [n - i, 1] : 2i >= n; Z[] -> [n] }", "[n] -> { S[i] -> [i, 0] : 2i < n; S[i] -> [n - i, 1] : 2i >= n; Z[] -> [n, 0] }"},
	{"parity", "{ S[i] -> [0, i] : i mod 2 = 0; S[i] -> [1, -i] : i mod 2 = 1 }", "{ S[i] -> [0, i] : i mod 2 = 0; S[i] -> [1, -i] : i mod 2 = 1 }"},
	{"twice outside the domain", "{ S[i] -> [i]; S[i] -> [i - 1] : i < 0 }", "{ S[i] -> [i] }"},
	{"map drops", "{ S[i] -> [i] : i > 2 }", "{ S[i] -> [i] : i > 2 }"},
	{"band drops", "domain: '{ S[i]; Z[] }'\nchild:\n  schedule: '[{ S[i] -> [(i)] : i > 2 }]'", "{ S[i] -> [i] : i > 2 }"},
	{"filters drop", "domain: '{ S[i] }'\nchild:\n  sequence:\n  - filter: '{ S[i] : i > 5 }'\n  - filter: '{ S[i] : i < 5 }'", "{ S[i] -> [0] : i > 5; S[i] -> [1] : i < 5 }"},
	{"nothing", "{ }", "{ }"},
}

func TestDatesSurviveReadingAndPrinting(t *testing.T) {
	for _, c := range schedules {
		t.Run(c.name, func(t *testing.T) {
			run(t, func(e *presburger.Engine) {
				s, text := example(t), c.text
				want, err := presburger.ParseUnionMap(c.dates)
				if err != nil {
					t.Fatal(err)
				}
				want = e.Unions().IntersectDomain(want, presburger.NewUnionSet(s.Statements[0].Domain, s.Statements[1].Domain, s.Statements[2].Domain))
				for range 2 {
					tree, err := notation.Parse(e, s, "s", []byte(text))
					if err != nil {
						t.Fatal(err)
					}
					if got := datesOf(e, tree); !e.Unions().IsEqualMap(got, want) {
						t.Fatalf("%s\nhas the dates %s, want %s", text, got, want)
					}
					text = notation.Format(e, tree)
				}
				t.Log("\n" + text)
			})
		})
	}
}

func TestFormatKeepsMarksAndFlags(t *testing.T) {
	run(t, func(e *presburger.Engine) {
		tree, err := notation.Parse(e, example(t), "s", []byte(block))
		if err != nil {
			t.Fatal(err)
		}
		_, want, _ := strings.Cut(block, "\n")
		if _, got, _ := strings.Cut(notation.Format(e, tree), "\n"); got != want {
			t.Errorf("got\n%swant\n%s", got, want)
		}
	})
}

func TestErrorsHavePositions(t *testing.T) {
	const root = "domain: \"{ S[i] }\"\nchild:\n"
	for text, want := range map[string]string{
		"":                                `s:1:1: expected "{"`,
		"{ S[i] -> [i];\n  U[i] -> [i] }": `s:2:3: unknown statement "U"; the SCoP has Z, S, T`,
		"[n, m] -> { S[i] -> [m - i] }":   `s:1:5: unknown parameter "m"`,
		"{ S[i, j] -> [i] }":              "s:1:3: wrong number of dimensions: S has 1, not 2",
		"{ S[i] -> [t] }":                 "s:1:3: an instance has several dates",
		"{ S[i] -> [i]; S[3] -> [3, 1] }": "s:1:3: an instance has several dates, such as S[3]",
		root + `  schedule: "[{ S[i] -> [(i)] }, { S[i] -> [(k + 1)] }]"`:          `s:3:46: unknown name "k"`,
		root + "  schedule: \"[{ S[i] -> [(i)] }]\"\n  coincident: [ 1, 1 ]":       "s:4:15: expected a list with one flag",
		root + "  schedule: \"[{ S[i] -> [(i)] }]\"\n  chlid: leaf":                `s:4:3: a schedule node has no "chlid"`,
		root + "  sequence:\n  - filter: \"{ S[i] }\"\n  - filter: \"{ S[2] }\"\n": "s:5:16: an instance has several dates, such as S[2]",
		root + `  extension: "{ [] -> U[] }"`:                                      `s:3:3: "extension" is no supported node`,
		root + `  mark: "open`:                                                     "s:3:1: found unexpected end of stream",
		`filter: "{ S[i] }"`:                                                       "s:1:1: expected a domain node",
	} {
		run(t, func(e *presburger.Engine) {
			if _, err := notation.Parse(e, example(t), "s", []byte(text)); err == nil || !strings.HasPrefix(err.Error(), want) {
				t.Errorf("%q: got %v, want %s", text, err, want)
			}
		})
	}
}

func FuzzParse(f *testing.F) {
	for _, c := range schedules {
		f.Add(c.text)
	}
	positioned := regexp.MustCompile(`^s:\d+:\d+: `)
	f.Fuzz(func(t *testing.T, text string) {
		_ = presburger.Run(context.Background(), 5_000_000, func(e *presburger.Engine) { // a spent budget is no fault
			s := example(t)
			tree, err := notation.Parse(e, s, "s", []byte(text))
			if err != nil {
				if !positioned.MatchString(err.Error()) {
					t.Fatalf("no position: %v", err)
				}
				return
			}
			if _, err := notation.Parse(e, s, "s", []byte(notation.Format(e, tree))); err != nil {
				t.Fatal(err)
			}
		})
	})
}
