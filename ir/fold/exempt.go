package fold

import (
	"slices"
	"strings"

	"github.com/polyloop/polyloop/ir"
)

const (
	// exemptFunction is the text of the attribute "annotate" that exempts the loops of a function.
	exemptFunction = "polyloop_off"
	// distribute is the property that "#pragma clang loop distribute(disable)" makes false.
	// LLVM distributes no loop by default, so the pragma changes nothing else.
	distribute = "llvm.loop.distribute.enable"
	// exemptCopy marks the copy of an exempt loop in a caller.
	exemptCopy = "polyloop.exempt"
)

// IsExempt reports whether the source asks that l, or a loop around it, is not rewritten.
func IsExempt(l *ir.Loop) bool {
	id := l.ID()
	if c, ok := id.Property(distribute).At(1).Value.(*ir.Const); ok && c.IsZero() || id.Property(exemptCopy) != nil {
		return true
	}
	if l.Parent != nil {
		return IsExempt(l.Parent)
	}
	return isAnnotated(l.Header.Func, exemptFunction)
}

// isAnnotated goes by the function's name, so that it holds for copies. Clang lists each
// annotation in one array, as a record that starts with the function and the text.
func isAnnotated(fn *ir.Function, text string) bool {
	list := initialiserOf(fn.Module.Lookup("llvm.global.annotations"))
	return list != nil && slices.ContainsFunc(list.Args, func(v ir.Value) bool {
		record, ok := v.(*ir.Const)
		if !ok || len(record.Args) < 2 {
			return false
		}
		f, ok := record.Args[0].(*ir.Function)
		label := initialiserOf(record.Args[1])
		return ok && f.Name == fn.Name && label != nil && label.Kind == ir.ConstString && strings.TrimSuffix(label.Bytes(), "\x00") == text
	})
}

func initialiserOf(v ir.Value) (c *ir.Const) {
	if g, ok := v.(*ir.Global); ok {
		c, _ = g.Init.(*ir.Const)
	}
	return c
}
