; ModuleID = 'khatri_rao_product.c'
source_filename = "khatri_rao_product.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @khatri_rao_product(i32 noundef %n, i32 noundef %m, i32 noundef %p, i32 noundef %rank, ptr noalias noundef %T, ptr noalias noundef %B, ptr noalias noundef %C, ptr noalias noundef %A) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %m.addr = alloca i32, align 4
  %p.addr = alloca i32, align 4
  %rank.addr = alloca i32, align 4
  %T.addr = alloca ptr, align 8
  %B.addr = alloca ptr, align 8
  %C.addr = alloca ptr, align 8
  %A.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  %r = alloca i32, align 4
  %j = alloca i32, align 4
  %k = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !23, !DIExpression(), !24)
  store i32 %m, ptr %m.addr, align 4
    #dbg_declare(ptr %m.addr, !25, !DIExpression(), !26)
  store i32 %p, ptr %p.addr, align 4
    #dbg_declare(ptr %p.addr, !27, !DIExpression(), !28)
  store i32 %rank, ptr %rank.addr, align 4
    #dbg_declare(ptr %rank.addr, !29, !DIExpression(), !30)
  store ptr %T, ptr %T.addr, align 8
    #dbg_declare(ptr %T.addr, !31, !DIExpression(), !32)
  store ptr %B, ptr %B.addr, align 8
    #dbg_declare(ptr %B.addr, !33, !DIExpression(), !34)
  store ptr %C, ptr %C.addr, align 8
    #dbg_declare(ptr %C.addr, !35, !DIExpression(), !36)
  store ptr %A, ptr %A.addr, align 8
    #dbg_declare(ptr %A.addr, !37, !DIExpression(), !38)
  %0 = load i32, ptr %n.addr, align 4, !dbg !39
  %1 = zext i32 %0 to i64
  %2 = load i32, ptr %m.addr, align 4, !dbg !40
  %3 = zext i32 %2 to i64
  %4 = load i32, ptr %p.addr, align 4, !dbg !41
  %5 = zext i32 %4 to i64
  %6 = load i32, ptr %m.addr, align 4, !dbg !42
  %7 = zext i32 %6 to i64
  %8 = load i32, ptr %rank.addr, align 4, !dbg !43
  %9 = zext i32 %8 to i64
  %10 = load i32, ptr %p.addr, align 4, !dbg !44
  %11 = zext i32 %10 to i64
  %12 = load i32, ptr %rank.addr, align 4, !dbg !45
  %13 = zext i32 %12 to i64
  %14 = load i32, ptr %n.addr, align 4, !dbg !46
  %15 = zext i32 %14 to i64
  %16 = load i32, ptr %rank.addr, align 4, !dbg !47
  %17 = zext i32 %16 to i64
    #dbg_declare(ptr %i, !48, !DIExpression(), !50)
  store i32 0, ptr %i, align 4, !dbg !50
  br label %for.cond, !dbg !51

for.cond:                                         ; preds = %for.inc33, %entry
  %18 = load i32, ptr %i, align 4, !dbg !52
  %19 = load i32, ptr %n.addr, align 4, !dbg !54
  %cmp = icmp slt i32 %18, %19, !dbg !55
  br i1 %cmp, label %for.body, label %for.end35, !dbg !56

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %r, !57, !DIExpression(), !59)
  store i32 0, ptr %r, align 4, !dbg !59
  br label %for.cond1, !dbg !60

for.cond1:                                        ; preds = %for.inc30, %for.body
  %20 = load i32, ptr %r, align 4, !dbg !61
  %21 = load i32, ptr %rank.addr, align 4, !dbg !63
  %cmp2 = icmp slt i32 %20, %21, !dbg !64
  br i1 %cmp2, label %for.body3, label %for.end32, !dbg !65

for.body3:                                        ; preds = %for.cond1
    #dbg_declare(ptr %j, !66, !DIExpression(), !68)
  store i32 0, ptr %j, align 4, !dbg !68
  br label %for.cond4, !dbg !69

for.cond4:                                        ; preds = %for.inc27, %for.body3
  %22 = load i32, ptr %j, align 4, !dbg !70
  %23 = load i32, ptr %m.addr, align 4, !dbg !72
  %cmp5 = icmp slt i32 %22, %23, !dbg !73
  br i1 %cmp5, label %for.body6, label %for.end29, !dbg !74

