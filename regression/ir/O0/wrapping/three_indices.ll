; ModuleID = 'three_indices.c'
source_filename = "three_indices.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @three_indices(i32 noundef %steps, i32 noundef %n, ptr noalias noundef %A) #0 !dbg !8 {
entry:
  %steps.addr = alloca i32, align 4
  %n.addr = alloca i32, align 4
  %A.addr = alloca ptr, align 8
  %old = alloca i32, align 4
  %now = alloca i32, align 4
  %next = alloca i32, align 4
  %t = alloca i32, align 4
  %i = alloca i32, align 4
  %spare = alloca i32, align 4
  store i32 %steps, ptr %steps.addr, align 4
    #dbg_declare(ptr %steps.addr, !19, !DIExpression(), !20)
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !21, !DIExpression(), !22)
  store ptr %A, ptr %A.addr, align 8
    #dbg_declare(ptr %A.addr, !23, !DIExpression(), !24)
  %0 = load i32, ptr %n.addr, align 4, !dbg !25
  %1 = zext i32 %0 to i64
    #dbg_declare(ptr %old, !26, !DIExpression(), !27)
  store i32 0, ptr %old, align 4, !dbg !27
    #dbg_declare(ptr %now, !28, !DIExpression(), !29)
  store i32 1, ptr %now, align 4, !dbg !29
    #dbg_declare(ptr %next, !30, !DIExpression(), !31)
  store i32 2, ptr %next, align 4, !dbg !31
    #dbg_declare(ptr %t, !32, !DIExpression(), !34)
  store i32 0, ptr %t, align 4, !dbg !34
  br label %for.cond, !dbg !35

for.cond:                                         ; preds = %for.inc14, %entry
  %2 = load i32, ptr %t, align 4, !dbg !36
  %3 = load i32, ptr %steps.addr, align 4, !dbg !38
  %cmp = icmp slt i32 %2, %3, !dbg !39
  br i1 %cmp, label %for.body, label %for.end16, !dbg !40

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %i, !41, !DIExpression(), !44)
  store i32 0, ptr %i, align 4, !dbg !44
  br label %for.cond1, !dbg !45

for.cond1:                                        ; preds = %for.inc, %for.body
  %4 = load i32, ptr %i, align 4, !dbg !46
  %5 = load i32, ptr %n.addr, align 4, !dbg !48
  %cmp2 = icmp slt i32 %4, %5, !dbg !49
  br i1 %cmp2, label %for.body3, label %for.end, !dbg !50

for.body3:                                        ; preds = %for.cond1
  %6 = load ptr, ptr %A.addr, align 8, !dbg !51
  %7 = load i32, ptr %now, align 4, !dbg !52
  %idxprom = sext i32 %7 to i64, !dbg !51
  %8 = mul nsw i64 %idxprom, %1, !dbg !51
  %arrayidx = getelementptr inbounds double, ptr %6, i64 %8, !dbg !51
  %9 = load i32, ptr %i, align 4, !dbg !53
  %idxprom4 = sext i32 %9 to i64, !dbg !51
  %arrayidx5 = getelementptr inbounds double, ptr %arrayidx, i64 %idxprom4, !dbg !51
  %10 = load double, ptr %arrayidx5, align 8, !dbg !51
  %11 = load ptr, ptr %A.addr, align 8, !dbg !54
  %12 = load i32, ptr %old, align 4, !dbg !55
  %idxprom6 = sext i32 %12 to i64, !dbg !54
  %13 = mul nsw i64 %idxprom6, %1, !dbg !54
  %arrayidx7 = getelementptr inbounds double, ptr %11, i64 %13, !dbg !54
  %14 = load i32, ptr %i, align 4, !dbg !56
  %idxprom8 = sext i32 %14 to i64, !dbg !54
  %arrayidx9 = getelementptr inbounds double, ptr %arrayidx7, i64 %idxprom8, !dbg !54
  %15 = load double, ptr %arrayidx9, align 8, !dbg !54
  %neg = fneg double %15, !dbg !57
  %16 = call double @llvm.fmuladd.f64(double 2.000000e+00, double %10, double %neg), !dbg !57
  %17 = load ptr, ptr %A.addr, align 8, !dbg !58
  %18 = load i32, ptr %next, align 4, !dbg !59
  %idxprom10 = sext i32 %18 to i64, !dbg !58
  %19 = mul nsw i64 %idxprom10, %1, !dbg !58
  %arrayidx11 = getelementptr inbounds double, ptr %17, i64 %19, !dbg !58
  %20 = load i32, ptr %i, align 4, !dbg !60
  %idxprom12 = sext i32 %20 to i64, !dbg !58
  %arrayidx13 = getelementptr inbounds double, ptr %arrayidx11, i64 %idxprom12, !dbg !58
  store double %16, ptr %arrayidx13, align 8, !dbg !61
  br label %for.inc, !dbg !58

for.inc:                                          ; preds = %for.body3
  %21 = load i32, ptr %i, align 4, !dbg !62
  %inc = add nsw i32 %21, 1, !dbg !62
  store i32 %inc, ptr %i, align 4, !dbg !62
  br label %for.cond1, !dbg !63, !llvm.loop !64

for.end:                                          ; preds = %for.cond1
    #dbg_declare(ptr %spare, !67, !DIExpression(), !68)
  %22 = load i32, ptr %old, align 4, !dbg !69
  store i32 %22, ptr %spare, align 4, !dbg !68
  %23 = load i32, ptr %now, align 4, !dbg !70
  store i32 %23, ptr %old, align 4, !dbg !71
  %24 = load i32, ptr %next, align 4, !dbg !72
  store i32 %24, ptr %now, align 4, !dbg !73
  %25 = load i32, ptr %spare, align 4, !dbg !74
  store i32 %25, ptr %next, align 4, !dbg !75
  br label %for.inc14, !dbg !76

