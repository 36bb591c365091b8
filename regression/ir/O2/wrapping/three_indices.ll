; ModuleID = 'three_indices.c'
source_filename = "three_indices.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @three_indices(i32 noundef %steps, i32 noundef %n, ptr noalias noundef captures(none) %A) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %steps, !23, !DIExpression(), !36)
    #dbg_value(i32 %n, !24, !DIExpression(), !36)
    #dbg_value(ptr %A, !25, !DIExpression(), !36)
  %0 = zext i32 %n to i64
    #dbg_value(i32 0, !26, !DIExpression(), !36)
    #dbg_value(i32 1, !27, !DIExpression(), !36)
    #dbg_value(i32 2, !28, !DIExpression(), !36)
    #dbg_value(i32 0, !29, !DIExpression(), !37)
  %cmp31 = icmp sgt i32 %steps, 0, !dbg !38
  br i1 %cmp31, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup, !dbg !39

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %cmp229 = icmp sgt i32 %n, 0
  br label %for.cond1.preheader, !dbg !39

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup3
  %old.035 = phi i32 [ 0, %for.cond1.preheader.lr.ph ], [ %now.032, %for.cond.cleanup3 ]
  %t.034 = phi i32 [ 0, %for.cond1.preheader.lr.ph ], [ %inc16, %for.cond.cleanup3 ]
  %next.033 = phi i32 [ 2, %for.cond1.preheader.lr.ph ], [ %old.035, %for.cond.cleanup3 ]
  %now.032 = phi i32 [ 1, %for.cond1.preheader.lr.ph ], [ %next.033, %for.cond.cleanup3 ]
    #dbg_value(i32 %old.035, !26, !DIExpression(), !36)
    #dbg_value(i32 %t.034, !29, !DIExpression(), !37)
    #dbg_value(i32 %next.033, !28, !DIExpression(), !36)
    #dbg_value(i32 %now.032, !27, !DIExpression(), !36)
    #dbg_value(i32 0, !31, !DIExpression(), !40)
  br i1 %cmp229, label %for.body4.lr.ph, label %for.cond.cleanup3, !dbg !41

for.body4.lr.ph:                                  ; preds = %for.cond1.preheader
  %idxprom = zext nneg i32 %now.032 to i64
  %1 = mul nuw nsw i64 %idxprom, %0
  %arrayidx = getelementptr inbounds nuw double, ptr %A, i64 %1
  %idxprom7 = zext nneg i32 %old.035 to i64
  %2 = mul nuw nsw i64 %idxprom7, %0
  %arrayidx8 = getelementptr inbounds nuw double, ptr %A, i64 %2
  %idxprom11 = zext nneg i32 %next.033 to i64
  %3 = mul nuw nsw i64 %idxprom11, %0
  %arrayidx12 = getelementptr inbounds nuw double, ptr %A, i64 %3
  br label %for.body4, !dbg !41

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void, !dbg !42

for.cond.cleanup3:                                ; preds = %for.body4, %for.cond1.preheader
    #dbg_value(i32 %old.035, !35, !DIExpression(), !43)
    #dbg_value(i32 %now.032, !26, !DIExpression(), !36)
    #dbg_value(i32 %next.033, !27, !DIExpression(), !36)
    #dbg_value(i32 %old.035, !28, !DIExpression(), !36)
  %inc16 = add nuw nsw i32 %t.034, 1, !dbg !44
    #dbg_value(i32 %inc16, !29, !DIExpression(), !37)
  %exitcond37.not = icmp eq i32 %inc16, %steps, !dbg !45
  br i1 %exitcond37.not, label %for.cond.cleanup, label %for.cond1.preheader, !dbg !46, !llvm.loop !47

