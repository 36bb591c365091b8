package cc

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// A stage is where a command stops. The earliest that is asked for wins.
type stage int

const (
	link stage = iota
	object
	assembly
)

// A command is a clang command line, taken apart.
type command struct {
	stage  stage
	output string
	// words keeps the order of options and inputs, which matters to the linker.
	// It leaves out -c, -S, -o and -x.
	words []word
	level string // what follows the last -O
	// These say whether there is a dependency file, and whether the user named it and its target.
	dependencies, dependencyFile, dependencyTarget bool
	// stopsEarly is set by -E and the like, and unusual by whatever else must not be split into steps.
	stopsEarly, unusual bool
}

type role int

const (
	option role = iota
	source
	linkerInput
)

// A word is an input, or an option with its values.
type word struct {
	role     role
	text     []string
	language string // of a source, if -x gave one
}

// valued are the options whose value is the next word. The value of one that is
// missing here passes for a linker input, and so stays beside its option or
// sends the command to the compiler whole.
var valued = strings.Fields(`-D -U -I -L -F -B -T -l -u -e -z -o -x -MF -MT -MQ -MJ -include -include-pch -imacros
	-isystem -isystem-after -cxx-isystem -iquote -idirafter -iprefix -iwithprefix -iwithprefixbefore -iwithsysroot -isysroot
	-iframework -ivfsoverlay --sysroot -resource-dir -target -arch -framework -rpath -mllvm --param
	-Xclang -Xlinker -Xassembler -Xpreprocessor -fdebug-compilation-dir`)

var earlyStops = strings.Fields(`-E -M -MM -fsyntax-only --analyze --precompile --preprocess --compile --assemble`)

// unusualPrefixes start the options that instrument code, forbid the C library,
// write further files, record the command line or change what the driver does.
var unusualPrefixes = strings.Fields(`-### -emit- -print- --print- -dump -help --help --version -ccc- -cc1 -ObjC
	--output --language --optimize --write- --dependencies --user-dependencies --config -working-directory -Xarch
	-save- --save- -MJ -MG -gen- -serialize-diagnostics --serialize-diagnostics -index-store -fproc-stat
	-flto -fthinlto -fembed- -fsanitize -fprofile -fcs-profile -fauto-profile -fmemory-profile -fcoverage -ftest-coverage
	--coverage -coverage -fxray -ftime- -fsave-optimization -foptimization-record -fstack-usage -gsplit-dwarf
	-frecord- -grecord- -fmodule -fcxx-modules -fplugin -fpass-plugin -fopenmp-targets --offload -fsycl -fdriver-only
	-fno-integrated-as -no-integrated-as -ffreestanding -nostdlib -nodefaultlibs -nolibc -mkernel -fdiagnostics-format=sarif`)

// frontEndActions start the values of -Xclang that change what the front end makes.
var frontEndActions = strings.Fields(`-emit- -ast- -load -plugin -add-plugin -disable- -fsyntax-only -verify -dependency-`)

var sourceExtensions = strings.Fields(`.c .i .C .cc .cp .cpp .CPP .cxx .c++ .ii`)

