; ModuleID = 'matmul_chain.c'
source_filename = "matmul_chain.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @matmul_chain(i32 noundef %n, i32 noundef %p, i32 noundef %q, i32 noundef %m, ptr noalias noundef %A, ptr noalias noundef %B, ptr noalias noundef %C, ptr noalias noundef %T, ptr noalias noundef %D) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %p.addr = alloca i32, align 4
  %q.addr = alloca i32, align 4
  %m.addr = alloca i32, align 4
  %A.addr = alloca ptr, align 8
  %B.addr = alloca ptr, align 8
  %C.addr = alloca ptr, align 8
  %T.addr = alloca ptr, align 8
  %D.addr = alloca ptr, align 8
  %i = alloca i32, align 4
  %j = alloca i32, align 4
  %k = alloca i32, align 4
  %i27 = alloca i32, align 4
  %j31 = alloca i32, align 4
  %k42 = alloca i32, align 4
  %t = alloca double, align 8
  %j50 = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !19, !DIExpression(), !20)
  store i32 %p, ptr %p.addr, align 4
    #dbg_declare(ptr %p.addr, !21, !DIExpression(), !22)
  store i32 %q, ptr %q.addr, align 4
    #dbg_declare(ptr %q.addr, !23, !DIExpression(), !24)
  store i32 %m, ptr %m.addr, align 4
    #dbg_declare(ptr %m.addr, !25, !DIExpression(), !26)
  store ptr %A, ptr %A.addr, align 8
    #dbg_declare(ptr %A.addr, !27, !DIExpression(), !28)
  store ptr %B, ptr %B.addr, align 8
    #dbg_declare(ptr %B.addr, !29, !DIExpression(), !30)
  store ptr %C, ptr %C.addr, align 8
    #dbg_declare(ptr %C.addr, !31, !DIExpression(), !32)
  store ptr %T, ptr %T.addr, align 8
    #dbg_declare(ptr %T.addr, !33, !DIExpression(), !34)
  store ptr %D, ptr %D.addr, align 8
    #dbg_declare(ptr %D.addr, !35, !DIExpression(), !36)
  %0 = load i32, ptr %n.addr, align 4, !dbg !37
  %1 = zext i32 %0 to i64
  %2 = load i32, ptr %p.addr, align 4, !dbg !38
  %3 = zext i32 %2 to i64
  %4 = load i32, ptr %p.addr, align 4, !dbg !39
  %5 = zext i32 %4 to i64
  %6 = load i32, ptr %q.addr, align 4, !dbg !40
  %7 = zext i32 %6 to i64
  %8 = load i32, ptr %q.addr, align 4, !dbg !41
  %9 = zext i32 %8 to i64
  %10 = load i32, ptr %m.addr, align 4, !dbg !42
  %11 = zext i32 %10 to i64
  %12 = load i32, ptr %n.addr, align 4, !dbg !43
  %13 = zext i32 %12 to i64
  %14 = load i32, ptr %q.addr, align 4, !dbg !44
  %15 = zext i32 %14 to i64
  %16 = load i32, ptr %n.addr, align 4, !dbg !45
  %17 = zext i32 %16 to i64
  %18 = load i32, ptr %m.addr, align 4, !dbg !46
  %19 = zext i32 %18 to i64
    #dbg_declare(ptr %i, !47, !DIExpression(), !49)
  store i32 0, ptr %i, align 4, !dbg !49
  br label %for.cond, !dbg !50

for.cond:                                         ; preds = %for.inc24, %entry
  %20 = load i32, ptr %i, align 4, !dbg !51
  %21 = load i32, ptr %n.addr, align 4, !dbg !53
  %cmp = icmp slt i32 %20, %21, !dbg !54
  br i1 %cmp, label %for.body, label %for.end26, !dbg !55

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %j, !56, !DIExpression(), !58)
  store i32 0, ptr %j, align 4, !dbg !58
  br label %for.cond1, !dbg !59

for.cond1:                                        ; preds = %for.inc21, %for.body
  %22 = load i32, ptr %j, align 4, !dbg !60
  %23 = load i32, ptr %q.addr, align 4, !dbg !62
  %cmp2 = icmp slt i32 %22, %23, !dbg !63
  br i1 %cmp2, label %for.body3, label %for.end23, !dbg !64

