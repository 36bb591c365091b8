package summary

import (
	"cmp"
	"slices"

	"github.com/polyloop/polyloop/internal/program/effects"
	"github.com/polyloop/polyloop/ir"
)

// A prelude is the code before a call that works out the addresses of its touches.
type prelude struct {
	*Table
	*ir.Builder
	call     *ir.Instr
	pointers map[Place]ir.Value
	numbers  map[Number]ir.Value
	// loads has the reads that the prelude makes in the callee's place.
	loads []Touch
}

// ranges works out the addresses of the touches, reads first.
func (t *Table) ranges(call *ir.Instr, s *Summary) (ranges []effects.Range) {
	p := &prelude{Table: t, Builder: ir.BuilderBefore(call), call: call, pointers: map[Place]ir.Value{}, numbers: map[Number]ir.Value{}}
	touches := slices.DeleteFunc(slices.Clone(s.Touches), func(touch Touch) bool {
		c, ok := t.root(call, touch.Place).(*ir.Const)
		return ok && c.Kind == ir.ConstNull // an argument that is left out
	})
	for _, touch := range touches {
		if p.pointerTo(touch.Place); touch.Within != nil {
			p.loadNumbers(touch.Within)
		}
	}
	touches = slices.DeleteFunc(touches, p.hasRead)
	p.readOnce(touches)
	p.moveCursors(touches)
	touches = merged(touches)
	slices.SortStableFunc(touches, func(a, b Touch) int { return cmp.Compare(a.Mode, b.Mode) })
	for _, touch := range touches {
		r := effects.Range{Mode: touch.Mode, Perhaps: !touch.Sure, Pointer: p.pointerTo(touch.Place)}
		if low, high := touch.bounds(); low != nil {
			r.Pointer, r.Length = p.past(r.Pointer, low), p.value(high.minus(low).plus(constant(touch.Bytes)))
		}
		ranges = append(ranges, r)
	}
	return ranges
}

func (p *prelude) hasRead(t Touch) bool {
	return t.Mode == ir.Read && slices.ContainsFunc(p.loads, func(l Touch) bool { return l.Location == t.Location && l.Bytes == t.Bytes })
}

// readOnce makes a sure read of each place a load, which can give a witness where a range cannot.
// In a function that also writes, it might be a part of a reduction.
func (p *prelude) readOnce(touches []Touch) {
	if slices.ContainsFunc(touches, func(t Touch) bool { return t.Mode == ir.Write }) {
		return
	}
	var done []Place
	for _, t := range touches {
		if t.Sure && t.Element > 0 && !slices.Contains(done, t.Place) {
			done = append(done, t.Place)
			p.Load(ir.IntType(8*int(t.Element)), p.past(p.pointerTo(t.Place), constant(t.Offset)), 1)
		}
	}
}

// moveCursors does the same for a global that is surely read as a subscript and surely
// written, as in out[count++] = x. The store keeps what the call has left there.
func (p *prelude) moveCursors(touches []Touch) {
	for _, t := range touches {
		if t.Sure && t.Subscript && slices.Contains(touches, Touch{Location: t.Location, Bytes: t.Element, Mode: ir.Write, Sure: true}) {
			scalar, at := ir.IntType(8*int(t.Element)), p.past(p.pointerTo(t.Place), constant(t.Offset))
			p.Load(scalar, at, 1)
			after := &ir.Builder{Block: p.call.Block, Before: p.call.Block.Instrs[p.call.Index()+1], Loc: p.call.Loc()}
			after.Store(after.Load(scalar, at, 1), at, 1)
		}
	}
}

func (p *prelude) load(t *ir.Type, at Location) ir.Value {
	low, _ := at.bounds()
	p.loads = append(p.loads, Touch{Location: at, Bytes: p.call.Func().Module.Layout.StoreSize(t)})
	load := p.Load(t, p.past(p.pointerTo(at.Place), low), 1)
	load.SetMeta(tagFetch, ir.NewTuple())
	return load
}

const tagFetch = "polyloop.fetch"

// Fetches reports whether a load stands for the read that a later call makes of a pointer or a size.
func Fetches(load *ir.Instr) bool { return load.Meta(tagFetch) != nil }

func (p *prelude) pointerTo(place Place) ir.Value {
	if place.Loads == 0 {
		return p.root(p.call, place)
	}
	if p.pointers[place] == nil {
		p.pointers[place] = p.load(ir.Ptr, place.slot())
	}
	return p.pointers[place]
}

func (p *prelude) past(pointer ir.Value, bytes Polynomial) ir.Value {
	if len(bytes) == 0 {
		return pointer
	}
	// A bound may lie outside the object.
	flags := ir.NUSW
	if _, fixed := bytes.value(); fixed {
		flags = ir.InBounds
	}
	return p.GEP(flags, ir.I8, pointer, p.value(bytes))
}

func (p *prelude) loadNumbers(s *Span) {
	for _, t := range slices.Concat(s.Low, s.High) {
		for _, n := range t.Factors {
			p.number(n)
		}
	}
}

func (p *prelude) value(of Polynomial) (sum ir.Value) {
	if n, fixed := of.value(); fixed {
		return ir.NewInt(ir.I64, n)
	}
	for _, t := range of {
		product := ir.Value(ir.NewInt(ir.I64, t.Times))
		for _, n := range t.Factors {
			product = p.Binary(ir.OpMul, ir.NSW, p.number(n), product)
		}
		if sum != nil {
			product = p.Binary(ir.OpAdd, ir.NSW, product, sum)
		}
		sum = product
	}
	return sum
}

func (p *prelude) number(n Number) ir.Value {
	if p.numbers[n] != nil {
		return p.numbers[n]
	}
	var v ir.Value
	if n.Loaded {
		v = cmp.Or(p.passedValue(p.call, n), p.load(ir.IntType(n.Bits), Location{Place: n.Place, Offset: n.Offset}))
	} else {
		v = p.call.Args[n.Argument]
	}
	if n.Bits < 64 && n.Unsigned {
		v = p.Cast(ir.OpZExt, v, ir.I64)
	} else if n.Bits < 64 {
		v = p.Cast(ir.OpSExt, v, ir.I64)
	}
	if zero := ir.NewInt(ir.I64, 0); n.Clamped {
		v = p.Select(p.Cmp(ir.SGT, v, zero), v, zero)
	}
	p.numbers[n] = v
	return v
}

// merged joins the touches of one kind that adjoin, and drops those that one at any offset covers.
func merged(touches []Touch) (joined []Touch) {
	sorted := slices.Clone(touches)
	slices.SortStableFunc(sorted, func(a, b Touch) int { return cmp.Compare(a.Offset, b.Offset) })
	for _, t := range sorted {
		if whole := (Touch{Location: t.anywhere(), Mode: t.Mode}); t != whole && (!t.Sure || t.Mode == ir.Read) && slices.Contains(touches, whole) {
			continue
		}
		at := slices.IndexFunc(joined, func(u Touch) bool {
			return u.Place == t.Place && u.Mode == t.Mode && u.Sure == t.Sure && !u.Anywhere && !t.Anywhere && t.Offset <= u.Offset+u.Bytes
		})
		if at < 0 {
			joined = append(joined, t)
		} else {
			joined[at].Bytes = max(joined[at].Bytes, t.Offset+t.Bytes-joined[at].Offset)
		}
	}
	return joined
}
