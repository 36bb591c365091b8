; ModuleID = 'standardise_columns.c'
source_filename = "standardise_columns.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @standardise_columns(i32 noundef %n, i32 noundef %m, ptr noalias noundef %X, ptr noalias noundef %mean, ptr noalias noundef %deviation) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %m.addr = alloca i32, align 4
  %X.addr = alloca ptr, align 8
  %mean.addr = alloca ptr, align 8
  %deviation.addr = alloca ptr, align 8
  %j = alloca i32, align 4
  %sum = alloca double, align 8
  %i = alloca i32, align 4
  %squares = alloca double, align 8
  %i8 = alloca i32, align 4
  %i34 = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !21, !DIExpression(), !22)
  store i32 %m, ptr %m.addr, align 4
    #dbg_declare(ptr %m.addr, !23, !DIExpression(), !24)
  store ptr %X, ptr %X.addr, align 8
    #dbg_declare(ptr %X.addr, !25, !DIExpression(), !26)
  store ptr %mean, ptr %mean.addr, align 8
    #dbg_declare(ptr %mean.addr, !27, !DIExpression(), !28)
  store ptr %deviation, ptr %deviation.addr, align 8
    #dbg_declare(ptr %deviation.addr, !29, !DIExpression(), !30)
  %0 = load i32, ptr %n.addr, align 4, !dbg !31
  %1 = zext i32 %0 to i64
  %2 = load i32, ptr %m.addr, align 4, !dbg !32
  %3 = zext i32 %2 to i64
  %4 = load i32, ptr %m.addr, align 4, !dbg !33
  %5 = zext i32 %4 to i64
  %6 = load i32, ptr %m.addr, align 4, !dbg !34
  %7 = zext i32 %6 to i64
    #dbg_declare(ptr %j, !35, !DIExpression(), !37)
  store i32 0, ptr %j, align 4, !dbg !37
  br label %for.cond, !dbg !38

for.cond:                                         ; preds = %for.inc56, %entry
  %8 = load i32, ptr %j, align 4, !dbg !39
  %9 = load i32, ptr %m.addr, align 4, !dbg !41
  %cmp = icmp slt i32 %8, %9, !dbg !42
  br i1 %cmp, label %for.body, label %for.end58, !dbg !43

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %sum, !44, !DIExpression(), !46)
  store double 0.000000e+00, ptr %sum, align 8, !dbg !46
    #dbg_declare(ptr %i, !47, !DIExpression(), !49)
  store i32 0, ptr %i, align 4, !dbg !49
  br label %for.cond1, !dbg !50

for.cond1:                                        ; preds = %for.inc, %for.body
  %10 = load i32, ptr %i, align 4, !dbg !51
  %11 = load i32, ptr %n.addr, align 4, !dbg !53
  %cmp2 = icmp slt i32 %10, %11, !dbg !54
  br i1 %cmp2, label %for.body3, label %for.end, !dbg !55

for.body3:                                        ; preds = %for.cond1
  %12 = load ptr, ptr %X.addr, align 8, !dbg !56
  %13 = load i32, ptr %i, align 4, !dbg !57
  %idxprom = sext i32 %13 to i64, !dbg !56
  %14 = mul nsw i64 %idxprom, %3, !dbg !56
  %arrayidx = getelementptr inbounds double, ptr %12, i64 %14, !dbg !56
  %15 = load i32, ptr %j, align 4, !dbg !58
  %idxprom4 = sext i32 %15 to i64, !dbg !56
  %arrayidx5 = getelementptr inbounds double, ptr %arrayidx, i64 %idxprom4, !dbg !56
  %16 = load double, ptr %arrayidx5, align 8, !dbg !56
  %17 = load double, ptr %sum, align 8, !dbg !59
  %add = fadd double %17, %16, !dbg !59
  store double %add, ptr %sum, align 8, !dbg !59
  br label %for.inc, !dbg !60

for.inc:                                          ; preds = %for.body3
  %18 = load i32, ptr %i, align 4, !dbg !61
  %inc = add nsw i32 %18, 1, !dbg !61
  store i32 %inc, ptr %i, align 4, !dbg !61
  br label %for.cond1, !dbg !62, !llvm.loop !63

