package stated

import (
	"slices"

	"github.com/polyloop/polyloop/internal/program/alias"
	"github.com/polyloop/polyloop/ir"
)

// clang marks a restrict parameter in the IR. Of a local variable or a member, only debug information tells.

// Restricted reports whether p and q are two restrict variables that are in scope at an
// instruction, or two restrict members of one struct (C11, 6.7.3.1).
func Restricted(p, q ir.Value, at *ir.Instr) bool {
	if x, y := restrictVariable(p, at), restrictVariable(q, at); x != nil && y != nil {
		return x != y
	}
	x, first := restrictMember(p)
	y, second := restrictMember(q)
	return x != nil && x == y && first != second
}

// restrictVariable returns nil if any other variable of the function also holds p.
func restrictVariable(p ir.Value, at *ir.Instr) (variable *ir.Metadata) {
	for _, r := range ir.RecordsOf(p) {
		if r.Loc.Field("inlinedAt").Node != nil {
			continue
		}
		if variable != nil && variable != r.Variable || r.Kind != ir.RecordValue || len(r.Expr.Fields()) > 0 {
			return nil
		}
		variable = r.Variable
	}
	if !isRestrict(variable.Field("type").Node) {
		return nil
	}
	calls := chain(at.Loc(), "inlinedAt")
	if len(calls) == 0 || !slices.Contains(chain(calls[len(calls)-1], "scope"), variable.Field("scope").Node) {
		return nil
	}
	return variable
}

// restrictMember returns the struct and the offset from which p is loaded, or nil.
func restrictMember(p ir.Value) (whole ir.Value, offset int64) {
	load, ok := p.(*ir.Instr)
	if !ok || load.Op != ir.OpLoad {
		return nil, 0
	}
	whole, offset = alias.FixedOffset(load.Func().Module.Layout, load.Pointer())
	variable, _ := ir.VariableOf(whole)
	if member, ok := variable.Member(offset); !ok || !isRestrict(member.Type) {
		return nil, 0
	}
	return whole, offset
}

func isRestrict(t *ir.Metadata) bool {
	for _, part := range chain(t, "baseType") {
		if tag := part.Field("tag").Text; tag != "DW_TAG_typedef" && tag != "DW_TAG_const_type" {
			return tag == "DW_TAG_restrict_type"
		}
	}
	return false
}

// chain returns n and the nodes to which a field leads from it.
func chain(n *ir.Metadata, field string) (all []*ir.Metadata) {
	const longest = 256
	for ; n != nil && len(all) < longest; n = n.Field(field).Node {
		all = append(all, n)
	}
	return all
}
