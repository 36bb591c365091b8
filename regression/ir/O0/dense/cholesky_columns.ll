; ModuleID = 'cholesky_columns.c'
source_filename = "cholesky_columns.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @cholesky_columns(i32 noundef %n, ptr noalias noundef %a) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %j = alloca i32, align 4
  %d = alloca double, align 8
  %k = alloca i32, align 4
  %pivot = alloca double, align 8
  %i = alloca i32, align 4
  %s = alloca double, align 8
  %k23 = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !16, !DIExpression(), !17)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !18, !DIExpression(), !19)
    #dbg_declare(ptr %j, !20, !DIExpression(), !22)
  store i32 0, ptr %j, align 4, !dbg !22
  br label %for.cond, !dbg !23

for.cond:                                         ; preds = %for.inc52, %entry
  %0 = load i32, ptr %j, align 4, !dbg !24
  %1 = load i32, ptr %n.addr, align 4, !dbg !26
  %cmp = icmp slt i32 %0, %1, !dbg !27
  br i1 %cmp, label %for.body, label %for.end54, !dbg !28

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %d, !29, !DIExpression(), !31)
  store double 0.000000e+00, ptr %d, align 8, !dbg !31
    #dbg_declare(ptr %k, !32, !DIExpression(), !34)
  store i32 0, ptr %k, align 4, !dbg !34
  br label %for.cond1, !dbg !35

for.cond1:                                        ; preds = %for.inc, %for.body
  %2 = load i32, ptr %k, align 4, !dbg !36
  %3 = load i32, ptr %j, align 4, !dbg !38
  %cmp2 = icmp slt i32 %2, %3, !dbg !39
  br i1 %cmp2, label %for.body3, label %for.end, !dbg !40

for.body3:                                        ; preds = %for.cond1
  %4 = load ptr, ptr %a.addr, align 8, !dbg !41
  %5 = load i32, ptr %j, align 4, !dbg !42
  %6 = load i32, ptr %n.addr, align 4, !dbg !43
  %mul = mul nsw i32 %5, %6, !dbg !44
  %7 = load i32, ptr %k, align 4, !dbg !45
  %add = add nsw i32 %mul, %7, !dbg !46
  %idxprom = sext i32 %add to i64, !dbg !41
  %arrayidx = getelementptr inbounds double, ptr %4, i64 %idxprom, !dbg !41
  %8 = load double, ptr %arrayidx, align 8, !dbg !41
  %9 = load ptr, ptr %a.addr, align 8, !dbg !47
  %10 = load i32, ptr %j, align 4, !dbg !48
  %11 = load i32, ptr %n.addr, align 4, !dbg !49
  %mul4 = mul nsw i32 %10, %11, !dbg !50
  %12 = load i32, ptr %k, align 4, !dbg !51
  %add5 = add nsw i32 %mul4, %12, !dbg !52
  %idxprom6 = sext i32 %add5 to i64, !dbg !47
  %arrayidx7 = getelementptr inbounds double, ptr %9, i64 %idxprom6, !dbg !47
  %13 = load double, ptr %arrayidx7, align 8, !dbg !47
  %14 = load double, ptr %d, align 8, !dbg !53
  %15 = call double @llvm.fmuladd.f64(double %8, double %13, double %14), !dbg !53
  store double %15, ptr %d, align 8, !dbg !53
  br label %for.inc, !dbg !54

for.inc:                                          ; preds = %for.body3
  %16 = load i32, ptr %k, align 4, !dbg !55
  %inc = add nsw i32 %16, 1, !dbg !55
  store i32 %inc, ptr %k, align 4, !dbg !55
  br label %for.cond1, !dbg !56, !llvm.loop !57

