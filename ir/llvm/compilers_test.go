package llvm_test

import (
	"bytes"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// run returns what a tool prints, and skips the test if the tool is not installed.
func run(t *testing.T, input string, command ...string) string {
	t.Helper()
	if _, err := exec.LookPath(command[0]); err != nil {
		t.Skipf("%s is not installed", command[0])
	}
	var stderr bytes.Buffer
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Stdin, cmd.Stderr, cmd.Dir = strings.NewReader(input), &stderr, t.TempDir()
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s", cmd, err, &stderr)
	}
	return string(out)
}

func checkLossless(t *testing.T, opt, text string) {
	t.Helper()
	sameText(t, run(t, printed(t, parse(t, text)), opt, "-S"), run(t, text, opt, "-S"))
}

func TestSamplesAreValid(t *testing.T) {
	for name, opt := range map[string]string{"opaque.ll": "opt-22", "typed.ll": "opt-14"} {
		t.Run(name, func(t *testing.T) { checkLossless(t, opt, sample(t, name)) })
	}
}

// compiler turns a source file into IR on standard output, for opt to read.
type compiler struct {
	opt     string
	command []string
}

func compilersFor(file, level string) []compiler {
	toText := []string{"-O" + level, "-g", "-S", "-emit-llvm", "-o", "-", file}
	var list []compiler
	switch filepath.Ext(file) {
	case ".c", ".cpp":
		if filepath.Ext(file) == ".cpp" {
			toText = append(toText, "-std=c++20")
		}
		for _, version := range []string{"14", "19", "22"} {
			list = append(list, compiler{"opt-" + version, slices.Concat([]string{"clang-" + version}, toText)})
		}
	case ".f90":
		list = append(list, compiler{"opt-22", slices.Concat([]string{"flang-22"}, toText)})
	case ".rs":
		list = append(list, compiler{"opt-22", []string{"rustc", "--emit=llvm-ir=-", "--crate-type=lib", "-g", "-Copt-level=" + level, file}})
	}
	return list
}

// TestCorpusLosesNothing holds that opt -S prints the same text for each
// compiler's IR as for that IR read and printed.
func TestCorpusLosesNothing(t *testing.T) {
	if testing.Short() || os.Getenv("TEST_COMPILERS") == "" {
		t.Skip("takes minutes; set TEST_COMPILERS=1 to run it")
	}
	cases := 0
	for _, dir := range []string{"languages", "kernels"} {
		root, err := filepath.Abs(filepath.Join("..", "..", "regression", dir))
		if err != nil {
			t.Fatal(err)
		}
		err = filepath.WalkDir(root, func(file string, _ fs.DirEntry, err error) error {
			for _, level := range []string{"0", "3"} {
				for _, c := range compilersFor(file, level) {
					cases++
					t.Run(filepath.Base(file)+"/"+c.command[0]+"/O"+level, func(t *testing.T) {
						t.Parallel()
						checkLossless(t, c.opt, run(t, "", c.command...))
					})
				}
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	if cases == 0 {
		t.Fatal("the corpus is empty")
	}
}