for.inc14:                                        ; preds = %for.end
  %26 = load i32, ptr %t, align 4, !dbg !77
  %inc15 = add nsw i32 %26, 1, !dbg !77
  store i32 %inc15, ptr %t, align 4, !dbg !77
  br label %for.cond, !dbg !78, !llvm.loop !79

for.end16:                                        ; preds = %for.cond
  ret void, !dbg !81
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "three_indices.c", directory: ".", checksumkind: CSK_MD5, checksum: "75978f2eb016eb2993fbaebdbde96432")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "three_indices", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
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
!19 = !DILocalVariable(name: "steps", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!20 = !DILocation(line: 3, column: 24, scope: !8)
!21 = !DILocalVariable(name: "n", arg: 2, scope: !8, file: !1, line: 3, type: !11)
!22 = !DILocation(line: 3, column: 35, scope: !8)
!23 = !DILocalVariable(name: "A", arg: 3, scope: !8, file: !1, line: 3, type: !12)
!24 = !DILocation(line: 3, column: 45, scope: !8)
!25 = !DILocation(line: 3, column: 59, scope: !8)
!26 = !DILocalVariable(name: "old", scope: !8, file: !1, line: 4, type: !11)
!27 = !DILocation(line: 4, column: 7, scope: !8)
!28 = !DILocalVariable(name: "now", scope: !8, file: !1, line: 4, type: !11)
!29 = !DILocation(line: 4, column: 16, scope: !8)
!30 = !DILocalVariable(name: "next", scope: !8, file: !1, line: 4, type: !11)
!31 = !DILocation(line: 4, column: 25, scope: !8)
!32 = !DILocalVariable(name: "t", scope: !33, file: !1, line: 5, type: !11)
!33 = distinct !DILexicalBlock(scope: !8, file: !1, line: 5, column: 3)
!34 = !DILocation(line: 5, column: 12, scope: !33)
!35 = !DILocation(line: 5, column: 8, scope: !33)
!36 = !DILocation(line: 5, column: 19, scope: !37)
!37 = distinct !DILexicalBlock(scope: !33, file: !1, line: 5, column: 3)
!38 = !DILocation(line: 5, column: 23, scope: !37)
!39 = !DILocation(line: 5, column: 21, scope: !37)
!40 = !DILocation(line: 5, column: 3, scope: !33)
!41 = !DILocalVariable(name: "i", scope: !42, file: !1, line: 6, type: !11)
!42 = distinct !DILexicalBlock(scope: !43, file: !1, line: 6, column: 5)
!43 = distinct !DILexicalBlock(scope: !37, file: !1, line: 5, column: 35)
!44 = !DILocation(line: 6, column: 14, scope: !42)
!45 = !DILocation(line: 6, column: 10, scope: !42)
!46 = !DILocation(line: 6, column: 21, scope: !47)
!47 = distinct !DILexicalBlock(scope: !42, file: !1, line: 6, column: 5)
!48 = !DILocation(line: 6, column: 25, scope: !47)
!49 = !DILocation(line: 6, column: 23, scope: !47)
!50 = !DILocation(line: 6, column: 5, scope: !42)
!51 = !DILocation(line: 7, column: 24, scope: !47)
!52 = !DILocation(line: 7, column: 26, scope: !47)
!53 = !DILocation(line: 7, column: 31, scope: !47)
!54 = !DILocation(line: 7, column: 36, scope: !47)
!55 = !DILocation(line: 7, column: 38, scope: !47)
!56 = !DILocation(line: 7, column: 43, scope: !47)
!57 = !DILocation(line: 7, column: 34, scope: !47)
!58 = !DILocation(line: 7, column: 7, scope: !47)
!59 = !DILocation(line: 7, column: 9, scope: !47)
!60 = !DILocation(line: 7, column: 15, scope: !47)
!61 = !DILocation(line: 7, column: 18, scope: !47)
!62 = !DILocation(line: 6, column: 29, scope: !47)
!63 = !DILocation(line: 6, column: 5, scope: !47)
!64 = distinct !{!64, !50, !65, !66}
!65 = !DILocation(line: 7, column: 44, scope: !42)
!66 = !{!"llvm.loop.mustprogress"}
!67 = !DILocalVariable(name: "spare", scope: !43, file: !1, line: 8, type: !11)
!68 = !DILocation(line: 8, column: 9, scope: !43)
!69 = !DILocation(line: 8, column: 17, scope: !43)
!70 = !DILocation(line: 9, column: 11, scope: !43)
!71 = !DILocation(line: 9, column: 9, scope: !43)
!72 = !DILocation(line: 10, column: 11, scope: !43)
!73 = !DILocation(line: 10, column: 9, scope: !43)
!74 = !DILocation(line: 11, column: 12, scope: !43)
!75 = !DILocation(line: 11, column: 10, scope: !43)
!76 = !DILocation(line: 12, column: 3, scope: !43)
!77 = !DILocation(line: 5, column: 31, scope: !37)
!78 = !DILocation(line: 5, column: 3, scope: !37)
!79 = distinct !{!79, !40, !80, !66}
!80 = !DILocation(line: 12, column: 3, scope: !33)
!81 = !DILocation(line: 13, column: 1, scope: !8)
