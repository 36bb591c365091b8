package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// A compiled is a source, or several, with what clang and polyloop took for it.
type compiled struct {
	name         string
	theirs, ours cost
	changed      bool
}

// withinAim allows 1.5 times clang's time, or 50 ms more.
func withinAim(theirs, ours time.Duration) bool {
	return ours <= max(theirs*3/2, theirs+50*time.Millisecond)
}

func (c compiled) ratio() float64 { return float64(c.ours.cpu) / float64(c.theirs.cpu) }

func (c compiled) print() {
	fmt.Printf("%9.3f %9.3f %6.2f %9.3f %9.3f %6.2f  %s\n", c.theirs.cpu.Seconds(), c.ours.cpu.Seconds(), c.ratio(),
		c.theirs.elapsed.Seconds(), c.ours.elapsed.Seconds(), float64(c.ours.elapsed)/float64(c.theirs.elapsed), c.name)
}

// build compiles each source under the paths to an object, with clang and with polyloop cc.
func (s setup) build(paths, flags []string, rounds int) error {
	sources, err := sourcesUnder(paths)
	if err != nil {
		return err
	}
	fmt.Printf("%9s %9s %6s %9s %9s %6s\n", "CPU:clang", "polyloop", "ratio", "elapsed", "polyloop", "ratio")
	var all []compiled
	for _, source := range sources {
		c, err := s.compile(source, flags, rounds)
		if err != nil {
			return err
		}
		c.print()
		all = append(all, c)
	}
	summarise("unchanged files", slices.DeleteFunc(slices.Clone(all), func(c compiled) bool { return c.changed }))
	summarise("rewritten files", slices.DeleteFunc(slices.Clone(all), func(c compiled) bool { return !c.changed }))
	summarise("files", all)
	return nil
}

func sourcesUnder(paths []string) (sources []string, _ error) {
	for _, root := range paths {
		err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() && slices.Contains([]string{".c", ".cc", ".cpp", ".cxx"}, filepath.Ext(path)) {
				sources = append(sources, path)
			}
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	if len(sources) == 0 {
		return nil, errors.New("build needs files or folders with C or C++ sources")
	}
	return sources, nil
}

func (s setup) compile(source string, flags []string, rounds int) (c compiled, err error) {
	own, ours := filepath.Join(s.scratch, "clang.o"), filepath.Join(s.scratch, "polyloop.o")
	words := slices.Concat([]string{"clang-22", "-O3", "-w", "-c", source}, flags)
	c.theirs, c.ours, err = contest{
		theirs: job{slices.Concat(words, []string{"-o", own})},
		ours:   job{slices.Concat([]string{s.polyloop, "cc"}, words, []string{"-o", ours})},
	}.measure(rounds)
	if err != nil {
		return c, err
	}
	before, first := os.ReadFile(own)
	after, second := os.ReadFile(ours)
	if c.name, c.changed = source, !bytes.Equal(before, after); c.changed {
		c.name += " (rewritten)"
	}
	return c, errors.Join(first, second)
}

// summarise prints the total and the worst of some files.
func summarise(title string, files []compiled) {
	if len(files) == 0 {
		return
	}
	var total compiled
	var byCPU, byClock int
	for _, c := range files {
		total.theirs, total.ours = total.theirs.plus(c.theirs), total.ours.plus(c.ours)
		if withinAim(c.theirs.cpu, c.ours.cpu) {
			byCPU++
		}
		if withinAim(c.theirs.elapsed, c.ours.elapsed) {
			byClock++
		}
	}
	fmt.Println()
	total.name = fmt.Sprintf("%d %s; within 1.5 times or 50 ms more: %d by CPU, %d by the clock", len(files), title, byCPU, byClock)
	total.print()
	worst := slices.MaxFunc(files, func(a, b compiled) int { return cmp.Compare(a.ratio(), b.ratio()) })
	worst.name = "the worst: " + worst.name
	worst.print()
}
