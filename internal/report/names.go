package report

import (
	"slices"
	"strings"

	"github.com/polyloop/polyloop/internal/report/words"
	"github.com/polyloop/polyloop/ir"
)

// sourceName returns the qualified name of a function, without its parameters.
func sourceName(fn *ir.Function) string {
	if name := words.Symbol(fn.Name); name != fn.Name {
		return name
	}
	if fn.Name == "_QQmain" { // flang puts only this name in upper case
		return strings.ToLower(fn.SourceName())
	}
	if scope := fn.Meta("dbg").Field("scope").Node; scope.Kind() == "DIModule" {
		return scope.Field("name").Str() + "::" + fn.SourceName()
	}
	return fn.SourceName()
}

// IsNamed reports whether one of the names is the function's symbol, its name in
// reports, its name without scopes or template arguments, or its whole demangled signature.
func IsNamed(fn *ir.Function, names []string) bool {
	spellings := []string{fn.Name, fn.SourceName(), sourceName(fn), withoutArguments(sourceName(fn)), withoutArguments(fn.SourceName()), words.Signature(fn.Name)}
	return slices.ContainsFunc(names, func(name string) bool { return slices.Contains(spellings, name) })
}
