package outline

import (
	"regexp"
	"slices"
	"strings"
)

// These match a statement in lower case, without its label and its comment.
var (
	procedureStart = regexp.MustCompile(`^(?:[\w*]+\s*(?:\(.*\))?\s*)*?\b(?:subroutine|function|program)\s+(\w+)\s*(?:$|[(&]|bind)`)
	procedureEnd   = regexp.MustCompile(`^end\s*(?:$|(?:subroutine|function|program)\b)`)
	doStart        = regexp.MustCompile(`^(?:\w+\s*:\s*)?do(?:\s+(\d+)\s*,?)?(?:$|\s*(?:while|concurrent)\s*\(|\s+(\w+)\s*=)`)
	doEnd          = regexp.MustCompile(`^end\s*do\b`)
)

// Fortran returns the procedures of a text in Fortran, in free or fixed form.
func Fortran(text string, code Places) []Function {
	lines := strings.Split(strings.ToLower(strings.TrimPrefix(text, "\ufeff")), "\n")
	var directives []directive
	for i, line := range lines {
		if rest, ok := strings.CutPrefix(line, "#"); ok {
			directives = append(directives, directive{append(strings.Fields(rest), "")[0], i + 1})
		}
	}
	skipped, ok := skippedLines(directives, len(lines), code)
	if !ok {
		return nil
	}
	var r fortranReader
	for i, line := range lines {
		// No statement that matters here has a string, and none starts as a comment of fixed form does.
		if skipped[i+1] || strings.HasPrefix(line, "c ") || strings.HasPrefix(line, "*") {
			continue
		}
		if end := strings.IndexAny(line, `!'"#`); end >= 0 {
			line = line[:end]
		}
		column := 1
		for statement := range strings.SplitSeq(line, ";") {
			unindented := strings.TrimLeft(statement, " \t")
			r.read(strings.TrimSpace(unindented), Place{i + 1, column + len(statement) - len(unindented)})
			column += len(statement) + 1
		}
	}
	slices.SortFunc(r.done, func(f, g Function) int { return f.From.compare(g.From) })
	return r.done
}

type fortranReader struct {
	done, open []Function
	// loops are those of the innermost open procedure that have not ended.
	loops []openLoop
}

type openLoop struct {
	index int
	label string
}

func (r *fortranReader) read(statement string, at Place) {
	unlabelled := strings.TrimLeft(statement, "0123456789")
	label := statement[:len(statement)-len(unlabelled)]
	statement = strings.TrimSpace(unlabelled)
	last := len(r.open) - 1
	if procedureEnd.MatchString(statement) && last >= 0 {
		if r.open[last].To = Lines(at.Line, at.Line).To; len(r.loops) == 0 {
			r.done = append(r.done, r.open[last])
		}
		r.open, r.loops = r.open[:last], nil
	} else if m := procedureStart.FindStringSubmatch(statement); m != nil {
		r.open, r.loops = append(r.open, Function{Name: m[1], Span: Lines(at.Line, at.Line), Head: at.Line}), nil
	} else if last >= 0 {
		r.readLoop(&r.open[last], label, statement, at)
	}
}

func (r *fortranReader) readLoop(f *Function, label, statement string, at Place) {
	if m := doStart.FindStringSubmatch(statement); m != nil {
		r.loops = append(r.loops, openLoop{len(f.Loops), m[1]})
		f.Loops = append(f.Loops, Loop{At: at, Depth: len(r.loops), Counter: m[2]})
		return
	}
	for ends := doEnd.MatchString(statement); len(r.loops) > 0; ends = false {
		inner := r.loops[len(r.loops)-1]
		if !ends && (label == "" || label != inner.label) {
			return
		}
		l := &f.Loops[inner.index]
		l.Body, r.loops = Lines(l.At.Line, at.Line), r.loops[:len(r.loops)-1]
	}
}
