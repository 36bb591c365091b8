// Package hints holds a program before and after following each kind of hint.
package hints

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/polyloop/polyloop/config"
	"github.com/polyloop/polyloop/internal/app/driver"
	"github.com/polyloop/polyloop/internal/report"
	"github.com/polyloop/polyloop/internal/report/words"
)

// A case is a file of testdata/cases.txtar, whose head describes the notation.
func archive(t *testing.T) (cases []txtar.File, support map[string][]byte) {
	t.Helper()
	all, err := txtar.ParseFile("testdata/cases.txtar")
	if err != nil {
		t.Fatal(err)
	}
	support = map[string][]byte{}
	for _, f := range all.Files {
		if setting(string(f.Data), "hint") == "" {
			support[f.Name] = f.Data
		} else {
			cases = append(cases, f)
		}
	}
	return cases, support
}

func setting(source, key string) string {
	if m := regexp.MustCompile(`(?m)^(?://|!) ` + key + `: (.*)$`).FindStringSubmatch(source); m != nil {
		return m[1]
	}
	return ""
}

func TestEachRemedyHasACase(t *testing.T) {
	cases, _ := archive(t)
	for remedy := range words.Remedies {
		start, _, varies := strings.Cut(remedy.String(), "%s")
		if !slices.ContainsFunc(cases, func(f txtar.File) bool {
			hint := setting(string(f.Data), "hint")
			return hint == start || varies && strings.HasPrefix(hint, start)
		}) {
			t.Errorf("no case follows the hint %q", remedy)
		}
	}
}

func TestFollowingAHintHelpsAndKeepsTheOutput(t *testing.T) {
	cases, support := archive(t)
	for _, f := range cases {
		t.Run(f.Name, func(t *testing.T) {
			t.Parallel()
			before, after := write(t, f, support, "-", "+"), write(t, f, support, "+", "-")
			was, text := before.judge(t)
			if hint := setting(before.source, "hint"); !strings.Contains(text, hint+"\n") {
				t.Errorf("the hint %q is not given:\n%s", hint, text)
			}
			if now, text := after.judge(t); now.doubts() >= was.doubts() {
				t.Errorf("the verdict was %+v, and is no better:\n%s", was, text)
			}
			if was, now := before.run(t), after.run(t); was != now || was == "" {
				t.Errorf("the program printed %q, and now prints %q", was, now)
			}
		})
	}
}

// A program is one side of a case, in a directory of its own.
type program struct{ directory, file, source, compiler string }

func write(t *testing.T, f txtar.File, support map[string][]byte, kept, dropped string) program {
	t.Helper()
	p := program{directory: t.TempDir(), file: f.Name}
	p.compiler = map[string]string{".c": "clang-22", ".cpp": "clang++-22", ".f90": "flang-22"}[filepath.Ext(f.Name)]
	if _, err := exec.LookPath(p.compiler); err != nil {
		t.Skip(p.compiler + " is not installed")
	}
	for line := range strings.Lines(string(f.Data)) {
		if !strings.HasPrefix(line, dropped) {
			p.source += strings.TrimPrefix(line, kept)
		}
	}
	save := func(name string, text []byte) {
		if err := os.WriteFile(filepath.Join(p.directory, name), text, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	save(f.Name, []byte(p.source))
	for name, text := range support {
		save(name, text)
	}
	return p
}

func (p program) execute(t *testing.T, command string) string {
	t.Helper()
	parts := strings.Fields(command)
	cmd := exec.CommandContext(t.Context(), parts[0], parts[1:]...)
	cmd.Dir = p.directory
	output, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", command, err, output)
	}
	return string(output)
}

func (p program) run(t *testing.T) string {
	t.Helper()
	command := p.compiler + " -w -o program " + p.file + " " + setting(p.source, "flags") + " -lm"
	if p.compiler != "flang-22" {
		command += " -include main.h"
	}
	p.execute(t, command)
	return p.execute(t, "./program")
}

type verdict struct {
	Line       int
	Verdict    string
	Conditions []struct{ Text string }
}

// doubts counts what stands between a verdict and a plain answer.
func (v verdict) doubts() int {
	const many = 100
	switch v.Verdict {
	case "unknown":
		return 2 * many
	case "sequential":
		return many
	}
	return len(v.Conditions)
}

// judge returns the verdict on the marked loop, and the report.
func (p program) judge(t *testing.T) (verdict, string) {
	t.Helper()
	request, settings := driver.Request{CompilerArguments: strings.Fields(setting(p.source, "flags"))}, config.Default()
	files := p.file + " " + setting(p.source, "with")
	if flags := setting(p.source, "ir"); flags != "" {
		p.execute(t, p.compiler+" -w -g -S -emit-llvm -o case.ll "+p.file+" "+flags)
		files = "case.ll"
	}
	for name := range strings.FieldsSeq(files) {
		request.Inputs = append(request.Inputs, driver.Input{Name: filepath.Join(p.directory, name)})
	}
	if setting(p.source, "budget") == "small" {
		settings.Budget = 100
	}
	render := func(name string) []byte {
		format, _ := report.Analyze.Named(name)
		text, err := driver.Driver{Settings: settings}.Report(t.Context(), request, format)
		if err != nil {
			t.Fatal(err)
		}
		return text
	}
	var document struct{ Functions []struct{ Loops []verdict } }
	if err := json.Unmarshal(render("json"), &document); err != nil {
		t.Fatal(err)
	}
	text := string(render("text"))
	line := 1 + slices.IndexFunc(strings.Split(p.source, "\n"), func(line string) bool { return strings.HasSuffix(line, " here") })
	for _, f := range document.Functions {
		if at := slices.IndexFunc(f.Loops, func(v verdict) bool { return v.Line == line }); at >= 0 {
			return f.Loops[at], text
		}
	}
	t.Fatalf("no loop is on line %d:\n%s", line, text)
	return verdict{}, ""
}
