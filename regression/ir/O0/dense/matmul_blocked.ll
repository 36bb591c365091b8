; ModuleID = 'matmul_blocked.c'
source_filename = "matmul_blocked.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @matmul_blocked(i32 noundef %n, i32 noundef %m, i32 noundef %p, ptr noalias noundef %A, ptr noalias noundef %B, ptr noalias noundef %C) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %m.addr = alloca i32, align 4
  %p.addr = alloca i32, align 4
  %A.addr = alloca ptr, align 8
  %B.addr = alloca ptr, align 8
  %C.addr = alloca ptr, align 8
  %ib = alloca i32, align 4
  %kb = alloca i32, align 4
  %i = alloca i32, align 4
  %k = alloca i32, align 4
  %j = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !19, !DIExpression(), !20)
  store i32 %m, ptr %m.addr, align 4
    #dbg_declare(ptr %m.addr, !21, !DIExpression(), !22)
  store i32 %p, ptr %p.addr, align 4
    #dbg_declare(ptr %p.addr, !23, !DIExpression(), !24)
  store ptr %A, ptr %A.addr, align 8
    #dbg_declare(ptr %A.addr, !25, !DIExpression(), !26)
  store ptr %B, ptr %B.addr, align 8
    #dbg_declare(ptr %B.addr, !27, !DIExpression(), !28)
  store ptr %C, ptr %C.addr, align 8
    #dbg_declare(ptr %C.addr, !29, !DIExpression(), !30)
  %0 = load i32, ptr %n.addr, align 4, !dbg !31
  %1 = zext i32 %0 to i64
  %2 = load i32, ptr %p.addr, align 4, !dbg !32
  %3 = zext i32 %2 to i64
  %4 = load i32, ptr %p.addr, align 4, !dbg !33
  %5 = zext i32 %4 to i64
  %6 = load i32, ptr %m.addr, align 4, !dbg !34
  %7 = zext i32 %6 to i64
  %8 = load i32, ptr %n.addr, align 4, !dbg !35
  %9 = zext i32 %8 to i64
  %10 = load i32, ptr %m.addr, align 4, !dbg !36
  %11 = zext i32 %10 to i64
    #dbg_declare(ptr %ib, !37, !DIExpression(), !39)
  store i32 0, ptr %ib, align 4, !dbg !39
  br label %for.cond, !dbg !40

for.cond:                                         ; preds = %for.inc41, %entry
  %12 = load i32, ptr %ib, align 4, !dbg !41
  %13 = load i32, ptr %n.addr, align 4, !dbg !43
  %cmp = icmp slt i32 %12, %13, !dbg !44
  br i1 %cmp, label %for.body, label %for.end43, !dbg !45

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %kb, !46, !DIExpression(), !48)
  store i32 0, ptr %kb, align 4, !dbg !48
  br label %for.cond1, !dbg !49

for.cond1:                                        ; preds = %for.inc38, %for.body
  %14 = load i32, ptr %kb, align 4, !dbg !50
  %15 = load i32, ptr %p.addr, align 4, !dbg !52
  %cmp2 = icmp slt i32 %14, %15, !dbg !53
  br i1 %cmp2, label %for.body3, label %for.end40, !dbg !54

for.body3:                                        ; preds = %for.cond1
    #dbg_declare(ptr %i, !55, !DIExpression(), !57)
  %16 = load i32, ptr %ib, align 4, !dbg !58
  store i32 %16, ptr %i, align 4, !dbg !57
  br label %for.cond4, !dbg !59

for.cond4:                                        ; preds = %for.inc35, %for.body3
  %17 = load i32, ptr %i, align 4, !dbg !60
  %18 = load i32, ptr %ib, align 4, !dbg !62
  %add = add nsw i32 %18, 4, !dbg !63
  %19 = load i32, ptr %n.addr, align 4, !dbg !64
  %cmp5 = icmp slt i32 %add, %19, !dbg !65
  br i1 %cmp5, label %cond.true, label %cond.false, !dbg !65

