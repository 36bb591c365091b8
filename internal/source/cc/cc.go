// Package cc stands in for clang. It runs each command as it is given, and
// meanwhile rewrites the IR of the sources. Only a product whose loops changed is
// then replaced, so diagnostics, side files and all other products are clang's own.
package cc

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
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
	arguments = w.withRuntime(ctx, c, arguments)
	if !c.rewritable() {
		return execute(ctx, w.Compiler, arguments, w.Streams)
	}
	return w.runBeside(ctx, c, arguments)
}

// runBeside runs the command, prepares new products meanwhile, and then puts them in place.
func (w Wrapper) runBeside(ctx context.Context, c command, arguments []string) (int, error) {
	var printed bytes.Buffer
	streams := w.Streams
	if toStandardOutput(c.output) {
		streams.Out = &printed
	}
	var t *tap
	if !w.Positions { // They take other flags than the command has.
		t = openTap(w.Compiler, c)
	}
	defer t.close()
	preparing, stop := context.WithCancel(ctx)
	defer stop()
	var units []*unit
	var beside sync.WaitGroup
	beside.Go(func() { units = w.prepareAll(preparing, c, t) })
	status, err := execute(ctx, w.Compiler, append(t.options(), arguments...), streams)
	if err != nil || status != 0 {
		stop()
		beside.Wait()
		return status, err
	}
	t.end()
	beside.Wait()
	output := printed.Bytes()
	if t.leftTraces() {
		if output, err = w.quietly(ctx, arguments, nil); err != nil {
			return 0, err
		}
	}
	return 0, w.finish(ctx, c, arguments, units, output)
}

// finish replaces clang's products, of which output went to standard output, and warns of our faults.
func (w Wrapper) finish(ctx context.Context, c command, arguments []string, units []*unit, output []byte) (err error) {
	var faults []error
	switch {
	case !slices.ContainsFunc(units, (*unit).changed):
	case c.stage == link:
		if fault := w.relink(ctx, c, units); fault != nil {
			faults = append(faults, fault)
			_, err = w.quietly(ctx, arguments, nil) // The failed step may have removed clang's product.
		}
	default:
		output = c.install(units, output)
	}
	if err = cmp.Or(context.Cause(ctx), err); err != nil {
		return err
	}
	for _, u := range units {
		if u.fault != nil {
			faults = append(faults, fmt.Errorf("%s: %w", u.source.text[0], u.fault))
		}
	}
	for _, fault := range faults {
		w.Warn(fmt.Sprintf("compiled without rewriting: %v", fault))
	}
	if toStandardOutput(c.output) {
		_, err = w.Streams.Out.Write(output)
	}
	return err
}
