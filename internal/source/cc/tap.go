package cc

import (
	"bytes"
	"context"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
)

// A tap takes the IR of each source from clang's own run, which saves a second run of
// the front end. LLVM writes it to a file before its passes, and then goes on as usual.
// A nil tap has no IR.
type tap struct {
	directory string
	// written names each file as it is closed, and ended is closed once clang has ended.
	written <-chan string
	ended   chan struct{}
	unwatch func()
	// unclaimed has the modules that were read, by their first line.
	unclaimed map[string][]byte
	// recorded says that a product holds the command line, and so the options of the tap.
	recorded bool
}

// oldestTapped is the first version of clang on which the tap is tested.
const oldestTapped = 19

// openTap returns nil if the compiler or the command allows none.
func openTap(compiler string, c command) *tap {
	if !c.tappable() || installedVersion(compiler) < oldestTapped || !hasRoom(os.TempDir()) {
		return nil
	}
	directory, err := os.MkdirTemp("", "polyloop")
	if err != nil {
		return nil
	}
	t := &tap{directory: directory, ended: make(chan struct{}), unclaimed: map[string][]byte{}}
	t.written, t.unwatch = watch(directory, c.count(source))
	return t
}

// tappable rules out commands that print IR themselves, those whose debug
// information (CodeView) holds the command line, and two sources of one name.
func (c command) tappable() bool {
	seen := map[string]bool{}
	for _, w := range c.words {
		last := w.text[len(w.text)-1]
		if w.role == source && seen[last] || w.role == option && startsWithOne(strings.TrimLeft(last, "-"), []string{"print-", "ir-dump", "filter-", "gcodeview"}) ||
			w.role == option && strings.Contains(last, "-windows") {
			return false
		}
		seen[last] = w.role == source
	}
	return runtime.GOOS != "windows"
}

// installedVersion reads clang's major version from the name of its resource directory,
// since asking costs as much as a small file does. Of several it takes the
// oldest. It is 0 for a link to another program, such as ccache.
func installedVersion(compiler string) int {
	program, err := filepath.EvalSymlinks(compiler)
	if err != nil || !IsClang(program) {
		return 0
	}
	entries, _ := os.ReadDir(filepath.Join(filepath.Dir(program), "..", "lib", "clang")) // Without it the version is unknown.
	var versions []int
	for _, entry := range entries {
		major, _, _ := strings.Cut(entry.Name(), ".")
		n, _ := strconv.Atoi(major)
		versions = append(versions, n)
	}
	if len(versions) == 0 {
		return 0
	}
	return slices.Min(versions)
}

// options go through -Xclang, so that they reach no linker. The pass that they name
// starts each of LLVM's pipelines for optimised code.
func (t *tap) options() []string {
	if t == nil {
		return nil
	}
	return []string{
		"-Xclang", "-mllvm", "-Xclang", "-print-before=annotation2metadata",
		"-Xclang", "-mllvm", "-Xclang", "-ir-dump-directory=" + t.directory,
	}
}

// await returns the IR of a source as soon as clang has written it, or nil.
func (t *tap) await(ctx context.Context, file string) []byte {
	if t == nil {
		return nil
	}
	title := "; ModuleID = '" + file + "'"
	for t.unclaimed[title] == nil {
		select {
		case name := <-t.written:
			t.read(name)
		case <-t.ended:
			entries, _ := os.ReadDir(t.directory) // The front end can still be asked.
			for _, entry := range entries {
				t.read(entry.Name())
			}
			return t.claim(title)
		case <-ctx.Done():
			return nil
		}
	}
	return t.claim(title)
}

// read takes a file out of the directory. Its first line names the pass.
func (t *tap) read(name string) {
	path := filepath.Join(t.directory, name)
	text, err := os.ReadFile(path)
	if err != nil || os.Remove(path) != nil {
		return
	}
	_, module, _ := bytes.Cut(text, []byte("\n"))
	if bytes.Contains(module, []byte(filepath.Base(t.directory))) || bytes.Contains(module, []byte(`!"CodeView"`)) {
		t.recorded = true // by a configuration file, or the target's default
		return
	}
	title, _, _ := bytes.Cut(module, []byte("\n"))
	t.unclaimed[string(title)] = module
}

func (t *tap) claim(title string) []byte {
	defer delete(t.unclaimed, title)
	return t.unclaimed[title]
}

// end says that clang writes no more.
func (t *tap) end() {
	if t != nil {
		close(t.ended)
	}
}

// leftTraces reports whether clang's products differ because of the tap.
func (t *tap) leftTraces() bool { return t != nil && t.recorded }

func (t *tap) close() {
	if t != nil {
		t.unwatch()
		_ = os.RemoveAll(t.directory) // The build's result stands either way.
	}
}
