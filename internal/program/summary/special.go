package summary

import (
	"fmt"
	"slices"

	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/ir/fold"
)

// The summary of a recursive function has to cover any depth. Where a call gives it
// constants, following the recursion with those often ends, and gives the exact bytes:
//
//	reverse(row, 20) calls reverse(row + 1, 18), and so on down to reverse(row + 10, 0)

// mostFollowed limits the instructions that are followed for one call.
const mostFollowed = 20000

// A special is a function with constants for some arguments.
type special struct {
	of        *ir.Function
	constants string
}

// specialOf reports false if the call passes no constant.
func specialOf(call *ir.Instr) (s special, ok bool) {
	for i, arg := range call.CallArgs() {
		if n, fixed := ir.AsInt64(arg); fixed {
			s.constants += fmt.Sprint(i, ":", n, " ")
		}
	}
	s.of = call.CalledFunction()
	return s, s.constants != ""
}

// A descent follows one recursion.
type descent struct {
	*Table
	// known has nil for a call that is being followed, and so keeps its general summary.
	known map[special]*Summary
	room  int
}

// NeedsCode reports whether some calls of f get a better summary from its code. It follows [Table.Of].
func (t *Table) NeedsCode(f *ir.Function) bool {
	return t.recursive[f] != nil && slices.ContainsFunc(t.summaries[f].Touches, func(t Touch) bool { return t.Anywhere })
}

// specialise notes the summary of a call with constants, if it has a better one than its callee.
func (t *Table) specialise(call *ir.Instr) {
	key, ok := specialOf(call)
	if _, done := t.specials[key]; ok && !done && t.NeedsCode(key.of) {
		t.specials[key] = (&descent{t, map[special]*Summary{}, mostFollowed}).follow(call)
	}
}

// follow returns nil where the general summary must do.
func (d *descent) follow(call *ir.Instr) *Summary {
	key, ok := specialOf(call)
	if s, seen := d.known[key]; seen || !ok || !d.NeedsCode(key.of) {
		return s
	}
	code := d.recursive[key.of]
	if d.room -= code.NumIDs(); d.room < 0 {
		return nil
	}
	d.known[key], code = nil, code.Clone(code.Name)
	for i, arg := range call.CallArgs() {
		if _, fixed := ir.AsInt64(arg); fixed {
			_ = ir.ReplaceAllUses(code.Params[i], arg) // the types are those of the call
		}
	}
	if _, err := fold.Simplify(code, fold.Options{Rules: fold.Rules(), KeepLoads: true}); err != nil {
		return nil
	}
	fold.Normalize(code)
	if s := (&scan{Table: d.Table, body: newBody(key.of, code), descent: d}).run(); s != nil {
		s.Touches = merged(s.Touches)
		d.known[key] = s
	}
	return d.known[key]
}
