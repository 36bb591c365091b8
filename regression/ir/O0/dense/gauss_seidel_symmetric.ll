; ModuleID = 'gauss_seidel_symmetric.c'
source_filename = "gauss_seidel_symmetric.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @gauss_seidel_symmetric(i32 noundef %steps, i32 noundef %n, i32 noundef %m, ptr noalias noundef %U) #0 !dbg !8 {
entry:
  %steps.addr = alloca i32, align 4
  %n.addr = alloca i32, align 4
  %m.addr = alloca i32, align 4
  %U.addr = alloca ptr, align 8
  %t = alloca i32, align 4
  %i = alloca i32, align 4
  %j = alloca i32, align 4
  %i35 = alloca i32, align 4
  %j40 = alloca i32, align 4
  store i32 %steps, ptr %steps.addr, align 4
    #dbg_declare(ptr %steps.addr, !19, !DIExpression(), !20)
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !21, !DIExpression(), !22)
  store i32 %m, ptr %m.addr, align 4
    #dbg_declare(ptr %m.addr, !23, !DIExpression(), !24)
  store ptr %U, ptr %U.addr, align 8
    #dbg_declare(ptr %U.addr, !25, !DIExpression(), !26)
  %0 = load i32, ptr %n.addr, align 4, !dbg !27
  %1 = zext i32 %0 to i64
  %2 = load i32, ptr %m.addr, align 4, !dbg !28
  %3 = zext i32 %2 to i64
    #dbg_declare(ptr %t, !29, !DIExpression(), !31)
  store i32 0, ptr %t, align 4, !dbg !31
  br label %for.cond, !dbg !32

for.cond:                                         ; preds = %for.inc78, %entry
  %4 = load i32, ptr %t, align 4, !dbg !33
  %5 = load i32, ptr %steps.addr, align 4, !dbg !35
  %cmp = icmp slt i32 %4, %5, !dbg !36
  br i1 %cmp, label %for.body, label %for.end80, !dbg !37

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %i, !38, !DIExpression(), !41)
  store i32 1, ptr %i, align 4, !dbg !41
  br label %for.cond1, !dbg !42

for.cond1:                                        ; preds = %for.inc32, %for.body
  %6 = load i32, ptr %i, align 4, !dbg !43
  %7 = load i32, ptr %n.addr, align 4, !dbg !45
  %sub = sub nsw i32 %7, 1, !dbg !46
  %cmp2 = icmp slt i32 %6, %sub, !dbg !47
  br i1 %cmp2, label %for.body3, label %for.end34, !dbg !48

for.body3:                                        ; preds = %for.cond1
    #dbg_declare(ptr %j, !49, !DIExpression(), !51)
  store i32 1, ptr %j, align 4, !dbg !51
  br label %for.cond4, !dbg !52

for.cond4:                                        ; preds = %for.inc, %for.body3
  %8 = load i32, ptr %j, align 4, !dbg !53
  %9 = load i32, ptr %m.addr, align 4, !dbg !55
  %sub5 = sub nsw i32 %9, 1, !dbg !56
  %cmp6 = icmp slt i32 %8, %sub5, !dbg !57
  br i1 %cmp6, label %for.body7, label %for.end, !dbg !58

