package llvm

import (
	"strconv"

	"github.com/polyloop/polyloop/ir"
)

// naming gives every local of a function the name under which it is printed.
type naming struct {
	f                      *ir.Function
	params, blocks, instrs []name // by Index, Index and ID
	// asRead keeps the input's numbers, to which uselistorder directives refer.
	asRead bool
}

func newNaming(f *ir.Function) *naming {
	n := &naming{
		f: f, asRead: len(f.UseListOrders) > 0 && !f.Modified(),
		params: make([]name, len(f.Params)), blocks: make([]name, len(f.Blocks)), instrs: make([]name, f.NumIDs()),
	}
	taken := map[string]bool{}
	var clashes []*name
	counter := 0
	assign := func(slot *name, text string, number int) {
		switch *slot = (name{text, number}); {
		case text == "":
			if !n.asRead || number < counter {
				slot.number = counter
			}
			counter = slot.number + 1
		case taken[text]:
			clashes = append(clashes, slot)
		default:
			taken[text] = true
		}
	}
	for i, p := range f.Params {
		assign(&n.params[i], p.Name, p.Number)
	}
	for i, b := range f.Blocks {
		assign(&n.blocks[i], b.Name, b.Number)
		for _, in := range b.Instrs {
			if in.Type() != ir.Void {
				assign(&n.instrs[in.ID], in.Name, in.Number)
			}
		}
	}
	suffixes := map[string]int{}
	for _, slot := range clashes {
		for base := slot.text; taken[slot.text]; {
			suffixes[base]++
			slot.text = base + "." + strconv.Itoa(suffixes[base])
		}
		taken[slot.text] = true
	}
	return n
}

func (p *printer) name(sigil string, n name) {
	if n.text == "" {
		p.number(sigil, int64(n.number))
	} else {
		p.put(sigil, ir.QuoteName(n.text))
	}
}

// holds reports whether b is one of the function's blocks.
func (n *naming) holds(b *ir.Block) bool {
	return n != nil && b != nil && b.Func == n.f && b.Index >= 0
}

func (p *printer) stray(ident string) {
	where := "a global or metadata"
	if p.names != nil {
		where = p.names.f.Ident()
	}
	p.fail("%s uses %s, which is not part of it", where, ident)
}

func (p *printer) block(b *ir.Block) {
	if !p.names.holds(b) {
		p.stray(b.Ident())
		return
	}
	p.name("%", p.names.blocks[b.Index])
}

func (p *printer) label(b *ir.Block) {
	p.put("label ")
	p.block(b)
}

// isStray reports whether v is a local value that the current function does not hold.
func (p *printer) isStray(v ir.Value) bool {
	switch v := v.(type) {
	case *ir.Instr:
		return !p.names.holds(v.Block)
	case *ir.Param:
		return p.names == nil || v.Func != p.names.f
	}
	return false
}

func (p *printer) value(v ir.Value) {
	if p.isStray(v) {
		p.stray(v.Ident())
		return
	}
	switch v := v.(type) {
	case *ir.Instr:
		p.name("%", p.names.instrs[v.ID])
	case *ir.Param:
		p.name("%", p.names.params[v.Index])
	case *ir.Const:
		if n, ok := v.Int64(); ok && v.Type() != ir.I1 {
			p.number("", n)
		} else if v.Kind == ir.ConstMetadata {
			p.node(v.Node)
		} else {
			p.put(p.constant(v))
		}
	default:
		p.put(v.Ident())
	}
}

func (p *printer) typedValue(v ir.Value) {
	p.typ(v.Type())
	p.put(" ")
	p.value(v)
}

// constant spells a constant, with the new names of the blocks whose addresses it takes.
func (p *printer) constant(v ir.Value) string {
	c, ok := v.(*ir.Const)
	switch {
	case !ok:
		return v.Ident()
	case c.Kind != ir.ConstBlockAddress:
		return c.Spell(p.constant)
	}
	f := c.Block.Func
	if p.labels[f] == nil {
		p.labels[f] = newNaming(f)
	}
	if !p.labels[f].holds(c.Block) {
		p.fail("the address of %s is taken, but the block was removed from %s", c.Block.Ident(), f.Ident())
		return ""
	}
	return "blockaddress(" + f.Ident() + ", %" + p.labels[f].blocks[c.Block.Index].String() + ")"
}
