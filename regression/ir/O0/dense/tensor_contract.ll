; ModuleID = 'tensor_contract.c'
source_filename = "tensor_contract.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @tensor_contract(i32 noundef %n, i32 noundef %m, i32 noundef %p, i32 noundef %q, ptr noalias noundef %A, ptr noalias noundef %B, ptr noalias noundef %C) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %m.addr = alloca i32, align 4
  %p.addr = alloca i32, align 4
  %q.addr = alloca i32, align 4
  %A.addr = alloca ptr, align 8
  %B.addr = alloca ptr, align 8
  %C.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  %j = alloca i32, align 4
  %k = alloca i32, align 4
  %l = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !23, !DIExpression(), !24)
  store i32 %m, ptr %m.addr, align 4
    #dbg_declare(ptr %m.addr, !25, !DIExpression(), !26)
  store i32 %p, ptr %p.addr, align 4
    #dbg_declare(ptr %p.addr, !27, !DIExpression(), !28)
  store i32 %q, ptr %q.addr, align 4
    #dbg_declare(ptr %q.addr, !29, !DIExpression(), !30)
  store ptr %A, ptr %A.addr, align 8
    #dbg_declare(ptr %A.addr, !31, !DIExpression(), !32)
  store ptr %B, ptr %B.addr, align 8
    #dbg_declare(ptr %B.addr, !33, !DIExpression(), !34)
  store ptr %C, ptr %C.addr, align 8
    #dbg_declare(ptr %C.addr, !35, !DIExpression(), !36)
  %0 = load i32, ptr %n.addr, align 4, !dbg !37
  %1 = zext i32 %0 to i64
  %2 = load i32, ptr %p.addr, align 4, !dbg !38
  %3 = zext i32 %2 to i64
  %4 = load i32, ptr %q.addr, align 4, !dbg !39
  %5 = zext i32 %4 to i64
  %6 = load i32, ptr %q.addr, align 4, !dbg !40
  %7 = zext i32 %6 to i64
  %8 = load i32, ptr %p.addr, align 4, !dbg !41
  %9 = zext i32 %8 to i64
  %10 = load i32, ptr %m.addr, align 4, !dbg !42
  %11 = zext i32 %10 to i64
  %12 = load i32, ptr %n.addr, align 4, !dbg !43
  %13 = zext i32 %12 to i64
  %14 = load i32, ptr %m.addr, align 4, !dbg !44
  %15 = zext i32 %14 to i64
    #dbg_declare(ptr %i, !45, !DIExpression(), !47)
  store i32 0, ptr %i, align 4, !dbg !47
  br label %for.cond, !dbg !48

for.cond:                                         ; preds = %for.inc30, %entry
  %16 = load i32, ptr %i, align 4, !dbg !49
  %17 = load i32, ptr %n.addr, align 4, !dbg !51
  %cmp = icmp slt i32 %16, %17, !dbg !52
  br i1 %cmp, label %for.body, label %for.end32, !dbg !53

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %j, !54, !DIExpression(), !56)
  store i32 0, ptr %j, align 4, !dbg !56
  br label %for.cond1, !dbg !57

for.cond1:                                        ; preds = %for.inc27, %for.body
  %18 = load i32, ptr %j, align 4, !dbg !58
  %19 = load i32, ptr %m.addr, align 4, !dbg !60
  %cmp2 = icmp slt i32 %18, %19, !dbg !61
  br i1 %cmp2, label %for.body3, label %for.end29, !dbg !62

for.body3:                                        ; preds = %for.cond1
    #dbg_declare(ptr %k, !63, !DIExpression(), !65)
  store i32 0, ptr %k, align 4, !dbg !65
  br label %for.cond4, !dbg !66

for.cond4:                                        ; preds = %for.inc24, %for.body3
  %20 = load i32, ptr %k, align 4, !dbg !67
  %21 = load i32, ptr %p.addr, align 4, !dbg !69
  %cmp5 = icmp slt i32 %20, %21, !dbg !70
  br i1 %cmp5, label %for.body6, label %for.end26, !dbg !71

