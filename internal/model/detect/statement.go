package detect

import (
	"fmt"
	"slices"

	"github.com/polyloop/polyloop/internal/model/reduction"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// A statement is a draft with its accesses. It reads its scalars first, then
// touches memory in program order, and writes its scalars last.
type statement struct {
	*draft
	references []*reference
	body       reduction.Body
	model      *scop.Statement
	code       *Code
	// reads has the access to each scalar that it reads.
	reads       map[*scop.Array]*scop.Access
	assignments []*assignment
}

// An assignment is a statement's write of a scalar, with a value for each way to its end.
type assignment struct {
	write  *scop.Access
	values []ir.Value
}

// formStatement returns the statement with that number, or nil if d makes no access or never runs.
func formStatement(c *candidate, number int, d *draft, references []*reference, f *dataflow, variables *variableTable) *statement {
	ex := f.exchanges[d]
	sizesBlock := len(ex.reads) > 0 && slices.ContainsFunc(d.instrs, func(in *ir.Instr) bool { return c.scratch[in] })
	if len(references)+len(ex.writes) == 0 && !sizesBlock && !slices.ContainsFunc(d.instrs, hasState) || c.e.IsEmpty(c.both(d.domain, c.v.Algebra(c.entry).Domain())) {
		return nil
	}
	s := &statement{
		draft: d, references: references, body: f.body(c.g, d), reads: map[*scop.Array]*scop.Access{},
		model: &scop.Statement{Name: fmt.Sprint("S", number), Loops: make([]*scop.Loop, d.depth())},
		code: &Code{
			Instrs: slices.DeleteFunc(slices.Clone(d.instrs), func(in *ir.Instr) bool { return !f.needed[in] }),
			Blocks: d.blocks, Addressed: ex.addressed, Forms: ex.forms,
			Accesses: map[*ir.Instr][]*scop.Access{}, Inputs: map[ir.Value]*scop.Array{},
		},
	}
	tuple := presburger.Tuple{Name: s.model.Name, Dims: make([]string, d.depth())}
	for l := d.loop; l != nil; l = l.Parent {
		s.model.Loops[l.Depth], tuple.Dims[l.Depth] = l, l.Counter
	}
	s.model.At = s.position(ex.writes)
	s.model.Domain = c.e.Coalesce(c.outermost(d.domain, d.depth())).WithTuple(tuple)
	s.readScalars(ex.reads, variables)
	s.touchMemory(c)
	s.writeScalars(ex.writes, variables)

	linkCopies(s)
	markScalarUpdates(c, s)
	markComplexProducts(s)
	markPlacedExtremes(c, s)
	markMemoryUpdates(c, s)
	markSourceInstances(c, s)
	markChoices(s)
	s.touchStates(c, variables.arrays)
	return s
}

// position returns the line of the last store, or else of what s computes.
func (s *statement) position(writes []write) scop.Position {
	for _, ref := range slices.Backward(s.references) {
		if ref.kind != scop.Read {
			return positionOf(ref.instr)
		}
	}
	for _, w := range writes {
		if in, ok := w.value.(*ir.Instr); ok && s.body.Owns(in) && in.UserPos().IsValid() {
			return scop.Position(in.UserPos())
		}
	}
	if len(s.references) > 0 {
		return positionOf(s.references[0].instr)
	}
	return positionOf(s.block.Terminator())
}

func (s *statement) touchScalar(kind scop.AccessKind, scalar *scop.Array) *scop.Access {
	access := &scop.Access{Kind: kind, Array: scalar, At: s.model.At, Relation: presburger.Graph(s.model.Domain.Tuple(), scalar.Tuple()), Exact: true}
	s.model.Accesses = append(s.model.Accesses, access)
	return access
}

func (s *statement) readScalars(values []ir.Value, variables *variableTable) {
	for _, x := range values {
		scalar := variables.scalarOf(x.(*ir.Instr))
		if s.code.Inputs[x] = scalar; s.reads[scalar] == nil {
			s.reads[scalar] = s.touchScalar(scop.Read, scalar)
		}
	}
}

// touchMemory makes the accesses of the references. A read that repeats one since the last write shares its access.
func (s *statement) touchMemory(c *candidate) {
	var recent []*reference
	for _, ref := range s.references {
		ref.access = accessOf(c, s.model, ref)
		at, addressed := -1, s.code.Addressed
		if ref.kind == scop.Read || !addressed[ref.instr] {
			at = slices.IndexFunc(recent, func(earlier *reference) bool { return repeats(c, ref, earlier) })
		}
		// The element is then known even under a branch on data, as in "if (x < a[i]) a[i] = x".
		if at >= 0 && addressed[recent[at].instr] && (ref.instr.Op == ir.OpLoad || ref.instr.Op == ir.OpStore) {
			addressed[ref.instr] = true
		}
		if at >= 0 && ref.kind == scop.Read {
			ref.access = recent[at].access
		} else {
			s.model.Accesses = append(s.model.Accesses, ref.access)
			if recent = append(recent, ref); ref.kind != scop.Read {
				recent = nil
			}
		}
		s.code.Accesses[ref.instr] = append(s.code.Accesses[ref.instr], ref.access)
	}
}

func (s *statement) writeScalars(writes []write, variables *variableTable) {
	byScalar := map[*scop.Array]*assignment{}
	for _, w := range writes {
		scalar := variables.scalarOf(w.target)
		a := byScalar[scalar]
		if a == nil {
			a = &assignment{write: s.touchScalar(scop.Write, scalar)}
			byScalar[scalar], s.assignments = a, append(s.assignments, a)
		}
		a.values = append(a.values, w.value)
		s.code.Outputs = append(s.code.Outputs, Output{scalar, w.value, w.from})
	}
}

// isOld returns a test for the value that a scalar has when s starts.
func (s *statement) isOld(scalar *scop.Array) func(ir.Value) bool {
	return func(x ir.Value) bool { return s.code.Inputs[x] == scalar }
}

// outputsBeside returns the values that s leaves in scalars other than the given ones.
func (s *statement) outputsBeside(scalars ...*scop.Array) (values []ir.Value) {
	for _, o := range s.code.Outputs {
		if !slices.Contains(scalars, o.Scalar) {
			values = append(values, o.Value)
		}
	}
	return values
}
