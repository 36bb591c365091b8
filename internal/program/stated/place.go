package stated

import (
	"regexp"
	"strings"
)

var (
	directive = regexp.MustCompile(`^\s*#\s*(\w*)`)
	loopWord  = regexp.MustCompile(`\b(for|while|do|loop)\b`)
	// specification matches the statements of Fortran that surely start no loop.
	specification = regexp.MustCompile(`^(module|use|implicit|contains|end|interface|parameter|dimension|common|external|` +
		`integer|real|double|complex|logical|character|type|class)\b[^=]*(::|$)`)
	programUnit = regexp.MustCompile(`\b(function|subroutine|program|procedure) +\w`)
)

// place finds the code that the comment of f stands before, or at the end of.
func (l *listing) place(f *Fact) {
	f.Guarded = l.guarded(f.At.Line)
	f.First = l.nextCode(f.At.Line)
	fits := f.First > 0
	switch {
	case !fits:
	case l.syntax.fortran():
		var text string
		text, f.Last = l.statement(f.First)
		fits = !specification.MatchString(text) || programUnit.MatchString(text) && !strings.HasPrefix(text, "end")
	default:
		f.Last, fits = l.head(f.First)
	}
	if f.First == f.At.Line && !l.syntax.fortran() {
		f.Last, fits = f.First, true // the line may be the end of a function's head
	}
	if !fits && f.Fault == Sound && f.Kind != Pure {
		f.Fault = Misplaced
	}
}

// guarded reports whether a line lies between #if and #endif.
func (l *listing) guarded(line int) bool {
	depth := 0
	for _, code := range l.code[:line] {
		depth += nesting(code)
	}
	return depth > 0
}

// nesting returns 1 for a line that starts a conditional group, and -1 for one that ends it.
func nesting(code string) int {
	switch d := directive.FindStringSubmatch(code); {
	case d != nil && strings.HasPrefix(d[1], "if"):
		return 1
	case d != nil && d[1] == "endif":
		return -1
	}
	return 0
}

// nextCode returns the first line of code from a line on, past pragmas and attributes. It
// returns 0 if another directive comes first, or the end of the line's own conditional group.
func (l *listing) nextCode(line int) int {
	for depth, continued := 0, false; line <= len(l.code); line++ {
		code := strings.TrimSpace(l.code[line-1])
		d, step := directive.FindStringSubmatch(code), nesting(code)
		switch depth += step; {
		case continued, code == "", l.syntax == Rust && d != nil && strings.HasSuffix(code, "]"):
		case d == nil, l.syntax == Rust:
			return line
		case depth < 0, step == 0 && d[1] != "pragma" && depth == 0:
			return 0
		}
		continued = strings.HasSuffix(code, `\`)
	}
	return 0
}

// head returns the line on which the body of a loop or a function starts. It reports
// false for what is plainly neither, such as a prototype or a struct.
func (l *listing) head(first int) (last int, fits bool) {
	const longest = 64
	depth, called := 0, false
	for last = first; last <= min(len(l.code), first+longest); last++ {
		code := l.code[last-1]
		if loopWord.MatchString(code) {
			return last, true
		}
		for _, c := range code {
			switch {
			case c == '(' || c == '[':
				depth, called = depth+1, true
			case c == ')' || c == ']':
				depth--
			case depth > 0:
			case c == ';':
				return last, called && l.inBraces(first) // a macro or a call may be a loop
			case c == '{' || c == '}':
				return last, called && c == '{'
			}
		}
	}
	return first, false
}

func (l *listing) inBraces(line int) bool {
	depth := 0
	for _, code := range l.code[:line-1] {
		depth += strings.Count(code, "{") - strings.Count(code, "}")
	}
	return depth > 0
}
