package effects

import "github.com/polyloop/polyloop/ir"

// IsSquare reports whether in is the library's pow(x, 2). LLVM turns that into a product
// under any flags, so it never sets errno.
func IsSquare(in *ir.Instr) bool {
	f := in.CalledFunction()
	return f != nil && (f.Name == "pow" || f.Name == "powf") && Of(in).Errno && ir.Same(in.Args[1], ir.NewFloat(in.Type(), 2))
}
