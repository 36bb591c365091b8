package ir

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// Module is one translation unit. Its fields do not change after reading,
// and its methods are safe for concurrent use.
type Module struct {
	Name       string // the file that it was read from
	SourceFile string // source_filename
	Triple     string
	Layout     *DataLayout
	// TypedPointers says that pointers name their pointee, as in LLVM 14.
	TypedPointers bool
	// SemanticInterposition says that the dynamic linker may replace exported definitions.
	SemanticInterposition bool

	// Symbols are the functions and globals of the input, in its order.
	Symbols []Value
	// Header is the text of type definitions, comdats and module assembly.
	Header []string
	// Footer is the text of named metadata.
	Footer []string
	// Summary is the text of ThinLTO summary entries, which LLVM can only read last.
	Summary []string
	// UseListOrders are uselistorder directives, which hold while no function is modified.
	UseListOrders []string
	AttrGroups    []*AttrGroup
	// Metadata are the numbered nodes of the input. New nodes need no entry.
	Metadata []*Metadata

	mu     sync.Mutex
	byName map[string]Value
	added  []Value
}

// NewModule returns an empty module with LLVM's default data layout.
func NewModule(name string) *Module {
	layout, _ := ParseDataLayout("") // the empty layout is valid
	return &Module{Name: name, Layout: layout}
}

// Symbol is what functions and globals have in common.
type Symbol struct {
	Name   string // without its @; empty if the symbol is known by Number
	Number int
	Module *Module
	// Prefix holds the keywords before the type: linkage, visibility, and for a
	// function its calling convention and the attributes of its result.
	Prefix Attrs
	// Suffix is the text that follows the initialiser or the attributes: section, comdat and so on.
	Suffix string
	Attachments

	typ *Type
}

// Type returns the type of the symbol's address.
func (s *Symbol) Type() *Type { return s.typ }

// Ident implements [Value].
func (s *Symbol) Ident() string {
	if s.Name == "" {
		return "@" + strconv.Itoa(s.Number)
	}
	return "@" + QuoteName(s.Name)
}

// Linkage returns the linkage keyword, which is "external" if none is stated.
func (s *Symbol) Linkage() string {
	for _, a := range s.Prefix {
		switch a.Text {
		case "private", "internal", "available_externally", "linkonce", "weak", "common",
			"appending", "extern_weak", "linkonce_odr", "weak_odr":
			return a.Text
		}
	}
	return "external"
}

// Interposable reports whether the linker may replace the definition by one that behaves differently.
func (s *Symbol) Interposable() bool {
	switch s.Linkage() {
	case "linkonce", "weak", "common", "extern_weak":
		return true
	case "private", "internal":
		return false
	}
	return !s.Prefix.Has("dso_local") && s.Module.SemanticInterposition
}

// Global is a global variable, an alias or an ifunc. As a value it is an address.
type Global struct {
	Symbol
	Kind      GlobalKind
	ValueType *Type
	Init      Value // the initialiser, aliasee or resolver; nil if defined elsewhere
	Align     int64
	Attrs     Attrs
}

// GlobalKind is the keyword that introduces a [Global].
type GlobalKind string

// The kinds of global. An alias may overlap another global.
const (
	GlobalVariable GlobalKind = "global"
	GlobalConstant GlobalKind = "constant"
	GlobalAlias    GlobalKind = "alias"
	GlobalIFunc    GlobalKind = "ifunc"
)

// NewGlobal returns a variable for m with no initialiser. [Module.Add] makes it part of m.
func NewGlobal(m *Module, name string, t *Type) *Global {
	g := &Global{Symbol: Symbol{Name: name, Module: m}, Kind: GlobalVariable}
	g.SetValueType(t, 0)
	return g
}

// SetValueType gives a global that is not yet in use its type.
func (g *Global) SetValueType(t *Type, addrSpace int) {
	g.ValueType, g.typ = t, g.Module.PointerTo(t, addrSpace)
}

// IsConstant reports whether the program never writes the global.
func (g *Global) IsConstant() bool { return g.Kind == GlobalConstant }

// PointerTo returns the type of a pointer to elem: typed or opaque, as the module's pointers are.
func (m *Module) PointerTo(elem *Type, addrSpace int) *Type {
	if !m.TypedPointers {
		elem = nil
	}
	return PointerType(elem, addrSpace)
}

func symbolOf(v Value) *Symbol {
	if f, ok := v.(*Function); ok {
		return &f.Symbol
	}
	return &v.(*Global).Symbol
}

// AllSymbols returns the input's symbols in its order, then the added ones by
// name, so that the order does not depend on which goroutine came first.
func (m *Module) AllSymbols() []Value {
	m.mu.Lock()
	defer m.mu.Unlock()
	slices.SortFunc(m.added, func(a, b Value) int { return strings.Compare(symbolOf(a).Name, symbolOf(b).Name) })
	return slices.Concat(m.Symbols, m.added)
}

// Functions returns a new list of the definitions and declarations.
func (m *Module) Functions() []*Function { return only[*Function](m.AllSymbols()) }

// Globals returns a new list of the variables, aliases and ifuncs.
func (m *Module) Globals() []*Global { return only[*Global](m.AllSymbols()) }

func only[T Value](values []Value) []T {
	var out []T
	for _, v := range values {
		if x, ok := v.(T); ok {
			out = append(out, x)
		}
	}
	return out
}

// names returns the symbol table. The caller holds the lock.
func (m *Module) names() map[string]Value {
	if m.byName == nil {
		m.byName = make(map[string]Value, len(m.Symbols))
		for _, v := range m.Symbols {
			m.byName[symbolOf(v).Name] = v
		}
	}
	return m.byName
}

// Lookup returns the function or global with this name, or nil.
func (m *Module) Lookup(name string) Value {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.names()[name]
}

// Function returns the function with this name, or nil.
func (m *Module) Function(name string) *Function {
	f, _ := m.Lookup(name).(*Function)
	return f
}

// Add makes a named [*Function] or [*Global] part of the module. It fails if the name
// is taken. Derive new names from the function at work, so that goroutines never compete for one.
func (m *Module) Add(symbol Value) error {
	if m.addOrFind(symbol) != symbol {
		return fmt.Errorf("%s is already defined", symbol.Ident())
	}
	return nil
}

func (m *Module) addOrFind(symbol Value) Value {
	m.mu.Lock()
	defer m.mu.Unlock()
	name := symbolOf(symbol).Name
	if old, ok := m.names()[name]; ok {
		return old
	}
	m.byName[name] = symbol
	m.added = append(m.added, symbol)
	return symbol
}

// Declare returns the function with this name, and declares it with attrs if there is none.
// It fails if the name belongs to a global or to a function of another type.
func (m *Module) Declare(name string, sig *Type, attrs ...string) (*Function, error) {
	fresh := NewFunction(m, name, sig)
	fresh.Attrs = NewAttrs(attrs...)
	f, ok := m.addOrFind(fresh).(*Function)
	if !ok || f.Sig != sig {
		return nil, fmt.Errorf("%s is already defined, and not as a function of type %s", fresh.Ident(), sig)
	}
	return f, nil
}