for.end:                                          ; preds = %for.cond1
    #dbg_declare(ptr %pivot, !60, !DIExpression(), !61)
  %17 = load ptr, ptr %a.addr, align 8, !dbg !62
  %18 = load i32, ptr %j, align 4, !dbg !63
  %19 = load i32, ptr %n.addr, align 4, !dbg !64
  %mul9 = mul nsw i32 %18, %19, !dbg !65
  %20 = load i32, ptr %j, align 4, !dbg !66
  %add10 = add nsw i32 %mul9, %20, !dbg !67
  %idxprom11 = sext i32 %add10 to i64, !dbg !62
  %arrayidx12 = getelementptr inbounds double, ptr %17, i64 %idxprom11, !dbg !62
  %21 = load double, ptr %arrayidx12, align 8, !dbg !62
  %22 = load i32, ptr %n.addr, align 4, !dbg !68
  %conv = sitofp i32 %22 to double, !dbg !68
  %23 = call double @llvm.fmuladd.f64(double 2.000000e+00, double %conv, double %21), !dbg !69
  %24 = load double, ptr %d, align 8, !dbg !70
  %sub = fsub double %23, %24, !dbg !71
  %25 = call double @llvm.fabs.f64(double %sub), !dbg !72
  %26 = call double @llvm.sqrt.f64(double %25), !dbg !73
  store double %26, ptr %pivot, align 8, !dbg !61
  %27 = load double, ptr %pivot, align 8, !dbg !74
  %28 = load ptr, ptr %a.addr, align 8, !dbg !75
  %29 = load i32, ptr %j, align 4, !dbg !76
  %30 = load i32, ptr %n.addr, align 4, !dbg !77
  %mul14 = mul nsw i32 %29, %30, !dbg !78
  %31 = load i32, ptr %j, align 4, !dbg !79
  %add15 = add nsw i32 %mul14, %31, !dbg !80
  %idxprom16 = sext i32 %add15 to i64, !dbg !75
  %arrayidx17 = getelementptr inbounds double, ptr %28, i64 %idxprom16, !dbg !75
  store double %27, ptr %arrayidx17, align 8, !dbg !81
    #dbg_declare(ptr %i, !82, !DIExpression(), !84)
  %32 = load i32, ptr %j, align 4, !dbg !85
  %add18 = add nsw i32 %32, 1, !dbg !86
  store i32 %add18, ptr %i, align 4, !dbg !84
  br label %for.cond19, !dbg !87

for.cond19:                                       ; preds = %for.inc49, %for.end
  %33 = load i32, ptr %i, align 4, !dbg !88
  %34 = load i32, ptr %n.addr, align 4, !dbg !90
  %cmp20 = icmp slt i32 %33, %34, !dbg !91
  br i1 %cmp20, label %for.body22, label %for.end51, !dbg !92

for.body22:                                       ; preds = %for.cond19
    #dbg_declare(ptr %s, !93, !DIExpression(), !95)
  store double 0.000000e+00, ptr %s, align 8, !dbg !95
    #dbg_declare(ptr %k23, !96, !DIExpression(), !98)
  store i32 0, ptr %k23, align 4, !dbg !98
  br label %for.cond24, !dbg !99

for.cond24:                                       ; preds = %for.inc37, %for.body22
  %35 = load i32, ptr %k23, align 4, !dbg !100
  %36 = load i32, ptr %j, align 4, !dbg !102
  %cmp25 = icmp slt i32 %35, %36, !dbg !103
  br i1 %cmp25, label %for.body27, label %for.end39, !dbg !104

for.body27:                                       ; preds = %for.cond24
  %37 = load ptr, ptr %a.addr, align 8, !dbg !105
  %38 = load i32, ptr %i, align 4, !dbg !106
  %39 = load i32, ptr %n.addr, align 4, !dbg !107
  %mul28 = mul nsw i32 %38, %39, !dbg !108
  %40 = load i32, ptr %k23, align 4, !dbg !109
  %add29 = add nsw i32 %mul28, %40, !dbg !110
  %idxprom30 = sext i32 %add29 to i64, !dbg !105
  %arrayidx31 = getelementptr inbounds double, ptr %37, i64 %idxprom30, !dbg !105
  %41 = load double, ptr %arrayidx31, align 8, !dbg !105
  %42 = load ptr, ptr %a.addr, align 8, !dbg !111
  %43 = load i32, ptr %j, align 4, !dbg !112
  %44 = load i32, ptr %n.addr, align 4, !dbg !113
  %mul32 = mul nsw i32 %43, %44, !dbg !114
  %45 = load i32, ptr %k23, align 4, !dbg !115
  %add33 = add nsw i32 %mul32, %45, !dbg !116
  %idxprom34 = sext i32 %add33 to i64, !dbg !111
  %arrayidx35 = getelementptr inbounds double, ptr %42, i64 %idxprom34, !dbg !111
  %46 = load double, ptr %arrayidx35, align 8, !dbg !111
  %47 = load double, ptr %s, align 8, !dbg !117
  %48 = call double @llvm.fmuladd.f64(double %41, double %46, double %47), !dbg !117
  store double %48, ptr %s, align 8, !dbg !117
  br label %for.inc37, !dbg !118

