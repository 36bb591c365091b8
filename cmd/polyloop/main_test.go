package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/polyloop/polyloop/internal/compiler"
	"github.com/polyloop/polyloop/polyhedral"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"polyloop": main})
}

// TestScripts runs regression/cli. There, $ROOT is the top of the repository, and
// the condition [clang] holds if a C compiler is installed.
func TestScripts(t *testing.T) {
	root, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	c, _ := compiler.ForFile("x.c")
	_, noClang := c.Find(t.Context(), "")
	testscript.Run(t, testscript.Params{
		Dir: filepath.Join(root, "regression", "cli"),
		Setup: func(env *testscript.Env) error {
			env.Setenv("ROOT", root)
			env.Setenv("ONLY_POLYLOOP", strings.Split(env.Getenv("PATH"), string(os.PathListSeparator))[0])
			return nil
		},
		Condition: func(name string) (bool, error) {
			if name != "clang" {
				return false, errors.New("unknown condition " + name)
			}
			return noClang == nil, nil
		},
		Cmds:                map[string]func(*testscript.TestScript, bool, []string){"exits": exits},
		RequireExplicitExec: true,
	})
}

// exits is the script command "exits STATUS PROGRAM ARGUMENT...". It also fails
// if the program shows a bug of ours.
func exits(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) < 2 {
		ts.Fatalf("usage: exits STATUS PROGRAM ARGUMENT...")
	}
	status := 0
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		status = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(status) != args[0] {
		ts.Fatalf("exit status %d; want %s", status, args[0])
	}
	output := ts.ReadFile("stdout") + ts.ReadFile("stderr")
	for _, sign := range []string{string(polyhedral.InternalError), "internal error", "goroutine "} {
		if strings.Contains(output, sign) {
			ts.Fatalf("the output contains %q", sign)
		}
	}
}
