//go:build unix

package cc

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const looping = "; ModuleID\ndefine void @f() {\n  br label %1\n1:\n  br label %1\n}\n"

// standIn logs its arguments. Its IR is the source itself, and the object of IR is that IR.
const standIn = `#!/bin/sh
echo "$*" >> log
for last; do :; done
case "$*" in
*-###*-fopenmp) echo ' "ld" "-lm" "-lomp" "-lc"' >&2;;
*-###*) echo ' "ld" "-lm" "-lc"' >&2;;
*-emit-llvm*) echo again >&2; cat "$last";;
*-DSTOP*) trap 'echo TERM > signal; exit 1' TERM; kill -TERM $PPID; while :; do sleep 0.01; done;;
*bad.c*) echo 'bad.c: error' >&2; exit 3;;
*'-x ir -') tee object; ! grep refuse object >&2;;
*-ir-dump-directory=*) for word; do case $word in -ir-dump-directory=*) dump=${word#*=}/0-module.ll;; esac; done
  printf own > a.o
  case "$*" in *-DSILENT*) exit;; esac
  { echo '; IR Dump'; echo "; ModuleID = '$last'"; cat "$last"; case "$*" in *-DRECORD*) echo "; $*";; esac; } > "$dump";;
*) echo warning >&2; printf own > a.o;;
esac
`

type outcome struct {
	status             int
	calls, warnings    []string
	diagnostics, built string
}

func write(t *testing.T, files map[string]string) {
	t.Helper()
	for name, text := range files {
		if err := os.WriteFile(name, []byte(text), 0o755); err != nil {
			t.Fatal(err)
		}
	}
}

func enter(t *testing.T) {
	bin := filepath.Join(t.TempDir(), "bin")
	if err := os.Mkdir(bin, 0o755); err != nil {
		t.Fatal(err)
	}
	t.Chdir(bin)
	write(t, map[string]string{
		"clang": standIn, "a.c": looping, "b.cpp": looping, "bad.c": "", "flat.c": "; ModuleID\n",
		"flags": `-O2 @more`, "more": `-c "a.c"`, "cycle": "@cycle", "libx.so.1": "",
	})
}

func run(t *testing.T, rewrite Rewrite, line string) outcome {
	t.Helper()
	scratch := t.TempDir()
	enter(t)
	t.Setenv("TMPDIR", scratch)
	if _, version, ok := strings.Cut(line, "-DVERSION="); ok {
		if err := os.MkdirAll(filepath.Join("..", "lib", "clang", strings.Fields(version)[0]), 0o755); err != nil {
			t.Fatal(err)
		}
	}
	var o outcome
	var diagnostics bytes.Buffer
	w := Wrapper{Compiler: "./clang", Rewrite: rewrite, Streams: Streams{Err: &diagnostics}, Threads: strings.Contains(line, "-DTHREADS"),
		Warn: func(message string) { o.warnings = append(o.warnings, message) }}
	var err error
	if o.status, err = w.Run(t.Context(), strings.Fields(line)); err != nil {
		t.Fatal(err)
	}
	if left, _ := os.ReadDir(scratch); len(left) > 0 {
		t.Errorf("%s left %v", line, left)
	}
	log, _ := os.ReadFile("log")
	built, _ := os.ReadFile("a.o")
	o.calls, o.diagnostics, o.built = strings.Split(strings.TrimSpace(string(log)), "\n"), diagnostics.String(), string(built)
	return o
}

func returning(text string, err error) Rewrite {
	return func(context.Context, string, []byte) ([]byte, bool, error) { return []byte(text), text != "", err }
}

func TestOtherCommandsGoStraightToTheCompiler(t *testing.T) {
	for _, line := range []string{
		"-c a.c", "-O3 -O1 -c a.c", "-Os -c a.c", "-O2 -E a.c", "-O2 -MM a.c", "-O2 x.o -o x", "-O2 -c x.s", "-O2 -c missing.c",
		"-O2 -flto=thin -fthin-link-bitcode=x -c a.c", "-O2 -fsanitize=address -c a.c", "-O2 -c a.c b.cpp -o x.o", "-O2 -x c-header -c a.c", "-O2 -c a.c -o",
		"-O2 -c a.c @cycle", "-O2 -c a.c @missing", "--version", "-O2 -x c -c -", "-O2 -c a.c --unknown value",
		"-O2 -pg -c a.c", "-O2 -fsjlj-exceptions -c b.cpp", "-O2 -include /dev/stdin -c a.c",
	} {
		if o := run(t, returning("new", nil), line); !slices.Equal(o.calls, []string{line}) {
			t.Errorf("%s ran %q", line, o.calls)
		}
	}
}

func TestRewrittenIRIsCompiled(t *testing.T) {
	for _, line := range []string{"-O2 -c a.c", "@flags", "-Ofast -c b.cpp -oa.o", "-O3 -include b.cpp -S -xc a.c -o a.o",
		"-O2 --include b.cpp -c a.c", "-O2 -c -- a.c",
	} {
		if o := run(t, returning("new", nil), line); o.built != "new" || o.diagnostics != "warning\n" || len(o.calls) != 3 || o.status != 0 {
			t.Errorf("%s: %+v", line, o)
		}
	}
}

func TestOnlyTheGivenCommandWritesDependencies(t *testing.T) {
	for _, line := range []string{"-O2 -MD -MP -c a.c", "-O2 -MMD -MT t -MFf -c a.c", "-O2 -Wp,-MMD,f -c a.c"} {
		o := run(t, returning("new", nil), line)
		if others := slices.DeleteFunc(o.calls, func(call string) bool { return call == line }); len(others) != 2 || strings.Contains(strings.Join(others, " "), "-M") {
			t.Errorf("%s also ran %q", line, others)
		}
	}
}

