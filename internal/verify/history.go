package verify

import (
	"slices"

	"github.com/polyloop/polyloop/internal/model/detect"
	"github.com/polyloop/polyloop/internal/verify/interp"
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/polyhedral/dependence"
	"github.com/polyloop/polyloop/scop"
)

// A cell is an address within one lifetime of its object.
type cell struct {
	lifetime int
	address  int64
}

// A fate is what becomes of the bytes of one write.
type fate struct {
	// lastRead is the time of the last read of any, and left counts those not overwritten.
	lastRead int
	left     int64
}

// A history is what a whole run shows of its memory, outside the regions too.
type history struct {
	time int
	// holders has the fate of what each byte holds. It is nil if no array is private.
	holders map[cell]*fate
	// slots has the first address from which a pointer to each object was loaded, and
	// shared the objects that have a second.
	slots  map[*interp.Object]int64
	shared map[*interp.Object]bool
	// returned says that the run came to its end.
	returned bool
}

func newHistory(findings map[*detect.Loop]*dependence.Finding) *history {
	h := &history{slots: map[*interp.Object]int64{}, shared: map[*interp.Object]bool{}}
	for _, f := range findings {
		if slices.ContainsFunc(f.Private, func(a *scop.Array) bool { return !a.Scalar() }) {
			h.holders = map[cell]*fate{}
		}
	}
	return h
}

// note returns an access as an event of in.
func (h *history) note(in *ir.Instr, a interp.Access) event {
	h.time++
	e := event{
		instr: in, write: a.Write, object: a.Pointer.Object, address: a.Pointer.Int64(), bytes: a.Bytes,
		lifetime: a.Lifetime, value: a.Value, time: h.time,
	}
	if to := a.Value.Object; to != nil && !a.Write {
		if slot, known := h.slots[to]; !known {
			h.slots[to] = e.address
		} else if slot != e.address {
			h.shared[to] = true
		}
	}
	if h.holders != nil {
		h.follow(&e)
	}
	return e
}

func (h *history) follow(e *event) {
	if e.write {
		e.fate = &fate{left: e.bytes}
	}
	for address := range e.pieces(1) {
		at := cell{e.lifetime, address}
		if old := h.holders[at]; old != nil && e.write {
			old.left--
		} else if old != nil {
			old.lastRead = e.time
		}
		if e.write {
			h.holders[at] = e.fate
		}
	}
}
