; ModuleID = 'cursor_across_rows.c'
source_filename = "cursor_across_rows.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @cursor_across_rows(i32 noundef %n, ptr noalias noundef readonly captures(none) %a, ptr noalias noundef writeonly captures(none) %b) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !23, !DIExpression(), !32)
    #dbg_value(ptr %a, !24, !DIExpression(), !32)
    #dbg_value(ptr %b, !25, !DIExpression(), !32)
    #dbg_value(i32 0, !26, !DIExpression(), !32)
    #dbg_value(i32 0, !27, !DIExpression(), !33)
  %cmp19 = icmp sgt i32 %n, 0, !dbg !34
  br i1 %cmp19, label %for.cond1.preheader.preheader, label %for.cond.cleanup, !dbg !35

for.cond1.preheader.preheader:                    ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64, !dbg !36
  br label %for.cond1.preheader, !dbg !37

for.cond1.preheader:                              ; preds = %for.cond1.preheader.preheader, %for.cond.cleanup3
  %indvars.iv24 = phi i64 [ 0, %for.cond1.preheader.preheader ], [ %indvars.iv.next25, %for.cond.cleanup3 ]
  %k.020 = phi i32 [ 0, %for.cond1.preheader.preheader ], [ %spec.store.select, %for.cond.cleanup3 ]
    #dbg_value(i64 %indvars.iv24, !27, !DIExpression(), !33)
    #dbg_value(i32 0, !29, !DIExpression(), !38)
    #dbg_value(i32 %k.020, !26, !DIExpression(), !32)
  %arrayidx6.idx = mul nuw nsw i64 %indvars.iv24, 24
  %invariant.gep = getelementptr inbounds nuw i8, ptr %b, i64 %arrayidx6.idx, !dbg !39
  br label %for.body4, !dbg !39

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3, %entry
  ret void, !dbg !40

for.cond.cleanup3:                                ; preds = %for.body4
  %indvars.iv.next25 = add nuw nsw i64 %indvars.iv24, 1, !dbg !41
    #dbg_value(i64 %indvars.iv.next25, !27, !DIExpression(), !33)
    #dbg_value(i32 %spec.store.select, !26, !DIExpression(), !32)
  %exitcond28.not = icmp eq i64 %indvars.iv.next25, %wide.trip.count, !dbg !36
  br i1 %exitcond28.not, label %for.cond.cleanup, label %for.cond1.preheader, !dbg !42, !llvm.loop !43

