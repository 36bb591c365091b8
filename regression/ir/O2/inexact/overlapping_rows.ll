; ModuleID = 'overlapping_rows.c'
source_filename = "overlapping_rows.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @overlapping_rows(i64 noundef %n, i64 noundef %w, i64 noundef %pitch, ptr noalias noundef captures(none) %a, ptr noalias noundef readonly captures(none) %b) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i64 %n, !20, !DIExpression(), !30)
    #dbg_value(i64 %w, !21, !DIExpression(), !30)
    #dbg_value(i64 %pitch, !22, !DIExpression(), !30)
    #dbg_value(ptr %a, !23, !DIExpression(), !30)
    #dbg_value(ptr %b, !24, !DIExpression(), !30)
    #dbg_value(i64 0, !25, !DIExpression(), !31)
  %cmp24 = icmp sgt i64 %n, 0, !dbg !32
  br i1 %cmp24, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup, !dbg !33

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %cmp222 = icmp sgt i64 %w, 0
  br label %for.cond1.preheader, !dbg !33

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup3
  %r.025 = phi i64 [ 0, %for.cond1.preheader.lr.ph ], [ %inc11, %for.cond.cleanup3 ]
    #dbg_value(i64 %r.025, !25, !DIExpression(), !31)
    #dbg_value(i64 0, !27, !DIExpression(), !34)
  br i1 %cmp222, label %for.body4.lr.ph, label %for.cond.cleanup3, !dbg !35

for.body4.lr.ph:                                  ; preds = %for.cond1.preheader
  %mul = mul nsw i64 %r.025, %pitch
  %0 = getelementptr double, ptr %a, i64 %mul
  %arrayidx6 = getelementptr inbounds nuw double, ptr %b, i64 %r.025
  %1 = load double, ptr %arrayidx6, align 8, !tbaa !36
  br label %for.body4, !dbg !35

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void, !dbg !38

for.cond.cleanup3:                                ; preds = %for.body4, %for.cond1.preheader
  %inc11 = add nuw nsw i64 %r.025, 1, !dbg !39
    #dbg_value(i64 %inc11, !25, !DIExpression(), !31)
  %exitcond26.not = icmp eq i64 %inc11, %n, !dbg !40
  br i1 %exitcond26.not, label %for.cond.cleanup, label %for.cond1.preheader, !dbg !41, !llvm.loop !42

for.body4:                                        ; preds = %for.body4.lr.ph, %for.body4
  %c.023 = phi i64 [ 0, %for.body4.lr.ph ], [ %inc, %for.body4 ]
    #dbg_value(i64 %c.023, !27, !DIExpression(), !34)
  %arrayidx = getelementptr double, ptr %0, i64 %c.023, !dbg !47
  %2 = load double, ptr %arrayidx, align 8, !dbg !47, !tbaa !36
  %3 = tail call double @llvm.fmuladd.f64(double %2, double 5.000000e-01, double %1), !dbg !49
  store double %3, ptr %arrayidx, align 8, !dbg !50, !tbaa !36
  %inc = add nuw nsw i64 %c.023, 1, !dbg !51
    #dbg_value(i64 %inc, !27, !DIExpression(), !34)
  %exitcond.not = icmp eq i64 %inc, %w, !dbg !52
  br i1 %exitcond.not, label %for.cond.cleanup3, label %for.body4, !dbg !53, !llvm.loop !54
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "overlapping_rows.c", directory: ".", checksumkind: CSK_MD5, checksum: "38b1b2653571bdc9ec6aac39ee7d5327")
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
!12 = distinct !DISubprogram(name: "overlapping_rows", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !19, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !15, !16, !16}
!15 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!19 = !{!20, !21, !22, !23, !24, !25, !27}
!20 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!21 = !DILocalVariable(name: "w", arg: 2, scope: !12, file: !1, line: 3, type: !15)
!22 = !DILocalVariable(name: "pitch", arg: 3, scope: !12, file: !1, line: 3, type: !15)
!23 = !DILocalVariable(name: "a", arg: 4, scope: !12, file: !1, line: 3, type: !16)
!24 = !DILocalVariable(name: "b", arg: 5, scope: !12, file: !1, line: 3, type: !16)
!25 = !DILocalVariable(name: "r", scope: !26, file: !1, line: 4, type: !15)
!26 = distinct !DILexicalBlock(scope: !12, file: !1, line: 4, column: 3)
!27 = !DILocalVariable(name: "c", scope: !28, file: !1, line: 5, type: !15)
!28 = distinct !DILexicalBlock(scope: !29, file: !1, line: 5, column: 5)
!29 = distinct !DILexicalBlock(scope: !26, file: !1, line: 4, column: 3)
!30 = !DILocation(line: 0, scope: !12)
!31 = !DILocation(line: 0, scope: !26)
!32 = !DILocation(line: 4, column: 22, scope: !29, atomGroup: 15, atomRank: 1)
!33 = !DILocation(line: 4, column: 3, scope: !26, atomGroup: 16, atomRank: 1)
!34 = !DILocation(line: 0, scope: !28)
!35 = !DILocation(line: 5, column: 5, scope: !28, atomGroup: 14, atomRank: 1)
!36 = !{!37, !37, i64 0}
!37 = !{!"double", !10, i64 0}
!38 = !DILocation(line: 7, column: 1, scope: !12, atomGroup: 12, atomRank: 1)
!39 = !DILocation(line: 4, column: 28, scope: !29, atomGroup: 10, atomRank: 2)
!40 = !DILocation(line: 4, column: 22, scope: !29, atomGroup: 2, atomRank: 1)
!41 = !DILocation(line: 4, column: 3, scope: !26, atomGroup: 3, atomRank: 1)
!42 = distinct !{!42, !43, !44, !45, !46}
!43 = !DILocation(line: 4, column: 3, scope: !26)
!44 = !DILocation(line: 6, column: 54, scope: !26)
!45 = !{!"llvm.loop.mustprogress"}
!46 = !{!"llvm.loop.unroll.disable"}
!47 = !DILocation(line: 6, column: 26, scope: !48)
!48 = distinct !DILexicalBlock(scope: !28, file: !1, line: 5, column: 5)
!49 = !DILocation(line: 6, column: 49, scope: !48, atomGroup: 7, atomRank: 2)
!50 = !DILocation(line: 6, column: 24, scope: !48, atomGroup: 7, atomRank: 1)
!51 = !DILocation(line: 5, column: 30, scope: !48, atomGroup: 8, atomRank: 2)
!52 = !DILocation(line: 5, column: 24, scope: !48, atomGroup: 5, atomRank: 1)
!53 = !DILocation(line: 5, column: 5, scope: !28, atomGroup: 6, atomRank: 1)
!54 = distinct !{!54, !55, !56, !45, !46}
!55 = !DILocation(line: 5, column: 5, scope: !28)
!56 = !DILocation(line: 6, column: 54, scope: !28)