for.end:                                          ; preds = %for.cond1
  %19 = load double, ptr %sum, align 8, !dbg !66
  %20 = load i32, ptr %n.addr, align 4, !dbg !67
  %conv = sitofp i32 %20 to double, !dbg !67
  %div = fdiv double %19, %conv, !dbg !68
  %21 = load ptr, ptr %mean.addr, align 8, !dbg !69
  %22 = load i32, ptr %j, align 4, !dbg !70
  %idxprom6 = sext i32 %22 to i64, !dbg !69
  %arrayidx7 = getelementptr inbounds double, ptr %21, i64 %idxprom6, !dbg !69
  store double %div, ptr %arrayidx7, align 8, !dbg !71
    #dbg_declare(ptr %squares, !72, !DIExpression(), !73)
  store double 0.000000e+00, ptr %squares, align 8, !dbg !73
    #dbg_declare(ptr %i8, !74, !DIExpression(), !76)
  store i32 0, ptr %i8, align 4, !dbg !76
  br label %for.cond9, !dbg !77

for.cond9:                                        ; preds = %for.inc26, %for.end
  %23 = load i32, ptr %i8, align 4, !dbg !78
  %24 = load i32, ptr %n.addr, align 4, !dbg !80
  %cmp10 = icmp slt i32 %23, %24, !dbg !81
  br i1 %cmp10, label %for.body12, label %for.end28, !dbg !82

for.body12:                                       ; preds = %for.cond9
  %25 = load ptr, ptr %X.addr, align 8, !dbg !83
  %26 = load i32, ptr %i8, align 4, !dbg !84
  %idxprom13 = sext i32 %26 to i64, !dbg !83
  %27 = mul nsw i64 %idxprom13, %3, !dbg !83
  %arrayidx14 = getelementptr inbounds double, ptr %25, i64 %27, !dbg !83
  %28 = load i32, ptr %j, align 4, !dbg !85
  %idxprom15 = sext i32 %28 to i64, !dbg !83
  %arrayidx16 = getelementptr inbounds double, ptr %arrayidx14, i64 %idxprom15, !dbg !83
  %29 = load double, ptr %arrayidx16, align 8, !dbg !83
  %30 = load ptr, ptr %mean.addr, align 8, !dbg !86
  %31 = load i32, ptr %j, align 4, !dbg !87
  %idxprom17 = sext i32 %31 to i64, !dbg !86
  %arrayidx18 = getelementptr inbounds double, ptr %30, i64 %idxprom17, !dbg !86
  %32 = load double, ptr %arrayidx18, align 8, !dbg !86
  %sub = fsub double %29, %32, !dbg !88
  %33 = load ptr, ptr %X.addr, align 8, !dbg !89
  %34 = load i32, ptr %i8, align 4, !dbg !90
  %idxprom19 = sext i32 %34 to i64, !dbg !89
  %35 = mul nsw i64 %idxprom19, %3, !dbg !89
  %arrayidx20 = getelementptr inbounds double, ptr %33, i64 %35, !dbg !89
  %36 = load i32, ptr %j, align 4, !dbg !91
  %idxprom21 = sext i32 %36 to i64, !dbg !89
  %arrayidx22 = getelementptr inbounds double, ptr %arrayidx20, i64 %idxprom21, !dbg !89
  %37 = load double, ptr %arrayidx22, align 8, !dbg !89
  %38 = load ptr, ptr %mean.addr, align 8, !dbg !92
  %39 = load i32, ptr %j, align 4, !dbg !93
  %idxprom23 = sext i32 %39 to i64, !dbg !92
  %arrayidx24 = getelementptr inbounds double, ptr %38, i64 %idxprom23, !dbg !92
  %40 = load double, ptr %arrayidx24, align 8, !dbg !92
  %sub25 = fsub double %37, %40, !dbg !94
  %41 = load double, ptr %squares, align 8, !dbg !95
  %42 = call double @llvm.fmuladd.f64(double %sub, double %sub25, double %41), !dbg !95
  store double %42, ptr %squares, align 8, !dbg !95
  br label %for.inc26, !dbg !96

for.inc26:                                        ; preds = %for.body12
  %43 = load i32, ptr %i8, align 4, !dbg !97
  %inc27 = add nsw i32 %43, 1, !dbg !97
  store i32 %inc27, ptr %i8, align 4, !dbg !97
  br label %for.cond9, !dbg !98, !llvm.loop !99

