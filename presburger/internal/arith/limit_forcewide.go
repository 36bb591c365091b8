//go:build forcewide

package arith

// Limit is lowered for tests, so that every number beyond ±3 is wide. Code
// that takes a word for its value then gives wrong answers on small inputs.
const Limit = 4

const half = 1
