package llvm

import (
	"github.com/polyloop/polyloop/ir"
)

// unnamed stands for the next number, where the text gives no name.
var unnamed = name{number: -1}

// body is the state of reading one function.
type body struct {
	f        *ir.Function
	named    map[string]*local
	numbered map[int]*local
	counter  int // the least number that an unnamed value may take
	locals   []local
	pending  int // the number of names that are used but not yet defined
	forwards []forwardUse
	records  []*ir.DebugRecord // those that wait for their instruction
	offsets  []int             // of instructions, by ID
}

// reset starts on f, and reuses the memory that the function before needed.
func (b *body) reset(f *ir.Function) {
	*b = body{
		f: f, named: emptied(b.named), numbered: emptied(b.numbered),
		locals: b.locals[:0], forwards: b.forwards[:0], records: b.records[:0], offsets: b.offsets[:0],
	}
}

// emptied drops a large map, because clearing costs its capacity every time.
func emptied[K comparable](m map[K]*local) map[K]*local {
	if m == nil || len(m) > 512 {
		return map[K]*local{}
	}
	clear(m)
	return m
}

// local is a value or a block, which share one space of names.
type local struct {
	mention
	value ir.Value
	block *ir.Block
}

// forward stands in for a value that is used before its definition.
type forward struct {
	local  *local
	name   name
	typ    *ir.Type
	offset int
}

func (f *forward) Type() *ir.Type { return f.typ }
func (f *forward) Ident() string  { return "%" + f.name.String() }

// forwardUse is a place that holds a forward: an operand of user, or else a value of record.
type forwardUse struct {
	*forward
	user   *ir.Instr
	record *ir.DebugRecord
	index  int
}

func (b *body) local(n name, offset int) *local {
	var l *local
	if n.text != "" {
		l = b.named[n.text]
	} else {
		l = b.numbered[n.number]
	}
	if l != nil {
		return l
	}
	if len(b.locals) == cap(b.locals) { // entries must not move
		b.locals = make([]local, 0, 2*len(b.locals)+64)
	}
	b.locals = append(b.locals, local{mention: mention{offset: offset}})
	b.pending++
	if l = &b.locals[len(b.locals)-1]; n.text != "" {
		b.named[n.text] = l
	} else {
		b.numbered[n.number] = l
	}
	return l
}

// define enters a definition, and returns it with its name or number.
func (b *body) define(n name, offset int) (*local, name) {
	if n == unnamed {
		n.number = b.counter
	}
	l := b.local(n, offset)
	b.pending--
	if l.define(offset, "%", n); n.text == "" {
		if n.number < b.counter {
			failAt(offset, "%%%s is out of order: the next number is %d", n, b.counter)
		}
		b.counter = n.number + 1
	}
	return l, n
}

func (b *body) defineValue(v ir.Value, n name, offset int) (string, int) {
	l, n := b.define(n, offset)
	if l.block != nil {
		failAt(l.offset, "%%%s is a value, but is used as a label", n)
	}
	l.value = v
	return n.text, n.number
}

func (b *body) blockOf(l *local, n name, offset int) *ir.Block {
	if l.value != nil {
		failAt(offset, "%%%s is a value, but is used as a label", n)
	}
	if l.block == nil {
		l.block = &ir.Block{Name: n.text, Number: n.number}
	}
	return l.block
}

func (p *parser) localRef(t *ir.Type) ir.Value {
	n, offset := p.name(), p.start
	l := p.body.local(n, offset)
	p.next()
	if l.value == nil {
		return &forward{l, n, t, offset}
	}
	checkUse(offset, l.value, t)
	return l.value
}

func (p *parser) blockRef() *ir.Block {
	if p.kind != tokLocal {
		p.expected("a label")
	}
	n, offset := p.name(), p.start
	p.next()
	return p.body.blockOf(p.body.local(n, offset), n, offset)
}

func (p *parser) label() *ir.Block {
	p.expectWord("label")
	return p.blockRef()
}

func (b *body) noteForwards(values []ir.Value, user *ir.Instr, record *ir.DebugRecord) {
	for i, v := range values {
		if f, ok := v.(*forward); ok {
			b.forwards = append(b.forwards, forwardUse{f, user, record, i})
		}
	}
}

func (p *parser) functionBody(f *ir.Function, params []parameter) {
	b := &p.scratch
	b.reset(f)
	for i, param := range f.Params {
		param.Name, param.Number = b.defineValue(param, params[i].name, params[i].offset)
	}
	p.body = b
	p.expect('{')
	for p.block(); p.kind != '}' && p.text != "uselistorder"; {
		p.block()
	}
	for p.text == "uselistorder" {
		f.UseListOrders = append(f.UseListOrders, p.useListOrder())
	}
	p.expect('}')
	p.body = nil
	b.resolve()
	b.checkSSA()
	f.MarkUnmodified()
}

