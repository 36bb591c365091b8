package openmp

import (
	"maps"
	"slices"

	"github.com/polyloop/polyloop/internal/openmp/directive"
	"github.com/polyloop/polyloop/ir"
)

// A loop is the code for a directive in one function.
type loop struct {
	clauses
	directive *directive.Directive
	fn        *ir.Function
	// nest has the collapsed loops, the outermost first, and places their positions.
	nest   []*ir.Loop
	places []ir.Position
	// variables are those that the loop names, and then the function's other locals.
	variables []*variable
	shadows   map[ir.Value]shadow
	// doubt forbids any verdict, noRace only a race, and noProof only freedom from races.
	doubt, noRace, noProof Doubt
}

// A variable is an alloca, a global or a parameter.
type variable struct {
	attribute
	name    string
	address ir.Value
	// stored says that the loop stores to it by name, and promoted that it has become SSA values.
	stored, promoted bool
	// feedsOthers says that the value of a promoted reduction has a use besides its update.
	feedsOthers bool
	// pointee is the attribute of what a pointer leads to.
	pointee attribute
}

func (d *Doubt) raise(kind DoubtKind, name string) {
	if d.Kind == NoDoubt {
		*d = Doubt{Kind: kind, Name: name}
	}
}

// find sets the nest from the code as it now is, and reports whether the function has the loop.
func (l *loop) find() bool {
	first := l.block[0]
	there := func(x *ir.Loop) bool {
		return x != nil && x.Pos().Line == first.Line && sameFile(x.Pos().File, first.File)
	}
	l.nest = nil
	for _, x := range ir.NewLoopForest(ir.NewDomTree(l.fn)).Loops {
		if there(x) && !there(x.Parent) {
			l.nest = append(l.nest, x)
		}
	}
	if len(l.nest) == 0 {
		return false
	}
	for len(l.nest) < l.collapse && len(l.nest[len(l.nest)-1].Children) == 1 {
		l.nest = append(l.nest, l.nest[len(l.nest)-1].Children[0])
	}
	if len(l.nest) != l.collapse || len(l.nest) > 1 && l.nest[1].Parent != l.nest[0] {
		l.doubt.raise(NoLoop, "")
	}
	return true
}

