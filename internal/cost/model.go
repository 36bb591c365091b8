package cost

import (
	"math"
	"slices"

	"github.com/polyloop/polyloop/internal/model/detect"
	"github.com/polyloop/polyloop/internal/program/effects"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/polyhedral/loopgen"
	"github.com/polyloop/polyloop/polyhedral/schedule"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// A Model scores the orders of one SCoP. It spends the budget of its engine.
type Model struct {
	Machine Machine
	// Source is the nest as LLVM compiles it, and Sizes are what its time depends on.
	Source *Program
	Sizes  *Sizes
	// Sloped says that a bound of the source's loops depends on a counter.
	Sloped bool

	e          *presburger.Engine
	scop       *scop.Scop
	slots      slots
	statements map[*scop.Statement]*statement
	references map[*scop.Access]*reference
	pieces     map[*scop.Access][]presburger.Piece
}

// NewModel returns the model of a region. It fails if a loop has no bound.
func NewModel(e *presburger.Engine, r *detect.Region, machine Machine) (*Model, error) {
	s, fn := r.Scop, r.Entry.Func
	m := &Model{
		Machine: machine, e: e, scop: s, slots: slots{},
		statements: map[*scop.Statement]*statement{}, references: map[*scop.Access]*reference{},
		pieces: map[*scop.Access][]presburger.Piece{},
	}
	for i, p := range s.Parameters {
		m.slots[p.Name] = i
	}
	dominators := ir.NewDomTree(fn)
	loops := ir.NewLoopForest(dominators)
	otherErrno := slices.ContainsFunc(r.Blocks, func(b *ir.Block) bool {
		return slices.ContainsFunc(b.Instrs, func(in *ir.Instr) bool {
			work, _ := machine.operation(in)
			return work.serial > 0 && effects.Of(in).Errno
		})
	})
	for _, st := range s.Statements {
		m.statements[st] = machine.statementOf(st, r.Code[st], loops, dominators)
		m.statements[st].keepsCheck = otherErrno
	}
	nodes, err := loopgen.Generate(e, s, s.Schedule)
	if err != nil {
		return nil, err
	}
	m.Source = m.compile(nodes, Code{}, false)
	m.Sloped = m.Source.hasSlopes()
	m.Sizes = m.sizesOf(nodes)
	return m, nil
}

// FreesRoots reports whether a statement has square roots that only new code can take in vectors.
func (m *Model) FreesRoots(st *scop.Statement) bool {
	return m.statements[st].checksRoot && !m.statements[st].keepsCheck
}

// Code says how generated loops become code.
type Code struct {
	Homes []schedule.Home
	// Threads says that the outermost parallel loops run on threads.
	Threads bool
}

// Program returns that of new loops, which may hold only some of the statements.
func (m *Model) Program(nodes []loopgen.Node, code Code) *Program {
	return m.compile(nodes, code, true)
}

// A Program is loops that are ready to be scored.
type Program struct {
	model *Model
	nodes []loopgen.Node
	Code
	// isNew is false for the source's loops.
	isNew bool
	// phases are its outermost steps, which run one after another.
	phases     []step
	statements []*scop.Statement
	depth      int
	packs      bool
	times      map[*Shape]float64
}

// Loops returns those that the program was made of.
func (p *Program) Loops() []loopgen.Node { return p.nodes }

// WithHomes returns the program of the same loops, with the scalars in other homes.
func (p *Program) WithHomes(homes []schedule.Home) *Program {
	if slices.EqualFunc(p.Homes, homes, func(a, b schedule.Home) bool { return a.Kind == b.Kind && a.Array == b.Array }) {
		return p
	}
	return p.model.Program(p.nodes, Code{homes, p.Threads})
}

// Cycles returns the time of one run at a shape.
func (p *Program) Cycles(at *Shape) float64 {
	if _, ok := p.times[at]; !ok {
		p.times[at] = p.cycles(at, false)
	}
	return p.times[at]
}

// Bound returns a time that no order of the source's instances is likely to beat: that of its
// arithmetic in full vectors, and of fetching each element once.
func (m *Model) Bound(at *Shape) float64 { return m.Source.cycles(at, true) }

func (p *Program) cycles(at *Shape, ideal bool) float64 {
	var total, instances float64
	for _, phase := range p.phases {
		w := p.newWalk(at, ideal)
		core, count := w.step(phase, sampleBudget)
		if count > 0 {
			// The core works while lines are on their way, but seldom all of the time.
			total, instances = total+math.Hypot(core, count*w.memoryTime(phase)), instances+count
		}
		p.model.e.Spend(w.visits)
	}
	if !p.isNew {
		return total
	}
	// The walk is less exact for tiles than for the source, and both have the same instances.
	if exact := at.instancesOf(p.model, p.statements); instances > 0 {
		total *= exact / instances
	} else if exact > 0 {
		return math.Inf(1)
	}
	return total + p.entryTime()
}

// entryTime is that of the tests before a new nest, of its call, and of allocating for it.
func (p *Program) entryTime() float64 {
	const call, perParameter, perPair, allocation = 20, 2, 6, 1000
	s := p.model.scop
	time := float64(call + perParameter*len(s.Parameters) + perPair*len(s.Disjoint))
	if p.packs || slices.ContainsFunc(p.Homes, func(h schedule.Home) bool { return h.Kind == schedule.Expanded }) {
		time += allocation
	}
	return time
}
