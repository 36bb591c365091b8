; ModuleID = 'poisson_plane.c'
source_filename = "poisson_plane.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @poisson_plane(i32 noundef %steps, i32 noundef %n, i32 noundef %m, double noundef %h2, ptr noundef %F, ptr noundef %U, ptr noundef %V) #0 !dbg !8 {
entry:
  %steps.addr = alloca i32, align 4
  %n.addr = alloca i32, align 4
  %m.addr = alloca i32, align 4
  %h2.addr = alloca double, align 8
  %F.addr = alloca ptr, align 8
  %U.addr = alloca ptr, align 8
  %V.addr = alloca ptr, align 8
  %t = alloca i32, align 4
  %i = alloca i32, align 4
  %j = alloca i32, align 4
  %i39 = alloca i32, align 4
  %j44 = alloca i32, align 4
  store i32 %steps, ptr %steps.addr, align 4
    #dbg_declare(ptr %steps.addr, !18, !DIExpression(), !19)
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !20, !DIExpression(), !21)
  store i32 %m, ptr %m.addr, align 4
    #dbg_declare(ptr %m.addr, !22, !DIExpression(), !23)
  store double %h2, ptr %h2.addr, align 8
    #dbg_declare(ptr %h2.addr, !24, !DIExpression(), !25)
  store ptr %F, ptr %F.addr, align 8
    #dbg_declare(ptr %F.addr, !26, !DIExpression(), !27)
  store ptr %U, ptr %U.addr, align 8
    #dbg_declare(ptr %U.addr, !28, !DIExpression(), !29)
  store ptr %V, ptr %V.addr, align 8
    #dbg_declare(ptr %V.addr, !30, !DIExpression(), !31)
  %0 = load i32, ptr %n.addr, align 4, !dbg !32
  %1 = zext i32 %0 to i64
  %2 = load i32, ptr %m.addr, align 4, !dbg !33
  %3 = zext i32 %2 to i64
  %4 = load i32, ptr %n.addr, align 4, !dbg !34
  %5 = zext i32 %4 to i64
  %6 = load i32, ptr %m.addr, align 4, !dbg !35
  %7 = zext i32 %6 to i64
  %8 = load i32, ptr %n.addr, align 4, !dbg !36
  %9 = zext i32 %8 to i64
  %10 = load i32, ptr %m.addr, align 4, !dbg !37
  %11 = zext i32 %10 to i64
    #dbg_declare(ptr %t, !38, !DIExpression(), !40)
  store i32 0, ptr %t, align 4, !dbg !40
  br label %for.cond, !dbg !41

for.cond:                                         ; preds = %for.inc63, %entry
  %12 = load i32, ptr %t, align 4, !dbg !42
  %13 = load i32, ptr %steps.addr, align 4, !dbg !44
  %cmp = icmp slt i32 %12, %13, !dbg !45
  br i1 %cmp, label %for.body, label %for.end65, !dbg !46

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %i, !47, !DIExpression(), !50)
  store i32 1, ptr %i, align 4, !dbg !50
  br label %for.cond1, !dbg !51

for.cond1:                                        ; preds = %for.inc36, %for.body
  %14 = load i32, ptr %i, align 4, !dbg !52
  %15 = load i32, ptr %n.addr, align 4, !dbg !54
  %sub = sub nsw i32 %15, 1, !dbg !55
  %cmp2 = icmp slt i32 %14, %sub, !dbg !56
  br i1 %cmp2, label %for.body3, label %for.end38, !dbg !57

for.body3:                                        ; preds = %for.cond1
    #dbg_declare(ptr %j, !58, !DIExpression(), !60)
  store i32 1, ptr %j, align 4, !dbg !60
  br label %for.cond4, !dbg !61

for.cond4:                                        ; preds = %for.inc, %for.body3
  %16 = load i32, ptr %j, align 4, !dbg !62
  %17 = load i32, ptr %m.addr, align 4, !dbg !64
  %sub5 = sub nsw i32 %17, 1, !dbg !65
  %cmp6 = icmp slt i32 %16, %sub5, !dbg !66
  br i1 %cmp6, label %for.body7, label %for.end, !dbg !67

