; ModuleID = 'wide_row_and_column.c'
source_filename = "wide_row_and_column.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @wide_row_and_column(i32 noundef %n, ptr noalias noundef %a, ptr noalias noundef %B) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %B.addr = alloca ptr, align 8
  %row = alloca i32, align 4
  %column = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !22, !DIExpression(), !23)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !24, !DIExpression(), !25)
  store ptr %B, ptr %B.addr, align 8
    #dbg_declare(ptr %B.addr, !26, !DIExpression(), !27)
    #dbg_declare(ptr %row, !28, !DIExpression(), !29)
  store i32 0, ptr %row, align 4, !dbg !29
    #dbg_declare(ptr %column, !30, !DIExpression(), !31)
  store i32 0, ptr %column, align 4, !dbg !31
    #dbg_declare(ptr %i, !32, !DIExpression(), !34)
  store i32 0, ptr %i, align 4, !dbg !34
  br label %for.cond, !dbg !35

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !36
  %1 = load i32, ptr %n.addr, align 4, !dbg !38
  %cmp = icmp slt i32 %0, %1, !dbg !39
  br i1 %cmp, label %for.body, label %for.end, !dbg !40

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %a.addr, align 8, !dbg !41
  %3 = load i32, ptr %i, align 4, !dbg !43
  %idxprom = sext i32 %3 to i64, !dbg !41
  %arrayidx = getelementptr inbounds double, ptr %2, i64 %idxprom, !dbg !41
  %4 = load double, ptr %arrayidx, align 8, !dbg !41
  %5 = load ptr, ptr %B.addr, align 8, !dbg !44
  %6 = load i32, ptr %row, align 4, !dbg !45
  %idxprom1 = sext i32 %6 to i64, !dbg !44
  %arrayidx2 = getelementptr inbounds [48 x double], ptr %5, i64 %idxprom1, !dbg !44
  %7 = load i32, ptr %column, align 4, !dbg !46
  %idxprom3 = sext i32 %7 to i64, !dbg !44
  %arrayidx4 = getelementptr inbounds [48 x double], ptr %arrayidx2, i64 0, i64 %idxprom3, !dbg !44
  store double %4, ptr %arrayidx4, align 8, !dbg !47
  %8 = load i32, ptr %column, align 4, !dbg !48
  %inc = add nsw i32 %8, 1, !dbg !48
  store i32 %inc, ptr %column, align 4, !dbg !48
  %cmp5 = icmp eq i32 %inc, 40, !dbg !50
  br i1 %cmp5, label %if.then, label %if.end, !dbg !50

if.then:                                          ; preds = %for.body
  store i32 0, ptr %column, align 4, !dbg !51
  %9 = load i32, ptr %row, align 4, !dbg !53
  %inc6 = add nsw i32 %9, 1, !dbg !53
  store i32 %inc6, ptr %row, align 4, !dbg !53
  br label %if.end, !dbg !54

if.end:                                           ; preds = %if.then, %for.body
  br label %for.inc, !dbg !55

for.inc:                                          ; preds = %if.end
  %10 = load i32, ptr %i, align 4, !dbg !56
  %inc7 = add nsw i32 %10, 1, !dbg !56
  store i32 %inc7, ptr %i, align 4, !dbg !56
  br label %for.cond, !dbg !57, !llvm.loop !58

for.end:                                          ; preds = %for.cond
  ret void, !dbg !61
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "wide_row_and_column.c", directory: ".", checksumkind: CSK_MD5, checksum: "52818ded401bda2143257869664fb5b0")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "wide_row_and_column", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !21)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !12, !16}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !15)
!15 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DICompositeType(tag: DW_TAG_array_type, baseType: !15, size: 3072, elements: !19)
!19 = !{!20}
!20 = !DISubrange(count: 48)
!21 = !{}
!22 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!23 = !DILocation(line: 3, column: 30, scope: !8)
!24 = !DILocalVariable(name: "a", arg: 2, scope: !8, file: !1, line: 3, type: !12)
!25 = !DILocation(line: 3, column: 56, scope: !8)
!26 = !DILocalVariable(name: "B", arg: 3, scope: !8, file: !1, line: 3, type: !16)
!27 = !DILocation(line: 3, column: 66, scope: !8)
!28 = !DILocalVariable(name: "row", scope: !8, file: !1, line: 4, type: !11)
!29 = !DILocation(line: 4, column: 7, scope: !8)
!30 = !DILocalVariable(name: "column", scope: !8, file: !1, line: 4, type: !11)
!31 = !DILocation(line: 4, column: 16, scope: !8)
!32 = !DILocalVariable(name: "i", scope: !33, file: !1, line: 5, type: !11)
!33 = distinct !DILexicalBlock(scope: !8, file: !1, line: 5, column: 3)
!34 = !DILocation(line: 5, column: 12, scope: !33)
!35 = !DILocation(line: 5, column: 8, scope: !33)
!36 = !DILocation(line: 5, column: 19, scope: !37)
!37 = distinct !DILexicalBlock(scope: !33, file: !1, line: 5, column: 3)
!38 = !DILocation(line: 5, column: 23, scope: !37)
!39 = !DILocation(line: 5, column: 21, scope: !37)
!40 = !DILocation(line: 5, column: 3, scope: !33)
!41 = !DILocation(line: 6, column: 22, scope: !42)
!42 = distinct !DILexicalBlock(scope: !37, file: !1, line: 5, column: 31)
!43 = !DILocation(line: 6, column: 24, scope: !42)
!44 = !DILocation(line: 6, column: 5, scope: !42)
!45 = !DILocation(line: 6, column: 7, scope: !42)
!46 = !DILocation(line: 6, column: 12, scope: !42)
!47 = !DILocation(line: 6, column: 20, scope: !42)
!48 = !DILocation(line: 7, column: 9, scope: !49)
!49 = distinct !DILexicalBlock(scope: !42, file: !1, line: 7, column: 9)
!50 = !DILocation(line: 7, column: 18, scope: !49)
!51 = !DILocation(line: 8, column: 14, scope: !52)
!52 = distinct !DILexicalBlock(scope: !49, file: !1, line: 7, column: 25)
!53 = !DILocation(line: 9, column: 10, scope: !52)
!54 = !DILocation(line: 10, column: 5, scope: !52)
!55 = !DILocation(line: 11, column: 3, scope: !42)
!56 = !DILocation(line: 5, column: 27, scope: !37)
!57 = !DILocation(line: 5, column: 3, scope: !37)
!58 = distinct !{!58, !40, !59, !60}
!59 = !DILocation(line: 11, column: 3, scope: !33)
!60 = !{!"llvm.loop.mustprogress"}
!61 = !DILocation(line: 12, column: 1, scope: !8)
