package ir

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/cockroachdb/apd/v3"
)

// ConstKind tells the forms of constant apart.
type ConstKind uint8

// The kinds of constant. A scalar zeroinitializer is a ConstInt, ConstFloat or ConstNull.
const (
	ConstInt ConstKind = iota
	ConstFloat
	ConstNull
	ConstUndef
	ConstPoison
	ConstZero         // zeroinitializer of a vector or an aggregate
	ConstAggregate    // a vector, array or struct; Args are the members
	ConstSplat        // a vector with Args[0] in every lane
	ConstString       // an array of i8; see Bytes
	ConstExpr         // Op applied to Args
	ConstBlockAddress // the address of Block
	ConstMetadata     // Node as the argument of an intrinsic
	ConstOther        // inline assembly and whatever else is only kept, as Text
)

// Const is a constant. It never changes once it is shared.
type Const struct {
	Kind ConstKind
	// Op, Pred, Flags, ElemType and Args mean what they do in an [Instr].
	Op       Op
	Pred     Predicate
	Flags    Flags
	ElemType *Type
	Args     []Value
	Block    *Block
	Node     *Metadata
	// Text is the spelling in the input, or empty.
	Text string

	typ  *Type
	bits apd.BigInt // an integer's signed value, or a float's encoding
}

// NewConst returns a constant whose other fields the caller fills in.
func NewConst(kind ConstKind, t *Type, args ...Value) *Const {
	return &Const{Kind: kind, typ: t, Args: args}
}

// NewInt returns v wrapped to the integer type t, or its splat if t is a vector.
func NewInt(t *Type, v int64) *Const {
	if t.IsVector() {
		return NewSplat(t, NewInt(t.Elem, v))
	}
	c := &Const{Kind: ConstInt, typ: t}
	spare := max(64-t.Bits, 0)
	c.bits.SetInt64(v << spare >> spare)
	return c
}

// NewBigInt is [NewInt] for a value of any size.
func NewBigInt(t *Type, v *apd.BigInt) *Const {
	if v.IsInt64() {
		return NewInt(t, v.Int64())
	}
	if t.IsVector() {
		return NewSplat(t, NewBigInt(t.Elem, v))
	}
	c := &Const{Kind: ConstInt, typ: t}
	modulus := powerOfTwo(t.Bits)
	if c.bits.Mod(v, modulus); c.bits.Bit(t.Bits-1) == 1 {
		c.bits.Sub(&c.bits, modulus)
	}
	return c
}

func powerOfTwo(n int) *apd.BigInt { return new(apd.BigInt).Lsh(apd.NewBigInt(1), uint(n)) }

// NewBool returns true or false, of type i1.
func NewBool(v bool) *Const {
	if v {
		return NewInt(I1, 1)
	}
	return NewInt(I1, 0)
}

// NewFloat returns v rounded to t, which is float or double, or its splat if t is a vector of them.
func NewFloat(t *Type, v float64) *Const {
	encoding := math.Float64bits(v)
	switch t.Scalar() {
	case Float:
		encoding = uint64(math.Float32bits(float32(v)))
	case Double:
	default:
		panic("ir: NewFloat of type " + t.String())
	}
	return NewFloatBits(t, new(apd.BigInt).SetUint64(encoding))
}

// NewFloatBits returns the float of type t with this encoding, or its splat if t is a vector.
func NewFloatBits(t *Type, encoding *apd.BigInt) *Const {
	if t.IsVector() {
		return NewSplat(t, NewFloatBits(t.Elem, encoding))
	}
	c := &Const{Kind: ConstFloat, typ: t}
	c.bits.Set(encoding)
	return c
}

// NewZero returns the value of type t whose bits are all zero.
func NewZero(t *Type) *Const {
	switch t.Kind {
	case KindInt:
		return NewConst(ConstInt, t)
	case KindFloat:
		return NewConst(ConstFloat, t)
	case KindPointer:
		return NewConst(ConstNull, t)
	}
	return NewConst(ConstZero, t)
}

// NewUndef returns undef of type t.
func NewUndef(t *Type) *Const { return NewConst(ConstUndef, t) }

