; ModuleID = 'interval_merge.c'
source_filename = "interval_merge.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @interval_merge(i32 noundef %n, ptr noalias noundef %W, ptr noalias noundef %cost) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %W.addr = alloca ptr, align 8
  %cost.addr = alloca ptr, align 8
  %len = alloca i32, align 4
  %i = alloca i32, align 4
  %best = alloca i32, align 4
  %cut = alloca i32, align 4
  %both = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !18, !DIExpression(), !19)
  store ptr %W, ptr %W.addr, align 8
    #dbg_declare(ptr %W.addr, !20, !DIExpression(), !21)
  store ptr %cost, ptr %cost.addr, align 8
    #dbg_declare(ptr %cost.addr, !22, !DIExpression(), !23)
  %0 = load i32, ptr %n.addr, align 4, !dbg !24
  %1 = zext i32 %0 to i64
  %2 = load i32, ptr %n.addr, align 4, !dbg !25
  %3 = zext i32 %2 to i64
  %4 = load i32, ptr %n.addr, align 4, !dbg !26
  %5 = zext i32 %4 to i64
  %6 = load i32, ptr %n.addr, align 4, !dbg !27
  %7 = zext i32 %6 to i64
    #dbg_declare(ptr %len, !28, !DIExpression(), !30)
  store i32 1, ptr %len, align 4, !dbg !30
  br label %for.cond, !dbg !31

for.cond:                                         ; preds = %for.inc31, %entry
  %8 = load i32, ptr %len, align 4, !dbg !32
  %9 = load i32, ptr %n.addr, align 4, !dbg !34
  %cmp = icmp slt i32 %8, %9, !dbg !35
  br i1 %cmp, label %for.body, label %for.end33, !dbg !36

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %i, !37, !DIExpression(), !39)
  store i32 0, ptr %i, align 4, !dbg !39
  br label %for.cond1, !dbg !40

for.cond1:                                        ; preds = %for.inc28, %for.body
  %10 = load i32, ptr %i, align 4, !dbg !41
  %11 = load i32, ptr %n.addr, align 4, !dbg !43
  %12 = load i32, ptr %len, align 4, !dbg !44
  %sub = sub nsw i32 %11, %12, !dbg !45
  %cmp2 = icmp slt i32 %10, %sub, !dbg !46
  br i1 %cmp2, label %for.body3, label %for.end30, !dbg !47

for.body3:                                        ; preds = %for.cond1
    #dbg_declare(ptr %best, !48, !DIExpression(), !50)
  store i32 1000000000, ptr %best, align 4, !dbg !50
    #dbg_declare(ptr %cut, !51, !DIExpression(), !53)
  %13 = load i32, ptr %i, align 4, !dbg !54
  store i32 %13, ptr %cut, align 4, !dbg !53
  br label %for.cond4, !dbg !55

for.cond4:                                        ; preds = %for.inc, %for.body3
  %14 = load i32, ptr %cut, align 4, !dbg !56
  %15 = load i32, ptr %i, align 4, !dbg !58
  %16 = load i32, ptr %len, align 4, !dbg !59
  %add = add nsw i32 %15, %16, !dbg !60
  %cmp5 = icmp slt i32 %14, %add, !dbg !61
  br i1 %cmp5, label %for.body6, label %for.end, !dbg !62

