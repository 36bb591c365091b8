; ModuleID = 'skipped_taps.c'
source_filename = "skipped_taps.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @skipped_taps(i32 noundef %h, i32 noundef %w, ptr noalias noundef %k, ptr noalias noundef %in, ptr noalias noundef %out) #0 !dbg !8 {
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

for.cond:                                         ; preds = %for.inc39, %entry
  %8 = load i32, ptr %y, align 4, !dbg !46
  %9 = load i32, ptr %h.addr, align 4, !dbg !48
  %cmp = icmp slt i32 %8, %9, !dbg !49
  br i1 %cmp, label %for.body, label %for.end41, !dbg !50

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %x, !51, !DIExpression(), !53)
  store i32 0, ptr %x, align 4, !dbg !53
  br label %for.cond1, !dbg !54

for.cond1:                                        ; preds = %for.inc36, %for.body
  %10 = load i32, ptr %x, align 4, !dbg !55
  %11 = load i32, ptr %w.addr, align 4, !dbg !57
  %cmp2 = icmp slt i32 %10, %11, !dbg !58
  br i1 %cmp2, label %for.body3, label %for.end38, !dbg !59

for.body3:                                        ; preds = %for.cond1
    #dbg_declare(ptr %s, !60, !DIExpression(), !62)
  store float 0.000000e+00, ptr %s, align 4, !dbg !62
    #dbg_declare(ptr %dy, !63, !DIExpression(), !65)
  store i32 -2, ptr %dy, align 4, !dbg !65
  br label %for.cond4, !dbg !66

for.cond4:                                        ; preds = %for.inc29, %for.body3
  %12 = load i32, ptr %dy, align 4, !dbg !67
  %cmp5 = icmp sle i32 %12, 2, !dbg !69
  br i1 %cmp5, label %for.body6, label %for.end31, !dbg !70

for.body6:                                        ; preds = %for.cond4
    #dbg_declare(ptr %dx, !71, !DIExpression(), !73)
  store i32 -2, ptr %dx, align 4, !dbg !73
  br label %for.cond7, !dbg !74

for.cond7:                                        ; preds = %for.inc, %for.body6
  %13 = load i32, ptr %dx, align 4, !dbg !75
  %cmp8 = icmp sle i32 %13, 2, !dbg !77
  br i1 %cmp8, label %for.body9, label %for.end, !dbg !78

for.body9:                                        ; preds = %for.cond7
  %14 = load i32, ptr %y, align 4, !dbg !79
  %15 = load i32, ptr %dy, align 4, !dbg !81
  %add = add nsw i32 %14, %15, !dbg !82
  %cmp10 = icmp sge i32 %add, 0, !dbg !83
  br i1 %cmp10, label %land.lhs.true, label %if.end, !dbg !84

land.lhs.true:                                    ; preds = %for.body9
  %16 = load i32, ptr %y, align 4, !dbg !85
  %17 = load i32, ptr %dy, align 4, !dbg !86
  %add11 = add nsw i32 %16, %17, !dbg !87
  %18 = load i32, ptr %h.addr, align 4, !dbg !88
  %cmp12 = icmp slt i32 %add11, %18, !dbg !89
  br i1 %cmp12, label %land.lhs.true13, label %if.end, !dbg !90

land.lhs.true13:                                  ; preds = %land.lhs.true
  %19 = load i32, ptr %x, align 4, !dbg !91
  %20 = load i32, ptr %dx, align 4, !dbg !92
  %add14 = add nsw i32 %19, %20, !dbg !93
  %cmp15 = icmp sge i32 %add14, 0, !dbg !94
  br i1 %cmp15, label %land.lhs.true16, label %if.end, !dbg !95

land.lhs.true16:                                  ; preds = %land.lhs.true13
  %21 = load i32, ptr %x, align 4, !dbg !96
  %22 = load i32, ptr %dx, align 4, !dbg !97
  %add17 = add nsw i32 %21, %22, !dbg !98
  %23 = load i32, ptr %w.addr, align 4, !dbg !99
  %cmp18 = icmp slt i32 %add17, %23, !dbg !100
  br i1 %cmp18, label %if.then, label %if.end, !dbg !95

