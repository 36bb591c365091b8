package cost

import (
	"math"
	"slices"
)

// mostDimensions is the number of an array's last dimensions that a footprint tells apart.
const mostDimensions = 4

// extents has a number for each dimension of an array, that along its rows first.
type extents [mostDimensions]float64

// A group is the accesses of a run to one array whose subscripts differ only by constants.
type group struct {
	*reference
	written bool
	// aligned says that its vectors fill whole lines, which need no prefetcher: those of a panel, or those that bypass the caches.
	aligned bool
	// slopes has the change of the subscripts with each slot of a point.
	slopes []extents
	// low and high bound the constants, and period is that of a subscript which is a remainder.
	low, high, period extents
	// start is what one pass through the run touches.
	start extents
	// levels has an entry for each of the loops around the run.
	loops  []*loop
	levels []level
}

// A level says how a group moves with one loop, as the loops within it follow their anchors.
type level struct {
	move extents
	// class is the same for groups that the loops further out move alike, and which so share their data.
	class float64
}

// groupsOf returns the groups of a run.
func (w *walk) groupsOf(r *run) []*group {
	if r.groups == nil {
		r.groups = []*group{}
		w.addGroups(r, r.body, nil)
	}
	return r.groups
}

func (w *walk) addGroups(r *run, steps []step, unrolled []*loop) {
	for _, s := range steps {
		switch s := s.(type) {
		case *loop:
			w.addGroups(r, s.body, append(slices.Clip(unrolled), s))
		case *branch:
			w.addGroups(r, slices.Concat(s.then, s.otherwise), unrolled)
		case *call:
			for _, ref := range s.references {
				if !ref.inRegister {
					r.join(w.groupOf(s, ref), unrolled)
				}
			}
		}
	}
}

// groupOf returns the group of one access, without its levels.
func (w *walk) groupOf(c *call, ref *reference) *group {
	g, parameters := &group{reference: ref, written: ref.write, slopes: make([]extents, len(w.at))}, len(w.model.slots)
	subscripts := ref.pieces[0].subscripts
	for i := range subscripts {
		x, d := &subscripts[i], min(len(subscripts)-1-i, mostDimensions-1)
		g.low[d] = x.constant
		for k := range c.counters {
			slope := x.slope(parameters + k)
			if math.Abs(slope) < 1e-9 {
				g.period[d] = max(g.period[d], x.divisorOf(parameters+k))
				continue
			}
			g.low[d] += slope * c.counters[k].constant
			for slot := parameters; slot < len(w.at); slot++ {
				g.slopes[slot][d] += slope * c.counters[k].slope(slot)
			}
		}
	}
	g.high = g.low
	return g
}

// join adds an access to the run's groups.
func (r *run) join(g *group, unrolled []*loop) {
	for _, l := range slices.Backward(unrolled) {
		move := g.follow(l)
		for d := range move {
			g.high[d] += move[d] * (l.copies - 1)
		}
	}
	at := slices.IndexFunc(r.groups, func(h *group) bool { return h.array == g.array && slices.Equal(h.slopes, g.slopes) && h.near(g) })
	if at < 0 {
		at, r.groups = len(r.groups), append(r.groups, g)
		moving := *g
		moving.slopes, g.loops, g.levels = slices.Clone(g.slopes), r.around, make([]level, len(r.around))
		for i, l := range slices.Backward(r.around) {
			g.levels[i].move = moving.follow(l)
			g.levels[i].class = moving.class()
		}
	}
	h := r.groups[at]
	h.written = h.written || g.written
	for d := range h.start {
		h.low[d], h.high[d] = min(h.low[d], g.low[d]), max(h.high[d], g.high[d])
		h.start[d] = max(h.high[d]-h.low[d]+1, h.period[d])
	}
	h.aligned = (r.pack && !h.written || r.bypass && h.written) && h.start[0] > 1
}

// near reports whether two groups touch neighbouring elements, as the points of a stencil do.
func (g *group) near(h *group) bool {
	const reach = 64
	for d := range g.low {
		if math.Abs(g.low[d]-h.low[d]) > reach {
			return false
		}
	}
	return true
}

// follow returns the group's move in one iteration of l, and then lets l's counter start at its anchor.
func (g *group) follow(l *loop) (move extents) {
	slopes := g.slopes[l.slot]
	g.slopes[l.slot] = extents{}
	for d, slope := range slopes {
		move[d] = math.Abs(slope) * l.stride
		for slot := 0; l.anchor != nil && slot < l.slot; slot++ {
			g.slopes[slot][d] += slope * l.anchor.slope(slot)
		}
	}
	return move
}

// class returns a hash of the slopes.
func (g *group) class() (hash float64) {
	for slot, slopes := range g.slopes {
		for d, slope := range slopes {
			hash += math.Round(1024*slope) * math.Sqrt(float64(2+slot*mostDimensions+d)+0.5)
		}
	}
	return hash
}

// A box is the elements that a group has touched in some loops.
type box struct {
	*group
	extents extents
	// passes counts the passes through the run that touch other elements.
	passes float64
	// weight is the time of fetching one of its lines, beside that of a line in a stream that is only read.
	weight float64
	class  float64
}

// sweep extends a box by the iterations of the loop at some depth.
func (b *box) sweep(depth int, trips float64) {
	l := b.levels[depth]
	if b.class = l.class; l.move != (extents{}) {
		b.passes *= trips
	}
	for d, move := range l.move {
		b.extents[d] += move * (trips - 1)
	}
}

// lines returns the number of cache lines in a box.
func (b *box) lines(line float64, p point) float64 {
	bytes := float64(max(1, b.array.ElementBytes))
	row := func(n float64) float64 {
		length := (n-1)*bytes + line // a row starts anywhere in a line
		if b.aligned {
			length = n * bytes
		} else if len(b.sizes) > 0 {
			if pitch := b.sizes[len(b.sizes)-1].at(p); pitch >= n {
				length = min(length, pitch*bytes)
			}
		}
		return length / line
	}
	return min(row(b.extents[0])*b.extents.rows(), row(b.start[0])*b.start.rows()*b.passes)
}

func (e *extents) rows() float64 { return e[1] * e[2] * e[3] }
