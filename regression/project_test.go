package regression

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"runtime/metrics"
	"strings"
	"testing"

	"github.com/rs/zerolog"

	"github.com/polyloop/polyloop/config"
	"github.com/polyloop/polyloop/internal/app/driver"
	"github.com/polyloop/polyloop/internal/report"
	"github.com/polyloop/polyloop/internal/source/compiler"
)

// chainedProject writes n files with one loop each. It is parallel, but to see that
// takes the summary of a chain of calls through all the files before it.
func chainedProject(tb testing.TB, n int) string {
	directory, entries := tb.TempDir(), []string(nil)
	write := func(name, text string) {
		if err := os.WriteFile(filepath.Join(directory, name), []byte(text), 0o600); err != nil {
			tb.Fatal(err)
		}
	}
	for i := range n {
		before := fmt.Sprint("step", i-1)
		if i == 0 {
			before = "__builtin_fabs"
		}
		name := fmt.Sprintf("file%d.c", i)
		write(name, fmt.Sprintf(`double step%d(double);
extern double weights[8];
double step%[2]d(double x) { %[3]s return %[4]s(x); }
double out%[2]d[100];
void run%[2]d(void) { for (int i = 0; i < 100; i++) out%[2]d[i] = step%[2]d(i); }
`, max(i-1, 0), i, strings.Repeat("x = x * weights[(int)x & 7] + 1;", 300), before))
		entries = append(entries, fmt.Sprintf(`{"directory": ".", "file": %q, "command": "cc -c %[1]s"}`, name))
	}
	write("compile_commands.json", "["+strings.Join(entries, ",")+"]")
	return directory
}

// BenchmarkProject also reports the most memory that was live after any step.
func BenchmarkProject(b *testing.B) {
	if _, err := compiler.C.Find(b.Context(), ""); err != nil {
		b.Skip(err)
	}
	for _, n := range []int{20, 200} {
		b.Run(fmt.Sprint("files=", n), func(b *testing.B) {
			d := driver.Driver{Settings: config.Settings{Jobs: 1}, Log: zerolog.Nop()}
			live, peak := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}, uint64(0)
			request := driver.Request{Project: chainedProject(b, n), Progress: func(driver.Stage, int) func() {
				return func() {
					metrics.Read(live)
					peak = max(peak, live[0].Value.Uint64())
				}
			}}
			runtime.GC()
			for b.Loop() {
				text, err := d.Report(b.Context(), request, report.Analyze[0])
				if err != nil || bytes.Count(text, []byte("for i: parallel")) != n {
					b.Fatalf("%v\n%s", err, text)
				}
			}
			b.ReportMetric(float64(peak)/(1<<20), "peak-MiB")
		})
	}
}
