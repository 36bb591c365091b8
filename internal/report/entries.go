package report

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/polyloop/polyloop/polyhedral/dependence"
)

// The IR may hold one loop of the source many times: in each instantiation of a template, in each
// file that includes a header, and wherever LLVM has inlined or versioned it. This file joins those.

// A sourceFunction is a function as it was written, with an entry for each of its loops.
type sourceFunction struct {
	origin
	// definition is the first function of the IR that stands for it, or nil if it is only inlined.
	definition *function
	outermost  []*entry
	known      map[entryKey][]*entry
}

// An entry is a loop of the source.
type entry struct {
	copies []loopCopy
	inner  []*entry
	depth  int
}

// A loopCopy is a loop of the IR.
type loopCopy struct {
	*loop
	in *function
	at loopIndex
}

// An entryKey tells apart the loops of a nest that one macro or one array statement makes.
type entryKey struct {
	position
	around int
}

// lambda matches the name that a demangler gives a lambda of C++, with the function around it.
var lambda = regexp.MustCompile(`^(.+?)\(.*\)[ a-z&]*::(?:\$_\d+|\{lambda.*\}|'lambda.*'\(.*\))::operator\(\).*$`)

// sourceFunctions returns the functions in the order of their lines, file by file.
func sourceFunctions(functions []function) []*sourceFunction {
	var all []*sourceFunction
	known, files := map[origin]*sourceFunction{}, map[string]int{}
	find := func(o origin) *sourceFunction {
		o.Name = lambda.ReplaceAllString(o.Name, "$1::lambda")
		key := origin{withoutArguments(o.Name), path.Clean(o.File), o.Line}
		if o.Line == 0 { // nothing shows that two are one
			key.Line = -len(all) - 1
		}
		if known[key] == nil {
			known[key] = &sourceFunction{origin: o, known: map[entryKey][]*entry{}}
			all, files[key.File] = append(all, known[key]), cmp.Or(files[key.File], len(files)+1)
		} else if known[key].Name != o.Name {
			known[key].Name = key.Name
		}
		return known[key]
	}
	for i := range functions {
		f := &functions[i]
		own := find(origin{f.SourceName, f.File, f.Line})
		own.definition = cmp.Or(own.definition, f)
		var nest []placed
		for j := range f.Loops {
			home, l := own, &f.Loops[j]
			if l.InlinedFrom != nil {
				home = find(*l.InlinedFrom)
			}
			nest = home.add(loopCopy{l, f, loopIndex{i, j}}, nest)
		}
	}
	slices.SortStableFunc(all, func(a, b *sourceFunction) int {
		return cmp.Or(files[path.Clean(a.File)]-files[path.Clean(b.File)], a.Line-b.Line)
	})
	return all
}

// placed is a loop of the IR that has its entry.
type placed struct {
	*loop
	entry *entry
	home  *sourceFunction
}

// add gives c its entry. It takes the nest that ends in the loop before c, and returns that of c.
func (f *sourceFunction) add(c loopCopy, nest []placed) []placed {
	nest = slices.DeleteFunc(nest, func(outer placed) bool { return outer.Depth >= c.Depth })
	key, siblings, depth := entryKey{position: position{path.Clean(c.File), c.Line, c.Column}}, &f.outermost, 1
	for _, outer := range nest {
		if outer.home == f {
			siblings, depth = &outer.entry.inner, outer.entry.depth+1
		}
		if outer.position == c.position {
			key.around++
		}
	}
	at := slices.IndexFunc(f.known[key], func(e *entry) bool {
		counter := e.copies[0].Counter
		return counter == c.Counter || counter == "" || c.Counter == ""
	})
	e := &entry{depth: depth}
	if at >= 0 {
		e = f.known[key][at]
	} else if *siblings = append(*siblings, e); c.Line > 0 {
		f.known[key] = append(f.known[key], e)
	}
	e.copies = append(e.copies, c)
	return append(nest, placed{c.loop, e, f})
}

// withoutArguments returns the name of a template or a generic function without what instantiates it.
func withoutArguments(name string) string {
	var plain strings.Builder
	depth := 0
	for i, r := range name {
		switch {
		case r == '<' && (depth > 0 || i > 0 && !strings.HasSuffix(strings.TrimRight(plain.String(), "<"), "operator")):
			depth++
		case depth == 0:
			plain.WriteRune(r)
		case r == '>' && name[i-1] != '-':
			depth--
		}
	}
	return strings.TrimRight(plain.String(), " :")
}

// A judged entry has the weakest of its copies, at the entry's depth, and says how the others differ.
type judged struct {
	loop
	in          *function
	copies      []loopCopy
	differences []string
}

// entries returns the loops of f in the order of the source.
func (f *sourceFunction) entries() []judged {
	var all []judged
	var visit func(siblings []*entry)
	visit = func(siblings []*entry) {
		slices.SortStableFunc(siblings, func(a, b *entry) int {
			return cmp.Or(a.copies[0].Line-b.copies[0].Line, a.copies[0].Column-b.copies[0].Column)
		})
		for _, e := range siblings {
			all = append(all, e.judge())
			visit(e.inner)
		}
	}
	visit(f.outermost)
	return all
}

func (e *entry) judge() judged {
	weakest := slices.MaxFunc(e.copies, func(a, b loopCopy) int { return a.weakness() - b.weakness() })
	j := judged{loop: *weakest.loop, in: weakest.in, copies: e.copies}
	j.Depth = e.depth
	texts, holders := []string{weakest.summary()}, map[string][]string{}
	for _, c := range e.copies {
		text := c.summary()
		j.Counter = cmp.Or(j.Counter, c.Counter)
		texts, holders[text] = appendNew(texts, text), appendNew(holders[text], c.in.SourceName)
	}
	for _, text := range texts[1:] {
		where := few(holders[text])
		if slices.Equal(holders[text], holders[texts[0]]) {
			where = "another copy"
		} else if len(j.differences) == 0 {
			j.differences = []string{"that is in " + few(holders[texts[0]])}
		}
		j.differences = append(j.differences, "in "+where+": "+text)
	}
	return j
}

// weakness grows as a verdict promises less.
func (l *loop) weakness() int {
	order := 2 * slices.Index([]dependence.Verdict{dependence.Parallel, dependence.Reduction, dependence.Unknown, dependence.Sequential}, l.Verdict)
	if l.conditional() {
		order++
	}
	return order
}

// few joins the first names, and counts the others.
func few(names []string) string {
	const most = 3
	if len(names) > most {
		names = append(names[:most-1:most-1], strconv.Itoa(len(names)-most+1)+" more")
	}
	if last := len(names) - 1; last > 0 {
		return strings.Join(names[:last], ", ") + " and " + names[last]
	}
	return names[0]
}

func appendNew(all []string, s string) []string {
	if slices.Contains(all, s) {
		return all
	}
	return append(all, s)
}
