// Package ir is a program in LLVM's SSA form: types, values, blocks,
// dominators, loops and source positions. Package ir/llvm reads and prints it.
//
// Types are interned, so == compares them. Constants are not: compare values
// with [Same]. Types, constants and metadata never change once they are shared.
//
// Operands, branch targets and the lists of blocks and instructions are
// exported for reading, and change only through methods, which keep use lists
// and predecessors right. Plain data such as names and flags may be assigned.
//
// A function belongs to one goroutine at a time. Different functions of a
// module may be analysed and changed at once: only local values have use
// lists, and the methods of [Module] and [Metadata] are safe for concurrent use.
package ir
