; ModuleID = 'clamped_filter.c'
source_filename = "clamped_filter.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @clamped_filter(i32 noundef %h, i32 noundef %w, ptr noalias noundef %k, ptr noalias noundef %in, ptr noalias noundef %out) #0 !dbg !8 {
entry:
  %h.addr = alloca i32, align 4
  %w.addr = alloca i32, align 4
  %k.addr = alloca ptr, align 8
  %in.addr = alloca ptr, align 8
  %out.addr = alloca ptr, align 8
  %y = alloca i32, align 4
  %x = alloca i32, align 4
  %s = alloca float, align 4
  %dy = alloca i32, align 4
  %dx = alloca i32, align 4
  %v = alloca i32, align 4
  %u = alloca i32, align 4
  store i32 %h, ptr %h.addr, align 4
    #dbg_declare(ptr %h.addr, !28, !DIExpression(), !29)
  store i32 %w, ptr %w.addr, align 4
    #dbg_declare(ptr %w.addr, !30, !DIExpression(), !31)
  store ptr %k, ptr %k.addr, align 8
    #dbg_declare(ptr %k.addr, !32, !DIExpression(), !33)
  store ptr %in, ptr %in.addr, align 8
    #dbg_declare(ptr %in.addr, !34, !DIExpression(), !35)
  store ptr %out, ptr %out.addr, align 8
    #dbg_declare(ptr %out.addr, !36, !DIExpression(), !37)
  %0 = load i32, ptr %h.addr, align 4, !dbg !38
  %1 = zext i32 %0 to i64
  %2 = load i32, ptr %w.addr, align 4, !dbg !39
  %3 = zext i32 %2 to i64
  %4 = load i32, ptr %h.addr, align 4, !dbg !40
  %5 = zext i32 %4 to i64
  %6 = load i32, ptr %w.addr, align 4, !dbg !41
  %7 = zext i32 %6 to i64
    #dbg_declare(ptr %y, !42, !DIExpression(), !44)
  store i32 0, ptr %y, align 4, !dbg !44
  br label %for.cond, !dbg !45

for.cond:                                         ; preds = %for.inc46, %entry
  %8 = load i32, ptr %y, align 4, !dbg !46
  %9 = load i32, ptr %h.addr, align 4, !dbg !48
  %cmp = icmp slt i32 %8, %9, !dbg !49
  br i1 %cmp, label %for.body, label %for.end48, !dbg !50

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %x, !51, !DIExpression(), !53)
  store i32 0, ptr %x, align 4, !dbg !53
  br label %for.cond1, !dbg !54

for.cond1:                                        ; preds = %for.inc43, %for.body
  %10 = load i32, ptr %x, align 4, !dbg !55
  %11 = load i32, ptr %w.addr, align 4, !dbg !57
  %cmp2 = icmp slt i32 %10, %11, !dbg !58
  br i1 %cmp2, label %for.body3, label %for.end45, !dbg !59

for.body3:                                        ; preds = %for.cond1
    #dbg_declare(ptr %s, !60, !DIExpression(), !62)
  store float 0.000000e+00, ptr %s, align 4, !dbg !62
    #dbg_declare(ptr %dy, !63, !DIExpression(), !65)
  store i32 -1, ptr %dy, align 4, !dbg !65
  br label %for.cond4, !dbg !66

for.cond4:                                        ; preds = %for.inc36, %for.body3
  %12 = load i32, ptr %dy, align 4, !dbg !67
  %cmp5 = icmp sle i32 %12, 1, !dbg !69
  br i1 %cmp5, label %for.body6, label %for.end38, !dbg !70

for.body6:                                        ; preds = %for.cond4
    #dbg_declare(ptr %dx, !71, !DIExpression(), !73)
  store i32 -1, ptr %dx, align 4, !dbg !73
  br label %for.cond7, !dbg !74

for.cond7:                                        ; preds = %for.inc, %for.body6
  %13 = load i32, ptr %dx, align 4, !dbg !75
  %cmp8 = icmp sle i32 %13, 1, !dbg !77
  br i1 %cmp8, label %for.body9, label %for.end, !dbg !78