// prepare gives each variable its attribute, and has the locals watched.
func (l *loop) prepare(p *program) {
	code, called := p.reach(l.nest[0])
	if doubt := p.unmodelled(code, called); doubt.Kind != NoDoubt {
		l.doubt = doubt
	}
	if l.noRace = p.foreign(code); l.together != "" {
		l.noRace.raise(MayBeOneThread, l.together)
	}
	for _, word := range []string{"concurrent", "forall"} { // their indices are private
		if l.fortran && mentions(l.block, word) {
			l.noRace.raise(Construct, word)
		}
	}
	for _, x := range l.nest {
		l.places = append(l.places, x.Pos())
	}
	l.collect()
	for _, v := range l.variables {
		if v.sharing > local && (v.sharing != counter && !l.copiesPlainly(v) || l.hasAlias(p, v, called)) {
			l.doubt.raise(Variable, v.name)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(l.attributes)) {
		if mentions(l.block, name) && !slices.ContainsFunc(l.variables, func(v *variable) bool { return v.name == name }) {
			l.doubt.raise(Variable, name)
		}
	}
	if l.doubt.Kind == NoDoubt {
		l.collectUnnamed()
		l.watch()
	}
}

// collectUnnamed adds the locals that the loop can reach only through a pointer, a closure or host
// association. No clause applies to such an access.
func (l *loop) collectUnnamed() {
	for in := range l.fn.Instrs() {
		if in.Op == ir.OpAlloca && l.variable(in) == nil {
			source, _ := ir.VariableOf(in)
			v := &variable{name: source.Name, address: in}
			if l.declares(in) {
				v.sharing = local
			}
			l.variables = append(l.variables, v)
		}
	}
}

func (l *loop) variable(address ir.Value) *variable {
	if at := slices.IndexFunc(l.variables, func(v *variable) bool { return v.address == address }); at >= 0 {
		return l.variables[at]
	}
	return nil
}

func (l *loop) collect() {
	for _, in := range instructions(l.nest[0]) {
		for i, arg := range in.Args {
			address := ir.Underlying(arg)
			if !isVariable(address) {
				continue
			}
			v := l.variable(address)
			if v == nil {
				v = l.newVariable(address)
				l.variables = append(l.variables, v)
			}
			v.stored = v.stored || in.Op == ir.OpStore && i == 1
		}
	}
}

func isVariable(v ir.Value) bool {
	switch v := v.(type) {
	case *ir.Instr:
		return v.Op == ir.OpAlloca
	case *ir.Global:
		return true
	case *ir.Param:
		return v.Type().IsPointer()
	}
	return false
}

func (l *loop) newVariable(address ir.Value) *variable {
	source, _ := ir.VariableOf(address)
	v := &variable{name: source.Name, address: address}
	alloca, _ := address.(*ir.Instr)
	switch {
	case alloca != nil && l.owns(alloca):
		v.sharing = local
	case !l.declares(address):
		v.attribute = l.attributes[v.name]
	}
	if v.section && alloca != nil && alloca.ElemType.IsPointer() && len(alloca.Args) == 0 {
		v.attribute, v.pointee = attribute{}, v.attribute
	}
	return v
}

// declares reports whether a variable's declaration lies in the loop.
func (l *loop) declares(address ir.Value) bool {
	var at ir.Position
	if g, ok := address.(*ir.Global); ok {
		at = g.Meta("dbg").Field("var").Node.Pos()
	} else if records := ir.RecordsOf(address); len(records) > 0 {
		if at = records[0].Variable.Pos(); !at.IsValid() {
			at = records[0].Variable.Field("scope").Node.Pos() // for the compiler's own, such as a range's iterator
		}
	}
	return l.block[0].Line <= at.Line && at.Line <= l.block[len(l.block)-1].Line && sameFile(at.File, l.block[0].File)
}

// owns reports whether each thread has its own of an alloca: it is declared in the loop, or the compiler's own.
func (l *loop) owns(alloca *ir.Instr) bool {
	if l.declares(alloca) {
		return true
	}
	if _, named := ir.VariableOf(alloca); named {
		return false
	}
	return slices.Contains([]string{"cleanup.dest.slot", "exn.slot", "ehselector.slot"}, alloca.Name) ||
		!slices.ContainsFunc(alloca.Users(), func(in *ir.Instr) bool {
			return !l.nest[0].Contains(in.Block) && in.Intrinsic() != "llvm.lifetime.end"
		})
}

// copiesPlainly reports whether a private copy is just the variable's own bytes. That of a
// reference, a container or an allocatable array is not.
func (l *loop) copiesPlainly(v *variable) bool {
	var t *ir.Type
	switch address := v.address.(type) {
	case *ir.Instr:
		t = address.ElemType
	case *ir.Global:
		t = address.ValueType
	case *ir.Param:
		return l.fortran && !slices.ContainsFunc(address.Users(), func(in *ir.Instr) bool {
			return l.nest[0].Contains(in.Block) && (in.Op != ir.OpLoad && in.Op != ir.OpStore || holdsPointer(in.AccessType()))
		})
	}
	if !t.IsPointer() || l.fortran || v.section {
		return !holdsPointer(t)
	}
	source, _ := ir.VariableOf(v.address)
	kind := source.Type
	for slices.Contains([]string{"DW_TAG_typedef", "DW_TAG_const_type", "DW_TAG_restrict_type"}, kind.Field("tag").Text) {
		kind = kind.Field("baseType").Node
	}
	return kind.Field("tag").Text == "DW_TAG_pointer_type"
}

func holdsPointer(t *ir.Type) bool {
	return t != nil && (t.IsPointer() || holdsPointer(t.Elem) || slices.ContainsFunc(t.Fields, holdsPointer))
}

// hasAlias reports whether the loop may reach a privatised variable other than by its name. That
// would be the original, which the threads share.
func (l *loop) hasAlias(p *program, v *variable, called []*ir.Function) bool {
	g, global := v.address.(*ir.Global)
	if !global {
		before := blocksBefore(l.nest[0])
		return l.leaks(l.fn, func(in *ir.Instr, x ir.Value) bool { return x == v.address && before[in.Block] }, false)
	}
	is := func(x ir.Value) bool { other, ok := x.(*ir.Global); return ok && other.Name == g.Name }
	for _, f := range p.files {
		if slices.ContainsFunc(f.Module.Globals(), func(other *ir.Global) bool { return refersTo(other.Init, is) }) {
			return true
		}
		for _, fn := range f.Module.Functions() {
			reached := slices.Contains(called, fn)
			if l.leaks(fn, func(in *ir.Instr, x ir.Value) bool {
				return is(x) && (reached || fn != l.fn || !l.nest[0].Contains(in.Block))
			}, reached) {
				return true
			}
		}
	}
	return false
}

func refersTo(v ir.Value, is func(ir.Value) bool) bool {
	if c, ok := v.(*ir.Const); ok && c != nil {
		return slices.ContainsFunc(c.Args, func(arg ir.Value) bool { return refersTo(arg, is) })
	}
	return is(v)
}

// leaks reports whether fn has a use of an address that counts, and that may keep it or, if all is set, any.
func (l *loop) leaks(fn *ir.Function, counts func(*ir.Instr, ir.Value) bool, all bool) bool {
	for in := range fn.Instrs() {
		for i, arg := range in.Args {
			harmless := in.Op == ir.OpLoad || in.Op == ir.OpGEP || in.Op == ir.OpStore && i == 1 || in.Op.IsCall() && (in.Intrinsic() != "" || !l.targets)
			if (all || !harmless) && counts(in, ir.Underlying(arg)) {
				return true
			}
		}
	}
	return false
}

// blocksBefore returns the blocks outside a loop from which it can be reached.
func blocksBefore(l *ir.Loop) map[*ir.Block]bool {
	before := map[*ir.Block]bool{}
	for work := slices.Clone(l.Header.Preds); len(work) > 0; work = work[1:] {
		if b := work[0]; !before[b] && !l.Contains(b) {
			before[b], work = true, append(work, b.Preds...)
		}
	}
	return before
}
