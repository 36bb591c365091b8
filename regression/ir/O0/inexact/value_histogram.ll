; ModuleID = 'value_histogram.c'
source_filename = "value_histogram.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @value_histogram(i32 noundef %n, ptr noalias noundef %value, ptr noalias noundef %bin) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %value.addr = alloca ptr, align 8
  %bin.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !19, !DIExpression(), !20)
  store ptr %value, ptr %value.addr, align 8
    #dbg_declare(ptr %value.addr, !21, !DIExpression(), !22)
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
  %2 = load ptr, ptr %bin.addr, align 8, !dbg !34
  %3 = load ptr, ptr %value.addr, align 8, !dbg !35
  %4 = load i32, ptr %i, align 4, !dbg !36
  %idxprom = sext i32 %4 to i64, !dbg !35
  %arrayidx = getelementptr inbounds i8, ptr %3, i64 %idxprom, !dbg !35
  %5 = load i8, ptr %arrayidx, align 1, !dbg !35
  %idxprom1 = zext i8 %5 to i64, !dbg !34
  %arrayidx2 = getelementptr inbounds nuw i32, ptr %2, i64 %idxprom1, !dbg !34
  %6 = load i32, ptr %arrayidx2, align 4, !dbg !37
  %add = add nsw i32 %6, 1, !dbg !37
  store i32 %add, ptr %arrayidx2, align 4, !dbg !37
  br label %for.inc, !dbg !34

for.inc:                                          ; preds = %for.body
  %7 = load i32, ptr %i, align 4, !dbg !38
  %inc = add nsw i32 %7, 1, !dbg !38
  store i32 %inc, ptr %i, align 4, !dbg !38
  br label %for.cond, !dbg !39, !llvm.loop !40

for.end:                                          ; preds = %for.cond
  ret void, !dbg !43
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "value_histogram.c", directory: ".", checksumkind: CSK_MD5, checksum: "311b9643ea9ff8e03781546786c2bddb")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "value_histogram", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !12, !16}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !15)
!15 = !DIBasicType(name: "unsigned char", size: 8, encoding: DW_ATE_unsigned_char)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !11, size: 64)
!18 = !{}
!19 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!20 = !DILocation(line: 3, column: 26, scope: !8)
!21 = !DILocalVariable(name: "value", arg: 2, scope: !8, file: !1, line: 3, type: !12)
!22 = !DILocation(line: 3, column: 59, scope: !8)
!23 = !DILocalVariable(name: "bin", arg: 3, scope: !8, file: !1, line: 3, type: !16)
!24 = !DILocation(line: 3, column: 80, scope: !8)
!25 = !DILocalVariable(name: "i", scope: !26, file: !1, line: 4, type: !11)
!26 = distinct !DILexicalBlock(scope: !8, file: !1, line: 4, column: 3)
!27 = !DILocation(line: 4, column: 12, scope: !26)
!28 = !DILocation(line: 4, column: 8, scope: !26)
!29 = !DILocation(line: 4, column: 19, scope: !30)
!30 = distinct !DILexicalBlock(scope: !26, file: !1, line: 4, column: 3)
!31 = !DILocation(line: 4, column: 23, scope: !30)
!32 = !DILocation(line: 4, column: 21, scope: !30)
!33 = !DILocation(line: 4, column: 3, scope: !26)
!34 = !DILocation(line: 5, column: 5, scope: !30)
!35 = !DILocation(line: 5, column: 9, scope: !30)
!36 = !DILocation(line: 5, column: 15, scope: !30)
!37 = !DILocation(line: 5, column: 19, scope: !30)
!38 = !DILocation(line: 4, column: 27, scope: !30)
!39 = !DILocation(line: 4, column: 3, scope: !30)
!40 = distinct !{!40, !33, !41, !42}
!41 = !DILocation(line: 5, column: 22, scope: !26)
!42 = !{!"llvm.loop.mustprogress"}
!43 = !DILocation(line: 6, column: 1, scope: !8)
