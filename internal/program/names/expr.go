// Package names says what the source calls a value of the IR. Names come from debug
// information, and from the IR's own names where there is none. For
//
//	%p = getelementptr double, ptr %a, i64 %i
//	%x = load double, ptr %p
//	%y = fmul double %x, 2.0
//
// [Of] %y is the expression a[i] * 2, and [Place] %p the access path a[i]. [Short] and
// [Identifier] derive from them the names that the model's sets use.
package names

import (
	"slices"
	"strings"
)

// An Expr is an expression of the source, or an access path such as grid.rows[i].
// It refers to no IR, so later changes to the function leave it as it is.
type Expr struct {
	Kind Kind
	Text string
	Args []Expr
}

// A Kind says what the Text and the Args of an [Expr] mean.
type Kind uint8

// The kinds of expression.
const (
	Name      Kind = iota // Text
	Literal               // Text
	Omitted               // a part that lies too deep to show, or that only a compiler knows
	Binary                // Args[0] Text Args[1]
	Choice                // Args[0] ? Args[1] : Args[2]
	Call                  // Args[0](Args[1:])
	Pointee               // *Args[0]
	AddressOf             // &Args[0]
	Element               // Args[0][Args[1]]
	Member                // Args[0].Text
	Component             // Args[0]%Text, in Fortran
	Earlier               // the value that Args[0] had on line Text
	Unwrapped             // the counter Text, as if it never wrapped around
	Address               // the pointer Args[0] as a number
	Size                  // Args[0].Text(), the length of a container
	Begin                 // Args[0].begin()
	End                   // Args[0].end()
	Lower                 // lbound(Args[0], Args[1]), of an array with a descriptor
	Extent                // size(Args[0], Args[1])
	Stride                // the bytes between the elements of Args[0] in dimension Args[1]
)

// Named returns the expression that is only a name.
func Named(name string) Expr { return Expr{Kind: Name, Text: name} }

// Equal reports whether x and y are the same expression.
func (x Expr) Equal(y Expr) bool {
	return x.Kind == y.Kind && x.Text == y.Text && slices.EqualFunc(x.Args, y.Args, Expr.Equal)
}

// IsZero reports whether x is the zero value, which says nothing.
func (x Expr) IsZero() bool { return x.Kind == Name && x.Text == "" }

// Complete reports whether no part of x is omitted.
func (x Expr) Complete() bool {
	return x.Kind != Omitted && !slices.ContainsFunc(x.Args, func(arg Expr) bool { return !arg.Complete() })
}

// Unnamed reports whether x starts from something that the source has no name for.
func (x Expr) Unnamed() bool {
	return x.Kind == Omitted || len(x.Args) > 0 && x.Args[0].Unnamed()
}

// Described returns the array whose descriptor holds x.
func (x Expr) Described() (Expr, bool) {
	if x.Kind == Lower || x.Kind == Extent || x.Kind == Stride {
		return x.Args[0], true
	}
	return Expr{}, false
}

// Container returns v for v.begin(), and otherwise x.
func (x Expr) Container() Expr {
	if x.Kind == Begin {
		return x.Args[0]
	}
	return x
}

// A precedence grows with how tightly an operator binds.
const (
	choosing = 0
	unary    = 9
	primary  = 10
)

var precedences = map[string]int{
	"|": 1, "^": 2, "&": 3, "==": 4, "!=": 4, "<": 4, "<=": 4, ">": 4, ">=": 4,
	"<<": 5, ">>": 5, "+": 6, "-": 6, "*": 7, "/": 7, "%": 7,
}

func (x Expr) precedence() int {
	switch x.Kind {
	case Binary:
		return precedences[x.Text]
	case Choice:
		return choosing
	case Pointee, AddressOf:
		return unary
	}
	return primary
}

var inquiries = map[Kind]string{Lower: "lbound", Extent: "size", Stride: "stride"}

// String returns x as the source writes it, with C's operators.
func (x Expr) String() string {
	switch x.Kind {
	case Omitted:
		return "..."
	case Binary:
		return x.Args[0].binding(x.precedence()) + " " + x.Text + " " + x.Args[1].binding(x.precedence()+1)
	case Choice:
		return x.Args[0].binding(choosing+1) + " ? " + x.Args[1].binding(choosing+1) + " : " + x.Args[2].String()
	case Call:
		args := make([]string, len(x.Args)-1)
		for i, arg := range x.Args[1:] {
			args[i] = arg.String()
		}
		return x.Args[0].Operand() + "(" + strings.Join(args, ", ") + ")"
	case Pointee:
		return "*" + x.Args[0].binding(unary)
	case AddressOf:
		return "&" + x.Args[0].String()
	case Element:
		return x.Args[0].Operand() + "[" + x.Args[1].String() + "]"
	case Component:
		return x.Args[0].Operand() + "%" + x.Text
	case Earlier:
		return "(" + x.Args[0].String() + " on line " + x.Text + ")"
	case Unwrapped:
		return "(" + x.Text + " before wrapping)"
	case Address:
		return x.Args[0].Operand()
	case Size:
		return x.Args[0].Operand() + "." + x.Text + "()"
	case Begin:
		return x.Args[0].Operand() + ".begin()"
	case End:
		return x.Args[0].Operand() + ".end()"
	case Lower, Extent, Stride:
		return inquiries[x.Kind] + "(" + x.Args[0].String() + ", " + x.Args[1].String() + ")"
	case Member:
		if x.Args[0].Kind == Pointee {
			return x.Args[0].Args[0].Operand() + "->" + x.Text
		}
		return x.Args[0].Operand() + "." + x.Text
	}
	return x.Text
}

// Operand is like String, with parentheses if an operator beside x could split it.
func (x Expr) Operand() string { return x.binding(primary) }

func (x Expr) binding(least int) string {
	if x.precedence() < least {
		return "(" + x.String() + ")"
	}
	return x.String()
}