func TestAnUnchangedFileKeepsClangsProduct(t *testing.T) {
	if o := run(t, returning("", nil), "-O2 -c a.c"); o.built != "own" || len(o.calls) != 2 || len(o.warnings) != 0 {
		t.Errorf("%+v", o)
	}
}

func TestTheFrontEndRunsAgainOnlyWithoutATap(t *testing.T) {
	if !hasRoom(os.TempDir()) {
		t.Skip("the temporary directory is nearly full")
	}
	for flags, want := range map[string]struct{ tapped, frontEnds, asGiven int }{
		"-DVERSION=22":                       {1, 0, 0},
		"-DVERSION=14.0.6":                   {0, 1, 1},
		"-DVERSION=22 -mllvm -print-changed": {0, 1, 1},
		"-DVERSION=22 -gcodeview":            {0, 1, 1},
		"-DVERSION=22 -DSILENT":              {1, 1, 0},
		"-DVERSION=22 -DRECORD":              {1, 1, 1},
	} {
		line := flags + " -O2 -c a.c"
		o := run(t, returning("new", nil), line)
		log := "\n" + strings.Join(o.calls, "\n\n") + "\n"
		if o.built != "new" || len(o.warnings) > 0 || strings.Count(log, "-ir-dump-directory") != want.tapped ||
			strings.Count(log, "-emit-llvm") != want.frontEnds || strings.Count(log, "\n"+line+"\n") != want.asGiven {
			t.Errorf("%s: %+v", flags, o)
		}
	}
}

func TestThreadsReachOnlyTheLinker(t *testing.T) {
	for line, want := range map[string]string{
		"x.o": "x.o -fopenmp", "-- x.o": "-fopenmp -- x.o", "a.c x.o": "a.c x.o -Xlinker -lomp", "a.c -lmine": "a.c -lmine -Xlinker -lomp",
		"a.c": "a.c", "-c a.c": "-c a.c", "-x c-header a.c": "-x c-header a.c", "-r x.o": "-r x.o",
	} {
		if o := run(t, returning("new", nil), "-DTHREADS "+line); o.calls[len(o.calls)-1] != "-DTHREADS "+want {
			t.Errorf("%s ran %q", line, o.calls)
		}
	}
}

func TestOurFaultsCompileTheOriginal(t *testing.T) {
	for name, rewrite := range map[string]Rewrite{
		"gave up": returning("", errors.New("gave up")),
		"refuse":  returning("refuse", nil),
		"crash":   func(context.Context, string, []byte) ([]byte, bool, error) { panic("crash") },
	} {
		o := run(t, rewrite, "-O2 -c a.c")
		if o.status != 0 || o.built != "own" || o.diagnostics != "warning\n" || len(o.warnings) != 1 || !strings.Contains(o.warnings[0], name) {
			t.Errorf("%s: %+v", name, o)
		}
	}
}

func TestAFileWithoutLoopsIsNotParsed(t *testing.T) {
	if o := run(t, returning("new", nil), "-O2 -c flat.c -o a.o"); o.built != "own" {
		t.Errorf("%+v", o)
	}
	forward := "define void @f() {\n  br i1 %c, label %1, label %12\n1:\n  br label %12\n12:\n  ret void\n}\n"
	if mayLoop([]byte(forward + forward)) {
		t.Error("forward branches pass for a loop")
	}
}

func TestAFailureIsTheCompilers(t *testing.T) {
	o := run(t, returning("new", nil), "-O2 bad.c a.c")
	if o.status != 3 || o.diagnostics != "bad.c: error\n" || len(o.warnings) != 0 {
		t.Errorf("%+v", o)
	}
}

func TestLinkingKeepsTheOrder(t *testing.T) {
	o := run(t, returning("new", nil), "-O2 a.c -lm x.o b.cpp -o p")
	got := strings.Fields(o.calls[len(o.calls)-1])
	for i := range got {
		got[i] = filepath.Base(got[i])
	}
	if !strings.HasPrefix(strings.Join(got, " "), "-O2 0-a.o -lm x.o 1-b.o -o p") {
		t.Errorf("linked with %q", got)
	}
}

func TestSignalsReachTheCompiler(t *testing.T) {
	o := run(t, returning("new", nil), "-O2 -DSTOP a.c")
	if got, _ := os.ReadFile("signal"); o.status != 143 || string(got) != "TERM\n" {
		t.Errorf("the compiler got %q: %+v", got, o)
	}
}

func TestResponseWords(t *testing.T) {
	got := splitResponse("-DA=\\\"x\\\"  'a b'\r\n\"c\\d\"e 'it\\'s'")
	if want := []string{`-DA="x"`, "a b", "cde", "it's"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestLaunchers(t *testing.T) {
	enter(t)
	for first, want := range map[string]string{"./clang": "./clang", "./a.c": "", "./libx.so.1": "", "-c": ""} {
		if got := Launched([]string{first}); got != want {
			t.Errorf("%s launches %q", first, got)
		}
	}
	if err := errors.Join(os.Symlink("clang", "cc"), os.Symlink("clang", "clang-cl")); err != nil {
		t.Fatal(err)
	}
	for path, want := range map[string]bool{"cc": true, "clang++-22": true, "arm-linux-clang": true, "clang-cl": false, "gcc": false} {
		if IsClang(path) != want {
			t.Errorf("IsClang(%s) is not %v", path, want)
		}
	}
}
