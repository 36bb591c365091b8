; ModuleID = 'sum_used_twice.c'
source_filename = "sum_used_twice.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @sum_used_twice(i32 noundef %n, ptr noalias noundef %A, ptr noalias noundef %B, ptr noalias noundef %C, ptr noalias noundef %D) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %A.addr = alloca ptr, align 8
  %B.addr = alloca ptr, align 8
  %C.addr = alloca ptr, align 8
  %D.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  %j = alloca i32, align 4
  %s = alloca double, align 8
  %k = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !19, !DIExpression(), !20)
  store ptr %A, ptr %A.addr, align 8
    #dbg_declare(ptr %A.addr, !21, !DIExpression(), !22)
  store ptr %B, ptr %B.addr, align 8
    #dbg_declare(ptr %B.addr, !23, !DIExpression(), !24)
  store ptr %C, ptr %C.addr, align 8
    #dbg_declare(ptr %C.addr, !25, !DIExpression(), !26)
  store ptr %D, ptr %D.addr, align 8
    #dbg_declare(ptr %D.addr, !27, !DIExpression(), !28)
  %0 = load i32, ptr %n.addr, align 4, !dbg !29
  %1 = zext i32 %0 to i64
  %2 = load i32, ptr %n.addr, align 4, !dbg !30
  %3 = zext i32 %2 to i64
  %4 = load i32, ptr %n.addr, align 4, !dbg !31
  %5 = zext i32 %4 to i64
  %6 = load i32, ptr %n.addr, align 4, !dbg !32
  %7 = zext i32 %6 to i64
  %8 = load i32, ptr %n.addr, align 4, !dbg !33
  %9 = zext i32 %8 to i64
  %10 = load i32, ptr %n.addr, align 4, !dbg !34
  %11 = zext i32 %10 to i64
  %12 = load i32, ptr %n.addr, align 4, !dbg !35
  %13 = zext i32 %12 to i64
  %14 = load i32, ptr %n.addr, align 4, !dbg !36
  %15 = zext i32 %14 to i64
    #dbg_declare(ptr %i, !37, !DIExpression(), !39)
  store i32 0, ptr %i, align 4, !dbg !39
  br label %for.cond, !dbg !40

for.cond:                                         ; preds = %for.inc31, %entry
  %16 = load i32, ptr %i, align 4, !dbg !41
  %17 = load i32, ptr %n.addr, align 4, !dbg !43
  %sub = sub nsw i32 %17, 1, !dbg !44
  %cmp = icmp slt i32 %16, %sub, !dbg !45
  br i1 %cmp, label %for.body, label %for.end33, !dbg !46

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %j, !47, !DIExpression(), !49)
  store i32 0, ptr %j, align 4, !dbg !49
  br label %for.cond1, !dbg !50

for.cond1:                                        ; preds = %for.inc28, %for.body
  %18 = load i32, ptr %j, align 4, !dbg !51
  %19 = load i32, ptr %n.addr, align 4, !dbg !53
  %cmp2 = icmp slt i32 %18, %19, !dbg !54
  br i1 %cmp2, label %for.body3, label %for.end30, !dbg !55

for.body3:                                        ; preds = %for.cond1
    #dbg_declare(ptr %s, !56, !DIExpression(), !58)
  store double 0.000000e+00, ptr %s, align 8, !dbg !58
    #dbg_declare(ptr %k, !59, !DIExpression(), !61)
  store i32 0, ptr %k, align 4, !dbg !61
  br label %for.cond4, !dbg !62

for.cond4:                                        ; preds = %for.inc, %for.body3
  %20 = load i32, ptr %k, align 4, !dbg !63
  %21 = load i32, ptr %n.addr, align 4, !dbg !65
  %cmp5 = icmp slt i32 %20, %21, !dbg !66
  br i1 %cmp5, label %for.body6, label %for.end, !dbg !67

