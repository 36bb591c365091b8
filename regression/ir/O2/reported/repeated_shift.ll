; ModuleID = 'repeated_shift.c'
source_filename = "repeated_shift.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @repeated_shift(i32 noundef %passes, i32 noundef %n, ptr noalias noundef captures(none) %a) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %passes, !20, !DIExpression(), !28)
    #dbg_value(i32 %n, !21, !DIExpression(), !28)
    #dbg_value(ptr %a, !22, !DIExpression(), !28)
    #dbg_value(i32 0, !23, !DIExpression(), !29)
  %cmp17 = icmp sgt i32 %passes, 0, !dbg !30
  br i1 %cmp17, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup, !dbg !31

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %cmp215 = icmp sgt i32 %n, 0
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.cond1.preheader, !dbg !31

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup3
  %p.018 = phi i32 [ 0, %for.cond1.preheader.lr.ph ], [ %inc8, %for.cond.cleanup3 ]
    #dbg_value(i32 %p.018, !23, !DIExpression(), !29)
    #dbg_value(i32 0, !25, !DIExpression(), !32)
  br i1 %cmp215, label %for.body4, label %for.cond.cleanup3, !dbg !33

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void, !dbg !34

for.cond.cleanup3:                                ; preds = %for.body4, %for.cond1.preheader
  %inc8 = add nuw nsw i32 %p.018, 1, !dbg !35
    #dbg_value(i32 %inc8, !23, !DIExpression(), !29)
  %exitcond20.not = icmp eq i32 %inc8, %passes, !dbg !36
  br i1 %exitcond20.not, label %for.cond.cleanup, label %for.cond1.preheader, !dbg !37, !llvm.loop !38

for.body4:                                        ; preds = %for.cond1.preheader, %for.body4
  %indvars.iv = phi i64 [ %indvars.iv.next, %for.body4 ], [ 0, %for.cond1.preheader ]
    #dbg_value(i64 %indvars.iv, !25, !DIExpression(), !32)
  %0 = getelementptr inbounds nuw double, ptr %a, i64 %indvars.iv, !dbg !43
  %arrayidx = getelementptr inbounds nuw i8, ptr %0, i64 16, !dbg !43
  %1 = load double, ptr %arrayidx, align 8, !dbg !43, !tbaa !45
  %2 = tail call double @llvm.fmuladd.f64(double %1, double 5.000000e-01, double 1.000000e+00), !dbg !47
  store double %2, ptr %0, align 8, !dbg !48, !tbaa !45
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !49
    #dbg_value(i64 %indvars.iv.next, !25, !DIExpression(), !32)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !50
  br i1 %exitcond.not, label %for.cond.cleanup3, label %for.body4, !dbg !51, !llvm.loop !52
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "repeated_shift.c", directory: ".", checksumkind: CSK_MD5, checksum: "6eafebb67816a76f2766d66dd774eabf")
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
!12 = distinct !DISubprogram(name: "repeated_shift", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !19, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !16}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!19 = !{!20, !21, !22, !23, !25}
!20 = !DILocalVariable(name: "passes", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!21 = !DILocalVariable(name: "n", arg: 2, scope: !12, file: !1, line: 3, type: !15)
!22 = !DILocalVariable(name: "a", arg: 3, scope: !12, file: !1, line: 3, type: !16)
!23 = !DILocalVariable(name: "p", scope: !24, file: !1, line: 4, type: !15)
!24 = distinct !DILexicalBlock(scope: !12, file: !1, line: 4, column: 3)
!25 = !DILocalVariable(name: "i", scope: !26, file: !1, line: 5, type: !15)
!26 = distinct !DILexicalBlock(scope: !27, file: !1, line: 5, column: 5)
!27 = distinct !DILexicalBlock(scope: !24, file: !1, line: 4, column: 3)
!28 = !DILocation(line: 0, scope: !12)
!29 = !DILocation(line: 0, scope: !24)
!30 = !DILocation(line: 4, column: 21, scope: !27, atomGroup: 15, atomRank: 1)
!31 = !DILocation(line: 4, column: 3, scope: !24, atomGroup: 16, atomRank: 1)
!32 = !DILocation(line: 0, scope: !26)
!33 = !DILocation(line: 5, column: 5, scope: !26, atomGroup: 14, atomRank: 1)
!34 = !DILocation(line: 7, column: 1, scope: !12, atomGroup: 12, atomRank: 1)
!35 = !DILocation(line: 4, column: 32, scope: !27, atomGroup: 10, atomRank: 2)
!36 = !DILocation(line: 4, column: 21, scope: !27, atomGroup: 2, atomRank: 1)
!37 = !DILocation(line: 4, column: 3, scope: !24, atomGroup: 3, atomRank: 1)
!38 = distinct !{!38, !39, !40, !41, !42}
!39 = !DILocation(line: 4, column: 3, scope: !24)
!40 = !DILocation(line: 6, column: 31, scope: !24)
!41 = !{!"llvm.loop.mustprogress"}
!42 = !{!"llvm.loop.unroll.disable"}
!43 = !DILocation(line: 6, column: 14, scope: !44)
!44 = distinct !DILexicalBlock(scope: !26, file: !1, line: 5, column: 5)
!45 = !{!46, !46, i64 0}
!46 = !{!"double", !10, i64 0}
!47 = !DILocation(line: 6, column: 29, scope: !44, atomGroup: 7, atomRank: 2)
!48 = !DILocation(line: 6, column: 12, scope: !44, atomGroup: 7, atomRank: 1)
!49 = !DILocation(line: 5, column: 29, scope: !44, atomGroup: 8, atomRank: 2)
!50 = !DILocation(line: 5, column: 23, scope: !44, atomGroup: 5, atomRank: 1)
!51 = !DILocation(line: 5, column: 5, scope: !26, atomGroup: 6, atomRank: 1)
!52 = distinct !{!52, !53, !54, !41, !42}
!53 = !DILocation(line: 5, column: 5, scope: !26)
!54 = !DILocation(line: 6, column: 31, scope: !26)
