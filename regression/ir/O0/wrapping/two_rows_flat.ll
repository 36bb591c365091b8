; ModuleID = 'two_rows_flat.c'
source_filename = "two_rows_flat.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @two_rows_flat(i32 noundef %n, ptr noalias noundef %a, ptr noalias noundef %B) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %B.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !22, !DIExpression(), !23)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !24, !DIExpression(), !25)
  store ptr %B, ptr %B.addr, align 8
    #dbg_declare(ptr %B.addr, !26, !DIExpression(), !27)
  %0 = load i32, ptr %n.addr, align 4, !dbg !28
  %1 = zext i32 %0 to i64
    #dbg_declare(ptr %i, !29, !DIExpression(), !31)
  store i32 0, ptr %i, align 4, !dbg !31
  br label %for.cond, !dbg !32

for.cond:                                         ; preds = %for.inc, %entry
  %2 = load i32, ptr %i, align 4, !dbg !33
  %3 = load i32, ptr %n.addr, align 4, !dbg !35
  %mul = mul nsw i32 2, %3, !dbg !36
  %cmp = icmp slt i32 %2, %mul, !dbg !37
  br i1 %cmp, label %for.body, label %for.end, !dbg !38

for.body:                                         ; preds = %for.cond
  %4 = load ptr, ptr %a.addr, align 8, !dbg !39
  %5 = load i32, ptr %i, align 4, !dbg !40
  %idxprom = sext i32 %5 to i64, !dbg !39
  %arrayidx = getelementptr inbounds double, ptr %4, i64 %idxprom, !dbg !39
  %6 = load double, ptr %arrayidx, align 8, !dbg !39
  %7 = load ptr, ptr %B.addr, align 8, !dbg !41
  %8 = load i32, ptr %i, align 4, !dbg !42
  %9 = load i32, ptr %n.addr, align 4, !dbg !43
  %div = sdiv i32 %8, %9, !dbg !44
  %idxprom1 = sext i32 %div to i64, !dbg !41
  %10 = mul nsw i64 %idxprom1, %1, !dbg !41
  %arrayidx2 = getelementptr inbounds double, ptr %7, i64 %10, !dbg !41
  %11 = load i32, ptr %i, align 4, !dbg !45
  %12 = load i32, ptr %n.addr, align 4, !dbg !46
  %rem = srem i32 %11, %12, !dbg !47
  %idxprom3 = sext i32 %rem to i64, !dbg !41
  %arrayidx4 = getelementptr inbounds double, ptr %arrayidx2, i64 %idxprom3, !dbg !41
  store double %6, ptr %arrayidx4, align 8, !dbg !48
  br label %for.inc, !dbg !41

for.inc:                                          ; preds = %for.body
  %13 = load i32, ptr %i, align 4, !dbg !49
  %inc = add nsw i32 %13, 1, !dbg !49
  store i32 %inc, ptr %i, align 4, !dbg !49
  br label %for.cond, !dbg !50, !llvm.loop !51

for.end:                                          ; preds = %for.cond
  ret void, !dbg !54
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "two_rows_flat.c", directory: ".", checksumkind: CSK_MD5, checksum: "7149640dc08e2607a7f0fecdce3949bc")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "two_rows_flat", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !21)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !12, !16}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !15)
!15 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DICompositeType(tag: DW_TAG_array_type, baseType: !15, elements: !19)
!19 = !{!20}
!20 = !DISubrange(count: -1)
!21 = !{}
!22 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!23 = !DILocation(line: 3, column: 24, scope: !8)
!24 = !DILocalVariable(name: "a", arg: 2, scope: !8, file: !1, line: 3, type: !12)
!25 = !DILocation(line: 3, column: 50, scope: !8)
!26 = !DILocalVariable(name: "B", arg: 3, scope: !8, file: !1, line: 3, type: !16)
!27 = !DILocation(line: 3, column: 60, scope: !8)
!28 = !DILocation(line: 3, column: 74, scope: !8)
!29 = !DILocalVariable(name: "i", scope: !30, file: !1, line: 4, type: !11)
!30 = distinct !DILexicalBlock(scope: !8, file: !1, line: 4, column: 3)
!31 = !DILocation(line: 4, column: 12, scope: !30)
!32 = !DILocation(line: 4, column: 8, scope: !30)
!33 = !DILocation(line: 4, column: 19, scope: !34)
!34 = distinct !DILexicalBlock(scope: !30, file: !1, line: 4, column: 3)
!35 = !DILocation(line: 4, column: 27, scope: !34)
!36 = !DILocation(line: 4, column: 25, scope: !34)
!37 = !DILocation(line: 4, column: 21, scope: !34)
!38 = !DILocation(line: 4, column: 3, scope: !30)
!39 = !DILocation(line: 5, column: 23, scope: !34)
!40 = !DILocation(line: 5, column: 25, scope: !34)
!41 = !DILocation(line: 5, column: 5, scope: !34)
!42 = !DILocation(line: 5, column: 7, scope: !34)
!43 = !DILocation(line: 5, column: 11, scope: !34)
!44 = !DILocation(line: 5, column: 9, scope: !34)
!45 = !DILocation(line: 5, column: 14, scope: !34)
!46 = !DILocation(line: 5, column: 18, scope: !34)
!47 = !DILocation(line: 5, column: 16, scope: !34)
!48 = !DILocation(line: 5, column: 21, scope: !34)
!49 = !DILocation(line: 4, column: 31, scope: !34)
!50 = !DILocation(line: 4, column: 3, scope: !34)
!51 = distinct !{!51, !38, !52, !53}
!52 = !DILocation(line: 5, column: 26, scope: !30)
!53 = !{!"llvm.loop.mustprogress"}
!54 = !DILocation(line: 6, column: 1, scope: !8)
