package outline

import (
	"slices"
	"strings"
)

// C returns the functions of a text in C or C++. The places that have code tell which
// branches the preprocessor took.
func C(text string, code Places) []Function {
	ts, directives := scan(text, false)
	skipped, ok := skippedLines(directives, strings.Count(text, "\n")+1, code)
	if !ok {
		return nil
	}
	ts = slices.DeleteFunc(ts, func(t token) bool { return skipped[t.Line] }).paired()
	return ts.definitions(0, len(ts), declaration{})
}

// A declaration is what the tokens before a brace say.
type declaration struct {
	scope string
	// name is that of a function, or else of a class or a namespace if isScope says so.
	name             string
	isScope, generic bool
	// settled says that the name is past, and initialisers that a constructor's have begun.
	settled, initialisers bool
}

// definitions returns the functions between two tokens, which lie in outer.
func (ts tokens) definitions(from, to int, outer declaration) (all []Function) {
	fresh := declaration{scope: outer.scope, generic: outer.generic}
	if outer.name != "" {
		fresh.scope += outer.name + "::"
	}
	d, start := fresh, from
	for i := from; i < to; i++ {
		switch text := ts[i].text; {
		case text == ";", text == ":" && slices.Contains([]string{"public", "protected", "private"}, ts.at(i-1)):
		case text != "{" || d.initialisers && ts.at(i-1) != ")" && ts.at(i-1) != "}":
			i = d.read(ts, i)
			continue
		case d.isScope:
			all = append(all, ts.definitions(i+1, ts[i].closer, d)...)
		case d.name != "":
			f := ts.function(d.scope+d.name, start, i)
			f.Generic = d.generic
			ts.loopsOfC(&f, i)
			all = append(all, f)
		}
		i = ts[i].closer
		d, start = fresh, i+1
	}
	return all
}

// function returns the one that starts at a token, and whose body opens at another.
func (ts tokens) function(name string, start, open int) Function {
	end := ts[open].closer
	return Function{Name: name, Span: Span{ts[start].Place, ts[end].Place}, Head: ts[open].Line, body: ts[open:end]}
}

// specifiers take parentheses, and are no function's name.
var specifiers = []string{"__attribute__", "__declspec", "alignas", "_Alignas", "decltype", "noexcept", "throw", "requires", "sizeof", "asm", "__asm__"}

// read takes in the token at i, and returns the last one that belongs to it.
func (d *declaration) read(ts tokens, i int) int {
	switch text, before := ts[i].text, ts.at(i-1); {
	case text == "template" && ts.at(i+1) == "<":
		d.generic = d.generic || ts.at(i+2) != ">"
		return ts.closingAngle(i + 1)
	case text == "(" && slices.ContainsFunc(ts[i:ts[i].closer], func(t token) bool { return t.text == "auto" }):
		d.generic = true
		d.named(ts, i)
	case text == "(":
		d.named(ts, i)
	case text == ":":
		d.settled, d.initialisers = true, !d.isScope
	case d.settled:
	case text == "operator":
		end := ts.find(ts[min(i+1, len(ts)-1)].closer+1, "(")
		d.name, d.isScope, d.settled = text+ts.joined(i+1, end), false, true
		return max(i, end-1)
	case text == "=":
		d.name, d.isScope, d.settled = before, false, true
	case text == "->":
		d.settled = true
	case text == "namespace" || text == "class" || text == "struct" || text == "union" || text == `"` && before == "extern":
		d.name, d.isScope = "", true
	case d.isScope && text == "<":
		return ts.closingAngle(i)
	case d.isScope && isWord(text) && text != "final" && ts.at(i+1) != "(":
		d.name = ts.qualified(i)
	}
	return ts[i].closer
}

// named takes the word before a parenthesis for the name of a function.
func (d *declaration) named(ts tokens, parenthesis int) {
	if before := ts.at(parenthesis - 1); !d.settled && isWord(before) && !slices.Contains(specifiers, before) {
		d.name, d.isScope = ts.qualified(parenthesis-1), false
	}
}

// qualified returns the name that ends at a token, as in Grid::~Grid.
func (ts tokens) qualified(last int) string {
	first := last
	if ts.at(first-1) == "~" {
		first--
	}
	for ts.at(first-1) == "::" && isWord(ts.at(first-2)) {
		first -= 2
	}
	return ts.joined(first, last+1)
}

func (ts tokens) joined(from, to int) string {
	var text strings.Builder
	for i := from; i < to; i++ {
		text.WriteString(ts[i].text)
	}
	return text.String()
}

// closingAngle returns the ">" that closes the "<" at open, or open if there is none.
func (ts tokens) closingAngle(open int) int {
	depth := 0
	for i := open; i < len(ts) && ts[i].text != ";"; i = ts[i].closer + 1 {
		switch ts[i].text {
		case "<":
			depth++
		case ">":
			if depth--; depth == 0 {
				return i
			}
		}
	}
	return open
}

// loopsOfC adds the loops of the body that opens at a token.
func (ts tokens) loopsOfC(f *Function, open int) {
	tails := map[int]bool{} // the while of each do
	// All the code of a macro's arguments is placed at its name. call is the outermost such parenthesis.
	call := open
	for i := open; i < ts[open].closer; i++ {
		body := i + 1
		switch text := ts[i].text; {
		case text == "(" && (call == open || ts[call].closer < i):
			call = i
			continue
		case text == "do":
			tail := ts.statementEnd(body) + 1
			if tails[tail] = true; (ts.at(tail+2) == "0" || ts.at(tail+2) == "false") && ts.at(tail+3) == ")" {
				continue
			}
		case (text == "for" || text == "while" && !tails[i]) && ts.at(i+1) == "(":
			body = ts[i+1].closer + 1
		default:
			continue
		}
		l := Loop{At: ts[i].Place, Body: Span{ts[body].Place, ts[ts.statementEnd(body)].Place}}
		if call != open && i < ts[call].closer {
			l.Body.From = ts[call-1].Place
		}
		if end := ts.find(i+2, "=", ";", ":"); ts[i].text == "for" && ts.at(end) == "=" && isWord(ts.at(end-1)) {
			l.Counter = ts.at(end - 1)
		}
		f.add(l)
	}
}

// statementEnd returns the last token of the statement that starts at i.
func (ts tokens) statementEnd(i int) int {
	switch ts.at(i) {
	case "{":
		return ts[i].closer
	case "for", "while", "switch":
		return ts.statementEnd(ts[ts.find(i, "(")].closer + 1)
	case "do":
		return ts.find(ts.statementEnd(i+1)+1, ";")
	case "if":
		end := ts.statementEnd(ts[ts.find(i, "(")].closer + 1)
		if ts.at(end+1) == "else" {
			return ts.statementEnd(end + 2)
		}
		return end
	}
	return ts.find(i, ";")
}