for.body7:                                        ; preds = %for.cond4
  %10 = load ptr, ptr %U.addr, align 8, !dbg !59
  %11 = load i32, ptr %i, align 4, !dbg !60
  %sub8 = sub nsw i32 %11, 1, !dbg !61
  %idxprom = sext i32 %sub8 to i64, !dbg !59
  %12 = mul nsw i64 %idxprom, %3, !dbg !59
  %arrayidx = getelementptr inbounds double, ptr %10, i64 %12, !dbg !59
  %13 = load i32, ptr %j, align 4, !dbg !62
  %idxprom9 = sext i32 %13 to i64, !dbg !59
  %arrayidx10 = getelementptr inbounds double, ptr %arrayidx, i64 %idxprom9, !dbg !59
  %14 = load double, ptr %arrayidx10, align 8, !dbg !59
  %15 = load ptr, ptr %U.addr, align 8, !dbg !63
  %16 = load i32, ptr %i, align 4, !dbg !64
  %add = add nsw i32 %16, 1, !dbg !65
  %idxprom11 = sext i32 %add to i64, !dbg !63
  %17 = mul nsw i64 %idxprom11, %3, !dbg !63
  %arrayidx12 = getelementptr inbounds double, ptr %15, i64 %17, !dbg !63
  %18 = load i32, ptr %j, align 4, !dbg !66
  %idxprom13 = sext i32 %18 to i64, !dbg !63
  %arrayidx14 = getelementptr inbounds double, ptr %arrayidx12, i64 %idxprom13, !dbg !63
  %19 = load double, ptr %arrayidx14, align 8, !dbg !63
  %add15 = fadd double %14, %19, !dbg !67
  %20 = load ptr, ptr %U.addr, align 8, !dbg !68
  %21 = load i32, ptr %i, align 4, !dbg !69
  %idxprom16 = sext i32 %21 to i64, !dbg !68
  %22 = mul nsw i64 %idxprom16, %3, !dbg !68
  %arrayidx17 = getelementptr inbounds double, ptr %20, i64 %22, !dbg !68
  %23 = load i32, ptr %j, align 4, !dbg !70
  %add18 = add nsw i32 %23, 1, !dbg !71
  %idxprom19 = sext i32 %add18 to i64, !dbg !68
  %arrayidx20 = getelementptr inbounds double, ptr %arrayidx17, i64 %idxprom19, !dbg !68
  %24 = load double, ptr %arrayidx20, align 8, !dbg !68
  %add21 = fadd double %add15, %24, !dbg !72
  %25 = load ptr, ptr %U.addr, align 8, !dbg !73
  %26 = load i32, ptr %i, align 4, !dbg !74
  %idxprom22 = sext i32 %26 to i64, !dbg !73
  %27 = mul nsw i64 %idxprom22, %3, !dbg !73
  %arrayidx23 = getelementptr inbounds double, ptr %25, i64 %27, !dbg !73
  %28 = load i32, ptr %j, align 4, !dbg !75
  %sub24 = sub nsw i32 %28, 1, !dbg !76
  %idxprom25 = sext i32 %sub24 to i64, !dbg !73
  %arrayidx26 = getelementptr inbounds double, ptr %arrayidx23, i64 %idxprom25, !dbg !73
  %29 = load double, ptr %arrayidx26, align 8, !dbg !73
  %add27 = fadd double %add21, %29, !dbg !77
  %mul = fmul double 2.500000e-01, %add27, !dbg !78
  %30 = load ptr, ptr %U.addr, align 8, !dbg !79
  %31 = load i32, ptr %i, align 4, !dbg !80
  %idxprom28 = sext i32 %31 to i64, !dbg !79
  %32 = mul nsw i64 %idxprom28, %3, !dbg !79
  %arrayidx29 = getelementptr inbounds double, ptr %30, i64 %32, !dbg !79
  %33 = load i32, ptr %j, align 4, !dbg !81
  %idxprom30 = sext i32 %33 to i64, !dbg !79
  %arrayidx31 = getelementptr inbounds double, ptr %arrayidx29, i64 %idxprom30, !dbg !79
  store double %mul, ptr %arrayidx31, align 8, !dbg !82
  br label %for.inc, !dbg !79

for.inc:                                          ; preds = %for.body7
  %34 = load i32, ptr %j, align 4, !dbg !83
  %inc = add nsw i32 %34, 1, !dbg !83
  store i32 %inc, ptr %j, align 4, !dbg !83
  br label %for.cond4, !dbg !84, !llvm.loop !85

for.end:                                          ; preds = %for.cond4
  br label %for.inc32, !dbg !86

for.inc32:                                        ; preds = %for.end
  %35 = load i32, ptr %i, align 4, !dbg !88
  %inc33 = add nsw i32 %35, 1, !dbg !88
  store i32 %inc33, ptr %i, align 4, !dbg !88
  br label %for.cond1, !dbg !89, !llvm.loop !90