for.body4:                                        ; preds = %for.body4.lr.ph, %for.body4
  %indvars.iv = phi i64 [ 0, %for.body4.lr.ph ], [ %indvars.iv.next, %for.body4 ]
    #dbg_value(i64 %indvars.iv, !31, !DIExpression(), !40)
  %arrayidx6 = getelementptr inbounds nuw double, ptr %arrayidx, i64 %indvars.iv, !dbg !52
  %4 = load double, ptr %arrayidx6, align 8, !dbg !52, !tbaa !54
  %arrayidx10 = getelementptr inbounds nuw double, ptr %arrayidx8, i64 %indvars.iv, !dbg !56
  %5 = load double, ptr %arrayidx10, align 8, !dbg !56, !tbaa !54
  %neg = fneg double %5, !dbg !57
  %6 = tail call double @llvm.fmuladd.f64(double %4, double 2.000000e+00, double %neg), !dbg !58
  %arrayidx14 = getelementptr inbounds nuw double, ptr %arrayidx12, i64 %indvars.iv, !dbg !59
  store double %6, ptr %arrayidx14, align 8, !dbg !60, !tbaa !54
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !61
    #dbg_value(i64 %indvars.iv.next, !31, !DIExpression(), !40)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %0, !dbg !62
  br i1 %exitcond.not, label %for.cond.cleanup3, label %for.body4, !dbg !63, !llvm.loop !64
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "three_indices.c", directory: ".", checksumkind: CSK_MD5, checksum: "75978f2eb016eb2993fbaebdbde96432")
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
!12 = distinct !DISubprogram(name: "three_indices", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !16}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DICompositeType(tag: DW_TAG_array_type, baseType: !19, elements: !20)
!19 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!20 = !{!21}
!21 = !DISubrange(count: -1)
!22 = !{!23, !24, !25, !26, !27, !28, !29, !31, !35}
!23 = !DILocalVariable(name: "steps", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!24 = !DILocalVariable(name: "n", arg: 2, scope: !12, file: !1, line: 3, type: !15)
!25 = !DILocalVariable(name: "A", arg: 3, scope: !12, file: !1, line: 3, type: !16)
!26 = !DILocalVariable(name: "old", scope: !12, file: !1, line: 4, type: !15)
!27 = !DILocalVariable(name: "now", scope: !12, file: !1, line: 4, type: !15)
!28 = !DILocalVariable(name: "next", scope: !12, file: !1, line: 4, type: !15)
!29 = !DILocalVariable(name: "t", scope: !30, file: !1, line: 5, type: !15)
!30 = distinct !DILexicalBlock(scope: !12, file: !1, line: 5, column: 3)
!31 = !DILocalVariable(name: "i", scope: !32, file: !1, line: 6, type: !15)
!32 = distinct !DILexicalBlock(scope: !33, file: !1, line: 6, column: 5)
!33 = distinct !DILexicalBlock(scope: !34, file: !1, line: 5, column: 35)
!34 = distinct !DILexicalBlock(scope: !30, file: !1, line: 5, column: 3)
!35 = !DILocalVariable(name: "spare", scope: !33, file: !1, line: 8, type: !15)
!36 = !DILocation(line: 0, scope: !12)
!37 = !DILocation(line: 0, scope: !30)
!38 = !DILocation(line: 5, column: 21, scope: !34, atomGroup: 22, atomRank: 1)
!39 = !DILocation(line: 5, column: 3, scope: !30, atomGroup: 23, atomRank: 1)
!40 = !DILocation(line: 0, scope: !32)
!41 = !DILocation(line: 6, column: 5, scope: !32, atomGroup: 21, atomRank: 1)
!42 = !DILocation(line: 13, column: 1, scope: !12, atomGroup: 19, atomRank: 1)
!43 = !DILocation(line: 0, scope: !33)
!44 = !DILocation(line: 5, column: 31, scope: !34, atomGroup: 17, atomRank: 2)
!45 = !DILocation(line: 5, column: 21, scope: !34, atomGroup: 5, atomRank: 1)
!46 = !DILocation(line: 5, column: 3, scope: !30, atomGroup: 6, atomRank: 1)
!47 = distinct !{!47, !48, !49, !50, !51}
!48 = !DILocation(line: 5, column: 3, scope: !30)
!49 = !DILocation(line: 12, column: 3, scope: !30)
!50 = !{!"llvm.loop.mustprogress"}
!51 = !{!"llvm.loop.unroll.disable"}
!52 = !DILocation(line: 7, column: 24, scope: !53)
!53 = distinct !DILexicalBlock(scope: !32, file: !1, line: 6, column: 5)
!54 = !{!55, !55, i64 0}
!55 = !{!"double", !10, i64 0}
!56 = !DILocation(line: 7, column: 36, scope: !53)
!57 = !DILocation(line: 7, column: 34, scope: !53)
!58 = !DILocation(line: 7, column: 34, scope: !53, atomGroup: 10, atomRank: 2)
!59 = !DILocation(line: 7, column: 7, scope: !53)
!60 = !DILocation(line: 7, column: 18, scope: !53, atomGroup: 10, atomRank: 1)
!61 = !DILocation(line: 6, column: 29, scope: !53, atomGroup: 11, atomRank: 2)
!62 = !DILocation(line: 6, column: 23, scope: !53, atomGroup: 8, atomRank: 1)
!63 = !DILocation(line: 6, column: 5, scope: !32, atomGroup: 9, atomRank: 1)
!64 = distinct !{!64, !65, !66, !50, !51}
!65 = !DILocation(line: 6, column: 5, scope: !32)
!66 = !DILocation(line: 7, column: 44, scope: !32)
