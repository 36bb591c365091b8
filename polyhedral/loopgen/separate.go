package loopgen

import "slices"

// Limits on the code that separation adds.
const (
	mostRanges = 5   // into which one loop is cut
	mostShared = 8   // pieces in a loop or tile that is cut
	mostCopies = 256 // of pieces, in all
)

// separate cuts the range of the next counter into groups that run one after
// another (Quilleré, Rajopadhye and Wilde, 2000). Only in an innermost loop may a
// piece go into several groups.
func (g *generator) separate(shadows []shadow, sc scope) [][]shadow {
	if len(shadows) == 1 {
		return [][]shadow{shadows}
	}
	for i, s := range shadows {
		shadows[i].bounds = g.essential(s.bounds, s.outer)
	}
	var out [][]shadow
	for _, group := range g.ranges(shadows, sc.depth(), false, len(shadows)) {
		parts := [][]shadow{group}
		if len(group) <= mostShared && g.copies < mostCopies && !slices.ContainsFunc(group, func(s shadow) bool { return !s.piece.isFixed() }) {
			if finer := g.ranges(group, sc.depth(), true, mostRanges); finer != nil {
				parts = finer
				g.copies += len(slices.Concat(finer...)) - len(group)
			}
		}
		out = append(out, parts...)
	}
	return out
}

// ranges cuts a group at its own bounds. It returns nil if that gives more than most groups.
func (g *generator) ranges(group []shadow, v int, mayCopy bool, most int) [][]shadow {
	if most == 0 {
		return nil
	}
	if len(group) == 1 {
		return [][]shadow{group}
	}
	for _, x := range distinctBounds(group) {
		if x.Coefficient(v).Sign() > 0 {
			x = opposite(x)
		}
		before, after := g.cut(group, x, mayCopy)
		if len(before) == 0 || len(after) == 0 {
			continue
		}
		first := g.ranges(before, v, mayCopy, most-1)
		if first == nil {
			return nil
		}
		rest := g.ranges(after, v, mayCopy, most-len(first))
		if rest == nil {
			return nil
		}
		return append(first, rest...)
	}
	return [][]shadow{group}
}

// cut returns the parts of a group where x is non-negative and negative. Unless
// mayCopy is set, it returns nothing if a shadow lies on both sides.
func (g *generator) cut(group []shadow, x expr, mayCopy bool) (before, after []shadow) {
	for _, s := range group {
		switch {
		case states(s.whole.facts, constraint{Expr: opposite(x)}):
			after = append(after, s)
		case g.implies(s.whole, constraint{Expr: x}):
			before = append(before, s)
		case !g.admits(s.whole, x):
			after = append(after, s)
		case mayCopy:
			before, after = append(before, s.with(x)), append(after, s.with(opposite(x)))
		default:
			return nil, nil
		}
	}
	return before, after
}

func (s shadow) with(bound expr) shadow {
	c, p := constraint{Expr: bound}, s.piece.clone()
	p.require(c)
	return shadow{p, addTightest(slices.Clone(s.bounds), bound), s.outer, s.whole.with(c)}
}
