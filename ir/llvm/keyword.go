package llvm

import (
	"strings"

	"github.com/polyloop/polyloop/ir"
)

// wordClass says what a keyword can begin. A list of attributes has no closing
// mark, so it ends at the first word that begins whatever may follow it.
type wordClass uint8

const (
	startsType wordClass = 1 << iota
	startsValue
	startsInstr
	startsEntity
	startsGlobal
	startsSuffix
)

type keyword struct {
	class wordClass
	op    ir.Op
	flags ir.Flags
	typ   *ir.Type
}

var keywords = func() map[string]keyword {
	table := map[string]keyword{"fast": {flags: ir.Fast}}
	for op := ir.OpUnknown + 1; op <= ir.OpCleanupPad; op++ {
		table[op.String()] = keyword{class: startsInstr | startsValue, op: op}
	}
	for f := ir.Atomic; f <= ir.SwiftError; f <<= 1 {
		table[f.String()] = keyword{flags: f}
	}
	for _, t := range []*ir.Type{
		ir.Void, ir.Label, ir.MetadataType, ir.Token, ir.Half, ir.BFloat, ir.Float, ir.Double,
		ir.X86FP80, ir.FP128, ir.PPCFP128, ir.OtherType("x86_mmx"), ir.OtherType("x86_amx"),
	} {
		table[t.String()] = keyword{class: startsType, typ: t}
	}
	for class, words := range map[wordClass]string{
		startsType: "ptr target",
		startsValue: `true false null none undef poison zeroinitializer c splat asm
			blockaddress dso_local_equivalent no_cfi ptrauth`,
		startsInstr:  "tail musttail notail to uselistorder",
		startsEntity: "define declare attributes target source_filename module uselistorder uselistorder_bb",
		startsGlobal: "global constant alias ifunc",
		startsSuffix: "section partition comdat gc prefix prologue personality",
	} {
		for word := range strings.FieldsSeq(words) {
			k := table[word]
			k.class |= class
			table[word] = k
		}
	}
	return table
}()

func isIntType(word string) bool {
	return len(word) > 1 && word[0] == 'i' && span(word, 1, classDigit) == len(word)
}

func isHexInt(word string) bool {
	return strings.HasPrefix(word, "u0x") || strings.HasPrefix(word, "s0x")
}

func (p *parser) flags() (flags ir.Flags) {
	for p.kind == tokWord && p.text != "ptr" && p.text != "label" && !isIntType(p.text) {
		f := keywords[p.text].flags
		if f == 0 {
			break
		}
		flags |= f
		p.next()
	}
	return flags
}

func (p *parser) predicate(op ir.Op) ir.Predicate {
	first, last := ir.EQ, ir.SLE
	if op == ir.OpFCmp {
		first, last = ir.FFalse, ir.FTrue
	}
	for pred := first; pred <= last; pred++ {
		if p.acceptWord(pred.String()) {
			return pred
		}
	}
	p.expected("a predicate of " + op.String())
	return ir.NoPredicate
}