for.body9:                                        ; preds = %for.cond7
    #dbg_declare(ptr %v, !79, !DIExpression(), !81)
  %14 = load i32, ptr %y, align 4, !dbg !82
  %15 = load i32, ptr %dy, align 4, !dbg !83
  %add = add nsw i32 %14, %15, !dbg !84
  store i32 %add, ptr %v, align 4, !dbg !81
    #dbg_declare(ptr %u, !85, !DIExpression(), !86)
  %16 = load i32, ptr %x, align 4, !dbg !87
  %17 = load i32, ptr %dx, align 4, !dbg !88
  %add10 = add nsw i32 %16, %17, !dbg !89
  store i32 %add10, ptr %u, align 4, !dbg !86
  %18 = load ptr, ptr %k.addr, align 8, !dbg !90
  %19 = load i32, ptr %dy, align 4, !dbg !91
  %add11 = add nsw i32 %19, 1, !dbg !92
  %idxprom = sext i32 %add11 to i64, !dbg !90
  %arrayidx = getelementptr inbounds [3 x float], ptr %18, i64 %idxprom, !dbg !90
  %20 = load i32, ptr %dx, align 4, !dbg !93
  %add12 = add nsw i32 %20, 1, !dbg !94
  %idxprom13 = sext i32 %add12 to i64, !dbg !90
  %arrayidx14 = getelementptr inbounds [3 x float], ptr %arrayidx, i64 0, i64 %idxprom13, !dbg !90
  %21 = load float, ptr %arrayidx14, align 4, !dbg !90
  %22 = load ptr, ptr %in.addr, align 8, !dbg !95
  %23 = load i32, ptr %v, align 4, !dbg !96
  %cmp15 = icmp slt i32 %23, 0, !dbg !97
  br i1 %cmp15, label %cond.true, label %cond.false, !dbg !96

cond.true:                                        ; preds = %for.body9
  br label %cond.end19, !dbg !96

cond.false:                                       ; preds = %for.body9
  %24 = load i32, ptr %v, align 4, !dbg !98
  %25 = load i32, ptr %h.addr, align 4, !dbg !99
  %cmp16 = icmp sge i32 %24, %25, !dbg !100
  br i1 %cmp16, label %cond.true17, label %cond.false18, !dbg !98

cond.true17:                                      ; preds = %cond.false
  %26 = load i32, ptr %h.addr, align 4, !dbg !101
  %sub = sub nsw i32 %26, 1, !dbg !102
  br label %cond.end, !dbg !98

cond.false18:                                     ; preds = %cond.false
  %27 = load i32, ptr %v, align 4, !dbg !103
  br label %cond.end, !dbg !98

cond.end:                                         ; preds = %cond.false18, %cond.true17
  %cond = phi i32 [ %sub, %cond.true17 ], [ %27, %cond.false18 ], !dbg !98
  br label %cond.end19, !dbg !96

cond.end19:                                       ; preds = %cond.end, %cond.true
  %cond20 = phi i32 [ 0, %cond.true ], [ %cond, %cond.end ], !dbg !96
  %idxprom21 = sext i32 %cond20 to i64, !dbg !95
  %28 = mul nsw i64 %idxprom21, %3, !dbg !95
  %arrayidx22 = getelementptr inbounds float, ptr %22, i64 %28, !dbg !95
  %29 = load i32, ptr %u, align 4, !dbg !104
  %cmp23 = icmp slt i32 %29, 0, !dbg !105
  br i1 %cmp23, label %cond.true24, label %cond.false25, !dbg !104

cond.true24:                                      ; preds = %cond.end19
  br label %cond.end32, !dbg !104

cond.false25:                                     ; preds = %cond.end19
  %30 = load i32, ptr %u, align 4, !dbg !106
  %31 = load i32, ptr %w.addr, align 4, !dbg !107
  %cmp26 = icmp sge i32 %30, %31, !dbg !108
  br i1 %cmp26, label %cond.true27, label %cond.false29, !dbg !106

cond.true27:                                      ; preds = %cond.false25
  %32 = load i32, ptr %w.addr, align 4, !dbg !109
  %sub28 = sub nsw i32 %32, 1, !dbg !110
  br label %cond.end30, !dbg !106

