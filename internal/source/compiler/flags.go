package compiler

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// LLVM's passes forward stores and delete loops, and so remove dependences that
// the source has. Each language is therefore compiled as for an optimised build,
// which tells what may alias and how long variables live, and no pass is run.
// The flags that stop the passes follow the user's, so no -O undoes them.

// AllFunctions makes clang compile the static and inline functions that nothing calls.
const AllFunctions = "-femit-all-decls"

func cWords(u Unit, _ string) []string { return clangWords(u, "c") }

func cPlusPlusWords(u Unit, _ string) []string { return clangWords(u, "c++", "-std=gnu++20") }

func clangWords(u Unit, language string, defaults ...string) []string {
	// With "." as its directory, clang records each path as the user wrote it.
	return slices.Concat(defaults, []string{"-O2", "-g", "-fstandalone-debug", "-fno-discard-value-names", "-fdebug-compilation-dir=.", "-w"}, u.Arguments,
		[]string{"-Xclang", "-disable-llvm-passes", "-fno-color-diagnostics", "-S", "-emit-llvm", "-o", "-", "-x", language})
}

// flang has no flag to disable LLVM's passes, but a bisection limit of 0 skips them
// all. At -O1 it writes array assignments as loops, and not yet as calls of its
// runtime; higher levels also copy loops for unit strides.
func fortranWords(u Unit, scratch string) []string {
	level := []string{"-O1"}
	if u.last("-O") == "-Ofast" && u.last("-fno-fast-math") == "" {
		level = append(level, "-ffast-math")
	}
	return slices.Concat([]string{"-g", "-w"}, u.Arguments, level, []string{"-mllvm", "-opt-bisect-limit=0"},
		u.unless("-module-dir"+scratch, "-module-dir", "-J"), []string{"-fno-color-diagnostics", "-S", "-emit-llvm", "-o", "-"})
}

// Level 0 checks each addition for overflow, and from level 2 on rustc inlines by
// itself. Without link-dead-code, it emits no small function that the crate does not call.
func rustWords(u Unit, scratch string) []string {
	words := slices.Concat([]string{"-Cdebuginfo=2", "-Cpanic=abort", "-Clink-dead-code", "-Awarnings"},
		u.Arguments, []string{"-Copt-level=1", "-Cno-prepopulate-passes", "-Ccodegen-units=1"},
		u.unless("--edition=2021", "--edition"), u.unless("--crate-type=lib", "--crate-type"),
		u.unless("--out-dir="+scratch, "--out-dir"), []string{"--emit=llvm-ir=-"})
	stem := strings.TrimSuffix(filepath.Base(u.File), filepath.Ext(u.File))
	if name := regexp.MustCompile(`^-|[^\w-]`).ReplaceAllString(stem, "_"); name != stem {
		words = append(words, u.unless("--crate-name="+strings.ReplaceAll(name, "-", "_"), "--crate-name")...)
	}
	return words
}

// last returns the last argument that starts with prefix, or "".
func (u Unit) last(prefix string) string {
	for _, a := range slices.Backward(u.Arguments) {
		if strings.HasPrefix(a, prefix) {
			return a
		}
	}
	return ""
}

// unless returns the word, or nothing if an argument starts with one of the prefixes.
func (u Unit) unless(word string, prefixes ...string) []string {
	if slices.ContainsFunc(prefixes, func(prefix string) bool { return u.last(prefix) != "" }) {
		return nil
	}
	return []string{word}
}
