// Package cost estimates how long a nest takes on a machine, at given sizes.
//
// A [Model] holds what one SCoP's statements do. It turns generated loops, those of the
// source or of another order, into a [Program], whose time has two parts:
//
//   - The core's. A few iterations of each innermost loop are traced, which shows its
//     strides, the values that stay in registers, whether it gets vectors, and its longest
//     chain of dependent operations. The trip counts come from a walk over a few iterations of
//     each outer loop.
//   - The memory's. A loop fetches its footprint once if that of one iteration fits a cache,
//     and otherwise that of each iteration (Sarkar and Megiddo, "An analytical model for loop
//     tiling and its solution", 2000).
//
// In for (i) for (j) s += a[j][i], the trace finds a stride of one row and a chain of one addition.
// The walk finds that a column fits no cache once it has more lines than that holds.
//
// An estimate is for comparing two orders of one nest. Its work does not grow with the sizes.
package cost
