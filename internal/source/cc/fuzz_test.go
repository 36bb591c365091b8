package cc

import (
	"slices"
	"testing"
)

// The text is split as a response file is, and then read as a command line.
func FuzzCommand(f *testing.F) {
	f.Add(`-O3 -c "a b.c" -o a.o -MD -MF 'a.d' -MT x -I inc -DX=\"1\"`)
	f.Add("-O2 -x c++ k.txt -x none m.c n.o -lm -Wl,-z,now -Xlinker -s -o prog -- -odd.c")
	f.Fuzz(func(t *testing.T, text string) {
		c := parse(splitResponse(text))
		if !c.rewritable() {
			return
		}
		var objects []string
		for _, w := range c.words {
			if w.role == source {
				objects = append(objects, c.product(w))
				if !slices.Contains(c.frontEnd(w), "-emit-llvm") || !slices.Contains(c.backEnd(), "ir") {
					t.Fatalf("steps %q and %q", c.frontEnd(w), c.backEnd())
				}
			}
		}
		if c.stage == link && len(c.linker(objects)) < len(objects) {
			t.Fatalf("the linker gets %q", c.linker(objects))
		}
	})
}
