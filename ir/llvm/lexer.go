package llvm

import (
	"math"
	"strconv"
	"strings"

	"github.com/polyloop/polyloop/ir"
)

// tokenKind is one of the constants below, or a punctuation character itself.
type tokenKind byte

const (
	tokEOF      tokenKind = iota
	tokWord               // add, i32, ...
	tokLabel              // name: 12: "name":
	tokNumber             // 12, -1.5e3, 0xK3FFF
	tokString             // "text"
	tokLocal              // %x
	tokGlobal             // @x
	tokComdat             // $x
	tokMetaID             // !12
	tokMetaName           // !dbg
	tokHash               // #0, #dbg_value
	tokSummary            // ^0
)

// lexer holds one token of lookahead. Copy it to come back to a place.
type lexer struct {
	src     string
	kind    tokenKind
	text    string
	start   int
	prevEnd int // where the token before this one ends
}

const (
	className  = 1 << iota // may occur in a name
	classDigit             // 0 to 9
	classSpace
	classPunct  // a token by itself
	classSurvey // matters to survey
	classSkip   // matters to skipBrackets
)

var classes = func() (table [256]uint8) {
	for class, members := range map[uint8]string{
		className:   "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-$._",
		classDigit:  "0123456789",
		classSpace:  " \t\r\n",
		classPunct:  "=,*[]{}<>()|:",
		classSurvey: `";/*@`,
		classSkip:   `";/!@(){}[]`,
	} {
		for _, c := range []byte(members) {
			table[c] |= class
		}
	}
	return table
}()

func isDigit(c byte) bool { return c-'0' <= 9 }

// span returns the end of the run of characters of a class that starts at i.
func span(src string, i int, class uint8) int {
	for i < len(src) && classes[src[i]]&class != 0 {
		i++
	}
	return i
}

// until returns the place of the next character of a class, from i on.
func until(src string, i int, class uint8) int {
	for ; i+4 <= len(src); i += 4 {
		if s := src[i : i+4]; (classes[s[0]]|classes[s[1]]|classes[s[2]]|classes[s[3]])&class != 0 {
			break
		}
	}
	for i < len(src) && classes[src[i]]&class == 0 {
		i++
	}
	return i
}

// endOf returns the place just after the next closer from i on, or -1.
func endOf(src string, i int, closer string) int {
	n := strings.Index(src[i:], closer)
	if n < 0 {
		return -1
	}
	return i + n + len(closer)
}

// skipBlank passes white space and comments.
func skipBlank(src string, i int) int {
	for {
		switch i = span(src, i, classSpace); {
		case i == len(src):
			return i
		case src[i] == ';':
			n := strings.IndexAny(src[i:], "\r\n")
			if n < 0 {
				return len(src)
			}
			i += n
		case src[i] == '/' && strings.HasPrefix(src[i:], "/*"):
			end := endOf(src, i+2, "*/")
			if end < 0 {
				failAt(i, "the comment is not closed")
			}
			i = end
		default:
			return i
		}
	}
}

func stringEnd(src string, quote int) int {
	end := endOf(src, quote+1, `"`)
	if end < 0 {
		failAt(quote, "the string is not closed")
	}
	return end
}

// nameEnd returns the end of the name after the sigil at i.
func nameEnd(src string, i int) int {
	if i+1 < len(src) && src[i+1] == '"' {
		return stringEnd(src, i+1)
	}
	end := span(src, i+1, className)
	if end == i+1 {
		failAt(i, "expected a name after %q", src[i:end])
	}
	return end
}

func (l *lexer) next() { l.seek(l.start + len(l.text)) }

// seek reads the first token from offset on.
func (l *lexer) seek(offset int) {
	src := l.src
	i := span(src, offset, classSpace)
	if i < len(src) && classes[src[i]]&classSurvey != 0 { // perhaps a comment
		i = skipBlank(src, i)
	}
	l.prevEnd, l.start = offset, i
	if i == len(src) {
		l.kind, l.text = tokEOF, ""
		return
	}
	end := i + 1
	switch c := src[i]; {
	case classes[c]&classPunct != 0:
		l.kind = tokenKind(c)
	case c == '%':
		l.kind, end = tokLocal, nameEnd(src, i)
	case c == '!':
		l.kind, end = scanMetadata(src, i)
	case classes[c]&className != 0 || c == '+':
		l.kind, end = scanBare(src, i)
	case c == '@':
		l.kind, end = tokGlobal, nameEnd(src, i)
	case c == '#':
		l.kind, end = tokHash, nameEnd(src, i)
	case c == '^':
		l.kind, end = tokSummary, nameEnd(src, i)
	case c == '"':
		if l.kind, end = tokString, stringEnd(src, i); end < len(src) && src[end] == ':' {
			l.kind, end = tokLabel, end+1
		}
	default:
		failAt(i, "unexpected character %+q: this is not LLVM IR text", src[i:end])
	}
	l.text = src[i:end]
}

