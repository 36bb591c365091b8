package emit

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// The interface of LLVM's OpenMP runtime.
const (
	forkCall        = "__kmpc_fork_call"
	staticSchedule  = 34
	dynamicSchedule = 35
	locationFlags   = 2
	unknownLocation = ";unknown;unknown;0;0;;\x00"
)

// chunksShift cuts uneven work into about 2^chunksShift chunks.
const chunksShift = 8

// fork runs l on all threads. Its code goes into a worker function, which gets
// the values that it uses in a block of memory.
func (g *emitter) fork(l *loop, first, last ir.Value, limit float64) {
	c := g.at
	worker := g.newWorker()
	location := g.newLocation(worker.Name)
	entry, start := worker.NewBlock("entry"), worker.NewBlock("start")
	(&ir.Builder{Block: entry}).Br(start)

	var scalars []*scop.Array
	var values []ir.Value
	for _, ref := range referencesOf(l.instances) {
		if ref.inSlot && !slices.Contains(scalars, ref.array) {
			scalars, values = append(scalars, ref.array), append(values, c.Load(ref.t, g.scalarSlot(ref.array), 0))
		}
	}
	g.at, g.frame = g.cursorAt(start, c.Loc), &frame{fn: worker, scalars: map[*scop.Array]ir.Value{}}
	g.at.counters = slices.Clone(c.counters)
	for i, scalar := range scalars {
		g.at.Store(values[i], g.scalarSlot(scalar), 0)
	}
	g.share(l, location, first, last, limit)
	g.at, g.frame = c, g.main

	shared := g.capture(worker)
	g.relocate(worker)
	if err := ir.Check(worker); err != nil {
		refuse("a bug in polyloop made invalid code: %w", err)
	}
	call := c.Call(g.runtime(forkCall, ir.Void, ir.Ptr, ir.I32, ir.Ptr), location, ir.NewInt(ir.I32, 1), worker, shared)
	call.Call.Attrs = ir.NewAttrs("nounwind")
}

func (g *emitter) newWorker() *ir.Function {
	m, name := g.fn.Module, ""
	for n := 0; name == "" || m.Lookup(name) != nil || slices.ContainsFunc(g.workers, func(f *ir.Function) bool { return f.Name == name }); n++ {
		name = fmt.Sprintf("%s.polyloop.%d", ir.Unquote(strings.TrimPrefix(g.fn.Ident(), "@")), n)
	}
	worker := ir.NewFunction(m, name, ir.FuncType(ir.Void, []*ir.Type{ir.Ptr, ir.Ptr, ir.Ptr}, false))
	worker.Prefix, worker.Attrs = ir.NewAttrs("internal"), ir.NewAttrs("nounwind")
	for _, a := range g.fn.Attrs.Without() {
		// These choose the processor, its treatment of floats, and instrumentation.
		if slices.ContainsFunc([]string{`"`, "uwtable", "vscale_range", "denormal", "strictfp", "sanitize_", "null_pointer"}, func(prefix string) bool {
			return strings.HasPrefix(a.Text, prefix)
		}) {
			worker.Attrs = append(worker.Attrs, a)
		}
	}
	g.workers, g.symbols = append(g.workers, worker), append(g.symbols, worker)
	return worker
}

