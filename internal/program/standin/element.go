package standin

import (
	"fmt"
	"slices"
	"strings"

	"github.com/polyloop/polyloop/ir"
)

// An element is the type in a vector. It is copied as bytes, and has no destructor.
type element struct {
	bytes int64
	// number is its type in the IR, or empty if it is no plain number.
	number string
	// plain says that making one runs none of the program's code.
	plain bool
}

const noContent = "%content = add i64 0, 0"

// read returns code that reads the element at %value. A number may become a value, so it
// flows into %content. Anything else stays in memory, where an address counts as captured.
func (e element) read() string {
	switch load := "%number = load " + e.number + ", ptr %value\n%content = "; e.number {
	case "":
		return fmt.Sprintf("call void @read(ptr %%value, i64 %d)\n%s", e.bytes, noContent)
	case "float", "double":
		return load + "fptosi " + e.number + " %number to i64"
	case "i64":
		return load + "add i64 %number, 0"
	default:
		return load + "zext " + e.number + " %number to i64"
	}
}

// elementOf looks at the debug information of a vector's member function. It fails
// for another allocator than the standard one, and for vector<bool>, which packs bits.
func elementOf(f *ir.Function) (e element, ok bool) {
	class := f.Meta("dbg").Field("scope").Node
	arguments := class.Field("templateParams").Node
	t, allocator := arguments.At(0).Node.Field("type").Node, arguments.At(1).Node.Field("type").Node
	bits, _ := t.Field("size").Int()
	e = element{bytes: bits / 8, plain: true}
	switch flags, encoding := t.Field("flags").Text, t.Field("encoding").Text; {
	case !inStd(class, "vector<"), !inStd(allocator, "allocator<"), bits <= 0, encoding == "DW_ATE_boolean":
		return e, false
	case encoding == "DW_ATE_float":
		e.number = map[int64]string{32: "float", 64: "double"}[bits]
	case strings.Contains(encoding, "signed") && bits <= 64:
		e.number = fmt.Sprint("i", bits)
	case t.Field("tag").Text == "DW_TAG_pointer_type", inStd(t, "complex<"):
	case strings.Contains(flags, "DIFlagTypePassByValue") && !declaresDestructor(t):
		e.plain = !strings.Contains(flags, "DIFlagNonTrivial")
	default:
		return e, false
	}
	return e, true
}

// declaresDestructor finds the classes that are passed by value only since they ask for it.
func declaresDestructor(t *ir.Metadata) bool {
	return slices.ContainsFunc(t.Field("elements").Node.Fields(), func(f ir.Field) bool { return strings.HasPrefix(f.Node.Field("name").Str(), "~") })
}

// inStd reports whether a debug type is one of namespace std whose name starts so.
func inStd(t *ir.Metadata, prefix string) bool {
	return strings.HasPrefix(t.Field("name").Str(), prefix) && t.Field("scope").Node.Field("name").Str() == "std"
}
