package convert

import (
	"slices"

	"github.com/polyloop/polyloop/internal/program/flow"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scev"
)

// A Region is a part of a function in normal form that is entered only by the
// branch at the end of Entry. The other instructions of Entry lie outside.
type Region struct {
	Graph     *flow.Graph
	Evolution *scev.Analysis
	Entry     *ir.Block
	Blocks    []*ir.Block
	// Changing holds the loads from memory that the region may write. Any other
	// load is taken to give one value for each address; see [Converter.InvariantLoads].
	Changing map[*ir.Instr]bool
	// Strides allows loops with a [Stride], whose instances are supersets without a refusal.
	Strides bool
	// Scratch holds the allocations whose blocks last one iteration. Each counts as one base.
	Scratch map[*ir.Instr]bool
}

// A region answers questions about the code of a Region. Only its account changes.
type region struct {
	Region
	space
	layout *ir.DataLayout
	inside map[*ir.Block]bool
	level  *ir.Loop // the loop around the region

	account *account
}

func newRegion(e *presburger.Engine, code Region) *region {
	r := &region{
		Region: code, layout: code.Graph.Func.Module.Layout,
		inside: make(map[*ir.Block]bool, len(code.Blocks)), level: code.Graph.Loops.LoopOf(code.Entry), account: &account{},
	}
	depth := 0
	for _, b := range r.Blocks {
		r.inside[b] = true
		depth = max(depth, r.depth(r.Graph.Loops.LoopOf(b)))
	}
	r.space = space{e, presburger.Tuple{Dims: make([]string, depth+1)}}
	return r
}

// depth returns the number of the region's loops from the outermost to l.
func (r *region) depth(l *ir.Loop) int {
	switch {
	case l == nil:
		return 0
	case r.level == nil:
		return l.Depth
	}
	return l.Depth - r.level.Depth
}

// defines reports whether x is an instruction of the region.
func (r *region) defines(x ir.Value) bool {
	in, ok := x.(*ir.Instr)
	return ok && r.inside[in.Block]
}

// width returns the number of bits in which values of type t are computed.
func (r *region) width(t *ir.Type) int {
	if t.IsPointer() {
		return r.layout.IndexBits(t.AddrSpace)
	}
	return t.Bits
}

// finished reports whether b lies in a loop that ends before the region starts.
func (r *region) finished(b *ir.Block) bool {
	l := r.Graph.Loops.LoopOf(b)
	return !r.inside[b] && (l != nil && !l.Contains(r.Entry) || r.Graph.Loops.IsIrreducible(b))
}

// pastExits reports whether an iteration of l that reaches b has passed every
// exit of l.
func (r *region) pastExits(l *ir.Loop, b *ir.Block) bool {
	return !slices.ContainsFunc(r.Graph.Exits(l), func(e ir.Edge) bool {
		return e.From == b || !r.Graph.Dom.Dominates(e.From, b) || r.Graph.Loops.LoopOf(e.From) != l
	})
}

// readsCounter reports whether in is computed from a phi of a loop header of
// the region. Then it has no value before the region, even if the conditions
// around it leave it only one.
func (r *region) readsCounter(in *ir.Instr) bool {
	seen := map[*ir.Instr]bool{in: true}
	for pending := []*ir.Instr{in}; len(pending) > 0; pending = pending[1:] {
		in := pending[0]
		if l := r.Graph.Loops.LoopOf(in.Block); in.Op == ir.OpPhi && l != nil && l.Header == in.Block {
			return true
		}
		for _, arg := range in.Args {
			if operand, _ := arg.(*ir.Instr); r.defines(arg) && !seen[operand] {
				seen[operand], pending = true, append(pending, operand)
			}
		}
	}
	return false
}

// slice returns the instructions of l that phi's next value depends on, by
// data or by control.
func (r *region) slice(l *ir.Loop, phi *ir.Instr) []*ir.Instr {
	var code []*ir.Instr
	seen := map[*ir.Instr]bool{}
	add := func(x ir.Value) {
		if in, ok := x.(*ir.Instr); ok && l.Contains(in.Block) && !seen[in] {
			seen[in] = true
			code = append(code, in)
		}
	}
	add(phi.IncomingFrom(l.Latches[0]))
	for i := 0; i < len(code); i++ {
		r.e.Spend(5)
		in := code[i]
		for _, arg := range in.Args {
			add(arg)
		}
		if in.Op != ir.OpPhi || in.Block == l.Header {
			continue
		}
		level := r.Graph.Loops.LoopOf(in.Block)
		deciding := level.Blocks
		if level.Header != in.Block {
			fork := r.Graph.Fork(level, in.Block)
			deciding = r.Graph.Blocks(level, append(r.Graph.Between(level, fork, in.Block), fork))
		}
		for _, b := range deciding {
			if len(r.Graph.Succs(b)) > 1 {
				add(b.Terminator())
			}
		}
	}
	return code
}

func (r *region) constantStep(phi *ir.Instr) (scev.Recurrence, bool) {
	if !Integral(phi.Type()) {
		return scev.Recurrence{}, false
	}
	rec, ok := r.Evolution.Recurrence(phi)
	return rec, ok && rec.Step.Kind() == scev.Constant
}

// feeds reports whether x is an operand of in, at most depth operations away.
func feeds(x, in *ir.Instr, depth int) bool {
	return slices.ContainsFunc(in.Args, func(arg ir.Value) bool {
		from, ok := arg.(*ir.Instr)
		return ok && (from == x || depth > 1 && from.Op != ir.OpPhi && feeds(x, from, depth-1))
	})
}

// Integral reports whether values of type t are converted.
func Integral(t *ir.Type) bool { return t.IsInt() || t.IsPointer() }
