; ModuleID = 'diagonals.c'
source_filename = "diagonals.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @diagonals(i32 noundef %n, ptr noalias noundef %a, ptr noalias noundef %b) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %b.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  %i6 = alloca i32, align 4
  %j = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !19, !DIExpression(), !20)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !21, !DIExpression(), !22)
  store ptr %b, ptr %b.addr, align 8
    #dbg_declare(ptr %b.addr, !23, !DIExpression(), !24)
    #dbg_declare(ptr %i, !25, !DIExpression(), !27)
  store i32 0, ptr %i, align 4, !dbg !27
  br label %for.cond, !dbg !28

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !29
  %1 = load i32, ptr %n.addr, align 4, !dbg !31
  %cmp = icmp slt i32 %0, %1, !dbg !32
  br i1 %cmp, label %for.body, label %for.end, !dbg !33

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %b.addr, align 8, !dbg !34
  %3 = load i32, ptr %i, align 4, !dbg !35
  %4 = load i32, ptr %n.addr, align 4, !dbg !36
  %mul = mul nsw i32 %3, %4, !dbg !37
  %5 = load i32, ptr %n.addr, align 4, !dbg !38
  %add = add nsw i32 %mul, %5, !dbg !39
  %sub = sub nsw i32 %add, 1, !dbg !40
  %6 = load i32, ptr %i, align 4, !dbg !41
  %sub1 = sub nsw i32 %sub, %6, !dbg !42
  %idxprom = sext i32 %sub1 to i64, !dbg !34
  %arrayidx = getelementptr inbounds double, ptr %2, i64 %idxprom, !dbg !34
  %7 = load double, ptr %arrayidx, align 8, !dbg !34
  %8 = load ptr, ptr %a.addr, align 8, !dbg !43
  %9 = load i32, ptr %i, align 4, !dbg !44
  %10 = load i32, ptr %n.addr, align 4, !dbg !45
  %add2 = add nsw i32 %10, 1, !dbg !46
  %mul3 = mul nsw i32 %9, %add2, !dbg !47
  %idxprom4 = sext i32 %mul3 to i64, !dbg !43
  %arrayidx5 = getelementptr inbounds double, ptr %8, i64 %idxprom4, !dbg !43
  store double %7, ptr %arrayidx5, align 8, !dbg !48
  br label %for.inc, !dbg !43

for.inc:                                          ; preds = %for.body
  %11 = load i32, ptr %i, align 4, !dbg !49
  %inc = add nsw i32 %11, 1, !dbg !49
  store i32 %inc, ptr %i, align 4, !dbg !49
  br label %for.cond, !dbg !50, !llvm.loop !51

for.end:                                          ; preds = %for.cond
    #dbg_declare(ptr %i6, !54, !DIExpression(), !56)
  store i32 0, ptr %i6, align 4, !dbg !56
  br label %for.cond7, !dbg !57

for.cond7:                                        ; preds = %for.inc24, %for.end
  %12 = load i32, ptr %i6, align 4, !dbg !58
  %13 = load i32, ptr %n.addr, align 4, !dbg !60
  %cmp8 = icmp slt i32 %12, %13, !dbg !61
  br i1 %cmp8, label %for.body9, label %for.end26, !dbg !62

for.body9:                                        ; preds = %for.cond7
    #dbg_declare(ptr %j, !63, !DIExpression(), !65)
  store i32 0, ptr %j, align 4, !dbg !65
  br label %for.cond10, !dbg !66

for.cond10:                                       ; preds = %for.inc21, %for.body9
  %14 = load i32, ptr %j, align 4, !dbg !67
  %15 = load i32, ptr %i6, align 4, !dbg !69
  %cmp11 = icmp slt i32 %14, %15, !dbg !70
  br i1 %cmp11, label %for.body12, label %for.end23, !dbg !71