for.body7:                                        ; preds = %for.cond4
  %18 = load ptr, ptr %U.addr, align 8, !dbg !68
  %19 = load i32, ptr %i, align 4, !dbg !69
  %sub8 = sub nsw i32 %19, 1, !dbg !70
  %idxprom = sext i32 %sub8 to i64, !dbg !68
  %20 = mul nsw i64 %idxprom, %7, !dbg !68
  %arrayidx = getelementptr inbounds double, ptr %18, i64 %20, !dbg !68
  %21 = load i32, ptr %j, align 4, !dbg !71
  %idxprom9 = sext i32 %21 to i64, !dbg !68
  %arrayidx10 = getelementptr inbounds double, ptr %arrayidx, i64 %idxprom9, !dbg !68
  %22 = load double, ptr %arrayidx10, align 8, !dbg !68
  %23 = load ptr, ptr %U.addr, align 8, !dbg !72
  %24 = load i32, ptr %i, align 4, !dbg !73
  %add = add nsw i32 %24, 1, !dbg !74
  %idxprom11 = sext i32 %add to i64, !dbg !72
  %25 = mul nsw i64 %idxprom11, %7, !dbg !72
  %arrayidx12 = getelementptr inbounds double, ptr %23, i64 %25, !dbg !72
  %26 = load i32, ptr %j, align 4, !dbg !75
  %idxprom13 = sext i32 %26 to i64, !dbg !72
  %arrayidx14 = getelementptr inbounds double, ptr %arrayidx12, i64 %idxprom13, !dbg !72
  %27 = load double, ptr %arrayidx14, align 8, !dbg !72
  %add15 = fadd double %22, %27, !dbg !76
  %28 = load ptr, ptr %U.addr, align 8, !dbg !77
  %29 = load i32, ptr %i, align 4, !dbg !78
  %idxprom16 = sext i32 %29 to i64, !dbg !77
  %30 = mul nsw i64 %idxprom16, %7, !dbg !77
  %arrayidx17 = getelementptr inbounds double, ptr %28, i64 %30, !dbg !77
  %31 = load i32, ptr %j, align 4, !dbg !79
  %sub18 = sub nsw i32 %31, 1, !dbg !80
  %idxprom19 = sext i32 %sub18 to i64, !dbg !77
  %arrayidx20 = getelementptr inbounds double, ptr %arrayidx17, i64 %idxprom19, !dbg !77
  %32 = load double, ptr %arrayidx20, align 8, !dbg !77
  %add21 = fadd double %add15, %32, !dbg !81
  %33 = load ptr, ptr %U.addr, align 8, !dbg !82
  %34 = load i32, ptr %i, align 4, !dbg !83
  %idxprom22 = sext i32 %34 to i64, !dbg !82
  %35 = mul nsw i64 %idxprom22, %7, !dbg !82
  %arrayidx23 = getelementptr inbounds double, ptr %33, i64 %35, !dbg !82
  %36 = load i32, ptr %j, align 4, !dbg !84
  %add24 = add nsw i32 %36, 1, !dbg !85
  %idxprom25 = sext i32 %add24 to i64, !dbg !82
  %arrayidx26 = getelementptr inbounds double, ptr %arrayidx23, i64 %idxprom25, !dbg !82
  %37 = load double, ptr %arrayidx26, align 8, !dbg !82
  %add27 = fadd double %add21, %37, !dbg !86
  %38 = load double, ptr %h2.addr, align 8, !dbg !87
  %39 = load ptr, ptr %F.addr, align 8, !dbg !88
  %40 = load i32, ptr %i, align 4, !dbg !89
  %idxprom28 = sext i32 %40 to i64, !dbg !88
  %41 = mul nsw i64 %idxprom28, %3, !dbg !88
  %arrayidx29 = getelementptr inbounds double, ptr %39, i64 %41, !dbg !88
  %42 = load i32, ptr %j, align 4, !dbg !90
  %idxprom30 = sext i32 %42 to i64, !dbg !88
  %arrayidx31 = getelementptr inbounds double, ptr %arrayidx29, i64 %idxprom30, !dbg !88
  %43 = load double, ptr %arrayidx31, align 8, !dbg !88
  %44 = call double @llvm.fmuladd.f64(double %38, double %43, double %add27), !dbg !91
  %mul = fmul double 2.500000e-01, %44, !dbg !92
  %45 = load ptr, ptr %V.addr, align 8, !dbg !93
  %46 = load i32, ptr %i, align 4, !dbg !94
  %idxprom32 = sext i32 %46 to i64, !dbg !93
  %47 = mul nsw i64 %idxprom32, %11, !dbg !93
  %arrayidx33 = getelementptr inbounds double, ptr %45, i64 %47, !dbg !93
  %48 = load i32, ptr %j, align 4, !dbg !95
  %idxprom34 = sext i32 %48 to i64, !dbg !93
  %arrayidx35 = getelementptr inbounds double, ptr %arrayidx33, i64 %idxprom34, !dbg !93
  store double %mul, ptr %arrayidx35, align 8, !dbg !96
  br label %for.inc, !dbg !93

