; ModuleID = 'symmetric_matmul.c'
source_filename = "symmetric_matmul.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @symmetric_matmul(i32 noundef %n, i32 noundef %m, ptr noalias noundef %S, ptr noalias noundef %B, ptr noalias noundef %C) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %m.addr = alloca i32, align 4
  %S.addr = alloca ptr, align 8
  %B.addr = alloca ptr, align 8
  %C.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  %k = alloca i32, align 4
  %j = alloca i32, align 4
  %j32 = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !19, !DIExpression(), !20)
  store i32 %m, ptr %m.addr, align 4
    #dbg_declare(ptr %m.addr, !21, !DIExpression(), !22)
  store ptr %S, ptr %S.addr, align 8
    #dbg_declare(ptr %S.addr, !23, !DIExpression(), !24)
  store ptr %B, ptr %B.addr, align 8
    #dbg_declare(ptr %B.addr, !25, !DIExpression(), !26)
  store ptr %C, ptr %C.addr, align 8
    #dbg_declare(ptr %C.addr, !27, !DIExpression(), !28)
  %0 = load i32, ptr %n.addr, align 4, !dbg !29
  %1 = zext i32 %0 to i64
  %2 = load i32, ptr %n.addr, align 4, !dbg !30
  %3 = zext i32 %2 to i64
  %4 = load i32, ptr %n.addr, align 4, !dbg !31
  %5 = zext i32 %4 to i64
  %6 = load i32, ptr %m.addr, align 4, !dbg !32
  %7 = zext i32 %6 to i64
  %8 = load i32, ptr %n.addr, align 4, !dbg !33
  %9 = zext i32 %8 to i64
  %10 = load i32, ptr %m.addr, align 4, !dbg !34
  %11 = zext i32 %10 to i64
    #dbg_declare(ptr %i, !35, !DIExpression(), !37)
  store i32 0, ptr %i, align 4, !dbg !37
  br label %for.cond, !dbg !38

for.cond:                                         ; preds = %for.inc51, %entry
  %12 = load i32, ptr %i, align 4, !dbg !39
  %13 = load i32, ptr %n.addr, align 4, !dbg !41
  %cmp = icmp slt i32 %12, %13, !dbg !42
  br i1 %cmp, label %for.body, label %for.end53, !dbg !43

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %k, !44, !DIExpression(), !47)
  store i32 0, ptr %k, align 4, !dbg !47
  br label %for.cond1, !dbg !48

for.cond1:                                        ; preds = %for.inc29, %for.body
  %14 = load i32, ptr %k, align 4, !dbg !49
  %15 = load i32, ptr %i, align 4, !dbg !51
  %cmp2 = icmp slt i32 %14, %15, !dbg !52
  br i1 %cmp2, label %for.body3, label %for.end31, !dbg !53

for.body3:                                        ; preds = %for.cond1
    #dbg_declare(ptr %j, !54, !DIExpression(), !56)
  store i32 0, ptr %j, align 4, !dbg !56
  br label %for.cond4, !dbg !57

for.cond4:                                        ; preds = %for.inc, %for.body3
  %16 = load i32, ptr %j, align 4, !dbg !58
  %17 = load i32, ptr %m.addr, align 4, !dbg !60
  %cmp5 = icmp slt i32 %16, %17, !dbg !61
  br i1 %cmp5, label %for.body6, label %for.end, !dbg !62

