package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/polyloop/polyloop/internal/corpus"
)

func TestEveryTimedKernelHasAHarness(t *testing.T) {
	for _, k := range corpus.Kernels() {
		if _, err := harness(k); (err == nil) != benchLine.MatchString(k.Source) {
			t.Errorf("%s: %v", k.Name, err)
		}
	}
}

func TestHarnessPassesTheTimedSizes(t *testing.T) {
	kernels, err := choose([]string{"fresh/rank_update"})
	if err != nil {
		t.Fatal(err)
	}
	text, err := harness(kernels[0])
	if want := "rank_update(1013, 787, 0.34375, 0.375, array4 + MARGIN, array5 + MARGIN);"; !strings.Contains(text, want) {
		t.Errorf("no %s in %s (%v)", want, text, err)
	}
}

func TestFigures(t *testing.T) {
	rows := []row{{"first", [...]float64{8, 2, 1}}, {"second", [...]float64{2, 8, 4}}}
	want := "geometric mean of 2: 2.00x clang -O3, 2.00x Polly, 1.00x the faster of the two; worst against clang -O3: 0.50x"
	if got := summary(rows); got != want {
		t.Errorf("got %s", got)
	}
	file := filepath.Join(t.TempDir(), "chart.svg")
	if err := draw(rows, file); err != nil {
		t.Fatal(err)
	}
	if text, _ := os.ReadFile(file); !strings.Contains(string(text), ">second<") {
		t.Errorf("the chart lacks a kernel:\n%s", text)
	}
}