cond.true:                                        ; preds = %for.cond4
  %20 = load i32, ptr %ib, align 4, !dbg !62
  %add6 = add nsw i32 %20, 4, !dbg !63
  br label %cond.end, !dbg !65

cond.false:                                       ; preds = %for.cond4
  %21 = load i32, ptr %n.addr, align 4, !dbg !64
  br label %cond.end, !dbg !65

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi i32 [ %add6, %cond.true ], [ %21, %cond.false ], !dbg !65
  %cmp7 = icmp slt i32 %17, %cond, !dbg !66
  br i1 %cmp7, label %for.body8, label %for.end37, !dbg !67

for.body8:                                        ; preds = %cond.end
    #dbg_declare(ptr %k, !68, !DIExpression(), !70)
  %22 = load i32, ptr %kb, align 4, !dbg !71
  store i32 %22, ptr %k, align 4, !dbg !70
  br label %for.cond9, !dbg !72

for.cond9:                                        ; preds = %for.inc32, %for.body8
  %23 = load i32, ptr %k, align 4, !dbg !73
  %24 = load i32, ptr %kb, align 4, !dbg !75
  %add10 = add nsw i32 %24, 8, !dbg !76
  %25 = load i32, ptr %p.addr, align 4, !dbg !77
  %cmp11 = icmp slt i32 %add10, %25, !dbg !78
  br i1 %cmp11, label %cond.true12, label %cond.false14, !dbg !78

cond.true12:                                      ; preds = %for.cond9
  %26 = load i32, ptr %kb, align 4, !dbg !75
  %add13 = add nsw i32 %26, 8, !dbg !76
  br label %cond.end15, !dbg !78

cond.false14:                                     ; preds = %for.cond9
  %27 = load i32, ptr %p.addr, align 4, !dbg !77
  br label %cond.end15, !dbg !78

cond.end15:                                       ; preds = %cond.false14, %cond.true12
  %cond16 = phi i32 [ %add13, %cond.true12 ], [ %27, %cond.false14 ], !dbg !78
  %cmp17 = icmp slt i32 %23, %cond16, !dbg !79
  br i1 %cmp17, label %for.body18, label %for.end34, !dbg !80

for.body18:                                       ; preds = %cond.end15
    #dbg_declare(ptr %j, !81, !DIExpression(), !83)
  store i32 0, ptr %j, align 4, !dbg !83
  br label %for.cond19, !dbg !84

for.cond19:                                       ; preds = %for.inc, %for.body18
  %28 = load i32, ptr %j, align 4, !dbg !85
  %29 = load i32, ptr %m.addr, align 4, !dbg !87
  %cmp20 = icmp slt i32 %28, %29, !dbg !88
  br i1 %cmp20, label %for.body21, label %for.end, !dbg !89

