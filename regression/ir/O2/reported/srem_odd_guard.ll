; ModuleID = 'srem_odd_guard.c'
source_filename = "srem_odd_guard.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @srem_odd_guard(i32 noundef %lo, i32 noundef %hi, ptr noalias noundef captures(none) %a) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %lo, !20, !DIExpression(), !25)
    #dbg_value(i32 %hi, !21, !DIExpression(), !25)
    #dbg_value(ptr %a, !22, !DIExpression(), !25)
    #dbg_value(i32 %lo, !23, !DIExpression(), !26)
  %cmp9 = icmp slt i32 %lo, %hi, !dbg !27
  br i1 %cmp9, label %for.body.preheader, label %for.cond.cleanup, !dbg !29

for.body.preheader:                               ; preds = %entry
  %0 = sext i32 %lo to i64, !dbg !30
  %wide.trip.count = sext i32 %hi to i64, !dbg !31
  br label %for.body, !dbg !30

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  ret void, !dbg !32

for.body:                                         ; preds = %for.body.preheader, %for.inc
  %indvars.iv = phi i64 [ %0, %for.body.preheader ], [ %indvars.iv.next, %for.inc ]
    #dbg_value(i64 %indvars.iv, !23, !DIExpression(), !26)
  %1 = and i64 %indvars.iv, 2147483649, !dbg !33
  %cmp1.not = icmp eq i64 %1, 1, !dbg !33
  br i1 %cmp1.not, label %for.inc, label %if.then, !dbg !35

if.then:                                          ; preds = %for.body
  %2 = getelementptr double, ptr %a, i64 %indvars.iv, !dbg !36
  %arrayidx = getelementptr i8, ptr %2, i64 -8, !dbg !36
  %3 = load double, ptr %arrayidx, align 8, !dbg !36, !tbaa !37
  %4 = tail call double @llvm.fmuladd.f64(double %3, double 5.000000e-01, double 1.000000e+00), !dbg !39
  store double %4, ptr %2, align 8, !dbg !40, !tbaa !37
  br label %for.inc, !dbg !41

for.inc:                                          ; preds = %for.body, %if.then
  %indvars.iv.next = add nsw i64 %indvars.iv, 1, !dbg !42
    #dbg_value(i64 %indvars.iv.next, !23, !DIExpression(), !26)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !31
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !dbg !43, !llvm.loop !44
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "srem_odd_guard.c", directory: ".", checksumkind: CSK_MD5, checksum: "cd4662298813ff877e65c50b67a3482d")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!8 = !{!9, !9, i64 0}
!9 = !{!"int", !10, i64 0}
!10 = !{!"omnipotent char", !11, i64 0}
!11 = !{!"Simple C/C++ TBAA"}
!12 = distinct !DISubprogram(name: "srem_odd_guard", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !19, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !16}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!19 = !{!20, !21, !22, !23}
!20 = !DILocalVariable(name: "lo", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!21 = !DILocalVariable(name: "hi", arg: 2, scope: !12, file: !1, line: 3, type: !15)
!22 = !DILocalVariable(name: "a", arg: 3, scope: !12, file: !1, line: 3, type: !16)
!23 = !DILocalVariable(name: "i", scope: !24, file: !1, line: 4, type: !15)
!24 = distinct !DILexicalBlock(scope: !12, file: !1, line: 4, column: 3)
!25 = !DILocation(line: 0, scope: !12)
!26 = !DILocation(line: 0, scope: !24)
!27 = !DILocation(line: 4, column: 22, scope: !28, atomGroup: 9, atomRank: 1)
!28 = distinct !DILexicalBlock(scope: !24, file: !1, line: 4, column: 3)
!29 = !DILocation(line: 4, column: 3, scope: !24, atomGroup: 10, atomRank: 1)
!30 = !DILocation(line: 4, column: 3, scope: !24)
!31 = !DILocation(line: 4, column: 22, scope: !28, atomGroup: 2, atomRank: 1)
!32 = !DILocation(line: 7, column: 1, scope: !12, atomGroup: 8, atomRank: 1)
!33 = !DILocation(line: 5, column: 15, scope: !34, atomGroup: 4, atomRank: 2)
!34 = distinct !DILexicalBlock(scope: !28, file: !1, line: 5, column: 9)
!35 = !DILocation(line: 5, column: 15, scope: !34, atomGroup: 4, atomRank: 1)
!36 = !DILocation(line: 6, column: 14, scope: !34)
!37 = !{!38, !38, i64 0}
!38 = !{!"double", !10, i64 0}
!39 = !DILocation(line: 6, column: 29, scope: !34, atomGroup: 5, atomRank: 2)
!40 = !DILocation(line: 6, column: 12, scope: !34, atomGroup: 5, atomRank: 1)
!41 = !DILocation(line: 6, column: 7, scope: !34)
!42 = !DILocation(line: 4, column: 29, scope: !28, atomGroup: 6, atomRank: 2)
!43 = !DILocation(line: 4, column: 3, scope: !24, atomGroup: 3, atomRank: 1)
!44 = distinct !{!44, !30, !45, !46, !47}
!45 = !DILocation(line: 6, column: 31, scope: !24)
!46 = !{!"llvm.loop.mustprogress"}
!47 = !{!"llvm.loop.unroll.disable"}
