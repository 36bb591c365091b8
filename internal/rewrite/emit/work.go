package emit

import "github.com/polyloop/polyloop/ir"

// workUses is the least number of instances for each element of a work array's temporary. The
// system takes about as long to hand over a fresh element as vectors take for half as many.
const workUses = 32

// addWork gives the temporaries those of the work arrays. If they must be cheap, a nest that
// uses each element seldom runs as it was.
func (all *temporaries) addWork(p *parameters, f *frame, cheap bool) {
	for _, w := range p.region.Work {
		t := onHeap(p, f, w.Array, w.Elements)
		all.of[w.Array], all.large = t, append(all.large, t)
		if c := p.test; cheap {
			c.require(c.compare(ir.ULE, c.mul(t.bytes, c.i64(workUses)), c.mul(p.mostInstances(), c.i64(w.Array.ElementBytes))))
		}
	}
}

// copyBack ends the nest by leaving in each work array the row of the last iteration.
func (as *arrays) copyBack(c *evaluator, calls *library) {
	for _, w := range as.region.Work {
		t, n, memory := as.temporaries[w.Array], len(w.Loops), as.region.Memory[w.Original]
		row, size := c.i64(0), c.i64(w.Array.ElementBytes)
		for d, l := range w.Loops {
			if !l.Down {
				row = c.add(row, c.sub(t.lengths[d], c.i64(1)))
			}
			row = c.mul(row, t.lengths[d+1])
		}
		e := c.parameters.e
		c.guarded(c.some(e.Conjuncts(e.ParamsOf(w.Elements))), func() {
			to := c.GEP(0, ir.I8, c.parameters.early(memory.Base.Value), c.add(c.mul(t.low[n], size), c.i64(memory.Offset)))
			from := c.GEP(ir.InBounds, ir.I8, t.base, c.mul(row, size))
			calls.intrinsic(c.cursor, "llvm.memcpy.p0.p0.i64", ir.Void, to, from, c.mul(t.lengths[n], size), ir.NewBool(false))
		}, nil)
	}
}
