; ModuleID = 'pitched_window.c'
source_filename = "pitched_window.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @pitched_window(i32 noundef %y0, i32 noundef %y1, i32 noundef %x0, i32 noundef %x1, ptr noalias noundef %out, ptr noalias noundef %in, ptr noalias noundef %w) #0 !dbg !8 {
entry:
  %y0.addr = alloca i32, align 4
  %y1.addr = alloca i32, align 4
  %x0.addr = alloca i32, align 4
  %x1.addr = alloca i32, align 4
  %out.addr = alloca ptr, align 8
  %in.addr = alloca ptr, align 8
  %w.addr = alloca ptr, align 8
  %y = alloca i32, align 4
  %x = alloca i32, align 4
  %acc = alloca float, align 4
  %dy = alloca i32, align 4
  %dx = alloca i32, align 4
  store i32 %y0, ptr %y0.addr, align 4
    #dbg_declare(ptr %y0.addr, !16, !DIExpression(), !17)
  store i32 %y1, ptr %y1.addr, align 4
    #dbg_declare(ptr %y1.addr, !18, !DIExpression(), !19)
  store i32 %x0, ptr %x0.addr, align 4
    #dbg_declare(ptr %x0.addr, !20, !DIExpression(), !21)
  store i32 %x1, ptr %x1.addr, align 4
    #dbg_declare(ptr %x1.addr, !22, !DIExpression(), !23)
  store ptr %out, ptr %out.addr, align 8
    #dbg_declare(ptr %out.addr, !24, !DIExpression(), !25)
  store ptr %in, ptr %in.addr, align 8
    #dbg_declare(ptr %in.addr, !26, !DIExpression(), !27)
  store ptr %w, ptr %w.addr, align 8
    #dbg_declare(ptr %w.addr, !28, !DIExpression(), !29)
    #dbg_declare(ptr %y, !30, !DIExpression(), !32)
  %0 = load i32, ptr %y0.addr, align 4, !dbg !33
  store i32 %0, ptr %y, align 4, !dbg !32
  br label %for.cond, !dbg !34

for.cond:                                         ; preds = %for.inc27, %entry
  %1 = load i32, ptr %y, align 4, !dbg !35
  %2 = load i32, ptr %y1.addr, align 4, !dbg !37
  %cmp = icmp slt i32 %1, %2, !dbg !38
  br i1 %cmp, label %for.body, label %for.end29, !dbg !39

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %x, !40, !DIExpression(), !42)
  %3 = load i32, ptr %x0.addr, align 4, !dbg !43
  store i32 %3, ptr %x, align 4, !dbg !42
  br label %for.cond1, !dbg !44

for.cond1:                                        ; preds = %for.inc24, %for.body
  %4 = load i32, ptr %x, align 4, !dbg !45
  %5 = load i32, ptr %x1.addr, align 4, !dbg !47
  %cmp2 = icmp slt i32 %4, %5, !dbg !48
  br i1 %cmp2, label %for.body3, label %for.end26, !dbg !49

for.body3:                                        ; preds = %for.cond1
    #dbg_declare(ptr %acc, !50, !DIExpression(), !52)
  store float 0.000000e+00, ptr %acc, align 4, !dbg !52
    #dbg_declare(ptr %dy, !53, !DIExpression(), !55)
  store i32 -1, ptr %dy, align 4, !dbg !55
  br label %for.cond4, !dbg !56

for.cond4:                                        ; preds = %for.inc17, %for.body3
  %6 = load i32, ptr %dy, align 4, !dbg !57
  %cmp5 = icmp sle i32 %6, 1, !dbg !59
  br i1 %cmp5, label %for.body6, label %for.end19, !dbg !60

for.body6:                                        ; preds = %for.cond4
    #dbg_declare(ptr %dx, !61, !DIExpression(), !63)
  store i32 -1, ptr %dx, align 4, !dbg !63
  br label %for.cond7, !dbg !64

