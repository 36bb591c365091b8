package patch

import (
	"regexp"
	"slices"
	"strings"

	"github.com/polyloop/polyloop/ir"
)

// A form is the text of a loop in OpenMP's canonical form.
type form struct {
	counter string
	// from and to are the first value and the bound. down says that the counter falls, and unit that it moves by 1.
	from, to   tokens
	down, unit bool
	// whole is the statement, and start its index among the file's tokens.
	whole, body tokens
	start       int
}

func (m form) holds(line int) bool {
	return m.whole[0].line <= line && line <= m.whole[len(m.whole)-1].line
}

// formAt reads the loop at a place. The cause is Chosen if a directive can stand before it.
func (f *File) formAt(at ir.Position) (form, Cause) {
	ts, read := f.tokens, f.cForm
	i := ts.from(at.Line)
	if f.fortran {
		read = f.fortranForm
	}
	if i == len(ts) || ts[i].line != at.Line || at.Line < 2 || !f.fortran && (ts[i].column != at.Column || !ts[i:i+1].has("for", "while", "do")) ||
		strings.TrimLeft(f.lines[at.Line-1][:ts[i].column-1], " \t") != "" ||
		strings.HasSuffix(strings.TrimSpace(f.lines[at.Line-2]), `\`) {
		return form{}, NoOwnLine
	}
	m, ok := read(i)
	if m.start = i; !ok || m.body.assigns(m.counter) || m.to.has(m.counter) || m.from.has(m.counter) {
		return m, NotCanonical
	}
	// Another pragma must stay next to its loop, and another branch of an #if was not analysed.
	if first := f.skipPreprocessor(i); m.whole.has("#") || ts[first:i].has("pragma", "include") || !f.fortran && ts.followsMacro(first) || f.fortran && f.followsHint(i) {
		return m, Preprocessed
	}
	if m.body.has("return", "goto", "throw", "co_await", "co_yield", "co_return") || f.fortran && m.body.has("go", "stop") ||
		m.body.has("break", "exit") && !m.body.has("for", "while", "switch", "do") {
		return m, LeavesEarly
	}
	return m, Chosen
}

// skipPreprocessor returns the first token of the preprocessor's lines that stand just before token i, or i.
func (f *File) skipPreprocessor(i int) int {
	for i > 0 {
		line := f.tokens[i-1].line
		for line > 1 && strings.HasSuffix(strings.TrimSpace(f.lines[line-2]), `\`) {
			line--
		}
		first := f.tokens.from(line)
		if f.tokens.at(first) != "#" {
			break
		}
		i = first
	}
	return i
}

var fortranHint = regexp.MustCompile(`(?im)^(\s*!|[c*])(dir|dec|gcc)\$`)

// followsHint reports whether a compiler's directive, such as !dir$ unroll, stands before a statement of Fortran.
func (f *File) followsHint(i int) bool {
	return fortranHint.MatchString(strings.Join(f.lines[f.tokens[max(i-1, 0)].line-1:f.tokens[i].line-1], ""))
}

// followsMacro reports whether what stands before a statement is not C, and so may expand to a pragma.
func (ts tokens) followsMacro(i int) bool {
	if ts.at(i-1) != ")" {
		return !slices.Contains([]string{";", "{", "}", ":", "else", "do"}, ts.at(i-1))
	}
	for i, depth := i-1, 0; i > 0; i-- {
		switch ts[i].text {
		case ")":
			depth++
		case "(":
			if depth--; depth == 0 {
				return !slices.Contains([]string{"for", "if", "while"}, ts.at(i-1))
			}
		}
	}
	return true
}

var cStep = regexp.MustCompile(`^(?:(\+\+|--)@|@(\+\+|--)|@([-+]=)([1-9]\d*))$`)

func (f *File) cForm(i int) (m form, ok bool) {
	ts := f.tokens
	closer := ts.find(i+2, ")")
	end := ts.statementEnd(i)
	if ts.at(i) != "for" || ts.at(i+1) != "(" || end >= len(ts) {
		return m, false
	}
	head := ts[i+2 : closer].split(";")
	if len(head) != 3 || len(head[0].split(",")) != 1 {
		return m, false
	}
	equals, test := head[0].find(0, "="), head[1]
	m.counter, m.whole, m.body = head[0].at(equals-1), ts[i:end+1], ts[closer+1:end+1]
	if equals == len(head[0]) || equals == 0 || len(test) < 3 || test.at(0) != m.counter || head[0][:equals].has("*", "&", ".", "->", "]") {
		return m, false
	}
	m.from, m.to, m.down = head[0][equals+1:], test[2:], test.at(1)[0] == '>'
	for _, looser := range strings.Fields("&& || , ? & | ^ == != < > <= >=") {
		if m.to.find(0, looser) < len(m.to) {
			return m, false
		}
	}
	step := cStep.FindStringSubmatch(strings.Replace(strings.ReplaceAll(head[2].String(), " ", ""), m.counter, "@", 1))
	if step == nil || slices.Concat(m.from, m.to).has("=", "++", "--", "+=", "-=") {
		return m, false
	}
	m.unit = step[4] == "" || step[4] == "1"
	return m, slices.Contains([]string{"<", "<=", ">", ">="}, test.at(1)) && m.down == strings.Contains(step[0], "-")
}

// statementEnd returns the index of the last token of the statement of C that starts at i.
func (ts tokens) statementEnd(i int) int {
	switch ts.at(i) {
	case "{":
		return ts.find(i+1, "}")
	case "for", "while", "switch":
		return ts.statementEnd(ts.find(i+2, ")") + 1)
	case "do":
		return ts.find(ts.statementEnd(i+1)+1, ";")
	case "if":
		end := ts.statementEnd(ts.find(ts.find(i, "(")+1, ")") + 1)
		if ts.at(end+1) == "else" {
			return ts.statementEnd(end + 2)
		}
		return end
	}
	return ts.find(i, ";")
}

// The groups are a statement's label, the label that ends a loop, the counter and the bounds.
var (
	doStart = regexp.MustCompile(`^(\d+ )?(?:\w+ ?: ?)?do(?: (\d+) ?,?)?(?:$| ?(?:while|concurrent) ?\(| (\w+) ?=)`)
	doEnd   = regexp.MustCompile(`^(\d+ )?end ?do\b`)
)

func (f *File) fortranForm(i int) (m form, ok bool) {
	ts := f.tokens
	head := ts[i:ts.find(i, ";")]
	start, end := doStart.FindStringSubmatch(head.String()), ts.doEnd(i)
	if start == nil || start[1] != "" || start[3] == "" || ts.at(i-1) != ";" || end >= len(ts) {
		return m, false
	}
	bounds := head[head.find(0, "=")+1:].split(",")
	if len(bounds) < 2 {
		return m, false
	}
	m = form{counter: start[3], from: bounds[0], to: bounds[1], unit: len(bounds) == 2, whole: ts[i : end+1], body: ts[i+len(head) : end+1]}
	// A loop that shares its last statement with one around it is no block.
	sharers := 0
	for j := i - 1; j >= 0 && start[2] != "" && (ts[j].text != "end" || ts.at(j+1) != ";"); j-- {
		if ts[j].text == "do" && ts.at(j+1) == start[2] {
			sharers++
		}
	}
	return m, sharers == 0
}

// doEnd returns the index of the last token of the loop of Fortran that starts at i.
func (ts tokens) doEnd(i int) int {
	var open []string
	var end int
	for ; i < len(ts); i = end + 1 {
		end = ts.find(i, ";")
		text, before := ts[i:end].String(), len(open)
		if start := doStart.FindStringSubmatch(text); start != nil {
			open = append(open, start[2])
			continue
		}
		for len(open) > 0 && open[len(open)-1] == ts.at(i) {
			open = open[:len(open)-1]
		}
		if before > 0 && len(open) == before && doEnd.MatchString(text) {
			open = open[:before-1]
		}
		if len(open) == 0 {
			return end
		}
	}
	return len(ts)
}
