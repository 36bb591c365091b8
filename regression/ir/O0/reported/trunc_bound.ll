; ModuleID = 'trunc_bound.c'
source_filename = "trunc_bound.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind uwtable
define void @trunc_bound(i64 noundef %n, ptr noalias noundef %a) #0 !dbg !10 {
entry:
  %n.addr = alloca i64, align 8
  %a.addr = alloca ptr, align 8
  %i = alloca i64, align 8
  store i64 %n, ptr %n.addr, align 8
    #dbg_declare(ptr %n.addr, !18, !DIExpression(), !19)
  store ptr %a, ptr %a.addr, align 8
    #dbg_declare(ptr %a.addr, !20, !DIExpression(), !21)
    #dbg_declare(ptr %i, !22, !DIExpression(), !24)
  store i64 0, ptr %i, align 8, !dbg !24
  br label %for.cond, !dbg !25

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i64, ptr %i, align 8, !dbg !26
  %1 = load i64, ptr %n.addr, align 8, !dbg !28
  %conv = trunc i64 %1 to i16, !dbg !29
  %conv1 = sext i16 %conv to i64, !dbg !29
  %cmp = icmp slt i64 %0, %conv1, !dbg !30
  br i1 %cmp, label %for.body, label %for.end, !dbg !31

for.body:                                         ; preds = %for.cond
  %2 = load ptr, ptr %a.addr, align 8, !dbg !32
  %3 = load i64, ptr %i, align 8, !dbg !33
  %arrayidx = getelementptr inbounds double, ptr %2, i64 %3, !dbg !32
  %4 = load double, ptr %arrayidx, align 8, !dbg !32
  %5 = call double @llvm.fmuladd.f64(double %4, double 5.000000e-01, double 1.000000e+00), !dbg !34
  %6 = load ptr, ptr %a.addr, align 8, !dbg !35
  %7 = load i64, ptr %i, align 8, !dbg !36
  %add = add nsw i64 %7, 1, !dbg !37
  %arrayidx3 = getelementptr inbounds double, ptr %6, i64 %add, !dbg !35
  store double %5, ptr %arrayidx3, align 8, !dbg !38
  br label %for.inc, !dbg !35

for.inc:                                          ; preds = %for.body
  %8 = load i64, ptr %i, align 8, !dbg !39
  %inc = add nsw i64 %8, 1, !dbg !39
  store i64 %inc, ptr %i, align 8, !dbg !39
  br label %for.cond, !dbg !40, !llvm.loop !41

for.end:                                          ; preds = %for.cond
  ret void, !dbg !44
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

attributes #0 = { noinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!4, !5, !6, !7, !8, !9}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, retainedTypes: !2, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "trunc_bound.c", directory: ".", checksumkind: CSK_MD5, checksum: "9231b4150ee5a4a82705c566b768c509")
!2 = !{!3}
!3 = !DIBasicType(name: "short", size: 16, encoding: DW_ATE_signed)
!4 = !{i32 7, !"Dwarf Version", i32 5}
!5 = !{i32 2, !"Debug Info Version", i32 3}
!6 = !{i32 1, !"wchar_size", i32 4}
!7 = !{i32 8, !"PIC Level", i32 2}
!8 = !{i32 7, !"uwtable", i32 2}
!9 = !{i32 7, !"frame-pointer", i32 2}
!10 = distinct !DISubprogram(name: "trunc_bound", scope: !1, file: !1, line: 3, type: !11, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !17)
!11 = !DISubroutineType(types: !12)
!12 = !{null, !13, !14}
!13 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!14 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !15)
!15 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !16, size: 64)
!16 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!17 = !{}
!18 = !DILocalVariable(name: "n", arg: 1, scope: !10, file: !1, line: 3, type: !13)
!19 = !DILocation(line: 3, column: 23, scope: !10)
!20 = !DILocalVariable(name: "a", arg: 2, scope: !10, file: !1, line: 3, type: !14)
!21 = !DILocation(line: 3, column: 43, scope: !10)
!22 = !DILocalVariable(name: "i", scope: !23, file: !1, line: 4, type: !13)
!23 = distinct !DILexicalBlock(scope: !10, file: !1, line: 4, column: 3)
!24 = !DILocation(line: 4, column: 13, scope: !23)
!25 = !DILocation(line: 4, column: 8, scope: !23)
!26 = !DILocation(line: 4, column: 20, scope: !27)
!27 = distinct !DILexicalBlock(scope: !23, file: !1, line: 4, column: 3)
!28 = !DILocation(line: 4, column: 31, scope: !27)
!29 = !DILocation(line: 4, column: 24, scope: !27)
!30 = !DILocation(line: 4, column: 22, scope: !27)
!31 = !DILocation(line: 4, column: 3, scope: !23)
!32 = !DILocation(line: 5, column: 16, scope: !27)
!33 = !DILocation(line: 5, column: 18, scope: !27)
!34 = !DILocation(line: 5, column: 27, scope: !27)
!35 = !DILocation(line: 5, column: 5, scope: !27)
!36 = !DILocation(line: 5, column: 7, scope: !27)
!37 = !DILocation(line: 5, column: 9, scope: !27)
!38 = !DILocation(line: 5, column: 14, scope: !27)
!39 = !DILocation(line: 4, column: 35, scope: !27)
!40 = !DILocation(line: 4, column: 3, scope: !27)
!41 = distinct !{!41, !31, !42, !43}
!42 = !DILocation(line: 5, column: 29, scope: !23)
!43 = !{!"llvm.loop.mustprogress"}
!44 = !DILocation(line: 6, column: 1, scope: !10)
