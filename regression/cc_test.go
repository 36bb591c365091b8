package regression

import (
	"bytes"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/polyloop/polyloop/internal/app/driver"
	"github.com/polyloop/polyloop/internal/source/cc"
	"github.com/polyloop/polyloop/internal/source/compiler"
)

// A build is a file of the folder builds, with flags. A first flag "threads" stands for --polyloop-parallel.
type build struct{ file, flags string }

func (b build) run(t *testing.T, test func(t *testing.T, clang string)) {
	t.Run(b.file+" "+b.flags, func(t *testing.T) {
		clang, err := compiler.C.Find(t.Context(), "")
		if err != nil || runtime.GOOS != "linux" || runtime.GOARCH != "amd64" {
			t.Skip("the flags are for clang on x86-64 Linux")
		}
		t.Parallel()
		test(t, clang.Path)
	})
}

func (b build) arguments(more []string) []string {
	arguments := slices.Concat([]string{filepath.Join("builds", b.file)}, strings.Fields(strings.TrimPrefix(b.flags, "threads")), more)
	if filepath.Ext(b.file) == ".cpp" {
		return append(arguments, "--driver-mode=g++")
	}
	return arguments
}

// byClang skips the test if clang lacks what the flags need.
func (b build) byClang(t *testing.T, clang string, more ...string) (printed, diagnostics string) {
	t.Helper()
	var out, messages bytes.Buffer
	command := exec.CommandContext(t.Context(), clang, b.arguments(more)...)
	command.Stdout, command.Stderr = &out, &messages
	if err := command.Run(); err != nil {
		t.Skipf("clang: %v\n%s", err, &messages)
	}
	return out.String(), messages.String()
}

func (b build) byPolyloop(t *testing.T, clang string, more ...string) (printed, diagnostics string) {
	t.Helper()
	var out, messages bytes.Buffer
	c := driver.Compilation{Arguments: append([]string{clang}, b.arguments(more)...), Streams: cc.Streams{Out: &out, Err: &messages}}
	c.Parallel = strings.HasPrefix(b.flags, "threads")
	if status, err := (driver.Driver{}).Compile(t.Context(), c); status != 0 || err != nil {
		t.Fatalf("status %d, %v\n%s", status, err, &messages)
	}
	return out.String(), messages.String()
}

func outputOf(t *testing.T, program string) string {
	t.Helper()
	command := exec.CommandContext(t.Context(), program)
	command.Dir, command.Env = filepath.Dir(program), append(os.Environ(), "OMP_NUM_THREADS=2", "ASAN_OPTIONS=detect_leaks=0")
	output, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", filepath.Base(program), err, output)
	}
	return string(output)
}

func TestProgramsPrintWhatClangsDo(t *testing.T) {
	const hardening = "-fstack-protector-all -fstack-clash-protection -fcf-protection -D_FORTIFY_SOURCE=2 -ftrivial-auto-var-init=pattern"
	for b, rewritten := range map[build]bool{
		{"kernels.c", "-O0"}: false, {"kernels.c", "-Os"}: false, {"kernels.c", "-O2"}: true, {"kernels.c", "-O3 -g -fPIC"}: true,
		{"kernels.c", "-O2 -mfma -ffp-contract=off"}: true, {"kernels.c", "-O2 -mfma -ffp-contract=on"}: true,
		{"kernels.c", "-O2 -mfma -ffp-contract=fast"}: true, {"kernels.c", "-O2 -frounding-math"}: false,
		{"kernels.c", "-O2 -fsanitize=address"}: false, {"kernels.c", "-O2 -fsanitize=undefined"}: false,
		{"kernels.c", "-O2 -pg"}: false, {"kernels.c", "-O2 -fprofile-instr-generate"}: false,
		{"kernels.c", "threads -O2 -g " + hardening}: true,

		{"kernels.c", "-O2 -flto"}: true, {"kernels.c", "-O3 -g -flto=thin"}: true,

		{"totals.c", "-O2"}: true, {"totals.c", "threads -O2"}: true, {"errno_last.c", "-O2"}: true, {"errno_last.c", "threads -O2"}: true,
		{"row_tables.c", "-O2 -g"}: true, {"row_tables.c", "threads -O2"}: true, {"looping_helpers.c", "-O2"}: true,
		{"work_arrays.c", "-O2"}: true, {"work_arrays.c", "threads -O2"}: true,

		{"folded_fmuladd.c", "-O2"}: false, {"contraction.c", "-O2 -mfma -ffp-contract=fast"}: true,
		{"deep_recursion.c", "-O2"}: true, {"small_stack.c", "-O2 -pthread"}: true,
		{"instrumented.c", "-O2 -finstrument-functions"}: false, {"instrumented.c", "-O2 -Xclang -finstrument-functions"}: false,
		{"errno_kept.c", "threads -O2"}: true, {"dormant_pragma.c", "threads -O1 -lpthread"}: false,
		{"inline_only.c", "-O3"}: false, {"throwing.cpp", "threads -O2"}: true,
	} {
		b.run(t, func(t *testing.T, clang string) {
			if features, _ := os.ReadFile("/proc/cpuinfo"); strings.Contains(b.flags, "-mfma") && !bytes.Contains(features, []byte(" fma ")) {
				t.Skip("the processor has no FMA")
			}
			own, ours := filepath.Join(t.TempDir(), "clang"), filepath.Join(t.TempDir(), "polyloop")
			if strings.HasPrefix(b.flags, "threads") {
				b.byClang(t, clang, "-lm", "-fopenmp", "-o", own)
			}
			_, want := b.byClang(t, clang, "-lm", "-o", own)
			if _, got := b.byPolyloop(t, clang, "-lm", "-o", ours); got != want {
				t.Errorf("the diagnostics are\n%s\nand clang's\n%s", got, want)
			}
			if got, want := outputOf(t, ours), outputOf(t, own); got != want {
				t.Errorf("it prints\n%s\nand clang's\n%s", got, want)
			}
			if program, _ := os.ReadFile(ours); bytes.Contains(program, []byte(".nest.0")) != rewritten {
				t.Errorf("a nest is rewritten: %t", !rewritten)
			}
		})
	}
}