for.body6:                                        ; preds = %for.cond4
    #dbg_declare(ptr %l, !72, !DIExpression(), !74)
  store i32 0, ptr %l, align 4, !dbg !74
  br label %for.cond7, !dbg !75

for.cond7:                                        ; preds = %for.inc, %for.body6
  %22 = load i32, ptr %l, align 4, !dbg !76
  %23 = load i32, ptr %q.addr, align 4, !dbg !78
  %cmp8 = icmp slt i32 %22, %23, !dbg !79
  br i1 %cmp8, label %for.body9, label %for.end, !dbg !80

for.body9:                                        ; preds = %for.cond7
  %24 = load ptr, ptr %A.addr, align 8, !dbg !81
  %25 = load i32, ptr %i, align 4, !dbg !82
  %idxprom = sext i32 %25 to i64, !dbg !81
  %26 = mul nuw i64 %3, %5, !dbg !81
  %27 = mul nsw i64 %idxprom, %26, !dbg !81
  %arrayidx = getelementptr inbounds double, ptr %24, i64 %27, !dbg !81
  %28 = load i32, ptr %k, align 4, !dbg !83
  %idxprom10 = sext i32 %28 to i64, !dbg !81
  %29 = mul nsw i64 %idxprom10, %5, !dbg !81
  %arrayidx11 = getelementptr inbounds double, ptr %arrayidx, i64 %29, !dbg !81
  %30 = load i32, ptr %l, align 4, !dbg !84
  %idxprom12 = sext i32 %30 to i64, !dbg !81
  %arrayidx13 = getelementptr inbounds double, ptr %arrayidx11, i64 %idxprom12, !dbg !81
  %31 = load double, ptr %arrayidx13, align 8, !dbg !81
  %32 = load ptr, ptr %B.addr, align 8, !dbg !85
  %33 = load i32, ptr %l, align 4, !dbg !86
  %idxprom14 = sext i32 %33 to i64, !dbg !85
  %34 = mul nuw i64 %9, %11, !dbg !85
  %35 = mul nsw i64 %idxprom14, %34, !dbg !85
  %arrayidx15 = getelementptr inbounds double, ptr %32, i64 %35, !dbg !85
  %36 = load i32, ptr %k, align 4, !dbg !87
  %idxprom16 = sext i32 %36 to i64, !dbg !85
  %37 = mul nsw i64 %idxprom16, %11, !dbg !85
  %arrayidx17 = getelementptr inbounds double, ptr %arrayidx15, i64 %37, !dbg !85
  %38 = load i32, ptr %j, align 4, !dbg !88
  %idxprom18 = sext i32 %38 to i64, !dbg !85
  %arrayidx19 = getelementptr inbounds double, ptr %arrayidx17, i64 %idxprom18, !dbg !85
  %39 = load double, ptr %arrayidx19, align 8, !dbg !85
  %40 = load ptr, ptr %C.addr, align 8, !dbg !89
  %41 = load i32, ptr %i, align 4, !dbg !90
  %idxprom20 = sext i32 %41 to i64, !dbg !89
  %42 = mul nsw i64 %idxprom20, %15, !dbg !89
  %arrayidx21 = getelementptr inbounds double, ptr %40, i64 %42, !dbg !89
  %43 = load i32, ptr %j, align 4, !dbg !91
  %idxprom22 = sext i32 %43 to i64, !dbg !89
  %arrayidx23 = getelementptr inbounds double, ptr %arrayidx21, i64 %idxprom22, !dbg !89
  %44 = load double, ptr %arrayidx23, align 8, !dbg !92
  %45 = call double @llvm.fmuladd.f64(double %31, double %39, double %44), !dbg !92
  store double %45, ptr %arrayidx23, align 8, !dbg !92
  br label %for.inc, !dbg !89

for.inc:                                          ; preds = %for.body9
  %46 = load i32, ptr %l, align 4, !dbg !93
  %inc = add nsw i32 %46, 1, !dbg !93
  store i32 %inc, ptr %l, align 4, !dbg !93
  br label %for.cond7, !dbg !94, !llvm.loop !95

