; ModuleID = 'wide_row_and_column.c'
source_filename = "wide_row_and_column.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @wide_row_and_column(i32 noundef %n, ptr noalias noundef readonly captures(none) %a, ptr noalias noundef writeonly captures(none) %B) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !26, !DIExpression(), !33)
    #dbg_value(ptr %a, !27, !DIExpression(), !33)
    #dbg_value(ptr %B, !28, !DIExpression(), !33)
    #dbg_value(i32 0, !29, !DIExpression(), !33)
    #dbg_value(i32 0, !30, !DIExpression(), !33)
    #dbg_value(i32 0, !31, !DIExpression(), !34)
  %cmp13 = icmp sgt i32 %n, 0, !dbg !35
  br i1 %cmp13, label %for.body.preheader, label %for.cond.cleanup, !dbg !37

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64, !dbg !38
  br label %for.body, !dbg !39

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void, !dbg !40

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %column.015 = phi i32 [ 0, %for.body.preheader ], [ %spec.select12, %for.body ]
  %row.014 = phi i32 [ 0, %for.body.preheader ], [ %spec.select, %for.body ]
    #dbg_value(i64 %indvars.iv, !31, !DIExpression(), !34)
    #dbg_value(i32 %column.015, !30, !DIExpression(), !33)
    #dbg_value(i32 %row.014, !29, !DIExpression(), !33)
  %arrayidx = getelementptr inbounds nuw double, ptr %a, i64 %indvars.iv, !dbg !41
  %0 = load double, ptr %arrayidx, align 8, !dbg !43, !tbaa !44
  %idxprom1 = zext nneg i32 %row.014 to i64, !dbg !46
  %arrayidx2 = getelementptr inbounds nuw [48 x double], ptr %B, i64 %idxprom1, !dbg !46
  %idxprom3 = sext i32 %column.015 to i64, !dbg !46
  %arrayidx4 = getelementptr inbounds double, ptr %arrayidx2, i64 %idxprom3, !dbg !46
  store double %0, ptr %arrayidx4, align 8, !dbg !47, !tbaa !44
  %inc = add nsw i32 %column.015, 1, !dbg !48
    #dbg_value(i32 %inc, !30, !DIExpression(), !33)
  %cmp5 = icmp eq i32 %inc, 40, !dbg !50
  %inc6 = zext i1 %cmp5 to i32, !dbg !51
  %spec.select = add nuw nsw i32 %row.014, %inc6, !dbg !51
  %spec.select12 = select i1 %cmp5, i32 0, i32 %inc, !dbg !51
    #dbg_value(i32 %spec.select12, !30, !DIExpression(), !33)
    #dbg_value(i32 %spec.select, !29, !DIExpression(), !33)
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !52
    #dbg_value(i64 %indvars.iv.next, !31, !DIExpression(), !34)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !38
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !dbg !53, !llvm.loop !54
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "wide_row_and_column.c", directory: ".", checksumkind: CSK_MD5, checksum: "52818ded401bda2143257869664fb5b0")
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
!12 = distinct !DISubprogram(name: "wide_row_and_column", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !25, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !16, !20}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !19)
!19 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!20 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !21)
!21 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !22, size: 64)
!22 = !DICompositeType(tag: DW_TAG_array_type, baseType: !19, size: 3072, elements: !23)
!23 = !{!24}
!24 = !DISubrange(count: 48)
!25 = !{!26, !27, !28, !29, !30, !31}
!26 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!27 = !DILocalVariable(name: "a", arg: 2, scope: !12, file: !1, line: 3, type: !16)
!28 = !DILocalVariable(name: "B", arg: 3, scope: !12, file: !1, line: 3, type: !20)
!29 = !DILocalVariable(name: "row", scope: !12, file: !1, line: 4, type: !15)
!30 = !DILocalVariable(name: "column", scope: !12, file: !1, line: 4, type: !15)
!31 = !DILocalVariable(name: "i", scope: !32, file: !1, line: 5, type: !15)
!32 = distinct !DILexicalBlock(scope: !12, file: !1, line: 5, column: 3)
!33 = !DILocation(line: 0, scope: !12)
!34 = !DILocation(line: 0, scope: !32)
!35 = !DILocation(line: 5, column: 21, scope: !36, atomGroup: 14, atomRank: 1)
!36 = distinct !DILexicalBlock(scope: !32, file: !1, line: 5, column: 3)
!37 = !DILocation(line: 5, column: 3, scope: !32, atomGroup: 15, atomRank: 1)
!38 = !DILocation(line: 5, column: 21, scope: !36, atomGroup: 4, atomRank: 1)
!39 = !DILocation(line: 5, column: 3, scope: !32)
!40 = !DILocation(line: 12, column: 1, scope: !12, atomGroup: 13, atomRank: 1)
!41 = !DILocation(line: 6, column: 22, scope: !42)
!42 = distinct !DILexicalBlock(scope: !36, file: !1, line: 5, column: 31)
!43 = !DILocation(line: 6, column: 22, scope: !42, atomGroup: 6, atomRank: 2)
!44 = !{!45, !45, i64 0}
!45 = !{!"double", !10, i64 0}
!46 = !DILocation(line: 6, column: 5, scope: !42)
!47 = !DILocation(line: 6, column: 20, scope: !42, atomGroup: 6, atomRank: 1)
!48 = !DILocation(line: 7, column: 9, scope: !49, atomGroup: 7, atomRank: 2)
!49 = distinct !DILexicalBlock(scope: !42, file: !1, line: 7, column: 9)
!50 = !DILocation(line: 7, column: 18, scope: !49, atomGroup: 8, atomRank: 2)
!51 = !DILocation(line: 7, column: 18, scope: !49, atomGroup: 8, atomRank: 1)
!52 = !DILocation(line: 5, column: 27, scope: !36, atomGroup: 11, atomRank: 2)
!53 = !DILocation(line: 5, column: 3, scope: !32, atomGroup: 5, atomRank: 1)
!54 = distinct !{!54, !39, !55, !56, !57}
!55 = !DILocation(line: 11, column: 3, scope: !32)
!56 = !{!"llvm.loop.mustprogress"}
!57 = !{!"llvm.loop.unroll.disable"}
