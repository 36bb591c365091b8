package verify

import (
	"slices"

	"github.com/polyloop/polyloop/internal/program/summary"
	"github.com/polyloop/polyloop/internal/verify/interp"
	"github.com/polyloop/polyloop/ir"
)

// A tracer follows the regions through one call. Only the outermost frame has regions.
type tracer struct {
	regions      []*region
	open, traces []*trace
	history      *history
	// ofCallee has the accesses of the call that is running.
	ofCallee []interp.Access
	// fetched has the addresses from which the outermost frame has loaded a pointer, or a size for a summary.
	fetched map[int64]bool
	// calls counts those with a summary, and strayCall is the first to differ from it.
	calls     int
	strayCall *Mismatch
}

// record calls the function, and makes a trace for each execution of a region.
func (v *verifier) record(s testCase) (*tracer, error) {
	t := &tracer{regions: v.regions, history: newHistory(v.Function.Findings), fetched: map[int64]bool{}}
	m := interp.New(v.Function.IR.Module, interp.Options{
		Seed: s.seed, Steps: v.steps, FreshGlobals: true,
		FirstInt: func(load *ir.Instr, offset int64) (int64, bool) {
			index, ok := v.indices[load]
			return index.at(offset, s.seed), ok
		},
		OnEdge: t.edge, OnBlock: t.block, OnInstr: t.instr, OnAccess: t.access,
	})
	args, err := arguments(m, v.Function.IR, v.inputs, s)
	if err == nil {
		_, err = m.Call(v.ctx, v.Function.IR, args...)
	}
	t.history.returned = err == nil
	return t, err
}

func (t *tracer) edge(f *interp.Frame, from, to *ir.Block) {
	if f.Depth > 0 {
		return
	}
	for _, r := range t.regions {
		if r.Entry == from {
			v := r.begin(f, t.history)
			t.open, t.traces = append(t.open, v), append(t.traces, v)
		}
	}
	t.open = slices.DeleteFunc(t.open, func(v *trace) bool {
		if !v.inside[to] {
			v.leftTo, v.definedIn = to, nil
			return true
		}
		v.edge(from, to)
		return false
	})
}

func (t *tracer) block(f *interp.Frame, b *ir.Block) {
	if f.Depth == 0 {
		for _, v := range t.open {
			v.block(f, b)
		}
	}
}

func (t *tracer) instr(f *interp.Frame, in *ir.Instr) {
	if f.Depth > 0 {
		return
	}
	if callsCode(in) {
		t.returnFrom(f, in)
	}
	t.ofCallee = t.ofCallee[:0]
	for _, v := range t.open {
		v.instr(f, in)
	}
}

// returnFrom makes what a callee has done the events of its call. Its own variables have ended by now.
func (t *tracer) returnFrom(f *interp.Frame, call *ir.Instr) {
	summarised := hasSummary(call)
	var events []event
	for _, a := range t.ofCallee {
		if a.Pointer.Object.Variable() {
			events = append(events, t.history.note(call, a))
		}
	}
	if !summarised {
		return // its attributes say what it touches, or it is in no region
	}
	if t.calls++; t.strayCall == nil {
		t.strayCall = checkSummary(f, call, events, t.fetched)
	}
	for _, e := range events {
		t.tell(e)
	}
}

func (t *tracer) access(f *interp.Frame, a interp.Access) {
	if f.Depth > 0 {
		t.ofCallee = append(t.ofCallee, a)
		return
	}
	if a.Instr.Op == ir.OpLoad && (a.Instr.Type().IsPointer() || summary.Fetches(a.Instr)) {
		t.fetched[a.Pointer.Int64()] = true
	}
	t.tell(t.history.note(a.Instr, a))
}

func (t *tracer) tell(e event) {
	for _, v := range t.open {
		v.access(e)
	}
}
