package report

import (
	"strings"

	"github.com/polyloop/polyloop/internal/report/terminal"
	"github.com/polyloop/polyloop/ir"
)

// A SourceFile is what debug information says of a file. MD5 may be empty.
type SourceFile struct{ Name, Directory, MD5 string }

// A listing is the lines of a function's source, from line first on.
type listing struct {
	first int
	lines []string
}

// listingOf takes the source from the IR if that embeds it, and otherwise from read.
func listingOf(fn *ir.Function, read func(SourceFile) []byte) listing {
	file, start := fn.Meta("dbg").Field("file").Node, fn.Pos()
	text := file.Field("source").Str()
	if text == "" && read != nil && start.IsValid() {
		source := SourceFile{Name: start.File, Directory: fn.Directory()}
		if file.Field("checksumkind").Text == "CSK_MD5" {
			source.MD5 = file.Field("checksum").Str()
		}
		text = string(read(source))
	}
	last := start.Line
	for in := range fn.Instrs() {
		if at := in.UserPos(); at.File == start.File {
			last = max(last, at.Line)
		}
	}
	return linesOf(text, start.Line, last)
}

func linesOf(text string, first, last int) listing {
	l, number := listing{first: first}, 0
	for line := range strings.Lines(strings.TrimPrefix(text, "\ufeff")) {
		if number++; number > last {
			break
		} else if number >= first {
			l.lines = append(l.lines, strings.Clone(visible(strings.TrimRight(line, "\r\n"))))
		}
	}
	return l
}

// visible spells out the characters that would hide or reorder text, other than tabs.
func visible(line string) string {
	return strings.Join(each(strings.Split(line, "\t"), terminal.Escape), "\t")
}