for.end34:                                        ; preds = %for.cond1
    #dbg_declare(ptr %i35, !92, !DIExpression(), !94)
  %36 = load i32, ptr %n.addr, align 4, !dbg !95
  %sub36 = sub nsw i32 %36, 2, !dbg !96
  store i32 %sub36, ptr %i35, align 4, !dbg !94
  br label %for.cond37, !dbg !97

for.cond37:                                       ; preds = %for.inc75, %for.end34
  %37 = load i32, ptr %i35, align 4, !dbg !98
  %cmp38 = icmp sge i32 %37, 1, !dbg !100
  br i1 %cmp38, label %for.body39, label %for.end77, !dbg !101

for.body39:                                       ; preds = %for.cond37
    #dbg_declare(ptr %j40, !102, !DIExpression(), !104)
  %38 = load i32, ptr %m.addr, align 4, !dbg !105
  %sub41 = sub nsw i32 %38, 2, !dbg !106
  store i32 %sub41, ptr %j40, align 4, !dbg !104
  br label %for.cond42, !dbg !107

for.cond42:                                       ; preds = %for.inc73, %for.body39
  %39 = load i32, ptr %j40, align 4, !dbg !108
  %cmp43 = icmp sge i32 %39, 1, !dbg !110
  br i1 %cmp43, label %for.body44, label %for.end74, !dbg !111

for.body44:                                       ; preds = %for.cond42
  %40 = load ptr, ptr %U.addr, align 8, !dbg !112
  %41 = load i32, ptr %i35, align 4, !dbg !113
  %sub45 = sub nsw i32 %41, 1, !dbg !114
  %idxprom46 = sext i32 %sub45 to i64, !dbg !112
  %42 = mul nsw i64 %idxprom46, %3, !dbg !112
  %arrayidx47 = getelementptr inbounds double, ptr %40, i64 %42, !dbg !112
  %43 = load i32, ptr %j40, align 4, !dbg !115
  %idxprom48 = sext i32 %43 to i64, !dbg !112
  %arrayidx49 = getelementptr inbounds double, ptr %arrayidx47, i64 %idxprom48, !dbg !112
  %44 = load double, ptr %arrayidx49, align 8, !dbg !112
  %45 = load ptr, ptr %U.addr, align 8, !dbg !116
  %46 = load i32, ptr %i35, align 4, !dbg !117
  %add50 = add nsw i32 %46, 1, !dbg !118
  %idxprom51 = sext i32 %add50 to i64, !dbg !116
  %47 = mul nsw i64 %idxprom51, %3, !dbg !116
  %arrayidx52 = getelementptr inbounds double, ptr %45, i64 %47, !dbg !116
  %48 = load i32, ptr %j40, align 4, !dbg !119
  %idxprom53 = sext i32 %48 to i64, !dbg !116
  %arrayidx54 = getelementptr inbounds double, ptr %arrayidx52, i64 %idxprom53, !dbg !116
  %49 = load double, ptr %arrayidx54, align 8, !dbg !116
  %add55 = fadd double %44, %49, !dbg !120
  %50 = load ptr, ptr %U.addr, align 8, !dbg !121
  %51 = load i32, ptr %i35, align 4, !dbg !122
  %idxprom56 = sext i32 %51 to i64, !dbg !121
  %52 = mul nsw i64 %idxprom56, %3, !dbg !121
  %arrayidx57 = getelementptr inbounds double, ptr %50, i64 %52, !dbg !121
  %53 = load i32, ptr %j40, align 4, !dbg !123
  %sub58 = sub nsw i32 %53, 1, !dbg !124
  %idxprom59 = sext i32 %sub58 to i64, !dbg !121
  %arrayidx60 = getelementptr inbounds double, ptr %arrayidx57, i64 %idxprom59, !dbg !121
  %54 = load double, ptr %arrayidx60, align 8, !dbg !121
  %add61 = fadd double %add55, %54, !dbg !125
  %55 = load ptr, ptr %U.addr, align 8, !dbg !126
  %56 = load i32, ptr %i35, align 4, !dbg !127
  %idxprom62 = sext i32 %56 to i64, !dbg !126
  %57 = mul nsw i64 %idxprom62, %3, !dbg !126
  %arrayidx63 = getelementptr inbounds double, ptr %55, i64 %57, !dbg !126
  %58 = load i32, ptr %j40, align 4, !dbg !128
  %add64 = add nsw i32 %58, 1, !dbg !129
  %idxprom65 = sext i32 %add64 to i64, !dbg !126
  %arrayidx66 = getelementptr inbounds double, ptr %arrayidx63, i64 %idxprom65, !dbg !126
  %59 = load double, ptr %arrayidx66, align 8, !dbg !126
  %add67 = fadd double %add61, %59, !dbg !130
  %mul68 = fmul double 2.500000e-01, %add67, !dbg !131
  %60 = load ptr, ptr %U.addr, align 8, !dbg !132
  %61 = load i32, ptr %i35, align 4, !dbg !133
  %idxprom69 = sext i32 %61 to i64, !dbg !132
  %62 = mul nsw i64 %idxprom69, %3, !dbg !132
  %arrayidx70 = getelementptr inbounds double, ptr %60, i64 %62, !dbg !132
  %63 = load i32, ptr %j40, align 4, !dbg !134
  %idxprom71 = sext i32 %63 to i64, !dbg !132
  %arrayidx72 = getelementptr inbounds double, ptr %arrayidx70, i64 %idxprom71, !dbg !132
  store double %mul68, ptr %arrayidx72, align 8, !dbg !135
  br label %for.inc73, !dbg !132

