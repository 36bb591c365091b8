; ModuleID = 'torus_diffusion.c'
source_filename = "torus_diffusion.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @torus_diffusion(i32 noundef %steps, i32 noundef %n, i32 noundef %m, ptr noalias noundef %U, ptr noalias noundef %V) #0 !dbg !8 {
entry:
  %steps.addr = alloca i32, align 4
  %n.addr = alloca i32, align 4
  %m.addr = alloca i32, align 4
  %U.addr = alloca ptr, align 8
  %V.addr = alloca ptr, align 8
  %t = alloca i32, align 4
  %i = alloca i32, align 4
  %j = alloca i32, align 4
  %i38 = alloca i32, align 4
  %j42 = alloca i32, align 4
  store i32 %steps, ptr %steps.addr, align 4
    #dbg_declare(ptr %steps.addr, !19, !DIExpression(), !20)
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !21, !DIExpression(), !22)
  store i32 %m, ptr %m.addr, align 4
    #dbg_declare(ptr %m.addr, !23, !DIExpression(), !24)
  store ptr %U, ptr %U.addr, align 8
    #dbg_declare(ptr %U.addr, !25, !DIExpression(), !26)
  store ptr %V, ptr %V.addr, align 8
    #dbg_declare(ptr %V.addr, !27, !DIExpression(), !28)
  %0 = load i32, ptr %n.addr, align 4, !dbg !29
  %1 = zext i32 %0 to i64
  %2 = load i32, ptr %m.addr, align 4, !dbg !30
  %3 = zext i32 %2 to i64
  %4 = load i32, ptr %n.addr, align 4, !dbg !31
  %5 = zext i32 %4 to i64
  %6 = load i32, ptr %m.addr, align 4, !dbg !32
  %7 = zext i32 %6 to i64
    #dbg_declare(ptr %t, !33, !DIExpression(), !35)
  store i32 0, ptr %t, align 4, !dbg !35
  br label %for.cond, !dbg !36

for.cond:                                         ; preds = %for.inc60, %entry
  %8 = load i32, ptr %t, align 4, !dbg !37
  %9 = load i32, ptr %steps.addr, align 4, !dbg !39
  %cmp = icmp slt i32 %8, %9, !dbg !40
  br i1 %cmp, label %for.body, label %for.end62, !dbg !41

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %i, !42, !DIExpression(), !45)
  store i32 0, ptr %i, align 4, !dbg !45
  br label %for.cond1, !dbg !46

for.cond1:                                        ; preds = %for.inc35, %for.body
  %10 = load i32, ptr %i, align 4, !dbg !47
  %11 = load i32, ptr %n.addr, align 4, !dbg !49
  %cmp2 = icmp slt i32 %10, %11, !dbg !50
  br i1 %cmp2, label %for.body3, label %for.end37, !dbg !51

for.body3:                                        ; preds = %for.cond1
    #dbg_declare(ptr %j, !52, !DIExpression(), !54)
  store i32 0, ptr %j, align 4, !dbg !54
  br label %for.cond4, !dbg !55

for.cond4:                                        ; preds = %for.inc, %for.body3
  %12 = load i32, ptr %j, align 4, !dbg !56
  %13 = load i32, ptr %m.addr, align 4, !dbg !58
  %cmp5 = icmp slt i32 %12, %13, !dbg !59
  br i1 %cmp5, label %for.body6, label %for.end, !dbg !60

