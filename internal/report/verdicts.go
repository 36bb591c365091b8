package report

import (
	"strconv"
	"strings"
)

// writeVerdicts gives each loop a line, indented by its depth, and then a count.
func writeVerdicts(p *page, functions []function) error {
	loops, modelled := 0, 0
	for _, f := range functions {
		for _, l := range f.Loops {
			title := "loop"
			if l.Counter != "" {
				title = "for " + l.Counter
			}
			p.line("%: %%: %", f.place(l.position), strings.Repeat("  ", l.Depth-1), title, l.Verdict)
			if l.Refusal != nil {
				p.refusal("    ", &f, &f.Refusals[*l.Refusal])
			} else {
				p.line("    %", l.Reason)
				modelled++
			}
		}
		loops += len(f.Loops)
	}
	p.line("% in %: % modelled, % refused", plural(loops, "loop"), plural(len(functions), "function"),
		strconv.Itoa(modelled), strconv.Itoa(loops-modelled))
	return nil
}
