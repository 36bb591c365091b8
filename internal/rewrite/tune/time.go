package tune

import (
	"slices"

	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// A stencil sweeps its arrays once in each step of time. The scheduler skews space by
// time, which makes the band permutable, and a tile then takes a piece of the arrays
// through several steps while it is in the cache (Wolf and Lam, "A data locality
// optimizing algorithm", 1991):
//
//	for (t...)
//	  for (i...)                                         band (t, t + i)
//	    u[(t+1) % 2][i] = u[t % 2][i-1] + u[t % 2][i+1];

// revisits reports whether the first axis runs over the same data again, as time
// does in a stencil: with the source's other counters fixed, no subscript grows with it.
func (t *tuner) revisits(n *nest) bool {
	return !n.axes[0].parallel && !n.some(func(st *scop.Statement, a *scop.Access) bool {
		terms := n.axes[0].value[st].Terms()
		return len(terms) != 1 || !a.Array.Scalar() && slices.ContainsFunc(t.element(a), func(x presburger.Expr) bool {
			_, periodic := periodOf(x, terms[0].Var)
			return x.Uses(terms[0].Var) && !periodic
		})
	})
}

// The extents of tiles in time that do not follow from a cache's size. They are rules
// of thumb: each further dimension of space leaves room for fewer steps.
const (
	lineSteps                             = 64
	planeSteps, planeRows                 = 32, 8
	volumeSteps, volumePlanes, volumeRows = 4, 8, 16
	deeperExtent                          = 4  // of each outer axis, beyond three dimensions
	rowUnit                               = 64 // rows are a multiple of it, so of any vector
	untiled                               = 0
)

// timeExtent sizes a skewed tile so that the data which its steps share fills half
// of a cache: the first level for a line, and the second for a plane. Rows are
// long, since short ones vectorise badly, and those of a volume stay whole.
func (t *tuner) timeExtent(n *nest) func(axis) int64 {
	var extents []int64
	switch space := len(n.axes) - 1; space {
	case 1:
		extents = []int64{lineSteps, roundTo(t.Machine.Caches[0].Bytes/2/n.pointBytes(), rowUnit)}
	case 2:
		extents = []int64{planeSteps, planeRows, roundTo(t.Machine.Caches[1].Bytes/2/((planeSteps+planeRows)*n.pointBytes()), rowUnit)}
	case 3:
		extents = []int64{volumeSteps, volumePlanes, volumeRows, untiled}
	default:
		extents = append(slices.Repeat([]int64{deeperExtent}, space), untiled)
	}
	return func(a axis) int64 { return extents[a.place-len(n.outer)] }
}

// pointBytes returns the size of one element of each array that the main statements touch.
func (n *nest) pointBytes() int64 {
	seen, bytes := map[*scop.Array]bool{}, int64(0)
	for _, st := range n.main {
		for _, a := range st.Accesses {
			if !a.Array.Scalar() && !seen[a.Array] {
				seen[a.Array], bytes = true, bytes+a.Array.ElementBytes
			}
		}
	}
	return max(1, bytes)
}
