package emit

import (
	"slices"

	"github.com/polyloop/polyloop/internal/model/detect"
	"github.com/polyloop/polyloop/internal/program/convert"
	"github.com/polyloop/polyloop/internal/program/names"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/scop"
)

// Check returns the reason why r cannot be rewritten under any schedule, or nil.
// It is cheap, and [Region] may find further reasons.
func Check(r *detect.Region) error {
	_, err := inspect(r)
	return err
}

// A region is a modelled one in its function as that is now. It does not change.
type region struct {
	*detect.Region
	dom    *ir.DomTree
	inside map[*ir.Block]bool
	// escaping lists the region's values that are used after it, and later those uses.
	escaping []*ir.Instr
	later    map[*ir.Instr][]ir.Use
	// errnoCalls are those that may set errno.
	errnoCalls []*ir.Instr
}

func inspect(r *detect.Region) (*region, error) {
	if err := checkModel(r); err != nil {
		return nil, err
	}
	s := &region{Region: r, dom: ir.NewDomTree(r.Entry.Func), inside: map[*ir.Block]bool{}, later: map[*ir.Instr][]ir.Use{}}
	for _, b := range r.Blocks {
		s.inside[b] = true
	}
	for _, check := range []func() error{s.checkEdges, s.checkFunclets, s.findEscaping, s.checkInvariants, s.findErrno} {
		if err := check(); err != nil {
			return nil, err
		}
	}
	return s, nil
}

// checkInvariants refuses unless the parameters and the bases of arrays can be computed before the region.
func (s *region) checkInvariants() error {
	seen := map[ir.Value]bool{}
	for _, p := range s.Scop.Parameters {
		if x := sourceOf(s.Parameters[p.Name]); s.defines(x) {
			if err := s.checkEarly(x, seen); err != nil {
				return err
			}
		}
	}
	for _, a := range s.Scop.Arrays {
		if a.Scalar() || a.RowDims > 0 {
			continue
		}
		base := s.Memory[a].Base.Value
		if base.Type() != ir.Ptr {
			return refusalOf(OtherAddressSpace, a.Name)
		}
		if err := s.checkEarly(base, seen); err != nil {
			return err
		}
	}
	return nil
}

func (s *region) layout() *ir.DataLayout { return s.Entry.Func.Module.Layout }

func checkModel(r *detect.Region) error {
	if r.Entry == nil {
		return refusal(NoCode)
	}
	m := r.Entry.Func.Module
	switch op := r.Entry.Terminator().Op; {
	case r.Exit == nil || r.Exit == r.Entry:
		return refusal(NoExit)
	case op != ir.OpBr && op != ir.OpSwitch:
		return &Refusal{Cause: OddEntry, Op: op}
	case r.Allocates:
		return refusal(AllocatesInside)
	case len(r.States) > 0:
		return refusalOf(LibraryState, r.States[0].Base)
	case len(r.Work) > 0 && !(&library{fn: r.Entry.Func}).isPresent():
		return refusal(NoHeap)
	case m.TypedPointers:
		return refusal(TypedPointers)
	case m.Layout.PointerBits(0) != 64 || m.Layout.IndexBits(0) != 64 || m.Layout.AllocaAddrSpace != 0:
		return refusal(OddPointers)
	}
	for _, a := range r.Scop.Arrays {
		if a.RowDims > 0 && r.Memory[a].Table == nil {
			return refusalOf(TableOfRows, a.Name)
		}
	}
	for _, a := range r.Scop.Assumptions {
		if !a.Condition.Testable() && a.Condition.Kind != scop.ErrnoUnread {
			return &Refusal{Cause: Untestable, Condition: a.Condition}
		}
	}
	return nil
}

func (s *region) defines(x ir.Value) bool {
	in, ok := x.(*ir.Instr)
	return ok && s.inside[in.Block]
}

func (s *region) checkEdges() error {
	for _, b := range s.Blocks {
		if b.AddressTaken || slices.ContainsFunc(b.Preds, func(p *ir.Block) bool {
			return !s.inside[p] && p != s.Entry && s.dom.Reachable(p)
		}) {
			return refusal(SecondEntry)
		}
	}
	for _, phi := range s.Exit.Phis() {
		if s.resultOf(phi) == nil {
			return refusalOf(ResultUnknown, names.Short(phi))
		}
	}
	return nil
}

