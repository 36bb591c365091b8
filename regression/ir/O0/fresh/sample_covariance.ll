; ModuleID = 'sample_covariance.c'
source_filename = "sample_covariance.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @sample_covariance(i32 noundef %n, i32 noundef %m, ptr noundef %X, ptr noundef %mean, ptr noundef %S) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %m.addr = alloca i32, align 4
  %X.addr = alloca ptr, align 8
  %mean.addr = alloca ptr, align 8
  %S.addr = alloca ptr, align 8
  %j = alloca i32, align 4
  %i = alloca i32, align 4
  %i15 = alloca i32, align 4
  %j20 = alloca i32, align 4
  %a = alloca i32, align 4
  %b = alloca i32, align 4
  %s = alloca double, align 8
  %i45 = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !19, !DIExpression(), !20)
  store i32 %m, ptr %m.addr, align 4
    #dbg_declare(ptr %m.addr, !21, !DIExpression(), !22)
  store ptr %X, ptr %X.addr, align 8
    #dbg_declare(ptr %X.addr, !23, !DIExpression(), !24)
  store ptr %mean, ptr %mean.addr, align 8
    #dbg_declare(ptr %mean.addr, !25, !DIExpression(), !26)
  store ptr %S, ptr %S.addr, align 8
    #dbg_declare(ptr %S.addr, !27, !DIExpression(), !28)
  %0 = load i32, ptr %n.addr, align 4, !dbg !29
  %1 = zext i32 %0 to i64
  %2 = load i32, ptr %m.addr, align 4, !dbg !30
  %3 = zext i32 %2 to i64
  %4 = load i32, ptr %m.addr, align 4, !dbg !31
  %5 = zext i32 %4 to i64
  %6 = load i32, ptr %m.addr, align 4, !dbg !32
  %7 = zext i32 %6 to i64
  %8 = load i32, ptr %m.addr, align 4, !dbg !33
  %9 = zext i32 %8 to i64
    #dbg_declare(ptr %j, !34, !DIExpression(), !36)
  store i32 0, ptr %j, align 4, !dbg !36
  br label %for.cond, !dbg !37

for.cond:                                         ; preds = %for.inc12, %entry
  %10 = load i32, ptr %j, align 4, !dbg !38
  %11 = load i32, ptr %m.addr, align 4, !dbg !40
  %cmp = icmp slt i32 %10, %11, !dbg !41
  br i1 %cmp, label %for.body, label %for.end14, !dbg !42

for.body:                                         ; preds = %for.cond
  %12 = load ptr, ptr %mean.addr, align 8, !dbg !43
  %13 = load i32, ptr %j, align 4, !dbg !45
  %idxprom = sext i32 %13 to i64, !dbg !43
  %arrayidx = getelementptr inbounds double, ptr %12, i64 %idxprom, !dbg !43
  store double 0.000000e+00, ptr %arrayidx, align 8, !dbg !46
    #dbg_declare(ptr %i, !47, !DIExpression(), !49)
  store i32 0, ptr %i, align 4, !dbg !49
  br label %for.cond1, !dbg !50

for.cond1:                                        ; preds = %for.inc, %for.body
  %14 = load i32, ptr %i, align 4, !dbg !51
  %15 = load i32, ptr %n.addr, align 4, !dbg !53
  %cmp2 = icmp slt i32 %14, %15, !dbg !54
  br i1 %cmp2, label %for.body3, label %for.end, !dbg !55

for.body3:                                        ; preds = %for.cond1
  %16 = load ptr, ptr %X.addr, align 8, !dbg !56
  %17 = load i32, ptr %i, align 4, !dbg !57
  %idxprom4 = sext i32 %17 to i64, !dbg !56
  %18 = mul nsw i64 %idxprom4, %3, !dbg !56
  %arrayidx5 = getelementptr inbounds double, ptr %16, i64 %18, !dbg !56
  %19 = load i32, ptr %j, align 4, !dbg !58
  %idxprom6 = sext i32 %19 to i64, !dbg !56
  %arrayidx7 = getelementptr inbounds double, ptr %arrayidx5, i64 %idxprom6, !dbg !56
  %20 = load double, ptr %arrayidx7, align 8, !dbg !56
  %21 = load ptr, ptr %mean.addr, align 8, !dbg !59
  %22 = load i32, ptr %j, align 4, !dbg !60
  %idxprom8 = sext i32 %22 to i64, !dbg !59
  %arrayidx9 = getelementptr inbounds double, ptr %21, i64 %idxprom8, !dbg !59
  %23 = load double, ptr %arrayidx9, align 8, !dbg !61
  %add = fadd double %23, %20, !dbg !61
  store double %add, ptr %arrayidx9, align 8, !dbg !61
  br label %for.inc, !dbg !59

