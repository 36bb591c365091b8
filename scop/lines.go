package scop

// BypassMark lets vectors that fill whole cache lines of a very large array go straight to memory.
const BypassMark Mark = "bypass"

// LineOffset names a parameter that a schedule may use to start its vectors at cache lines: the
// number of elements before element 0 of a in its line. The schedule must be legal for any value.
func (a *Array) LineOffset() string { return a.Name + "'offset" }
