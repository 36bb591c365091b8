; ModuleID = 'short_phase_table.c'
source_filename = "short_phase_table.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @short_phase_table(i32 noundef %n, i32 noundef %phase, ptr noalias noundef readonly captures(none) %table, ptr noalias noundef writeonly captures(none) %y) local_unnamed_addr #0 !dbg !14 {
entry:
    #dbg_value(i32 %n, !25, !DIExpression(), !31)
    #dbg_value(i32 %phase, !26, !DIExpression(), !31)
    #dbg_value(ptr %table, !27, !DIExpression(), !31)
    #dbg_value(ptr %y, !28, !DIExpression(), !31)
    #dbg_value(i32 0, !29, !DIExpression(), !32)
  %cmp7 = icmp sgt i32 %n, 0, !dbg !33
  br i1 %cmp7, label %for.body.preheader, label %for.cond.cleanup, !dbg !35

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64, !dbg !36
  br label %for.body, !dbg !37

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void, !dbg !38

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
    #dbg_value(i64 %indvars.iv, !29, !DIExpression(), !32)
  %0 = trunc i64 %indvars.iv to i32, !dbg !39
  %1 = mul i32 %0, 5000, !dbg !39
  %2 = add i32 %1, %phase, !dbg !39
  %sext = shl i32 %2, 16, !dbg !39
  %shr = ashr i32 %sext, 28, !dbg !40
  %idxprom = sext i32 %shr to i64, !dbg !41
  %arrayidx = getelementptr inbounds float, ptr %table, i64 %idxprom, !dbg !41
  %3 = load float, ptr %arrayidx, align 4, !dbg !42, !tbaa !43
  %arrayidx3 = getelementptr inbounds nuw float, ptr %y, i64 %indvars.iv, !dbg !45
  store float %3, ptr %arrayidx3, align 4, !dbg !46, !tbaa !43
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !47
    #dbg_value(i64 %indvars.iv.next, !29, !DIExpression(), !32)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !36
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !dbg !48, !llvm.loop !49
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!4, !5, !6, !7, !8, !9}
!llvm.errno.tbaa = !{!10}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, retainedTypes: !2, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "short_phase_table.c", directory: ".", checksumkind: CSK_MD5, checksum: "847f2f1ff7704bf59e141395a9c8d25b")
!2 = !{!3}
!3 = !DIBasicType(name: "short", size: 16, encoding: DW_ATE_signed)
!4 = !{i32 7, !"Dwarf Version", i32 5}
!5 = !{i32 2, !"Debug Info Version", i32 3}
!6 = !{i32 1, !"wchar_size", i32 4}
!7 = !{i32 8, !"PIC Level", i32 2}
!8 = !{i32 7, !"uwtable", i32 2}
!9 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!10 = !{!11, !11, i64 0}
!11 = !{!"int", !12, i64 0}
!12 = !{!"omnipotent char", !13, i64 0}
!13 = !{!"Simple C/C++ TBAA"}
!14 = distinct !DISubprogram(name: "short_phase_table", scope: !1, file: !1, line: 3, type: !15, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !24, keyInstructions: true)
!15 = !DISubroutineType(types: !16)
!16 = !{null, !17, !17, !18, !22}
!17 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!18 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !19)
!19 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !20, size: 64)
!20 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !21)
!21 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!22 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !23)
!23 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !21, size: 64)
!24 = !{!25, !26, !27, !28, !29}
!25 = !DILocalVariable(name: "n", arg: 1, scope: !14, file: !1, line: 3, type: !17)
!26 = !DILocalVariable(name: "phase", arg: 2, scope: !14, file: !1, line: 3, type: !17)
!27 = !DILocalVariable(name: "table", arg: 3, scope: !14, file: !1, line: 3, type: !18)
!28 = !DILocalVariable(name: "y", arg: 4, scope: !14, file: !1, line: 3, type: !22)
!29 = !DILocalVariable(name: "i", scope: !30, file: !1, line: 4, type: !17)
!30 = distinct !DILexicalBlock(scope: !14, file: !1, line: 4, column: 3)
!31 = !DILocation(line: 0, scope: !14)
!32 = !DILocation(line: 0, scope: !30)
!33 = !DILocation(line: 4, column: 21, scope: !34, atomGroup: 8, atomRank: 1)
!34 = distinct !DILexicalBlock(scope: !30, file: !1, line: 4, column: 3)
!35 = !DILocation(line: 4, column: 3, scope: !30, atomGroup: 9, atomRank: 1)
!36 = !DILocation(line: 4, column: 21, scope: !34, atomGroup: 2, atomRank: 1)
!37 = !DILocation(line: 4, column: 3, scope: !30)
!38 = !DILocation(line: 6, column: 1, scope: !14, atomGroup: 7, atomRank: 1)
!39 = !DILocation(line: 5, column: 18, scope: !34)
!40 = !DILocation(line: 5, column: 44, scope: !34)
!41 = !DILocation(line: 5, column: 12, scope: !34)
!42 = !DILocation(line: 5, column: 12, scope: !34, atomGroup: 4, atomRank: 2)
!43 = !{!44, !44, i64 0}
!44 = !{!"float", !12, i64 0}
!45 = !DILocation(line: 5, column: 5, scope: !34)
!46 = !DILocation(line: 5, column: 10, scope: !34, atomGroup: 4, atomRank: 1)
!47 = !DILocation(line: 4, column: 27, scope: !34, atomGroup: 5, atomRank: 2)
!48 = !DILocation(line: 4, column: 3, scope: !30, atomGroup: 3, atomRank: 1)
!49 = distinct !{!49, !37, !50, !51, !52}
!50 = !DILocation(line: 5, column: 49, scope: !30)
!51 = !{!"llvm.loop.mustprogress"}
!52 = !{!"llvm.loop.unroll.disable"}
