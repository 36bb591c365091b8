package directive

import (
	"regexp"
	"strings"
)

var (
	// The flag 3 of a line marker says that the text which follows is from a system header.
	anyMarker    = regexp.MustCompile(`^#\s*(line\s+)?\d+\b`)
	systemMarker = regexp.MustCompile(`"( \d)* 3( 4)?\s*$`)
	ompLine      = regexp.MustCompile(`(?i)^\s*(#\s*pragma\s+|!\$)omp\b`)
)

// SameCode reports whether two preprocessed texts differ only in directives, spaces and system headers.
func SameCode(a, b []byte) bool { return ownCode(a) == ownCode(b) }

func ownCode(text []byte) string {
	var code strings.Builder
	system := false
	for line := range strings.Lines(string(text)) {
		if anyMarker.MatchString(line) {
			system = systemMarker.MatchString(line)
		} else if !system && !ompLine.MatchString(line) {
			code.WriteString(strings.Join(strings.Fields(line), ""))
		}
	}
	return code.String()
}
