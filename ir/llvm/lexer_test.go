package llvm_test

import (
	"strings"
	"testing"
)

func TestCommentEndsAtAnyLineEnd(t *testing.T) {
	const text = "; first\ndefine void @f() { ; second\n  ret void\n}\n; last"
	want := printed(t, parse(t, text))
	if !strings.Contains(want, "ret void") {
		t.Fatalf("the function is lost:\n%s", want)
	}
	for _, end := range []string{"\r", "\r\n"} {
		if got := printed(t, parse(t, strings.ReplaceAll(text, "\n", end))); got != want {
			t.Errorf("with lines that end in %q:\n%s\nwant:\n%s", end, got, want)
		}
	}
}