if.then:                                          ; preds = %land.lhs.true16
  %24 = load ptr, ptr %k.addr, align 8, !dbg !101
  %25 = load i32, ptr %dy, align 4, !dbg !102
  %add19 = add nsw i32 %25, 2, !dbg !103
  %idxprom = sext i32 %add19 to i64, !dbg !101
  %arrayidx = getelementptr inbounds [5 x float], ptr %24, i64 %idxprom, !dbg !101
  %26 = load i32, ptr %dx, align 4, !dbg !104
  %add20 = add nsw i32 %26, 2, !dbg !105
  %idxprom21 = sext i32 %add20 to i64, !dbg !101
  %arrayidx22 = getelementptr inbounds [5 x float], ptr %arrayidx, i64 0, i64 %idxprom21, !dbg !101
  %27 = load float, ptr %arrayidx22, align 4, !dbg !101
  %28 = load ptr, ptr %in.addr, align 8, !dbg !106
  %29 = load i32, ptr %y, align 4, !dbg !107
  %30 = load i32, ptr %dy, align 4, !dbg !108
  %add23 = add nsw i32 %29, %30, !dbg !109
  %idxprom24 = sext i32 %add23 to i64, !dbg !106
  %31 = mul nsw i64 %idxprom24, %3, !dbg !106
  %arrayidx25 = getelementptr inbounds float, ptr %28, i64 %31, !dbg !106
  %32 = load i32, ptr %x, align 4, !dbg !110
  %33 = load i32, ptr %dx, align 4, !dbg !111
  %add26 = add nsw i32 %32, %33, !dbg !112
  %idxprom27 = sext i32 %add26 to i64, !dbg !106
  %arrayidx28 = getelementptr inbounds float, ptr %arrayidx25, i64 %idxprom27, !dbg !106
  %34 = load float, ptr %arrayidx28, align 4, !dbg !106
  %35 = load float, ptr %s, align 4, !dbg !113
  %36 = call float @llvm.fmuladd.f32(float %27, float %34, float %35), !dbg !113
  store float %36, ptr %s, align 4, !dbg !113
  br label %if.end, !dbg !114

if.end:                                           ; preds = %if.then, %land.lhs.true16, %land.lhs.true13, %land.lhs.true, %for.body9
  br label %for.inc, !dbg !99

for.inc:                                          ; preds = %if.end
  %37 = load i32, ptr %dx, align 4, !dbg !115
  %inc = add nsw i32 %37, 1, !dbg !115
  store i32 %inc, ptr %dx, align 4, !dbg !115
  br label %for.cond7, !dbg !116, !llvm.loop !117

for.end:                                          ; preds = %for.cond7
  br label %for.inc29, !dbg !118

for.inc29:                                        ; preds = %for.end
  %38 = load i32, ptr %dy, align 4, !dbg !120
  %inc30 = add nsw i32 %38, 1, !dbg !120
  store i32 %inc30, ptr %dy, align 4, !dbg !120
  br label %for.cond4, !dbg !121, !llvm.loop !122

for.end31:                                        ; preds = %for.cond4
  %39 = load float, ptr %s, align 4, !dbg !124
  %40 = load ptr, ptr %out.addr, align 8, !dbg !125
  %41 = load i32, ptr %y, align 4, !dbg !126
  %idxprom32 = sext i32 %41 to i64, !dbg !125
  %42 = mul nsw i64 %idxprom32, %7, !dbg !125
  %arrayidx33 = getelementptr inbounds float, ptr %40, i64 %42, !dbg !125
  %43 = load i32, ptr %x, align 4, !dbg !127
  %idxprom34 = sext i32 %43 to i64, !dbg !125
  %arrayidx35 = getelementptr inbounds float, ptr %arrayidx33, i64 %idxprom34, !dbg !125
  store float %39, ptr %arrayidx35, align 4, !dbg !128
  br label %for.inc36, !dbg !129

for.inc36:                                        ; preds = %for.end31
  %44 = load i32, ptr %x, align 4, !dbg !130
  %inc37 = add nsw i32 %44, 1, !dbg !130
  store i32 %inc37, ptr %x, align 4, !dbg !130
  br label %for.cond1, !dbg !131, !llvm.loop !132

for.end38:                                        ; preds = %for.cond1
  br label %for.inc39, !dbg !133

for.inc39:                                        ; preds = %for.end38
  %45 = load i32, ptr %y, align 4, !dbg !134
  %inc40 = add nsw i32 %45, 1, !dbg !134
  store i32 %inc40, ptr %y, align 4, !dbg !134
  br label %for.cond, !dbg !135, !llvm.loop !136