for.inc37:                                        ; preds = %for.body27
  %49 = load i32, ptr %k23, align 4, !dbg !119
  %inc38 = add nsw i32 %49, 1, !dbg !119
  store i32 %inc38, ptr %k23, align 4, !dbg !119
  br label %for.cond24, !dbg !120, !llvm.loop !121

for.end39:                                        ; preds = %for.cond24
  %50 = load ptr, ptr %a.addr, align 8, !dbg !123
  %51 = load i32, ptr %i, align 4, !dbg !124
  %52 = load i32, ptr %n.addr, align 4, !dbg !125
  %mul40 = mul nsw i32 %51, %52, !dbg !126
  %53 = load i32, ptr %j, align 4, !dbg !127
  %add41 = add nsw i32 %mul40, %53, !dbg !128
  %idxprom42 = sext i32 %add41 to i64, !dbg !123
  %arrayidx43 = getelementptr inbounds double, ptr %50, i64 %idxprom42, !dbg !123
  %54 = load double, ptr %arrayidx43, align 8, !dbg !123
  %55 = load double, ptr %s, align 8, !dbg !129
  %sub44 = fsub double %54, %55, !dbg !130
  %56 = load double, ptr %pivot, align 8, !dbg !131
  %div = fdiv double %sub44, %56, !dbg !132
  %57 = load ptr, ptr %a.addr, align 8, !dbg !133
  %58 = load i32, ptr %i, align 4, !dbg !134
  %59 = load i32, ptr %n.addr, align 4, !dbg !135
  %mul45 = mul nsw i32 %58, %59, !dbg !136
  %60 = load i32, ptr %j, align 4, !dbg !137
  %add46 = add nsw i32 %mul45, %60, !dbg !138
  %idxprom47 = sext i32 %add46 to i64, !dbg !133
  %arrayidx48 = getelementptr inbounds double, ptr %57, i64 %idxprom47, !dbg !133
  store double %div, ptr %arrayidx48, align 8, !dbg !139
  br label %for.inc49, !dbg !140

for.inc49:                                        ; preds = %for.end39
  %61 = load i32, ptr %i, align 4, !dbg !141
  %inc50 = add nsw i32 %61, 1, !dbg !141
  store i32 %inc50, ptr %i, align 4, !dbg !141
  br label %for.cond19, !dbg !142, !llvm.loop !143

for.end51:                                        ; preds = %for.cond19
  br label %for.inc52, !dbg !145

for.inc52:                                        ; preds = %for.end51
  %62 = load i32, ptr %j, align 4, !dbg !146
  %inc53 = add nsw i32 %62, 1, !dbg !146
  store i32 %inc53, ptr %j, align 4, !dbg !146
  br label %for.cond, !dbg !147, !llvm.loop !148

