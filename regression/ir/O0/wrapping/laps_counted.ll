; ModuleID = 'laps_counted.c'
source_filename = "laps_counted.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @laps_counted(i32 noundef %n, ptr noalias noundef %a, ptr noalias noundef %B) #0 !dbg !8 {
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
  %0 = load i32, ptr %n.addr, align 4, !dbg !28
  %1 = zext i32 %0 to i64
    #dbg_declare(ptr %row, !29, !DIExpression(), !30)
  store i32 0, ptr %row, align 4, !dbg !30
    #dbg_declare(ptr %column, !31, !DIExpression(), !32)
  store i32 0, ptr %column, align 4, !dbg !32
    #dbg_declare(ptr %i, !33, !DIExpression(), !35)
  store i32 0, ptr %i, align 4, !dbg !35
  br label %for.cond, !dbg !36

for.cond:                                         ; preds = %for.inc, %entry
  %2 = load i32, ptr %i, align 4, !dbg !37
  %3 = load i32, ptr %n.addr, align 4, !dbg !39
  %mul = mul nsw i32 2, %3, !dbg !40
  %cmp = icmp slt i32 %2, %mul, !dbg !41
  br i1 %cmp, label %for.body, label %for.end, !dbg !42

for.body:                                         ; preds = %for.cond
  %4 = load ptr, ptr %a.addr, align 8, !dbg !43
  %5 = load i32, ptr %i, align 4, !dbg !45
  %idxprom = sext i32 %5 to i64, !dbg !43
  %arrayidx = getelementptr inbounds double, ptr %4, i64 %idxprom, !dbg !43
  %6 = load double, ptr %arrayidx, align 8, !dbg !43
  %7 = load ptr, ptr %B.addr, align 8, !dbg !46
  %8 = load i32, ptr %row, align 4, !dbg !47
  %idxprom1 = sext i32 %8 to i64, !dbg !46
  %9 = mul nsw i64 %idxprom1, %1, !dbg !46
  %arrayidx2 = getelementptr inbounds double, ptr %7, i64 %9, !dbg !46
  %10 = load i32, ptr %column, align 4, !dbg !48
  %idxprom3 = sext i32 %10 to i64, !dbg !46
  %arrayidx4 = getelementptr inbounds double, ptr %arrayidx2, i64 %idxprom3, !dbg !46
  store double %6, ptr %arrayidx4, align 8, !dbg !49
  %11 = load i32, ptr %column, align 4, !dbg !50
  %inc = add nsw i32 %11, 1, !dbg !50
  store i32 %inc, ptr %column, align 4, !dbg !50
  %12 = load i32, ptr %n.addr, align 4, !dbg !52
  %cmp5 = icmp eq i32 %inc, %12, !dbg !53
  br i1 %cmp5, label %if.then, label %if.end, !dbg !53

if.then:                                          ; preds = %for.body
  store i32 0, ptr %column, align 4, !dbg !54
  %13 = load i32, ptr %row, align 4, !dbg !56
  %inc6 = add nsw i32 %13, 1, !dbg !56
  store i32 %inc6, ptr %row, align 4, !dbg !56
  br label %if.end, !dbg !57

if.end:                                           ; preds = %if.then, %for.body
  br label %for.inc, !dbg !58

for.inc:                                          ; preds = %if.end
  %14 = load i32, ptr %i, align 4, !dbg !59
  %inc7 = add nsw i32 %14, 1, !dbg !59
  store i32 %inc7, ptr %i, align 4, !dbg !59
  br label %for.cond, !dbg !60, !llvm.loop !61

for.end:                                          ; preds = %for.cond
  ret void, !dbg !64
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "laps_counted.c", directory: ".", checksumkind: CSK_MD5, checksum: "80aa108dd09f1726068a279904b6b601")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "laps_counted", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !21)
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
!23 = !DILocation(line: 3, column: 23, scope: !8)
!24 = !DILocalVariable(name: "a", arg: 2, scope: !8, file: !1, line: 3, type: !12)
!25 = !DILocation(line: 3, column: 49, scope: !8)
!26 = !DILocalVariable(name: "B", arg: 3, scope: !8, file: !1, line: 3, type: !16)
!27 = !DILocation(line: 3, column: 59, scope: !8)
!28 = !DILocation(line: 3, column: 73, scope: !8)
!29 = !DILocalVariable(name: "row", scope: !8, file: !1, line: 4, type: !11)
!30 = !DILocation(line: 4, column: 7, scope: !8)
!31 = !DILocalVariable(name: "column", scope: !8, file: !1, line: 4, type: !11)
!32 = !DILocation(line: 4, column: 16, scope: !8)
!33 = !DILocalVariable(name: "i", scope: !34, file: !1, line: 5, type: !11)
!34 = distinct !DILexicalBlock(scope: !8, file: !1, line: 5, column: 3)
!35 = !DILocation(line: 5, column: 12, scope: !34)
!36 = !DILocation(line: 5, column: 8, scope: !34)
!37 = !DILocation(line: 5, column: 19, scope: !38)
!38 = distinct !DILexicalBlock(scope: !34, file: !1, line: 5, column: 3)
!39 = !DILocation(line: 5, column: 27, scope: !38)
!40 = !DILocation(line: 5, column: 25, scope: !38)
!41 = !DILocation(line: 5, column: 21, scope: !38)
!42 = !DILocation(line: 5, column: 3, scope: !34)
!43 = !DILocation(line: 6, column: 22, scope: !44)
!44 = distinct !DILexicalBlock(scope: !38, file: !1, line: 5, column: 35)
!45 = !DILocation(line: 6, column: 24, scope: !44)
!46 = !DILocation(line: 6, column: 5, scope: !44)
!47 = !DILocation(line: 6, column: 7, scope: !44)
!48 = !DILocation(line: 6, column: 12, scope: !44)
!49 = !DILocation(line: 6, column: 20, scope: !44)
!50 = !DILocation(line: 7, column: 9, scope: !51)
!51 = distinct !DILexicalBlock(scope: !44, file: !1, line: 7, column: 9)
!52 = !DILocation(line: 7, column: 21, scope: !51)
!53 = !DILocation(line: 7, column: 18, scope: !51)
!54 = !DILocation(line: 8, column: 14, scope: !55)
!55 = distinct !DILexicalBlock(scope: !51, file: !1, line: 7, column: 24)
!56 = !DILocation(line: 9, column: 10, scope: !55)
!57 = !DILocation(line: 10, column: 5, scope: !55)
!58 = !DILocation(line: 11, column: 3, scope: !44)
!59 = !DILocation(line: 5, column: 31, scope: !38)
!60 = !DILocation(line: 5, column: 3, scope: !38)
!61 = distinct !{!61, !42, !62, !63}
!62 = !DILocation(line: 11, column: 3, scope: !34)
!63 = !{!"llvm.loop.mustprogress"}
!64 = !DILocation(line: 12, column: 1, scope: !8)
