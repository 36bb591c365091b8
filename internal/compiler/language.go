// Package compiler turns source files and bitcode into LLVM text with an
// installed compiler.
package compiler

import (
	"bytes"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// A Language says how one kind of file becomes LLVM text.
type Language struct {
	Name string
	// Program is the compiler's name without a version, and also the key of the
	// setting that names another.
	Program    string
	extensions []string
	// words returns the command line, up to the name of the file. All that the
	// compiler writes goes to standard output or to the directory scratch.
	words func(u Unit, scratch string) []string
	// writes says that words needs scratch.
	writes bool
	// install says how to get the program, and byHand how to make IR on another machine.
	install, byHand string
}

// The languages that a compilation database can name.
var (
	C = Language{
		Name: "C", Program: "clang", extensions: []string{".c"}, words: cWords,
		install: "apt install clang", byHand: "clang -O0 -g -fno-discard-value-names -S -emit-llvm",
	}
	CPlusPlus = Language{
		Name: "C++", Program: "clang", extensions: []string{".cpp", ".cc", ".cxx", ".c++"}, words: cPlusPlusWords,
		install: "apt install clang", byHand: "clang++ -O1 -g -fno-discard-value-names -S -emit-llvm",
	}
	Fortran = Language{
		Name: "Fortran", Program: "flang", words: fortranWords, writes: true,
		extensions: []string{".f90", ".f95", ".f03", ".f08", ".f", ".for", ".fpp"},
		install:    "apt install flang", byHand: "flang -O1 -g -S -emit-llvm",
	}
)

var rust = Language{
	Name: "Rust", Program: "rustc", extensions: []string{".rs"}, words: rustWords, writes: true,
	install: "rustup default stable", byHand: "rustc --crate-type=lib --emit=llvm-ir -g -C opt-level=2 -C no-vectorize-loops",
}

// Bitcode is converted by [Compiler.Disassemble]. A compiler would replace its target.
var Bitcode = Language{Name: "bitcode", Program: "llvm-dis", install: "apt install llvm", byHand: "llvm-dis"}

var languages = []Language{C, CPlusPlus, Fortran, rust}

// keepLoops stops LLVM from replacing a loop by a call of memset or memcpy.
const keepLoops = "-disable-loop-idiom-all"

func cWords(u Unit, _ string) []string { return clangWords(u, "c", "-O0") }

// At -O1 the accessors of containers are inlined.
func cPlusPlusWords(u Unit, _ string) []string {
	return clangWords(u, "c++", "-O1", "-std=gnu++20", "-fno-math-errno", "-mllvm", keepLoops)
}

func clangWords(u Unit, language string, defaults ...string) []string {
	// With "." as its directory, clang records each path as the user wrote it.
	return slices.Concat(defaults, []string{"-g", "-fno-discard-value-names", "-fdebug-compilation-dir=.", "-w"},
		u.Arguments, u.scalar(), []string{"-fno-color-diagnostics", "-S", "-emit-llvm", "-o", "-", "-x", language})
}

func fortranWords(u Unit, scratch string) []string {
	return slices.Concat([]string{"-O1", "-g", "-w", "-mllvm", keepLoops}, u.Arguments, u.scalar(),
		u.unless("-module-dir"+scratch, "-module-dir", "-J"), []string{"-fno-color-diagnostics", "-S", "-emit-llvm", "-o", "-"})
}

// Level 1 leaves iterators as calls. Without link-dead-code, rustc emits no
// small function that the crate itself does not call.
func rustWords(u Unit, scratch string) []string {
	words := slices.Concat([]string{
		"-Copt-level=2", "-Cdebuginfo=2", "-Cpanic=abort", "-Clink-dead-code", "-Ccodegen-units=1", "-Awarnings",
		"-Cno-vectorize-loops", "-Cno-vectorize-slp", "-Cllvm-args=-unroll-count=1", "-Cllvm-args=" + keepLoops,
	}, u.Arguments, u.unless("--edition=2021", "--edition"), u.unless("--crate-type=lib", "--crate-type"),
		u.unless("--out-dir="+scratch, "--out-dir"), []string{"--emit=llvm-ir=-"})
	stem := strings.TrimSuffix(filepath.Base(u.File), filepath.Ext(u.File))
	if name := regexp.MustCompile(`^-|[^\w-]`).ReplaceAllString(stem, "_"); name != stem {
		words = append(words, u.unless("--crate-name="+strings.ReplaceAll(name, "-", "_"), "--crate-name")...)
	}
	return words
}

// scalar keeps loops in their shape. It follows the user's arguments, because a
// later -O2 would undo it.
func (u Unit) scalar() []string {
	return slices.Concat(
		u.unless("-fno-vectorize", "-fvectorize", "-ftree-vectorize"),
		u.unless("-fno-slp-vectorize", "-fslp-vectorize", "-ftree-slp-vectorize"),
		u.unless("-fno-unroll-loops", "-funroll-loops"))
}

// unless returns the word, or nothing if an argument starts with one of the rivals.
func (u Unit) unless(word string, rivals ...string) []string {
	for _, rival := range rivals {
		if slices.ContainsFunc(u.Arguments, func(a string) bool { return strings.HasPrefix(a, rival) }) {
			return nil
		}
	}
	return []string{word}
}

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

// IsBitcode goes by the extension, or by the magic number of bitcode or its wrapper.
func IsBitcode(name string, content []byte) bool {
	return strings.EqualFold(filepath.Ext(name), ".bc") ||
		bytes.HasPrefix(content, []byte("BC\xC0\xDE")) || bytes.HasPrefix(content, []byte("\xDE\xC0\x17\x0B"))
}

// Extensions lists the extensions of the files that can be compiled.
func Extensions() []string {
	var all []string
	for _, l := range languages {
		all = append(all, l.extensions...)
	}
	return all
}