for.body6:                                        ; preds = %for.cond4
  %18 = load ptr, ptr %S.addr, align 8, !dbg !63
  %19 = load i32, ptr %i, align 4, !dbg !65
  %idxprom = sext i32 %19 to i64, !dbg !63
  %20 = mul nsw i64 %idxprom, %3, !dbg !63
  %arrayidx = getelementptr inbounds double, ptr %18, i64 %20, !dbg !63
  %21 = load i32, ptr %k, align 4, !dbg !66
  %idxprom7 = sext i32 %21 to i64, !dbg !63
  %arrayidx8 = getelementptr inbounds double, ptr %arrayidx, i64 %idxprom7, !dbg !63
  %22 = load double, ptr %arrayidx8, align 8, !dbg !63
  %23 = load ptr, ptr %B.addr, align 8, !dbg !67
  %24 = load i32, ptr %k, align 4, !dbg !68
  %idxprom9 = sext i32 %24 to i64, !dbg !67
  %25 = mul nsw i64 %idxprom9, %7, !dbg !67
  %arrayidx10 = getelementptr inbounds double, ptr %23, i64 %25, !dbg !67
  %26 = load i32, ptr %j, align 4, !dbg !69
  %idxprom11 = sext i32 %26 to i64, !dbg !67
  %arrayidx12 = getelementptr inbounds double, ptr %arrayidx10, i64 %idxprom11, !dbg !67
  %27 = load double, ptr %arrayidx12, align 8, !dbg !67
  %28 = load ptr, ptr %C.addr, align 8, !dbg !70
  %29 = load i32, ptr %i, align 4, !dbg !71
  %idxprom13 = sext i32 %29 to i64, !dbg !70
  %30 = mul nsw i64 %idxprom13, %11, !dbg !70
  %arrayidx14 = getelementptr inbounds double, ptr %28, i64 %30, !dbg !70
  %31 = load i32, ptr %j, align 4, !dbg !72
  %idxprom15 = sext i32 %31 to i64, !dbg !70
  %arrayidx16 = getelementptr inbounds double, ptr %arrayidx14, i64 %idxprom15, !dbg !70
  %32 = load double, ptr %arrayidx16, align 8, !dbg !73
  %33 = call double @llvm.fmuladd.f64(double %22, double %27, double %32), !dbg !73
  store double %33, ptr %arrayidx16, align 8, !dbg !73
  %34 = load ptr, ptr %S.addr, align 8, !dbg !74
  %35 = load i32, ptr %i, align 4, !dbg !75
  %idxprom17 = sext i32 %35 to i64, !dbg !74
  %36 = mul nsw i64 %idxprom17, %3, !dbg !74
  %arrayidx18 = getelementptr inbounds double, ptr %34, i64 %36, !dbg !74
  %37 = load i32, ptr %k, align 4, !dbg !76
  %idxprom19 = sext i32 %37 to i64, !dbg !74
  %arrayidx20 = getelementptr inbounds double, ptr %arrayidx18, i64 %idxprom19, !dbg !74
  %38 = load double, ptr %arrayidx20, align 8, !dbg !74
  %39 = load ptr, ptr %B.addr, align 8, !dbg !77
  %40 = load i32, ptr %i, align 4, !dbg !78
  %idxprom21 = sext i32 %40 to i64, !dbg !77
  %41 = mul nsw i64 %idxprom21, %7, !dbg !77
  %arrayidx22 = getelementptr inbounds double, ptr %39, i64 %41, !dbg !77
  %42 = load i32, ptr %j, align 4, !dbg !79
  %idxprom23 = sext i32 %42 to i64, !dbg !77
  %arrayidx24 = getelementptr inbounds double, ptr %arrayidx22, i64 %idxprom23, !dbg !77
  %43 = load double, ptr %arrayidx24, align 8, !dbg !77
  %44 = load ptr, ptr %C.addr, align 8, !dbg !80
  %45 = load i32, ptr %k, align 4, !dbg !81
  %idxprom25 = sext i32 %45 to i64, !dbg !80
  %46 = mul nsw i64 %idxprom25, %11, !dbg !80
  %arrayidx26 = getelementptr inbounds double, ptr %44, i64 %46, !dbg !80
  %47 = load i32, ptr %j, align 4, !dbg !82
  %idxprom27 = sext i32 %47 to i64, !dbg !80
  %arrayidx28 = getelementptr inbounds double, ptr %arrayidx26, i64 %idxprom27, !dbg !80
  %48 = load double, ptr %arrayidx28, align 8, !dbg !83
  %49 = call double @llvm.fmuladd.f64(double %38, double %43, double %48), !dbg !83
  store double %49, ptr %arrayidx28, align 8, !dbg !83
  br label %for.inc, !dbg !84

