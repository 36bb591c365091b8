define internal i32 @wrap(i32 %i, i32 %n) noinline optnone !dbg !4 {
entry:
  %i.addr = alloca i32
  store i32 %i, ptr %i.addr
    #dbg_declare(ptr %i.addr, !6, !DIExpression(), !8)
  %old = load i32, ptr %i.addr, !dbg !8
  %rem = srem i32 %old, %n, !dbg !8
  ret i32 %rem, !dbg !8
}

define void @located(ptr %a, i32 %n) !dbg !5 {
entry:
  br label %loop
loop:
  %k = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %k, 1
  %j = call i32 @wrap(i32 %next, i32 %n), !dbg !9
  store i32 %j, ptr %a
  br label %loop
}

define linkonce_odr ptr @min(ptr %a, ptr %b) {
entry:
  %x = load i32, ptr %a
  %y = load i32, ptr %b
  %less = icmp slt i32 %y, %x
  br i1 %less, label %second, label %first
first:
  ret ptr %a
second:
  ret ptr %b
}

define internal i32 @least(i32 %x, i32 %y) {
entry:
  %a = alloca i32
  %b = alloca i32
  store i32 %x, ptr %a
  store i32 %y, ptr %b
  %p = call ptr @min(ptr %a, ptr %b)
  %v = load i32, ptr %p
  ret i32 %v
}

define void @nested(ptr %out, i32 %n) personality ptr @personality {
entry:
  br label %loop
loop:
  %k = phi i32 [ %n, %entry ], [ %m, %loop ]
  %m = invoke i32 @least(i32 %k, i32 7) to label %loop unwind label %pad
pad:
  %e = landingpad { ptr, i32 } cleanup
  resume { ptr, i32 } %e
}

; The store may change what was chosen, so the load stays after it.
define void @overwritten(ptr %a, ptr %b) {
entry:
  br label %loop
loop:
  %p = call ptr @min(ptr %a, ptr %b)
  store i32 0, ptr %a
  %v = load i32, ptr %p
  store i32 %v, ptr %b
  br label %loop
}

define internal void @scoped(ptr %p) {
entry:
  %slot = alloca i32
  call void @llvm.experimental.noalias.scope.decl(metadata !10)
  store i32 1, ptr %p, !alias.scope !10
  store i32 2, ptr %slot, !noalias !10
  call void @use(ptr %slot)
  tail call void @use(ptr %p)
  ret void
}

define void @frame(ptr %p) {
entry:
  br label %loop
loop:
  call void @scoped(ptr %p)
  br label %loop
}

declare void @use(ptr)
declare i32 @personality(...)
declare void @llvm.experimental.noalias.scope.decl(metadata)

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "wrap.c", directory: ".")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{})
!4 = distinct !DISubprogram(name: "wrap", file: !1, line: 1, type: !3, spFlags: DISPFlagDefinition, unit: !0)
!5 = distinct !DISubprogram(name: "located", file: !1, line: 3, type: !3, spFlags: DISPFlagDefinition, unit: !0)
!6 = !DILocalVariable(name: "i", arg: 1, scope: !4, file: !1, line: 1, type: !7)
!7 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!8 = !DILocation(line: 1, column: 30, scope: !4)
!9 = !DILocation(line: 5, column: 7, scope: !5)
!10 = !{!11}
!11 = distinct !{!11, !12}
!12 = distinct !{!12}
