package emit

import (
	"slices"

	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// The interface of LLVM's OpenMP runtime, from its kmp.h.
const (
	forkCall        = "__kmpc_fork_call"
	forkFixed       = 3 // its parameters before those of the worker
	staticSchedule  = 34
	dynamicSchedule = 35
	locationFlags   = 2
	unknownLocation = ";unknown;unknown;0;0;;\x00"
)

// chunksShift cuts uneven work into about 2^chunksShift chunks.
const chunksShift = 8

// fork runs l on all threads. Its code goes into a worker function, which gets
// the values that it uses in a block of memory:
//
//	nest:    __kmpc_fork_call(worker, &shared)
//	worker:  __kmpc_dispatch_init_8(0, trips - 1)
//	         while (__kmpc_dispatch_next_8(&low, &high)) the iterations low to high of l
func (ts *threads) fork(w *loopWriter, l *loop, first, last ir.Value, limit float64) {
	c, calls := w.at.cursor, ts.library
	frame, inside := ts.outliner.newFrame(c, "polyloop", ir.Ptr, ir.Ptr, ir.Ptr)
	location := ts.outliner.newLocation(frame.fn.Name)
	worker := w.forWorker(frame, &evaluator{cursor: inside, parameters: w.at.parameters, counters: slices.Clone(w.at.counters)})

	var scalars []*scop.Array
	var values []ir.Value
	for _, ref := range referencesOf(l.instances) {
		if ref.inSlot && !slices.Contains(scalars, ref.array) {
			scalars, values = append(scalars, ref.array), append(values, c.Load(ref.t, w.memory.scalarSlot(ref.array), 0))
		}
	}
	restore := adoptControl(ts.outliner.fn, c, inside)
	for i, scalar := range scalars {
		inside.Store(values[i], worker.memory.scalarSlot(scalar), 0)
	}
	totals := ts.startParts(w, worker)
	ts.share(worker, l, location, first, last, limit)
	ts.mergeParts(w, worker, location, totals)
	restore()
	allocateInWorker(inside, calls, frame)
	inside.Ret(nil)
	if c.err != nil {
		return
	}
	shared := capture(c, w.frame, frame.fn)
	ts.outliner.finish(c, frame.fn)
	calls.keepErrno(c, func() { calls.call(c, forkCall, ir.Void, location, ir.NewInt(ir.I32, 1), frame.fn, shared) })
	for i, u := range ts.split {
		c.Store(c.Load(ts.region.Scalars[u.Array], totals[i], 0), w.memory.scalarSlot(u.Array), 0)
	}
}

// adoptControl gives a worker the rounding mode of its caller, and returns what
// writes the way back.
func adoptControl(fn *ir.Function, caller, worker *cursor) (restore func()) {
	p, _ := processorOf(fn)
	if p.control == nil {
		return func() {}
	}
	// In the entry block, it comes before the worker loads anything to compute with.
	entry := worker.cursorAt(worker.Block.Func.Entry(), worker.Loc)
	entry.Before = entry.Block.Terminator()
	own := p.control.get(entry)
	p.control.set(entry, p.control.get(caller))
	return func() { p.control.set(worker, own) }
}

// newLocation returns the runtime's description of a place in the source.
func (o *outliner) newLocation(name string) ir.Value {
	constant := func(suffix string, value ir.Value) ir.Value {
		global := ir.NewGlobal(o.fn.Module, name+suffix, value.Type())
		global.Kind, global.Init, global.Prefix = ir.GlobalConstant, value, ir.NewAttrs("private", "unnamed_addr")
		o.symbols = append(o.symbols, global)
		return global
	}
	var text []ir.Value
	for _, b := range []byte(unknownLocation) {
		text = append(text, ir.NewInt(ir.I8, int64(b)))
	}
	zero := ir.NewInt(ir.I32, 0)
	t := ir.StructType([]*ir.Type{ir.I32, ir.I32, ir.I32, ir.I32, ir.Ptr}, false)
	source := constant(".source", ir.NewAggregate(ir.ArrayType(int64(len(text)), ir.I8), text...))
	return constant(".location", ir.NewAggregate(t, zero, ir.NewInt(ir.I32, locationFlags), zero, zero, source))
}

// share writes the body of a worker, which runs chunks of l until none is left.
func (ts *threads) share(w *loopWriter, l *loop, location, first, last ir.Value, limit float64) {
	c, stride := w.at.cursor, w.at.constant(ir.I64, l.stride)
	thread := c.Load(ir.I32, w.frame.fn.Params[0], 0)
	final := c.binary(ir.OpUDiv, 0, c.sub(last, first), stride)
	kind, chunk := int64(staticSchedule), c.i64(1)
	if isUneven(l.body, l.depth) {
		kind, chunk = dynamicSchedule, c.add(c.binary(ir.OpLShr, 0, final, c.i64(chunksShift)), chunk)
	}
	ts.library.call(c, "__kmpc_dispatch_init_8", ir.Void, location, thread, ir.NewInt(ir.I32, kind), c.i64(0), final, c.i64(1), chunk)
	ask, work, done := c.newBlock("ask"), c.newBlock("work"), c.newBlock("done")
	c.Br(ask)

	c.Block = ask
	low, high := w.frame.slot(ir.I64, 0), w.frame.slot(ir.I64, 0)
	more := ts.library.call(c, "__kmpc_dispatch_next_8", ir.I32, location, thread, w.frame.slot(ir.I32, 0), low, high, w.frame.slot(ir.I64, 0))
	c.CondBr(c.Cmp(ir.NE, more, ir.NewInt(ir.I32, 0)), work, done)

	c.Block = work
	counter := func(slot ir.Value) ir.Value { return c.add(first, c.mul(c.Load(ir.I64, slot, 0), stride)) }
	w.iterate(l, counter(low), counter(high), limit)
	c.Br(ask)
	c.Block = done
}

// isUneven reports whether the work of steps grows or shrinks with a counter, as
// in a triangle. A tile's own bounds both move with it.
func isUneven(steps []step, dim int) bool {
	return slices.ContainsFunc(steps, func(s step) bool {
		switch s := s.(type) {
		case *packing:
			return isUneven(s.body, dim)
		case *branch:
			return isUneven(s.then, dim) || isUneven(s.otherwise, dim)
		case *loop:
			lower, upper := slices.Concat(s.lower...), slices.Concat(s.upper...)
			uses := func(x presburger.Expr) bool { return x.Uses(dim) }
			if !slices.ContainsFunc(lower, uses) || !slices.ContainsFunc(upper, uses) {
				return slices.ContainsFunc(slices.Concat(lower, upper), uses) || isUneven(s.body, dim)
			}
			return isUneven(s.body, dim) || isUneven(s.body, s.depth)
		}
		return false
	})
}

// capture passes the values of the caller that a worker uses, and the caller's
// thread-local addresses. It returns the block of memory that holds them.
func capture(c *cursor, caller *frame, worker *ir.Function) ir.Value {
	values, substitute := foreign(worker, isThreadLocal)
	t := ir.StructType(typesOf(values), false)
	shared, entry := caller.slot(t, 0), worker.Entry()
	substitute(func(i int) ir.Value {
		// Each load goes at the end of the entry block, or before its use there.
		inside := ir.BuilderBefore(entry.Instrs[slices.IndexFunc(entry.Instrs, func(in *ir.Instr) bool {
			return in.Op.IsTerminator() || slices.Contains(in.Args, values[i])
		})])
		zero, field := ir.NewInt(ir.I32, 0), ir.NewInt(ir.I32, int64(i))
		c.Store(values[i], c.GEP(ir.InBounds, t, shared, zero, field), 0)
		return inside.Load(values[i].Type(), inside.GEP(ir.InBounds, t, worker.Params[2], zero, field), 0)
	})
	return shared
}
