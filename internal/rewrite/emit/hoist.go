package emit

import (
	"slices"

	"github.com/polyloop/polyloop/ir"
)

// Within a packing, arithmetic that is the same for each strip of lanes is done for the first alone. In
//
//	for each strip of j, for (k...) c[i][j] += alpha * a[i][k] * b[k][j];
//
// alpha * a[i][k] is the one column of a panel that lasts while the strips run.

// A result is the value of one instruction of an instance, with all that it is computed from.
type result struct {
	x     *instance
	in    *ir.Instr
	needs map[ir.Value]bool
}

// resultsOf returns the panel of such values for l, and the loop over the strips. The panel is nil if there is none.
func (k packer) resultsOf(l *loop, p *packing, fused map[*ir.Instr]int) (own *panel, strips *loop) {
	if l.within == nil {
		return nil, nil
	}
	eachLoop(p.body, func(outer *loop) {
		if outer.depth == l.within.depth-1 && l.within.boundsUse(outer.depth) && slices.Contains(outer.instances, l.instances[0]) {
			strips = outer
		}
	})
	rows, ok := k.rowsOf(l, p)
	if !ok || strips == nil || strips.depth == p.depth {
		return nil, nil
	}
	h, own := hoister{k, l, &packing{strips.depth, []step{strips}}, fused}, &panel{loop: l}
	for _, x := range l.instances {
		for _, r := range h.resultsOf(x) {
			if len(own.results) == 0 || r.in.Type() == own.t {
				own.results, own.t = append(own.results, r), r.in.Type()
			}
		}
	}
	if own.shelf = k.shelfFor(own, 1, rows, 1); own.shelf == nil {
		return nil, nil
	}
	return own, strips
}

// A hoister finds the values of a loop that stay the same throughout a packing.
type hoister struct {
	packer
	loop    *loop
	packing *packing
	fused   map[*ir.Instr]int
}

// resultsOf returns the last operations on floats of x that move with the loop alone.
func (h hoister) resultsOf(x *instance) (results []result) {
	if len(x.conditional) > 0 {
		return nil
	}
	for _, in := range slices.Backward(x.live) {
		r, covered := result{x, in, map[ir.Value]bool{}}, slices.ContainsFunc(results, func(r result) bool { return r.needs[in] })
		if covered || in.Op == ir.OpLoad || !in.Type().IsFloat() {
			continue
		}
		if refs, ok := h.sources(r, in); ok && slices.ContainsFunc(refs, func(ref *reference) bool { return ref.movesWith(h.loop.depth) }) &&
			!slices.ContainsFunc(refs, func(ref *reference) bool { return !h.isFinal(ref, h.packing) }) {
			results = append(results, r)
		}
	}
	return results
}

// sources returns the reads that a value comes from, and adds the way from them to r.needs.
// It fails unless that is plain arithmetic on elements which no strip or lane moves.
func (h hoister) sources(r result, value ir.Value) (refs []*reference, ok bool) {
	in, _ := value.(*ir.Instr)
	_, isFused := h.fused[in]
	if r.needs[value] || !h.region.defines(value) && r.x.Inputs[value] == nil {
		return nil, true
	}
	r.needs[value] = true
	switch at := slices.Index(r.x.inputs, value); {
	case at >= 0:
		refs = r.x.reads[at : at+1]
	case !slices.Contains(r.x.live, in) || isFused:
		return nil, false
	case in.Op == ir.OpLoad:
		refs = r.x.memory[in]
	case in.Op == ir.OpFNeg || in.Op.IsCast() || in.Op.IsBinary():
		for _, arg := range in.Args {
			more, ok := h.sources(r, arg)
			if refs = append(refs, more...); !ok {
				return nil, false
			}
		}
		return refs, true
	}
	if len(refs) != 1 || refs[0].subscripts == nil || refs[0].inSlot {
		return nil, false
	}
	return refs, !refs[0].movesWith(h.packing.depth) && !refs[0].movesWith(h.loop.within.depth) && h.loop.depth == h.loop.within.depth+1
}

// compute writes the instructions of a result.
func (s *statements) compute(r result, m *memory) ir.Value {
	c := &copier{statements: s, at: m.at, memory: m, x: r.x, values: map[ir.Value]ir.Value{}, recomputed: map[ir.Value]ir.Value{}}
	for i, input := range r.x.inputs {
		if r.needs[input] {
			c.values[input] = m.load(r.x.reads[i])
		}
	}
	for _, in := range r.x.live {
		if r.needs[in] {
			c.instruction(in)
		}
	}
	m.endRun()
	return c.values[r.in]
}

// result loads the value of an instruction from the panel. It returns nil if it is not there.
func (p *panel) result(m *memory, x *instance, in *ir.Instr) *ir.Instr {
	if p == nil {
		return nil
	}
	at := slices.IndexFunc(p.results, func(r result) bool { return r.x == x && r.in == in })
	if at < 0 {
		return nil
	}
	return m.at.Load(p.t, p.address(m, at), p.align(m))
}
