package verify

import (
	"slices"

	"github.com/polyloop/polyloop/internal/verify/interp"
	"github.com/polyloop/polyloop/presburger"
	"github.com/polyloop/polyloop/scop"
)

// start returns the address of element 0 of an array in memory.
func (c *comparison) start(a *scop.Array) interp.Value {
	return c.values[c.Memory[a].Base.Value].Plus(c.Memory[a].Offset)
}

func (c *comparison) address(a *scop.Array, element []presburger.Int) int64 {
	index := element[0]
	for d, size := range a.Sizes {
		index = index.Mul(size.Eval(nil, c.params)).Add(element[d+1])
	}
	return c.start(a).Int64() + index.Big().Int64()*a.ElementBytes
}

// element returns the subscripts of the element of a that holds a byte.
func (c *comparison) element(a *scop.Array, address int64) []presburger.Int {
	element := make([]presburger.Int, len(a.Sizes)+1)
	index := presburger.NewInt(address - c.start(a).Int64()).FloorDiv(presburger.NewInt(a.ElementBytes))
	for d, size := range slices.Backward(c.evaluate(a.Sizes, nil)) {
		if size.Sign() > 0 {
			var start presburger.Int
			if a.RowStarts != nil {
				start = a.RowStarts[d].Eval(nil, c.params)
			}
			index = index.Sub(start)
			element[d+1], index = index.Mod(size).Add(start), index.FloorDiv(size)
		}
	}
	element[0] = index
	return element
}

func accessTo(a *scop.Access, element []presburger.Int) Access {
	return Access{Write: a.Writes(), Array: a.Array, Subscripts: element}
}

// accessOf gives an event as an element of one of the model's arrays, or else as bytes.
func (c *comparison) accessOf(e *event) Access {
	for _, a := range c.candidates(e) {
		if a.Array.RowDims > 0 || c.madeInside(a.Array) {
			continue
		}
		if element := c.element(a.Array, e.address); c.address(a.Array, element) == e.address && e.bytes == a.Array.ElementBytes {
			return accessTo(a, element)
		}
	}
	return e.asBytes()
}

func (e *event) asBytes() Access {
	return Access{Write: e.write, Object: e.object.Name, Offset: e.address - e.object.Address, Bytes: e.bytes}
}

// checkDisjoint finds arrays without a base, and those that overlap although the
// model assumes otherwise.
func (c *comparison) checkDisjoint() *Gap {
	for _, a := range c.Scop.Arrays {
		if !a.Scalar() && c.start(a).Type == nil {
			return &Gap{Kind: UnknownAddress, Arrays: [2]*scop.Array{a}}
		}
	}
	return c.overlap(c.Scop.Disjoint)
}

// overlap finds a pair of arrays through which the trace reaches one byte, and writes it.
func (c *comparison) overlap(pairs [][2]*scop.Array) *Gap {
	for _, pair := range pairs {
		if pair[0].RowDims+pair[1].RowDims == 0 && c.start(pair[0]).Object != c.start(pair[1]).Object {
			continue
		}
		first, second := c.footprint(pair[0]), c.footprint(pair[1])
		for address, written := range first {
			if alsoWritten, ok := second[address]; ok && (written || alsoWritten) {
				return &Gap{Kind: OverlappingArrays, Arrays: pair}
			}
		}
	}
	return nil
}

// footprint tells of each byte touched through an array whether it is written.
func (c *comparison) footprint(array *scop.Array) map[int64]bool {
	bytes, known := c.footprints[array]
	if known {
		return bytes
	}
	bytes = map[int64]bool{}
	c.footprints[array] = bytes
	for _, e := range c.events {
		if slices.Contains(c.arraysOf(e), array) {
			for i := range e.bytes {
				bytes[e.address+i] = bytes[e.address+i] || e.write
			}
		}
	}
	return bytes
}