func scanMetadata(src string, i int) (tokenKind, int) {
	end := span(src, i+1, classDigit)
	if end > i+1 {
		return tokMetaID, end
	}
	for end = span(src, end, className); end < len(src) && src[end] == '\\'; {
		end = span(src, end+1, className)
	}
	if end > i+1 {
		return tokMetaName, end
	}
	return '!', end
}

// scanBare reads a label, a number, a comdat or a word.
func scanBare(src string, i int) (tokenKind, int) {
	end := span(src, i+1, className)
	switch c := src[i]; {
	case end < len(src) && src[end] == ':':
		return tokLabel, end + 1
	case c == '$':
		return tokComdat, nameEnd(src, i)
	case !isDigit(c) && c != '-' && c != '+':
		return tokWord, end
	case end < len(src) && src[end] == '+' && src[end-1]|0x20 == 'e':
		return tokNumber, span(src, end+1, classDigit)
	}
	if digits := span(src, i+1, classDigit); digits < end && src[digits] == 'x' && src[i:digits] != "0" {
		return tokNumber, digits // as in [4x i8]
	}
	return tokNumber, end
}

// peek returns the kind of the token after this one.
func (l lexer) peek() tokenKind {
	l.next()
	return l.kind
}

// since returns the source from offset to the end of the last token taken.
func (l *lexer) since(offset int) string { return l.src[offset:max(offset, l.prevEnd)] }

func (l *lexer) take() string {
	text := l.text
	l.next()
	return text
}

func (l *lexer) accept(kind tokenKind) bool {
	if l.kind != kind {
		return false
	}
	l.next()
	return true
}

func (l *lexer) acceptWord(word string) bool { return l.text == word && l.accept(tokWord) }

func (l *lexer) expected(what string) {
	if l.kind == tokEOF {
		failAt(l.start, "expected %s, but the file ends here", what)
	}
	failAt(l.start, "expected %s, found %.40q", what, l.text)
}

func (l *lexer) expect(punct tokenKind) {
	if !l.accept(punct) {
		l.expected(`"` + string(rune(punct)) + `"`)
	}
}

func (l *lexer) expectWord(word string) {
	if !l.acceptWord(word) {
		l.expected(`"` + word + `"`)
	}
}

func (l *lexer) stringLiteral() string {
	if l.kind != tokString {
		l.expected("a string")
	}
	return ir.Unquote(l.take())
}

// natural reads a number from 0 to limit.
func (l *lexer) natural(limit int64) int64 {
	if len(l.text) == 1 && isDigit(l.text[0]) && limit >= 9 {
		return int64(l.take()[0] - '0')
	}
	n, err := strconv.ParseInt(l.text, 10, 64)
	if err != nil || n < 0 || n > limit {
		l.expected("a number from 0 to " + strconv.FormatInt(limit, 10))
	}
	l.next()
	return n
}

// more steps through a list that commas separate and closer ends. n items have been read.
func (l *lexer) more(n int, closer tokenKind) bool {
	if l.accept(closer) {
		return false
	}
	if n > 0 && !l.accept(',') {
		l.expected(`"," or "` + string(rune(closer)) + `"`)
	}
	return true
}

// name is an identifier without its sigil: text, or else a number.
type name struct {
	text   string
	number int
}

// nameOf decodes an identifier, written at offset, that has lost its sigil or colon.
func nameOf(text string, offset int) name {
	if span(text, 0, classDigit) < len(text) {
		if text == `""` {
			failAt(offset, "the name is empty")
		}
		return name{ir.Unquote(text), -1}
	}
	return name{number: numberOf(text, offset)}
}

func numberOf(digits string, offset int) int {
	var n int64
	for _, c := range []byte(digits) {
		if n = 10*n + int64(c-'0'); !isDigit(c) || n >= math.MaxInt32 {
			failAt(offset, "%.40q is not a number below 2^31", digits)
		}
	}
	return int(n)
}

// name decodes the current token, which has a sigil.
func (l *lexer) name() name { return nameOf(l.text[1:], l.start) }

func (n name) String() string {
	if n.text == "" {
		return strconv.Itoa(n.number)
	}
	return ir.QuoteName(n.text)
}

// outline is what must be known before parsing starts.
type outline struct {
	variables map[name]bool // the symbols defined by "@name =", and so not functions
	star      bool          // some pointer type is written T*
}

// survey finds the outline. It stops at a fault, which parsing will meet again.
func survey(src string) outline {
	o := outline{variables: map[name]bool{}}
	_ = attempt(func() {
		for i := 0; i < len(src); {
			switch c := src[i]; {
			case classes[c]&classSurvey == 0:
				i = until(src, i, classSurvey)
			case c == '"':
				i = stringEnd(src, i)
			case c == '*':
				o.star = true
				i++
			case c == '@':
				start, end := i, nameEnd(src, i)
				if i = skipBlank(src, end); i < len(src) && src[i] == '=' {
					o.variables[nameOf(src[start+1:end], start)] = true
				}
			default:
				i = max(skipBlank(src, i), i+1)
			}
		}
	})
	return o
}
