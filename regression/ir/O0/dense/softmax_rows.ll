; ModuleID = 'softmax_rows.c'
source_filename = "softmax_rows.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @softmax_rows(i32 noundef %passes, i32 noundef %n, i32 noundef %m, ptr noalias noundef %X) #0 !dbg !8 {
entry:
  %passes.addr = alloca i32, align 4
  %n.addr = alloca i32, align 4
  %m.addr = alloca i32, align 4
  %X.addr = alloca ptr, align 8
  %t = alloca i32, align 4
  %i = alloca i32, align 4
  %top = alloca double, align 8
  %j = alloca i32, align 4
  %total = alloca double, align 8
  %j12 = alloca i32, align 4
  %e = alloca double, align 8
  %j27 = alloca i32, align 4
  store i32 %passes, ptr %passes.addr, align 4
    #dbg_declare(ptr %passes.addr, !19, !DIExpression(), !20)
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !21, !DIExpression(), !22)
  store i32 %m, ptr %m.addr, align 4
    #dbg_declare(ptr %m.addr, !23, !DIExpression(), !24)
  store ptr %X, ptr %X.addr, align 8
    #dbg_declare(ptr %X.addr, !25, !DIExpression(), !26)
  %0 = load i32, ptr %n.addr, align 4, !dbg !27
  %1 = zext i32 %0 to i64
  %2 = load i32, ptr %m.addr, align 4, !dbg !28
  %3 = zext i32 %2 to i64
    #dbg_declare(ptr %t, !29, !DIExpression(), !31)
  store i32 0, ptr %t, align 4, !dbg !31
  br label %for.cond, !dbg !32

for.cond:                                         ; preds = %for.inc41, %entry
  %4 = load i32, ptr %t, align 4, !dbg !33
  %5 = load i32, ptr %passes.addr, align 4, !dbg !35
  %cmp = icmp slt i32 %4, %5, !dbg !36
  br i1 %cmp, label %for.body, label %for.end43, !dbg !37

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %i, !38, !DIExpression(), !40)
  store i32 0, ptr %i, align 4, !dbg !40
  br label %for.cond1, !dbg !41

for.cond1:                                        ; preds = %for.inc38, %for.body
  %6 = load i32, ptr %i, align 4, !dbg !42
  %7 = load i32, ptr %n.addr, align 4, !dbg !44
  %cmp2 = icmp slt i32 %6, %7, !dbg !45
  br i1 %cmp2, label %for.body3, label %for.end40, !dbg !46

for.body3:                                        ; preds = %for.cond1
    #dbg_declare(ptr %top, !47, !DIExpression(), !49)
  %8 = load ptr, ptr %X.addr, align 8, !dbg !50
  %9 = load i32, ptr %i, align 4, !dbg !51
  %idxprom = sext i32 %9 to i64, !dbg !50
  %10 = mul nsw i64 %idxprom, %3, !dbg !50
  %arrayidx = getelementptr inbounds double, ptr %8, i64 %10, !dbg !50
  %arrayidx4 = getelementptr inbounds double, ptr %arrayidx, i64 0, !dbg !50
  %11 = load double, ptr %arrayidx4, align 8, !dbg !50
  store double %11, ptr %top, align 8, !dbg !49
    #dbg_declare(ptr %j, !52, !DIExpression(), !54)
  store i32 1, ptr %j, align 4, !dbg !54
  br label %for.cond5, !dbg !55

for.cond5:                                        ; preds = %for.inc, %for.body3
  %12 = load i32, ptr %j, align 4, !dbg !56
  %13 = load i32, ptr %m.addr, align 4, !dbg !58
  %cmp6 = icmp slt i32 %12, %13, !dbg !59
  br i1 %cmp6, label %for.body7, label %for.end, !dbg !60