for.body21:                                       ; preds = %for.cond19
  %30 = load ptr, ptr %A.addr, align 8, !dbg !90
  %31 = load i32, ptr %i, align 4, !dbg !91
  %idxprom = sext i32 %31 to i64, !dbg !90
  %32 = mul nsw i64 %idxprom, %3, !dbg !90
  %arrayidx = getelementptr inbounds float, ptr %30, i64 %32, !dbg !90
  %33 = load i32, ptr %k, align 4, !dbg !92
  %idxprom22 = sext i32 %33 to i64, !dbg !90
  %arrayidx23 = getelementptr inbounds float, ptr %arrayidx, i64 %idxprom22, !dbg !90
  %34 = load float, ptr %arrayidx23, align 4, !dbg !90
  %35 = load ptr, ptr %B.addr, align 8, !dbg !93
  %36 = load i32, ptr %k, align 4, !dbg !94
  %idxprom24 = sext i32 %36 to i64, !dbg !93
  %37 = mul nsw i64 %idxprom24, %7, !dbg !93
  %arrayidx25 = getelementptr inbounds float, ptr %35, i64 %37, !dbg !93
  %38 = load i32, ptr %j, align 4, !dbg !95
  %idxprom26 = sext i32 %38 to i64, !dbg !93
  %arrayidx27 = getelementptr inbounds float, ptr %arrayidx25, i64 %idxprom26, !dbg !93
  %39 = load float, ptr %arrayidx27, align 4, !dbg !93
  %40 = load ptr, ptr %C.addr, align 8, !dbg !96
  %41 = load i32, ptr %i, align 4, !dbg !97
  %idxprom28 = sext i32 %41 to i64, !dbg !96
  %42 = mul nsw i64 %idxprom28, %11, !dbg !96
  %arrayidx29 = getelementptr inbounds float, ptr %40, i64 %42, !dbg !96
  %43 = load i32, ptr %j, align 4, !dbg !98
  %idxprom30 = sext i32 %43 to i64, !dbg !96
  %arrayidx31 = getelementptr inbounds float, ptr %arrayidx29, i64 %idxprom30, !dbg !96
  %44 = load float, ptr %arrayidx31, align 4, !dbg !99
  %45 = call float @llvm.fmuladd.f32(float %34, float %39, float %44), !dbg !99
  store float %45, ptr %arrayidx31, align 4, !dbg !99
  br label %for.inc, !dbg !96

for.inc:                                          ; preds = %for.body21
  %46 = load i32, ptr %j, align 4, !dbg !100
  %inc = add nsw i32 %46, 1, !dbg !100
  store i32 %inc, ptr %j, align 4, !dbg !100
  br label %for.cond19, !dbg !101, !llvm.loop !102

for.end:                                          ; preds = %for.cond19
  br label %for.inc32, !dbg !103

for.inc32:                                        ; preds = %for.end
  %47 = load i32, ptr %k, align 4, !dbg !105
  %inc33 = add nsw i32 %47, 1, !dbg !105
  store i32 %inc33, ptr %k, align 4, !dbg !105
  br label %for.cond9, !dbg !106, !llvm.loop !107

for.end34:                                        ; preds = %cond.end15
  br label %for.inc35, !dbg !108

for.inc35:                                        ; preds = %for.end34
  %48 = load i32, ptr %i, align 4, !dbg !109
  %inc36 = add nsw i32 %48, 1, !dbg !109
  store i32 %inc36, ptr %i, align 4, !dbg !109
  br label %for.cond4, !dbg !110, !llvm.loop !111

for.end37:                                        ; preds = %cond.end
  br label %for.inc38, !dbg !112

for.inc38:                                        ; preds = %for.end37
  %49 = load i32, ptr %kb, align 4, !dbg !113
  %add39 = add nsw i32 %49, 8, !dbg !113
  store i32 %add39, ptr %kb, align 4, !dbg !113
  br label %for.cond1, !dbg !114, !llvm.loop !115

for.end40:                                        ; preds = %for.cond1
  br label %for.inc41, !dbg !116

for.inc41:                                        ; preds = %for.end40
  %50 = load i32, ptr %ib, align 4, !dbg !117
  %add42 = add nsw i32 %50, 4, !dbg !117
  store i32 %add42, ptr %ib, align 4, !dbg !117
  br label %for.cond, !dbg !118, !llvm.loop !119

