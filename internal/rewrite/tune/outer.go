package tune

import (
	"slices"

	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// A parallel loop whose body has loops of its own becomes the lanes of
// vectors, and its body stays as it is (Nuzman and Zaks, "Outer-loop vectorization", 2008):
//
//	for (x...) {                         for each strip of 16 x
//	  s = 0;                               s = 0, in each lane
//	  for (k...) s += f(a[x + k]);         for (k...) s += f(a[x + k]), in each lane
//	  b[x] = s > t;                        b[x] = s > t, in each lane
//	}

// asBands copies a tree with each band of one loop marked as permutable, which it is.
func asBands(node *scop.Tree) *scop.Tree {
	band := *node
	band.Permutable, band.Children = node.Kind == scop.BandNode && len(node.Members) == 1, nil
	for _, child := range node.Children {
		band.Children = append(band.Children, asBands(child))
	}
	return &band
}

// outerLanes offers each loop of a nest in the source's order that has other loops within, and
// along which some access goes to the next element. Several vectors hide the latency of chains.
func (t *tuner) outerLanes(n *nest) (all []candidate) {
	lanes := t.Machine.VectorBytes / n.elementBytes()
	for at, v := range n.axes {
		depth := len(n.outer) + at
		if lanes < 2 || depth+1 == len(counters(n.main[0])) || !t.streams(n, depth) {
			continue
		}
		around := slices.Clone(n.axes[:at])
		if t.Parallel && len(n.outer) == 0 && at > 0 {
			around[0].parallel = true
		}
		body := loops(n.axes[at+1:], n.below...)
		for _, size := range []int64{min(mostLanes, t.Machine.InFlight()/2*lanes), lanes} {
			strips := v.strips(size).withParallel(t.Parallel)
			code := loops([]axis{strips}, mark(scop.VectorMark, loops([]axis{v.withParallel(true)}, body)))
			changes := []Change{{Kind: InLanes, Loop: n.loop(v), Count: size}}
			if all = append(all, candidate{tree: loops(around, code), changes: changes}); at > 0 && around[0].parallel {
				all = append(all, candidate{tree: loops(serial(around...), code), changes: changes})
			}
		}
	}
	return all
}

// streams reports whether an access of the nest moves along its row with the source's loop at some
// depth, and no write to memory stays in place.
func (t *tuner) streams(n *nest, depth int) (some bool) {
	for _, st := range n.all {
		for _, a := range st.Accesses {
			subscripts := t.element(a)
			if a.Array.Scalar() || len(subscripts) == 0 {
				continue
			}
			if a.Writes() && !slices.ContainsFunc(subscripts, func(x presburger.Expr) bool { return x.Uses(depth) }) {
				return false
			}
			some = some || subscripts[len(subscripts)-1].Uses(depth)
		}
	}
	return some
}
