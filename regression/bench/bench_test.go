package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/polyloop/polyloop/internal/corpus"
)

func TestEveryTimedKernelHasAHarness(t *testing.T) {
	for _, k := range append(corpus.Kernels(), corpus.Timed()...) {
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

func TestHarnessHasEverySize(t *testing.T) {
	kernels, err := choose([]string{"workloads/dense_layer"})
	if err != nil {
		t.Fatal(err)
	}
	text, err := harness(kernels[0])
	for _, want := range []string{"{1600000, 36000000}", "case 0: dense_layer(1000, 800, 1600,", "case 1: dense_layer(60000, 600, 1,"} {
		if !strings.Contains(text, want) {
			t.Errorf("no %s in %s (%v)", want, text, err)
		}
	}
}

func TestFigures(t *testing.T) {
	rows := []row{{"a", "first", 0, [...]float64{8, 2, 1}}, {"a", "first", 1, [...]float64{2, 8, 4}}, {"b", "second", 0, [...]float64{2, 2, 1}}}
	want := "| `a`, 1 | 8.00 | 2.00 | 2.00 | 8.00, first |\n" +
		"| `a`, at all 2 sizes | 2.00 | 2.00 | 1.00 | 0.50, first, size 2 |\n" +
		"| `b`, 1 | 2.00 | 2.00 | 2.00 | 2.00, second |\n" +
		"| all, 2 | 4.00 | 2.00 | 2.00 | 2.00, second |\n" +
		"| all, at all 3 sizes | 2.00 | 2.00 | 1.26 | 0.50, first, size 2 |\n"
	if got := summary(rows); !strings.HasSuffix(got, "|---|\n"+want) {
		t.Errorf("got\n%s", got)
	}
	file := filepath.Join(t.TempDir(), "chart.svg")
	if err := draw(rows, file); err != nil {
		t.Fatal(err)
	}
	if text, _ := os.ReadFile(file); !strings.Contains(string(text), ">second<") {
		t.Errorf("the chart lacks a kernel:\n%s", text)
	}
}
