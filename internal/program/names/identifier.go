package names

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/presburger"
)

var greek = strings.Fields(`alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho
	sigma sigma tau upsilon phi chi psi omega`)

// Identifier returns a name for isl's notation that still reads like the source's:
// accents go, and Greek letters are spelled out. Different names may give the same.
func Identifier(name string) string {
	var latin strings.Builder
	for _, r := range norm.NFKD.String(name) {
		switch lower := unicode.ToLower(r); {
		case '\u0300' <= r && r <= '\u036f', r == '/' && isCommonBlock(name):
		case r == 'ß':
			latin.WriteString("ss")
		case lower < 'α' || lower > 'ω':
			latin.WriteRune(r)
		case lower == r:
			latin.WriteString(greek[r-'α'])
		default:
			latin.WriteString(strings.ToUpper(greek[lower-'α'][:1]) + greek[lower-'α'][1:])
		}
	}
	return presburger.Identifier(norm.NFC.String(latin.String()))
}

// Short returns a short name for a value, the source's if it has one.
func Short(x ir.Value) string {
	if variable, ok := variableOf(x); ok {
		return variable.Name
	}
	op, computed := ir.OperationOf(x)
	if computed && CountsElements(op) {
		bytes, _ := ir.OperationOf(op.Args[0])
		return Short(bytes.Args[1]) + "_size"
	}
	switch op.Op {
	case ir.OpUDiv, ir.OpSDiv:
		return Short(op.Args[0]) + "_over_" + Short(op.Args[1])
	case ir.OpURem, ir.OpSRem:
		return Short(op.Args[0]) + "_rem_" + Short(op.Args[1])
	}
	if computed && op.Op != ir.OpLoad && !op.Op.IsCast() {
		return irName(x)
	}
	const longest = 24 // so that a set with a few such names fits on a line
	words := strings.FieldsFunc(withoutPointees(expression(x, deepest)).String(), func(r rune) bool { return strings.ContainsRune("*&[]. ", r) })
	if name := strings.Join(words, "_"); len(name) <= longest && !strings.ContainsAny(name, "()+-/%?<>=") {
		return name
	} else if len(words) > 0 && !strings.ContainsAny(words[0], "()") {
		return words[0]
	}
	return irName(x)
}

// withoutPointees puts p for each *p, which needs no parentheses.
func withoutPointees(x Expr) Expr {
	if x.Kind == Pointee {
		return withoutPointees(x.Args[0])
	}
	args := make([]Expr, len(x.Args))
	for i, arg := range x.Args {
		args[i] = withoutPointees(arg)
	}
	x.Args = args
	return x
}

// CountsElements reports whether op is a difference of pointers divided by the
// size of their elements, which reads best as one parameter: a length.
func CountsElements(op ir.Operation) bool {
	if op.Op != ir.OpAShr && op.Op != ir.OpLShr && op.Op != ir.OpSDiv || !op.Flags.Has(ir.Exact) {
		return false
	}
	bytes, ok := ir.OperationOf(op.Args[0])
	if !ok || bytes.Op != ir.OpSub {
		return false
	}
	end, ok := ir.OperationOf(bytes.Args[0])
	return ok && end.Op == ir.OpPtrToInt
}
