package patch

import (
	"slices"
	"strings"
	"testing"

	"github.com/polyloop/polyloop/ir"
)

func TestPatchKeepsTheFilesHabits(t *testing.T) {
	f := NewFile("a.c", "\ufeffvoid f() {\r\n\tfor (;;) g(); }", false)
	f.add(2, []string{"private(t)"})
	if got, want := f.Patched(), "\ufeffvoid f() {\r\n\t#pragma omp parallel for private(t)\r\n\tfor (;;) g(); }"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	diff, err := f.Diff("a.c")
	if err != nil || !strings.HasSuffix(diff, "\n+\t#pragma omp parallel for private(t)\r\n \tfor (;;) g(); }\n\\ No newline at end of file\n") {
		t.Errorf("got %q, %v", diff, err)
	}
}

func TestLongDirectivesOfFortranContinue(t *testing.T) {
	for name, width := range map[string]int{"a.f": fixedColumns, "a.f90": freeColumns} {
		f := NewFile(name, "      do i = 1, n\n", true)
		f.add(1, slices.Repeat([]string{"private(variable)"}, 12))
		lines := strings.Split(f.Patched(), "\n")
		if !strings.Contains(lines[1], "!$omp& ") || strings.HasSuffix(lines[0], "&") == f.fixed || strings.HasPrefix(lines[0], "!") != f.fixed ||
			slices.ContainsFunc(lines, func(line string) bool { return len(line) > width }) {
			t.Errorf("%s: got %q", name, lines)
		}
	}
}

func TestCanonicalForm(t *testing.T) {
	for text, want := range map[string]Cause{
		"for (int i = 0; i < n; i++) a[i] = 0;":         Chosen,
		"for (i = n - 1; i >= 0; i -= 2) { a[i] = 0; }": Chosen,
		"for (i = 0; i < n && i < m; i++) a[i] = 0;":    NotCanonical,
		"for (i = 0, k = 0; i < n; i++) a[i] = 0;":      NotCanonical,
		"for (i = 0; i < n; i += k) a[i] = 0;":          NotCanonical,
		"for (i = 0; i < n; i--) a[i] = 0;":             NotCanonical,
		"for (i = 0; i < n; i++) a[i++] = 0;":           NotCanonical,
		"for (i = 0; i < n; i++) if (0) return;":        LeavesEarly,
		"for (i = 0; i < n; i++) {\n#if A\n#endif\n}":   Preprocessed,
	} {
		if _, got := NewFile("a.c", "{\n"+text+"\n}", false).formAt(ir.Position{Line: 2, Column: 1}); got != want {
			t.Errorf("%s: got cause %d, want %d", text, got, want)
		}
	}
}
