package pipeline

import (
	"context"

	"github.com/rs/zerolog"

	"github.com/polyloop/polyloop/internal/program/excerpt"
	"github.com/polyloop/polyloop/ir"
)

// A Progress is told the number of functions. Its result is called after each, from any goroutine.
type Progress func(functions int) (finished func())

func (p Progress) start(functions int) (finished func()) {
	if p == nil {
		return func() {}
	}
	return p(functions)
}

// AnalyzeLinked is [AnalyzeProgram] for modules that are linked already. progress may be nil.
func AnalyzeLinked(ctx context.Context, options Options, linked *excerpt.Linked, progress Progress, modules ...*ir.Module) ([]*Function, error) {
	return analyzeAll(ctx, options, linked, progress, modules)
}

// Cut is [excerpt.Cut] under the guard.
func Cut(log zerolog.Logger, m *ir.Module) (index excerpt.Index, content excerpt.Content, err error) {
	err = guard(log, "the summaries", func() (err error) {
		index, content, err = excerpt.Cut(m)
		return err
	})
	return index, content, err
}

// Settle is [excerpt.Program.Settle] under the guard.
func Settle(log zerolog.Logger, p *excerpt.Program, file *excerpt.File) (index excerpt.Index, content excerpt.Content, err error) {
	err = guard(log, "the summaries", func() (err error) {
		index, content, err = p.Settle(file)
		return err
	})
	return index, content, err
}
