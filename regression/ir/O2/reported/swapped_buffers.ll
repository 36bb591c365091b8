; ModuleID = 'swapped_buffers.c'
source_filename = "swapped_buffers.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define void @swapped_buffers(i32 noundef %steps, i32 noundef %n, ptr noalias noundef captures(none) %a, ptr noalias noundef captures(none) %b) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %steps, !20, !DIExpression(), !33)
    #dbg_value(i32 %n, !21, !DIExpression(), !33)
    #dbg_value(ptr %a, !22, !DIExpression(), !33)
    #dbg_value(ptr %b, !23, !DIExpression(), !33)
    #dbg_value(ptr %a, !24, !DIExpression(), !33)
    #dbg_value(ptr %b, !25, !DIExpression(), !33)
    #dbg_value(i32 0, !26, !DIExpression(), !34)
  %cmp23 = icmp sgt i32 %steps, 0, !dbg !35
  br i1 %cmp23, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup, !dbg !36

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %cmp221 = icmp sgt i32 %n, 0
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.cond1.preheader, !dbg !36

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup3
  %old.026 = phi ptr [ %a, %for.cond1.preheader.lr.ph ], [ %fresh.024, %for.cond.cleanup3 ]
  %t.025 = phi i32 [ 0, %for.cond1.preheader.lr.ph ], [ %inc11, %for.cond.cleanup3 ]
  %fresh.024 = phi ptr [ %b, %for.cond1.preheader.lr.ph ], [ %old.026, %for.cond.cleanup3 ]
    #dbg_value(ptr %old.026, !24, !DIExpression(), !33)
    #dbg_value(i32 %t.025, !26, !DIExpression(), !34)
    #dbg_value(ptr %fresh.024, !25, !DIExpression(), !33)
    #dbg_value(i32 0, !28, !DIExpression(), !37)
  br i1 %cmp221, label %for.body4, label %for.cond.cleanup3, !dbg !38

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void, !dbg !39

for.cond.cleanup3:                                ; preds = %for.body4, %for.cond1.preheader
    #dbg_value(ptr %old.026, !32, !DIExpression(), !40)
    #dbg_value(ptr %fresh.024, !24, !DIExpression(), !33)
    #dbg_value(ptr %old.026, !25, !DIExpression(), !33)
  %inc11 = add nuw nsw i32 %t.025, 1, !dbg !41
    #dbg_value(i32 %inc11, !26, !DIExpression(), !34)
  %exitcond28.not = icmp eq i32 %inc11, %steps, !dbg !42
  br i1 %exitcond28.not, label %for.cond.cleanup, label %for.cond1.preheader, !dbg !43, !llvm.loop !44

for.body4:                                        ; preds = %for.cond1.preheader, %for.body4
  %indvars.iv = phi i64 [ %indvars.iv.next, %for.body4 ], [ 0, %for.cond1.preheader ]
    #dbg_value(i64 %indvars.iv, !28, !DIExpression(), !37)
  %0 = getelementptr double, ptr %old.026, i64 %indvars.iv, !dbg !49
  %arrayidx = getelementptr i8, ptr %0, i64 -8, !dbg !49
  %1 = load double, ptr %arrayidx, align 8, !dbg !49, !tbaa !51
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !53
  %arrayidx6 = getelementptr inbounds nuw double, ptr %old.026, i64 %indvars.iv.next, !dbg !54
  %2 = load double, ptr %arrayidx6, align 8, !dbg !54, !tbaa !51
  %add7 = fadd double %1, %2, !dbg !55
  %mul = fmul double %add7, 5.000000e-01, !dbg !56
  %arrayidx9 = getelementptr inbounds nuw double, ptr %fresh.024, i64 %indvars.iv, !dbg !57
  store double %mul, ptr %arrayidx9, align 8, !dbg !58, !tbaa !51
    #dbg_value(i64 %indvars.iv.next, !28, !DIExpression(), !37)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !59
  br i1 %exitcond.not, label %for.cond.cleanup3, label %for.body4, !dbg !60, !llvm.loop !61
}