for.end43:                                        ; preds = %for.cond
  ret void, !dbg !121
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fmuladd.f32(float, float, float) #1

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "matmul_blocked.c", directory: ".", checksumkind: CSK_MD5, checksum: "6c6cfd3e59b3c99faa0f423bcfa33694")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "matmul_blocked", scope: !1, file: !1, line: 5, type: !9, scopeLine: 5, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !11, !11, !12, !12, !12}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DICompositeType(tag: DW_TAG_array_type, baseType: !15, elements: !16)
!15 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!16 = !{!17}
!17 = !DISubrange(count: -1)
!18 = !{}
!19 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 5, type: !11)
!20 = !DILocation(line: 5, column: 25, scope: !8)
!21 = !DILocalVariable(name: "m", arg: 2, scope: !8, file: !1, line: 5, type: !11)
!22 = !DILocation(line: 5, column: 32, scope: !8)
!23 = !DILocalVariable(name: "p", arg: 3, scope: !8, file: !1, line: 5, type: !11)
!24 = !DILocation(line: 5, column: 39, scope: !8)
!25 = !DILocalVariable(name: "A", arg: 4, scope: !8, file: !1, line: 5, type: !12)
!26 = !DILocation(line: 5, column: 48, scope: !8)
!27 = !DILocalVariable(name: "B", arg: 5, scope: !8, file: !1, line: 5, type: !12)
!28 = !DILocation(line: 5, column: 72, scope: !8)
!29 = !DILocalVariable(name: "C", arg: 6, scope: !8, file: !1, line: 5, type: !12)
!30 = !DILocation(line: 5, column: 96, scope: !8)
!31 = !DILocation(line: 5, column: 59, scope: !8)
!32 = !DILocation(line: 5, column: 62, scope: !8)
!33 = !DILocation(line: 5, column: 83, scope: !8)
!34 = !DILocation(line: 5, column: 86, scope: !8)
!35 = !DILocation(line: 5, column: 107, scope: !8)
!36 = !DILocation(line: 5, column: 110, scope: !8)
!37 = !DILocalVariable(name: "ib", scope: !38, file: !1, line: 6, type: !11)
!38 = distinct !DILexicalBlock(scope: !8, file: !1, line: 6, column: 3)
!39 = !DILocation(line: 6, column: 12, scope: !38)
!40 = !DILocation(line: 6, column: 8, scope: !38)
!41 = !DILocation(line: 6, column: 20, scope: !42)
!42 = distinct !DILexicalBlock(scope: !38, file: !1, line: 6, column: 3)
!43 = !DILocation(line: 6, column: 25, scope: !42)
!44 = !DILocation(line: 6, column: 23, scope: !42)
!45 = !DILocation(line: 6, column: 3, scope: !38)
!46 = !DILocalVariable(name: "kb", scope: !47, file: !1, line: 7, type: !11)
!47 = distinct !DILexicalBlock(scope: !42, file: !1, line: 7, column: 5)
!48 = !DILocation(line: 7, column: 14, scope: !47)
!49 = !DILocation(line: 7, column: 10, scope: !47)
!50 = !DILocation(line: 7, column: 22, scope: !51)
!51 = distinct !DILexicalBlock(scope: !47, file: !1, line: 7, column: 5)
!52 = !DILocation(line: 7, column: 27, scope: !51)
!53 = !DILocation(line: 7, column: 25, scope: !51)
!54 = !DILocation(line: 7, column: 5, scope: !47)
!55 = !DILocalVariable(name: "i", scope: !56, file: !1, line: 8, type: !11)
!56 = distinct !DILexicalBlock(scope: !51, file: !1, line: 8, column: 7)
!57 = !DILocation(line: 8, column: 16, scope: !56)
!58 = !DILocation(line: 8, column: 20, scope: !56)
!59 = !DILocation(line: 8, column: 12, scope: !56)
!60 = !DILocation(line: 8, column: 24, scope: !61)
!61 = distinct !DILexicalBlock(scope: !56, file: !1, line: 8, column: 7)
!62 = !DILocation(line: 8, column: 32, scope: !61)
!63 = !DILocation(line: 8, column: 35, scope: !61)
!64 = !DILocation(line: 8, column: 40, scope: !61)
!65 = !DILocation(line: 8, column: 28, scope: !61)
!66 = !DILocation(line: 8, column: 26, scope: !61)
!67 = !DILocation(line: 8, column: 7, scope: !56)
!68 = !DILocalVariable(name: "k", scope: !69, file: !1, line: 9, type: !11)
!69 = distinct !DILexicalBlock(scope: !61, file: !1, line: 9, column: 9)
!70 = !DILocation(line: 9, column: 18, scope: !69)
!71 = !DILocation(line: 9, column: 22, scope: !69)
!72 = !DILocation(line: 9, column: 14, scope: !69)
!73 = !DILocation(line: 9, column: 26, scope: !74)
!74 = distinct !DILexicalBlock(scope: !69, file: !1, line: 9, column: 9)
!75 = !DILocation(line: 9, column: 34, scope: !74)
!76 = !DILocation(line: 9, column: 37, scope: !74)
!77 = !DILocation(line: 9, column: 42, scope: !74)
!78 = !DILocation(line: 9, column: 30, scope: !74)
!79 = !DILocation(line: 9, column: 28, scope: !74)
!80 = !DILocation(line: 9, column: 9, scope: !69)
!81 = !DILocalVariable(name: "j", scope: !82, file: !1, line: 10, type: !11)
!82 = distinct !DILexicalBlock(scope: !74, file: !1, line: 10, column: 11)
!83 = !DILocation(line: 10, column: 20, scope: !82)
!84 = !DILocation(line: 10, column: 16, scope: !82)
!85 = !DILocation(line: 10, column: 27, scope: !86)
!86 = distinct !DILexicalBlock(scope: !82, file: !1, line: 10, column: 11)
!87 = !DILocation(line: 10, column: 31, scope: !86)
!88 = !DILocation(line: 10, column: 29, scope: !86)
!89 = !DILocation(line: 10, column: 11, scope: !82)
!90 = !DILocation(line: 11, column: 24, scope: !86)
!91 = !DILocation(line: 11, column: 26, scope: !86)
!92 = !DILocation(line: 11, column: 29, scope: !86)
!93 = !DILocation(line: 11, column: 34, scope: !86)
!94 = !DILocation(line: 11, column: 36, scope: !86)
!95 = !DILocation(line: 11, column: 39, scope: !86)
!96 = !DILocation(line: 11, column: 13, scope: !86)
!97 = !DILocation(line: 11, column: 15, scope: !86)
!98 = !DILocation(line: 11, column: 18, scope: !86)
!99 = !DILocation(line: 11, column: 21, scope: !86)
!100 = !DILocation(line: 10, column: 35, scope: !86)
!101 = !DILocation(line: 10, column: 11, scope: !86)
!102 = distinct !{!102, !89, !103, !104}
!103 = !DILocation(line: 11, column: 40, scope: !82)
!104 = !{!"llvm.loop.mustprogress"}
!105 = !DILocation(line: 9, column: 47, scope: !74)
!106 = !DILocation(line: 9, column: 9, scope: !74)
!107 = distinct !{!107, !80, !108, !104}
!108 = !DILocation(line: 11, column: 40, scope: !69)
!109 = !DILocation(line: 8, column: 45, scope: !61)
!110 = !DILocation(line: 8, column: 7, scope: !61)
!111 = distinct !{!111, !67, !112, !104}
!112 = !DILocation(line: 11, column: 40, scope: !56)
!113 = !DILocation(line: 7, column: 33, scope: !51)
!114 = !DILocation(line: 7, column: 5, scope: !51)
!115 = distinct !{!115, !54, !116, !104}
!116 = !DILocation(line: 11, column: 40, scope: !47)
!117 = !DILocation(line: 6, column: 31, scope: !42)
!118 = !DILocation(line: 6, column: 3, scope: !42)
!119 = distinct !{!119, !45, !120, !104}
!120 = !DILocation(line: 11, column: 40, scope: !38)
!121 = !DILocation(line: 12, column: 1, scope: !8)
