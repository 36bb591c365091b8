package project

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestCommands(t *testing.T) {
	directory := t.TempDir()
	for name, text := range map[string]string{"flags": "-DA=1\r\n'-DB=x y'", "loop": "@loop"} {
		if err := os.WriteFile(filepath.Join(directory, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for _, c := range []struct{ file, command, want string }{
		{"k.c", `ccache gcc -O3 -D N=4 -Iinc -fipa-pta -MD -MF -Dno -o k.o -c k.c`, "C: -DN=4|-I./inc"},
		{"k.c", `cc -fplugin=p.so -Xclang -load -Xclang p.so -save-temps -ftime-trace -Wp,-MD,k.d,-DX k.c`, "C: -DX"},
		{"k.c", `cc "-DS=\"a b\"" '-DT=$(date)' -mavx2 -fwrapv k.c`, `C: -DS="a b"|-DT=$(date)|-mavx2|-fwrapv`},
		{"k.c", `env A=1 ccache /bin/g++-12 k.c`, "C++: -std=gnu++17"},
		{"k.inc", `cc -x c -Xclang -include-pch -Xclang p.pch -Xclang -include -Xclang p.h k.inc`, "C: -Xclang|-includep.h"},
		{"k.cc", `c++ -std=c++11 -isystem dep @flags k.cc`, "C++: -std=gnu++17|-std=c++11|-isystem|./dep|-DA=1|-DB=x y"},
		{"k.F90", `gfortran -std=f2008 -cpp -Jmod k.F90`, "Fortran: -cpp|-I./mod"},
		{"k.c", `cc @loop`, "includes itself"},
		{"k.c", `cc "k.c`, "cannot be split"},
		{"k.S", `cc k.S`, "not for C"},
	} {
		s := entry{Directory: directory, File: c.file, Command: c.command}.source()
		got := filepath.ToSlash(strings.ReplaceAll(s.Language.Name+": "+strings.Join(s.Arguments, "|"), directory, "."))
		if s.Fault == nil && got != c.want || s.Fault != nil && !strings.Contains(s.Fault.Error(), c.want) {
			t.Errorf("%s: got %s, %v; want %s", c.command, got, s.Fault, c.want)
		}
	}
}