// NewPoison returns poison of type t.
func NewPoison(t *Type) *Const { return NewConst(ConstPoison, t) }

// NewSplat returns the vector of type t with the constant lane in every lane.
func NewSplat(t *Type, lane Value) *Const { return NewConst(ConstSplat, t, lane) }

// NewAggregate returns the vector, array or struct of type t with these constant members.
func NewAggregate(t *Type, members ...Value) *Const { return NewConst(ConstAggregate, t, members...) }

// Type implements [Value].
func (c *Const) Type() *Type { return c.typ }

// Signed returns a copy of an integer's value read as signed, so true is -1.
func (c *Const) Signed() *apd.BigInt { return new(apd.BigInt).Set(&c.bits) }

// Unsigned returns a copy of an integer's value read as unsigned, or of a float's encoding.
func (c *Const) Unsigned() *apd.BigInt {
	v := c.Signed()
	if v.Sign() < 0 {
		v.Add(v, powerOfTwo(c.typ.Bits))
	}
	return v
}

// Int64 returns the signed value, if c is an integer and it fits.
func (c *Const) Int64() (int64, bool) {
	if c.Kind != ConstInt || !c.bits.IsInt64() {
		return 0, false
	}
	return c.bits.Int64(), true
}

// Uint64 returns the unsigned value of an integer or the encoding of a float, if it fits.
func (c *Const) Uint64() (uint64, bool) {
	if v, ok := c.Int64(); ok && c.typ.Bits <= 64 {
		return uint64(v) & (math.MaxUint64 >> (64 - c.typ.Bits)), true
	}
	if c.Kind != ConstInt && c.Kind != ConstFloat || !c.bits.IsUint64() {
		return 0, false
	}
	return c.bits.Uint64(), true
}

// Float64 returns the value of a constant of type float or double.
func (c *Const) Float64() (float64, bool) {
	switch {
	case c.Kind == ConstFloat && c.typ == Double:
		return math.Float64frombits(c.bits.Uint64()), true
	case c.Kind == ConstFloat && c.typ == Float:
		return math.Float64frombits(widen(uint32(c.bits.Uint64()))), true
	}
	return 0, false
}

// widen encodes a float as a double. Unlike the hardware, it leaves a signalling NaN signalling.
func widen(f uint32) uint64 {
	if f>>23&0xFF == 0xFF {
		return uint64(f>>31)<<63 | 0x7FF<<52 | uint64(f&(1<<23-1))<<29
	}
	return math.Float64bits(float64(math.Float32frombits(f)))
}

// Bytes returns the contents of a ConstString.
func (c *Const) Bytes() string { return Unquote(c.Text[strings.IndexByte(c.Text, '"'):]) }

// IsZero reports whether every bit of c is known to be zero.
func (c *Const) IsZero() bool {
	switch c.Kind {
	case ConstInt, ConstFloat:
		return c.bits.Sign() == 0
	case ConstAggregate, ConstSplat:
		return !slices.ContainsFunc(c.Args, func(v Value) bool {
			m, ok := v.(*Const)
			return !ok || !m.IsZero()
		})
	}
	return c.Kind == ConstNull || c.Kind == ConstZero
}

// Member returns lane or member i of a vector or an aggregate, or nil if it is not known.
func (c *Const) Member(i int) Value {
	t := c.typ.Member(int64(i))
	if t == nil || i < 0 || c.typ.Kind != KindStruct && int64(i) >= c.typ.Len {
		return nil
	}
	switch c.Kind {
	case ConstAggregate:
		return c.Args[i]
	case ConstSplat:
		return c.Args[0]
	case ConstString:
		return NewInt(t, int64(c.Bytes()[i]))
	case ConstZero:
		return NewZero(t)
	case ConstUndef, ConstPoison:
		return NewConst(c.Kind, t)
	}
	return nil
}

// Splat returns the value that every lane of a vector holds, or nil.
func (c *Const) Splat() Value {
	if !c.typ.IsVector() {
		return nil
	}
	first := c.Member(0)
	if c.Kind == ConstAggregate && slices.ContainsFunc(c.Args, func(v Value) bool { return !Same(v, first) }) {
		return nil
	}
	return first
}

