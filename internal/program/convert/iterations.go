package convert

import (
	"slices"
	"strings"

	"github.com/polyloop/polyloop/affine"
	"github.com/polyloop/polyloop/internal/math/algebra"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scev"
)

// An iteration starts if no earlier one leaves the loop. For
//
//	for (i = 1; i < n; i += 2)
//
// the counter takes the values of the lattice { i >= 1 and i odd }, and the header leaves
// on i >= n. Taking away all points after one that leaves gives the domain of the
// header. No trip count is needed, so a loop may have several exits.

// A loopTable holds the models of the loops of a scope.
type loopTable struct {
	*region
	scope  *scope // for the conditions of exits and the starts of counters
	params *Parameters
	guard  *Guard
	models map[*ir.Loop]*Loop
}

func newLoopTable(s *scope) *loopTable {
	return &loopTable{s.region, s, s.symbols.params, s.guard, map[*ir.Loop]*Loop{}}
}

// of returns the model of l.
func (s *loopTable) of(l *ir.Loop) *Loop {
	s = s.scope.owner(l.Header).loops
	m := s.models[l]
	if m == nil {
		entry := s.scope.paths.reach(l.Preheader())
		if s.e.Try(loopBudget, func() {
			for _, m = range s.counters(l) {
				if s.findIterations(l, m) {
					break
				}
			}
		}) != nil {
			m = &Loop{dim: s.depth(l) - 1, step: integer(1), exit: s.nothing(), Refusal: refuseBounds(l)}
			m.domain = s.then(entry, path{m.endless(s.space), validity{why: m.Refusal}})
		}
		if m.Refusal != nil && m.Refusal.Code() == VariableStep {
			m = s.unrolled(l, m)
		}
		if s.Strides && MayStride(l, m.Refusal) {
			m = s.strided(l, m)
		}
		if m.natural != nil && m.Counter != "" && !s.e.IsSubset(s.both(m.domain.where, s.guard.known), *m.natural) {
			m.Unwrapped = true
		}
		s.models[l] = m
	}
	return m
}

// unrolled returns an exact model of l if it always ends within a few
// iterations, as while (k >= n) k -= n may, and otherwise inexact. A multiple
// of a variable step then has a piece for each iteration.
func (s *loopTable) unrolled(l *ir.Loop, inexact *Loop) *Loop {
	m := &Loop{dim: inexact.dim, step: integer(1), unsure: true, fewIterations: true}
	m.span = within(s.universe(), presburger.Var(m.dim), integer(0), integer(mostQuotients-1))
	ends := false
	if s.e.Try(phiBudget, func() { ends = s.findIterations(l, m) }) != nil || !ends || m.Refusal != nil {
		return inexact
	}
	return m
}

// counters returns the hypotheses about l's counter, the simplest first. The
// last one always holds.
func (s *loopTable) counters(l *ir.Loop) []*Loop {
	dim := s.depth(l) - 1
	phi, rec, start := s.bestCounter(l)
	if phi == nil {
		return []*Loop{{dim: dim, step: integer(1), span: s.universe()}}
	}
	at := s.scope.at(l.Preheader(), phi)
	variable, named := ir.VariableOf(phi)
	if !named {
		variable.Name = counterName(phi.Name)
	}
	model := func(start *value, signed, unsigned bool) *Loop {
		m := &Loop{
			Counter: variable.Name, dim: dim, phi: phi, span: s.universe(),
			start: at.alg().Simplify(start.poly.Linear), step: presburger.IntFromBig(rec.Step.BigInt().MathBigInt()),
			value: &value{width: start.width, poly: linear(affine.Of(presburger.Var(dim))), signed: signed, unsigned: unsigned},
			own:   s.confine(start.validity, s.scope.paths.reach(at.block).where),
		}
		if start.width < 64 && (signed || unsigned) {
			lo, hi := algebra.Range(start.width, signed)
			m.span = s.e.Where(m.span, presburger.GE(presburger.Var(dim), presburger.ConstInt(lo)), presburger.LE(presburger.Var(dim), presburger.ConstInt(hi)))
		}
		return m
	}
	switch {
	case start.width >= 64:
		return []*Loop{model(start, rec.NoSignedWrap && start.signed, rec.NoUnsignedWrap && start.unsigned)}
	case rec.NoSignedWrap:
		return []*Loop{model(at.exact(start, true), true, rec.NoUnsignedWrap && start.unsigned)}
	case rec.NoUnsignedWrap:
		return []*Loop{model(at.exact(start, false), false, true)}
	}
	signed := !variable.Unsigned && named
	first, second := model(at.exact(start, signed), signed, !signed), model(at.exact(start, !signed), !signed, signed)
	first.unsure, second.unsure = true, true
	wrapping := model(at.exact(start, signed), false, false)
	wrapping.natural = &first.span
	return []*Loop{first, second, wrapping}
}

