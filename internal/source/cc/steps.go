package cc

import (
	"path/filepath"
	"slices"
	"strings"
)

// quiet keeps a step of our own from failing under -Werror for what the command as given has passed.
var quiet = []string{"-w", "-Qunused-arguments", "-fno-crash-diagnostics"}

// frontEnd is the command line that prints a source's IR before any pass has run.
func (c command) frontEnd(s word) []string {
	return slices.Concat(c.options(), quiet, []string{"-Xclang", "-disable-llvm-passes", "-S", "-emit-llvm", "-o", "-"}, s.operand())
}

// backEnd is the command line that compiles IR from standard input to standard output.
func (c command) backEnd() []string {
	return c.alone(word{text: []string{"-"}, language: "ir"}, "-")
}

// alone is the command line that compiles one input.
func (c command) alone(s word, output string) []string {
	stop := "-c"
	if c.stage == assembly {
		stop = "-S"
	}
	return slices.Concat(c.options(), quiet, []string{stop, "-o", output}, s.operand())
}

// linker is the command line with an object in the place of each source.
func (c command) linker(objects []string) []string {
	var arguments []string
	for _, w := range c.words {
		if w.role == source {
			arguments, objects = append(arguments, objects[0]), objects[1:]
		} else {
			arguments = append(arguments, w.text...)
		}
	}
	if c.output != "" {
		arguments = append(arguments, "-o", c.output)
	}
	return append(arguments, quiet...)
}

// product is the file that a command which does not link makes of a source.
func (c command) product(s word) string {
	switch {
	case c.output != "":
		return c.output
	case c.stage == assembly:
		return withExtension(filepath.Base(s.text[0]), ".s")
	}
	return withExtension(filepath.Base(s.text[0]), ".o")
}

func (w word) operand() []string {
	if w.language == "" {
		return w.text
	}
	return []string{"-x", w.language, w.text[0]}
}

func withExtension(path, extension string) string {
	return strings.TrimSuffix(path, filepath.Ext(path)) + extension
}