for.inc:                                          ; preds = %for.body7
  %49 = load i32, ptr %j, align 4, !dbg !97
  %inc = add nsw i32 %49, 1, !dbg !97
  store i32 %inc, ptr %j, align 4, !dbg !97
  br label %for.cond4, !dbg !98, !llvm.loop !99

for.end:                                          ; preds = %for.cond4
  br label %for.inc36, !dbg !100

for.inc36:                                        ; preds = %for.end
  %50 = load i32, ptr %i, align 4, !dbg !102
  %inc37 = add nsw i32 %50, 1, !dbg !102
  store i32 %inc37, ptr %i, align 4, !dbg !102
  br label %for.cond1, !dbg !103, !llvm.loop !104

for.end38:                                        ; preds = %for.cond1
    #dbg_declare(ptr %i39, !106, !DIExpression(), !108)
  store i32 1, ptr %i39, align 4, !dbg !108
  br label %for.cond40, !dbg !109

for.cond40:                                       ; preds = %for.inc60, %for.end38
  %51 = load i32, ptr %i39, align 4, !dbg !110
  %52 = load i32, ptr %n.addr, align 4, !dbg !112
  %sub41 = sub nsw i32 %52, 1, !dbg !113
  %cmp42 = icmp slt i32 %51, %sub41, !dbg !114
  br i1 %cmp42, label %for.body43, label %for.end62, !dbg !115

for.body43:                                       ; preds = %for.cond40
    #dbg_declare(ptr %j44, !116, !DIExpression(), !118)
  store i32 1, ptr %j44, align 4, !dbg !118
  br label %for.cond45, !dbg !119

for.cond45:                                       ; preds = %for.inc57, %for.body43
  %53 = load i32, ptr %j44, align 4, !dbg !120
  %54 = load i32, ptr %m.addr, align 4, !dbg !122
  %sub46 = sub nsw i32 %54, 1, !dbg !123
  %cmp47 = icmp slt i32 %53, %sub46, !dbg !124
  br i1 %cmp47, label %for.body48, label %for.end59, !dbg !125