for.body3:                                        ; preds = %for.cond1
  %24 = load ptr, ptr %T.addr, align 8, !dbg !65
  %25 = load i32, ptr %i, align 4, !dbg !67
  %idxprom = sext i32 %25 to i64, !dbg !65
  %26 = mul nsw i64 %idxprom, %15, !dbg !65
  %arrayidx = getelementptr inbounds double, ptr %24, i64 %26, !dbg !65
  %27 = load i32, ptr %j, align 4, !dbg !68
  %idxprom4 = sext i32 %27 to i64, !dbg !65
  %arrayidx5 = getelementptr inbounds double, ptr %arrayidx, i64 %idxprom4, !dbg !65
  store double 0.000000e+00, ptr %arrayidx5, align 8, !dbg !69
    #dbg_declare(ptr %k, !70, !DIExpression(), !72)
  store i32 0, ptr %k, align 4, !dbg !72
  br label %for.cond6, !dbg !73

for.cond6:                                        ; preds = %for.inc, %for.body3
  %28 = load i32, ptr %k, align 4, !dbg !74
  %29 = load i32, ptr %p.addr, align 4, !dbg !76
  %cmp7 = icmp slt i32 %28, %29, !dbg !77
  br i1 %cmp7, label %for.body8, label %for.end, !dbg !78

for.body8:                                        ; preds = %for.cond6
  %30 = load ptr, ptr %A.addr, align 8, !dbg !79
  %31 = load i32, ptr %i, align 4, !dbg !80
  %idxprom9 = sext i32 %31 to i64, !dbg !79
  %32 = mul nsw i64 %idxprom9, %3, !dbg !79
  %arrayidx10 = getelementptr inbounds double, ptr %30, i64 %32, !dbg !79
  %33 = load i32, ptr %k, align 4, !dbg !81
  %idxprom11 = sext i32 %33 to i64, !dbg !79
  %arrayidx12 = getelementptr inbounds double, ptr %arrayidx10, i64 %idxprom11, !dbg !79
  %34 = load double, ptr %arrayidx12, align 8, !dbg !79
  %35 = load ptr, ptr %B.addr, align 8, !dbg !82
  %36 = load i32, ptr %k, align 4, !dbg !83
  %idxprom13 = sext i32 %36 to i64, !dbg !82
  %37 = mul nsw i64 %idxprom13, %7, !dbg !82
  %arrayidx14 = getelementptr inbounds double, ptr %35, i64 %37, !dbg !82
  %38 = load i32, ptr %j, align 4, !dbg !84
  %idxprom15 = sext i32 %38 to i64, !dbg !82
  %arrayidx16 = getelementptr inbounds double, ptr %arrayidx14, i64 %idxprom15, !dbg !82
  %39 = load double, ptr %arrayidx16, align 8, !dbg !82
  %40 = load ptr, ptr %T.addr, align 8, !dbg !85
  %41 = load i32, ptr %i, align 4, !dbg !86
  %idxprom17 = sext i32 %41 to i64, !dbg !85
  %42 = mul nsw i64 %idxprom17, %15, !dbg !85
  %arrayidx18 = getelementptr inbounds double, ptr %40, i64 %42, !dbg !85
  %43 = load i32, ptr %j, align 4, !dbg !87
  %idxprom19 = sext i32 %43 to i64, !dbg !85
  %arrayidx20 = getelementptr inbounds double, ptr %arrayidx18, i64 %idxprom19, !dbg !85
  %44 = load double, ptr %arrayidx20, align 8, !dbg !88
  %45 = call double @llvm.fmuladd.f64(double %34, double %39, double %44), !dbg !88
  store double %45, ptr %arrayidx20, align 8, !dbg !88
  br label %for.inc, !dbg !85

for.inc:                                          ; preds = %for.body8
  %46 = load i32, ptr %k, align 4, !dbg !89
  %inc = add nsw i32 %46, 1, !dbg !89
  store i32 %inc, ptr %k, align 4, !dbg !89
  br label %for.cond6, !dbg !90, !llvm.loop !91

