; ModuleID = 'convolve_image.c'
source_filename = "convolve_image.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @convolve_image(i32 noundef %n, i32 noundef %m, i32 noundef %k, ptr noalias noundef %in, ptr noalias noundef %w, ptr noalias noundef %out) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %m.addr = alloca i32, align 4
  %k.addr = alloca i32, align 4
  %in.addr = alloca ptr, align 8
  %w.addr = alloca ptr, align 8
  %out.addr = alloca ptr, align 8
  %y = alloca i32, align 4
  %x = alloca i32, align 4
  %s = alloca float, align 4
  %u = alloca i32, align 4
  %v = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !22, !DIExpression(), !23)
  store i32 %m, ptr %m.addr, align 4
    #dbg_declare(ptr %m.addr, !24, !DIExpression(), !25)
  store i32 %k, ptr %k.addr, align 4
    #dbg_declare(ptr %k.addr, !26, !DIExpression(), !27)
  store ptr %in, ptr %in.addr, align 8
    #dbg_declare(ptr %in.addr, !28, !DIExpression(), !29)
  store ptr %w, ptr %w.addr, align 8
    #dbg_declare(ptr %w.addr, !30, !DIExpression(), !31)
  store ptr %out, ptr %out.addr, align 8
    #dbg_declare(ptr %out.addr, !32, !DIExpression(), !33)
  %0 = load i32, ptr %n.addr, align 4, !dbg !34
  %1 = zext i32 %0 to i64
  %2 = load i32, ptr %n.addr, align 4, !dbg !35
  %3 = zext i32 %2 to i64
    #dbg_declare(ptr %y, !36, !DIExpression(), !38)
  store i32 0, ptr %y, align 4, !dbg !38
  br label %for.cond, !dbg !39

for.cond:                                         ; preds = %for.inc34, %entry
  %4 = load i32, ptr %y, align 4, !dbg !40
  %5 = load i32, ptr %n.addr, align 4, !dbg !42
  %6 = load i32, ptr %k.addr, align 4, !dbg !43
  %sub = sub nsw i32 %5, %6, !dbg !44
  %add = add nsw i32 %sub, 1, !dbg !45
  %cmp = icmp slt i32 %4, %add, !dbg !46
  br i1 %cmp, label %for.body, label %for.end36, !dbg !47

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %x, !48, !DIExpression(), !50)
  store i32 0, ptr %x, align 4, !dbg !50
  br label %for.cond1, !dbg !51

for.cond1:                                        ; preds = %for.inc31, %for.body
  %7 = load i32, ptr %x, align 4, !dbg !52
  %8 = load i32, ptr %m.addr, align 4, !dbg !54
  %9 = load i32, ptr %k.addr, align 4, !dbg !55
  %sub2 = sub nsw i32 %8, %9, !dbg !56
  %add3 = add nsw i32 %sub2, 1, !dbg !57
  %cmp4 = icmp slt i32 %7, %add3, !dbg !58
  br i1 %cmp4, label %for.body5, label %for.end33, !dbg !59

for.body5:                                        ; preds = %for.cond1
    #dbg_declare(ptr %s, !60, !DIExpression(), !62)
  store float 0.000000e+00, ptr %s, align 4, !dbg !62
    #dbg_declare(ptr %u, !63, !DIExpression(), !65)
  store i32 0, ptr %u, align 4, !dbg !65
  br label %for.cond6, !dbg !66

for.cond6:                                        ; preds = %for.inc24, %for.body5
  %10 = load i32, ptr %u, align 4, !dbg !67
  %11 = load i32, ptr %k.addr, align 4, !dbg !69
  %cmp7 = icmp slt i32 %10, %11, !dbg !70
  br i1 %cmp7, label %for.body8, label %for.end26, !dbg !71

for.body8:                                        ; preds = %for.cond6
    #dbg_declare(ptr %v, !72, !DIExpression(), !74)
  store i32 0, ptr %v, align 4, !dbg !74
  br label %for.cond9, !dbg !75

for.cond9:                                        ; preds = %for.inc, %for.body8
  %12 = load i32, ptr %v, align 4, !dbg !76
  %13 = load i32, ptr %k.addr, align 4, !dbg !78
  %cmp10 = icmp slt i32 %12, %13, !dbg !79
  br i1 %cmp10, label %for.body11, label %for.end, !dbg !80

