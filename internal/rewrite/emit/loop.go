package emit

import (
	"slices"

	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/polyhedral/loopgen"
)

// A loopWriter writes steps into one function. "for (i = a; i <= b; i += s)" becomes
//
//	       br (a <= b), label %loop, label %join      unless the trip count is constant
//	loop:  %i = phi [a], [%next]
//	       the body
//	       %next = add nsw %i, s
//	       br (%next <= b), label %loop, label %after
type loopWriter struct {
	at         *evaluator
	frame      *frame
	prover     *prover
	arrays     *arrays
	statements *statements
	packer     packer
	threads    *threads // nil where no loop may run on threads

	// memory serves scalar code. Memories has just that, or one for each vector of the current lanes.
	memory   *memory
	memories []*memory
	// panels and results have those of each loop, and renewed the shelves that are emptied before it.
	panels, results map[*loop]*panel
	renewed         map[*loop][]*shelf
}

// start gives w empty tables, and returns it.
func (w *loopWriter) start() *loopWriter {
	w.memory, w.panels = &memory{at: w.at, frame: w.frame, arrays: w.arrays, prover: w.prover}, map[*loop]*panel{}
	w.memories, w.results, w.renewed = []*memory{w.memory}, map[*loop]*panel{}, map[*loop][]*shelf{}
	return w
}

func (w *loopWriter) endRun() {
	for _, m := range w.memories {
		m.endRun()
	}
}

// forWorker returns a writer like w for the function of a thread.
func (w *loopWriter) forWorker(f *frame, at *evaluator) *loopWriter {
	worker := *w
	worker.at, worker.frame, worker.threads = at, f, nil
	return worker.start()
}

// steps writes a sequence.
func (w *loopWriter) steps(steps []step) {
	w.endRun()
	var beside []*reference
	for _, s := range steps {
		if x, ok := s.(*instance); ok {
			beside = append(beside, x.references...)
		}
	}
	for _, s := range steps {
		if w.at.err != nil {
			return
		}
		switch s := s.(type) {
		case *loop:
			w.loop(s)
		case *branch:
			w.branch(s)
		case *packing:
			w.packing(s)
		case *instance:
			for _, m := range w.memories {
				m.beside = beside
				w.statements.write(s, m)
			}
		}
	}
	w.endRun()
}

// packing writes code whose loops may have panels. It has no threads, which would share them.
func (w *loopWriter) packing(p *packing) {
	end, threads := w.frame.panelEnd, w.threads
	var opened []*panel
	eachLoop(p.body, func(l *loop) {
		if results, strips := w.packer.resultsOf(l, p, w.statements.rounding.fused); results != nil {
			results.open(w.at.cursor, w.frame)
			w.results[l], w.renewed[strips] = results, append(w.renewed[strips], results.shelf)
		}
		own := w.packer.panelOf(l, p)
		if own == nil {
			return
		}
		if at := slices.IndexFunc(opened, func(other *panel) bool { return other.canShare(own, p.depth) }); at >= 0 {
			own.shelf = opened[at].shelf
		} else {
			own.open(w.at.cursor, w.frame)
			opened = append(opened, own)
		}
		w.panels[l] = own
	})
	w.threads = nil
	w.steps(p.body)
	w.frame.panelEnd, w.threads = end, threads
}

func (w *loopWriter) branch(b *branch) {
	var otherwise func()
	if len(b.otherwise) > 0 {
		otherwise = func() { w.steps(b.otherwise) }
	}
	w.at.guarded(w.at.all(b.conditions), func() { w.steps(b.then) }, otherwise)
}

// bound returns the tightest of some bounds, where tighter is SGT for lower ones.
func (c *evaluator) bound(bounds []loopgen.Bound, tighter ir.Predicate) (q quantity) {
	for _, b := range bounds {
		var loosest ir.Value
		for _, x := range b {
			loosest, q.limit = c.extreme(tighter.Swapped(), loosest, c.exact(x)), max(q.limit, c.magnitude(x))
		}
		q.value = c.extreme(tighter, q.value, loosest)
	}
	return q
}

func (w *loopWriter) loop(l *loop) {
	c := w.at
	first, last := c.bound(l.lower, ir.SGT), c.bound(l.upper, ir.SLT)
	limit := max(first.limit, last.limit)
	if limit+size(l.stride) >= narrowLimit {
		c.refuse(refusal(Overflow64))
		return
	}
	run := func() {
		switch {
		case l.lanes > 0:
			w.inLanes(l, first.value, last.value, limit)
		case w.threads != nil && w.threads.allow(l):
			w.threads.fork(w, l, first.value, last.value, limit)
		default:
			w.iterate(l, first.value, last.value, limit)
		}
	}
	if _, trips, ok := l.constantTrips(); ok && trips > 0 {
		run()
	} else {
		c.guarded(c.compare(ir.SLE, first.value, last.value), run, nil)
	}
	w.endRun()
}

