; ModuleID = 'forward_substitution.c'
source_filename = "forward_substitution.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @forward_substitution(i32 noundef %n, i32 noundef %m, ptr noalias noundef %L, ptr noalias noundef %B) #0 !dbg !8 {
entry:
  %n.addr = alloca i32, align 4
  %m.addr = alloca i32, align 4
  %L.addr = alloca ptr, align 8
  %B.addr = alloca ptr, align 8
  %j = alloca i32, align 4
  %i = alloca i32, align 4
  %s = alloca double, align 8
  %k = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !19, !DIExpression(), !20)
  store i32 %m, ptr %m.addr, align 4
    #dbg_declare(ptr %m.addr, !21, !DIExpression(), !22)
  store ptr %L, ptr %L.addr, align 8
    #dbg_declare(ptr %L.addr, !23, !DIExpression(), !24)
  store ptr %B, ptr %B.addr, align 8
    #dbg_declare(ptr %B.addr, !25, !DIExpression(), !26)
  %0 = load i32, ptr %n.addr, align 4, !dbg !27
  %1 = zext i32 %0 to i64
  %2 = load i32, ptr %n.addr, align 4, !dbg !28
  %3 = zext i32 %2 to i64
  %4 = load i32, ptr %n.addr, align 4, !dbg !29
  %5 = zext i32 %4 to i64
  %6 = load i32, ptr %m.addr, align 4, !dbg !30
  %7 = zext i32 %6 to i64
    #dbg_declare(ptr %j, !31, !DIExpression(), !33)
  store i32 0, ptr %j, align 4, !dbg !33
  br label %for.cond, !dbg !34

for.cond:                                         ; preds = %for.inc28, %entry
  %8 = load i32, ptr %j, align 4, !dbg !35
  %9 = load i32, ptr %m.addr, align 4, !dbg !37
  %cmp = icmp slt i32 %8, %9, !dbg !38
  br i1 %cmp, label %for.body, label %for.end30, !dbg !39

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %i, !40, !DIExpression(), !42)
  store i32 0, ptr %i, align 4, !dbg !42
  br label %for.cond1, !dbg !43

for.cond1:                                        ; preds = %for.inc25, %for.body
  %10 = load i32, ptr %i, align 4, !dbg !44
  %11 = load i32, ptr %n.addr, align 4, !dbg !46
  %cmp2 = icmp slt i32 %10, %11, !dbg !47
  br i1 %cmp2, label %for.body3, label %for.end27, !dbg !48

for.body3:                                        ; preds = %for.cond1
    #dbg_declare(ptr %s, !49, !DIExpression(), !51)
  %12 = load ptr, ptr %B.addr, align 8, !dbg !52
  %13 = load i32, ptr %i, align 4, !dbg !53
  %idxprom = sext i32 %13 to i64, !dbg !52
  %14 = mul nsw i64 %idxprom, %7, !dbg !52
  %arrayidx = getelementptr inbounds double, ptr %12, i64 %14, !dbg !52
  %15 = load i32, ptr %j, align 4, !dbg !54
  %idxprom4 = sext i32 %15 to i64, !dbg !52
  %arrayidx5 = getelementptr inbounds double, ptr %arrayidx, i64 %idxprom4, !dbg !52
  %16 = load double, ptr %arrayidx5, align 8, !dbg !52
  store double %16, ptr %s, align 8, !dbg !51
    #dbg_declare(ptr %k, !55, !DIExpression(), !57)
  store i32 0, ptr %k, align 4, !dbg !57
  br label %for.cond6, !dbg !58

for.cond6:                                        ; preds = %for.inc, %for.body3
  %17 = load i32, ptr %k, align 4, !dbg !59
  %18 = load i32, ptr %i, align 4, !dbg !61
  %cmp7 = icmp slt i32 %17, %18, !dbg !62
  br i1 %cmp7, label %for.body8, label %for.end, !dbg !63

for.body8:                                        ; preds = %for.cond6
  %19 = load ptr, ptr %L.addr, align 8, !dbg !64
  %20 = load i32, ptr %i, align 4, !dbg !65
  %idxprom9 = sext i32 %20 to i64, !dbg !64
  %21 = mul nsw i64 %idxprom9, %3, !dbg !64
  %arrayidx10 = getelementptr inbounds double, ptr %19, i64 %21, !dbg !64
  %22 = load i32, ptr %k, align 4, !dbg !66
  %idxprom11 = sext i32 %22 to i64, !dbg !64
  %arrayidx12 = getelementptr inbounds double, ptr %arrayidx10, i64 %idxprom11, !dbg !64
  %23 = load double, ptr %arrayidx12, align 8, !dbg !64
  %24 = load ptr, ptr %B.addr, align 8, !dbg !67
  %25 = load i32, ptr %k, align 4, !dbg !68
  %idxprom13 = sext i32 %25 to i64, !dbg !67
  %26 = mul nsw i64 %idxprom13, %7, !dbg !67
  %arrayidx14 = getelementptr inbounds double, ptr %24, i64 %26, !dbg !67
  %27 = load i32, ptr %j, align 4, !dbg !69
  %idxprom15 = sext i32 %27 to i64, !dbg !67
  %arrayidx16 = getelementptr inbounds double, ptr %arrayidx14, i64 %idxprom15, !dbg !67
  %28 = load double, ptr %arrayidx16, align 8, !dbg !67
  %29 = load double, ptr %s, align 8, !dbg !70
  %neg = fneg double %23, !dbg !70
  %30 = call double @llvm.fmuladd.f64(double %neg, double %28, double %29), !dbg !70
  store double %30, ptr %s, align 8, !dbg !70
  br label %for.inc, !dbg !71

