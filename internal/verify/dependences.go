package verify

import (
	"fmt"
	"iter"
	"math/bits"
	"slices"

	"github.com/polyloop/polyloop/polyhedral/dependence"
	"github.com/polyloop/polyloop/scop"
)

// A location is a scalar, or else an address.
type location struct {
	scalar  *scop.Array
	address int64
}

// An arc is a dependence between two instances.
type arc struct {
	kind           dependence.Kind
	source, target *instance
	// scalar is nil for memory.
	scalar *scop.Array
}

func (a arc) String() string {
	through := ""
	if a.scalar != nil {
		through = " through " + a.scalar.Name
	}
	return fmt.Sprintf("the %s dependence%s from %s to %s", a.kind, through, a.source, a.target)
}

// granule returns the size of the largest pieces of memory that no event splits.
func (v *visit) granule() int64 {
	all := int64(64)
	for _, e := range v.events {
		all |= e.address | e.bytes
	}
	return 1 << bits.TrailingZeros64(uint64(all))
}

func (e *event) pieces(granule int64) iter.Seq[int64] {
	return func(yield func(int64) bool) {
		for at := e.address; at < e.address+e.bytes && yield(at); {
			at += granule
		}
	}
}

// A replay finds dependences by remembering the last writer of each location,
// and the readers since.
type replay struct {
	writer  map[location]*instance
	readers map[location][]*instance
	arcs    []arc
	found   map[arc]bool
}

func (r *replay) add(a arc) {
	if a.source != nil && a.source != a.target && !r.found[a] {
		r.arcs, r.found[a] = append(r.arcs, a), true
	}
}

func (r *replay) access(in *instance, write bool, at location) {
	if !write {
		r.add(arc{dependence.Flow, r.writer[at], in, at.scalar})
		r.readers[at] = append(r.readers[at], in)
		return
	}
	r.add(arc{dependence.Output, r.writer[at], in, at.scalar})
	for _, reader := range r.readers[at] {
		r.add(arc{dependence.Anti, reader, in, at.scalar})
	}
	r.writer[at], r.readers[at] = in, nil
}

// replay goes through the trace's accesses to memory. Scalars exist only in the
// model, so their accesses are the model's.
func (c *comparison) replay() *replay {
	r := &replay{writer: map[location]*instance{}, readers: map[location][]*instance{}, found: map[arc]bool{}}
	granule := c.granule()
	for _, e := range c.events {
		for at := range e.pieces(granule) {
			r.access(e.instance, e.write, location{address: at})
		}
	}
	for _, in := range c.instances {
		for _, a := range in.statement.Accesses {
			if a.Array.Scalar && in.elements[a] != nil {
				r.access(in, a.Writes(), location{scalar: a.Array})
			}
		}
	}
	return r
}

func scalarOf(edge dependence.Edge) *scop.Array {
	if edge.Array.Scalar {
		return edge.Array
	}
	return nil
}

// checkDependences wants each pair of an exact edge in the trace, and each
// dependence of the trace in some edge.
func (c *comparison) checkDependences() error {
	graph := c.Function.Dependences[c.Region]
	if graph == nil {
		return nil
	}
	truth, claimed := c.replay(), map[arc]bool{}
	var supersets []dependence.Edge
	for _, edge := range graph.Edges {
		if !edge.Exact {
			supersets = append(supersets, edge)
			continue
		}
		pairs, ok := c.points(edge.Relation.AsSet(), len(truth.arcs))
		for _, pair := range pairs {
			n := len(edge.Source.Loops)
			a := arc{edge.Kind, c.byName[key(edge.Source, pair[:n])], c.byName[key(edge.Target, pair[n:])], scalarOf(edge)}
			if ok = ok && a.source != nil && a.target != nil; a.source != nil && a.target != nil && !truth.found[a] {
				return fmt.Errorf("the model has %s, and the code does not", a)
			}
			claimed[a] = true
		}
		if !ok {
			return fmt.Errorf("the model's %s dependences from %s to %s relate instances that do not run", edge.Kind, edge.Source.Name, edge.Target.Name)
		}
	}
	for _, a := range truth.arcs {
		if !claimed[a] && !slices.ContainsFunc(supersets, func(edge dependence.Edge) bool { return c.contains(edge, a) }) {
			return fmt.Errorf("the model lacks %s", a)
		}
	}
	c.Dependences += len(truth.arcs)
	return nil
}

func (c *comparison) contains(edge dependence.Edge, a arc) bool {
	return edge.Kind == a.kind && edge.Source == a.source.statement && edge.Target == a.target.statement && scalarOf(edge) == a.scalar &&
		c.holds(edge.Relation.AsSet(), slices.Concat(a.source.point, a.target.point))
}
