; ModuleID = 'repeated_shift.c'
source_filename = "repeated_shift.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @repeated_shift(i32 noundef %passes, i32 noundef %n, ptr noalias noundef %a) #0 !dbg !8 {
entry:
  %passes.addr = alloca i32, align 4
  %n.addr = alloca i32, align 4
  %a.addr = alloca ptr, align 8
  %p = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %passes, ptr %passes.addr, align 4
    #dbg_declare(ptr %passes.addr, !16, !DIExpression(), !17)
  store i32 %n, ptr %n.addr, align 4
    #dbg_declare(ptr %n.addr, !18, !DIExpression(), !19)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !20, !DIExpression(), !21)
    #dbg_declare(ptr %p, !22, !DIExpression(), !24)
  store i32 0, ptr %p, align 4, !dbg !24
  br label %for.cond, !dbg !25

for.cond:                                         ; preds = %for.inc6, %entry
  %0 = load i32, ptr %p, align 4, !dbg !26
  %1 = load i32, ptr %passes.addr, align 4, !dbg !28
  %cmp = icmp slt i32 %0, %1, !dbg !29
  br i1 %cmp, label %for.body, label %for.end8, !dbg !30

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %i, !31, !DIExpression(), !33)
  store i32 0, ptr %i, align 4, !dbg !33
  br label %for.cond1, !dbg !34

for.cond1:                                        ; preds = %for.inc, %for.body
  %2 = load i32, ptr %i, align 4, !dbg !35
  %3 = load i32, ptr %n.addr, align 4, !dbg !37
  %cmp2 = icmp slt i32 %2, %3, !dbg !38
  br i1 %cmp2, label %for.body3, label %for.end, !dbg !39

for.body3:                                        ; preds = %for.cond1
  %4 = load ptr, ptr %a.addr, align 8, !dbg !40
  %5 = load i32, ptr %i, align 4, !dbg !41
  %add = add nsw i32 %5, 2, !dbg !42
  %idxprom = sext i32 %add to i64, !dbg !40
  %arrayidx = getelementptr inbounds double, ptr %4, i64 %idxprom, !dbg !40
  %6 = load double, ptr %arrayidx, align 8, !dbg !40
  %7 = call double @llvm.fmuladd.f64(double %6, double 5.000000e-01, double 1.000000e+00), !dbg !43
  %8 = load ptr, ptr %a.addr, align 8, !dbg !44
  %9 = load i32, ptr %i, align 4, !dbg !45
  %idxprom4 = sext i32 %9 to i64, !dbg !44
  %arrayidx5 = getelementptr inbounds double, ptr %8, i64 %idxprom4, !dbg !44
  store double %7, ptr %arrayidx5, align 8, !dbg !46
  br label %for.inc, !dbg !44

for.inc:                                          ; preds = %for.body3
  %10 = load i32, ptr %i, align 4, !dbg !47
  %inc = add nsw i32 %10, 1, !dbg !47
  store i32 %inc, ptr %i, align 4, !dbg !47
  br label %for.cond1, !dbg !48, !llvm.loop !49

for.end:                                          ; preds = %for.cond1
  br label %for.inc6, !dbg !50

for.inc6:                                         ; preds = %for.end
  %11 = load i32, ptr %p, align 4, !dbg !52
  %inc7 = add nsw i32 %11, 1, !dbg !52
  store i32 %inc7, ptr %p, align 4, !dbg !52
  br label %for.cond, !dbg !53, !llvm.loop !54

for.end8:                                         ; preds = %for.cond
  ret void, !dbg !56
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "repeated_shift.c", directory: ".", checksumkind: CSK_MD5, checksum: "6eafebb67816a76f2766d66dd774eabf")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = distinct !DISubprogram(name: "repeated_shift", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !15)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !11, !12}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!15 = !{}
!16 = !DILocalVariable(name: "passes", arg: 1, scope: !8, file: !1, line: 3, type: !11)
!17 = !DILocation(line: 3, column: 25, scope: !8)
!18 = !DILocalVariable(name: "n", arg: 2, scope: !8, file: !1, line: 3, type: !11)
!19 = !DILocation(line: 3, column: 37, scope: !8)
!20 = !DILocalVariable(name: "a", arg: 3, scope: !8, file: !1, line: 3, type: !12)
!21 = !DILocation(line: 3, column: 57, scope: !8)
!22 = !DILocalVariable(name: "p", scope: !23, file: !1, line: 4, type: !11)
!23 = distinct !DILexicalBlock(scope: !8, file: !1, line: 4, column: 3)
!24 = !DILocation(line: 4, column: 12, scope: !23)
!25 = !DILocation(line: 4, column: 8, scope: !23)
!26 = !DILocation(line: 4, column: 19, scope: !27)
!27 = distinct !DILexicalBlock(scope: !23, file: !1, line: 4, column: 3)
!28 = !DILocation(line: 4, column: 23, scope: !27)
!29 = !DILocation(line: 4, column: 21, scope: !27)
!30 = !DILocation(line: 4, column: 3, scope: !23)
!31 = !DILocalVariable(name: "i", scope: !32, file: !1, line: 5, type: !11)
!32 = distinct !DILexicalBlock(scope: !27, file: !1, line: 5, column: 5)
!33 = !DILocation(line: 5, column: 14, scope: !32)
!34 = !DILocation(line: 5, column: 10, scope: !32)
!35 = !DILocation(line: 5, column: 21, scope: !36)
!36 = distinct !DILexicalBlock(scope: !32, file: !1, line: 5, column: 5)
!37 = !DILocation(line: 5, column: 25, scope: !36)
!38 = !DILocation(line: 5, column: 23, scope: !36)
!39 = !DILocation(line: 5, column: 5, scope: !32)
!40 = !DILocation(line: 6, column: 14, scope: !36)
!41 = !DILocation(line: 6, column: 16, scope: !36)
!42 = !DILocation(line: 6, column: 18, scope: !36)
!43 = !DILocation(line: 6, column: 29, scope: !36)
!44 = !DILocation(line: 6, column: 7, scope: !36)
!45 = !DILocation(line: 6, column: 9, scope: !36)
!46 = !DILocation(line: 6, column: 12, scope: !36)
!47 = !DILocation(line: 5, column: 29, scope: !36)
!48 = !DILocation(line: 5, column: 5, scope: !36)
!49 = distinct !{!49, !39, !50, !51}
!50 = !DILocation(line: 6, column: 31, scope: !32)
!51 = !{!"llvm.loop.mustprogress"}
!52 = !DILocation(line: 4, column: 32, scope: !27)
!53 = !DILocation(line: 4, column: 3, scope: !27)
!54 = distinct !{!54, !30, !55, !51}
!55 = !DILocation(line: 6, column: 31, scope: !23)
!56 = !DILocation(line: 7, column: 1, scope: !8)
