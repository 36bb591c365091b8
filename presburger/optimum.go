package presburger

import (
	"github.com/polyloop/polyloop/presburger/internal/arith"
	"github.com/polyloop/polyloop/presburger/internal/poly"
)

// Interval is a range of integers, either end of which may be missing.
type Interval struct {
	Min, Max       Int
	HasMin, HasMax bool
}

// Bounds returns the least and greatest value of x over the points of s and
// all values of the parameters, and whether s has any point.
func (e *Engine) Bounds(s Set, x Expr) (bounds Interval, nonEmpty bool) {
	f := e.begin(s.pieces)
	defer e.end(f.mark)
	f.includeFrom(x)
	for i := range s.pieces {
		system := f.load(&s.pieces[i], s.dims())
		if !s.pieces[i].nonEmpty && !system.Feasible() {
			continue
		}
		r := f.row(system, x)
		if !nonEmpty || bounds.HasMin {
			lo, bounded := system.Minimum(r)
			if bounds.HasMin = bounded; !bounded {
				bounds.Min = Int{}
			} else if v := f.int(lo); !nonEmpty || v.Cmp(bounds.Min) < 0 {
				bounds.Min = v
			}
		}
		if r.Negate(); !nonEmpty || bounds.HasMax {
			lo, bounded := system.Minimum(r)
			if bounds.HasMax = bounded; !bounded {
				bounds.Max = Int{}
			} else if v := f.int(-lo); !nonEmpty || v.Cmp(bounds.Max) > 0 {
				bounds.Max = v
			}
		}
		nonEmpty = true
		f.w.Release(f.mark)
	}
	return bounds, nonEmpty
}

// Piece is a function on a part of a space: one value for each output, in
// terms of the inputs and the parameters.
type Piece struct {
	Domain Set
	Values []Expr
}

// A direction is 1 for a minimum and -1 for a maximum.
type direction arith.Word

const (
	minimum direction = 1
	maximum direction = -1
)

// optimize returns the optimum of the dimensions after the inputs. A maximum is minus the minimum of the mirror image.
func (f *frame) optimize(union []conjunct, inputs, dims int, towards direction) ([]poly.Piece, error) {
	systems := f.loadAll(union, dims)
	if towards == maximum {
		for _, s := range systems {
			s.Mirror(f.column(inputs))
		}
	}
	pieces, bounded := poly.Lexmin(systems, len(f.params)+inputs)
	if !bounded {
		return nil, ErrUnbounded
	}
	if towards == maximum {
		for i, p := range pieces {
			pieces[i].Values = f.w.List(len(p.Values))
			for _, r := range p.Values {
				pieces[i].Values = append(pieces[i].Values, f.w.Opposite(r, 0))
			}
		}
	}
	return pieces, nil
}

func (e *Engine) optimalPoints(union []conjunct, inputs, dims int, towards direction) ([]conjunct, error) {
	f := e.begin(union)
	defer e.end(f.mark)
	pieces, err := f.optimize(union, inputs, dims, towards)
	out := make([]conjunct, 0, len(pieces))
	for _, p := range pieces {
		out = f.keep(out, p.Graph(), true)
	}
	return out, err
}

func (e *Engine) optimalValues(m Map, towards direction) ([]Piece, error) {
	f := e.begin(m.pieces)
	defer e.end(f.mark)
	pieces, err := f.optimize(m.pieces, m.inputs(), m.dims(), towards)
	var out []Piece
	for _, p := range pieces {
		r, values := f.reader(p.Locals), make([]Expr, len(p.Values))
		for k, row := range p.Values {
			values[k] = r.expr(row)
		}
		out = append(out, Piece{Set{m.in, f.keep(nil, p.Domain.Clone(), true)}, values})
	}
	return out, err
}

// LexMin returns the lexicographically least point of s for each value of the
// parameters. It returns ErrUnbounded if for some value there are points but no least one.
func (e *Engine) LexMin(s Set) (Set, error) {
	pieces, err := e.optimalPoints(s.pieces, 0, s.dims(), minimum)
	return s.with(pieces), err
}

// LexMax is LexMin for the greatest point.
func (e *Engine) LexMax(s Set) (Set, error) {
	pieces, err := e.optimalPoints(s.pieces, 0, s.dims(), maximum)
	return s.with(pieces), err
}

// LexMinMap keeps the lexicographically least output for each input of m.
// It returns ErrUnbounded if some input has outputs but no least one.
func (e *Engine) LexMinMap(m Map) (Map, error) {
	pieces, err := e.optimalPoints(m.pieces, m.inputs(), m.dims(), minimum)
	return m.with(pieces), err
}

// LexMaxMap is LexMinMap for the greatest output.
func (e *Engine) LexMaxMap(m Map) (Map, error) {
	pieces, err := e.optimalPoints(m.pieces, m.inputs(), m.dims(), maximum)
	return m.with(pieces), err
}

// Minima returns LexMinMap as explicit functions on disjoint, non-empty domains.
func (e *Engine) Minima(m Map) ([]Piece, error) { return e.optimalValues(m, minimum) }

// Maxima returns LexMaxMap as explicit functions on disjoint, non-empty domains.
func (e *Engine) Maxima(m Map) ([]Piece, error) { return e.optimalValues(m, maximum) }
