package ir

import (
	"slices"
	"strconv"
	"strings"
	"sync"
)

// Metadata is a tuple such as !{!1, i32 2} or a specialised node such as
// !DILocation(line: 3). It never changes. A node from the input is parsed on first
// use; a new node is numbered when it is printed. Queries on nil find nothing.
type Metadata struct {
	// ID is the node's number in the input, or -1 if it is new or was written in place.
	ID int
	// Text is the node's spelling in the input, or empty if it is new.
	Text string
	// Parse returns the fields of a node from the input.
	Parse func(*Metadata) []Field

	once     sync.Once
	distinct bool
	kind     string
	fields   []Field
}

// Field is an operand of a node. With only a Name, it is null.
type Field struct {
	Name  string // empty in a tuple
	Node  *Metadata
	Value Value  // a constant, function or global
	Text  string // any other operand as it is spelled: 12, DW_ATE_signed, "x" or !"x"
}

// NodeField returns the tuple operand n.
func NodeField(n *Metadata) Field { return Field{Node: n} }

// StringField returns the tuple operand !"s".
func StringField(s string) Field { return Field{Text: "!" + Quote(s)} }

// ValueField returns the constant v as a tuple operand.
func ValueField(v Value) Field { return Field{Value: v} }

// Str returns the contents of a string, or the spelling of a number or keyword.
func (f Field) Str() string { return Unquote(strings.TrimPrefix(f.Text, "!")) }

// Int returns the value of a number or of an integer constant.
func (f Field) Int() (int64, bool) {
	if f.Text == "" {
		return AsInt64(f.Value)
	}
	n, err := strconv.ParseInt(f.Text, 10, 64)
	return n, err == nil
}

// NewMetadata returns a node of a kind such as "DILocation", or a tuple if kind is empty.
func NewMetadata(kind string, distinct bool, fields ...Field) *Metadata {
	return &Metadata{ID: -1, kind: kind, distinct: distinct, fields: fields}
}

// NewTuple returns !{fields}.
func NewTuple(fields ...Field) *Metadata { return NewMetadata("", false, fields...) }

// NewSelfTuple returns a distinct tuple whose first operand is itself, the form
// of loop identifiers, alias scopes and their domains.
func NewSelfTuple(fields ...Field) *Metadata {
	n := NewMetadata("", true)
	n.fields = append([]Field{{Node: n}}, fields...)
	return n
}

// Distinct reports whether LLVM keeps the node apart from equal ones.
func (n *Metadata) Distinct() bool {
	return n != nil && (n.distinct || strings.HasPrefix(n.Text, "distinct"))
}

// Kind returns the name of a specialised node, such as "DILocation", and "" for a tuple.
func (n *Metadata) Kind() string {
	if n == nil {
		return ""
	}
	_, rest, _ := strings.Cut(n.Text, "!")
	if end := strings.IndexAny(rest, "({\" \t\r\n"); end >= 0 {
		return rest[:end]
	}
	return n.kind
}

// Fields returns the operands. The caller must not change them.
func (n *Metadata) Fields() []Field {
	if n == nil {
		return nil
	}
	if n.Parse != nil {
		n.once.Do(func() { n.fields = n.Parse(n) })
	}
	return n.fields
}

// At returns operand i, or the null field.
func (n *Metadata) At(i int) Field {
	if fields := n.Fields(); i < len(fields) {
		return fields[i]
	}
	return Field{}
}

// Field returns the operand with this name, or the null field.
func (n *Metadata) Field(name string) Field {
	for _, f := range n.Fields() {
		if f.Name == name {
			return f
		}
	}
	return Field{}
}

// Property returns the operand of a tuple that is itself a tuple and starts
// with the string name, as the properties of !llvm.loop do. Otherwise it returns nil.
func (n *Metadata) Property(name string) *Metadata {
	for _, f := range n.Fields() {
		if f.Node != nil && f.Node.Kind() == "" && f.Node.At(0).Str() == name {
			return f.Node
		}
	}
	return nil
}

// String spells a reference to the node, for messages.
func (n *Metadata) String() string {
	switch {
	case n == nil:
		return "null"
	case n.ID >= 0:
		return "!" + strconv.Itoa(n.ID)
	case n.Text != "":
		return n.Text
	}
	return "!<new>"
}

// Attachment is a node attached under a name such as "dbg", "tbaa" or "llvm.loop".
type Attachment struct {
	Name string
	Node *Metadata
}

// Attachments is the metadata of an instruction, function or global.
type Attachments []Attachment

// Meta returns the first node attached under name, or nil.
func (as Attachments) Meta(name string) *Metadata {
	for _, a := range as {
		if a.Name == name {
			return a.Node
		}
	}
	return nil
}

// SetMeta attaches n under name in place of what was there. A nil node only removes.
func (as *Attachments) SetMeta(name string, n *Metadata) {
	*as = slices.DeleteFunc(*as, func(a Attachment) bool { return a.Name == name })
	if n != nil {
		*as = append(*as, Attachment{name, n})
	}
}