for.body6:                                        ; preds = %for.cond4
    #dbg_declare(ptr %both, !63, !DIExpression(), !65)
  %17 = load ptr, ptr %cost.addr, align 8, !dbg !66
  %18 = load i32, ptr %i, align 4, !dbg !67
  %idxprom = sext i32 %18 to i64, !dbg !66
  %19 = mul nsw i64 %idxprom, %7, !dbg !66
  %arrayidx = getelementptr inbounds i32, ptr %17, i64 %19, !dbg !66
  %20 = load i32, ptr %cut, align 4, !dbg !68
  %idxprom7 = sext i32 %20 to i64, !dbg !66
  %arrayidx8 = getelementptr inbounds i32, ptr %arrayidx, i64 %idxprom7, !dbg !66
  %21 = load i32, ptr %arrayidx8, align 4, !dbg !66
  %22 = load ptr, ptr %cost.addr, align 8, !dbg !69
  %23 = load i32, ptr %cut, align 4, !dbg !70
  %add9 = add nsw i32 %23, 1, !dbg !71
  %idxprom10 = sext i32 %add9 to i64, !dbg !69
  %24 = mul nsw i64 %idxprom10, %7, !dbg !69
  %arrayidx11 = getelementptr inbounds i32, ptr %22, i64 %24, !dbg !69
  %25 = load i32, ptr %i, align 4, !dbg !72
  %26 = load i32, ptr %len, align 4, !dbg !73
  %add12 = add nsw i32 %25, %26, !dbg !74
  %idxprom13 = sext i32 %add12 to i64, !dbg !69
  %arrayidx14 = getelementptr inbounds i32, ptr %arrayidx11, i64 %idxprom13, !dbg !69
  %27 = load i32, ptr %arrayidx14, align 4, !dbg !69
  %add15 = add nsw i32 %21, %27, !dbg !75
  store i32 %add15, ptr %both, align 4, !dbg !65
  %28 = load i32, ptr %best, align 4, !dbg !76
  %29 = load i32, ptr %both, align 4, !dbg !77
  %cmp16 = icmp slt i32 %28, %29, !dbg !78
  br i1 %cmp16, label %cond.true, label %cond.false, !dbg !78

cond.true:                                        ; preds = %for.body6
  %30 = load i32, ptr %best, align 4, !dbg !76
  br label %cond.end, !dbg !78

cond.false:                                       ; preds = %for.body6
  %31 = load i32, ptr %both, align 4, !dbg !77
  br label %cond.end, !dbg !78

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi i32 [ %30, %cond.true ], [ %31, %cond.false ], !dbg !78
  store i32 %cond, ptr %best, align 4, !dbg !79
  br label %for.inc, !dbg !80

for.inc:                                          ; preds = %cond.end
  %32 = load i32, ptr %cut, align 4, !dbg !81
  %inc = add nsw i32 %32, 1, !dbg !81
  store i32 %inc, ptr %cut, align 4, !dbg !81
  br label %for.cond4, !dbg !82, !llvm.loop !83

for.end:                                          ; preds = %for.cond4
  %33 = load i32, ptr %best, align 4, !dbg !86
  %34 = load ptr, ptr %W.addr, align 8, !dbg !87
  %35 = load i32, ptr %i, align 4, !dbg !88
  %idxprom17 = sext i32 %35 to i64, !dbg !87
  %36 = mul nsw i64 %idxprom17, %3, !dbg !87
  %arrayidx18 = getelementptr inbounds i32, ptr %34, i64 %36, !dbg !87
  %37 = load i32, ptr %i, align 4, !dbg !89
  %38 = load i32, ptr %len, align 4, !dbg !90
  %add19 = add nsw i32 %37, %38, !dbg !91
  %idxprom20 = sext i32 %add19 to i64, !dbg !87
  %arrayidx21 = getelementptr inbounds i32, ptr %arrayidx18, i64 %idxprom20, !dbg !87
  %39 = load i32, ptr %arrayidx21, align 4, !dbg !87
  %add22 = add nsw i32 %33, %39, !dbg !92
  %40 = load ptr, ptr %cost.addr, align 8, !dbg !93
  %41 = load i32, ptr %i, align 4, !dbg !94
  %idxprom23 = sext i32 %41 to i64, !dbg !93
  %42 = mul nsw i64 %idxprom23, %7, !dbg !93
  %arrayidx24 = getelementptr inbounds i32, ptr %40, i64 %42, !dbg !93
  %43 = load i32, ptr %i, align 4, !dbg !95
  %44 = load i32, ptr %len, align 4, !dbg !96
  %add25 = add nsw i32 %43, %44, !dbg !97
  %idxprom26 = sext i32 %add25 to i64, !dbg !93
  %arrayidx27 = getelementptr inbounds i32, ptr %arrayidx24, i64 %idxprom26, !dbg !93
  store i32 %add22, ptr %arrayidx27, align 4, !dbg !98
  br label %for.inc28, !dbg !99

