package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"
)

func TestMakefileOfTheManual(t *testing.T) {
	d := &desk{T: t, dir: t.TempDir()}
	if missing := d.lacks("make"); missing != "" {
		t.Skip(missing + " is not installed")
	}
	write := func(name, text string) {
		if err := os.WriteFile(filepath.Join(d.dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	build := func(want string) string {
		output, err := d.command("make -j2").CombinedOutput()
		if err != nil || !strings.Contains(string(output), want) {
			t.Fatalf("%v; want %q in\n%s", err, want, output)
		}
		return string(output)
	}
	page := must(os.ReadFile(filepath.Join(top, "docs", "programs.md")))
	write("Makefile", string(regexp.MustCompile("(?s)```make\n(.*?)```").FindSubmatch(page)[1]))
	write("a.c", "int a[9], get(int);\nvoid run(void) { for (int i = 0; i < 8; i++) a[i + 1] = get(i); }\n")
	write("b.c", "int get(int i) { return i; }\n")
	build("a.c:2: for i: parallel")

	write("b.c", "extern int a[9];\nint get(int i) { return a[i]; }\n")
	// The file system may count time in whole seconds.
	if err := os.Chtimes(filepath.Join(d.dir, "loops", "b.summary"), time.Time{}, time.Now().Add(-time.Hour)); err != nil {
		t.Fatal(err)
	}
	if output := build("a.c:2: for i: sequential"); strings.Contains(output, "summarize a.c") {
		t.Errorf("an unchanged file was summarised again:\n%s", output)
	}
}
