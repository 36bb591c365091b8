; ModuleID = 'matmul_scaled.c'
source_filename = "matmul_scaled.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @matmul_scaled(i32 noundef %n, i32 noundef %m, i32 noundef %p, double noundef %alpha, double noundef %beta, ptr noalias noundef %A, ptr noalias noundef %B, ptr noalias noundef %C) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %m.addr = alloca i32, align 4
  %p.addr = alloca i32, align 4
  %alpha.addr = alloca double, align 8
  %beta.addr = alloca double, align 8
  %A.addr = alloca ptr, align 8
  %B.addr = alloca ptr, align 8
  %C.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  %j = alloca i32, align 4
  %k = alloca i32, align 4
  %j9 = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !19, !DIExpression(), !20)
  store i32 %m, ptr %m.addr, align 4
    #dbg_declare(ptr %m.addr, !21, !DIExpression(), !22)
  store i32 %p, ptr %p.addr, align 4
    #dbg_declare(ptr %p.addr, !23, !DIExpression(), !24)
  store double %alpha, ptr %alpha.addr, align 8
    #dbg_declare(ptr %alpha.addr, !25, !DIExpression(), !26)
  store double %beta, ptr %beta.addr, align 8
    #dbg_declare(ptr %beta.addr, !27, !DIExpression(), !28)
  store ptr %A, ptr %A.addr, align 8
    #dbg_declare(ptr %A.addr, !29, !DIExpression(), !30)
  store ptr %B, ptr %B.addr, align 8
    #dbg_declare(ptr %B.addr, !31, !DIExpression(), !32)
  store ptr %C, ptr %C.addr, align 8
    #dbg_declare(ptr %C.addr, !33, !DIExpression(), !34)
  %0 = load i32, ptr %n.addr, align 4, !dbg !35
  %1 = zext i32 %0 to i64
  %2 = load i32, ptr %p.addr, align 4, !dbg !36
  %3 = zext i32 %2 to i64
  %4 = load i32, ptr %p.addr, align 4, !dbg !37
  %5 = zext i32 %4 to i64
  %6 = load i32, ptr %m.addr, align 4, !dbg !38
  %7 = zext i32 %6 to i64
  %8 = load i32, ptr %n.addr, align 4, !dbg !39
  %9 = zext i32 %8 to i64
  %10 = load i32, ptr %m.addr, align 4, !dbg !40
  %11 = zext i32 %10 to i64
    #dbg_declare(ptr %i, !41, !DIExpression(), !43)
  store i32 0, ptr %i, align 4, !dbg !43
  br label %for.cond, !dbg !44

for.cond:                                         ; preds = %for.inc33, %entry
  %12 = load i32, ptr %i, align 4, !dbg !45
  %13 = load i32, ptr %n.addr, align 4, !dbg !47
  %cmp = icmp slt i32 %12, %13, !dbg !48
  br i1 %cmp, label %for.body, label %for.end35, !dbg !49

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %j, !50, !DIExpression(), !53)
  store i32 0, ptr %j, align 4, !dbg !53
  br label %for.cond1, !dbg !54

for.cond1:                                        ; preds = %for.inc, %for.body
  %14 = load i32, ptr %j, align 4, !dbg !55
  %15 = load i32, ptr %m.addr, align 4, !dbg !57
  %cmp2 = icmp slt i32 %14, %15, !dbg !58
  br i1 %cmp2, label %for.body3, label %for.end, !dbg !59

for.body3:                                        ; preds = %for.cond1
  %16 = load double, ptr %beta.addr, align 8, !dbg !60
  %17 = load ptr, ptr %C.addr, align 8, !dbg !61
  %18 = load i32, ptr %i, align 4, !dbg !62
  %idxprom = sext i32 %18 to i64, !dbg !61
  %19 = mul nsw i64 %idxprom, %11, !dbg !61
  %arrayidx = getelementptr inbounds double, ptr %17, i64 %19, !dbg !61
  %20 = load i32, ptr %j, align 4, !dbg !63
  %idxprom4 = sext i32 %20 to i64, !dbg !61
  %arrayidx5 = getelementptr inbounds double, ptr %arrayidx, i64 %idxprom4, !dbg !61
  %21 = load double, ptr %arrayidx5, align 8, !dbg !64
  %mul = fmul double %21, %16, !dbg !64
  store double %mul, ptr %arrayidx5, align 8, !dbg !64
  br label %for.inc, !dbg !61

