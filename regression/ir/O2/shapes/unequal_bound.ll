; ModuleID = 'unequal_bound.c'
source_filename = "unequal_bound.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @unequal_bound(i32 noundef %n, i32 noundef %m, ptr noalias noundef writeonly captures(none) %a, ptr noalias noundef readonly captures(none) %b) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !23, !DIExpression(), !29)
    #dbg_value(i32 %m, !24, !DIExpression(), !29)
    #dbg_value(ptr %a, !25, !DIExpression(), !29)
    #dbg_value(ptr %b, !26, !DIExpression(), !29)
    #dbg_value(i32 %m, !27, !DIExpression(), !30)
  %cmp.not8 = icmp eq i32 %m, %n, !dbg !31
  br i1 %cmp.not8, label %for.cond.cleanup, label %for.body.preheader, !dbg !33

for.body.preheader:                               ; preds = %entry
  %0 = sext i32 %m to i64, !dbg !34
  br label %for.body, !dbg !34

for.cond.cleanup:                                 ; preds = %for.body, %entry
  ret void, !dbg !35

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ %0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
    #dbg_value(i64 %indvars.iv, !27, !DIExpression(), !30)
  %1 = getelementptr double, ptr %b, i64 %indvars.iv, !dbg !36
  %arrayidx = getelementptr i8, ptr %1, i64 32, !dbg !36
  %2 = load double, ptr %arrayidx, align 8, !dbg !37, !tbaa !38
  %3 = getelementptr double, ptr %a, i64 %indvars.iv, !dbg !40
  %arrayidx3 = getelementptr i8, ptr %3, i64 24, !dbg !40
  store double %2, ptr %arrayidx3, align 8, !dbg !41, !tbaa !38
  %indvars.iv.next = add nsw i64 %indvars.iv, 2, !dbg !42
    #dbg_value(i64 %indvars.iv.next, !27, !DIExpression(), !30)
  %4 = trunc nsw i64 %indvars.iv.next to i32, !dbg !43
  %cmp.not = icmp eq i32 %n, %4, !dbg !43
  br i1 %cmp.not, label %for.cond.cleanup, label %for.body, !dbg !44, !llvm.loop !45
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "unequal_bound.c", directory: ".", checksumkind: CSK_MD5, checksum: "21dfe7f971f97d075c33c809aa2c14d6")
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
!12 = distinct !DISubprogram(name: "unequal_bound", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !15, !16, !19}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!19 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !20)
!20 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !21, size: 64)
!21 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !18)
!22 = !{!23, !24, !25, !26, !27}
!23 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!24 = !DILocalVariable(name: "m", arg: 2, scope: !12, file: !1, line: 3, type: !15)
!25 = !DILocalVariable(name: "a", arg: 3, scope: !12, file: !1, line: 3, type: !16)
!26 = !DILocalVariable(name: "b", arg: 4, scope: !12, file: !1, line: 3, type: !19)
!27 = !DILocalVariable(name: "i", scope: !28, file: !1, line: 4, type: !15)
!28 = distinct !DILexicalBlock(scope: !12, file: !1, line: 4, column: 3)
!29 = !DILocation(line: 0, scope: !12)
!30 = !DILocation(line: 0, scope: !28)
!31 = !DILocation(line: 4, column: 21, scope: !32, atomGroup: 8, atomRank: 1)
!32 = distinct !DILexicalBlock(scope: !28, file: !1, line: 4, column: 3)
!33 = !DILocation(line: 4, column: 3, scope: !28, atomGroup: 9, atomRank: 1)
!34 = !DILocation(line: 4, column: 3, scope: !28)
!35 = !DILocation(line: 6, column: 1, scope: !12, atomGroup: 7, atomRank: 1)
!36 = !DILocation(line: 5, column: 16, scope: !32)
!37 = !DILocation(line: 5, column: 16, scope: !32, atomGroup: 4, atomRank: 2)
!38 = !{!39, !39, i64 0}
!39 = !{!"double", !10, i64 0}
!40 = !DILocation(line: 5, column: 5, scope: !32)
!41 = !DILocation(line: 5, column: 14, scope: !32, atomGroup: 4, atomRank: 1)
!42 = !DILocation(line: 4, column: 29, scope: !32, atomGroup: 5, atomRank: 2)
!43 = !DILocation(line: 4, column: 21, scope: !32, atomGroup: 2, atomRank: 1)
!44 = !DILocation(line: 4, column: 3, scope: !28, atomGroup: 3, atomRank: 1)
!45 = distinct !{!45, !34, !46, !47, !48}
!46 = !DILocation(line: 5, column: 23, scope: !28)
!47 = !{!"llvm.loop.mustprogress"}
!48 = !{!"llvm.loop.unroll.disable"}