for.body6:                                        ; preds = %for.cond4
  %22 = load ptr, ptr %A.addr, align 8, !dbg !68
  %23 = load i32, ptr %i, align 4, !dbg !69
  %idxprom = sext i32 %23 to i64, !dbg !68
  %24 = mul nsw i64 %idxprom, %3, !dbg !68
  %arrayidx = getelementptr inbounds double, ptr %22, i64 %24, !dbg !68
  %25 = load i32, ptr %k, align 4, !dbg !70
  %idxprom7 = sext i32 %25 to i64, !dbg !68
  %arrayidx8 = getelementptr inbounds double, ptr %arrayidx, i64 %idxprom7, !dbg !68
  %26 = load double, ptr %arrayidx8, align 8, !dbg !68
  %27 = load ptr, ptr %B.addr, align 8, !dbg !71
  %28 = load i32, ptr %k, align 4, !dbg !72
  %idxprom9 = sext i32 %28 to i64, !dbg !71
  %29 = mul nsw i64 %idxprom9, %7, !dbg !71
  %arrayidx10 = getelementptr inbounds double, ptr %27, i64 %29, !dbg !71
  %30 = load i32, ptr %j, align 4, !dbg !73
  %idxprom11 = sext i32 %30 to i64, !dbg !71
  %arrayidx12 = getelementptr inbounds double, ptr %arrayidx10, i64 %idxprom11, !dbg !71
  %31 = load double, ptr %arrayidx12, align 8, !dbg !71
  %32 = load double, ptr %s, align 8, !dbg !74
  %33 = call double @llvm.fmuladd.f64(double %26, double %31, double %32), !dbg !74
  store double %33, ptr %s, align 8, !dbg !74
  br label %for.inc, !dbg !75

for.inc:                                          ; preds = %for.body6
  %34 = load i32, ptr %k, align 4, !dbg !76
  %inc = add nsw i32 %34, 1, !dbg !76
  store i32 %inc, ptr %k, align 4, !dbg !76
  br label %for.cond4, !dbg !77, !llvm.loop !78

for.end:                                          ; preds = %for.cond4
  %35 = load double, ptr %s, align 8, !dbg !81
  %add = fadd double %35, 1.000000e+00, !dbg !82
  %36 = load ptr, ptr %D.addr, align 8, !dbg !83
  %37 = load i32, ptr %i, align 4, !dbg !84
  %idxprom13 = sext i32 %37 to i64, !dbg !83
  %38 = mul nsw i64 %idxprom13, %15, !dbg !83
  %arrayidx14 = getelementptr inbounds double, ptr %36, i64 %38, !dbg !83
  %39 = load i32, ptr %j, align 4, !dbg !85
  %idxprom15 = sext i32 %39 to i64, !dbg !83
  %arrayidx16 = getelementptr inbounds double, ptr %arrayidx14, i64 %idxprom15, !dbg !83
  store double %add, ptr %arrayidx16, align 8, !dbg !86
  %40 = load double, ptr %s, align 8, !dbg !87
  %41 = load ptr, ptr %D.addr, align 8, !dbg !88
  %42 = load i32, ptr %i, align 4, !dbg !89
  %add17 = add nsw i32 %42, 1, !dbg !90
  %idxprom18 = sext i32 %add17 to i64, !dbg !88
  %43 = mul nsw i64 %idxprom18, %15, !dbg !88
  %arrayidx19 = getelementptr inbounds double, ptr %41, i64 %43, !dbg !88
  %44 = load i32, ptr %n.addr, align 4, !dbg !91
  %sub20 = sub nsw i32 %44, 1, !dbg !92
  %45 = load i32, ptr %j, align 4, !dbg !93
  %sub21 = sub nsw i32 %sub20, %45, !dbg !94
  %idxprom22 = sext i32 %sub21 to i64, !dbg !88
  %arrayidx23 = getelementptr inbounds double, ptr %arrayidx19, i64 %idxprom22, !dbg !88
  %46 = load double, ptr %arrayidx23, align 8, !dbg !88
  %mul = fmul double %40, %46, !dbg !95
  %47 = load ptr, ptr %C.addr, align 8, !dbg !96
  %48 = load i32, ptr %i, align 4, !dbg !97
  %idxprom24 = sext i32 %48 to i64, !dbg !96
  %49 = mul nsw i64 %idxprom24, %11, !dbg !96
  %arrayidx25 = getelementptr inbounds double, ptr %47, i64 %49, !dbg !96
  %50 = load i32, ptr %j, align 4, !dbg !98
  %idxprom26 = sext i32 %50 to i64, !dbg !96
  %arrayidx27 = getelementptr inbounds double, ptr %arrayidx25, i64 %idxprom26, !dbg !96
  store double %mul, ptr %arrayidx27, align 8, !dbg !99
  br label %for.inc28, !dbg !100