// linkable matches the names of objects and libraries, which can be executable files.
var linkable = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\.(o|obj|lo|a|lib|dylib|dll|so(\.\d+)*)$`)
})

func startsWithOne(text string, prefixes []string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(text, prefix) })
}

func parse(arguments []string) command {
	var c command
	arguments, ok := expand(arguments, 0)
	c.unusual = !ok
	language := ""
	for len(arguments) > 0 {
		text := arguments[:1]
		if slices.Contains(valued, text[0]) {
			if len(arguments) == 1 || arguments[1] == "" {
				c.unusual = true
				break
			}
			text = arguments[:2]
		}
		arguments = arguments[len(text):]
		switch first, joined := text[0], strings.Join(text, ""); {
		case first == "-" || !strings.HasPrefix(first, "-"):
			c.addInput(first, language)
		case first == "-c":
			c.stage = max(c.stage, object)
		case first == "-S":
			c.stage = assembly
		case strings.HasPrefix(first, "-x"):
			language = strings.TrimPrefix(joined[len("-x"):], "none")
		case strings.HasPrefix(first, "-o") && !strings.HasPrefix(first, "-obj"):
			c.output = joined[len("-o"):]
		default:
			c.addOption(text)
		}
	}
	return c
}

func (c *command) addInput(name, language string) {
	w := word{role: linkerInput, text: []string{name}, language: language}
	if language == "c" || language == "c++" || language == "" && slices.Contains(sourceExtensions, filepath.Ext(name)) {
		w.role = source
		// A stream cannot be read again if a later step fails.
		info, err := os.Stat(name)
		c.unusual = c.unusual || name == "-" || err != nil || !info.Mode().IsRegular()
	} else {
		c.unusual = c.unusual || language != "" || !linkable().MatchString(name)
	}
	c.words = append(c.words, w)
}

func (c *command) addOption(text []string) {
	switch flag := text[0]; {
	case slices.Contains(earlyStops, flag):
		c.stopsEarly = true
	case flag == "--", flag == "-v", startsWithOne(flag, unusualPrefixes),
		flag == "-Xclang" && startsWithOne(text[1], frontEndActions),
		flag == "-arch" && slices.ContainsFunc(c.words, func(w word) bool { return w.text[0] == flag }),
		strings.HasPrefix(flag, "--driver-mode=") && flag != "--driver-mode=g++" && flag != "--driver-mode=gcc":
		c.unusual = true
	case strings.HasPrefix(flag, "-O"):
		c.level = flag[len("-O"):]
	case flag == "-MD", flag == "-MMD":
		c.dependencies = true
	case strings.HasPrefix(flag, "-Wp,-MD,"), strings.HasPrefix(flag, "-Wp,-MMD,"):
		c.dependencies, c.dependencyFile = true, true
	case strings.HasPrefix(flag, "-Wp,-M"):
		c.unusual = true
	case strings.HasPrefix(flag, "-MF"):
		c.dependencyFile = true
	case strings.HasPrefix(flag, "-MT"), strings.HasPrefix(flag, "-MQ"):
		c.dependencyTarget = true
	}
	c.words = append(c.words, word{role: option, text: text})
}

func (c command) count(r role) int {
	n := 0
	for _, w := range c.words {
		if w.role == r {
			n++
		}
	}
	return n
}

func (c command) links() bool {
	return c.stage == link && !c.stopsEarly && c.count(source)+c.count(linkerInput) > 0
}

// rewritable reports whether separate steps do all that the command would do.
func (c command) rewritable() bool {
	sources := c.count(source)
	if c.unusual || c.stopsEarly || sources == 0 || !slices.Contains([]string{"2", "3", "4", "fast"}, c.level) {
		return false
	}
	if c.stage == link {
		return !c.dependencies || c.output != "" // Without -o, versions of clang name the dependency file differently.
	}
	return c.count(linkerInput) == 0 && (sources == 1 || c.output == "")
}

func (c command) options() []string {
	var all []string
	for _, w := range c.words {
		if w.role == option {
			all = append(all, w.text...)
		}
	}
	return all
}

// frontEnd is the command line that prints a source's IR before any pass has run.
// It writes the dependency file under the names that the whole command would use.
func (c command) frontEnd(s word) []string {
	arguments := c.options()
	if c.stage == link {
		arguments = append(arguments, quietUnused)
	}
	target := c.output
	if target == "" {
		target = withExtension(filepath.Base(s.text[0]), ".o")
	}
	if c.dependencies && !c.dependencyFile {
		arguments = append(arguments, "-MF", withExtension(target, ".d"))
	}
	if c.dependencies && !c.dependencyTarget {
		arguments = append(arguments, "-MQ", target)
	}
	arguments = append(arguments, "-Xclang", "-disable-llvm-passes", "-S", "-emit-llvm", "-o", "-")
	return append(arguments, s.operand()...)
}

const quietUnused = "-Qunused-arguments"

// quietRepeats silences what the front end's step has already said about the options.
var quietRepeats = []string{quietUnused, "-Wno-unknown-warning-option", "-Wno-ignored-optimization-argument",
	"-Wno-deprecated", "-Wno-overriding-option", "-Wno-override-module"}

// backEnd is the command line that compiles IR from standard input.
func (c command) backEnd(output string) []string {
	stop := "-c"
	if c.stage == assembly {
		stop = "-S"
	}
	return slices.Concat(c.options(), quietRepeats, []string{"-fno-crash-diagnostics", stop, "-o", output, "-x", "ir", "-"})
}

// linker is the command line with an object in the place of each source.
func (c command) linker(objects []string) []string {
	var arguments []string
	for _, w := range c.words {
		if w.role == source {
			arguments, objects = append(arguments, objects[0]), objects[1:]
		} else {
			arguments = append(arguments, w.text...)
		}
	}
	if c.output != "" {
		arguments = append(arguments, "-o", c.output)
	}
	return append(arguments, quietRepeats...)
}

// product is the file that a command which does not link makes of a source.
func (c command) product(s word) string {
	switch {
	case c.output != "":
		return c.output
	case c.stage == assembly:
		return withExtension(filepath.Base(s.text[0]), ".s")
	}
	return withExtension(filepath.Base(s.text[0]), ".o")
}

func (w word) operand() []string {
	if w.language == "" {
		return w.text
	}
	return []string{"-x", w.language, w.text[0]}
}

func withExtension(path, extension string) string {
	return strings.TrimSuffix(path, filepath.Ext(path)) + extension
}
