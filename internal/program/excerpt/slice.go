package excerpt

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/ir/llvm"
)

// A slice is the symbols of a module that some roots lead to.
type slice struct {
	of        *ir.Module
	keepsCode func(*ir.Function) bool
	// kept has what is printed for each symbol, and pending those that are not looked at yet.
	kept     map[ir.Value]ir.Value
	pending  []ir.Value
	mentions map[*ir.Function][]*ir.Function
}

// newSlice starts with the variables, which the summaries of other files may name, and
// with the symbols that go by their place.
func newSlice(m *ir.Module) *slice {
	s := &slice{of: m, kept: map[ir.Value]ir.Value{}, mentions: map[*ir.Function][]*ir.Function{}}
	for _, g := range m.Globals() {
		if g.Name == "" || !g.IsConstant() && g.Linkage() != "appending" {
			s.add(g)
		}
	}
	for _, f := range m.Functions() {
		if f.Name == "" {
			s.add(f)
		}
	}
	return s
}

// add keeps the symbols that v names.
func (s *slice) add(v ir.Value) {
	switch x := v.(type) {
	case *ir.Const:
		for _, arg := range x.Args {
			s.add(arg)
		}
		if x.Block != nil {
			s.add(x.Block.Func)
		}
		return
	case *ir.Function:
		v = listedIn(s.of, x)
	case *ir.Global:
	default:
		return
	}
	if s.kept[v] == nil {
		s.kept[v], s.pending = v, append(s.pending, v)
	}
}

var symbolName = regexp.MustCompile(`@("[^"]*"|[-\w$.]+)`)

// addNamedIn keeps the symbols in a part that the reader leaves as text.
func (s *slice) addNamedIn(text string) {
	if strings.Contains(text, "@") {
		for _, name := range symbolName.FindAllStringSubmatch(text, -1) {
			s.add(s.of.Lookup(ir.Unquote(name[1])))
		}
	}
}

func (s *slice) follow(v ir.Value) {
	f, isFunction := v.(*ir.Function)
	switch {
	case !isFunction:
		s.add(v.(*ir.Global).Init)
	case f.IsDeclaration():
	case s.keepsCode(f) || slices.ContainsFunc(f.Blocks, func(b *ir.Block) bool { return b.AddressTaken }):
		s.mentions[f] = mentioned(f)
		s.addNamedIn(f.Suffix)
		for in := range f.Instrs() {
			for _, arg := range in.Args {
				s.add(arg)
			}
			for _, r := range in.Records {
				for _, value := range r.Values {
					s.add(value)
				}
				if r.Intrinsic != nil {
					s.add(r.Intrinsic)
				}
			}
		}
	default:
		s.kept[f] = heading(f)
	}
}

// heading returns f without its code. It is still a definition, so that its name is
// not taken for the library's, and one that can be neither inlined nor summarised.
func heading(f *ir.Function) *ir.Function {
	h := ir.NewFunction(f.Module, f.Name, f.Sig)
	h.SetSignature(f.Sig, f.Type().AddrSpace)
	h.Number, h.Prefix, h.Placement = f.Number, f.Prefix, f.Placement
	h.Attrs = slices.Concat(f.Attrs.Without("optnone", "noinline", "alwaysinline"), ir.NewAttrs("noinline"))
	h.SetMeta("dbg", f.Meta("dbg"))
	for i, p := range f.Params {
		h.Params[i].Attrs = p.Attrs
	}
	h.NewBlock("").Append(ir.NewInstr(ir.OpUnreachable, ir.Void))
	return h
}

// print returns the slice as LLVM text. Metadata can name further symbols.
func (s *slice) print() ([]byte, error) {
	m := s.of
	for {
		for ; len(s.pending) > 0; s.pending = s.pending[1:] {
			s.follow(s.pending[0])
		}
		part := &ir.Module{SourceFile: m.SourceFile, Triple: m.Triple, Layout: m.Layout, TypedPointers: m.TypedPointers,
			Header: m.Header, Footer: m.Footer, AttrGroups: m.AttrGroups}
		for _, v := range m.AllSymbols() {
			if s.kept[v] != nil {
				part.Symbols = append(part.Symbols, s.kept[v])
			}
		}
		var text bytes.Buffer
		if err := llvm.Print(&text, part); err != nil {
			return nil, err
		}
		for _, node := range usedMetadata(m, text.String()) {
			s.addNamedIn(node)
			text.WriteString(node)
		}
		if len(s.pending) == 0 {
			return text.Bytes(), nil
		}
	}
}
