; ModuleID = 'lu_right_looking.c'
source_filename = "lu_right_looking.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @lu_right_looking(i32 noundef %n, ptr noalias noundef %A) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %A.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  %k = alloca i32, align 4
  %i7 = alloca i32, align 4
  %f = alloca double, align 8
  %j = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !19, !DIExpression(), !20)
  store ptr %A, ptr %A.addr, align 8
    #dbg_declare(ptr %A.addr, !21, !DIExpression(), !22)
  %0 = load i32, ptr %n.addr, align 4, !dbg !23
  %1 = zext i32 %0 to i64
  %2 = load i32, ptr %n.addr, align 4, !dbg !24
  %3 = zext i32 %2 to i64
    #dbg_declare(ptr %i, !25, !DIExpression(), !27)
  store i32 0, ptr %i, align 4, !dbg !27
  br label %for.cond, !dbg !28

for.cond:                                         ; preds = %for.inc, %entry
  %4 = load i32, ptr %i, align 4, !dbg !29
  %5 = load i32, ptr %n.addr, align 4, !dbg !31
  %cmp = icmp slt i32 %4, %5, !dbg !32
  br i1 %cmp, label %for.body, label %for.end, !dbg !33

for.body:                                         ; preds = %for.cond
  %6 = load i32, ptr %n.addr, align 4, !dbg !34
  %conv = sitofp i32 %6 to double, !dbg !34
  %7 = load ptr, ptr %A.addr, align 8, !dbg !35
  %8 = load i32, ptr %i, align 4, !dbg !36
  %idxprom = sext i32 %8 to i64, !dbg !35
  %9 = mul nsw i64 %idxprom, %3, !dbg !35
  %arrayidx = getelementptr inbounds double, ptr %7, i64 %9, !dbg !35
  %10 = load i32, ptr %i, align 4, !dbg !37
  %idxprom1 = sext i32 %10 to i64, !dbg !35
  %arrayidx2 = getelementptr inbounds double, ptr %arrayidx, i64 %idxprom1, !dbg !35
  %11 = load double, ptr %arrayidx2, align 8, !dbg !38
  %12 = call double @llvm.fmuladd.f64(double 2.000000e+00, double %conv, double %11), !dbg !38
  store double %12, ptr %arrayidx2, align 8, !dbg !38
  br label %for.inc, !dbg !35

for.inc:                                          ; preds = %for.body
  %13 = load i32, ptr %i, align 4, !dbg !39
  %inc = add nsw i32 %13, 1, !dbg !39
  store i32 %inc, ptr %i, align 4, !dbg !39
  br label %for.cond, !dbg !40, !llvm.loop !41

for.end:                                          ; preds = %for.cond
    #dbg_declare(ptr %k, !44, !DIExpression(), !46)
  store i32 0, ptr %k, align 4, !dbg !46
  br label %for.cond3, !dbg !47

for.cond3:                                        ; preds = %for.inc43, %for.end
  %14 = load i32, ptr %k, align 4, !dbg !48
  %15 = load i32, ptr %n.addr, align 4, !dbg !50
  %sub = sub nsw i32 %15, 1, !dbg !51
  %cmp4 = icmp slt i32 %14, %sub, !dbg !52
  br i1 %cmp4, label %for.body6, label %for.end45, !dbg !53

for.body6:                                        ; preds = %for.cond3
    #dbg_declare(ptr %i7, !54, !DIExpression(), !56)
  %16 = load i32, ptr %k, align 4, !dbg !57
  %add = add nsw i32 %16, 1, !dbg !58
  store i32 %add, ptr %i7, align 4, !dbg !56
  br label %for.cond8, !dbg !59

for.cond8:                                        ; preds = %for.inc40, %for.body6
  %17 = load i32, ptr %i7, align 4, !dbg !60
  %18 = load i32, ptr %n.addr, align 4, !dbg !62
  %cmp9 = icmp slt i32 %17, %18, !dbg !63
  br i1 %cmp9, label %for.body11, label %for.end42, !dbg !64