for.inc:                                          ; preds = %for.body3
  %24 = load i32, ptr %i, align 4, !dbg !62
  %inc = add nsw i32 %24, 1, !dbg !62
  store i32 %inc, ptr %i, align 4, !dbg !62
  br label %for.cond1, !dbg !63, !llvm.loop !64

for.end:                                          ; preds = %for.cond1
  %25 = load i32, ptr %n.addr, align 4, !dbg !67
  %conv = sitofp i32 %25 to double, !dbg !67
  %26 = load ptr, ptr %mean.addr, align 8, !dbg !68
  %27 = load i32, ptr %j, align 4, !dbg !69
  %idxprom10 = sext i32 %27 to i64, !dbg !68
  %arrayidx11 = getelementptr inbounds double, ptr %26, i64 %idxprom10, !dbg !68
  %28 = load double, ptr %arrayidx11, align 8, !dbg !70
  %div = fdiv double %28, %conv, !dbg !70
  store double %div, ptr %arrayidx11, align 8, !dbg !70
  br label %for.inc12, !dbg !71

for.inc12:                                        ; preds = %for.end
  %29 = load i32, ptr %j, align 4, !dbg !72
  %inc13 = add nsw i32 %29, 1, !dbg !72
  store i32 %inc13, ptr %j, align 4, !dbg !72
  br label %for.cond, !dbg !73, !llvm.loop !74

for.end14:                                        ; preds = %for.cond
    #dbg_declare(ptr %i15, !76, !DIExpression(), !78)
  store i32 0, ptr %i15, align 4, !dbg !78
  br label %for.cond16, !dbg !79

for.cond16:                                       ; preds = %for.inc34, %for.end14
  %30 = load i32, ptr %i15, align 4, !dbg !80
  %31 = load i32, ptr %n.addr, align 4, !dbg !82
  %cmp17 = icmp slt i32 %30, %31, !dbg !83
  br i1 %cmp17, label %for.body19, label %for.end36, !dbg !84

for.body19:                                       ; preds = %for.cond16
    #dbg_declare(ptr %j20, !85, !DIExpression(), !87)
  store i32 0, ptr %j20, align 4, !dbg !87
  br label %for.cond21, !dbg !88

for.cond21:                                       ; preds = %for.inc31, %for.body19
  %32 = load i32, ptr %j20, align 4, !dbg !89
  %33 = load i32, ptr %m.addr, align 4, !dbg !91
  %cmp22 = icmp slt i32 %32, %33, !dbg !92
  br i1 %cmp22, label %for.body24, label %for.end33, !dbg !93

for.body24:                                       ; preds = %for.cond21
  %34 = load ptr, ptr %mean.addr, align 8, !dbg !94
  %35 = load i32, ptr %j20, align 4, !dbg !95
  %idxprom25 = sext i32 %35 to i64, !dbg !94
  %arrayidx26 = getelementptr inbounds double, ptr %34, i64 %idxprom25, !dbg !94
  %36 = load double, ptr %arrayidx26, align 8, !dbg !94
  %37 = load ptr, ptr %X.addr, align 8, !dbg !96
  %38 = load i32, ptr %i15, align 4, !dbg !97
  %idxprom27 = sext i32 %38 to i64, !dbg !96
  %39 = mul nsw i64 %idxprom27, %3, !dbg !96
  %arrayidx28 = getelementptr inbounds double, ptr %37, i64 %39, !dbg !96
  %40 = load i32, ptr %j20, align 4, !dbg !98
  %idxprom29 = sext i32 %40 to i64, !dbg !96
  %arrayidx30 = getelementptr inbounds double, ptr %arrayidx28, i64 %idxprom29, !dbg !96
  %41 = load double, ptr %arrayidx30, align 8, !dbg !99
  %sub = fsub double %41, %36, !dbg !99
  store double %sub, ptr %arrayidx30, align 8, !dbg !99
  br label %for.inc31, !dbg !96