for.cond7:                                        ; preds = %for.inc, %for.body6
  %7 = load i32, ptr %dx, align 4, !dbg !65
  %cmp8 = icmp sle i32 %7, 1, !dbg !67
  br i1 %cmp8, label %for.body9, label %for.end, !dbg !68

for.body9:                                        ; preds = %for.cond7
  %8 = load ptr, ptr %in.addr, align 8, !dbg !69
  %9 = load i32, ptr %y, align 4, !dbg !70
  %10 = load i32, ptr %dy, align 4, !dbg !71
  %add = add nsw i32 %9, %10, !dbg !72
  %mul = mul nsw i32 %add, 37, !dbg !73
  %11 = load i32, ptr %x, align 4, !dbg !74
  %add10 = add nsw i32 %mul, %11, !dbg !75
  %12 = load i32, ptr %dx, align 4, !dbg !76
  %add11 = add nsw i32 %add10, %12, !dbg !77
  %idxprom = sext i32 %add11 to i64, !dbg !69
  %arrayidx = getelementptr inbounds float, ptr %8, i64 %idxprom, !dbg !69
  %13 = load float, ptr %arrayidx, align 4, !dbg !69
  %14 = load ptr, ptr %w.addr, align 8, !dbg !78
  %15 = load i32, ptr %dy, align 4, !dbg !79
  %mul12 = mul nsw i32 %15, 3, !dbg !80
  %16 = load i32, ptr %dx, align 4, !dbg !81
  %add13 = add nsw i32 %mul12, %16, !dbg !82
  %idxprom14 = sext i32 %add13 to i64, !dbg !78
  %arrayidx15 = getelementptr inbounds float, ptr %14, i64 %idxprom14, !dbg !78
  %17 = load float, ptr %arrayidx15, align 4, !dbg !78
  %18 = load float, ptr %acc, align 4, !dbg !83
  %19 = call float @llvm.fmuladd.f32(float %13, float %17, float %18), !dbg !83
  store float %19, ptr %acc, align 4, !dbg !83
  br label %for.inc, !dbg !84

for.inc:                                          ; preds = %for.body9
  %20 = load i32, ptr %dx, align 4, !dbg !85
  %inc = add nsw i32 %20, 1, !dbg !85
  store i32 %inc, ptr %dx, align 4, !dbg !85
  br label %for.cond7, !dbg !86, !llvm.loop !87

for.end:                                          ; preds = %for.cond7
  br label %for.inc17, !dbg !88

for.inc17:                                        ; preds = %for.end
  %21 = load i32, ptr %dy, align 4, !dbg !90
  %inc18 = add nsw i32 %21, 1, !dbg !90
  store i32 %inc18, ptr %dy, align 4, !dbg !90
  br label %for.cond4, !dbg !91, !llvm.loop !92

for.end19:                                        ; preds = %for.cond4
  %22 = load float, ptr %acc, align 4, !dbg !94
  %23 = load ptr, ptr %out.addr, align 8, !dbg !95
  %24 = load i32, ptr %y, align 4, !dbg !96
  %mul20 = mul nsw i32 %24, 37, !dbg !97
  %25 = load i32, ptr %x, align 4, !dbg !98
  %add21 = add nsw i32 %mul20, %25, !dbg !99
  %idxprom22 = sext i32 %add21 to i64, !dbg !95
  %arrayidx23 = getelementptr inbounds float, ptr %23, i64 %idxprom22, !dbg !95
  store float %22, ptr %arrayidx23, align 4, !dbg !100
  br label %for.inc24, !dbg !101

for.inc24:                                        ; preds = %for.end19
  %26 = load i32, ptr %x, align 4, !dbg !102
  %inc25 = add nsw i32 %26, 1, !dbg !102
  store i32 %inc25, ptr %x, align 4, !dbg !102
  br label %for.cond1, !dbg !103, !llvm.loop !104

for.end26:                                        ; preds = %for.cond1
  br label %for.inc27, !dbg !105

