package arith

import "math"

// Workspace holds what one goroutine needs to compute: wide numbers, scratch
// rows and the count of work done.
type Workspace struct {
	wideTable
	words   stack[Word]
	lists   stack[Row]
	results samples

	// Spent counts work, in units of about 10 ns.
	Spent int64
	// Kept counts the bytes of the results on the heap, as far as they are not known to be garbage.
	Kept int64
	// Alarm is the count beyond which Spend calls OnAlarm, which either
	// raises Alarm or panics.
	Alarm   int64
	OnAlarm func()
	// Plain turns the shortcuts off, so that tests reach the general algorithms.
	Plain bool
}

// NewWorkspace returns a workspace that counts work and never stops it.
func NewWorkspace() *Workspace { return &Workspace{Alarm: never} }

const never = math.MaxInt64

// Spend charges n units of work.
func (w *Workspace) Spend(n int) {
	if w.Spent += int64(n); w.Spent > w.Alarm {
		w.OnAlarm()
	}
}

// Keep charges for a result of so many bytes, before it is made.
func (w *Workspace) Keep(bytes int) {
	w.Kept += int64(bytes)
	w.Spend(bytes >> 4)
}

// The sizes of a cell and of a slice. Like all that is counted, they are the same on every machine.
const (
	WordBytes  = 8
	SliceBytes = 24
)

// Scratch returns the bytes of the rows, lists and wide words in use.
func (w *Workspace) Scratch() int64 {
	return WordBytes*int64(w.words.at.total) + SliceBytes*int64(w.lists.at.total) + w.wideBytes
}

// A stack hands out slices and takes them back in the reverse order.
type stack[T any] struct {
	chunks [][]T
	chunk  []T // chunks[at.next-1]
	at     position
	size   int // of all chunks
}

// A position is a place in a stack. Its total counts the items below it.
type position struct{ next, used, total int }

const chunkSize = 1 << 12

func (s *stack[T]) take(n int) []T {
	if s.at.used+n > len(s.chunk) {
		s.advance(n)
	}
	s.at.used += n
	return s.chunk[s.at.used-n : s.at.used : s.at.used]
}

func (s *stack[T]) advance(n int) {
	if s.at.next == len(s.chunks) {
		s.chunks = append(s.chunks, nil)
	}
	if len(s.chunks[s.at.next]) < n {
		// Chunks grow with the stack, so that long rows leave little of each unused.
		size := max(n, chunkSize, s.at.total/16)
		s.size += size - len(s.chunks[s.at.next])
		s.chunks[s.at.next] = make([]T, size)
	}
	s.chunk, s.at.next, s.at.used = s.chunks[s.at.next], s.at.next+1, 0
}

func (s *stack[T]) release(to position) {
	if to.next != s.at.next {
		s.chunk = s.chunks[max(to.next, 1)-1]
	}
	s.at = to
	if to.next == 0 {
		s.at.next = min(1, len(s.chunks))
	}
}

// Mark is a state of the scratch memory.
type Mark struct{ words, lists position }

// Mark returns the present state, for Release.
func (w *Workspace) Mark() Mark { return Mark{w.words.at, w.lists.at} }

// Release takes back every row and list handed out since m.
func (w *Workspace) Release(m Mark) {
	w.words.release(m.words)
	w.lists.release(m.lists)
}

// Reset takes back all rows, lists and wide words, and frees unusual amounts of memory.
func (w *Workspace) Reset() {
	const usual = 256 * chunkSize
	w.Release(Mark{})
	w.forget()
	if w.words.size > usual || w.lists.size > usual {
		w.words, w.lists = stack[Word]{}, stack[Row]{}
	}
}

// Raw returns n scratch cells with arbitrary contents.
func (w *Workspace) Raw(n int) Row {
	w.words.at.total += n
	w.Spend(1 + n>>2)
	return w.words.take(n)
}

// Row returns a scratch row of n zeros.
func (w *Workspace) Row(n int) Row {
	r := w.Raw(n)
	clear(r)
	return r
}

// Copy returns a scratch copy of r.
func (w *Workspace) Copy(r Row) Row {
	s := w.Raw(len(r))
	copy(s, r)
	return s
}

// List returns an empty scratch list with room for n rows.
func (w *Workspace) List(n int) []Row {
	w.lists.at.total += n
	w.Spend(n >> 1)
	return w.lists.take(n)[:0]
}

// Grow returns the list with room for n more rows, in scratch memory if it has to move.
func (w *Workspace) Grow(list []Row, n int) []Row {
	if len(list)+n <= cap(list) {
		return list
	}
	return append(w.List(2*len(list)+n), list...)
}

// CopyAll returns a scratch list of copies of the rows, with room for spare more.
func (w *Workspace) CopyAll(rows []Row, spare int) []Row {
	list := w.List(len(rows) + spare)[:len(rows)]
	if len(rows) == 0 {
		return list
	}
	n := len(rows[0])
	cells := w.Raw(n * len(rows))
	for i, r := range rows {
		list[i] = cells[i*n : (i+1)*n : (i+1)*n]
		copy(list[i], r)
	}
	return list
}