for.end28:                                        ; preds = %for.cond9
  %44 = load double, ptr %squares, align 8, !dbg !101
  %45 = load i32, ptr %n.addr, align 4, !dbg !102
  %conv29 = sitofp i32 %45 to double, !dbg !102
  %div30 = fdiv double %44, %conv29, !dbg !103
  %add31 = fadd double %div30, 1.000000e-09, !dbg !104
  %46 = call double @llvm.sqrt.f64(double %add31), !dbg !105
  %47 = load ptr, ptr %deviation.addr, align 8, !dbg !106
  %48 = load i32, ptr %j, align 4, !dbg !107
  %idxprom32 = sext i32 %48 to i64, !dbg !106
  %arrayidx33 = getelementptr inbounds double, ptr %47, i64 %idxprom32, !dbg !106
  store double %46, ptr %arrayidx33, align 8, !dbg !108
    #dbg_declare(ptr %i34, !109, !DIExpression(), !111)
  store i32 0, ptr %i34, align 4, !dbg !111
  br label %for.cond35, !dbg !112

for.cond35:                                       ; preds = %for.inc53, %for.end28
  %49 = load i32, ptr %i34, align 4, !dbg !113
  %50 = load i32, ptr %n.addr, align 4, !dbg !115
  %cmp36 = icmp slt i32 %49, %50, !dbg !116
  br i1 %cmp36, label %for.body38, label %for.end55, !dbg !117

for.body38:                                       ; preds = %for.cond35
  %51 = load ptr, ptr %X.addr, align 8, !dbg !118
  %52 = load i32, ptr %i34, align 4, !dbg !119
  %idxprom39 = sext i32 %52 to i64, !dbg !118
  %53 = mul nsw i64 %idxprom39, %3, !dbg !118
  %arrayidx40 = getelementptr inbounds double, ptr %51, i64 %53, !dbg !118
  %54 = load i32, ptr %j, align 4, !dbg !120
  %idxprom41 = sext i32 %54 to i64, !dbg !118
  %arrayidx42 = getelementptr inbounds double, ptr %arrayidx40, i64 %idxprom41, !dbg !118
  %55 = load double, ptr %arrayidx42, align 8, !dbg !118
  %56 = load ptr, ptr %mean.addr, align 8, !dbg !121
  %57 = load i32, ptr %j, align 4, !dbg !122
  %idxprom43 = sext i32 %57 to i64, !dbg !121
  %arrayidx44 = getelementptr inbounds double, ptr %56, i64 %idxprom43, !dbg !121
  %58 = load double, ptr %arrayidx44, align 8, !dbg !121
  %sub45 = fsub double %55, %58, !dbg !123
  %59 = load ptr, ptr %deviation.addr, align 8, !dbg !124
  %60 = load i32, ptr %j, align 4, !dbg !125
  %idxprom46 = sext i32 %60 to i64, !dbg !124
  %arrayidx47 = getelementptr inbounds double, ptr %59, i64 %idxprom46, !dbg !124
  %61 = load double, ptr %arrayidx47, align 8, !dbg !124
  %div48 = fdiv double %sub45, %61, !dbg !126
  %62 = load ptr, ptr %X.addr, align 8, !dbg !127
  %63 = load i32, ptr %i34, align 4, !dbg !128
  %idxprom49 = sext i32 %63 to i64, !dbg !127
  %64 = mul nsw i64 %idxprom49, %3, !dbg !127
  %arrayidx50 = getelementptr inbounds double, ptr %62, i64 %64, !dbg !127
  %65 = load i32, ptr %j, align 4, !dbg !129
  %idxprom51 = sext i32 %65 to i64, !dbg !127
  %arrayidx52 = getelementptr inbounds double, ptr %arrayidx50, i64 %idxprom51, !dbg !127
  store double %div48, ptr %arrayidx52, align 8, !dbg !130
  br label %for.inc53, !dbg !127

for.inc53:                                        ; preds = %for.body38
  %66 = load i32, ptr %i34, align 4, !dbg !131
  %inc54 = add nsw i32 %66, 1, !dbg !131
  store i32 %inc54, ptr %i34, align 4, !dbg !131
  br label %for.cond35, !dbg !132, !llvm.loop !133

for.end55:                                        ; preds = %for.cond35
  br label %for.inc56, !dbg !135

for.inc56:                                        ; preds = %for.end55
  %67 = load i32, ptr %j, align 4, !dbg !136
  %inc57 = add nsw i32 %67, 1, !dbg !136
  store i32 %inc57, ptr %j, align 4, !dbg !136
  br label %for.cond, !dbg !137, !llvm.loop !138