for.body11:                                       ; preds = %for.cond9
  %14 = load ptr, ptr %w.addr, align 8, !dbg !81
  %15 = load i32, ptr %u, align 4, !dbg !82
  %16 = load i32, ptr %k.addr, align 4, !dbg !83
  %mul = mul nsw i32 %15, %16, !dbg !84
  %17 = load i32, ptr %v, align 4, !dbg !85
  %add12 = add nsw i32 %mul, %17, !dbg !86
  %idxprom = sext i32 %add12 to i64, !dbg !81
  %arrayidx = getelementptr inbounds float, ptr %14, i64 %idxprom, !dbg !81
  %18 = load float, ptr %arrayidx, align 4, !dbg !81
  %19 = load ptr, ptr %in.addr, align 8, !dbg !87
  %20 = load i32, ptr %y, align 4, !dbg !88
  %21 = load i32, ptr %k.addr, align 4, !dbg !89
  %add13 = add nsw i32 %20, %21, !dbg !90
  %sub14 = sub nsw i32 %add13, 1, !dbg !91
  %22 = load i32, ptr %u, align 4, !dbg !92
  %sub15 = sub nsw i32 %sub14, %22, !dbg !93
  %idxprom16 = sext i32 %sub15 to i64, !dbg !87
  %arrayidx17 = getelementptr inbounds [3072 x float], ptr %19, i64 %idxprom16, !dbg !87
  %23 = load i32, ptr %x, align 4, !dbg !94
  %24 = load i32, ptr %k.addr, align 4, !dbg !95
  %add18 = add nsw i32 %23, %24, !dbg !96
  %sub19 = sub nsw i32 %add18, 1, !dbg !97
  %25 = load i32, ptr %v, align 4, !dbg !98
  %sub20 = sub nsw i32 %sub19, %25, !dbg !99
  %idxprom21 = sext i32 %sub20 to i64, !dbg !87
  %arrayidx22 = getelementptr inbounds [3072 x float], ptr %arrayidx17, i64 0, i64 %idxprom21, !dbg !87
  %26 = load float, ptr %arrayidx22, align 4, !dbg !87
  %27 = load float, ptr %s, align 4, !dbg !100
  %28 = call float @llvm.fmuladd.f32(float %18, float %26, float %27), !dbg !100
  store float %28, ptr %s, align 4, !dbg !100
  br label %for.inc, !dbg !101

for.inc:                                          ; preds = %for.body11
  %29 = load i32, ptr %v, align 4, !dbg !102
  %inc = add nsw i32 %29, 1, !dbg !102
  store i32 %inc, ptr %v, align 4, !dbg !102
  br label %for.cond9, !dbg !103, !llvm.loop !104

for.end:                                          ; preds = %for.cond9
  br label %for.inc24, !dbg !105

for.inc24:                                        ; preds = %for.end
  %30 = load i32, ptr %u, align 4, !dbg !107
  %inc25 = add nsw i32 %30, 1, !dbg !107
  store i32 %inc25, ptr %u, align 4, !dbg !107
  br label %for.cond6, !dbg !108, !llvm.loop !109

for.end26:                                        ; preds = %for.cond6
  %31 = load float, ptr %s, align 4, !dbg !111
  %32 = load ptr, ptr %out.addr, align 8, !dbg !112
  %33 = load i32, ptr %y, align 4, !dbg !113
  %idxprom27 = sext i32 %33 to i64, !dbg !112
  %arrayidx28 = getelementptr inbounds [3072 x float], ptr %32, i64 %idxprom27, !dbg !112
  %34 = load i32, ptr %x, align 4, !dbg !114
  %idxprom29 = sext i32 %34 to i64, !dbg !112
  %arrayidx30 = getelementptr inbounds [3072 x float], ptr %arrayidx28, i64 0, i64 %idxprom29, !dbg !112
  store float %31, ptr %arrayidx30, align 4, !dbg !115
  br label %for.inc31, !dbg !116

for.inc31:                                        ; preds = %for.end26
  %35 = load i32, ptr %x, align 4, !dbg !117
  %inc32 = add nsw i32 %35, 1, !dbg !117
  store i32 %inc32, ptr %x, align 4, !dbg !117
  br label %for.cond1, !dbg !118, !llvm.loop !119

for.end33:                                        ; preds = %for.cond1
  br label %for.inc34, !dbg !120

