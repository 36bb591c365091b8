; ModuleID = 'three_pointers.c'
source_filename = "three_pointers.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define void @three_pointers(i32 noundef %steps, i32 noundef %n, ptr noalias noundef captures(none) %a, ptr noalias noundef captures(none) %b, ptr noalias noundef captures(none) %c) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %steps, !20, !DIExpression(), !35)
    #dbg_value(i32 %n, !21, !DIExpression(), !35)
    #dbg_value(ptr %a, !22, !DIExpression(), !35)
    #dbg_value(ptr %b, !23, !DIExpression(), !35)
    #dbg_value(ptr %c, !24, !DIExpression(), !35)
    #dbg_value(ptr %a, !25, !DIExpression(), !35)
    #dbg_value(ptr %b, !26, !DIExpression(), !35)
    #dbg_value(ptr %c, !27, !DIExpression(), !35)
    #dbg_value(i32 0, !28, !DIExpression(), !36)
  %cmp22 = icmp sgt i32 %steps, 0, !dbg !37
  br i1 %cmp22, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup, !dbg !38

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %cmp220 = icmp sgt i32 %n, 0
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.cond1.preheader, !dbg !38

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup3
  %old.026 = phi ptr [ %a, %for.cond1.preheader.lr.ph ], [ %now.023, %for.cond.cleanup3 ]
  %t.025 = phi i32 [ 0, %for.cond1.preheader.lr.ph ], [ %inc10, %for.cond.cleanup3 ]
  %next.024 = phi ptr [ %c, %for.cond1.preheader.lr.ph ], [ %old.026, %for.cond.cleanup3 ]
  %now.023 = phi ptr [ %b, %for.cond1.preheader.lr.ph ], [ %next.024, %for.cond.cleanup3 ]
    #dbg_value(ptr %old.026, !25, !DIExpression(), !35)
    #dbg_value(i32 %t.025, !28, !DIExpression(), !36)
    #dbg_value(ptr %next.024, !27, !DIExpression(), !35)
    #dbg_value(ptr %now.023, !26, !DIExpression(), !35)
    #dbg_value(i32 0, !30, !DIExpression(), !39)
  br i1 %cmp220, label %for.body4, label %for.cond.cleanup3, !dbg !40

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void, !dbg !41

for.cond.cleanup3:                                ; preds = %for.body4, %for.cond1.preheader
    #dbg_value(ptr %old.026, !34, !DIExpression(), !42)
    #dbg_value(ptr %now.023, !25, !DIExpression(), !35)
    #dbg_value(ptr %next.024, !26, !DIExpression(), !35)
    #dbg_value(ptr %old.026, !27, !DIExpression(), !35)
  %inc10 = add nuw nsw i32 %t.025, 1, !dbg !43
    #dbg_value(i32 %inc10, !28, !DIExpression(), !36)
  %exitcond28.not = icmp eq i32 %inc10, %steps, !dbg !44
  br i1 %exitcond28.not, label %for.cond.cleanup, label %for.cond1.preheader, !dbg !45, !llvm.loop !46

for.body4:                                        ; preds = %for.cond1.preheader, %for.body4
  %indvars.iv = phi i64 [ %indvars.iv.next, %for.body4 ], [ 0, %for.cond1.preheader ]
    #dbg_value(i64 %indvars.iv, !30, !DIExpression(), !39)
  %arrayidx = getelementptr inbounds nuw double, ptr %now.023, i64 %indvars.iv, !dbg !51
  %0 = load double, ptr %arrayidx, align 8, !dbg !51, !tbaa !53
  %arrayidx6 = getelementptr inbounds nuw double, ptr %old.026, i64 %indvars.iv, !dbg !55
  %1 = load double, ptr %arrayidx6, align 8, !dbg !55, !tbaa !53
  %neg = fneg double %1, !dbg !56
  %2 = tail call double @llvm.fmuladd.f64(double %0, double 2.000000e+00, double %neg), !dbg !57
  %arrayidx8 = getelementptr inbounds nuw double, ptr %next.024, i64 %indvars.iv, !dbg !58
  store double %2, ptr %arrayidx8, align 8, !dbg !59, !tbaa !53
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !60
    #dbg_value(i64 %indvars.iv.next, !30, !DIExpression(), !39)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !61
  br i1 %exitcond.not, label %for.cond.cleanup3, label %for.body4, !dbg !62, !llvm.loop !63
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

