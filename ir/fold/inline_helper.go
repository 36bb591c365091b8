package fold

import "github.com/polyloop/polyloop/ir"

// IsHelper reports whether f is small and plain enough to be inlined. Like
// [Inliner.Prepare], it must run before any function changes.
func (il *Inliner) IsHelper(f *ir.Function) bool {
	il.Prepare(f)
	return il.body(f) != nil
}
