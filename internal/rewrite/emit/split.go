package emit

import (
	"math"
	"slices"

	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/scop"
)

// An outermost loop whose iterations conflict only in updates of scalars that may take any
// order runs on threads as OpenMP's reduction clause would have it. Each thread
// updates a part of its own, and at its end adds that to the total, under a lock.

// splitBy returns an update of each scalar that threads would split, or nil if there is
// none or if l carries another conflict.
func (ts *threads) splitBy(l *loop) (updates []*scop.Access) {
	if l.depth > 0 || !l.split {
		return nil
	}
	byScalar, mixed := map[*scop.Array]*scop.Access{}, map[*scop.Array]bool{}
	for _, x := range l.instances {
		for _, a := range x.model.Accesses {
			if byScalar[a.Array] == nil {
				byScalar[a.Array], updates = a, append(updates, a)
			}
			mixed[a.Array] = mixed[a.Array] || !a.Commutes(byScalar[a.Array])
		}
	}
	updates = slices.DeleteFunc(updates, func(a *scop.Access) bool {
		t := ts.region.Scalars[a.Array]
		return t == nil || mixed[a.Array] || !fitsLane(t) || t == ir.Ptr || a.Variant.Arithmetic == scop.NaNPropagating
	})
	all := referencesOf(l.instances)
	isSplit := func(ref *reference) bool { return ref.scalar != nil && hasScalar(updates, ref.scalar) }
	if len(updates) == 0 || slices.ContainsFunc(all, func(ref *reference) bool { return isSplit(ref) && !ref.inSlot || ref.choices != nil && ref.write }) {
		return nil
	}
	if !ts.prover.proves(func() bool {
		return !slices.ContainsFunc(all, func(a *reference) bool {
			return a.write && !a.inSlot && slices.ContainsFunc(all, func(b *reference) bool { return b.mayTouch(a.array) && ts.prover.carriedAt(l.depth, a, b) })
		})
	}) {
		return nil
	}
	return updates
}

func (ref *reference) mayTouch(a *scop.Array) bool {
	return ref.array == a || slices.ContainsFunc(ref.choices, func(c choice) bool { return c.array == a })
}

func hasScalar(updates []*scop.Access, scalar *scop.Array) bool {
	return slices.ContainsFunc(updates, func(a *scop.Access) bool { return a.Array == scalar })
}

// startParts gives a worker its parts, and returns the slots of the totals, which are the caller's.
func (ts *threads) startParts(caller, worker *loopWriter) (totals []ir.Value) {
	for _, u := range ts.split {
		t := ts.region.Scalars[u.Array]
		before, total := caller.at.Load(t, caller.memory.scalarSlot(u.Array), 0), caller.frame.slot(t, 0)
		caller.at.Store(before, total, 0)
		worker.at.Store(emptyPart(u.Reduction, before), worker.memory.scalarSlot(u.Array), 0)
		totals = append(totals, total)
	}
	return totals
}

// mergeParts ends a worker by adding its parts to the totals, and its record of errno to the caller's.
func (ts *threads) mergeParts(caller, worker *loopWriter, location ir.Value, totals []ir.Value) {
	c, errno := worker.at.cursor, ts.library.errno
	if len(totals) == 0 && (errno == nil || errno.records[worker.frame] == nil) {
		return
	}
	ts.exclusively(c, worker.frame, location, func() {
		for i, u := range ts.split {
			t := ts.region.Scalars[u.Array]
			c.Store(combine(c, u, c.Load(t, totals[i], 0), c.Load(t, worker.memory.scalarSlot(u.Array), 0)), totals[i], 0)
		}
		if errno != nil {
			errno.merge(c, worker.frame, caller.frame)
		}
	})
}

// emptyPart returns the value with which a thread starts. An operator for which
// x op x is x can start from the total so far.
func emptyPart(operator scop.Operator, total ir.Value) ir.Value {
	switch t := total.Type(); {
	case operator == scop.Sum && t.IsFloat():
		return ir.NewFloat(t, math.Copysign(0, -1))
	case operator == scop.Sum || operator == scop.Xor:
		return ir.NewZero(t)
	case operator == scop.Product && t.IsFloat():
		return ir.NewFloat(t, 1)
	case operator == scop.Product:
		return ir.NewInt(t, 1)
	}
	return total
}

// combine applies the operator of an update to two parts.
func combine(c *cursor, update *scop.Access, x, y ir.Value) ir.Value {
	ops := map[scop.Operator]ir.Op{scop.Sum: ir.OpAdd, scop.Product: ir.OpMul, scop.And: ir.OpAnd, scop.Or: ir.OpOr, scop.Xor: ir.OpXor}
	if x.Type().IsFloat() {
		ops = map[scop.Operator]ir.Op{scop.Sum: ir.OpFAdd, scop.Product: ir.OpFMul}
	}
	if op, ok := ops[update.Reduction]; ok {
		return c.Binary(op, 0, x, y)
	}
	less := map[scop.Arithmetic]ir.Predicate{scop.Signed: ir.SLT, scop.Unsigned: ir.ULT, scop.Float: ir.FOLT}[update.Variant.Arithmetic]
	if update.Reduction == scop.Max {
		less = less.Swapped()
	}
	return c.Select(c.Cmp(less, x, y), x, y)
}

// exclusively writes code of a worker that one thread runs at a time.
func (ts *threads) exclusively(c *cursor, worker *frame, location ir.Value, write func()) {
	const lockWords = 4 // kmp_critical_name has 32 bytes, and holds a pointer
	lock := ir.NewGlobal(ts.outliner.fn.Module, worker.fn.Name+".lock", ir.ArrayType(lockWords, ir.I64))
	lock.Init, lock.Prefix = ir.NewZero(lock.ValueType), ir.NewAttrs("internal")
	ts.outliner.symbols = append(ts.outliner.symbols, lock)
	thread := c.Load(ir.I32, worker.fn.Params[0], 0)
	ts.library.call(c, "__kmpc_critical", ir.Void, location, thread, lock)
	write()
	ts.library.call(c, "__kmpc_end_critical", ir.Void, location, thread, lock)
}
