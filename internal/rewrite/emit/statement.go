package emit

import (
	"slices"

	"github.com/polyloop/polyloop/affine"
	"github.com/polyloop/polyloop/internal/math/coords"
	"github.com/polyloop/polyloop/internal/program/convert"
	"github.com/polyloop/polyloop/internal/program/names"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/presburger"
)

// statements has what the copiers of one region read.
type statements struct {
	region   *region
	prover   *prover
	rounding rounding
	library  *library
}

// A copier writes the code of one instance. It copies the statement's instructions, but
// takes addresses and counters from the model. For S(i, j + 1) of "a[i][j] = x * j":
//
//	old:  %p = gep %a, %i, %j    %f = sitofp %j          store (fmul %x, %f), %p
//	new:  %f = sitofp (j + 1)    %v = fmul %x, %f        store %v to the element a[i][j + 1]
type copier struct {
	*statements
	at     *evaluator
	memory *memory
	x      *instance
	// values translates what the statement reads or computes. recomputed does so
	// for other pure values, within the current block.
	values, recomputed map[ir.Value]ir.Value
	// starts has the copy of each block that a branch leads to, and ends the
	// block in which the copy of each branch stands.
	starts, ends map[*ir.Block]*ir.Block
	phis         []*ir.Instr
	exits        []exit
}

// An exit is a new block on an edge that leaves the statement from an old block.
type exit struct{ from, block *ir.Block }

// write copies x at the cursor of m.
func (s *statements) write(x *instance, m *memory) {
	c := &copier{
		statements: s, at: m.at, memory: m, x: x, values: map[ir.Value]ir.Value{}, recomputed: map[ir.Value]ir.Value{},
		starts: map[*ir.Block]*ir.Block{}, ends: map[*ir.Block]*ir.Block{},
	}
	if at := slices.IndexFunc(x.live, func(in *ir.Instr) bool { return in.Loc() != nil }); at >= 0 {
		c.at.Loc = x.live[at].Loc()
	}
	for i, input := range x.inputs {
		c.values[input] = m.load(x.reads[i])
	}
	if len(x.conditional) == 0 {
		for _, in := range x.live {
			c.instruction(in)
		}
	} else if m.vector != nil {
		c.predicated()
	} else if err := c.blocks(); err != nil {
		c.at.refuse(err)
		c.at.Block = c.at.newBlock("refused") // the loops around it need an open block
	}
	if c.at.err == nil {
		c.outputs(nil)
	}
}

// outputs writes those for the edge from a block, or for nil those of every path.
func (c *copier) outputs(from *ir.Block) {
	for i, o := range c.x.outputs {
		if o.From == from {
			c.memory.store(c.x.writes[i], c.fenced(c.x.writes[i], c.value(o.Value)))
		}
	}
}

// blocks copies a statement that has branches.
func (c *copier) blocks() error {
	shared := -1 // the length of the cursor's log at the first branch
	enter := func(b *ir.Block) {
		c.at.Block = b
		c.at.forget(shared)
		clear(c.recomputed)
	}
	for _, b := range c.x.Blocks {
		if start := c.starts[b]; start != nil {
			enter(start)
		} else if c.at.Block.Terminator() != nil {
			return refusal(UnreachedBlock)
		}
		for _, in := range c.x.live {
			if in.Block == b {
				c.instruction(in)
			}
		}
		if shared < 0 && c.at.Block.Terminator() != nil {
			shared = len(c.at.log)
		}
	}
	done := c.at.Block
	if done.Terminator() != nil {
		done = c.at.newBlock("done")
	} else if len(c.exits) > 0 {
		return refusal(SeveralEnds)
	}
	for _, e := range c.exits {
		enter(e.block)
		c.outputs(e.from)
		c.at.Br(done)
	}
	for _, phi := range c.phis {
		c.fill(phi, enter)
	}
	enter(done)
	return nil
}

// fill gives the copy of a phi its entries.
func (c *copier) fill(phi *ir.Instr, enter func(*ir.Block)) {
	entries := map[*ir.Block]ir.Value{}
	for i, pred := range phi.Incoming {
		end := c.ends[pred]
		if end == nil {
			continue
		}
		if entries[pred] == nil {
			enter(end)
			c.at.Before = end.Terminator()
			entries[pred], c.at.Before = c.value(phi.Args[i]), nil
		}
		c.values[phi].(*ir.Instr).AddIncoming(entries[pred], end)
	}
}

func (c *copier) instruction(in *ir.Instr) {
	if loc := in.Loc(); loc != nil {
		c.at.Loc = loc
	}
	switch refs, settled := c.x.memory[in], c.settled(in); {
	case settled != nil:
		c.values[in] = settled
	case in.Op == ir.OpPhi:
		phi := c.at.Phi(in.Type())
		phi.Flags, c.values[in], c.phis = in.Flags, phi, append(c.phis, in)
	case in.Op.IsTerminator():
		c.terminator(in)
	case !c.x.Addressed[in]:
		copied := c.rounded(in)
		c.values[in] = copied
		c.x.allowReassociation(in, copied)
		c.memory.touch(copied, refs)
	case len(refs) == 0:
		if in.Op == ir.OpLoad {
			c.values[in] = ir.NewPoison(in.Type())
		}
	case refs[0].choices != nil:
		args := []ir.Value{c.memory.arrays.chosen(c.at, refs[0])}
		if in.Op == ir.OpStore {
			args = []ir.Value{c.value(in.Args[0]), args[0]}
		}
		copied := c.at.Insert(bare(in, args))
		c.values[in] = copied
		c.memory.touch(copied, refs)
	case in.Op == ir.OpLoad:
		c.values[in] = c.memory.load(refs[0])
	default:
		c.memory.store(refs[0], c.fenced(refs[0], c.value(in.Args[0])))
	}
}