for.body11:                                       ; preds = %for.cond8
    #dbg_declare(ptr %f, !65, !DIExpression(), !67)
  %19 = load ptr, ptr %A.addr, align 8, !dbg !68
  %20 = load i32, ptr %i7, align 4, !dbg !69
  %idxprom12 = sext i32 %20 to i64, !dbg !68
  %21 = mul nsw i64 %idxprom12, %3, !dbg !68
  %arrayidx13 = getelementptr inbounds double, ptr %19, i64 %21, !dbg !68
  %22 = load i32, ptr %k, align 4, !dbg !70
  %idxprom14 = sext i32 %22 to i64, !dbg !68
  %arrayidx15 = getelementptr inbounds double, ptr %arrayidx13, i64 %idxprom14, !dbg !68
  %23 = load double, ptr %arrayidx15, align 8, !dbg !68
  %24 = load ptr, ptr %A.addr, align 8, !dbg !71
  %25 = load i32, ptr %k, align 4, !dbg !72
  %idxprom16 = sext i32 %25 to i64, !dbg !71
  %26 = mul nsw i64 %idxprom16, %3, !dbg !71
  %arrayidx17 = getelementptr inbounds double, ptr %24, i64 %26, !dbg !71
  %27 = load i32, ptr %k, align 4, !dbg !73
  %idxprom18 = sext i32 %27 to i64, !dbg !71
  %arrayidx19 = getelementptr inbounds double, ptr %arrayidx17, i64 %idxprom18, !dbg !71
  %28 = load double, ptr %arrayidx19, align 8, !dbg !71
  %div = fdiv double %23, %28, !dbg !74
  store double %div, ptr %f, align 8, !dbg !67
  %29 = load double, ptr %f, align 8, !dbg !75
  %30 = load ptr, ptr %A.addr, align 8, !dbg !76
  %31 = load i32, ptr %i7, align 4, !dbg !77
  %idxprom20 = sext i32 %31 to i64, !dbg !76
  %32 = mul nsw i64 %idxprom20, %3, !dbg !76
  %arrayidx21 = getelementptr inbounds double, ptr %30, i64 %32, !dbg !76
  %33 = load i32, ptr %k, align 4, !dbg !78
  %idxprom22 = sext i32 %33 to i64, !dbg !76
  %arrayidx23 = getelementptr inbounds double, ptr %arrayidx21, i64 %idxprom22, !dbg !76
  store double %29, ptr %arrayidx23, align 8, !dbg !79
    #dbg_declare(ptr %j, !80, !DIExpression(), !82)
  %34 = load i32, ptr %k, align 4, !dbg !83
  %add24 = add nsw i32 %34, 1, !dbg !84
  store i32 %add24, ptr %j, align 4, !dbg !82
  br label %for.cond25, !dbg !85

for.cond25:                                       ; preds = %for.inc37, %for.body11
  %35 = load i32, ptr %j, align 4, !dbg !86
  %36 = load i32, ptr %n.addr, align 4, !dbg !88
  %cmp26 = icmp slt i32 %35, %36, !dbg !89
  br i1 %cmp26, label %for.body28, label %for.end39, !dbg !90

for.body28:                                       ; preds = %for.cond25
  %37 = load double, ptr %f, align 8, !dbg !91
  %38 = load ptr, ptr %A.addr, align 8, !dbg !92
  %39 = load i32, ptr %k, align 4, !dbg !93
  %idxprom29 = sext i32 %39 to i64, !dbg !92
  %40 = mul nsw i64 %idxprom29, %3, !dbg !92
  %arrayidx30 = getelementptr inbounds double, ptr %38, i64 %40, !dbg !92
  %41 = load i32, ptr %j, align 4, !dbg !94
  %idxprom31 = sext i32 %41 to i64, !dbg !92
  %arrayidx32 = getelementptr inbounds double, ptr %arrayidx30, i64 %idxprom31, !dbg !92
  %42 = load double, ptr %arrayidx32, align 8, !dbg !92
  %43 = load ptr, ptr %A.addr, align 8, !dbg !95
  %44 = load i32, ptr %i7, align 4, !dbg !96
  %idxprom33 = sext i32 %44 to i64, !dbg !95
  %45 = mul nsw i64 %idxprom33, %3, !dbg !95
  %arrayidx34 = getelementptr inbounds double, ptr %43, i64 %45, !dbg !95
  %46 = load i32, ptr %j, align 4, !dbg !97
  %idxprom35 = sext i32 %46 to i64, !dbg !95
  %arrayidx36 = getelementptr inbounds double, ptr %arrayidx34, i64 %idxprom35, !dbg !95
  %47 = load double, ptr %arrayidx36, align 8, !dbg !98
  %neg = fneg double %37, !dbg !98
  %48 = call double @llvm.fmuladd.f64(double %neg, double %42, double %47), !dbg !98
  store double %48, ptr %arrayidx36, align 8, !dbg !98
  br label %for.inc37, !dbg !95