for.inc31:                                        ; preds = %for.body24
  %42 = load i32, ptr %j20, align 4, !dbg !100
  %inc32 = add nsw i32 %42, 1, !dbg !100
  store i32 %inc32, ptr %j20, align 4, !dbg !100
  br label %for.cond21, !dbg !101, !llvm.loop !102

for.end33:                                        ; preds = %for.cond21
  br label %for.inc34, !dbg !103

for.inc34:                                        ; preds = %for.end33
  %43 = load i32, ptr %i15, align 4, !dbg !104
  %inc35 = add nsw i32 %43, 1, !dbg !104
  store i32 %inc35, ptr %i15, align 4, !dbg !104
  br label %for.cond16, !dbg !105, !llvm.loop !106

for.end36:                                        ; preds = %for.cond16
    #dbg_declare(ptr %a, !108, !DIExpression(), !110)
  store i32 0, ptr %a, align 4, !dbg !110
  br label %for.cond37, !dbg !111

for.cond37:                                       ; preds = %for.inc79, %for.end36
  %44 = load i32, ptr %a, align 4, !dbg !112
  %45 = load i32, ptr %m.addr, align 4, !dbg !114
  %cmp38 = icmp slt i32 %44, %45, !dbg !115
  br i1 %cmp38, label %for.body40, label %for.end81, !dbg !116

for.body40:                                       ; preds = %for.cond37
    #dbg_declare(ptr %b, !117, !DIExpression(), !119)
  %46 = load i32, ptr %a, align 4, !dbg !120
  store i32 %46, ptr %b, align 4, !dbg !119
  br label %for.cond41, !dbg !121

for.cond41:                                       ; preds = %for.inc76, %for.body40
  %47 = load i32, ptr %b, align 4, !dbg !122
  %48 = load i32, ptr %m.addr, align 4, !dbg !124
  %cmp42 = icmp slt i32 %47, %48, !dbg !125
  br i1 %cmp42, label %for.body44, label %for.end78, !dbg !126

for.body44:                                       ; preds = %for.cond41
    #dbg_declare(ptr %s, !127, !DIExpression(), !129)
  store double 0.000000e+00, ptr %s, align 8, !dbg !129
    #dbg_declare(ptr %i45, !130, !DIExpression(), !132)
  store i32 0, ptr %i45, align 4, !dbg !132
  br label %for.cond46, !dbg !133

for.cond46:                                       ; preds = %for.inc58, %for.body44
  %49 = load i32, ptr %i45, align 4, !dbg !134
  %50 = load i32, ptr %n.addr, align 4, !dbg !136
  %cmp47 = icmp slt i32 %49, %50, !dbg !137
  br i1 %cmp47, label %for.body49, label %for.end60, !dbg !138

for.body49:                                       ; preds = %for.cond46
  %51 = load ptr, ptr %X.addr, align 8, !dbg !139
  %52 = load i32, ptr %i45, align 4, !dbg !140
  %idxprom50 = sext i32 %52 to i64, !dbg !139
  %53 = mul nsw i64 %idxprom50, %3, !dbg !139
  %arrayidx51 = getelementptr inbounds double, ptr %51, i64 %53, !dbg !139
  %54 = load i32, ptr %a, align 4, !dbg !141
  %idxprom52 = sext i32 %54 to i64, !dbg !139
  %arrayidx53 = getelementptr inbounds double, ptr %arrayidx51, i64 %idxprom52, !dbg !139
  %55 = load double, ptr %arrayidx53, align 8, !dbg !139
  %56 = load ptr, ptr %X.addr, align 8, !dbg !142
  %57 = load i32, ptr %i45, align 4, !dbg !143
  %idxprom54 = sext i32 %57 to i64, !dbg !142
  %58 = mul nsw i64 %idxprom54, %3, !dbg !142
  %arrayidx55 = getelementptr inbounds double, ptr %56, i64 %58, !dbg !142
  %59 = load i32, ptr %b, align 4, !dbg !144
  %idxprom56 = sext i32 %59 to i64, !dbg !142
  %arrayidx57 = getelementptr inbounds double, ptr %arrayidx55, i64 %idxprom56, !dbg !142
  %60 = load double, ptr %arrayidx57, align 8, !dbg !142
  %61 = load double, ptr %s, align 8, !dbg !145
  %62 = call double @llvm.fmuladd.f64(double %55, double %60, double %61), !dbg !145
  store double %62, ptr %s, align 8, !dbg !145
  br label %for.inc58, !dbg !146