func (c *copier) terminator(in *ir.Instr) {
	args := make([]ir.Value, len(in.Args))
	for i, arg := range in.Args {
		args[i] = c.value(arg)
	}
	copied := bare(in, args)
	copied.Targets = make([]*ir.Block, len(in.Targets))
	for i, to := range in.Targets {
		switch {
		case slices.Contains(c.x.Blocks[1:], to):
			if c.starts[to] == nil {
				c.starts[to] = c.at.newBlock("path")
			}
			copied.Targets[i] = c.starts[to]
		case c.region.inside[to] || to == c.region.Exit:
			copied.Targets[i] = c.at.newBlock("edge")
			c.exits = append(c.exits, exit{in.Block, copied.Targets[i]})
		default: // the assumptions rule out that a check fails
			copied.Targets[i] = c.at.newBlock("never")
			(&ir.Builder{Block: copied.Targets[i]}).Op(ir.OpUnreachable, ir.Void)
		}
	}
	c.ends[in.Block] = c.at.Block
	c.at.Insert(copied)
}

// value returns x as the instance sees it.
func (c *copier) value(x ir.Value) ir.Value {
	if !c.region.defines(x) {
		return x
	}
	for _, known := range []map[ir.Value]ir.Value{c.values, c.recomputed} {
		if known[x] != nil {
			return known[x]
		}
	}
	in := x.(*ir.Instr)
	if form, ok := c.x.Forms[in]; ok && c.memory.vector != nil {
		c.recomputed[x] = c.formInLanes(form, in.Type())
	} else if ok {
		c.recomputed[x] = c.closedForm(form, in.Type())
	} else if in.Op == ir.OpPhi || in.Op == ir.OpLoad {
		c.at.refuse(refusalOf(OriginUnknown, names.Short(x)))
		return ir.NewPoison(x.Type())
	} else if c.recomputed[x] = c.settled(in); c.recomputed[x] == nil {
		c.recomputed[x] = c.rounded(in)
	}
	return c.recomputed[x]
}

func (c *copier) closedForm(form convert.Form, t *ir.Type) ir.Value {
	value := c.function(form.Value.Linear)
	for _, term := range form.Value.Terms {
		product := c.function(term.By)
		for _, name := range term.Factors {
			product = c.at.mul(product, c.at.parameters.value(name).value)
		}
		value = c.at.add(value, product)
	}
	if t.IsInt() && t.Bits <= 64 {
		return c.at.resize(value, t)
	}
	if t != ir.Ptr || len(form.Bases) == 0 {
		c.at.refuse(&Refusal{Cause: OddCounter, Type: t})
		return ir.NewPoison(t)
	}
	var base ir.Value
	for _, choice := range form.Bases {
		base = c.where(choice.Where, c.at.parameters.early(choice.Base.Value), base)
	}
	return c.at.GEP(0, ir.I8, base, value)
}

// function returns f modulo 2^64.
func (c *copier) function(f affine.Func) ir.Value {
	var value ir.Value
	for _, piece := range f.Pieces(coords.Anonymous(len(c.x.counters))) {
		if !c.checkCounters(piece.Value.Uses) {
			return c.at.i64(0)
		}
		value = c.where(piece.Where, c.at.wrapped(piece.Value.Substitute(c.x.counters)), value)
	}
	return value
}

// checkCounters refuses, and reports false, if a counter is used whose loop is not around the statement.
func (c *copier) checkCounters(uses func(dim int) bool) bool {
	const deepest = 64 // more than any modelled nest has
	for d := len(c.x.counters); d < deepest; d++ {
		if uses(d) {
			c.at.refuse(refusal(CounterOfEndedLoop))
			return false
		}
	}
	return true
}

// where returns x for the instances in s, and elsewhere otherwise, unless that is nil.
func (c *copier) where(s presburger.Set, x, otherwise ir.Value) ir.Value {
	if otherwise == nil || !c.checkCounters(func(d int) bool { return d < len(s.Tuple().Dims) && s.Uses(d) }) {
		return x
	}
	return c.at.Select(c.at.some(c.prover.conditionsIn(c.x, s)), x, otherwise)
}

// rounded copies an instruction so that it is fused exactly if it is in the old nest.
func (c *copier) rounded(in *ir.Instr) *ir.Instr {
	if c.rounding.inCaller[in] {
		if hoisted, ok := c.at.parameters.early(in).(*ir.Instr); ok {
			return hoisted
		}
	}
	at, fused := c.rounding.fused[in]
	if !fused {
		copied := c.copyOf(in)
		if c.rounding.pinsFusion && !in.Flags.Has(ir.Reassoc) {
			copied.Flags &^= ir.Contract
		}
		return copied
	}
	t, product := in.Type(), in.Args[at].(*ir.Instr)
	x, y, z := c.value(product.Args[0]), c.value(product.Args[1]), c.value(in.Args[1-at])
	if in.Op == ir.OpFSub && at == 0 {
		z = c.at.Op(ir.OpFNeg, z.Type(), z)
	} else if in.Op == ir.OpFSub {
		x = c.at.Op(ir.OpFNeg, x.Type(), x)
	}
	if t != ir.Float && t != ir.Double {
		c.at.refuse(&Refusal{Cause: FusionOfOddType, Type: t})
	}
	args := c.alike(x, y, z)
	call := c.library.intrinsic(c.at.cursor, "llvm.fmuladd."+mangled(args[0].Type()), args[0].Type(), args...)
	call.Flags = in.Flags & product.Flags &^ ir.Contract
	return call
}