for.end:                                          ; preds = %for.cond7
  br label %for.inc24, !dbg !96

for.inc24:                                        ; preds = %for.end
  %47 = load i32, ptr %k, align 4, !dbg !98
  %inc25 = add nsw i32 %47, 1, !dbg !98
  store i32 %inc25, ptr %k, align 4, !dbg !98
  br label %for.cond4, !dbg !99, !llvm.loop !100

for.end26:                                        ; preds = %for.cond4
  br label %for.inc27, !dbg !101

for.inc27:                                        ; preds = %for.end26
  %48 = load i32, ptr %j, align 4, !dbg !102
  %inc28 = add nsw i32 %48, 1, !dbg !102
  store i32 %inc28, ptr %j, align 4, !dbg !102
  br label %for.cond1, !dbg !103, !llvm.loop !104

for.end29:                                        ; preds = %for.cond1
  br label %for.inc30, !dbg !105

for.inc30:                                        ; preds = %for.end29
  %49 = load i32, ptr %i, align 4, !dbg !106
  %inc31 = add nsw i32 %49, 1, !dbg !106
  store i32 %inc31, ptr %i, align 4, !dbg !106
  br label %for.cond, !dbg !107, !llvm.loop !108

for.end32:                                        ; preds = %for.cond
  ret void, !dbg !110
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "tensor_contract.c", directory: ".", checksumkind: CSK_MD5, checksum: "5e8c9c97ad0c6e9b8e76f9db51aa5be5")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "tensor_contract", scope: !1, file: !1, line: 4, type: !9, scopeLine: 4, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !22)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !11, !11, !11, !12, !12, !18}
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
!24 = !DILocation(line: 4, column: 26, scope: !8)
!25 = !DILocalVariable(name: "m", arg: 2, scope: !8, file: !1, line: 4, type: !11)
!26 = !DILocation(line: 4, column: 33, scope: !8)
!27 = !DILocalVariable(name: "p", arg: 3, scope: !8, file: !1, line: 4, type: !11)
!28 = !DILocation(line: 4, column: 40, scope: !8)
!29 = !DILocalVariable(name: "q", arg: 4, scope: !8, file: !1, line: 4, type: !11)
!30 = !DILocation(line: 4, column: 47, scope: !8)
!31 = !DILocalVariable(name: "A", arg: 5, scope: !8, file: !1, line: 4, type: !12)
!32 = !DILocation(line: 4, column: 57, scope: !8)
!33 = !DILocalVariable(name: "B", arg: 6, scope: !8, file: !1, line: 4, type: !12)
!34 = !DILocation(line: 4, column: 85, scope: !8)
!35 = !DILocalVariable(name: "C", arg: 7, scope: !8, file: !1, line: 4, type: !18)
!36 = !DILocation(line: 4, column: 113, scope: !8)
!37 = !DILocation(line: 4, column: 68, scope: !8)
!38 = !DILocation(line: 4, column: 71, scope: !8)
!39 = !DILocation(line: 4, column: 74, scope: !8)
!40 = !DILocation(line: 4, column: 96, scope: !8)
!41 = !DILocation(line: 4, column: 99, scope: !8)
!42 = !DILocation(line: 4, column: 102, scope: !8)
!43 = !DILocation(line: 4, column: 124, scope: !8)
!44 = !DILocation(line: 4, column: 127, scope: !8)
!45 = !DILocalVariable(name: "i", scope: !46, file: !1, line: 5, type: !11)
!46 = distinct !DILexicalBlock(scope: !8, file: !1, line: 5, column: 3)
!47 = !DILocation(line: 5, column: 12, scope: !46)
!48 = !DILocation(line: 5, column: 8, scope: !46)
!49 = !DILocation(line: 5, column: 19, scope: !50)
!50 = distinct !DILexicalBlock(scope: !46, file: !1, line: 5, column: 3)
!51 = !DILocation(line: 5, column: 23, scope: !50)
!52 = !DILocation(line: 5, column: 21, scope: !50)
!53 = !DILocation(line: 5, column: 3, scope: !46)
!54 = !DILocalVariable(name: "j", scope: !55, file: !1, line: 6, type: !11)
!55 = distinct !DILexicalBlock(scope: !50, file: !1, line: 6, column: 5)
!56 = !DILocation(line: 6, column: 14, scope: !55)
!57 = !DILocation(line: 6, column: 10, scope: !55)
!58 = !DILocation(line: 6, column: 21, scope: !59)
!59 = distinct !DILexicalBlock(scope: !55, file: !1, line: 6, column: 5)
!60 = !DILocation(line: 6, column: 25, scope: !59)
!61 = !DILocation(line: 6, column: 23, scope: !59)
!62 = !DILocation(line: 6, column: 5, scope: !55)
!63 = !DILocalVariable(name: "k", scope: !64, file: !1, line: 7, type: !11)
!64 = distinct !DILexicalBlock(scope: !59, file: !1, line: 7, column: 7)
!65 = !DILocation(line: 7, column: 16, scope: !64)
!66 = !DILocation(line: 7, column: 12, scope: !64)
!67 = !DILocation(line: 7, column: 23, scope: !68)
!68 = distinct !DILexicalBlock(scope: !64, file: !1, line: 7, column: 7)
!69 = !DILocation(line: 7, column: 27, scope: !68)
!70 = !DILocation(line: 7, column: 25, scope: !68)
!71 = !DILocation(line: 7, column: 7, scope: !64)
!72 = !DILocalVariable(name: "l", scope: !73, file: !1, line: 8, type: !11)
!73 = distinct !DILexicalBlock(scope: !68, file: !1, line: 8, column: 9)
!74 = !DILocation(line: 8, column: 18, scope: !73)
!75 = !DILocation(line: 8, column: 14, scope: !73)
!76 = !DILocation(line: 8, column: 25, scope: !77)
!77 = distinct !DILexicalBlock(scope: !73, file: !1, line: 8, column: 9)
!78 = !DILocation(line: 8, column: 29, scope: !77)
!79 = !DILocation(line: 8, column: 27, scope: !77)
!80 = !DILocation(line: 8, column: 9, scope: !73)
!81 = !DILocation(line: 9, column: 22, scope: !77)
!82 = !DILocation(line: 9, column: 24, scope: !77)
!83 = !DILocation(line: 9, column: 27, scope: !77)
!84 = !DILocation(line: 9, column: 30, scope: !77)
!85 = !DILocation(line: 9, column: 35, scope: !77)
!86 = !DILocation(line: 9, column: 37, scope: !77)
!87 = !DILocation(line: 9, column: 40, scope: !77)
!88 = !DILocation(line: 9, column: 43, scope: !77)
!89 = !DILocation(line: 9, column: 11, scope: !77)
!90 = !DILocation(line: 9, column: 13, scope: !77)
!91 = !DILocation(line: 9, column: 16, scope: !77)
!92 = !DILocation(line: 9, column: 19, scope: !77)
!93 = !DILocation(line: 8, column: 33, scope: !77)
!94 = !DILocation(line: 8, column: 9, scope: !77)
!95 = distinct !{!95, !80, !96, !97}
!96 = !DILocation(line: 9, column: 44, scope: !73)
!97 = !{!"llvm.loop.mustprogress"}
!98 = !DILocation(line: 7, column: 31, scope: !68)
!99 = !DILocation(line: 7, column: 7, scope: !68)
!100 = distinct !{!100, !71, !101, !97}
!101 = !DILocation(line: 9, column: 44, scope: !64)
!102 = !DILocation(line: 6, column: 29, scope: !59)
!103 = !DILocation(line: 6, column: 5, scope: !59)
!104 = distinct !{!104, !62, !105, !97}
!105 = !DILocation(line: 9, column: 44, scope: !55)
!106 = !DILocation(line: 5, column: 27, scope: !50)
!107 = !DILocation(line: 5, column: 3, scope: !50)
!108 = distinct !{!108, !53, !109, !97}
!109 = !DILocation(line: 9, column: 44, scope: !46)
!110 = !DILocation(line: 10, column: 1, scope: !8)