for.inc37:                                        ; preds = %for.body28
  %49 = load i32, ptr %j, align 4, !dbg !99
  %inc38 = add nsw i32 %49, 1, !dbg !99
  store i32 %inc38, ptr %j, align 4, !dbg !99
  br label %for.cond25, !dbg !100, !llvm.loop !101

for.end39:                                        ; preds = %for.cond25
  br label %for.inc40, !dbg !103

for.inc40:                                        ; preds = %for.end39
  %50 = load i32, ptr %i7, align 4, !dbg !104
  %inc41 = add nsw i32 %50, 1, !dbg !104
  store i32 %inc41, ptr %i7, align 4, !dbg !104
  br label %for.cond8, !dbg !105, !llvm.loop !106

for.end42:                                        ; preds = %for.cond8
  br label %for.inc43, !dbg !107

for.inc43:                                        ; preds = %for.end42
  %51 = load i32, ptr %k, align 4, !dbg !108
  %inc44 = add nsw i32 %51, 1, !dbg !108
  store i32 %inc44, ptr %k, align 4, !dbg !108
  br label %for.cond3, !dbg !109, !llvm.loop !110

for.end45:                                        ; preds = %for.cond3
  ret void, !dbg !112
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "lu_right_looking.c", directory: ".", checksumkind: CSK_MD5, checksum: "6b1c06df9b02753bdebcfb8612dd1d24")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "lu_right_looking", scope: !1, file: !1, line: 4, type: !9, scopeLine: 4, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !12}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DICompositeType(tag: DW_TAG_array_type, baseType: !15, elements: !16)
!15 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!16 = !{!17}
!17 = !DISubrange(count: -1)
!18 = !{}
!19 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 4, type: !11)
!20 = !DILocation(line: 4, column: 27, scope: !8)
!21 = !DILocalVariable(name: "A", arg: 2, scope: !8, file: !1, line: 4, type: !12)
!22 = !DILocation(line: 4, column: 37, scope: !8)
!23 = !DILocation(line: 4, column: 48, scope: !8)
!24 = !DILocation(line: 4, column: 51, scope: !8)
!25 = !DILocalVariable(name: "i", scope: !26, file: !1, line: 5, type: !11)
!26 = distinct !DILexicalBlock(scope: !8, file: !1, line: 5, column: 3)
!27 = !DILocation(line: 5, column: 12, scope: !26)
!28 = !DILocation(line: 5, column: 8, scope: !26)
!29 = !DILocation(line: 5, column: 19, scope: !30)
!30 = distinct !DILexicalBlock(scope: !26, file: !1, line: 5, column: 3)
!31 = !DILocation(line: 5, column: 23, scope: !30)
!32 = !DILocation(line: 5, column: 21, scope: !30)
!33 = !DILocation(line: 5, column: 3, scope: !26)
!34 = !DILocation(line: 6, column: 22, scope: !30)
!35 = !DILocation(line: 6, column: 5, scope: !30)
!36 = !DILocation(line: 6, column: 7, scope: !30)
!37 = !DILocation(line: 6, column: 10, scope: !30)
!38 = !DILocation(line: 6, column: 13, scope: !30)
!39 = !DILocation(line: 5, column: 27, scope: !30)
!40 = !DILocation(line: 5, column: 3, scope: !30)
!41 = distinct !{!41, !33, !42, !43}
!42 = !DILocation(line: 6, column: 22, scope: !26)
!43 = !{!"llvm.loop.mustprogress"}
!44 = !DILocalVariable(name: "k", scope: !45, file: !1, line: 7, type: !11)
!45 = distinct !DILexicalBlock(scope: !8, file: !1, line: 7, column: 3)
!46 = !DILocation(line: 7, column: 12, scope: !45)
!47 = !DILocation(line: 7, column: 8, scope: !45)
!48 = !DILocation(line: 7, column: 19, scope: !49)
!49 = distinct !DILexicalBlock(scope: !45, file: !1, line: 7, column: 3)
!50 = !DILocation(line: 7, column: 23, scope: !49)
!51 = !DILocation(line: 7, column: 25, scope: !49)
!52 = !DILocation(line: 7, column: 21, scope: !49)
!53 = !DILocation(line: 7, column: 3, scope: !45)
!54 = !DILocalVariable(name: "i", scope: !55, file: !1, line: 8, type: !11)
!55 = distinct !DILexicalBlock(scope: !49, file: !1, line: 8, column: 5)
!56 = !DILocation(line: 8, column: 14, scope: !55)
!57 = !DILocation(line: 8, column: 18, scope: !55)
!58 = !DILocation(line: 8, column: 20, scope: !55)
!59 = !DILocation(line: 8, column: 10, scope: !55)
!60 = !DILocation(line: 8, column: 25, scope: !61)
!61 = distinct !DILexicalBlock(scope: !55, file: !1, line: 8, column: 5)
!62 = !DILocation(line: 8, column: 29, scope: !61)
!63 = !DILocation(line: 8, column: 27, scope: !61)
!64 = !DILocation(line: 8, column: 5, scope: !55)
!65 = !DILocalVariable(name: "f", scope: !66, file: !1, line: 9, type: !15)
!66 = distinct !DILexicalBlock(scope: !61, file: !1, line: 8, column: 37)
!67 = !DILocation(line: 9, column: 14, scope: !66)
!68 = !DILocation(line: 9, column: 18, scope: !66)
!69 = !DILocation(line: 9, column: 20, scope: !66)
!70 = !DILocation(line: 9, column: 23, scope: !66)
!71 = !DILocation(line: 9, column: 28, scope: !66)
!72 = !DILocation(line: 9, column: 30, scope: !66)
!73 = !DILocation(line: 9, column: 33, scope: !66)
!74 = !DILocation(line: 9, column: 26, scope: !66)
!75 = !DILocation(line: 10, column: 17, scope: !66)
!76 = !DILocation(line: 10, column: 7, scope: !66)
!77 = !DILocation(line: 10, column: 9, scope: !66)
!78 = !DILocation(line: 10, column: 12, scope: !66)
!79 = !DILocation(line: 10, column: 15, scope: !66)
!80 = !DILocalVariable(name: "j", scope: !81, file: !1, line: 11, type: !11)
!81 = distinct !DILexicalBlock(scope: !66, file: !1, line: 11, column: 7)
!82 = !DILocation(line: 11, column: 16, scope: !81)
!83 = !DILocation(line: 11, column: 20, scope: !81)
!84 = !DILocation(line: 11, column: 22, scope: !81)
!85 = !DILocation(line: 11, column: 12, scope: !81)
!86 = !DILocation(line: 11, column: 27, scope: !87)
!87 = distinct !DILexicalBlock(scope: !81, file: !1, line: 11, column: 7)
!88 = !DILocation(line: 11, column: 31, scope: !87)
!89 = !DILocation(line: 11, column: 29, scope: !87)
!90 = !DILocation(line: 11, column: 7, scope: !81)
!91 = !DILocation(line: 12, column: 20, scope: !87)
!92 = !DILocation(line: 12, column: 24, scope: !87)
!93 = !DILocation(line: 12, column: 26, scope: !87)
!94 = !DILocation(line: 12, column: 29, scope: !87)
!95 = !DILocation(line: 12, column: 9, scope: !87)
!96 = !DILocation(line: 12, column: 11, scope: !87)
!97 = !DILocation(line: 12, column: 14, scope: !87)
!98 = !DILocation(line: 12, column: 17, scope: !87)
!99 = !DILocation(line: 11, column: 35, scope: !87)
!100 = !DILocation(line: 11, column: 7, scope: !87)
!101 = distinct !{!101, !90, !102, !43}
!102 = !DILocation(line: 12, column: 30, scope: !81)
!103 = !DILocation(line: 13, column: 5, scope: !66)
!104 = !DILocation(line: 8, column: 33, scope: !61)
!105 = !DILocation(line: 8, column: 5, scope: !61)
!106 = distinct !{!106, !64, !107, !43}
!107 = !DILocation(line: 13, column: 5, scope: !55)
!108 = !DILocation(line: 7, column: 31, scope: !49)
!109 = !DILocation(line: 7, column: 3, scope: !49)
!110 = distinct !{!110, !53, !111, !43}
!111 = !DILocation(line: 13, column: 5, scope: !45)
!112 = !DILocation(line: 14, column: 1, scope: !8)