for.body12:                                       ; preds = %for.cond10
  %16 = load ptr, ptr %b.addr, align 8, !dbg !72
  %17 = load i32, ptr %j, align 4, !dbg !73
  %18 = load i32, ptr %n.addr, align 4, !dbg !74
  %mul13 = mul nsw i32 %17, %18, !dbg !75
  %19 = load i32, ptr %i6, align 4, !dbg !76
  %add14 = add nsw i32 %mul13, %19, !dbg !77
  %idxprom15 = sext i32 %add14 to i64, !dbg !72
  %arrayidx16 = getelementptr inbounds double, ptr %16, i64 %idxprom15, !dbg !72
  %20 = load double, ptr %arrayidx16, align 8, !dbg !72
  %21 = load ptr, ptr %a.addr, align 8, !dbg !78
  %22 = load i32, ptr %i6, align 4, !dbg !79
  %23 = load i32, ptr %n.addr, align 4, !dbg !80
  %mul17 = mul nsw i32 %22, %23, !dbg !81
  %24 = load i32, ptr %j, align 4, !dbg !82
  %add18 = add nsw i32 %mul17, %24, !dbg !83
  %idxprom19 = sext i32 %add18 to i64, !dbg !78
  %arrayidx20 = getelementptr inbounds double, ptr %21, i64 %idxprom19, !dbg !78
  store double %20, ptr %arrayidx20, align 8, !dbg !84
  br label %for.inc21, !dbg !78

for.inc21:                                        ; preds = %for.body12
  %25 = load i32, ptr %j, align 4, !dbg !85
  %inc22 = add nsw i32 %25, 1, !dbg !85
  store i32 %inc22, ptr %j, align 4, !dbg !85
  br label %for.cond10, !dbg !86, !llvm.loop !87

for.end23:                                        ; preds = %for.cond10
  br label %for.inc24, !dbg !88

for.inc24:                                        ; preds = %for.end23
  %26 = load i32, ptr %i6, align 4, !dbg !89
  %inc25 = add nsw i32 %26, 1, !dbg !89
  store i32 %inc25, ptr %i6, align 4, !dbg !89
  br label %for.cond7, !dbg !90, !llvm.loop !91