for.inc:                                          ; preds = %for.body3
  %22 = load i32, ptr %j, align 4, !dbg !65
  %inc = add nsw i32 %22, 1, !dbg !65
  store i32 %inc, ptr %j, align 4, !dbg !65
  br label %for.cond1, !dbg !66, !llvm.loop !67

for.end:                                          ; preds = %for.cond1
    #dbg_declare(ptr %k, !70, !DIExpression(), !72)
  store i32 0, ptr %k, align 4, !dbg !72
  br label %for.cond6, !dbg !73

for.cond6:                                        ; preds = %for.inc30, %for.end
  %23 = load i32, ptr %k, align 4, !dbg !74
  %24 = load i32, ptr %p.addr, align 4, !dbg !76
  %cmp7 = icmp slt i32 %23, %24, !dbg !77
  br i1 %cmp7, label %for.body8, label %for.end32, !dbg !78

for.body8:                                        ; preds = %for.cond6
    #dbg_declare(ptr %j9, !79, !DIExpression(), !81)
  store i32 0, ptr %j9, align 4, !dbg !81
  br label %for.cond10, !dbg !82

for.cond10:                                       ; preds = %for.inc27, %for.body8
  %25 = load i32, ptr %j9, align 4, !dbg !83
  %26 = load i32, ptr %m.addr, align 4, !dbg !85
  %cmp11 = icmp slt i32 %25, %26, !dbg !86
  br i1 %cmp11, label %for.body12, label %for.end29, !dbg !87

for.body12:                                       ; preds = %for.cond10
  %27 = load double, ptr %alpha.addr, align 8, !dbg !88
  %28 = load ptr, ptr %A.addr, align 8, !dbg !89
  %29 = load i32, ptr %i, align 4, !dbg !90
  %idxprom13 = sext i32 %29 to i64, !dbg !89
  %30 = mul nsw i64 %idxprom13, %3, !dbg !89
  %arrayidx14 = getelementptr inbounds double, ptr %28, i64 %30, !dbg !89
  %31 = load i32, ptr %k, align 4, !dbg !91
  %idxprom15 = sext i32 %31 to i64, !dbg !89
  %arrayidx16 = getelementptr inbounds double, ptr %arrayidx14, i64 %idxprom15, !dbg !89
  %32 = load double, ptr %arrayidx16, align 8, !dbg !89
  %mul17 = fmul double %27, %32, !dbg !92
  %33 = load ptr, ptr %B.addr, align 8, !dbg !93
  %34 = load i32, ptr %k, align 4, !dbg !94
  %idxprom18 = sext i32 %34 to i64, !dbg !93
  %35 = mul nsw i64 %idxprom18, %7, !dbg !93
  %arrayidx19 = getelementptr inbounds double, ptr %33, i64 %35, !dbg !93
  %36 = load i32, ptr %j9, align 4, !dbg !95
  %idxprom20 = sext i32 %36 to i64, !dbg !93
  %arrayidx21 = getelementptr inbounds double, ptr %arrayidx19, i64 %idxprom20, !dbg !93
  %37 = load double, ptr %arrayidx21, align 8, !dbg !93
  %38 = load ptr, ptr %C.addr, align 8, !dbg !96
  %39 = load i32, ptr %i, align 4, !dbg !97
  %idxprom23 = sext i32 %39 to i64, !dbg !96
  %40 = mul nsw i64 %idxprom23, %11, !dbg !96
  %arrayidx24 = getelementptr inbounds double, ptr %38, i64 %40, !dbg !96
  %41 = load i32, ptr %j9, align 4, !dbg !98
  %idxprom25 = sext i32 %41 to i64, !dbg !96
  %arrayidx26 = getelementptr inbounds double, ptr %arrayidx24, i64 %idxprom25, !dbg !96
  %42 = load double, ptr %arrayidx26, align 8, !dbg !99
  %43 = call double @llvm.fmuladd.f64(double %mul17, double %37, double %42), !dbg !99
  store double %43, ptr %arrayidx26, align 8, !dbg !99
  br label %for.inc27, !dbg !96

for.inc27:                                        ; preds = %for.body12
  %44 = load i32, ptr %j9, align 4, !dbg !100
  %inc28 = add nsw i32 %44, 1, !dbg !100
  store i32 %inc28, ptr %j9, align 4, !dbg !100
  br label %for.cond10, !dbg !101, !llvm.loop !102

