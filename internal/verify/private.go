package verify

import (
	"slices"

	"github.com/polyloop/polyloop/internal/model/detect"
	"github.com/polyloop/polyloop/polyhedral/dependence"
	"github.com/polyloop/polyloop/scop"
)

// A loop computes the same with a copy of an array for each iteration if
//
//   - each read finds what its own iteration wrote, and
//   - what the loop leaves there is never needed or, with a copy out, is all the last iteration's.

// A privacyCheck judges the arrays that a finding calls private.
type privacyCheck struct {
	*comparison
	private, copiedOut []*scop.Array
	lives              map[*scop.Array]scop.Life
	// passes has the executions of the loop so far.
	passes []*pass
}

// A pass is one execution of a loop.
type pass struct {
	first *iteration
	// working is the last iteration that wrote anything, and end the time of the last event.
	working *iteration
	end     int
	writes  []privateWrite
	// latest has the place in writes of the last write to each cell.
	latest map[cell]int
}

type privateWrite struct {
	*event
	by   *iteration
	cell cell
}

func newPrivacyCheck(c *comparison, l *detect.Loop, f *dependence.Finding) *privacyCheck {
	_, model := l.Judged()
	inMemory := slices.DeleteFunc(slices.Clone(f.Private), (*scop.Array).Scalar)
	return &privacyCheck{comparison: c, private: inMemory, copiedOut: f.CopiedOut(), lives: model.Lives}
}

// admit reports whether an event may be on a private array. It must be given the loop's events in order.
func (c *privacyCheck) admit(e *event, it *iteration, granule int64) (own bool, m *Mismatch) {
	if len(c.private) == 0 {
		return false, nil
	}
	if len(c.passes) == 0 || c.passes[len(c.passes)-1].first != it.first {
		c.passes = append(c.passes, &pass{first: it.first, latest: map[cell]int{}})
	}
	p := c.passes[len(c.passes)-1]
	if p.end = e.time; e.write {
		p.working = it
	}
	if e.access != nil {
		own = slices.Contains(c.private, e.access.Array)
	} else {
		own = slices.ContainsFunc(c.arraysOf(e), func(a *scop.Array) bool { return slices.Contains(c.private, a) })
	}
	for address := range e.pieces(granule) {
		at := cell{e.lifetime, address}
		last, written := p.latest[at]
		switch {
		case e.write && (own || written):
			p.latest[at], p.writes = len(p.writes), append(p.writes, privateWrite{e, it, at})
		case e.write:
		case written && p.writes[last].by != it:
			return own, c.about(NotPrivate, e)
		case !written && own && e.access != nil && c.lives[e.access.Array] != scop.Fresh:
			return own, c.about(ExposedRead, e)
		}
	}
	return own, nil
}

// checkAfterwards looks at what each execution of the loop leaves in the private arrays.
func (c *privacyCheck) checkAfterwards() *Mismatch {
	for _, p := range c.passes {
		for i, w := range p.writes {
			switch {
			case p.latest[w.cell] != i || w.access == nil || !slices.Contains(c.private, w.access.Array):
			case slices.Contains(c.copiedOut, w.access.Array):
				if w.by != p.working {
					m := c.about(WrongCopyOut, w.event)
					m.Counts = [2]int{w.by.index + 1, p.working.index + 1}
					return m
				}
			case w.fate.lastRead > p.end, c.returned && w.object.Outside && w.fate.left > 0:
				return c.about(NeedsCopyOut, w.event)
			}
		}
	}
	return nil
}

func (c *privacyCheck) about(kind Kind, e *event) *Mismatch {
	return &Mismatch{Kind: kind, First: e.instance.ref(), Access: c.accessOf(e)}
}
