; ModuleID = 'double_buffer_line.c'
source_filename = "double_buffer_line.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @double_buffer_line(i32 noundef %steps, i32 noundef %n, ptr noalias noundef %U) #0 !dbg !8 {
entry:
  %steps.addr = alloca i32, align 4
  %n.addr = alloca i32, align 4
  %U.addr = alloca ptr, align 8
  %t = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %steps, ptr %steps.addr, align 4
    #dbg_declare(ptr %steps.addr, !19, !DIExpression(), !20)
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !21, !DIExpression(), !22)
  store ptr %U, ptr %U.addr, align 8
    #dbg_declare(ptr %U.addr, !23, !DIExpression(), !24)
  %0 = load i32, ptr %n.addr, align 4, !dbg !25
  %1 = zext i32 %0 to i64
    #dbg_declare(ptr %t, !26, !DIExpression(), !28)
  store i32 0, ptr %t, align 4, !dbg !28
  br label %for.cond, !dbg !29

for.cond:                                         ; preds = %for.inc25, %entry
  %2 = load i32, ptr %t, align 4, !dbg !30
  %3 = load i32, ptr %steps.addr, align 4, !dbg !32
  %cmp = icmp slt i32 %2, %3, !dbg !33
  br i1 %cmp, label %for.body, label %for.end27, !dbg !34

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %i, !35, !DIExpression(), !37)
  store i32 1, ptr %i, align 4, !dbg !37
  br label %for.cond1, !dbg !38

for.cond1:                                        ; preds = %for.inc, %for.body
  %4 = load i32, ptr %i, align 4, !dbg !39
  %5 = load i32, ptr %n.addr, align 4, !dbg !41
  %sub = sub nsw i32 %5, 1, !dbg !42
  %cmp2 = icmp slt i32 %4, %sub, !dbg !43
  br i1 %cmp2, label %for.body3, label %for.end, !dbg !44

for.body3:                                        ; preds = %for.cond1
  %6 = load ptr, ptr %U.addr, align 8, !dbg !45
  %7 = load i32, ptr %t, align 4, !dbg !46
  %rem = srem i32 %7, 2, !dbg !47
  %idxprom = sext i32 %rem to i64, !dbg !45
  %8 = mul nsw i64 %idxprom, %1, !dbg !45
  %arrayidx = getelementptr inbounds double, ptr %6, i64 %8, !dbg !45
  %9 = load i32, ptr %i, align 4, !dbg !48
  %sub4 = sub nsw i32 %9, 1, !dbg !49
  %idxprom5 = sext i32 %sub4 to i64, !dbg !45
  %arrayidx6 = getelementptr inbounds double, ptr %arrayidx, i64 %idxprom5, !dbg !45
  %10 = load double, ptr %arrayidx6, align 8, !dbg !45
  %11 = load ptr, ptr %U.addr, align 8, !dbg !50
  %12 = load i32, ptr %t, align 4, !dbg !51
  %rem7 = srem i32 %12, 2, !dbg !52
  %idxprom8 = sext i32 %rem7 to i64, !dbg !50
  %13 = mul nsw i64 %idxprom8, %1, !dbg !50
  %arrayidx9 = getelementptr inbounds double, ptr %11, i64 %13, !dbg !50
  %14 = load i32, ptr %i, align 4, !dbg !53
  %add = add nsw i32 %14, 1, !dbg !54
  %idxprom10 = sext i32 %add to i64, !dbg !50
  %arrayidx11 = getelementptr inbounds double, ptr %arrayidx9, i64 %idxprom10, !dbg !50
  %15 = load double, ptr %arrayidx11, align 8, !dbg !50
  %add12 = fadd double %10, %15, !dbg !55
  %16 = load ptr, ptr %U.addr, align 8, !dbg !56
  %17 = load i32, ptr %t, align 4, !dbg !57
  %rem13 = srem i32 %17, 2, !dbg !58
  %idxprom14 = sext i32 %rem13 to i64, !dbg !56
  %18 = mul nsw i64 %idxprom14, %1, !dbg !56
  %arrayidx15 = getelementptr inbounds double, ptr %16, i64 %18, !dbg !56
  %19 = load i32, ptr %i, align 4, !dbg !59
  %idxprom16 = sext i32 %19 to i64, !dbg !56
  %arrayidx17 = getelementptr inbounds double, ptr %arrayidx15, i64 %idxprom16, !dbg !56
  %20 = load double, ptr %arrayidx17, align 8, !dbg !56
  %mul18 = fmul double 5.000000e-01, %20, !dbg !60
  %21 = call double @llvm.fmuladd.f64(double 2.500000e-01, double %add12, double %mul18), !dbg !61
  %22 = load ptr, ptr %U.addr, align 8, !dbg !62
  %23 = load i32, ptr %t, align 4, !dbg !63
  %add19 = add nsw i32 %23, 1, !dbg !64
  %rem20 = srem i32 %add19, 2, !dbg !65
  %idxprom21 = sext i32 %rem20 to i64, !dbg !62
  %24 = mul nsw i64 %idxprom21, %1, !dbg !62
  %arrayidx22 = getelementptr inbounds double, ptr %22, i64 %24, !dbg !62
  %25 = load i32, ptr %i, align 4, !dbg !66
  %idxprom23 = sext i32 %25 to i64, !dbg !62
  %arrayidx24 = getelementptr inbounds double, ptr %arrayidx22, i64 %idxprom23, !dbg !62
  store double %21, ptr %arrayidx24, align 8, !dbg !67
  br label %for.inc, !dbg !62

