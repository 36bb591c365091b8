package verify

import (
	"slices"

	"github.com/polyloop/polyloop/scop"
)

// Without the model's instances, an event is known only by its instruction and its
// object. That is enough to tell which array a finding means, and asks nothing of subscripts.

// attribute gives each event its statement, and its access if only one array can be meant.
func (c *comparison) attribute() {
	instances := map[*scop.Statement]*instance{}
	for _, e := range c.events {
		s := c.owner[e.instr]
		if instances[s] == nil {
			instances[s] = &instance{statement: s}
		}
		e.instance = instances[s]
		if arrays := c.arraysOf(e); len(arrays) == 1 {
			for _, a := range c.Code[s].Accesses[e.instr] {
				if a.Array == arrays[0] && (e.access == nil || a.Writes() == e.write) {
					e.access = a
				}
			}
		}
	}
}

// arraysOf returns the arrays that an event may be part of. A row can lie in any object.
func (c *comparison) arraysOf(e *event) []*scop.Array {
	s := c.owner[e.instr]
	if s == nil {
		return nil
	}
	var blocks, rows []*scop.Array
	for _, access := range c.Code[s].Accesses[e.instr] {
		switch a := access.Array; {
		case a.Scalar() || slices.Contains(blocks, a) || slices.Contains(rows, a):
		case a.RowDims > 0:
			rows = append(rows, a)
		case c.start(a).Object == e.object || e.object.Maker != nil && e.object.Maker == c.Memory[a].Base.Value:
			blocks = append(blocks, a)
		}
	}
	if _, loaded := c.slots[e.object]; loaded || len(blocks) == 0 {
		return append(blocks, rows...)
	}
	return blocks
}
