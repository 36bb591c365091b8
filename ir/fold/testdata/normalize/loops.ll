declare i1 @more(i32, i32)

; The phis for %k form a cycle that only ever holds %n.
define i32 @redundant(i32 %n) {
entry:
  br label %outer
outer:
  %k = phi i32 [ %n, %entry ], [ %k.inner, %latch ]
  br label %inner
inner:
  %k.inner = phi i32 [ %k, %outer ], [ %k.join, %join ]
  %c = call i1 @more(i32 %k, i32 %k.inner)
  br i1 %c, label %arm, label %join
arm:
  br label %join
join:
  %k.join = phi i32 [ %k, %arm ], [ %k.inner, %inner ]
  br i1 %c, label %inner, label %latch
latch:
  br i1 %c, label %outer, label %exit
exit:
  %k.lcssa = phi i32 [ %k.inner, %latch ]
  ret i32 %k.lcssa
}

define void @latches(i1 %c) {
entry:
  br i1 %c, label %loop, label %side
side:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ 1, %side ], [ %one, %loop ], [ %two, %skip ]
  %one = add i32 %i, 1
  %m = call i1 @more(i32 %i, i32 0)
  br i1 %m, label %loop, label %skip, !llvm.loop !0
skip:
  %two = add i32 %i, 2
  br label %loop, !llvm.loop !0
}

; Two loops of the source share a header.
define void @shared() {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %i, %loop ], [ %i.next, %row ]
  %j = phi i32 [ 0, %entry ], [ %j.next, %loop ], [ 0, %row ]
  %j.next = add i32 %j, 1
  %m = call i1 @more(i32 %i, i32 %j)
  br i1 %m, label %loop, label %row, !llvm.loop !1
row:
  %i.next = add i32 %i, 1
  br label %loop, !llvm.loop !2
}

; The metadata on a branch that closes two loops is the inner one's.
define void @both() {
entry:
  br label %outer
outer:
  br label %inner
inner:
  %m = call i1 @more(i32 0, i32 0)
  br i1 %m, label %inner, label %outer, !llvm.loop !3
}

!0 = distinct !{!0}
!1 = distinct !{!1}
!2 = distinct !{!2}
!3 = distinct !{!3}
