package verify

import (
	"maps"
	"math/big"
	"slices"

	"github.com/polyloop/polyloop/internal/program/convert"
	"github.com/polyloop/polyloop/internal/verify/interp"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// An iteration is one pass through a loop of the code. nil stands for the code
// outside the region's loops.
type iteration struct {
	loop  *ir.Loop
	outer *iteration
	// first is iteration 0 of the same execution of the loop.
	first *iteration
	index int
}

// of returns the iteration of l that it is part of, or nil.
func (it *iteration) of(l *ir.Loop) *iteration {
	for it != nil && it.loop != l {
		it = it.outer
	}
	return it
}

// carrier returns the two different iterations of one execution of a loop in
// which a and b lie, or nil if there are none.
func carrier(a, b *iteration) (*iteration, *iteration) {
	for ; a != nil && a != b; a = a.outer {
		if other := b.of(a.loop); other != nil && other != a && other.first == a.first {
			return a, other
		}
	}
	return nil, nil
}

// An execution is one run of a statement's code.
type execution struct {
	during *iteration
	events []*event
	// counters has the values of the phis for which the statement has a closed form.
	counters map[*ir.Instr]interp.Value
}

// An event is one access to memory. Those of a callee have the call as their instr.
type event struct {
	instr          *ir.Instr
	write          bool
	object         *interp.Object
	lifetime       int
	address, bytes int64
	value          interp.Value
	during         *iteration
	// time counts the accesses of the run. fate, on a write, is nil unless a verdict needs it.
	time int
	fate *fate
	// instance and access are the parts of the model that account for it.
	instance *instance
	access   *scop.Access
}

// A carriedUse is the use of a value that an earlier iteration computed.
type carriedUse struct {
	value    *ir.Instr
	from, to *iteration
}

// A sample is a value at the start of an iteration.
type sample struct {
	value  interp.Value
	during *iteration
}

// A trace records one execution of a region.
type trace struct {
	*region
	// values has the parameters and the bases, and late those to be taken when they are computed.
	values map[ir.Value]interp.Value
	late   map[ir.Value]bool
	// leftTo is the block at which the trace ended, or nil.
	leftTo      *ir.Block
	blocks      int
	events      []*event
	executions  map[*scop.Statement][]*execution
	carriedUses []carriedUse // the first for each value and loop
	repeated    map[*ir.Loop]bool
	// carried has the values of the phis at the heads of loops, counters aside.
	carried map[*ir.Instr][]sample
	// leftArray says that a subscript has left its declared array, where the model assumes that none does.
	leftArray bool
	// history is shared by the traces of a run.
	*history

	now       *iteration
	definedIn map[*ir.Instr]*iteration // where the value of each instruction was computed
}

// begin takes the values of the parameters and the bases from the machine.
func (r *region) begin(f *interp.Frame, h *history) *trace {
	v := &trace{
		region: r, history: h, values: map[ir.Value]interp.Value{}, late: map[ir.Value]bool{}, definedIn: map[*ir.Instr]*iteration{},
		executions: map[*scop.Statement][]*execution{}, repeated: map[*ir.Loop]bool{}, carried: map[*ir.Instr][]sample{},
	}
	take := func(x ir.Value) {
		if value, err := f.Predict(x, r.defines); err == nil {
			v.values[x] = value
		} else {
			v.late[x] = true
		}
	}
	for _, name := range slices.Sorted(maps.Keys(r.Parameters)) {
		if p := r.Parameters[name]; p.Kind == convert.AddressOf {
			take(p.Base.Value)
		} else if p.Source != nil {
			take(p.Source)
		}
	}
	for _, a := range r.Scop.Arrays {
		if !a.Scalar() {
			take(r.Memory[a].Base.Value)
		}
	}
	return v
}

// parameter returns the value of one of the region's parameters in this trace.
func (v *trace) parameter(name string) (presburger.Int, bool) {
	p := v.Parameters[name]
	if p.Kind == convert.Product {
		product := big.NewInt(1)
		for _, operand := range p.Operands {
			factor, ok := v.parameter(operand)
			if !ok {
				return factor, false
			}
			product.Mul(product, factor.Big())
		}
		return presburger.IntFromBig(product), true
	}
	if p.Kind == convert.Quotient {
		whole, ok := v.parameter(p.Operands[0])
		return presburger.IntFromBig(new(big.Int).Quo(whole.Big(), big.NewInt(p.Divisor))), ok
	}
	source := p.Source
	if p.Kind == convert.AddressOf {
		source = p.Base.Value
	}
	switch value, ok := v.values[source]; {
	case !ok || value.Poison:
		return presburger.Int{}, false
	case p.Kind == convert.Unsigned:
		return presburger.IntFromBig(value.Unsigned()), true
	default:
		return presburger.IntFromBig(value.Signed()), true
	}
}

// edge counts iterations, and follows values through the phis of to.
func (v *trace) edge(from, to *ir.Block) {
	before := v.now
	for v.now != nil && !v.now.loop.Contains(to) {
		v.now = v.now.outer
	}
	switch l := v.forest.LoopOf(to); {
	case l == nil || l.Header != to:
	case l.Contains(from):
		v.now = &iteration{loop: l, outer: v.now.outer, first: v.now.first, index: v.now.index + 1}
	default:
		v.now = &iteration{loop: l, outer: v.now}
		v.now.first = v.now
	}
	if it := v.now; it != nil && it.index > 0 && (it.loop.Header != to || slices.Contains(it.loop.Latches, to)) {
		v.repeated[it.loop] = true
	}
	definedIn := make([]*iteration, 0, 8)
	for _, phi := range to.Phis() {
		switch in, ok := phi.IncomingFrom(from).(*ir.Instr); {
		case v.counters[phi]:
			definedIn = append(definedIn, v.now)
		case ok && v.defines(in):
			definedIn = append(definedIn, v.definedIn[in])
		default:
			definedIn = append(definedIn, before)
		}
	}
	for i, phi := range to.Phis() {
		v.definedIn[phi] = definedIn[i]
	}
}

func (v *trace) block(f *interp.Frame, b *ir.Block) {
	v.blocks++
	for _, phi := range b.Phis() {
		v.takeLate(f, phi)
		if v.now != nil && v.now.loop.Header == b && !v.counters[phi] {
			value, _ := f.Value(phi)
			v.carried[phi] = append(v.carried[phi], sample{value, v.now})
		}
	}
	for _, s := range v.starting[b] {
		x, code := &execution{during: v.now, counters: map[*ir.Instr]interp.Value{}}, v.Code[s]
		for phi := range code.Forms {
			if value, ok := f.Value(phi); ok && !slices.Contains(code.Blocks[1:], phi.Block) {
				x.counters[phi] = value
			}
		}
		v.executions[s] = append(v.executions[s], x)
	}
}

func (v *trace) takeLate(f *interp.Frame, in *ir.Instr) {
	if v.late[in] {
		v.values[in], _ = f.Value(in)
		delete(v.late, in)
	}
}

func (v *trace) instr(f *interp.Frame, in *ir.Instr) {
	v.takeLate(f, in)
	if in.Op == ir.OpGEP && v.assumes(scop.DeclaredBounds) {
		v.leftArray = v.leftArray || leavesArray(f, in)
	}
	if !v.live[in] {
		return
	}
	v.definedIn[in] = v.now
	for _, arg := range v.needs(in) {
		value, _ := arg.(*ir.Instr)
		from, to := carrier(v.definedIn[value], v.now)
		if from != nil && !slices.ContainsFunc(v.carriedUses, func(h carriedUse) bool { return h.value == value && h.to.loop == to.loop }) {
			v.carriedUses = append(v.carriedUses, carriedUse{value, from, to})
		}
	}
}

// access takes its own copy of an event.
func (v *trace) access(seen event) {
	e := &seen
	e.during = v.now
	v.events = append(v.events, e)
	if runs := v.executions[v.owner[e.instr]]; len(runs) > 0 {
		last := runs[len(runs)-1]
		last.events = append(last.events, e)
	}
}