for.body6:                                        ; preds = %for.cond4
  %14 = load ptr, ptr %U.addr, align 8, !dbg !61
  %15 = load i32, ptr %i, align 4, !dbg !62
  %sub = sub nsw i32 %15, 1, !dbg !63
  %16 = load i32, ptr %n.addr, align 4, !dbg !64
  %add = add nsw i32 %sub, %16, !dbg !65
  %17 = load i32, ptr %n.addr, align 4, !dbg !66
  %rem = srem i32 %add, %17, !dbg !67
  %idxprom = sext i32 %rem to i64, !dbg !61
  %18 = mul nsw i64 %idxprom, %3, !dbg !61
  %arrayidx = getelementptr inbounds double, ptr %14, i64 %18, !dbg !61
  %19 = load i32, ptr %j, align 4, !dbg !68
  %idxprom7 = sext i32 %19 to i64, !dbg !61
  %arrayidx8 = getelementptr inbounds double, ptr %arrayidx, i64 %idxprom7, !dbg !61
  %20 = load double, ptr %arrayidx8, align 8, !dbg !61
  %21 = load ptr, ptr %U.addr, align 8, !dbg !69
  %22 = load i32, ptr %i, align 4, !dbg !70
  %add9 = add nsw i32 %22, 1, !dbg !71
  %23 = load i32, ptr %n.addr, align 4, !dbg !72
  %rem10 = srem i32 %add9, %23, !dbg !73
  %idxprom11 = sext i32 %rem10 to i64, !dbg !69
  %24 = mul nsw i64 %idxprom11, %3, !dbg !69
  %arrayidx12 = getelementptr inbounds double, ptr %21, i64 %24, !dbg !69
  %25 = load i32, ptr %j, align 4, !dbg !74
  %idxprom13 = sext i32 %25 to i64, !dbg !69
  %arrayidx14 = getelementptr inbounds double, ptr %arrayidx12, i64 %idxprom13, !dbg !69
  %26 = load double, ptr %arrayidx14, align 8, !dbg !69
  %add15 = fadd double %20, %26, !dbg !75
  %27 = load ptr, ptr %U.addr, align 8, !dbg !76
  %28 = load i32, ptr %i, align 4, !dbg !77
  %idxprom16 = sext i32 %28 to i64, !dbg !76
  %29 = mul nsw i64 %idxprom16, %3, !dbg !76
  %arrayidx17 = getelementptr inbounds double, ptr %27, i64 %29, !dbg !76
  %30 = load i32, ptr %j, align 4, !dbg !78
  %sub18 = sub nsw i32 %30, 1, !dbg !79
  %31 = load i32, ptr %m.addr, align 4, !dbg !80
  %add19 = add nsw i32 %sub18, %31, !dbg !81
  %32 = load i32, ptr %m.addr, align 4, !dbg !82
  %rem20 = srem i32 %add19, %32, !dbg !83
  %idxprom21 = sext i32 %rem20 to i64, !dbg !76
  %arrayidx22 = getelementptr inbounds double, ptr %arrayidx17, i64 %idxprom21, !dbg !76
  %33 = load double, ptr %arrayidx22, align 8, !dbg !76
  %add23 = fadd double %add15, %33, !dbg !84
  %34 = load ptr, ptr %U.addr, align 8, !dbg !85
  %35 = load i32, ptr %i, align 4, !dbg !86
  %idxprom24 = sext i32 %35 to i64, !dbg !85
  %36 = mul nsw i64 %idxprom24, %3, !dbg !85
  %arrayidx25 = getelementptr inbounds double, ptr %34, i64 %36, !dbg !85
  %37 = load i32, ptr %j, align 4, !dbg !87
  %add26 = add nsw i32 %37, 1, !dbg !88
  %38 = load i32, ptr %m.addr, align 4, !dbg !89
  %rem27 = srem i32 %add26, %38, !dbg !90
  %idxprom28 = sext i32 %rem27 to i64, !dbg !85
  %arrayidx29 = getelementptr inbounds double, ptr %arrayidx25, i64 %idxprom28, !dbg !85
  %39 = load double, ptr %arrayidx29, align 8, !dbg !85
  %add30 = fadd double %add23, %39, !dbg !91
  %mul = fmul double 2.500000e-01, %add30, !dbg !92
  %40 = load ptr, ptr %V.addr, align 8, !dbg !93
  %41 = load i32, ptr %i, align 4, !dbg !94
  %idxprom31 = sext i32 %41 to i64, !dbg !93
  %42 = mul nsw i64 %idxprom31, %7, !dbg !93
  %arrayidx32 = getelementptr inbounds double, ptr %40, i64 %42, !dbg !93
  %43 = load i32, ptr %j, align 4, !dbg !95
  %idxprom33 = sext i32 %43 to i64, !dbg !93
  %arrayidx34 = getelementptr inbounds double, ptr %arrayidx32, i64 %idxprom33, !dbg !93
  store double %mul, ptr %arrayidx34, align 8, !dbg !96
  br label %for.inc, !dbg !93

for.inc:                                          ; preds = %for.body6
  %44 = load i32, ptr %j, align 4, !dbg !97
  %inc = add nsw i32 %44, 1, !dbg !97
  store i32 %inc, ptr %j, align 4, !dbg !97
  br label %for.cond4, !dbg !98, !llvm.loop !99

for.end:                                          ; preds = %for.cond4
  br label %for.inc35, !dbg !100

for.inc35:                                        ; preds = %for.end
  %45 = load i32, ptr %i, align 4, !dbg !102
  %inc36 = add nsw i32 %45, 1, !dbg !102
  store i32 %inc36, ptr %i, align 4, !dbg !102
  br label %for.cond1, !dbg !103, !llvm.loop !104