for.body7:                                        ; preds = %for.cond5
  %14 = load double, ptr %top, align 8, !dbg !61
  %15 = load ptr, ptr %X.addr, align 8, !dbg !62
  %16 = load i32, ptr %i, align 4, !dbg !63
  %idxprom8 = sext i32 %16 to i64, !dbg !62
  %17 = mul nsw i64 %idxprom8, %3, !dbg !62
  %arrayidx9 = getelementptr inbounds double, ptr %15, i64 %17, !dbg !62
  %18 = load i32, ptr %j, align 4, !dbg !64
  %idxprom10 = sext i32 %18 to i64, !dbg !62
  %arrayidx11 = getelementptr inbounds double, ptr %arrayidx9, i64 %idxprom10, !dbg !62
  %19 = load double, ptr %arrayidx11, align 8, !dbg !62
  %20 = call double @llvm.maxnum.f64(double %14, double %19), !dbg !65
  store double %20, ptr %top, align 8, !dbg !66
  br label %for.inc, !dbg !67

for.inc:                                          ; preds = %for.body7
  %21 = load i32, ptr %j, align 4, !dbg !68
  %inc = add nsw i32 %21, 1, !dbg !68
  store i32 %inc, ptr %j, align 4, !dbg !68
  br label %for.cond5, !dbg !69, !llvm.loop !70

for.end:                                          ; preds = %for.cond5
    #dbg_declare(ptr %total, !73, !DIExpression(), !74)
  store double 0.000000e+00, ptr %total, align 8, !dbg !74
    #dbg_declare(ptr %j12, !75, !DIExpression(), !77)
  store i32 0, ptr %j12, align 4, !dbg !77
  br label %for.cond13, !dbg !78

for.cond13:                                       ; preds = %for.inc24, %for.end
  %22 = load i32, ptr %j12, align 4, !dbg !79
  %23 = load i32, ptr %m.addr, align 4, !dbg !81
  %cmp14 = icmp slt i32 %22, %23, !dbg !82
  br i1 %cmp14, label %for.body15, label %for.end26, !dbg !83

for.body15:                                       ; preds = %for.cond13
    #dbg_declare(ptr %e, !84, !DIExpression(), !86)
  %24 = load ptr, ptr %X.addr, align 8, !dbg !87
  %25 = load i32, ptr %i, align 4, !dbg !88
  %idxprom16 = sext i32 %25 to i64, !dbg !87
  %26 = mul nsw i64 %idxprom16, %3, !dbg !87
  %arrayidx17 = getelementptr inbounds double, ptr %24, i64 %26, !dbg !87
  %27 = load i32, ptr %j12, align 4, !dbg !89
  %idxprom18 = sext i32 %27 to i64, !dbg !87
  %arrayidx19 = getelementptr inbounds double, ptr %arrayidx17, i64 %idxprom18, !dbg !87
  %28 = load double, ptr %arrayidx19, align 8, !dbg !87
  %29 = load double, ptr %top, align 8, !dbg !90
  %sub = fsub double %28, %29, !dbg !91
  %30 = call double @llvm.exp.f64(double %sub), !dbg !92
  store double %30, ptr %e, align 8, !dbg !86
  %31 = load double, ptr %e, align 8, !dbg !93
  %32 = load ptr, ptr %X.addr, align 8, !dbg !94
  %33 = load i32, ptr %i, align 4, !dbg !95
  %idxprom20 = sext i32 %33 to i64, !dbg !94
  %34 = mul nsw i64 %idxprom20, %3, !dbg !94
  %arrayidx21 = getelementptr inbounds double, ptr %32, i64 %34, !dbg !94
  %35 = load i32, ptr %j12, align 4, !dbg !96
  %idxprom22 = sext i32 %35 to i64, !dbg !94
  %arrayidx23 = getelementptr inbounds double, ptr %arrayidx21, i64 %idxprom22, !dbg !94
  store double %31, ptr %arrayidx23, align 8, !dbg !97
  %36 = load double, ptr %e, align 8, !dbg !98
  %37 = load double, ptr %total, align 8, !dbg !99
  %add = fadd double %37, %36, !dbg !99
  store double %add, ptr %total, align 8, !dbg !99
  br label %for.inc24, !dbg !100

