package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/polyloop/polyloop/internal/openmp/patch"
)

func TestWriteRefusesAChangedFile(t *testing.T) {
	const edited = "int edited;\n"
	name := filepath.Join(t.TempDir(), "a.c")
	if err := os.WriteFile(name, []byte(edited), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := writePatched([]*patch.File{patch.NewFile(name, edited, false)}); err != nil {
		t.Errorf("an unchanged file: %v", err)
	}
	err := writePatched([]*patch.File{patch.NewFile(name, "int read;\n", false)})
	if err == nil || !strings.Contains(err.Error(), "a.c changed during the analysis") {
		t.Errorf("got %v", err)
	}
	if now, _ := os.ReadFile(name); string(now) != edited {
		t.Errorf("the file holds %q", now)
	}
}
