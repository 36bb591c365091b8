package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/polyloop/polyloop/internal/math/algebra"
	"github.com/polyloop/polyloop/internal/report/words"
	"github.com/polyloop/polyloop/internal/verify"
	"github.com/polyloop/polyloop/polyhedral/dependence"
)

// Verification is the report of verify: a few lines for each function with loops, then a count.
func Verification(results ...*verify.Result) []byte {
	var p page
	var agree, differ, unchecked int
	for _, r := range results {
		fn := r.Function.IR
		at := fn.Pos()
		at.File, at.Column = cmp.Or(at.File, fn.Module.Name), 0
		name := fmt.Sprintf("%s: %s", at, fn.SourceName())
		switch {
		case len(r.Function.Loops) == 0:
			continue
		case r.Mismatch != nil:
			differ++
			p.line("%: differs from its model%", name, atInputs(r.Mismatch.At))
			p.line("    %", mismatchInWords(r.Mismatch))
			continue
		case r.Differs():
			differ++
			p.line("%: differs from its rewrite", name)
		case r.Instances == 0 && r.Verdicts+r.Witnesses > 0:
			agree++
			p.line("%: agrees with its verdicts", name)
			p.line("    %: %, %", plural(r.Runs, "run"), plural(r.Verdicts, "verdict"), inflect(r.Witnesses, "witness", "witnesses"))
		case r.Runs == 0:
			unchecked++
			p.line("%: not checked: no loop has a model", name)
		case r.Instances == 0:
			unchecked++
			p.line("%: not checked: no statement was compared in %", name, plural(r.Runs, "run"))
		default:
			agree++
			p.line("%: agrees with its model", name)
			p.line("    %: %, %, %, %, %", plural(r.Runs, "run"), plural(r.Instances, "instance"), inflect(r.Accesses, "access", "accesses"),
				plural(r.Dependences, "dependence"), plural(r.Verdicts, "verdict"), inflect(r.Witnesses, "witness", "witnesses"))
		}
		p.alsoChecked(r)
		for _, w := range r.Rewrites {
			p.line("    %", RewriteVerification(w))
		}
		p.skippedRuns(r.Skips)
		for _, l := range r.Untested {
			if f := r.Function.Findings[l]; f.Verdict == dependence.Sequential {
				p.line("    not checked: no run reaches the witness of %", loopOnLine(l))
			} else if len(f.Assumptions) > 0 {
				p.line("    not checked: no run meets the conditions of % and makes two iterations", loopOnLine(l))
			} else {
				p.line("    not checked: no run makes two iterations of %", loopOnLine(l))
			}
		}
	}
	p.line("% with loops: %, %, % not checked", plural(agree+differ+unchecked, "function"),
		inflect(agree, "agrees", "agree"), inflect(differ, "differs", "differ"), fmt.Sprint(unchecked))
	return p.Bytes()
}

// alsoChecked lists what the verdicts rest on, as far as runs have tested it.
func (p *page) alsoChecked(r *verify.Result) {
	var parts []string
	add := func(n int, one, several string) {
		if n > 0 {
			parts = append(parts, inflect(n, one, several))
		}
	}
	add(r.Calls, "call within its summary", "calls within their summaries")
	add(r.Private, "private array", "private arrays")
	add(r.CopiedOut, "copy out", "copies out")
	add(r.Conditions, "condition on data", "conditions on data")
	if len(parts) > 0 {
		p.line("    also checked: %", strings.Join(parts, ", "))
	}
}

// inflect is [plural] for a word that does not just add an s.
func inflect(n int, one, several string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprint(n, " ", several)
}

// atInputs returns " at n=3, m=1", or nothing for a function without inputs.
func atInputs(values []verify.Assignment) string {
	if len(values) == 0 {
		return ""
	}
	return " at " + strings.Join(each(values, func(a verify.Assignment) string { return fmt.Sprintf("%s=%d", a.Name, a.Value) }), ", ")
}

// RewriteVerification is the line of a [Verification] on one rewrite.
func RewriteVerification(w verify.Rewrite) string {
	text := "rewritten with chosen tiles: "
	if w.TileSize != 0 {
		text = fmt.Sprintf("rewritten with tiles of %d: ", w.TileSize)
	}
	switch {
	case w.Failure != nil:
		return text + "not checked: " + strings.Join(words.Outcome(w.Failure.Note), "; ")
	case w.Mismatch != nil:
		return text + "differs" + atInputs(w.Mismatch.At) + ": " + mismatchInWords(w.Mismatch)
	case w.Runs == 0 && w.Stop == nil:
		return text + "not checked: no run of the original ends"
	case w.Runs == 0:
		return text + "not checked: " + w.Stop.Error()
	}
	text += "the same memory and result in " + plural(w.Runs, "run")
	if w.Stop != nil {
		text += "; others were skipped: " + w.Stop.Error()
	}
	return text
}

// skippedRuns gives each reason one line, with the first of its runs.
func (p *page) skippedRuns(skips []verify.Skip) {
	var reasons []string
	runs := map[string][]verify.Skip{}
	for _, skip := range skips {
		for _, reason := range slices.Compact(slices.Sorted(slices.Values(each(skip.Gaps, gapInWords)))) {
			if runs[reason] == nil {
				reasons = append(reasons, reason)
			}
			runs[reason] = append(runs[reason], skip)
		}
	}
	for _, reason := range reasons {
		first := ""
		if at := runs[reason][0].At; len(at) > 0 {
			first = ", first" + atInputs(at)
		}
		p.line("    skipped in %%: %", plural(len(runs[reason]), "run"), first, reason)
	}
}

func gapInWords(g verify.Gap) string {
	switch g.Kind {
	case verify.UnknownParameter:
		return "the parameter " + g.Parameter + " has no value"
	case verify.UnknownAddress:
		return "the address of " + g.Arrays[0].Name + " has no value"
	case verify.UnmetByData:
		return "a verdict holds only if " + words.Condition(g.Assumption.Condition)
	case verify.LibraryState:
		return "the nest changes the state of " + g.Arrays[0].Base
	case verify.OverBudget:
		return "listing the points of the model takes too much work"
	case verify.OverlappingArrays:
		return "the model assumes that " + g.Arrays[0].Name + " and " + g.Arrays[1].Name + " do not overlap"
	case verify.BrokenAssumption:
		if g.Assumption == nil {
			return "the model assumes " + algebra.Spell(g.Scop.Assumed)
		}
		return "the model assumes " + words.Condition(g.Assumption.Condition)
	}
	return g.Stop.Error()
}
