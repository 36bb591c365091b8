package detect

import (
	"github.com/polyloop/polyloop/internal/program/convert"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/scev"
)

// overwrittenLoads returns the loads in a span's loops whose very address a store of the
// span has, as in z->count += 8. A model that takes them to be invariant would only be thrown away.
func (d *detector) overwrittenLoads(s span) map[*ir.Instr]bool {
	stored := map[*scev.Expr]bool{}
	var loads []*ir.Instr
	for _, b := range d.g.Blocks(s.level, s.nodes) {
		for _, in := range b.Instrs {
			switch {
			case in.Op == ir.OpStore && convert.Integral(in.AccessType()):
				stored[d.evolution.Of(in.Pointer())] = true
			case in.Op == ir.OpLoad && convert.Integral(in.Type()) && d.g.Loops.LoopOf(b) != s.level:
				loads = append(loads, in)
			}
		}
	}
	overwritten := map[*ir.Instr]bool{}
	for _, load := range loads {
		if len(stored) > 0 && stored[d.evolution.Of(load.Pointer())] {
			overwritten[load] = true
		}
	}
	return overwritten
}
