; ModuleID = 'polygon_edges.c'
source_filename = "polygon_edges.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @polygon_edges(i32 noundef %n, ptr noalias noundef %a, ptr noalias noundef %b) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %b.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  %j = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !19, !DIExpression(), !20)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !21, !DIExpression(), !22)
  store ptr %b, ptr %b.addr, align 8
    #dbg_declare(ptr %b.addr, !23, !DIExpression(), !24)
    #dbg_declare(ptr %i, !25, !DIExpression(), !27)
  store i32 0, ptr %i, align 4, !dbg !27
    #dbg_declare(ptr %j, !28, !DIExpression(), !29)
  %0 = load i32, ptr %n.addr, align 4, !dbg !30
  %sub = sub nsw i32 %0, 1, !dbg !31
  store i32 %sub, ptr %j, align 4, !dbg !29
  br label %for.cond, !dbg !32

for.cond:                                         ; preds = %for.inc, %entry
  %1 = load i32, ptr %i, align 4, !dbg !33
  %2 = load i32, ptr %n.addr, align 4, !dbg !35
  %cmp = icmp slt i32 %1, %2, !dbg !36
  br i1 %cmp, label %for.body, label %for.end, !dbg !37

for.body:                                         ; preds = %for.cond
  %3 = load ptr, ptr %a.addr, align 8, !dbg !38
  %4 = load i32, ptr %i, align 4, !dbg !39
  %idxprom = sext i32 %4 to i64, !dbg !38
  %arrayidx = getelementptr inbounds double, ptr %3, i64 %idxprom, !dbg !38
  %5 = load double, ptr %arrayidx, align 8, !dbg !38
  %6 = load ptr, ptr %a.addr, align 8, !dbg !40
  %7 = load i32, ptr %j, align 4, !dbg !41
  %idxprom1 = sext i32 %7 to i64, !dbg !40
  %arrayidx2 = getelementptr inbounds double, ptr %6, i64 %idxprom1, !dbg !40
  %8 = load double, ptr %arrayidx2, align 8, !dbg !40
  %sub3 = fsub double %5, %8, !dbg !42
  %9 = load ptr, ptr %b.addr, align 8, !dbg !43
  %10 = load i32, ptr %i, align 4, !dbg !44
  %idxprom4 = sext i32 %10 to i64, !dbg !43
  %arrayidx5 = getelementptr inbounds double, ptr %9, i64 %idxprom4, !dbg !43
  store double %sub3, ptr %arrayidx5, align 8, !dbg !45
  br label %for.inc, !dbg !43

for.inc:                                          ; preds = %for.body
  %11 = load i32, ptr %i, align 4, !dbg !46
  %inc = add nsw i32 %11, 1, !dbg !46
  store i32 %inc, ptr %i, align 4, !dbg !46
  store i32 %11, ptr %j, align 4, !dbg !47
  br label %for.cond, !dbg !48, !llvm.loop !49

for.end:                                          ; preds = %for.cond
  ret void, !dbg !52
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "polygon_edges.c", directory: ".", checksumkind: CSK_MD5, checksum: "27936f3079f70999955c4270525b118d")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "polygon_edges", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !12, !16}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !15)
!15 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !15, size: 64)
!18 = !{}
!19 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!20 = !DILocation(line: 3, column: 24, scope: !8)
!21 = !DILocalVariable(name: "a", arg: 2, scope: !8, file: !1, line: 3, type: !12)
!22 = !DILocation(line: 3, column: 50, scope: !8)
!23 = !DILocalVariable(name: "b", arg: 3, scope: !8, file: !1, line: 3, type: !16)
!24 = !DILocation(line: 3, column: 70, scope: !8)
!25 = !DILocalVariable(name: "i", scope: !26, file: !1, line: 4, type: !11)
!26 = distinct !DILexicalBlock(scope: !8, file: !1, line: 4, column: 3)
!27 = !DILocation(line: 4, column: 12, scope: !26)
!28 = !DILocalVariable(name: "j", scope: !26, file: !1, line: 4, type: !11)
!29 = !DILocation(line: 4, column: 19, scope: !26)
!30 = !DILocation(line: 4, column: 23, scope: !26)
!31 = !DILocation(line: 4, column: 25, scope: !26)
!32 = !DILocation(line: 4, column: 8, scope: !26)
!33 = !DILocation(line: 4, column: 30, scope: !34)
!34 = distinct !DILexicalBlock(scope: !26, file: !1, line: 4, column: 3)
!35 = !DILocation(line: 4, column: 34, scope: !34)
!36 = !DILocation(line: 4, column: 32, scope: !34)
!37 = !DILocation(line: 4, column: 3, scope: !26)
!38 = !DILocation(line: 5, column: 12, scope: !34)
!39 = !DILocation(line: 5, column: 14, scope: !34)
!40 = !DILocation(line: 5, column: 19, scope: !34)
!41 = !DILocation(line: 5, column: 21, scope: !34)
!42 = !DILocation(line: 5, column: 17, scope: !34)
!43 = !DILocation(line: 5, column: 5, scope: !34)
!44 = !DILocation(line: 5, column: 7, scope: !34)
!45 = !DILocation(line: 5, column: 10, scope: !34)
!46 = !DILocation(line: 4, column: 42, scope: !34)
!47 = !DILocation(line: 4, column: 39, scope: !34)
!48 = !DILocation(line: 4, column: 3, scope: !34)
!49 = distinct !{!49, !37, !50, !51}
!50 = !DILocation(line: 5, column: 22, scope: !26)
!51 = !{!"llvm.loop.mustprogress"}
!52 = !DILocation(line: 6, column: 1, scope: !8)