// counterName returns the source's name within that of a phi, such as i in i.0.
func counterName(phi string) string {
	name, _, _ := strings.Cut(phi, ".")
	if name == "indvars" || name == "lsr" || strings.HasPrefix(name, "_") {
		return ""
	}
	return name
}

// bestCounter returns the integer phi with a constant step and an affine start
// that is most likely the source's counter.
func (s *loopTable) bestCounter(l *ir.Loop) (best *ir.Instr, rec scev.Recurrence, start *value) {
	bestScore := -1
	for _, phi := range l.Header.Phis() {
		r, ok := s.constantStep(phi)
		if !ok || !phi.Type().IsInt() || phi.Type() == ir.I1 || r.Step.BigInt().Sign() == 0 {
			continue
		}
		// A name in the source counts most, then a part in the exit test, then counting up.
		score := 0
		_, named := ir.VariableOf(phi)
		if named {
			score += 4
		}
		if slices.ContainsFunc(s.Graph.Exits(l), func(e ir.Edge) bool { return feeds(phi, e.From.Terminator(), 4) }) {
			score += 2
		}
		if r.Step.BigInt().Sign() > 0 {
			score++
			if !named {
				score += 2 // an unnamed phi that counts down is a compiler's count of trips
			}
		}
		if score <= bestScore {
			continue
		}
		if x := s.scope.at(l.Preheader(), phi).operand(r.Start); x.why == nil && x.poly.IsAffine() {
			best, rec, start, bestScore = phi, r, x, score
		}
	}
	return best, rec, start
}

// findIterations completes m. It reports false if the counter can leave m's span.
func (s *loopTable) findIterations(l *ir.Loop, m *Loop) bool {
	entry := s.scope.paths.reach(l.Preheader())
	m.lattice = path{s.both(entry.where, m.endless(s.space)), entry.validity}
	hypothesis := *m
	hypothesis.domain = path{s.both(m.lattice.where, m.span), entry.validity}
	t := s.scope.assuming(l, &hypothesis).paths

	leave := path{where: s.nothing()}
	for _, e := range s.Graph.Exits(l) {
		p := t.via(l, l.Header, e)
		leave = path{leave.where.Union(p.where), leave.and(p.validity)}
	}
	var stay path
	if leave.why != nil || s.pastExits(l, l.Latches[0]) {
		stay = t.via(l, l.Header, ir.Edge{From: l.Latches[0], To: l.Header})
	}
	m.exit, m.Refusal = s.tidy(leave.where), leave.why
	if leave.why != nil {
		m.exit = s.e.Complement(stay.where) // only where the loop cannot go on
	}
	leaving := s.both(m.lattice.where, m.exit)
	m.monotone = leave.why == nil && !m.fewIterations && s.pastExits(l, l.Latches[0]) &&
		!algebra.On(s.e, s.both(leaving, s.guard.known)).Meets(s.e.Preimage(stay.where, s.tuple, m.shifted(s.space, 1)))
	iterations := s.e.Subtract(m.lattice.where, m.after(s.space, leaving))
	iterations = s.guard.simplify(iterations)

	a := algebra.On(s.e, s.both(iterations, s.guard.known))
	if m.unsure {
		if escape := s.e.Complement(m.span); a.Meets(escape) {
			if m.fewIterations || m.value.width < 32 || s.params.Typically(a, escape) {
				return false
			}
			m.own = m.own.and(s.invalidAt(a, escape, NoOverflow))
		}
	}
	if m.Refusal == nil && !m.bounded(s.space, iterations) {
		ends := s.outer(leaving, m.dim)
		// A loop that ends only if it never repeats has no bound worth assuming.
		if !a.Meets(s.e.Subtract(ends, s.outer(s.both(leaving, m.first(s.space)), m.dim))) && !s.e.IsEmpty(a.Domain()) {
			m.Refusal = refuseUnbounded(s.scope, l)
		} else {
			m.own = m.own.and(s.invalidAt(algebra.On(s.e, entry.where), s.e.Complement(ends), LoopEnds))
			iterations = s.guard.simplify(s.both(iterations, ends))
		}
	}
	m.own = m.own.and(s.confine(validity{invalid: slices.Concat(leave.invalid, stay.invalid)}, iterations))
	m.domain = path{iterations, entry.and(m.own).and(validity{why: m.Refusal})}
	m.monotone = m.monotone && m.Refusal == nil
	m.lattice.validity = m.domain.validity
	return true
}
