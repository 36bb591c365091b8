; ModuleID = 'group_delta.c'
source_filename = "group_delta.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @group_delta(i32 noundef %lo, i32 noundef %hi, ptr noalias noundef %a) #0 !dbg !8 {
entry:
  %lo.addr = alloca i32, align 4
  %hi.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store i32 %lo, ptr %lo.addr, align 4
    #dbg_declare(ptr %lo.addr, !15, !DIExpression(), !16)
  store i32 %hi, ptr %hi.addr, align 4
    #dbg_declare(ptr %hi.addr, !17, !DIExpression(), !18)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !19, !DIExpression(), !20)
    #dbg_declare(ptr %i, !21, !DIExpression(), !23)
  %0 = load i32, ptr %lo.addr, align 4, !dbg !24
  store i32 %0, ptr %i, align 4, !dbg !23
  br label %for.cond, !dbg !25

for.cond:                                         ; preds = %for.inc, %entry
  %1 = load i32, ptr %i, align 4, !dbg !26
  %2 = load i32, ptr %hi.addr, align 4, !dbg !28
  %cmp = icmp slt i32 %1, %2, !dbg !29
  br i1 %cmp, label %for.body, label %for.end, !dbg !30

for.body:                                         ; preds = %for.cond
  %3 = load i32, ptr %i, align 4, !dbg !31
  %and = and i32 %3, 3, !dbg !33
  %tobool = icmp ne i32 %and, 0, !dbg !33
  br i1 %tobool, label %if.then, label %if.end, !dbg !33

if.then:                                          ; preds = %for.body
  %4 = load ptr, ptr %a.addr, align 8, !dbg !34
  %5 = load i32, ptr %i, align 4, !dbg !35
  %and1 = and i32 %5, -4, !dbg !36
  %idxprom = sext i32 %and1 to i64, !dbg !34
  %arrayidx = getelementptr inbounds i32, ptr %4, i64 %idxprom, !dbg !34
  %6 = load i32, ptr %arrayidx, align 4, !dbg !34
  %7 = load ptr, ptr %a.addr, align 8, !dbg !37
  %8 = load i32, ptr %i, align 4, !dbg !38
  %idxprom2 = sext i32 %8 to i64, !dbg !37
  %arrayidx3 = getelementptr inbounds i32, ptr %7, i64 %idxprom2, !dbg !37
  %9 = load i32, ptr %arrayidx3, align 4, !dbg !39
  %sub = sub nsw i32 %9, %6, !dbg !39
  store i32 %sub, ptr %arrayidx3, align 4, !dbg !39
  br label %if.end, !dbg !37

if.end:                                           ; preds = %if.then, %for.body
  br label %for.inc, !dbg !40

for.inc:                                          ; preds = %if.end
  %10 = load i32, ptr %i, align 4, !dbg !41
  %inc = add nsw i32 %10, 1, !dbg !41
  store i32 %inc, ptr %i, align 4, !dbg !41
  br label %for.cond, !dbg !42, !llvm.loop !43

for.end:                                          ; preds = %for.cond
  ret void, !dbg !46
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "group_delta.c", directory: ".", checksumkind: CSK_MD5, checksum: "8eb3ffa489fdba77bd1483357460ee8f")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "group_delta", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !14)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !11, !12}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !11, size: 64)
!14 = !{}
!15 = !DILocalVariable(name: "lo", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!16 = !DILocation(line: 3, column: 22, scope: !8)
!17 = !DILocalVariable(name: "hi", arg: 2, scope: !8, file: !1, line: 3, type: !11)
!18 = !DILocation(line: 3, column: 30, scope: !8)
!19 = !DILocalVariable(name: "a", arg: 3, scope: !8, file: !1, line: 3, type: !12)
!20 = !DILocation(line: 3, column: 48, scope: !8)
!21 = !DILocalVariable(name: "i", scope: !22, file: !1, line: 4, type: !11)
!22 = distinct !DILexicalBlock(scope: !8, file: !1, line: 4, column: 3)
!23 = !DILocation(line: 4, column: 12, scope: !22)
!24 = !DILocation(line: 4, column: 16, scope: !22)
!25 = !DILocation(line: 4, column: 8, scope: !22)
!26 = !DILocation(line: 4, column: 20, scope: !27)
!27 = distinct !DILexicalBlock(scope: !22, file: !1, line: 4, column: 3)
!28 = !DILocation(line: 4, column: 24, scope: !27)
!29 = !DILocation(line: 4, column: 22, scope: !27)
!30 = !DILocation(line: 4, column: 3, scope: !22)
!31 = !DILocation(line: 5, column: 9, scope: !32)
!32 = distinct !DILexicalBlock(scope: !27, file: !1, line: 5, column: 9)
!33 = !DILocation(line: 5, column: 11, scope: !32)
!34 = !DILocation(line: 6, column: 15, scope: !32)
!35 = !DILocation(line: 6, column: 17, scope: !32)
!36 = !DILocation(line: 6, column: 19, scope: !32)
!37 = !DILocation(line: 6, column: 7, scope: !32)
!38 = !DILocation(line: 6, column: 9, scope: !32)
!39 = !DILocation(line: 6, column: 12, scope: !32)
!40 = !DILocation(line: 5, column: 13, scope: !32)
!41 = !DILocation(line: 4, column: 29, scope: !27)
!42 = !DILocation(line: 4, column: 3, scope: !27)
!43 = distinct !{!43, !30, !44, !45}
!44 = !DILocation(line: 6, column: 23, scope: !22)
!45 = !{!"llvm.loop.mustprogress"}
!46 = !DILocation(line: 7, column: 1, scope: !8)
