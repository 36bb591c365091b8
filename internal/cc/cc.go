// Package cc stands in for clang. It splits an optimising compilation into
// clang's front end, a rewrite of the IR, and the rest of clang.
package cc

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
)

// A Rewrite turns the LLVM text of a source file into better text, or says that
// it changed nothing.
type Rewrite func(ctx context.Context, file string, text []byte) (rewritten []byte, changed bool, err error)

// A Wrapper runs command lines in the place of a compiler.
type Wrapper struct {
	// Compiler is the path of the real one.
	Compiler string
	// Rewrite is nil for a compiler that is not clang, which is just run.
	Rewrite Rewrite
	// Threads links the OpenMP runtime, which rewritten code may call.
	Threads bool
	// Positions has the IR carry names and lines even without -g.
	Positions bool
	// Warn is told when the original is compiled because of a fault of ours.
	Warn    func(message string)
	Streams Streams
}

// Run does what the compiler would do with the arguments, and returns its exit
// status. An error means that the compiler could not be run.
func (w Wrapper) Run(ctx context.Context, arguments []string) (int, error) {
	ctx, release := interruptible(ctx)
	defer release()
	status, err := w.run(ctx, arguments)
	if i, ok := errors.AsType[interruption](err); ok {
		return signalled(i.signal), nil
	}
	return status, err
}

func (w Wrapper) run(ctx context.Context, arguments []string) (int, error) {
	if w.Rewrite == nil {
		return execute(ctx, w.Compiler, arguments, w.Streams)
	}
	c := parse(arguments)
	var runtime []string
	if w.Threads && c.links() {
		runtime = []string{"-fopenmp"}
	}
	var fault error
	if c.rewritable() {
		status, err := w.inSteps(ctx, c, runtime)
		if err == nil || ctx.Err() != nil {
			return status, context.Cause(ctx)
		}
		fault = err
	}
	status, err := execute(ctx, w.Compiler, slices.Concat(arguments, runtime), w.Streams)
	if fault != nil && status == 0 && err == nil { // Otherwise the fault lies with the source.
		w.Warn(fmt.Sprintf("compiled without rewriting: %v", fault))
	}
	return status, err
}

// inSteps returns an error if the command must be run whole after all.
func (w Wrapper) inSteps(ctx context.Context, c command, runtime []string) (int, error) {
	var scratch string
	if c.stage == link {
		var err error
		if scratch, err = os.MkdirTemp("", "polyloop"); err != nil {
			return 0, err
		}
		defer func() { _ = os.RemoveAll(scratch) }() // The build's result stands either way.
	}
	var products []string
	failure := 0
	for i, s := range c.words {
		if s.role != source {
			continue
		}
		product := c.product(s)
		if c.stage == link {
			product = filepath.Join(scratch, fmt.Sprintf("%d-%s", i, withExtension(filepath.Base(s.text[0]), ".o")))
		}
		status, err := w.compile(ctx, c, s, product)
		if err != nil {
			return 0, err
		}
		products, failure = append(products, product), cmp.Or(failure, status)
	}
	if failure != 0 || c.stage != link {
		return failure, nil
	}
	return execute(ctx, w.Compiler, append(c.linker(products), runtime...), w.Streams)
}

// compile goes on from the IR even if nothing changed, so the source is parsed once.
func (w Wrapper) compile(ctx context.Context, c command, s word, product string) (int, error) {
	file, arguments := s.text[0], c.frontEnd(s)
	if w.Positions { // Asking for remarks makes clang track lines without writing debug information.
		arguments = append([]string{"-fno-discard-value-names", "-Rpass-missed=polyloop"}, arguments...)
	}
	backEnd := w.startBackEnd(ctx, c.backEnd(product))
	defer backEnd.stop()
	var raw bytes.Buffer
	status, err := execute(ctx, w.Compiler, arguments, Streams{Out: &raw, Err: w.Streams.Err})
	if err != nil || status != 0 {
		removeStale(product, file)
		return status, err
	}
	if !bytes.HasPrefix(raw.Bytes(), []byte("; ModuleID")) { // Some option made it print something else.
		return 0, fmt.Errorf("%s: the compiler wrote no IR", file)
	}
	rewritten, changed, fault := w.rewrite(ctx, file, raw.Bytes())
	if ctx.Err() != nil {
		return 0, context.Cause(ctx)
	}
	if fault == nil && changed {
		if fault = backEnd.finish(rewritten, w.Streams); fault == nil {
			return 0, nil
		}
		backEnd = w.startBackEnd(ctx, c.backEnd(product))
	}
	if err := backEnd.finish(raw.Bytes(), w.Streams); err != nil {
		return 0, fmt.Errorf("%s: %w", file, err)
	}
	if fault != nil {
		w.Warn(fmt.Sprintf("%s: compiled without rewriting: %v", file, fault))
	}
	return 0, nil
}

func (w Wrapper) rewrite(ctx context.Context, file string, text []byte) (rewritten []byte, changed bool, err error) {
	if !mayLoop(text) {
		return nil, false, nil
	}
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("internal error, a bug in polyloop: %v", cause)
		}
	}()
	return w.Rewrite(ctx, file, text)
}

// removeStale leaves no old product of a source that fails, as clang does.
func removeStale(product, file string) {
	old, err := os.Lstat(product)
	if err != nil || product == "-" || !old.Mode().IsRegular() {
		return
	}
	if input, err := os.Stat(file); err == nil && !os.SameFile(old, input) {
		_ = os.Remove(product) // The compiler's failure is the one to report.
	}
}
