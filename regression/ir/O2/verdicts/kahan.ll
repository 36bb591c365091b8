; ModuleID = 'kahan.c'
source_filename = "kahan.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define void @kahan(i32 noundef %n, ptr noalias noundef readonly captures(none) %a, ptr noalias noundef writeonly captures(none) %o) local_unnamed_addr #0 !dbg !12 {
entry:
    #dbg_value(i32 %n, !23, !DIExpression(), !34)
    #dbg_value(ptr %a, !24, !DIExpression(), !34)
    #dbg_value(ptr %o, !25, !DIExpression(), !34)
    #dbg_value(double 0.000000e+00, !26, !DIExpression(), !34)
    #dbg_value(double 0.000000e+00, !27, !DIExpression(), !34)
    #dbg_value(i32 0, !28, !DIExpression(), !35)
  %cmp10 = icmp sgt i32 %n, 0, !dbg !36
  br i1 %cmp10, label %for.body.preheader, label %for.cond.cleanup, !dbg !37

for.body.preheader:                               ; preds = %entry
  %wide.trip.count = zext nneg i32 %n to i64, !dbg !38
  br label %for.body, !dbg !39

for.cond.cleanup:                                 ; preds = %for.body, %entry
  %s.0.lcssa = phi double [ 0.000000e+00, %entry ], [ %add, %for.body ], !dbg !34
  store double %s.0.lcssa, ptr %o, align 8, !dbg !40, !tbaa !41
  ret void, !dbg !43

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ 0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %s.013 = phi double [ 0.000000e+00, %for.body.preheader ], [ %add, %for.body ]
  %c.012 = phi double [ 0.000000e+00, %for.body.preheader ], [ %sub2, %for.body ]
    #dbg_value(double %s.013, !26, !DIExpression(), !34)
    #dbg_value(double %c.012, !27, !DIExpression(), !34)
    #dbg_value(i64 %indvars.iv, !28, !DIExpression(), !35)
  %arrayidx = getelementptr inbounds nuw double, ptr %a, i64 %indvars.iv, !dbg !44
  %0 = load double, ptr %arrayidx, align 8, !dbg !44, !tbaa !41
  %sub = fsub double %0, %c.012, !dbg !45
    #dbg_value(double %sub, !30, !DIExpression(), !46)
  %add = fadd double %s.013, %sub, !dbg !47
    #dbg_value(double %add, !33, !DIExpression(), !46)
  %sub1 = fsub double %add, %s.013, !dbg !48
  %sub2 = fsub double %sub1, %sub, !dbg !49
    #dbg_value(double %sub2, !27, !DIExpression(), !34)
    #dbg_value(double %add, !26, !DIExpression(), !34)
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !50
    #dbg_value(i64 %indvars.iv.next, !28, !DIExpression(), !35)
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !38
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !dbg !51, !llvm.loop !52
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtin-memcpy" "no-builtin-memmove" "no-builtin-memset" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "kahan.c", directory: ".", checksumkind: CSK_MD5, checksum: "4e1e7ba8982fa54a04701c6b002ffd42")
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
!12 = distinct !DISubprogram(name: "kahan", scope: !1, file: !1, line: 3, type: !13, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !22, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{null, !15, !16, !20}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !19)
!19 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!20 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !21)
!21 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !19, size: 64)
!22 = !{!23, !24, !25, !26, !27, !28, !30, !33}
!23 = !DILocalVariable(name: "n", arg: 1, scope: !12, file: !1, line: 3, type: !15)
!24 = !DILocalVariable(name: "a", arg: 2, scope: !12, file: !1, line: 3, type: !16)
!25 = !DILocalVariable(name: "o", arg: 3, scope: !12, file: !1, line: 3, type: !20)
!26 = !DILocalVariable(name: "s", scope: !12, file: !1, line: 4, type: !19)
!27 = !DILocalVariable(name: "c", scope: !12, file: !1, line: 4, type: !19)
!28 = !DILocalVariable(name: "i", scope: !29, file: !1, line: 5, type: !15)
!29 = distinct !DILexicalBlock(scope: !12, file: !1, line: 5, column: 3)
!30 = !DILocalVariable(name: "y", scope: !31, file: !1, line: 6, type: !19)
!31 = distinct !DILexicalBlock(scope: !32, file: !1, line: 5, column: 31)
!32 = distinct !DILexicalBlock(scope: !29, file: !1, line: 5, column: 3)
!33 = !DILocalVariable(name: "t", scope: !31, file: !1, line: 6, type: !19)
!34 = !DILocation(line: 0, scope: !12)
!35 = !DILocation(line: 0, scope: !29)
!36 = !DILocation(line: 5, column: 21, scope: !32, atomGroup: 14, atomRank: 1)
!37 = !DILocation(line: 5, column: 3, scope: !29, atomGroup: 15, atomRank: 1)
!38 = !DILocation(line: 5, column: 21, scope: !32, atomGroup: 4, atomRank: 1)
!39 = !DILocation(line: 5, column: 3, scope: !29)
!40 = !DILocation(line: 10, column: 8, scope: !12, atomGroup: 12, atomRank: 1)
!41 = !{!42, !42, i64 0}
!42 = !{!"double", !10, i64 0}
!43 = !DILocation(line: 11, column: 1, scope: !12, atomGroup: 13, atomRank: 1)
!44 = !DILocation(line: 6, column: 16, scope: !31)
!45 = !DILocation(line: 6, column: 21, scope: !31, atomGroup: 6, atomRank: 2)
!46 = !DILocation(line: 0, scope: !31)
!47 = !DILocation(line: 6, column: 32, scope: !31, atomGroup: 7, atomRank: 2)
!48 = !DILocation(line: 7, column: 12, scope: !31)
!49 = !DILocation(line: 7, column: 17, scope: !31, atomGroup: 8, atomRank: 2)
!50 = !DILocation(line: 5, column: 27, scope: !32, atomGroup: 10, atomRank: 2)
!51 = !DILocation(line: 5, column: 3, scope: !29, atomGroup: 5, atomRank: 1)
!52 = distinct !{!52, !39, !53, !54, !55}
!53 = !DILocation(line: 9, column: 3, scope: !29)
!54 = !{!"llvm.loop.mustprogress"}
!55 = !{!"llvm.loop.unroll.disable"}
