package ir

import "slices"

// RecordKind is the name of a debug record, without "#dbg_" or "llvm.dbg.".
type RecordKind string

// The kinds of debug record that this package interprets.
const (
	RecordDeclare RecordKind = "declare" // the value is the variable's address
	RecordValue   RecordKind = "value"   // the value is the variable's, from here on
	RecordAssign  RecordKind = "assign"  // as RecordValue; the last of Values is the address
	RecordLabel   RecordKind = "label"   // Variable is a source label
)

// DebugRecord ties values to a source variable. It stands for #dbg_value and its
// kin, and for LLVM 14's calls of llvm.dbg.*, which are not instructions here.
type DebugRecord struct {
	Kind RecordKind
	// Values is read only once the record is added. It follows [ReplaceAllUses].
	Values []Value
	// ArgList says that the values stand in a !DIArgList.
	ArgList        bool
	Variable, Expr *Metadata
	Loc            *Metadata
	// AssignID and AddressExpr belong to RecordAssign.
	AssignID, AddressExpr *Metadata
	// Intrinsic is set if the record is written as a call, whose details are then in
	// Call and, apart from !dbg, in Attachments.
	Intrinsic   *Function
	Call        *CallSite
	Attachments Attachments

	removed bool
}

// Clone returns a copy that stands nowhere yet.
func (r *DebugRecord) Clone() *DebugRecord {
	c := *r
	c.Values, c.removed = slices.Clone(r.Values), false
	return &c
}

// AsValue returns a new record which says that r's variable now holds v.
// It is written in the same style as r, as a record or as a call.
func (r *DebugRecord) AsValue(v Value) *DebugRecord {
	c := &DebugRecord{Kind: RecordValue, Values: []Value{v}, Variable: r.Variable, Expr: r.Expr, Loc: r.Loc}
	if r.Intrinsic != nil {
		sig := FuncType(Void, []*Type{MetadataType, MetadataType, MetadataType}, false)
		c.Intrinsic, c.Call = r.Intrinsic, &CallSite{Sig: sig}
		if f, err := r.Intrinsic.Module.Declare("llvm.dbg.value", sig); err == nil {
			c.Intrinsic = f
		}
	}
	return c
}

// AddRecord puts r just before the instruction, which is neither a phi nor a pad.
func (in *Instr) AddRecord(r *DebugRecord) {
	in.Records = append(in.Records, r)
	for _, v := range r.Values {
		r.describe(v)
	}
}

// SetValue replaces Values[i] of a record that has been added.
func (r *DebugRecord) SetValue(i int, v Value) {
	r.Values[i] = v
	r.describe(v)
}

func (r *DebugRecord) describe(v Value) {
	if l := asLocal(v); l != nil {
		l.records = append(l.records, r)
	}
}

// RemoveRecords deletes the records of the function that dead accepts.
func (f *Function) RemoveRecords(dead func(*DebugRecord) bool) {
	for in := range f.Instrs() {
		in.Records = slices.DeleteFunc(in.Records, func(r *DebugRecord) bool {
			r.removed = dead(r)
			return r.removed
		})
	}
}

// RecordsOf returns a new list of the debug records that mention v.
func RecordsOf(v Value) []*DebugRecord {
	l := asLocal(v)
	if l == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(l.records), func(r *DebugRecord) bool {
		return r.removed || !slices.Contains(r.Values, v)
	})
}

func (l *local) redirectRecords(old, with Value) {
	for _, r := range l.records {
		for i, v := range r.Values {
			if v == old {
				r.SetValue(i, with)
			}
		}
	}
	l.records = nil
}
