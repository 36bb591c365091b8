package emit

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/polyloop/polyloop/internal/cost"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/scop"
)

// An outliner makes the new functions of one rewrite: that of the nest, and its workers.
// Their code is written as if it could use any value of the caller, and those that it
// does use become its parameters at the end.
type outliner struct {
	fn        *ir.Function // the one that is rewritten
	functions []*ir.Function
	// unaligned leaves the width of the vectors that LLVM makes as it prefers it.
	unaligned bool
	// symbols, the functions among them, are added to the module once the rewrite stands.
	symbols []ir.Value
}

// discard drops the new code, and so its uses of the old.
func (o *outliner) discard() {
	for _, f := range o.functions {
		f.RemoveBlocks(func(*ir.Block) bool { return true })
	}
}

// A frame is a function that is being written, with its stack slots.
type frame struct {
	fn      *ir.Function
	slots   []*ir.Instr
	scalars map[*scop.Array]ir.Value
	// panels stands for the block that holds the function's panels until its size is known.
	panels             *ir.Instr
	panelEnd, panelMax int64
}

func (f *frame) slot(t *ir.Type, align int64) *ir.Instr {
	slot := (&ir.Builder{Block: f.fn.Entry(), Before: f.fn.Entry().Instrs[0]}).Alloca(t, align)
	f.slots = append(f.slots, slot)
	return slot
}

// scalarSlot returns the slot of a scalar of the type t.
func (f *frame) scalarSlot(scalar *scop.Array, t *ir.Type) ir.Value {
	if f.scalars[scalar] == nil {
		f.scalars[scalar] = f.slot(t, 0)
	}
	return f.scalars[scalar]
}

// inherited are the attributes, other than strings, that say how code is compiled:
// for which floats, and with what hardening and instrumentation.
var inherited = strings.Fields(`alignstack cold denormal_fpenv disable_sanitizer_instrumentation fn_ret_thunk_extern hot minsize
	noimplicitfloat noprofile noredzone nosanitize_bounds nosanitize_coverage null_pointer_is_valid optsize safestack
	shadowcallstack skipprofile speculative_load_hardening ssp sspreq sspstrong uwtable vscale_range`)

// callerFacing are the string attributes that describe one function to its callers.
var callerFacing = strings.Fields(`alloc-family dontcall-error dontcall-warn fmv-features modular-format`)

// newFrame starts a function that is compiled as fn is, and a cursor after its entry block.
func (o *outliner) newFrame(caller *cursor, role string, params ...*ir.Type) (*frame, *cursor) {
	m, name := o.fn.Module, ""
	for n := 0; name == "" || m.Lookup(name) != nil || slices.ContainsFunc(o.functions, func(f *ir.Function) bool { return f.Name == name }); n++ {
		name = fmt.Sprintf("%s.%s.%d", ir.Unquote(strings.TrimPrefix(o.fn.Ident(), "@")), role, n)
	}
	f := ir.NewFunction(m, name, ir.FuncType(ir.Void, params, false))
	f.Prefix, f.Attrs = ir.NewAttrs("internal"), ir.NewAttrs("noinline", "nounwind")
	for _, a := range o.fn.Attrs.Without(callerFacing...) {
		if strings.HasPrefix(a.Text, `"`) || strings.HasPrefix(a.Text, "sanitize_") || slices.ContainsFunc(inherited, ir.Attrs{a}.Has) {
			f.Attrs = append(f.Attrs, a)
		}
	}
	// LLVM prefers narrower vectors on some processors, for the sake of code that has few.
	if machine := cost.TargetOf(o.fn).Machine(); machine.VectorBytes > machine.PreferredBytes {
		keys := []string{"min-legal-vector-width", "prefer-vector-width"}
		if o.unaligned {
			keys = keys[:1]
		}
		for _, key := range keys {
			f.Attrs = append(f.Attrs.Without(key), ir.Attr{Text: fmt.Sprintf(`"%s"="%d"`, key, 8*machine.VectorBytes)})
		}
	}
	f.Suffix = regexp.MustCompile(`\bsection "[^"]*"`).FindString(o.fn.Suffix)
	o.functions, o.symbols = append(o.functions, f), append(o.symbols, f)
	entry, start := f.NewBlock("entry"), f.NewBlock("polyloop."+role)
	(&ir.Builder{Block: entry}).Br(start)
	return &frame{fn: f, scalars: map[*scop.Array]ir.Value{}}, caller.cursorAt(start, caller.Loc)
}

