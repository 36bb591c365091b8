//go:build !forcewide

package arith

// Limit is the least magnitude that a word does not hold directly.
const Limit = 1 << 62

// half bounds the numbers whose products can be added without a check: 2*half² < Limit.
const half = 1 << 30
