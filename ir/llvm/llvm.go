// Package llvm reads and prints the text form of LLVM 14 to 22.
//
// Printing what was read gives the same module: whatever package ir does not
// interpret is kept as text. Comments and layout are not kept.
package llvm

import (
	"fmt"
	"strings"

	"github.com/polyloop/polyloop/ir"
)

// Limits on the input. They lie far above what compilers produce.
const (
	// MaxNesting bounds the depth of types, constants and metadata.
	MaxNesting = 500
	// MaxIntBits bounds the width of integer types.
	MaxIntBits = 1 << 16
)

// Error is a fault in the input. Line and Column count from 1, and Column counts bytes.
type Error struct {
	File         string
	Line, Column int
	Cause        string
}

// Error returns "file:line:column: cause".
func (e *Error) Error() string {
	return fmt.Sprintf("%s:%d:%d: %s", e.File, e.Line, e.Column, e.Cause)
}

// Parse reads a module, in time and memory linear in the text. name is the file
// name for messages. It checks names, operand types and SSA form; the inside of
// a metadata node is read when it is first asked for. The error is an [*Error].
func Parse(name string, text []byte) (*ir.Module, error) {
	src := strings.TrimPrefix(string(text), "\uFEFF")
	if strings.HasPrefix(src, "BC\xC0\xDE") || strings.HasPrefix(src, "\xDE\xC0\x17\x0B") {
		return nil, &Error{name, 1, 1, "this is LLVM bitcode, not text: convert it with llvm-dis, or compile with -S -emit-llvm"}
	}
	outline := survey(src)
	m, bad := parseModule(name, src, outline.variables, outline.star)
	if bad != nil && outline.star {
		// Since LLVM 15, T* is also another way to write ptr.
		var opaque *fault
		if m, opaque = parseModule(name, src, outline.variables, false); opaque == nil || opaque.offset > bad.offset {
			bad = opaque
		}
	}
	if bad != nil {
		before := src[:bad.offset]
		return nil, &Error{name, 1 + strings.Count(before, "\n"), len(before) - strings.LastIndexByte(before, '\n'), bad.cause}
	}
	return m, nil
}

// fault is what the parser panics with on bad input. It never leaves the package.
type fault struct {
	offset int
	cause  string
}

func failAt(offset int, format string, args ...any) {
	panic(&fault{offset, fmt.Sprintf(format, args...)})
}

// attempt runs parse, and returns the fault that stopped it, if any.
func attempt(parse func()) (bad *fault) {
	defer func() {
		if r := recover(); r != nil {
			var ok bool
			if bad, ok = r.(*fault); !ok {
				panic(r)
			}
		}
	}()
	parse()
	return nil
}