for.body6:                                        ; preds = %for.cond4
    #dbg_declare(ptr %k, !75, !DIExpression(), !77)
  store i32 0, ptr %k, align 4, !dbg !77
  br label %for.cond7, !dbg !78

for.cond7:                                        ; preds = %for.inc, %for.body6
  %24 = load i32, ptr %k, align 4, !dbg !79
  %25 = load i32, ptr %p.addr, align 4, !dbg !81
  %cmp8 = icmp slt i32 %24, %25, !dbg !82
  br i1 %cmp8, label %for.body9, label %for.end, !dbg !83

for.body9:                                        ; preds = %for.cond7
  %26 = load ptr, ptr %T.addr, align 8, !dbg !84
  %27 = load i32, ptr %i, align 4, !dbg !85
  %idxprom = sext i32 %27 to i64, !dbg !84
  %28 = mul nuw i64 %3, %5, !dbg !84
  %29 = mul nsw i64 %idxprom, %28, !dbg !84
  %arrayidx = getelementptr inbounds double, ptr %26, i64 %29, !dbg !84
  %30 = load i32, ptr %j, align 4, !dbg !86
  %idxprom10 = sext i32 %30 to i64, !dbg !84
  %31 = mul nsw i64 %idxprom10, %5, !dbg !84
  %arrayidx11 = getelementptr inbounds double, ptr %arrayidx, i64 %31, !dbg !84
  %32 = load i32, ptr %k, align 4, !dbg !87
  %idxprom12 = sext i32 %32 to i64, !dbg !84
  %arrayidx13 = getelementptr inbounds double, ptr %arrayidx11, i64 %idxprom12, !dbg !84
  %33 = load double, ptr %arrayidx13, align 8, !dbg !84
  %34 = load ptr, ptr %B.addr, align 8, !dbg !88
  %35 = load i32, ptr %j, align 4, !dbg !89
  %idxprom14 = sext i32 %35 to i64, !dbg !88
  %36 = mul nsw i64 %idxprom14, %9, !dbg !88
  %arrayidx15 = getelementptr inbounds double, ptr %34, i64 %36, !dbg !88
  %37 = load i32, ptr %r, align 4, !dbg !90
  %idxprom16 = sext i32 %37 to i64, !dbg !88
  %arrayidx17 = getelementptr inbounds double, ptr %arrayidx15, i64 %idxprom16, !dbg !88
  %38 = load double, ptr %arrayidx17, align 8, !dbg !88
  %mul = fmul double %33, %38, !dbg !91
  %39 = load ptr, ptr %C.addr, align 8, !dbg !92
  %40 = load i32, ptr %k, align 4, !dbg !93
  %idxprom18 = sext i32 %40 to i64, !dbg !92
  %41 = mul nsw i64 %idxprom18, %13, !dbg !92
  %arrayidx19 = getelementptr inbounds double, ptr %39, i64 %41, !dbg !92
  %42 = load i32, ptr %r, align 4, !dbg !94
  %idxprom20 = sext i32 %42 to i64, !dbg !92
  %arrayidx21 = getelementptr inbounds double, ptr %arrayidx19, i64 %idxprom20, !dbg !92
  %43 = load double, ptr %arrayidx21, align 8, !dbg !92
  %44 = load ptr, ptr %A.addr, align 8, !dbg !95
  %45 = load i32, ptr %i, align 4, !dbg !96
  %idxprom23 = sext i32 %45 to i64, !dbg !95
  %46 = mul nsw i64 %idxprom23, %17, !dbg !95
  %arrayidx24 = getelementptr inbounds double, ptr %44, i64 %46, !dbg !95
  %47 = load i32, ptr %r, align 4, !dbg !97
  %idxprom25 = sext i32 %47 to i64, !dbg !95
  %arrayidx26 = getelementptr inbounds double, ptr %arrayidx24, i64 %idxprom25, !dbg !95
  %48 = load double, ptr %arrayidx26, align 8, !dbg !98
  %49 = call double @llvm.fmuladd.f64(double %mul, double %43, double %48), !dbg !98
  store double %49, ptr %arrayidx26, align 8, !dbg !98
  br label %for.inc, !dbg !95

for.inc:                                          ; preds = %for.body9
  %50 = load i32, ptr %k, align 4, !dbg !99
  %inc = add nsw i32 %50, 1, !dbg !99
  store i32 %inc, ptr %k, align 4, !dbg !99
  br label %for.cond7, !dbg !100, !llvm.loop !101

for.end:                                          ; preds = %for.cond7
  br label %for.inc27, !dbg !102