for.inc28:                                        ; preds = %for.end
  %45 = load i32, ptr %i, align 4, !dbg !100
  %inc29 = add nsw i32 %45, 1, !dbg !100
  store i32 %inc29, ptr %i, align 4, !dbg !100
  br label %for.cond1, !dbg !101, !llvm.loop !102

for.end30:                                        ; preds = %for.cond1
  br label %for.inc31, !dbg !103

for.inc31:                                        ; preds = %for.end30
  %46 = load i32, ptr %len, align 4, !dbg !104
  %inc32 = add nsw i32 %46, 1, !dbg !104
  store i32 %inc32, ptr %len, align 4, !dbg !104
  br label %for.cond, !dbg !105, !llvm.loop !106

for.end33:                                        ; preds = %for.cond
  ret void, !dbg !108
}

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "interval_merge.c", directory: ".", checksumkind: CSK_MD5, checksum: "641a561210c4810d239912ac1ab9b204")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "interval_merge", scope: !1, file: !1, line: 5, type: !9, scopeLine: 5, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !17)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !12, !12}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DICompositeType(tag: DW_TAG_array_type, baseType: !11, elements: !15)
!15 = !{!16}
!16 = !DISubrange(count: -1)
!17 = !{}
!18 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 5, type: !11)
!19 = !DILocation(line: 5, column: 25, scope: !8)
!20 = !DILocalVariable(name: "W", arg: 2, scope: !8, file: !1, line: 5, type: !12)
!21 = !DILocation(line: 5, column: 32, scope: !8)
!22 = !DILocalVariable(name: "cost", arg: 3, scope: !8, file: !1, line: 5, type: !12)
!23 = !DILocation(line: 5, column: 54, scope: !8)
!24 = !DILocation(line: 5, column: 43, scope: !8)
!25 = !DILocation(line: 5, column: 46, scope: !8)
!26 = !DILocation(line: 5, column: 68, scope: !8)
!27 = !DILocation(line: 5, column: 71, scope: !8)
!28 = !DILocalVariable(name: "len", scope: !29, file: !1, line: 6, type: !11)
!29 = distinct !DILexicalBlock(scope: !8, file: !1, line: 6, column: 3)
!30 = !DILocation(line: 6, column: 12, scope: !29)
!31 = !DILocation(line: 6, column: 8, scope: !29)
!32 = !DILocation(line: 6, column: 21, scope: !33)
!33 = distinct !DILexicalBlock(scope: !29, file: !1, line: 6, column: 3)
!34 = !DILocation(line: 6, column: 27, scope: !33)
!35 = !DILocation(line: 6, column: 25, scope: !33)
!36 = !DILocation(line: 6, column: 3, scope: !29)
!37 = !DILocalVariable(name: "i", scope: !38, file: !1, line: 7, type: !11)
!38 = distinct !DILexicalBlock(scope: !33, file: !1, line: 7, column: 5)
!39 = !DILocation(line: 7, column: 14, scope: !38)
!40 = !DILocation(line: 7, column: 10, scope: !38)
!41 = !DILocation(line: 7, column: 21, scope: !42)
!42 = distinct !DILexicalBlock(scope: !38, file: !1, line: 7, column: 5)
!43 = !DILocation(line: 7, column: 25, scope: !42)
!44 = !DILocation(line: 7, column: 29, scope: !42)
!45 = !DILocation(line: 7, column: 27, scope: !42)
!46 = !DILocation(line: 7, column: 23, scope: !42)
!47 = !DILocation(line: 7, column: 5, scope: !38)
!48 = !DILocalVariable(name: "best", scope: !49, file: !1, line: 8, type: !11)
!49 = distinct !DILexicalBlock(scope: !42, file: !1, line: 7, column: 39)
!50 = !DILocation(line: 8, column: 11, scope: !49)
!51 = !DILocalVariable(name: "cut", scope: !52, file: !1, line: 9, type: !11)
!52 = distinct !DILexicalBlock(scope: !49, file: !1, line: 9, column: 7)
!53 = !DILocation(line: 9, column: 16, scope: !52)
!54 = !DILocation(line: 9, column: 22, scope: !52)
!55 = !DILocation(line: 9, column: 12, scope: !52)
!56 = !DILocation(line: 9, column: 25, scope: !57)
!57 = distinct !DILexicalBlock(scope: !52, file: !1, line: 9, column: 7)
!58 = !DILocation(line: 9, column: 31, scope: !57)
!59 = !DILocation(line: 9, column: 35, scope: !57)
!60 = !DILocation(line: 9, column: 33, scope: !57)
!61 = !DILocation(line: 9, column: 29, scope: !57)
!62 = !DILocation(line: 9, column: 7, scope: !52)
!63 = !DILocalVariable(name: "both", scope: !64, file: !1, line: 10, type: !11)
!64 = distinct !DILexicalBlock(scope: !57, file: !1, line: 9, column: 47)
!65 = !DILocation(line: 10, column: 13, scope: !64)
!66 = !DILocation(line: 10, column: 20, scope: !64)
!67 = !DILocation(line: 10, column: 25, scope: !64)
!68 = !DILocation(line: 10, column: 28, scope: !64)
!69 = !DILocation(line: 10, column: 35, scope: !64)
!70 = !DILocation(line: 10, column: 40, scope: !64)
!71 = !DILocation(line: 10, column: 44, scope: !64)
!72 = !DILocation(line: 10, column: 49, scope: !64)
!73 = !DILocation(line: 10, column: 53, scope: !64)
!74 = !DILocation(line: 10, column: 51, scope: !64)
!75 = !DILocation(line: 10, column: 33, scope: !64)
!76 = !DILocation(line: 11, column: 20, scope: !64)
!77 = !DILocation(line: 11, column: 26, scope: !64)
!78 = !DILocation(line: 11, column: 16, scope: !64)
!79 = !DILocation(line: 11, column: 14, scope: !64)
!80 = !DILocation(line: 12, column: 7, scope: !64)
!81 = !DILocation(line: 9, column: 43, scope: !57)
!82 = !DILocation(line: 9, column: 7, scope: !57)
!83 = distinct !{!83, !62, !84, !85}
!84 = !DILocation(line: 12, column: 7, scope: !52)
!85 = !{!"llvm.loop.mustprogress"}
!86 = !DILocation(line: 13, column: 26, scope: !49)
!87 = !DILocation(line: 13, column: 33, scope: !49)
!88 = !DILocation(line: 13, column: 35, scope: !49)
!89 = !DILocation(line: 13, column: 38, scope: !49)
!90 = !DILocation(line: 13, column: 42, scope: !49)
!91 = !DILocation(line: 13, column: 40, scope: !49)
!92 = !DILocation(line: 13, column: 31, scope: !49)
!93 = !DILocation(line: 13, column: 7, scope: !49)
!94 = !DILocation(line: 13, column: 12, scope: !49)
!95 = !DILocation(line: 13, column: 15, scope: !49)
!96 = !DILocation(line: 13, column: 19, scope: !49)
!97 = !DILocation(line: 13, column: 17, scope: !49)
!98 = !DILocation(line: 13, column: 24, scope: !49)
!99 = !DILocation(line: 14, column: 5, scope: !49)
!100 = !DILocation(line: 7, column: 35, scope: !42)
!101 = !DILocation(line: 7, column: 5, scope: !42)
!102 = distinct !{!102, !47, !103, !85}
!103 = !DILocation(line: 14, column: 5, scope: !38)
!104 = !DILocation(line: 6, column: 33, scope: !33)
!105 = !DILocation(line: 6, column: 3, scope: !33)
!106 = distinct !{!106, !36, !107, !85}
!107 = !DILocation(line: 14, column: 5, scope: !29)
!108 = !DILocation(line: 15, column: 1, scope: !8)
