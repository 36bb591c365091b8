; ModuleID = 'gather_rows.c'
source_filename = "gather_rows.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @gather_rows(i32 noundef %n, i32 noundef %m, ptr noalias noundef readonly captures(none) %pick, ptr noalias noundef readonly captures(none) %table, ptr noalias noundef writeonly captures(none) %out) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !26, !DIExpression(), !36)
    #dbg_value(i32 %m, !27, !DIExpression(), !36)
    #dbg_value(ptr %pick, !28, !DIExpression(), !36)
    #dbg_value(ptr %table, !29, !DIExpression(), !36)
    #dbg_value(ptr %out, !30, !DIExpression(), !36)
  %0 = zext i32 %m to i64
    #dbg_value(i32 0, !31, !DIExpression(), !37)
  %cmp27 = icmp sgt i32 %n, 0, !dbg !38
  br i1 %cmp27, label %for.cond1.preheader.lr.ph, label %for.cond.cleanup, !dbg !39

for.cond1.preheader.lr.ph:                        ; preds = %entry
  %cmp225 = icmp sgt i32 %m, 0
  %wide.trip.count33 = zext nneg i32 %n to i64, !dbg !40
  br label %for.cond1.preheader, !dbg !39

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.cond.cleanup3
  %indvars.iv30 = phi i64 [ 0, %for.cond1.preheader.lr.ph ], [ %indvars.iv.next31, %for.cond.cleanup3 ]
    #dbg_value(i64 %indvars.iv30, !31, !DIExpression(), !37)
    #dbg_value(i32 0, !33, !DIExpression(), !41)
  br i1 %cmp225, label %for.body4.lr.ph, label %for.cond.cleanup3, !dbg !42

for.body4.lr.ph:                                  ; preds = %for.cond1.preheader
  %arrayidx = getelementptr inbounds nuw i32, ptr %pick, i64 %indvars.iv30
  %1 = load i32, ptr %arrayidx, align 4, !tbaa !8
  %idxprom5 = sext i32 %1 to i64
  %2 = mul nsw i64 %idxprom5, %0
  %arrayidx6 = getelementptr inbounds double, ptr %table, i64 %2
  %3 = mul nuw nsw i64 %indvars.iv30, %0
  %arrayidx10 = getelementptr inbounds nuw double, ptr %out, i64 %3
  br label %for.body4, !dbg !42

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void, !dbg !43

for.cond.cleanup3:                                ; preds = %for.body4, %for.cond1.preheader
  %indvars.iv.next31 = add nuw nsw i64 %indvars.iv30, 1, !dbg !44
    #dbg_value(i64 %indvars.iv.next31, !31, !DIExpression(), !37)
  %exitcond34.not = icmp eq i64 %indvars.iv.next31, %wide.trip.count33, !dbg !40
  br i1 %exitcond34.not, label %for.cond.cleanup, label %for.cond1.preheader, !dbg !45, !llvm.loop !46

