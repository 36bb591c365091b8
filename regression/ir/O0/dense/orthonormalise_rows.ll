; ModuleID = 'orthonormalise_rows.c'
source_filename = "orthonormalise_rows.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @orthonormalise_rows(i32 noundef %n, i32 noundef %m, ptr noalias noundef %V) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %m.addr = alloca i32, align 4
  %V.addr = alloca ptr, align 8
  %k = alloca i32, align 4
  %square = alloca double, align 8
  %j = alloca i32, align 4
  %scale = alloca double, align 8
  %j10 = alloca i32, align 4
  %i = alloca i32, align 4
  %dot = alloca double, align 8
  %j25 = alloca i32, align 4
  %j41 = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !19, !DIExpression(), !20)
  store i32 %m, ptr %m.addr, align 4
    #dbg_declare(ptr %m.addr, !21, !DIExpression(), !22)
  store ptr %V, ptr %V.addr, align 8
    #dbg_declare(ptr %V.addr, !23, !DIExpression(), !24)
  %0 = load i32, ptr %n.addr, align 4, !dbg !25
  %1 = zext i32 %0 to i64
  %2 = load i32, ptr %m.addr, align 4, !dbg !26
  %3 = zext i32 %2 to i64
    #dbg_declare(ptr %k, !27, !DIExpression(), !29)
  store i32 0, ptr %k, align 4, !dbg !29
  br label %for.cond, !dbg !30

for.cond:                                         ; preds = %for.inc60, %entry
  %4 = load i32, ptr %k, align 4, !dbg !31
  %5 = load i32, ptr %n.addr, align 4, !dbg !33
  %cmp = icmp slt i32 %4, %5, !dbg !34
  br i1 %cmp, label %for.body, label %for.end62, !dbg !35

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %square, !36, !DIExpression(), !38)
  store double 0.000000e+00, ptr %square, align 8, !dbg !38
    #dbg_declare(ptr %j, !39, !DIExpression(), !41)
  store i32 0, ptr %j, align 4, !dbg !41
  br label %for.cond1, !dbg !42

for.cond1:                                        ; preds = %for.inc, %for.body
  %6 = load i32, ptr %j, align 4, !dbg !43
  %7 = load i32, ptr %m.addr, align 4, !dbg !45
  %cmp2 = icmp slt i32 %6, %7, !dbg !46
  br i1 %cmp2, label %for.body3, label %for.end, !dbg !47

for.body3:                                        ; preds = %for.cond1
  %8 = load ptr, ptr %V.addr, align 8, !dbg !48
  %9 = load i32, ptr %k, align 4, !dbg !49
  %idxprom = sext i32 %9 to i64, !dbg !48
  %10 = mul nsw i64 %idxprom, %3, !dbg !48
  %arrayidx = getelementptr inbounds double, ptr %8, i64 %10, !dbg !48
  %11 = load i32, ptr %j, align 4, !dbg !50
  %idxprom4 = sext i32 %11 to i64, !dbg !48
  %arrayidx5 = getelementptr inbounds double, ptr %arrayidx, i64 %idxprom4, !dbg !48
  %12 = load double, ptr %arrayidx5, align 8, !dbg !48
  %13 = load ptr, ptr %V.addr, align 8, !dbg !51
  %14 = load i32, ptr %k, align 4, !dbg !52
  %idxprom6 = sext i32 %14 to i64, !dbg !51
  %15 = mul nsw i64 %idxprom6, %3, !dbg !51
  %arrayidx7 = getelementptr inbounds double, ptr %13, i64 %15, !dbg !51
  %16 = load i32, ptr %j, align 4, !dbg !53
  %idxprom8 = sext i32 %16 to i64, !dbg !51
  %arrayidx9 = getelementptr inbounds double, ptr %arrayidx7, i64 %idxprom8, !dbg !51
  %17 = load double, ptr %arrayidx9, align 8, !dbg !51
  %18 = load double, ptr %square, align 8, !dbg !54
  %19 = call double @llvm.fmuladd.f64(double %12, double %17, double %18), !dbg !54
  store double %19, ptr %square, align 8, !dbg !54
  br label %for.inc, !dbg !55