for.inc24:                                        ; preds = %for.body15
  %38 = load i32, ptr %j12, align 4, !dbg !101
  %inc25 = add nsw i32 %38, 1, !dbg !101
  store i32 %inc25, ptr %j12, align 4, !dbg !101
  br label %for.cond13, !dbg !102, !llvm.loop !103

for.end26:                                        ; preds = %for.cond13
    #dbg_declare(ptr %j27, !105, !DIExpression(), !107)
  store i32 0, ptr %j27, align 4, !dbg !107
  br label %for.cond28, !dbg !108

for.cond28:                                       ; preds = %for.inc35, %for.end26
  %39 = load i32, ptr %j27, align 4, !dbg !109
  %40 = load i32, ptr %m.addr, align 4, !dbg !111
  %cmp29 = icmp slt i32 %39, %40, !dbg !112
  br i1 %cmp29, label %for.body30, label %for.end37, !dbg !113

for.body30:                                       ; preds = %for.cond28
  %41 = load double, ptr %total, align 8, !dbg !114
  %42 = load ptr, ptr %X.addr, align 8, !dbg !115
  %43 = load i32, ptr %i, align 4, !dbg !116
  %idxprom31 = sext i32 %43 to i64, !dbg !115
  %44 = mul nsw i64 %idxprom31, %3, !dbg !115
  %arrayidx32 = getelementptr inbounds double, ptr %42, i64 %44, !dbg !115
  %45 = load i32, ptr %j27, align 4, !dbg !117
  %idxprom33 = sext i32 %45 to i64, !dbg !115
  %arrayidx34 = getelementptr inbounds double, ptr %arrayidx32, i64 %idxprom33, !dbg !115
  %46 = load double, ptr %arrayidx34, align 8, !dbg !118
  %div = fdiv double %46, %41, !dbg !118
  store double %div, ptr %arrayidx34, align 8, !dbg !118
  br label %for.inc35, !dbg !115

for.inc35:                                        ; preds = %for.body30
  %47 = load i32, ptr %j27, align 4, !dbg !119
  %inc36 = add nsw i32 %47, 1, !dbg !119
  store i32 %inc36, ptr %j27, align 4, !dbg !119
  br label %for.cond28, !dbg !120, !llvm.loop !121

for.end37:                                        ; preds = %for.cond28
  br label %for.inc38, !dbg !123

for.inc38:                                        ; preds = %for.end37
  %48 = load i32, ptr %i, align 4, !dbg !124
  %inc39 = add nsw i32 %48, 1, !dbg !124
  store i32 %inc39, ptr %i, align 4, !dbg !124
  br label %for.cond1, !dbg !125, !llvm.loop !126

for.end40:                                        ; preds = %for.cond1
  br label %for.inc41, !dbg !127

for.inc41:                                        ; preds = %for.end40
  %49 = load i32, ptr %t, align 4, !dbg !128
  %inc42 = add nsw i32 %49, 1, !dbg !128
  store i32 %inc42, ptr %t, align 4, !dbg !128
  br label %for.cond, !dbg !129, !llvm.loop !130

