package driver

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/polyloop/polyloop/internal/compiler"
	"github.com/polyloop/polyloop/internal/parallel"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/polyhedral"
)

// An Input is a file, or a stream of LLVM text.
type Input struct {
	// Name is the file's path, or what messages call the stream.
	Name string
	// Stream is nil for a file.
	Stream io.Reader
}

func (in Input) language() (compiler.Language, bool) {
	if in.Stream != nil {
		return compiler.Language{}, false
	}
	return compiler.ForFile(in.Name)
}

// load returns the modules of the good inputs and the faults of the others, both
// in the order of the request.
func (d Driver) load(ctx context.Context, request Request) ([]*ir.Module, error) {
	compilers, err := d.findCompilers(ctx, request)
	if err != nil {
		return nil, err
	}
	type outcome struct {
		module *ir.Module
		fault  error
	}
	outcomes, err := parallel.Map(ctx, d.Settings.Jobs, request.Inputs, func(in Input) (o outcome, _ error) {
		if language, isSource := in.language(); isSource {
			o.module, o.fault = compile(ctx, compilers[language.Name], in.Name, request.CompilerArguments)
		} else {
			o.module, o.fault = read(in)
		}
		return o, nil
	})
	var modules []*ir.Module
	for _, o := range outcomes {
		if err = errors.Join(err, o.fault); o.fault == nil {
			modules = append(modules, o.module)
		}
	}
	return modules, err
}

// findCompilers returns a compiler for each language of the request, by its name.
func (d Driver) findCompilers(ctx context.Context, request Request) (map[string]compiler.Compiler, error) {
	named := map[string]string{"clang": d.Settings.Clang}
	compilers := map[string]compiler.Compiler{}
	for _, in := range request.Inputs {
		language, isSource := in.language()
		if _, found := compilers[language.Name]; found || !isSource {
			continue
		}
		c, err := language.Find(ctx, named[language.Program])
		if err != nil {
			return nil, fmt.Errorf("%s: %w", in.Name, err)
		}
		d.Log.Info().Str("language", language.Name).Str("path", c.Path).Msg("found a compiler")
		compilers[language.Name] = c
	}
	if len(compilers) == 0 && len(request.CompilerArguments) > 0 {
		d.Log.Warn().Msg("the arguments after -- are for a compiler, and no input is a source file")
	}
	return compilers, nil
}

func compile(ctx context.Context, c compiler.Compiler, file string, arguments []string) (*ir.Module, error) {
	if _, err := os.Stat(file); err != nil {
		return nil, unreadable(file, err)
	}
	text, err := c.Compile(ctx, file, arguments)
	if err != nil {
		return nil, err
	}
	return polyhedral.Read("IR of "+file, text)
}

func read(in Input) (*ir.Module, error) {
	var text []byte
	var err error
	if in.Stream != nil {
		text, err = io.ReadAll(in.Stream)
	} else {
		text, err = os.ReadFile(in.Name)
	}
	if err != nil {
		return nil, unreadable(in.Name, err)
	}
	module, err := polyhedral.Read(in.Name, text)
	if err != nil && !strings.EqualFold(filepath.Ext(in.Name), ".ll") {
		err = fmt.Errorf("%w\nThis input was read as LLVM text. Only files that end in %s are compiled first",
			err, strings.Join(compiler.Extensions(), ", "))
	}
	return module, err
}

// unreadable words a fault as "file: cause", without the name of the system call.
func unreadable(name string, err error) error {
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		err = inner.Err
	}
	return fmt.Errorf("%s: %w", name, err)
}
