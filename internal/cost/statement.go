package cost

import (
	"slices"

	"github.com/polyloop/polyloop/internal/model/detect"
	"github.com/polyloop/polyloop/internal/program/effects"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/scop"
)

// A statement is what one instance does, as far as its time depends on it.
type statement struct {
	*scop.Statement
	parts []part
	// chains has the latency from each access to each other, or -1 where the second does not use the first.
	chains [][]float64
	// bytes is the size of its widest value, which decides the number of lanes.
	bytes int64
	// commutes says that LLVM may reorder its reductions.
	commutes bool
	// guarded says that the source's innermost loop runs it under a test.
	guarded bool
	// conditional has a bit for each access that it makes only under a test of data.
	conditional uint64
	// remainders counts the divisions by a variable in the source's subscripts.
	remainders float64
	// checksRoot says that a square root may set errno, which keeps LLVM from vectors.
	// The new nest loses that check too unless keepsCheck is set, as it is beside other calls that set errno.
	checksRoot, keepsCheck bool
}

// A part is the operations that depend on the same accesses, whose numbers are the bits of inputs.
// Instances that share those elements share the part.
type part struct {
	inputs uint64
	load
}

// onCounters is the bit for operations that use a counter, or an access beyond the other bits.
const onCounters = 1 << 63

// A flow is where a value comes from.
type flow struct {
	inputs uint64
	// latency is that from each access, as in [statement.chains].
	latency []float64
}

// A reader follows the values of one statement.
type reader struct {
	*statement
	machine Machine
	code    *detect.Code
	loop    *ir.Loop
	flows   map[ir.Value]flow
}

func (m Machine) statementOf(st *scop.Statement, code *detect.Code, loops *ir.LoopForest, dominators *ir.DomTree) *statement {
	s := &statement{Statement: st, bytes: 1, commutes: true, chains: make([][]float64, len(st.Accesses))}
	r := &reader{statement: s, machine: m, code: code, flows: map[ir.Value]flow{}}
	for _, a := range st.Accesses {
		s.bytes = max(s.bytes, a.Array.ElementBytes)
	}
	if len(code.Instrs) > 0 {
		first := code.Instrs[0].Block
		if r.loop = loops.LoopOf(first); r.loop != nil {
			s.guarded = !dominators.Dominates(first, r.loop.Latches[0])
		}
	}
	for value, scalar := range code.Inputs {
		r.flows[value] = r.read(r.find(scalar, false))
	}
	for _, in := range code.Instrs {
		r.instruction(in, loops)
	}
	for _, out := range code.Outputs {
		if at := r.find(out.Scalar, true); at >= 0 {
			s.chains[at] = r.flowOf(out.Value).latency
		}
	}
	return s
}

func (r *reader) find(scalar *scop.Array, write bool) int {
	return slices.IndexFunc(r.Accesses, func(a *scop.Access) bool { return a.Array == scalar && a.Writes() == write })
}

func (r *reader) none() flow { return flow{latency: slices.Repeat([]float64{-1}, len(r.Accesses))} }

// read returns the flow of the value of an access.
func (r *reader) read(access int) flow {
	f := r.none()
	if f.inputs = onCounters; access >= 0 {
		f.inputs, f.latency[access] = 1<<min(access, 63), 0
	}
	return f
}

func (r *reader) flowOf(x ir.Value) flow {
	if f, ok := r.flows[x]; ok {
		return f
	}
	f := r.none()
	if r.loop != nil && r.loop.Defines(x) {
		f.inputs = onCounters
	}
	return f
}

// joined returns the flow of a result that takes some time after its operands.
func (r *reader) joined(operands []ir.Value, latency float64) flow {
	f := r.none()
	for _, x := range operands {
		operand := r.flowOf(x)
		f.inputs |= operand.inputs
		for i, l := range operand.latency {
			if l >= 0 {
				f.latency[i] = max(f.latency[i], l+latency)
			}
		}
	}
	return f
}

func (r *reader) instruction(in *ir.Instr, loops *ir.LoopForest) {
	if in.Op == ir.OpLoad || in.Op == ir.OpStore {
		r.access(in)
		return
	}
	work, latency := r.machine.operation(in)
	r.checksRoot = r.checksRoot || work.divider > 0 && effects.Of(in).Errno && mayBeNegative(in.Args[0], signDepth)
	if loops.LoopOf(in.Block) != r.loop { // a loop of unknown length within the statement
		work.serial += work.floats + work.others
	}
	f := r.joined(in.Args, latency)
	r.flows[in] = f
	if t := in.Type(); t.IsFloat() {
		r.bytes = max(r.bytes, int64(t.Bits/8))
		r.commutes = r.commutes && (in.Flags.Has(ir.Reassoc) || !r.reduces(f) || isExtreme(in))
	}
	at := slices.IndexFunc(r.parts, func(p part) bool { return p.inputs == f.inputs })
	if at < 0 {
		at, r.parts = len(r.parts), append(r.parts, part{inputs: f.inputs})
	}
	r.parts[at].add(work)
}

// isExtreme reports whether in is fmin or fmax, whose reductions LLVM vectorises under any flags.
func isExtreme(in *ir.Instr) bool {
	return in.Intrinsic() == "llvm.maxnum" || in.Intrinsic() == "llvm.minnum"
}

// reduces reports whether a value comes from the old total of a reduction.
func (r *reader) reduces(f flow) bool {
	for i, a := range r.Accesses {
		if a.Reduction != "" && f.latency[i] >= 0 {
			return true
		}
	}
	return false
}

func (r *reader) access(in *ir.Instr) {
	accesses := r.code.Accesses[in]
	for _, a := range accesses {
		at := slices.Index(r.Accesses, a)
		if at >= 0 && !a.Exact && len(r.code.Blocks) > 1 && in.Block != r.code.Blocks[0] {
			r.conditional |= 1 << min(at, 63)
		}
		if in.Op == ir.OpLoad {
			r.flows[in] = r.read(at)
		} else if at >= 0 {
			r.chains[at] = r.flowOf(in.Args[0]).latency
		}
	}
	r.remainders += r.remaindersIn(in.Args[len(in.Args)-1], map[ir.Value]bool{})
}

// remaindersIn counts the divisions by a variable that the innermost loop makes for an address.
func (r *reader) remaindersIn(x ir.Value, seen map[ir.Value]bool) (count float64) {
	in, ok := x.(*ir.Instr)
	if !ok || seen[x] || r.loop == nil || !r.loop.Defines(x) || in.Op == ir.OpPhi || in.Op == ir.OpLoad {
		return 0
	}
	seen[x] = true
	for _, operand := range in.Args {
		count += r.remaindersIn(operand, seen)
	}
	if work, _ := r.machine.operation(in); work.serial > 0 && r.varies(in, map[ir.Value]bool{}) {
		count++
	}
	return count
}

// varies reports whether x changes with the innermost loop.
func (r *reader) varies(x ir.Value, seen map[ir.Value]bool) bool {
	in, ok := x.(*ir.Instr)
	if !ok || seen[x] || !r.loop.Defines(x) {
		return false
	}
	seen[x] = true
	return in.Op == ir.OpPhi || slices.ContainsFunc(in.Args, func(operand ir.Value) bool { return r.varies(operand, seen) })
}