for.inc27:                                        ; preds = %for.end26
  %27 = load i32, ptr %y, align 4, !dbg !106
  %inc28 = add nsw i32 %27, 1, !dbg !106
  store i32 %inc28, ptr %y, align 4, !dbg !106
  br label %for.cond, !dbg !107, !llvm.loop !108

for.end29:                                        ; preds = %for.cond
  ret void, !dbg !110
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fmuladd.f32(float, float, float) #1

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "pitched_window.c", directory: ".", checksumkind: CSK_MD5, checksum: "39f9593a974bd7a3da87efdf07b5bd9e")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "pitched_window", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !15)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !11, !11, !11, !12, !12, !12}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!15 = !{}
!16 = !DILocalVariable(name: "y0", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!17 = !DILocation(line: 3, column: 25, scope: !8)
!18 = !DILocalVariable(name: "y1", arg: 2, scope: !8, file: !1, line: 3, type: !11)
!19 = !DILocation(line: 3, column: 33, scope: !8)
!20 = !DILocalVariable(name: "x0", arg: 3, scope: !8, file: !1, line: 3, type: !11)
!21 = !DILocation(line: 3, column: 41, scope: !8)
!22 = !DILocalVariable(name: "x1", arg: 4, scope: !8, file: !1, line: 3, type: !11)
!23 = !DILocation(line: 3, column: 49, scope: !8)
!24 = !DILocalVariable(name: "out", arg: 5, scope: !8, file: !1, line: 3, type: !12)
!25 = !DILocation(line: 3, column: 69, scope: !8)
!26 = !DILocalVariable(name: "in", arg: 6, scope: !8, file: !1, line: 3, type: !12)
!27 = !DILocation(line: 3, column: 90, scope: !8)
!28 = !DILocalVariable(name: "w", arg: 7, scope: !8, file: !1, line: 3, type: !12)
!29 = !DILocation(line: 3, column: 110, scope: !8)
!30 = !DILocalVariable(name: "y", scope: !31, file: !1, line: 4, type: !11)
!31 = distinct !DILexicalBlock(scope: !8, file: !1, line: 4, column: 3)
!32 = !DILocation(line: 4, column: 12, scope: !31)
!33 = !DILocation(line: 4, column: 16, scope: !31)
!34 = !DILocation(line: 4, column: 8, scope: !31)
!35 = !DILocation(line: 4, column: 20, scope: !36)
!36 = distinct !DILexicalBlock(scope: !31, file: !1, line: 4, column: 3)
!37 = !DILocation(line: 4, column: 24, scope: !36)
!38 = !DILocation(line: 4, column: 22, scope: !36)
!39 = !DILocation(line: 4, column: 3, scope: !31)
!40 = !DILocalVariable(name: "x", scope: !41, file: !1, line: 5, type: !11)
!41 = distinct !DILexicalBlock(scope: !36, file: !1, line: 5, column: 5)
!42 = !DILocation(line: 5, column: 14, scope: !41)
!43 = !DILocation(line: 5, column: 18, scope: !41)
!44 = !DILocation(line: 5, column: 10, scope: !41)
!45 = !DILocation(line: 5, column: 22, scope: !46)
!46 = distinct !DILexicalBlock(scope: !41, file: !1, line: 5, column: 5)
!47 = !DILocation(line: 5, column: 26, scope: !46)
!48 = !DILocation(line: 5, column: 24, scope: !46)
!49 = !DILocation(line: 5, column: 5, scope: !41)
!50 = !DILocalVariable(name: "acc", scope: !51, file: !1, line: 6, type: !14)
!51 = distinct !DILexicalBlock(scope: !46, file: !1, line: 5, column: 35)
!52 = !DILocation(line: 6, column: 13, scope: !51)
!53 = !DILocalVariable(name: "dy", scope: !54, file: !1, line: 7, type: !11)
!54 = distinct !DILexicalBlock(scope: !51, file: !1, line: 7, column: 7)
!55 = !DILocation(line: 7, column: 16, scope: !54)
!56 = !DILocation(line: 7, column: 12, scope: !54)
!57 = !DILocation(line: 7, column: 25, scope: !58)
!58 = distinct !DILexicalBlock(scope: !54, file: !1, line: 7, column: 7)
!59 = !DILocation(line: 7, column: 28, scope: !58)
!60 = !DILocation(line: 7, column: 7, scope: !54)
!61 = !DILocalVariable(name: "dx", scope: !62, file: !1, line: 8, type: !11)
!62 = distinct !DILexicalBlock(scope: !58, file: !1, line: 8, column: 9)
!63 = !DILocation(line: 8, column: 18, scope: !62)
!64 = !DILocation(line: 8, column: 14, scope: !62)
!65 = !DILocation(line: 8, column: 27, scope: !66)
!66 = distinct !DILexicalBlock(scope: !62, file: !1, line: 8, column: 9)
!67 = !DILocation(line: 8, column: 30, scope: !66)
!68 = !DILocation(line: 8, column: 9, scope: !62)
!69 = !DILocation(line: 9, column: 18, scope: !66)
!70 = !DILocation(line: 9, column: 22, scope: !66)
!71 = !DILocation(line: 9, column: 26, scope: !66)
!72 = !DILocation(line: 9, column: 24, scope: !66)
!73 = !DILocation(line: 9, column: 30, scope: !66)
!74 = !DILocation(line: 9, column: 37, scope: !66)
!75 = !DILocation(line: 9, column: 35, scope: !66)
!76 = !DILocation(line: 9, column: 41, scope: !66)
!77 = !DILocation(line: 9, column: 39, scope: !66)
!78 = !DILocation(line: 9, column: 47, scope: !66)
!79 = !DILocation(line: 9, column: 49, scope: !66)
!80 = !DILocation(line: 9, column: 52, scope: !66)
!81 = !DILocation(line: 9, column: 58, scope: !66)
!82 = !DILocation(line: 9, column: 56, scope: !66)
!83 = !DILocation(line: 9, column: 15, scope: !66)
!84 = !DILocation(line: 9, column: 11, scope: !66)
!85 = !DILocation(line: 8, column: 38, scope: !66)
!86 = !DILocation(line: 8, column: 9, scope: !66)
!87 = distinct !{!87, !68, !88, !89}
!88 = !DILocation(line: 9, column: 60, scope: !62)
!89 = !{!"llvm.loop.mustprogress"}
!90 = !DILocation(line: 7, column: 36, scope: !58)
!91 = !DILocation(line: 7, column: 7, scope: !58)
!92 = distinct !{!92, !60, !93, !89}
!93 = !DILocation(line: 9, column: 60, scope: !54)
!94 = !DILocation(line: 10, column: 25, scope: !51)
!95 = !DILocation(line: 10, column: 7, scope: !51)
!96 = !DILocation(line: 10, column: 11, scope: !51)
!97 = !DILocation(line: 10, column: 13, scope: !51)
!98 = !DILocation(line: 10, column: 20, scope: !51)
!99 = !DILocation(line: 10, column: 18, scope: !51)
!100 = !DILocation(line: 10, column: 23, scope: !51)
!101 = !DILocation(line: 11, column: 5, scope: !51)
!102 = !DILocation(line: 5, column: 31, scope: !46)
!103 = !DILocation(line: 5, column: 5, scope: !46)
!104 = distinct !{!104, !49, !105, !89}
!105 = !DILocation(line: 11, column: 5, scope: !41)
!106 = !DILocation(line: 4, column: 29, scope: !36)
!107 = !DILocation(line: 4, column: 3, scope: !36)
!108 = distinct !{!108, !39, !109, !89}
!109 = !DILocation(line: 11, column: 5, scope: !31)
!110 = !DILocation(line: 12, column: 1, scope: !8)
