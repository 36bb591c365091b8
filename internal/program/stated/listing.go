package stated

import (
	"regexp"
	"slices"
	"strings"
)

// A listing is a source with its comments apart from its code.
type listing struct {
	syntax Syntax
	// code has each line without its comments and the contents of its strings. Line 1 is code[0].
	code     []string
	comments []comment
}

// A comment is one line of one, without the signs that make it a comment.
type comment struct {
	line, column int
	text         string
}

func split(source string, syntax Syntax) *listing {
	l := &listing{syntax: syntax}
	source = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(source)
	if syntax.fortran() {
		for line := range strings.SplitSeq(source, "\n") {
			l.addFortran(line)
		}
		return l
	}
	var code strings.Builder
	line, column := 1, 1
	for source != "" {
		n, isComment := token(source, syntax)
		piece, breaks := source[:n], strings.Count(source[:n], "\n")
		switch {
		case isComment:
			l.addComment(piece, line, column)
			code.WriteString(" " + strings.Repeat("\n", breaks))
		case strings.ContainsAny(piece, `"'`):
			code.WriteString(`""` + strings.Repeat("\n", breaks))
		default:
			code.WriteString(piece)
		}
		if source, line, column = source[n:], line+breaks, column+n; breaks > 0 {
			column = n - strings.LastIndexByte(piece, '\n')
		}
	}
	l.code = strings.Split(code.String(), "\n")
	return l
}

func (l *listing) addComment(whole string, line, column int) {
	text := strings.TrimPrefix(strings.TrimPrefix(strings.TrimSuffix(whole[2:], "*/"), "/"), "!")
	for i, part := range strings.Split(text, "\n") {
		if i > 0 {
			column = 1 + len(part) - len(strings.TrimLeft(part, " \t*"))
		}
		l.comments = append(l.comments, comment{line + i, column, part})
	}
}

var (
	cRaw    = regexp.MustCompile(`^(?:u8|[uUL])?R"([^\s()\\]{0,16})\(`)
	rustRaw = regexp.MustCompile(`^[bc]?r(#*)"`)
	// A number may hold quotes, as 1'000 does, and a quote that nothing closes starts a lifetime.
	cToken    = regexp.MustCompile(`^(?s:"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\d(?:'?\w)*|\w+|[ \t]+|.)`)
	rustToken = regexp.MustCompile(`^(?s:"(?:\\.|[^"\\])*"|'(?:\\.[^'\n]*|[^'\\\n])'|\w+|[ \t]+|.)`)
	cLine     = regexp.MustCompile(`^//(?:\\\n|[^\n])*`)
)

// token returns the length of the comment, literal, word or sign that s starts with.
func token(s string, syntax Syntax) (n int, isComment bool) {
	through := func(from int, end string) int {
		if at := strings.Index(s[from:], end); at >= 0 {
			return from + at + len(end)
		}
		return len(s)
	}
	if syntax == Rust {
		switch raw := rustRaw.FindStringSubmatch(s); {
		case strings.HasPrefix(s, "//"):
			return len(strings.TrimSuffix(s[:through(0, "\n")], "\n")), true
		case strings.HasPrefix(s, "/*"):
			return nestedComment(s), true
		case raw != nil:
			return through(len(raw[0]), `"`+raw[1]), false
		}
		return len(rustToken.FindString(s)), false
	}
	switch raw := cRaw.FindStringSubmatch(s); {
	case strings.HasPrefix(s, "//"):
		return len(cLine.FindString(s)), true
	case strings.HasPrefix(s, "/*"):
		return through(2, "*/"), true
	case raw != nil:
		return through(len(raw[0]), ")"+raw[1]+`"`), false
	}
	return len(cToken.FindString(s)), false
}

func nestedComment(s string) int {
	for i, depth := 0, 0; i+1 < len(s); i++ {
		switch s[i : i+2] {
		case "/*":
			depth, i = depth+1, i+1
		case "*/":
			if depth, i = depth-1, i+1; depth == 0 {
				return i + 1
			}
		}
	}
	return len(s)
}

func (l *listing) addFortran(line string) {
	code, at, quote := []byte{}, len(line), byte(0)
	if l.syntax == FixedForm && line != "" && strings.IndexByte("cC*", line[0]) >= 0 {
		at = 0
	}
	for i := 0; i < at; i++ {
		switch c := line[i]; {
		case quote != 0 && c != quote:
			code = append(code, ' ')
		case quote != 0:
			code, quote = append(code, c), 0
		case l.syntax == FixedForm && i == fixedMark && strings.TrimSpace(line[:i]) == "":
			code = append(code, c)
		case c == '"' || c == '\'':
			code, quote = append(code, c), c
		case c == '!':
			at = i
		default:
			code = append(code, c)
		}
	}
	if l.syntax == FixedForm {
		code = code[:min(len(code), fixedWidth)]
	}
	if l.code = append(l.code, string(code)); at < len(line) {
		l.comments = append(l.comments, comment{len(l.code), at + 1, strings.TrimPrefix(line[at+1:], "!")})
	}
}

func (l *listing) has(pattern *regexp.Regexp) bool {
	return slices.ContainsFunc(l.code, pattern.MatchString)
}