for.inc:                                          ; preds = %for.body6
  %50 = load i32, ptr %j, align 4, !dbg !85
  %inc = add nsw i32 %50, 1, !dbg !85
  store i32 %inc, ptr %j, align 4, !dbg !85
  br label %for.cond4, !dbg !86, !llvm.loop !87

for.end:                                          ; preds = %for.cond4
  br label %for.inc29, !dbg !88

for.inc29:                                        ; preds = %for.end
  %51 = load i32, ptr %k, align 4, !dbg !90
  %inc30 = add nsw i32 %51, 1, !dbg !90
  store i32 %inc30, ptr %k, align 4, !dbg !90
  br label %for.cond1, !dbg !91, !llvm.loop !92

for.end31:                                        ; preds = %for.cond1
    #dbg_declare(ptr %j32, !94, !DIExpression(), !96)
  store i32 0, ptr %j32, align 4, !dbg !96
  br label %for.cond33, !dbg !97

for.cond33:                                       ; preds = %for.inc48, %for.end31
  %52 = load i32, ptr %j32, align 4, !dbg !98
  %53 = load i32, ptr %m.addr, align 4, !dbg !100
  %cmp34 = icmp slt i32 %52, %53, !dbg !101
  br i1 %cmp34, label %for.body35, label %for.end50, !dbg !102

for.body35:                                       ; preds = %for.cond33
  %54 = load ptr, ptr %S.addr, align 8, !dbg !103
  %55 = load i32, ptr %i, align 4, !dbg !104
  %idxprom36 = sext i32 %55 to i64, !dbg !103
  %56 = mul nsw i64 %idxprom36, %3, !dbg !103
  %arrayidx37 = getelementptr inbounds double, ptr %54, i64 %56, !dbg !103
  %57 = load i32, ptr %i, align 4, !dbg !105
  %idxprom38 = sext i32 %57 to i64, !dbg !103
  %arrayidx39 = getelementptr inbounds double, ptr %arrayidx37, i64 %idxprom38, !dbg !103
  %58 = load double, ptr %arrayidx39, align 8, !dbg !103
  %59 = load ptr, ptr %B.addr, align 8, !dbg !106
  %60 = load i32, ptr %i, align 4, !dbg !107
  %idxprom40 = sext i32 %60 to i64, !dbg !106
  %61 = mul nsw i64 %idxprom40, %7, !dbg !106
  %arrayidx41 = getelementptr inbounds double, ptr %59, i64 %61, !dbg !106
  %62 = load i32, ptr %j32, align 4, !dbg !108
  %idxprom42 = sext i32 %62 to i64, !dbg !106
  %arrayidx43 = getelementptr inbounds double, ptr %arrayidx41, i64 %idxprom42, !dbg !106
  %63 = load double, ptr %arrayidx43, align 8, !dbg !106
  %64 = load ptr, ptr %C.addr, align 8, !dbg !109
  %65 = load i32, ptr %i, align 4, !dbg !110
  %idxprom44 = sext i32 %65 to i64, !dbg !109
  %66 = mul nsw i64 %idxprom44, %11, !dbg !109
  %arrayidx45 = getelementptr inbounds double, ptr %64, i64 %66, !dbg !109
  %67 = load i32, ptr %j32, align 4, !dbg !111
  %idxprom46 = sext i32 %67 to i64, !dbg !109
  %arrayidx47 = getelementptr inbounds double, ptr %arrayidx45, i64 %idxprom46, !dbg !109
  %68 = load double, ptr %arrayidx47, align 8, !dbg !112
  %69 = call double @llvm.fmuladd.f64(double %58, double %63, double %68), !dbg !112
  store double %69, ptr %arrayidx47, align 8, !dbg !112
  br label %for.inc48, !dbg !109

for.inc48:                                        ; preds = %for.body35
  %70 = load i32, ptr %j32, align 4, !dbg !113
  %inc49 = add nsw i32 %70, 1, !dbg !113
  store i32 %inc49, ptr %j32, align 4, !dbg !113
  br label %for.cond33, !dbg !114, !llvm.loop !115

for.end50:                                        ; preds = %for.cond33
  br label %for.inc51, !dbg !117