attributes #0 = { nofree norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "three_pointers.c", directory: ".", checksumkind: CSK_MD5, checksum: "29b70e9a69988628c862cd7145dede79")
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
!12 = distinct !DISubprogram(name: "three_pointers", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !19, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !16, !16, !16}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!19 = !{!20, !21, !22, !23, !24, !25, !26, !27, !28, !30, !34}
!20 = !DILocalVariable(name: "steps", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!21 = !DILocalVariable(name: "n", arg: 2, scope: !12, file: !1, line: 3, type: !15)
!22 = !DILocalVariable(name: "a", arg: 3, scope: !12, file: !1, line: 3, type: !16)
!23 = !DILocalVariable(name: "b", arg: 4, scope: !12, file: !1, line: 3, type: !16)
!24 = !DILocalVariable(name: "c", arg: 5, scope: !12, file: !1, line: 3, type: !16)
!25 = !DILocalVariable(name: "old", scope: !12, file: !1, line: 4, type: !17)
!26 = !DILocalVariable(name: "now", scope: !12, file: !1, line: 4, type: !17)
!27 = !DILocalVariable(name: "next", scope: !12, file: !1, line: 4, type: !17)
!28 = !DILocalVariable(name: "t", scope: !29, file: !1, line: 5, type: !15)
!29 = distinct !DILexicalBlock(scope: !12, file: !1, line: 5, column: 3)
!30 = !DILocalVariable(name: "i", scope: !31, file: !1, line: 6, type: !15)
!31 = distinct !DILexicalBlock(scope: !32, file: !1, line: 6, column: 5)
!32 = distinct !DILexicalBlock(scope: !33, file: !1, line: 5, column: 35)
!33 = distinct !DILexicalBlock(scope: !29, file: !1, line: 5, column: 3)
!34 = !DILocalVariable(name: "spare", scope: !32, file: !1, line: 8, type: !17)
!35 = !DILocation(line: 0, scope: !12)
!36 = !DILocation(line: 0, scope: !29)
!37 = !DILocation(line: 5, column: 21, scope: !33, atomGroup: 22, atomRank: 1)
!38 = !DILocation(line: 5, column: 3, scope: !29, atomGroup: 23, atomRank: 1)
!39 = !DILocation(line: 0, scope: !31)
!40 = !DILocation(line: 6, column: 5, scope: !31, atomGroup: 21, atomRank: 1)
!41 = !DILocation(line: 13, column: 1, scope: !12, atomGroup: 19, atomRank: 1)
!42 = !DILocation(line: 0, scope: !32)
!43 = !DILocation(line: 5, column: 31, scope: !33, atomGroup: 17, atomRank: 2)
!44 = !DILocation(line: 5, column: 21, scope: !33, atomGroup: 5, atomRank: 1)
!45 = !DILocation(line: 5, column: 3, scope: !29, atomGroup: 6, atomRank: 1)
!46 = distinct !{!46, !47, !48, !49, !50}
!47 = !DILocation(line: 5, column: 3, scope: !29)
!48 = !DILocation(line: 12, column: 3, scope: !29)
!49 = !{!"llvm.loop.mustprogress"}
!50 = !{!"llvm.loop.unroll.disable"}
!51 = !DILocation(line: 7, column: 21, scope: !52)
!52 = distinct !DILexicalBlock(scope: !31, file: !1, line: 6, column: 5)
!53 = !{!54, !54, i64 0}
!54 = !{!"double", !10, i64 0}
!55 = !DILocation(line: 7, column: 30, scope: !52)
!56 = !DILocation(line: 7, column: 28, scope: !52)
!57 = !DILocation(line: 7, column: 28, scope: !52, atomGroup: 10, atomRank: 2)
!58 = !DILocation(line: 7, column: 7, scope: !52)
!59 = !DILocation(line: 7, column: 15, scope: !52, atomGroup: 10, atomRank: 1)
!60 = !DILocation(line: 6, column: 29, scope: !52, atomGroup: 11, atomRank: 2)
!61 = !DILocation(line: 6, column: 23, scope: !52, atomGroup: 8, atomRank: 1)
!62 = !DILocation(line: 6, column: 5, scope: !31, atomGroup: 9, atomRank: 1)
!63 = distinct !{!63, !64, !65, !49, !50}
!64 = !DILocation(line: 6, column: 5, scope: !31)
!65 = !DILocation(line: 7, column: 35, scope: !31)
