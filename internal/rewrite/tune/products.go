package tune

import (
	"slices"

	"github.com/polyloop/polyloop/scop"
)

// blockEach gives each of several sums that share their loops a nest and a register block of its own.
func (t *tuner) blockEach(n *nest) []candidate {
	if n.inverse == nil || len(n.all) < 2 || len(n.main) != len(n.all) {
		return nil
	}
	var filters []*scop.Tree
	var changes []Change
	for _, st := range n.all {
		own := *n
		own.all, own.main, own.below = []*scop.Statement{st}, []*scop.Statement{st}, nil
		blocks := t.blockOverCounters(&own)
		if len(blocks) == 0 {
			blocks = t.blockOverAxes(&own)
		}
		if len(blocks) == 0 {
			return nil
		}
		filters = append(filters, filter(own.all, nil, blocks[0].tree))
		if st == n.main[0] {
			changes = slices.Concat([]Change{{Kind: Distributed, Count: int64(len(n.all))}}, blocks[0].changes)
		}
	}
	return []candidate{{tree: sequence(filters...), changes: changes}}
}