for.inc58:                                        ; preds = %for.body49
  %63 = load i32, ptr %i45, align 4, !dbg !147
  %inc59 = add nsw i32 %63, 1, !dbg !147
  store i32 %inc59, ptr %i45, align 4, !dbg !147
  br label %for.cond46, !dbg !148, !llvm.loop !149

for.end60:                                        ; preds = %for.cond46
  %64 = load double, ptr %s, align 8, !dbg !151
  %65 = load i32, ptr %n.addr, align 4, !dbg !152
  %sub61 = sub nsw i32 %65, 1, !dbg !153
  %conv62 = sitofp i32 %sub61 to double, !dbg !154
  %div63 = fdiv double %64, %conv62, !dbg !155
  %66 = load ptr, ptr %S.addr, align 8, !dbg !156
  %67 = load i32, ptr %a, align 4, !dbg !157
  %idxprom64 = sext i32 %67 to i64, !dbg !156
  %68 = mul nsw i64 %idxprom64, %9, !dbg !156
  %arrayidx65 = getelementptr inbounds double, ptr %66, i64 %68, !dbg !156
  %69 = load i32, ptr %b, align 4, !dbg !158
  %idxprom66 = sext i32 %69 to i64, !dbg !156
  %arrayidx67 = getelementptr inbounds double, ptr %arrayidx65, i64 %idxprom66, !dbg !156
  store double %div63, ptr %arrayidx67, align 8, !dbg !159
  %70 = load ptr, ptr %S.addr, align 8, !dbg !160
  %71 = load i32, ptr %a, align 4, !dbg !161
  %idxprom68 = sext i32 %71 to i64, !dbg !160
  %72 = mul nsw i64 %idxprom68, %9, !dbg !160
  %arrayidx69 = getelementptr inbounds double, ptr %70, i64 %72, !dbg !160
  %73 = load i32, ptr %b, align 4, !dbg !162
  %idxprom70 = sext i32 %73 to i64, !dbg !160
  %arrayidx71 = getelementptr inbounds double, ptr %arrayidx69, i64 %idxprom70, !dbg !160
  %74 = load double, ptr %arrayidx71, align 8, !dbg !160
  %75 = load ptr, ptr %S.addr, align 8, !dbg !163
  %76 = load i32, ptr %b, align 4, !dbg !164
  %idxprom72 = sext i32 %76 to i64, !dbg !163
  %77 = mul nsw i64 %idxprom72, %9, !dbg !163
  %arrayidx73 = getelementptr inbounds double, ptr %75, i64 %77, !dbg !163
  %78 = load i32, ptr %a, align 4, !dbg !165
  %idxprom74 = sext i32 %78 to i64, !dbg !163
  %arrayidx75 = getelementptr inbounds double, ptr %arrayidx73, i64 %idxprom74, !dbg !163
  store double %74, ptr %arrayidx75, align 8, !dbg !166
  br label %for.inc76, !dbg !167

for.inc76:                                        ; preds = %for.end60
  %79 = load i32, ptr %b, align 4, !dbg !168
  %inc77 = add nsw i32 %79, 1, !dbg !168
  store i32 %inc77, ptr %b, align 4, !dbg !168
  br label %for.cond41, !dbg !169, !llvm.loop !170

for.end78:                                        ; preds = %for.cond41
  br label %for.inc79, !dbg !171