for.inc:                                          ; preds = %for.body8
  %31 = load i32, ptr %k, align 4, !dbg !72
  %inc = add nsw i32 %31, 1, !dbg !72
  store i32 %inc, ptr %k, align 4, !dbg !72
  br label %for.cond6, !dbg !73, !llvm.loop !74

for.end:                                          ; preds = %for.cond6
  %32 = load double, ptr %s, align 8, !dbg !77
  %33 = load ptr, ptr %L.addr, align 8, !dbg !78
  %34 = load i32, ptr %i, align 4, !dbg !79
  %idxprom17 = sext i32 %34 to i64, !dbg !78
  %35 = mul nsw i64 %idxprom17, %3, !dbg !78
  %arrayidx18 = getelementptr inbounds double, ptr %33, i64 %35, !dbg !78
  %36 = load i32, ptr %i, align 4, !dbg !80
  %idxprom19 = sext i32 %36 to i64, !dbg !78
  %arrayidx20 = getelementptr inbounds double, ptr %arrayidx18, i64 %idxprom19, !dbg !78
  %37 = load double, ptr %arrayidx20, align 8, !dbg !78
  %38 = load i32, ptr %n.addr, align 4, !dbg !81
  %conv = sitofp i32 %38 to double, !dbg !81
  %add = fadd double %37, %conv, !dbg !82
  %div = fdiv double %32, %add, !dbg !83
  %39 = load ptr, ptr %B.addr, align 8, !dbg !84
  %40 = load i32, ptr %i, align 4, !dbg !85
  %idxprom21 = sext i32 %40 to i64, !dbg !84
  %41 = mul nsw i64 %idxprom21, %7, !dbg !84
  %arrayidx22 = getelementptr inbounds double, ptr %39, i64 %41, !dbg !84
  %42 = load i32, ptr %j, align 4, !dbg !86
  %idxprom23 = sext i32 %42 to i64, !dbg !84
  %arrayidx24 = getelementptr inbounds double, ptr %arrayidx22, i64 %idxprom23, !dbg !84
  store double %div, ptr %arrayidx24, align 8, !dbg !87
  br label %for.inc25, !dbg !88

for.inc25:                                        ; preds = %for.end
  %43 = load i32, ptr %i, align 4, !dbg !89
  %inc26 = add nsw i32 %43, 1, !dbg !89
  store i32 %inc26, ptr %i, align 4, !dbg !89
  br label %for.cond1, !dbg !90, !llvm.loop !91

for.end27:                                        ; preds = %for.cond1
  br label %for.inc28, !dbg !92

for.inc28:                                        ; preds = %for.end27
  %44 = load i32, ptr %j, align 4, !dbg !93
  %inc29 = add nsw i32 %44, 1, !dbg !93
  store i32 %inc29, ptr %j, align 4, !dbg !93
  br label %for.cond, !dbg !94, !llvm.loop !95

