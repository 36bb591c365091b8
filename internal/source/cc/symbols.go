package cc

import (
	"bytes"
	"debug/elf"
	"encoding/binary"
	"slices"
	"strings"
)

// runtimeSymbols start the names of the functions that a new nest may call.
var runtimeSymbols = strings.Fields("malloc free memset memcpy memmove __errno __error __kmpc_")

// revived names a function of the source that the unit's new product needs and
// clang's own does not, or is empty. The program need not define such a function.
func (u *unit) revived(own []byte) string {
	before := undefinedIn(own)
	for _, name := range undefinedIn(u.product) {
		if !slices.Contains(before, name) && !startsWithOne(name, runtimeSymbols) && bytes.Contains(u.raw, []byte("@"+name+"(")) {
			return name
		}
	}
	return ""
}

// undefinedIn lists the symbols that an ELF object or bitcode needs, and nothing for anything else.
func undefinedIn(product []byte) (names []string) {
	if blocks, ok := bytes.CutPrefix(product, []byte("BC\xc0\xde")); ok {
		return undefinedInBitcode(blocks)
	}
	object, err := elf.NewFile(bytes.NewReader(product))
	if err != nil {
		return nil
	}
	symbols, _ := object.Symbols() // An object may have none.
	for _, s := range symbols {
		if s.Section == elf.SHN_UNDEF {
			names = append(names, s.Name)
		}
	}
	return names
}

// undefinedInBitcode reads the table that bitcode has for linkers, whose
// layout is in LLVM's Object/IRSymtab.h.
func undefinedInBitcode(blocks []byte) (names []string) {
	const (
		stringBlock, symbolBlock = 23, 25
		symbolsAt, symbolSize    = 28, 24 // the place of their range in the header
		flagsAt, undefined       = 20, 1 << 3
	)
	texts, table := blobOf(blocks, stringBlock), blobOf(blocks, symbolBlock)
	symbols := span(table, wordAt(table, symbolsAt), wordAt(table, symbolsAt+4)*symbolSize)
	for symbol := range slices.Chunk(symbols, symbolSize) {
		if wordAt(symbol, flagsAt)&undefined != 0 {
			names = append(names, string(span(texts, wordAt(symbol, 0), wordAt(symbol, 4))))
		}
	}
	return names
}

// blobOf returns the bytes of an outermost block that holds only a blob. A block starts
// with a word that has its number from bit 2, and then its length in words. 24 bits
// define and name the record; the blob's length follows in groups of six bits, each with
// a top bit that says whether another follows, and the blob starts at the next word.
func blobOf(blocks []byte, number uint64) []byte {
	for len(blocks) >= 8 {
		body := span(blocks, 8, 4*wordAt(blocks, 4))
		if wordAt(blocks, 0)>>2&0xff == number {
			if wordAt(body, 0)>>29&1 == 0 {
				return body[min(4, len(body)):]
			}
			return body[min(8, len(body)):]
		}
		blocks = blocks[8+len(body):]
	}
	return nil
}

// span is empty if it does not lie within data.
func span(data []byte, start, length uint64) []byte {
	if start+length > uint64(len(data)) {
		return nil
	}
	return data[start : start+length]
}

// wordAt is 0 beyond the end of data.
func wordAt(data []byte, at uint64) uint64 {
	if word := span(data, at, 4); word != nil {
		return uint64(binary.LittleEndian.Uint32(word))
	}
	return 0
}