cond.false29:                                     ; preds = %cond.false25
  %33 = load i32, ptr %u, align 4, !dbg !111
  br label %cond.end30, !dbg !106

cond.end30:                                       ; preds = %cond.false29, %cond.true27
  %cond31 = phi i32 [ %sub28, %cond.true27 ], [ %33, %cond.false29 ], !dbg !106
  br label %cond.end32, !dbg !104

cond.end32:                                       ; preds = %cond.end30, %cond.true24
  %cond33 = phi i32 [ 0, %cond.true24 ], [ %cond31, %cond.end30 ], !dbg !104
  %idxprom34 = sext i32 %cond33 to i64, !dbg !95
  %arrayidx35 = getelementptr inbounds float, ptr %arrayidx22, i64 %idxprom34, !dbg !95
  %34 = load float, ptr %arrayidx35, align 4, !dbg !95
  %35 = load float, ptr %s, align 4, !dbg !112
  %36 = call float @llvm.fmuladd.f32(float %21, float %34, float %35), !dbg !112
  store float %36, ptr %s, align 4, !dbg !112
  br label %for.inc, !dbg !113

for.inc:                                          ; preds = %cond.end32
  %37 = load i32, ptr %dx, align 4, !dbg !114
  %inc = add nsw i32 %37, 1, !dbg !114
  store i32 %inc, ptr %dx, align 4, !dbg !114
  br label %for.cond7, !dbg !115, !llvm.loop !116

for.end:                                          ; preds = %for.cond7
  br label %for.inc36, !dbg !117

for.inc36:                                        ; preds = %for.end
  %38 = load i32, ptr %dy, align 4, !dbg !119
  %inc37 = add nsw i32 %38, 1, !dbg !119
  store i32 %inc37, ptr %dy, align 4, !dbg !119
  br label %for.cond4, !dbg !120, !llvm.loop !121

for.end38:                                        ; preds = %for.cond4
  %39 = load float, ptr %s, align 4, !dbg !123
  %40 = load ptr, ptr %out.addr, align 8, !dbg !124
  %41 = load i32, ptr %y, align 4, !dbg !125
  %idxprom39 = sext i32 %41 to i64, !dbg !124
  %42 = mul nsw i64 %idxprom39, %7, !dbg !124
  %arrayidx40 = getelementptr inbounds float, ptr %40, i64 %42, !dbg !124
  %43 = load i32, ptr %x, align 4, !dbg !126
  %idxprom41 = sext i32 %43 to i64, !dbg !124
  %arrayidx42 = getelementptr inbounds float, ptr %arrayidx40, i64 %idxprom41, !dbg !124
  store float %39, ptr %arrayidx42, align 4, !dbg !127
  br label %for.inc43, !dbg !128

for.inc43:                                        ; preds = %for.end38
  %44 = load i32, ptr %x, align 4, !dbg !129
  %inc44 = add nsw i32 %44, 1, !dbg !129
  store i32 %inc44, ptr %x, align 4, !dbg !129
  br label %for.cond1, !dbg !130, !llvm.loop !131

for.end45:                                        ; preds = %for.cond1
  br label %for.inc46, !dbg !132

for.inc46:                                        ; preds = %for.end45
  %45 = load i32, ptr %y, align 4, !dbg !133
  %inc47 = add nsw i32 %45, 1, !dbg !133
  store i32 %inc47, ptr %y, align 4, !dbg !133
  br label %for.cond, !dbg !134, !llvm.loop !135