for.inc28:                                        ; preds = %for.end
  %51 = load i32, ptr %j, align 4, !dbg !101
  %inc29 = add nsw i32 %51, 1, !dbg !101
  store i32 %inc29, ptr %j, align 4, !dbg !101
  br label %for.cond1, !dbg !102, !llvm.loop !103

for.end30:                                        ; preds = %for.cond1
  br label %for.inc31, !dbg !104

for.inc31:                                        ; preds = %for.end30
  %52 = load i32, ptr %i, align 4, !dbg !105
  %inc32 = add nsw i32 %52, 1, !dbg !105
  store i32 %inc32, ptr %i, align 4, !dbg !105
  br label %for.cond, !dbg !106, !llvm.loop !107

for.end33:                                        ; preds = %for.cond
  ret void, !dbg !109
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "sum_used_twice.c", directory: ".", checksumkind: CSK_MD5, checksum: "0ff28c0f7687911a7f9f50b363a91234")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "sum_used_twice", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !12, !12, !12, !12}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DICompositeType(tag: DW_TAG_array_type, baseType: !15, elements: !16)
!15 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!16 = !{!17}
!17 = !DISubrange(count: -1)
!18 = !{}
!19 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!20 = !DILocation(line: 3, column: 25, scope: !8)
!21 = !DILocalVariable(name: "A", arg: 2, scope: !8, file: !1, line: 3, type: !12)
!22 = !DILocation(line: 3, column: 35, scope: !8)
!23 = !DILocalVariable(name: "B", arg: 3, scope: !8, file: !1, line: 3, type: !12)
!24 = !DILocation(line: 3, column: 60, scope: !8)
!25 = !DILocalVariable(name: "C", arg: 4, scope: !8, file: !1, line: 3, type: !12)
!26 = !DILocation(line: 3, column: 85, scope: !8)
!27 = !DILocalVariable(name: "D", arg: 5, scope: !8, file: !1, line: 3, type: !12)
!28 = !DILocation(line: 3, column: 110, scope: !8)
!29 = !DILocation(line: 3, column: 46, scope: !8)
!30 = !DILocation(line: 3, column: 49, scope: !8)
!31 = !DILocation(line: 3, column: 71, scope: !8)
!32 = !DILocation(line: 3, column: 74, scope: !8)
!33 = !DILocation(line: 3, column: 96, scope: !8)
!34 = !DILocation(line: 3, column: 99, scope: !8)
!35 = !DILocation(line: 3, column: 121, scope: !8)
!36 = !DILocation(line: 3, column: 124, scope: !8)
!37 = !DILocalVariable(name: "i", scope: !38, file: !1, line: 4, type: !11)
!38 = distinct !DILexicalBlock(scope: !8, file: !1, line: 4, column: 3)
!39 = !DILocation(line: 4, column: 12, scope: !38)
!40 = !DILocation(line: 4, column: 8, scope: !38)
!41 = !DILocation(line: 4, column: 19, scope: !42)
!42 = distinct !DILexicalBlock(scope: !38, file: !1, line: 4, column: 3)
!43 = !DILocation(line: 4, column: 23, scope: !42)
!44 = !DILocation(line: 4, column: 25, scope: !42)
!45 = !DILocation(line: 4, column: 21, scope: !42)
!46 = !DILocation(line: 4, column: 3, scope: !38)
!47 = !DILocalVariable(name: "j", scope: !48, file: !1, line: 5, type: !11)
!48 = distinct !DILexicalBlock(scope: !42, file: !1, line: 5, column: 5)
!49 = !DILocation(line: 5, column: 14, scope: !48)
!50 = !DILocation(line: 5, column: 10, scope: !48)
!51 = !DILocation(line: 5, column: 21, scope: !52)
!52 = distinct !DILexicalBlock(scope: !48, file: !1, line: 5, column: 5)
!53 = !DILocation(line: 5, column: 25, scope: !52)
!54 = !DILocation(line: 5, column: 23, scope: !52)
!55 = !DILocation(line: 5, column: 5, scope: !48)
!56 = !DILocalVariable(name: "s", scope: !57, file: !1, line: 6, type: !15)
!57 = distinct !DILexicalBlock(scope: !52, file: !1, line: 5, column: 33)
!58 = !DILocation(line: 6, column: 14, scope: !57)
!59 = !DILocalVariable(name: "k", scope: !60, file: !1, line: 7, type: !11)
!60 = distinct !DILexicalBlock(scope: !57, file: !1, line: 7, column: 7)
!61 = !DILocation(line: 7, column: 16, scope: !60)
!62 = !DILocation(line: 7, column: 12, scope: !60)
!63 = !DILocation(line: 7, column: 23, scope: !64)
!64 = distinct !DILexicalBlock(scope: !60, file: !1, line: 7, column: 7)
!65 = !DILocation(line: 7, column: 27, scope: !64)
!66 = !DILocation(line: 7, column: 25, scope: !64)
!67 = !DILocation(line: 7, column: 7, scope: !60)
!68 = !DILocation(line: 8, column: 14, scope: !64)
!69 = !DILocation(line: 8, column: 16, scope: !64)
!70 = !DILocation(line: 8, column: 19, scope: !64)
!71 = !DILocation(line: 8, column: 24, scope: !64)
!72 = !DILocation(line: 8, column: 26, scope: !64)
!73 = !DILocation(line: 8, column: 29, scope: !64)
!74 = !DILocation(line: 8, column: 11, scope: !64)
!75 = !DILocation(line: 8, column: 9, scope: !64)
!76 = !DILocation(line: 7, column: 31, scope: !64)
!77 = !DILocation(line: 7, column: 7, scope: !64)
!78 = distinct !{!78, !67, !79, !80}
!79 = !DILocation(line: 8, column: 30, scope: !60)
!80 = !{!"llvm.loop.mustprogress"}
!81 = !DILocation(line: 9, column: 17, scope: !57)
!82 = !DILocation(line: 9, column: 19, scope: !57)
!83 = !DILocation(line: 9, column: 7, scope: !57)
!84 = !DILocation(line: 9, column: 9, scope: !57)
!85 = !DILocation(line: 9, column: 12, scope: !57)
!86 = !DILocation(line: 9, column: 15, scope: !57)
!87 = !DILocation(line: 10, column: 17, scope: !57)
!88 = !DILocation(line: 10, column: 21, scope: !57)
!89 = !DILocation(line: 10, column: 23, scope: !57)
!90 = !DILocation(line: 10, column: 25, scope: !57)
!91 = !DILocation(line: 10, column: 30, scope: !57)
!92 = !DILocation(line: 10, column: 32, scope: !57)
!93 = !DILocation(line: 10, column: 38, scope: !57)
!94 = !DILocation(line: 10, column: 36, scope: !57)
!95 = !DILocation(line: 10, column: 19, scope: !57)
!96 = !DILocation(line: 10, column: 7, scope: !57)
!97 = !DILocation(line: 10, column: 9, scope: !57)
!98 = !DILocation(line: 10, column: 12, scope: !57)
!99 = !DILocation(line: 10, column: 15, scope: !57)
!100 = !DILocation(line: 11, column: 5, scope: !57)
!101 = !DILocation(line: 5, column: 29, scope: !52)
!102 = !DILocation(line: 5, column: 5, scope: !52)
!103 = distinct !{!103, !55, !104, !80}
!104 = !DILocation(line: 11, column: 5, scope: !48)
!105 = !DILocation(line: 4, column: 31, scope: !42)
!106 = !DILocation(line: 4, column: 3, scope: !42)
!107 = distinct !{!107, !46, !108, !80}
!108 = !DILocation(line: 11, column: 5, scope: !38)
!109 = !DILocation(line: 12, column: 1, scope: !8)
