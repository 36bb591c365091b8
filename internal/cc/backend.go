package cc

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"strings"
)

// Empty IR is valid, and would give an empty object if polyloop died before it
// wrote any. So the input starts with half a line, which the IR then overrides.
const (
	opening = "source_filename = "
	closing = `"" `
)

// A backEnd is a compiler that waits for IR. Loading clang is most of the cost
// of a small file, so it starts while the front end runs.
type backEnd struct {
	input *io.PipeWriter
	done  chan struct{}
	// These are set once done is closed.
	status              int
	err                 error
	output, diagnostics bytes.Buffer
}

func (w Wrapper) startBackEnd(ctx context.Context, arguments []string) *backEnd {
	reader, writer := io.Pipe()
	b := &backEnd{input: writer, done: make(chan struct{})}
	go func() {
		defer close(b.done)
		input := io.MultiReader(strings.NewReader(opening), reader)
		b.status, b.err = execute(ctx, w.Compiler, arguments, Streams{input, &b.output, &b.diagnostics})
		_ = reader.Close()
	}()
	return b
}

// stop ends the input and waits. Without IR, the compiler fails and makes nothing.
func (b *backEnd) stop() {
	_ = b.input.Close()
	<-b.done
}

// finish compiles the IR. It shows the compiler's output only on success, since
// a failure leads to another attempt.
func (b *backEnd) finish(text []byte, to Streams) error {
	_, _ = b.input.Write(append([]byte(closing), text...)) // If the compiler has gone, its status says why.
	b.stop()
	if b.err != nil {
		return b.err
	}
	if b.status != 0 {
		first, _, _ := strings.Cut(b.diagnostics.String(), "\n")
		return fmt.Errorf("the compiler refused the IR with status %d: %s", b.status, first)
	}
	_, _ = b.diagnostics.WriteTo(to.Err) // A compiler does not fail for a closed standard error.
	_, err := b.output.WriteTo(to.Out)
	return err
}
