package report

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/ianlancetaylor/demangle"

	"github.com/polyloop/polyloop/ir"
)

// nameBits bounds a name at 2^nameBits bytes: substitutions can make it
// exponentially longer than its symbol.
const nameBits = 12

// sourceName returns the qualified name of a function, without its parameters.
func sourceName(fn *ir.Function) string {
	if name := demangled(fn.Name); name != fn.Name {
		return name
	}
	if scope := fn.Meta("dbg").Field("scope").Node; scope.Kind() == "DIModule" {
		return scope.Field("name").Str() + "::" + fn.SourceName()
	}
	return fn.SourceName()
}

func demangled(symbol string) string {
	return demangle.Filter(symbol, demangle.NoParams, demangle.MaxLength(nameBits))
}

// IsNamed reports whether one of the names is the function's symbol, its name in
// reports, its name without scopes, or its whole demangled signature.
func IsNamed(fn *ir.Function, names []string) bool {
	spellings := []string{fn.Name, fn.SourceName(), sourceName(fn), demangle.Filter(fn.Name, demangle.MaxLength(nameBits))}
	return slices.ContainsFunc(names, func(name string) bool { return slices.Contains(spellings, name) })
}

var mangled = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\b_[ZR][\w$.]*\w`) })

// readable demangles the symbols in a message.
func readable(message string) string {
	if !strings.Contains(message, "_Z") && !strings.Contains(message, "_R") {
		return message
	}
	return mangled().ReplaceAllStringFunc(message, demangled)
}