for.end30:                                        ; preds = %for.cond
  ret void, !dbg !97
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "forward_substitution.c", directory: ".", checksumkind: CSK_MD5, checksum: "4a9421e50b9c43fc8a0a31c234e29469")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "forward_substitution", scope: !1, file: !1, line: 4, type: !9, scopeLine: 4, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !11, !12, !12}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DICompositeType(tag: DW_TAG_array_type, baseType: !15, elements: !16)
!15 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!16 = !{!17}
!17 = !DISubrange(count: -1)
!18 = !{}
!19 = !DILocalVariable(name: "n", arg: 1, scope: !8, file: !1, line: 4, type: !11)
!20 = !DILocation(line: 4, column: 31, scope: !8)
!21 = !DILocalVariable(name: "m", arg: 2, scope: !8, file: !1, line: 4, type: !11)
!22 = !DILocation(line: 4, column: 38, scope: !8)
!23 = !DILocalVariable(name: "L", arg: 3, scope: !8, file: !1, line: 4, type: !12)
!24 = !DILocation(line: 4, column: 48, scope: !8)
!25 = !DILocalVariable(name: "B", arg: 4, scope: !8, file: !1, line: 4, type: !12)
!26 = !DILocation(line: 4, column: 73, scope: !8)
!27 = !DILocation(line: 4, column: 59, scope: !8)
!28 = !DILocation(line: 4, column: 62, scope: !8)
!29 = !DILocation(line: 4, column: 84, scope: !8)
!30 = !DILocation(line: 4, column: 87, scope: !8)
!31 = !DILocalVariable(name: "j", scope: !32, file: !1, line: 5, type: !11)
!32 = distinct !DILexicalBlock(scope: !8, file: !1, line: 5, column: 3)
!33 = !DILocation(line: 5, column: 12, scope: !32)
!34 = !DILocation(line: 5, column: 8, scope: !32)
!35 = !DILocation(line: 5, column: 19, scope: !36)
!36 = distinct !DILexicalBlock(scope: !32, file: !1, line: 5, column: 3)
!37 = !DILocation(line: 5, column: 23, scope: !36)
!38 = !DILocation(line: 5, column: 21, scope: !36)
!39 = !DILocation(line: 5, column: 3, scope: !32)
!40 = !DILocalVariable(name: "i", scope: !41, file: !1, line: 6, type: !11)
!41 = distinct !DILexicalBlock(scope: !36, file: !1, line: 6, column: 5)
!42 = !DILocation(line: 6, column: 14, scope: !41)
!43 = !DILocation(line: 6, column: 10, scope: !41)
!44 = !DILocation(line: 6, column: 21, scope: !45)
!45 = distinct !DILexicalBlock(scope: !41, file: !1, line: 6, column: 5)
!46 = !DILocation(line: 6, column: 25, scope: !45)
!47 = !DILocation(line: 6, column: 23, scope: !45)
!48 = !DILocation(line: 6, column: 5, scope: !41)
!49 = !DILocalVariable(name: "s", scope: !50, file: !1, line: 7, type: !15)
!50 = distinct !DILexicalBlock(scope: !45, file: !1, line: 6, column: 33)
!51 = !DILocation(line: 7, column: 14, scope: !50)
!52 = !DILocation(line: 7, column: 18, scope: !50)
!53 = !DILocation(line: 7, column: 20, scope: !50)
!54 = !DILocation(line: 7, column: 23, scope: !50)
!55 = !DILocalVariable(name: "k", scope: !56, file: !1, line: 8, type: !11)
!56 = distinct !DILexicalBlock(scope: !50, file: !1, line: 8, column: 7)
!57 = !DILocation(line: 8, column: 16, scope: !56)
!58 = !DILocation(line: 8, column: 12, scope: !56)
!59 = !DILocation(line: 8, column: 23, scope: !60)
!60 = distinct !DILexicalBlock(scope: !56, file: !1, line: 8, column: 7)
!61 = !DILocation(line: 8, column: 27, scope: !60)
!62 = !DILocation(line: 8, column: 25, scope: !60)
!63 = !DILocation(line: 8, column: 7, scope: !56)
!64 = !DILocation(line: 9, column: 14, scope: !60)
!65 = !DILocation(line: 9, column: 16, scope: !60)
!66 = !DILocation(line: 9, column: 19, scope: !60)
!67 = !DILocation(line: 9, column: 24, scope: !60)
!68 = !DILocation(line: 9, column: 26, scope: !60)
!69 = !DILocation(line: 9, column: 29, scope: !60)
!70 = !DILocation(line: 9, column: 11, scope: !60)
!71 = !DILocation(line: 9, column: 9, scope: !60)
!72 = !DILocation(line: 8, column: 31, scope: !60)
!73 = !DILocation(line: 8, column: 7, scope: !60)
!74 = distinct !{!74, !63, !75, !76}
!75 = !DILocation(line: 9, column: 30, scope: !56)
!76 = !{!"llvm.loop.mustprogress"}
!77 = !DILocation(line: 10, column: 17, scope: !50)
!78 = !DILocation(line: 10, column: 22, scope: !50)
!79 = !DILocation(line: 10, column: 24, scope: !50)
!80 = !DILocation(line: 10, column: 27, scope: !50)
!81 = !DILocation(line: 10, column: 32, scope: !50)
!82 = !DILocation(line: 10, column: 30, scope: !50)
!83 = !DILocation(line: 10, column: 19, scope: !50)
!84 = !DILocation(line: 10, column: 7, scope: !50)
!85 = !DILocation(line: 10, column: 9, scope: !50)
!86 = !DILocation(line: 10, column: 12, scope: !50)
!87 = !DILocation(line: 10, column: 15, scope: !50)
!88 = !DILocation(line: 11, column: 5, scope: !50)
!89 = !DILocation(line: 6, column: 29, scope: !45)
!90 = !DILocation(line: 6, column: 5, scope: !45)
!91 = distinct !{!91, !48, !92, !76}
!92 = !DILocation(line: 11, column: 5, scope: !41)
!93 = !DILocation(line: 5, column: 27, scope: !36)
!94 = !DILocation(line: 5, column: 3, scope: !36)
!95 = distinct !{!95, !39, !96, !76}
!96 = !DILocation(line: 11, column: 5, scope: !32)
!97 = !DILocation(line: 12, column: 1, scope: !8)
