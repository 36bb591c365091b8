package summary

import (
	"slices"

	"github.com/polyloop/polyloop/internal/program/alias"
	"github.com/polyloop/polyloop/ir"
)

// targets are what a pointer may lead to.
type targets struct {
	locations []Location
	// local says that it may lead to the function's own memory, and chosen that it is one of several.
	local, chosen bool
}

func (t targets) moved(by func(Location) Location) targets {
	t.locations = slices.Clone(t.locations)
	for i, l := range t.locations {
		t.locations[i] = by(l)
	}
	return t
}

// loaded returns the targets of the pointers that lie at t.
func (t targets) loaded() (to targets, ok bool) {
	to.chosen = t.chosen
	for _, l := range t.locations {
		if l.Within.has(func(n Number) bool { return n.counts != nil }) {
			return to, false
		}
		if l, ok = l.loaded(); !ok {
			return to, false
		}
		to.locations = append(to.locations, l)
	}
	return to, !t.local
}

// locate reports false if the caller cannot work out all that p may lead to.
func (s *scan) locate(p ir.Value) (targets, bool) { return s.locateWithin(p, deepestPath) }

func (s *scan) locateWithin(p ir.Value, loads int) (found targets, ok bool) {
	p, bytes := s.offset(p)
	for _, object := range alias.Objects(p) {
		some, ok := s.locateObject(object, loads)
		if !ok {
			return found, false
		}
		found.locations, found.local = append(found.locations, some.locations...), found.local || some.local
		found.chosen = found.chosen || some.chosen || object != p
		if object != p {
			bytes = nil
		}
	}
	return s.shifted(found, bytes, bytes), len(found.locations) <= mostTouches
}

// shifted moves targets by an offset between two bounds, which may still count iterations.
func (s *scan) shifted(t targets, low, high Polynomial) targets {
	return t.moved(func(l Location) Location { return s.spans.shifted(l, low, high) })
}

func (s *scan) locateObject(object ir.Value, loads int) (targets, bool) {
	switch x := object.(type) {
	case *ir.Param:
		return targets{locations: []Location{{Place: Place{Argument: x.Index}}}}, x.Type().IsPointer()
	case *ir.Global:
		return targets{locations: []Location{{Place: Place{Global: x}}}}, !x.Prefix.Has("thread_local") && (x.Kind == ir.GlobalVariable || x.IsConstant())
	case *ir.Const:
		return targets{}, x.Kind == ir.ConstNull || x.Kind == ir.ConstUndef || x.Kind == ir.ConstPoison
	case *ir.Instr:
		if x.Op == ir.OpLoad && loads > 0 {
			if slot, ok := s.locateWithin(x.Pointer(), loads-1); ok {
				return slot.loaded()
			}
		}
		return targets{local: true}, x.Op == ir.OpAlloca
	}
	return targets{}, false
}
