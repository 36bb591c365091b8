package emit

import (
	"math/bits"
	"slices"

	"github.com/polyloop/polyloop/internal/program/effects"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// The iterations of a parallel loop under [scop.VectorMark] run all at once, as the lanes
// of vectors. The loops within it run once for all lanes (Nuzman and Zaks, "Outer-loop
// vectorization", 2008):
//
//	for (j = s; j < s + 24; j++)          c0 = c[s : s+16]; c1 = c[s+16 : s+24];
//	  for (k...) c[j] += a[k] * b[k][j];    for (k...) { c0 += a[k] * b[k][s : s+16]; c1 += ... }
//
// No lane touches what another writes, so each vector has a [memory] of its own, which
// reasons as for one iteration. LLVM cuts a vector into as many registers as it takes.

// mostLanes limits the iterations of such a loop: four registers of 64 bytes.
const mostLanes = 256

// A vector stands for a power of two of consecutive iterations of a loop.
type vector struct {
	at      *evaluator
	library *library
	loop    *loop
	// skipped counts the iterations before lane 0. The counter itself stays at the loop's first value.
	skipped, count int64
	// last is the counter's last value if the loop may end before its lanes do, and present
	// then has the lanes that exist. The first iteration of the loop always does.
	last, present ir.Value
	// taken has the lanes that run the current block of a statement, or is nil for all.
	taken ir.Value
	// private has a slot for each scalar that the loop writes.
	private map[*scop.Array]ir.Value
}

// lanesOf returns the number of lanes of a marked loop, or 0 if it must stay a loop.
func (pl *planner) lanesOf(l *loop) int64 {
	r := pl.instantiator.region
	_, trips, ok := l.constantTrips()
	if !ok {
		trips, ok = l.mostTrips()
		trips, _ = presburger.NewInt(trips - 1).FloorDiv(l.stride).Add(presburger.NewInt(1)).Int64()
	}
	if !ok || !l.parallel || trips < 2 || trips > mostLanes || !hasExactVectors(r.Entry.Func) || !runsAlike(l.body, l.depth) {
		return 0
	}
	checked := map[*statement]bool{}
	for _, x := range l.instances {
		if !checked[x.statement] && !x.widens(r, l.isWhole()) || slices.ContainsFunc(x.references, func(ref *reference) bool {
			return ref.choices != nil || !fitsLane(ref.t) || ref.write && !ref.inSlot && ref.subscripts != nil && !ref.movesWith(l.depth)
		}) {
			return 0
		}
		checked[x.statement] = true
	}
	if !pl.prover.homesAllow(l) || !pl.prover.scalarsAllow(l, pl.instances) {
		return 0
	}
	return trips
}

// isWhole reports whether each run of l has all of its lanes.
func (l *loop) isWhole() bool {
	_, _, constant := l.constantTrips()
	return constant
}

func (ref *reference) movesWith(depth int) bool {
	return slices.ContainsFunc(ref.subscripts, func(x presburger.Expr) bool { return x.Uses(depth) })
}

// runsAlike reports whether the bounds and conditions in steps are free of a counter.
func runsAlike(steps []step, depth int) bool {
	return !slices.ContainsFunc(steps, func(s step) bool {
		switch s := s.(type) {
		case *loop:
			return s.boundsUse(depth) || !runsAlike(s.body, depth)
		case *branch:
			return slices.ContainsFunc(s.conditions, func(c presburger.Constraint) bool { return c.Expr.Uses(depth) }) ||
				!runsAlike(s.then, depth) || !runsAlike(s.otherwise, depth)
		}
		_, plain := s.(*instance)
		return !plain
	})
}

func (l *loop) boundsUse(depth int) bool {
	return slices.ContainsFunc(slices.Concat(slices.Concat(l.lower, l.upper)...), func(x presburger.Expr) bool { return x.Uses(depth) })
}

// hasExactVectors reports whether the target's vectors round as its scalars do. Those of
// 32-bit ARM, for one, flush subnormals.
func hasExactVectors(fn *ir.Function) bool {
	return slices.Contains([]string{"", "x86_64", "x86_64h", "amd64", "aarch64", "arm64"}, architectureOf(fn.Module))
}

func fitsLane(t *ir.Type) bool {
	return t == ir.Float || t == ir.Double || t == ir.Ptr || t.IsInt() && t.Bits <= 64
}

// widens reports whether each instruction of st can run in lanes. All says that every lane exists.
func (st *statement) widens(r *region, all bool) bool {
	seen := map[ir.Value]bool{}
	var widens func(x ir.Value) bool
	widens = func(x ir.Value) bool {
		in, _ := x.(*ir.Instr)
		if !r.defines(x) || seen[x] || st.Inputs[x] != nil {
			return true
		}
		seen[x] = true
		if _, closed := st.Forms[in]; closed {
			return true
		}
		operands := in.Args
		if st.Addressed[in] {
			operands = operands[:len(operands)-1]
		}
		return (st.hasVectorForm(in, all && len(st.conditional) == 0) || r.isPlainRoot(in)) &&
			!slices.ContainsFunc(operands, func(x ir.Value) bool { return !widens(x) })
	}
	return !slices.ContainsFunc(st.live, func(in *ir.Instr) bool { return !widens(in) }) && st.everyOutput(widens)
}

func (st *statement) everyOutput(holds func(ir.Value) bool) bool {
	for _, o := range st.outputs {
		if !holds(o.Value) {
			return false
		}
	}
	return true
}

// hasVectorForm reports whether in can run in lanes. All says that every lane runs it.
func (st *statement) hasVectorForm(in *ir.Instr, all bool) bool {
	if in.Type() != ir.Void && !fitsLane(in.Type()) || slices.ContainsFunc(in.Args, func(x ir.Value) bool { return !fitsLane(x.Type()) }) {
		return false
	}
	switch in.Op {
	case ir.OpBr: // but no loop
		return !slices.ContainsFunc(in.Targets, func(to *ir.Block) bool {
			at := slices.Index(st.Blocks, to)
			return at > 0 && at <= slices.Index(st.Blocks, in.Block)
		})
	case ir.OpLoad, ir.OpStore:
		return in.Template == nil && !in.Flags.Has(ir.Volatile)
	case ir.OpCall:
		return len(st.Accesses[in]) == 0 && effects.IsPure(in) && in.Type() != ir.Void && (all || isElementwise(in))
	case ir.OpFNeg, ir.OpGEP, ir.OpICmp, ir.OpFCmp, ir.OpPhi, ir.OpSelect, ir.OpFreeze:
		return true
	}
	return in.Op.IsBinary() || in.Op.IsCast()
}

// inLanes writes l from first to last, which is no less, as vectors. A run that lacks
// some lanes has code of its own, under a mask.
func (w *loopWriter) inLanes(l *loop, first, last ir.Value, limit float64) {
	c, outer, threads := w.at, w.memories, w.threads
	c.counters, w.threads = append(c.counters, quantity{first, limit + float64(l.lanes)*size(l.stride)}), nil
	write := func(final ir.Value) {
		w.memories = nil
		for skipped := int64(0); skipped < l.lanes; {
			v := w.newVector(l, skipped, final)
			w.memories = append(w.memories, &memory{at: c, frame: w.frame, arrays: w.arrays, prover: w.prover, vector: v})
			skipped += v.count
		}
		w.steps(l.body)
	}
	if l.isWhole() {
		write(nil)
	} else {
		final := c.binary(ir.OpUDiv, 0, c.sub(last, first), c.constant(ir.I64, l.stride))
		c.guarded(c.compare(ir.EQ, final, c.i64(l.lanes-1)), func() { write(nil) }, func() { write(final) })
	}
	w.memories, w.threads, c.counters = outer, threads, c.counters[:l.depth]
}

// newVector returns the longest vector that starts after some iterations of l. Final
// is the number of the last iteration, or nil if l has all its lanes.
func (w *loopWriter) newVector(l *loop, skipped int64, final ir.Value) *vector {
	c := w.at
	v := &vector{at: c, library: w.statements.library, loop: l, skipped: skipped, private: map[*scop.Array]ir.Value{}}
	v.count = 1 << (bits.Len64(uint64(l.lanes-skipped)) - 1)
	if final != nil {
		v.last = c.add(c.counters[l.depth].value, c.mul(final, c.constant(ir.I64, l.stride)))
		v.present = c.Cmp(ir.SLE, v.series(ir.I32, skipped, 1), v.spread(c.resize(final, ir.I32)))
	}
	for _, ref := range referencesOf(l.instances) {
		if ref.inSlot && ref.write && v.private[ref.array] == nil {
			v.private[ref.array] = w.frame.slot(v.of(ref.t), 0)
		}
	}
	return v
}

// of returns the type of a vector of t.
func (v *vector) of(t *ir.Type) *ir.Type { return ir.VectorType(v.count, t, false) }

// series returns the constant <first, first + step, ...>.
func (v *vector) series(t *ir.Type, first, step int64) ir.Value {
	lanes := make([]ir.Value, v.count)
	for i := range lanes {
		lanes[i] = ir.NewInt(t, first+int64(i)*step)
	}
	return ir.NewAggregate(v.of(t), lanes...)
}

// pick returns the elements first, first + step, ... of x.
func (v *vector) pick(x ir.Value, first, step int64) ir.Value {
	return v.at.Op(ir.OpShuffleVector, v.of(x.Type().Elem), x, ir.NewPoison(x.Type()), v.series(ir.I32, first, step))
}

// spread returns x as a vector. A scalar is a value that all lanes share.
func (v *vector) spread(x ir.Value) ir.Value {
	if x.Type().IsVector() {
		return x
	}
	t := v.of(x.Type())
	if _, constant := x.(*ir.Const); constant {
		return ir.NewSplat(t, x)
	}
	one := v.at.Op(ir.OpInsertElement, t, ir.NewPoison(t), x, v.at.i64(0))
	return v.at.Op(ir.OpShuffleVector, t, one, ir.NewPoison(t), ir.NewZero(v.of(ir.I32)))
}

// lane returns one lane of x.
func (v *vector) lane(x ir.Value, i int64) ir.Value {
	if !x.Type().IsVector() {
		return x
	}
	return v.at.Op(ir.OpExtractElement, x.Type().Elem, x, v.at.i64(i))
}

// build returns the vector of some scalars, or the scalar itself if several lanes share it.
// A lone lane stays a vector, since what is computed from scalars runs under no mask.
func (v *vector) build(lanes []ir.Value) ir.Value {
	if len(lanes) > 1 && !slices.ContainsFunc(lanes, func(x ir.Value) bool { return x != lanes[0] }) {
		return lanes[0]
	}
	var all ir.Value = ir.NewPoison(v.of(lanes[0].Type()))
	for i, x := range lanes {
		all = v.at.Op(ir.OpInsertElement, all.Type(), all, x, v.at.i64(int64(i)))
	}
	return all
}

// each calls write with the counter at the iteration of each lane. A lane that does
// not exist repeats the last iteration.
func (v *vector) each(write func(lane int64) ir.Value) []ir.Value {
	c, depth := v.at, v.loop.depth
	first, lanes := c.counters[depth].value, make([]ir.Value, v.count)
	for i := range v.count {
		counter := c.binary(ir.OpAdd, ir.NSW, first, c.constant(ir.I64, v.loop.stride.Mul(presburger.NewInt(v.skipped+i))))
		c.counters[depth].value = c.extreme(ir.SLT, v.last, counter)
		lanes[i] = write(i)
	}
	c.counters[depth].value = first
	return lanes
}

// stepOf returns what x gains from one lane to the next, if that is a small constant.
func (v *vector) stepOf(x presburger.Expr) (int64, bool) {
	k := x.Coefficient(v.loop.depth)
	step, small := k.Mul(v.loop.stride).Int64()
	return step, small && max(step, -step) < 1<<20 && !x.Sub(presburger.Var(v.loop.depth).Scale(k)).Uses(v.loop.depth)
}

// mask returns the lanes that run the current instruction, or nil for all.
func (v *vector) mask() ir.Value {
	if v.taken != nil {
		return v.taken
	}
	return v.present
}