// newLocation returns the runtime's description of a place in the source.
func (g *emitter) newLocation(name string) ir.Value {
	constant := func(suffix string, value ir.Value) ir.Value {
		global := ir.NewGlobal(g.fn.Module, name+suffix, value.Type())
		global.Kind, global.Init, global.Prefix = ir.GlobalConstant, value, ir.NewAttrs("private", "unnamed_addr")
		g.symbols = append(g.symbols, global)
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
func (g *emitter) share(l *loop, location, first, last ir.Value, limit float64) {
	c, stride := g.at, g.at.constant(ir.I64, l.stride)
	thread := c.Load(ir.I32, g.frame.fn.Params[0], 0)
	final := c.binary(ir.OpUDiv, 0, c.sub(last, first), stride)
	kind, chunk := int64(staticSchedule), g.i64(1)
	if isUneven(l.body, l.depth) {
		kind, chunk = dynamicSchedule, c.add(c.binary(ir.OpLShr, 0, final, g.i64(chunksShift)), chunk)
	}
	begin := g.runtime("__kmpc_dispatch_init_8", ir.Void, ir.Ptr, ir.I32, ir.I32, ir.I64, ir.I64, ir.I64, ir.I64)
	c.Call(begin, location, thread, ir.NewInt(ir.I32, kind), g.i64(0), final, g.i64(1), chunk)
	ask, work, done := c.newBlock("ask"), c.newBlock("work"), c.newBlock("done")
	c.Br(ask)

	c.Block = ask
	low, high := g.frame.slot(ir.I64, 0), g.frame.slot(ir.I64, 0)
	next := g.runtime("__kmpc_dispatch_next_8", ir.I32, ir.Ptr, ir.I32, ir.Ptr, ir.Ptr, ir.Ptr, ir.Ptr)
	more := c.Call(next, location, thread, g.frame.slot(ir.I32, 0), low, high, g.frame.slot(ir.I64, 0))
	c.CondBr(c.Cmp(ir.NE, more, ir.NewInt(ir.I32, 0)), work, done)

	c.Block = work
	counter := func(slot ir.Value) ir.Value { return c.add(first, c.mul(c.Load(ir.I64, slot, 0), stride)) }
	g.iterate(l, counter(low), counter(high), limit)
	c.Br(ask)
	c.Block = done
	c.Ret(nil)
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

// capture passes the values of the caller that a worker uses, and returns the
// block of memory that holds them.
func (g *emitter) capture(worker *ir.Function) ir.Value {
	var values []ir.Value
	var types []*ir.Type
	var uses []ir.Use
	for in := range worker.Instrs() {
		for i, arg := range in.Args {
			if owner := functionOf(arg); owner == nil || owner == worker {
				continue
			}
			if uses = append(uses, ir.Use{User: in, Index: i}); !slices.Contains(values, arg) {
				values, types = append(values, arg), append(types, arg.Type())
			}
		}
	}
	t := ir.StructType(types, false)
	shared, inside := g.main.slot(t, 0), ir.BuilderBefore(worker.Entry().Terminator())
	copies := map[ir.Value]ir.Value{}
	for i, x := range values {
		zero, field := ir.NewInt(ir.I32, 0), ir.NewInt(ir.I32, int64(i))
		g.at.Store(x, g.at.GEP(ir.InBounds, t, shared, zero, field), 0)
		copies[x] = inside.Load(x.Type(), inside.GEP(ir.InBounds, t, worker.Params[2], zero, field), 0)
	}
	for _, use := range uses {
		use.User.SetArg(use.Index, copies[use.User.Args[use.Index]])
	}
	return shared
}

// functionOf returns the function to which x is local, or nil.
func functionOf(x ir.Value) *ir.Function {
	switch x := x.(type) {
	case *ir.Instr:
		return x.Func()
	case *ir.Param:
		return x.Func
	}
	return nil
}

// relocate moves the positions in a worker to a subprogram of its own, as LLVM demands.
func (g *emitter) relocate(worker *ir.Function) {
	outer := g.fn.Meta("dbg")
	if outer == nil {
		return
	}
	subprogram := ir.NewMetadata("DISubprogram", true, slices.DeleteFunc([]ir.Field{
		{Name: "name", Text: ir.Quote(worker.Name)},
		{Name: "type", Node: ir.NewMetadata("DISubroutineType", false, ir.Field{Name: "types", Node: ir.NewTuple()})},
		{Name: "flags", Text: "DIFlagArtificial"},
		{Name: "spFlags", Text: "DISPFlagLocalToUnit | DISPFlagDefinition"},
		outer.Field("file"), outer.Field("line"), outer.Field("unit"),
	}, func(f ir.Field) bool { return f.Node == nil && f.Text == "" })...)
	moved := map[*ir.Metadata]*ir.Metadata{}
	for in := range worker.Instrs() {
		loc := in.Loc()
		if moved[loc] == nil {
			var at ir.Position
			if frames := in.Frames(); len(frames) > 0 {
				at = frames[len(frames)-1]
			}
			moved[loc] = ir.NewMetadata("DILocation", false, ir.Field{Name: "line", Text: strconv.Itoa(at.Line)},
				ir.Field{Name: "column", Text: strconv.Itoa(at.Column)}, ir.Field{Name: "scope", Node: subprogram})
		}
		in.SetMeta("dbg", moved[loc])
	}
	worker.SetMeta("dbg", subprogram)
}
