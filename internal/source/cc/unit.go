package cc

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"strings"
)

// A unit is a source on its way to a new product.
type unit struct {
	source word
	// raw is its IR before any pass, and product the compiled rewrite. Both are nil if nothing changed.
	raw, product []byte
	threads      bool
	// fault is why it stays unchanged, if that is our doing.
	fault error
}

func (u *unit) changed() bool { return u.product != nil }

// prepareAll returns a unit for each source. It writes no file.
func (w Wrapper) prepareAll(ctx context.Context, c command, t *tap) (units []*unit) {
	for _, s := range c.words {
		if s.role == source {
			u := &unit{source: s}
			u.fault = w.prepare(ctx, c, t, u)
			units = append(units, u)
		}
	}
	return units
}

func (w Wrapper) prepare(ctx context.Context, c command, t *tap, u *unit) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("internal error, a bug in polyloop: %v", cause)
		}
	}()
	raw, err := w.rawIR(ctx, c, t, u.source)
	if err != nil || !mayLoop(raw) || c.fusesAll() && forbidsFusion(raw) {
		return err
	}
	rewritten, changed, err := w.Rewrite(ctx, u.source.text[0], raw)
	if err != nil || !changed {
		return err
	}
	product, err := w.quietly(ctx, c.backEnd(), rewritten)
	if err == nil {
		u.raw, u.product, u.threads = raw, product, bytes.Contains(rewritten, []byte("@__kmpc_"))
	}
	return err
}

// rawIR returns a source's IR before any pass. It runs the front end if the tap has none.
func (w Wrapper) rawIR(ctx context.Context, c command, t *tap, s word) ([]byte, error) {
	if raw := t.await(ctx, s.text[0]); raw != nil {
		return raw, nil
	}
	arguments := c.frontEnd(s)
	if w.Positions { // Asking for remarks makes clang track lines without writing debug information.
		arguments = append([]string{"-fno-discard-value-names", "-Rpass-missed=polyloop"}, arguments...)
	}
	raw, err := w.quietly(ctx, arguments, nil)
	if err == nil && !bytes.HasPrefix(raw, []byte("; ModuleID")) { // Some option made it print something else.
		err = errors.New("the compiler wrote no IR")
	}
	return raw, err
}

// quietly runs a step of our own, and returns what it prints. Its warnings
// would repeat those of the command as given.
func (w Wrapper) quietly(ctx context.Context, arguments []string, input []byte) ([]byte, error) {
	var output, diagnostics bytes.Buffer
	status, err := execute(ctx, w.Compiler, arguments, Streams{bytes.NewReader(input), &output, &diagnostics})
	if err == nil && status != 0 {
		first, _, _ := strings.Cut(diagnostics.String(), "\n")
		err = fmt.Errorf("the compiler failed with status %d: %s", status, first)
	}
	return output.Bytes(), err
}