for.end29:                                        ; preds = %for.cond10
  br label %for.inc30, !dbg !103

for.inc30:                                        ; preds = %for.end29
  %45 = load i32, ptr %k, align 4, !dbg !104
  %inc31 = add nsw i32 %45, 1, !dbg !104
  store i32 %inc31, ptr %k, align 4, !dbg !104
  br label %for.cond6, !dbg !105, !llvm.loop !106

for.end32:                                        ; preds = %for.cond6
  br label %for.inc33, !dbg !108

for.inc33:                                        ; preds = %for.end32
  %46 = load i32, ptr %i, align 4, !dbg !109
  %inc34 = add nsw i32 %46, 1, !dbg !109
  store i32 %inc34, ptr %i, align 4, !dbg !109
  br label %for.cond, !dbg !110, !llvm.loop !111

for.end35:                                        ; preds = %for.cond
  ret void, !dbg !113
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "matmul_scaled.c", directory: ".", checksumkind: CSK_MD5, checksum: "b1e12bf6126a175d7e13123e15132ae3")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "matmul_scaled", scope: !1, file: !1, line: 4, type: !9, scopeLine: 4, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !11, !11, !12, !12, !13, !13, !13}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!13 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !14)
!14 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !15, size: 64)
!15 = !DICompositeType(tag: DW_TAG_array_type, baseType: !12, elements: !16)
!16 = !{!17}
!17 = !DISubrange(count: -1)
!18 = !{}
!19 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 4, type: !11)
!20 = !DILocation(line: 4, column: 24, scope: !8)
!21 = !DILocalVariable(name: "m", arg: 2, scope: !8, file: !1, line: 4, type: !11)
!22 = !DILocation(line: 4, column: 31, scope: !8)
!23 = !DILocalVariable(name: "p", arg: 3, scope: !8, file: !1, line: 4, type: !11)
!24 = !DILocation(line: 4, column: 38, scope: !8)
!25 = !DILocalVariable(name: "alpha", arg: 4, scope: !8, file: !1, line: 4, type: !12)
!26 = !DILocation(line: 4, column: 48, scope: !8)
!27 = !DILocalVariable(name: "beta", arg: 5, scope: !8, file: !1, line: 4, type: !12)
!28 = !DILocation(line: 4, column: 62, scope: !8)
!29 = !DILocalVariable(name: "A", arg: 6, scope: !8, file: !1, line: 4, type: !13)
!30 = !DILocation(line: 4, column: 75, scope: !8)
!31 = !DILocalVariable(name: "B", arg: 7, scope: !8, file: !1, line: 4, type: !13)
!32 = !DILocation(line: 4, column: 100, scope: !8)
!33 = !DILocalVariable(name: "C", arg: 8, scope: !8, file: !1, line: 4, type: !13)
!34 = !DILocation(line: 4, column: 125, scope: !8)
!35 = !DILocation(line: 4, column: 86, scope: !8)
!36 = !DILocation(line: 4, column: 89, scope: !8)
!37 = !DILocation(line: 4, column: 111, scope: !8)
!38 = !DILocation(line: 4, column: 114, scope: !8)
!39 = !DILocation(line: 4, column: 136, scope: !8)
!40 = !DILocation(line: 4, column: 139, scope: !8)
!41 = !DILocalVariable(name: "i", scope: !42, file: !1, line: 5, type: !11)
!42 = distinct !DILexicalBlock(scope: !8, file: !1, line: 5, column: 3)
!43 = !DILocation(line: 5, column: 12, scope: !42)
!44 = !DILocation(line: 5, column: 8, scope: !42)
!45 = !DILocation(line: 5, column: 19, scope: !46)
!46 = distinct !DILexicalBlock(scope: !42, file: !1, line: 5, column: 3)
!47 = !DILocation(line: 5, column: 23, scope: !46)
!48 = !DILocation(line: 5, column: 21, scope: !46)
!49 = !DILocation(line: 5, column: 3, scope: !42)
!50 = !DILocalVariable(name: "j", scope: !51, file: !1, line: 6, type: !11)
!51 = distinct !DILexicalBlock(scope: !52, file: !1, line: 6, column: 5)
!52 = distinct !DILexicalBlock(scope: !46, file: !1, line: 5, column: 31)
!53 = !DILocation(line: 6, column: 14, scope: !51)
!54 = !DILocation(line: 6, column: 10, scope: !51)
!55 = !DILocation(line: 6, column: 21, scope: !56)
!56 = distinct !DILexicalBlock(scope: !51, file: !1, line: 6, column: 5)
!57 = !DILocation(line: 6, column: 25, scope: !56)
!58 = !DILocation(line: 6, column: 23, scope: !56)
!59 = !DILocation(line: 6, column: 5, scope: !51)
!60 = !DILocation(line: 7, column: 18, scope: !56)
!61 = !DILocation(line: 7, column: 7, scope: !56)
!62 = !DILocation(line: 7, column: 9, scope: !56)
!63 = !DILocation(line: 7, column: 12, scope: !56)
!64 = !DILocation(line: 7, column: 15, scope: !56)
!65 = !DILocation(line: 6, column: 29, scope: !56)
!66 = !DILocation(line: 6, column: 5, scope: !56)
!67 = distinct !{!67, !59, !68, !69}
!68 = !DILocation(line: 7, column: 18, scope: !51)
!69 = !{!"llvm.loop.mustprogress"}
!70 = !DILocalVariable(name: "k", scope: !71, file: !1, line: 8, type: !11)
!71 = distinct !DILexicalBlock(scope: !52, file: !1, line: 8, column: 5)
!72 = !DILocation(line: 8, column: 14, scope: !71)
!73 = !DILocation(line: 8, column: 10, scope: !71)
!74 = !DILocation(line: 8, column: 21, scope: !75)
!75 = distinct !DILexicalBlock(scope: !71, file: !1, line: 8, column: 5)
!76 = !DILocation(line: 8, column: 25, scope: !75)
!77 = !DILocation(line: 8, column: 23, scope: !75)
!78 = !DILocation(line: 8, column: 5, scope: !71)
!79 = !DILocalVariable(name: "j", scope: !80, file: !1, line: 9, type: !11)
!80 = distinct !DILexicalBlock(scope: !75, file: !1, line: 9, column: 7)
!81 = !DILocation(line: 9, column: 16, scope: !80)
!82 = !DILocation(line: 9, column: 12, scope: !80)
!83 = !DILocation(line: 9, column: 23, scope: !84)
!84 = distinct !DILexicalBlock(scope: !80, file: !1, line: 9, column: 7)
!85 = !DILocation(line: 9, column: 27, scope: !84)
!86 = !DILocation(line: 9, column: 25, scope: !84)
!87 = !DILocation(line: 9, column: 7, scope: !80)
!88 = !DILocation(line: 10, column: 20, scope: !84)
!89 = !DILocation(line: 10, column: 28, scope: !84)
!90 = !DILocation(line: 10, column: 30, scope: !84)
!91 = !DILocation(line: 10, column: 33, scope: !84)
!92 = !DILocation(line: 10, column: 26, scope: !84)
!93 = !DILocation(line: 10, column: 38, scope: !84)
!94 = !DILocation(line: 10, column: 40, scope: !84)
!95 = !DILocation(line: 10, column: 43, scope: !84)
!96 = !DILocation(line: 10, column: 9, scope: !84)
!97 = !DILocation(line: 10, column: 11, scope: !84)
!98 = !DILocation(line: 10, column: 14, scope: !84)
!99 = !DILocation(line: 10, column: 17, scope: !84)
!100 = !DILocation(line: 9, column: 31, scope: !84)
!101 = !DILocation(line: 9, column: 7, scope: !84)
!102 = distinct !{!102, !87, !103, !69}
!103 = !DILocation(line: 10, column: 44, scope: !80)
!104 = !DILocation(line: 8, column: 29, scope: !75)
!105 = !DILocation(line: 8, column: 5, scope: !75)
!106 = distinct !{!106, !78, !107, !69}
!107 = !DILocation(line: 10, column: 44, scope: !71)
!108 = !DILocation(line: 11, column: 3, scope: !52)
!109 = !DILocation(line: 5, column: 27, scope: !46)
!110 = !DILocation(line: 5, column: 3, scope: !46)
!111 = distinct !{!111, !49, !112, !69}
!112 = !DILocation(line: 11, column: 3, scope: !42)
!113 = !DILocation(line: 12, column: 1, scope: !8)