attributes #0 = { nofree norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "swapped_buffers.c", directory: ".", checksumkind: CSK_MD5, checksum: "8fd5e74684ee4132c60a290aeb4b8332")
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
!12 = distinct !DISubprogram(name: "swapped_buffers", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !19, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !16, !16}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!19 = !{!20, !21, !22, !23, !24, !25, !26, !28, !32}
!20 = !DILocalVariable(name: "steps", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!21 = !DILocalVariable(name: "n", arg: 2, scope: !12, file: !1, line: 3, type: !15)
!22 = !DILocalVariable(name: "a", arg: 3, scope: !12, file: !1, line: 3, type: !16)
!23 = !DILocalVariable(name: "b", arg: 4, scope: !12, file: !1, line: 3, type: !16)
!24 = !DILocalVariable(name: "old", scope: !12, file: !1, line: 4, type: !17)
!25 = !DILocalVariable(name: "fresh", scope: !12, file: !1, line: 4, type: !17)
!26 = !DILocalVariable(name: "t", scope: !27, file: !1, line: 5, type: !15)
!27 = distinct !DILexicalBlock(scope: !12, file: !1, line: 5, column: 3)
!28 = !DILocalVariable(name: "i", scope: !29, file: !1, line: 6, type: !15)
!29 = distinct !DILexicalBlock(scope: !30, file: !1, line: 6, column: 5)
!30 = distinct !DILexicalBlock(scope: !31, file: !1, line: 5, column: 35)
!31 = distinct !DILexicalBlock(scope: !27, file: !1, line: 5, column: 3)
!32 = !DILocalVariable(name: "spare", scope: !30, file: !1, line: 8, type: !17)
!33 = !DILocation(line: 0, scope: !12)
!34 = !DILocation(line: 0, scope: !27)
!35 = !DILocation(line: 5, column: 21, scope: !31, atomGroup: 20, atomRank: 1)
!36 = !DILocation(line: 5, column: 3, scope: !27, atomGroup: 21, atomRank: 1)
!37 = !DILocation(line: 0, scope: !29)
!38 = !DILocation(line: 6, column: 5, scope: !29, atomGroup: 19, atomRank: 1)
!39 = !DILocation(line: 12, column: 1, scope: !12, atomGroup: 17, atomRank: 1)
!40 = !DILocation(line: 0, scope: !30)
!41 = !DILocation(line: 5, column: 31, scope: !31, atomGroup: 15, atomRank: 2)
!42 = !DILocation(line: 5, column: 21, scope: !31, atomGroup: 4, atomRank: 1)
!43 = !DILocation(line: 5, column: 3, scope: !27, atomGroup: 5, atomRank: 1)
!44 = distinct !{!44, !45, !46, !47, !48}
!45 = !DILocation(line: 5, column: 3, scope: !27)
!46 = !DILocation(line: 11, column: 3, scope: !27)
!47 = !{!"llvm.loop.mustprogress"}
!48 = !{!"llvm.loop.unroll.disable"}
!49 = !DILocation(line: 7, column: 19, scope: !50)
!50 = distinct !DILexicalBlock(scope: !29, file: !1, line: 6, column: 5)
!51 = !{!52, !52, i64 0}
!52 = !{!"double", !10, i64 0}
!53 = !DILocation(line: 7, column: 38, scope: !50)
!54 = !DILocation(line: 7, column: 32, scope: !50)
!55 = !DILocation(line: 7, column: 30, scope: !50)
!56 = !DILocation(line: 7, column: 44, scope: !50, atomGroup: 9, atomRank: 2)
!57 = !DILocation(line: 7, column: 7, scope: !50)
!58 = !DILocation(line: 7, column: 16, scope: !50, atomGroup: 9, atomRank: 1)
!59 = !DILocation(line: 6, column: 23, scope: !50, atomGroup: 7, atomRank: 1)
!60 = !DILocation(line: 6, column: 5, scope: !29, atomGroup: 8, atomRank: 1)
!61 = distinct !{!61, !62, !63, !47, !48}
!62 = !DILocation(line: 6, column: 5, scope: !29)
!63 = !DILocation(line: 7, column: 46, scope: !29)
