package driver

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/polyloop/polyloop/internal/openmp"
	"github.com/polyloop/polyloop/internal/openmp/directive"
	"github.com/polyloop/polyloop/internal/pipeline"
	"github.com/polyloop/polyloop/internal/pipeline/parallel"
	"github.com/polyloop/polyloop/internal/report"
	"github.com/polyloop/polyloop/internal/source/compiler"
	"github.com/polyloop/polyloop/internal/source/project"
	"github.com/polyloop/polyloop/ir"
)

// Races judges the OpenMP regions of a program's sources, in one of [report.Races]. If one has a
// race, the report comes with an [UnmetError]. Any file may hold a directive that bears on a
// region of another, so there is no report unless all compile.
func (d Driver) Races(ctx context.Context, request Request, format report.Format) (_ []byte, err error) {
	sources, err := d.raceSources(request)
	if err != nil {
		return nil, err
	}
	for i, in := range request.Inputs {
		if in.Source == nil || request.Project != "" {
			continue
		}
		directory, failed := os.MkdirTemp("", "polyloop")
		if failed != nil {
			return nil, failed
		}
		defer func() { err = errors.Join(err, os.RemoveAll(directory)) }()
		sources[i].File, sources[i].Directory = filepath.Base(in.Name), directory
		if err := os.WriteFile(filepath.Join(directory, sources[i].File), in.Source, 0o600); err != nil {
			return nil, err
		}
	}
	return d.racesIn(ctx, sources, format)
}

func (d Driver) racesIn(ctx context.Context, sources []project.Source, format report.Format) ([]byte, error) {
	files, err := d.serialFiles(ctx, sources)
	if err != nil {
		return nil, err
	}
	check := openmp.Prepare(files)
	var functions []*pipeline.Function
	if symbols := check.Functions(); len(symbols) > 0 {
		var modules []*ir.Module
		for _, f := range files {
			modules = append(modules, f.Module)
		}
		options := pipeline.Options{Functions: symbols, Budget: d.Settings.Budget, Jobs: d.Settings.Jobs, Log: d.Log}
		if functions, err = pipeline.AnalyzeProgram(ctx, options, modules...); err != nil {
			return nil, err
		}
	}
	regions, err := check.Judge(ctx, d.Settings.Budget, functions)
	if err != nil {
		return nil, err
	}
	text, err := format.Regions(regions)
	if err == nil && slices.ContainsFunc(regions, func(r openmp.Region) bool { return r.Verdict == openmp.Race }) {
		err = UnmetError{errors.New("the program has a race")}
	}
	return text, err
}

// raceSources returns the sources with the arguments of a serial build that takes OpenMP's branches.
func (d Driver) raceSources(request Request) ([]project.Source, error) {
	var sources []project.Source
	if request.Project != "" {
		database, err := project.Load(request.Project)
		if err != nil {
			return nil, err
		}
		sources = d.chooseSources(database, request.Inputs)
	} else {
		for _, in := range request.Inputs {
			language, _ := in.language()
			sources = append(sources, project.Source{Unit: compiler.Unit{File: in.Name}, Language: language})
		}
	}
	for i, s := range sources {
		if s.Skip != nil {
			return nil, errors.New(report.SkippedEntry(s))
		}
		if s.Language.Program != compiler.C.Program && !isFortran(s) {
			return nil, fmt.Errorf("%s: directives are read from source files of C, C++ and Fortran", s.File)
		}
		arguments := slices.DeleteFunc(slices.Concat(s.Arguments, request.CompilerArguments), func(a string) bool { return strings.HasPrefix(a, "-fopenmp") })
		// This is version 4.5. From 5.0 on, LLVM's omp.h compiles only with -fopenmp.
		sources[i].Arguments = append(arguments, "-U_OPENMP", "-D_OPENMP=201511")
	}
	return sources, nil
}

var conditionalLine = regexp.MustCompile(`(?m)^\s*!\$[\s&]`)

// serialFiles reads the directives of each source, and then compiles it.
func (d Driver) serialFiles(ctx context.Context, sources []project.Source) ([]openmp.File, error) {
	tools := d.newToolbox()
	files, err := parallel.Map(ctx, d.Settings.Jobs, sources, func(s project.Source) (openmp.File, error) { return tools.readDirectives(ctx, s) })
	if err != nil {
		return nil, err
	}
	var fortran []compiler.Unit
	for i, f := range files {
		// This flag compiles the !$ lines, but would also give the loops of simd variables of their own.
		if f.Partial && !slices.ContainsFunc(f.Text.Directives, func(d *directive.Directive) bool { return d.Has("simd") }) {
			sources[i].Arguments, files[i].Partial = append(sources[i].Arguments, "-fopenmp-simd"), false
		}
		if isFortran(sources[i]) {
			fortran = append(fortran, sources[i].Unit)
		}
	}
	if err := tools.shareModules(ctx, fortran); err != nil {
		return nil, err
	}
	defer tools.close()
	modules, err := parallel.Map(ctx, d.Settings.Jobs, sources, func(s project.Source) (*ir.Module, error) { return tools.run(ctx, s.Language, s.Unit) })
	if err != nil {
		return nil, err
	}
	for i, m := range modules {
		files[i].Module = m
	}
	return files, nil
}

// readDirectives returns a file without its module.
func (t *toolbox) readDirectives(ctx context.Context, s project.Source) (openmp.File, error) {
	if _, err := os.Stat(fullName(report.SourceFile{Name: s.File, Directory: s.Directory})); err != nil {
		return openmp.File{}, unreadable(s.File, err)
	}
	c, err := t.find(ctx, s.Language, s.File)
	if err != nil {
		return openmp.File{}, err
	}
	text, err := c.PreprocessOpenMP(ctx, s.Unit)
	form := directive.C
	if isFortran(s) {
		form = directive.FreeForm // as flang prints either form
	}
	return openmp.File{Name: s.File, Text: directive.Read(s.File, text, form), Partial: isFortran(s) && conditionalLine.Match(text)}, err
}
