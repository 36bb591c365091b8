package scop

// An Operator is an associative and commutative operation.
type Operator string

// The operators of reductions.
const (
	Sum     Operator = "+"
	Product Operator = "*"
	Min     Operator = "min"
	Max     Operator = "max"
	And     Operator = "&"
	Or      Operator = "|"
	Xor     Operator = "^"
)

// An Arithmetic says how an operator reads the bits of its operands.
type Arithmetic string

// The arithmetics.
const (
	Integer        Arithmetic = "integer" // the sign does not matter
	Signed         Arithmetic = "signed"
	Unsigned       Arithmetic = "unsigned"
	Float          Arithmetic = "float"
	Complex        Arithmetic = "complex"         // a pair of floats
	NaNPropagating Arithmetic = "NaN-propagating" // IEEE 754's minimum and maximum
)

// A Variant tells apart updates by one operator that do not commute with each
// other, such as a signed and an unsigned maximum, or sums of two widths.
type Variant struct {
	Arithmetic Arithmetic
	// Type is that of the updated value, in LLVM's notation.
	Type string
	// Wide is true if the value spans several elements of its array. Its address is
	// then Phase modulo its size: updates that overlap in part do not commute.
	Wide  bool
	Phase int64
	// Placed is set on the accesses to an extreme and to the scalars that keep its place. They
	// have no operator, since none of them is a reduction by itself.
	Placed *Placed
}

// A Placed update keeps a minimum or a maximum together with where it was found.
type Placed struct {
	Operator Operator
	// Scalars are the extreme, and then its places.
	Scalars []*Array
	// Depths are those of the loops whose iteration the places tell, and so can settle a tie.
	Depths []int
}