// foreign lists the values that f uses and that are another function's, or for
// which also holds, with a function that gives f its own copies of them.
func foreign(f *ir.Function, also func(ir.Value) bool) (values []ir.Value, substitute func(copyOf func(int) ir.Value)) {
	var uses []ir.Use
	for in := range f.Instrs() {
		for i, arg := range in.Args {
			if owner := functionOf(arg); owner == f || owner == nil && !also(arg) {
				continue
			}
			if uses = append(uses, ir.Use{User: in, Index: i}); !slices.Contains(values, arg) {
				values = append(values, arg)
			}
		}
	}
	return values, func(copyOf func(int) ir.Value) {
		copies := map[ir.Value]ir.Value{}
		for i, x := range values {
			copies[x] = copyOf(i)
		}
		for _, use := range uses {
			use.User.SetArg(use.Index, copies[use.User.Args[use.Index]])
		}
	}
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

// call gives the function of the new nest a parameter for each value that it uses, and
// calls it. The private values are addresses of memory that nothing else uses.
func (o *outliner) call(c *cursor, f *ir.Function, private []ir.Value) {
	if c.err != nil {
		return
	}
	values, substitute := foreign(f, func(ir.Value) bool { return false })
	f.SetSignature(ir.FuncType(ir.Void, typesOf(values), false), o.fn.Module.Layout.ProgramAddrSpace)
	substitute(func(i int) ir.Value { return f.Params[i] })
	// A pointer that fn computed may be based on one of its noalias parameters.
	derived := slices.ContainsFunc(values, func(x ir.Value) bool {
		_, computed := x.(*ir.Instr)
		return computed && x.Type().IsPointer() && !slices.Contains(private, x)
	})
	for i, x := range values {
		if p, ok := x.(*ir.Param); slices.Contains(private, x) || ok && !derived && p.Attrs.Has("noalias") {
			f.Params[i].Attrs = ir.NewAttrs("noalias")
		}
	}
	o.finish(c, f)
	c.Call(f, values...)
}

func (o *outliner) finish(c *cursor, f *ir.Function) {
	o.relocate(f)
	if err := ir.Check(f); err != nil {
		c.refuse(invalid(err))
	}
}

func locationIn(subprogram *ir.Metadata, at ir.Position) *ir.Metadata {
	return ir.NewMetadata("DILocation", false, ir.Field{Name: "line", Text: strconv.Itoa(at.Line)},
		ir.Field{Name: "column", Text: strconv.Itoa(at.Column)}, ir.Field{Name: "scope", Node: subprogram})
}

// relocate moves the positions in a new function to a subprogram of its own, as LLVM demands.
func (o *outliner) relocate(f *ir.Function) {
	outer := o.fn.Meta("dbg")
	if outer == nil {
		return
	}
	subprogram := ir.NewMetadata("DISubprogram", true, slices.DeleteFunc([]ir.Field{
		{Name: "name", Text: ir.Quote(f.Name)},
		{Name: "type", Node: ir.NewMetadata("DISubroutineType", false, ir.Field{Name: "types", Node: ir.NewTuple()})},
		{Name: "flags", Text: "DIFlagArtificial"},
		{Name: "spFlags", Text: "DISPFlagLocalToUnit | DISPFlagDefinition"},
		outer.Field("file"), outer.Field("line"), outer.Field("unit"),
	}, func(f ir.Field) bool { return f.Node == nil && f.Text == "" })...)
	moved := map[*ir.Metadata]*ir.Metadata{}
	for in := range f.Instrs() {
		loc := in.Loc()
		if moved[loc] == nil {
			var at ir.Position
			if frames := in.Frames(); len(frames) > 0 {
				at = frames[len(frames)-1]
			}
			moved[loc] = locationIn(subprogram, at)
		}
		in.SetMeta("dbg", moved[loc])
	}
	f.SetMeta("dbg", subprogram)
}
