package report

import (
	"strings"

	"github.com/polyloop/polyloop/internal/program/stated"
	"github.com/polyloop/polyloop/internal/report/words"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/polyhedral/dependence"
)

// statements are what a loop's entry says of the facts that the source states.
type statements struct {
	// Stated are those on which the verdict, or ParallelWhen, rests.
	Stated []placedText `json:"stated,omitempty"`
	// Misstated are messages about those near the loop that cannot be used.
	Misstated []placedText `json:"misstated,omitempty"`
}

type placedText struct {
	position
	Text string `json:"text"`
}

func describeStatements(f *dependence.Finding) statements {
	return statements{
		Stated:    each(f.Stated, func(fact *stated.Fact) placedText { return placedText{position(fact.At), fact.Text} }),
		Misstated: each(f.Misfits, func(m stated.Misfit) placedText { return placedText{position(m.Fact.At), words.Misfit(m)} }),
	}
}

// trusted returns the item "stated: A, and B" for a verdict's brackets, or none.
func (s statements) trusted() []string {
	if len(s.Stated) == 0 {
		return nil
	}
	return []string{"stated: " + strings.Join(each(s.Stated, func(r placedText) string { return r.Text }), ", and ")}
}

// complaints returns a line for each fact that cannot be used.
func (s statements) complaints() []string {
	return each(s.Misstated, func(r placedText) string { return ir.Position(r.position).String() + ": " + r.Text })
}
