package presburger

// Meets reports whether a and b share a point for some value of the parameters. It is
// cheaper than to intersect them, most of all if a has many constraints and b has few.
// The set a is in the space of b, or is a parameter set.
func (e *Engine) Meets(a, b Set) bool {
	if a.dims() > 0 {
		mustMatch(a.tuple, b.tuple)
	}
	switch {
	case len(a.pieces) == 0 || len(b.pieces) == 0:
		return false
	case isUniverse(a.pieces):
		return !e.isEmpty(b.pieces)
	case isUniverse(b.pieces):
		return !e.isEmpty(a.pieces)
	}
	f := e.begin(a.pieces, b.pieces)
	defer e.end(f.mark)
	for i := range a.pieces {
		for j := range b.pieces {
			if f.meets(&a.pieces[i], &b.pieces[j], b.dims()) {
				return true
			}
			f.w.Release(f.mark)
		}
	}
	return false
}

func (f *frame) meets(a, b *conjunct, dims int) bool {
	s := f.load(b, dims)
	view, cols := a.body.View(f.w), f.columns(a)
	if a.nonEmpty {
		view = view.LinkedTo(s, cols)
	}
	s.Conjoin(&view, cols)
	// Only floors gain from the normal form, which merges and solves them.
	return (len(s.Defs) == 0 || s.Simplify()) && s.Feasible()
}
