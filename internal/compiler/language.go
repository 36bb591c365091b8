// Package compiler turns source files into LLVM text with an installed compiler.
package compiler

import (
	"path/filepath"
	"slices"
	"strings"
)

// A Language says how one kind of source file becomes LLVM text.
type Language struct {
	Name string
	// Program is the compiler's name without a version, and also the key of the
	// setting that names another.
	Program    string
	extensions []string
	// defaults precede the user's arguments, which can override them; required
	// follow, and end where the file name goes.
	defaults, required []string
	// byHand is the command that makes IR on another machine.
	byHand string
}

var languages = []Language{{
	Name:       "C",
	Program:    "clang",
	extensions: []string{".c"},
	// With "." as its directory, clang records each path as the user wrote it.
	defaults: []string{"-O0", "-g", "-fno-discard-value-names", "-fdebug-compilation-dir=.", "-w"},
	required: []string{"-fno-color-diagnostics", "-S", "-emit-llvm", "-o", "-", "-x", "c"},
	byHand:   "clang -O0 -g -fno-discard-value-names -S -emit-llvm",
}}

// ForFile returns the language that the file's extension stands for, in either case.
func ForFile(path string) (Language, bool) {
	extension := strings.ToLower(filepath.Ext(path))
	for _, l := range languages {
		if slices.Contains(l.extensions, extension) {
			return l, true
		}
	}
	return Language{}, false
}

// Extensions lists the extensions of the files that can be compiled.
func Extensions() []string {
	var all []string
	for _, l := range languages {
		all = append(all, l.extensions...)
	}
	return all
}