for.end41:                                        ; preds = %for.cond
  ret void, !dbg !138
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fmuladd.f32(float, float, float) #1

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "skipped_taps.c", directory: ".", checksumkind: CSK_MD5, checksum: "9e7fce05a59cf16eb55adce07d702484")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "skipped_taps", scope: !1, file: !1, line: 4, type: !9, scopeLine: 4, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !27)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !11, !12, !19, !24}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DICompositeType(tag: DW_TAG_array_type, baseType: !15, size: 160, elements: !17)
!15 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !16)
!16 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!17 = !{!18}
!18 = !DISubrange(count: 5)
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
!29 = !DILocation(line: 4, column: 23, scope: !8)
!30 = !DILocalVariable(name: "w", arg: 2, scope: !8, file: !1, line: 4, type: !11)
!31 = !DILocation(line: 4, column: 30, scope: !8)
!32 = !DILocalVariable(name: "k", arg: 3, scope: !8, file: !1, line: 4, type: !12)
!33 = !DILocation(line: 4, column: 45, scope: !8)
!34 = !DILocalVariable(name: "in", arg: 4, scope: !8, file: !1, line: 4, type: !19)
!35 = !DILocation(line: 4, column: 75, scope: !8)
!36 = !DILocalVariable(name: "out", arg: 5, scope: !8, file: !1, line: 4, type: !24)
!37 = !DILocation(line: 4, column: 100, scope: !8)
!38 = !DILocation(line: 4, column: 87, scope: !8)
!39 = !DILocation(line: 4, column: 90, scope: !8)
!40 = !DILocation(line: 4, column: 113, scope: !8)
!41 = !DILocation(line: 4, column: 116, scope: !8)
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
!79 = !DILocation(line: 10, column: 15, scope: !80)
!80 = distinct !DILexicalBlock(scope: !76, file: !1, line: 10, column: 15)
!81 = !DILocation(line: 10, column: 19, scope: !80)
!82 = !DILocation(line: 10, column: 17, scope: !80)
!83 = !DILocation(line: 10, column: 22, scope: !80)
!84 = !DILocation(line: 10, column: 27, scope: !80)
!85 = !DILocation(line: 10, column: 30, scope: !80)
!86 = !DILocation(line: 10, column: 34, scope: !80)
!87 = !DILocation(line: 10, column: 32, scope: !80)
!88 = !DILocation(line: 10, column: 39, scope: !80)
!89 = !DILocation(line: 10, column: 37, scope: !80)
!90 = !DILocation(line: 10, column: 41, scope: !80)
!91 = !DILocation(line: 10, column: 44, scope: !80)
!92 = !DILocation(line: 10, column: 48, scope: !80)
!93 = !DILocation(line: 10, column: 46, scope: !80)
!94 = !DILocation(line: 10, column: 51, scope: !80)
!95 = !DILocation(line: 10, column: 56, scope: !80)
!96 = !DILocation(line: 10, column: 59, scope: !80)
!97 = !DILocation(line: 10, column: 63, scope: !80)
!98 = !DILocation(line: 10, column: 61, scope: !80)
!99 = !DILocation(line: 10, column: 68, scope: !80)
!100 = !DILocation(line: 10, column: 66, scope: !80)
!101 = !DILocation(line: 11, column: 18, scope: !80)
!102 = !DILocation(line: 11, column: 20, scope: !80)
!103 = !DILocation(line: 11, column: 23, scope: !80)
!104 = !DILocation(line: 11, column: 28, scope: !80)
!105 = !DILocation(line: 11, column: 31, scope: !80)
!106 = !DILocation(line: 11, column: 38, scope: !80)
!107 = !DILocation(line: 11, column: 41, scope: !80)
!108 = !DILocation(line: 11, column: 45, scope: !80)
!109 = !DILocation(line: 11, column: 43, scope: !80)
!110 = !DILocation(line: 11, column: 49, scope: !80)
!111 = !DILocation(line: 11, column: 53, scope: !80)
!112 = !DILocation(line: 11, column: 51, scope: !80)
!113 = !DILocation(line: 11, column: 15, scope: !80)
!114 = !DILocation(line: 11, column: 13, scope: !80)
!115 = !DILocation(line: 9, column: 38, scope: !76)
!116 = !DILocation(line: 9, column: 9, scope: !76)
!117 = distinct !{!117, !78, !118, !119}
!118 = !DILocation(line: 11, column: 55, scope: !72)
!119 = !{!"llvm.loop.mustprogress"}
!120 = !DILocation(line: 8, column: 36, scope: !68)
!121 = !DILocation(line: 8, column: 7, scope: !68)
!122 = distinct !{!122, !70, !123, !119}
!123 = !DILocation(line: 11, column: 55, scope: !64)
!124 = !DILocation(line: 12, column: 19, scope: !61)
!125 = !DILocation(line: 12, column: 7, scope: !61)
!126 = !DILocation(line: 12, column: 11, scope: !61)
!127 = !DILocation(line: 12, column: 14, scope: !61)
!128 = !DILocation(line: 12, column: 17, scope: !61)
!129 = !DILocation(line: 13, column: 5, scope: !61)
!130 = !DILocation(line: 6, column: 29, scope: !56)
!131 = !DILocation(line: 6, column: 5, scope: !56)
!132 = distinct !{!132, !59, !133, !119}
!133 = !DILocation(line: 13, column: 5, scope: !52)
!134 = !DILocation(line: 5, column: 27, scope: !47)
!135 = !DILocation(line: 5, column: 3, scope: !47)
!136 = distinct !{!136, !50, !137, !119}
!137 = !DILocation(line: 13, column: 5, scope: !43)
!138 = !DILocation(line: 14, column: 1, scope: !8)
