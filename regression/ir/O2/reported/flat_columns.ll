; ModuleID = 'flat_columns.c'
source_filename = "flat_columns.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @flat_columns(i32 noundef %rows, i32 noundef %cols, ptr noalias noundef captures(none) %a, ptr noalias noundef readonly captures(none) %scale) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %rows, !20, !DIExpression(), !29)
    #dbg_value(i32 %cols, !21, !DIExpression(), !29)
    #dbg_value(ptr %a, !22, !DIExpression(), !29)
    #dbg_value(ptr %scale, !23, !DIExpression(), !29)
    #dbg_value(i32 0, !24, !DIExpression(), !30)
  %cmp27 = icmp sgt i32 %cols, 0, !dbg !31
  br i1 %cmp27, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup, !dbg !32

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %cmp225 = icmp sgt i32 %rows, 0
  %0 = zext nneg i32 %cols to i64, !dbg !32
  %wide.trip.count = zext nneg i32 %rows to i64
  br label %for.cond1.preheader, !dbg !32

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup3
  %indvars.iv32 = phi i64 [ 0, %for.cond1.preheader.lr.ph ], [ %indvars.iv.next33, %for.cond.cleanup3 ]
    #dbg_value(i64 %indvars.iv32, !24, !DIExpression(), !30)
    #dbg_value(i32 0, !26, !DIExpression(), !33)
  br i1 %cmp225, label %for.body4.preheader, label %for.cond.cleanup3, !dbg !34

for.body4.preheader:                              ; preds = %for.cond1.preheader
  %invariant.gep = getelementptr inbounds nuw double, ptr %a, i64 %indvars.iv32, !dbg !35
  br label %for.body4, !dbg !35

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void, !dbg !36

for.cond.cleanup3:                                ; preds = %for.body4, %for.cond1.preheader
  %indvars.iv.next33 = add nuw nsw i64 %indvars.iv32, 1, !dbg !37
    #dbg_value(i64 %indvars.iv.next33, !24, !DIExpression(), !30)
  %exitcond36.not = icmp eq i64 %indvars.iv.next33, %0, !dbg !38
  br i1 %exitcond36.not, label %for.cond.cleanup, label %for.cond1.preheader, !dbg !39, !llvm.loop !40

for.body4:                                        ; preds = %for.body4.preheader, %for.body4
  %indvars.iv = phi i64 [ 0, %for.body4.preheader ], [ %indvars.iv.next, %for.body4 ]
    #dbg_value(i64 %indvars.iv, !26, !DIExpression(), !33)
  %1 = mul nuw nsw i64 %indvars.iv, %0, !dbg !45
  %gep = getelementptr inbounds nuw double, ptr %invariant.gep, i64 %1, !dbg !47
  %2 = load double, ptr %gep, align 8, !dbg !47, !tbaa !48
  %arrayidx6 = getelementptr inbounds nuw double, ptr %scale, i64 %indvars.iv, !dbg !50
  %3 = load double, ptr %arrayidx6, align 8, !dbg !50, !tbaa !48
  %mul7 = fmul double %2, %3, !dbg !51
  store double %mul7, ptr %gep, align 8, !dbg !52, !tbaa !48
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !53
    #dbg_value(i64 %indvars.iv.next, !26, !DIExpression(), !33)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !54
  br i1 %exitcond.not, label %for.cond.cleanup3, label %for.body4, !dbg !55, !llvm.loop !56
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "flat_columns.c", directory: ".", checksumkind: CSK_MD5, checksum: "c53c41752413118f83d26ff22ab23a9f")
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
!12 = distinct !DISubprogram(name: "flat_columns", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !19, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !16, !16}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!19 = !{!20, !21, !22, !23, !24, !26}
!20 = !DILocalVariable(name: "rows", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!21 = !DILocalVariable(name: "cols", arg: 2, scope: !12, file: !1, line: 3, type: !15)
!22 = !DILocalVariable(name: "a", arg: 3, scope: !12, file: !1, line: 3, type: !16)
!23 = !DILocalVariable(name: "scale", arg: 4, scope: !12, file: !1, line: 3, type: !16)
!24 = !DILocalVariable(name: "c", scope: !25, file: !1, line: 4, type: !15)
!25 = distinct !DILexicalBlock(scope: !12, file: !1, line: 4, column: 3)
!26 = !DILocalVariable(name: "r", scope: !27, file: !1, line: 5, type: !15)
!27 = distinct !DILexicalBlock(scope: !28, file: !1, line: 5, column: 5)
!28 = distinct !DILexicalBlock(scope: !25, file: !1, line: 4, column: 3)
!29 = !DILocation(line: 0, scope: !12)
!30 = !DILocation(line: 0, scope: !25)
!31 = !DILocation(line: 4, column: 21, scope: !28, atomGroup: 15, atomRank: 1)
!32 = !DILocation(line: 4, column: 3, scope: !25, atomGroup: 16, atomRank: 1)
!33 = !DILocation(line: 0, scope: !27)
!34 = !DILocation(line: 5, column: 5, scope: !27, atomGroup: 14, atomRank: 1)
!35 = !DILocation(line: 5, column: 5, scope: !27)
!36 = !DILocation(line: 7, column: 1, scope: !12, atomGroup: 12, atomRank: 1)
!37 = !DILocation(line: 4, column: 30, scope: !28, atomGroup: 10, atomRank: 2)
!38 = !DILocation(line: 4, column: 21, scope: !28, atomGroup: 2, atomRank: 1)
!39 = !DILocation(line: 4, column: 3, scope: !25, atomGroup: 3, atomRank: 1)
!40 = distinct !{!40, !41, !42, !43, !44}
!41 = !DILocation(line: 4, column: 3, scope: !25)
!42 = !DILocation(line: 6, column: 50, scope: !25)
!43 = !{!"llvm.loop.mustprogress"}
!44 = !{!"llvm.loop.unroll.disable"}
!45 = !DILocation(line: 6, column: 29, scope: !46)
!46 = distinct !DILexicalBlock(scope: !27, file: !1, line: 5, column: 5)
!47 = !DILocation(line: 6, column: 25, scope: !46)
!48 = !{!49, !49, i64 0}
!49 = !{!"double", !10, i64 0}
!50 = !DILocation(line: 6, column: 43, scope: !46)
!51 = !DILocation(line: 6, column: 41, scope: !46, atomGroup: 7, atomRank: 2)
!52 = !DILocation(line: 6, column: 23, scope: !46, atomGroup: 7, atomRank: 1)
!53 = !DILocation(line: 5, column: 32, scope: !46, atomGroup: 8, atomRank: 2)
!54 = !DILocation(line: 5, column: 23, scope: !46, atomGroup: 5, atomRank: 1)
!55 = !DILocation(line: 5, column: 5, scope: !27, atomGroup: 6, atomRank: 1)
!56 = distinct !{!56, !35, !57, !43, !44}
!57 = !DILocation(line: 6, column: 50, scope: !27)
