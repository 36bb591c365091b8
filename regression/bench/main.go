// Command bench times the kernels that have a "// bench:" line as clang, Polly
// and polyloop compile them, and draws the result. It needs a clang with Polly.
// Settings come from polyloop.yaml and variables such as POLYLOOP_CLANG.
//
//	go run ./regression/bench [--parallel] [--flags FLAGS] [--rounds N] [--svg FILE] [--no-polly] [--ranking] GROUP[/KERNEL]...
//
// The groups are the folders of regression/kernels and regression/timed.
package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"os/signal"
	"slices"
	"strings"

	"github.com/rs/zerolog"
	"github.com/spf13/pflag"

	"github.com/polyloop/polyloop/config"
	"github.com/polyloop/polyloop/internal/app/driver"
	"github.com/polyloop/polyloop/internal/corpus"
	"github.com/polyloop/polyloop/internal/source/compiler"
)

func main() {
	log.SetFlags(0)
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() (err error) {
	var b bench
	pflag.BoolVar(&b.parallel, "parallel", false, "give Polly and polyloop threads")
	pflag.IntVar(&b.rounds, "rounds", 3, "keep the best of `N` runs")
	svg := pflag.String("svg", "bench.svg", "draw the chart in `FILE`; empty for none")
	flags := pflag.String("flags", "", "add `FLAGS`, such as -ffast-math or -march=x86-64, to every build")
	pflag.BoolVar(&b.ranking, "ranking", false, "run the new nests at every size, and compare their gains with the predicted ones")
	pflag.BoolVar(&b.noPolly, "no-polly", false, "compare with clang alone")
	pflag.Parse()
	b.noPolly = b.noPolly || b.ranking
	b.flags = strings.Fields(*flags)
	if b.rounds < 1 {
		return fmt.Errorf("--rounds: %d is less than 1", b.rounds)
	}
	kernels, err := choose(pflag.Args())
	if err != nil {
		return err
	}
	settings, err := config.Default().Load(config.Sources{Directory: ".", Getenv: os.Getenv})
	if err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	clang, err := compiler.C.Find(ctx, settings.Clang)
	if err != nil {
		return err
	}
	b.clang = clang.Path
	b.driver = driver.Driver{Settings: settings, Log: zerolog.New(zerolog.NewConsoleWriter()).Level(settings.LogLevel)}
	if b.scratch, err = os.MkdirTemp("", "polyloop-bench"); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(b.scratch)) }()
	if b.ranking {
		return b.rank(ctx, kernels)
	}
	rows, err := b.table(ctx, kernels)
	if err != nil || *svg == "" || b.noPolly {
		return err
	}
	return draw(rows, *svg)
}

// choose returns the timed kernels of each group, or those named as GROUP/KERNEL.
func choose(names []string) ([]corpus.Kernel, error) {
	if len(names) == 0 {
		return nil, errors.New("name a group of kernels, such as dense, fresh, modulo, periodic, workloads or fields")
	}
	var chosen []corpus.Kernel
	for _, name := range names {
		matches := slices.DeleteFunc(append(corpus.Kernels(), corpus.Timed()...), func(k corpus.Kernel) bool {
			return name != k.Group && name != k.Group+"/"+k.Name || !benchLine.MatchString(k.Source)
		})
		if len(matches) == 0 {
			return nil, fmt.Errorf("%s has no kernel with a bench line", name)
		}
		chosen = append(chosen, matches...)
	}
	return chosen, nil
}

// table prints each row as soon as it is measured.
func (b bench) table(ctx context.Context, kernels []corpus.Kernel) ([]row, error) {
	fmt.Printf("%-32s %9s %9s %9s %9s\n", "seconds", builds[plain], builds[polly], builds[ours], "lead")
	var rows []row
	for _, k := range kernels {
		programs, err := b.build(ctx, k)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", k.Name, err)
		}
		for size := range sizesOf(k) {
			r, err := b.measure(ctx, k, size, programs)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", r.name(), err)
			}
			fmt.Printf("%-32s %9.3f %9s %9.3f %8.2fx\n", r.name(), r.seconds[plain], figure("%.3f", r.seconds[polly]), r.seconds[ours], r.lead())
			rows = append(rows, r)
		}
	}
	fmt.Print("\n", summary(rows))
	return rows, nil
}
