; ModuleID = 'heat.c'
source_filename = "heat.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @heat(i32 noundef %steps, i32 noundef %n, ptr noalias noundef %U) #0 !dbg !9 {
entry:
  %steps.addr = alloca i32, align 4
  %n.addr = alloca i32, align 4
  %U.addr = alloca ptr, align 8
  %t = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %steps, ptr %steps.addr, align 4
    #dbg_declare(ptr %steps.addr, !20, !DIExpression(), !21)
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !22, !DIExpression(), !23)
  store ptr %U, ptr %U.addr, align 8
    #dbg_declare(ptr %U.addr, !24, !DIExpression(), !25)
  %0 = load i32, ptr %n.addr, align 4, !dbg !26
  %1 = zext i32 %0 to i64
    #dbg_declare(ptr %t, !27, !DIExpression(), !29)
  store i32 0, ptr %t, align 4, !dbg !29
  br label %for.cond, !dbg !30

for.cond:                                         ; preds = %for.inc25, %entry
  %2 = load i32, ptr %t, align 4, !dbg !31
  %3 = load i32, ptr %steps.addr, align 4, !dbg !33
  %cmp = icmp slt i32 %2, %3, !dbg !34
  br i1 %cmp, label %for.body, label %for.end27, !dbg !35

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %i, !36, !DIExpression(), !38)
  store i32 1, ptr %i, align 4, !dbg !38
  br label %for.cond1, !dbg !39

for.cond1:                                        ; preds = %for.inc, %for.body
  %4 = load i32, ptr %i, align 4, !dbg !40
  %5 = load i32, ptr %n.addr, align 4, !dbg !42
  %sub = sub nsw i32 %5, 1, !dbg !43
  %cmp2 = icmp slt i32 %4, %sub, !dbg !44
  br i1 %cmp2, label %for.body3, label %for.end, !dbg !45

for.body3:                                        ; preds = %for.cond1
  %6 = load ptr, ptr %U.addr, align 8, !dbg !46
  %7 = load i32, ptr %t, align 4, !dbg !47
  %rem = srem i32 %7, 2, !dbg !48
  %idxprom = sext i32 %rem to i64, !dbg !46
  %8 = mul nsw i64 %idxprom, %1, !dbg !46
  %arrayidx = getelementptr inbounds double, ptr %6, i64 %8, !dbg !46
  %9 = load i32, ptr %i, align 4, !dbg !49
  %idxprom4 = sext i32 %9 to i64, !dbg !46
  %arrayidx5 = getelementptr inbounds double, ptr %arrayidx, i64 %idxprom4, !dbg !46
  %10 = load double, ptr %arrayidx5, align 8, !dbg !46
  %11 = load ptr, ptr %U.addr, align 8, !dbg !50
  %12 = load i32, ptr %t, align 4, !dbg !51
  %rem6 = srem i32 %12, 2, !dbg !52
  %idxprom7 = sext i32 %rem6 to i64, !dbg !50
  %13 = mul nsw i64 %idxprom7, %1, !dbg !50
  %arrayidx8 = getelementptr inbounds double, ptr %11, i64 %13, !dbg !50
  %14 = load i32, ptr %i, align 4, !dbg !53
  %sub9 = sub nsw i32 %14, 1, !dbg !54
  %idxprom10 = sext i32 %sub9 to i64, !dbg !50
  %arrayidx11 = getelementptr inbounds double, ptr %arrayidx8, i64 %idxprom10, !dbg !50
  %15 = load double, ptr %arrayidx11, align 8, !dbg !50
  %16 = load ptr, ptr %U.addr, align 8, !dbg !55
  %17 = load i32, ptr %t, align 4, !dbg !56
  %rem12 = srem i32 %17, 2, !dbg !57
  %idxprom13 = sext i32 %rem12 to i64, !dbg !55
  %18 = mul nsw i64 %idxprom13, %1, !dbg !55
  %arrayidx14 = getelementptr inbounds double, ptr %16, i64 %18, !dbg !55
  %19 = load i32, ptr %i, align 4, !dbg !58
  %add = add nsw i32 %19, 1, !dbg !59
  %idxprom15 = sext i32 %add to i64, !dbg !55
  %arrayidx16 = getelementptr inbounds double, ptr %arrayidx14, i64 %idxprom15, !dbg !55
  %20 = load double, ptr %arrayidx16, align 8, !dbg !55
  %add17 = fadd double %15, %20, !dbg !60
  %mul18 = fmul double 2.500000e-01, %add17, !dbg !61
  %21 = call double @llvm.fmuladd.f64(double 5.000000e-01, double %10, double %mul18), !dbg !62
  %22 = load ptr, ptr %U.addr, align 8, !dbg !63
  %23 = load i32, ptr %t, align 4, !dbg !64
  %add19 = add nsw i32 %23, 1, !dbg !65
  %rem20 = srem i32 %add19, 2, !dbg !66
  %idxprom21 = sext i32 %rem20 to i64, !dbg !63
  %24 = mul nsw i64 %idxprom21, %1, !dbg !63
  %arrayidx22 = getelementptr inbounds double, ptr %22, i64 %24, !dbg !63
  %25 = load i32, ptr %i, align 4, !dbg !67
  %idxprom23 = sext i32 %25 to i64, !dbg !63
  %arrayidx24 = getelementptr inbounds double, ptr %arrayidx22, i64 %idxprom23, !dbg !63
  store double %21, ptr %arrayidx24, align 8, !dbg !68
  br label %for.inc, !dbg !63