// checkFunclets refuses a nest in a handler of Windows exceptions, where a call
// without its funclet's token counts as unreachable.
func (s *region) checkFunclets() error {
	for pad := range s.Entry.Func.Instrs() {
		if pad.Op != ir.OpCatchPad && pad.Op != ir.OpCleanupPad {
			continue
		}
		within := map[*ir.Block]bool{pad.Block: true}
		for pending := []*ir.Block{pad.Block}; len(pending) > 0; pending = pending[1:] {
			if last := pending[0].Terminator(); slices.Contains(last.Args, ir.Value(pad)) && (last.Op == ir.OpCatchRet || last.Op == ir.OpCleanupRet) {
				continue
			}
			for _, next := range pending[0].Succs {
				if !within[next] && s.dom.Dominates(pad.Block, next) {
					within[next], pending = true, append(pending, next)
				}
			}
		}
		if within[s.Entry] {
			return refusal(InFunclet)
		}
	}
	return nil
}

// resultOf returns the scalar that holds x at the end of the region, or nil.
func (s *region) resultOf(x ir.Value) *scop.Array {
	for _, result := range s.Results {
		if result.Value == x {
			return result.Scalar
		}
	}
	return nil
}

// findEscaping finds the uses that the new nest reaches without the old one.
func (s *region) findEscaping() error {
	after := map[*ir.Block]bool{s.Exit: true}
	for pending := []*ir.Block{s.Exit}; len(pending) > 0; pending = pending[1:] {
		for _, next := range pending[0].Succs {
			if !after[next] && next != s.Entry {
				after[next], pending = true, append(pending, next)
			}
		}
	}
	for _, b := range s.Blocks {
		for _, in := range b.Instrs {
			for _, use := range in.Uses() {
				at := use.User.Block
				if use.User.Op == ir.OpPhi {
					at = use.User.Incoming[use.Index]
				}
				if !after[at] {
					continue
				}
				if !s.dom.Dominates(s.Exit, at) || !s.dom.Dominates(b, s.Exit) {
					return refusalOf(ResultOnBothPaths, names.Short(in))
				}
				s.later[in] = append(s.later[in], use)
			}
			if s.later[in] != nil {
				s.escaping = append(s.escaping, in)
			}
		}
	}
	return nil
}

// sourceOf returns the value that a parameter is read from, or nil.
func sourceOf(p *convert.Parameter) ir.Value {
	if p.Kind == convert.AddressOf {
		return p.Base.Value
	}
	return p.Source
}

// checkEarly refuses unless x, which is invariant, can be computed before the region.
func (s *region) checkEarly(x ir.Value, seen map[ir.Value]bool) error {
	in, ok := x.(*ir.Instr)
	if !ok || seen[x] {
		return nil
	}
	seen[x] = true
	switch {
	case !s.defines(x):
		if !s.dom.Available(x, s.Entry.Terminator()) {
			return refusalOf(NotYetDefined, names.Short(x))
		}
		return nil
	case in.Op == ir.OpPhi:
		return refusalOf(DependsOnBranch, names.Short(x))
	case in.Op == ir.OpLoad:
		if _, access := s.exactAccess(in); access == nil && !s.cannotTrap(in) {
			return mayTrap(in)
		}
	case in.Op.IsCall() && in.Intrinsic() == "" && !s.alwaysRuns(in.Block):
		return &Refusal{Cause: UnsafeCall, Subject: names.Callee(in)}
	}
	for _, arg := range in.Args {
		if err := s.checkEarly(arg, seen); err != nil {
			return err
		}
	}
	return nil
}

// asInSource returns statements that together make all accesses of the old nest.
func (s *region) asInSource() []*scop.Statement { return slices.Concat(s.Scop.Statements, s.Idle) }

// exactAccess returns the one exact access that a load makes, or nil.
func (s *region) exactAccess(load *ir.Instr) (*scop.Statement, *scop.Access) {
	for _, st := range s.asInSource() {
		if all := s.Code[st].Accesses[load]; len(all) == 1 && all[0].Exact {
			return st, all[0]
		}
	}
	return nil, nil
}

// alwaysRuns reports whether the region goes to b before it makes any choice.
func (s *region) alwaysRuns(b *ir.Block) bool {
	at := s.Entry
	for range s.Blocks {
		if len(at.Succs) != 1 {
			break
		}
		if at = at.Succs[0]; at == b {
			return true
		}
	}
	return false
}

// cannotTrap reports whether a load may run as soon as the region is entered.
func (s *region) cannotTrap(load *ir.Instr) bool {
	layout := s.layout()
	var bytes int64
	switch p := load.Pointer().(type) {
	case *ir.Global:
		if p.Linkage() != "extern_weak" {
			bytes = layout.Size(p.ValueType)
		}
	case *ir.Param:
		bytes, _ = p.Attrs.Int("dereferenceable")
	}
	return bytes >= layout.StoreSize(load.Type()) || s.alwaysRuns(load.Block)
}