for.end:                                          ; preds = %for.cond6
  br label %for.inc21, !dbg !94

for.inc21:                                        ; preds = %for.end
  %47 = load i32, ptr %j, align 4, !dbg !95
  %inc22 = add nsw i32 %47, 1, !dbg !95
  store i32 %inc22, ptr %j, align 4, !dbg !95
  br label %for.cond1, !dbg !96, !llvm.loop !97

for.end23:                                        ; preds = %for.cond1
  br label %for.inc24, !dbg !98

for.inc24:                                        ; preds = %for.end23
  %48 = load i32, ptr %i, align 4, !dbg !99
  %inc25 = add nsw i32 %48, 1, !dbg !99
  store i32 %inc25, ptr %i, align 4, !dbg !99
  br label %for.cond, !dbg !100, !llvm.loop !101

for.end26:                                        ; preds = %for.cond
    #dbg_declare(ptr %i27, !103, !DIExpression(), !105)
  store i32 0, ptr %i27, align 4, !dbg !105
  br label %for.cond28, !dbg !106

for.cond28:                                       ; preds = %for.inc68, %for.end26
  %49 = load i32, ptr %i27, align 4, !dbg !107
  %50 = load i32, ptr %n.addr, align 4, !dbg !109
  %cmp29 = icmp slt i32 %49, %50, !dbg !110
  br i1 %cmp29, label %for.body30, label %for.end70, !dbg !111

for.body30:                                       ; preds = %for.cond28
    #dbg_declare(ptr %j31, !112, !DIExpression(), !115)
  store i32 0, ptr %j31, align 4, !dbg !115
  br label %for.cond32, !dbg !116

for.cond32:                                       ; preds = %for.inc39, %for.body30
  %51 = load i32, ptr %j31, align 4, !dbg !117
  %52 = load i32, ptr %m.addr, align 4, !dbg !119
  %cmp33 = icmp slt i32 %51, %52, !dbg !120
  br i1 %cmp33, label %for.body34, label %for.end41, !dbg !121

for.body34:                                       ; preds = %for.cond32
  %53 = load ptr, ptr %D.addr, align 8, !dbg !122
  %54 = load i32, ptr %i27, align 4, !dbg !123
  %idxprom35 = sext i32 %54 to i64, !dbg !122
  %55 = mul nsw i64 %idxprom35, %19, !dbg !122
  %arrayidx36 = getelementptr inbounds double, ptr %53, i64 %55, !dbg !122
  %56 = load i32, ptr %j31, align 4, !dbg !124
  %idxprom37 = sext i32 %56 to i64, !dbg !122
  %arrayidx38 = getelementptr inbounds double, ptr %arrayidx36, i64 %idxprom37, !dbg !122
  store double 0.000000e+00, ptr %arrayidx38, align 8, !dbg !125
  br label %for.inc39, !dbg !122

for.inc39:                                        ; preds = %for.body34
  %57 = load i32, ptr %j31, align 4, !dbg !126
  %inc40 = add nsw i32 %57, 1, !dbg !126
  store i32 %inc40, ptr %j31, align 4, !dbg !126
  br label %for.cond32, !dbg !127, !llvm.loop !128

for.end41:                                        ; preds = %for.cond32
    #dbg_declare(ptr %k42, !130, !DIExpression(), !132)
  store i32 0, ptr %k42, align 4, !dbg !132
  br label %for.cond43, !dbg !133

for.cond43:                                       ; preds = %for.inc65, %for.end41
  %58 = load i32, ptr %k42, align 4, !dbg !134
  %59 = load i32, ptr %q.addr, align 4, !dbg !136
  %cmp44 = icmp slt i32 %58, %59, !dbg !137
  br i1 %cmp44, label %for.body45, label %for.end67, !dbg !138