for.inc34:                                        ; preds = %for.end33
  %36 = load i32, ptr %y, align 4, !dbg !121
  %inc35 = add nsw i32 %36, 1, !dbg !121
  store i32 %inc35, ptr %y, align 4, !dbg !121
  br label %for.cond, !dbg !122, !llvm.loop !123

for.end36:                                        ; preds = %for.cond
  ret void, !dbg !125
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fmuladd.f32(float, float, float) #1

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "convolve_image.c", directory: ".", checksumkind: CSK_MD5, checksum: "61924e1d6c1e6bdb061124a1a3ff4fae")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "convolve_image", scope: !1, file: !1, line: 4, type: !9, scopeLine: 4, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !21)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !11, !11, !12, !18, !12}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DICompositeType(tag: DW_TAG_array_type, baseType: !15, size: 98304, elements: !16)
!15 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!16 = !{!17}
!17 = !DISubrange(count: 3072)
!18 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !19)
!19 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !20, size: 64)
!20 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !15)
!21 = !{}
!22 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 4, type: !11)
!23 = !DILocation(line: 4, column: 25, scope: !8)
!24 = !DILocalVariable(name: "m", arg: 2, scope: !8, file: !1, line: 4, type: !11)
!25 = !DILocation(line: 4, column: 32, scope: !8)
!26 = !DILocalVariable(name: "k", arg: 3, scope: !8, file: !1, line: 4, type: !11)
!27 = !DILocation(line: 4, column: 39, scope: !8)
!28 = !DILocalVariable(name: "in", arg: 4, scope: !8, file: !1, line: 4, type: !12)
!29 = !DILocation(line: 4, column: 48, scope: !8)
!30 = !DILocalVariable(name: "w", arg: 5, scope: !8, file: !1, line: 4, type: !18)
!31 = !DILocation(line: 4, column: 92, scope: !8)
!32 = !DILocalVariable(name: "out", arg: 6, scope: !8, file: !1, line: 4, type: !12)
!33 = !DILocation(line: 4, column: 101, scope: !8)
!34 = !DILocation(line: 4, column: 60, scope: !8)
!35 = !DILocation(line: 4, column: 114, scope: !8)
!36 = !DILocalVariable(name: "y", scope: !37, file: !1, line: 5, type: !11)
!37 = distinct !DILexicalBlock(scope: !8, file: !1, line: 5, column: 3)
!38 = !DILocation(line: 5, column: 12, scope: !37)
!39 = !DILocation(line: 5, column: 8, scope: !37)
!40 = !DILocation(line: 5, column: 19, scope: !41)
!41 = distinct !DILexicalBlock(scope: !37, file: !1, line: 5, column: 3)
!42 = !DILocation(line: 5, column: 23, scope: !41)
!43 = !DILocation(line: 5, column: 27, scope: !41)
!44 = !DILocation(line: 5, column: 25, scope: !41)
!45 = !DILocation(line: 5, column: 29, scope: !41)
!46 = !DILocation(line: 5, column: 21, scope: !41)
!47 = !DILocation(line: 5, column: 3, scope: !37)
!48 = !DILocalVariable(name: "x", scope: !49, file: !1, line: 6, type: !11)
!49 = distinct !DILexicalBlock(scope: !41, file: !1, line: 6, column: 5)
!50 = !DILocation(line: 6, column: 14, scope: !49)
!51 = !DILocation(line: 6, column: 10, scope: !49)
!52 = !DILocation(line: 6, column: 21, scope: !53)
!53 = distinct !DILexicalBlock(scope: !49, file: !1, line: 6, column: 5)
!54 = !DILocation(line: 6, column: 25, scope: !53)
!55 = !DILocation(line: 6, column: 29, scope: !53)
!56 = !DILocation(line: 6, column: 27, scope: !53)
!57 = !DILocation(line: 6, column: 31, scope: !53)
!58 = !DILocation(line: 6, column: 23, scope: !53)
!59 = !DILocation(line: 6, column: 5, scope: !49)
!60 = !DILocalVariable(name: "s", scope: !61, file: !1, line: 7, type: !15)
!61 = distinct !DILexicalBlock(scope: !53, file: !1, line: 6, column: 41)
!62 = !DILocation(line: 7, column: 13, scope: !61)
!63 = !DILocalVariable(name: "u", scope: !64, file: !1, line: 8, type: !11)
!64 = distinct !DILexicalBlock(scope: !61, file: !1, line: 8, column: 7)
!65 = !DILocation(line: 8, column: 16, scope: !64)
!66 = !DILocation(line: 8, column: 12, scope: !64)
!67 = !DILocation(line: 8, column: 23, scope: !68)
!68 = distinct !DILexicalBlock(scope: !64, file: !1, line: 8, column: 7)
!69 = !DILocation(line: 8, column: 27, scope: !68)
!70 = !DILocation(line: 8, column: 25, scope: !68)
!71 = !DILocation(line: 8, column: 7, scope: !64)
!72 = !DILocalVariable(name: "v", scope: !73, file: !1, line: 9, type: !11)
!73 = distinct !DILexicalBlock(scope: !68, file: !1, line: 9, column: 9)
!74 = !DILocation(line: 9, column: 18, scope: !73)
!75 = !DILocation(line: 9, column: 14, scope: !73)
!76 = !DILocation(line: 9, column: 25, scope: !77)
!77 = distinct !DILexicalBlock(scope: !73, file: !1, line: 9, column: 9)
!78 = !DILocation(line: 9, column: 29, scope: !77)
!79 = !DILocation(line: 9, column: 27, scope: !77)
!80 = !DILocation(line: 9, column: 9, scope: !73)
!81 = !DILocation(line: 10, column: 16, scope: !77)
!82 = !DILocation(line: 10, column: 18, scope: !77)
!83 = !DILocation(line: 10, column: 22, scope: !77)
!84 = !DILocation(line: 10, column: 20, scope: !77)
!85 = !DILocation(line: 10, column: 26, scope: !77)
!86 = !DILocation(line: 10, column: 24, scope: !77)
!87 = !DILocation(line: 10, column: 31, scope: !77)
!88 = !DILocation(line: 10, column: 34, scope: !77)
!89 = !DILocation(line: 10, column: 38, scope: !77)
!90 = !DILocation(line: 10, column: 36, scope: !77)
!91 = !DILocation(line: 10, column: 40, scope: !77)
!92 = !DILocation(line: 10, column: 46, scope: !77)
!93 = !DILocation(line: 10, column: 44, scope: !77)
!94 = !DILocation(line: 10, column: 49, scope: !77)
!95 = !DILocation(line: 10, column: 53, scope: !77)
!96 = !DILocation(line: 10, column: 51, scope: !77)
!97 = !DILocation(line: 10, column: 55, scope: !77)
!98 = !DILocation(line: 10, column: 61, scope: !77)
!99 = !DILocation(line: 10, column: 59, scope: !77)
!100 = !DILocation(line: 10, column: 13, scope: !77)
!101 = !DILocation(line: 10, column: 11, scope: !77)
!102 = !DILocation(line: 9, column: 33, scope: !77)
!103 = !DILocation(line: 9, column: 9, scope: !77)
!104 = distinct !{!104, !80, !105, !106}
!105 = !DILocation(line: 10, column: 62, scope: !73)
!106 = !{!"llvm.loop.mustprogress"}
!107 = !DILocation(line: 8, column: 31, scope: !68)
!108 = !DILocation(line: 8, column: 7, scope: !68)
!109 = distinct !{!109, !71, !110, !106}
!110 = !DILocation(line: 10, column: 62, scope: !64)
!111 = !DILocation(line: 11, column: 19, scope: !61)
!112 = !DILocation(line: 11, column: 7, scope: !61)
!113 = !DILocation(line: 11, column: 11, scope: !61)
!114 = !DILocation(line: 11, column: 14, scope: !61)
!115 = !DILocation(line: 11, column: 17, scope: !61)
!116 = !DILocation(line: 12, column: 5, scope: !61)
!117 = !DILocation(line: 6, column: 37, scope: !53)
!118 = !DILocation(line: 6, column: 5, scope: !53)
!119 = distinct !{!119, !59, !120, !106}
!120 = !DILocation(line: 12, column: 5, scope: !49)
!121 = !DILocation(line: 5, column: 35, scope: !41)
!122 = !DILocation(line: 5, column: 3, scope: !41)
!123 = distinct !{!123, !47, !124, !106}
!124 = !DILocation(line: 12, column: 5, scope: !37)
!125 = !DILocation(line: 13, column: 1, scope: !8)
