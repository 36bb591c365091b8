package main

import (
	"strings"
	"testing"
	"time"

	"github.com/polyloop/polyloop/internal/app/driver"
)

func TestOnlyLongRunsShowProgress(t *testing.T) {
	shown := func(wait time.Duration) string {
		var terminal strings.Builder
		finished := progressOn(&terminal, time.Now().Add(wait))(driver.Compiling, 3)
		for range 3 {
			finished()
		}
		return terminal.String()
	}
	if text := shown(time.Hour); text != "" {
		t.Errorf("a short run shows %q", text)
	}
	if text := shown(0); !strings.Contains(text, "compiling files") || !strings.HasSuffix(text, " \r") {
		t.Errorf("a long run shows %q; want a bar that is wiped out", text)
	}
}