for.body45:                                       ; preds = %for.cond43
    #dbg_declare(ptr %t, !139, !DIExpression(), !141)
  %60 = load ptr, ptr %T.addr, align 8, !dbg !142
  %61 = load i32, ptr %i27, align 4, !dbg !143
  %idxprom46 = sext i32 %61 to i64, !dbg !142
  %62 = mul nsw i64 %idxprom46, %15, !dbg !142
  %arrayidx47 = getelementptr inbounds double, ptr %60, i64 %62, !dbg !142
  %63 = load i32, ptr %k42, align 4, !dbg !144
  %idxprom48 = sext i32 %63 to i64, !dbg !142
  %arrayidx49 = getelementptr inbounds double, ptr %arrayidx47, i64 %idxprom48, !dbg !142
  %64 = load double, ptr %arrayidx49, align 8, !dbg !142
  store double %64, ptr %t, align 8, !dbg !141
    #dbg_declare(ptr %j50, !145, !DIExpression(), !147)
  store i32 0, ptr %j50, align 4, !dbg !147
  br label %for.cond51, !dbg !148

for.cond51:                                       ; preds = %for.inc62, %for.body45
  %65 = load i32, ptr %j50, align 4, !dbg !149
  %66 = load i32, ptr %m.addr, align 4, !dbg !151
  %cmp52 = icmp slt i32 %65, %66, !dbg !152
  br i1 %cmp52, label %for.body53, label %for.end64, !dbg !153

for.body53:                                       ; preds = %for.cond51
  %67 = load double, ptr %t, align 8, !dbg !154
  %68 = load ptr, ptr %C.addr, align 8, !dbg !155
  %69 = load i32, ptr %k42, align 4, !dbg !156
  %idxprom54 = sext i32 %69 to i64, !dbg !155
  %70 = mul nsw i64 %idxprom54, %11, !dbg !155
  %arrayidx55 = getelementptr inbounds double, ptr %68, i64 %70, !dbg !155
  %71 = load i32, ptr %j50, align 4, !dbg !157
  %idxprom56 = sext i32 %71 to i64, !dbg !155
  %arrayidx57 = getelementptr inbounds double, ptr %arrayidx55, i64 %idxprom56, !dbg !155
  %72 = load double, ptr %arrayidx57, align 8, !dbg !155
  %73 = load ptr, ptr %D.addr, align 8, !dbg !158
  %74 = load i32, ptr %i27, align 4, !dbg !159
  %idxprom58 = sext i32 %74 to i64, !dbg !158
  %75 = mul nsw i64 %idxprom58, %19, !dbg !158
  %arrayidx59 = getelementptr inbounds double, ptr %73, i64 %75, !dbg !158
  %76 = load i32, ptr %j50, align 4, !dbg !160
  %idxprom60 = sext i32 %76 to i64, !dbg !158
  %arrayidx61 = getelementptr inbounds double, ptr %arrayidx59, i64 %idxprom60, !dbg !158
  %77 = load double, ptr %arrayidx61, align 8, !dbg !161
  %78 = call double @llvm.fmuladd.f64(double %67, double %72, double %77), !dbg !161
  store double %78, ptr %arrayidx61, align 8, !dbg !161
  br label %for.inc62, !dbg !158

for.inc62:                                        ; preds = %for.body53
  %79 = load i32, ptr %j50, align 4, !dbg !162
  %inc63 = add nsw i32 %79, 1, !dbg !162
  store i32 %inc63, ptr %j50, align 4, !dbg !162
  br label %for.cond51, !dbg !163, !llvm.loop !164

for.end64:                                        ; preds = %for.cond51
  br label %for.inc65, !dbg !166

for.inc65:                                        ; preds = %for.end64
  %80 = load i32, ptr %k42, align 4, !dbg !167
  %inc66 = add nsw i32 %80, 1, !dbg !167
  store i32 %inc66, ptr %k42, align 4, !dbg !167
  br label %for.cond43, !dbg !168, !llvm.loop !169

for.end67:                                        ; preds = %for.cond43
  br label %for.inc68, !dbg !171

for.inc68:                                        ; preds = %for.end67
  %81 = load i32, ptr %i27, align 4, !dbg !172
  %inc69 = add nsw i32 %81, 1, !dbg !172
  store i32 %inc69, ptr %i27, align 4, !dbg !172
  br label %for.cond28, !dbg !173, !llvm.loop !174

