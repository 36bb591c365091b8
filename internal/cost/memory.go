package cost

import (
	"math"
	"slices"
)

// traffic is what some code costs in memory.
type traffic struct {
	boxes []box
	// misses has the lines that each cache fetches, by their weights.
	misses [3]float64
	// copying is the time to fill panels.
	copying   float64
	instances float64
	// forks says that the code has threads.
	forks bool
}

// The weights of lines.
const (
	// writtenBack is for a line that must also go back.
	writtenBack = 1.25
	// Among more than so many rows, the prefetcher follows none, and the first line of each takes unforeseen.
	followedRows, unforeseen = 32, 3
)

// firstTouch is the time for which the system clears a new line of a temporary array.
const firstTouch = 30

// The times of putting one element into a panel, from along a row and from across the rows.
const copyTime, turningTime = 0.5, 2.0

// memoryTime returns the time that memory takes for each instance of a phase. Data that fits a
// cache is taken to be there from the start.
func (w *walk) memoryTime(phase step) float64 {
	t := w.traffic([]step{phase})
	if t.instances == 0 {
		return 0
	}
	lines, weighted := w.footprint(t.boxes)
	time := t.copying
	for level, cache := range w.machine.Caches {
		if w.ideal {
			t.misses[level] = weighted
		}
		time += (1 - w.fits(lines, cache)) * t.misses[level] * cache.Fill
	}
	_, temporary := w.footprint(slices.DeleteFunc(t.boxes, func(b box) bool { return !b.array.Scalar() }))
	return (time + (1-w.fits(temporary, w.machine.Caches[1]))*temporary*firstTouch) / t.instances
}

// fits returns the share of some lines that stay in a cache between their uses. Conflicts
// make it fall before the cache is full.
func (w *walk) fits(lines float64, cache Cache) float64 {
	const whole, none = 0.8, 1.3
	fullness := lines * float64(w.machine.Line) / float64(cache.Bytes)
	return min(max((none-fullness)/(none-whole), 0), 1)
}

// footprint returns the lines of some boxes, plain and by their weights. Of a class, the largest counts.
func (w *walk) footprint(boxes []box) (lines, weighted float64) {
	type class struct {
		*box
		lines, weight float64
	}
	var buffer [16]class
	classes := buffer[:0]
	for i := range boxes {
		b := &boxes[i]
		n := b.lines(float64(w.machine.Line), w.at)
		at := slices.IndexFunc(classes, func(c class) bool { return c.array == b.array && c.class == b.class })
		if at < 0 {
			classes = append(classes, class{b, n, b.weight})
		} else if c := &classes[at]; n > c.lines/2 {
			c.lines, c.weight = max(c.lines, n), max(c.weight, b.weight)
		}
	}
	for _, c := range classes {
		lines, weighted = lines+c.lines, weighted+c.lines*c.weight
	}
	w.visits += int64(len(boxes))
	return lines, weighted
}

// traffic follows one iteration of each loop.
func (w *walk) traffic(steps []step) (all traffic) {
	for _, s := range steps {
		var t traffic
		switch s := s.(type) {
		case *branch:
			if s.condition.holds(w.at) {
				t = w.traffic(s.then)
			} else {
				t = w.traffic(s.otherwise)
			}
		case *packing:
			t = w.packingTraffic(s)
		case *run:
			t = w.runTraffic(s)
		case *loop:
			t = w.loopTraffic(s)
		}
		if all.boxes == nil {
			all.boxes = t.boxes
		} else {
			all.boxes = append(all.boxes, t.boxes...)
		}
		all.copying, all.instances, all.forks = all.copying+t.copying, all.instances+t.instances, all.forks || t.forks
		for level, misses := range t.misses {
			all.misses[level] += misses
		}
	}
	return all
}

func (w *walk) runTraffic(r *run) traffic {
	w.kernel(r)
	t := traffic{instances: r.instances(w.at)}
	for i, g := range w.groupsOf(r) {
		b := box{group: g, extents: g.start, passes: 1, weight: 1, class: float64(i)}
		if g.written {
			b.weight = writtenBack
		}
		t.boxes = append(t.boxes, b)
	}
	_, weighted := w.footprint(t.boxes)
	t.misses = [3]float64{weighted, weighted, weighted}
	return t
}

// packingTraffic adds the copying of the operands that the first loop of p reads in each iteration.
func (w *walk) packingTraffic(p *packing) traffic {
	forked := w.forked
	w.forked = true
	t := w.traffic(p.body)
	w.forked = forked
	for _, b := range t.boxes {
		if first := slices.IndexFunc(b.loops, func(l *loop) bool { return contains(p.body, l) }); first >= 0 && !b.written &&
			b.levels[first].move == (extents{}) {
			time := copyTime
			if b.start.rows() > 1 {
				time = turningTime
			}
			t.copying += time * min(b.extents[0]*b.extents.rows(), b.start[0]*b.start.rows()*b.passes)
		}
	}
	return t
}

func contains(steps []step, l *loop) bool {
	return slices.ContainsFunc(steps, func(s step) bool {
		b, ok := s.(*branch)
		return s == l || ok && (contains(b.then, l) || contains(b.otherwise, l))
	})
}

func (w *walk) loopTraffic(l *loop) traffic {
	first, trips := l.span(w.at)
	if w.at[l.slot] = first; trips == 0 {
		return traffic{}
	}
	if l.pinned {
		return w.traffic(l.body)
	}
	w.at[l.slot] += l.middle(trips) * l.stride
	forks := w.forks(l)
	w.forked = w.forked || forks
	t := w.traffic(l.body)
	one, _ := w.footprint(t.boxes)
	for i := range t.boxes {
		b := &t.boxes[i]
		b.sweep(slices.Index(b.loops, l), trips)
		if rows := b.extents.rows(); l.run() != nil && rows > followedRows && !w.ideal && !b.aligned {
			b.weight *= 1 + (unforeseen-1)*math.Min(1, rows/b.lines(float64(w.machine.Line), w.at))
		}
	}
	_, all := w.footprint(t.boxes)
	speed := 1.0
	if forks {
		w.forked, speed = false, share(trips)
	}
	for level, cache := range w.machine.Caches {
		kept := w.fits(one, cache)
		// What threads within the loop have saved stays saved.
		t.misses[level] = speed * (kept*min(all*t.speed(), trips*t.misses[level]) + (1-kept)*trips*t.misses[level])
	}
	t.copying, t.instances, t.forks = speed*trips*t.copying, trips*t.instances, t.forks || forks
	return t
}

func (t *traffic) speed() float64 {
	if t.forks {
		return 1.0 / threads
	}
	return 1
}
