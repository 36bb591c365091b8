package emit

import (
	"slices"

	"github.com/polyloop/polyloop/internal/program/alias"
	"github.com/polyloop/polyloop/internal/program/effects"
	"github.com/polyloop/polyloop/internal/program/names"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// After a nest, errno is what the last call that failed has left there, in the source's order.
// The model knows nothing of that, and the new nest may make its calls in any order:
//
//	errno = 0; y = log(x);
//	if (errno != 0 && the date of this instance >= record.date) record = {errno, date};
//
// At its end, errno becomes the record's value, or what it was. Where all such calls are
// square roots, all failures are alike. They become llvm.sqrt, which has vectors, and
// the nest ends with one call of sqrt(-1) if an argument was negative.

// An errnoKeeper writes that code. Each function has its own record, and a thread merges
// its record into its caller's.
type errnoKeeper struct {
	library  *library
	outliner *outliner
	calls    []*ir.Instr // of the old nest
	dates    map[*scop.Statement][]presburger.Piece
	length   int          // of a date, or 0 for square roots
	note     *ir.Function // takes a record, a value and a date
	records  map[*frame]*errnoRecord
}

type errnoRecord struct {
	// fields are i64s: the value, or 0 for none, and its date. Address is that of errno.
	fields, address ir.Value
	// negative has flags for the square roots: a slot for scalars, and one for each type of vector.
	negative []*ir.Instr
}

func setsErrno(in *ir.Instr) bool { return effects.Of(in).Errno && !effects.IsSquare(in) }

func calleeIs(x ir.Value, names ...string) bool {
	in, ok := x.(*ir.Instr)
	return ok && in.CalledFunction() != nil && slices.Contains(names, in.CalledFunction().Name)
}

// findErrno lists the calls that may set errno, and refuses a nest that plainly looks at it.
func (s *region) findErrno() error {
	for _, b := range s.Blocks {
		s.errnoCalls = append(s.errnoCalls, slices.DeleteFunc(slices.Clone(b.Instrs), func(in *ir.Instr) bool { return !setsErrno(in) })...)
	}
	name := errnoFunction(s.Entry.Func.Module)
	if len(s.errnoCalls) > 0 && (name == "" || slices.ContainsFunc(s.Scop.Arrays, func(a *scop.Array) bool {
		return !a.Scalar() && (calleeIs(alias.Object(s.Memory[a].Base.Value), name) || a.RowDims > 0 && !a.Float && !s.isTable(a))
	})) {
		return errnoMatters(s.errnoCalls[0])
	}
	return nil
}

func (s *region) isTable(a *scop.Array) bool {
	return slices.ContainsFunc(s.Scop.Arrays, func(rows *scop.Array) bool { return s.Memory[rows].Table != nil && s.Memory[rows].Table.Array == a })
}

func errnoMatters(call *ir.Instr) error {
	return &Refusal{Cause: Untestable, Condition: scop.Condition{Kind: scop.ErrnoUnread, Subject: names.Callee(call)}}
}

// onlyRoots reports whether each call that may set errno is a square root.
func (s *region) onlyRoots() bool {
	return !slices.ContainsFunc(s.errnoCalls, func(in *ir.Instr) bool { return !calleeIs(in, "sqrt", "sqrtf") || !fitsLane(in.Type()) })
}

// isPlainRoot reports whether in is a call that the new nest makes as llvm.sqrt.
func (s *region) isPlainRoot(in *ir.Instr) bool {
	return slices.Contains(s.errnoCalls, in) && s.onlyRoots()
}

// newErrnoKeeper returns nil if no call of the nest may set errno. Otherwise it adds the test
// that no array is errno itself, and refuses a plan that has lost a call.
func newErrnoKeeper(p *parameters, instances []*instance, functions *outliner, calls *library) *errnoKeeper {
	r, c := p.region, p.test
	if len(r.errnoCalls) == 0 {
		return nil
	}
	k := &errnoKeeper{library: calls, outliner: functions, calls: r.errnoCalls, records: map[*frame]*errnoRecord{}}
	for _, call := range k.calls {
		if !slices.ContainsFunc(instances, func(x *instance) bool { return slices.Contains(x.live, call) }) {
			c.refuse(errnoMatters(call))
		}
	}
	if !r.onlyRoots() {
		k.dates = r.Scop.Schedule.AffineDates(p.e)
		k.length = len(k.dates[r.Scop.Statements[0]][0].Values)
	}
	const intBytes = 4
	for _, a := range r.Scop.Arrays {
		if !a.Scalar() && !a.Float && a.RowDims == 0 && a.ElementBytes <= intBytes {
			address := c.Cast(ir.OpPtrToInt, k.addressAt(c.cursor), ir.I64)
			c.require(c.compare(ir.UGT, c.sub(p.addressOf(r.Memory[a].Base.Value), address), c.i64(intBytes)))
		}
	}
	k.note = k.writeNote(c.cursor)
	return k
}

func (k *errnoKeeper) addressAt(c *cursor) ir.Value {
	return k.library.call(c, errnoFunction(k.library.fn.Module), ir.Ptr)
}

func field(c *cursor, record ir.Value, i int) ir.Value {
	return c.element(ir.InBounds, ir.I64, record, c.i64(int64(i)))
}

// writeNote writes the function that puts a failure into a record, unless that has a later one.
func (k *errnoKeeper) writeNote(caller *cursor) *ir.Function {
	frame, c := k.outliner.newFrame(caller, "errno", append([]*ir.Type{ir.Ptr}, slices.Repeat([]*ir.Type{ir.I64}, 1+k.length)...)...)
	record, given := frame.fn.Params[0], frame.fn.Params[1:]
	var later ir.Value = ir.NewBool(true)
	for i := k.length; i > 0; i-- {
		held := c.Load(ir.I64, field(c, record, i), 0)
		later = c.Select(c.Cmp(ir.EQ, given[i], held), later, c.Cmp(ir.SGT, given[i], held))
	}
	empty := c.Cmp(ir.EQ, c.Load(ir.I64, field(c, record, 0), 0), c.i64(0))
	c.guarded(c.and(c.Cmp(ir.NE, given[0], c.i64(0)), c.or(empty, later)), func() {
		for i, x := range given {
			c.Store(x, field(c, record, i), 0)
		}
	}, nil)
	c.Ret(nil)
	k.outliner.finish(c, frame.fn)
	return frame.fn
}

// atEntry returns a cursor at the end of a frame's entry block.
func (f *frame) atEntry(c *cursor) *cursor {
	entry := c.cursorAt(f.fn.Entry(), c.Loc)
	entry.Before = entry.Block.Terminator()
	return entry
}

func (k *errnoKeeper) recordOf(c *cursor, f *frame) *errnoRecord {
	if k.records[f] == nil {
		entry := f.atEntry(c)
		r := &errnoRecord{fields: f.slot(ir.ArrayType(int64(1+k.length), ir.I64), 0)}
		for i := range 1 + k.length {
			entry.Store(c.i64(0), field(entry, r.fields, i), 0)
		}
		if k.records[f] = r; k.length > 0 {
			r.address = k.addressAt(entry)
		}
	}
	return k.records[f]
}

// volatile keeps an access to errno, which LLVM takes some functions to leave alone.
func volatile(access *ir.Instr) *ir.Instr {
	access.Flags = ir.Volatile
	return access
}

// copy writes a call that may set errno.
func (k *errnoKeeper) copy(c *copier, in *ir.Instr) *ir.Instr {
	if k.length == 0 {
		return k.root(c, in)
	}
	at, r := c.at, k.recordOf(c.at.cursor, c.memory.frame)
	call := c.at.copyOf(in, c.value)
	before := at.cursorAt(call.Block, at.Loc)
	before.Before = call
	volatile(before.Store(ir.NewInt(ir.I32, 0), r.address, 0))
	value, date := volatile(at.Load(ir.I32, r.address, 0)), k.dates[c.x.model]
	if len(date) != 1 {
		at.refuse(errnoMatters(in))
		return call
	}
	at.guarded(at.Cmp(ir.NE, value, ir.NewInt(ir.I32, 0)), func() {
		args := []ir.Value{r.fields, at.resize(value, ir.I64)}
		for _, x := range substitute(date[0].Values, c.x.counters) {
			args = append(args, at.exact(x))
		}
		at.Call(k.note, args...)
	}, nil)
	return call
}

// root writes a square root, and notes a negative argument in any lane that runs it.
func (k *errnoKeeper) root(c *copier, in *ir.Instr) *ir.Instr {
	at, f, x := c.at.cursor, c.memory.frame, c.value(in.Args[0])
	var mask ir.Value
	if v := c.memory.vector; v != nil {
		x, mask = v.spread(x), v.mask()
	}
	var negative ir.Value = at.Cmp(ir.FOLT, x, ir.NewZero(x.Type()))
	t, r := negative.Type(), k.recordOf(at, f)
	if mask != nil {
		negative = at.Select(mask, negative, ir.NewZero(t))
	}
	kind := slices.IndexFunc(r.negative, func(slot *ir.Instr) bool { return slot.ElemType == t })
	if kind < 0 {
		kind, r.negative = len(r.negative), append(r.negative, f.slot(t, 0))
		f.atEntry(at).Store(ir.NewZero(t), r.negative[kind], 0)
	}
	at.Store(at.Binary(ir.OpOr, 0, at.Load(t, r.negative[kind], 0), negative), r.negative[kind], 0)
	root := k.library.intrinsic(at, "llvm.sqrt."+mangled(x.Type()), x.Type(), x)
	root.Flags = in.Flags
	return root
}

// read returns the fields of a frame's record, at the end of its work.
func (k *errnoKeeper) read(c *cursor, f *frame) (fields []ir.Value) {
	r := k.recordOf(c, f)
	for i := range 1 + k.length {
		fields = append(fields, c.Load(ir.I64, field(c, r.fields, i), 0))
	}
	for _, slot := range r.negative {
		flags := c.Load(slot.ElemType, slot, 0)
		for lane := range max(1, slot.ElemType.Len) {
			flag := flags
			if slot.ElemType.IsVector() {
				flag = c.Op(ir.OpExtractElement, ir.I1, flags, c.i64(lane))
			}
			fields[0] = c.or(fields[0], c.Cast(ir.OpZExt, flag, ir.I64))
		}
	}
	return fields
}

// merge puts what a worker has noted into the record of its caller. No other thread may do so meanwhile.
func (k *errnoKeeper) merge(c *cursor, worker, caller *frame) {
	c.Call(k.note, append([]ir.Value{k.recordOf(c, caller).fields}, k.read(c, worker)...)...)
}

// finish ends the nest with errno as the old one would leave it.
func (k *errnoKeeper) finish(c *cursor, nest *frame) {
	value := k.read(c, nest)[0]
	failed := c.Cmp(ir.NE, value, c.i64(0))
	if address := k.records[nest].address; address != nil {
		saved := volatile(nest.atEntry(c).Load(ir.I32, address, 0))
		volatile(c.Store(c.Select(failed, c.resize(value, ir.I32), saved), address, 0))
		return
	}
	c.guarded(failed, func() {
		call := k.library.call(c, k.calls[0].CalledFunction().Name, k.calls[0].Type(), ir.NewFloat(k.calls[0].Type(), -1))
		call.Call.Attrs = ir.NewAttrs("nounwind", "nobuiltin")
	}, nil)
}
