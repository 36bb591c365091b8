package tune

import (
	"slices"

	"github.com/polyloop/polyloop/internal/math/coords"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// A nest is a band, with the bands that lie directly within it.
type nest struct {
	node        *scop.Tree
	outer, axes []axis
	// idle are the axes that only number the blocks of a nest that is already tiled.
	idle []axis
	// own is the number of axes from the first band, which are permutable.
	own int
	// below is what lies within the axes. It has no loops if the nest is perfect.
	below   []*scop.Tree
	perfect bool
	// main are the statements with the most loops, where the time goes.
	all, main []*scop.Statement
	// inverse gives the counters of a main statement from the values of all axes. It
	// is nil unless the nest is perfect and its axes fix those counters one to one.
	inverse map[*scop.Statement][]presburger.Expr
	// stream describes the nest once, for the transformations that need that.
	stream func() *stream
	// gains says that the first main statement already gains from a band around this one.
	gains bool
}

// nestAt fails if a member is not one expression for each statement.
func nestAt(node *scop.Tree, outer []axis, statements []*scop.Statement) (*nest, bool) {
	n := &nest{node: node, outer: outer, own: len(node.Members), all: statements, below: []*scop.Tree{node}}
	for len(n.below) == 1 && n.below[0].Kind == scop.BandNode {
		for _, m := range n.below[0].Members {
			a := axis{value: map[*scop.Statement]presburger.Expr{}, parallel: m.Coincident, place: len(outer) + len(n.axes)}
			for _, st := range statements {
				var ok bool
				if a.value[st], ok = m.Value[st].Expr(); !ok {
					return nil, false
				}
			}
			n.axes = append(n.axes, a)
		}
		n.below = n.below[0].Children
	}
	n.perfect = len(n.below) == 0 || !slices.ContainsFunc(n.below[0].Children, func(f *scop.Tree) bool { return len(f.Children) > 0 })
	deepest := len(counters(slices.MaxFunc(statements, func(a, b *scop.Statement) int { return len(counters(a)) - len(counters(b)) })))
	n.main = slices.DeleteFunc(slices.Clone(statements), func(st *scop.Statement) bool { return len(counters(st)) < deepest })
	return n, true
}

// path returns the values of all axes around st.
func (n *nest) path(st *scop.Statement) []presburger.Expr {
	var values []presburger.Expr
	for _, a := range slices.Concat(n.outer, n.axes) {
		values = append(values, a.value[st])
	}
	return values
}

// inverseOf returns the counters of the main statements from the axes, or nil if those do not fix them.
func (t *tuner) inverseOf(n *nest) map[*scop.Statement][]presburger.Expr {
	inverse := map[*scop.Statement][]presburger.Expr{}
	for _, st := range n.main {
		path := n.path(st)
		if len(path) != len(counters(st)) {
			return nil
		}
		pieces, err := t.e.Minima(presburger.Graph(coords.Anonymous(len(path)), coords.Anonymous(len(path)), path...).Inverse())
		if err != nil || len(pieces) != 1 {
			return nil
		}
		inverse[st] = pieces[0].Values
	}
	return inverse
}

// A step is how an access moves when one axis advances.
type step int

const (
	stays  step = iota
	next        // to the neighbouring element
	skips       // along its row, by more or unevenly
	column      // to another row
)

// element returns the subscripts of a, or those of its widest piece. A private
// scalar counts as an array over the loops that it is private to.
func (t *tuner) element(a *scop.Access) []presburger.Expr {
	if scope := t.scopes[a.Array]; scope != nil {
		return coords.Variables(0, scope.Depth+1)
	}
	if a.Subscripts != nil || a.Array.Scalar() {
		return a.Subscripts
	}
	var widest []presburger.Expr
	pieces, _ := t.e.Minima(a.Relation) // none if it is unbounded
	for _, p := range pieces {
		if widest == nil || coords.VariableTerms(p.Values) > coords.VariableTerms(widest) {
			widest = p.Values
		}
	}
	return widest
}

func (t *tuner) step(n *nest, st *scop.Statement, a *scop.Access, along axis) step {
	subscripts := t.element(a)
	for i, x := range subscripts {
		x = x.Substitute(n.inverse[st])
		pitch := pitchOf(a.Array, len(subscripts)-1-i)
		switch c := x.Coefficient(along.place).Mul(pitch); {
		case !x.Uses(along.place):
		case pitch.IsZero() || c.Abs().Cmp(presburger.NewInt(t.doublesInLine())) > 0:
			return column
		case c.Abs().Cmp(presburger.NewInt(1)) == 0:
			return next
		default:
			return skips
		}
	}
	return stays
}

// pitchOf returns the number of elements in the last dimensions of an array, or 0 unless that is a constant.
func pitchOf(a *scop.Array, dims int) presburger.Int {
	if dims > len(a.Sizes) {
		return presburger.Int{}
	}
	pitch := presburger.NewInt(1)
	for _, size := range a.Sizes[len(a.Sizes)-dims:] {
		count, constant := size.IsConstant()
		if !constant {
			return presburger.Int{}
		}
		pitch = pitch.Mul(count)
	}
	return pitch
}

// some reports whether test holds for an access of a main statement.
func (n *nest) some(test func(*scop.Statement, *scop.Access) bool) bool {
	return slices.ContainsFunc(n.main, func(st *scop.Statement) bool {
		return slices.ContainsFunc(st.Accesses, func(a *scop.Access) bool { return test(st, a) })
	})
}

// moves reports whether some access to memory makes the given step along an axis.
func (t *tuner) moves(n *nest, along axis, how step) bool {
	return n.some(func(st *scop.Statement, a *scop.Access) bool {
		return !a.Array.Scalar() && t.step(n, st, a, along) == how
	})
}

// elementBytes returns the size of the widest element that the main statements touch.
func (n *nest) elementBytes() int64 {
	widest := int64(1)
	for _, st := range n.main {
		for _, a := range st.Accesses {
			widest = max(widest, a.Array.ElementBytes)
		}
	}
	return widest
}

// loop returns an axis over the counters of the first main statement, for a [Change].
func (n *nest) loop(a axis) presburger.Expr { return a.value[n.main[0]] }

// sourceWalksColumns reports whether the source's innermost loop walks down a column.
func (t *tuner) sourceWalksColumns(n *nest) bool {
	return n.some(func(st *scop.Statement, a *scop.Access) bool {
		subscripts, last := t.element(a), len(counters(st))-1
		return !a.Array.Scalar() && len(subscripts) > 1 && slices.ContainsFunc(subscripts[:len(subscripts)-1], func(x presburger.Expr) bool { return x.Uses(last) })
	})
}

// doublesInLine is the stride from which an access to doubles needs a line at each step.
func (t *tuner) doublesInLine() int64 { return t.Machine.Line / 8 }