for.inc:                                          ; preds = %for.body3
  %20 = load i32, ptr %j, align 4, !dbg !56
  %inc = add nsw i32 %20, 1, !dbg !56
  store i32 %inc, ptr %j, align 4, !dbg !56
  br label %for.cond1, !dbg !57, !llvm.loop !58

for.end:                                          ; preds = %for.cond1
    #dbg_declare(ptr %scale, !61, !DIExpression(), !62)
  %21 = load double, ptr %square, align 8, !dbg !63
  %add = fadd double %21, 0x3D719799812DEA11, !dbg !64
  %22 = call double @llvm.sqrt.f64(double %add), !dbg !65
  %div = fdiv double 1.000000e+00, %22, !dbg !66
  store double %div, ptr %scale, align 8, !dbg !62
    #dbg_declare(ptr %j10, !67, !DIExpression(), !69)
  store i32 0, ptr %j10, align 4, !dbg !69
  br label %for.cond11, !dbg !70

for.cond11:                                       ; preds = %for.inc18, %for.end
  %23 = load i32, ptr %j10, align 4, !dbg !71
  %24 = load i32, ptr %m.addr, align 4, !dbg !73
  %cmp12 = icmp slt i32 %23, %24, !dbg !74
  br i1 %cmp12, label %for.body13, label %for.end20, !dbg !75

for.body13:                                       ; preds = %for.cond11
  %25 = load double, ptr %scale, align 8, !dbg !76
  %26 = load ptr, ptr %V.addr, align 8, !dbg !77
  %27 = load i32, ptr %k, align 4, !dbg !78
  %idxprom14 = sext i32 %27 to i64, !dbg !77
  %28 = mul nsw i64 %idxprom14, %3, !dbg !77
  %arrayidx15 = getelementptr inbounds double, ptr %26, i64 %28, !dbg !77
  %29 = load i32, ptr %j10, align 4, !dbg !79
  %idxprom16 = sext i32 %29 to i64, !dbg !77
  %arrayidx17 = getelementptr inbounds double, ptr %arrayidx15, i64 %idxprom16, !dbg !77
  %30 = load double, ptr %arrayidx17, align 8, !dbg !80
  %mul = fmul double %30, %25, !dbg !80
  store double %mul, ptr %arrayidx17, align 8, !dbg !80
  br label %for.inc18, !dbg !77

for.inc18:                                        ; preds = %for.body13
  %31 = load i32, ptr %j10, align 4, !dbg !81
  %inc19 = add nsw i32 %31, 1, !dbg !81
  store i32 %inc19, ptr %j10, align 4, !dbg !81
  br label %for.cond11, !dbg !82, !llvm.loop !83

for.end20:                                        ; preds = %for.cond11
    #dbg_declare(ptr %i, !85, !DIExpression(), !87)
  %32 = load i32, ptr %k, align 4, !dbg !88
  %add21 = add nsw i32 %32, 1, !dbg !89
  store i32 %add21, ptr %i, align 4, !dbg !87
  br label %for.cond22, !dbg !90

for.cond22:                                       ; preds = %for.inc57, %for.end20
  %33 = load i32, ptr %i, align 4, !dbg !91
  %34 = load i32, ptr %n.addr, align 4, !dbg !93
  %cmp23 = icmp slt i32 %33, %34, !dbg !94
  br i1 %cmp23, label %for.body24, label %for.end59, !dbg !95

for.body24:                                       ; preds = %for.cond22
    #dbg_declare(ptr %dot, !96, !DIExpression(), !98)
  store double 0.000000e+00, ptr %dot, align 8, !dbg !98
    #dbg_declare(ptr %j25, !99, !DIExpression(), !101)
  store i32 0, ptr %j25, align 4, !dbg !101
  br label %for.cond26, !dbg !102

