package verify

import (
	"slices"

	"github.com/polyloop/polyloop/internal/program/effects"
	"github.com/polyloop/polyloop/internal/verify/interp"
	"github.com/polyloop/polyloop/ir"
)

// callsCode reports whether in is a call that the interpreter may follow into a body.
func callsCode(in *ir.Instr) bool {
	return in.Op.IsCall() && (in.CalledFunction() == nil || !in.CalledFunction().IsDeclaration())
}

// hasSummary reports whether the analysis has listed what a call of code touches.
func hasSummary(call *ir.Instr) bool {
	return len(call.Call.Bundles) > 0 && effects.Of(call).Kind != effects.Unknown
}

// A span is one access of a summary, at the operands of one call.
type span struct {
	effects.Access
	object     *interp.Object
	start, end int64
}

func (s span) holds(e event, address int64) bool {
	return s.object == e.object && s.Mode == ir.Write == e.write && (s.Length == effects.AnyOffset || s.start <= address && address < s.end)
}

func spansOf(f *interp.Frame, call *ir.Instr) (spans []span) {
	for _, a := range effects.Of(call).Accesses {
		pointer, _ := f.Value(call.Args[a.Pointer])
		if pointer.Object == nil {
			continue
		}
		s := span{a, pointer.Object, pointer.Int64(), pointer.Int64()}
		if a.Length >= 0 {
			length, _ := f.Value(call.Args[a.Length])
			s.end += length.Int64()
		}
		spans = append(spans, s)
	}
	return spans
}

// checkSummary wants each event of a call within its summary, but for the reads of what
// the call itself has written, and of the pointers and sizes that the caller has fetched in its place.
// It also wants each sure write to happen in full.
func checkSummary(f *interp.Frame, call *ir.Instr, events []event, fetched map[int64]bool) *Mismatch {
	spans, written := spansOf(f, call), map[int64]bool{}
	for _, e := range events {
		if e.object.Name == interp.Errno && effects.Of(call).Errno || !e.write && fetched[e.address] {
			continue
		}
		for address := range e.pieces(1) {
			if !written[address] && !slices.ContainsFunc(spans, func(s span) bool { return s.holds(e, address) }) {
				return &Mismatch{Kind: OutsideSummary, Instr: call, Access: e.asBytes()}
			}
			if e.write {
				written[address] = true
			}
		}
	}
	for _, s := range spans {
		for address := s.start; address < s.end && s.Mode == ir.Write && !s.Perhaps && s.object.Variable(); address++ {
			if !written[address] {
				return &Mismatch{Kind: MissingWrite, Instr: call, Access: (&event{write: true, object: s.object, address: s.start, bytes: s.end - s.start}).asBytes()}
			}
		}
	}
	return nil
}