for.body48:                                       ; preds = %for.cond45
  %55 = load ptr, ptr %V.addr, align 8, !dbg !126
  %56 = load i32, ptr %i39, align 4, !dbg !127
  %idxprom49 = sext i32 %56 to i64, !dbg !126
  %57 = mul nsw i64 %idxprom49, %11, !dbg !126
  %arrayidx50 = getelementptr inbounds double, ptr %55, i64 %57, !dbg !126
  %58 = load i32, ptr %j44, align 4, !dbg !128
  %idxprom51 = sext i32 %58 to i64, !dbg !126
  %arrayidx52 = getelementptr inbounds double, ptr %arrayidx50, i64 %idxprom51, !dbg !126
  %59 = load double, ptr %arrayidx52, align 8, !dbg !126
  %60 = load ptr, ptr %U.addr, align 8, !dbg !129
  %61 = load i32, ptr %i39, align 4, !dbg !130
  %idxprom53 = sext i32 %61 to i64, !dbg !129
  %62 = mul nsw i64 %idxprom53, %7, !dbg !129
  %arrayidx54 = getelementptr inbounds double, ptr %60, i64 %62, !dbg !129
  %63 = load i32, ptr %j44, align 4, !dbg !131
  %idxprom55 = sext i32 %63 to i64, !dbg !129
  %arrayidx56 = getelementptr inbounds double, ptr %arrayidx54, i64 %idxprom55, !dbg !129
  store double %59, ptr %arrayidx56, align 8, !dbg !132
  br label %for.inc57, !dbg !129

for.inc57:                                        ; preds = %for.body48
  %64 = load i32, ptr %j44, align 4, !dbg !133
  %inc58 = add nsw i32 %64, 1, !dbg !133
  store i32 %inc58, ptr %j44, align 4, !dbg !133
  br label %for.cond45, !dbg !134, !llvm.loop !135

for.end59:                                        ; preds = %for.cond45
  br label %for.inc60, !dbg !136

for.inc60:                                        ; preds = %for.end59
  %65 = load i32, ptr %i39, align 4, !dbg !137
  %inc61 = add nsw i32 %65, 1, !dbg !137
  store i32 %inc61, ptr %i39, align 4, !dbg !137
  br label %for.cond40, !dbg !138, !llvm.loop !139

for.end62:                                        ; preds = %for.cond40
  br label %for.inc63, !dbg !141

for.inc63:                                        ; preds = %for.end62
  %66 = load i32, ptr %t, align 4, !dbg !142
  %inc64 = add nsw i32 %66, 1, !dbg !142
  store i32 %inc64, ptr %t, align 4, !dbg !142
  br label %for.cond, !dbg !143, !llvm.loop !144