for.inc51:                                        ; preds = %for.end50
  %71 = load i32, ptr %i, align 4, !dbg !118
  %inc52 = add nsw i32 %71, 1, !dbg !118
  store i32 %inc52, ptr %i, align 4, !dbg !118
  br label %for.cond, !dbg !119, !llvm.loop !120

for.end53:                                        ; preds = %for.cond
  ret void, !dbg !122
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "symmetric_matmul.c", directory: ".", checksumkind: CSK_MD5, checksum: "8cc59a278c609fd3e597c5bfd511ab55")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "symmetric_matmul", scope: !1, file: !1, line: 4, type: !9, scopeLine: 4, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !11, !12, !12, !12}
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
!21 = !DILocalVariable(name: "m", arg: 2, scope: !8, file: !1, line: 4, type: !11)
!22 = !DILocation(line: 4, column: 34, scope: !8)
!23 = !DILocalVariable(name: "S", arg: 3, scope: !8, file: !1, line: 4, type: !12)
!24 = !DILocation(line: 4, column: 44, scope: !8)
!25 = !DILocalVariable(name: "B", arg: 4, scope: !8, file: !1, line: 4, type: !12)
!26 = !DILocation(line: 4, column: 69, scope: !8)
!27 = !DILocalVariable(name: "C", arg: 5, scope: !8, file: !1, line: 4, type: !12)
!28 = !DILocation(line: 4, column: 94, scope: !8)
!29 = !DILocation(line: 4, column: 55, scope: !8)
!30 = !DILocation(line: 4, column: 58, scope: !8)
!31 = !DILocation(line: 4, column: 80, scope: !8)
!32 = !DILocation(line: 4, column: 83, scope: !8)
!33 = !DILocation(line: 4, column: 105, scope: !8)
!34 = !DILocation(line: 4, column: 108, scope: !8)
!35 = !DILocalVariable(name: "i", scope: !36, file: !1, line: 5, type: !11)
!36 = distinct !DILexicalBlock(scope: !8, file: !1, line: 5, column: 3)
!37 = !DILocation(line: 5, column: 12, scope: !36)
!38 = !DILocation(line: 5, column: 8, scope: !36)
!39 = !DILocation(line: 5, column: 19, scope: !40)
!40 = distinct !DILexicalBlock(scope: !36, file: !1, line: 5, column: 3)
!41 = !DILocation(line: 5, column: 23, scope: !40)
!42 = !DILocation(line: 5, column: 21, scope: !40)
!43 = !DILocation(line: 5, column: 3, scope: !36)
!44 = !DILocalVariable(name: "k", scope: !45, file: !1, line: 6, type: !11)
!45 = distinct !DILexicalBlock(scope: !46, file: !1, line: 6, column: 5)
!46 = distinct !DILexicalBlock(scope: !40, file: !1, line: 5, column: 31)
!47 = !DILocation(line: 6, column: 14, scope: !45)
!48 = !DILocation(line: 6, column: 10, scope: !45)
!49 = !DILocation(line: 6, column: 21, scope: !50)
!50 = distinct !DILexicalBlock(scope: !45, file: !1, line: 6, column: 5)
!51 = !DILocation(line: 6, column: 25, scope: !50)
!52 = !DILocation(line: 6, column: 23, scope: !50)
!53 = !DILocation(line: 6, column: 5, scope: !45)
!54 = !DILocalVariable(name: "j", scope: !55, file: !1, line: 7, type: !11)
!55 = distinct !DILexicalBlock(scope: !50, file: !1, line: 7, column: 7)
!56 = !DILocation(line: 7, column: 16, scope: !55)
!57 = !DILocation(line: 7, column: 12, scope: !55)
!58 = !DILocation(line: 7, column: 23, scope: !59)
!59 = distinct !DILexicalBlock(scope: !55, file: !1, line: 7, column: 7)
!60 = !DILocation(line: 7, column: 27, scope: !59)
!61 = !DILocation(line: 7, column: 25, scope: !59)
!62 = !DILocation(line: 7, column: 7, scope: !55)
!63 = !DILocation(line: 8, column: 20, scope: !64)
!64 = distinct !DILexicalBlock(scope: !59, file: !1, line: 7, column: 35)
!65 = !DILocation(line: 8, column: 22, scope: !64)
!66 = !DILocation(line: 8, column: 25, scope: !64)
!67 = !DILocation(line: 8, column: 30, scope: !64)
!68 = !DILocation(line: 8, column: 32, scope: !64)
!69 = !DILocation(line: 8, column: 35, scope: !64)
!70 = !DILocation(line: 8, column: 9, scope: !64)
!71 = !DILocation(line: 8, column: 11, scope: !64)
!72 = !DILocation(line: 8, column: 14, scope: !64)
!73 = !DILocation(line: 8, column: 17, scope: !64)
!74 = !DILocation(line: 9, column: 20, scope: !64)
!75 = !DILocation(line: 9, column: 22, scope: !64)
!76 = !DILocation(line: 9, column: 25, scope: !64)
!77 = !DILocation(line: 9, column: 30, scope: !64)
!78 = !DILocation(line: 9, column: 32, scope: !64)
!79 = !DILocation(line: 9, column: 35, scope: !64)
!80 = !DILocation(line: 9, column: 9, scope: !64)
!81 = !DILocation(line: 9, column: 11, scope: !64)
!82 = !DILocation(line: 9, column: 14, scope: !64)
!83 = !DILocation(line: 9, column: 17, scope: !64)
!84 = !DILocation(line: 10, column: 7, scope: !64)
!85 = !DILocation(line: 7, column: 31, scope: !59)
!86 = !DILocation(line: 7, column: 7, scope: !59)
!87 = distinct !{!87, !62, !88, !89}
!88 = !DILocation(line: 10, column: 7, scope: !55)
!89 = !{!"llvm.loop.mustprogress"}
!90 = !DILocation(line: 6, column: 29, scope: !50)
!91 = !DILocation(line: 6, column: 5, scope: !50)
!92 = distinct !{!92, !53, !93, !89}
!93 = !DILocation(line: 10, column: 7, scope: !45)
!94 = !DILocalVariable(name: "j", scope: !95, file: !1, line: 11, type: !11)
!95 = distinct !DILexicalBlock(scope: !46, file: !1, line: 11, column: 5)
!96 = !DILocation(line: 11, column: 14, scope: !95)
!97 = !DILocation(line: 11, column: 10, scope: !95)
!98 = !DILocation(line: 11, column: 21, scope: !99)
!99 = distinct !DILexicalBlock(scope: !95, file: !1, line: 11, column: 5)
!100 = !DILocation(line: 11, column: 25, scope: !99)
!101 = !DILocation(line: 11, column: 23, scope: !99)
!102 = !DILocation(line: 11, column: 5, scope: !95)
!103 = !DILocation(line: 12, column: 18, scope: !99)
!104 = !DILocation(line: 12, column: 20, scope: !99)
!105 = !DILocation(line: 12, column: 23, scope: !99)
!106 = !DILocation(line: 12, column: 28, scope: !99)
!107 = !DILocation(line: 12, column: 30, scope: !99)
!108 = !DILocation(line: 12, column: 33, scope: !99)
!109 = !DILocation(line: 12, column: 7, scope: !99)
!110 = !DILocation(line: 12, column: 9, scope: !99)
!111 = !DILocation(line: 12, column: 12, scope: !99)
!112 = !DILocation(line: 12, column: 15, scope: !99)
!113 = !DILocation(line: 11, column: 29, scope: !99)
!114 = !DILocation(line: 11, column: 5, scope: !99)
!115 = distinct !{!115, !102, !116, !89}
!116 = !DILocation(line: 12, column: 34, scope: !95)
!117 = !DILocation(line: 13, column: 3, scope: !46)
!118 = !DILocation(line: 5, column: 27, scope: !40)
!119 = !DILocation(line: 5, column: 3, scope: !40)
!120 = distinct !{!120, !43, !121, !89}
!121 = !DILocation(line: 13, column: 3, scope: !36)
!122 = !DILocation(line: 14, column: 1, scope: !8)
