package stated

import (
	"regexp"
	"slices"
	"strings"
)

// sentences are in the words of the conditions that a verdict gives. Each group is a list of names.
var sentences = []struct {
	kind    Kind
	pattern *regexp.Regexp
}{
	{DistinctRows, regexp.MustCompile(`(?i)^(?:the )?rows of (.+) do not overlap$`)},
	{NoOverlap, regexp.MustCompile(`(?i)^(.+) do not overlap$`)},
	{ApartFrom, regexp.MustCompile(`(?i)^(.+) does not overlap (.+)$`)},
	{NoRepeats, regexp.MustCompile(`(?i)^(.+) (?:has|have) no repeats$`)},
	{NoDecrease, regexp.MustCompile(`(?i)^(.+) (?:does|do) not decrease$`)},
	{Contiguous, regexp.MustCompile(`(?i)^(.+) (?:is|are) contiguous$`)},
	{Pure, regexp.MustCompile(`(?i)^(.+) (?:is|are) pure$`)},
	{ReadsNoWrites, regexp.MustCompile(`(?i)^(.+) reads? nothing that the loop writes$`)},
}

var (
	verb      = regexp.MustCompile(`(?i) (do|does|has|have|is|are|reads?) `)
	between   = regexp.MustCompile(`(?i)(, and |; ?)`)
	separator = regexp.MustCompile(`(?i)^(,? (and|or) |, ?)`)
	brackets  = regexp.MustCompile(`\([^()]*\)|\[[^\[\]]*\]|<[^<>]*>`)
	plainName = regexp.MustCompile(`(?i)^(the (header|descriptor) of )?[*&]*[\pL_$]([\pL\d_$.%]|->|::)*$`)
)

// parse returns the facts in what follows the marker. They are joined by ";" or ", and".
func parse(said string) (facts []*Fact) {
	said = strings.TrimRight(strings.Join(strings.Fields(said), " "), ".;* ")
	start := 0
	for _, gap := range between.FindAllStringIndex(said, -1) {
		// Without a verb before it, ", and" ends a list of names.
		if said[gap[0]] == ';' || verb.MatchString(said[start:gap[0]]) {
			facts, start = append(facts, sentence(strings.TrimSpace(said[start:gap[0]]))), gap[1]
		}
	}
	return append(facts, sentence(said[start:]))
}

func sentence(text string) *Fact {
	for _, s := range sentences {
		groups := s.pattern.FindStringSubmatch(text)
		if groups == nil {
			continue
		}
		f := &Fact{Kind: s.kind, Text: text}
		for _, list := range groups[1:] {
			f.Names = append(f.Names, items(list)...)
		}
		switch {
		case slices.ContainsFunc(f.Names, func(name string) bool { return !isName(name) }), s.kind == ApartFrom && len(items(groups[1])) > 1:
			f.Fault = Malformed
		case s.kind == NoOverlap && len(f.Names) < 2:
			f.Fault = TooFew
		case s.kind == DistinctRows && len(f.Names) > 1:
			f.Fault = SeveralTables
		}
		return f
	}
	return &Fact{Text: text, Fault: Malformed}
}

// items splits "a, b(i, j) and c" outside its brackets.
func items(list string) (all []string) {
	start, depth := 0, 0
	for i := 0; i < len(list); i++ {
		switch list[i] {
		case '(', '[':
			depth++
		case ')', ']':
			depth--
		case ',', ' ':
			if gap := separator.FindString(list[i:]); gap != "" && depth == 0 {
				all, start = append(all, strings.TrimSpace(list[start:i])), i+len(gap)
				i = start - 1
			}
		}
	}
	return append(all, strings.TrimSpace(list[start:]))
}

// isName reports whether text is an access path, with anything in its brackets.
func isName(text string) bool {
	const deepest = 8
	for range deepest {
		text = brackets.ReplaceAllString(text, "_")
	}
	return plainName.MatchString(text)
}
