package stated

import (
	"regexp"
	"slices"
	"strings"

	"github.com/polyloop/polyloop/ir"
)

// flang's IR says neither that a procedure is pure nor that a loop is concurrent.

// In fixed form, the sixth character marks a continuation, and a line ends after 72.
const fixedMark, fixedWidth = 5, 72

var (
	procedure  = regexp.MustCompile(`^(.*\b(?:pure|elemental)\b.*)\b(function|subroutine) +(\w+) *(?:\(([^()]*)\))?`)
	impure     = regexp.MustCompile(`\bimpure\b`)
	ending     = regexp.MustCompile(`^(end *(function|subroutine|$)|contains$|(abstract +)?interface\b)`)
	intentIn   = regexp.MustCompile(`(?:\bintent *\( *in *\)|, *value\b).*::(.*)|^intent *\( *in *\)(.*)`)
	concurrent = regexp.MustCompile(`^(?:\d+ +)?(?:\w+ *: *)?do *\d* *,? *concurrent *(\(.*)`)
	index      = regexp.MustCompile(`(\w+) *=[^=]`)
	reduce     = regexp.MustCompile(`\) *reduce *\(`)
	leadingID  = regexp.MustCompile(`^\w+`)
)

// statement returns the one that starts on a line, in lower case and with its continuations.
func (l *listing) statement(first int) (text string, last int) {
	text, last = strings.TrimSpace(l.code[first-1]), first
	for next := first + 1; next <= len(l.code); next++ {
		code := l.code[next-1]
		if strings.TrimSpace(code) == "" {
			continue
		}
		if l.syntax == FixedForm && len(code) > fixedMark && strings.Trim(code[:fixedMark], " ") == "" && !strings.Contains(" 0\t", code[fixedMark:fixedMark+1]) {
			text, last = text+strings.TrimSpace(code[fixedMark+1:]), next
		} else if before, continued := strings.CutSuffix(text, "&"); continued {
			text, last = before+strings.TrimPrefix(strings.TrimRight(" "+strings.TrimSpace(code), " "), " &"), next
		} else {
			break
		}
	}
	return strings.ToLower(strings.ReplaceAll(text, "\t", " ")), last
}

// declared returns the pure procedures and the concurrent loops.
func (l *listing) declared() (facts []*Fact) {
	var open *Fact // the procedure whose declarations are being read
	var dummies []string
	for line := 1; line <= len(l.code); line++ {
		if strings.TrimSpace(l.code[line-1]) == "" {
			continue
		}
		text, last := l.statement(line)
		f := &Fact{At: ir.Position{Line: line, Column: 1}, First: line, Last: last}
		if m := procedure.FindStringSubmatch(text); m != nil && !impure.MatchString(m[1]) {
			f.Kind, f.Names, f.Text = PureInterface, m[3:4], m[3]+" is pure"
			dummies = strings.FieldsFunc(m[4], func(c rune) bool { return c == ',' || c == ' ' })
			f.Written = slices.Repeat([]bool{m[2] == "subroutine"}, len(dummies))
			facts, open = append(facts, f), f
		} else if m := concurrent.FindStringSubmatch(text); m != nil && !strings.Contains(text, ";") {
			f.Kind, f.Names, f.Text, f.Reduces = Concurrent, indices(m[1]), "do concurrent", reduce.MatchString(text)
			facts = append(facts, f)
		} else if ending.MatchString(text) || programUnit.MatchString(text) {
			open = nil
		} else if open != nil {
			for _, name := range onlyRead(text) {
				if at := slices.Index(dummies, name); at >= 0 {
					open.Written[at] = false
				}
			}
		}
		line = last
	}
	return facts
}

// onlyRead returns the dummy arguments that some declarations keep the procedure from changing.
func onlyRead(text string) (dummies []string) {
	for declaration := range strings.SplitSeq(text, ";") {
		if m := intentIn.FindStringSubmatch(strings.TrimSpace(declaration)); m != nil {
			for _, entity := range items(m[1] + m[2]) {
				dummies = append(dummies, leadingID.FindString(entity))
			}
		}
	}
	return dummies
}

// indices returns the names in "(i = 1:n, j = 1:m, mask) local(t)".
func indices(header string) (names []string) {
	for _, item := range items(header[1:]) {
		_, control, typed := strings.Cut(item, "::")
		if !typed {
			control = item
		}
		control = strings.TrimSpace(control)
		if at := index.FindStringSubmatchIndex(control); at != nil && at[0] == 0 {
			names = append(names, control[:at[3]])
		}
	}
	return names
}