for.end65:                                        ; preds = %for.cond
  ret void, !dbg !146
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "poisson_plane.c", directory: ".", checksumkind: CSK_MD5, checksum: "5235762f811474290a21324e7749ea06")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "poisson_plane", scope: !1, file: !1, line: 4, type: !9, scopeLine: 4, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !17)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !11, !11, !12, !13, !13, !13}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DICompositeType(tag: DW_TAG_array_type, baseType: !12, elements: !15)
!15 = !{!16}
!16 = !DISubrange(count: -1)
!17 = !{}
!18 = !DILocalVariable(name: "steps", arg: 1, scope: !8, file: !1, line: 4, type: !11)
!19 = !DILocation(line: 4, column: 24, scope: !8)
!20 = !DILocalVariable(name: "n", arg: 2, scope: !8, file: !1, line: 4, type: !11)
!21 = !DILocation(line: 4, column: 35, scope: !8)
!22 = !DILocalVariable(name: "m", arg: 3, scope: !8, file: !1, line: 4, type: !11)
!23 = !DILocation(line: 4, column: 42, scope: !8)
!24 = !DILocalVariable(name: "h2", arg: 4, scope: !8, file: !1, line: 4, type: !12)
!25 = !DILocation(line: 4, column: 52, scope: !8)
!26 = !DILocalVariable(name: "F", arg: 5, scope: !8, file: !1, line: 4, type: !13)
!27 = !DILocation(line: 4, column: 63, scope: !8)
!28 = !DILocalVariable(name: "U", arg: 6, scope: !8, file: !1, line: 4, type: !13)
!29 = !DILocation(line: 4, column: 79, scope: !8)
!30 = !DILocalVariable(name: "V", arg: 7, scope: !8, file: !1, line: 4, type: !13)
!31 = !DILocation(line: 4, column: 95, scope: !8)
!32 = !DILocation(line: 4, column: 65, scope: !8)
!33 = !DILocation(line: 4, column: 68, scope: !8)
!34 = !DILocation(line: 4, column: 81, scope: !8)
!35 = !DILocation(line: 4, column: 84, scope: !8)
!36 = !DILocation(line: 4, column: 97, scope: !8)
!37 = !DILocation(line: 4, column: 100, scope: !8)
!38 = !DILocalVariable(name: "t", scope: !39, file: !1, line: 5, type: !11)
!39 = distinct !DILexicalBlock(scope: !8, file: !1, line: 5, column: 3)
!40 = !DILocation(line: 5, column: 12, scope: !39)
!41 = !DILocation(line: 5, column: 8, scope: !39)
!42 = !DILocation(line: 5, column: 19, scope: !43)
!43 = distinct !DILexicalBlock(scope: !39, file: !1, line: 5, column: 3)
!44 = !DILocation(line: 5, column: 23, scope: !43)
!45 = !DILocation(line: 5, column: 21, scope: !43)
!46 = !DILocation(line: 5, column: 3, scope: !39)
!47 = !DILocalVariable(name: "i", scope: !48, file: !1, line: 6, type: !11)
!48 = distinct !DILexicalBlock(scope: !49, file: !1, line: 6, column: 5)
!49 = distinct !DILexicalBlock(scope: !43, file: !1, line: 5, column: 35)
!50 = !DILocation(line: 6, column: 14, scope: !48)
!51 = !DILocation(line: 6, column: 10, scope: !48)
!52 = !DILocation(line: 6, column: 21, scope: !53)
!53 = distinct !DILexicalBlock(scope: !48, file: !1, line: 6, column: 5)
!54 = !DILocation(line: 6, column: 25, scope: !53)
!55 = !DILocation(line: 6, column: 27, scope: !53)
!56 = !DILocation(line: 6, column: 23, scope: !53)
!57 = !DILocation(line: 6, column: 5, scope: !48)
!58 = !DILocalVariable(name: "j", scope: !59, file: !1, line: 7, type: !11)
!59 = distinct !DILexicalBlock(scope: !53, file: !1, line: 7, column: 7)
!60 = !DILocation(line: 7, column: 16, scope: !59)
!61 = !DILocation(line: 7, column: 12, scope: !59)
!62 = !DILocation(line: 7, column: 23, scope: !63)
!63 = distinct !DILexicalBlock(scope: !59, file: !1, line: 7, column: 7)
!64 = !DILocation(line: 7, column: 27, scope: !63)
!65 = !DILocation(line: 7, column: 29, scope: !63)
!66 = !DILocation(line: 7, column: 25, scope: !63)
!67 = !DILocation(line: 7, column: 7, scope: !59)
!68 = !DILocation(line: 8, column: 27, scope: !63)
!69 = !DILocation(line: 8, column: 29, scope: !63)
!70 = !DILocation(line: 8, column: 31, scope: !63)
!71 = !DILocation(line: 8, column: 36, scope: !63)
!72 = !DILocation(line: 8, column: 41, scope: !63)
!73 = !DILocation(line: 8, column: 43, scope: !63)
!74 = !DILocation(line: 8, column: 45, scope: !63)
!75 = !DILocation(line: 8, column: 50, scope: !63)
!76 = !DILocation(line: 8, column: 39, scope: !63)
!77 = !DILocation(line: 8, column: 55, scope: !63)
!78 = !DILocation(line: 8, column: 57, scope: !63)
!79 = !DILocation(line: 8, column: 60, scope: !63)
!80 = !DILocation(line: 8, column: 62, scope: !63)
!81 = !DILocation(line: 8, column: 53, scope: !63)
!82 = !DILocation(line: 8, column: 69, scope: !63)
!83 = !DILocation(line: 8, column: 71, scope: !63)
!84 = !DILocation(line: 8, column: 74, scope: !63)
!85 = !DILocation(line: 8, column: 76, scope: !63)
!86 = !DILocation(line: 8, column: 67, scope: !63)
!87 = !DILocation(line: 8, column: 83, scope: !63)
!88 = !DILocation(line: 8, column: 88, scope: !63)
!89 = !DILocation(line: 8, column: 90, scope: !63)
!90 = !DILocation(line: 8, column: 93, scope: !63)
!91 = !DILocation(line: 8, column: 81, scope: !63)
!92 = !DILocation(line: 8, column: 24, scope: !63)
!93 = !DILocation(line: 8, column: 9, scope: !63)
!94 = !DILocation(line: 8, column: 11, scope: !63)
!95 = !DILocation(line: 8, column: 14, scope: !63)
!96 = !DILocation(line: 8, column: 17, scope: !63)
!97 = !DILocation(line: 7, column: 35, scope: !63)
!98 = !DILocation(line: 7, column: 7, scope: !63)
!99 = distinct !{!99, !67, !100, !101}
!100 = !DILocation(line: 8, column: 95, scope: !59)
!101 = !{!"llvm.loop.mustprogress"}
!102 = !DILocation(line: 6, column: 33, scope: !53)
!103 = !DILocation(line: 6, column: 5, scope: !53)
!104 = distinct !{!104, !57, !105, !101}
!105 = !DILocation(line: 8, column: 95, scope: !48)
!106 = !DILocalVariable(name: "i", scope: !107, file: !1, line: 9, type: !11)
!107 = distinct !DILexicalBlock(scope: !49, file: !1, line: 9, column: 5)
!108 = !DILocation(line: 9, column: 14, scope: !107)
!109 = !DILocation(line: 9, column: 10, scope: !107)
!110 = !DILocation(line: 9, column: 21, scope: !111)
!111 = distinct !DILexicalBlock(scope: !107, file: !1, line: 9, column: 5)
!112 = !DILocation(line: 9, column: 25, scope: !111)
!113 = !DILocation(line: 9, column: 27, scope: !111)
!114 = !DILocation(line: 9, column: 23, scope: !111)
!115 = !DILocation(line: 9, column: 5, scope: !107)
!116 = !DILocalVariable(name: "j", scope: !117, file: !1, line: 10, type: !11)
!117 = distinct !DILexicalBlock(scope: !111, file: !1, line: 10, column: 7)
!118 = !DILocation(line: 10, column: 16, scope: !117)
!119 = !DILocation(line: 10, column: 12, scope: !117)
!120 = !DILocation(line: 10, column: 23, scope: !121)
!121 = distinct !DILexicalBlock(scope: !117, file: !1, line: 10, column: 7)
!122 = !DILocation(line: 10, column: 27, scope: !121)
!123 = !DILocation(line: 10, column: 29, scope: !121)
!124 = !DILocation(line: 10, column: 25, scope: !121)
!125 = !DILocation(line: 10, column: 7, scope: !117)
!126 = !DILocation(line: 11, column: 19, scope: !121)
!127 = !DILocation(line: 11, column: 21, scope: !121)
!128 = !DILocation(line: 11, column: 24, scope: !121)
!129 = !DILocation(line: 11, column: 9, scope: !121)
!130 = !DILocation(line: 11, column: 11, scope: !121)
!131 = !DILocation(line: 11, column: 14, scope: !121)
!132 = !DILocation(line: 11, column: 17, scope: !121)
!133 = !DILocation(line: 10, column: 35, scope: !121)
!134 = !DILocation(line: 10, column: 7, scope: !121)
!135 = distinct !{!135, !125, !136, !101}
!136 = !DILocation(line: 11, column: 25, scope: !117)
!137 = !DILocation(line: 9, column: 33, scope: !111)
!138 = !DILocation(line: 9, column: 5, scope: !111)
!139 = distinct !{!139, !115, !140, !101}
!140 = !DILocation(line: 11, column: 25, scope: !107)
!141 = !DILocation(line: 12, column: 3, scope: !49)
!142 = !DILocation(line: 5, column: 31, scope: !43)
!143 = !DILocation(line: 5, column: 3, scope: !43)
!144 = distinct !{!144, !46, !145, !101}
!145 = !DILocation(line: 12, column: 3, scope: !39)
!146 = !DILocation(line: 13, column: 1, scope: !8)