for.body4:                                        ; preds = %for.cond1.preheader, %for.body4
  %indvars.iv = phi i64 [ 0, %for.cond1.preheader ], [ %indvars.iv.next, %for.body4 ]
  %k.117 = phi i32 [ %k.020, %for.cond1.preheader ], [ %spec.store.select, %for.body4 ]
    #dbg_value(i64 %indvars.iv, !29, !DIExpression(), !38)
    #dbg_value(i32 %k.117, !26, !DIExpression(), !32)
  %idxprom = sext i32 %k.117 to i64, !dbg !47
  %arrayidx = getelementptr inbounds double, ptr %a, i64 %idxprom, !dbg !47
  %0 = load double, ptr %arrayidx, align 8, !dbg !50, !tbaa !51
  %gep = getelementptr inbounds nuw double, ptr %invariant.gep, i64 %indvars.iv, !dbg !53
  store double %0, ptr %gep, align 8, !dbg !54, !tbaa !51
  %inc = add nsw i32 %k.117, 1, !dbg !55
    #dbg_value(i32 %inc, !26, !DIExpression(), !32)
  %cmp7 = icmp eq i32 %inc, 5, !dbg !57
  %spec.store.select = select i1 %cmp7, i32 0, i32 %inc, !dbg !58
    #dbg_value(i32 %spec.store.select, !26, !DIExpression(), !32)
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !59
    #dbg_value(i64 %indvars.iv.next, !29, !DIExpression(), !38)
  %exitcond.not = icmp eq i64 %indvars.iv.next, 3, !dbg !60
  br i1 %exitcond.not, label %for.cond.cleanup3, label %for.body4, !dbg !61, !llvm.loop !62
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "cursor_across_rows.c", directory: ".", checksumkind: CSK_MD5, checksum: "7dc8bf399718578f2ede85cb449aa1c5")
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
!12 = distinct !DISubprogram(name: "cursor_across_rows", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !16, !20}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !19)
!19 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!20 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !21)
!21 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !19, size: 64)
!22 = !{!23, !24, !25, !26, !27, !29}
!23 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!24 = !DILocalVariable(name: "a", arg: 2, scope: !12, file: !1, line: 3, type: !16)
!25 = !DILocalVariable(name: "b", arg: 3, scope: !12, file: !1, line: 3, type: !20)
!26 = !DILocalVariable(name: "k", scope: !12, file: !1, line: 4, type: !15)
!27 = !DILocalVariable(name: "i", scope: !28, file: !1, line: 5, type: !15)
!28 = distinct !DILexicalBlock(scope: !12, file: !1, line: 5, column: 3)
!29 = !DILocalVariable(name: "j", scope: !30, file: !1, line: 6, type: !15)
!30 = distinct !DILexicalBlock(scope: !31, file: !1, line: 6, column: 5)
!31 = distinct !DILexicalBlock(scope: !28, file: !1, line: 5, column: 3)
!32 = !DILocation(line: 0, scope: !12)
!33 = !DILocation(line: 0, scope: !28)
!34 = !DILocation(line: 5, column: 21, scope: !31, atomGroup: 19, atomRank: 1)
!35 = !DILocation(line: 5, column: 3, scope: !28, atomGroup: 20, atomRank: 1)
!36 = !DILocation(line: 5, column: 21, scope: !31, atomGroup: 3, atomRank: 1)
!37 = !DILocation(line: 5, column: 3, scope: !28)
!38 = !DILocation(line: 0, scope: !30)
!39 = !DILocation(line: 6, column: 5, scope: !30, atomGroup: 18, atomRank: 1)
!40 = !DILocation(line: 11, column: 1, scope: !12, atomGroup: 16, atomRank: 1)
!41 = !DILocation(line: 5, column: 27, scope: !31, atomGroup: 14, atomRank: 2)
!42 = !DILocation(line: 5, column: 3, scope: !28, atomGroup: 4, atomRank: 1)
!43 = distinct !{!43, !37, !44, !45, !46}
!44 = !DILocation(line: 10, column: 5, scope: !28)
!45 = !{!"llvm.loop.mustprogress"}
!46 = !{!"llvm.loop.unroll.disable"}
!47 = !DILocation(line: 7, column: 22, scope: !48)
!48 = distinct !DILexicalBlock(scope: !49, file: !1, line: 6, column: 33)
!49 = distinct !DILexicalBlock(scope: !30, file: !1, line: 6, column: 5)
!50 = !DILocation(line: 7, column: 22, scope: !48, atomGroup: 8, atomRank: 2)
!51 = !{!52, !52, i64 0}
!52 = !{!"double", !10, i64 0}
!53 = !DILocation(line: 7, column: 7, scope: !48)
!54 = !DILocation(line: 7, column: 20, scope: !48, atomGroup: 8, atomRank: 1)
!55 = !DILocation(line: 8, column: 11, scope: !56, atomGroup: 9, atomRank: 2)
!56 = distinct !DILexicalBlock(scope: !48, file: !1, line: 8, column: 11)
!57 = !DILocation(line: 8, column: 15, scope: !56, atomGroup: 10, atomRank: 2)
!58 = !DILocation(line: 8, column: 15, scope: !56, atomGroup: 10, atomRank: 1)
!59 = !DILocation(line: 6, column: 29, scope: !49, atomGroup: 12, atomRank: 2)
!60 = !DILocation(line: 6, column: 23, scope: !49, atomGroup: 6, atomRank: 1)
!61 = !DILocation(line: 6, column: 5, scope: !30, atomGroup: 7, atomRank: 1)
!62 = distinct !{!62, !63, !64, !45, !46}
!63 = !DILocation(line: 6, column: 5, scope: !30)
!64 = !DILocation(line: 10, column: 5, scope: !30)
