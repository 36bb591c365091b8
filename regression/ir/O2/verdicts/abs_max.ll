; ModuleID = 'abs_max.c'
source_filename = "abs_max.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @abs_max(i32 noundef %n, ptr noalias noundef readonly captures(none) %a, ptr noalias noundef writeonly captures(none) %o) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !23, !DIExpression(), !32)
    #dbg_value(ptr %a, !24, !DIExpression(), !32)
    #dbg_value(ptr %o, !25, !DIExpression(), !32)
    #dbg_value(double 0.000000e+00, !26, !DIExpression(), !32)
    #dbg_value(i32 0, !27, !DIExpression(), !33)
  %cmp16 = icmp sgt i32 %n, 0, !dbg !34
  br i1 %cmp16, label %for.body.preheader, label %for.cond.cleanup, !dbg !35

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64, !dbg !36
  %.pre = load double, ptr %a, align 8, !dbg !37, !tbaa !38
  br label %for.body, !dbg !40

for.cond.cleanup:                                 ; preds = %for.body, %entry
  %e.0.lcssa = phi double [ 0.000000e+00, %entry ], [ %e.1, %for.body ], !dbg !32
  store double %e.0.lcssa, ptr %o, align 8, !dbg !41, !tbaa !38
  ret void, !dbg !42

for.body:                                         ; preds = %for.body.preheader, %for.body
  %0 = phi double [ %.pre, %for.body.preheader ], [ %1, %for.body ], !dbg !37
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %e.017 = phi double [ 0.000000e+00, %for.body.preheader ], [ %e.1, %for.body ]
    #dbg_value(i64 %indvars.iv, !27, !DIExpression(), !33)
    #dbg_value(double %e.017, !26, !DIExpression(), !32)
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !43
  %arrayidx2 = getelementptr inbounds nuw double, ptr %a, i64 %indvars.iv.next, !dbg !44
  %1 = load double, ptr %arrayidx2, align 8, !dbg !44, !tbaa !38
  %sub = fsub double %0, %1, !dbg !45
    #dbg_value(double %sub, !29, !DIExpression(), !46)
  %cmp3 = fcmp olt double %sub, 0.000000e+00, !dbg !47
  %fneg = fneg double %sub, !dbg !49
  %d.0 = select i1 %cmp3, double %fneg, double %sub, !dbg !49
    #dbg_value(double %d.0, !29, !DIExpression(), !46)
  %cmp4 = fcmp ogt double %d.0, %e.017, !dbg !50
  %e.1 = select i1 %cmp4, double %d.0, double %e.017, !dbg !52
    #dbg_value(i64 %indvars.iv.next, !27, !DIExpression(), !33)
    #dbg_value(double %e.1, !26, !DIExpression(), !32)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !36
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !dbg !53, !llvm.loop !54
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "abs_max.c", directory: ".", checksumkind: CSK_MD5, checksum: "8d2ef2e53c7c141714dcb4031b912bd7")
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
!12 = distinct !DISubprogram(name: "abs_max", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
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
!25 = !DILocalVariable(name: "o", arg: 3, scope: !12, file: !1, line: 3, type: !20)
!26 = !DILocalVariable(name: "e", scope: !12, file: !1, line: 4, type: !19)
!27 = !DILocalVariable(name: "i", scope: !28, file: !1, line: 5, type: !15)
!28 = distinct !DILexicalBlock(scope: !12, file: !1, line: 5, column: 3)
!29 = !DILocalVariable(name: "d", scope: !30, file: !1, line: 6, type: !19)
!30 = distinct !DILexicalBlock(scope: !31, file: !1, line: 5, column: 31)
!31 = distinct !DILexicalBlock(scope: !28, file: !1, line: 5, column: 3)
!32 = !DILocation(line: 0, scope: !12)
!33 = !DILocation(line: 0, scope: !28)
!34 = !DILocation(line: 5, column: 21, scope: !31, atomGroup: 14, atomRank: 1)
!35 = !DILocation(line: 5, column: 3, scope: !28, atomGroup: 15, atomRank: 1)
!36 = !DILocation(line: 5, column: 21, scope: !31, atomGroup: 3, atomRank: 1)
!37 = !DILocation(line: 6, column: 16, scope: !30)
!38 = !{!39, !39, i64 0}
!39 = !{!"double", !10, i64 0}
!40 = !DILocation(line: 5, column: 3, scope: !28)
!41 = !DILocation(line: 12, column: 8, scope: !12, atomGroup: 12, atomRank: 1)
!42 = !DILocation(line: 13, column: 1, scope: !12, atomGroup: 13, atomRank: 1)
!43 = !DILocation(line: 6, column: 27, scope: !30)
!44 = !DILocation(line: 6, column: 23, scope: !30)
!45 = !DILocation(line: 6, column: 21, scope: !30, atomGroup: 5, atomRank: 2)
!46 = !DILocation(line: 0, scope: !30)
!47 = !DILocation(line: 7, column: 11, scope: !48, atomGroup: 6, atomRank: 2)
!48 = distinct !DILexicalBlock(scope: !30, file: !1, line: 7, column: 9)
!49 = !DILocation(line: 7, column: 11, scope: !48, atomGroup: 6, atomRank: 1)
!50 = !DILocation(line: 9, column: 11, scope: !51, atomGroup: 8, atomRank: 2)
!51 = distinct !DILexicalBlock(scope: !30, file: !1, line: 9, column: 9)
!52 = !DILocation(line: 9, column: 11, scope: !51, atomGroup: 8, atomRank: 1)
!53 = !DILocation(line: 5, column: 3, scope: !28, atomGroup: 4, atomRank: 1)
!54 = distinct !{!54, !40, !55, !56, !57}
!55 = !DILocation(line: 11, column: 3, scope: !28)
!56 = !{!"llvm.loop.mustprogress"}
!57 = !{!"llvm.loop.unroll.disable"}
