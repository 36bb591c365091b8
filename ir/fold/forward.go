package fold

import (
	"math/big"
	"slices"
	"strings"

	"github.com/polyloop/polyloop/ir"
)

// Unoptimised code packs values only to unpack them again: into an aggregate for a
// return, into a wide integer for an argument, into an Option for an iterator's
// element. These rules lead each use back to the value that was packed.
var forwardingRules = []Rule{
	{"member", foldMember},
	{"bit-field", foldBitField},
	{"round-trip", foldRoundTrip},
	{"distance", foldDistance},
	{"null-test", foldNullTest},
	{"flag", foldFlag},
	{"constants", foldConstants},
	{"literal", foldLiteral},
	{"checked-arithmetic", foldChecked},
}

// maxLookThrough bounds the instructions that a rule follows back from one use.
const maxLookThrough = 4 * maxFields

// forwardValues reports whether it changed anything.
func (n *normalizer) forwardValues() bool {
	split := n.splitAggregatePhis()
	if !split && !anyInstr(n.fn, mayForward) {
		return false
	}
	counts, err := Simplify(n.fn, Options{Rules: forwardingRules, KeepLoads: true})
	if err != nil {
		panic(err)
	}
	return split || len(counts) > 0
}

// mayForward is false for the instructions that no forwarding rule folds.
func mayForward(in *ir.Instr) bool {
	if onConstants(in) || literalOf(in) != nil || isDistance(in) {
		return true
	}
	switch in.Op {
	case ir.OpExtractValue, ir.OpTrunc, ir.OpBitCast, ir.OpIntToPtr:
		return true
	case ir.OpICmp:
		return (in.Pred == ir.EQ || in.Pred == ir.NE) && (in.Args[0].Type().IsPointer() || made(in.Args[0], ir.OpPtrToInt) != nil ||
			made(in.Args[0], ir.OpSelect) != nil)
	}
	return false
}

// foldConstants decides the tests that a helper makes of its constant arguments,
// since branches on them hide the flags that matter.
func foldConstants(in *ir.Instr) ir.Value {
	switch {
	case !onConstants(in):
		return nil
	case in.Op == ir.OpICmp:
		return foldCompare(in)
	case in.Op == ir.OpSelect:
		return foldSelect(in)
	case in.Op == ir.OpCall:
		return in.Args[0]
	case in.Op.IsCast():
		return foldCast(in)
	}
	return foldIntegerConstants(in)
}

// onConstants reports whether in is integer arithmetic or a choice that constants decide.
func onConstants(in *ir.Instr) bool {
	switch {
	case len(in.Args) == 0 || integer(in.Args[0]) == nil:
		return false
	case in.Op == ir.OpICmp || in.Op.IsBinary():
		return integer(in.Args[1]) != nil
	}
	return in.Op == ir.OpSelect || in.Op.IsCast() && in.Type().IsInt() || in.Op == ir.OpCall && in.Intrinsic() == "llvm.expect"
}

// foldMember finds the member that an extractvalue reads.
func foldMember(in *ir.Instr) ir.Value {
	if in.Op != ir.OpExtractValue {
		return nil
	}
	v, path := in.Args[0], in.Indices
	for range maxLookThrough {
		if len(path) == 0 {
			return v
		}
		if c, ok := v.(*ir.Const); ok {
			if v, path = c.Member(int(path[0])), path[1:]; v == nil {
				return nil
			}
			continue
		}
		if outer := made(v, ir.OpExtractValue); outer != nil {
			v, path = outer.Args[0], slices.Concat(outer.Indices, path)
			continue
		}
		insert := made(v, ir.OpInsertValue)
		if insert == nil {
			return nil
		}
		switch common := min(len(path), len(insert.Indices)); {
		case !slices.Equal(path[:common], insert.Indices[:common]):
			v = insert.Args[0]
		case common < len(insert.Indices):
			return nil
		default:
			v, path = insert.Args[1], path[common:]
		}
	}
	return nil
}

