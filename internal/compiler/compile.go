package compiler

import (
	"bytes"
	"context"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// A Compiler is an installed program for one language.
type Compiler struct {
	Language Language
	Path     string
}

// Compile returns the LLVM text of a source file. If the file does not compile,
// the error starts with the compiler's diagnostics.
func (c Compiler) Compile(ctx context.Context, file string, arguments []string) ([]byte, error) {
	// Even from ./@x.c, clang passes the base name on and then reads options from x.c.
	if strings.HasPrefix(filepath.Base(file), "@") {
		return nil, fmt.Errorf("%s: %s takes a name that starts with @ for a file of options; rename it", file, c.Language.Program)
	}
	words := slices.Concat(c.Language.defaults, arguments, c.Language.required, []string{operand(file)})
	command := exec.CommandContext(ctx, c.Path, words...)
	var diagnostics bytes.Buffer
	command.Stderr = &diagnostics
	text, err := command.Output()
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if err != nil {
		return nil, fmt.Errorf("%s%s: %s failed: %w", &diagnostics, file, filepath.Base(c.Path), err)
	}
	return text, nil
}

// operand keeps a file name from being read as an option or as a file of options.
func operand(file string) string {
	if strings.HasPrefix(file, "-") || strings.HasPrefix(file, "@") {
		return "." + string(filepath.Separator) + file
	}
	return file
}
