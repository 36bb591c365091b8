package directive

import (
	"regexp"
	"strconv"
	"strings"
)

const word = `[\w$\x{80}-\x{10FFFF}]+`

var (
	cToken       = regexp.MustCompile(`^(?://.*|/\*(?s:.*?)\*/|(?:u8|[uUL])?R"[^(\s]*\(|\d(?:'?\w)*|` + word + `|"(?:[^"\\\n]|\\(?s:.))*"|'(?:[^'\\\n]|\\.)*'|(?s:.))`)
	fortranToken = regexp.MustCompile(`!.*|` + word + `|"[^"]*"|'[^']*'|\S`)
	marker       = regexp.MustCompile(`^\s*#\s*(?:line)?\s*(?:(\d+)(?:\s+(".*"))?|(".*")\s+(\d+))`)
)

// nextC returns the token, comment or blank that a text starts with.
func nextC(text string) string {
	if strings.IndexByte(" \t\n(){}[];,*=<>:&.+-", text[0]) >= 0 {
		return text[:1]
	}
	// A short text keeps the matcher fast.
	line, _, _ := strings.Cut(text, "\n")
	if strings.HasPrefix(text, "/*") || strings.HasSuffix(line, `\`) {
		line = text
	}
	token := cToken.FindString(line)
	if _, open, raw := strings.Cut(token, `R"`); raw && token[0] != '"' && token[0] != '/' && token[0] != '\'' {
		closing := ")" + strings.TrimSuffix(open, "(") + `"`
		if end := strings.Index(text, closing); end >= 0 {
			return text[:end+len(closing)]
		}
	}
	return token
}

func isBlankC(token string) bool {
	return strings.TrimSpace(token) == "" || strings.HasPrefix(token, "//") || strings.HasPrefix(token, "/*")
}

// split returns the tokens of one line, without comments.
func split(text string, form Form) []string {
	var words []string
	if form != C {
		for _, w := range fortranToken.FindAllString(strings.ToLower(text), -1) {
			if w[0] != '!' {
				words = append(words, w)
			}
		}
		return words
	}
	for text != "" {
		w := nextC(text)
		if text = text[len(w):]; !isBlankC(w) {
			words = append(words, w)
		}
	}
	return words
}

// follow returns the place of the line after a line marker, in clang's form or flang's.
func follow(line string, at Place) (Place, bool) {
	m := marker.FindStringSubmatch(line)
	if m == nil {
		return at, false
	}
	at.Line, _ = strconv.Atoi(m[1] + m[4])
	if quoted := m[2] + m[3]; quoted != "" {
		var err error
		if at.File, err = strconv.Unquote(quoted); err != nil {
			at.File = strings.Trim(quoted, `"`)
		}
	}
	return at, true
}