for.inc79:                                        ; preds = %for.end78
  %80 = load i32, ptr %a, align 4, !dbg !172
  %inc80 = add nsw i32 %80, 1, !dbg !172
  store i32 %inc80, ptr %a, align 4, !dbg !172
  br label %for.cond37, !dbg !173, !llvm.loop !174

for.end81:                                        ; preds = %for.cond37
  ret void, !dbg !176
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "sample_covariance.c", directory: ".", checksumkind: CSK_MD5, checksum: "09c903ad6da666aaa1551e403a0ad91f")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "sample_covariance", scope: !1, file: !1, line: 4, type: !9, scopeLine: 4, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !11, !12, !17, !12}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !13, size: 64)
!13 = !DICompositeType(tag: DW_TAG_array_type, baseType: !14, elements: !15)
!14 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!15 = !{!16}
!16 = !DISubrange(count: -1)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!18 = !{}
!19 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 4, type: !11)
!20 = !DILocation(line: 4, column: 28, scope: !8)
!21 = !DILocalVariable(name: "m", arg: 2, scope: !8, file: !1, line: 4, type: !11)
!22 = !DILocation(line: 4, column: 35, scope: !8)
!23 = !DILocalVariable(name: "X", arg: 3, scope: !8, file: !1, line: 4, type: !12)
!24 = !DILocation(line: 4, column: 45, scope: !8)
!25 = !DILocalVariable(name: "mean", arg: 4, scope: !8, file: !1, line: 4, type: !17)
!26 = !DILocation(line: 4, column: 61, scope: !8)
!27 = !DILocalVariable(name: "S", arg: 5, scope: !8, file: !1, line: 4, type: !12)
!28 = !DILocation(line: 4, column: 77, scope: !8)
!29 = !DILocation(line: 4, column: 47, scope: !8)
!30 = !DILocation(line: 4, column: 50, scope: !8)
!31 = !DILocation(line: 4, column: 66, scope: !8)
!32 = !DILocation(line: 4, column: 79, scope: !8)
!33 = !DILocation(line: 4, column: 82, scope: !8)
!34 = !DILocalVariable(name: "j", scope: !35, file: !1, line: 5, type: !11)
!35 = distinct !DILexicalBlock(scope: !8, file: !1, line: 5, column: 3)
!36 = !DILocation(line: 5, column: 12, scope: !35)
!37 = !DILocation(line: 5, column: 8, scope: !35)
!38 = !DILocation(line: 5, column: 19, scope: !39)
!39 = distinct !DILexicalBlock(scope: !35, file: !1, line: 5, column: 3)
!40 = !DILocation(line: 5, column: 23, scope: !39)
!41 = !DILocation(line: 5, column: 21, scope: !39)
!42 = !DILocation(line: 5, column: 3, scope: !35)
!43 = !DILocation(line: 6, column: 5, scope: !44)
!44 = distinct !DILexicalBlock(scope: !39, file: !1, line: 5, column: 31)
!45 = !DILocation(line: 6, column: 10, scope: !44)
!46 = !DILocation(line: 6, column: 13, scope: !44)
!47 = !DILocalVariable(name: "i", scope: !48, file: !1, line: 7, type: !11)
!48 = distinct !DILexicalBlock(scope: !44, file: !1, line: 7, column: 5)
!49 = !DILocation(line: 7, column: 14, scope: !48)
!50 = !DILocation(line: 7, column: 10, scope: !48)
!51 = !DILocation(line: 7, column: 21, scope: !52)
!52 = distinct !DILexicalBlock(scope: !48, file: !1, line: 7, column: 5)
!53 = !DILocation(line: 7, column: 25, scope: !52)
!54 = !DILocation(line: 7, column: 23, scope: !52)
!55 = !DILocation(line: 7, column: 5, scope: !48)
!56 = !DILocation(line: 8, column: 18, scope: !52)
!57 = !DILocation(line: 8, column: 20, scope: !52)
!58 = !DILocation(line: 8, column: 23, scope: !52)
!59 = !DILocation(line: 8, column: 7, scope: !52)
!60 = !DILocation(line: 8, column: 12, scope: !52)
!61 = !DILocation(line: 8, column: 15, scope: !52)
!62 = !DILocation(line: 7, column: 29, scope: !52)
!63 = !DILocation(line: 7, column: 5, scope: !52)
!64 = distinct !{!64, !55, !65, !66}
!65 = !DILocation(line: 8, column: 24, scope: !48)
!66 = !{!"llvm.loop.mustprogress"}
!67 = !DILocation(line: 9, column: 16, scope: !44)
!68 = !DILocation(line: 9, column: 5, scope: !44)
!69 = !DILocation(line: 9, column: 10, scope: !44)
!70 = !DILocation(line: 9, column: 13, scope: !44)
!71 = !DILocation(line: 10, column: 3, scope: !44)
!72 = !DILocation(line: 5, column: 27, scope: !39)
!73 = !DILocation(line: 5, column: 3, scope: !39)
!74 = distinct !{!74, !42, !75, !66}
!75 = !DILocation(line: 10, column: 3, scope: !35)
!76 = !DILocalVariable(name: "i", scope: !77, file: !1, line: 11, type: !11)
!77 = distinct !DILexicalBlock(scope: !8, file: !1, line: 11, column: 3)
!78 = !DILocation(line: 11, column: 12, scope: !77)
!79 = !DILocation(line: 11, column: 8, scope: !77)
!80 = !DILocation(line: 11, column: 19, scope: !81)
!81 = distinct !DILexicalBlock(scope: !77, file: !1, line: 11, column: 3)
!82 = !DILocation(line: 11, column: 23, scope: !81)
!83 = !DILocation(line: 11, column: 21, scope: !81)
!84 = !DILocation(line: 11, column: 3, scope: !77)
!85 = !DILocalVariable(name: "j", scope: !86, file: !1, line: 12, type: !11)
!86 = distinct !DILexicalBlock(scope: !81, file: !1, line: 12, column: 5)
!87 = !DILocation(line: 12, column: 14, scope: !86)
!88 = !DILocation(line: 12, column: 10, scope: !86)
!89 = !DILocation(line: 12, column: 21, scope: !90)
!90 = distinct !DILexicalBlock(scope: !86, file: !1, line: 12, column: 5)
!91 = !DILocation(line: 12, column: 25, scope: !90)
!92 = !DILocation(line: 12, column: 23, scope: !90)
!93 = !DILocation(line: 12, column: 5, scope: !86)
!94 = !DILocation(line: 13, column: 18, scope: !90)
!95 = !DILocation(line: 13, column: 23, scope: !90)
!96 = !DILocation(line: 13, column: 7, scope: !90)
!97 = !DILocation(line: 13, column: 9, scope: !90)
!98 = !DILocation(line: 13, column: 12, scope: !90)
!99 = !DILocation(line: 13, column: 15, scope: !90)
!100 = !DILocation(line: 12, column: 29, scope: !90)
!101 = !DILocation(line: 12, column: 5, scope: !90)
!102 = distinct !{!102, !93, !103, !66}
!103 = !DILocation(line: 13, column: 24, scope: !86)
!104 = !DILocation(line: 11, column: 27, scope: !81)
!105 = !DILocation(line: 11, column: 3, scope: !81)
!106 = distinct !{!106, !84, !107, !66}
!107 = !DILocation(line: 13, column: 24, scope: !77)
!108 = !DILocalVariable(name: "a", scope: !109, file: !1, line: 14, type: !11)
!109 = distinct !DILexicalBlock(scope: !8, file: !1, line: 14, column: 3)
!110 = !DILocation(line: 14, column: 12, scope: !109)
!111 = !DILocation(line: 14, column: 8, scope: !109)
!112 = !DILocation(line: 14, column: 19, scope: !113)
!113 = distinct !DILexicalBlock(scope: !109, file: !1, line: 14, column: 3)
!114 = !DILocation(line: 14, column: 23, scope: !113)
!115 = !DILocation(line: 14, column: 21, scope: !113)
!116 = !DILocation(line: 14, column: 3, scope: !109)
!117 = !DILocalVariable(name: "b", scope: !118, file: !1, line: 15, type: !11)
!118 = distinct !DILexicalBlock(scope: !113, file: !1, line: 15, column: 5)
!119 = !DILocation(line: 15, column: 14, scope: !118)
!120 = !DILocation(line: 15, column: 18, scope: !118)
!121 = !DILocation(line: 15, column: 10, scope: !118)
!122 = !DILocation(line: 15, column: 21, scope: !123)
!123 = distinct !DILexicalBlock(scope: !118, file: !1, line: 15, column: 5)
!124 = !DILocation(line: 15, column: 25, scope: !123)
!125 = !DILocation(line: 15, column: 23, scope: !123)
!126 = !DILocation(line: 15, column: 5, scope: !118)
!127 = !DILocalVariable(name: "s", scope: !128, file: !1, line: 16, type: !14)
!128 = distinct !DILexicalBlock(scope: !123, file: !1, line: 15, column: 33)
!129 = !DILocation(line: 16, column: 14, scope: !128)
!130 = !DILocalVariable(name: "i", scope: !131, file: !1, line: 17, type: !11)
!131 = distinct !DILexicalBlock(scope: !128, file: !1, line: 17, column: 7)
!132 = !DILocation(line: 17, column: 16, scope: !131)
!133 = !DILocation(line: 17, column: 12, scope: !131)
!134 = !DILocation(line: 17, column: 23, scope: !135)
!135 = distinct !DILexicalBlock(scope: !131, file: !1, line: 17, column: 7)
!136 = !DILocation(line: 17, column: 27, scope: !135)
!137 = !DILocation(line: 17, column: 25, scope: !135)
!138 = !DILocation(line: 17, column: 7, scope: !131)
!139 = !DILocation(line: 18, column: 14, scope: !135)
!140 = !DILocation(line: 18, column: 16, scope: !135)
!141 = !DILocation(line: 18, column: 19, scope: !135)
!142 = !DILocation(line: 18, column: 24, scope: !135)
!143 = !DILocation(line: 18, column: 26, scope: !135)
!144 = !DILocation(line: 18, column: 29, scope: !135)
!145 = !DILocation(line: 18, column: 11, scope: !135)
!146 = !DILocation(line: 18, column: 9, scope: !135)
!147 = !DILocation(line: 17, column: 31, scope: !135)
!148 = !DILocation(line: 17, column: 7, scope: !135)
!149 = distinct !{!149, !138, !150, !66}
!150 = !DILocation(line: 18, column: 30, scope: !131)
!151 = !DILocation(line: 19, column: 17, scope: !128)
!152 = !DILocation(line: 19, column: 22, scope: !128)
!153 = !DILocation(line: 19, column: 24, scope: !128)
!154 = !DILocation(line: 19, column: 21, scope: !128)
!155 = !DILocation(line: 19, column: 19, scope: !128)
!156 = !DILocation(line: 19, column: 7, scope: !128)
!157 = !DILocation(line: 19, column: 9, scope: !128)
!158 = !DILocation(line: 19, column: 12, scope: !128)
!159 = !DILocation(line: 19, column: 15, scope: !128)
!160 = !DILocation(line: 20, column: 17, scope: !128)
!161 = !DILocation(line: 20, column: 19, scope: !128)
!162 = !DILocation(line: 20, column: 22, scope: !128)
!163 = !DILocation(line: 20, column: 7, scope: !128)
!164 = !DILocation(line: 20, column: 9, scope: !128)
!165 = !DILocation(line: 20, column: 12, scope: !128)
!166 = !DILocation(line: 20, column: 15, scope: !128)
!167 = !DILocation(line: 21, column: 5, scope: !128)
!168 = !DILocation(line: 15, column: 29, scope: !123)
!169 = !DILocation(line: 15, column: 5, scope: !123)
!170 = distinct !{!170, !126, !171, !66}
!171 = !DILocation(line: 21, column: 5, scope: !118)
!172 = !DILocation(line: 14, column: 27, scope: !113)
!173 = !DILocation(line: 14, column: 3, scope: !113)
!174 = distinct !{!174, !116, !175, !66}
!175 = !DILocation(line: 21, column: 5, scope: !109)
!176 = !DILocation(line: 22, column: 1, scope: !8)
