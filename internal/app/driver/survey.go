package driver

import (
	"bytes"
	"compress/flate"
	"context"
	"errors"
	"io"
	"os"
	"slices"

	"github.com/polyloop/polyloop/internal/pipeline"
	"github.com/polyloop/polyloop/internal/pipeline/parallel"
	"github.com/polyloop/polyloop/internal/program/excerpt"
	"github.com/polyloop/polyloop/internal/report"
	"github.com/polyloop/polyloop/internal/source/project"
	"github.com/polyloop/polyloop/ir"
)

// A survey is the first pass over a project. It compiles each file, and puts its IR and
// its excerpt away in a temporary directory.
type survey struct {
	Driver
	tools     *toolbox
	progress  Progress
	directory string
	program   *excerpt.Program
}

// A surveyed file has a fault, or can be analysed.
type surveyed struct {
	project.Source
	fault  error
	module func() (*ir.Module, error)
	// file is nil if the source has no excerpt.
	file  *excerpt.File
	wants []string
}

// run surveys the chosen sources, and the others too if the chosen ones call out of their files.
func (s *survey) run(ctx context.Context, chosen, all []project.Source) ([]surveyed, error) {
	own, err := s.each(ctx, chosen, true)
	if err != nil {
		return nil, err
	}
	var wants []string
	isChosen, callsOut := map[string]bool{}, false
	for _, one := range own {
		wants, isChosen[one.File] = append(wants, one.wants...), true
		callsOut = callsOut || one.file != nil && len(one.file.Callers.Foreign) > 0 && len(one.wants) > 0
	}
	rest := slices.DeleteFunc(slices.Clone(all), func(source project.Source) bool {
		return !callsOut || isChosen[source.File] || source.Skip != nil
	})
	others, err := s.each(ctx, rest, false)
	if err != nil {
		return nil, err
	}
	for _, other := range others {
		if other.fault != nil {
			s.Log.Info().Err(other.fault).Msg("calls into this file stay unknown")
		}
	}
	var files []*excerpt.File
	for _, one := range slices.Concat(own, others) {
		if one.file != nil {
			files = append(files, one.file)
		}
	}
	s.program = excerpt.NewProgram(files)
	return own, s.settle(ctx, wants)
}

func (s *survey) each(ctx context.Context, sources []project.Source, analysed bool) ([]surveyed, error) {
	finished := s.progress.start(Compiling, len(sources))
	return parallel.Map(ctx, s.Settings.Jobs, sources, func(source project.Source) (one surveyed, err error) {
		defer finished()
		module, fault := s.tools.compileEntry(ctx, source)
		if one = (surveyed{Source: source, fault: fault}); fault != nil {
			return one, nil //nolint:nilerr // one bad file does not stop the rest
		}
		if analysed {
			one.wants = excerpt.Wants(module)
			if one.module, err = s.putModule(module); err != nil {
				return one, err
			}
		}
		index, content, fault := pipeline.Cut(s.Log, module)
		// Without an excerpt, the file still shows which names are defined twice.
		if one.file = (&excerpt.File{Name: source.File}); fault != nil {
			s.Log.Warn().Err(fault).Str("file", source.File).Msg("calls into this file stay unknown")
			one.file.Index = excerpt.Whole(source.File, module).Detached()
			one.file.Doubtful = true
			return one, nil
		}
		one.file.Doubtful = source.Variants > 0
		return one, s.putExcerpt(one.file, index, content)
	})
}

// settle goes in a fixed order, since each file builds on those before it.
func (s *survey) settle(ctx context.Context, wants []string) error {
	files := s.program.Unsettled(wants)
	finished := s.progress.start(Linking, len(files))
	for _, file := range files {
		if index, content, fault := pipeline.Settle(s.Log, s.program, file); fault != nil {
			s.Log.Warn().Err(fault).Str("file", file.Name).Msg("its summaries are made again for each caller")
		} else if err := errors.Join(s.putExcerpt(file, index, content), ctx.Err()); err != nil {
			return err
		}
		finished()
	}
	return nil
}

func (s *survey) putExcerpt(file *excerpt.File, index excerpt.Index, content excerpt.Content) error {
	get, err := s.put(content)
	file.Index, file.Read = index.Detached(), func() (excerpt.Content, error) { return get() }
	return err
}

func (s *survey) putModule(m *ir.Module) (func() (*ir.Module, error), error) {
	text, err := printed(m)
	if err != nil {
		return nil, err
	}
	name := m.Name
	get, err := s.put(text)
	return func() (*ir.Module, error) {
		text, err := get()
		if err != nil {
			return nil, err
		}
		return pipeline.Read(name, text)
	}, err
}

// put compresses text into a new file, and returns what reads it back.
func (s *survey) put(text []byte) (get func() ([]byte, error), _ error) {
	file, err := os.CreateTemp(s.directory, "")
	if err != nil {
		return nil, err
	}
	packer, _ := flate.NewWriter(file, flate.BestSpeed) // the level is valid
	_, err = packer.Write(text)
	name := file.Name()
	return func() ([]byte, error) {
		packed, err := os.ReadFile(name)
		if err != nil {
			return nil, err
		}
		return io.ReadAll(flate.NewReader(bytes.NewReader(packed)))
	}, errors.Join(err, packer.Close(), file.Close())
}

func (t *toolbox) compileEntry(ctx context.Context, s project.Source) (*ir.Module, error) {
	if s.Skip != nil {
		return nil, errors.New(report.SkippedEntry(s))
	}
	return t.compile(ctx, s.Language, s.Unit)
}