for.end70:                                        ; preds = %for.cond28
  ret void, !dbg !176
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "matmul_chain.c", directory: ".", checksumkind: CSK_MD5, checksum: "8a49076bee751cc6973e6c0b70eb98dc")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "matmul_chain", scope: !1, file: !1, line: 4, type: !9, scopeLine: 4, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !11, !11, !11, !12, !12, !12, !12, !12}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DICompositeType(tag: DW_TAG_array_type, baseType: !15, elements: !16)
!15 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!16 = !{!17}
!17 = !DISubrange(count: -1)
!18 = !{}
!19 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 4, type: !11)
!20 = !DILocation(line: 4, column: 23, scope: !8)
!21 = !DILocalVariable(name: "p", arg: 2, scope: !8, file: !1, line: 4, type: !11)
!22 = !DILocation(line: 4, column: 30, scope: !8)
!23 = !DILocalVariable(name: "q", arg: 3, scope: !8, file: !1, line: 4, type: !11)
!24 = !DILocation(line: 4, column: 37, scope: !8)
!25 = !DILocalVariable(name: "m", arg: 4, scope: !8, file: !1, line: 4, type: !11)
!26 = !DILocation(line: 4, column: 44, scope: !8)
!27 = !DILocalVariable(name: "A", arg: 5, scope: !8, file: !1, line: 4, type: !12)
!28 = !DILocation(line: 4, column: 54, scope: !8)
!29 = !DILocalVariable(name: "B", arg: 6, scope: !8, file: !1, line: 4, type: !12)
!30 = !DILocation(line: 4, column: 79, scope: !8)
!31 = !DILocalVariable(name: "C", arg: 7, scope: !8, file: !1, line: 4, type: !12)
!32 = !DILocation(line: 4, column: 104, scope: !8)
!33 = !DILocalVariable(name: "T", arg: 8, scope: !8, file: !1, line: 4, type: !12)
!34 = !DILocation(line: 4, column: 129, scope: !8)
!35 = !DILocalVariable(name: "D", arg: 9, scope: !8, file: !1, line: 4, type: !12)
!36 = !DILocation(line: 4, column: 154, scope: !8)
!37 = !DILocation(line: 4, column: 65, scope: !8)
!38 = !DILocation(line: 4, column: 68, scope: !8)
!39 = !DILocation(line: 4, column: 90, scope: !8)
!40 = !DILocation(line: 4, column: 93, scope: !8)
!41 = !DILocation(line: 4, column: 115, scope: !8)
!42 = !DILocation(line: 4, column: 118, scope: !8)
!43 = !DILocation(line: 4, column: 140, scope: !8)
!44 = !DILocation(line: 4, column: 143, scope: !8)
!45 = !DILocation(line: 4, column: 165, scope: !8)
!46 = !DILocation(line: 4, column: 168, scope: !8)
!47 = !DILocalVariable(name: "i", scope: !48, file: !1, line: 5, type: !11)
!48 = distinct !DILexicalBlock(scope: !8, file: !1, line: 5, column: 3)
!49 = !DILocation(line: 5, column: 12, scope: !48)
!50 = !DILocation(line: 5, column: 8, scope: !48)
!51 = !DILocation(line: 5, column: 19, scope: !52)
!52 = distinct !DILexicalBlock(scope: !48, file: !1, line: 5, column: 3)
!53 = !DILocation(line: 5, column: 23, scope: !52)
!54 = !DILocation(line: 5, column: 21, scope: !52)
!55 = !DILocation(line: 5, column: 3, scope: !48)
!56 = !DILocalVariable(name: "j", scope: !57, file: !1, line: 6, type: !11)
!57 = distinct !DILexicalBlock(scope: !52, file: !1, line: 6, column: 5)
!58 = !DILocation(line: 6, column: 14, scope: !57)
!59 = !DILocation(line: 6, column: 10, scope: !57)
!60 = !DILocation(line: 6, column: 21, scope: !61)
!61 = distinct !DILexicalBlock(scope: !57, file: !1, line: 6, column: 5)
!62 = !DILocation(line: 6, column: 25, scope: !61)
!63 = !DILocation(line: 6, column: 23, scope: !61)
!64 = !DILocation(line: 6, column: 5, scope: !57)
!65 = !DILocation(line: 7, column: 7, scope: !66)
!66 = distinct !DILexicalBlock(scope: !61, file: !1, line: 6, column: 33)
!67 = !DILocation(line: 7, column: 9, scope: !66)
!68 = !DILocation(line: 7, column: 12, scope: !66)
!69 = !DILocation(line: 7, column: 15, scope: !66)
!70 = !DILocalVariable(name: "k", scope: !71, file: !1, line: 8, type: !11)
!71 = distinct !DILexicalBlock(scope: !66, file: !1, line: 8, column: 7)
!72 = !DILocation(line: 8, column: 16, scope: !71)
!73 = !DILocation(line: 8, column: 12, scope: !71)
!74 = !DILocation(line: 8, column: 23, scope: !75)
!75 = distinct !DILexicalBlock(scope: !71, file: !1, line: 8, column: 7)
!76 = !DILocation(line: 8, column: 27, scope: !75)
!77 = !DILocation(line: 8, column: 25, scope: !75)
!78 = !DILocation(line: 8, column: 7, scope: !71)
!79 = !DILocation(line: 9, column: 20, scope: !75)
!80 = !DILocation(line: 9, column: 22, scope: !75)
!81 = !DILocation(line: 9, column: 25, scope: !75)
!82 = !DILocation(line: 9, column: 30, scope: !75)
!83 = !DILocation(line: 9, column: 32, scope: !75)
!84 = !DILocation(line: 9, column: 35, scope: !75)
!85 = !DILocation(line: 9, column: 9, scope: !75)
!86 = !DILocation(line: 9, column: 11, scope: !75)
!87 = !DILocation(line: 9, column: 14, scope: !75)
!88 = !DILocation(line: 9, column: 17, scope: !75)
!89 = !DILocation(line: 8, column: 31, scope: !75)
!90 = !DILocation(line: 8, column: 7, scope: !75)
!91 = distinct !{!91, !78, !92, !93}
!92 = !DILocation(line: 9, column: 36, scope: !71)
!93 = !{!"llvm.loop.mustprogress"}
!94 = !DILocation(line: 10, column: 5, scope: !66)
!95 = !DILocation(line: 6, column: 29, scope: !61)
!96 = !DILocation(line: 6, column: 5, scope: !61)
!97 = distinct !{!97, !64, !98, !93}
!98 = !DILocation(line: 10, column: 5, scope: !57)
!99 = !DILocation(line: 5, column: 27, scope: !52)
!100 = !DILocation(line: 5, column: 3, scope: !52)
!101 = distinct !{!101, !55, !102, !93}
!102 = !DILocation(line: 10, column: 5, scope: !48)
!103 = !DILocalVariable(name: "i", scope: !104, file: !1, line: 11, type: !11)
!104 = distinct !DILexicalBlock(scope: !8, file: !1, line: 11, column: 3)
!105 = !DILocation(line: 11, column: 12, scope: !104)
!106 = !DILocation(line: 11, column: 8, scope: !104)
!107 = !DILocation(line: 11, column: 19, scope: !108)
!108 = distinct !DILexicalBlock(scope: !104, file: !1, line: 11, column: 3)
!109 = !DILocation(line: 11, column: 23, scope: !108)
!110 = !DILocation(line: 11, column: 21, scope: !108)
!111 = !DILocation(line: 11, column: 3, scope: !104)
!112 = !DILocalVariable(name: "j", scope: !113, file: !1, line: 12, type: !11)
!113 = distinct !DILexicalBlock(scope: !114, file: !1, line: 12, column: 5)
!114 = distinct !DILexicalBlock(scope: !108, file: !1, line: 11, column: 31)
!115 = !DILocation(line: 12, column: 14, scope: !113)
!116 = !DILocation(line: 12, column: 10, scope: !113)
!117 = !DILocation(line: 12, column: 21, scope: !118)
!118 = distinct !DILexicalBlock(scope: !113, file: !1, line: 12, column: 5)
!119 = !DILocation(line: 12, column: 25, scope: !118)
!120 = !DILocation(line: 12, column: 23, scope: !118)
!121 = !DILocation(line: 12, column: 5, scope: !113)
!122 = !DILocation(line: 13, column: 7, scope: !118)
!123 = !DILocation(line: 13, column: 9, scope: !118)
!124 = !DILocation(line: 13, column: 12, scope: !118)
!125 = !DILocation(line: 13, column: 15, scope: !118)
!126 = !DILocation(line: 12, column: 29, scope: !118)
!127 = !DILocation(line: 12, column: 5, scope: !118)
!128 = distinct !{!128, !121, !129, !93}
!129 = !DILocation(line: 13, column: 17, scope: !113)
!130 = !DILocalVariable(name: "k", scope: !131, file: !1, line: 14, type: !11)
!131 = distinct !DILexicalBlock(scope: !114, file: !1, line: 14, column: 5)
!132 = !DILocation(line: 14, column: 14, scope: !131)
!133 = !DILocation(line: 14, column: 10, scope: !131)
!134 = !DILocation(line: 14, column: 21, scope: !135)
!135 = distinct !DILexicalBlock(scope: !131, file: !1, line: 14, column: 5)
!136 = !DILocation(line: 14, column: 25, scope: !135)
!137 = !DILocation(line: 14, column: 23, scope: !135)
!138 = !DILocation(line: 14, column: 5, scope: !131)
!139 = !DILocalVariable(name: "t", scope: !140, file: !1, line: 15, type: !15)
!140 = distinct !DILexicalBlock(scope: !135, file: !1, line: 14, column: 33)
!141 = !DILocation(line: 15, column: 14, scope: !140)
!142 = !DILocation(line: 15, column: 18, scope: !140)
!143 = !DILocation(line: 15, column: 20, scope: !140)
!144 = !DILocation(line: 15, column: 23, scope: !140)
!145 = !DILocalVariable(name: "j", scope: !146, file: !1, line: 16, type: !11)
!146 = distinct !DILexicalBlock(scope: !140, file: !1, line: 16, column: 7)
!147 = !DILocation(line: 16, column: 16, scope: !146)
!148 = !DILocation(line: 16, column: 12, scope: !146)
!149 = !DILocation(line: 16, column: 23, scope: !150)
!150 = distinct !DILexicalBlock(scope: !146, file: !1, line: 16, column: 7)
!151 = !DILocation(line: 16, column: 27, scope: !150)
!152 = !DILocation(line: 16, column: 25, scope: !150)
!153 = !DILocation(line: 16, column: 7, scope: !146)
!154 = !DILocation(line: 17, column: 20, scope: !150)
!155 = !DILocation(line: 17, column: 24, scope: !150)
!156 = !DILocation(line: 17, column: 26, scope: !150)
!157 = !DILocation(line: 17, column: 29, scope: !150)
!158 = !DILocation(line: 17, column: 9, scope: !150)
!159 = !DILocation(line: 17, column: 11, scope: !150)
!160 = !DILocation(line: 17, column: 14, scope: !150)
!161 = !DILocation(line: 17, column: 17, scope: !150)
!162 = !DILocation(line: 16, column: 31, scope: !150)
!163 = !DILocation(line: 16, column: 7, scope: !150)
!164 = distinct !{!164, !153, !165, !93}
!165 = !DILocation(line: 17, column: 30, scope: !146)
!166 = !DILocation(line: 18, column: 5, scope: !140)
!167 = !DILocation(line: 14, column: 29, scope: !135)
!168 = !DILocation(line: 14, column: 5, scope: !135)
!169 = distinct !{!169, !138, !170, !93}
!170 = !DILocation(line: 18, column: 5, scope: !131)
!171 = !DILocation(line: 19, column: 3, scope: !114)
!172 = !DILocation(line: 11, column: 27, scope: !108)
!173 = !DILocation(line: 11, column: 3, scope: !108)
!174 = distinct !{!174, !111, !175, !93}
!175 = !DILocation(line: 19, column: 3, scope: !104)
!176 = !DILocation(line: 20, column: 1, scope: !8)
