package regression

import (
	"bytes"
	"crypto/md5"
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/polyloop/polyloop/internal/corpus"
)

// Debug information holds a checksum of the source that it was made from.
func TestStoredIRMatchesItsSource(t *testing.T) {
	for _, k := range corpus.Kernels() {
		checksum := fmt.Appendf(nil, "%x", md5.Sum([]byte(k.Source)))
		for _, level := range []corpus.Level{corpus.O0, corpus.O2} {
			if !bytes.Contains(k.IR(level), checksum) {
				t.Errorf(`%s at %s is stale: run "go generate ./regression"`, k.Name, level)
			}
		}
		if len(k.Runs) == 0 || len(k.Verdicts) == 0 {
			t.Errorf("%s has %d runs and %d verdicts", k.Name, len(k.Runs), len(k.Verdicts))
		}
	}
}

func TestCommentsAreRead(t *testing.T) {
	kernels := corpus.Kernels()
	k := kernels[slices.IndexFunc(kernels, func(k corpus.Kernel) bool { return k.Name == "double_buffer_line" })]
	if k.Group != "modulo" || len(k.Runs) != 4 || !maps.Equal(k.Runs[1], map[string]int64{"steps": 1, "n": 3}) {
		t.Errorf("group %s, runs %v", k.Group, k.Runs)
	}
	if !maps.Equal(k.Verdicts, map[int]string{5: "sequential", 6: "parallel"}) {
		t.Errorf("verdicts %v", k.Verdicts)
	}
}