// AsInt64 returns the signed value of v, if it is a scalar integer constant that fits.
func AsInt64(v Value) (int64, bool) {
	if c, ok := v.(*Const); ok {
		return c.Int64()
	}
	return 0, false
}

// Same reports whether a and b are one value, or constants of the same form and content.
func Same(a, b Value) bool {
	if a == b {
		return true
	}
	x, _ := a.(*Const)
	y, _ := b.(*Const)
	if x == nil || y == nil || x.Kind != y.Kind || x.typ != y.typ {
		return false
	}
	if x.Kind == ConstString || x.Kind == ConstOther {
		return x.Text == y.Text
	}
	return x.bits.Cmp(&y.bits) == 0 && x.Op == y.Op && x.Pred == y.Pred && x.Flags == y.Flags &&
		x.ElemType == y.ElemType && x.Block == y.Block && x.Node == y.Node &&
		slices.EqualFunc(x.Args, y.Args, Same)
}

// Ident implements [Value].
func (c *Const) Ident() string { return c.Spell(Value.Ident) }

// Spell is Ident with member spelling the operands of an aggregate or an expression.
func (c *Const) Spell(member func(Value) string) string {
	if c.Text != "" {
		return c.Text
	}
	switch c.Kind {
	case ConstInt:
		if c.typ == I1 {
			return fmt.Sprint(c.bits.Sign() != 0)
		}
		return c.bits.String()
	case ConstFloat:
		return c.spellFloat()
	case ConstNull:
		return "null"
	case ConstUndef:
		return "undef"
	case ConstPoison:
		return "poison"
	case ConstZero:
		return "zeroinitializer"
	case ConstBlockAddress:
		if c.Block == nil { // a reader finds the block last, and may have a fault to word before
			return "blockaddress(...)"
		}
		return "blockaddress(" + c.Block.Func.Ident() + ", " + c.Block.Ident() + ")"
	case ConstMetadata:
		return c.Node.String()
	}
	parts := make([]string, len(c.Args))
	for i, a := range c.Args {
		parts[i] = a.Type().String() + " " + member(a)
	}
	if c.Kind == ConstSplat && !c.typ.Scalable { // LLVM 14 has no "splat"
		parts = slices.Repeat(parts, int(c.typ.Len))
	}
	list := strings.Join(parts, ", ")
	switch {
	case c.Kind == ConstExpr:
		return c.spellExpr(list)
	case c.typ.Scalable:
		return "splat (" + list + ")"
	case c.typ.Kind == KindVector:
		return "<" + list + ">"
	case c.typ.Kind == KindArray:
		return "[" + list + "]"
	}
	return c.typ.braces(list)
}

func (c *Const) spellExpr(operands string) string {
	head := c.Op.String()
	if c.Flags != 0 {
		head += " " + c.Flags.String()
	}
	switch {
	case c.Pred != NoPredicate:
		head += " " + c.Pred.String()
	case c.Op == OpGEP:
		operands = c.ElemType.String() + ", " + operands
	case c.Op.IsCast():
		operands += " to " + c.typ.String()
	}
	return head + " (" + operands + ")"
}

func (c *Const) spellFloat() string {
	if v, ok := c.Float64(); ok {
		short := fmt.Sprintf("%e", v)
		if back, err := strconv.ParseFloat(short, 64); err == nil && back == v && !math.IsInf(v, 0) {
			return short
		}
		return fmt.Sprintf("0x%016X", math.Float64bits(v))
	}
	hex := fmt.Sprintf("%0*X", c.typ.Bits/4, c.bits.MathBigInt())
	switch c.typ {
	case Half:
		return "0xH" + hex
	case BFloat:
		return "0xR" + hex
	case X86FP80:
		return "0xK" + hex
	case FP128: // the low word comes first
		return "0xL" + hex[16:] + hex[:16]
	}
	return "0xM" + hex[16:] + hex[:16]
}
