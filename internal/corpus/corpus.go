// Package corpus serves the kernels under regression/ to tests and benchmarks that
// run within the repository: loop nests in C, each with its LLVM IR, so that no
// compiler is needed.
//
// A kernel is one function named after its file. Its "// run:" line lists small
// argument values, and the comment on each loop gives the true verdict. The
// verdicts are model-labelled.
package corpus

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
)

// files is found at start-up, since tests may change the working directory.
var files = os.DirFS(filepath.Join(root(), "regression"))

// root returns the nearest directory with a go.mod, from the working one up.
func root() string {
	for dir := must(os.Getwd()); ; dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil || dir == filepath.Dir(dir) {
			return dir
		}
	}
}

// A Level is a way of compiling the kernels.
type Level string

// The levels at which IR is stored. Both have debug information.
const (
	// O0 is unoptimised.
	O0 Level = "O0"
	// O2 is optimised, without vectors, unrolling or calls of memset and memcpy.
	O2 Level = "O2"
)

// A Kernel is one function of the corpus.
type Kernel struct {
	// Group is the kernel's folder, such as "dense" or "modulo".
	Group, Name string
	Source      string
	// Runs are small values of the integer arguments, by name.
	Runs []map[string]int64
	// Verdicts has "parallel", "reduction" or "sequential" for the line of each loop.
	Verdicts map[int]string
}

// Kernels returns the corpus, sorted by group and name.
func Kernels() []Kernel { return read("kernels/*/*.c") }

// Timed returns further kernels, which are only for benchmarks and have neither IR nor verdicts.
func Timed() []Kernel { return read("timed/*/*.c") }

func read(pattern string) []Kernel {
	runs := regexp.MustCompile(`(?m)^// run:(.*)$`)
	verdict := regexp.MustCompile(`^\s*for\b.*// (parallel|reduction|sequential)\b`)
	var kernels []Kernel
	for _, file := range must(fs.Glob(files, pattern)) {
		k := Kernel{
			Group:    path.Base(path.Dir(file)),
			Name:     strings.TrimSuffix(path.Base(file), ".c"),
			Source:   string(must(fs.ReadFile(files, file))),
			Verdicts: map[int]string{},
		}
		for _, line := range runs.FindAllStringSubmatch(k.Source, -1) {
			for run := range strings.SplitSeq(line[1], "|") {
				k.Runs = append(k.Runs, arguments(run))
			}
		}
		for i, line := range strings.Split(k.Source, "\n") {
			if match := verdict.FindStringSubmatch(line); match != nil {
				k.Verdicts[i+1] = match[1]
			}
		}
		kernels = append(kernels, k)
	}
	return kernels
}

// IR returns the kernel as LLVM text.
func (k Kernel) IR(level Level) []byte {
	return must(fs.ReadFile(files, path.Join("ir", string(level), k.Group, k.Name+".ll")))
}

// LanguageIR returns the LLVM text of a file in languages/, such as "kernels.rs".
func LanguageIR(file string) []byte {
	return must(fs.ReadFile(files, path.Join("ir", "languages", file+".ll")))
}

// arguments reads "n=3 m=-1".
func arguments(run string) map[string]int64 {
	values := map[string]int64{}
	for assignment := range strings.FieldsSeq(run) {
		name, value, _ := strings.Cut(assignment, "=")
		values[name] = must(strconv.ParseInt(value, 10, 64))
	}
	return values
}

// must serves for the files of the repository, where a fault is a bug of ours.
func must[T any](value T, err error) T {
	if err != nil {
		panic("corpus: " + err.Error() + ` (after a change to the kernels, run "go generate ./regression")`)
	}
	return value
}
