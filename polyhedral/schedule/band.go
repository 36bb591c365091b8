package schedule

import (
	"encoding/binary"
	"slices"

	"github.com/polyloop/polyloop/internal/math/coords"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// A band is loops around some nodes on which no edge has a negative distance, so
// that they can be permuted and tiled.
type band struct {
	nodes   []*node
	edges   []*edge
	members []*member
}

// A member is one loop: row·counters + shift for each node.
type member struct {
	row   map[*node][]int64
	shift map[*node]int64
	// coincident says that all distances are 0, and far that some grow with the parameters.
	coincident, far bool
}

func isCoincident(m *member) bool { return m.coincident }
func isFar(m *member) bool        { return m.far }

func (b *band) count(is func(*member) bool) int {
	return len(slices.DeleteFunc(slices.Clone(b.members), func(m *member) bool { return !is(m) }))
}

// rowsOf returns the rows of n with those of the band, but for one member.
func (b *band) rowsOf(n *node, except int) [][]int64 {
	rows := slices.Clone(n.rows)
	for i, m := range b.members {
		if i != except {
			rows = append(rows, m.row[n])
		}
	}
	return rows
}

// value returns the member for a node whose counters start at dimension first.
func (m *member) value(n *node, first int) presburger.Expr {
	return linear(m.row[n], first).Plus(m.shift[n])
}

func linear(row []int64, first int) presburger.Expr {
	var x presburger.Expr
	for d, c := range row {
		if c != 0 {
			x = x.Add(presburger.Var(first + d).Scale(presburger.NewInt(c)))
		}
	}
	return x
}

func (m *member) distance(d *edge) presburger.Expr {
	return m.value(d.to, d.from.depth).Sub(m.value(d.from, 0))
}

// deepestBand returns the band with the most members. Coefficients have the sign
// of their loop's direction, unless reversing some loops gives a deeper band.
func (c *scheduler) deepestBand(nodes []*node, edges []*edge) *band {
	// Both bound the work: the size of each integer program, and their number.
	const mostNodes, mostReversals = 24, 8
	want := mostFree(nodes)
	if len(nodes) > mostNodes || want == 0 {
		return &band{nodes: nodes, edges: edges}
	}
	best := c.findBand(nodes, edges, func(l *scop.Loop) bool { return l.Down })
	var loops []*scop.Loop
	for _, n := range nodes {
		for _, l := range n.Loops {
			if !slices.Contains(loops, l) && l.Depth >= n.depth-n.free() {
				loops = append(loops, l)
			}
		}
	}
	var attempts []func(*scop.Loop) bool
	if slices.ContainsFunc(loops, func(l *scop.Loop) bool { return l.Down }) {
		attempts = append(attempts, func(*scop.Loop) bool { return false })
	}
	for _, reversed := range loops[max(0, len(loops)-mostReversals):] {
		if reversed.Parent != nil || len(nodes) > 1 {
			attempts = append(attempts, func(l *scop.Loop) bool { return l.Down != (l == reversed) })
		}
	}
	for _, down := range attempts {
		if len(best.members) == want {
			break
		}
		if b := c.findBand(nodes, edges, down); len(b.members) > len(best.members) {
			best = b
		}
	}
	c.Log.Debug().Str("statements", names(nodes)).Int("dependences", len(edges)).Int("wanted", want).Str("band", best.String()).Msg("found a band")
	return best
}

// A program is the integer program for the next member of a band. Its unknowns
// are minimised in their order: a bound u·|parameters| + w on the distances, the
// sum of the coefficients, the sum of the shifts, and then for each node its
// coefficients from the innermost out, and its shift.
type program struct {
	nodes []*node
	down  func(*scop.Loop) bool
	first map[*node]int // the column of a node's first unknown
	width int
	seen  map[string]bool
	cs    []presburger.Constraint
}

const (
	columnU = iota
	columnW
	columnCoefficients
	columnShifts
	firstColumn
)

func (p *program) column(n *node, d int) int { return p.first[n] + n.depth - 1 - d }

func (p *program) shiftColumn(n *node) int { return p.first[n] + n.depth }

func (p *program) sign(n *node, d int) int64 {
	if d < len(n.Loops) && p.down(n.Loops[d]) {
		return -1
	}
	return 1
}

// require adds row·unknowns >= 0, unless that is known or follows from their signs.
func (p *program) require(row []int64) {
	row, _ = combine(1, row, 0, row)
	key := make([]byte, 0, 2*len(row))
	for _, c := range row {
		key = binary.AppendVarint(key, c)
	}
	if slices.Min(row) < 0 && !p.seen[string(key)] {
		p.seen[string(key)], p.cs = true, append(p.cs, presburger.Constraint{Expr: linear(row, 0)})
	}
}

func newProgram(nodes []*node, down func(*scop.Loop) bool) *program {
	// The bounds keep the integer program finite and its loops simple.
	const largestCoefficient, largestShift = 8, 256
	p := &program{nodes: nodes, down: down, first: map[*node]int{}, width: firstColumn, seen: map[string]bool{}}
	coefficients, shifts := presburger.Var(columnCoefficients), presburger.Var(columnShifts)
	for _, n := range nodes {
		p.first[n] = p.width
		p.width += n.depth + 1
		for _, x := range coords.Variables(p.first[n], n.depth) {
			coefficients, p.cs = coefficients.Sub(x), append(p.cs, presburger.LE(x, presburger.Const(largestCoefficient)))
		}
		shift := presburger.Var(p.shiftColumn(n))
		shifts, p.cs = shifts.Sub(shift), append(p.cs, presburger.LE(shift, presburger.Const(largestShift)))
	}
	for _, x := range coords.Variables(0, p.width) {
		p.cs = append(p.cs, presburger.Constraint{Expr: x})
	}
	p.cs = append(p.cs, presburger.Constraint{Expr: coefficients, Equality: true}, presburger.Constraint{Expr: shifts, Equality: true})
	return p
}

// respect requires 0 <= distance <= u·|parameters| + w at each generator of an edge.
func (p *program) respect(d *edge, k *cone) {
	at := func(g []int64, sign int64) []int64 {
		row := make([]int64, p.width)
		for i := range d.from.depth {
			row[p.column(d.from, i)] -= sign * p.sign(d.from, i) * g[1+i]
		}
		for i := range d.to.depth {
			row[p.column(d.to, i)] += sign * p.sign(d.to, i) * g[1+d.from.depth+i]
		}
		row[p.shiftColumn(d.from)] -= sign * g[0]
		row[p.shiftColumn(d.to)] += sign * g[0]
		return row
	}
	for _, g := range k.lines {
		p.require(at(g, 1))
		p.require(at(g, -1))
	}
	for _, g := range k.rays {
		p.require(at(g, 1))
		slack := at(g, -1)
		slack[columnW] = g[0]
		for _, v := range g[k.params[0]:k.params[1]] {
			slack[columnU] += max(v, -v)
		}
		if g[0] == 0 {
			slack[columnU] = max(slack[columnU], 1)
		}
		p.require(slack)
	}
}

func (c *scheduler) findBand(nodes []*node, edges []*edge, down func(*scop.Loop) bool) *band {
	b, p := &band{nodes: nodes, edges: edges}, newProgram(nodes, down)
	for _, d := range edges {
		if !d.commutes {
			p.respect(d, c.cone(d))
		}
	}
	for {
		m := c.nextMember(b, p, 1)
		if m == nil && len(b.members) > 0 {
			m = c.nextMember(b, p, -1)
		}
		if m == nil {
			return b
		}
		b.members = append(b.members, m)
	}
}

// nextMember solves the program with the demand that the nodes which need the most
// loops get a new one: its row leaves the span of their earlier rows, on the given side.
func (c *scheduler) nextMember(b *band, p *program, side int64) *member {
	const solveBudget = 10_000_000
	spaces, most := make([][][]int64, len(b.nodes)), 0
	for i, n := range b.nodes {
		spaces[i] = nullSpace(b.rowsOf(n, -1), n.depth)
		most = max(most, len(spaces[i]))
	}
	if most == 0 {
		return nil
	}
	cs, turned := slices.Clone(p.cs), false
	for i, n := range b.nodes {
		if len(spaces[i]) < most {
			continue
		}
		row := make([]int64, p.width)
		for _, v := range spaces[i] {
			sign, mixed := p.orient(n, v)
			if mixed {
				sign, turned = sign*side, true
			}
			for d, entry := range v {
				row[p.column(n, d)] += sign * p.sign(n, d) * entry
			}
		}
		cs = append(cs, presburger.Constraint{Expr: linear(row, 0).Plus(-1)})
	}
	if side < 0 && !turned {
		return nil
	}
	var at presburger.Point
	found := false
	_ = c.e.Try(solveBudget, func() { // without a solution the band ends here
		if least, err := c.e.LexMin(c.e.Where(presburger.NewSet(coords.Anonymous(p.width)), cs...)); err == nil {
			at, found = c.e.Sample(least)
		}
	})
	if !found {
		return nil
	}
	return c.memberAt(b, p, at.Coordinates)
}

// orient returns the sign that makes the last entry of v positive in the program's
// unknowns, and whether the entries then have both signs.
func (p *program) orient(n *node, v []int64) (sign int64, mixed bool) {
	for d, entry := range v {
		if entry != 0 {
			own := p.sign(n, d) * entry / max(entry, -entry)
			sign, mixed = own, mixed || sign == -own
		}
	}
	return sign, mixed
}

func (c *scheduler) memberAt(b *band, p *program, solution []presburger.Int) *member {
	unknown := func(column int) int64 {
		v, _ := solution[column].Int64()
		return v
	}
	m := &member{row: map[*node][]int64{}, shift: map[*node]int64{}, far: unknown(columnU) > 0}
	for _, n := range b.nodes {
		m.row[n], m.shift[n] = make([]int64, n.depth), unknown(p.shiftColumn(n))
		for d := range n.depth {
			m.row[n][d] = p.sign(n, d) * unknown(p.column(n, d))
		}
	}
	near := !m.far && unknown(columnW) == 0
	m.coincident = !slices.ContainsFunc(b.edges, func(d *edge) bool { return (d.commutes || !near) && c.carries(m, d) })
	return m
}

// carries reports whether m sets apart the ends of some pair of an edge that it respects.
func (c *scheduler) carries(m *member, d *edge) bool {
	return c.possible(d.pairs(c.e, presburger.GT(m.distance(d), presburger.Expr{}))) ||
		d.commutes && c.possible(d.pairs(c.e, presburger.LT(m.distance(d), presburger.Expr{})))
}
