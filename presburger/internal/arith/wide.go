package arith

import (
	"math/big"
	"math/bits"
	"slices"
)

// wideTable interns the magnitudes of 2^62 and above.
type wideTable struct {
	limbs []big.Word
	ends  []int   // magnitude i is limbs[ends[i]:ends[i+1]]
	slots []int32 // open addressing; 1 + the index of a magnitude, or 0
	// wideBytes is the size of these three, with the room that they keep to grow.
	wideBytes int64

	// Scratch registers.
	views    [4]big.Int
	smalls   [4][2]big.Word
	products [2]big.Int
	sum      big.Int
}

func (t *wideTable) magnitude(i int) []big.Word {
	return t.limbs[t.ends[i]:t.ends[i+1]:t.ends[i+1]]
}

// view returns a in scratch register i, for reading only.
func (t *wideTable) view(i int, a Word) *big.Int {
	v, m := &t.views[i], a.Abs()
	if m >= Limit {
		v.SetBits(t.magnitude(int(m - Limit)))
	} else {
		t.smalls[i] = [2]big.Word{big.Word(m), big.Word(uint64(m) >> (bits.UintSize - 1) >> 1)}
		v.SetBits(t.smalls[i][:])
	}
	if a < 0 {
		v.Neg(v)
	}
	return v
}

// BigBytes returns the memory that v takes.
func BigBytes(v *big.Int) int { return 64 + v.BitLen()/8 }

// Big returns a as a new big.Int.
func (w *Workspace) Big(a Word) *big.Int {
	v := w.view(0, a)
	w.Keep(BigBytes(v))
	return new(big.Int).Set(v)
}

// FromInt64 returns the word for v.
func (w *Workspace) FromInt64(v int64) Word {
	if Word(v).IsSmall() {
		return Word(v)
	}
	return w.FromBig(w.sum.SetInt64(v))
}

// FromBig returns the word for v, which it does not keep.
func (w *Workspace) FromBig(v *big.Int) Word {
	if v.IsInt64() && Word(v.Int64()).IsSmall() {
		return Word(v.Int64())
	}
	m := v.Bits()
	// A table that has outgrown the caches costs several misses for each number.
	const cachedNumbers = 1 << 14
	w.Spend(6 + len(m) + min(len(w.ends)/cachedNumbers, 5)*6)
	if 2*len(w.ends) >= len(w.slots) {
		w.growSlots()
	}
	slot := w.find(m)
	if *slot == 0 {
		w.wideBytes += int64(64 + v.BitLen()/4)
		w.Spend(4 * len(m))
		w.limbs = append(w.limbs, m...)
		w.ends = append(w.ends, len(w.limbs))
		*slot = int32(len(w.ends) - 1)
	}
	return Word(v.Sign()) * (Limit + Word(*slot-1))
}

// find returns the slot that holds m, or the free one where it belongs.
func (t *wideTable) find(m []big.Word) *int32 {
	var hash uint64
	for _, limb := range m {
		hash = (hash ^ uint64(limb)) * 0x9e3779b97f4a7c15
		hash ^= hash >> 32
	}
	for i := int(hash); ; i++ {
		slot := &t.slots[i&(len(t.slots)-1)]
		if *slot == 0 || slices.Equal(t.magnitude(int(*slot-1)), m) {
			return slot
		}
	}
}

const fewestSlots = 256

func (t *wideTable) growSlots() {
	if len(t.ends) == 0 {
		t.ends = append(t.ends, 0)
	}
	n := max(fewestSlots, 4*len(t.slots))
	t.slots = slices.Grow(t.slots[:0], n)[:n]
	clear(t.slots)
	for i := range len(t.ends) - 1 {
		*t.find(t.magnitude(i)) = int32(i + 1)
	}
}

// forget invalidates every wide word.
func (t *wideTable) forget() {
	if len(t.ends) <= 1 {
		return
	}
	if len(t.limbs) > 1<<16 {
		*t = wideTable{}
		return
	}
	t.slots = t.slots[:fewestSlots]
	t.limbs, t.ends, t.wideBytes = t.limbs[:0], t.ends[:1], 0
	clear(t.slots)
}