// iterate writes l from first to last, which is no less. Limit is that of both.
func (w *loopWriter) iterate(l *loop, first, last ir.Value, limit float64) {
	for _, s := range w.renewed[l] {
		s.empty(w.at.cursor)
	}
	for _, panel := range []*panel{w.panels[l], w.results[l]} {
		if panel != nil {
			panel.fill(w, first, last, limit)
		}
	}
	inner, keeps := l.box()
	write := func() {
		kept, bypass := make([]int, len(w.memories)), w.bypassOf(l)
		for i, m := range w.memories {
			if m.panel, m.results, m.bypass, kept[i] = w.panels[l], w.results[l], bypass, len(m.registers); keeps {
				m.fillRegisters(l)
			}
		}
		writeLoop(w.at, l, first, last, limit, w.properties(l), func() { w.steps(l.body) })
		for i, m := range w.memories {
			m.panel, m.results, m.bypass, m.group = nil, nil, nil, nil
			m.spillRegisters(kept[i])
		}
		bypass.fence(w.at.cursor, w.statements.library)
	}
	if len(inner) == 0 {
		write()
		return
	}
	// The registers are filled only if the loops within touch their elements.
	var runs ir.Value = ir.NewBool(true)
	for _, l := range inner {
		runs = w.at.and(runs, w.at.compare(ir.SLE, w.at.bound(l.lower, ir.SGT).value, w.at.bound(l.upper, ir.SLT).value))
	}
	w.at.guarded(runs, write, nil)
}

// box reports whether l is straight, or within lanes a perfect nest around a straight loop,
// whose bounds are free of its own counters. It returns the loops within l.
func (l *loop) box() (inner []*loop, ok bool) {
	for at := l; !at.isStraight(); {
		next, isLoop := at.body[0].(*loop)
		if l.within == nil || len(at.body) > 1 || !isLoop {
			return nil, false
		}
		for depth := l.depth; depth < next.depth; depth++ {
			if next.boundsUse(depth) {
				return nil, false
			}
		}
		at, inner = next, append(inner, next)
	}
	return inner, true
}

// writeLoop writes a loop with the counter of l around a body.
func writeLoop(c *evaluator, l *loop, first, last ir.Value, limit float64, properties []ir.Field, body func()) {
	before, header := c.Block, c.newBlock("loop")
	c.Br(header)
	c.Block = header
	counter := c.Phi(ir.I64)
	counter.AddIncoming(first, before)
	known := len(c.log)
	c.counters = append(c.counters, quantity{counter, limit})
	body()
	c.counters = c.counters[:l.depth]

	next, after := c.Binary(ir.OpAdd, ir.NSW, counter, c.constant(ir.I64, l.stride)), c.newBlock("after")
	counter.AddIncoming(next, c.Block)
	c.CondBr(c.Cmp(ir.SLE, next, last), header, after).SetMeta("llvm.loop", ir.NewSelfTuple(properties...))
	c.forget(known)
	c.Block = after
}

func property(name string, values ...ir.Field) ir.Field {
	return ir.NodeField(ir.NewTuple(append([]ir.Field{ir.StringField(name)}, values...)...))
}

// asItIs keeps LLVM from unrolling or vectorising a loop. Its body may still get vectors.
func asItIs() []ir.Field {
	return []ir.Field{
		property("llvm.loop.mustprogress"), property("llvm.loop.unroll.disable"),
		property("llvm.loop.vectorize.enable", ir.ValueField(ir.NewBool(false))),
	}
}

// properties returns what LLVM is told about l, and opens its access group.
func (w *loopWriter) properties(l *loop) []ir.Field {
	properties := []ir.Field{property("llvm.loop.mustprogress")}
	accumulators := 0
	for _, r := range w.memory.registers {
		if r.write {
			accumulators++
		}
	}
	switch {
	case l.within != nil: // its body has vectors already, and it may still be unrolled if its trip count is known
		return append(properties, property("llvm.loop.unroll.runtime.disable"), property("llvm.loop.vectorize.enable", ir.ValueField(ir.NewBool(false))))
	case accumulators > 1 && l.instances[0].reassociable == nil: // a register tile, whose lanes lie across the accumulators
		return asItIs()
	case l.parallel && l.isInnermost() && !l.updatesWithGaps() && w.prover.homesAllow(l):
		w.memory.group = ir.NewMetadata("", true)
		return append(properties, property("llvm.loop.parallel_accesses", ir.NodeField(w.memory.group)))
	}
	return properties
}
