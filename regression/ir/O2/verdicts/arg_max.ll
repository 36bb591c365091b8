; ModuleID = 'arg_max.c'
source_filename = "arg_max.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @arg_max(i32 noundef %n, ptr noalias noundef readonly captures(none) %a, ptr noalias noundef writeonly captures(none) %o) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !23, !DIExpression(), !30)
    #dbg_value(ptr %a, !24, !DIExpression(), !30)
    #dbg_value(ptr %o, !25, !DIExpression(), !30)
    #dbg_value(double 0.000000e+00, !26, !DIExpression(), !30)
    #dbg_value(i32 0, !27, !DIExpression(), !30)
    #dbg_value(i32 0, !28, !DIExpression(), !31)
  %cmp10 = icmp sgt i32 %n, 0, !dbg !32
  br i1 %cmp10, label %for.body.preheader, label %for.cond.cleanup, !dbg !34

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64, !dbg !35
  br label %for.body, !dbg !36

for.cond.cleanup:                                 ; preds = %for.body, %entry
  %at.0.lcssa = phi i32 [ 0, %entry ], [ %at.1, %for.body ], !dbg !30
  store i32 %at.0.lcssa, ptr %o, align 4, !dbg !37, !tbaa !8
  ret void, !dbg !38

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %at.012 = phi i32 [ 0, %for.body.preheader ], [ %at.1, %for.body ]
  %best.011 = phi double [ 0.000000e+00, %for.body.preheader ], [ %best.1, %for.body ]
    #dbg_value(i64 %indvars.iv, !28, !DIExpression(), !31)
    #dbg_value(i32 %at.012, !27, !DIExpression(), !30)
    #dbg_value(double %best.011, !26, !DIExpression(), !30)
  %arrayidx = getelementptr inbounds nuw double, ptr %a, i64 %indvars.iv, !dbg !39
  %0 = load double, ptr %arrayidx, align 8, !dbg !39, !tbaa !41
  %cmp1 = fcmp ogt double %0, %best.011, !dbg !43
  %best.1 = select i1 %cmp1, double %0, double %best.011, !dbg !44
  %1 = trunc nuw nsw i64 %indvars.iv to i32, !dbg !44
  %at.1 = select i1 %cmp1, i32 %1, i32 %at.012, !dbg !44
    #dbg_value(i32 %at.1, !27, !DIExpression(), !30)
    #dbg_value(double %best.1, !26, !DIExpression(), !30)
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !45
    #dbg_value(i64 %indvars.iv.next, !28, !DIExpression(), !31)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !35
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !dbg !46, !llvm.loop !47
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "arg_max.c", directory: ".", checksumkind: CSK_MD5, checksum: "a1b5bf88517404b201e62ce24f0370a4")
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
!12 = distinct !DISubprogram(name: "arg_max", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !16, !20}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !19)
!19 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!20 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !21)
!21 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !15, size: 64)
!22 = !{!23, !24, !25, !26, !27, !28}
!23 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!24 = !DILocalVariable(name: "a", arg: 2, scope: !12, file: !1, line: 3, type: !16)
!25 = !DILocalVariable(name: "o", arg: 3, scope: !12, file: !1, line: 3, type: !20)
!26 = !DILocalVariable(name: "best", scope: !12, file: !1, line: 4, type: !19)
!27 = !DILocalVariable(name: "at", scope: !12, file: !1, line: 5, type: !15)
!28 = !DILocalVariable(name: "i", scope: !29, file: !1, line: 6, type: !15)
!29 = distinct !DILexicalBlock(scope: !12, file: !1, line: 6, column: 3)
!30 = !DILocation(line: 0, scope: !12)
!31 = !DILocation(line: 0, scope: !29)
!32 = !DILocation(line: 6, column: 21, scope: !33, atomGroup: 13, atomRank: 1)
!33 = distinct !DILexicalBlock(scope: !29, file: !1, line: 6, column: 3)
!34 = !DILocation(line: 6, column: 3, scope: !29, atomGroup: 14, atomRank: 1)
!35 = !DILocation(line: 6, column: 21, scope: !33, atomGroup: 4, atomRank: 1)
!36 = !DILocation(line: 6, column: 3, scope: !29)
!37 = !DILocation(line: 11, column: 8, scope: !12, atomGroup: 11, atomRank: 1)
!38 = !DILocation(line: 12, column: 1, scope: !12, atomGroup: 12, atomRank: 1)
!39 = !DILocation(line: 7, column: 9, scope: !40)
!40 = distinct !DILexicalBlock(scope: !33, file: !1, line: 7, column: 9)
!41 = !{!42, !42, i64 0}
!42 = !{!"double", !10, i64 0}
!43 = !DILocation(line: 7, column: 14, scope: !40, atomGroup: 6, atomRank: 2)
!44 = !DILocation(line: 7, column: 14, scope: !40, atomGroup: 6, atomRank: 1)
!45 = !DILocation(line: 6, column: 27, scope: !33, atomGroup: 9, atomRank: 2)
!46 = !DILocation(line: 6, column: 3, scope: !29, atomGroup: 5, atomRank: 1)
!47 = distinct !{!47, !36, !48, !49, !50}
!48 = !DILocation(line: 10, column: 5, scope: !29)
!49 = !{!"llvm.loop.mustprogress"}
!50 = !{!"llvm.loop.unroll.disable"}
