package driver

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/polyloop/polyloop/internal/compiler"
	"github.com/polyloop/polyloop/internal/parallel"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/polyhedral"
)

// An Input is a file, or a stream of LLVM text or bitcode.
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

func (in Input) isSource() bool {
	_, ok := in.language()
	return ok
}

// load returns the modules of the good inputs and the faults of the others, both
// in the order of the request.
func (d Driver) load(ctx context.Context, request Request) ([]*ir.Module, error) {
	if len(request.CompilerArguments) > 0 && !slices.ContainsFunc(request.Inputs, Input.isSource) {
		d.Log.Warn().Msg("the arguments after -- are for a compiler, and no input is a source file")
	}
	tools := d.newToolbox()
	type outcome struct {
		module *ir.Module
		fault  error
	}
	outcomes, err := parallel.Map(ctx, d.Settings.Jobs, request.Inputs, func(in Input) (o outcome, _ error) {
		if language, isSource := in.language(); isSource {
			o.module, o.fault = tools.compile(ctx, language, compiler.Unit{File: in.Name, Arguments: request.CompilerArguments})
		} else {
			o.module, o.fault = read(ctx, tools, in)
		}
		return o, nil
	})
	var modules []*ir.Module
	faults := []error{err}
	for _, o := range outcomes {
		if faults = append(faults, o.fault); o.fault == nil {
			modules = append(modules, o.module)
		}
	}
	return modules, joinFaults(faults)
}

func read(ctx context.Context, tools *toolbox, in Input) (*ir.Module, error) {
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
	if compiler.IsBitcode(in.Name, text) {
		return tools.disassemble(ctx, in.Name, text)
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
