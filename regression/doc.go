// Package regression holds the end-to-end tests, and the kernels and command-line
// cases that they run. It exports nothing.
package regression

//go:generate go run ./internal/generate
