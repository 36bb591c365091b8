package schedule

import (
	"fmt"
	"slices"
	"strings"

	"github.com/polyloop/polyloop/scop"
)

func names(nodes []*node) string {
	const most = 5
	if len(nodes) > most {
		return fmt.Sprintf("%s and %d more", nodes[0].Name, len(nodes)-1)
	}
	all := make([]string, len(nodes))
	for i, n := range nodes {
		all[i] = n.Name
	}
	return list(all)
}

func list(items []string) string {
	if last := len(items) - 1; last > 0 {
		return strings.Join(items[:last], ", ") + " and " + items[last]
	}
	return strings.Join(items, "")
}

// main returns the node that the band gives the most loops.
func (b *band) main() *node {
	return slices.MaxFunc(b.nodes, func(m, n *node) int {
		return len(nullSpace(b.rowsOf(n, -1), n.depth)) - len(nullSpace(b.rowsOf(m, -1), m.depth)) + 2*(m.depth-n.depth)
	})
}

func (b *band) loop(m *member) string {
	n := b.main()
	return m.value(n, 0).Format(n.Domain.Tuple().Dims)
}

// String returns the members in the counters of the band's main statement.
func (b *band) String() string {
	loops := make([]string, len(b.members))
	for i, m := range b.members {
		loops[i] = b.loop(m)
	}
	return "(" + strings.Join(loops, ", ") + ")"
}

// remark notes what a band does to the source's loops, and why.
func (c *scheduler) remark(b *band, tiled, wavefront, reuse bool) {
	var changes, parallel []string
	change := func(happened bool, text string) {
		if happened && !slices.Contains(changes, text) {
			changes = append(changes, text)
		}
	}
	n, previous := b.main(), -1
	for _, m := range b.members {
		if m.coincident {
			parallel = append(parallel, b.loop(m))
		}
		used := slices.DeleteFunc(slices.Clone(m.row[n]), func(c int64) bool { return c == 0 })
		change(len(used) > 1, "skewed so that no dependence points backwards")
		if d := slices.IndexFunc(m.row[n], func(c int64) bool { return c != 0 }); len(used) == 1 {
			reason := "interchanged to bring a parallel loop out"
			if m == b.members[len(b.members)-1] && b.innermost() {
				reason = "interchanged for the best strides in " + b.loop(m) + ", the innermost"
			}
			change(d < previous, reason)
			previous = max(previous, d)
		}
		for _, other := range b.nodes {
			change(m.shift[other] != m.shift[n], "shifted against each other")
			for d, l := range other.Loops {
				change(m.row[other][d] != 0 && m.row[other][d] < 0 != l.Down, "reversed in "+l.Counter)
			}
			change(other.depth == n.depth && len(n.Loops) > 0 && other.CommonDepth(n.Statement) < n.depth && len(b.members) >= n.depth,
				"fused to use shared data while it is near")
		}
	}
	change(tiled, fmt.Sprintf("tiled by %d for reuse", c.TileSize))
	change(wavefront, "run as a wavefront of parallel tiles")
	change(len(parallel) > 0, "parallel in "+list(parallel))
	change(len(b.members) > 1 && !reuse, "not tiled, since no element is used again")
	change(len(b.members) == 1 && len(parallel) == 0 && !b.innermost(), "not permutable with the loops inside, because of a dependence")
	change(len(changes) == 0, "sequential")
	noun := "loop"
	if len(b.members) > 1 {
		noun = "permutable loops"
	}
	c.remarks = append(c.remarks, fmt.Sprintf("%s: %s %s, %s", names(b.nodes), noun, b, strings.Join(changes, "; ")))
}

func (c *scheduler) explain(plan *Plan) []string {
	notes := c.remarks
	for _, who := range c.obstacles {
		notes = append(notes, who+": in the original order, since the search found no loop that keeps all dependences within its limits")
	}
	if !plan.Changed {
		return append([]string{"nothing changes: no other order is better"}, notes...)
	}
	if split := c.distributed(plan.Tree); split != "" {
		notes = append([]string{split}, notes...)
	}
	return notes
}

// distributed names the neighbours in a source loop that no longer share it.
func (c *scheduler) distributed(tree *scop.Tree) string {
	all := tree.AffineDates(c.e)
	var splits []string
	for i, st := range c.s.Statements[1:] {
		before, shared := c.s.Statements[i], 0
		for at, entry := range all[st][0].Values {
			a, fixedA := entry.IsConstant()
			b, fixedB := all[before][0].Values[at].IsConstant()
			if fixedA && fixedB && a.Cmp(b) != 0 {
				break
			}
			if _, linear := coefficients(entry, 0); linear && (!fixedA || !fixedB) {
				shared++
			}
		}
		if shared < before.CommonDepth(st) {
			splits = append(splits, before.Name+" and "+st.Name)
		}
	}
	if len(splits) == 0 {
		return ""
	}
	return "loops are distributed between " + strings.Join(splits, ", and between ") + ", so that each part gets its own band"
}