// foldChecked takes apart the result and the flag of an addition or a subtraction
// that is checked for overflow. rustc steps signed ranges in this way.
func foldChecked(in *ir.Instr) ir.Value {
	if in.Op != ir.OpExtractValue || !in.Type().IsInt() {
		return nil
	}
	call := made(in.Args[0], ir.OpCall)
	if call == nil {
		return nil
	}
	name, checked := strings.CutSuffix(call.Intrinsic(), ".with.overflow")
	op, known := map[string]ir.Op{"llvm.sadd": ir.OpAdd, "llvm.uadd": ir.OpAdd, "llvm.ssub": ir.OpSub, "llvm.usub": ir.OpSub}[name]
	if !checked || !known {
		return nil
	}
	at, x, y := ir.BuilderBefore(in), call.Args[0], call.Args[1]
	if in.Indices[0] == 0 {
		return at.Binary(op, 0, x, y)
	}
	// x + y overflows if x > max - y, for y >= 0.
	switch c, t := integer(y), x.Type(); {
	case name == "llvm.usub":
		return at.Cmp(ir.ULT, x, y)
	case name == "llvm.uadd" && c != nil:
		return at.Cmp(ir.UGT, x, wrapped(t, new(big.Int).Not(signed(c))))
	case name == "llvm.sadd" && c != nil && signed(c).Sign() >= 0:
		limit := new(big.Int).Lsh(big.NewInt(1), uint(t.Bits-1))
		return at.Cmp(ir.SGT, x, wrapped(t, limit.Add(limit, new(big.Int).Not(signed(c)))))
	}
	return nil
}

// splitAggregatePhis gives each member of a merged aggregate a phi of its own.
func (n *normalizer) splitAggregatePhis() bool {
	var phis []*ir.Instr
	for _, b := range n.fn.Blocks {
		for _, phi := range b.Phis() {
			if count := memberCount(phi.Type()); count > 0 && count <= maxFields && bodyStart(b) != nil &&
				slices.ContainsFunc(phi.Args, func(v ir.Value) bool { return made(v, ir.OpInsertValue) != nil }) &&
				!slices.ContainsFunc(phi.Incoming, func(from *ir.Block) bool { return !isPlainBranch(from.Terminator()) }) {
				phis = append(phis, phi)
			}
		}
	}
	for _, phi := range phis {
		after := &ir.Builder{Block: phi.Block, Before: bodyStart(phi.Block), Loc: phi.Loc()}
		var whole ir.Value = ir.NewPoison(phi.Type())
		for k := range memberCount(phi.Type()) {
			part, v := after.Phi(phi.Type().Member(k)), variableLike(phi)
			if part.Name = n.freshName(v.name); v.source != nil {
				part.SetVariable(*v.source)
			}
			for i, from := range phi.Incoming {
				if first := slices.Index(phi.Incoming, from); first < i {
					part.AddIncoming(part.Args[first], from)
				} else {
					part.AddIncoming(extractMember(ir.BuilderBefore(from.Terminator()), phi.Args[i], k), from)
				}
			}
			whole = insertMember(after, whole, part, k)
		}
		replace(phi, whole)
		phi.Remove()
	}
	return len(phis) > 0
}

// memberCount returns the number of members of a struct or an array, and otherwise 0.
func memberCount(t *ir.Type) int64 {
	switch t.Kind {
	case ir.KindStruct:
		return int64(len(t.Fields))
	case ir.KindArray:
		return t.Len
	}
	return 0
}

func extractMember(at *ir.Builder, whole ir.Value, k int64) ir.Value {
	in := ir.NewInstr(ir.OpExtractValue, whole.Type().Member(k), whole)
	in.Indices = []int64{k}
	return at.Insert(in)
}

func insertMember(at *ir.Builder, whole, member ir.Value, k int64) ir.Value {
	in := ir.NewInstr(ir.OpInsertValue, whole.Type(), whole, member)
	in.Indices = []int64{k}
	return at.Insert(in)
}

// foldBitField finds y in trunc((... | zext(y) << c | ...) >> c).
func foldBitField(in *ir.Instr) ir.Value {
	if in.Op != ir.OpTrunc || !in.Type().IsInt() {
		return nil
	}
	v, low, width := in.Args[0], int64(0), int64(in.Type().Bits)
	if by, ok := shiftOf(v, ir.OpLShr); ok {
		v, low = v.(*ir.Instr).Args[0], by
	}
	var found ir.Value
	for range maxLookThrough {
		term, or := v, made(v, ir.OpOr)
		if or != nil {
			term, v = or.Args[1], or.Args[0]
		}
		start, shifted := shiftOf(term, ir.OpShl)
		if shifted {
			term = term.(*ir.Instr).Args[0]
		}
		field := made(term, ir.OpZExt)
		if field == nil {
			return nil
		}
		switch end := start + int64(field.Args[0].Type().Bits); {
		case end <= low || start >= low+width:
		case start == low && end == low+width && end <= int64(term.Type().Bits) && found == nil:
			found = field.Args[0]
		default:
			return nil
		}
		if or == nil {
			return found
		}
	}
	return nil
}