for.body4:                                        ; preds = %for.body4.lr.ph, %for.body4
  %indvars.iv = phi i64 [ 0, %for.body4.lr.ph ], [ %indvars.iv.next, %for.body4 ]
    #dbg_value(i64 %indvars.iv, !33, !DIExpression(), !41)
  %arrayidx8 = getelementptr inbounds nuw double, ptr %arrayidx6, i64 %indvars.iv, !dbg !51
  %4 = load double, ptr %arrayidx8, align 8, !dbg !53, !tbaa !54
  %arrayidx12 = getelementptr inbounds nuw double, ptr %arrayidx10, i64 %indvars.iv, !dbg !56
  store double %4, ptr %arrayidx12, align 8, !dbg !57, !tbaa !54
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !58
    #dbg_value(i64 %indvars.iv.next, !33, !DIExpression(), !41)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %0, !dbg !59
  br i1 %exitcond.not, label %for.cond.cleanup3, label %for.body4, !dbg !60, !llvm.loop !61
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "gather_rows.c", directory: ".", checksumkind: CSK_MD5, checksum: "bc3007c886d213d80b45a63e0632beb8")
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
!12 = distinct !DISubprogram(name: "gather_rows", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !25, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !16, !19, !19}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !15)
!19 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !20)
!20 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !21, size: 64)
!21 = !DICompositeType(tag: DW_TAG_array_type, baseType: !22, elements: !23)
!22 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!23 = !{!24}
!24 = !DISubrange(count: -1)
!25 = !{!26, !27, !28, !29, !30, !31, !33}
!26 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!27 = !DILocalVariable(name: "m", arg: 2, scope: !12, file: !1, line: 3, type: !15)
!28 = !DILocalVariable(name: "pick", arg: 3, scope: !12, file: !1, line: 3, type: !16)
!29 = !DILocalVariable(name: "table", arg: 4, scope: !12, file: !1, line: 3, type: !19)
!30 = !DILocalVariable(name: "out", arg: 5, scope: !12, file: !1, line: 3, type: !19)
!31 = !DILocalVariable(name: "i", scope: !32, file: !1, line: 4, type: !15)
!32 = distinct !DILexicalBlock(scope: !12, file: !1, line: 4, column: 3)
!33 = !DILocalVariable(name: "j", scope: !34, file: !1, line: 5, type: !15)
!34 = distinct !DILexicalBlock(scope: !35, file: !1, line: 5, column: 5)
!35 = distinct !DILexicalBlock(scope: !32, file: !1, line: 4, column: 3)
!36 = !DILocation(line: 0, scope: !12)
!37 = !DILocation(line: 0, scope: !32)
!38 = !DILocation(line: 4, column: 21, scope: !35, atomGroup: 15, atomRank: 1)
!39 = !DILocation(line: 4, column: 3, scope: !32, atomGroup: 16, atomRank: 1)
!40 = !DILocation(line: 4, column: 21, scope: !35, atomGroup: 2, atomRank: 1)
!41 = !DILocation(line: 0, scope: !34)
!42 = !DILocation(line: 5, column: 5, scope: !34, atomGroup: 14, atomRank: 1)
!43 = !DILocation(line: 7, column: 1, scope: !12, atomGroup: 12, atomRank: 1)
!44 = !DILocation(line: 4, column: 27, scope: !35, atomGroup: 10, atomRank: 2)
!45 = !DILocation(line: 4, column: 3, scope: !32, atomGroup: 3, atomRank: 1)
!46 = distinct !{!46, !47, !48, !49, !50}
!47 = !DILocation(line: 4, column: 3, scope: !32)
!48 = !DILocation(line: 6, column: 35, scope: !32)
!49 = !{!"llvm.loop.mustprogress"}
!50 = !{!"llvm.loop.unroll.disable"}
!51 = !DILocation(line: 6, column: 19, scope: !52)
!52 = distinct !DILexicalBlock(scope: !34, file: !1, line: 5, column: 5)
!53 = !DILocation(line: 6, column: 19, scope: !52, atomGroup: 7, atomRank: 2)
!54 = !{!55, !55, i64 0}
!55 = !{!"double", !10, i64 0}
!56 = !DILocation(line: 6, column: 7, scope: !52)
!57 = !DILocation(line: 6, column: 17, scope: !52, atomGroup: 7, atomRank: 1)
!58 = !DILocation(line: 5, column: 29, scope: !52, atomGroup: 8, atomRank: 2)
!59 = !DILocation(line: 5, column: 23, scope: !52, atomGroup: 5, atomRank: 1)
!60 = !DILocation(line: 5, column: 5, scope: !34, atomGroup: 6, atomRank: 1)
!61 = distinct !{!61, !62, !63, !49, !50}
!62 = !DILocation(line: 5, column: 5, scope: !34)
!63 = !DILocation(line: 6, column: 35, scope: !34)
