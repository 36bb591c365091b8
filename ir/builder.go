package ir

import "slices"

// Builder inserts new instructions at one place. It never folds.
type Builder struct {
	Block  *Block    // instructions go at its end, unless Before is set
	Before *Instr    // instructions go just before it
	Loc    *Metadata // the !dbg location of new instructions, or nil
}

// BuilderBefore returns a builder that inserts before in, with in's location.
func BuilderBefore(in *Instr) *Builder { return &Builder{Block: in.Block, Before: in, Loc: in.Loc()} }

func (b *Builder) block() *Block {
	if b.Before != nil {
		return b.Before.Block
	}
	return b.Block
}

// Insert places an instruction that is in no block, and returns it.
func (b *Builder) Insert(in *Instr) *Instr {
	if b.Loc != nil && in.Loc() == nil {
		in.SetMeta("dbg", b.Loc)
	}
	if b.Before == nil {
		b.Block.Append(in)
		return in
	}
	in.insertBefore(b.Before)
	b.Before.index++
	return in
}

// Op inserts an instruction that needs nothing but its result type and operands.
func (b *Builder) Op(op Op, t *Type, args ...Value) *Instr {
	return b.Insert(NewInstr(op, t, slices.Clone(args)...))
}

// Binary inserts x op y.
func (b *Builder) Binary(op Op, flags Flags, x, y Value) *Instr {
	in := b.Op(op, x.Type(), x, y)
	in.Flags = flags
	return in
}

// Cmp inserts an icmp or an fcmp, as the predicate demands.
func (b *Builder) Cmp(p Predicate, x, y Value) *Instr {
	op := OpICmp
	if p >= FFalse {
		op = OpFCmp
	}
	in := b.Op(op, x.Type().WithScalar(I1), x, y)
	in.Pred = p
	return in
}

// Cast inserts a conversion of x to type t.
func (b *Builder) Cast(op Op, x Value, t *Type) *Instr { return b.Op(op, t, x) }

// Select inserts cond ? x : y.
func (b *Builder) Select(cond, x, y Value) *Instr { return b.Op(OpSelect, x.Type(), cond, x, y) }

// Phi inserts a phi with no entries after the block's other phis.
func (b *Builder) Phi(t *Type) *Instr {
	in := NewInstr(OpPhi, t)
	b.block().Insert(len(b.block().Phis()), in)
	return in
}

// Alloca inserts a stack slot for one t. An alignment of 0 is the type's own.
func (b *Builder) Alloca(t *Type, align int64) *Instr {
	m := b.block().Func.Module
	in := b.Op(OpAlloca, m.PointerTo(t, m.Layout.AllocaAddrSpace))
	in.ElemType, in.Align = t, align
	return in
}

// Load inserts a load of a t.
func (b *Builder) Load(t *Type, pointer Value, align int64) *Instr {
	in := b.Op(OpLoad, t, pointer)
	in.Align = align
	return in
}

// Store inserts a store of v.
func (b *Builder) Store(v, pointer Value, align int64) *Instr {
	in := b.Op(OpStore, Void, v, pointer)
	in.Align = align
	return in
}

// GEP inserts a getelementptr over elem. The operands must fit it.
func (b *Builder) GEP(flags Flags, elem *Type, pointer Value, indices ...Value) *Instr {
	args := append([]Value{pointer}, indices...)
	t := GEPType(elem, args)
	if t == nil {
		panic("ir: getelementptr operands do not fit " + elem.String())
	}
	in := b.Insert(NewInstr(OpGEP, t, args...))
	in.Flags, in.ElemType = flags, elem
	return in
}

// Call inserts a direct call, in the default calling convention.
func (b *Builder) Call(f *Function, args ...Value) *Instr {
	in := NewInstr(OpCall, f.Sig.Elem, append(slices.Clip(args), f)...)
	in.Call = &CallSite{Sig: f.Sig}
	return b.Insert(in)
}

// Br inserts a jump.
func (b *Builder) Br(to *Block) *Instr {
	in := NewInstr(OpBr, Void)
	in.Targets = []*Block{to}
	return b.Insert(in)
}

// CondBr inserts a two-way branch.
func (b *Builder) CondBr(cond Value, then, otherwise *Block) *Instr {
	in := NewInstr(OpBr, Void, cond)
	in.Targets = []*Block{then, otherwise}
	return b.Insert(in)
}

// Ret inserts a return of v, or of nothing if v is nil.
func (b *Builder) Ret(v Value) *Instr {
	if v == nil {
		return b.Op(OpRet, Void)
	}
	return b.Op(OpRet, Void, v)
}
