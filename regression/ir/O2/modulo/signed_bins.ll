; ModuleID = 'signed_bins.c'
source_filename = "signed_bins.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @signed_bins(i32 noundef %lo, i32 noundef %hi, ptr noalias noundef readonly captures(none) %x, ptr noalias noundef captures(none) %bin) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %lo, !22, !DIExpression(), !28)
    #dbg_value(i32 %hi, !23, !DIExpression(), !28)
    #dbg_value(ptr %x, !24, !DIExpression(), !28)
    #dbg_value(ptr %bin, !25, !DIExpression(), !28)
    #dbg_value(i32 %lo, !26, !DIExpression(), !29)
  %cmp6 = icmp slt i32 %lo, %hi, !dbg !30
  br i1 %cmp6, label %for.body.preheader, label %for.cond.cleanup, !dbg !32

for.body.preheader:                               ; preds = %entry
  %0 = sext i32 %lo to i64, !dbg !33
  %wide.trip.count = sext i32 %hi to i64, !dbg !34
  br label %for.body, !dbg !33

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void, !dbg !35

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ %0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
    #dbg_value(i64 %indvars.iv, !26, !DIExpression(), !29)
  %arrayidx = getelementptr inbounds i32, ptr %x, i64 %indvars.iv, !dbg !36
  %1 = load i32, ptr %arrayidx, align 4, !dbg !36, !tbaa !8
  %2 = trunc nsw i64 %indvars.iv to i32, !dbg !37
  %rem = srem i32 %2, 4, !dbg !37
  %idxprom1 = sext i32 %rem to i64, !dbg !38
  %arrayidx2 = getelementptr inbounds i32, ptr %bin, i64 %idxprom1, !dbg !38
  %3 = load i32, ptr %arrayidx2, align 4, !dbg !39, !tbaa !8
  %add = add nsw i32 %3, %1, !dbg !40
  store i32 %add, ptr %arrayidx2, align 4, !dbg !41, !tbaa !8
  %indvars.iv.next = add nsw i64 %indvars.iv, 1, !dbg !42
    #dbg_value(i64 %indvars.iv.next, !26, !DIExpression(), !29)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !34
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !dbg !43, !llvm.loop !44
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "signed_bins.c", directory: ".", checksumkind: CSK_MD5, checksum: "a1285f0ca1a9cacc0f04002b0c26e3db")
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
!12 = distinct !DISubprogram(name: "signed_bins", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !21, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !16, !19}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !15)
!19 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !20)
!20 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !15, size: 64)
!21 = !{!22, !23, !24, !25, !26}
!22 = !DILocalVariable(name: "lo", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!23 = !DILocalVariable(name: "hi", arg: 2, scope: !12, file: !1, line: 3, type: !15)
!24 = !DILocalVariable(name: "x", arg: 3, scope: !12, file: !1, line: 3, type: !16)
!25 = !DILocalVariable(name: "bin", arg: 4, scope: !12, file: !1, line: 3, type: !19)
!26 = !DILocalVariable(name: "i", scope: !27, file: !1, line: 4, type: !15)
!27 = distinct !DILexicalBlock(scope: !12, file: !1, line: 4, column: 3)
!28 = !DILocation(line: 0, scope: !12)
!29 = !DILocation(line: 0, scope: !27)
!30 = !DILocation(line: 4, column: 22, scope: !31, atomGroup: 8, atomRank: 1)
!31 = distinct !DILexicalBlock(scope: !27, file: !1, line: 4, column: 3)
!32 = !DILocation(line: 4, column: 3, scope: !27, atomGroup: 9, atomRank: 1)
!33 = !DILocation(line: 4, column: 3, scope: !27)
!34 = !DILocation(line: 4, column: 22, scope: !31, atomGroup: 2, atomRank: 1)
!35 = !DILocation(line: 6, column: 1, scope: !12, atomGroup: 7, atomRank: 1)
!36 = !DILocation(line: 5, column: 19, scope: !31)
!37 = !DILocation(line: 5, column: 11, scope: !31)
!38 = !DILocation(line: 5, column: 5, scope: !31)
!39 = !DILocation(line: 5, column: 16, scope: !31)
!40 = !DILocation(line: 5, column: 16, scope: !31, atomGroup: 4, atomRank: 2)
!41 = !DILocation(line: 5, column: 16, scope: !31, atomGroup: 4, atomRank: 1)
!42 = !DILocation(line: 4, column: 29, scope: !31, atomGroup: 5, atomRank: 2)
!43 = !DILocation(line: 4, column: 3, scope: !27, atomGroup: 3, atomRank: 1)
!44 = distinct !{!44, !33, !45, !46, !47}
!45 = !DILocation(line: 5, column: 22, scope: !27)
!46 = !{!"llvm.loop.mustprogress"}
!47 = !{!"llvm.loop.unroll.disable"}