for.end48:                                        ; preds = %for.cond
  ret void, !dbg !137
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fmuladd.f32(float, float, float) #1

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "clamped_filter.c", directory: ".", checksumkind: CSK_MD5, checksum: "9dc0dfc361897ea0a9208dc8ef243446")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "clamped_filter", scope: !1, file: !1, line: 4, type: !9, scopeLine: 4, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !27)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !11, !12, !19, !24}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DICompositeType(tag: DW_TAG_array_type, baseType: !15, size: 96, elements: !17)
!15 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !16)
!16 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!17 = !{!18}
!18 = !DISubrange(count: 3)
!19 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !20)
!20 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !21, size: 64)
!21 = !DICompositeType(tag: DW_TAG_array_type, baseType: !15, elements: !22)
!22 = !{!23}
!23 = !DISubrange(count: -1)
!24 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !25)
!25 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !26, size: 64)
!26 = !DICompositeType(tag: DW_TAG_array_type, baseType: !16, elements: !22)
!27 = !{}
!28 = !DILocalVariable(name: "h", arg: 1, scope: !8, file: !1, line: 4, type: !11)
!29 = !DILocation(line: 4, column: 25, scope: !8)
!30 = !DILocalVariable(name: "w", arg: 2, scope: !8, file: !1, line: 4, type: !11)
!31 = !DILocation(line: 4, column: 32, scope: !8)
!32 = !DILocalVariable(name: "k", arg: 3, scope: !8, file: !1, line: 4, type: !12)
!33 = !DILocation(line: 4, column: 47, scope: !8)
!34 = !DILocalVariable(name: "in", arg: 4, scope: !8, file: !1, line: 4, type: !19)
!35 = !DILocation(line: 4, column: 77, scope: !8)
!36 = !DILocalVariable(name: "out", arg: 5, scope: !8, file: !1, line: 4, type: !24)
!37 = !DILocation(line: 4, column: 102, scope: !8)
!38 = !DILocation(line: 4, column: 89, scope: !8)
!39 = !DILocation(line: 4, column: 92, scope: !8)
!40 = !DILocation(line: 4, column: 115, scope: !8)
!41 = !DILocation(line: 4, column: 118, scope: !8)
!42 = !DILocalVariable(name: "y", scope: !43, file: !1, line: 5, type: !11)
!43 = distinct !DILexicalBlock(scope: !8, file: !1, line: 5, column: 3)
!44 = !DILocation(line: 5, column: 12, scope: !43)
!45 = !DILocation(line: 5, column: 8, scope: !43)
!46 = !DILocation(line: 5, column: 19, scope: !47)
!47 = distinct !DILexicalBlock(scope: !43, file: !1, line: 5, column: 3)
!48 = !DILocation(line: 5, column: 23, scope: !47)
!49 = !DILocation(line: 5, column: 21, scope: !47)
!50 = !DILocation(line: 5, column: 3, scope: !43)
!51 = !DILocalVariable(name: "x", scope: !52, file: !1, line: 6, type: !11)
!52 = distinct !DILexicalBlock(scope: !47, file: !1, line: 6, column: 5)
!53 = !DILocation(line: 6, column: 14, scope: !52)
!54 = !DILocation(line: 6, column: 10, scope: !52)
!55 = !DILocation(line: 6, column: 21, scope: !56)
!56 = distinct !DILexicalBlock(scope: !52, file: !1, line: 6, column: 5)
!57 = !DILocation(line: 6, column: 25, scope: !56)
!58 = !DILocation(line: 6, column: 23, scope: !56)
!59 = !DILocation(line: 6, column: 5, scope: !52)
!60 = !DILocalVariable(name: "s", scope: !61, file: !1, line: 7, type: !16)
!61 = distinct !DILexicalBlock(scope: !56, file: !1, line: 6, column: 33)
!62 = !DILocation(line: 7, column: 13, scope: !61)
!63 = !DILocalVariable(name: "dy", scope: !64, file: !1, line: 8, type: !11)
!64 = distinct !DILexicalBlock(scope: !61, file: !1, line: 8, column: 7)
!65 = !DILocation(line: 8, column: 16, scope: !64)
!66 = !DILocation(line: 8, column: 12, scope: !64)
!67 = !DILocation(line: 8, column: 25, scope: !68)
!68 = distinct !DILexicalBlock(scope: !64, file: !1, line: 8, column: 7)
!69 = !DILocation(line: 8, column: 28, scope: !68)
!70 = !DILocation(line: 8, column: 7, scope: !64)
!71 = !DILocalVariable(name: "dx", scope: !72, file: !1, line: 9, type: !11)
!72 = distinct !DILexicalBlock(scope: !68, file: !1, line: 9, column: 9)
!73 = !DILocation(line: 9, column: 18, scope: !72)
!74 = !DILocation(line: 9, column: 14, scope: !72)
!75 = !DILocation(line: 9, column: 27, scope: !76)
!76 = distinct !DILexicalBlock(scope: !72, file: !1, line: 9, column: 9)
!77 = !DILocation(line: 9, column: 30, scope: !76)
!78 = !DILocation(line: 9, column: 9, scope: !72)
!79 = !DILocalVariable(name: "v", scope: !80, file: !1, line: 10, type: !11)
!80 = distinct !DILexicalBlock(scope: !76, file: !1, line: 9, column: 42)
!81 = !DILocation(line: 10, column: 15, scope: !80)
!82 = !DILocation(line: 10, column: 19, scope: !80)
!83 = !DILocation(line: 10, column: 23, scope: !80)
!84 = !DILocation(line: 10, column: 21, scope: !80)
!85 = !DILocalVariable(name: "u", scope: !80, file: !1, line: 10, type: !11)
!86 = !DILocation(line: 10, column: 27, scope: !80)
!87 = !DILocation(line: 10, column: 31, scope: !80)
!88 = !DILocation(line: 10, column: 35, scope: !80)
!89 = !DILocation(line: 10, column: 33, scope: !80)
!90 = !DILocation(line: 11, column: 16, scope: !80)
!91 = !DILocation(line: 11, column: 18, scope: !80)
!92 = !DILocation(line: 11, column: 21, scope: !80)
!93 = !DILocation(line: 11, column: 26, scope: !80)
!94 = !DILocation(line: 11, column: 29, scope: !80)
!95 = !DILocation(line: 11, column: 36, scope: !80)
!96 = !DILocation(line: 11, column: 39, scope: !80)
!97 = !DILocation(line: 11, column: 41, scope: !80)
!98 = !DILocation(line: 11, column: 51, scope: !80)
!99 = !DILocation(line: 11, column: 56, scope: !80)
!100 = !DILocation(line: 11, column: 53, scope: !80)
!101 = !DILocation(line: 11, column: 60, scope: !80)
!102 = !DILocation(line: 11, column: 62, scope: !80)
!103 = !DILocation(line: 11, column: 68, scope: !80)
!104 = !DILocation(line: 11, column: 71, scope: !80)
!105 = !DILocation(line: 11, column: 73, scope: !80)
!106 = !DILocation(line: 11, column: 83, scope: !80)
!107 = !DILocation(line: 11, column: 88, scope: !80)
!108 = !DILocation(line: 11, column: 85, scope: !80)
!109 = !DILocation(line: 11, column: 92, scope: !80)
!110 = !DILocation(line: 11, column: 94, scope: !80)
!111 = !DILocation(line: 11, column: 100, scope: !80)
!112 = !DILocation(line: 11, column: 13, scope: !80)
!113 = !DILocation(line: 12, column: 9, scope: !80)
!114 = !DILocation(line: 9, column: 38, scope: !76)
!115 = !DILocation(line: 9, column: 9, scope: !76)
!116 = distinct !{!116, !78, !117, !118}
!117 = !DILocation(line: 12, column: 9, scope: !72)
!118 = !{!"llvm.loop.mustprogress"}
!119 = !DILocation(line: 8, column: 36, scope: !68)
!120 = !DILocation(line: 8, column: 7, scope: !68)
!121 = distinct !{!121, !70, !122, !118}
!122 = !DILocation(line: 12, column: 9, scope: !64)
!123 = !DILocation(line: 13, column: 19, scope: !61)
!124 = !DILocation(line: 13, column: 7, scope: !61)
!125 = !DILocation(line: 13, column: 11, scope: !61)
!126 = !DILocation(line: 13, column: 14, scope: !61)
!127 = !DILocation(line: 13, column: 17, scope: !61)
!128 = !DILocation(line: 14, column: 5, scope: !61)
!129 = !DILocation(line: 6, column: 29, scope: !56)
!130 = !DILocation(line: 6, column: 5, scope: !56)
!131 = distinct !{!131, !59, !132, !118}
!132 = !DILocation(line: 14, column: 5, scope: !52)
!133 = !DILocation(line: 5, column: 27, scope: !47)
!134 = !DILocation(line: 5, column: 3, scope: !47)
!135 = distinct !{!135, !50, !136, !118}
!136 = !DILocation(line: 14, column: 5, scope: !43)
!137 = !DILocation(line: 15, column: 1, scope: !8)
