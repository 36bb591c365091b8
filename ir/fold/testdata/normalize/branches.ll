@label = global ptr blockaddress(@constant, %taken)

declare void @use(ptr)
declare void @llvm.lifetime.end.p0(ptr)

; do ... while (!(a && b)): the flag goes, and the loop keeps its metadata.
define void @flag(i1 %a, i1 %b) {
entry:
  br label %body
body:
  br i1 %a, label %rhs, label %end
rhs:
  br label %end
end:
  %both = phi i1 [ false, %body ], [ %b, %rhs ]
  %not = xor i1 %both, true
  br i1 %not, label %body, label %exit, !llvm.loop !0
exit:
  ret void
}

; Two ways out of two scopes, with a value that is used beyond them.
define i32 @cleanup(i1 %c, i32 %n) {
entry:
  %array = alloca [2 x i32]
  call void @use(ptr %array)
  br i1 %c, label %leave, label %inner
leave:
  br label %inner
inner:
  %dest = phi i32 [ 2, %leave ], [ 0, %entry ]
  %x = phi i32 [ 7, %leave ], [ %n, %entry ]
  call void @llvm.lifetime.end.p0(ptr %array)
  switch i32 %dest, label %outer [ i32 0, label %rest ]
rest:
  call void @use(ptr null)
  br label %outer
outer:
  %again = phi i32 [ %dest, %inner ], [ 0, %rest ]
  switch i32 %again, label %never [ i32 0, label %next
                                    i32 2, label %exit ]
next:
  call void @use(ptr @label)
  br label %exit
never:
  unreachable
exit:
  ret i32 %x
}

; A flag in a loop header stays, or the loop would get a second entry.
define void @header() {
entry:
  br label %loop
loop:
  %first = phi i1 [ true, %entry ], [ false, %body ]
  br i1 %first, label %body, label %exit
body:
  call void @use(ptr null)
  br label %loop
exit:
  ret void
}

define i32 @constant(i32 %n) {
entry:
  br i1 false, label %taken, label %choose
taken:
  br label %exit
choose:
  switch i32 %n, label %never [ i32 0, label %exit
                                i32 1, label %one ]
one:
  br label %exit
never:
  unreachable
exit:
  %r = phi i32 [ 5, %taken ], [ 6, %choose ], [ 7, %one ]
  ret i32 %r
}

!0 = distinct !{!0}
