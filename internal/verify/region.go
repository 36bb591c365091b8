package verify

import (
	"slices"

	"github.com/polyloop/polyloop/internal/model/detect"
	"github.com/polyloop/polyloop/internal/pipeline"
	"github.com/polyloop/polyloop/internal/program/effects"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// A region is a modelled region, indexed for following it as it runs.
type region struct {
	*detect.Region
	forest *ir.LoopForest
	inside map[*ir.Block]bool
	// loops has the loops that have a model in this region, and natural their code.
	loops   []*detect.Loop
	natural map[*detect.Loop]*ir.Loop
	// comparable says that the model can be held against a trace, and not just its verdicts.
	comparable bool
	dates      map[*scop.Statement][]presburger.Piece
	// starting has the statements of which each entry to a block is one instance.
	starting map[*ir.Block][]*scop.Statement
	owner    map[*ir.Instr]*scop.Statement
	// counters are the phis with a closed form, which pass nothing between iterations.
	counters map[*ir.Instr]bool
	// live holds what a store, a branch on data or the code after the region needs.
	live map[*ir.Instr]bool
}

func regionsOf(e *presburger.Engine, f *pipeline.Function) []*region {
	forest := ir.NewLoopForest(ir.NewDomTree(f.IR))
	natural := naturalLoops(forest, f.Loops)
	var regions []*region
	add := func(model *detect.Region, loops []*detect.Loop) *region {
		r := &region{
			Region: model, forest: forest, natural: natural, loops: loops,
			inside: map[*ir.Block]bool{}, starting: map[*ir.Block][]*scop.Statement{}, owner: map[*ir.Instr]*scop.Statement{},
			counters: map[*ir.Instr]bool{}, live: map[*ir.Instr]bool{},
		}
		for _, b := range r.Blocks {
			r.inside[b] = true
		}
		r.indexStatements()
		r.findLive()
		regions = append(regions, r)
		return r
	}
	for _, model := range f.Regions {
		r := add(model, slices.DeleteFunc(slices.Clone(f.Loops), func(l *detect.Loop) bool { return l.Region != model || l.Sketch != nil }))
		if r.comparable = r.hasOneTrace(); r.comparable {
			r.dates = model.Scop.Schedule.AffineDates(e)
		}
	}
	for _, l := range f.Loops {
		if l.Sketch != nil {
			add(l.Sketch.Region, []*detect.Loop{l})
		}
	}
	return regions
}

// hasOneTrace reports whether the parameters give each element of the model an address,
// and each access of the code is one of the model.
func (r *region) hasOneTrace() bool {
	for in := range r.owner {
		if callsCode(in) && hasSummary(in) {
			return false
		}
	}
	return r.Scop.Rows() == nil && !r.assumes(scop.DeclaredBounds) &&
		!slices.ContainsFunc(r.Scop.Arrays, func(a *scop.Array) bool { return !a.Scalar() && r.madeInside(a) })
}

func (r *region) assumes(kind scop.ConditionKind) bool {
	return slices.ContainsFunc(r.Scop.Assumptions, func(a scop.Assumption) bool { return a.Condition.Kind == kind })
}

// madeInside reports whether the region allocates an array, which then has no one address.
func (r *region) madeInside(a *scop.Array) bool {
	block, ok := r.Memory[a].Base.Value.(*ir.Instr)
	return ok && r.defines(block) && (block.Op == ir.OpAlloca || effects.Allocates(block))
}

// naturalLoops finds the code of loops that are listed in preorder.
func naturalLoops(forest *ir.LoopForest, loops []*detect.Loop) map[*detect.Loop]*ir.Loop {
	natural := map[*detect.Loop]*ir.Loop{}
	waiting := [][]*ir.Loop{slices.Clone(forest.Roots)} // by depth
	for _, l := range loops {
		siblings := waiting[l.Depth-1]
		at := max(0, slices.IndexFunc(siblings, func(n *ir.Loop) bool { return n.Pos() == l.At }))
		natural[l] = siblings[at]
		waiting = append(waiting[:l.Depth-1], slices.Delete(siblings, at, at+1), slices.Clone(natural[l].Children))
	}
	return natural
}

func (r *region) defines(in *ir.Instr) bool { return r.inside[in.Block] }

func (r *region) indexStatements() {
	for _, s := range r.Scop.Statements {
		code := r.Code[s]
		if len(code.Blocks) > 0 {
			r.starting[code.Blocks[0]] = append(r.starting[code.Blocks[0]], s)
		}
		for in := range code.Accesses {
			r.owner[in] = s
		}
		for phi := range code.Forms {
			r.counters[phi] = true
		}
	}
	for _, l := range r.forest.Loops {
		for _, phi := range l.Header.Phis() {
			r.counters[phi] = r.counters[phi] || advances(l, phi)
		}
	}
}

// advances reports whether each iteration adds the same integer to a phi.
func advances(l *ir.Loop, phi *ir.Instr) bool {
	next, ok := phi.IncomingFrom(l.Latches[0]).(*ir.Instr)
	return ok && len(l.Latches) == 1 && (next.Op == ir.OpAdd || next.Op == ir.OpSub || next.Op == ir.OpGEP) &&
		next.Args[0] == phi && !varies(l, next.Args[1:], deepestStep)
}

const deepestStep = 4

// varies reports whether one of the values may differ between the iterations of l.
func varies(l *ir.Loop, values []ir.Value, depth int) bool {
	return slices.ContainsFunc(values, func(x ir.Value) bool {
		in, _ := x.(*ir.Instr)
		return l.Defines(x) && (depth == 0 || effects.Of(in).Kind != effects.Pure || varies(l, in.Args, depth-1))
	})
}

// needs returns the operands of in that matter to a verdict. An exact address
// does not, since it is compared with a function of the counters.
func (r *region) needs(in *ir.Instr) []ir.Value {
	switch s := r.owner[in]; {
	case r.counters[in]:
		return nil
	case s == nil || !r.Code[s].Addressed[in]:
		return in.Args
	case in.Op == ir.OpStore:
		return in.Args[:1]
	case in.Op.IsCall():
		return slices.DeleteFunc(slices.Clone(in.CallArgs()), func(x ir.Value) bool { return x.Type().IsPointer() })
	}
	return nil
}

func (r *region) findLive() {
	var pending []*ir.Instr
	for _, s := range r.Scop.Statements {
		for _, in := range r.Code[s].Instrs {
			if in.Op.IsTerminator() {
				pending = append(pending, in)
			}
		}
	}
	for _, b := range r.Blocks {
		for _, in := range b.Instrs {
			if r.owner[in] != nil || slices.ContainsFunc(in.Users(), r.follows) {
				pending = append(pending, in)
			}
		}
	}
	for ; len(pending) > 0; pending = pending[1:] {
		if in := pending[0]; r.defines(in) && !r.live[in] {
			r.live[in] = true
			for _, arg := range r.needs(in) {
				if operand, ok := arg.(*ir.Instr); ok {
					pending = append(pending, operand)
				}
			}
		}
	}
}

// follows reports whether in runs after the region, other than on the way to an abort.
func (r *region) follows(in *ir.Instr) bool {
	return !r.defines(in) && in.Block.Terminator().Op != ir.OpUnreachable
}