for.end37:                                        ; preds = %for.cond1
    #dbg_declare(ptr %i38, !106, !DIExpression(), !108)
  store i32 0, ptr %i38, align 4, !dbg !108
  br label %for.cond39, !dbg !109

for.cond39:                                       ; preds = %for.inc57, %for.end37
  %46 = load i32, ptr %i38, align 4, !dbg !110
  %47 = load i32, ptr %n.addr, align 4, !dbg !112
  %cmp40 = icmp slt i32 %46, %47, !dbg !113
  br i1 %cmp40, label %for.body41, label %for.end59, !dbg !114

for.body41:                                       ; preds = %for.cond39
    #dbg_declare(ptr %j42, !115, !DIExpression(), !117)
  store i32 0, ptr %j42, align 4, !dbg !117
  br label %for.cond43, !dbg !118

for.cond43:                                       ; preds = %for.inc54, %for.body41
  %48 = load i32, ptr %j42, align 4, !dbg !119
  %49 = load i32, ptr %m.addr, align 4, !dbg !121
  %cmp44 = icmp slt i32 %48, %49, !dbg !122
  br i1 %cmp44, label %for.body45, label %for.end56, !dbg !123

for.body45:                                       ; preds = %for.cond43
  %50 = load ptr, ptr %V.addr, align 8, !dbg !124
  %51 = load i32, ptr %i38, align 4, !dbg !125
  %idxprom46 = sext i32 %51 to i64, !dbg !124
  %52 = mul nsw i64 %idxprom46, %7, !dbg !124
  %arrayidx47 = getelementptr inbounds double, ptr %50, i64 %52, !dbg !124
  %53 = load i32, ptr %j42, align 4, !dbg !126
  %idxprom48 = sext i32 %53 to i64, !dbg !124
  %arrayidx49 = getelementptr inbounds double, ptr %arrayidx47, i64 %idxprom48, !dbg !124
  %54 = load double, ptr %arrayidx49, align 8, !dbg !124
  %55 = load ptr, ptr %U.addr, align 8, !dbg !127
  %56 = load i32, ptr %i38, align 4, !dbg !128
  %idxprom50 = sext i32 %56 to i64, !dbg !127
  %57 = mul nsw i64 %idxprom50, %3, !dbg !127
  %arrayidx51 = getelementptr inbounds double, ptr %55, i64 %57, !dbg !127
  %58 = load i32, ptr %j42, align 4, !dbg !129
  %idxprom52 = sext i32 %58 to i64, !dbg !127
  %arrayidx53 = getelementptr inbounds double, ptr %arrayidx51, i64 %idxprom52, !dbg !127
  store double %54, ptr %arrayidx53, align 8, !dbg !130
  br label %for.inc54, !dbg !127

for.inc54:                                        ; preds = %for.body45
  %59 = load i32, ptr %j42, align 4, !dbg !131
  %inc55 = add nsw i32 %59, 1, !dbg !131
  store i32 %inc55, ptr %j42, align 4, !dbg !131
  br label %for.cond43, !dbg !132, !llvm.loop !133

for.end56:                                        ; preds = %for.cond43
  br label %for.inc57, !dbg !134

for.inc57:                                        ; preds = %for.end56
  %60 = load i32, ptr %i38, align 4, !dbg !135
  %inc58 = add nsw i32 %60, 1, !dbg !135
  store i32 %inc58, ptr %i38, align 4, !dbg !135
  br label %for.cond39, !dbg !136, !llvm.loop !137

for.end59:                                        ; preds = %for.cond39
  br label %for.inc60, !dbg !139

for.inc60:                                        ; preds = %for.end59
  %61 = load i32, ptr %t, align 4, !dbg !140
  %inc61 = add nsw i32 %61, 1, !dbg !140
  store i32 %inc61, ptr %t, align 4, !dbg !140
  br label %for.cond, !dbg !141, !llvm.loop !142

