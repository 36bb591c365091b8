package scop

import (
	"github.com/polyloop/polyloop/internal/program/names"
	"github.com/polyloop/polyloop/presburger"
)

// An Array is a block of memory, or a scalar that passes between instances.
// An element of memory lies at Base + ElementBytes * its row-major index.
type Array struct {
	Name string
	// Path is how the source reaches the elements, or zero if that is not known.
	Path    names.Path
	Storage Storage
	// Base is the address of element 0 in LLVM's SCEV notation. For a scalar it
	// names the value.
	Base         string
	ElementBytes int64
	// Sizes are the extents of all dimensions but the outermost.
	Sizes []presburger.Expr
	// RowStarts is nil if each subscript but the outermost counts from 0. Otherwise
	// it has the least value of each, beside Sizes: a[k + i*m + j] is a[i][k + j].
	RowStarts []presburger.Expr
	// RowDims counts the first subscripts that pick a row from a table of pointers. Unless
	// it is 0, only each row is a block of memory, and the first RowDims of Sizes are 0.
	RowDims int
	// Float is true if the elements are floating-point numbers.
	Float bool
	// Escapes is true for a scalar whose last value is used after the region.
	Escapes bool
	// ReadAsInvariant is true if the model takes values read from the array, such as a
	// loop's bound, to stay the same while the region runs.
	ReadAsInvariant bool
}

// A Storage says where an array lies, and whether the source names it.
type Storage int

// The storage classes. The last two are those of scalars.
const (
	// Memory is memory that the source names, or reaches through a pointer.
	Memory Storage = iota
	// Temporary is memory that a compiler made, and the source does not name.
	Temporary
	// Register is a variable with no address.
	Register
	// Cache is a register that an optimiser made to pass a value from one iteration
	// to the next, where the source has no such variable.
	Cache
)

// Scalar reports whether the array is one value with no address and no subscripts.
func (a *Array) Scalar() bool { return a.Storage == Register || a.Storage == Cache }

// Tuple returns the space of the array's elements.
func (a *Array) Tuple() presburger.Tuple {
	if a.Scalar() {
		return presburger.Tuple{Name: a.Name}
	}
	return presburger.Tuple{Name: a.Name, Dims: make([]string, len(a.Sizes)+1)}
}

// An AccessKind says what an access does to its element.
type AccessKind string

// The kinds of access. A MayWrite leaves some of its elements as they were.
const (
	Read     AccessKind = "read"
	Write    AccessKind = "write"
	MayWrite AccessKind = "may-write"
)

// An Access relates the instances of a statement to the elements they touch.
type Access struct {
	Kind  AccessKind
	Array *Array
	At    Position
	// Relation counts only on the statement's domain, and need not repeat it.
	Relation presburger.Map
	// Subscripts, where not nil, give the one element that Relation maps an
	// instance to, if it maps it at all. They only make analysis faster.
	Subscripts []presburger.Expr
	// Exact is true if an instance makes the access exactly when Relation maps
	// it, to one whole element. Otherwise Relation is a superset, and Doubt says
	// why.
	Exact bool
	Doubt Doubt
	// InSource, on an access to a scalar, is nil or holds the instances at which the
	// source may make it. The others only hand the value on.
	InSource *presburger.Set
	// Reduction is set on the read and the write of an update x = x op y whose old
	// and new values have no other use in the statement. The new value of a scalar
	// may also be stored, by a write that has it as its SameValue.
	Reduction Operator
	Variant   Variant
	// AnyOrder, beside Reduction, lets a schedule run the updates of one element by that
	// operator and variant in any order, though never at once.
	AnyOrder bool
	// MayCommute is set on the accesses of an update that is not known to be a
	// reduction, but looks like one. Two of them make no witness.
	MayCommute bool
	// SameValue, on a write, is another access of the statement that moves the same
	// value: the read that it copies, or else a write of a scalar. OnlyCopied says that
	// the statement has no other use for a value so read.
	SameValue  *Access
	OnlyCopied bool
	// Indirect refines an inexact Relation, or is nil.
	Indirect *Indirect
	// Indexed does so too, with values that are elements of index arrays, or is nil.
	Indexed *Indirect
	// Exposed, on a read, is nil or has a relation for each loop around the statement. It is
	// Relation without some elements that an inexact write has surely written in that iteration.
	Exposed []presburger.Map
	// MovesWithin, on a write that may move the array to another address, has the loops
	// whose other iterations could see that without touching an element.
	MovesWithin []*Loop
}

// Writes reports whether the access writes or may write.
func (a *Access) Writes() bool { return a.Kind != Read }

// Commutes reports whether a and b belong to updates that may change places.
func (a *Access) Commutes(b *Access) bool {
	return a.AnyOrder && b.AnyOrder && a.Reduction == b.Reduction && a.Variant == b.Variant
}

// An Indirect access has subscripts that depend on values which are not
// affine, such as start[i] in a[start[i] + j].
type Indirect struct {
	// Relation has those values as further parameters.
	Relation presburger.Map
	Values   []DataValue
}

// A DataValue is a parameter of an [Indirect] access. It is the same
// throughout one iteration of the outermost Depth loops around the statement.
type DataValue struct {
	Name  string
	Depth int
	// Element is nil, or where the value lies in an array of integers.
	Element *Element
	// Multiple, for a quotient by Divisor, is empty or names the value that is their product.
	Multiple string
	Divisor  presburger.Expr
}

// An Element is one that the region does not write. Its subscripts are functions of a
// statement's counters.
type Element struct {
	Array      *Array
	Subscripts []presburger.Expr
}
