package emit

import (
	"github.com/polyloop/polyloop/ir"
	"github.com/polyloop/polyloop/ir/llvm"
)

// intervalType holds a first address, the one after the last, and whether the bytes are written.
var intervalType = ir.StructType([]*ir.Type{ir.I64, ir.I64, ir.I1}, false)

// intervalsText tells whether no written interval of a list overlaps another. It sorts them
// by their starts with Shell's method, which needs no room and is quick on a list that is
// nearly in order. Each must then start after the ends of those before it that matter.
const intervalsText = `
define i1 @apart(ptr %list, i64 %count) {
entry:
  br label %pass
pass:
  %wider = phi i64 [ %count, %entry ], [ %gap, %next ]
  %scaled = mul i64 %wider, 4
  %shrunk = udiv i64 %scaled, 11
  %gap = or i64 %shrunk, 1
  %unsorted = icmp ugt i64 %wider, 1
  br i1 %unsorted, label %next, label %sweep
next:
  %i = phi i64 [ %gap, %pass ], [ %i.next, %put ]
  %more = icmp ult i64 %i, %count
  br i1 %more, label %take, label %pass
take:
  %from = getelementptr inbounds { i64, i64, i1 }, ptr %list, i64 %i
  %key = load i64, ptr %from
  %item = load { i64, i64, i1 }, ptr %from
  br label %look
look:
  %j = phi i64 [ %i, %take ], [ %k, %move ]
  %hole = getelementptr inbounds { i64, i64, i1 }, ptr %list, i64 %j
  %inside = icmp uge i64 %j, %gap
  br i1 %inside, label %compare, label %put
compare:
  %k = sub i64 %j, %gap
  %earlier = getelementptr inbounds { i64, i64, i1 }, ptr %list, i64 %k
  %start = load i64, ptr %earlier
  %above = icmp ugt i64 %start, %key
  br i1 %above, label %move, label %put
move:
  %moved = load { i64, i64, i1 }, ptr %earlier
  store { i64, i64, i1 } %moved, ptr %hole
  br label %look
put:
  store { i64, i64, i1 } %item, ptr %hole
  %i.next = add i64 %i, 1
  br label %next
sweep:
  %n = phi i64 [ 0, %pass ], [ %n.next, %check ]
  %touched = phi i64 [ 0, %pass ], [ %touched.next, %check ]
  %written = phi i64 [ 0, %pass ], [ %written.next, %check ]
  %done = icmp eq i64 %n, %count
  br i1 %done, label %exit, label %check
check:
  %at = getelementptr inbounds { i64, i64, i1 }, ptr %list, i64 %n
  %interval = load { i64, i64, i1 }, ptr %at
  %first = extractvalue { i64, i64, i1 } %interval, 0
  %end = extractvalue { i64, i64, i1 } %interval, 1
  %writes = extractvalue { i64, i64, i1 } %interval, 2
  %further = icmp ugt i64 %end, %touched
  %touched.next = select i1 %further, i64 %end, i64 %touched
  %written.next = select i1 %writes, i64 %end, i64 %written
  %n.next = add i64 %n, 1
  %limit = select i1 %writes, i64 %touched, i64 %written
  %overlaps = icmp ult i64 %first, %limit
  br i1 %overlaps, label %exit, label %sweep
exit:
  ret i1 %done
}
`

// intervalsApart returns a new function with the code of [intervalsText].
func (o *outliner) intervalsApart(c *cursor) *ir.Function {
	frame, _ := o.newFrame(c, "apart")
	module, err := llvm.Parse("intervals", []byte(intervalsText))
	if err != nil {
		c.refuse(invalid(err))
		return frame.fn
	}
	f, body := frame.fn, module.Function("apart")
	body.Module, body.Name, body.Prefix, body.Attrs, body.Suffix = f.Module, f.Name, f.Prefix, f.Attrs, f.Suffix
	*f = *body
	for _, p := range f.Params {
		p.Func = f
	}
	for _, b := range f.Blocks {
		b.Func = f
	}
	o.finish(c, f)
	return f
}
