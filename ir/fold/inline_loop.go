package fold

import (
	"path"
	"slices"
	"strings"

	"github.com/polyloop/polyloop/ir"
)

// inlinedLoop is the property of a loop that came from a helper. Its operand is
// the name of the file that defines the loop.
const inlinedLoop = "polyloop.inlined"

// IsInlinedLoop reports whether l only repeats a loop of another function. A
// library's loop around a closure of l's file counts as that file's own.
func IsInlinedLoop(l *ir.Loop) bool {
	mark := l.ID().Property(inlinedLoop)
	if mark == nil {
		return false
	}
	home := fileOf(l.Header.Func)
	return mark.At(1).Str() == home || !slices.ContainsFunc(l.Blocks, func(b *ir.Block) bool {
		return slices.ContainsFunc(b.Instrs, func(in *ir.Instr) bool {
			frames := in.Frames()
			return len(frames) > 1 && slices.ContainsFunc(frames[:len(frames)-1], func(at ir.Position) bool { return path.Base(at.File) == home })
		})
	})
}

func fileOf(fn *ir.Function) string { return path.Base(fn.Pos().File) }

// closeLoops gives the copied phis their values from back edges, and marks the loops.
func (x *expansion) closeLoops(body *ir.Function) {
	for _, l := range ir.NewLoopForest(ir.NewDomTree(body)).Loops {
		for _, phi := range l.Header.Phis() {
			for i, v := range phi.Args {
				x.values[phi].(*ir.Instr).SetArg(i, x.value(v))
			}
		}
		mark := l.ID().Property(inlinedLoop)
		if mark == nil {
			mark = ir.NewTuple(ir.StringField(inlinedLoop), ir.StringField(fileOf(body)))
		}
		marks := []ir.Field{ir.NodeField(mark)}
		if IsExempt(l) {
			marks = append(marks, ir.NodeField(ir.NewTuple(ir.StringField(exemptCopy))))
		}
		id := ir.NewSelfTuple(marks...)
		for _, latch := range l.Latches {
			x.blocks[latch.Index].Terminator().SetMeta(loopID, id)
		}
	}
}

// findClosures notes the files of the closures that f can reach.
func (il *Inliner) findClosures(f *ir.Function) []string {
	if _, seen := il.closures[f]; !seen {
		il.closures[f] = nil // ends a recursion, which is no helper anyway
		var files []string
		// These are the names that clang and rustc give in debug information.
		if name := f.SourceName(); strings.HasPrefix(name, "operator()") || strings.HasPrefix(name, "{closure#") {
			files = append(files, fileOf(f))
		}
		for _, callee := range mentioned(f) {
			files = append(files, il.findClosures(callee)...)
		}
		slices.Sort(files)
		il.closures[f] = slices.Compact(files)
	}
	return il.closures[f]
}

// callsBack reports whether a function of another file can run a closure of the caller's.
func (il *Inliner) callsBack(callee, caller *ir.Function) bool {
	return fileOf(callee) != fileOf(caller) && slices.Contains(il.closures[callee], fileOf(caller))
}