for.inc27:                                        ; preds = %for.end
  %51 = load i32, ptr %j, align 4, !dbg !104
  %inc28 = add nsw i32 %51, 1, !dbg !104
  store i32 %inc28, ptr %j, align 4, !dbg !104
  br label %for.cond4, !dbg !105, !llvm.loop !106

for.end29:                                        ; preds = %for.cond4
  br label %for.inc30, !dbg !107

for.inc30:                                        ; preds = %for.end29
  %52 = load i32, ptr %r, align 4, !dbg !108
  %inc31 = add nsw i32 %52, 1, !dbg !108
  store i32 %inc31, ptr %r, align 4, !dbg !108
  br label %for.cond1, !dbg !109, !llvm.loop !110

for.end32:                                        ; preds = %for.cond1
  br label %for.inc33, !dbg !111

for.inc33:                                        ; preds = %for.end32
  %53 = load i32, ptr %i, align 4, !dbg !112
  %inc34 = add nsw i32 %53, 1, !dbg !112
  store i32 %inc34, ptr %i, align 4, !dbg !112
  br label %for.cond, !dbg !113, !llvm.loop !114

for.end35:                                        ; preds = %for.cond
  ret void, !dbg !116
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "khatri_rao_product.c", directory: ".", checksumkind: CSK_MD5, checksum: "5ee518c6e08cf19d27310a5a26ff725f")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "khatri_rao_product", scope: !1, file: !1, line: 4, type: !9, scopeLine: 4, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !22)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !11, !11, !11, !12, !18, !18, !18}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DICompositeType(tag: DW_TAG_array_type, baseType: !15, elements: !16)
!15 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!16 = !{!17, !17}
!17 = !DISubrange(count: -1)
!18 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !19)
!19 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !20, size: 64)
!20 = !DICompositeType(tag: DW_TAG_array_type, baseType: !15, elements: !21)
!21 = !{!17}
!22 = !{}
!23 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 4, type: !11)
!24 = !DILocation(line: 4, column: 29, scope: !8)
!25 = !DILocalVariable(name: "m", arg: 2, scope: !8, file: !1, line: 4, type: !11)
!26 = !DILocation(line: 4, column: 36, scope: !8)
!27 = !DILocalVariable(name: "p", arg: 3, scope: !8, file: !1, line: 4, type: !11)
!28 = !DILocation(line: 4, column: 43, scope: !8)
!29 = !DILocalVariable(name: "rank", arg: 4, scope: !8, file: !1, line: 4, type: !11)
!30 = !DILocation(line: 4, column: 50, scope: !8)
!31 = !DILocalVariable(name: "T", arg: 5, scope: !8, file: !1, line: 4, type: !12)
!32 = !DILocation(line: 4, column: 63, scope: !8)
!33 = !DILocalVariable(name: "B", arg: 6, scope: !8, file: !1, line: 4, type: !18)
!34 = !DILocation(line: 4, column: 91, scope: !8)
!35 = !DILocalVariable(name: "C", arg: 7, scope: !8, file: !1, line: 4, type: !18)
!36 = !DILocation(line: 4, column: 119, scope: !8)
!37 = !DILocalVariable(name: "A", arg: 8, scope: !8, file: !1, line: 4, type: !18)
!38 = !DILocation(line: 4, column: 147, scope: !8)
!39 = !DILocation(line: 4, column: 74, scope: !8)
!40 = !DILocation(line: 4, column: 77, scope: !8)
!41 = !DILocation(line: 4, column: 80, scope: !8)
!42 = !DILocation(line: 4, column: 102, scope: !8)
!43 = !DILocation(line: 4, column: 105, scope: !8)
!44 = !DILocation(line: 4, column: 130, scope: !8)
!45 = !DILocation(line: 4, column: 133, scope: !8)
!46 = !DILocation(line: 4, column: 158, scope: !8)
!47 = !DILocation(line: 4, column: 161, scope: !8)
!48 = !DILocalVariable(name: "i", scope: !49, file: !1, line: 5, type: !11)
!49 = distinct !DILexicalBlock(scope: !8, file: !1, line: 5, column: 3)
!50 = !DILocation(line: 5, column: 12, scope: !49)
!51 = !DILocation(line: 5, column: 8, scope: !49)
!52 = !DILocation(line: 5, column: 19, scope: !53)
!53 = distinct !DILexicalBlock(scope: !49, file: !1, line: 5, column: 3)
!54 = !DILocation(line: 5, column: 23, scope: !53)
!55 = !DILocation(line: 5, column: 21, scope: !53)
!56 = !DILocation(line: 5, column: 3, scope: !49)
!57 = !DILocalVariable(name: "r", scope: !58, file: !1, line: 6, type: !11)
!58 = distinct !DILexicalBlock(scope: !53, file: !1, line: 6, column: 5)
!59 = !DILocation(line: 6, column: 14, scope: !58)
!60 = !DILocation(line: 6, column: 10, scope: !58)
!61 = !DILocation(line: 6, column: 21, scope: !62)
!62 = distinct !DILexicalBlock(scope: !58, file: !1, line: 6, column: 5)
!63 = !DILocation(line: 6, column: 25, scope: !62)
!64 = !DILocation(line: 6, column: 23, scope: !62)
!65 = !DILocation(line: 6, column: 5, scope: !58)
!66 = !DILocalVariable(name: "j", scope: !67, file: !1, line: 7, type: !11)
!67 = distinct !DILexicalBlock(scope: !62, file: !1, line: 7, column: 7)
!68 = !DILocation(line: 7, column: 16, scope: !67)
!69 = !DILocation(line: 7, column: 12, scope: !67)
!70 = !DILocation(line: 7, column: 23, scope: !71)
!71 = distinct !DILexicalBlock(scope: !67, file: !1, line: 7, column: 7)
!72 = !DILocation(line: 7, column: 27, scope: !71)
!73 = !DILocation(line: 7, column: 25, scope: !71)
!74 = !DILocation(line: 7, column: 7, scope: !67)
!75 = !DILocalVariable(name: "k", scope: !76, file: !1, line: 8, type: !11)
!76 = distinct !DILexicalBlock(scope: !71, file: !1, line: 8, column: 9)
!77 = !DILocation(line: 8, column: 18, scope: !76)
!78 = !DILocation(line: 8, column: 14, scope: !76)
!79 = !DILocation(line: 8, column: 25, scope: !80)
!80 = distinct !DILexicalBlock(scope: !76, file: !1, line: 8, column: 9)
!81 = !DILocation(line: 8, column: 29, scope: !80)
!82 = !DILocation(line: 8, column: 27, scope: !80)
!83 = !DILocation(line: 8, column: 9, scope: !76)
!84 = !DILocation(line: 9, column: 22, scope: !80)
!85 = !DILocation(line: 9, column: 24, scope: !80)
!86 = !DILocation(line: 9, column: 27, scope: !80)
!87 = !DILocation(line: 9, column: 30, scope: !80)
!88 = !DILocation(line: 9, column: 35, scope: !80)
!89 = !DILocation(line: 9, column: 37, scope: !80)
!90 = !DILocation(line: 9, column: 40, scope: !80)
!91 = !DILocation(line: 9, column: 33, scope: !80)
!92 = !DILocation(line: 9, column: 45, scope: !80)
!93 = !DILocation(line: 9, column: 47, scope: !80)
!94 = !DILocation(line: 9, column: 50, scope: !80)
!95 = !DILocation(line: 9, column: 11, scope: !80)
!96 = !DILocation(line: 9, column: 13, scope: !80)
!97 = !DILocation(line: 9, column: 16, scope: !80)
!98 = !DILocation(line: 9, column: 19, scope: !80)
!99 = !DILocation(line: 8, column: 33, scope: !80)
!100 = !DILocation(line: 8, column: 9, scope: !80)
!101 = distinct !{!101, !83, !102, !103}
!102 = !DILocation(line: 9, column: 51, scope: !76)
!103 = !{!"llvm.loop.mustprogress"}
!104 = !DILocation(line: 7, column: 31, scope: !71)
!105 = !DILocation(line: 7, column: 7, scope: !71)
!106 = distinct !{!106, !74, !107, !103}
!107 = !DILocation(line: 9, column: 51, scope: !67)
!108 = !DILocation(line: 6, column: 32, scope: !62)
!109 = !DILocation(line: 6, column: 5, scope: !62)
!110 = distinct !{!110, !65, !111, !103}
!111 = !DILocation(line: 9, column: 51, scope: !58)
!112 = !DILocation(line: 5, column: 27, scope: !53)
!113 = !DILocation(line: 5, column: 3, scope: !53)
!114 = distinct !{!114, !56, !115, !103}
!115 = !DILocation(line: 9, column: 51, scope: !49)
!116 = !DILocation(line: 10, column: 1, scope: !8)
