package driver

import (
	"crypto/md5"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/polyloop/polyloop/internal/pipeline"
	"github.com/polyloop/polyloop/ir"
)

func TestFactsComeOnlyFromTheCompiledSourceAndNeverWhenConfined(t *testing.T) {
	const source = "// polyloop: f is pure\nvoid g(void) {}\n"
	name := filepath.Join(t.TempDir(), "g.c")
	m, err := pipeline.Read("g.ll", fmt.Appendf(nil, `define void @g() !dbg !0 {
  ret void
}
!0 = distinct !DISubprogram(name: "g", file: !1, line: 2)
!1 = !DIFile(filename: %q, directory: "", checksumkind: CSK_MD5, checksum: "%x")
`, filepath.ToSlash(name), md5.Sum([]byte(source))))
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		text     string
		confined bool
		want     int
	}{{source, false, 1}, {source, true, 0}, {source + "\n", false, 0}} {
		if err := os.WriteFile(name, []byte(c.text), 0o600); err != nil {
			t.Fatal(err)
		}
		if got := (Driver{Confined: c.confined}).facts(Request{}, []*ir.Module{m})[m]; len(got) != c.want {
			t.Errorf("%+v: got %d facts", c, len(got))
		}
	}
}