// shiftOf returns the constant amount by which op made v.
func shiftOf(v ir.Value, op ir.Op) (int64, bool) {
	if shift := made(v, op); shift != nil {
		if by, ok := ir.AsInt64(shift.Args[1]); ok && by >= 0 && by < int64(v.Type().Bits) {
			return by, true
		}
	}
	return 0, false
}

// foldRoundTrip knows a value that was only stored under another type.
func foldRoundTrip(in *ir.Instr) ir.Value {
	var first *ir.Instr
	switch in.Op {
	case ir.OpBitCast:
		first = made(in.Args[0], ir.OpBitCast)
	case ir.OpIntToPtr:
		if layout := in.Func().Module.Layout; layout.Bits(in.Type()) == layout.Bits(in.Args[0].Type()) {
			first = made(in.Args[0], ir.OpPtrToInt)
		}
	}
	if first == nil || first.Args[0].Type() != in.Type() {
		return nil
	}
	return first.Args[0]
}

// foldNullTest compares a pointer with null as a pointer, and decides that if it can.
func foldNullTest(in *ir.Instr) ir.Value {
	if in.Op != ir.OpICmp || in.Type() != ir.I1 || in.Pred != ir.EQ && in.Pred != ir.NE || !isZero(in.Args[1]) {
		return nil
	}
	p, layout := in.Args[0], in.Func().Module.Layout
	if cast := made(p, ir.OpPtrToInt); cast != nil && layout.Bits(p.Type()) >= layout.Bits(cast.Args[0].Type()) {
		return ir.BuilderBefore(in).Cmp(in.Pred, cast.Args[0], ir.NewZero(cast.Args[0].Type()))
	}
	if p.Type().IsPointer() && p.Type().AddrSpace == 0 && !in.Func().Attrs.Has("null_pointer_is_valid") && nonNull(p) {
		return ir.NewBool(in.Pred == ir.NE)
	}
	return nil
}

// nonNull reports whether every origin of p is known not to be null. An inbounds
// offset cannot lead from an object to null.
func nonNull(p ir.Value) bool {
	origins := []ir.Value{p}
	for i := 0; i < len(origins); i++ {
		var sources []ir.Value
		switch v := origins[i].(type) {
		case *ir.Param:
			if !v.Attrs.Has("nonnull") {
				return false
			}
		case *ir.Global:
			if v.Linkage() == "extern_weak" {
				return false
			}
		case *ir.Instr:
			switch {
			case v.Op == ir.OpPhi:
				sources = v.Args
			case v.Op == ir.OpSelect:
				sources = v.Args[1:]
			case v.Op == ir.OpGEP && v.Flags.Has(ir.InBounds):
				sources = v.Args[:1]
			case v.Op != ir.OpAlloca && v.Meta("nonnull") == nil && (!v.Op.IsCall() || !v.Call.Prefix.Has("nonnull")):
				return false
			}
		default:
			return false
		}
		for _, source := range sources {
			if !slices.Contains(origins, source) {
				origins = append(origins, source)
			}
		}
		if len(origins) > maxLookThrough {
			return false
		}
	}
	return true
}

// foldFlag tests c itself where c ? a : b is only compared with a constant or cut to a bit.
func foldFlag(in *ir.Instr) ir.Value {
	if in.Type() != ir.I1 || in.Op != ir.OpTrunc && (in.Op != ir.OpICmp || in.Pred != ir.EQ && in.Pred != ir.NE || integer(in.Args[1]) == nil) {
		return nil
	}
	choice := made(in.Args[0], ir.OpSelect)
	if choice == nil || integer(choice.Args[1]) == nil || integer(choice.Args[2]) == nil {
		return nil
	}
	test := func(c *ir.Const) bool {
		if in.Op == ir.OpTrunc {
			return c.Unsigned().Bit(0) == 1
		}
		return ir.Same(c, in.Args[1]) == (in.Pred == ir.EQ)
	}
	c, then, otherwise := choice.Args[0], test(integer(choice.Args[1])), test(integer(choice.Args[2]))
	switch known := integer(c); {
	case then == otherwise:
		return ir.NewBool(then)
	case known != nil:
		return ir.NewBool(known.IsZero() != then)
	case then:
		return c
	}
	return ir.BuilderBefore(in).Binary(ir.OpXor, 0, c, ir.NewBool(true))
}