for.end62:                                        ; preds = %for.cond
  ret void, !dbg !144
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "torus_diffusion.c", directory: ".", checksumkind: CSK_MD5, checksum: "d7e9b2f64c4fff6433c93a623bb932be")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "torus_diffusion", scope: !1, file: !1, line: 4, type: !9, scopeLine: 4, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !11, !11, !12, !12}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DICompositeType(tag: DW_TAG_array_type, baseType: !15, elements: !16)
!15 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!16 = !{!17}
!17 = !DISubrange(count: -1)
!18 = !{}
!19 = !DILocalVariable(name: "steps", arg: 1, scope: !8, file: !1, line: 4, type: !11)
!20 = !DILocation(line: 4, column: 26, scope: !8)
!21 = !DILocalVariable(name: "n", arg: 2, scope: !8, file: !1, line: 4, type: !11)
!22 = !DILocation(line: 4, column: 37, scope: !8)
!23 = !DILocalVariable(name: "m", arg: 3, scope: !8, file: !1, line: 4, type: !11)
!24 = !DILocation(line: 4, column: 44, scope: !8)
!25 = !DILocalVariable(name: "U", arg: 4, scope: !8, file: !1, line: 4, type: !12)
!26 = !DILocation(line: 4, column: 54, scope: !8)
!27 = !DILocalVariable(name: "V", arg: 5, scope: !8, file: !1, line: 4, type: !12)
!28 = !DILocation(line: 4, column: 79, scope: !8)
!29 = !DILocation(line: 4, column: 65, scope: !8)
!30 = !DILocation(line: 4, column: 68, scope: !8)
!31 = !DILocation(line: 4, column: 90, scope: !8)
!32 = !DILocation(line: 4, column: 93, scope: !8)
!33 = !DILocalVariable(name: "t", scope: !34, file: !1, line: 5, type: !11)
!34 = distinct !DILexicalBlock(scope: !8, file: !1, line: 5, column: 3)
!35 = !DILocation(line: 5, column: 12, scope: !34)
!36 = !DILocation(line: 5, column: 8, scope: !34)
!37 = !DILocation(line: 5, column: 19, scope: !38)
!38 = distinct !DILexicalBlock(scope: !34, file: !1, line: 5, column: 3)
!39 = !DILocation(line: 5, column: 23, scope: !38)
!40 = !DILocation(line: 5, column: 21, scope: !38)
!41 = !DILocation(line: 5, column: 3, scope: !34)
!42 = !DILocalVariable(name: "i", scope: !43, file: !1, line: 6, type: !11)
!43 = distinct !DILexicalBlock(scope: !44, file: !1, line: 6, column: 5)
!44 = distinct !DILexicalBlock(scope: !38, file: !1, line: 5, column: 35)
!45 = !DILocation(line: 6, column: 14, scope: !43)
!46 = !DILocation(line: 6, column: 10, scope: !43)
!47 = !DILocation(line: 6, column: 21, scope: !48)
!48 = distinct !DILexicalBlock(scope: !43, file: !1, line: 6, column: 5)
!49 = !DILocation(line: 6, column: 25, scope: !48)
!50 = !DILocation(line: 6, column: 23, scope: !48)
!51 = !DILocation(line: 6, column: 5, scope: !43)
!52 = !DILocalVariable(name: "j", scope: !53, file: !1, line: 7, type: !11)
!53 = distinct !DILexicalBlock(scope: !48, file: !1, line: 7, column: 7)
!54 = !DILocation(line: 7, column: 16, scope: !53)
!55 = !DILocation(line: 7, column: 12, scope: !53)
!56 = !DILocation(line: 7, column: 23, scope: !57)
!57 = distinct !DILexicalBlock(scope: !53, file: !1, line: 7, column: 7)
!58 = !DILocation(line: 7, column: 27, scope: !57)
!59 = !DILocation(line: 7, column: 25, scope: !57)
!60 = !DILocation(line: 7, column: 7, scope: !53)
!61 = !DILocation(line: 8, column: 27, scope: !57)
!62 = !DILocation(line: 8, column: 30, scope: !57)
!63 = !DILocation(line: 8, column: 32, scope: !57)
!64 = !DILocation(line: 8, column: 38, scope: !57)
!65 = !DILocation(line: 8, column: 36, scope: !57)
!66 = !DILocation(line: 8, column: 43, scope: !57)
!67 = !DILocation(line: 8, column: 41, scope: !57)
!68 = !DILocation(line: 8, column: 46, scope: !57)
!69 = !DILocation(line: 8, column: 51, scope: !57)
!70 = !DILocation(line: 8, column: 54, scope: !57)
!71 = !DILocation(line: 8, column: 56, scope: !57)
!72 = !DILocation(line: 8, column: 63, scope: !57)
!73 = !DILocation(line: 8, column: 61, scope: !57)
!74 = !DILocation(line: 8, column: 66, scope: !57)
!75 = !DILocation(line: 8, column: 49, scope: !57)
!76 = !DILocation(line: 8, column: 71, scope: !57)
!77 = !DILocation(line: 8, column: 73, scope: !57)
!78 = !DILocation(line: 8, column: 77, scope: !57)
!79 = !DILocation(line: 8, column: 79, scope: !57)
!80 = !DILocation(line: 8, column: 85, scope: !57)
!81 = !DILocation(line: 8, column: 83, scope: !57)
!82 = !DILocation(line: 8, column: 90, scope: !57)
!83 = !DILocation(line: 8, column: 88, scope: !57)
!84 = !DILocation(line: 8, column: 69, scope: !57)
!85 = !DILocation(line: 8, column: 95, scope: !57)
!86 = !DILocation(line: 8, column: 97, scope: !57)
!87 = !DILocation(line: 8, column: 101, scope: !57)
!88 = !DILocation(line: 8, column: 103, scope: !57)
!89 = !DILocation(line: 8, column: 110, scope: !57)
!90 = !DILocation(line: 8, column: 108, scope: !57)
!91 = !DILocation(line: 8, column: 93, scope: !57)
!92 = !DILocation(line: 8, column: 24, scope: !57)
!93 = !DILocation(line: 8, column: 9, scope: !57)
!94 = !DILocation(line: 8, column: 11, scope: !57)
!95 = !DILocation(line: 8, column: 14, scope: !57)
!96 = !DILocation(line: 8, column: 17, scope: !57)
!97 = !DILocation(line: 7, column: 31, scope: !57)
!98 = !DILocation(line: 7, column: 7, scope: !57)
!99 = distinct !{!99, !60, !100, !101}
!100 = !DILocation(line: 8, column: 112, scope: !53)
!101 = !{!"llvm.loop.mustprogress"}
!102 = !DILocation(line: 6, column: 29, scope: !48)
!103 = !DILocation(line: 6, column: 5, scope: !48)
!104 = distinct !{!104, !51, !105, !101}
!105 = !DILocation(line: 8, column: 112, scope: !43)
!106 = !DILocalVariable(name: "i", scope: !107, file: !1, line: 9, type: !11)
!107 = distinct !DILexicalBlock(scope: !44, file: !1, line: 9, column: 5)
!108 = !DILocation(line: 9, column: 14, scope: !107)
!109 = !DILocation(line: 9, column: 10, scope: !107)
!110 = !DILocation(line: 9, column: 21, scope: !111)
!111 = distinct !DILexicalBlock(scope: !107, file: !1, line: 9, column: 5)
!112 = !DILocation(line: 9, column: 25, scope: !111)
!113 = !DILocation(line: 9, column: 23, scope: !111)
!114 = !DILocation(line: 9, column: 5, scope: !107)
!115 = !DILocalVariable(name: "j", scope: !116, file: !1, line: 10, type: !11)
!116 = distinct !DILexicalBlock(scope: !111, file: !1, line: 10, column: 7)
!117 = !DILocation(line: 10, column: 16, scope: !116)
!118 = !DILocation(line: 10, column: 12, scope: !116)
!119 = !DILocation(line: 10, column: 23, scope: !120)
!120 = distinct !DILexicalBlock(scope: !116, file: !1, line: 10, column: 7)
!121 = !DILocation(line: 10, column: 27, scope: !120)
!122 = !DILocation(line: 10, column: 25, scope: !120)
!123 = !DILocation(line: 10, column: 7, scope: !116)
!124 = !DILocation(line: 11, column: 19, scope: !120)
!125 = !DILocation(line: 11, column: 21, scope: !120)
!126 = !DILocation(line: 11, column: 24, scope: !120)
!127 = !DILocation(line: 11, column: 9, scope: !120)
!128 = !DILocation(line: 11, column: 11, scope: !120)
!129 = !DILocation(line: 11, column: 14, scope: !120)
!130 = !DILocation(line: 11, column: 17, scope: !120)
!131 = !DILocation(line: 10, column: 31, scope: !120)
!132 = !DILocation(line: 10, column: 7, scope: !120)
!133 = distinct !{!133, !123, !134, !101}
!134 = !DILocation(line: 11, column: 25, scope: !116)
!135 = !DILocation(line: 9, column: 29, scope: !111)
!136 = !DILocation(line: 9, column: 5, scope: !111)
!137 = distinct !{!137, !114, !138, !101}
!138 = !DILocation(line: 11, column: 25, scope: !107)
!139 = !DILocation(line: 12, column: 3, scope: !44)
!140 = !DILocation(line: 5, column: 31, scope: !38)
!141 = !DILocation(line: 5, column: 3, scope: !38)
!142 = distinct !{!142, !41, !143, !101}
!143 = !DILocation(line: 12, column: 3, scope: !34)
!144 = !DILocation(line: 13, column: 1, scope: !8)
