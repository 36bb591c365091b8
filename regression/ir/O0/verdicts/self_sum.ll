; ModuleID = 'self_sum.c'
source_filename = "self_sum.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @self_sum(i32 noundef %n, ptr noalias noundef %a) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !16, !DIExpression(), !17)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !18, !DIExpression(), !19)
    #dbg_declare(ptr %i, !20, !DIExpression(), !22)
  store i32 0, ptr %i, align 4, !dbg !22
  br label %for.cond, !dbg !23

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !24
  %1 = load i32, ptr %n.addr, align 4, !dbg !26
  %cmp = icmp slt i32 %0, %1, !dbg !27
  br i1 %cmp, label %for.body, label %for.end, !dbg !28

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %a.addr, align 8, !dbg !29
  %3 = load i32, ptr %i, align 4, !dbg !30
  %idxprom = sext i32 %3 to i64, !dbg !29
  %arrayidx = getelementptr inbounds double, ptr %2, i64 %idxprom, !dbg !29
  %4 = load double, ptr %arrayidx, align 8, !dbg !29
  %5 = load ptr, ptr %a.addr, align 8, !dbg !31
  %arrayidx1 = getelementptr inbounds double, ptr %5, i64 0, !dbg !31
  %6 = load double, ptr %arrayidx1, align 8, !dbg !32
  %add = fadd double %6, %4, !dbg !32
  store double %add, ptr %arrayidx1, align 8, !dbg !32
  br label %for.inc, !dbg !31

for.inc:                                          ; preds = %for.body
  %7 = load i32, ptr %i, align 4, !dbg !33
  %inc = add nsw i32 %7, 1, !dbg !33
  store i32 %inc, ptr %i, align 4, !dbg !33
  br label %for.cond, !dbg !34, !llvm.loop !35

for.end:                                          ; preds = %for.cond
  ret void, !dbg !38
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "self_sum.c", directory: ".", checksumkind: CSK_MD5, checksum: "127f47e287750a8aeb75f0306e9048e4")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "self_sum", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !15)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !12}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!15 = !{}
!16 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!17 = !DILocation(line: 3, column: 19, scope: !8)
!18 = !DILocalVariable(name: "a", arg: 2, scope: !8, file: !1, line: 3, type: !12)
!19 = !DILocation(line: 3, column: 39, scope: !8)
!20 = !DILocalVariable(name: "i", scope: !21, file: !1, line: 4, type: !11)
!21 = distinct !DILexicalBlock(scope: !8, file: !1, line: 4, column: 3)
!22 = !DILocation(line: 4, column: 12, scope: !21)
!23 = !DILocation(line: 4, column: 8, scope: !21)
!24 = !DILocation(line: 4, column: 19, scope: !25)
!25 = distinct !DILexicalBlock(scope: !21, file: !1, line: 4, column: 3)
!26 = !DILocation(line: 4, column: 23, scope: !25)
!27 = !DILocation(line: 4, column: 21, scope: !25)
!28 = !DILocation(line: 4, column: 3, scope: !21)
!29 = !DILocation(line: 5, column: 13, scope: !25)
!30 = !DILocation(line: 5, column: 15, scope: !25)
!31 = !DILocation(line: 5, column: 5, scope: !25)
!32 = !DILocation(line: 5, column: 10, scope: !25)
!33 = !DILocation(line: 4, column: 27, scope: !25)
!34 = !DILocation(line: 4, column: 3, scope: !25)
!35 = distinct !{!35, !28, !36, !37}
!36 = !DILocation(line: 5, column: 16, scope: !21)
!37 = !{!"llvm.loop.mustprogress"}
!38 = !DILocation(line: 6, column: 1, scope: !8)