for.cond26:                                       ; preds = %for.inc38, %for.body24
  %35 = load i32, ptr %j25, align 4, !dbg !103
  %36 = load i32, ptr %m.addr, align 4, !dbg !105
  %cmp27 = icmp slt i32 %35, %36, !dbg !106
  br i1 %cmp27, label %for.body28, label %for.end40, !dbg !107

for.body28:                                       ; preds = %for.cond26
  %37 = load ptr, ptr %V.addr, align 8, !dbg !108
  %38 = load i32, ptr %i, align 4, !dbg !109
  %idxprom29 = sext i32 %38 to i64, !dbg !108
  %39 = mul nsw i64 %idxprom29, %3, !dbg !108
  %arrayidx30 = getelementptr inbounds double, ptr %37, i64 %39, !dbg !108
  %40 = load i32, ptr %j25, align 4, !dbg !110
  %idxprom31 = sext i32 %40 to i64, !dbg !108
  %arrayidx32 = getelementptr inbounds double, ptr %arrayidx30, i64 %idxprom31, !dbg !108
  %41 = load double, ptr %arrayidx32, align 8, !dbg !108
  %42 = load ptr, ptr %V.addr, align 8, !dbg !111
  %43 = load i32, ptr %k, align 4, !dbg !112
  %idxprom33 = sext i32 %43 to i64, !dbg !111
  %44 = mul nsw i64 %idxprom33, %3, !dbg !111
  %arrayidx34 = getelementptr inbounds double, ptr %42, i64 %44, !dbg !111
  %45 = load i32, ptr %j25, align 4, !dbg !113
  %idxprom35 = sext i32 %45 to i64, !dbg !111
  %arrayidx36 = getelementptr inbounds double, ptr %arrayidx34, i64 %idxprom35, !dbg !111
  %46 = load double, ptr %arrayidx36, align 8, !dbg !111
  %47 = load double, ptr %dot, align 8, !dbg !114
  %48 = call double @llvm.fmuladd.f64(double %41, double %46, double %47), !dbg !114
  store double %48, ptr %dot, align 8, !dbg !114
  br label %for.inc38, !dbg !115

for.inc38:                                        ; preds = %for.body28
  %49 = load i32, ptr %j25, align 4, !dbg !116
  %inc39 = add nsw i32 %49, 1, !dbg !116
  store i32 %inc39, ptr %j25, align 4, !dbg !116
  br label %for.cond26, !dbg !117, !llvm.loop !118

for.end40:                                        ; preds = %for.cond26
    #dbg_declare(ptr %j41, !120, !DIExpression(), !122)
  store i32 0, ptr %j41, align 4, !dbg !122
  br label %for.cond42, !dbg !123

for.cond42:                                       ; preds = %for.inc54, %for.end40
  %50 = load i32, ptr %j41, align 4, !dbg !124
  %51 = load i32, ptr %m.addr, align 4, !dbg !126
  %cmp43 = icmp slt i32 %50, %51, !dbg !127
  br i1 %cmp43, label %for.body44, label %for.end56, !dbg !128

for.body44:                                       ; preds = %for.cond42
  %52 = load double, ptr %dot, align 8, !dbg !129
  %53 = load ptr, ptr %V.addr, align 8, !dbg !130
  %54 = load i32, ptr %k, align 4, !dbg !131
  %idxprom45 = sext i32 %54 to i64, !dbg !130
  %55 = mul nsw i64 %idxprom45, %3, !dbg !130
  %arrayidx46 = getelementptr inbounds double, ptr %53, i64 %55, !dbg !130
  %56 = load i32, ptr %j41, align 4, !dbg !132
  %idxprom47 = sext i32 %56 to i64, !dbg !130
  %arrayidx48 = getelementptr inbounds double, ptr %arrayidx46, i64 %idxprom47, !dbg !130
  %57 = load double, ptr %arrayidx48, align 8, !dbg !130
  %58 = load ptr, ptr %V.addr, align 8, !dbg !133
  %59 = load i32, ptr %i, align 4, !dbg !134
  %idxprom50 = sext i32 %59 to i64, !dbg !133
  %60 = mul nsw i64 %idxprom50, %3, !dbg !133
  %arrayidx51 = getelementptr inbounds double, ptr %58, i64 %60, !dbg !133
  %61 = load i32, ptr %j41, align 4, !dbg !135
  %idxprom52 = sext i32 %61 to i64, !dbg !133
  %arrayidx53 = getelementptr inbounds double, ptr %arrayidx51, i64 %idxprom52, !dbg !133
  %62 = load double, ptr %arrayidx53, align 8, !dbg !136
  %neg = fneg double %52, !dbg !136
  %63 = call double @llvm.fmuladd.f64(double %neg, double %57, double %62), !dbg !136
  store double %63, ptr %arrayidx53, align 8, !dbg !136
  br label %for.inc54, !dbg !133