for.inc73:                                        ; preds = %for.body44
  %64 = load i32, ptr %j40, align 4, !dbg !136
  %dec = add nsw i32 %64, -1, !dbg !136
  store i32 %dec, ptr %j40, align 4, !dbg !136
  br label %for.cond42, !dbg !137, !llvm.loop !138

for.end74:                                        ; preds = %for.cond42
  br label %for.inc75, !dbg !139

for.inc75:                                        ; preds = %for.end74
  %65 = load i32, ptr %i35, align 4, !dbg !140
  %dec76 = add nsw i32 %65, -1, !dbg !140
  store i32 %dec76, ptr %i35, align 4, !dbg !140
  br label %for.cond37, !dbg !141, !llvm.loop !142

for.end77:                                        ; preds = %for.cond37
  br label %for.inc78, !dbg !144

for.inc78:                                        ; preds = %for.end77
  %66 = load i32, ptr %t, align 4, !dbg !145
  %inc79 = add nsw i32 %66, 1, !dbg !145
  store i32 %inc79, ptr %t, align 4, !dbg !145
  br label %for.cond, !dbg !146, !llvm.loop !147

for.end80:                                        ; preds = %for.cond
  ret void, !dbg !149
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "gauss_seidel_symmetric.c", directory: ".", checksumkind: CSK_MD5, checksum: "acf1106d54d7414128fa38bac27dcac3")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "gauss_seidel_symmetric", scope: !1, file: !1, line: 4, type: !9, scopeLine: 4, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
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
!19 = !DILocalVariable(name: "steps", arg: 1, scope: !8, file: !1, line: 4, type: !11)
!20 = !DILocation(line: 4, column: 33, scope: !8)
!21 = !DILocalVariable(name: "n", arg: 2, scope: !8, file: !1, line: 4, type: !11)
!22 = !DILocation(line: 4, column: 44, scope: !8)
!23 = !DILocalVariable(name: "m", arg: 3, scope: !8, file: !1, line: 4, type: !11)
!24 = !DILocation(line: 4, column: 51, scope: !8)
!25 = !DILocalVariable(name: "U", arg: 4, scope: !8, file: !1, line: 4, type: !12)
!26 = !DILocation(line: 4, column: 61, scope: !8)
!27 = !DILocation(line: 4, column: 72, scope: !8)
!28 = !DILocation(line: 4, column: 75, scope: !8)
!29 = !DILocalVariable(name: "t", scope: !30, file: !1, line: 5, type: !11)
!30 = distinct !DILexicalBlock(scope: !8, file: !1, line: 5, column: 3)
!31 = !DILocation(line: 5, column: 12, scope: !30)
!32 = !DILocation(line: 5, column: 8, scope: !30)
!33 = !DILocation(line: 5, column: 19, scope: !34)
!34 = distinct !DILexicalBlock(scope: !30, file: !1, line: 5, column: 3)
!35 = !DILocation(line: 5, column: 23, scope: !34)
!36 = !DILocation(line: 5, column: 21, scope: !34)
!37 = !DILocation(line: 5, column: 3, scope: !30)
!38 = !DILocalVariable(name: "i", scope: !39, file: !1, line: 6, type: !11)
!39 = distinct !DILexicalBlock(scope: !40, file: !1, line: 6, column: 5)
!40 = distinct !DILexicalBlock(scope: !34, file: !1, line: 5, column: 35)
!41 = !DILocation(line: 6, column: 14, scope: !39)
!42 = !DILocation(line: 6, column: 10, scope: !39)
!43 = !DILocation(line: 6, column: 21, scope: !44)
!44 = distinct !DILexicalBlock(scope: !39, file: !1, line: 6, column: 5)
!45 = !DILocation(line: 6, column: 25, scope: !44)
!46 = !DILocation(line: 6, column: 27, scope: !44)
!47 = !DILocation(line: 6, column: 23, scope: !44)
!48 = !DILocation(line: 6, column: 5, scope: !39)
!49 = !DILocalVariable(name: "j", scope: !50, file: !1, line: 7, type: !11)
!50 = distinct !DILexicalBlock(scope: !44, file: !1, line: 7, column: 7)
!51 = !DILocation(line: 7, column: 16, scope: !50)
!52 = !DILocation(line: 7, column: 12, scope: !50)
!53 = !DILocation(line: 7, column: 23, scope: !54)
!54 = distinct !DILexicalBlock(scope: !50, file: !1, line: 7, column: 7)
!55 = !DILocation(line: 7, column: 27, scope: !54)
!56 = !DILocation(line: 7, column: 29, scope: !54)
!57 = !DILocation(line: 7, column: 25, scope: !54)
!58 = !DILocation(line: 7, column: 7, scope: !50)
!59 = !DILocation(line: 8, column: 27, scope: !54)
!60 = !DILocation(line: 8, column: 29, scope: !54)
!61 = !DILocation(line: 8, column: 31, scope: !54)
!62 = !DILocation(line: 8, column: 36, scope: !54)
!63 = !DILocation(line: 8, column: 41, scope: !54)
!64 = !DILocation(line: 8, column: 43, scope: !54)
!65 = !DILocation(line: 8, column: 45, scope: !54)
!66 = !DILocation(line: 8, column: 50, scope: !54)
!67 = !DILocation(line: 8, column: 39, scope: !54)
!68 = !DILocation(line: 8, column: 55, scope: !54)
!69 = !DILocation(line: 8, column: 57, scope: !54)
!70 = !DILocation(line: 8, column: 60, scope: !54)
!71 = !DILocation(line: 8, column: 62, scope: !54)
!72 = !DILocation(line: 8, column: 53, scope: !54)
!73 = !DILocation(line: 8, column: 69, scope: !54)
!74 = !DILocation(line: 8, column: 71, scope: !54)
!75 = !DILocation(line: 8, column: 74, scope: !54)
!76 = !DILocation(line: 8, column: 76, scope: !54)
!77 = !DILocation(line: 8, column: 67, scope: !54)
!78 = !DILocation(line: 8, column: 24, scope: !54)
!79 = !DILocation(line: 8, column: 9, scope: !54)
!80 = !DILocation(line: 8, column: 11, scope: !54)
!81 = !DILocation(line: 8, column: 14, scope: !54)
!82 = !DILocation(line: 8, column: 17, scope: !54)
!83 = !DILocation(line: 7, column: 35, scope: !54)
!84 = !DILocation(line: 7, column: 7, scope: !54)
!85 = distinct !{!85, !58, !86, !87}
!86 = !DILocation(line: 8, column: 80, scope: !50)
!87 = !{!"llvm.loop.mustprogress"}
!88 = !DILocation(line: 6, column: 33, scope: !44)
!89 = !DILocation(line: 6, column: 5, scope: !44)
!90 = distinct !{!90, !48, !91, !87}
!91 = !DILocation(line: 8, column: 80, scope: !39)
!92 = !DILocalVariable(name: "i", scope: !93, file: !1, line: 9, type: !11)
!93 = distinct !DILexicalBlock(scope: !40, file: !1, line: 9, column: 5)
!94 = !DILocation(line: 9, column: 14, scope: !93)
!95 = !DILocation(line: 9, column: 18, scope: !93)
!96 = !DILocation(line: 9, column: 20, scope: !93)
!97 = !DILocation(line: 9, column: 10, scope: !93)
!98 = !DILocation(line: 9, column: 25, scope: !99)
!99 = distinct !DILexicalBlock(scope: !93, file: !1, line: 9, column: 5)
!100 = !DILocation(line: 9, column: 27, scope: !99)
!101 = !DILocation(line: 9, column: 5, scope: !93)
!102 = !DILocalVariable(name: "j", scope: !103, file: !1, line: 10, type: !11)
!103 = distinct !DILexicalBlock(scope: !99, file: !1, line: 10, column: 7)
!104 = !DILocation(line: 10, column: 16, scope: !103)
!105 = !DILocation(line: 10, column: 20, scope: !103)
!106 = !DILocation(line: 10, column: 22, scope: !103)
!107 = !DILocation(line: 10, column: 12, scope: !103)
!108 = !DILocation(line: 10, column: 27, scope: !109)
!109 = distinct !DILexicalBlock(scope: !103, file: !1, line: 10, column: 7)
!110 = !DILocation(line: 10, column: 29, scope: !109)
!111 = !DILocation(line: 10, column: 7, scope: !103)
!112 = !DILocation(line: 11, column: 27, scope: !109)
!113 = !DILocation(line: 11, column: 29, scope: !109)
!114 = !DILocation(line: 11, column: 31, scope: !109)
!115 = !DILocation(line: 11, column: 36, scope: !109)
!116 = !DILocation(line: 11, column: 41, scope: !109)
!117 = !DILocation(line: 11, column: 43, scope: !109)
!118 = !DILocation(line: 11, column: 45, scope: !109)
!119 = !DILocation(line: 11, column: 50, scope: !109)
!120 = !DILocation(line: 11, column: 39, scope: !109)
!121 = !DILocation(line: 11, column: 55, scope: !109)
!122 = !DILocation(line: 11, column: 57, scope: !109)
!123 = !DILocation(line: 11, column: 60, scope: !109)
!124 = !DILocation(line: 11, column: 62, scope: !109)
!125 = !DILocation(line: 11, column: 53, scope: !109)
!126 = !DILocation(line: 11, column: 69, scope: !109)
!127 = !DILocation(line: 11, column: 71, scope: !109)
!128 = !DILocation(line: 11, column: 74, scope: !109)
!129 = !DILocation(line: 11, column: 76, scope: !109)
!130 = !DILocation(line: 11, column: 67, scope: !109)
!131 = !DILocation(line: 11, column: 24, scope: !109)
!132 = !DILocation(line: 11, column: 9, scope: !109)
!133 = !DILocation(line: 11, column: 11, scope: !109)
!134 = !DILocation(line: 11, column: 14, scope: !109)
!135 = !DILocation(line: 11, column: 17, scope: !109)
!136 = !DILocation(line: 10, column: 36, scope: !109)
!137 = !DILocation(line: 10, column: 7, scope: !109)
!138 = distinct !{!138, !111, !139, !87}
!139 = !DILocation(line: 11, column: 80, scope: !103)
!140 = !DILocation(line: 9, column: 34, scope: !99)
!141 = !DILocation(line: 9, column: 5, scope: !99)
!142 = distinct !{!142, !101, !143, !87}
!143 = !DILocation(line: 11, column: 80, scope: !93)
!144 = !DILocation(line: 12, column: 3, scope: !40)
!145 = !DILocation(line: 5, column: 31, scope: !34)
!146 = !DILocation(line: 5, column: 3, scope: !34)
!147 = distinct !{!147, !37, !148, !87}
!148 = !DILocation(line: 12, column: 3, scope: !30)
!149 = !DILocation(line: 13, column: 1, scope: !8)