func (p *parser) block() {
	b, n, offset := p.body, unnamed, p.start
	if p.kind == tokLabel {
		n = nameOf(p.text[:len(p.text)-1], offset)
		p.next()
	}
	l, n := b.define(n, offset)
	block := b.blockOf(l, n, offset)
	b.f.AddBlock(block)
	for block.Terminator() == nil {
		switch p.kind {
		case tokLabel, '}':
			failAt(p.start, "block %s does not end with a terminator", block.Ident())
		case tokHash:
			p.debugRecord()
		default:
			p.statement(block)
		}
	}
}

// statement reads an instruction with its name and attachments.
func (p *parser) statement(block *ir.Block) {
	b, n, offset := p.body, unnamed, p.start
	if p.kind == tokLocal {
		n = p.name()
		p.next()
		p.expect('=')
	}
	in := p.instruction()
	if in == nil { // a call of llvm.dbg.*, which became a record
		return
	}
	in.Attachments = p.trailingAttachments()
	if in.Type() != ir.Void {
		in.Name, in.Number = b.defineValue(in, n, offset)
	} else if n != unnamed {
		failAt(offset, "%%%s names an instruction that has no result", n)
	}
	if k := len(block.Instrs); in.Op == ir.OpPhi && k > 0 && block.Instrs[k-1].Op != ir.OpPhi {
		failAt(offset, "a phi must come before the other instructions of its block")
	}
	block.Append(in)
	b.offsets = append(b.offsets, offset)
	b.noteForwards(in.Args, in, nil)
	for _, r := range b.records {
		in.AddRecord(r)
		b.noteForwards(r.Values, nil, r)
	}
	b.records = b.records[:0]
}

func (p *parser) trailingAttachments() ir.Attachments {
	list := make([]ir.Attachment, 0, 8)
	for p.accept(',') {
		if p.kind != tokMetaName {
			p.expected("a metadata attachment")
		}
		list = append(list, p.attachment())
	}
	return p.attachments.keep(list...)
}

func (b *body) reportUndefined() {
	var first firstUndefined
	note := func(l *local, n name) {
		if l.block != nil {
			first.note(l.mention, "label %", n)
		} else {
			first.note(l.mention, "value %", n)
		}
	}
	for text, l := range b.named {
		note(l, name{text: text})
	}
	for number, l := range b.numbered {
		note(l, name{number: number})
	}
	first.report()
}

// resolve replaces forwards, once every name of the function is known.
func (b *body) resolve() {
	if b.pending > 0 {
		b.reportUndefined()
	}
	for _, u := range b.forwards {
		v := u.local.value
		if v == nil {
			failAt(u.offset, "%s is a label, but is used as a value", u.Ident())
		}
		if checkUse(u.offset, v, u.typ); u.user != nil {
			u.user.SetArg(u.index, v)
		} else {
			u.record.SetValue(u.index, v)
		}
	}
}

// checkSSA holds phis against predecessors, and uses against dominance.
func (b *body) checkSSA() {
	if preds := b.f.Entry().Preds; len(preds) > 0 {
		failAt(b.offsets[preds[0].Terminator().ID], "the entry block cannot be the target of a branch")
	}
	dom := ir.NewDomTree(b.f)
	edges := make([]incomingEdges, len(b.f.Blocks))
	for in := range b.f.Instrs() {
		if in.Op == ir.OpPhi {
			checkPhi(in, b.offsets[in.ID], edges)
		}
		for i, v := range in.Args {
			if !dom.ValidUse(in, i) {
				failAt(b.offsets[in.ID], "the definition of %s does not dominate this use", v.Ident())
			}
		}
	}
}

// incomingEdges is what a phi has yet to say, and has said, about one predecessor.
type incomingEdges struct {
	count int
	value ir.Value
}

// checkPhi finds edges, which is indexed by block, with zero counts and leaves it so.
func checkPhi(phi *ir.Instr, offset int, edges []incomingEdges) {
	for _, pred := range phi.Block.Preds {
		edges[pred.Index] = incomingEdges{count: edges[pred.Index].count + 1}
	}
	for i, from := range phi.Incoming {
		e := &edges[from.Index]
		if e.count--; e.count < 0 {
			failAt(offset, "the phi has an entry for %s, but no edge from there is left for it", from.Ident())
		}
		if e.value != nil && conflict(e.value, phi.Args[i]) {
			failAt(offset, "the phi has different values for %s", from.Ident())
		}
		e.value = phi.Args[i]
	}
	for _, pred := range phi.Block.Preds {
		if edges[pred.Index].count > 0 {
			failAt(offset, "the phi has no entry for an edge from %s", pred.Ident())
		}
	}
}

// conflict reports whether x and y surely differ. Compound constants have several spellings.
func conflict(x, y ir.Value) bool {
	compound := func(v ir.Value) bool {
		c, ok := v.(*ir.Const)
		return ok && c.Kind >= ir.ConstZero
	}
	return !compound(x) && !compound(y) && !ir.Same(x, y)
}