for.end58:                                        ; preds = %for.cond
  ret void, !dbg !140
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.sqrt.f64(double) #1

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "standardise_columns.c", directory: ".", checksumkind: CSK_MD5, checksum: "787017c7fece739c3e0a18d4ff5de3e5")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "standardise_columns", scope: !1, file: !1, line: 5, type: !9, scopeLine: 5, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !20)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !11, !12, !18, !18}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DICompositeType(tag: DW_TAG_array_type, baseType: !15, elements: !16)
!15 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!16 = !{!17}
!17 = !DISubrange(count: -1)
!18 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !19)
!19 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !15, size: 64)
!20 = !{}
!21 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 5, type: !11)
!22 = !DILocation(line: 5, column: 30, scope: !8)
!23 = !DILocalVariable(name: "m", arg: 2, scope: !8, file: !1, line: 5, type: !11)
!24 = !DILocation(line: 5, column: 37, scope: !8)
!25 = !DILocalVariable(name: "X", arg: 3, scope: !8, file: !1, line: 5, type: !12)
!26 = !DILocation(line: 5, column: 47, scope: !8)
!27 = !DILocalVariable(name: "mean", arg: 4, scope: !8, file: !1, line: 5, type: !18)
!28 = !DILocation(line: 5, column: 72, scope: !8)
!29 = !DILocalVariable(name: "deviation", arg: 5, scope: !8, file: !1, line: 5, type: !18)
!30 = !DILocation(line: 5, column: 97, scope: !8)
!31 = !DILocation(line: 5, column: 58, scope: !8)
!32 = !DILocation(line: 5, column: 61, scope: !8)
!33 = !DILocation(line: 5, column: 86, scope: !8)
!34 = !DILocation(line: 5, column: 116, scope: !8)
!35 = !DILocalVariable(name: "j", scope: !36, file: !1, line: 6, type: !11)
!36 = distinct !DILexicalBlock(scope: !8, file: !1, line: 6, column: 3)
!37 = !DILocation(line: 6, column: 12, scope: !36)
!38 = !DILocation(line: 6, column: 8, scope: !36)
!39 = !DILocation(line: 6, column: 19, scope: !40)
!40 = distinct !DILexicalBlock(scope: !36, file: !1, line: 6, column: 3)
!41 = !DILocation(line: 6, column: 23, scope: !40)
!42 = !DILocation(line: 6, column: 21, scope: !40)
!43 = !DILocation(line: 6, column: 3, scope: !36)
!44 = !DILocalVariable(name: "sum", scope: !45, file: !1, line: 7, type: !15)
!45 = distinct !DILexicalBlock(scope: !40, file: !1, line: 6, column: 31)
!46 = !DILocation(line: 7, column: 12, scope: !45)
!47 = !DILocalVariable(name: "i", scope: !48, file: !1, line: 8, type: !11)
!48 = distinct !DILexicalBlock(scope: !45, file: !1, line: 8, column: 5)
!49 = !DILocation(line: 8, column: 14, scope: !48)
!50 = !DILocation(line: 8, column: 10, scope: !48)
!51 = !DILocation(line: 8, column: 21, scope: !52)
!52 = distinct !DILexicalBlock(scope: !48, file: !1, line: 8, column: 5)
!53 = !DILocation(line: 8, column: 25, scope: !52)
!54 = !DILocation(line: 8, column: 23, scope: !52)
!55 = !DILocation(line: 8, column: 5, scope: !48)
!56 = !DILocation(line: 9, column: 14, scope: !52)
!57 = !DILocation(line: 9, column: 16, scope: !52)
!58 = !DILocation(line: 9, column: 19, scope: !52)
!59 = !DILocation(line: 9, column: 11, scope: !52)
!60 = !DILocation(line: 9, column: 7, scope: !52)
!61 = !DILocation(line: 8, column: 29, scope: !52)
!62 = !DILocation(line: 8, column: 5, scope: !52)
!63 = distinct !{!63, !55, !64, !65}
!64 = !DILocation(line: 9, column: 20, scope: !48)
!65 = !{!"llvm.loop.mustprogress"}
!66 = !DILocation(line: 10, column: 15, scope: !45)
!67 = !DILocation(line: 10, column: 21, scope: !45)
!68 = !DILocation(line: 10, column: 19, scope: !45)
!69 = !DILocation(line: 10, column: 5, scope: !45)
!70 = !DILocation(line: 10, column: 10, scope: !45)
!71 = !DILocation(line: 10, column: 13, scope: !45)
!72 = !DILocalVariable(name: "squares", scope: !45, file: !1, line: 11, type: !15)
!73 = !DILocation(line: 11, column: 12, scope: !45)
!74 = !DILocalVariable(name: "i", scope: !75, file: !1, line: 12, type: !11)
!75 = distinct !DILexicalBlock(scope: !45, file: !1, line: 12, column: 5)
!76 = !DILocation(line: 12, column: 14, scope: !75)
!77 = !DILocation(line: 12, column: 10, scope: !75)
!78 = !DILocation(line: 12, column: 21, scope: !79)
!79 = distinct !DILexicalBlock(scope: !75, file: !1, line: 12, column: 5)
!80 = !DILocation(line: 12, column: 25, scope: !79)
!81 = !DILocation(line: 12, column: 23, scope: !79)
!82 = !DILocation(line: 12, column: 5, scope: !75)
!83 = !DILocation(line: 13, column: 19, scope: !79)
!84 = !DILocation(line: 13, column: 21, scope: !79)
!85 = !DILocation(line: 13, column: 24, scope: !79)
!86 = !DILocation(line: 13, column: 29, scope: !79)
!87 = !DILocation(line: 13, column: 34, scope: !79)
!88 = !DILocation(line: 13, column: 27, scope: !79)
!89 = !DILocation(line: 13, column: 41, scope: !79)
!90 = !DILocation(line: 13, column: 43, scope: !79)
!91 = !DILocation(line: 13, column: 46, scope: !79)
!92 = !DILocation(line: 13, column: 51, scope: !79)
!93 = !DILocation(line: 13, column: 56, scope: !79)
!94 = !DILocation(line: 13, column: 49, scope: !79)
!95 = !DILocation(line: 13, column: 15, scope: !79)
!96 = !DILocation(line: 13, column: 7, scope: !79)
!97 = !DILocation(line: 12, column: 29, scope: !79)
!98 = !DILocation(line: 12, column: 5, scope: !79)
!99 = distinct !{!99, !82, !100, !65}
!100 = !DILocation(line: 13, column: 58, scope: !75)
!101 = !DILocation(line: 14, column: 25, scope: !45)
!102 = !DILocation(line: 14, column: 35, scope: !45)
!103 = !DILocation(line: 14, column: 33, scope: !45)
!104 = !DILocation(line: 14, column: 37, scope: !45)
!105 = !DILocation(line: 14, column: 20, scope: !45)
!106 = !DILocation(line: 14, column: 5, scope: !45)
!107 = !DILocation(line: 14, column: 15, scope: !45)
!108 = !DILocation(line: 14, column: 18, scope: !45)
!109 = !DILocalVariable(name: "i", scope: !110, file: !1, line: 15, type: !11)
!110 = distinct !DILexicalBlock(scope: !45, file: !1, line: 15, column: 5)
!111 = !DILocation(line: 15, column: 14, scope: !110)
!112 = !DILocation(line: 15, column: 10, scope: !110)
!113 = !DILocation(line: 15, column: 21, scope: !114)
!114 = distinct !DILexicalBlock(scope: !110, file: !1, line: 15, column: 5)
!115 = !DILocation(line: 15, column: 25, scope: !114)
!116 = !DILocation(line: 15, column: 23, scope: !114)
!117 = !DILocation(line: 15, column: 5, scope: !110)
!118 = !DILocation(line: 16, column: 18, scope: !114)
!119 = !DILocation(line: 16, column: 20, scope: !114)
!120 = !DILocation(line: 16, column: 23, scope: !114)
!121 = !DILocation(line: 16, column: 28, scope: !114)
!122 = !DILocation(line: 16, column: 33, scope: !114)
!123 = !DILocation(line: 16, column: 26, scope: !114)
!124 = !DILocation(line: 16, column: 39, scope: !114)
!125 = !DILocation(line: 16, column: 49, scope: !114)
!126 = !DILocation(line: 16, column: 37, scope: !114)
!127 = !DILocation(line: 16, column: 7, scope: !114)
!128 = !DILocation(line: 16, column: 9, scope: !114)
!129 = !DILocation(line: 16, column: 12, scope: !114)
!130 = !DILocation(line: 16, column: 15, scope: !114)
!131 = !DILocation(line: 15, column: 29, scope: !114)
!132 = !DILocation(line: 15, column: 5, scope: !114)
!133 = distinct !{!133, !117, !134, !65}
!134 = !DILocation(line: 16, column: 50, scope: !110)
!135 = !DILocation(line: 17, column: 3, scope: !45)
!136 = !DILocation(line: 6, column: 27, scope: !40)
!137 = !DILocation(line: 6, column: 3, scope: !40)
!138 = distinct !{!138, !43, !139, !65}
!139 = !DILocation(line: 17, column: 3, scope: !36)
!140 = !DILocation(line: 18, column: 1, scope: !8)