for.end43:                                        ; preds = %for.cond
  ret void, !dbg !132
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.maxnum.f64(double, double) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.exp.f64(double) #1

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "softmax_rows.c", directory: ".", checksumkind: CSK_MD5, checksum: "e41839a276506ca3f247db5f4044a0c2")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "softmax_rows", scope: !1, file: !1, line: 5, type: !9, scopeLine: 5, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !11, !11, !12}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DICompositeType(tag: DW_TAG_array_type, baseType: !15, elements: !16)
!15 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!16 = !{!17}
!17 = !DISubrange(count: -1)
!18 = !{}
!19 = !DILocalVariable(name: "passes", arg: 1, scope: !8, file: !1, line: 5, type: !11)
!20 = !DILocation(line: 5, column: 23, scope: !8)
!21 = !DILocalVariable(name: "n", arg: 2, scope: !8, file: !1, line: 5, type: !11)
!22 = !DILocation(line: 5, column: 35, scope: !8)
!23 = !DILocalVariable(name: "m", arg: 3, scope: !8, file: !1, line: 5, type: !11)
!24 = !DILocation(line: 5, column: 42, scope: !8)
!25 = !DILocalVariable(name: "X", arg: 4, scope: !8, file: !1, line: 5, type: !12)
!26 = !DILocation(line: 5, column: 52, scope: !8)
!27 = !DILocation(line: 5, column: 63, scope: !8)
!28 = !DILocation(line: 5, column: 66, scope: !8)
!29 = !DILocalVariable(name: "t", scope: !30, file: !1, line: 6, type: !11)
!30 = distinct !DILexicalBlock(scope: !8, file: !1, line: 6, column: 3)
!31 = !DILocation(line: 6, column: 12, scope: !30)
!32 = !DILocation(line: 6, column: 8, scope: !30)
!33 = !DILocation(line: 6, column: 19, scope: !34)
!34 = distinct !DILexicalBlock(scope: !30, file: !1, line: 6, column: 3)
!35 = !DILocation(line: 6, column: 23, scope: !34)
!36 = !DILocation(line: 6, column: 21, scope: !34)
!37 = !DILocation(line: 6, column: 3, scope: !30)
!38 = !DILocalVariable(name: "i", scope: !39, file: !1, line: 7, type: !11)
!39 = distinct !DILexicalBlock(scope: !34, file: !1, line: 7, column: 5)
!40 = !DILocation(line: 7, column: 14, scope: !39)
!41 = !DILocation(line: 7, column: 10, scope: !39)
!42 = !DILocation(line: 7, column: 21, scope: !43)
!43 = distinct !DILexicalBlock(scope: !39, file: !1, line: 7, column: 5)
!44 = !DILocation(line: 7, column: 25, scope: !43)
!45 = !DILocation(line: 7, column: 23, scope: !43)
!46 = !DILocation(line: 7, column: 5, scope: !39)
!47 = !DILocalVariable(name: "top", scope: !48, file: !1, line: 8, type: !15)
!48 = distinct !DILexicalBlock(scope: !43, file: !1, line: 7, column: 33)
!49 = !DILocation(line: 8, column: 14, scope: !48)
!50 = !DILocation(line: 8, column: 20, scope: !48)
!51 = !DILocation(line: 8, column: 22, scope: !48)
!52 = !DILocalVariable(name: "j", scope: !53, file: !1, line: 9, type: !11)
!53 = distinct !DILexicalBlock(scope: !48, file: !1, line: 9, column: 7)
!54 = !DILocation(line: 9, column: 16, scope: !53)
!55 = !DILocation(line: 9, column: 12, scope: !53)
!56 = !DILocation(line: 9, column: 23, scope: !57)
!57 = distinct !DILexicalBlock(scope: !53, file: !1, line: 9, column: 7)
!58 = !DILocation(line: 9, column: 27, scope: !57)
!59 = !DILocation(line: 9, column: 25, scope: !57)
!60 = !DILocation(line: 9, column: 7, scope: !53)
!61 = !DILocation(line: 10, column: 20, scope: !57)
!62 = !DILocation(line: 10, column: 25, scope: !57)
!63 = !DILocation(line: 10, column: 27, scope: !57)
!64 = !DILocation(line: 10, column: 30, scope: !57)
!65 = !DILocation(line: 10, column: 15, scope: !57)
!66 = !DILocation(line: 10, column: 13, scope: !57)
!67 = !DILocation(line: 10, column: 9, scope: !57)
!68 = !DILocation(line: 9, column: 31, scope: !57)
!69 = !DILocation(line: 9, column: 7, scope: !57)
!70 = distinct !{!70, !60, !71, !72}
!71 = !DILocation(line: 10, column: 32, scope: !53)
!72 = !{!"llvm.loop.mustprogress"}
!73 = !DILocalVariable(name: "total", scope: !48, file: !1, line: 11, type: !15)
!74 = !DILocation(line: 11, column: 14, scope: !48)
!75 = !DILocalVariable(name: "j", scope: !76, file: !1, line: 12, type: !11)
!76 = distinct !DILexicalBlock(scope: !48, file: !1, line: 12, column: 7)
!77 = !DILocation(line: 12, column: 16, scope: !76)
!78 = !DILocation(line: 12, column: 12, scope: !76)
!79 = !DILocation(line: 12, column: 23, scope: !80)
!80 = distinct !DILexicalBlock(scope: !76, file: !1, line: 12, column: 7)
!81 = !DILocation(line: 12, column: 27, scope: !80)
!82 = !DILocation(line: 12, column: 25, scope: !80)
!83 = !DILocation(line: 12, column: 7, scope: !76)
!84 = !DILocalVariable(name: "e", scope: !85, file: !1, line: 13, type: !15)
!85 = distinct !DILexicalBlock(scope: !80, file: !1, line: 12, column: 35)
!86 = !DILocation(line: 13, column: 16, scope: !85)
!87 = !DILocation(line: 13, column: 24, scope: !85)
!88 = !DILocation(line: 13, column: 26, scope: !85)
!89 = !DILocation(line: 13, column: 29, scope: !85)
!90 = !DILocation(line: 13, column: 34, scope: !85)
!91 = !DILocation(line: 13, column: 32, scope: !85)
!92 = !DILocation(line: 13, column: 20, scope: !85)
!93 = !DILocation(line: 14, column: 19, scope: !85)
!94 = !DILocation(line: 14, column: 9, scope: !85)
!95 = !DILocation(line: 14, column: 11, scope: !85)
!96 = !DILocation(line: 14, column: 14, scope: !85)
!97 = !DILocation(line: 14, column: 17, scope: !85)
!98 = !DILocation(line: 15, column: 18, scope: !85)
!99 = !DILocation(line: 15, column: 15, scope: !85)
!100 = !DILocation(line: 16, column: 7, scope: !85)
!101 = !DILocation(line: 12, column: 31, scope: !80)
!102 = !DILocation(line: 12, column: 7, scope: !80)
!103 = distinct !{!103, !83, !104, !72}
!104 = !DILocation(line: 16, column: 7, scope: !76)
!105 = !DILocalVariable(name: "j", scope: !106, file: !1, line: 17, type: !11)
!106 = distinct !DILexicalBlock(scope: !48, file: !1, line: 17, column: 7)
!107 = !DILocation(line: 17, column: 16, scope: !106)
!108 = !DILocation(line: 17, column: 12, scope: !106)
!109 = !DILocation(line: 17, column: 23, scope: !110)
!110 = distinct !DILexicalBlock(scope: !106, file: !1, line: 17, column: 7)
!111 = !DILocation(line: 17, column: 27, scope: !110)
!112 = !DILocation(line: 17, column: 25, scope: !110)
!113 = !DILocation(line: 17, column: 7, scope: !106)
!114 = !DILocation(line: 18, column: 20, scope: !110)
!115 = !DILocation(line: 18, column: 9, scope: !110)
!116 = !DILocation(line: 18, column: 11, scope: !110)
!117 = !DILocation(line: 18, column: 14, scope: !110)
!118 = !DILocation(line: 18, column: 17, scope: !110)
!119 = !DILocation(line: 17, column: 31, scope: !110)
!120 = !DILocation(line: 17, column: 7, scope: !110)
!121 = distinct !{!121, !113, !122, !72}
!122 = !DILocation(line: 18, column: 20, scope: !106)
!123 = !DILocation(line: 19, column: 5, scope: !48)
!124 = !DILocation(line: 7, column: 29, scope: !43)
!125 = !DILocation(line: 7, column: 5, scope: !43)
!126 = distinct !{!126, !46, !127, !72}
!127 = !DILocation(line: 19, column: 5, scope: !39)
!128 = !DILocation(line: 6, column: 32, scope: !34)
!129 = !DILocation(line: 6, column: 3, scope: !34)
!130 = distinct !{!130, !37, !131, !72}
!131 = !DILocation(line: 19, column: 5, scope: !30)
!132 = !DILocation(line: 20, column: 1, scope: !8)