for.end54:                                        ; preds = %for.cond
  ret void, !dbg !150
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fabs.f64(double) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.sqrt.f64(double) #1

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "cholesky_columns.c", directory: ".", checksumkind: CSK_MD5, checksum: "e06eb4d1ff9cfdf15bfd5d654d939e1b")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "cholesky_columns", scope: !1, file: !1, line: 5, type: !9, scopeLine: 5, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !15)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !12}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!15 = !{}
!16 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 5, type: !11)
!17 = !DILocation(line: 5, column: 27, scope: !8)
!18 = !DILocalVariable(name: "a", arg: 2, scope: !8, file: !1, line: 5, type: !12)
!19 = !DILocation(line: 5, column: 47, scope: !8)
!20 = !DILocalVariable(name: "j", scope: !21, file: !1, line: 6, type: !11)
!21 = distinct !DILexicalBlock(scope: !8, file: !1, line: 6, column: 3)
!22 = !DILocation(line: 6, column: 12, scope: !21)
!23 = !DILocation(line: 6, column: 8, scope: !21)
!24 = !DILocation(line: 6, column: 19, scope: !25)
!25 = distinct !DILexicalBlock(scope: !21, file: !1, line: 6, column: 3)
!26 = !DILocation(line: 6, column: 23, scope: !25)
!27 = !DILocation(line: 6, column: 21, scope: !25)
!28 = !DILocation(line: 6, column: 3, scope: !21)
!29 = !DILocalVariable(name: "d", scope: !30, file: !1, line: 7, type: !14)
!30 = distinct !DILexicalBlock(scope: !25, file: !1, line: 6, column: 31)
!31 = !DILocation(line: 7, column: 12, scope: !30)
!32 = !DILocalVariable(name: "k", scope: !33, file: !1, line: 8, type: !11)
!33 = distinct !DILexicalBlock(scope: !30, file: !1, line: 8, column: 5)
!34 = !DILocation(line: 8, column: 14, scope: !33)
!35 = !DILocation(line: 8, column: 10, scope: !33)
!36 = !DILocation(line: 8, column: 21, scope: !37)
!37 = distinct !DILexicalBlock(scope: !33, file: !1, line: 8, column: 5)
!38 = !DILocation(line: 8, column: 25, scope: !37)
!39 = !DILocation(line: 8, column: 23, scope: !37)
!40 = !DILocation(line: 8, column: 5, scope: !33)
!41 = !DILocation(line: 9, column: 12, scope: !37)
!42 = !DILocation(line: 9, column: 14, scope: !37)
!43 = !DILocation(line: 9, column: 18, scope: !37)
!44 = !DILocation(line: 9, column: 16, scope: !37)
!45 = !DILocation(line: 9, column: 22, scope: !37)
!46 = !DILocation(line: 9, column: 20, scope: !37)
!47 = !DILocation(line: 9, column: 27, scope: !37)
!48 = !DILocation(line: 9, column: 29, scope: !37)
!49 = !DILocation(line: 9, column: 33, scope: !37)
!50 = !DILocation(line: 9, column: 31, scope: !37)
!51 = !DILocation(line: 9, column: 37, scope: !37)
!52 = !DILocation(line: 9, column: 35, scope: !37)
!53 = !DILocation(line: 9, column: 9, scope: !37)
!54 = !DILocation(line: 9, column: 7, scope: !37)
!55 = !DILocation(line: 8, column: 29, scope: !37)
!56 = !DILocation(line: 8, column: 5, scope: !37)
!57 = distinct !{!57, !40, !58, !59}
!58 = !DILocation(line: 9, column: 38, scope: !33)
!59 = !{!"llvm.loop.mustprogress"}
!60 = !DILocalVariable(name: "pivot", scope: !30, file: !1, line: 10, type: !14)
!61 = !DILocation(line: 10, column: 12, scope: !30)
!62 = !DILocation(line: 10, column: 30, scope: !30)
!63 = !DILocation(line: 10, column: 32, scope: !30)
!64 = !DILocation(line: 10, column: 36, scope: !30)
!65 = !DILocation(line: 10, column: 34, scope: !30)
!66 = !DILocation(line: 10, column: 40, scope: !30)
!67 = !DILocation(line: 10, column: 38, scope: !30)
!68 = !DILocation(line: 10, column: 51, scope: !30)
!69 = !DILocation(line: 10, column: 43, scope: !30)
!70 = !DILocation(line: 10, column: 55, scope: !30)
!71 = !DILocation(line: 10, column: 53, scope: !30)
!72 = !DILocation(line: 10, column: 25, scope: !30)
!73 = !DILocation(line: 10, column: 20, scope: !30)
!74 = !DILocation(line: 11, column: 20, scope: !30)
!75 = !DILocation(line: 11, column: 5, scope: !30)
!76 = !DILocation(line: 11, column: 7, scope: !30)
!77 = !DILocation(line: 11, column: 11, scope: !30)
!78 = !DILocation(line: 11, column: 9, scope: !30)
!79 = !DILocation(line: 11, column: 15, scope: !30)
!80 = !DILocation(line: 11, column: 13, scope: !30)
!81 = !DILocation(line: 11, column: 18, scope: !30)
!82 = !DILocalVariable(name: "i", scope: !83, file: !1, line: 12, type: !11)
!83 = distinct !DILexicalBlock(scope: !30, file: !1, line: 12, column: 5)
!84 = !DILocation(line: 12, column: 14, scope: !83)
!85 = !DILocation(line: 12, column: 18, scope: !83)
!86 = !DILocation(line: 12, column: 20, scope: !83)
!87 = !DILocation(line: 12, column: 10, scope: !83)
!88 = !DILocation(line: 12, column: 25, scope: !89)
!89 = distinct !DILexicalBlock(scope: !83, file: !1, line: 12, column: 5)
!90 = !DILocation(line: 12, column: 29, scope: !89)
!91 = !DILocation(line: 12, column: 27, scope: !89)
!92 = !DILocation(line: 12, column: 5, scope: !83)
!93 = !DILocalVariable(name: "s", scope: !94, file: !1, line: 13, type: !14)
!94 = distinct !DILexicalBlock(scope: !89, file: !1, line: 12, column: 37)
!95 = !DILocation(line: 13, column: 14, scope: !94)
!96 = !DILocalVariable(name: "k", scope: !97, file: !1, line: 14, type: !11)
!97 = distinct !DILexicalBlock(scope: !94, file: !1, line: 14, column: 7)
!98 = !DILocation(line: 14, column: 16, scope: !97)
!99 = !DILocation(line: 14, column: 12, scope: !97)
!100 = !DILocation(line: 14, column: 23, scope: !101)
!101 = distinct !DILexicalBlock(scope: !97, file: !1, line: 14, column: 7)
!102 = !DILocation(line: 14, column: 27, scope: !101)
!103 = !DILocation(line: 14, column: 25, scope: !101)
!104 = !DILocation(line: 14, column: 7, scope: !97)
!105 = !DILocation(line: 15, column: 14, scope: !101)
!106 = !DILocation(line: 15, column: 16, scope: !101)
!107 = !DILocation(line: 15, column: 20, scope: !101)
!108 = !DILocation(line: 15, column: 18, scope: !101)
!109 = !DILocation(line: 15, column: 24, scope: !101)
!110 = !DILocation(line: 15, column: 22, scope: !101)
!111 = !DILocation(line: 15, column: 29, scope: !101)
!112 = !DILocation(line: 15, column: 31, scope: !101)
!113 = !DILocation(line: 15, column: 35, scope: !101)
!114 = !DILocation(line: 15, column: 33, scope: !101)
!115 = !DILocation(line: 15, column: 39, scope: !101)
!116 = !DILocation(line: 15, column: 37, scope: !101)
!117 = !DILocation(line: 15, column: 11, scope: !101)
!118 = !DILocation(line: 15, column: 9, scope: !101)
!119 = !DILocation(line: 14, column: 31, scope: !101)
!120 = !DILocation(line: 14, column: 7, scope: !101)
!121 = distinct !{!121, !104, !122, !59}
!122 = !DILocation(line: 15, column: 40, scope: !97)
!123 = !DILocation(line: 16, column: 23, scope: !94)
!124 = !DILocation(line: 16, column: 25, scope: !94)
!125 = !DILocation(line: 16, column: 29, scope: !94)
!126 = !DILocation(line: 16, column: 27, scope: !94)
!127 = !DILocation(line: 16, column: 33, scope: !94)
!128 = !DILocation(line: 16, column: 31, scope: !94)
!129 = !DILocation(line: 16, column: 38, scope: !94)
!130 = !DILocation(line: 16, column: 36, scope: !94)
!131 = !DILocation(line: 16, column: 43, scope: !94)
!132 = !DILocation(line: 16, column: 41, scope: !94)
!133 = !DILocation(line: 16, column: 7, scope: !94)
!134 = !DILocation(line: 16, column: 9, scope: !94)
!135 = !DILocation(line: 16, column: 13, scope: !94)
!136 = !DILocation(line: 16, column: 11, scope: !94)
!137 = !DILocation(line: 16, column: 17, scope: !94)
!138 = !DILocation(line: 16, column: 15, scope: !94)
!139 = !DILocation(line: 16, column: 20, scope: !94)
!140 = !DILocation(line: 17, column: 5, scope: !94)
!141 = !DILocation(line: 12, column: 33, scope: !89)
!142 = !DILocation(line: 12, column: 5, scope: !89)
!143 = distinct !{!143, !92, !144, !59}
!144 = !DILocation(line: 17, column: 5, scope: !83)
!145 = !DILocation(line: 18, column: 3, scope: !30)
!146 = !DILocation(line: 6, column: 27, scope: !25)
!147 = !DILocation(line: 6, column: 3, scope: !25)
!148 = distinct !{!148, !28, !149, !59}
!149 = !DILocation(line: 18, column: 3, scope: !21)
!150 = !DILocation(line: 19, column: 1, scope: !8)
