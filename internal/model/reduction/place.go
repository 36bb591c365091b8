package reduction

import (
	"slices"

	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/scop"
)

// In
//
//	if (x[i] < best) { best = x[i]; at = i; }
//
// neither scalar is a reduction, but the pair is: the least (x[i], i) in lexicographic
// order. A place is a scalar that keeps its value on just the paths on which the extreme does.

// A Scalar is a variable as one statement sees it.
type Scalar struct {
	// Results are its new values.
	Results []ir.Value
	IsOld   func(ir.Value) bool
}

// A PlacedUpdate is that of a minimum or a maximum, with its places in the chain.
type PlacedUpdate struct {
	Update
	// Places index the scalars that go with the extreme, and Fresh are the values that they take.
	Places []int
	Fresh  []ir.Value
}

// MatchPlaced reports whether one of the scalars is an extreme of which some others keep the place.
func (b Body) MatchPlaced(scalars []Scalar, extreme int) (placed PlacedUpdate, ok bool) {
	value := scalars[extreme]
	own := b.matcher(value.IsOld, value.Results[0].Type())
	var chain, inputs []ir.Value
	for i, place := range scalars {
		m := &mirror{extreme: own, place: b.matcher(place.IsOld, nil), pairs: map[[2]ir.Value]bool{}}
		if i != extreme && slices.EqualFunc(value.Results, place.Results, m.follow) {
			placed.Places, placed.Fresh, chain = append(placed.Places, i), append(placed.Fresh, m.fresh...), append(chain, m.chain...)
			inputs = slices.Concat(inputs, m.fresh, m.rivals)
		}
	}
	places := b.matcher(func(x ir.Value) bool {
		return slices.ContainsFunc(placed.Places, func(i int) bool { return scalars[i].IsOld(x) })
	}, nil)
	if len(placed.Fresh) == 0 || slices.ContainsFunc(inputs, places.depends) {
		return placed, false
	}
	used := b.Used
	b.Used = func(phi *ir.Instr) bool { return used(phi) && !slices.Contains(chain, ir.Value(phi)) }
	placed.Update, ok = b.Match(value.Results, value.IsOld)
	placed.Chain = append(placed.Chain, chain...)
	return placed, ok && (placed.Operator == scop.Min || placed.Operator == scop.Max)
}

// A mirror follows the new values of an extreme and a place side by side.
type mirror struct {
	extreme, place *matcher
	pairs          map[[2]ir.Value]bool
	chain, fresh   []ir.Value
	// rivals are the new extremes, and the conditions that choose them.
	rivals []ir.Value
}

// follow reports whether p is the old place exactly where x is the old extreme.
func (m *mirror) follow(x, p ir.Value) bool {
	if m.pairs[[2]ir.Value{x, p}] {
		return true
	}
	m.pairs[[2]ir.Value{x, p}] = true
	if !m.extreme.depends(x) {
		m.fresh, m.rivals = append(m.fresh, p), append(m.rivals, x)
		return !m.place.depends(p) && !m.extreme.depends(p)
	}
	if m.chain = append(m.chain, p); m.extreme.isOld(x) || m.place.isOld(p) {
		return m.extreme.isOld(x) && m.place.isOld(p)
	}
	chooser := x.(*ir.Instr)
	switch other, ok := p.(*ir.Instr); {
	case !ok || other.Op != chooser.Op || !m.place.Owns(other):
	case other.Op == ir.OpSelect:
		m.rivals = append(m.rivals, other.Args[0])
		return other.Args[0] == chooser.Args[0] && slices.EqualFunc(chooser.Args[1:], other.Args[1:], m.follow)
	case other.Op == ir.OpPhi:
		return other.Block == chooser.Block && !slices.ContainsFunc(chooser.Incoming, func(from *ir.Block) bool {
			return !m.follow(chooser.IncomingFrom(from), other.IncomingFrom(from))
		})
	}
	return false
}
