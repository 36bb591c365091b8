package main

import (
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"

	"github.com/polyloop/polyloop/internal/app/driver"
	"github.com/polyloop/polyloop/internal/corpus"
	"github.com/polyloop/polyloop/internal/source/cc"
)

// The ways to build a kernel.
const (
	plain = iota
	polly
	ours
)

var builds = [...]string{plain: "clang -O3", polly: "Polly", ours: "polyloop"}

type bench struct {
	clang, scratch string
	driver         driver.Driver
	parallel       bool
	// ranking runs each new nest at every size.
	ranking, noPolly bool
	rounds           int
	// flags go to every build, after our own.
	flags []string
}

// A row has the best time of each build of a kernel at one size. Size 0 is the usual one.
type row struct {
	group, kernel string
	size          int
	seconds       [len(builds)]float64
}

func (r row) name() string {
	if r.size == 0 {
		return r.kernel
	}
	return fmt.Sprintf("%s, size %d", r.kernel, r.size+1)
}

// exact reports whether the flags leave the compilers no choice in rounding.
func (b bench) exact() bool {
	return !slices.ContainsFunc([]string{"-ffast-math", "-Ofast", "-funsafe-math-optimizations", "-fassociative-math"},
		func(flag string) bool { return slices.Contains(b.flags, flag) })
}

// measure lets the builds take turns, so that a busy spell hits them all.
func (b bench) measure(ctx context.Context, k corpus.Kernel, size int, programs []string) (row, error) {
	r := row{group: k.Group, kernel: k.Name, size: size}
	for round := range b.rounds {
		var memory [len(builds)]uint64
		for i, program := range programs {
			if i == polly && b.noPolly {
				r.seconds[i], memory[i] = math.Inf(1), memory[plain]
				continue
			}
			var seconds float64
			output, err := exec.CommandContext(ctx, program, strconv.Itoa(size)).Output()
			if err == nil {
				_, err = fmt.Sscan(string(output), &seconds, &memory[i])
			}
			if err != nil {
				return r, fmt.Errorf("as built by %s: %w", builds[i], err)
			}
			if round == 0 || seconds < r.seconds[i] {
				r.seconds[i] = seconds
			}
		}
		if b.exact() && memory[ours] != memory[plain] {
			return r, errors.New("the rewritten kernel leaves different memory")
		}
		if b.exact() && round == 0 && memory[polly] != memory[plain] {
			fmt.Fprintf(os.Stderr, "%s: Polly's build leaves different memory\n", r.name())
		}
	}
	return r, nil
}

// build keeps the kernel in a file of its own, where no compiler sees its sizes.
func (b bench) build(ctx context.Context, k corpus.Kernel) (programs []string, err error) {
	text, err := harness(k)
	if err != nil {
		return nil, err
	}
	in := func(name string) string { return filepath.Join(b.scratch, name) }
	err = errors.Join(os.WriteFile(in("kernel.c"), []byte(k.Source), 0o600), os.WriteFile(in("harness.c"), []byte(text), 0o600))
	if err == nil {
		err = b.compile(ctx, "-O2", "-c", in("harness.c"), "-o", in("harness.o"))
	}
	if err != nil {
		return nil, err
	}
	flags := b.flags
	if b.parallel { // It wakes the directives that a kernel has.
		flags = append([]string{"-fopenmp"}, flags...)
	}
	arguments := func(build int, more ...string) []string {
		programs = append(programs, in(fmt.Sprint("build", build)))
		return slices.Concat([]string{"-O3", "-march=native", "-fno-math-errno", "-fPIC", "-w",
			in("kernel.c"), in("harness.o"), "-lm", "-o", programs[build]}, flags, more)
	}
	withPolly := []string{"-mllvm", "-polly"}
	if b.parallel {
		withPolly = append(withPolly, "-mllvm", "-polly-parallel", "-l:libgomp.so.1")
	}
	err = b.compile(ctx, arguments(plain)...)
	if withPolly = arguments(polly, withPolly...); !b.noPolly {
		err = errors.Join(err, b.compile(ctx, withPolly...))
	}
	if err != nil {
		return nil, err
	}
	status, err := b.driver.Compile(ctx, driver.Compilation{
		Arguments: arguments(ours), OptimizeOptions: driver.OptimizeOptions{Parallel: b.parallel, Always: b.ranking}, Streams: cc.Streams{Out: os.Stdout, Err: os.Stderr},
	})
	if err == nil && status != 0 {
		err = fmt.Errorf("polyloop cc ended with status %d", status)
	}
	return programs, err
}

func (b bench) compile(ctx context.Context, arguments ...string) error {
	if output, err := exec.CommandContext(ctx, b.clang, arguments...).CombinedOutput(); err != nil {
		return fmt.Errorf("%s%s: %w", output, b.clang, err)
	}
	return nil
}
