; ModuleID = 'sdiv_negative_divisor.c'
source_filename = "sdiv_negative_divisor.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @sdiv_negative_divisor(i32 noundef %lo, i32 noundef %hi, ptr noalias noundef writeonly captures(none) %a, ptr noalias noundef readonly captures(none) %b) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %lo, !20, !DIExpression(), !26)
    #dbg_value(i32 %hi, !21, !DIExpression(), !26)
    #dbg_value(ptr %a, !22, !DIExpression(), !26)
    #dbg_value(ptr %b, !23, !DIExpression(), !26)
    #dbg_value(i32 %lo, !24, !DIExpression(), !27)
  %cmp6 = icmp slt i32 %lo, %hi, !dbg !28
  br i1 %cmp6, label %for.body.preheader, label %for.cond.cleanup, !dbg !30

for.body.preheader:                               ; preds = %entry
  %0 = sext i32 %lo to i64, !dbg !31
  %1 = sext i32 %hi to i64, !dbg !31
  br label %for.body, !dbg !31

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void, !dbg !32

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ %0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
    #dbg_value(i64 %indvars.iv, !24, !DIExpression(), !27)
  %arrayidx = getelementptr inbounds double, ptr %b, i64 %indvars.iv, !dbg !33
  %2 = load double, ptr %arrayidx, align 8, !dbg !34, !tbaa !35
  %3 = trunc nsw i64 %indvars.iv to i32, !dbg !37
  %div = sdiv i32 %3, -2, !dbg !37
  %idxprom1 = sext i32 %div to i64, !dbg !38
  %arrayidx2 = getelementptr inbounds double, ptr %a, i64 %idxprom1, !dbg !38
  store double %2, ptr %arrayidx2, align 8, !dbg !39, !tbaa !35
  %indvars.iv.next = add nsw i64 %indvars.iv, 2, !dbg !40
    #dbg_value(i64 %indvars.iv.next, !24, !DIExpression(), !27)
  %cmp = icmp slt i64 %indvars.iv.next, %1, !dbg !41
  br i1 %cmp, label %for.body, label %for.cond.cleanup, !dbg !42, !llvm.loop !43
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "sdiv_negative_divisor.c", directory: ".", checksumkind: CSK_MD5, checksum: "351b9fbe417a8cffe4d449a45d6cd6b5")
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
!12 = distinct !DISubprogram(name: "sdiv_negative_divisor", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !19, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !16, !16}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!19 = !{!20, !21, !22, !23, !24}
!20 = !DILocalVariable(name: "lo", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!21 = !DILocalVariable(name: "hi", arg: 2, scope: !12, file: !1, line: 3, type: !15)
!22 = !DILocalVariable(name: "a", arg: 3, scope: !12, file: !1, line: 3, type: !16)
!23 = !DILocalVariable(name: "b", arg: 4, scope: !12, file: !1, line: 3, type: !16)
!24 = !DILocalVariable(name: "i", scope: !25, file: !1, line: 4, type: !15)
!25 = distinct !DILexicalBlock(scope: !12, file: !1, line: 4, column: 3)
!26 = !DILocation(line: 0, scope: !12)
!27 = !DILocation(line: 0, scope: !25)
!28 = !DILocation(line: 4, column: 22, scope: !29, atomGroup: 8, atomRank: 1)
!29 = distinct !DILexicalBlock(scope: !25, file: !1, line: 4, column: 3)
!30 = !DILocation(line: 4, column: 3, scope: !25, atomGroup: 9, atomRank: 1)
!31 = !DILocation(line: 4, column: 3, scope: !25)
!32 = !DILocation(line: 6, column: 1, scope: !12, atomGroup: 7, atomRank: 1)
!33 = !DILocation(line: 5, column: 17, scope: !29)
!34 = !DILocation(line: 5, column: 17, scope: !29, atomGroup: 4, atomRank: 2)
!35 = !{!36, !36, i64 0}
!36 = !{!"double", !10, i64 0}
!37 = !DILocation(line: 5, column: 9, scope: !29)
!38 = !DILocation(line: 5, column: 5, scope: !29)
!39 = !DILocation(line: 5, column: 15, scope: !29, atomGroup: 4, atomRank: 1)
!40 = !DILocation(line: 4, column: 30, scope: !29, atomGroup: 5, atomRank: 2)
!41 = !DILocation(line: 4, column: 22, scope: !29, atomGroup: 2, atomRank: 1)
!42 = !DILocation(line: 4, column: 3, scope: !25, atomGroup: 3, atomRank: 1)
!43 = distinct !{!43, !31, !44, !45, !46}
!44 = !DILocation(line: 5, column: 20, scope: !25)
!45 = !{!"llvm.loop.mustprogress"}
!46 = !{!"llvm.loop.unroll.disable"}