func TestUnchangedFilesGetClangsAssembly(t *testing.T) {
	for _, b := range []build{
		{"no_contraction.cpp", "-O2 -mfma -ffp-contract=fast"}, {"unwinding.cpp", "-O2 -fsjlj-exceptions"},
		{"in_catch.cpp", "threads -O2 --target=x86_64-pc-windows-msvc"}, {"inline_only.c", "-O3"},
	} {
		b.run(t, func(t *testing.T, clang string) {
			want, _ := b.byClang(t, clang, "-S", "-o", "-")
			if got, _ := b.byPolyloop(t, clang, "-S", "-o", "-"); got != want {
				t.Errorf("got\n%s\nwant\n%s", got, want)
			}
		})
	}
}

func TestUnchangedFilesGetClangsObjectAndDependencies(t *testing.T) {
	for _, b := range []build{{"inline_only.c", "-O3 -g"}, {"inline_only.c", "-O2 -flto=thin"}, {"no_contraction.cpp", "-O2 -g -mfma -ffp-contract=fast"}} {
		b.run(t, func(t *testing.T, clang string) {
			directory := t.TempDir()
			var made [2]string
			for i, compile := range []func(*testing.T, string, ...string) (string, string){b.byClang, b.byPolyloop} {
				_, made[i] = compile(t, clang, "-Weverything", "-MD", "-c", "-o", filepath.Join(directory, "a.o"))
				for _, name := range []string{"a.o", "a.d"} {
					text, err := os.ReadFile(filepath.Join(directory, name))
					if err = errors.Join(err, os.Remove(filepath.Join(directory, name))); err != nil {
						t.Fatal(err)
					}
					made[i] += string(text)
				}
			}
			if made[0] != made[1] {
				t.Error("the diagnostics, the object or the dependency file differ")
			}
		})
	}
}

func TestAnObjectLinksIfClangsDoes(t *testing.T) {
	for b, rewritten := range map[build]bool{
		{"removed_call.c", "-O3"}: false, {"removed_call.c", "-O3 -flto"}: false, {"removed_call.c", "-O3 -flto=thin"}: false,
		{"kernels.c", "-O2 -flto=thin"}: true,
	} {
		b.run(t, func(t *testing.T, clang string) {
			object, program := filepath.Join(t.TempDir(), "a.o"), filepath.Join(t.TempDir(), "a")
			b.byClang(t, clang, "-lm", "-o", program)
			b.byPolyloop(t, clang, "-c", "-o", object)
			if output, err := exec.CommandContext(t.Context(), clang, append(strings.Fields(b.flags), object, "-lm", "-o", program)...).CombinedOutput(); err != nil {
				t.Errorf("%v\n%s", err, output)
			}
			if text, _ := os.ReadFile(object); bytes.Contains(text, []byte(".nest.0")) != rewritten {
				t.Errorf("a nest is rewritten: %t", !rewritten)
			}
		})
	}
}

func TestNewFunctionsAreCompiledAsTheOldOne(t *testing.T) {
	for b, signs := range map[build][]string{
		{"product.c", "threads -O2 -fstack-protector-all -mfunction-return=thunk-extern"}:    {"__stack_chk_fail", "__x86_return_thunk"},
		{"product.c", "threads -O2 --target=aarch64-linux-gnu -mbranch-protection=standard"}: {"(?i)msr\tfpcr", "paciasp|hint\t#25"},
		{"product.c", "threads -O2 --target=riscv64-linux-gnu"}:                              {"fsrm"},
		{"product.c", "threads -O2 --target=powerpc64le-linux-gnu"}:                          {"mtfsf"},
		{"product.c", "threads -O2 --target=s390x-linux-gnu"}:                                {"sfpc"},
	} {
		b.run(t, func(t *testing.T, clang string) {
			b.byClang(t, clang, "-S", "-o", "-")
			assembly, _ := b.byPolyloop(t, clang, "-S", "-o", "-")
			worker := regexp.MustCompile(`(?s)\nmm\.polyloop\.0:.*?\.Lfunc_end`).FindString(assembly)
			for _, sign := range signs {
				if !regexp.MustCompile(sign).MatchString(worker) {
					t.Errorf("the threads' function lacks %s", sign)
				}
			}
		})
	}
}

func TestFramesStaySmall(t *testing.T) {
	b := build{"four_products.c", "-O2 -march=haswell"}
	b.run(t, func(t *testing.T, clang string) {
		assembly, _ := b.byPolyloop(t, clang, "-S", "-o", "-")
		frames := regexp.MustCompile(`subq\t\$(\d+), %rsp`).FindAllStringSubmatch(assembly, -1)
		if len(frames) != 5 {
			t.Fatalf("%d frames, and not one for the function and each nest", len(frames))
		}
		for i, most := range []int{128, 2048, 2048, 2048, 2048} {
			if size, _ := strconv.Atoi(frames[i][1]); size > most {
				t.Errorf("frame %d has %d bytes", i, size)
			}
		}
	})
}