for.inc:                                          ; preds = %for.body3
  %26 = load i32, ptr %i, align 4, !dbg !69
  %inc = add nsw i32 %26, 1, !dbg !69
  store i32 %inc, ptr %i, align 4, !dbg !69
  br label %for.cond1, !dbg !70, !llvm.loop !71

for.end:                                          ; preds = %for.cond1
  br label %for.inc25, !dbg !72

for.inc25:                                        ; preds = %for.end
  %27 = load i32, ptr %t, align 4, !dbg !74
  %inc26 = add nsw i32 %27, 1, !dbg !74
  store i32 %inc26, ptr %t, align 4, !dbg !74
  br label %for.cond, !dbg !75, !llvm.loop !76

for.end27:                                        ; preds = %for.cond
  ret void, !dbg !78
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "heat.c", directory: ".", checksumkind: CSK_MD5, checksum: "6976a6a4c963b98e3ee51fe5c8da3130")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{i32 7, !"frame-pointer", i32 2}
!9 = distinct !DISubprogram(name: "heat", scope: !1, file: !1, line: 2, type: !10, scopeLine: 2, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !19)
!10 = !DISubroutineType(types: !11)
!11 = !{null, !12, !12, !13}
!12 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!13 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !14)
!14 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !15, size: 64)
!15 = !DICompositeType(tag: DW_TAG_array_type, baseType: !16, elements: !17)
!16 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!17 = !{!18}
!18 = !DISubrange(count: -1)
!19 = !{}
!20 = !DILocalVariable(name: "steps", arg: 1, scope: !9, file: !1, line: 2, type: !12)
!21 = !DILocation(line: 2, column: 15, scope: !9)
!22 = !DILocalVariable(name: "n", arg: 2, scope: !9, file: !1, line: 2, type: !12)
!23 = !DILocation(line: 2, column: 26, scope: !9)
!24 = !DILocalVariable(name: "U", arg: 3, scope: !9, file: !1, line: 2, type: !13)
!25 = !DILocation(line: 2, column: 36, scope: !9)
!26 = !DILocation(line: 2, column: 50, scope: !9)
!27 = !DILocalVariable(name: "t", scope: !28, file: !1, line: 3, type: !12)
!28 = distinct !DILexicalBlock(scope: !9, file: !1, line: 3, column: 3)
!29 = !DILocation(line: 3, column: 12, scope: !28)
!30 = !DILocation(line: 3, column: 8, scope: !28)
!31 = !DILocation(line: 3, column: 19, scope: !32)
!32 = distinct !DILexicalBlock(scope: !28, file: !1, line: 3, column: 3)
!33 = !DILocation(line: 3, column: 23, scope: !32)
!34 = !DILocation(line: 3, column: 21, scope: !32)
!35 = !DILocation(line: 3, column: 3, scope: !28)
!36 = !DILocalVariable(name: "i", scope: !37, file: !1, line: 4, type: !12)
!37 = distinct !DILexicalBlock(scope: !32, file: !1, line: 4, column: 5)
!38 = !DILocation(line: 4, column: 14, scope: !37)
!39 = !DILocation(line: 4, column: 10, scope: !37)
!40 = !DILocation(line: 4, column: 21, scope: !41)
!41 = distinct !DILexicalBlock(scope: !37, file: !1, line: 4, column: 5)
!42 = !DILocation(line: 4, column: 25, scope: !41)
!43 = !DILocation(line: 4, column: 27, scope: !41)
!44 = !DILocation(line: 4, column: 23, scope: !41)
!45 = !DILocation(line: 4, column: 5, scope: !37)
!46 = !DILocation(line: 5, column: 33, scope: !41)
!47 = !DILocation(line: 5, column: 35, scope: !41)
!48 = !DILocation(line: 5, column: 37, scope: !41)
!49 = !DILocation(line: 5, column: 42, scope: !41)
!50 = !DILocation(line: 5, column: 55, scope: !41)
!51 = !DILocation(line: 5, column: 57, scope: !41)
!52 = !DILocation(line: 5, column: 59, scope: !41)
!53 = !DILocation(line: 5, column: 64, scope: !41)
!54 = !DILocation(line: 5, column: 66, scope: !41)
!55 = !DILocation(line: 5, column: 73, scope: !41)
!56 = !DILocation(line: 5, column: 75, scope: !41)
!57 = !DILocation(line: 5, column: 77, scope: !41)
!58 = !DILocation(line: 5, column: 82, scope: !41)
!59 = !DILocation(line: 5, column: 84, scope: !41)
!60 = !DILocation(line: 5, column: 71, scope: !41)
!61 = !DILocation(line: 5, column: 52, scope: !41)
!62 = !DILocation(line: 5, column: 45, scope: !41)
!63 = !DILocation(line: 5, column: 7, scope: !41)
!64 = !DILocation(line: 5, column: 10, scope: !41)
!65 = !DILocation(line: 5, column: 12, scope: !41)
!66 = !DILocation(line: 5, column: 17, scope: !41)
!67 = !DILocation(line: 5, column: 22, scope: !41)
!68 = !DILocation(line: 5, column: 25, scope: !41)
!69 = !DILocation(line: 4, column: 33, scope: !41)
!70 = !DILocation(line: 4, column: 5, scope: !41)
!71 = distinct !{!71, !45, !72, !73}
!72 = !DILocation(line: 5, column: 88, scope: !37)
!73 = !{!"llvm.loop.mustprogress"}
!74 = !DILocation(line: 3, column: 31, scope: !32)
!75 = !DILocation(line: 3, column: 3, scope: !32)
!76 = distinct !{!76, !35, !77, !73}
!77 = !DILocation(line: 5, column: 88, scope: !28)
!78 = !DILocation(line: 6, column: 1, scope: !9)
