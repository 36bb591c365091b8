package excerpt

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/polyloop/polyloop/ir"
)

// A compile unit lists the declarations of every header, which no function needs.
var unitLists = regexp.MustCompile(`, (enums|retainedTypes|globals|imports|macros): !\d+`)

// usedMetadata returns the lines that define the nodes to which some text leads.
func usedMetadata(m *ir.Module, text string) (lines []string) {
	nodes, used := make(map[int]*ir.Metadata, len(m.Metadata)), map[int]string{}
	for _, n := range m.Metadata {
		nodes[n.ID] = n
	}
	visit(nodeNumbers(text), func(id int) []int {
		n := nodes[id]
		if n == nil {
			return nil // the digits stood in a string
		}
		if used[id] = n.Text; n.Kind() == "DICompileUnit" {
			used[id] = unitLists.ReplaceAllString(n.Text, "")
		}
		return nodeNumbers(used[id])
	})
	for _, n := range m.Metadata {
		if text, ok := used[n.ID]; ok {
			lines = append(lines, n.String()+" = "+text+"\n")
		}
	}
	return lines
}

// nodeNumbers returns each number that follows an exclamation mark.
func nodeNumbers(text string) (ids []int) {
	for rest := range strings.SplitSeq(text, "!") {
		if digits := rest[:len(rest)-len(strings.TrimLeft(rest, "0123456789"))]; digits != "" {
			if id, err := strconv.Atoi(digits); err == nil {
				ids = append(ids, id)
			}
		}
	}
	return ids
}