for.end26:                                        ; preds = %for.cond7
  ret void, !dbg !93
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "diagonals.c", directory: ".", checksumkind: CSK_MD5, checksum: "c7ce587b4e81f9fcd70b3604f0de4d0d")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "diagonals", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !12, !15}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!15 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !16)
!16 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !17, size: 64)
!17 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !14)
!18 = !{}
!19 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!20 = !DILocation(line: 3, column: 20, scope: !8)
!21 = !DILocalVariable(name: "a", arg: 2, scope: !8, file: !1, line: 3, type: !12)
!22 = !DILocation(line: 3, column: 40, scope: !8)
!23 = !DILocalVariable(name: "b", arg: 3, scope: !8, file: !1, line: 3, type: !15)
!24 = !DILocation(line: 3, column: 66, scope: !8)
!25 = !DILocalVariable(name: "i", scope: !26, file: !1, line: 4, type: !11)
!26 = distinct !DILexicalBlock(scope: !8, file: !1, line: 4, column: 3)
!27 = !DILocation(line: 4, column: 12, scope: !26)
!28 = !DILocation(line: 4, column: 8, scope: !26)
!29 = !DILocation(line: 4, column: 19, scope: !30)
!30 = distinct !DILexicalBlock(scope: !26, file: !1, line: 4, column: 3)
!31 = !DILocation(line: 4, column: 23, scope: !30)
!32 = !DILocation(line: 4, column: 21, scope: !30)
!33 = !DILocation(line: 4, column: 3, scope: !26)
!34 = !DILocation(line: 5, column: 22, scope: !30)
!35 = !DILocation(line: 5, column: 24, scope: !30)
!36 = !DILocation(line: 5, column: 28, scope: !30)
!37 = !DILocation(line: 5, column: 26, scope: !30)
!38 = !DILocation(line: 5, column: 32, scope: !30)
!39 = !DILocation(line: 5, column: 30, scope: !30)
!40 = !DILocation(line: 5, column: 34, scope: !30)
!41 = !DILocation(line: 5, column: 40, scope: !30)
!42 = !DILocation(line: 5, column: 38, scope: !30)
!43 = !DILocation(line: 5, column: 5, scope: !30)
!44 = !DILocation(line: 5, column: 7, scope: !30)
!45 = !DILocation(line: 5, column: 12, scope: !30)
!46 = !DILocation(line: 5, column: 14, scope: !30)
!47 = !DILocation(line: 5, column: 9, scope: !30)
!48 = !DILocation(line: 5, column: 20, scope: !30)
!49 = !DILocation(line: 4, column: 27, scope: !30)
!50 = !DILocation(line: 4, column: 3, scope: !30)
!51 = distinct !{!51, !33, !52, !53}
!52 = !DILocation(line: 5, column: 41, scope: !26)
!53 = !{!"llvm.loop.mustprogress"}
!54 = !DILocalVariable(name: "i", scope: !55, file: !1, line: 6, type: !11)
!55 = distinct !DILexicalBlock(scope: !8, file: !1, line: 6, column: 3)
!56 = !DILocation(line: 6, column: 12, scope: !55)
!57 = !DILocation(line: 6, column: 8, scope: !55)
!58 = !DILocation(line: 6, column: 19, scope: !59)
!59 = distinct !DILexicalBlock(scope: !55, file: !1, line: 6, column: 3)
!60 = !DILocation(line: 6, column: 23, scope: !59)
!61 = !DILocation(line: 6, column: 21, scope: !59)
!62 = !DILocation(line: 6, column: 3, scope: !55)
!63 = !DILocalVariable(name: "j", scope: !64, file: !1, line: 7, type: !11)
!64 = distinct !DILexicalBlock(scope: !59, file: !1, line: 7, column: 5)
!65 = !DILocation(line: 7, column: 14, scope: !64)
!66 = !DILocation(line: 7, column: 10, scope: !64)
!67 = !DILocation(line: 7, column: 21, scope: !68)
!68 = distinct !DILexicalBlock(scope: !64, file: !1, line: 7, column: 5)
!69 = !DILocation(line: 7, column: 25, scope: !68)
!70 = !DILocation(line: 7, column: 23, scope: !68)
!71 = !DILocation(line: 7, column: 5, scope: !64)
!72 = !DILocation(line: 8, column: 22, scope: !68)
!73 = !DILocation(line: 8, column: 24, scope: !68)
!74 = !DILocation(line: 8, column: 28, scope: !68)
!75 = !DILocation(line: 8, column: 26, scope: !68)
!76 = !DILocation(line: 8, column: 32, scope: !68)
!77 = !DILocation(line: 8, column: 30, scope: !68)
!78 = !DILocation(line: 8, column: 7, scope: !68)
!79 = !DILocation(line: 8, column: 9, scope: !68)
!80 = !DILocation(line: 8, column: 13, scope: !68)
!81 = !DILocation(line: 8, column: 11, scope: !68)
!82 = !DILocation(line: 8, column: 17, scope: !68)
!83 = !DILocation(line: 8, column: 15, scope: !68)
!84 = !DILocation(line: 8, column: 20, scope: !68)
!85 = !DILocation(line: 7, column: 29, scope: !68)
!86 = !DILocation(line: 7, column: 5, scope: !68)
!87 = distinct !{!87, !71, !88, !53}
!88 = !DILocation(line: 8, column: 33, scope: !64)
!89 = !DILocation(line: 6, column: 27, scope: !59)
!90 = !DILocation(line: 6, column: 3, scope: !59)
!91 = distinct !{!91, !62, !92, !53}
!92 = !DILocation(line: 8, column: 33, scope: !55)
!93 = !DILocation(line: 9, column: 1, scope: !8)
