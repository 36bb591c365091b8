; ModuleID = 'burst_ring.c'
source_filename = "burst_ring.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @burst_ring(i32 noundef %n, ptr noalias noundef readonly captures(none) %X, ptr noalias noundef writeonly captures(none) %ring) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !25, !DIExpression(), !35)
    #dbg_value(ptr %X, !26, !DIExpression(), !35)
    #dbg_value(ptr %ring, !27, !DIExpression(), !35)
    #dbg_value(i32 0, !28, !DIExpression(), !35)
    #dbg_value(i32 0, !29, !DIExpression(), !36)
  %cmp22 = icmp sgt i32 %n, 0, !dbg !37
  br i1 %cmp22, label %for.cond1.preheader.preheader, label %for.cond.cleanup, !dbg !38

for.cond1.preheader.preheader:                    ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64, !dbg !39
  br label %for.cond1.preheader, !dbg !40

for.cond1.preheader:                              ; preds = %for.cond1.preheader.preheader, %for.cond.cleanup3
  %indvars.iv27 = phi i64 [ 0, %for.cond1.preheader.preheader ], [ %indvars.iv.next28, %for.cond.cleanup3 ]
  %head.023 = phi i32 [ 0, %for.cond1.preheader.preheader ], [ %add9, %for.cond.cleanup3 ]
    #dbg_value(i64 %indvars.iv27, !29, !DIExpression(), !36)
    #dbg_value(i32 %head.023, !28, !DIExpression(), !35)
  %arrayidx = getelementptr inbounds nuw [3 x float], ptr %X, i64 %indvars.iv27
    #dbg_value(i32 0, !31, !DIExpression(), !41)
  br label %for.body4, !dbg !42

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void, !dbg !43

for.cond.cleanup3:                                ; preds = %for.body4
  %add9 = add i32 %head.023, 3, !dbg !44
    #dbg_value(i32 %add9, !28, !DIExpression(), !35)
  %indvars.iv.next28 = add nuw nsw i64 %indvars.iv27, 1, !dbg !45
    #dbg_value(i64 %indvars.iv.next28, !29, !DIExpression(), !36)
  %exitcond30.not = icmp eq i64 %indvars.iv.next28, %wide.trip.count, !dbg !39
  br i1 %exitcond30.not, label %for.cond.cleanup, label %for.cond1.preheader, !dbg !46, !llvm.loop !47

for.body4:                                        ; preds = %for.cond1.preheader, %for.body4
  %indvars.iv = phi i64 [ 0, %for.cond1.preheader ], [ %indvars.iv.next, %for.body4 ]
    #dbg_value(i64 %indvars.iv, !31, !DIExpression(), !41)
  %arrayidx6 = getelementptr inbounds nuw float, ptr %arrayidx, i64 %indvars.iv, !dbg !51
  %0 = load float, ptr %arrayidx6, align 4, !dbg !53, !tbaa !54
  %1 = trunc i64 %indvars.iv to i32, !dbg !56
  %2 = add i32 %head.023, %1, !dbg !56
  %and = and i32 %2, 7, !dbg !56
  %idxprom7 = zext nneg i32 %and to i64, !dbg !57
  %arrayidx8 = getelementptr inbounds nuw float, ptr %ring, i64 %idxprom7, !dbg !57
  store float %0, ptr %arrayidx8, align 4, !dbg !58, !tbaa !54
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !59
    #dbg_value(i64 %indvars.iv.next, !31, !DIExpression(), !41)
  %exitcond.not = icmp eq i64 %indvars.iv.next, 3, !dbg !60
  br i1 %exitcond.not, label %for.cond.cleanup3, label %for.body4, !dbg !61, !llvm.loop !62
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "burst_ring.c", directory: ".", checksumkind: CSK_MD5, checksum: "d7512dee7b29290db500be75394de004")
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
!12 = distinct !DISubprogram(name: "burst_ring", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !24, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !16, !22}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DICompositeType(tag: DW_TAG_array_type, baseType: !19, size: 96, elements: !20)
!19 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!20 = !{!21}
!21 = !DISubrange(count: 3)
!22 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !23)
!23 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !19, size: 64)
!24 = !{!25, !26, !27, !28, !29, !31}
!25 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!26 = !DILocalVariable(name: "X", arg: 2, scope: !12, file: !1, line: 3, type: !16)
!27 = !DILocalVariable(name: "ring", arg: 3, scope: !12, file: !1, line: 3, type: !22)
!28 = !DILocalVariable(name: "head", scope: !12, file: !1, line: 4, type: !15)
!29 = !DILocalVariable(name: "i", scope: !30, file: !1, line: 5, type: !15)
!30 = distinct !DILexicalBlock(scope: !12, file: !1, line: 5, column: 3)
!31 = !DILocalVariable(name: "k", scope: !32, file: !1, line: 6, type: !15)
!32 = distinct !DILexicalBlock(scope: !33, file: !1, line: 6, column: 5)
!33 = distinct !DILexicalBlock(scope: !34, file: !1, line: 5, column: 31)
!34 = distinct !DILexicalBlock(scope: !30, file: !1, line: 5, column: 3)
!35 = !DILocation(line: 0, scope: !12)
!36 = !DILocation(line: 0, scope: !30)
!37 = !DILocation(line: 5, column: 21, scope: !34, atomGroup: 17, atomRank: 1)
!38 = !DILocation(line: 5, column: 3, scope: !30, atomGroup: 18, atomRank: 1)
!39 = !DILocation(line: 5, column: 21, scope: !34, atomGroup: 3, atomRank: 1)
!40 = !DILocation(line: 5, column: 3, scope: !30)
!41 = !DILocation(line: 0, scope: !32)
!42 = !DILocation(line: 6, column: 5, scope: !32, atomGroup: 16, atomRank: 1)
!43 = !DILocation(line: 10, column: 1, scope: !12, atomGroup: 14, atomRank: 1)
!44 = !DILocation(line: 8, column: 18, scope: !33)
!45 = !DILocation(line: 5, column: 27, scope: !34, atomGroup: 12, atomRank: 2)
!46 = !DILocation(line: 5, column: 3, scope: !30, atomGroup: 4, atomRank: 1)
!47 = distinct !{!47, !40, !48, !49, !50}
!48 = !DILocation(line: 9, column: 3, scope: !30)
!49 = !{!"llvm.loop.mustprogress"}
!50 = !{!"llvm.loop.unroll.disable"}
!51 = !DILocation(line: 7, column: 30, scope: !52)
!52 = distinct !DILexicalBlock(scope: !32, file: !1, line: 6, column: 5)
!53 = !DILocation(line: 7, column: 30, scope: !52, atomGroup: 8, atomRank: 2)
!54 = !{!55, !55, i64 0}
!55 = !{!"float", !10, i64 0}
!56 = !DILocation(line: 7, column: 23, scope: !52)
!57 = !DILocation(line: 7, column: 7, scope: !52)
!58 = !DILocation(line: 7, column: 28, scope: !52, atomGroup: 8, atomRank: 1)
!59 = !DILocation(line: 6, column: 29, scope: !52, atomGroup: 9, atomRank: 2)
!60 = !DILocation(line: 6, column: 23, scope: !52, atomGroup: 6, atomRank: 1)
!61 = !DILocation(line: 6, column: 5, scope: !32, atomGroup: 7, atomRank: 1)
!62 = distinct !{!62, !63, !64, !49, !50}
!63 = !DILocation(line: 6, column: 5, scope: !32)
!64 = !DILocation(line: 7, column: 36, scope: !32)
