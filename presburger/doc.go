// Package presburger computes exactly with sets of integer points and with
// relations between them, as far as Presburger arithmetic reaches: sums,
// comparisons, floors and remainders by constants, and quantifiers.
//
// # The model
//
// A [Set] holds points of one space, described by a [Tuple], for each value of
// its named parameters. The iterations of a triangular loop nest are
//
//	[n] -> { S[i, j] : 0 <= i < n and 0 <= j <= i }
//
// A [Map] relates the points of two spaces, such as iterations and the array
// elements that they touch:
//
//	{ S[i, j] -> A[(i + 1) mod 2, j - 1] }
//
// [UnionSet] and [UnionMap] span several spaces. Values are read from this
// notation, which is isl's, or built from [Expr] and [Constraint]. They never
// change, so goroutines may share them. Parameters are matched by name.
//
// # Exactness and cost
//
// Every answer is exact over the integers, at any size of coefficient, and for
// unbounded sets too. Only [Engine.Hull] and [Engine.AffineHull] return supersets.
//
// The theory is decidable but can take exponential time. So the operations
// that can blow up are methods of an [Engine], which [Run] provides together
// with a budget. When the budget runs out, the operation does not return and
// Run reports [ErrBudget]: exhaustion cannot be taken for "empty" or "false".
//
// # Spaces must match
//
// An operation on two sets or maps panics if their tuples differ in length, or
// have two different names, much as an index out of range does. The result
// takes its tuples from the first operand. For operands whose spaces are not
// known in advance, use [Unions].
package presburger