for.inc54:                                        ; preds = %for.body44
  %64 = load i32, ptr %j41, align 4, !dbg !137
  %inc55 = add nsw i32 %64, 1, !dbg !137
  store i32 %inc55, ptr %j41, align 4, !dbg !137
  br label %for.cond42, !dbg !138, !llvm.loop !139

for.end56:                                        ; preds = %for.cond42
  br label %for.inc57, !dbg !141

for.inc57:                                        ; preds = %for.end56
  %65 = load i32, ptr %i, align 4, !dbg !142
  %inc58 = add nsw i32 %65, 1, !dbg !142
  store i32 %inc58, ptr %i, align 4, !dbg !142
  br label %for.cond22, !dbg !143, !llvm.loop !144

for.end59:                                        ; preds = %for.cond22
  br label %for.inc60, !dbg !146

for.inc60:                                        ; preds = %for.end59
  %66 = load i32, ptr %k, align 4, !dbg !147
  %inc61 = add nsw i32 %66, 1, !dbg !147
  store i32 %inc61, ptr %k, align 4, !dbg !147
  br label %for.cond, !dbg !148, !llvm.loop !149

for.end62:                                        ; preds = %for.cond
  ret void, !dbg !151
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.sqrt.f64(double) #1

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "orthonormalise_rows.c", directory: ".", checksumkind: CSK_MD5, checksum: "b04efe385d33f8dc803f9f4af20e0126")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "orthonormalise_rows", scope: !1, file: !1, line: 5, type: !9, scopeLine: 5, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !11, !12}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DICompositeType(tag: DW_TAG_array_type, baseType: !15, elements: !16)
!15 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!16 = !{!17}
!17 = !DISubrange(count: -1)
!18 = !{}
!19 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 5, type: !11)
!20 = !DILocation(line: 5, column: 30, scope: !8)
!21 = !DILocalVariable(name: "m", arg: 2, scope: !8, file: !1, line: 5, type: !11)
!22 = !DILocation(line: 5, column: 37, scope: !8)
!23 = !DILocalVariable(name: "V", arg: 3, scope: !8, file: !1, line: 5, type: !12)
!24 = !DILocation(line: 5, column: 47, scope: !8)
!25 = !DILocation(line: 5, column: 58, scope: !8)
!26 = !DILocation(line: 5, column: 61, scope: !8)
!27 = !DILocalVariable(name: "k", scope: !28, file: !1, line: 6, type: !11)
!28 = distinct !DILexicalBlock(scope: !8, file: !1, line: 6, column: 3)
!29 = !DILocation(line: 6, column: 12, scope: !28)
!30 = !DILocation(line: 6, column: 8, scope: !28)
!31 = !DILocation(line: 6, column: 19, scope: !32)
!32 = distinct !DILexicalBlock(scope: !28, file: !1, line: 6, column: 3)
!33 = !DILocation(line: 6, column: 23, scope: !32)
!34 = !DILocation(line: 6, column: 21, scope: !32)
!35 = !DILocation(line: 6, column: 3, scope: !28)
!36 = !DILocalVariable(name: "square", scope: !37, file: !1, line: 7, type: !15)
!37 = distinct !DILexicalBlock(scope: !32, file: !1, line: 6, column: 31)
!38 = !DILocation(line: 7, column: 12, scope: !37)
!39 = !DILocalVariable(name: "j", scope: !40, file: !1, line: 8, type: !11)
!40 = distinct !DILexicalBlock(scope: !37, file: !1, line: 8, column: 5)
!41 = !DILocation(line: 8, column: 14, scope: !40)
!42 = !DILocation(line: 8, column: 10, scope: !40)
!43 = !DILocation(line: 8, column: 21, scope: !44)
!44 = distinct !DILexicalBlock(scope: !40, file: !1, line: 8, column: 5)
!45 = !DILocation(line: 8, column: 25, scope: !44)
!46 = !DILocation(line: 8, column: 23, scope: !44)
!47 = !DILocation(line: 8, column: 5, scope: !40)
!48 = !DILocation(line: 9, column: 17, scope: !44)
!49 = !DILocation(line: 9, column: 19, scope: !44)
!50 = !DILocation(line: 9, column: 22, scope: !44)
!51 = !DILocation(line: 9, column: 27, scope: !44)
!52 = !DILocation(line: 9, column: 29, scope: !44)
!53 = !DILocation(line: 9, column: 32, scope: !44)
!54 = !DILocation(line: 9, column: 14, scope: !44)
!55 = !DILocation(line: 9, column: 7, scope: !44)
!56 = !DILocation(line: 8, column: 29, scope: !44)
!57 = !DILocation(line: 8, column: 5, scope: !44)
!58 = distinct !{!58, !47, !59, !60}
!59 = !DILocation(line: 9, column: 33, scope: !40)
!60 = !{!"llvm.loop.mustprogress"}
!61 = !DILocalVariable(name: "scale", scope: !37, file: !1, line: 10, type: !15)
!62 = !DILocation(line: 10, column: 12, scope: !37)
!63 = !DILocation(line: 10, column: 31, scope: !37)
!64 = !DILocation(line: 10, column: 38, scope: !37)
!65 = !DILocation(line: 10, column: 26, scope: !37)
!66 = !DILocation(line: 10, column: 24, scope: !37)
!67 = !DILocalVariable(name: "j", scope: !68, file: !1, line: 11, type: !11)
!68 = distinct !DILexicalBlock(scope: !37, file: !1, line: 11, column: 5)
!69 = !DILocation(line: 11, column: 14, scope: !68)
!70 = !DILocation(line: 11, column: 10, scope: !68)
!71 = !DILocation(line: 11, column: 21, scope: !72)
!72 = distinct !DILexicalBlock(scope: !68, file: !1, line: 11, column: 5)
!73 = !DILocation(line: 11, column: 25, scope: !72)
!74 = !DILocation(line: 11, column: 23, scope: !72)
!75 = !DILocation(line: 11, column: 5, scope: !68)
!76 = !DILocation(line: 12, column: 18, scope: !72)
!77 = !DILocation(line: 12, column: 7, scope: !72)
!78 = !DILocation(line: 12, column: 9, scope: !72)
!79 = !DILocation(line: 12, column: 12, scope: !72)
!80 = !DILocation(line: 12, column: 15, scope: !72)
!81 = !DILocation(line: 11, column: 29, scope: !72)
!82 = !DILocation(line: 11, column: 5, scope: !72)
!83 = distinct !{!83, !75, !84, !60}
!84 = !DILocation(line: 12, column: 18, scope: !68)
!85 = !DILocalVariable(name: "i", scope: !86, file: !1, line: 13, type: !11)
!86 = distinct !DILexicalBlock(scope: !37, file: !1, line: 13, column: 5)
!87 = !DILocation(line: 13, column: 14, scope: !86)
!88 = !DILocation(line: 13, column: 18, scope: !86)
!89 = !DILocation(line: 13, column: 20, scope: !86)
!90 = !DILocation(line: 13, column: 10, scope: !86)
!91 = !DILocation(line: 13, column: 25, scope: !92)
!92 = distinct !DILexicalBlock(scope: !86, file: !1, line: 13, column: 5)
!93 = !DILocation(line: 13, column: 29, scope: !92)
!94 = !DILocation(line: 13, column: 27, scope: !92)
!95 = !DILocation(line: 13, column: 5, scope: !86)
!96 = !DILocalVariable(name: "dot", scope: !97, file: !1, line: 14, type: !15)
!97 = distinct !DILexicalBlock(scope: !92, file: !1, line: 13, column: 37)
!98 = !DILocation(line: 14, column: 14, scope: !97)
!99 = !DILocalVariable(name: "j", scope: !100, file: !1, line: 15, type: !11)
!100 = distinct !DILexicalBlock(scope: !97, file: !1, line: 15, column: 7)
!101 = !DILocation(line: 15, column: 16, scope: !100)
!102 = !DILocation(line: 15, column: 12, scope: !100)
!103 = !DILocation(line: 15, column: 23, scope: !104)
!104 = distinct !DILexicalBlock(scope: !100, file: !1, line: 15, column: 7)
!105 = !DILocation(line: 15, column: 27, scope: !104)
!106 = !DILocation(line: 15, column: 25, scope: !104)
!107 = !DILocation(line: 15, column: 7, scope: !100)
!108 = !DILocation(line: 16, column: 16, scope: !104)
!109 = !DILocation(line: 16, column: 18, scope: !104)
!110 = !DILocation(line: 16, column: 21, scope: !104)
!111 = !DILocation(line: 16, column: 26, scope: !104)
!112 = !DILocation(line: 16, column: 28, scope: !104)
!113 = !DILocation(line: 16, column: 31, scope: !104)
!114 = !DILocation(line: 16, column: 13, scope: !104)
!115 = !DILocation(line: 16, column: 9, scope: !104)
!116 = !DILocation(line: 15, column: 31, scope: !104)
!117 = !DILocation(line: 15, column: 7, scope: !104)
!118 = distinct !{!118, !107, !119, !60}
!119 = !DILocation(line: 16, column: 32, scope: !100)
!120 = !DILocalVariable(name: "j", scope: !121, file: !1, line: 17, type: !11)
!121 = distinct !DILexicalBlock(scope: !97, file: !1, line: 17, column: 7)
!122 = !DILocation(line: 17, column: 16, scope: !121)
!123 = !DILocation(line: 17, column: 12, scope: !121)
!124 = !DILocation(line: 17, column: 23, scope: !125)
!125 = distinct !DILexicalBlock(scope: !121, file: !1, line: 17, column: 7)
!126 = !DILocation(line: 17, column: 27, scope: !125)
!127 = !DILocation(line: 17, column: 25, scope: !125)
!128 = !DILocation(line: 17, column: 7, scope: !121)
!129 = !DILocation(line: 18, column: 20, scope: !125)
!130 = !DILocation(line: 18, column: 26, scope: !125)
!131 = !DILocation(line: 18, column: 28, scope: !125)
!132 = !DILocation(line: 18, column: 31, scope: !125)
!133 = !DILocation(line: 18, column: 9, scope: !125)
!134 = !DILocation(line: 18, column: 11, scope: !125)
!135 = !DILocation(line: 18, column: 14, scope: !125)
!136 = !DILocation(line: 18, column: 17, scope: !125)
!137 = !DILocation(line: 17, column: 31, scope: !125)
!138 = !DILocation(line: 17, column: 7, scope: !125)
!139 = distinct !{!139, !128, !140, !60}
!140 = !DILocation(line: 18, column: 32, scope: !121)
!141 = !DILocation(line: 19, column: 5, scope: !97)
!142 = !DILocation(line: 13, column: 33, scope: !92)
!143 = !DILocation(line: 13, column: 5, scope: !92)
!144 = distinct !{!144, !95, !145, !60}
!145 = !DILocation(line: 19, column: 5, scope: !86)
!146 = !DILocation(line: 20, column: 3, scope: !37)
!147 = !DILocation(line: 6, column: 27, scope: !32)
!148 = !DILocation(line: 6, column: 3, scope: !32)
!149 = distinct !{!149, !35, !150, !60}
!150 = !DILocation(line: 20, column: 3, scope: !28)
!151 = !DILocation(line: 21, column: 1, scope: !8)
