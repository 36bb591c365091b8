package poly

import (
	"slices"

	"github.com/polyloop/polyloop/presburger/internal/arith"
)

// Gist returns a union with fewer constraints that has the same intersection
// with the context (Pugh and Wonnacott, 1992). It uses up its first argument.
func Gist(union, context []*System) []*System {
	var out []*System
	for _, s := range ResolveAll(union) {
		if s = gist(s, context); s == nil {
			continue
		}
		if s.IsUniverse() {
			return []*System{s}
		}
		out = append(out, s)
	}
	if len(out) > 1 && !slices.ContainsFunc(context, func(c *System) bool { return !Covered(c, out) }) {
		return []*System{New(out[0].W, out[0].Vars)}
	}
	return out
}

// A setting is a piece of the context, with the divisions of the system to simplify.
type setting struct {
	*System
	cols Columns // of that system
}

func settingsOf(s *System, context []*System) []setting {
	settings := make([]setting, len(context))
	for i, c := range context {
		c = c.Clone()
		settings[i] = setting{c, c.importLocals(s, nil)}
	}
	return settings
}

func (c setting) translate(rows []row) []row {
	out := c.W.List(len(rows) + 1)
	for _, r := range rows {
		out = append(out, c.Translate(r, c.cols))
	}
	return out
}

// gist simplifies one explicit system, or returns nil if it misses the context.
func gist(s *System, context []*System) *System {
	if !s.Simplify() {
		return nil
	}
	settings := settingsOf(s, context)
	if !slices.ContainsFunc(settings, func(c setting) bool { return c.feasibleWith(c.translate(s.Eq), c.translate(s.Ineq)) }) {
		return nil
	}
	for len(settings) == 1 && len(s.Defs) > 0 {
		c := settings[0]
		if !s.fixConstantDivisions(c.tableau(c.translate(s.inequalities())...), c.cols) {
			break
		}
		s.Simplify()
		settings = settingsOf(s, context)
	}
	if !s.W.Plain {
		s.Ineq = slices.DeleteFunc(s.Ineq, func(r row) bool {
			return !slices.ContainsFunc(settings, func(c setting) bool { return c.compare(c.Translate(r, c.cols)) != arith.Always })
		})
	}
	for k := len(s.Ineq) - 1; k >= 0; k-- {
		r := s.Ineq[k]
		if s.Ineq = arith.Remove(s.Ineq, k); !s.impliesWithin(settings, r) {
			s.Ineq = slices.Insert(s.Ineq, k, r)
		}
	}
	for k := len(s.Eq) - 1; k >= 0; k-- {
		r := s.Eq[k]
		if s.Eq = arith.Remove(s.Eq, k); !s.impliesWithin(settings, r) || !s.impliesWithin(settings, s.W.Opposite(r, 0)) {
			s.Eq = slices.Insert(s.Eq, k, r)
		}
	}
	s.Simplify()
	return s
}

// impliesWithin reports whether r >= 0 wherever s holds in the settings.
func (s *System) impliesWithin(settings []setting, r row) bool {
	w := s.W
	defer w.Release(w.Mark())
	return !slices.ContainsFunc(settings, func(c setting) bool {
		return c.feasibleWith(c.translate(s.Eq), append(c.translate(s.Ineq), w.Opposite(c.Translate(r, c.cols), -1)))
	})
}
