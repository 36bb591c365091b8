package project

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/kballard/go-shellquote"

	"github.com/polyloop/polyloop/internal/compiler"
	"github.com/polyloop/polyloop/internal/input"
)

// Of a command, only the options that give the source its meaning are kept. So
// no list of GCC's own options is needed, and a database can neither load a
// plugin nor have a file written.

// An option is a flag, with its value if it is one of valued.
type option struct{ flag, value string }

// valued are the flags whose value is joined to them or is the next word. None
// comes after a prefix of itself.
var valued = []string{
	"-D", "-U", "-I", "-J", "-module-dir", "-isystem", "-iquote", "-idirafter", "-include-pch", "-include", "-imacros",
	"-isysroot", "--sysroot=", "--sysroot", "--target=", "-target", "-x",
	"-o", "-MF", "-MT", "-MQ", "-MJ", "-mllvm", "-Xlinker", "-Xassembler",
}

var cFlags = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^-(std=.+|stdlib=.+|ansi|pthread|nostdinc(\+\+)?|m32|m64|march=.+|` +
		`m(no-)?(s?sse[\d.]*|avx|avx2|avx512(f|bw|cd|dq|vl|vnni|vbmi2?)|fma|f16c|bmi2?|popcnt|lzcnt|aes|pclmul|sha)|` +
		`f(no-)?(wrapv|strict-aliasing|strict-overflow|(un)?signed-char|short-enums|short-wchar|exceptions|rtti|char8_t|` +
		`ms-extensions|gnu89-inline|builtin|fast-math|math-errno|operator-names|access-control|sized-deallocation|pic|PIC|pie|PIE)|` +
		`ffreestanding|f(pack-struct|template-depth|constexpr-depth)(=\d+)?)$`)
})

var fortranFlags = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^-(cpp|nocpp|f(fixed|free)-form|ffixed-line-length[-=]\w+|fdefault-(real|integer|double)-8|` +
		`fbackslash|fimplicit-none|ffast-math|fwrapv)$`)
})

// expand replaces each @FILE by the words in it. open are the files being read.
func expand(words []string, directory string, open []string) ([]string, error) {
	var all []string
	for _, word := range words {
		name, isFile := strings.CutPrefix(word, "@")
		if !isFile || strings.HasSuffix(name, ".modmap") { // CMake writes a map of modules only as it builds.
			all = append(all, word)
			continue
		}
		if name = identity(resolve(directory, name)); slices.Contains(open, name) {
			return nil, fmt.Errorf("the response file %s includes itself", name)
		}
		text, err := input.Script.File(name)
		if err != nil {
			return nil, fmt.Errorf("its response file cannot be read: %w", err)
		}
		inner, err := shellquote.Split(strings.ReplaceAll(string(text), "\r\n", "\n"))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		if inner, err = expand(inner, directory, append(slices.Clip(open), name)); err != nil {
			return nil, err
		}
		all = append(all, inner...)
	}
	return all, nil
}

// parse pairs flags with their values, also where the driver only passes them on.
func parse(command []string) []option {
	var words []string
	for _, word := range command {
		if list, ok := strings.CutPrefix(word, "-Wp,"); ok {
			words = append(words, strings.Split(list, ",")...)
		} else if word != "-Xclang" && word != "-Xpreprocessor" {
			words = append(words, word)
		}
	}
	var options []option
	for i := 0; i < len(words); i++ {
		o := option{flag: words[i]}
		if k := slices.IndexFunc(valued, func(flag string) bool { return strings.HasPrefix(o.flag, flag) }); k >= 0 {
			if o = (option{valued[k], o.flag[len(valued[k]):]}); o.value == "" && !strings.HasSuffix(o.flag, "=") && i+1 < len(words) {
				i++
				o.value = words[i]
			}
			if o.value == "" {
				continue
			}
		}
		options = append(options, o)
	}
	return options
}

// language goes by -x, then by the compiler's name, then by the extension.
func language(file string, words []string, options []option) (compiler.Language, error) {
	for _, o := range slices.Backward(options) {
		switch {
		case o.flag != "-x" || o.value == "none":
		case o.value == "c":
			return compiler.C, nil
		case o.value == "c++":
			return compiler.CPlusPlus, nil
		case strings.HasPrefix(o.value, "f"):
			return compiler.Fortran, nil
		default:
			return compiler.Language{}, errLanguage
		}
	}
	l, _ := compiler.ForFile(file)
	switch l.Name {
	case compiler.C.Name:
		if filepath.Ext(file) == ".C" || runsCPlusPlus(words) {
			return compiler.CPlusPlus, nil
		}
	case compiler.CPlusPlus.Name, compiler.Fortran.Name:
	default:
		return l, errLanguage
	}
	return l, nil
}

// runsCPlusPlus looks past launchers such as ccache, and past env's assignments.
func runsCPlusPlus(words []string) bool {
	for _, word := range words {
		if strings.HasPrefix(word, "-") {
			break
		}
		if !strings.Contains(word, "=") && !strings.HasSuffix(word, ".c") && strings.Contains(filepath.Base(word), "++") {
			return true
		}
	}
	return false
}

// translate returns the arguments for clang or flang.
func translate(options []option, l compiler.Language, directory string) []string {
	var arguments []string
	if l.Name == compiler.CPlusPlus.Name {
		arguments = []string{"-std=gnu++17"} // what a build gets if it names no standard
	}
	fortran := l.Name == compiler.Fortran.Name
	for _, o := range options {
		switch o.flag {
		case "-D", "-U":
			arguments = append(arguments, o.flag+o.value)
		case "-I", "-J", "-module-dir":
			arguments = append(arguments, "-I"+resolve(directory, o.value))
		default:
			if !fortran {
				arguments = append(arguments, o.forClang(directory)...)
			} else if fortranFlags().MatchString(o.flag) {
				arguments = append(arguments, o.flag)
			}
		}
	}
	return arguments
}

func (o option) forClang(directory string) []string {
	switch o.flag {
	case "-isystem", "-iquote", "-idirafter", "-isysroot", "--sysroot", "--sysroot=":
		return []string{strings.TrimSuffix(o.flag, "="), resolve(directory, o.value)}
	case "-target", "--target=":
		return []string{"--target=" + o.value}
	case "-include", "-imacros":
		// Past the driver, which would take another compiler's precompiled header instead.
		return []string{"-Xclang", o.flag + o.value}
	}
	if cFlags().MatchString(o.flag) {
		return []string{o.flag}
	}
	return nil
}
