; ModuleID = 'position_histogram.c'
source_filename = "position_histogram.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @position_histogram(i32 noundef %n, ptr noalias noundef %weight, ptr noalias noundef %bin) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %weight.addr = alloca ptr, align 8
  %bin.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !19, !DIExpression(), !20)
  store ptr %weight, ptr %weight.addr, align 8
    #dbg_declare(ptr %weight.addr, !21, !DIExpression(), !22)
  store ptr %bin, ptr %bin.addr, align 8
    #dbg_declare(ptr %bin.addr, !23, !DIExpression(), !24)
    #dbg_declare(ptr %i, !25, !DIExpression(), !27)
  store i32 0, ptr %i, align 4, !dbg !27
  br label %for.cond, !dbg !28

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !29
  %1 = load i32, ptr %n.addr, align 4, !dbg !31
  %cmp = icmp slt i32 %0, %1, !dbg !32
  br i1 %cmp, label %for.body, label %for.end, !dbg !33

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %weight.addr, align 8, !dbg !34
  %3 = load i32, ptr %i, align 4, !dbg !35
  %idxprom = sext i32 %3 to i64, !dbg !34
  %arrayidx = getelementptr inbounds i32, ptr %2, i64 %idxprom, !dbg !34
  %4 = load i32, ptr %arrayidx, align 4, !dbg !34
  %conv = sext i32 %4 to i64, !dbg !34
  %5 = load ptr, ptr %bin.addr, align 8, !dbg !36
  %6 = load i32, ptr %i, align 4, !dbg !37
  %rem = srem i32 %6, 8, !dbg !38
  %idxprom1 = sext i32 %rem to i64, !dbg !36
  %arrayidx2 = getelementptr inbounds i64, ptr %5, i64 %idxprom1, !dbg !36
  %7 = load i64, ptr %arrayidx2, align 8, !dbg !39
  %add = add nsw i64 %7, %conv, !dbg !39
  store i64 %add, ptr %arrayidx2, align 8, !dbg !39
  br label %for.inc, !dbg !36

for.inc:                                          ; preds = %for.body
  %8 = load i32, ptr %i, align 4, !dbg !40
  %inc = add nsw i32 %8, 1, !dbg !40
  store i32 %inc, ptr %i, align 4, !dbg !40
  br label %for.cond, !dbg !41, !llvm.loop !42

for.end:                                          ; preds = %for.cond
  ret void, !dbg !45
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "position_histogram.c", directory: ".", checksumkind: CSK_MD5, checksum: "3be34d60f3ff9f5e0da6c476e99c1f85")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "position_histogram", scope: !1, file: !1, line: 4, type: !9, scopeLine: 4, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !12, !15}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !11)
!15 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !16)
!16 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !17, size: 64)
!17 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!18 = !{}
!19 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 4, type: !11)
!20 = !DILocation(line: 4, column: 29, scope: !8)
!21 = !DILocalVariable(name: "weight", arg: 2, scope: !8, file: !1, line: 4, type: !12)
!22 = !DILocation(line: 4, column: 52, scope: !8)
!23 = !DILocalVariable(name: "bin", arg: 3, scope: !8, file: !1, line: 4, type: !15)
!24 = !DILocation(line: 4, column: 75, scope: !8)
!25 = !DILocalVariable(name: "i", scope: !26, file: !1, line: 5, type: !11)
!26 = distinct !DILexicalBlock(scope: !8, file: !1, line: 5, column: 3)
!27 = !DILocation(line: 5, column: 12, scope: !26)
!28 = !DILocation(line: 5, column: 8, scope: !26)
!29 = !DILocation(line: 5, column: 19, scope: !30)
!30 = distinct !DILexicalBlock(scope: !26, file: !1, line: 5, column: 3)
!31 = !DILocation(line: 5, column: 23, scope: !30)
!32 = !DILocation(line: 5, column: 21, scope: !30)
!33 = !DILocation(line: 5, column: 3, scope: !26)
!34 = !DILocation(line: 6, column: 19, scope: !30)
!35 = !DILocation(line: 6, column: 26, scope: !30)
!36 = !DILocation(line: 6, column: 5, scope: !30)
!37 = !DILocation(line: 6, column: 9, scope: !30)
!38 = !DILocation(line: 6, column: 11, scope: !30)
!39 = !DILocation(line: 6, column: 16, scope: !30)
!40 = !DILocation(line: 5, column: 27, scope: !30)
!41 = !DILocation(line: 5, column: 3, scope: !30)
!42 = distinct !{!42, !33, !43, !44}
!43 = !DILocation(line: 6, column: 27, scope: !26)
!44 = !{!"llvm.loop.mustprogress"}
!45 = !DILocation(line: 7, column: 1, scope: !8)