for.inc:                                          ; preds = %for.body3
  %26 = load i32, ptr %i, align 4, !dbg !68
  %inc = add nsw i32 %26, 1, !dbg !68
  store i32 %inc, ptr %i, align 4, !dbg !68
  br label %for.cond1, !dbg !69, !llvm.loop !70

for.end:                                          ; preds = %for.cond1
  br label %for.inc25, !dbg !71

for.inc25:                                        ; preds = %for.end
  %27 = load i32, ptr %t, align 4, !dbg !73
  %inc26 = add nsw i32 %27, 1, !dbg !73
  store i32 %inc26, ptr %t, align 4, !dbg !73
  br label %for.cond, !dbg !74, !llvm.loop !75

for.end27:                                        ; preds = %for.cond
  ret void, !dbg !77
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "double_buffer_line.c", directory: ".", checksumkind: CSK_MD5, checksum: "ee1e3b71c5d8ea74c79cfd4a251c4b21")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "double_buffer_line", scope: !1, file: !1, line: 4, type: !9, scopeLine: 4, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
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
!19 = !DILocalVariable(name: "steps", arg: 1, scope: !8, file: !1, line: 4, type: !11)
!20 = !DILocation(line: 4, column: 29, scope: !8)
!21 = !DILocalVariable(name: "n", arg: 2, scope: !8, file: !1, line: 4, type: !11)
!22 = !DILocation(line: 4, column: 40, scope: !8)
!23 = !DILocalVariable(name: "U", arg: 3, scope: !8, file: !1, line: 4, type: !12)
!24 = !DILocation(line: 4, column: 50, scope: !8)
!25 = !DILocation(line: 4, column: 64, scope: !8)
!26 = !DILocalVariable(name: "t", scope: !27, file: !1, line: 5, type: !11)
!27 = distinct !DILexicalBlock(scope: !8, file: !1, line: 5, column: 3)
!28 = !DILocation(line: 5, column: 12, scope: !27)
!29 = !DILocation(line: 5, column: 8, scope: !27)
!30 = !DILocation(line: 5, column: 19, scope: !31)
!31 = distinct !DILexicalBlock(scope: !27, file: !1, line: 5, column: 3)
!32 = !DILocation(line: 5, column: 23, scope: !31)
!33 = !DILocation(line: 5, column: 21, scope: !31)
!34 = !DILocation(line: 5, column: 3, scope: !27)
!35 = !DILocalVariable(name: "i", scope: !36, file: !1, line: 6, type: !11)
!36 = distinct !DILexicalBlock(scope: !31, file: !1, line: 6, column: 5)
!37 = !DILocation(line: 6, column: 14, scope: !36)
!38 = !DILocation(line: 6, column: 10, scope: !36)
!39 = !DILocation(line: 6, column: 21, scope: !40)
!40 = distinct !DILexicalBlock(scope: !36, file: !1, line: 6, column: 5)
!41 = !DILocation(line: 6, column: 25, scope: !40)
!42 = !DILocation(line: 6, column: 27, scope: !40)
!43 = !DILocation(line: 6, column: 23, scope: !40)
!44 = !DILocation(line: 6, column: 5, scope: !36)
!45 = !DILocation(line: 7, column: 35, scope: !40)
!46 = !DILocation(line: 7, column: 37, scope: !40)
!47 = !DILocation(line: 7, column: 39, scope: !40)
!48 = !DILocation(line: 7, column: 44, scope: !40)
!49 = !DILocation(line: 7, column: 46, scope: !40)
!50 = !DILocation(line: 7, column: 53, scope: !40)
!51 = !DILocation(line: 7, column: 55, scope: !40)
!52 = !DILocation(line: 7, column: 57, scope: !40)
!53 = !DILocation(line: 7, column: 62, scope: !40)
!54 = !DILocation(line: 7, column: 64, scope: !40)
!55 = !DILocation(line: 7, column: 51, scope: !40)
!56 = !DILocation(line: 7, column: 78, scope: !40)
!57 = !DILocation(line: 7, column: 80, scope: !40)
!58 = !DILocation(line: 7, column: 82, scope: !40)
!59 = !DILocation(line: 7, column: 87, scope: !40)
!60 = !DILocation(line: 7, column: 76, scope: !40)
!61 = !DILocation(line: 7, column: 70, scope: !40)
!62 = !DILocation(line: 7, column: 7, scope: !40)
!63 = !DILocation(line: 7, column: 10, scope: !40)
!64 = !DILocation(line: 7, column: 12, scope: !40)
!65 = !DILocation(line: 7, column: 17, scope: !40)
!66 = !DILocation(line: 7, column: 22, scope: !40)
!67 = !DILocation(line: 7, column: 25, scope: !40)
!68 = !DILocation(line: 6, column: 33, scope: !40)
!69 = !DILocation(line: 6, column: 5, scope: !40)
!70 = distinct !{!70, !44, !71, !72}
!71 = !DILocation(line: 7, column: 88, scope: !36)
!72 = !{!"llvm.loop.mustprogress"}
!73 = !DILocation(line: 5, column: 31, scope: !31)
!74 = !DILocation(line: 5, column: 3, scope: !31)
!75 = distinct !{!75, !34, !76, !72}
!76 = !DILocation(line: 7, column: 88, scope: !27)
!77 = !DILocation(line: 8, column: 1, scope: !8)
