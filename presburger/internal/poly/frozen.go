package poly

import (
	"encoding/binary"
	"math/big"

	"github.com/polyloop/polyloop/presburger/internal/arith"
)

// Frozen is an immutable conjunction that belongs to no workspace.
type Frozen struct {
	vars, locals, eqs, ineqs int32
	cells                    row        // equalities, inequalities, definitions
	wide                     []*big.Int // the magnitudes behind the cells ±(Limit + i)
}

// FrozenBytes is the size of a conjunction without its cells, as a member of a union.
const FrozenBytes = 128

// Freeze returns a lasting copy of s.
func (s *System) Freeze() Frozen {
	f := Frozen{vars: int32(s.Vars), locals: int32(len(s.Defs)), eqs: int32(len(s.Eq)), ineqs: int32(len(s.Ineq))}
	size := s.Width() * (len(s.Eq) + len(s.Ineq) + len(s.Defs))
	f.cells = s.W.Result(size, 2*FrozenBytes) // a growing union leaves copies of itself behind
	for _, rows := range s.groups() {
		for _, r := range rows {
			f.cells = append(f.cells, r...)
		}
	}
	var index map[word]int // into f.wide
	for i, v := range f.cells {
		if v.IsSmall() {
			continue
		}
		k, known := index[v.Abs()]
		if s.W.Spend(2); !known {
			if index == nil {
				index = map[word]int{}
			}
			k = len(f.wide)
			index[v.Abs()], f.wide = k, append(f.wide, s.W.Big(v.Abs()))
		}
		f.cells[i] = v.Sign() * (arith.Limit + word(k))
	}
	return f
}

// View returns f as a system that must not be changed.
func (f *Frozen) View(w *arith.Workspace) System {
	cells := f.cells
	if f.wide != nil {
		words := w.Raw(len(f.wide))
		for i, v := range f.wide {
			words[i] = w.FromBig(v)
		}
		cells = w.Copy(cells)
		for i, v := range cells {
			if !v.IsSmall() {
				cells[i] = v.Sign() * words[v.Abs()-arith.Limit]
			}
		}
	}
	width, eqs, both := f.width(), int(f.eqs), int(f.eqs+f.ineqs)
	rows := w.List(both + int(f.locals))
	for at := 0; at < len(cells); at += width {
		rows = append(rows, cells[at:at+width:at+width])
	}
	return System{w, int(f.vars), rows[:eqs:eqs], rows[eqs:both:both], rows[both:]}
}

func (f *Frozen) width() int { return int(1 + f.vars + f.locals) }

// Bytes returns the memory that f takes.
func (f *Frozen) Bytes() int {
	n := FrozenBytes + arith.WordBytes*len(f.cells)
	for _, v := range f.wide {
		n += arith.BigBytes(v)
	}
	return n
}

// AppendKey appends bytes that no other conjunction has, or has as a prefix.
func (f *Frozen) AppendKey(key []byte) []byte {
	for _, n := range [...]int32{f.vars, f.locals, f.eqs, f.ineqs} {
		key = binary.AppendVarint(key, int64(n))
	}
	for _, v := range f.cells {
		key = binary.AppendVarint(key, int64(v))
	}
	for _, v := range f.wide {
		key = append(v.Append(key, 16), ' ')
	}
	return key
}

// Vars returns the number of variables.
func (f *Frozen) Vars() int { return int(f.vars) }

// IsUniverse reports whether f has no constraint.
func (f *Frozen) IsUniverse() bool { return f.eqs+f.ineqs == 0 }

// Uses reports whether any row has a coefficient in col.
func (f *Frozen) Uses(col int) bool {
	for at := col; at < len(f.cells); at += f.width() {
		if f.cells[at] != 0 {
			return true
		}
	}
	return false
}
