package main

import (
	"path/filepath"
	"slices"
)

// library returns the contests on a program of regression/libraries: its analysis, from
// the source and from the IR after -O3, against compiling it at -O2.
func library(name string, flags ...string) func(setup) ([]contest, error) {
	return func(s setup) ([]contest, error) {
		source, optimised := filepath.Join("regression", "libraries", name), filepath.Join(s.scratch, name+".ll")
		clang := func(words ...string) job { return job{slices.Concat([]string{"clang-22", "-w", source}, flags, words)} }
		analyze := func(words ...string) job { return job{slices.Concat([]string{s.polyloop, "analyze"}, words)} }
		compile, compilerFlags := clang("-O2", "-c", "-o", filepath.Join(s.scratch, "object.o")), append([]string{"--"}, flags...)
		_, err := clang("-O3", "-g", "-S", "-emit-llvm", "-o", optimised).run("")
		return []contest{
			{title: name + ", its own loops, clang -O2", theirs: compile, ours: analyze(append([]string{source}, compilerFlags...)...)},
			{title: name + ", all loops, clang -O2", theirs: compile, ours: analyze(append([]string{"--system-headers", source}, compilerFlags...)...)},
			{title: name + ", all loops after -O3, clang -O2", theirs: compile, ours: analyze("--system-headers", optimised)},
		}, err
	}
}
