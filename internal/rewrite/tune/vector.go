package tune

import (
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// vectorLoop claims that the innermost loop is parallel, so that LLVM vectorises it.
func (t *tuner) vectorLoop(s *stream) []candidate {
	if s.split() != nil {
		return nil
	}
	return t.orThreads(s, s.around(loops([]axis{s.innermost.withParallel(true)}, s.nest.below...)))
}

// vectorLoops is vectorLoop with a loop for each statement, and for each range in
// which its subscripts do not wrap. Dependences between statements then cross loops.
func (t *tuner) vectorLoops(s *stream) []candidate {
	split := s.split()
	return t.orThreads(s, s.around(t.distribute(s.nest, []axis{s.innermost.withParallel(true)}), split...))
}

// orThreads counts the threads of the nest as the gain of a candidate that has no other.
func (t *tuner) orThreads(s *stream, c candidate) []candidate {
	if len(c.changes) == 0 {
		c.changes = t.threadsAsItIs(s.nest)
	}
	return []candidate{c}
}

// distribute returns the innermost loop once for each statement, and for each range
// of a statement whose subscripts wrap.
func (t *tuner) distribute(n *nest, loop []axis) *scop.Tree {
	order := n.main
	if len(n.below) > 0 {
		order = nil
		for _, f := range n.below[0].Children {
			order = append(order, statementsOf(f)...)
		}
	}
	var filters []*scop.Tree
	for _, st := range order {
		ranges := t.ranges(n, st, loop[0])
		if len(ranges) < 2 {
			ranges = []presburger.Set{st.All().Where}
		}
		for _, r := range ranges {
			filters = append(filters, filter([]*scop.Statement{st}, func(*scop.Statement) presburger.Set { return r }, loops(loop)))
		}
	}
	return sequence(filters...)
}
